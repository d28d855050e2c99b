package skill

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/source"
	"github.com/triggerlint/triggerlint/pkg/internal/yamltree"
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
	for span, line := range file.Lines(rest) {
		// An indented rule is part of a block scalar, unless the whole block is indented.
		indented := strings.HasPrefix(line, " ") && !strings.HasPrefix(file.Slice(open), " ")
		if (isDelimiter(line) || line == "...") && !indented {
			doc.Front.Close, doc.Front.Content = span, source.Span{Start: rest.Start, End: span.Start}
			doc.Body.Start = min(span.End+1, len(file.Text))
			break
		}
	}
	return doc
}

// Parse splits a file and parses its front matter.
func Parse(file *source.File) *Document {
	doc := Split(file)
	if front := &doc.Front; front.Present() {
		if front.Fields, front.Err = yamltree.Parse(file, front.Content); front.Err != nil && front.Err.Problem != yamltree.PastLimit {
			front.Fields = salvage(file, front.Content)
		}
	}
	return doc
}

// opening finds the first delimiter. Below line 1 it counts only when a key that skills have comes next,
// since it could be a horizontal rule.
func opening(file *source.File) (source.Span, bool) {
	count := 0
	for span, line := range file.Lines(file.All()) {
		if isDelimiter(line) && (count == 0 || startsWithKey(file.Text[span.End:])) {
			return span, true
		}
		if count++; count > maxLeadingLines || strings.HasPrefix(line, "```") && count > 1 {
			break
		}
	}
	return source.Span{}, false
}

// isDelimiter accepts "---" and the forms that editors turn it into.
func isDelimiter(line string) bool {
	line = strings.Trim(line, " \t\u00A0\u200B\uFEFF\u3000")
	return line != "" && strings.Trim(line, "-–—") == "" && (len(line) >= 3)
}

func startsWithKey(text string) bool {
	key, _, _ := strings.Cut(strings.TrimLeft(text, " \n"), ":")
	switch strings.ToLower(key) {
	case "name", "description", "allowed-tools", "argument-hint":
		return true
	}
	return false
}

// salvage reads invalid YAML one top-level key at a time, so that one fault does not hide the other fields.
func salvage(file *source.File, content source.Span) *yamltree.Node {
	var chunks []source.Span
	for span, line := range file.Lines(content) {
		if keyLength(line) > 0 {
			chunks = append(chunks, span)
		} else if len(chunks) > 0 {
			chunks[len(chunks)-1].End = span.End
		}
	}
	root := &yamltree.Node{Kind: yamltree.Map, Span: content}
	for _, chunk := range chunks {
		if parsed, err := yamltree.Parse(file, chunk); err == nil && len(parsed.Pairs) == 1 {
			root.Pairs = append(root.Pairs, parsed.Pairs[0])
			continue
		}
		key := chunk.Sub(0, keyLength(file.Slice(chunk)))
		value := file.Trim(source.Span{Start: key.End + 1, End: chunk.End})
		root.Pairs = append(root.Pairs, yamltree.Pair{
			Key:   &yamltree.Node{Kind: yamltree.String, Value: file.Slice(key), Span: key},
			Value: &yamltree.Node{Kind: yamltree.String, Value: strings.Join(strings.Fields(file.Slice(value)), " "), Span: value},
		})
	}
	return root
}

// keyLength returns the length of the unindented key that opens a line, or 0.
func keyLength(line string) int {
	end := strings.IndexFunc(line, func(r rune) bool {
		return r != '-' && r != '_' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	})
	if end <= 0 || line[end] != ':' || strings.HasPrefix(line[end:], "://") {
		return 0
	}
	return end
}
