package skill

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Sum is the SHA-256 of one of a skill's files.
type Sum struct {
	// Name is the file's path from the skill's folder. For an external file it is "/" and its path in the repository.
	Name string
	// Path is where the file really is.
	Path string
	Hash string
	// Saved is the hash of the bytes, where Hash is that of what they stand for: a Git LFS object, or decoded text.
	// Early releases signed it.
	Saved string
}

var errSum = message.New("cannot read {0}: {1}", "无法读取 {0}：{1}")

// Sums hashes each of the skill's files.
func (s *Skill) Sums() ([]Sum, error) {
	sums := make([]Sum, len(s.Files()))
	for i, r := range s.Files() {
		var err error
		if sums[i], err = r.Sum(); err != nil {
			return nil, err
		}
	}
	return sums, nil
}

type sumKey struct{}

// Sum hashes the file so that every checkout of a commit gives the same result: text as UTF-8 with LF line endings,
// a Git LFS pointer as the content that it stands for, and no mode.
func (r *Resource) Sum() (Sum, error) {
	type result struct {
		sum Sum
		err error
	}
	known := Once(r, sumKey{}, func() result {
		data, err := r.canonical()
		sum := Sum{Hash: fmt.Sprintf("%x", sha256.Sum256(data))}
		if id := lfsObject(string(data[:min(len(data), longestPointer+1)])); id != "" {
			sum = Sum{Hash: id, Saved: sum.Hash}
		} else if text, ok := r.decodedText(data); ok {
			sum = Sum{Hash: fmt.Sprintf("%x", sha256.Sum256(withLF([]byte(text)))), Saved: sum.Hash}
		}
		return result{sum, err}
	})
	if known.err != nil {
		return Sum{}, errSum.Wrap(known.err, r.Path)
	}
	if known.sum.Name, known.sum.Path = "/"+r.Path, r.Target.Path; !r.External {
		known.sum.Name = snapshot.Relative(r.Path, r.owner.Dir())
	}
	return known.sum, nil
}

func (r *Resource) canonical() ([]byte, error) {
	snap := r.owner.Snapshot
	if r.Target.Kind != snapshot.File {
		return fmt.Appendf(nil, "\x00unresolved %s", snap.Pointer(r.Path)), nil
	}
	if r.IsMarkdown() || r.IsScript() {
		if file, err := r.Text(); err == nil && !file.Converted { // The digest is then of the very text that was checked.
			return withLF([]byte(file.Raw())), nil
		}
	}
	data, err := snap.Read(r.Path, snapshot.MaxFileSize)
	return withLF(data), err
}

// decodedText returns the text of a page or a script that is not saved as UTF-8. git may convert its line endings, and
// its encoding too.
func (r *Resource) decodedText(data []byte) (string, bool) {
	if !isPageName(r.Path) && !IsScriptName(r.Path) || utf8.Valid(data) {
		return "", false
	}
	file, err := r.Text()
	if err != nil || strings.Contains(file.Raw(), "\x00") {
		return "", false
	}
	return file.Raw(), true
}

func withLF(data []byte) []byte {
	if bytes.IndexByte(data, '\r') < 0 || bytes.IndexByte(data, 0) >= 0 || !utf8.Valid(data) {
		return data
	}
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}

// longestPointer is the limit in the specification of Git LFS.
const longestPointer = 1024

// IsLFSPointer reports whether a Git LFS pointer stands in place of the file's content.
func (r *Resource) IsLFSPointer() bool { return lfsObject(r.text()) != "" }

// lfsObject returns the SHA-256 that a Git LFS pointer names, or "" for any other text.
func lfsObject(text string) string {
	if len(text) > longestPointer || !strings.HasPrefix(text, "version https://git-lfs") {
		return ""
	}
	_, id, _ := strings.Cut(text, "\noid sha256:")
	id, _, _ = strings.Cut(id, "\n")
	return id
}

// Digest returns one hash of all of a skill's files, as "sha256:" and hex digits.
func Digest(sums []Sum) string {
	var list strings.Builder
	for _, sum := range sums {
		fmt.Fprintf(&list, "%s %q\n", sum.Hash, sum.Name)
	}
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(list.String())))
}
