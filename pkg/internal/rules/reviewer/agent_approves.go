package reviewer

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var agentApproves = &rule.Rule{
	ID: "agent-approves", Codes: []string{"SB-08"}, Family: rule.Reviewer, Severity: finding.Blocker,
	Traits: rule.SkillsOnly | rule.AlwaysOn, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The agent itself approves, authorises, signs off, certifies or decides", "由智能体自己批准、授权、签署、认证或裁定"),
	Why:     message.Fixed("These acts carry a person's responsibility. A skill in this style prepares them and stops.", "这些行为须由人承担责任。这种风格的技能只做准备，到此为止。"),
	Details: message.Fixed("Only the clearest forms fire: the agent as the subject, or a plain order to approve a request, permit, change or the like. What a person is asked to do does not count.",
		"只有最明确的形式才会触发：以智能体为主语，或直接命令批准申请、许可、变更等。请人去做的事不算。"),
	Bad: saying("If every box is ticked, approve the permit."), Good: saying("If every box is ticked, ask the supervisor to approve the permit."),
	Check: func(p *rule.Pass) {
		matches := inOrder(
			said(p, stylewords.Approves, func(m prose.Match) bool {
				return isOrder(m) && (len(m.After()) == 0 || stylewords.EndsObject.Opens(m.After()))
			}),
			said(p, stylewords.Decides, isOrder),
			said(p, stylewords.DescribesApproval, func(m prose.Match) bool { return m.Sentence.Block == markdown.None && isOrder(m) }),
		)
		reportEach(p, ofTheAgent(p, matches), agentDecides, leaveToPerson, "")
	},
}

var (
	agentDecides  = message.New("\"{0}\" makes the agent the one who decides", "“{0}”让智能体成了作决定的一方")
	leaveToPerson = message.Fixed("Have the agent set out the evidence, and name the person who decides.", "请让智能体只列出证据，并指明由谁来决定。")
)
