package reviewer

import (
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var applicationsOption = config.Option{
	Name: "applications", Type: config.ListOption,
	Doc: message.Fixed("Further applications to look for.", "需要额外查找的应用。"),
}

var hostApplicationNamed = &rule.Rule{
	ID: "host-application-named", Codes: []string{"CN-01"}, Family: rule.Reviewer, Severity: finding.Major,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording, Options: []config.Option{applicationsOption},
	Summary: message.Fixed("A named application is the means of access", "把某个具名应用当作访问途径"),
	Why:     message.Fixed("The step fails wherever the agent has another mail, chat or file tool, or none.", "如果智能体使用的是别的邮件、聊天或文件工具，或根本没有这类工具，该步骤就会失败。"),
	Details: message.Fixed("It knows the common mail, chat, drive and notes applications, and fires when a step opens, searches or reads from one, or relies on a bundled tool such as a Word skill. An example (\"such as\") or an export that the user supplies does not count.",
		"识别常见的邮件、聊天、网盘和笔记应用，步骤要求打开、搜索或从中读取时触发，依赖 Word 技能这类内置工具时也会触发。举例（“例如”）或由用户提供的导出内容不算。"),
	Bad: saying("Search Outlook for the invitation."), Good: saying("Search the user's mail for the invitation. Do not assume Outlook."),
	Check: checkApplications,
}

var (
	namedAccess    = message.New("the step relies on {0} for access", "该步骤依赖 {0} 来获取内容")
	nameCapability = message.Fixed("Name the capability, such as \"the user's mail, if you can read it\", and not the application.", "请写明所需的能力（例如“如果能读取用户的邮件”），而不是具体应用。")
)

func checkApplications(p *rule.Pass) {
	isAccess := func(m prose.Match) bool {
		return closesWith(m.Before(), stylewords.ReachesInto) && !stylewords.Supplied.In(m.Sentence.Own()) && !inMood(p, passageOf(m), prose.Illustration)
	}
	known := said(p, stylewords.Application, func(m prose.Match) bool { return isAccess(m) && !unicode.IsLower([]rune(m.Text())[0]) })
	tools := said(p, stylewords.BundledTool, func(m prose.Match) bool {
		return stylewords.UsesTool.Closes(m.Before()) && !lexicon.Condition.In(m.Sentence.Own()) && !inMood(p, passageOf(m), prose.Illustration)
	})
	reportAll(p, inOrder(known, tools, said(p, phrase.Literal(p.Option(applicationsOption).List...), isAccess)), namedAccess, nameCapability, "")
}

// closesWith is [phrase.List.Closes] for wordings of any length.
func closesWith(words phrase.Words, list *phrase.List) bool {
	for start := range words {
		if list.Is(words[start:]) {
			return true
		}
	}
	return false
}
