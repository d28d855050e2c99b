package command

import (
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// Text is a page or a script in which a variable or a download may be used at any distance. Its variables are
// indexed when the first is asked for, so that the work is linear.
type Text struct {
	File *source.File
	// Excuses, if it is not nil, tells the offsets at which code is forbidden or only quoted.
	Excuses func(offset int) bool
	// variables has, for each variable, the lines that use it.
	variables map[string][]source.Span
}

// Later is the part of a text from some offset on. Its zero value is empty.
type Later struct {
	*Text
	From int
}

// mostLines is how many of the lines with a name are read for one command.
const mostLines = 64

// variableAt returns the name before an equals sign, or after a dollar sign and its bracket.
func variableAt(text string, sign int) string {
	if text[sign] == '=' {
		return text[len(strings.TrimRight(text[:sign], nameBytes)):sign]
	}
	return leadingName(strings.TrimPrefix(strings.TrimPrefix(text[sign+1:], "{"), "("))
}

func leadingName(text string) string { return text[:len(text)-len(strings.TrimLeft(text, nameBytes))] }

// lineAt returns the line at an offset, with those that it continues and those that continue it.
func (t *Text) lineAt(offset int) source.Span {
	line := t.File.LineAt(offset)
	for strings.HasSuffix(t.File.Text[:line.Start], "\\\n") {
		line.Start = t.File.LineAt(line.Start - 1).Start
	}
	for strings.HasSuffix(t.File.Slice(line), `\`) && line.End < len(t.File.Text) {
		line.End = t.File.LineAt(line.End + 1).End
	}
	return line
}

// codeWith yields the next pieces of code on some lines that hold a name: whole lines, or what stands between backticks.
func (l Later) codeWith(name string, lines []source.Span) iter.Seq2[source.Span, string] {
	const longestLine = 4 << 10
	return func(yield func(source.Span, string) bool) {
		lines := lines[firstFrom(lines, l.From):]
		for _, line := range lines[:min(len(lines), mostLines)] {
			at := line.Start
			pieces := strings.Split(l.File.Text[at:min(line.End, max(at, l.From)+longestLine)], "`")
			for i, piece := range pieces {
				span := source.Span{Start: max(at, l.From), End: at + len(piece)}
				isCode := (i%2 == 1 || len(pieces) == 1) && span.Len() > 0
				if at = span.End + 1; isCode && strings.Contains(l.File.Slice(span), name) && (l.Excuses == nil || !l.Excuses(span.Start)) &&
					!yield(l.File.Trim(span), l.File.Slice(l.File.Trim(span))) {
					return
				}
			}
		}
	}
}

// linesWith returns the next lines that hold a file's name.
func (l Later) linesWith(name string) (lines []source.Span) {
	for from := l.From; l.Text != nil && len(lines) < mostLines; from = lines[len(lines)-1].End {
		at := nextWord(l.File.Text, from, name)
		if at < 0 {
			break
		}
		lines = append(lines, l.lineAt(at+len(name)))
	}
	return lines
}

// nextWord returns where a word next stands that is no part of a longer name, or -1.
func nextWord(text string, from int, word string) int {
	for at := range source.Occurrences(text[from:], word) {
		if start, end := from+at, from+at+len(word); leadingName(text[max(start-1, 0):start]) == "" && leadingName(text[end:min(end+1, len(text))]) == "" {
			return start
		}
	}
	return -1
}

// linesUsing returns the lines that set or expand a variable, or keep what a function prints.
func (t *Text) linesUsing(name string) []source.Span {
	if t == nil {
		return nil
	}
	if t.variables == nil {
		t.index()
	}
	return t.variables[name]
}

func (t *Text) index() {
	t.variables = map[string][]source.Span{}
	signs := source.NewCursor(t.File.Text, "$=")
	var line source.Span
	for at := signs.Next(0); at < len(t.File.Text); at = signs.Next(at + 1) {
		if at >= line.End {
			line = t.lineAt(at)
		}
		name := variableAt(t.File.Text, at)
		if known := t.variables[name]; name != "" && (len(known) == 0 || known[len(known)-1] != line) {
			t.variables[name] = append(known, line)
		}
	}
}

// assignmentsBefore returns the last lines before an offset that set the variables which start a command's words.
func (l Later) assignmentsBefore(offset int, c *shell.Command) (all string) {
	for _, word := range append([]shell.Word{c.Program}, c.Args...) {
		if !strings.HasPrefix(word.Text, "$") || strings.HasPrefix(word.Text, "$(") || len(all) > lookBack {
			continue
		}
		name := leadingName(strings.TrimLeft(word.Text, "${"))
		lines := l.linesUsing(name)
		end := firstFrom(lines, offset)
		for _, line := range slices.Backward(lines[max(end-mostLines, 0):end]) {
			if text := source.Clip(l.File.Slice(line), maxPath); lastWord(text, name+"=") >= 0 {
				all += text + "\n"
				break
			}
		}
	}
	return all
}

// firstFrom returns the index of the first line that reaches an offset.
func firstFrom(lines []source.Span, offset int) int {
	return sort.Search(len(lines), func(i int) bool { return lines[i].End >= offset })
}
