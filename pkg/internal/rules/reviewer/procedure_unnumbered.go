package reviewer

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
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
		if !slices.ContainsFunc(sentencesIn(p, heading, end), func(s *prose.Sentence) bool { return stylewords.FirstStep.Opens(s.Words()) }) {
			p.Report(once(p, lineOf(p, heading), notNumbered).Advise(numberSteps, ""))
		}
	},
}

var (
	notNumbered = message.Fixed("the Procedure section has no numbered steps", "“步骤”一节没有带编号的步骤")
	numberSteps = message.Fixed("Write it as a numbered list, one action a step.", "请写成编号列表，每步一个动作。")
)
