package skill

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Sum is the SHA-256 of one of a skill's files.
type Sum struct {
	// Name is the file's path from the skill's folder. For an external file it is "/" and its path in the repository.
	Name string
	Hash string
}

var (
	errSum     = message.New("cannot read {0}: {1}", "无法读取 {0}：{1}")
	errTooMany = message.New("the skill has more files than the limit of {0}", "该技能的文件数超过 {0} 的上限")
)

// Sums hashes each of the skill's files. Text hashes the same with LF and CRLF, and modes are left out,
// since both differ between checkouts of one commit.
func (s *Skill) Sums() ([]Sum, error) {
	if s.TooManyFiles() {
		return nil, errTooMany.Of(message.Int(MaxFiles)).Err()
	}
	sums := make([]Sum, 0, len(s.Files()))
	for _, r := range s.Files() {
		data, err := r.canonical()
		if err != nil {
			return nil, errSum.Wrap(err, r.Path)
		}
		name := "/" + r.Path
		if !r.External {
			name = snapshot.Relative(r.Path, path.Dir(s.Path))
		}
		hash := sha256.Sum256(data)
		sums = append(sums, Sum{name, hex.EncodeToString(hash[:])})
	}
	return sums, nil
}

func (r *Resource) canonical() ([]byte, error) {
	snap := r.owner.Snapshot
	if r.Target.Kind != snapshot.File {
		return fmt.Appendf(nil, "\x00unresolved %s", snap.Pointer(r.Path)), nil
	}
	if r.file != nil { // The digest is then of the very text that was checked.
		return []byte(strings.ReplaceAll(r.file.Raw(), "\r\n", "\n")), nil
	}
	data, err := snap.Read(r.Path, snapshot.MaxFileSize)
	if bytes.IndexByte(data, 0) < 0 && utf8.Valid(data) {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	}
	return data, err
}

// Digest returns one hash of all of a skill's files, as "sha256:" and hex digits.
func Digest(sums []Sum) string {
	var list strings.Builder
	for _, sum := range sums {
		fmt.Fprintf(&list, "%s %q\n", sum.Hash, sum.Name)
	}
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(list.String())))
}
