package skill

import (
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// FrontMatter is the YAML block that opens a file, read as its author meant it even where hosts would not.
type FrontMatter struct {
	// Open and Close are the delimiter lines as written. A missing one is empty.
	Open, Close source.Span
	// Content is the YAML between them.
	Content source.Span
	// Fields is the mapping. When Err is set, it holds what a line-by-line reading could save. It may be nil.
	Fields *yamltree.Node
	Err    *yamltree.Error
}

// Present reports whether the block is both opened and closed.
func (f *FrontMatter) Present() bool { return f.Close.Len() > 0 }

// Document is a Markdown file split into front matter and body.
type Document struct {
	File  *source.File
	Front FrontMatter
	Body  source.Span
}

// maxLeadingLines is how far down a misplaced block is looked for.
const maxLeadingLines = 12

// Split finds a file's front matter without parsing it.
func Split(file *source.File) *Document {
	doc := &Document{File: file, Body: file.All()}
	open, found := opening(file)
	if !found {
		return doc
	}
	doc.Front.Open = open
	rest := source.Span{Start: min(open.End+1, len(file.Text)), End: len(file.Text)}
	var body bodyWatch
	for span, line := range file.Lines(rest) {
		// An indented rule is part of a block scalar, unless the whole block is indented.
		indented := strings.HasPrefix(line, " ") && !strings.HasPrefix(file.Slice(open), " ")
		if !indented && (isDelimiter(line) || line == "...") {
			doc.Front.Close, doc.Front.Content = span, source.Span{Start: rest.Start, End: span.Start}
			doc.Body.Start = min(span.End+1, len(file.Text))
			break
		}
		if body.begun(line) {
			break
		}
	}
	return doc
}

// bodyWatch notices that a block was never closed, so that a rule further down the body is not taken for its end.
type bodyWatch struct{ blank, heading bool }

// begun reports whether a line is prose below a Markdown heading, which YAML would read as a comment.
func (w *bodyWatch) begun(line string) bool {
	afterBlank := w.blank
	if w.blank = line == ""; w.blank || line[0] == ' ' || line[0] == '\t' {
		return false
	}
	if line[0] == '#' {
		w.heading = w.heading || afterBlank
		return false
	}
	key, _, found := strings.Cut(line, ":")
	w.heading = w.heading && (!found || strings.ContainsAny(key, " *`"))
	return w.heading && line[0] != '-'
}

// Parse splits a file and parses its front matter.
func Parse(file *source.File) *Document {
	if IsTOML(file.Path) {
		return parseTOML(file)
	}
	doc := Split(file)
	if front := &doc.Front; front.Present() {
		front.Fields, front.Err = yamltree.ParseKeys(file, front.Content)
	}
	return doc
}

// opening finds the first delimiter. Below line 1 it counts only when a key that skills have comes next,
// since it could be a horizontal rule. A comment above it, such as a licence, may have any length.
func opening(file *source.File) (source.Span, bool) {
	count, rest := 0, file.All()
	if strings.HasPrefix(file.Text, "<!--") {
		if end := strings.Index(file.Text, "-->"); end >= 0 {
			count, rest.Start = 1, end
		}
	}
	for span, line := range file.Lines(rest) {
		if isDelimiter(line) && (count == 0 || StartsWithKey(file.Text[span.End:])) {
			return span, true
		}
		fenced := strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
		if count++; count > maxLeadingLines || fenced && strings.TrimSpace(file.Text[:span.Start]) != "" {
			break
		}
	}
	return source.Span{}, false
}

// Padding is the white space, seen or not, that may surround a delimiter.
const Padding = " \t\u00A0\u200B\uFEFF\u3000"

// isDelimiter accepts "---" and the forms that editors turn it into.
func isDelimiter(line string) bool {
	if line == "" || line[0] > '-' && line[0] < utf8.RuneSelf {
		return false
	}
	line = strings.Trim(line, Padding)
	return len(line) >= 3 && strings.Trim(line, "-–—−－") == ""
}

// StartsWithKey reports whether text opens, after any blank lines, with a key that skills and commands have.
func StartsWithKey(text string) bool {
	text = strings.TrimLeft(text, " \n")
	key, _, found := strings.Cut(strings.Replace(text[:min(len(text), 32)], "：", ":", 1), ":")
	switch strings.ToLower(key) {
	case "name", "description", "allowed-tools", "argument-hint", "disable-model-invocation", "user-invocable", "metadata":
		return found
	}
	return false
}
