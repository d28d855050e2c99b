package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// maxPlainBlocks keeps the shortcut from taking on a document that would not fit goldmark's budget.
const maxPlainBlocks = 100_000

// leaf is the kind of block that the next line may continue.
type leaf uint8

const (
	noLeaf leaf = iota
	inParagraph
	inFence
	inIndented
	inHTML
	inComment
)

// container is an open list item or, without an item, an open quotation.
type container struct {
	item *Item
	// width is how far the item's content is indented.
	width int
}

// plainReader reads the block structure of a document that is indented with spaces and has no link definitions,
// empty list items or unusual HTML. Each method that returns false gives the document up.
type plainReader struct {
	*builder
	text string
	open []container
	// matched counts the open containers that the current line continues.
	matched int
	leaf    leaf
	// lines holds every block's lines, of which the leaf's start at first.
	lines []source.Span
	first int
	// fence is the opening line of a fenced block, which is indented by fenceIndent.
	fence                    source.Span
	fenceIndent, fenceLength int
}

func (b *builder) readPlain() bool {
	body := b.File.Slice(b.body)
	if strings.IndexByte(body, '\r') >= 0 || strings.IndexByte(body, '\v') >= 0 || strings.IndexByte(body, '\f') >= 0 {
		return false
	}
	if last := body[strings.LastIndexByte(body, '\n')+1:]; last != "" && strings.Trim(last, " \t>") == "" {
		return false // goldmark drops such a line in some blocks and keeps it in others.
	}
	count := strings.Count(body, "\n") + 1
	r := plainReader{builder: b, text: b.File.Text, lines: make([]source.Span, 0, count), open: make([]container, 0, 8)}
	b.Blocks = make([]Block, 0, min(count/2+8, 1024))
	for line := range b.File.Lines(b.body) {
		if !r.readLine(line) || len(b.Blocks) > maxPlainBlocks || r.leaf == inParagraph && len(r.lines)-r.first > maxPlainBlocks || len(r.open) >= MaxNesting {
			return false
		}
	}
	return r.closeLeaf()
}

func (r *plainReader) slice(span source.Span) string { return r.text[span.Start:span.End] }

func isBlank(text string) bool {
	for i := len(text) - 1; i >= 0; i-- {
		if text[i] != ' ' && text[i] != '\t' {
			return false
		}
	}
	return true
}

func (r *plainReader) readLine(line source.Span) bool {
	line, ok := r.continueContainers(line)
	if !ok {
		return false
	}
	text := r.slice(line)
	if r.matched == len(r.open) {
		switch indent := countRun(text, ' '); {
		case r.leaf == inFence:
			return r.continueFence(line, indent)
		case r.leaf == inComment:
			r.lines = append(r.lines, line)
			return !strings.Contains(text, "-->") || r.closeLeaf()
		case r.leaf == inHTML && !isBlank(text):
			r.lines = append(r.lines, line)
			return true
		case r.leaf == inIndented && (indent >= 4 || indent == len(text)):
			r.lines = append(r.lines, source.Span{Start: min(line.Start+4, line.End), End: line.End})
			return true
		}
	}
	if isBlank(text) {
		return (r.leaf != inIndented || r.matched < len(r.open)) && r.closeUnmatched()
	}
	return r.openBlocks(line)
}

// continueContainers takes the open containers' indentation and marks off a line.
func (r *plainReader) continueContainers(line source.Span) (source.Span, bool) {
	for r.matched = 0; r.matched < len(r.open); r.matched++ {
		text, c := r.slice(line), r.open[r.matched]
		indent := countRun(text[:min(len(text), max(c.width, 4))], ' ')
		switch {
		case c.item != nil && isBlank(text):
			line.Start = line.End
		case c.item != nil && indent >= c.width:
			line.Start += c.width
		case strings.HasPrefix(text[indent:], "\t"):
			return line, false
		case c.item == nil && indent < 4 && strings.HasPrefix(text[indent:], ">"):
			if line = r.afterQuoteMark(line, indent); strings.HasPrefix(r.slice(line), "\t") {
				return line, false
			}
		default:
			return line, true
		}
	}
	return line, true
}

func (r *plainReader) afterQuoteMark(line source.Span, indent int) source.Span {
	if line.Start += indent + 1; strings.HasPrefix(r.slice(line), " ") {
		line.Start++
	}
	return line
}

