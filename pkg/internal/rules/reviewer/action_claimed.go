package reviewer

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var actionClaimed = &rule.Rule{
	ID: "action-claimed", Codes: []string{"CN-04"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It claims that the agent saved, sent or changed something", "声称智能体已保存、发送或更改了某些内容"),
	Why:     message.Fixed("An agent repeats the claim on a host where it can do no such thing, and the user believes it.", "即使宿主根本做不到，智能体也会照样这么说，而用户会信以为真。"),
	Details: message.Fixed("The verbs are saved, sent, moved, archived, deleted, created, scheduled and posted, said of the agent in any tense or told to the user as done. An order to send, post or archive a mail, message or report counts too.",
		"涉及的动词有保存、发送、移动、归档、删除、创建、安排和发布，且须以智能体为主语，或作为已完成的事告知用户。命令发送、发布或归档邮件、消息或报告也算。"),
	Bad: saying("Tell the user that the minutes have been sent."), Good: saying("Never say that the minutes have been sent."),
	Check: func(p *rule.Pass) {
		isAction := func(m prose.Match) bool {
			return !stylewords.InChat.In(m.Sentence.Own()) && !lexicon.Negation.In(m.Sentence.Own()[m.Start:m.End])
		}
		ordered := said(p, stylewords.OrdersAction, func(m prose.Match) bool { return isAction(m) && (isOrder(m) || stylewords.Saves.Opens(m.Before())) })
		matches := ofTheAgent(p, inOrder(ordered, said(p, stylewords.ClaimsAction, isAction)))
		reportEach(p, matches, claimsAction, sayDrafted, "")
	},
}

var (
	claimsAction = message.New("\"{0}\" claims an action that the agent may be unable to take", "“{0}”声称完成了智能体未必能做的操作")
	sayDrafted   = message.Fixed("Say what was drafted, and leave the action to the user.", "请只说明起草了什么，把操作留给用户。")
)
