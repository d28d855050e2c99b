package triggers

import (
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var longestDescription = count("max", 800, message.Fixed("The most characters that a description may have.", "描述最多可包含的字符数。"))

var descriptionWordy = &rule.Rule{
	ID: "description-wordy", Family: rule.Triggers, Severity: finding.Advisory, Needs: rule.Description | rule.Wording,
	Options: []config.Option{longestDescription},
	Summary: message.Fixed("The description has filler, or is long", "描述含有赘语或篇幅过长"),
	Why:     message.Fixed("Every description is sent with every request, and hosts cut the listing short when it grows too large.", "每条描述都会随每个请求一起发送，列表过大时宿主会将其截断。"),
	Details: message.Fixed("Filler is a phrase such as \"this skill is designed to\", \"in order to\" or \"a wide range of\", outside quotation marks. "+
		"A description over 1,024 characters is left to description-too-long.",
		"赘语指引号之外的“本技能旨在”“各种各样的”之类的短语。超过 1,024 个字符的描述由 description-too-long 报告。"),
	Bad:   example("This skill is designed to draw a wide range of charts. Use when plotting sales.", ""),
	Good:  example(draws+"Use when plotting a wide table.", ""),
	Check: checkWordy,
}

var (
	hasFiller  = message.New("\"{0}\" adds nothing to the description", "“{0}”对描述没有任何帮助")
	dropFiller = message.Fixed("Delete it, and lead with the verb and its object.", "请删掉它，并以动词及其宾语开头。")
	isLong     = message.New("the description has {0} characters, which is over {1}", "描述有 {0} 个字符，超过了 {1} 个")
	shorten    = message.Fixed("Keep what it does, when to use it and when not to. Move how it works to the body.", "只保留它做什么、何时使用和何时不使用，把工作原理移到正文。")
)

func checkWordy(pass *rule.Pass) {
	node := pass.Skill.Field("description")
	if text := node.Text(); triggerwords.Wordy.Keywords().Any(text, 1) {
		for _, s := range prose.Split(text) {
			if !triggerwords.Wordy.Keywords().Any(s.Text(), 1) {
				continue
			}
			if m, found := triggerwords.Wordy.Find(s.Own()); found {
				span := s.SpanOf(m)
				pass.Report(onceAt(pass, node.Locate(pass.Skill.File, span.Start, span.End), hasFiller.With(s.Written(m))).Advise(dropFiller, ""))
				return
			}
		}
	}
	if length, most := utf8.RuneCountInString(pass.Def.Description), pass.Option(longestDescription).Int; length > most && length <= hostLimit {
		pass.Report(onDescription(pass, isLong.Of(message.Int(length), message.Int(most))).Advise(shorten, ""))
	}
}
