package collision

import (
	"strings"
	"sync/atomic"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// description is a definition's description where it is written. The node is nil if there is none.
type description struct {
	file *source.File
	node *yamltree.Node
}

func descriptionOf(doc *skill.Document) description {
	return description{doc.File, doc.Field("description")}
}

// claimSpan returns where the description, or if asked the body, has the first of some phrases, or else the whole description.
func (d description) claimSpan(phrases []string, inBody bool) source.Span {
	for _, phrase := range phrases {
		if at := strings.Index(d.node.Text(), phrase); at >= 0 {
			return d.node.Locate(d.file, at, at+len(phrase))
		}
	}
	for i := 0; inBody && i < len(phrases); i++ {
		if at := strings.Index(d.file.Text, phrases[i]); at >= 0 {
			return source.Span{Start: at, End: at + len(phrases[i])}
		}
	}
	if text := strings.TrimSpace(d.node.Text()); text != "" {
		at := strings.Index(d.node.Text(), text)
		return d.node.Locate(d.file, at, at+len(text))
	}
	return d.file.LineAt(0)
}

// checked holds the description of each definition that has been checked, by its index. A pair is reported on its
// later side, which can then point at the earlier one without reading that file again.
type checked []atomic.Pointer[description]

var descriptions = rule.Shared(func(run *rule.Run) checked { return make(checked, len(run.Registry.Definitions)) })

// keep copies the pass's file as far as the end of its description.
func (c checked) keep(p *rule.Pass) {
	const longest = 4 << 10
	d := descriptionOf(p.Skill.Document)
	if d.node.Text() == "" || d.node.Span.End > longest || p.At.Real != p.Def.Real {
		return
	}
	node := *d.node
	if node.Value = p.Def.Description; !strings.HasPrefix(d.node.Value, node.Value) { // It is trimmed.
		node.Value = strings.Clone(d.node.Value)
	}
	head := strings.Clone(d.file.Text[:d.file.LineAt(node.Span.End).End])
	c[p.Def.Index].Store(&description{&source.File{Text: head}, &node})
}

func (c checked) recall(d *registry.Definition) description {
	if kept := c[d.Index].Load(); kept != nil {
		return *kept
	}
	return descriptionOf(d.Open().Document)
}
