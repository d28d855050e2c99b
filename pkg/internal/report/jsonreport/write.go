package jsonreport

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

// Write prints a result as a [Report], with each item of a list on a line of its own.
func Write(w io.Writer, result *finding.Result, lang message.Lang) error {
	out, say := bufio.NewWriterSize(w, 64<<10), func(text message.Text) string { return text.In(lang) }
	_, _ = fmt.Fprintf(out, "{\n  \"version\": %d", Version) // The writer keeps any error for Flush.
	field(out, "verdict", result.Verdict)
	field(out, "failed", result.Failed)
	field(out, "profile", result.Profile)
	field(out, "registry", result.Registry)
	list(out, "skills", result.Skills, func(s finding.Skill) finding.Skill {
		s.Copies = List(s.Copies)
		return s
	})
	list(out, "findings", result.Findings, func(f *finding.Finding) Finding {
		converted := FromFinding(f, result.Rules[f.Rule], lang)
		if result.Compared {
			converted.New = &f.New
		}
		return converted
	})
	list(out, "changes", result.Changes, func(c finding.Change) Change { return fromChange(c, lang) })
	list(out, "test_changes", result.TestChanges, func(t finding.TestChange) finding.TestChange { return t })
	list(out, "loosened", result.Loosened, say)
	list(out, "holds", result.Holds, func(t finding.Ticket) Hold { return FromTicket(t, lang) })
	list(out, "unknown", report.GroupUnknowns(result.Unknowns), func(g report.UnknownGroup) Unknown { return Unknown{g.Path, say(g.Reason), List(g.Rules)} })
	field(out, "hidden", result.Hidden)
	list(out, "notes", result.Notes, say)
	_, _ = out.WriteString("\n}\n")
	return out.Flush()
}

func field[T any](out *bufio.Writer, name string, value T) {
	_, _ = fmt.Fprintf(out, ",\n  %q: %s", name, Line(value))
}

// list converts and writes an item at a time, since there may be hundreds of thousands.
func list[In, Out any](out *bufio.Writer, name string, items []In, convert func(In) Out) {
	var line bytes.Buffer
	encoder, before, end := newEncoder(&line), "\n    ", "]"
	_, _ = fmt.Fprintf(out, ",\n  %q: [", name)
	for _, item := range items {
		line.Reset()
		line.WriteString(before)
		_ = encoder.Encode(convert(item)) // As in Line.
		_, _ = out.Write(bytes.TrimSuffix(line.Bytes(), []byte("\n")))
		before, end = ",\n    ", "\n  ]"
	}
	_, _ = out.WriteString(end)
}

// Line returns a part of a [Report] on one line, with nothing that a CI runner reads as a command.
func Line[T any](value T) []byte {
	var line bytes.Buffer
	_ = newEncoder(&line).Encode(value) // Those parts hold only text, whole numbers and booleans.
	return bytes.TrimSuffix(line.Bytes(), []byte("\n"))
}

// Encode prints any of triggerlint's JSON documents, indented, and with nothing that a CI runner reads as a command.
func Encode[T any](w io.Writer, document T) error {
	encoder := newEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(defused{w})
	encoder.SetEscapeHTML(false)
	return encoder
}

// defused respells "##[", which a GitHub runner obeys anywhere in a line, without changing what the JSON means.
// Each write holds whole values, so the sequence is never split between writes.
type defused struct{ io.Writer }

func (d defused) Write(data []byte) (int, error) {
	safe := data
	if bytes.Contains(data, []byte("##[")) {
		safe = bytes.ReplaceAll(data, []byte("##["), []byte(`##\u005b`))
	}
	_, err := d.Writer.Write(safe)
	return len(data), err
}
