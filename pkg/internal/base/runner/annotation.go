package runner

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Level is how an annotation is shown.
type Level string

// The levels.
const (
	Error   Level = "error"
	Warning Level = "warning"
	Notice  Level = "notice"
)

// MaxAnnotations is how many annotations of each level GitHub shows for one step.
const MaxAnnotations = 10

const (
	maxMessage = 4096
	maxTitle   = 255
)

// Annotation is a message on the page of a run and, with a file, beside that file's lines. Any text may go in it.
type Annotation struct {
	Level Level
	Title string
	// Lines are the message. A line break within one is spelled out.
	Lines []string
	File  string
	// End is exclusive.
	Start, End source.Position
}

var (
	messageEscapes  = strings.NewReplacer("%", "%25", "\n", "%0A")
	propertyEscapes = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// String returns the workflow command, which is one line, without a line break.
func (a Annotation) String() string {
	var properties []string
	set := func(name, value string) {
		if value != "" {
			properties = append(properties, name+"="+propertyEscapes.Replace(value))
		}
	}
	set("file", source.Printable(a.File))
	if a.File != "" && a.Start.Line > 0 {
		set("line", strconv.Itoa(a.Start.Line))
		set("endLine", strconv.Itoa(max(a.Start.Line, a.End.Line)))
		if a.End.Line == a.Start.Line && a.End.Column > a.Start.Column { // The runner drops the columns of several lines.
			set("col", strconv.Itoa(a.Start.Column))
			set("endColumn", strconv.Itoa(a.End.Column))
		}
	}
	set("title", clip(source.Printable(a.Title), maxTitle))
	lines := make([]string, len(a.Lines))
	for i, line := range a.Lines {
		lines[i] = source.Printable(line)
	}
	command := strings.TrimSpace(string(a.Level) + " " + strings.Join(properties, ","))
	return "::" + command + "::" + messageEscapes.Replace(clip(strings.Join(lines, "\n"), maxMessage))
}

// clip shortens text to a length in UTF-16 units, which is what the runner counts.
func clip(text string, limit int) string {
	units, cut := 0, 0
	for i, r := range text {
		if units < limit {
			cut = i
		}
		if units += utf16.RuneLen(r); units > limit {
			return text[:cut] + "…"
		}
	}
	return text
}
