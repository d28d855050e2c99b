package reviewer

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var chatOutputMissing = &rule.Rule{
	ID: "chat-output-missing", Codes: []string{"CN-05"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It does not say that the output is complete, titled Markdown in the chat", "没有说明输出是对话中完整且带标题的 Markdown"),
	Why:     message.Fixed("The chat is the one place that every host can write to, and a title lets the user save the text under the right name.", "对话是所有宿主都能写入的唯一位置；有了标题，用户就能以正确的名称保存文本。"),
	Details: message.Fixed("One paragraph must name Markdown and the chat, and the same section must say that the text is complete and how it is titled.",
		"须有一个段落同时提到 Markdown 和对话，且同一节中须说明内容完整以及标题如何命名。"),
	Bad: saying("## Output\n\nA summary, in Markdown."), Good: saying("## Output\n\n" + house.ChatOutput.String()),
	Check: checkChatOutput,
}

var (
	notInChat   = message.Fixed("the skill does not say that its output is given as Markdown in the chat", "技能没有说明输出以 Markdown 形式在对话中给出")
	notComplete = message.Fixed("the skill does not say that the Markdown in the chat is the complete output", "技能没有说明对话中的 Markdown 就是完整的输出")
	notTitled   = message.Fixed("the skill does not say that the output is titled as its file would be", "技能没有说明输出的标题应与其文件名一致")
)

func checkChatOutput(p *rule.Pass) {
	doc, what := p.Skill.Markdown(), notInChat
	tried := map[int]bool{}
	for _, block := range blocksWith(p, stylewords.Markdown, stylewords.InChat) {
		if tried[doc.Blocks[block].Section] {
			continue
		}
		first, end := doc.Blocks[block].Section, len(doc.Blocks)
		if tried[first] = true; first != markdown.None {
			end = doc.SectionEnd(first)
		}
		switch around := sentencesIn(p, max(first, 0), end); {
		case !anyHas(around, stylewords.Complete):
			what = notComplete
		case !anyHas(around, stylewords.Titled):
			what = notTitled
		default:
			return
		}
	}
	p.Report(once(p, place(p, house.Output), what).Advise(addUnder.With(house.Output.Heading().In(langOf(p))), house.ChatOutput.In(langOf(p))))
}
