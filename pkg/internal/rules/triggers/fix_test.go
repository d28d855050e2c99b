package triggers

import (
	"regexp"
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
		ruletest.Path:                     skillText("bar-charts", description, body),
		"skills/map-charts/SKILL.md":      skillText("map-charts", "Draws map charts from a table of figures. Use when shading a map chart by country figures.", ""),
		"skills/slide-charts/SKILL.md":    skillText("slide-charts", "Draws charts on slides from a table of figures. Use when presenting a table as chart slides to managers.", ""),
		"skills/forecast-charts/SKILL.md": skillText("forecast-charts", "Draws forecast charts from a table of figures. Use when charting a seasonal forecast from a table of figures.", ""),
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

func TestTemplatesCountOnlyOnceFilledIn(t *testing.T) {
	for description, answers := range map[string][]string{
		bars + three: {"weather maps", "spreadsheets", "printing posters"},
		"根据表格绘制图表。适用于绘制柱状图、比较地区销量或修改坐标轴。": {"天气地图", "电子表格", "打印海报"},
	} {
		f := ruletest.Skill(description, "").Findings(t, exclusionsMissing)[0]
		if f.Fix != nil || strings.Count(f.Replacement, "demo") != 3 {
			t.Errorf("want no fix, and three lines on the skill's subject: %+v", f)
		}
		for _, pasted := range []string{f.Replacement, strings.NewReplacer("<", "", ">", "").Replace(f.Replacement)} {
			if left := ruletest.Skill(description, pasted).Findings(t, exclusionsTooFew); len(left) != 1 || !strings.Contains(left[0].Message.String(), "has 0 ") {
				t.Errorf("some of this counts:\n%s", pasted)
			}
		}
		filled := regexp.MustCompile("<.*>").ReplaceAllStringFunc(f.Replacement, func(string) (answer string) {
			answer, answers = answers[0], answers[1:]
			return answer
		})
		if left := rulesOn(t, ruletest.Skill(description, filled).Files); len(left) > 0 {
			t.Errorf("%v after pasting:\n%s", left, filled)
		}
	}
}

func TestProseFix(t *testing.T) {
	for prose, want := range map[string]string{
		"Use this skill when plotting sales, comparing\nregions, or fixing axes. It needs a table.": "Use this skill when:\n\n- plotting sales\n- comparing regions\n- fixing axes\n\nIt needs a table.",
		"Use when the user asks to plot sales or compare regions.":                                  "Use when the user asks to:\n\n- plot sales\n- compare regions",
		"Sales need a picture. An axis is wrong.":                                                   "- Sales need a picture.\n- An axis is wrong.",
		"适用于绘制柱状图、比较地区销量或修改坐标轴。":                                                                    "适用于：\n\n- 绘制柱状图\n- 比较地区销量\n- 修改坐标轴",
		"Use it when the user wants a total, when they paste costs, or when they ask for a trend.":  "Use it when:\n\n- the user wants a total\n- they paste costs\n- they ask for a trend",
		// This would not mean the same as a list.
		"Use when the user asks to plot sales, pastes a table, or mentions bars.": "",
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

func TestChineseOffer(t *testing.T) {
	files := map[string]string{
		ruletest.Path:                skillText("bar-charts", "根据销量表格绘制统计图表。适用于绘制柱状图、比较地区销量或修改坐标轴。", ""),
		"skills/map-charts/SKILL.md": skillText("map-charts", "根据销量表格绘制世界地图。适用于绘制销量世界地图。", ""),
	}
	for _, f := range (ruletest.Case{Files: files}).Findings(t, exclusionsMissing) {
		if f.Skill == ruletest.Path && !strings.Contains(f.Replacement, "\n- 绘制销量世界地图：请改用 `map-charts`。\n") {
			t.Errorf("got %q", f.Replacement)
		}
	}
}

func TestOfferedLines(t *testing.T) {
	const template = "Requests that mention bar charts but are really about <neighbouring subject>."
	const draws = "For map charts that are drawn from a table of figures. "
	for sibling, want := range map[string]string{
		draws + "Use when shading map charts by country.":                     "Shading map charts by country: use `map-charts` instead.",
		"Draws map charts from a table of figures.":                           "Requests to draw map charts from a table of figures: use `map-charts` instead.",
		draws + "Use when shading map charts or globes.":                      "Shading map charts or globes: use `map-charts` instead.",
		draws + "Use when asked to shade a map chart of figures by town.":     "Requests to shade a map chart of figures by town: use `map-charts` instead.",
		draws + `Use when told "shade my map chart with town figures".`:       template,
		draws + `Triggers on "shade my map chart with town figures".`:         "Requests such as \"shade my map chart with town figures\": use `map-charts` instead.",
		draws + `Triggers on "shade a town map chart for".`:                   template,
		draws + `Triggers on "shade the town map chart X".`:                   template,
		draws + "Use when asked to shade map.":                                template,
		draws + "Use for teaching or lecture map charts.":                     template,
		draws + "Use for pre-printing map chart proofs.":                      template,
		draws + "Use when you need to shade a map chart and want town names.": template,
		draws + "Use when shading its map charts by country.":                 template,
		draws + "Use when shading town maps, bar charts or old globes.":       template,
		draws + "Use when plotting sales figures.":                            template,
		"DEPRECATED: " + draws + "Use when shading map charts by town.":       template,
		"Books train tickets. Use when booking a trip with a map.":            template,
	} {
		files := map[string]string{ruletest.Path: skillText("bar-charts", bars+three, ""), "skills/map-charts/SKILL.md": skillText("map-charts", ">-\n  "+sibling, "")}
		found := slices.DeleteFunc(ruletest.Case{Files: files}.Findings(t, exclusionsMissing), func(f *finding.Finding) bool { return f.Skill != ruletest.Path })
		if !strings.Contains(found[0].Replacement, "\n\n- "+want+"\n") || found[0].Fix != nil {
			t.Errorf("%q: got %q, want %q first and no fix", sibling, found[0].Replacement, want)
		}
		set := trigger.Read(skill.Parse(source.New(ruletest.Path, files[ruletest.Path]+found[0].Replacement)))
		refers := slices.ContainsFunc(set.References, func(r trigger.Reference) bool { return r.Name == "map-charts" })
		if len(set.Exclusions) != 3 || refers != (want != template) {
			t.Errorf("%q is read back as %+v", found[0].Replacement, set)
		}
	}
}
