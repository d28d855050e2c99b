// Package fix applies the edits of fixes to files, keeping every byte that they do not touch.
package fix

import (
	"bytes"
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

var errEdit = message.New("an edit does not fit {0}", "有一处修改与 {0} 不符")

// Conflict reports whether two fixes touch the same text, so that one must wait for the other.
func Conflict(a, b *finding.Fix) bool {
	for _, x := range a.Edits {
		for _, y := range b.Edits {
			whole := x.Action != finding.ReplaceText || y.Action != finding.ReplaceText
			if x.Path == y.Path && (whole || x.Span.Start <= y.Span.End && y.Span.Start <= x.Span.End) {
				return true
			}
		}
	}
	return false
}

// Apply returns the new content of each file that some edits change. The edits must not overlap.
// The content of a symlink is its target.
func Apply(snap *snapshot.Snapshot, edits []finding.Edit) (map[string]string, error) {
	byFile := map[string][]finding.Edit{}
	for _, edit := range edits {
		byFile[edit.Path] = append(byFile[edit.Path], edit)
	}
	contents := make(map[string]string, len(byFile))
	for name, edits := range byFile {
		var err error
		switch edits[0].Action {
		case finding.CreateFile:
			if contents[name] = edits[0].New; snap.Resolve(name).Kind != snapshot.Missing {
				err = fs.ErrExist
			}
		case finding.Relink:
			contents[name] = edits[0].New
		default:
			contents[name], err = edit(snap, name, edits)
		}
		if err != nil {
			return nil, err
		}
	}
	keepLineEndings(snap, edits, contents)
	return contents, nil
}

// keepLineEndings gives a new file the line endings of the one that was edited with it.
func keepLineEndings(snap *snapshot.Snapshot, edits []finding.Edit, contents map[string]string) {
	from := slices.IndexFunc(edits, func(e finding.Edit) bool { return e.Action == finding.ReplaceText })
	if from < 0 {
		return
	}
	if file, err := snap.Text(edits[from].Path); err == nil && file.Newline == "\r\n" {
		for _, e := range edits {
			if e.Action == finding.CreateFile {
				contents[e.Path] = strings.ReplaceAll(e.New, "\n", "\r\n")
			}
		}
	}
}

func edit(snap *snapshot.Snapshot, name string, edits []finding.Edit) (string, error) {
	data, err := snap.Read(name, source.MaxSize)
	if err != nil {
		return "", err
	}
	count := len(edits)
	edits = slices.DeleteFunc(edits, func(e finding.Edit) bool { return e.Action == finding.Reencode })
	reencode := len(edits) < count
	if reencode {
		data = narrow(data)
	}
	file, err := source.Decode(name, data)
	if err != nil {
		return "", err
	}
	text, err := replace(file, edits)
	if reencode {
		if text = strings.TrimLeft(text, "\uFEFF"); file.Newline == "\r" {
			text = strings.ReplaceAll(text, "\r", "\n")
		}
	}
	return text, err
}

func replace(file *source.File, edits []finding.Edit) (string, error) {
	slices.SortStableFunc(edits, func(a, b finding.Edit) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	var out strings.Builder
	done := 0
	for _, e := range edits {
		if e.Span.Start > e.Span.End || e.Span.End > len(file.Text) || file.RawOffset(e.Span.Start) < done {
			return "", errEdit.Err(file.Path)
		}
		out.WriteString(file.Raw()[done:file.RawOffset(e.Span.Start)])
		out.WriteString(strings.ReplaceAll(e.New, "\n", file.Newline))
		done = file.RawOffset(e.Span.End)
	}
	return out.String() + file.Raw()[done:], nil
}

// narrow turns UTF-16 into UTF-8. It leaves alone whatever does not come back the same, so that nothing is lost.
func narrow(data []byte) []byte {
	if len(data) < 2 || bytes.IndexByte(data, 0) < 0 {
		return data
	}
	order := unicode.LittleEndian
	if data[0] == 0 || data[0] == 0xFE {
		order = unicode.BigEndian
	}
	encoding := unicode.UTF16(order, unicode.IgnoreBOM)
	text, err := encoding.NewDecoder().Bytes(data)
	if back, _ := encoding.NewEncoder().Bytes(text); err != nil || !bytes.Equal(back, data) {
		return data
	}
	return text
}
