package registry

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

const bars = "Draws bar charts from a table of figures. "

func skillText(name, description, body string) string { return described(name, description) + body }

func TestNearMisses(t *testing.T) {
	for pointer, want := range map[string]string{
		"For maps, use regoin-maps instead.":   "region-maps",
		"For maps, see region-map.":            "region-maps",
		"Not for maps (use `/maps-region`).":   "region-maps",
		"For maps, use the regionmaps skill.":  "region-maps",
		"For maps, use region-maps instead.":   "",
		"For maps, use street-maps instead.":   "",
		"For maps, use atlas:region-map.":      "",
		"For old maps, use export-v1 instead.": "",
		"For maps, use region-mapper instead.": "",
	} {
		c := ruletest.Skill(bars+pointer, "")
		c.Files[regionMapsPath], c.Files["skills/export-v2/SKILL.md"], c.Files["agents/region-mapper.md"] = regionMapsSkill, skillText("export-v2", bars, ""), "An agent."
		got := ""
		for _, f := range c.Findings(t, siblingUnknown) {
			got += f.Replacement
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", pointer, got, want)
		}
	}
}

func TestAHostsOwnSkillIsNoNearMiss(t *testing.T) {
	for pointer, want := range map[string]int{"code-review": 0, "code-reviewers": 1} {
		c := ruletest.Skill(bars+"For patches, use the "+pointer+" skill.", "")
		c.Files["skills/code-reviewer/SKILL.md"] = skillText("code-reviewer", "Reads patches.", "")
		if got := c.Findings(t, siblingUnknown); len(got) != want {
			t.Errorf("%s: got %v", pointer, got)
		}
	}
}

func TestDepartures(t *testing.T) {
	const body = "# Maps\n\nRead the table.\nPick the regions.\nShade each one.\nAdd a legend.\n"
	pointing := skillText("demo", bars, "## Related Skills\n\n- `atlas`: maps\n")
	atlas := func(name string) string { return skillText(name, "Shades regions on a map.", body) }
	before := map[string]string{ruletest.Path: pointing, "skills/atlas/SKILL.md": atlas("atlas")}
	for name, c := range map[string]struct {
		files map[string]string
		want  string
	}{
		"removed":          {map[string]string{ruletest.Path: pointing}, "it points to atlas, which this change removed"},
		"both changed":     {map[string]string{ruletest.Path: pointing + "More.\n"}, "it points to atlas, which this change removed"},
		"renamed in place": {map[string]string{ruletest.Path: pointing, "skills/atlas/SKILL.md": atlas("globe")}, "it points to atlas, which this change renamed to globe"},
		"renamed":          {map[string]string{ruletest.Path: pointing, "skills/globe/SKILL.md": atlas("globe")}, "it points to atlas, which this change renamed to globe"},
		"only moved":       {map[string]string{ruletest.Path: pointing, "more/atlas/SKILL.md": atlas("atlas")}, ""},
		"pointer gone too": {map[string]string{ruletest.Path: skillText("demo", bars, "")}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			got := ""
			for _, f := range (ruletest.Case{Files: c.files, Before: before}).Findings(t, siblingUnknown) {
				if got += f.Message.String(); f.Skill != ruletest.Path || f.Start.Line != 7 || f.Evidence != "atlas" {
					t.Errorf("misplaced: %+v", f)
				}
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
