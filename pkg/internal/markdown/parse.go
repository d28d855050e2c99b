package markdown

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

// The table extension is quadratic in columns, so rows are split from paragraphs here instead.
var commonMark = goldmark.DefaultParser()

// Parse reads the Markdown in a span of a file, which must begin at the start of a line. Past a limit
// it returns an empty document and a [*source.Error].
func Parse(file *source.File, body source.Span) (*Document, error) {
	doc := &Document{File: file, body: body}
	if refused := screen(file, body); refused != nil {
		return doc, refused
	}
	b := builder{Document: doc, data: []byte(file.Slice(body)), section: None}
	b.children(commonMark.Parse(text.NewReader(b.data)))
	return doc, nil
}

// builder flattens goldmark's tree, whose offsets count from the start of the body.
type builder struct {
	*Document
	data    []byte
	section int
	item    *Item
	quoted  bool
}

func (b *builder) children(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		b.block(node)
	}
}

func (b *builder) block(node ast.Node) {
	switch n := node.(type) {
	case *ast.Heading:
		b.heading(n)
	case *ast.Paragraph, *ast.TextBlock:
		b.paragraph(n)
	case *ast.FencedCodeBlock:
		fence := b.File.LineAt(b.body.Start + max(n.Pos(), 0))
		fence.Start += max(strings.IndexAny(b.File.Slice(fence), "`~"), 0)
		b.add(Block{Kind: Code, Lines: b.lines(n), Fence: fence, Lang: strings.ToLower(string(n.Language(b.data)))}, fence.End)
	case *ast.CodeBlock:
		b.add(Block{Kind: Code, Lines: b.lines(n)}, 0)
	case *ast.HTMLBlock:
		lines := b.lines(n)
		if n.HasClosure() {
			lines = append(lines, b.line(n.ClosureLine))
		}
		b.comments(b.add(Block{Kind: HTML, Lines: lines}, 0).Span)
	case *ast.LinkReferenceDefinition:
		b.add(Block{Kind: Definition, Lines: b.lines(n)}, b.body.Start+max(n.Pos(), 0))
	case *ast.Blockquote:
		outer := b.quoted
		b.quoted = true
		b.children(n)
		b.quoted = outer
	case *ast.List:
		b.list(n)
	}
}

func (b *builder) line(segment text.Segment) source.Span {
	span := b.body.Sub(segment.Start, segment.Stop)
	if span.Len() > 0 && b.File.Text[span.End-1] == '\n' {
		span.End--
	}
	return span
}

func (b *builder) lines(node ast.Node) []source.Span {
	segments := node.Lines()
	lines := make([]source.Span, segments.Len())
	for i := range lines {
		lines[i] = b.line(segments.At(i))
	}
	return lines
}

// add appends a block. One without lines is placed at the given offset.
func (b *builder) add(block Block, at int) *Block {
	block.Span = source.Span{Start: at, End: at}
	if len(block.Lines) > 0 {
		block.Span = source.Span{Start: block.Lines[0].Start, End: block.Lines[len(block.Lines)-1].End}
	}
	block.Section, block.Item, block.Quoted = b.section, b.item, b.quoted
	b.Blocks = append(b.Blocks, block)
	return &b.Blocks[len(b.Blocks)-1]
}

func (b *builder) heading(n *ast.Heading) {
	for b.section != None && b.Blocks[b.section].Level >= n.Level {
		b.section = b.Blocks[b.section].Section
	}
	b.add(Block{Kind: Heading, Lines: b.lines(n), Level: n.Level}, min(b.body.Start+max(n.Pos(), 0), b.body.End))
	b.section = len(b.Blocks) - 1
	b.Headings = append(b.Headings, b.section)
	b.inlines(n)
}

func (b *builder) paragraph(n ast.Node) {
	lines := b.lines(n)
	header := len(lines)
	for i := 1; i < len(lines); i++ {
		if isTableRule(b.File.Slice(lines[i])) {
			header = i - 1
			break
		}
	}
	if header > 0 {
		b.add(Block{Kind: Paragraph, Lines: lines[:header]}, 0)
	}
	for i := header; i < len(lines); i++ {
		if i != header+1 {
			b.add(Block{Kind: TableRow, Lines: lines[i : i+1], Header: i == header}, 0)
		}
	}
	b.inlines(n)
}

func isTableRule(line string) bool {
	return strings.Trim(line, "|-: \t") == "" && strings.Contains(line, "|") && strings.Contains(line, "-")
}

func (b *builder) list(n *ast.List) {
	parent, start := b.item, len(b.Blocks)
	for node := n.FirstChild(); node != nil; node = node.NextSibling() {
		b.item = &Item{Ordered: n.IsOrdered(), First: len(b.Blocks), ListStart: start, Parent: parent}
		b.item.Marker = b.marker(node)
		if n.IsOrdered() {
			b.item.Number, _ = strconv.Atoi(strings.TrimRight(b.File.Slice(b.item.Marker), ".)")) // At most nine digits.
		}
		b.children(node)
	}
	b.item = parent
}

func (b *builder) marker(item ast.Node) source.Span {
	at := min(b.body.Start+max(item.Pos(), 0), b.body.End)
	rest := b.File.Text[at:b.File.LineAt(at).End]
	trimmed := strings.TrimLeft(rest, " \t")
	at += len(rest) - len(trimmed)
	digits := len(trimmed) - len(strings.TrimLeft(trimmed, "0123456789"))
	return source.Span{Start: at, End: at + min(digits+1, len(trimmed))}
}

// comments records the HTML comments within a span. One that is never closed runs to the span's end.
func (b *builder) comments(within source.Span) {
	for {
		open := strings.Index(b.File.Slice(within), "<!--")
		if open < 0 {
			return
		}
		comment := source.Span{Start: within.Start + open, End: within.End}
		if length := strings.Index(b.File.Slice(comment), "-->"); length >= 0 {
			comment.End = comment.Start + length + len("-->")
		}
		b.Comments, within.Start = append(b.Comments, comment), comment.End
	}
}
