package trigger_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

func parse(description, body string) *skill.Document {
	return skill.Parse(source.New("SKILL.md", "---\nname: demo\ndescription: "+description+"\n---\n"+body))
}

func texts(clauses []trigger.Phrase) string {
	var all []string
	for _, c := range clauses {
		all = append(all, c.Text)
	}
	return strings.Join(all, " / ")
}

var readings = []struct{ name, description, body, triggers, exclusions, pointers string }{
	{"nothing", "Draws charts.", "# Charts\n\nDo it well.\n", "", "", ""},
	{"listed clauses", "Draws charts. Use when plotting sales, comparing regions or labelling axes. Not for maps, tables or slides.", "",
		"plotting sales / comparing regions / labelling axes", "maps / tables / slides", ""},
	{"one trigger with two verbs", "Use when the user asks to create or edit a chart.", "", "create or edit a chart", "", ""},
	{"capitals", "'Charts. USE FOR: bar charts; pie charts. DO NOT USE FOR: maps (use geo-maps), .NET 7 or earlier.'", "",
		"bar charts / pie charts", "maps / .NET 7 or earlier", "geo-maps"},
	{"quoted phrases", `"Triggers on \"plot this,\" \"bar, line or pie\" or 'it's a graph'."`, "",
		`"plot this," / "bar, line or pie" / 'it's a graph'`, "", ""},
	{"redirects", "Charts. For maps, see geo-maps; for slides, see decks. Use tabler instead for tables.", "",
		"", "maps / slides / tables", "geo-maps decks tabler"},
	{"advice is no item", "Charts. Don’t use for maps, use geo-maps instead.", "", "", "maps", "geo-maps"},
	{"a remark is no item", "Charts. Not for maps, which need a projection, a legend and a scale.", "", "", "maps", ""},
	{"abbreviation", "Charts. Not for files (e.g. maps, decks), logs, etc. Use when plotting.", "", "plotting", "files (e.g. maps, decks) / logs", ""},
	{"a turn within a sentence", "Use it when plotting sales, NOT for forecasting.", "", "plotting sales", "forecasting", ""},
	{"a proviso", "Writes messages that follow conventions when they exist, and a default otherwise.", "", "", "", ""},
	{"a pair of labels", "|\n  WHEN: Plotting sales.\n  WHEN NOT: When drawing maps, or making slides.", "", "Plotting sales", "drawing maps / making slides", ""},
	{"a label with no colon", "Charts. SKIP maps, tables or slides.", "", "", "maps / tables / slides", ""},
	{"skipping is the job", "Charts. Skip empty rows, totals and notes.", "", "", "", ""},
	{"not all", "Use when plotting sales. Not all charts are alike.", "", "plotting sales", "", ""},
	{"a call", "Charts. Once they are drawn, call this skill to check the axes.", "", "check the axes", "", ""},
	{"a title with an aside", "Charts.", "**When NOT to Use (Ask a Designer Instead):**\n- Maps\n- Slides\n", "", "Maps / Slides", ""},
	{"a title that names the alternative", "Charts.", "## When to use a spreadsheet instead\n\n- Summing rows\n", "", "Summing rows", ""},
	{"a label is no condition", "'Charts. WHEN: plotting sales, Cloud Run latency, relabelling axes.'", "", "plotting sales / Cloud Run latency / relabelling axes", "", ""},
	{"its own tool", "Use chart-cli for bar charts.", "", "bar charts", "", ""},
	{"a sample request", "'Charts. <example> User: plot my sales'", "", "plot my sales", "", ""},
	{"a stray not", "Posts to a profile, NOT the company page.", "", "", "", ""},
	{"literal list", "|\n  Charts.\n  Use when:\n  - \"Plot sales\"\n  - Axes are wrong\n\n  NOT for:\n  - Maps → use `/geo-maps`\n  - Slides", "",
		`"Plot sales" / Axes are wrong`, "Maps / Slides", "geo-maps"},
	{"folded list", ">-\n  Charts. Don't use for:\n  - Maps, globes.\n  - Slides.", "", "", "Maps, globes / Slides", ""},
	{"keys", "Charts.\nwhen_to_use: Sales need plotting, or axes are wrong\ntriggers:\n  - bar chart\n  - pie chart", "",
		"Sales need plotting / axes are wrong / bar chart / pie chart", "", ""},
	{"sections", "Charts.", "## 🎯 WHEN TO USE THIS SKILL\n\nRead on.\n\n- Plotting, or graphing\n  - a detail\n1. Fixing axes\n\n## When NOT to Use\n\n* Maps — use `geo-maps` instead\n\n## Steps\n\n- Open it\n",
		"Plotting, or graphing / Fixing axes", "Maps", "geo-maps"},
	{"labels", "Charts.", "**Use when:**\n- Plotting\n\nDo **not** use this skill when:\n\n- Mapping\n- Presenting\n\nThen:\n- Open it\n", "Plotting", "Mapping / Presenting", ""},
	{"praise is no trigger", "Charts.", "## When to use\n\n- Plotting\n\n**Key features**:\n- Fast\n- Small\n\nAlso good for these:\n- Graphing\n", "Plotting / Graphing", "", ""},
	{"a mode is no trigger", "Charts.\ntrigger: explicit", "", "", "", ""},
	{"ticks", "Charts.", "## When to use\n✅ Plotting\n❌ Mapping\n", "Plotting", "Mapping", ""},
	{"table", "Charts.", "## Out of Scope\n\n| Request | Go to |\n|---|---|\n| Maps | `geo-maps` |\n| Slides | nothing |\n", "", "Maps / Slides", "geo-maps"},
	{"table with both", "Charts.", "## Scope\n\n| Use when | Don't use when |\n|---|---|\n| Plotting | Mapping |\n", "Plotting", "Mapping", ""},
	{"table with another skill's column", "Charts.", "## When to Use\n\n| Use this skill when... | Use `geo-maps` instead when... |\n|---|---|\n| Plotting | Mapping |\n", "Plotting", "Mapping", ""},
	{"table of replacements", "Charts.", "## Scope\n\n| Request | Use instead |\n|---|---|\n| Mapping | an atlas |\n", "", "Mapping", ""},
	{"steps that name a skill", "Charts.", "If confirmed, run `/bar-print`. See the `axis-fixer` skill for setup.\n", "", "", "bar-print axis-fixer"},
	{"fenced", "Charts.", "````md\n```\n## When to Use\n- Plotting\n```\n````\n<!--\n## Out of scope\n- Maps\n-->\n", "", "", ""},
	{"other subjects", "Charts.", "## Tips\n\n- Don't use for large values\n\n## When to Use Which\n\n- Bars\n\n## When Not to Stack\n\n- Lines\n", "", "", ""},
	{"deep but about the skill", "Charts.", "## Tips\n\n### Last\n\nBe brief. Do not use this skill for maps or slides.\nRun the `axis-fixer` skill.\n", "", "maps / slides", "axis-fixer"},
	{"related", "Charts.", "## Related Skills\n\n- **decks**: slides\n- [geo-maps](../geo-maps/SKILL.md)\n- Any other thing\n", "", "", "decks geo-maps"},
	{"a related skill's own boundary", "Charts.", "## Related Skills\n\n- **decks**: Use for slides. NOT for charts.\n", "", "", "decks"},
	{"the skill's name in a heading", "Charts.", "## What Demo Does NOT Do\n\n- Maps\n\n## What Excel Does Not Do\n\n- Slides\n", "", "Maps", ""},
	{"a label over sentences", "Charts.", "## Tips\n\n**When NOT to use:** Maps. Slides. Use other tools for these.\n", "", "Maps / Slides", ""},
	{"a verb that is also a noun", "Charts. Not for ingress, load balancing, or routing (use net-setup instead).", "", "", "ingress / load balancing / routing", "net-setup"},
	{"a full stop inside a quotation", `Use when the user says "plot this." For maps, see geo-maps.`, "", `"plot this."`, "maps", "geo-maps"},
	{"sample questions", `Charts. Answers questions like "Who sold most?" or "Is it rising?"`, "", `"Who sold most?" / "Is it rising?"`, "", ""},
	{"plain names", "Charts. For maps use atlas; for slides use decks. For details, see docs-site.", "", "", "maps / slides", "atlas decks docs-site"},
	{"cases after a dash", "Use for any code change - new pages, styles or fixes.", "", "any code change / new pages / styles / fixes", "", ""},
	{"a verb that could send", "Use when you need to deploy services, run one-off or nightly jobs, or drain queues.", "", "deploy services / run one-off / nightly jobs / drain queues", "", "one-off"},
	{"initials", "Use when charting U.S. sales, export duties or wages.", "", "charting U.S. sales / export duties / wages", "", ""},
	{"slashes", "Use for bar charts / pie charts / axes / legends. Not for maps / globes.", "", "bar charts / pie charts / axes / legends", "maps / globes", ""},
	{"redirects after a dash", "The chart skill—for maps use atlas; for slides use decks (a wrapper). For raw pixels, use canvas directly.", "", "", "maps / slides / raw pixels", "atlas decks canvas"},
	{"a closing cue", "Charts.", "## Tips\n\nMaps, slides and forecasts are out of scope for this skill.\n\nIf the table is empty, this skill doesn't apply — use `table-maker`.\n\nThe variable is out of scope.\n",
		"", "Maps / slides / forecasts / the table is empty", "table-maker"},
	{"inability", "Charts. It can't handle payroll, tax returns or forecasts.", "", "", "payroll / tax returns / forecasts", ""},
	{"unsuitable", "Charts. Unsuitable for payroll, tax or forecasts.", "", "", "payroll / tax / forecasts", ""},
	{"out of scope", "Charts. Payroll, tax returns and forecasts are out of scope.", "", "", "Payroll / tax returns / forecasts", ""},
	{"a contraction in a heading", "Charts.", "## What it's not for\n\n- Maps\n- Slides\n", "", "Maps / Slides", ""},
	{"another's inability", "Charts. Use when Excel can't handle the rows.", "", "Excel can't handle the rows", "", ""},
	{"alternatives", "Charts.", "## When to Use\n\n- Plotting\n\n**Consider alternatives when:**\n- Mapping\n\n## Platform Scope\n\n- Not for tablets.\n", "Plotting", "Mapping / tablets", ""},
	{"cases in the next sentence", "Draws. This includes bars. Use for any chart. This includes plotting sales, or fixing axes. Not for maps. This includes globes.", "",
		"any chart / plotting sales / fixing axes", "maps / globes", ""},
	{"groups of triggers", "Charts.", "## When to Use\n\n### Bars\n\n- Stacking\n\n### Lines\n\n- Smoothing\n", "Stacking / Smoothing", "", ""},
	{"another subject after the list", "Charts.", "## When to Use\n\n- Plotting\n\n### Colours\n\n- Red\n\nNot for maps.\n", "Plotting", "maps", ""},
	{"a wrapped line", "Charts.", "## Tips\n\n" + strings.Repeat("Sort the bars by size first.\n\n", 8) + "Totals are the one thing that\nthis skill will not let you hide.\n", "", "", ""},
	{"details of a related skill", "Charts.", "## Related Skills\n\n- `decks` - Slides\n  - Use after: the chart is drawn\n", "", "", "decks"},
	{"a slash between quotations", `Use when the user says "plot"/"graph it".`, "", `"plot" / "graph it"`, "", ""},
	{"versus", "Use when choosing bars vs lines, fixing axes.", "", "choosing bars vs lines / fixing axes", "", ""},
	{"a companion list", "Charts.", "## When to Use\n\n- Plotting\n\n## With others\n\nThis skill can be used in conjunction with other skills:\n\n1. Before slides\n", "Plotting", "", ""},
	{"parameters and steps", "Charts.", "## When to Use\n\n- Plotting\n\nThen go on as follows.\n\n1. Open it\n\n**Inputs** (from the caller):\n\n- `table`: the rows\n", "Plotting", "", ""},
	{"a crossed-out sample", "Charts.", "## When to Use\n\n- Plotting\n\n**Example:**\n- ❌ WRONG: `plot.sh`\n- ✅ CORRECT: the full path\n- ❌ `plot`\n", "Plotting", "", ""},
	{"a heading that names the tool", "Draws with plot_bars.", "## Choosing\n\n### Do not use plot_bars when:\n\n- Mapping\n\n### Do not use pies when:\n\n- Sorting\n", "", "Mapping", ""},
	{"cases in brackets", "Use when asked for a chart (for example: bars, pies, or lines).", "", "a chart (for example: bars, pies, or lines) / bars / pies / lines", "", ""},
	{"a pointer after a semicolon", "This is the overview; use the `decks` skill for one slide.", "", "", "one slide", "decks"},
	{"the skill points to itself", "Charts.", "## When to Use\n\nUse `/demo` when plotting sales.\n", "plotting sales", "", ""},
	{"labels in a description", "Charts. Trigger scenarios: bars, pies. TRIGGERS - lines, dots. TRIGGER for axes.", "", "bars / pies / lines / dots / axes", "", ""},
	{"arrows", "Charts. For maps→geo-maps, slides→slide-decks. Goes sort → bar-plot → print.", "", "", "maps / slides", "geo-maps slide-decks"},
	{"an exception", "Use for any chart, not maps. Use when bars are not sorted, not labelled.", "", "any chart / bars are not sorted / not labelled", "maps", ""},
	{"a run of denials", "Charts. Not a map maker, not for slides, not forecasting.", "", "", "a map maker / slides / forecasting", ""},
	{"another skill's job", "Charts. Maps are handled by geo-maps. Do not invoke directly.", "", "", "Maps / Do not invoke directly", "geo-maps"},
	{"part of a name", "Charts for not-for-profit groups.", "", "", "", ""},
	{"a deep pointer", "Charts.", "## Tips\n\n### Last\n\nFor maps, use `geo-maps` instead. Use `fast-sort` instead.\n", "", "maps", "geo-maps fast-sort"},
	{"chinese hand-over", "绘制图表。地图走 geo-maps；幻灯片不属于本技能。", "", "", "地图 / 幻灯片", "geo-maps"},
	{"chinese", "绘制图表。当用户需要绘制柱状图、饼图或折线图时使用。不适用于地图、表格或幻灯片。如需报表，请改用 report-maker。", "",
		"绘制柱状图 / 饼图 / 折线图", "地图 / 表格 / 幻灯片 / 报表", "report-maker"},
	{"chinese sections", "绘制图表。", "## 何时使用\n\n* 绘制柱状图\n\n## 不适用场景\n\n* 绘制地图\n", "绘制柱状图", "绘制地图", ""},
}

