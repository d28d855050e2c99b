package collisions

import (
	"fmt"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap/shortlist"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mermaid"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var lines = map[overlap.Level]mermaid.Line{overlap.High: mermaid.Thick, overlap.Low: mermaid.Dotted}

// draw prints a list as a Mermaid chart.
func draw(p *text.Printer, list *shortlist.List) {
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
	chart := mermaid.Draw(jsonreport.Map(list.Entries, func(e shortlist.Entry) mermaid.Edge {
		return mermaid.Edge{From: node(e.A), To: node(e.B), Label: fmt.Sprint(e.Level(), " ", e.Score), Line: lines[e.Level()]}
	}))
	if p.Line(strings.TrimSuffix(chart, "\n")); list.Omitted > 0 {
		p.Line("  %% " + p.Say(omitted.Of(message.Int(list.Omitted))))
	}
}
