package collisions

import (
	"fmt"
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap/shortlist"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mermaid"
)

// WriteMermaid draws a list. HIGH pairs have thick lines and LOW pairs dotted ones.
func WriteMermaid(w io.Writer, list *shortlist.List, lang message.Lang) error {
	named := map[string][]*registry.Definition{}
	for _, e := range list.Entries {
		for _, d := range [...]*registry.Definition{e.A, e.B} {
			if known := named[d.Name]; len(known) == 0 || len(known) == 1 && known[0] != d {
				named[d.Name] = append(known, d)
			}
		}
	}
	node := func(d *registry.Definition) mermaid.Node {
		for _, namesake := range named[d.Name] {
			if namesake != d {
				return mermaid.Node{ID: d.Display(), Label: overlap.Handle(d, namesake)}
			}
		}
		return mermaid.Node{ID: d.Display(), Label: d.Name}
	}
	edges := make([]mermaid.Edge, len(list.Entries))
	for i, e := range list.Entries {
		level := e.Level()
		edges[i] = mermaid.Edge{From: node(e.A), To: node(e.B), Label: fmt.Sprint(level, " ", e.Score), Strong: level == overlap.High, Weak: level == overlap.Low}
	}
	chart := mermaid.Draw(edges)
	if list.Omitted > 0 {
		chart += "  %% " + omitted.Of(message.Int(list.Omitted)).In(lang) + "\n"
	}
	_, err := io.WriteString(w, chart)
	return err
}
