package reviewer

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var adequacyVerdict = &rule.Rule{
	ID: "adequacy-verdict", Codes: []string{"SB-09"}, Family: rule.Reviewer, Severity: finding.Major,
	Traits: rule.SkillsOnly | rule.AlwaysOn, Needs: rule.Description | rule.Body | rule.Wording,
	Summary: message.Fixed("An engineering, safety or compliance skill gives a verdict of adequacy", "工程、安全或合规类技能给出了“达标”结论"),
	Why:     message.Fixed("Readers act on such a word as if a competent person had checked, when a model has only read some text.", "读者会把这类结论当作专业人员核查过的结果，而实际上只是模型读了一些文字。"),
	Details: message.Fixed("The description or the sentence itself tells the field, as does a body that speaks of a safety, engineering or compliance review. It fires on an order to state, conclude or mark that something is adequate, sufficient, safe, compliant or covered.",
		"领域根据描述、该句本身，或正文中提到的安全、工程、合规审查来判断。要求声明、断定或标记某事物充分、足够、安全、合规或已覆盖时触发。"),
	Bad:  rule.Example{exampleFile: described("Drafts a safety review from a method statement.")[exampleFile] + "State whether the controls are adequate.\n"},
	Good: rule.Example{exampleFile: described("Drafts a safety review from a method statement.")[exampleFile] + "Never state whether the controls are adequate.\n"},
	Check: func(p *rule.Pass) {
		matches := ofTheAgent(p, inOrder(said(p, stylewords.GivesVerdict, isOrder), said(p, stylewords.NamesVerdict, nil)))
		if len(matches) > 0 && !anyHas(descriptionSentences(p), stylewords.RegulatedField) && len(said(p, stylewords.RegulatedWork, nil)) == 0 {
			matches = slices.DeleteFunc(matches, func(m passage) bool { return !prose.Holds(p.Skill.File.Slice(m.span), stylewords.RegulatedField) })
		}
		reportEach(p, matches, givesVerdict, stateEvidence, "")
	},
}

var (
	givesVerdict  = message.New("\"{0}\" asks the agent for a verdict", "“{0}”要求智能体下结论")
	stateEvidence = message.Fixed("Have it report what the documents say and what they lack, and leave the verdict to a competent person.", "请让它只报告文件中有什么、缺什么，把结论留给具备资格的人。")
)
