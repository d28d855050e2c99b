package reviewer

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var procedureUnnumbered = &rule.Rule{
	ID: "procedure-unnumbered", Codes: []string{"SK-07"}, Family: rule.Reviewer, Severity: finding.Minor,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The procedure has no numbered steps", "步骤没有编号"),
	Why:     message.Fixed("Numbers fix the order, and let a reader say which step went wrong.", "编号确定了先后顺序，也便于指出是哪一步出了问题。"),
	Details: message.Fixed("A numbered list counts, and so do headings or paragraphs that start with a number or \"Step 1\".", "编号列表算数，以数字或“第 1 步”开头的标题或段落也算。"),
	Bad:     saying("## Procedure\n\n- Read the transcript.\n- List the actions."), Good: saying("## Procedure\n\n1. Read the transcript.\n2. List the actions."),
	Check: func(p *rule.Pass) {
		heading, end, ok := section(p, house.Procedure)
		if !ok || slices.ContainsFunc(p.Skill.Markdown().Blocks[heading:end], func(b markdown.Block) bool { return b.Item != nil && b.Item.Ordered }) {
			return
		}
		if !numberedStep.In(textOf(p).Folded(heading, end)) {
			p.Report(once(p, lineOf(p, heading), notNumbered).Advise(numberSteps, ""))
		}
	},
}

var (
	numberedStep = prose.NewPhrase("1|一", `(?m)^((step|phase|stage|步骤|阶段|第) ?[1一]|1([.):、]|$)|一、)`)
	notNumbered  = message.Fixed("the Procedure section has no numbered steps", "“步骤”一节没有带编号的步骤")
	numberSteps  = message.Fixed("Write it as a numbered list, one action a step.", "请写成编号列表，每步一个动作。")
)

var inputDefaultMissing = &rule.Rule{
	ID: "input-default-missing", Codes: []string{"SK-07"}, Family: rule.Reviewer, Severity: finding.Minor,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("An input has no default", "输入没有默认值"),
	Why:     message.Fixed("Without a default the agent guesses, and guesses differently each time.", "没有默认值，智能体只能猜测，而且每次猜得都不一样。"),
	Details: message.Fixed("It fires on an optional input that has no default, and on an Inputs section that neither gives a default nor calls anything required.",
		"可选输入没有默认值时触发；“输入”一节既没有给出默认值、也没有标明必填项时同样触发。"),
	Bad:   saying("## Inputs\n\n- The transcript (required).\n- The date (optional)."),
	Good:  saying("## Inputs\n\n- The transcript (required).\n- The date (optional). Default: today."),
	Check: checkDefaults,
}

var (
	defaults      = []string{"default", "defaults", "otherwise", "if not", "not given", "not supplied", "not provided", "not stated", "left out", "assume", "if none", "if missing", "if absent", "if omitted", "when omitted", "empty means", "unknown", "默认", "缺省", "否则", "未提供"}
	optionalInput = prose.NewPhrase("optional|可选", `(^|[(|,:] ?)optional\b|\bis optional\b|可选`)
	noDefault     = message.Fixed("this optional input has no default", "这个可选输入没有默认值")
	noDefaults    = message.Fixed("the Inputs section gives no defaults", "“输入”一节没有给出默认值")
	giveDefaults  = message.Fixed("Say of each input that it is required, or what applies when it is left out.", "请为每个输入注明它是必填项，或说明未提供时采用什么值。")
)

func checkDefaults(p *rule.Pass) {
	heading, end, ok := section(p, house.Inputs)
	if !ok {
		return
	}
	doc, text := p.Skill.Markdown(), textOf(p)
	if all := text.Folded(heading, end); !prose.HasWord(all, defaults...) && !prose.HasWord(all, "required", "optional", "必填", "必需", "可选") {
		p.Report(once(p, lineOf(p, heading), noDefaults).Advise(giveDefaults, ""))
		return
	}
	reported := 0
	for block := heading + 1; block < end && reported < maxPlaces; block++ {
		b, said := &doc.Blocks[block], text.Folded(block, block+1)
		if b.Header && prose.HasWord(said, defaults...) {
			return // The table has a column for them.
		}
		if (b.Item != nil || b.Kind == markdown.TableRow && !b.Header) && optionalInput.In(said) && !prose.HasWord(said, defaults...) {
			p.Report(finding.New(doc.File, b.Span, noDefault).Advise(giveDefaults, ""))
			reported++
		}
	}
}

var outputColumnsUnnamed = &rule.Rule{
	ID: "output-columns-unnamed", Codes: []string{"SK-07"}, Family: rule.Reviewer, Severity: finding.Minor,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The output is a table whose columns are not named", "输出是表格，却没有写明各列"),
	Why:     message.Fixed("Two runs give tables that cannot be compared unless the columns are fixed.", "列不固定，两次运行得到的表格就无法比较。"),
	Details: message.Fixed("It applies when the Output section speaks of a table. A sample table, the word \"columns\" or a list after the word \"table\" names them.",
		"“输出”一节提到表格时适用。给出示例表格、使用“列”字或在“表格”之后列出各项，都算写明。"),
	Bad: saying("## Output\n\nA table of the actions."), Good: saying("## Output\n\nA table with the columns Action, Owner and Due."),
	Check: func(p *rule.Pass) {
		heading, end, ok := section(p, house.Output)
		if !ok || strings.Contains(p.Skill.File.Slice(p.Skill.Markdown().SectionSpan(heading)), "|") || namesColumns.In(textOf(p).Folded(heading, end)) {
			return
		}
		tables := slices.DeleteFunc(textOf(p).SaidWords("table", "spreadsheet", "csv", "表格"), func(m prose.Match) bool {
			return m.Sentence.Block < heading || m.Sentence.Block >= end || strings.HasPrefix(m.After(), " of contents")
		})
		reportAll(p, tables, noColumns, nameColumns, "")
	},
}

var (
	namesColumns = prose.NewPhrase("column|field|table|列|字段|表头", `\b(columns?|fields)\b|\btable[^.\n]{0,30}[:(][^.\n]*,|列[：:为是依有包名]|[各两二三四五六七八九\d] ?列|字段|表头`)
	noColumns    = message.New("the output is a {0}, and its columns are not named", "输出是{0}，但没有写明各列")
	nameColumns  = message.Fixed("Name the columns in order, or show the header row.", "请按顺序写出各列的名称，或给出表头。")
)
