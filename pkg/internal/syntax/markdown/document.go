// Package markdown parses Markdown into a flat list of blocks, links and code spans with exact spans.
package markdown

import (
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Kind is the type of a block.
type Kind uint8

// The kinds. Lists and quotations are not blocks: the blocks in them say so.
const (
	Paragraph Kind = iota
	Heading
	// Code is a fenced or indented code block.
	Code
	// HTML is a block of HTML, comments included.
	HTML
	TableRow
	// Definition is a link reference definition, which readers never see.
	Definition
)

// None is the index of a block that there is not.
const None = -1

// Block is one leaf of the document.
type Block struct {
	Kind Kind
	// Span is the content: no heading marks, list marker or fences. Within a quotation or list,
	// lines after the first still carry their prefix; Lines leaves that out.
	Span  source.Span
	Lines []source.Span
	// Level is a heading's, from 1.
	Level int
	// Fence is a fenced block's opening line from its first backtick, and Lang the first word after that, in lower case.
	Fence source.Span
	Lang  string
	// Header marks the first row of a table.
	Header bool
	// Quoted says that the block is in a block quotation.
	Quoted bool
	// Section is the index of the nearest heading above. For a heading it is that of its parent heading.
	Section int
	// Item is the innermost list item that holds the block, or nil.
	Item *Item
}

// Fenced reports whether a code block has fences.
func (b *Block) Fenced() bool { return b.Fence.Len() > 0 }

// Item is one item of a list.
type Item struct {
	// Marker is the bullet, or the number with its dot.
	Marker  source.Span
	Ordered bool
	// Number is the number as written.
	Number int
	// First is the index of the item's first block, and ListStart that of the list's. The block before
	// ListStart usually introduces the list.
	First, ListStart int
	// Parent is the item that the list is nested in, or nil.
	Parent *Item
}

// Outermost returns the item of the top list that holds this one, or nil for nil.
func (item *Item) Outermost() *Item {
	for item != nil && item.Parent != nil {
		item = item.Parent
	}
	return item
}

// Link is a link or an image.
type Link struct {
	// Span covers the whole link, and Target its destination where that is written in place.
	Span, Target source.Span
	// Destination has backslash escapes and entities resolved, but is still percent-encoded.
	Destination string
	Label       string
	Image       bool
	// Block is the index of the block that holds it.
	Block int
}

// Document is a parsed body. Every list is in the order of the text.
type Document struct {
	File   *source.File
	Blocks []Block
	// Headings are the indexes of the heading blocks.
	Headings []int
	Links    []Link
	// CodeSpans hold the content of inline code, without the backticks.
	CodeSpans []source.Span
	// Comments are the HTML comments, inline or block, with their delimiters.
	Comments []source.Span
	body     source.Span
}

// Text returns a block's content, with its lines joined by "\n".
func (d *Document) Text(block int) string {
	b := &d.Blocks[block]
	size := len(b.Lines) - 1
	for _, line := range b.Lines {
		size += line.Len()
	}
	if size == b.Span.Len() {
		return d.File.Slice(b.Span)
	}
	lines := make([]string, len(b.Lines))
	for i, line := range b.Lines {
		lines[i] = d.File.Slice(line)
	}
	return strings.Join(lines, "\n")
}

// BlockAt returns the index of the block that holds an offset, or [None].
func (d *Document) BlockAt(offset int) int {
	i := sort.Search(len(d.Blocks), func(i int) bool { return d.Blocks[i].Span.End > offset })
	if i < len(d.Blocks) && d.Blocks[i].Span.Start <= offset {
		return i
	}
	return None
}

// InCode reports whether an offset lies in a code block or a code span.
func (d *Document) InCode(offset int) bool {
	if _, ok := d.CodeSpanAt(offset); ok {
		return true
	}
	block := d.BlockAt(offset)
	return block != None && d.Blocks[block].Kind == Code
}

// CodeSpanAt returns the code span that holds an offset.
func (d *Document) CodeSpanAt(offset int) (source.Span, bool) { return spanAt(d.CodeSpans, offset) }

// InComment reports whether an offset lies in an HTML comment.
func (d *Document) InComment(offset int) bool {
	_, ok := spanAt(d.Comments, offset)
	return ok
}

// InLink reports whether an offset lies in a link or an image, its label included.
func (d *Document) InLink(offset int) bool {
	i := sort.Search(len(d.Links), func(i int) bool { return d.Links[i].Span.Start > offset })
	// An image may stand within a link's label.
	return i > 0 && d.Links[i-1].Span.Contains(offset) || i > 1 && d.Links[i-2].Span.Contains(offset)
}

func spanAt(spans []source.Span, offset int) (source.Span, bool) {
	i := sort.Search(len(spans), func(i int) bool { return spans[i].End > offset })
	if i < len(spans) && spans[i].Start <= offset {
		return spans[i], true
	}
	return source.Span{}, false
}

// SectionEnd returns the index of the first block after a heading's section, subsections included.
func (d *Document) SectionEnd(heading int) int {
	for _, next := range d.Headings[sort.SearchInts(d.Headings, heading+1):] {
		if d.Blocks[next].Level <= d.Blocks[heading].Level {
			return next
		}
	}
	return len(d.Blocks)
}

// SectionSpan covers a heading's line and all of its section.
func (d *Document) SectionSpan(heading int) source.Span {
	span := source.Span{Start: d.File.LineAt(d.Blocks[heading].Span.Start).Start, End: d.body.End}
	if next := d.SectionEnd(heading); next < len(d.Blocks) {
		span.End = d.File.LineAt(d.Blocks[next].Span.Start).Start
	}
	return span
}

// Divisions returns the headings that the document divides at below its title: those of the highest level that it
// uses more than once, or else of its lowest.
func (d *Document) Divisions() []int {
	var count [7]int
	for _, h := range d.Headings {
		count[d.Blocks[h].Level]++
	}
	level := 0
	for candidate := 1; candidate < len(count) && count[level] < 2; candidate++ {
		if count[candidate] > 0 {
			level = candidate
		}
	}
	var headings []int
	for _, h := range d.Headings {
		if b := &d.Blocks[h]; b.Level == level && b.Item == nil && !b.Quoted {
			headings = append(headings, h)
		}
	}
	return headings
}
