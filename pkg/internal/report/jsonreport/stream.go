package jsonreport

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
)

// Write prints a result as a [Report], with each item of a list on a line of its own. Lists are converted and written
// piece by piece on every core, since they may hold hundreds of thousands of items.
func Write(w io.Writer, result *finding.Result, lang message.Lang) error {
	s := &stream{out: defused{w}, separator: "{\n  "}
	field(s, "version", Version)
	field(s, "verdict", result.Verdict)
	field(s, "failed", result.Failed)
	field(s, "profile", result.Profile)
	field(s, "registry", result.Registry)
	list(s, "skills", result.Skills, func(d finding.Skill) Skill { return Skill{d.Name, d.Path, d.Kind, d.Verdict, List(d.Copies)} })
	list(s, "findings", result.Findings, func(f *finding.Finding) Finding {
		out := FromFinding(f, result.Rules[f.Rule], lang)
		if result.Compared {
			out.New = &f.New
		}
		return out
	})
	list(s, "changes", result.Changes, func(c finding.Change) Change { return fromChange(c, lang) })
	list(s, "test_changes", result.TestChanges, func(t finding.TestChange) TestChange { return TestChange(t) })
	list(s, "loosened", result.Loosened, func(edit message.Text) string { return edit.In(lang) })
	list(s, "holds", result.Holds, func(t finding.Ticket) Hold { return FromTicket(t, lang) })
	list(s, "unknown", FromUnknowns(result.Unknowns, lang), func(u Unknown) Unknown { return u })
	field(s, "hidden", Hidden(result.Hidden))
	list(s, "notes", result.Notes, func(note message.Text) string { return note.In(lang) })
	s.write([]byte("\n}\n"))
	return s.err
}

// stream writes one object, and keeps the first error.
type stream struct {
	out       io.Writer
	separator string
	err       error
}

func (s *stream) write(data []byte) {
	if s.err == nil {
		_, s.err = s.out.Write(data)
	}
}

func (s *stream) key(name string) {
	s.write([]byte(s.separator + `"` + name + `": `))
	s.separator = ",\n  "
}

// compactor gathers values, each without a line break.
type compactor struct {
	bytes.Buffer
	encoder *json.Encoder
	err     error
}

func compact[T any](c *compactor, value *T) {
	if c.encoder == nil {
		c.encoder = json.NewEncoder(&c.Buffer)
		c.encoder.SetEscapeHTML(false)
	}
	c.err = cmp.Or(c.err, c.encoder.Encode(value))
	c.Truncate(len(bytes.TrimSuffix(c.Bytes(), []byte("\n"))))
}

func field[T any](s *stream, name string, value T) {
	var c compactor
	compact(&c, &value)
	s.err = cmp.Or(s.err, c.err)
	s.key(name)
	s.write(c.Bytes())
}

func list[In, Out any](s *stream, name string, items []In, convert func(In) Out) {
	const pieceSize, piecesAtOnce = 64, 16
	s.key(name)
	s.write([]byte("["))
	var buffers [2][piecesAtOnce]compactor
	filling, spare, filled := &buffers[0], &buffers[1], 0
	comma := 1 // The first item goes without one.
	flush := func() {
		for i := range filled {
			s.err = cmp.Or(s.err, spare[i].err)
			s.write(spare[i].Bytes()[comma:])
			comma = 0
		}
	}
	for batch := range slices.Chunk(items, pieceSize*piecesAtOnce) {
		pieces := slices.Collect(slices.Chunk(batch, pieceSize))
		parallel.Each(1+len(pieces), func(i int) {
			if i == 0 { // One core writes the batch before, while the others convert.
				flush()
				return
			}
			buffer := &filling[i-1]
			buffer.Reset()
			var value Out
			for _, item := range pieces[i-1] {
				_, _ = buffer.WriteString(",\n    ") // A buffer takes every write.
				value = convert(item)
				compact(buffer, &value)
			}
		})
		filling, spare, filled = spare, filling, len(pieces)
	}
	flush()
	if len(items) > 0 {
		s.write([]byte("\n  "))
	}
	s.write([]byte("]"))
}
