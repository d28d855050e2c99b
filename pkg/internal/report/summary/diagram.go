package summary

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mermaid"
)

const collisionRule = "trigger-collision"

var lines = map[finding.Severity]mermaid.Line{finding.Major: mermaid.Thick, finding.Blocker: mermaid.Thick}

// diagram draws the worst few collisions, if three or more skills take part. A sentence says all about two.
func (p *page) diagram(findings []*finding.Finding) string {
	const mostDrawn = 12
	var edges []mermaid.Edge
	skills := map[string]bool{}
	for _, f := range findings {
		if f.Rule != collisionRule || len(f.Related) == 0 || len(edges) == mostDrawn {
			continue
		}
		a, b := f.Path, f.Related[0].Path
		edges = append(edges, mermaid.Edge{From: node(a), To: node(b), Label: f.Severity.Label().In(p.Lang), Line: lines[f.Severity]})
		skills[a], skills[b] = true, true
	}
	if len(skills) < 3 {
		return ""
	}
	return mdtext.Fence("mermaid", mermaid.Draw(edges))
}

// node names a definition by its folder, or a command by its file, since a rival may be out of the run's scope.
func node(entry string) mermaid.Node {
	label := "/" + strings.TrimSuffix(path.Base(entry), ".md")
	if strings.EqualFold(path.Base(entry), "SKILL.md") {
		label = path.Base(path.Dir(entry))
	}
	if label == "." {
		label = entry
	}
	return mermaid.Node{ID: entry, Label: label}
}
