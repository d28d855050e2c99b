package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

func (b *builder) inlines(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.CodeSpan:
			first, starts := n.FirstChild().(*ast.Text)
			last, ends := n.LastChild().(*ast.Text)
			if starts && ends {
				b.CodeSpans = append(b.CodeSpans, b.body.Sub(first.Segment.Start, last.Segment.Stop))
			}
		case *ast.RawHTML:
			if count := n.Segments.Len(); count > 0 {
				b.comments(b.body.Sub(n.Segments.At(0).Start, n.Segments.At(count-1).Stop))
			}
		case *ast.Link:
			b.link(n, n.Destination, false)
		case *ast.Image:
			b.link(n, n.Destination, true)
		default:
			b.inlines(n)
		}
	}
}

func (b *builder) link(n ast.Node, destination []byte, image bool) {
	start := min(b.body.Start+max(n.Pos(), 0), b.body.End)
	link := Link{
		Destination: string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(destination)))),
		Image:       image,
		Block:       b.BlockAt(start),
	}
	if link.Block == None {
		link.Block = len(b.Blocks) - 1
	}
	rest := b.File.Text[start:max(start, b.Blocks[link.Block].Span.End)]
	end := closing(rest, strings.IndexByte(rest, '['), '[', ']')
	link.Label = strings.TrimSuffix(strings.TrimLeft(rest[:end], "!["), "]")
	switch tail := rest[end:]; {
	case strings.HasPrefix(tail, "("):
		inside := tail[:closing(tail, 0, '(', ')')]
		if at := strings.Index(inside, string(destination)); at >= 0 {
			link.Target = source.Span{Start: start + end + at, End: start + end + at + len(destination)}
		}
		end += len(inside)
	case strings.HasPrefix(tail, "["):
		end += closing(tail, 0, '[', ']')
	}
	link.Span = source.Span{Start: start, End: start + end}
	b.Links = append(b.Links, link)
	b.inlines(n)
}

// closing returns the offset after the bracket that matches the one at open, or the length of the text.
func closing(text string, open int, left, right byte) int {
	depth := 0
	for i := max(open, 0); i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case left:
			depth++
		case right:
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}
