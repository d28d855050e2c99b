package triggers

import (
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func skillText(name, description, body string) string {
	return "---\nname: " + name + "\ndescription: " + description + "\n---\n" + body
}

// neighbours returns the demo skill among three that are near it.
func neighbours(description, body string) map[string]string {
	return map[string]string{
		ruletest.Path:                     skillText("demo", description, body),
		"skills/map-charts/SKILL.md":      skillText("map-charts", "Draws map charts from a table of figures. Use when shading a map by country.", ""),
		"skills/slide-charts/SKILL.md":    skillText("slide-charts", "Draws charts on slides from a table of figures. Use when presenting a slide deck.", ""),
		"skills/forecast-charts/SKILL.md": skillText("forecast-charts", "Draws forecast charts from a table of figures. Use when forecasting demand.", ""),
	}
}

func applied(text string, f *finding.Finding) string {
	edit := f.Fix.Edits[0]
	return text[:edit.Span.Start] + edit.New + text[edit.Span.End:]
}

func rulesOn(t *testing.T, files map[string]string) (ids []string) {
	t.Helper()
	for _, f := range (ruletest.Case{Files: files}).Check(t, Rules...).Findings {
		if f.Skill == ruletest.Path {
			ids = append(ids, f.Rule)
		}
	}
	return ids
}

func TestExclusionsFixClearsTheFinding(t *testing.T) {
	for name, c := range map[string]struct{ description, body string }{
		"no body":          {"", ""},
		"no final newline": {"", "# Demo\n\nDraw it."},
		"between sections": {"", "## When to Use\n- Plotting sales\n## Steps\n1. Draw\n"},
		"empty section":    {"", "## Out of Scope\n## Steps\n"},
		"one in a list":    {"", "## When Not to Use\n\n- Tables\n"},
		"one in the front": {"Not for tables.", "## Steps\n"},
	} {
		t.Run(name, func(t *testing.T) {
			files := neighbours(bars+three+c.description, c.body)
			found := slices.DeleteFunc(ruletest.Case{Files: files}.Check(t, Rules...).Findings, func(f *finding.Finding) bool { return f.Skill != ruletest.Path })
			if len(found) != 1 || found[0].Fix == nil || found[0].Fix.Safe || !strings.Contains(found[0].Replacement, "-charts`") {
				t.Fatalf("want one finding with an unsafe fix that names a sibling, got %+v", found)
			}
			files[ruletest.Path] = applied(files[ruletest.Path], found[0])
			if left := rulesOn(t, files); len(left) > 0 {
				t.Errorf("%v after the fix:\n%s", left, files[ruletest.Path])
			}
		})
	}
}

func TestNoExclusionsFixInsideAnOpenFence(t *testing.T) {
	for _, f := range (ruletest.Case{Files: neighbours(bars+three, "```\nnever closed\n")}).Findings(t, exclusionsMissing) {
		if f.Skill == ruletest.Path && f.Fix != nil {
			t.Error("the fix would land in the fence")
		}
	}
}

func TestPastedExclusionsCountWithoutSiblings(t *testing.T) {
	for _, description := range []string{bars + three, "根据表格绘制图表。适用于绘制柱状图、比较地区销量或修改坐标轴。"} {
		f := ruletest.Skill(description, "").Findings(t, exclusionsMissing)[0]
		if f.Fix != nil {
			t.Error("a fix was offered with no real sibling")
		}
		if left := rulesOn(t, ruletest.Skill(description, f.Replacement).Files); len(left) > 0 {
			t.Errorf("%v after pasting:\n%s", left, f.Replacement)
		}
	}
}

func TestProseFix(t *testing.T) {
	for prose, want := range map[string]string{
		"Use this skill when plotting sales, comparing\nregions, or fixing axes. It needs a table.": "Use this skill when:\n\n- plotting sales\n- comparing regions\n- fixing axes\n\nIt needs a table.",
		"Use when the user asks to plot sales or compare regions.":                                  "Use when the user asks to:\n\n- plot sales\n- compare regions",
		"Sales need a picture. An axis is wrong.":                                                   "- Sales need a picture.\n- An axis is wrong.",
		"适用于绘制柱状图、比较地区销量或修改坐标轴。":                                                                    "适用于：\n\n- 绘制柱状图\n- 比较地区销量\n- 修改坐标轴",
		// These would not mean the same as a list.
		"Use when the user asks to create, resize or delete a chart.":         "",
		"Use when plotting sales by region, product line or calendar month.":  "",
		"Use when the table is sorted, totals match, and units are the same.": "",
		"Use when plotting sales. It needs a table.":                          "",
	} {
		c := ruletest.Skill(bars+three+"Not for maps, slides or forecasts.", "## When to Use\n\n"+prose+"\n\n## Steps\n")
		found := c.Findings(t, triggersInProse)
		if len(found) != 1 || found[0].Replacement != want || (found[0].Fix != nil) != (want != "") {
			t.Errorf("%q: got %+v, want %q", prose, found, want)
			continue
		}
		if want != "" {
			c.Files[ruletest.Path] = applied(c.Files[ruletest.Path], found[0])
			if left := rulesOn(t, c.Files); len(left) > 0 || !found[0].Fix.Safe {
				t.Errorf("%q: %v after the fix", prose, left)
			}
		}
	}
}

func TestOfferedLines(t *testing.T) {
	const byName = "Requests that the `map-charts` skill covers: use that skill instead."
	const draws = "Draws map charts from a table of figures. "
	for sibling, want := range map[string]string{
		draws + "Use when shading map charts by country.":               "Shading map charts by country: use `map-charts` instead.",
		draws + "Use when shading large map charts, globes or atlases.": byName,
		draws + "Use when shading its map charts by country.":           byName,
		draws + "Use any time a map is involved in any way.":            byName,
		"Books train tickets and hotel rooms for a trip abroad.":        "A quick factual question that a direct answer settles.",
	} {
		files := map[string]string{ruletest.Path: skillText("demo", bars+three, ""), "skills/map-charts/SKILL.md": skillText("map-charts", sibling, "")}
		for _, f := range (ruletest.Case{Files: files}).Findings(t, exclusionsMissing) {
			if f.Skill == ruletest.Path && !strings.Contains(f.Replacement, "\n\n- "+want+"\n") {
				t.Errorf("%q: got %q, want %q first", sibling, f.Replacement, want)
			}
		}
	}
}

func TestLinesThatOnlyNameSiblingsCountAndPoint(t *testing.T) {
	for _, description := range []string{bars + three, "根据表格绘制图表。适用于绘制柱状图、比较地区销量或修改坐标轴。"} {
		files := map[string]string{ruletest.Path: skillText("demo", description, "")}
		for _, name := range []string{"maps", "slides", "forecasts"} {
			files["skills/"+name+"/SKILL.md"] = skillText(name, description, "")
		}
		found := slices.DeleteFunc(ruletest.Case{Files: files}.Findings(t, exclusionsMissing), func(f *finding.Finding) bool { return f.Skill != ruletest.Path })
		if found[0].Fix == nil {
			t.Fatalf("no fix for %q", found[0].Replacement)
		}
		files[ruletest.Path] = applied(files[ruletest.Path], found[0])
		if left := rulesOn(t, files); len(left) > 0 {
			t.Errorf("%v after the fix:\n%s", left, files[ruletest.Path])
		}
		if set := trigger.Read(skill.Parse(source.New(ruletest.Path, files[ruletest.Path]))); !set.RefersTo("maps") || !set.RefersTo("forecasts") {
			t.Errorf("the pointers of %q are %v", found[0].Replacement, set.References)
		}
	}
}
