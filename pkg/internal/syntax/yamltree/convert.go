package yamltree

import (
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// converter turns the library's tree into ours. The library's positions are right for keys and punctuation
// only, so each value's extent is read from the text that follows those.
type converter struct {
	text    *source.File
	shift   int
	depth   int
	refused *Error
	anchors map[string]anchor
	// size is that of all that was converted, with aliases expanded.
	size int
}

func (c *converter) span(start, end int) source.Span {
	return source.Span{Start: c.shift + start, End: c.shift + end}
}

func (c *converter) end(n *Node) int { return n.Span.End - c.shift }

func (c *converter) offset(t *token.Token) int {
	return c.text.Offset(source.Position{Line: t.Position.Line, Column: t.Position.Column})
}

// tokenSpan runs from a token to the end of its line.
func (c *converter) tokenSpan(t *token.Token) source.Span {
	at := c.offset(t)
	return c.span(at, c.text.LineAt(at).End)
}

func (c *converter) refuse(problem Problem, span source.Span, text message.Text) {
	if c.refused == nil {
		c.refused = &Error{problem, span, text}
	}
}

// skip returns the offset of the next byte that is not white space, a comment or one of the given separators.
func (c *converter) skip(at int, separators string) int {
	text := c.text.Text
	for at < len(text) {
		switch b := text[at]; {
		case b == '#':
			at = c.text.LineAt(at).End
		case b == ' ' || b == '\t' || b == '\n' || strings.IndexByte(separators, b) >= 0:
			at++
		default:
			return at
		}
	}
	return at
}

// past returns the offset after the punctuation mark that comes next, if it does.
func (c *converter) past(at int, mark byte) int {
	if next := c.skip(at, ","); next < len(c.text.Text) && c.text.Text[next] == mark {
		return next + 1
	}
	return at
}

// convert builds the node for a value that is the first thing written at or after from.
func (c *converter) convert(node ast.Node, from int) *Node {
	if c.depth++; c.depth > MaxDepth {
		start := c.skip(from, "")
		c.refuse(PastLimit, c.span(start, start), msgDepth.Of(message.Int(MaxDepth)))
		node = nil
	}
	converted := c.value(node, from)
	c.depth, c.size = c.depth-1, c.size+nodeSize
	return converted
}

func (c *converter) value(node ast.Node, from int) *Node {
	start := c.skip(from, "")
	switch n := node.(type) {
	case *ast.AnchorNode:
		return c.anchored(n, start)
	case *ast.AliasNode:
		return c.alias(n, start)
	case *ast.TagNode:
		return c.tagged(n, start)
	case *ast.MergeKeyNode:
		return c.scalar(String, "<<", start)
	case *ast.MappingNode:
		return c.mapping(n.Values, n.IsFlowStyle, from)
	case *ast.MappingValueNode:
		return c.mapping([]*ast.MappingValueNode{n}, false, from)
	case *ast.SequenceNode:
		return c.sequence(n, start)
	case *ast.LiteralNode:
		return c.block(n, start)
	case *ast.StringNode:
		return c.scalar(String, n.Value, start)
	case *ast.BoolNode:
		return c.scalar(Bool, n.Token.Value, start)
	case *ast.IntegerNode, *ast.FloatNode, *ast.InfinityNode, *ast.NanNode:
		return c.scalar(Number, n.GetToken().Value, start)
	case *ast.NullNode:
		if n.Token.Type != token.ImplicitNullType {
			return c.scalar(Null, n.Token.Value, start)
		}
	case nil:
	default:
		c.refuse(Unsupported, c.tokenSpan(n.GetToken()), msgFeature.With(n.GetToken().Value))
	}
	return &Node{Span: c.span(from, from)}
}

func (c *converter) mapping(values []*ast.MappingValueNode, flow bool, at int) *Node {
	node := &Node{Kind: Map}
	if c.depth == 1 && !flow && len(values) > 0 {
		at = c.offset(values[0].Key.GetToken())
	}
	start := c.skip(at, "")
	if flow {
		node.Style, at = Flow, c.past(at, '{')
	}
	seen := make(map[string]bool, len(values))
	var merged Pair
	for _, entry := range values {
		key := c.convert(entry.Key, c.skip(at, ","))
		value := c.convert(entry.Value, c.past(c.end(key), ':'))
		if seen[key.Value] {
			c.refuse(DuplicateKey, key.Span, msgTwice.With(key.Value))
		}
		if seen[key.Value], at = true, c.end(value); entry.Key.IsMergeKey() {
			merged = Pair{key, value}
		} else {
			node.Pairs = append(node.Pairs, Pair{key, value})
		}
	}
	if merged.Key != nil {
		c.merge(node, merged.Value, seen, merged.Key.Span)
	}
	if flow {
		at = c.past(at, '}')
	}
	node.Span = c.span(start, max(start, at))
	return node
}

func (c *converter) sequence(n *ast.SequenceNode, start int) *Node {
	node, at := &Node{Kind: List}, start
	if n.IsFlowStyle {
		node.Style, at = Flow, c.past(at, '[')
	}
	for _, value := range n.Values {
		if n.IsFlowStyle {
			at = c.skip(at, ",")
		} else {
			at = c.past(at, '-')
		}
		item := c.convert(value, at)
		node.Items, at = append(node.Items, item), c.end(item)
	}
	if n.IsFlowStyle {
		at = c.past(at, ']')
	}
	node.Span = c.span(start, at)
	return node
}

func (c *converter) block(n *ast.LiteralNode, start int) *Node {
	node := &Node{Kind: String, Style: Literal, Value: n.Value.Value}
	if c.size += len(node.Value); n.Start.Type == token.FoldedType {
		node.Style = Folded
	}
	node.Span = c.span(start, c.consume(c.text.LineAt(start).End, node.Value))
	return node
}

func (c *converter) scalar(kind Kind, value string, start int) *Node {
	node, text := &Node{Kind: kind, Value: value}, c.text.Text
	if c.size += len(value); start == len(text) || text[start] != '"' && text[start] != '\'' {
		end := c.consume(start, value)
		if written := text[start:end]; strings.Contains(written, "\t") && !strings.Contains(written, "\n") {
			node.Value = written // The library drops tabs from plain values.
		}
		node.Span = c.span(start, end)
		if value != "" && strings.IndexByte(",]}%@`", value[0]) >= 0 { // The library lets some of these through.
			c.refuse(Syntax, node.Span, msgOpener.With(value[:1]))
		}
		return node
	}
	end := len(text)
	if closing := closingQuote(text[start:]); closing >= 0 {
		end = start + closing
	}
	if node.Style = SingleQuoted; text[start] == '"' {
		node.Style = DoubleQuoted
		if at := badEscape(text[start:end]); at >= 0 {
			c.refuse(Syntax, c.span(start+at, start+at+1), msgEscape)
		}
	}
	node.Span = c.span(start, min(end+1, len(text)))
	return node
}

// consume returns the offset after the text that spells an unescaped value, which differs from it in white space only.
func (c *converter) consume(at int, value string) int {
	text := c.text.Text
	blank := func(b byte) bool { return b == ' ' || b == '\n' || b == '\t' }
	for i := range len(value) {
		if blank(value[i]) {
			continue
		}
		for at < len(text) && blank(text[at]) {
			at++
		}
		at = min(at+1, len(text))
	}
	return at
}
