package trigger_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

func limitsOf(description, body string) (trigger.Limits, *skill.Document) {
	files := map[string]string{"demo/SKILL.md": parse(description, body).File.Text}
	for _, name := range []string{"geo-maps", "decks"} {
		files[name+"/SKILL.md"] = "---\nname: " + name + "\n---\n"
	}
	all := registry.Read(registry.Discover(snapshot.Memory(files), registry.Options{}), nil)
	d := all.At("demo/SKILL.md")
	doc := d.Open().Document
	return trigger.LimitsOf(d, doc, all), doc
}

const steps = "## Steps\n\n"

var limitCases = []struct {
	name, description, body, exclusions string
	hint                                bool
}{
	{name: "it cannot", body: "It reads tables. It cannot print, mail or sign them.\n", exclusions: "print / mail / sign them"},
	{name: "limitations", body: "## Known Limitations\n\n- The skill cannot draw globes.\n- Pies are not supported.\n", exclusions: "draw globes / Pies"},
	{name: "a need is no limit", body: "## Scope\n\n- The skill cannot work offline.\n"},
	{name: "a symptom is no limit", body: "## When to Use\n\n- Cannot open a chart\n- The format is not supported\n"},
	{name: "out of scope anywhere", body: steps + "3. **Signed tables are out of scope for now.** Ask.\n- **Globes** — out of scope; ask.\n", exclusions: "Signed tables / Globes"},
	{name: "another scope", body: steps + "Mark out-of-scope rows.\n\n- [ ] Pies are out of scope or drawn\n"},
	{name: "how the work is done", body: steps + "The skill does not retry, wait or log.\n", hint: true},
	{name: "what it covers", body: steps + "Note that this skill does not support globes.\n", exclusions: "globes"},
	{name: "skip in a scope", body: "## Scope\n\n- Skip drafts, memos and notes\n", exclusions: "drafts / memos / notes"},
	{name: "skip in a step", body: steps + "- Skip empty rows, totals and notes\n"},
	{name: "skip after a semicolon", description: "Draws charts; skip globe work.", exclusions: "globe work"},
	{name: "a list to skip", body: "## Scope\n\nSkip charting for:\n- Two numbers\n  - a detail\n- Plain lists\n", exclusions: "Two numbers / Plain lists"},
	{name: "a list not to skip", body: "## When to Use\n\n**Don't skip when:**\n- In a hurry\n"},
	{name: "a sibling's list", body: "## Alternatives\n\nTrigger the `geo-maps` skill instead when:\n- Shading regions\n\nThen:\n- Open it\n", exclusions: "Shading regions"},
	{name: "a sibling's heading", body: "## Routing\n\n### Go to `geo-maps` instead\n- Shading regions\n", exclusions: "Shading regions", hint: true},
	{name: "another tool's list", body: "## When to Use\n\nUse demo when:\n- Plotting\n\nUse a spreadsheet when:\n- Summing rows\n", exclusions: "Summing rows"},
	{name: "its own two modes", body: "## When to Use\n\nUse bars when:\n- Comparing\n\nUse lines when:\n- Tracking\n"},
	{name: "hand-offs", body: "## Team Boundaries\n\n- Use `geo-maps` for shaded regions.\n- Leave talks to `decks`.\n- Globes → geo-maps\n", exclusions: "shaded regions / talks / Globes"},
	{name: "a tool is no sibling", body: "## Overview\n\nUse `fast-sort` for rows, columns and totals.\n"},
	{name: "a step is no hand-off", body: "## Overview\n\nUse `geo-maps` first for outlines.\n\n" + steps + "If the table has towns, load `geo-maps`.\n"},
	{name: "companions", body: "## Related Skills\n\n- **geo-maps** - For regions\n- See `decks` for slides\n"},
	{name: "a wish", body: steps + "If the user wants a talk, invoke the `decks` skill.\n", exclusions: "a talk"},
	{name: "a routing table", body: "## Flows\n\n| Request | Skill |\n|---|---|\n| Globes | `geo-maps` |\n| Bars | This skill |\n| Pies | `pie-mode` |\n", exclusions: "Globes"},
	{name: "a refusal table", body: "## Unsupported Operations\n\n| Operation | Why |\n|---|---|\n| Signing | No key |\n", exclusions: "Signing", hint: true},
	{name: "deferring", description: "Draws charts, deferring globe work to geo-maps.", exclusions: "globe work"},
	{name: "a wordy limit is one", body: "## Scope\n\nThe skill cannot judge whether the rows were typed by hand, copied or guessed.\n", exclusions: "judge whether the rows were typed by hand, copied or guessed"},
	{name: "stated once", description: "Charts. Not for maps.", body: "## Out of Scope\n\n- Slides\n", exclusions: "maps / Slides", hint: true},
	{name: "a label", body: "**Not this skill:** globes, talks or memos.\n", exclusions: "globes / talks / memos"},
	{name: "a label over advice", body: "**When NOT to use:** globes (use a map tool instead), talks, memos.\n", exclusions: "globes / talks / memos"},
	{name: "two hand-offs", description: "Draws charts; route globe work to geo-maps and long talks to `decks`.", exclusions: "long talks / globe work"},
	{name: "a branch is a hint", body: steps + "If the table has towns, use the geo-maps skill.\n", hint: true},
	{name: "an aside in a heading", body: "## Pitfalls (when not to apply)\n\n- Two numbers\n", exclusions: "Two numbers", hint: true},
	{name: "a bare denial among triggers", body: "## When to Apply\n\n- Plotting\n\n**NOT apply:**\n- Globes\n", exclusions: "Globes"},
	{name: "signs to skip it", body: "## Scope\n\nSigns of a plain table (skip this guide):\n- Two numbers\n", exclusions: "Two numbers"},
	{name: "a list of what it lacks", body: "It does not provide:\n- Globes\n", exclusions: "Globes"},
	{name: "one item with three objects", body: "## Do Not Use For\n\n- Editing maps, talks, or memos\n", exclusions: "Editing maps, talks, or memos", hint: true},
	{name: "a background job", description: "Charts. For background jobs, use geo-maps.", exclusions: "background jobs"},
	{name: "conduct", body: "## Safety Boundaries\n\n- Do not print keys.\n- Cannot overwrite, move or delete files.\n"},
	{name: "its own verb", description: "Draws charts.", body: "## When Not to Draw\n\n- Two numbers\n\n## When Not to Stack\n\n- Lines\n", exclusions: "Two numbers", hint: true},
	{name: "a sibling's job", description: "Draws charts. Globe work lives in the sibling geo-maps skill.", exclusions: "Globe work"},
	{name: "a disclaimer", body: "It helps with sums but does not give tax advice.\n", hint: true},
	{name: "a label among triggers", body: "## When to Use\n\n- Plotting\n\nOut of scope by default:\n- Globes\n", exclusions: "Globes"},
	{name: "a label after a question", description: "|\n  WHEN: asked \"is it rising?\"\n  WHEN NOT: globes, or talks.", exclusions: "globes / talks"},
	{name: "two columns", body: "## When to Use\n\n| Use this skill when | Keep the table when |\n|---|---|\n| Plotting | Auditing |\n", exclusions: "Auditing"},
	{name: "a section on deferring", body: "## When to Defer to Another Skill\n\n- Shading regions → `/geo-maps -f rows.csv`\n", exclusions: "Shading regions"},
	{name: "deferring to no skill", body: "## When to Delegate\n\n- Long tables\n"},
	{name: "a list of what is elsewhere", body: "## Nearby topics, not covered here\n\n- Globes\n- Talks\n", exclusions: "Globes / Talks", hint: true},
	{name: "several belong to a sibling", body: steps + "Shaded regions, street plans, sea charts, maps of where the stars will be belong to the **geo-maps** skill.\n", exclusions: "Shaded regions / street plans / sea charts / maps of where the stars will be"},
	{name: "a sibling does a step", body: steps + "The outline is handled by the `geo-maps` skill.\n", hint: true},
	{name: "a case among instructions", body: steps + "- For long talks, use `decks`.\n- For sums, use `fast-sort`.\n- For outlines, use `geo-maps` first.\n", exclusions: "long talks"},
	{name: "examples in brackets", description: "Charts. For slides (Keynote, Impress, Beamer), use `decks`.", exclusions: "slides (Keynote, Impress, Beamer)"},
	{name: "brackets that no sibling takes", description: "Charts. Not for talks (board updates, sales pitches, guest lectures).", exclusions: "talks (board updates, sales pitches, guest lectures)"},
	{name: "a plain name", description: "Draws charts; route keynotes or lectures through decks.", exclusions: "keynotes / lectures"},
	{name: "a plain word", description: "Draws charts; route keynotes or lectures through review.", hint: true},
	{name: "the reader's wish", body: steps + "If you want to shade regions, use the `geo-maps` skill.\n", exclusions: "shade regions"},
	{name: "a table that shares out work", body: steps + "| Owner | Draws |\n|---|---|\n| `geo-maps` | Shaded regions |\n| **This skill** | Bars |\n| `fast-sort` | Rows |\n", exclusions: "Shaded regions"},
	{name: "a table of stages", body: steps + "| Stage | Owner |\n|---|---|\n| Shading | `geo-maps` |\n| Bars | This skill |\n"},
	{name: "a positive list among exclusions", body: "## Do Not Use For\n\n- Globes\n\n**But DO use it for:**\n- Pies\n", exclusions: "Globes", hint: true},
	{name: "a symptom among keywords", description: "Triggers on bar chart, not working, axis labels."},
	{name: "its own work refused", description: "Draws charts.", body: steps + "**Never demo charts for:**\n- Two numbers\n\nNever draw for:\n- Lines\n", exclusions: "Two numbers"},
	{name: "its subject refused", body: steps + "Skip the demo when:\n- Nobody watches\n\nDon't skip the demo when:\n- In a hurry\n", exclusions: "Nobody watches"},
	{name: "a rival's list", body: "## Basics\n\nUse a demo for:\n- Sales\n\nUse a video for:\n- Lectures\n\nUse both for:\n- Fairs\n\n## Steps\n\nUse a pen for:\n- Notes\n", exclusions: "Lectures"},
	{name: "a rival first", body: "## When to Create a Demo vs a Video\n\n### Create a video when\n- Teaching\n\n### Create a demo when\n- Selling\n", exclusions: "Teaching", hint: true},
	{name: "a rival's rows", body: "## When to Use Demos vs Videos\n\n| Need | Use |\n|---|---|\n| Sales | A demo |\n| Lectures | A video |\n", exclusions: "Lectures"},
	{name: "two techniques", body: "## When to Use Bars vs Lines\n\nUse bars for:\n- Sales\n\nUse lines for:\n- Trends\n"},
	{name: "beyond the skill", body: steps + "When to go beyond this skill:\n- Audits\n", exclusions: "Audits"},
	{name: "after a nested fence", body: "```md\n```sh\nplot\n```\n```\n\n## When Not to Use\n\n- Globes\n", exclusions: "Globes", hint: true},
	{name: "a routing section", body: "## Routing\n\n- Shaded street plans → `geo-maps`\n- Use `decks` to lay out a talk\n- Run `decks` first for the outline\n- Plain bar charts → `fast-sort`\n", exclusions: "Shaded street plans / lay out a talk"},
	{name: "its table", body: "## Skill Routing\n\n| Topic | Owner |\n|---|---|\n| Shaded regions | **geo-maps** |\n", exclusions: "Shaded regions"},
	{name: "companions that take work", body: "## Nearby Skills\n\nDelegate the rest:\n\n- `geo-maps` — shaded street plans\n", exclusions: "shaded street plans"},
	{name: "a symptom after a state", description: "Use when a chart is flickering, not loading, blank or slow."},
	{name: "a manner is no sibling", description: "Charts. Use ad-hoc when sales change."},
	{name: "a positive list among refusals", body: "## When Not to Use\n\n- Globes\n\nBut do use it for:\n- Pies\n", exclusions: "Globes", hint: true},
	{name: "hand-offs in one sentence", description: "Charts. For globes use `geo-maps`, and for talks use `decks`.", exclusions: "globes / talks"},
	{name: "a habit", description: "Draws charts. Never prints, mails or signs them.", exclusions: "prints / mails / signs them"},
	{name: "an order is no habit", body: "## Scope\n\nNever print keys. It never mails without asking.\n"},
	{name: "conduct during the work", body: "Questions are queued, and the thread stays open — the skill never pauses to ask.\n"},
	{name: "a denial in any words", body: "## When this is the wrong skill\n\n- Globes\n\n## What we don't cover\n\n- Talks\n", exclusions: "Globes / Talks", hint: true},
	{name: "a denial as a label", body: "## Scope\n\nIt does **not** own:\n- Globes\n\n**Out:**\n- Talks\n", exclusions: "Globes / Talks"},
	{name: "a denial of conduct", body: "## What Not to Do\n\n- Guess totals\n\n## Don't\n\n- Round early\n"},
	{name: "a denial of one technique", body: steps + "### Stacking\n\nNot ideal for:\n- Trends\n"},
	{name: "a title over both lists", body: "## Use, Not Use\n\n- Plotting\n"},
	{name: "a tag for a heading", body: steps + "<out_of_scope>\n- Globes\n</out_of_scope>\n\n- Open the table\n", exclusions: "Globes", hint: true},
	{name: "items that deny", body: "## Boundaries\n\n- Bars\n- No globes\n- ❌ Talks\n", exclusions: "No globes / Talks"},
	{name: "a rule that denies", body: "## Keep each axis within its boundary\n\n- No axis starts above zero\n"},
	{name: "a table of answers", body: "## When to Use\n\n| Request | Use it? |\n|---|---|\n| Bars | Yes |\n| Globes | No |\n", exclusions: "Globes"},
	{name: "cases called examples", description: "Charts. Not for talks (e.g., pitches, lectures, toasts).", exclusions: "talks (e.g., pitches, lectures, toasts) / pitches / lectures / toasts"},
	{name: "a manner before the cases", description: "Charts. Never trigger implicitly for globes or talks.", exclusions: "globes / talks"},
	{name: "a rule among limits", body: "## Limitations\n\n- **No guessing.** Ask for the totals.\n"},
	{name: "a list of misconduct", body: steps + "This skill must not:\n- Guess totals\n"},
	{name: "routed by a rule", body: "## Rules\n\n- Route globe work to `geo-maps`.\n- Route sums to `fast-sort`.\n", exclusions: "globe work"},
	{name: "routed by a label", body: "## Rules\n\n- Globe work: route to `geo-maps`.\n- Long talks: use `decks`\n- Font missing: use `decks`\n", exclusions: "Globe work / Long talks"},
	{name: "routed in a step", body: steps + "### Shade\n\n- Route outlines to `geo-maps`.\n\n## Rules\n\n1. Title page: use `decks`\n"},
	{name: "a sibling's property", body: "## Notes\n\n`geo-maps` owns globe work. Long talks belong to `decks`. Sea charts are the `geo-maps` skill's job.\n", exclusions: "globe work / Long talks / Sea charts"},
	{name: "a wish after the name", body: "## Notes\n\n- Use `decks` when the user wants a talk.\n", exclusions: "the user wants a talk"},
	{name: "a purpose after the name", description: "Draws charts. Close call: use geo-maps to shade regions.", exclusions: "shade regions"},
	{name: "a column of rivals", body: "## The suite\n\n| Job | Here | Pick instead |\n|---|---|---|\n| Globes | Weak | `geo-maps` |\n| Bars | Good | None |\n", exclusions: "Globes"},
	{name: "places to avoid", body: "## Tone\n\n### Avoid in\n\n- Contracts\n", exclusions: "Contracts", hint: true},
	{name: "the rest after only", body: "## Boundaries\n\nDemo applies to tables only. Draw by hand for:\n- Globes\n", exclusions: "Globes"},
	{name: "its own after only", body: "## Boundaries\n\nDemo applies to tables only. Use it for:\n- Sales\n"},
	{name: "a poor fit", body: "## When to Use\n\n- Plotting\n\nIf the user wants globes, talks, or memos, this skill is **not** the right fit — say so.\n", exclusions: "the user wants globes / talks / memos"},
	{name: "chinese hand-offs", body: "## 说明\n\n地图问题转用 `geo-maps` skill。演讲稿由 `decks` skill 负责。\n", exclusions: "地图问题 / 演讲稿"},
	{name: "a label in a description", description: "Draws charts. Globe work: use geo-maps.", exclusions: "Globe work"},
	{name: "what a sibling is for", body: "## Relation to other tools\n\n- `geo-maps` is for globe work.\n", exclusions: "globe work"},
	{name: "after a stray long fence", body: "```\nplot\n```\n````\n\n## When Not to Use\n\n- Globes\n", exclusions: "Globes", hint: true},
	{name: "work that it denies", body: "## Notes\n\nThis skill reads tables; it does not edit rows, or publish them.\n", exclusions: "edit rows / publish them"},
	{name: "work that it never does", body: "## Notes\n\nThis skill never prints or signs charts.\n", exclusions: "prints / signs charts"},
	{name: "work on terms", body: "## Notes\n\nThis skill reads tables and never edits them without asking.\n"},
	{name: "conduct in a scope", body: "## Scope\n\nA dense mode adds panels; it does not invent totals.\n"},
	{name: "out of scope on terms", body: steps + "Hidden rows are out of scope unless selected.\n", hint: true},
	{name: "a denial after triggers", description: "Use for sales plots; it draws bars only and does not edit rows, or publish them.", exclusions: "edit rows / publish them"},
	{name: "an order after only", description: "Gives advice only - never draw or edit the chart.", exclusions: "draw / edit the chart"},
	{name: "an order in a description", description: "Draws charts. Never merge two panels."},
	{name: "an order tied to the skill", body: "## Notes\n\n- Do not publish reports from this skill.\n- Do not publish drafts.\n- Never push from this skill.\n", exclusions: "publish reports"},
	{name: "orders against several jobs", body: "## Boundaries\n\n- Do not edit rows, send mail, or publish.\n- Do not change fonts, sizes, or colours.\n", exclusions: "edit rows / send mail / publish"},
	{name: "left outside", body: "## Notes\n\nLeave printing, mailing and signing outside this skill.\n", exclusions: "printing / mailing / signing"},
	{name: "not here", body: "## Notes\n\nRound things belong to an atlas, not here. Edit the palette there, not here.\n", exclusions: "Round things", hint: true},
	{name: "cases between dashes", description: "Draws charts. Flat work — maps, plans, posters — is out of scope by design.", exclusions: "maps / plans / posters"},
	{name: "a branch that leaves", body: "## Notes\n\nIf the rows are towns, use `geo-maps` instead. If the font is missing, use `decks` instead.\n", exclusions: "the rows are towns", hint: true},
	{name: "a task's need", body: "## Notes\n\nIf the task needs globes, plans, or posters, use the `geo-maps` skill.\n", exclusions: "globes / plans / posters"},
	{name: "handed to it", body: "## Delegation\n\nIf the `geo-maps` skill is there, delegate globe work to it.\n\n- **Long talks**: Delegate to `decks`\n", exclusions: "globe work / Long talks"},
	{name: "arrows outside steps", body: "## Notes\n\n- Shaded regions → `geo-maps`\n- `plot --map` → `geo-maps`\n", exclusions: "Shaded regions"},
	{name: "a helper among instructions", body: "## Notes\n\n- Use `geo-maps` for the outline.\n"},
	{name: "a label after a claim", body: "## Notes\n\nThis skill plots. It does not:\n- Keep tables\n", exclusions: "Keep tables"},
	{name: "its subject unfit", body: "## When a demo is overkill\n\n- Two numbers\n\n## When a legend is overkill\n\n- One line\n", exclusions: "Two numbers", hint: true},
	{name: "something different", body: "## When to Use a Different Format\n\n- Long lists\n", exclusions: "Long lists", hint: true},
	{name: "a column that denies", body: "## What this skill draws\n\n| Draws | Doesn't draw |\n|---|---|\n| Bars | Globes |\n", exclusions: "Globes"},
	{name: "a rival's column", body: "## When to Use vs. Tables\n\n| Use a demo | Use a table |\n|---|---|\n| Selling | Auditing |\n", exclusions: "Auditing"},
	{name: "needs that go elsewhere", body: "## Tools\n\n| Need | Use instead |\n|---|---|\n| Sums | `add_rows` |\n\n| Avoid | Use instead |\n|---|---|\n| Pies | Bars |\n", exclusions: "Sums"},
	{name: "work left undone", body: "## What This Import Does NOT Do\n\n- Rename columns\n\n## What this step does not do\n\n- Sort\n", exclusions: "Rename columns", hint: true},
	{name: "what the reader is not doing", body: steps + "**What you are NOT doing:**\n- Auditing sums\n\n## What You Don't Do\n\n- Guess totals\n", exclusions: "Auditing sums"},
	{name: "a bare denial in a scope", body: "## Scope\n\n**Do not:**\n- Audit sums\n\n## Rules\n\nDo not:\n- Guess totals\n", exclusions: "Audit sums"},
	{name: "a label on the line", body: "## When to Use\n\n**Not ideal for:** globes or talks.\n\n- **Skipped**: memos, drafts\n", exclusions: "globes / talks / memos / drafts"},
	{name: "a label on a technique", body: "## Trigger Design\n\n- **Not recommended**: timers\n"},
	{name: "a label that picks another", body: "## When to Use\n\n**Use @mapper agent when**: Shading regions\n\n**Use /demo when**: Plotting\n", exclusions: "Shading regions"},
	{name: "another's job", body: steps + "Do not publish charts — that's the editor's job. Do not sort rows — that is Step 2's job.\n", exclusions: "publish charts"},
	{name: "a borrowed verb", description: "Draws charts. Globes belong to geo-maps; long talks to `decks`.", exclusions: "Globes / long talks"},
	{name: "what it is not", body: "## Scope\n\nThis is a plotting aid, not a map maker. This is a rule, not a hint.\n", exclusions: "map maker"},
	{name: "a cell that says so", body: "## Scope\n\n| Request | Way |\n|---|---|\n| Bars | `plot` |\n| Globes | Not covered by this skill. |\n", exclusions: "Globes"},
	{name: "cases that go to another", body: "## Scope gate\n\nEscalate to `geo-maps` if the request has any of:\n\n- Shaded regions\n- Globes\n", exclusions: "Shaded regions / Globes"},
	{name: "by another noun", body: "### Notes\n\n**When NOT to invoke this expert** (anti-signals):\n- Shaded regions\n", exclusions: "Shaded regions"},
	{name: "not by default", body: "## 何时不要默认使用\n\n- 绘制地图\n", exclusions: "绘制地图"},
	{name: "a borrowed passive", body: "## Scope\n\nGlobes are covered by the `geo-maps` skill; long talks by the `decks` skill.\n", exclusions: "Globes / long talks"},
	{name: "no verb", body: "## Limitations\n\n- Globes not supported (flat only)\n", exclusions: "Globes"},
	{name: "will and will not", body: "## Scope\n\n| Will do | Will not do |\n|---|---|\n| Bars | Globes |\n", exclusions: "Globes"},
	{name: "chinese denials", body: "## 边界约束\n\n- 不做地图\n- 只画图表\n", exclusions: "不做地图"},
	{name: "separate skills", body: "## Scope\n\nGlobes, talks and memos are separate skills.\n", exclusions: "Globes / talks / memos"},
	{name: "fenced", body: "## Scope\n\n```\nThe skill cannot print.\n```\n"},
	{name: "chinese", body: "## 能力边界\n\n本技能暂不支持地图、幻灯片。\n", exclusions: "地图 / 幻灯片"},
}

