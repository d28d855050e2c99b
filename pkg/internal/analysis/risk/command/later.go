package command

import (
	"iter"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// Text is a page or a script in which a variable or a download may be used at any distance. Its words are indexed
// when the first is asked for, so that the work is linear, and none for a text that has neither.
type Text struct {
	File *source.File
	// Excuses, if it is not nil, tells the offsets at which code is forbidden or only quoted.
	Excuses func(offset int) bool
	// lines has, for each word, the lines that hold it.
	lines map[string][]source.Span
}

// Later is the part of a text from some offset on. Its zero value is empty.
type Later struct {
	*Text
	From int
}

// mostLines is how many of the lines with a name are read for one command.
const mostLines = 64

func isNameRune(r rune) bool {
	return r == '_' || r < 0x80 && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

func wordsOf(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return !isNameRune(r) })
}

func (t *Text) index() {
	t.lines = map[string][]source.Span{}
	for line := t.File.LineAt(0); line.Start < len(t.File.Text); line = t.File.LineAt(min(line.End+1, len(t.File.Text))) {
		for strings.HasSuffix(t.File.Slice(line), `\`) && line.End < len(t.File.Text) {
			line.End = t.File.LineAt(line.End + 1).End
		}
		for word := range wordsOf(t.File.Slice(line)) {
			if known := t.lines[word]; len(known) == 0 || known[len(known)-1] != line {
				t.lines[word] = append(known, line)
			}
		}
		if line.End == len(t.File.Text) {
			return
		}
	}
}

// codeWith yields the next pieces of code that hold a name: lines with those that continue them, or what stands between backticks.
func (l Later) codeWith(name string) iter.Seq2[source.Span, string] {
	const longestLine = 4 << 10
	return func(yield func(source.Span, string) bool) {
		lines := l.linesWith(name)
		lines = lines[firstFrom(lines, l.From):]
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

// linesWith returns the lines that have the rarest word of a name.
func (l Later) linesWith(name string) (lines []source.Span) {
	if l.Text == nil {
		return nil
	}
	if l.lines == nil {
		l.index()
	}
	for i, word := range slices.Collect(wordsOf(name)) {
		if i == 0 || len(l.lines[word]) < len(lines) {
			lines = l.lines[word]
		}
	}
	return lines
}

// assignmentsBefore returns the last lines before an offset that set the variables which start a command's words.
func (l Later) assignmentsBefore(offset int, c *shell.Command) (all string) {
	for _, word := range append([]shell.Word{c.Program}, c.Args...) {
		if !strings.HasPrefix(word.Text, "$") || strings.HasPrefix(word.Text, "$(") || len(all) > lookBack {
			continue
		}
		name := strings.TrimLeft(word.Text, "${")
		name = name[:len(name)-len(strings.TrimLeft(name, nameBytes))]
		lines := l.linesWith(name)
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
