package structure

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var completionUnchecked = &rule.Rule{
	ID: "completion-unchecked", Codes: []string{"SK-07"}, Family: rule.Structure, Severity: finding.Advisory,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("A procedure never verifies its result", "流程从未验证其结果"),
	Why:     message.Fixed("An agent with no test of being done stops when the steps run out, whether or not they worked.", "没有完成标准的智能体会在步骤用完时停下，而不管是否成功。"),
	Details: message.Fixed("It fires when SKILL.md has three or more steps, named as such or under a heading such as Workflow, and nothing from there on speaks of verifying, checking, testing or being done.",
		"当 SKILL.md 有三个或更多步骤（明确称为步骤，或位于“流程”之类的标题下），且此后没有任何内容提到验证、检查、测试或完成标准时触发。"),
	Bad:   example("## Steps\n\n1. Divide the servings.\n2. Multiply each amount.\n3. Print the recipe.\n"),
	Good:  example("## Steps\n\n1. Divide the servings.\n2. Multiply each amount.\n3. Check that every ingredient is listed.\n"),
	Check: checkCompletion,
}

var (
	msgUnchecked  = message.Fixed("the procedure ends here, and nothing says how to tell that it worked", "流程到此结束，但没有说明如何判断是否成功")
	msgAddCheck   = message.Fixed("End with a check that can fail:", "请以一项可能失败的检查作为结尾：")
	msgCheckToAdd = message.Fixed("Before you finish, verify that <the result that the user can observe>. If it does not hold, fix it or say so.",
		"结束之前，请验证<用户可以观察到的结果>。如果不成立，请修正或如实说明。")
)

func checkCompletion(pass *rule.Pass) {
	const fewest = 3
	s := pass.Skill
	steps := s.Markdown().Procedure(stepsOf(pass))
	if len(steps) < fewest || prose.Holds(s.File.Text[steps[0].Digits.Start:], pathwords.Verifies) {
		return
	}
	last := s.File.Trim(s.File.LineAt(steps[len(steps)-1].Digits.Start))
	f := finding.New(s.File, last, msgUnchecked).Advise(msgAddCheck, msgCheckToAdd.In(trigger.Of(pass.Def).Lang()))
	f.Key = "procedure"
	pass.Report(f)
}
