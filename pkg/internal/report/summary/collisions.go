package summary

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mermaid"
)

const collisionRule = "trigger-collision"

var (
	titleCollisions = message.Fixed("Collisions", "冲突")
	columnRival     = message.Fixed("Collides with", "与之冲突")
	columnSeverity  = message.Fixed("Severity", "严重级别")
	columnOverlap   = message.Fixed("Overlap", "重叠之处")
)

// collisions lists each colliding pair, and draws the worst few.
func (p *page) collisions(shown []*finding.Finding) {
	const mostDrawn = 12
	pairs := slices.DeleteFunc(slices.Clone(shown), func(f *finding.Finding) bool { return f.Rule != collisionRule || len(f.Related) == 0 })
	if len(pairs) == 0 {
		return
	}
	p.heading(titleCollisions)
	p.block(p.header(columnSkill, columnRival, columnSeverity, columnOverlap) + list(p, collisionBudget, pairs, func(f *finding.Finding) string {
		return row(p.cellPlace(f.Location), p.cellPlace(f.Related[0].Location), p.cell(f.Severity.Label()), p.cell(f.Message))
	}))
	var edges []mermaid.Edge
	for _, f := range pairs[:min(len(pairs), mostDrawn)] {
		edges = append(edges, mermaid.Edge{
			From: node(f.Path), To: node(f.Related[0].Path), Label: f.Severity.Label().In(p.Lang), Strong: f.Severity >= finding.Major,
		})
	}
	p.block(mdtext.Fence("mermaid", mermaid.Draw(edges)))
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
