package markdown

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

var (
	commonMark = sync.OnceValue(func() parser.Parser { return newParser(parser.DefaultBlockParsers()...) })
	inlineOnly = sync.OnceValue(func() parser.Parser { return newParser(util.Prioritized(givenLines{parser.NewParagraphParser()}, 0)) })
)

// run has goldmark parse a text that stands at an offset of the file.
func (b *builder) run(p parser.Parser, pc parser.Context, data string, offset int) ast.Node {
	if b.meter.shift = offset; b.meter.ends == nil {
		b.meter.ends = map[ast.Node]source.Span{}
	}
	b.meter.charge(costCall, 0)
	pc.Set(meterKey, &b.meter)
	return p.Parse(text.NewReader([]byte(data)), parser.WithContext(pc))
}

// readAll flattens goldmark's tree of the whole body.
func (b *builder) readAll() {
	b.children(b.run(commonMark(), parser.NewContext(), b.File.Slice(b.body), b.body.Start))
}

func (b *builder) children(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		b.block(node)
	}
}

func (b *builder) block(node ast.Node) {
	switch n := node.(type) {
	case *ast.Heading:
		b.addHeading(n.Level, b.lines(n), b.start(n))
		b.inlines(n)
	case *ast.Paragraph, *ast.TextBlock:
		b.addParagraph(b.lines(n))
		b.inlines(n)
	case *ast.FencedCodeBlock:
		fence := b.File.LineAt(b.start(n))
		fence.Start += max(strings.IndexAny(b.File.Slice(fence), "`~"), 0)
		b.addCode(fence, b.lines(n))
	case *ast.CodeBlock:
		b.add(Code, b.lines(n), b.start(n))
	case *ast.HTMLBlock:
		lines := b.lines(n)
		if n.HasClosure() {
			lines = append(lines, b.line(n.ClosureLine))
		}
		b.addComments(b.add(HTML, lines, b.start(n)).Span)
	case *ast.LinkReferenceDefinition:
		b.add(Definition, b.lines(n), b.start(n))
	case *ast.Blockquote:
		outer := b.quoted
		b.quoted = true
		b.children(n)
		b.quoted = outer
	case *ast.List:
		parent, first := b.item, len(b.Blocks)
		for item := n.FirstChild(); item != nil; item = item.NextSibling() {
			b.openItem(b.marker(item), first, parent)
			b.children(item)
		}
		b.item = parent
	}
}

func (b *builder) start(node ast.Node) int { return min(b.meter.shift+max(node.Pos(), 0), b.body.End) }

// marker returns where an item's bullet or number is. After a tab, goldmark's offset can be a little too high.
func (b *builder) marker(item ast.Node) int {
	at := b.start(item)
	from := max(at-4, b.body.Start)
	if tab := strings.LastIndexByte(b.File.Text[from:at], '\t'); tab >= 0 && !startsItem(b.File.Text[at:b.body.End]) {
		at = from + tab
	}
	return b.body.End - len(strings.TrimLeft(b.File.Text[at:b.body.End], " \t"))
}

func (b *builder) line(segment text.Segment) source.Span {
	span := source.Span{Start: b.meter.shift + segment.Start, End: b.meter.shift + segment.Stop}
	if span.Len() > 0 && b.File.Text[span.End-1] == '\n' {
		span.End--
	}
	span.Start = min(span.Start, span.End)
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

func (b *builder) inlines(parent ast.Node) {
	between := func(first, last text.Segment) source.Span {
		return source.Span{Start: b.meter.shift + first.Start, End: b.meter.shift + last.Stop}
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.CodeSpan:
			first, starts := n.FirstChild().(*ast.Text)
			last, ends := n.LastChild().(*ast.Text)
			if starts && ends {
				b.CodeSpans = append(b.CodeSpans, between(first.Segment, last.Segment))
			}
			continue
		case *ast.RawHTML:
			if count := n.Segments.Len(); count > 0 {
				b.addComments(between(n.Segments.At(0), n.Segments.At(count-1)))
			}
		case *ast.Link:
			b.addLink(b.start(n), b.meter.ends[n], string(n.Destination))
		case *ast.Image:
			b.addLink(b.start(n), b.meter.ends[n], string(n.Destination))
		}
		b.inlines(node)
	}
}

func unescape(destination string) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations([]byte(destination)))))
}

// readInlines has goldmark read the inline content of one block's lines.
func (b *builder) readInlines(lines []source.Span) {
	span := source.Span{Start: lines[0].Start, End: lines[len(lines)-1].End}
	segments := text.NewSegments()
	for _, line := range lines {
		segments.Append(text.NewSegment(line.Start-span.Start, min(line.End+1, span.End)-span.Start))
	}
	pc := parser.NewContext()
	pc.Set(linesKey, segments)
	b.inlines(b.run(inlineOnly(), pc, b.File.Slice(span), span.Start))
}

var linesKey = parser.NewContextKey()

// givenLines is a block parser that takes its whole input as one block, whose lines it finds in the context.
type givenLines struct{ parser.BlockParser }

func (givenLines) Open(_ ast.Node, _ text.Reader, pc parser.Context) (ast.Node, parser.State) {
	block := ast.NewTextBlock()
	block.SetLines(pc.Get(linesKey).(*text.Segments)) //nolint:forcetypeassert // readInlines has set it.
	return block, parser.NoChildren
}

func (givenLines) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Continue | parser.NoChildren
}

func (givenLines) Close(ast.Node, text.Reader, parser.Context) {}

// htmlKind asks goldmark which type of HTML block a line opens, if any.
func (b *builder) htmlKind(line source.Span, afterParagraph bool) ast.HTMLBlockType {
	data := b.File.Slice(line) + "\n"
	if afterParagraph {
		data = "a\n" + data
	}
	b.meter.shift = 0
	b.meter.charge(costCall+100*len(data), line.Start)
	if block, ok := b.run(commonMark(), parser.NewContext(), data, line.Start).LastChild().(*ast.HTMLBlock); ok {
		return block.HTMLBlockType
	}
	return 0
}
