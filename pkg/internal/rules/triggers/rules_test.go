package triggers

import (
	"maps"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

const (
	three = "Use when plotting sales, comparing regions or relabelling axes. "
	bars  = "Draws bar charts from a table of figures. "
)

const eightMore = "- Exporting posters\n- Booking rooms\n- Mailing invoices\n- Brewing tea\n- Tuning pianos\n- Pruning roses\n- Baking bread\n- Folding shirts\n"

var places = []struct {
	name              string
	rule              *rule.Rule
	description, body string
	config, want      string
}{
	{"none", exclusionsMissing, bars + three, "", "", "3:14 blocker"},
	{"empty section", exclusionsMissing, bars, "## Out of Scope\n\n## Steps\n", "", "5:1 blocker"},
	{"only in a fence", exclusionsMissing, bars, "```\n## When Not to Use\n- Maps\n```\n", "", "3:14 blocker"},
	{"one is left to too-few", exclusionsMissing, bars + "Not for maps.", "", "", ""},
	{"manual only", exclusionsMissing, bars + "\ndisable-model-invocation: true", "", "", ""},
	{"another language", exclusionsMissing, "Строит графики продаж по таблице с данными.", "", "", ""},
	{"portable", exclusionsMissing, bars, "", "profile: portable", "3:14 advisory"},

	{"a hint is left to too-few", exclusionsMissing, bars, "## Steps\n\nThe skill does not retry.\n", "", ""},
	{"unless that is off", exclusionsMissing, bars, "## Steps\n\nThe skill does not retry.\n", "rules: {exclusions-too-few: off}", "3:14 blocker"},
	{"a hint does not count", exclusionsTooFew, bars, "## Steps\n\nThe skill does not retry.\n", "rules: {exclusions-too-few: {min: 1}}", "3:14 blocker"},
	{"limits count", exclusionsTooFew, bars + "Not for maps.", "## Limitations\n- The skill cannot print posters or mail slides.\n", "", ""},
	{"empty limits do not", exclusionsTooFew, bars + "Not for maps.", "## Limitations\n- The skill cannot handle other things or unrelated tasks.\n", "", "3:64 blocker"},
	{"a scaffold", exclusionsMissing, "A short description of what the skill does. Use when asked to [some request].", "", "", ""},
	{"a scaffold's words on a real skill", exclusionsMissing, "A short description of what the skill does. " + three, "", "", "3:14 blocker"},
	{"unquoted requests", descriptionNoTrigger, "Bar chart, sales plot, give me a graph, pie chart. Draws from a table.", "", "", ""},
	{"a mere list", descriptionNoTrigger, "Bar charts, sales plots, line graphs, pie charts. Draws from a table.", "", "", "3:14 major"},
	{"started during other work", descriptionNoTrigger, bars + "Triggers during the monthly sales report.", "", "", ""},
	{"a tombstone", exclusionsMissing, "REMOVED from the catalogue, and kept for old links.", "", "", ""},
	{"started by another skill", descriptionNoTrigger, bars + "Loaded by the report skill once totals exist.", "", "", ""},
	{"questions that it answers", descriptionNoTrigger, "Answers sales questions from the ledger, by region and month.", "", "", ""},

	{"a moment", descriptionNoTrigger, "Draws bar charts from a table, best used during a sales review.", "", "", ""},
	{"cut by a comment", descriptionNoTrigger, bars + "Reads #totals too. " + three, "", "", ""},
	{"due at a moment", triggersTooFew, bars + "Use before printing a report.", "", "", "3:67 advisory"},
	{"due for a whole subject", triggersTooFew, bars + "Always use when plotting sales.", "", "", "3:72 advisory"},
	{"not in the menu", triggersTooFew, bars + "Use when plotting sales.\nuser-invocable: false", "", "", "3:65 advisory"},
	{"a small number is no blank", exclusionsTooFew, bars, "## When Not to Use\n- Maps\n- Slides\n- < 3 rows\n", "", ""},
	{"general advice in brackets", exclusionsTooFew, bars, "## When Not to Use\n- Maps\n- Slides\n- Simple sales questions (answer directly)\n", "", ""},
	{"a stray when", triggersTooFew, bars + "Stops when the rows run out.", "", "", "3:67 advisory"},
	{"a stage", descriptionNoTrigger, bars + "Stage 2 of the report pipeline.", "", "", "3:14 advisory"},
	{"run by an agent", descriptionNoTrigger, bars, "You are invoked by the report agent.\n", "", "3:14 advisory"},
	{"a stage still needs exclusions", exclusionsMissing, bars + "Stage 2 of the report pipeline.", "", "", "3:14 blocker"},
	{"a condition on the prompt", descriptionNoTrigger, bars + "If the prompt mentions bars, this is meant.", "", "", ""},
	{"typed as a command", triggersTooFew, bars + "Use when the user runs /plot.", "", "", "3:65 advisory"},
	{"three quoted requests", triggersTooFew, bars + `Warns when totals differ. Say "plot it" / "bar chart" / "graph this".`, "", "", ""},
	{"a term of art", triggerVagueVerb, bars + three, "## When to Use\n- Manage secrets\n- Optimizing performance\n", "", "6:3 advisory"},
	{"internal", exclusionsMissing, bars + "Called by other skills, never directly by users.", "", "", ""},
	{"internal, yet asked for", exclusionsMissing, bars + "Internal helper. Use when the user wants a plot.", "", "", "3:14 blocker"},
	{"never started alone", exclusionsMissing, bars, "A reference for reports. It is not invoked on its own.\n", "", ""},
	{"never alone, yet with triggers", exclusionsMissing, bars + three, "It is not invoked on its own.\n", "", "3:14 blocker"},
	{"verbs that share an object", exclusionsTooFew, bars + "Not for listing, sorting or mailing invoices.", "", "", ""},
	{"a symptom", descriptionNoTrigger, bars + "Symptom: the bars overlap.", "", "", ""},
	{"shared material", exclusionsMissing, "Colours and fonts shared by all chart skills.", "", "", ""},
	{"loaded by an agent", exclusionsMissing, bars + "Loaded by the report agent.", "", "", ""},
	{"loaded, yet with triggers", exclusionsMissing, bars + three + " Loaded by the report agent.", "", "", "3:14 blocker"},
	{"marked internal", exclusionsMissing, "(Internal) " + bars, "", "", ""},
	{"internal figures", exclusionsMissing, "Internal sales figures become bar charts. " + three, "", "", "3:14 blocker"},
	{"retired for a reason", exclusionsMissing, "Deprecated since the spring release. Draws bar charts.", "", "", ""},
	{"on a schedule", descriptionNoTrigger, bars + "It runs nightly via cron.", "", "", "3:14 advisory"},
	{"its own command", descriptionNoTrigger, bars + "Type /demo and a table.", "", "", "3:14 advisory"},
	{"requests in single quotes", descriptionNoTrigger, bars + "Knows 'plot it' and 'chart this'.", "", "", ""},
	{"a detailed description", triggersTooFew, "Draws stacked bars, pies and trend lines from ledgers, with legends, axes and palettes. Use when plotting sales.", "", "", "3:111 advisory"},
	{"a key of occasions to avoid", exclusionsMissing, bars + "\navoid_when: [Shading maps, Making slides, Forecasting sales]", "", "", ""},
	{"what it suits, in Chinese", descriptionNoTrigger, "从表格绘制柱状图和折线图，适合比较地区销量，并导出图片。", "", "", ""},
	{"a scrap is no exclusion", exclusionsMissing, bars + "Not for those.", "", "", "3:14 blocker"},

	{"architect", exclusionsMissing, bars, "", "profile: architect", ""},
	{"architect with one", exclusionsTooFew, bars + "Not for maps.", "", "profile: architect", ""},
	{"filler", exclusionsTooFew, bars, "## When Not to Use\n- Maps\n- Slides\n- A quick factual question that a direct answer settles.\n", "", "6:3 blocker"},
	{"a blank", exclusionsTooFew, bars, "## When Not to Use\n- Maps\n- Slides\n- Charts for <some other tool>\n", "", "6:3 blocker"},
	{"cases in brackets", triggersTooFew, bars + "Use when asked for a chart (for example: stacked bars, pies or trend lines).", "", "", ""},
	{"one detailed occasion", triggersTooFew, bars + "Use when plotting quarterly sales per region against last year's budget.", "", "", "3:65 advisory"},
	{"an exception to an exclusion", triggerContradiction, bars + three + " Not for maps unless they show towns, comparing regions, or tides.", "", "", ""},
	{"a step of a workflow", triggersTooFew, bars + "Use in phase 2 of the report command.", "", "", "3:63 advisory"},
	{"a minimum that is set", triggersTooFew, bars + "Use in phase 2 of the report command.", "", "rules: {triggers-too-few: {min: 3}}", "3:63 major"},
	{"eight on one subject", triggersTooMany, bars, "## When to Use\n" + strings.ReplaceAll(eightTriggers, "\n", " of a chart\n") + "- Exporting posters\n", "", "13:3 advisory"},
	{"one condition", triggersInProse, bars, "## When to Use\n\nInvoked by the report skill in its last phase, once the totals exist.\n", "", ""},
	{"one situation in parts", triggersInProse, bars, "## When to Use\n\nUse when the table is sorted, totals match, and units are the same.\n", "", ""},
	{"a title", triggersInProse, bars, "# Activation Energy\n\nNotes: rates.md\n\nThe fit gives a slope, or an error. Report both.\n", "", ""},
	{"everyday words", triggerGeneric, "Guides work on Nimbus. Use when the user mentions deploy, storage, function or database.", "", "", "3:64 major"},
	{"qualified everyday words", triggerGeneric, "Guides work on Nimbus. Use for Nimbus compute, storage, functions or databases.", "", "", ""},
	{"everyday verbs with an object", triggerGeneric, bars + "Use when asked to build, test, deploy, or debug a Nimbus site.", "", "", ""},
	{"arifos reads the whole file", triggerVagueVerb, bars, "Then improve it.\n", "profile: arifos", "5:6 minor"},
	{"unless told not to", triggerVagueVerb, bars, "Then improve it.\n", "profile: arifos\nrules: {trigger-vague-verb: {whole-file: false}}", ""},
	{"a table in the body", descriptionNoTrigger, bars, "## Triggers\n\n| Phrase | Action |\n|---|---|\n| \"plot this\" | Draws |\n", "", "3:14 major"},

	{"none is left to missing", exclusionsTooFew, bars, "", "", ""},
	{"three in a sentence", exclusionsTooFew, bars + "Not for maps, slides or forecasts.", "", "", ""},
	{"two", exclusionsTooFew, bars + "Not for maps or slides.", "", "", "3:64 blocker"},
	{"description and body together", exclusionsTooFew, bars + "Not for maps.", "## WHEN NOT TO USE\n- Slides\n- Forecasts\n", "", ""},
	{"the body repeats the description", exclusionsTooFew, bars + "Not for drawing maps or slides.", "## When Not to Use\n- Drawing regional maps\n- Slides\n", "", "3:64 blocker"},
	{"placeholders", exclusionsTooFew, bars, "## When Not to Use\n- TODO: list some cases\n- <second case>\n- [describe one]\n- N/A\n- ...\n- Maps\n- Slides\n", "", "6:3 blocker"},
	{"numbered placeholders", exclusionsTooFew, bars, "## When Not to Use\n- Exclusion 1\n- Exclusion 2\n- Exclusion 3\n", "", "6:3 blocker"},
	{"empty phrases", exclusionsTooFew, bars + "Not for unrelated tasks, other things or when it is not appropriate.", "", "", "3:64 blocker"},
	{"rewordings", exclusionsTooFew, bars, "## When Not to Use\n- Editing PDFs\n- Modifying PDF files\n- PDF editing\n", "", "6:3 blocker"},
	{"close but distinct", exclusionsTooFew, bars, "## When Not to Use\n- Converting PDF to Word\n- Converting Word to PDF\n- Converting Word to HTML\n", "", ""},
	{"versions are distinct", exclusionsTooFew, bars + "Not for Python 2, Python 3.6 or Java 8.", "", "", ""},
	{"chinese", exclusionsTooFew, "根据表格绘制柱状图。不适用于地图、幻灯片或销量预测。", "", "", ""},
	{"chinese empty phrase", exclusionsTooFew, "根据表格绘制柱状图。不适用于地图、幻灯片或其他情况。", "", "", "3:28 blocker"},
	{"a lower minimum", exclusionsTooFew, bars + "Not for maps.", "", "rules: {exclusions-too-few: {min: 1}}", ""},

	{"one", triggersTooFew, bars + "Use when plotting sales.", "", "", "3:65 major"},
	{"three", triggersTooFew, bars + three, "", "", ""},
	{"verbs with one object", triggersTooFew, bars + "Use when creating, updating or deleting charts.", "", "", ""},
	{"verbs with no object", triggersTooFew, bars + "Use when plotting sales, creating, or updating.", "", "", "3:65 major"},
	{"lone nouns", triggersTooFew, bars + "Use when charting latency, performance or applications.", "", "", ""},
	{"a key", triggersTooFew, bars + "\ntriggers: [bar chart, sales plot, axis label]", "", "", ""},
	{"none is left to no-trigger", triggersTooFew, bars, "", "", ""},
	{"generic is left to its rule", triggersTooFew, bars + "Use when needed.", "", "", ""},
	{"eight", triggersTooMany, bars, "## When to Use\n" + eightTriggers + "- Exporting posters\n", "", "13:3 advisory"},
	{"eight with a limit that is set", triggersTooMany, bars, "## When to Use\n" + eightTriggers + "- Exporting posters\n", "rules: {triggers-too-many: {max: 7}}", "13:3 minor"},
	{"ten", triggersTooMany, bars, "## When to Use\n" + eightTriggers + "- Exporting posters\n- Booking rooms\n- Mailing invoices\n", "", "13:3 advisory"},
	{"fifteen", triggersTooMany, bars, "## When to Use\n" + eightTriggers + eightMore, "", "13:3 minor"},
	{"fifteen in groups", triggersTooMany, bars, "## When to Use\n" + eightTriggers + "\nAlso:\n" + eightMore, "", "15:3 advisory"},
	{"an item of common words", triggersTooFew, bars + "Use when plotting sales, timing tasks or relabelling axes.", "", "", "3:65 advisory"},
	{"asked for by name", triggersTooFew, bars + "Use only when explicitly requested by the analyst.", "", "", "3:70 advisory"},
	{"quoted requests", descriptionNoTrigger, bars + "Say \"plot this\" or \"graph it\".", "", "", ""},
	{"a limit contradicts nothing", triggerContradiction, bars, "## When to Use\n- Plotting sales\n\nUse a spreadsheet when:\n- Summing ledger rows\n", "", ""},
	{"ten terms", triggersTooMany, bars + "\ntriggers: [pie slice, heat map, axis label, sales plot, trend line, colour scale, dot size, grid gap, room rate, tax form]", "", "", "4:93 advisory"},
	{"seven and the description's", triggersTooMany, bars + "Use when printing posters or framing prints.", "## When to Use\n" + eightTriggers, "", ""},
	{"ten requests in a sentence", triggersTooMany, "Use when the user asks to plot sales, compare regions, relabel axes, pick colours, add legends, stack bars, smooth lines, export posters, book rooms or mail invoices.", "", "", "3:136 advisory"},
	{"keywords", triggersTooMany, "Keywords: bar chart, pie chart, line chart, heat maps, axis label, sales plot, trend line, colour scale.", "", "", "3:105 advisory"},
	{"sample phrases", triggersTooMany, bars, "## When to Use\n" + eightTriggers + "- \"Make me a poster\"\n", "", "13:3 advisory"},
	{"too short is another rule's", triggersTooFew, "Bar charts", "", "", ""},
	{"subheadings", triggersInProse, bars, "## Use Cases\n\n### Sales\n\nPlotting sales by month.\n", "", ""},
	{"an instruction", triggersInProse, bars, "## Activation\n\nWhen the user invokes this skill, greet them.\n", "", ""},
	{"manage among good triggers", triggerVagueVerb, bars + three, "## When to Use\n- Manage deployments\n", "", "6:3 minor"},
	{"a catch-all object", triggerVagueVerb, bars + three, "## When to Use\n- Manage cloud resources\n", "", "6:3 minor"},
	{"a specific object", triggerVagueVerb, bars + three, "## When to Use\n- Managing chart legends\n", "", "6:3 advisory"},
	{"the only trigger", triggerVagueVerb, bars + "Use when managing chart legends.", "", "", "3:65 minor"},
	{"their code", triggerVagueVerb, bars + "Use when the user wants to improve their code. " + three, "", "", "3:83 minor"},
	{"one situation", triggersInProse, bars, "## When to Use\n\nUse when the user wants a chart. It draws bars, lines and pies.\n", "", ""},
	{"verbs with one object", triggersInProse, bars, "## When to Use\n\nUse when asked to draw, resize or relabel a bar chart of sales.\n", "", ""},
	{"several nouns", triggersInProse, bars, "## When to Use\n\nUse for bars, pies or trend lines.\n", "", "5:1 minor"},
	{"beside active triggers", triggerPassive, bars + three, "## When to Use\n- A report is needed\n", "", "6:12 advisory"},
	{"among concrete actions", triggerVagueVerb, "Manage charts. Draw one, rename an axis or download the image.", "", "", "3:14 advisory"},
	{"among nouns", triggerVagueVerb, "Helps with charts. It covers installation, configuration and validation.", "", "", "3:14 minor"},
	{"the perfect", triggerPassive, bars, "## When to Use\n- A table has been uploaded\n", "", "6:15 advisory"},
	{"a need with a goal", triggerPassive, bars, "## When to Use\n- Data needs to be converted to a chart\n", "", "6:17 minor"},
	{"after the user", triggerVagueVerb, bars, "## When to Use\n- User wants to optimize performance\n", "", "6:17 minor"},
	{"help before concrete verbs", triggerVagueVerb, "Helps draw, label and print stacked bar charts.", "", "", "3:14 advisory"},
	{"only an explanation", triggersInProse, bars, "## When to Use\n\nUse `/bars` for a chart. This skill handles axis labels, legend boxes, and colour scales.\n", "", ""},
	{"a scene", triggersInProse, bars, "## When to Use\n\nYou are the only analyst. Sales are late, and the board wants charts.\n", "", "5:1 advisory"},
	{"an event", triggerPassive, bars + "Use when a table is provided.", "", "", "3:73 advisory"},
	{"a bullet", triggerPassive, bars, "## When to Use\n- A report is needed\n", "", "6:12 minor"},
	{"no object helps help", triggerVagueVerb, "Helps with slow Postgres joins with covering indexes and partitions.", "", "", "3:14 minor"},
	{"the last of several verbs", triggerVagueVerb, bars + "Use when asked to draw, resize, or improve a bar chart.", "", "", ""},
	{"left to placeholder-left", descriptionNoTrigger, "'[TODO: say what the skill does in a sentence or two]'", "", "", ""},
	{"retired", descriptionNoTrigger, "DEPRECATED - replaced by the map charts skill last spring.", "", "", ""},
	{"about retired things", descriptionNoTrigger, "Deprecated chart calls are found and listed in a table.", "", "", "3:14 major"},
	{"a higher maximum", triggersTooMany, bars, "## When to Use\n" + eightTriggers + "- Exporting posters\n", "rules: {triggers-too-many: {max: 8}}", ""},

	{"prose", triggersInProse, bars, "## 何时使用\n\n当需要绘制柱状图、比较地区销量或修改坐标轴时使用。\n", "", "5:1 minor"},
	{"a table", triggersInProse, bars, "## When to Use\n\n| Request |\n|---|\n| Plotting sales |\n", "", ""},

	{"leads the description", triggerVagueVerb, "This skill helps with charts.", "", "", "3:25 minor"},
	{"leads a trigger", triggerVagueVerb, bars, "## When to Use\n- Plotting sales\n- **Optimising** charts\n", "", "7:5 minor"},
	{"a detailed object", triggerVagueVerb, "Optimize slow Postgres joins with covering indexes and partitions.", "", "", "3:14 advisory"},
	{"noun, quotation and code", triggerVagueVerb, "Help desk reports.", "## When to Use\n- \"help me plot\"\n- `manage.py` fails\n- Support tickets pile up\n", "", ""},
	{"chinese verb", triggerVagueVerb, "管理图表。", "", "", "3:14 minor"},
	{"chinese noun", triggerVagueVerb, "管理员的图表。", "", "", ""},
	{"other verbs", triggerVagueVerb, "Handles charts.", "", "rules: {trigger-vague-verb: {verbs: [handle]}}", "3:14 minor"},
	{"whole file", triggerVagueVerb, bars, "Then improve it, see the help, and run `manage x`.\n", "rules: {trigger-vague-verb: {whole-file: true}}", "5:6 minor"},

	{"a hidden request", triggerPassive, bars + "Use when data needs to be plotted.", "", "", "3:79 minor"},
	{"a plain passive", triggerPassive, bars + "Use when a table is uploaded.", "", "", "3:73 minor"},
	{"a possibility", triggerPassive, bars + "Use when a table can be plotted.", "", "", "3:77 advisory"},
	{"a state", triggerPassive, bars + "Use when the axis is broken.", "", "", ""},

	{"filler", descriptionWordy, "Draws bars in order to compare regions.", "", "", "3:25 advisory"},
	{"long", descriptionWordy, strings.Repeat(bars, 21), "", "", "3:14 advisory"},
	{"too long is another rule's", descriptionWordy, strings.Repeat(bars, 30), "", "", ""},

	{"only in the body", descriptionNoTrigger, bars, "## When to Use\n- Plotting sales\n", "", "3:14 major"},
	{"second person", descriptionNoTrigger, bars + "Reach for this whenever you hold a table.", "", "", ""},
	{"a key", descriptionNoTrigger, bars + "\nwhen_to_use: Sales need a picture", "", "", ""},
	{"an exclusion is no trigger", descriptionNoTrigger, bars + "Do not use when mapping.", "", "", "3:14 major"},
	{"architect", descriptionNoTrigger, bars, "", "profile: architect", "3:14 blocker"},

	{"creating skills", triggerGeneric, "Use when creating skills.", "", "", "3:23 major"},
	{"one specific trigger", triggerGeneric, bars + "Use when writing code or plotting sales.", "", "", ""},

	{"synonyms", triggerDuplicate, bars + "Use when fixing broken axes, or repairing broken axes.", "", "", "3:88 minor"},
	{"keywords", triggerDuplicate, "Keywords: fixing axes, repairing axes.", "", "", "3:37 advisory"},
	{"two lists", triggerDuplicate, bars, "## When to Use\n- Plotting sales\n## When to Activate\n- Plotting sales\n", "", ""},
	{"opposite directions", triggerDuplicate, bars, "## When to Use\n- Scaling axes up\n- Scaling axes down\n", "", ""},

	{"both lists", triggerContradiction, bars, "## When to Use\n- Creating maps\n## When Not to Use\n- Generating a map\n", "", "8:3 major"},
	{"negated", triggerContradiction, bars, "## When to Use\n- The table has totals\n## When Not to Use\n- The table has no totals\n", "", ""},
}

func TestPlaces(t *testing.T) {
	for _, c := range places {
		t.Run(c.rule.ID+"/"+c.name, func(t *testing.T) {
			plain := ruletest.Skill(c.description, c.body)
			if c.config != "" {
				plain.Files[".triggerlint.yml"] = "version: 1\n" + c.config + "\n"
			}
			crlf := ruletest.Case{Files: maps.Clone(plain.Files)}
			crlf.Files[ruletest.Path] = strings.ReplaceAll(plain.Files[ruletest.Path], "\n", "\r\n")
			for _, repo := range []ruletest.Case{plain, crlf} {
				if got := ruletest.Places(repo.Among(t, c.rule, Rules)); got != c.want {
					t.Errorf("got %q, want %q", got, c.want)
				}
			}
		})
	}
}

func TestOnlyARealAliasNeedsNoExclusions(t *testing.T) {
	const command, lead = ".claude/commands/plot.md", "Follow `../../.claude/commands/plot.md`.\n"
	for _, c := range []struct {
		description, body string
		blocked           bool
	}{
		{"Runs the /plot command under another name.", lead, false},
		{"Runs the /plot command under another name.", "Follow `../../.claude/commands/gone.md`.\n", true},
		{"Runs the /plot command under another name.", lead + strings.Repeat("Then label each axis. ", 40), true},
		{"Runs the /plot command. " + three, lead, true},
	} {
		repo := rule.Example{"skills/charts/SKILL.md": example(c.description, c.body)["skills/charts/SKILL.md"], command: "Plot the table.\n"}
		if got := len(ruletest.Case{Files: repo}.Findings(t, exclusionsMissing)) > 0; got != c.blocked {
			t.Errorf("%q with %q: blocked is %v", c.description, c.body, got)
		}
	}
}

func TestLiftedTriggersClearTheFinding(t *testing.T) {
	body := "## When to Use\n- Plotting sales\n- User wants a legend\n- Comparing regions\n"
	paste := ruletest.Skill(bars, body).Findings(t, descriptionNoTrigger)[0].Replacement
	if want := "Use when plotting sales, the user wants a legend, or comparing regions."; paste != want {
		t.Fatalf("got %q, want %q", paste, want)
	}
	if found := ruletest.Skill(bars+paste, body).Findings(t, descriptionNoTrigger); len(found) > 0 {
		t.Errorf("still found: %s", found[0].Message)
	}
}

func BenchmarkRules(b *testing.B) {
	c := ruletest.Case{Files: neighbours(bars+three, "## When to Use\n\n"+eightTriggers), Flags: config.Flags{Profile: config.Standard}}
	for b.Loop() {
		c.Check(b, Rules...)
	}
}

func TestANestedStepNeedsNoExclusions(t *testing.T) {
	files := example(bars+"Not for maps, slides or forecasts.", "Follow `steps/axes/SKILL.md`.\n")
	files["skills/charts/steps/axes/SKILL.md"] = "---\nname: axes\ndescription: " + bars + "\n---\n"
	files["skills/charts/assets/chart-template/SKILL.md"] = "---\nname: new-chart\ndescription: " + bars + "\n---\n"
	files["skills/charts/assets/template/skills/dots/SKILL.md"] = "---\nname: dots\ndescription: " + bars + "\n---\n"
	files["skills/charts/extra/pies/SKILL.md"] = "---\nname: pies\ndescription: " + bars + "\n---\n"
	files[".triggerlint.yml"] = "version: 1\nhosts: [codex]\n"
	if got := (ruletest.Case{Files: files}).Findings(t, exclusionsMissing); len(got) != 2 || !strings.Contains(got[0].Path+got[1].Path, "/pies/") || !strings.Contains(got[0].Path+got[1].Path, "/dots/") {
		t.Errorf("got %v", got)
	}
}

func TestASkillThatOnlyCodexLoadsAndMayNotPickNeedsNoExclusions(t *testing.T) {
	for _, c := range []struct {
		root, allowed string
		want          int
	}{{"skills", "false", 0}, {".codex/skills", "false", 0}, {"skills", "true", 1}, {".claude/skills", "false", 1}} {
		files := map[string]string{
			c.root + "/charts/SKILL.md":           skillText("charts", bars+three, ""),
			c.root + "/charts/agents/openai.yaml": "policy:\n  allow_implicit_invocation: " + c.allowed + "\n",
		}
		if got := (ruletest.Case{Files: files}).Findings(t, exclusionsMissing); len(got) != c.want {
			t.Errorf("%+v: got %d findings", c, len(got))
		}
	}
}