func (r *plainReader) continueFence(line source.Span, indent int) bool {
	text := r.slice(line)[indent:]
	if mark := r.text[r.fence.Start]; text != "" && text[0] == '\t' {
		if indent < r.fenceIndent || len(r.open) > 0 && countRun(strings.TrimLeft(text, " \t"), mark) >= r.fenceLength {
			return false
		}
	} else if run := countRun(text, mark); indent < 4 && run >= r.fenceLength && isBlank(text[run:]) {
		return r.closeLeaf()
	}
	if text != "" || indent >= r.fenceIndent {
		line.Start += min(indent, r.fenceIndent)
	}
	r.lines = append(r.lines, line)
	return true
}

// closeLeaf adds the block that was being read.
func (r *plainReader) closeLeaf() bool {
	lines, kind := r.lines[r.first:], r.leaf
	r.leaf, r.first = noLeaf, len(r.lines)
	switch kind {
	case inParagraph:
		if !r.finishText(lines) {
			return false
		}
		r.addParagraph(lines)
		r.plainInlines(lines)
	case inFence:
		r.addCode(r.fence, lines)
	case inIndented:
		for isBlank(r.slice(lines[len(lines)-1])) {
			lines = lines[:len(lines)-1]
		}
		r.add(Code, lines, 0)
	case inHTML, inComment:
		r.addComments(r.add(HTML, lines, 0).Span)
	case noLeaf:
	}
	return true
}

