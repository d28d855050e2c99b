package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Limits on a document. Embedded images count towards neither size.
const (
	MaxSize       = 8 << 20
	MaxLineLength = 256 << 10
	// MaxNesting bounds how deep lists and quotations nest.
	MaxNesting = 40
)

// goldmark is quadratic on some input and cannot be cancelled, so each of its parsers is wrapped to charge for its
// work, and to abandon the parse when the budget is spent. The charges depend on the text alone, never on a clock.
// A unit is about a nanosecond, or one byte scanned again.
const (
	// Every document has budget, and budgetPerByte more for each byte of its size.
	budget        = 300_000_000
	budgetPerByte = 100
	costBlock     = 3000
	costLine      = 300
	costInline    = 1000
	// costProse is for a line of a paragraph, which is first offered to every block parser.
	costProse = 800
	// costCall is for starting goldmark on a small piece of text.
	costCall = 6000
)

var (
	msgLine    = message.New("line {0} is longer than the limit of {1} KiB", "第 {0} 行超过 {1} KiB 的长度上限")
	msgSize    = message.New("the text passes the limit of {1} MiB at line {0}", "文本在第 {0} 行超过 {1} MiB 的上限")
	msgNesting = message.New("line {0} nests lists or quotations deeper than the limit of {1}", "第 {0} 行的列表或引用嵌套超过 {1} 层的上限")
	msgWork    = message.New("the text up to line {0} has more blocks, brackets or backticks than can be parsed in time",
		"截至第 {0} 行的文本含有过多的块、括号或反引号，无法在限定时间内解析")
)

// refusal is a limit that a document passes, and where. It is the panic that ends a parse.
type refusal struct {
	offset int
	what   *message.Template
	limit  int
}

func (r refusal) in(file *source.File) *source.Error {
	at := file.Position(file.LineAt(min(r.offset, len(file.Text))).Start)
	return &source.Error{Fault: source.PastLimit, At: at, Text: r.what.Of(message.Int(at.Line), message.Int(r.limit))}
}

func checkSize(file *source.File, body source.Span) {
	if body.Len() <= MaxLineLength {
		return
	}
	size, drawn := 0, drawings(file.Text, body)
	for span := range file.Lines(body) {
		length, at := 0, span.Start
		for len(drawn) > 0 && drawn[0].Start < span.End {
			length += lengthLessImages(file.Text[at:max(at, drawn[0].Start)])
			if at = min(drawn[0].End, span.End); drawn[0].End > span.End {
				break
			}
			drawn = drawn[1:]
		}
		length += lengthLessImages(file.Text[at:span.End])
		if length > MaxLineLength {
			panic(refusal{span.Start, msgLine, MaxLineLength >> 10})
		}
		if size += length + 1; size > MaxSize {
			panic(refusal{span.Start, msgSize, MaxSize >> 20})
		}
	}
}

// drawings returns the content of each SVG element, also of one in a data URL that has only its brackets encoded.
func drawings(text string, body source.Span) (all []source.Span) {
	for _, tags := range [][2]string{{"<svg", "</svg>"}, {"%3Csvg", "svg%3E"}, {"%3csvg", "svg%3e"}} {
		for rest := text[body.Start:body.End]; ; {
			_, opened, _ := strings.Cut(rest, tags[0])
			_, after, closed := strings.Cut(opened, tags[1])
			if !closed {
				break
			}
			all, rest = append(all, source.Span{Start: body.End - len(opened), End: body.End - len(after)}), after
		}
	}
	slices.SortFunc(all, func(a, b source.Span) int { return a.Start - b.Start })
	end := 0
	return slices.DeleteFunc(all, func(span source.Span) bool {
		nested := span.Start < end
		end = max(end, span.End)
		return nested
	})
}

// lengthLessImages returns a line's length without the content of its data URLs.
func lengthLessImages(line string) int {
	const base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="
	length := len(line)
	for at := range source.Occurrences(line, ";base64,") {
		data := line[at+len(";base64,"):]
		length -= len(data) - len(strings.TrimLeft(data, base64))
	}
	for at := range source.Occurrences(line, ",%3C") { // An SVG image is often percent-encoded.
		data := line[at+1:]
		length -= len(data) - len(strings.TrimLeft(data, base64+"%.-"))
	}
	return length
}

// meter follows one document through goldmark.
type meter struct {
	// spent starts below zero, by the document's budget.
	spent int
	// shift is the offset in the file of the text that goldmark is reading.
	shift int
	// ends has, for each link, the bracket that closes its label and the end of the whole.
	ends map[ast.Node]source.Span
}

var meterKey = parser.NewContextKey()

func meterOf(pc parser.Context) *meter {
	return pc.Get(meterKey).(*meter) //nolint:forcetypeassert // Every parse starts by setting it.
}

func (m *meter) charge(cost, offset int) {
	if m.spent += cost; m.spent > 0 {
		panic(refusal{offset: m.shift + offset, what: msgWork})
	}
}

