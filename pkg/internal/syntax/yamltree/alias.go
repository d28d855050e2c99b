package yamltree

import (
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// MaxExpansion bounds the bytes that a document's aliases stand for, with nodeSize added for each value.
const (
	MaxExpansion = 1 << 20
	nodeSize     = 8
)

var (
	msgExpansion = message.New("the YAML's aliases expand to more than the limit of {0} KiB", "YAML 的别名展开后超过 {0} KiB 的上限")
	msgNoAnchor  = message.New("the alias {0} has no anchor above it", "别名 {0} 之前没有对应的锚点")
	msgTag       = message.New("{0} is no standard YAML tag for this value", "{0} 不是适用于该值的标准 YAML 标签")
	msgMerge     = message.Fixed("the merge key << takes a map or a list of maps", "合并键 << 的值必须是映射或映射的列表")
)

// anchor is a named value, and its size with every alias in it expanded.
type anchor struct {
	node *Node
	size int
}

// anchored converts the value of "&name value", which starts at an offset.
func (c *converter) anchored(n *ast.AnchorNode, start int) *Node {
	name, before := n.Name.GetToken().Value, c.size
	node := c.value(n.Value, start+len("&")+len(name))
	c.anchors[name] = anchor{node, c.size - before}
	return node
}

// alias converts "*name". It shares the anchor's items and pairs, so a bomb is counted but never built.
func (c *converter) alias(n *ast.AliasNode, start int) *Node {
	name := n.Value.GetToken().Value
	span := c.span(start, min(start+len("*")+len(name), len(c.text.Text)))
	target, known := c.anchors[name]
	if !known {
		c.refuse(UnknownAlias, span, msgNoAnchor.With("*"+name))
		return &Node{Span: span}
	}
	if c.size = min(c.size+target.size, MaxExpansion+1); c.size > MaxExpansion {
		c.refuse(PastLimit, span, msgExpansion.Of(message.Int(MaxExpansion>>10)))
	}
	node := *target.node
	node.Span, node.anchor = span, target.node
	return &node
}

// tagged converts "!!tag value". Tags of an application's own are refused, as hosts know none.
func (c *converter) tagged(n *ast.TagNode, start int) *Node {
	tag := n.Start.Value
	node := c.value(n.Value, start+len(tag))
	kind, standard := tagKinds[strings.Replace(strings.TrimSuffix(tag, ">"), "!<tag:yaml.org,2002:", "!!", 1)]
	if isCollection := func(k Kind) bool { return k == List || k == Map }; !standard || kind != node.Kind && (isCollection(kind) || isCollection(node.Kind)) {
		c.refuse(Unsupported, c.span(start, min(start+len(tag), len(c.text.Text))), msgTag.With(tag))
	}
	node.Kind = kind
	return node
}

var tagKinds = map[string]Kind{
	"!!null": Null, "!!str": String, "!!binary": String, "!!timestamp": String, "!!int": Number, "!!float": Number, "!!bool": Bool,
	"!!seq": List, "!!omap": List, "!!pairs": List, "!!map": Map, "!!set": Map,
}

// merge adds to a map the pairs that the value of its merge key has and it lacks.
func (c *converter) merge(into, from *Node, seen map[string]bool, at source.Span) {
	maps := []*Node{from}
	if from.Kind == List {
		maps = from.Items
	}
	for _, m := range maps {
		if m.Kind != Map {
			c.refuse(Unsupported, at, msgMerge)
		}
		for _, pair := range m.Pairs {
			if c.refused == nil && !seen[pair.Key.Value] {
				into.Pairs, seen[pair.Key.Value] = append(into.Pairs, pair), true
			}
		}
	}
}