// finishText trims a paragraph's last line. It returns false if the paragraph may open with a link definition.
func (r *plainReader) finishText(lines []source.Span) bool {
	last := &lines[len(lines)-1]
	*last = r.trimRight(*last)
	text := r.text[lines[0].Start:last.End]
	if text[0] != '[' {
		return true
	}
	label, after, _ := strings.Cut(text, "]")
	return !strings.HasPrefix(after, ":") && !strings.HasSuffix(label, `\`)
}

func (r *plainReader) trimRight(span source.Span) source.Span {
	for span.End > span.Start && (r.text[span.End-1] == ' ' || r.text[span.End-1] == '\t') {
		span.End--
	}
	return span
}

// closeUnmatched ends the leaf, and the containers that the line does not continue.
func (r *plainReader) closeUnmatched() bool {
	if !r.closeLeaf() {
		return false
	}
	if r.matched < len(r.open) {
		r.open, r.item, r.quoted = r.open[:r.matched], nil, false
		for _, c := range r.open {
			if r.quoted = r.quoted || c.item == nil; c.item != nil {
				r.item = c.item
			}
		}
	}
	return true
}

func (r *plainReader) push(c container) {
	r.open, r.quoted = append(r.open, c), r.quoted || c.item == nil
	r.matched = len(r.open)
}

func (r *plainReader) startLeaf(kind leaf, line source.Span) bool {
	if !r.closeUnmatched() {
		return false
	}
	r.leaf, r.lines = kind, append(r.lines, line)
	return true
}

// openBlocks reads what is left of a line that is not blank.
func (r *plainReader) openBlocks(line source.Span) bool {
	for len(r.open) < MaxNesting {
		indent := countRun(r.slice(line), ' ')
		content := source.Span{Start: line.Start + indent, End: line.End}
		text := r.slice(content)
		switch {
		case isBlank(text):
			return true
		case text[0] == '\t':
			return false
		case indent >= 4 && r.leaf == inParagraph:
			return r.addText(content)
		case indent >= 4:
			return r.startLeaf(inIndented, source.Span{Start: line.Start + 4, End: line.End})
		case text[0] == '>':
			if !r.closeUnmatched() {
				return false
			}
			r.push(container{})
			line = r.afterQuoteMark(line, indent)
		case startsItem(text) && !isRule(text) && !r.underlines(text):
			var opened, ok bool
			if line, opened, ok = r.openListItem(content, indent); !opened {
				return ok && r.addText(content)
			}
		default:
			return r.openLeaf(line, content)
		}
	}
	return false
}

func startsItem(text string) bool {
	digits := countDigits(text)
	if digits >= len(text) || digits > 9 {
		return false
	}
	mark := text[digits]
	isMarker := digits == 0 && (mark == '-' || mark == '*' || mark == '+') || digits > 0 && (mark == '.' || mark == ')')
	return isMarker && (digits+1 == len(text) || text[digits+1] <= ' ')
}

func isRule(text string) bool {
	mark, count := text[0], 0
	for i := range len(text) {
		if text[i] == mark {
			count++
		} else if text[i] != ' ' && text[i] != '\t' {
			return false
		}
	}
	return count >= 3 && (mark == '-' || mark == '*' || mark == '_')
}

// underlines reports whether a line makes a heading of the paragraph above it.
func (r *plainReader) underlines(text string) bool {
	return r.leaf == inParagraph && r.matched == len(r.open) && (text[0] == '-' || text[0] == '=') && isBlank(text[countRun(text, text[0]):])
}

// openListItem returns the rest of a line that opens an item. A number other than 1 opens none within a paragraph.
func (r *plainReader) openListItem(content source.Span, indent int) (rest source.Span, opened, ok bool) {
	text := r.slice(content)
	digits := countDigits(text)
	gap := countRun(text[digits+1:], ' ')
	rest = source.Span{Start: content.Start + digits + 1 + gap, End: content.End}
	if rest.Len() == 0 || gap == 0 || gap > 4 || r.text[rest.Start] == '\t' {
		return rest, false, false
	}
	if r.leaf == inParagraph && r.matched == len(r.open) && digits > 0 && strings.TrimLeft(text[:digits], "0") != "1" {
		return rest, false, true
	}
	var sibling *Item
	if r.matched < len(r.open) {
		sibling = r.open[r.matched].item
	}
	if !r.closeUnmatched() {
		return rest, false, false
	}
	listStart := len(r.Blocks)
	if sibling != nil && r.text[sibling.Marker.End-1] == text[digits] {
		listStart = sibling.ListStart
	}
	r.openItem(content.Start, listStart, r.item)
	r.push(container{r.item, indent + digits + 1 + gap})
	return rest, true, true
}

// addText continues the open paragraph, even one in containers that the line does not continue, or else starts one.
func (r *plainReader) addText(content source.Span) bool {
	if r.leaf != inParagraph {
		return r.startLeaf(inParagraph, content)
	}
	r.lines = append(r.lines, content)
	return true
}

func (r *plainReader) openLeaf(line, content source.Span) bool {
	text := r.slice(content)
	switch mark, run := text[0], countRun(text, text[0]); {
	case mark == '#' && run <= 6 && (run == len(text) || text[run] == ' ' || text[run] == '\t'):
		return r.closeUnmatched() && r.addTitle(run, content)
	case run >= 3 && (mark == '~' || mark == '`' && !strings.Contains(text[run:], "`")):
		if !r.closeUnmatched() {
			return false
		}
		r.leaf, r.fence, r.fenceIndent, r.fenceLength = inFence, content, content.Start-line.Start, run
		return true
	case r.underlines(text):
		return r.underline(mark)
	case isRule(text):
		return r.closeUnmatched()
	case mark == '<':
		return r.openHTML(line, content)
	}
	return r.addText(content)
}

func (r *plainReader) addTitle(level int, content source.Span) bool {
	title := r.trimRight(source.Span{Start: content.End - len(strings.TrimLeft(r.slice(content)[level:], " \t")), End: content.End})
	text := r.slice(title)
	if bare := strings.TrimRight(text, "#"); bare == "" || bare != text && bare[len(bare)-1] <= ' ' {
		return false
	}
	r.lines = append(r.lines, title)
	lines := r.lines[r.first:]
	r.first = len(r.lines)
	r.addHeading(level, lines, 0)
	r.plainInlines(lines)
	return true
}

func (r *plainReader) underline(mark byte) bool {
	lines, level := r.lines[r.first:], 2
	if mark == '=' {
		level = 1
	}
	if r.leaf, r.first = noLeaf, len(r.lines); !r.finishText(lines) {
		return false
	}
	r.addHeading(level, lines, 0)
	r.plainInlines(lines)
	return true
}

func (r *plainReader) openHTML(line, content source.Span) bool {
	switch r.htmlKind(content, r.leaf == inParagraph) {
	case 0:
		return r.addText(content)
	case ast.HTMLBlockType2:
		return r.startLeaf(inComment, line) && (!strings.Contains(r.slice(line), "-->") || r.closeLeaf())
	case ast.HTMLBlockType6, ast.HTMLBlockType7:
		return r.startLeaf(inHTML, line)
	default:
		return false
	}
}