func TestRead(t *testing.T) {
	for _, c := range readings {
		t.Run(c.name, func(t *testing.T) {
			doc := parse(c.description, c.body)
			for _, doc := range []*skill.Document{doc, skill.Parse(source.New("SKILL.md", strings.ReplaceAll(doc.File.Text, "\n", "\r\n")))} {
				set := trigger.Read(doc)
				var names []string
				for _, p := range set.References {
					names = append(names, doc.File.Slice(p.Span))
				}
				got := []string{texts(set.Triggers), texts(set.Exclusions), strings.Join(names, " ")}
				if want := []string{c.triggers, c.exclusions, c.pointers}; !slices.Equal(got, want) {
					t.Fatalf("got  %q\nwant %q", got, want)
				}
				for _, found := range slices.Concat(set.Triggers, set.Exclusions) {
					if written := strings.ReplaceAll(doc.File.Slice(found.Span), `\`, ""); written != found.Text {
						t.Errorf("the span of %q holds %q", found.Text, written)
					}
				}
			}
		})
	}
}

func TestClaimLeavesOutExclusions(t *testing.T) {
	doc := parse("Draws charts. Not for maps (use geo-maps). Use when plotting. For slides, see decks.\nwhen_to_use: Axes are wrong.", "")
	if got, want := trigger.Read(doc).Claim, "Draws charts. Use when plotting. Axes are wrong."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOutlineHasTheWholeClaim(t *testing.T) {
	for _, c := range readings {
		d := define("demo", c.description, c.body)
		outline, whole := trigger.Outline(d), trigger.Of(d)
		if outline.Claim != whole.Claim || !strings.Contains(texts(whole.Triggers), texts(outline.Triggers)) {
			t.Errorf("%s: the outline is %q with %q", c.name, outline.Claim, texts(outline.Triggers))
		}
	}
	if got := texts(trigger.Outline(define("demo", "Use when mapping.", "## When to Use\n- Plotting\n")).Triggers); got != "Plotting" {
		t.Errorf("got %q", got)
	}
}

func TestOutlineIsTheSameWhenAllAreChecked(t *testing.T) {
	for _, c := range readings {
		files := snapshot.Memory(map[string]string{"demo/SKILL.md": parse(c.description, c.body).File.Text})
		read := func(all bool) *trigger.Set {
			return trigger.Outline(registry.Read(registry.Discover(files, registry.Options{AllChecked: all}), nil).Definitions[0])
		}
		if skimmed, whole := read(false), read(true); skimmed.Claim != whole.Claim || texts(skimmed.Triggers) != texts(whole.Triggers) {
			t.Errorf("%s: skimmed it is %+v, and read whole %+v", c.name, skimmed, whole)
		}
	}
}

func TestLanguage(t *testing.T) {
	for description, want := range map[string]trigger.Language{
		"Charts": trigger.English,
		`Draws charts for the café. Use when asked "画图" or "グラフを描いて".`: trigger.English,
		"使用 Python 和 Matplotlib 绘制图表。":                                 trigger.Chinese,
		"売上のグラフを作成するときに使用します。":                                         trigger.Other,
		"판매 차트를 그릴 때 사용합니다.":                                           trigger.Other,
		"Строит графики продаж в Excel.":                               trigger.Other,
		"Satış verileri için grafik çizer ve eksenleri düzeltir.":      trigger.Other,
		"Desenha gráficos de vendas para uma equipe.":                  trigger.Other,
		"Zeichnet Diagramme und Achsen mit der Tabelle.":               trigger.Other,
	} {
		if got := trigger.Read(parse(description, "")).Language; got != want {
			t.Errorf("%s: got %d, want %d", description, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range readings {
		f.Add(c.description, c.body)
	}
	f.Fuzz(checkSpans)
}

func TestSplicedTextsKeepTheirSpans(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // It only has to vary.
	splice := func() (text string) {
		for range 4 {
			c := readings[random.IntN(len(readings))]
			piece := []rune(c.description + c.body)
			from := random.IntN(len(piece))
			text += string(piece[from : from+random.IntN(len(piece)-from+1)])
		}
		return text
	}
	for range 3000 {
		checkSpans(t, "|\n  "+strings.ReplaceAll(splice(), "\n", "\n  "), "## When to Use\n"+splice()+splice())
	}
}

func checkSpans(t *testing.T, description, body string) {
	t.Helper()
	if !utf8.ValidString(description) || !utf8.ValidString(body) {
		return
	}
	doc := parse(description, body)
	set := trigger.Read(doc)
	var spans []source.Span
	for _, c := range slices.Concat(set.Triggers, set.Exclusions) {
		spans = append(spans, c.Span)
	}
	for _, p := range set.References {
		spans = append(spans, p.Span)
	}
	for _, s := range set.Sections {
		spans = append(spans, s.Heading, s.Content)
	}
	for _, span := range spans {
		if !utf8.ValidString(doc.File.Slice(span)) {
			t.Errorf("span %v cuts a character in two", span)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	step := "## Draw a panel\n\nOpen the table and pick the columns that the reader asked about, then sort them by size.\n\n" +
		"- Label each axis with its unit\n- Start bars at zero\n\n```python\nimport charts\ncharts.bar(rows, by='region')\n```\n\n"
	doc := parse("Draws charts from tables. Use when plotting sales, comparing regions or labelling axes. Not for maps, tables or slides.",
		"# Charts\n\nTurns a table into a chart.\n\n## When to Use\n\n- Plotting sales by month\n- Comparing regions\n- Fixing an axis\n\n"+strings.Repeat(step, 44))
	b.SetBytes(int64(len(doc.File.Text)))
	b.ReportAllocs()
	for b.Loop() {
		trigger.Read(doc)
	}
}
