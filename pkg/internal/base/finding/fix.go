package finding

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Fix is a titled list of edits that fixes one finding. All of them apply, or none.
type Fix struct {
	Title message.Text
	// Safe promises that the skill means the same afterwards.
	Safe bool
	// Gate marks a fix that clears a hold by adding a gate. It is applied only when gates are asked for.
	Gate  bool
	Edits []Edit
}

// Action is what an edit does to its file.
type Action uint8

// The actions.
const (
	// ReplaceText puts New in the place of Span.
	ReplaceText Action = iota
	// CreateFile writes New to a path that does not exist.
	CreateFile
	// Reencode saves the same text as UTF-8, with no byte order mark and no lone CR as line ending.
	Reencode
	// Relink points a symlink at New.
	Relink
)

// Edit is one change to one file. New has "\n" line endings; whoever applies it uses the file's own.
type Edit struct {
	Action     Action
	Path       string
	Span       source.Span
	Start, End source.Position
	New        string
}

// Replace returns the edit that puts text in the place of a span. An empty span inserts.
func Replace(file *source.File, span source.Span, text string) Edit {
	return Edit{Path: file.Path, Span: span, Start: file.Position(span.Start), End: file.Position(span.End), New: strings.Clone(text)}
}

// Insert returns the edit that adds text at an offset.
func Insert(file *source.File, offset int, text string) Edit {
	return Replace(file, source.Span{Start: offset, End: offset}, text)
}

// WithSafeFix returns the finding with a fix that keeps the skill's meaning.
func (f Finding) WithSafeFix(title message.Text, edits ...Edit) Finding {
	f.Fix = &Fix{Title: title, Safe: true, Edits: edits}
	return f
}

// WithUnsafeFix returns the finding with a fix that changes what an agent reads.
func (f Finding) WithUnsafeFix(title message.Text, edits ...Edit) Finding {
	f.Fix = &Fix{Title: title, Edits: edits}
	return f
}
