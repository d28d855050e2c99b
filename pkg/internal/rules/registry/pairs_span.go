package registry

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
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
