package reviewer

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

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
		if !ok || strings.Contains(p.Skill.File.Slice(p.Skill.Markdown().SectionSpan(heading)), "|") || anyHas(sentencesIn(p, heading, end), stylewords.NamesColumns) {
			return
		}
		tables := said(p, stylewords.Table, func(m prose.Match) bool {
			return m.Sentence.Block >= heading && m.Sentence.Block < end && !slices.Contains(m.After()[:min(len(m.After()), 2)], "contents")
		})
		reportAll(p, tables, noColumns, nameColumns, "")
	},
}

var (
	noColumns   = message.New("the output is a {0}, and its columns are not named", "输出是{0}，但没有写明各列")
	nameColumns = message.Fixed("Name the columns in order, or show the header row.", "请按顺序写出各列的名称，或给出表头。")
)
