package registry

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

const (
	maxRelated = 10
	maxPrompt  = 80
)

func shortened(prompt string) string {
	return source.Clip(source.OneLine(prompt), maxPrompt)
}

// The parts of the examples.
const (
	chartsPath  = "skills/charts/SKILL.md"
	chartsTests = "skills/charts/evals/triggers.json"
	chartsSkill = "---\nname: charts\ndescription: Draws bar and line charts from a table. Use when plotting sales figures.\n---\n"
	mapsPath    = "skills/maps/SKILL.md"
	mapsSkill   = "---\nname: maps\ndescription: Shades regions on a map. Use when showing values by country or postcode.\n---\n"
)