func TestLimits(t *testing.T) {
	for _, c := range limitCases {
		for _, ending := range []string{"\n", "\r\n"} {
			got, _ := limitsOf(c.description, strings.ReplaceAll(c.body, "\n", ending))
			if texts(got.Exclusions) != c.exclusions || got.Hint.Len() > 0 != c.hint {
				t.Errorf("%s: got %q and hint %v, want %q and %v", c.name, texts(got.Exclusions), got.Hint, c.exclusions, c.hint)
			}
		}
	}
}

func TestSplicedLimitsKeepTheirSpans(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4)) //nolint:gosec // It only has to vary.
	splice := func() (text string) {
		for range 4 {
			c := limitCases[random.IntN(len(limitCases))]
			piece := []rune(c.description + c.body)
			from := random.IntN(len(piece))
			text += string(piece[from : from+random.IntN(len(piece)-from+1)])
		}
		return text
	}
	for range 2000 {
		got, doc := limitsOf("|\n  "+strings.ReplaceAll(splice(), "\n", "\n  "), "## Scope\n"+splice()+splice())
		for _, p := range append(got.Exclusions, trigger.Phrase{Span: got.Hint}) {
			if !utf8.ValidString(doc.File.Slice(p.Span)) {
				t.Fatalf("span %v cuts a character in two: %q", p.Span, doc.File.Text)
			}
		}
	}
}

func BenchmarkLimits(b *testing.B) {
	step := "## Draw a panel\n\nOpen the table and pick the columns that the reader asked about, then sort them by size.\n\n" +
		"- Label each axis with its unit\n- Start bars at zero\n\n```python\nimport charts\n```\n\n"
	text := parse("Draws charts from tables. Use when plotting sales, comparing regions or labelling axes.",
		"# Charts\n\nTurns a table into a chart.\n\n## When to Use\n\n- Plotting sales by month\n- Comparing regions\n\n"+strings.Repeat(step, 44)).File.Text
	all := registry.Read(registry.Discover(snapshot.Memory(map[string]string{"demo/SKILL.md": text}), registry.Options{}), nil)
	doc := all.Definitions[0].Open().Document
	b.ReportAllocs()
	for b.Loop() {
		trigger.LimitsOf(all.Definitions[0], doc, all)
	}
}