type meteredBlock struct{ parser.BlockParser }

func (p meteredBlock) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, line := reader.Position()
	node, state := p.BlockParser.Open(parent, reader, pc)
	if node == nil {
		return nil, state
	}
	m := meterOf(pc)
	m.charge(costBlock+line.Len(), line.Start)
	if state&parser.HasChildren != 0 && len(pc.OpenedBlocks()) >= MaxNesting && depth(node, parent) > MaxNesting {
		panic(refusal{m.shift + line.Start, msgNesting, MaxNesting})
	}
	return node, state
}

// depth counts the lists and quotations that a new block is or is in.
func depth(node, parent ast.Node) (count int) {
	for ; parent != nil; node, parent = parent, parent.Parent() {
		if node.Kind() != ast.KindListItem {
			count++
		}
	}
	return count
}

func (p meteredBlock) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	line, at := reader.PeekLine()
	cost := costLine + 4*util.TrimLeftSpaceLength(line)
	if node.Kind() == ast.KindParagraph {
		cost += costProse
	}
	meterOf(pc).charge(cost, at.Start)
	return p.BlockParser.Continue(node, reader, pc)
}

type meteredInline struct{ parser.InlineParser }

// Parse charges a marker that opens nothing for the whole block, since that is how far the search may have gone.
func (p meteredInline) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	m, marker := meterOf(pc), block.Peek()
	_, from := block.Position()
	if drawing := m.readDrawing(block); drawing != nil {
		return drawing
	}
	node := p.InlineParser.Parse(parent, block, pc)
	lines, cost := parent.Lines(), costInline
	switch node.(type) {
	case *ast.Link, *ast.Image:
		_, to := block.Position()
		end := min(to.Start, lines.At(lines.Len()-1).Stop)
		m.ends[node] = source.Span{Start: m.shift + from.Start, End: m.shift + end}
		cost += costInline + 2*lines.Len() + 4*(from.Start-node.Pos())
	case nil, *ast.Text:
		if marker == '`' {
			cost += costLine * lines.Len()
		}
		if marker != '!' {
			cost += 2 * (lines.At(lines.Len()-1).Stop - lines.At(0).Start)
		}
	case *ast.RawHTML:
		_, to := block.Position()
		cost += costBlock + 100*max(to.Start-from.Start, 0)
	}
	m.charge(cost, from.Start)
	return node
}

// readDrawing takes a large SVG element on one line as a single piece of HTML, since its tags alone would use up the
// budget. Where none starts, it returns nil.
func (m *meter) readDrawing(block text.Reader) *ast.RawHTML {
	const smallest = 16 << 10
	line, at := block.PeekLine()
	if len(line) < smallest || !bytes.HasPrefix(line, []byte("<svg")) {
		return nil
	}
	content, _, closed := bytes.Cut(line, []byte("</svg>"))
	if m.charge(len(content), at.Start); !closed || len(content) < smallest {
		return nil
	}
	node, length := ast.NewRawHTML(), len(content)+len("</svg>")
	node.Segments.Append(at.WithStop(at.Start + length))
	block.Advance(length)
	return node
}

func (p meteredInline) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	if closer, ok := p.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
}

// meteredDefinitions reads link definitions, for each of which goldmark copies the rest of the paragraph.
type meteredDefinitions struct{}

func (meteredDefinitions) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	lines := node.Lines()
	if lines.Len() == 0 {
		return
	}
	paragraph := reader.Source()[lines.At(0).Start:lines.At(lines.Len()-1).Stop]
	if count := bytes.Count(paragraph, []byte("]:")); count > 0 && bytes.HasPrefix(util.TrimLeftSpace(paragraph), []byte("[")) {
		meterOf(pc).charge(count*(costBlock+16*lines.Len()), lines.At(0).Start)
		parser.LinkReferenceParagraphTransformer.Transform(node, reader, pc)
	}
}

// newParser returns goldmark with the given block parsers, metered. It leaves out emphasis, which nothing here
// needs, and the table extension: both are quadratic.
func newParser(blocks ...util.PrioritizedValue) parser.Parser {
	for i, block := range blocks {
		blocks[i].Value = meteredBlock{block.Value.(parser.BlockParser)} //nolint:forcetypeassert // They are block parsers.
	}
	var inlines []util.PrioritizedValue
	for i, inline := range []parser.InlineParser{parser.NewCodeSpanParser(), parser.NewLinkParser(), parser.NewAutoLinkParser(), parser.NewRawHTMLParser()} {
		inlines = append(inlines, util.Prioritized(meteredInline{inline}, i))
	}
	return parser.NewParser(parser.WithBlockParsers(blocks...), parser.WithInlineParsers(inlines...),
		parser.WithParagraphTransformers(util.Prioritized(meteredDefinitions{}, 0)))
}
