package markdown

import (
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Parse reads the Markdown in a span of a file, which must begin at the start of a line. Past a limit
// it returns an empty document and a [*source.Error].
//
// goldmark decides what the text means. A shortcut reads the forms that leave no room for doubt, several times
// faster, and hands goldmark any paragraph or document with another. Tests hold the two to the same result.
func Parse(file *source.File, body source.Span) (*Document, error) {
	return parse(file, body, true)
}

func parse(file *source.File, body source.Span, shortcut bool) (doc *Document, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			refused, ok := cause.(refusal)
			if !ok {
				panic(cause)
			}
			doc, err = &Document{File: file, body: body}, refused.in(file)
		}
	}()
	checkSize(file, body)
	b := newBuilder(file, body)
	if !shortcut || !b.readPlain() {
		spent := b.meter.spent
		b = newBuilder(file, body)
		b.meter.spent = spent
		b.readAll()
	}
	return b.Document, nil
}

// AsHTML returns a span of a file as one block of HTML, which no limit applies to.
func AsHTML(file *source.File, body source.Span) *Document {
	var lines []source.Span
	for line := range file.Lines(body) {
		lines = append(lines, line)
	}
	b := newBuilder(file, body)
	b.addComments(b.add(HTML, lines, body.Start).Span)
	return b.Document
}

// builder adds blocks to a document, in order.
type builder struct {
	*Document
	meter   meter
	section int
	item    *Item
	quoted  bool
	// spare holds list items that are allocated and not yet used.
	spare []Item
}

func newBuilder(file *source.File, body source.Span) *builder {
	return &builder{Document: &Document{File: file, body: body}, section: None, meter: meter{spent: -budget - budgetPerByte*min(body.Len(), MaxSize)}}
}

// add appends a block. One without lines is placed at the given offset.
func (b *builder) add(kind Kind, lines []source.Span, at int) *Block {
	span := source.Span{Start: at, End: at}
	if len(lines) > 0 {
		span = source.Span{Start: lines[0].Start, End: lines[len(lines)-1].End}
	}
	b.Blocks = append(b.Blocks, Block{Kind: kind, Span: span, Lines: lines[:len(lines):len(lines)], Section: b.section, Item: b.item, Quoted: b.quoted})
	return &b.Blocks[len(b.Blocks)-1]
}

func (b *builder) addHeading(level int, lines []source.Span, at int) {
	for b.section != None && b.Blocks[b.section].Level >= level {
		b.section = b.Blocks[b.section].Section
	}
	b.add(Heading, lines, at).Level = level
	b.section = len(b.Blocks) - 1
	b.Headings = append(b.Headings, b.section)
}

// addCode adds a fenced block, given its opening line from the first backtick or tilde.
func (b *builder) addCode(fence source.Span, lines []source.Span) {
	opening := b.File.Slice(fence)
	info := strings.Trim(strings.TrimLeft(opening, opening[:min(len(opening), 1)]), " \t")
	if end := strings.IndexAny(info, " \t"); end >= 0 {
		info = info[:end]
	}
	block := b.add(Code, lines, fence.End)
	block.Fence, block.Lang = fence, strings.ToLower(info)
}

// addParagraph adds a paragraph, and a block for each row of a table in it.
func (b *builder) addParagraph(lines []source.Span) {
	header := len(lines)
	for i := 1; i < len(lines); i++ {
		if isTableRule(b.File.Slice(lines[i])) {
			header = i - 1
			break
		}
	}
	if header > 0 {
		b.add(Paragraph, lines[:header], 0)
	}
	for i := header; i < len(lines); i++ {
		if i != header+1 {
			b.add(TableRow, lines[i:i+1], 0).Header = i == header
		}
	}
}

func isTableRule(line string) bool {
	for i := range len(line) {
		if b := line[i]; b != '|' && b != '-' && b != ':' && b != ' ' && b != '\t' {
			return false
		}
	}
	return strings.Contains(line, "|") && strings.Contains(line, "-")
}

// openItem starts a list item whose marker is at an offset, and makes it the current one.
func (b *builder) openItem(at, listStart int, parent *Item) {
	const batch = 16
	if len(b.spare) == 0 {
		b.spare = make([]Item, batch)
	}
	b.item, b.spare = &b.spare[0], b.spare[1:]
	digits := countDigits(b.File.Text[at:])
	*b.item = Item{Marker: source.Span{Start: at, End: min(at+digits+1, b.body.End)}, Ordered: digits > 0, First: len(b.Blocks), ListStart: listStart, Parent: parent}
	if digits > 0 {
		b.item.Number, _ = strconv.Atoi(b.File.Text[at : at+digits]) // At most nine digits.
	}
}

func countDigits(text string) (count int) {
	for count < len(text) && source.IsDigit(text[count]) {
		count++
	}
	return count
}

// addLink adds a link that starts at an offset. tail runs from the bracket that closes its label to its end.
func (b *builder) addLink(start int, tail source.Span, destination string) {
	link := Link{Span: source.Span{Start: start, End: tail.End}, Image: b.File.Text[start] == '!', Destination: destination, Block: b.BlockAt(start)}
	if link.Block == None {
		link.Block = len(b.Blocks) - 1
	}
	if strings.ContainsAny(destination, `\&`) {
		link.Destination = unescape(destination)
	}
	_, link.Label, _ = strings.Cut(b.File.Text[start:tail.Start], "[")
	if inside, ok := strings.CutPrefix(b.File.Slice(tail), "]("); ok {
		if at := strings.Index(inside, destination); at >= 0 {
			link.Target = tail.Sub(len("](")+at, len("](")+at+len(destination))
		}
	}
	b.Links = append(b.Links, link)
}

// addComments records the HTML comments within a span. One that is never closed runs to the span's end.
func (b *builder) addComments(within source.Span) {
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
