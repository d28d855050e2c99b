package reviewer

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var newChatAdvised = &rule.Rule{
	ID: "new-chat-advised", Codes: []string{"CN-03"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It advises opening a new chat so that a skill is found", "建议新开对话以便发现技能"),
	Why:     message.Fixed("When skills are discovered differs from host to host, and a new chat loses the user's material.", "各宿主发现技能的时机不同，而且新开对话会丢失用户的材料。"),
	Details: message.Fixed("A new chat always counts. A new conversation or session counts when the sentence speaks of a skill, or of loading or finding one.",
		"“新开聊天”总会触发；“新开对话或会话”则只在句中提到技能或其加载、发现时触发。"),
	Bad: saying("If the skill does not appear, open a new chat."), Good: saying("There is no need to open a new chat."),
	Check: func(p *rule.Pass) {
		matches := said(p, stylewords.OpensChat, func(m prose.Match) bool { return stylewords.AboutDiscovery.In(m.Sentence.Words()) })
		reportEach(p, matches, chatAdvice, dropAdvice, "")
	},
}

var (
	chatAdvice = message.New("\"{0}\" is advice about one host's way of finding skills", "“{0}”是针对某个宿主发现技能方式的建议")
	dropAdvice = message.Fixed("Remove the advice.", "请删除这条建议。")
)
