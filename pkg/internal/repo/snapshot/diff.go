package snapshot

import (
	"bytes"
	"crypto/sha1" //nolint:gosec // Git names objects with it.
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
)

// Status is how a file changed.
type Status uint8

// The statuses. A renamed file is one deletion and one addition.
const (
	Added Status = iota + 1
	Modified
	Deleted
)

// Change is one file that differs between two snapshots.
type Change struct {
	Path   string
	Status Status
}

// Diff lists the files whose content or mode differs, sorted by path. It compares content itself,
// so no attribute or diff driver of the repository can hide a change.
func Diff(base, head *Snapshot) []Change {
	type pair struct{ old, now *Entry }
	var suspects []pair
	old, now := base.entries, head.entries
	for len(old) > 0 || len(now) > 0 {
		switch {
		case len(now) == 0 || len(old) > 0 && old[0].Path < now[0].Path:
			suspects, old = append(suspects, pair{old: &old[0]}), old[1:]
		case len(old) == 0 || now[0].Path < old[0].Path:
			suspects, now = append(suspects, pair{now: &now[0]}), now[1:]
		default:
			if old[0].id == "" || old[0].id != now[0].id || old[0].Mode != now[0].Mode {
				suspects = append(suspects, pair{&old[0], &now[0]})
			}
			old, now = old[1:], now[1:]
		}
	}
	var changes []Change
	for _, change := range parallel.Map(suspects, func(p pair) Change {
		switch {
		case p.now == nil:
			return Change{p.old.Path, Deleted}
		case p.old == nil:
			return Change{p.now.Path, Added}
		case same(base, head, p.old, p.now):
			return Change{}
		}
		return Change{p.now.Path, Modified}
	}) {
		if change.Status != 0 {
			changes = append(changes, change)
		}
	}
	return changes
}

// same compares two entries of which at least one has content that git has not named.
func same(base, head *Snapshot, old, now *Entry) bool {
	if old.Mode != now.Mode || old.id != "" && now.id != "" {
		return false
	}
	if now.Mode == Submodule {
		return true
	}
	data, err := head.content(now, MaxFileSize)
	if err != nil {
		return false
	}
	if old.id == "" {
		before, err := base.content(old, MaxFileSize)
		return err == nil && bytes.Equal(before, data)
	}
	// A checkout may have turned LF into CRLF.
	return names(old.id, data) || names(old.id, bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
}

func names(id string, data []byte) bool {
	hash := sha256.New()
	if len(id) == 2*sha1.Size {
		hash = sha1.New() //nolint:gosec // See the import.
	}
	_, _ = fmt.Fprintf(hash, "blob %d\x00", len(data)) // Hashes take every write.
	hash.Write(data)
	return hex.EncodeToString(hash.Sum(nil)) == id
}
