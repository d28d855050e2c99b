package reviewer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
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
	Details: message.Fixed("It knows the common mail, chat, drive and notes applications, and fires when a step opens, searches or reads from one. An example (\"such as\") or an export that the user supplies does not count.",
		"识别常见的邮件、聊天、网盘和笔记应用，步骤要求打开、搜索或从中读取时触发。举例（“例如”）或由用户提供的导出内容不算。"),
	Bad: saying("Search Outlook for the invitation."), Good: saying("Search the user's mail for the invitation. Do not assume Outlook."),
	Check: checkApplications,
}

var (
	applications = []string{
		"outlook", "teams", "sharepoint", "onedrive", "onenote", "gmail", "google drive", "google calendar", "google docs", "google sheets",
		"slack", "notion", "dropbox", "confluence", "icloud", "excel", "飞书", "钉钉", "企业微信", "语雀",
	}
	reachesInto = prose.NewPhrase(" |打开|通过|使用|从|在|搜索",
		`(\b(open|use|search|query|check|access|via|through|connect to)|\b(read|search|find|fetch|pull|get|retrieve|look|open|check|list|load|scan|download)\b[^.;]{0,60} (in|from|on|using))`+
			` (the |their |your )?(user's )?(microsoft |ms )?$|(打开|通过|使用|从|在|搜索) ?$`)
	asExample      = []string{"such as", "e.g.", "for example", "paste", "pastes", "pasted", "export", "exported", "例如", "比如", "粘贴", "导出"}
	namedAccess    = message.New("the step relies on {0} for access", "该步骤依赖 {0} 来获取内容")
	nameCapability = message.Fixed("Name the capability, such as \"the user's mail, if you can read it\", and not the application.", "请写明所需的能力（例如“如果能读取用户的邮件”），而不是具体应用。")
)

func checkApplications(p *rule.Pass) {
	names := slices.Clone(applications)
	for _, name := range p.Option(applicationsOption).List {
		names = append(names, prose.Fold(name))
	}
	matches := slices.DeleteFunc(textOf(p).SaidWords(names...), func(m prose.Match) bool {
		common := slices.Contains(applications, m.Text) && unicode.IsLower(rune(p.Skill.File.Text[m.Span.Start])) && m.Text[0] < unicode.MaxASCII
		return common || !reachesInto.In(m.Before()) || prose.HasWord(m.Around(), asExample...)
	})
	reportAll(p, matches, namedAccess, nameCapability, "")
}

var savePathAssumed = &rule.Rule{
	ID: "save-path-assumed", Codes: []string{"CN-02"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The result is saved to a drive path or a drafts folder", "结果被保存到网盘路径或草稿箱"),
	Why:     message.Fixed("Many hosts cannot write there, and the user then looks for a file that does not exist.", "许多宿主无法写入这些位置，用户会去找一个并不存在的文件。"),
	Details: message.Fixed("It fires on saving to a drive, a drive letter, a Documents, Desktop or Downloads folder, or a drafts folder.", "保存到网盘、盘符、“文档”“桌面”“下载”文件夹或草稿箱时触发。"),
	Bad:     saying("Save the minutes to the Drafts folder."), Good: saying("Never save the minutes to the Drafts folder."),
	Check: func(p *rule.Pass) {
		reportEach(p, textOf(p).Said(savesToDrive...), savesThere, replyInChat, house.ChatOutput.In(langOf(p)))
	},
}

var (
	savesToDrive = []prose.Phrase{
		prose.NewPhrase(`drive|sharepoint|dropbox|drafts|:\|documents|desktop|downloads`,
			`\b((save|store|write|put|place|upload|leave|create)s?|(is|are|be) saved)\b[^.;]{0,60}? (to|in|into|on|under|at) (the |a |their |your )?(user's )?`+"`?"+
				`((shared |google |network |team |one)drive\b|sharepoint\b|dropbox\b|drafts( folder\b|\b)|[a-z]:\\|~?/(documents|desktop|downloads)\b|(documents|desktop|downloads) folder\b|desktop($|[.,;]))`).IntoCode(),
		prose.NewPhrase(`:\`, `\bsave\b[^.;]{0,60} as `+"`?"+`[a-z]:\\`).IntoCode(),
		prose.NewPhrase(`草稿箱|网盘|云盘|桌面|:\`, `(保存|存放|写入|上传|存|放)(到|至|在|入)[^。；，]{0,18}(草稿箱|网盘|云盘|桌面|[a-z]:\\)`).IntoCode(),
	}
	savesThere  = message.New("\"{0}\" presumes a place to save to", "“{0}”假定存在可供保存的位置")
	replyInChat = message.Fixed("Give the result in the chat, and let the user decide where it goes.", "请在对话中给出结果，由用户决定存放位置。")
)

var newChatAdvised = &rule.Rule{
	ID: "new-chat-advised", Codes: []string{"CN-03"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It advises opening a new chat so that a skill is found", "建议新开对话以便发现技能"),
	Why:     message.Fixed("When skills are discovered differs from host to host, and a new chat loses the user's material.", "各宿主发现技能的时机不同，而且新开对话会丢失用户的材料。"),
	Details: message.Fixed("A new chat always counts. A new conversation or session counts when the sentence speaks of a skill, or of loading or finding one.",
		"“新开聊天”总会触发；“新开对话或会话”则只在句中提到技能或其加载、发现时触发。"),
	Bad: saying("If the skill does not appear, open a new chat."), Good: saying("There is no need to open a new chat."),
	Check: func(p *rule.Pass) {
		matches := slices.DeleteFunc(textOf(p).Said(opensChat), func(m prose.Match) bool {
			return !prose.HasWord(m.Text, "chat", "聊天") &&
				!prose.HasWord(m.Around(), "skill", "skills", "appear", "appears", "discovered", "picked up", "loaded", "技能", "加载", "生效")
		})
		reportEach(p, matches, chatAdvice, dropAdvice, "")
	},
}

var (
	opensChat  = prose.NewPhrase(" new | fresh |对话|会话|聊天", `\b(open|start|begin|try|retry|ask)(ing)? (up |(it )?(again )?in )?a (new|fresh) (chat|conversation|session)\b|(新开|新建|另开|重开|(打开|开启|开始)(一个)?新的?)(一个)?(对话|会话|聊天)`)
	chatAdvice = message.New("\"{0}\" is advice about one host's way of finding skills", "“{0}”是针对某个宿主发现技能方式的建议")
	dropAdvice = message.Fixed("Remove the advice.", "请删除这条建议。")
)

var loaderErrorAssumed = &rule.Rule{
	ID: "loader-error-assumed", Codes: []string{"LD-04"}, Family: rule.Reviewer, Severity: finding.Blocker, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It relies on the loader showing an error", "依赖加载器显示错误"),
	Why:     message.Fixed("Hosts often skip a broken skill without a word, so no error is no sign that it loaded.", "宿主常常不加提示就跳过有问题的技能，因此没有报错并不代表已经加载。"),
	Details: message.Fixed("A narrow scan: the sentence must be about a skill or its front matter, and say that the loader or a failed load shows an error.",
		"仅做窄范围扫描：句子必须涉及技能或其 front matter，并声称加载器或加载失败时会显示错误。"),
	Bad:  saying("If the front matter is wrong, the loader will show an error."),
	Good: saying("If the front matter is wrong, the loader will not show an error."),
	Check: func(p *rule.Pass) {
		matches := slices.DeleteFunc(textOf(p).Said(loaderShows...), func(m prose.Match) bool {
			return !prose.HasWord(m.Around(), "skill", "skills", "front matter", "frontmatter", "技能") && !strings.HasPrefix(m.Text, "the loader")
		})
		reportEach(p, matches, trustsLoader, checkListing, "")
	},
}

var (
	loaderShows = []prose.Phrase{
		prose.NewPhrase("loader", `\b(the )?(skill )?loader (will |would |should |then )*(show|display|report|raise|give|print|throw)s? (you )?(an? |the |any )(\w+ )?(error|warning)`),
		prose.NewPhrase("loader", `\b(rely|count) on (?P<at>the (skill )?loader (to (show|report|display|flag)|showing|reporting) (an? |the |any )?(\w+ )?(error|warning))`),
		prose.NewPhrase("loader", `\bthe (skill )?loader (will (warn|tell)|warns|tells) you\b`),
		prose.NewPhrase("matter is|skill is", `\b(front ?matter|skill) is (invalid|wrong|broken|malformed), (?P<at>(you will see|the (host|app|platform) (will )?(show|display|report)s?) (an? |the )(\w+ )?(error|warning))`),
		prose.NewPhrase(" load", `\b(skill|it) (fails to|does not|doesn't) load, (?P<at>(you will see|you'll see|the (host|app|platform) (will )?(show|display|report)s?) (an? |the )(\w+ )?(error|warning))`),
		prose.NewPhrase("加载", `加载(器|失败时?，?(宿主|系统|平台)?)(就|将)?会(显示|提示|给出|报告)?(错误|报错|警告)`),
	}
	trustsLoader = message.New("\"{0}\" counts on an error that hosts often do not show", "“{0}”指望宿主给出错误提示，而宿主往往不会提示")
	checkListing = message.Fixed("Tell the reader to check that the skill is listed, and not to wait for an error.", "请让读者确认技能已出现在列表中，而不是等待报错。")
)

var actionClaimed = &rule.Rule{
	ID: "action-claimed", Codes: []string{"CN-04"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It claims that the agent saved, sent or changed something", "声称智能体已保存、发送或更改了某些内容"),
	Why:     message.Fixed("An agent repeats the claim on a host where it can do no such thing, and the user believes it.", "即使宿主根本做不到，智能体也会照样这么说，而用户会信以为真。"),
	Details: message.Fixed("The verbs are saved, sent, moved, archived, deleted, created, scheduled and posted, said of the agent in any tense or told to the user as done. An order to send, post or archive a mail, message or report counts too.",
		"涉及的动词有保存、发送、移动、归档、删除、创建、安排和发布，且须以智能体为主语，或作为已完成的事告知用户。命令发送、发布或归档邮件、消息或报告也算。"),
	Bad: saying("Tell the user that the minutes have been sent."), Good: saying("Never say that the minutes have been sent."),
	Check: func(p *rule.Pass) {
		matches := slices.DeleteFunc(textOf(p).Said(claims...), func(m prose.Match) bool {
			return notTheAgents(p, m) || prose.HasWord(m.Around(), "in the chat", "in chat")
		})
		reportEach(p, matches, claimsAction, sayDrafted, "")
	},
}

const (
	doneKeys  = "saved|sent|moved|archived|deleted|created|scheduled|posted"
	doneWords = "(" + doneKeys + `)\b`
	// stored is what lives outside the chat, so that creating or moving it is an action and not drafting.
	stored = `(files?|folders?|e?mails?|messages?|threads?|meetings?|events?|invit(e|ation)s?|tickets?|tasks?)`
)

var (
	claims = []prose.Phrase{
		prose.NewPhrase("the agent |the assistant |this skill |the skill ", `(^|[,:;] |^then )(?P<at>(the agent|the assistant|this skill|the skill) (will |then |also |automatically )*(\w+s [^.;,]{0,40}and (then )?)?`+
			`((save|send|archive|delete|schedule|post)s? (the|it|them|an?|each|every|all)|(create|move)s? (the|an?|each|every|all) (\w+ )?`+stored+`))\b`),
		prose.NewPhrase("send |post |archive ", `(^|^then |, then |^save [^.;,]{1,30} and )(?P<at>((send|post) (it|them|the (\w+ )?(e?mail|message|report|summary|minutes|file|invitation)) to the `+
			`(team|channel|attendees|recipients?|client|customer|manager)|send the (e?mail|invitation)|archive the `+stored+`))\.?$`),
		prose.NewPhrase(doneKeys, `\b(confirm|say|report|state) (that )?(?P<at>you (have )?`+doneWords+`)`),
		prose.NewPhrase(doneKeys, `^(?P<at>(the|your) (\w+ )?(report|summary|minutes|draft|`+stored+`) (has|have) been `+doneWords+`)( and \w+| to [^,]*)?\.$`),
		prose.NewPhrase(doneKeys, `(^|[:;] |\b(say|reply|that) )(?P<at>(i|the agent|the assistant|this skill)( have|'ve| has)?( now| just| already)? `+doneWords+`) (the|it|them|your|an?|this|these|all)\b`),
		prose.NewPhrase(doneKeys, `\b((tell|inform|notify|assure|confirm to) (the user|them)( that)?|let (the user|them) know( that)?|(say|state|report|announce|reply) that) `+
			`((the|their|your|an?|all|each) (\w+ ){1,3}|it |they |everything |you )((has|have) been |was |were |is now |are now |have )`+doneWords),
		prose.NewPhrase("已", `(我|智能体|本技能|(告诉|告知|通知)用户[^。；，]{0,24})已经?(为你|为您)?(保存|发送|移动|归档|删除|创建|安排|发布)`),
	}
	claimsAction = message.New("\"{0}\" claims an action that the agent may be unable to take", "“{0}”声称完成了智能体未必能做的操作")
	sayDrafted   = message.Fixed("Say what was drafted, and leave the action to the user.", "请只说明起草了什么，把操作留给用户。")
)

var pasteFallbackMissing = &rule.Rule{
	ID: "paste-fallback-missing", Codes: []string{"CN-07"}, Family: rule.Reviewer, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It reads mail, a calendar or files, with no fallback to pasted text", "读取邮件、日历或文件，却没有改用粘贴内容的回退方案"),
	Why:     message.Fixed("On a host without that access the skill stops at its first step.", "在没有相应访问能力的宿主上，技能第一步就会卡住。"),
	Details: message.Fixed("Any mention of pasting in the body is a fallback. The skill's own reference files need none.", "正文中只要提到粘贴就算有回退方案。技能自带的参考文件不需要。"),
	Bad:     saying("Read the user's calendar."), Good: saying("Read the user's calendar. If you cannot, ask them to paste the entries."),
	Check: func(p *rule.Pass) {
		text := textOf(p)
		if prose.HasWord(text.Folded(0, len(p.Skill.Markdown().Blocks)), "paste", "pasted", "pastes", "pasting", "粘贴", "贴入") {
			return
		}
		matches := slices.DeleteFunc(text.Said(readsSources...), func(m prose.Match) bool {
			return m.Sentence.Block == markdown.None || prose.HasWord(m.Around(), "reference", "references", "referenced", "how to", "this skill", "参考")
		})
		reportAll(p, matches[:min(len(matches), 1)], noFallback, addFallback, house.PasteFallback.In(langOf(p)))
	},
}

var (
	readsSources = []prose.Phrase{
		prose.NewPhrase("mail|inbox|calendar|file|attachment",
			`(^|[,:;] |\b(then|and|first|must|to) )(?P<at>(read|search|fetch|retrieve|open|scan) (the|their|each|all|every|any|those) (user's )?(\w+ )?(e?mails?|inbox|mailbox|calendars?|files?|attachments?)|`+
				`(read|search|check) (the |their )?(user's )?(e?mails?|inbox|mailbox|calendars?))($|[ .,;:])`),
		prose.NewPhrase("邮件|邮箱|收件箱|日历|文件|附件", `(读取|搜索|检索|打开)[^。；，]{0,8}(邮件|邮箱|收件箱|日历|文件|附件)`),
	}
	noFallback  = message.New("\"{0}\" needs access, and the skill never says to ask for pasted text without it", "“{0}”需要访问能力，而技能没有说明无法访问时应请用户粘贴内容")
	addFallback = message.Fixed("Add this under \"Fallbacks and edge cases\".", "请将这句话加到“回退与边界情况”一节。")
)

var terminalPresumed = &rule.Rule{
	ID: "terminal-presumed", Codes: []string{"CN-08"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("A step presumes a terminal", "有步骤假定存在终端"),
	Why:     message.Fixed("A chat host has no terminal, and the agent may make up the command's result.", "聊天类宿主没有终端，智能体可能会编造命令的结果。"),
	Details: message.Fixed("It fires on a shell code block, on \"run\" before a command, and on opening a terminal. A step that starts with \"if\" and names the terminal presumes nothing, and the Output section may show commands.",
		"出现 shell 代码块、“运行”某条命令或打开终端时触发。以“如果”开头并提到终端的步骤不算假定；“输出”一节可以展示命令。"),
	Bad: saying("Run `wc -w notes.txt` to count the words."), Good: saying("If you have a terminal, run `wc -w notes.txt`. Otherwise count the words yourself."),
	Check: checkTerminal,
}

var (
	usesTerminal = []prose.Phrase{
		prose.NewPhrase("terminal|command line|command prompt|powershell",
			`\b(open|launch) (a|the|your) (new )?(terminal|command prompt|powershell)\b|\b(run|execute|type|enter)\b[^.;]{0,50} (in|from|at|on) (a|the|your) (terminal|command line|command prompt)\b`),
		prose.NewPhrase("run `|execute `|run: `", "\\b(run|execute):? `([a-z.][^` ]* [^`]*[^` ]|[^` ]+\\.(sh|py|js|ps1))").IntoCode(),
		prose.NewPhrase("terminal|shell", `^(use|in) (a|the|your) terminal\b|\b(run|execute)\b[^.;]{0,50} in (a|the|your) shell\b`),
		prose.NewPhrase("run python|run bash|run node|run sh ", `\brun (python3?|bash|node|sh) \S+\.(py|sh|m?js)\b`),
		prose.NewPhrase("终端|命令行", `打开(终端|命令行)|在(终端|命令行)[中里]?(运行|执行|输入)`),
		prose.NewPhrase("运行|执行", "(运行|执行) ?`([a-z.][^` ]* [^`]*[^` ]|[^` ]+\\.(sh|py|js|ps1))").IntoCode(),
	}
	ifTerminal    = prose.NewPhrase("terminal|shell|command|code|终端|命令", `\b(if|where|when)\b[^,]*\b(terminal|shell|run (commands|code))\b|(如果|若)[^，]*(终端|运行命令)`)
	shells        = []string{"bash", "sh", "shell", "zsh", "fish", "console", "powershell", "pwsh", "cmd", "bat"}
	needsTerminal = message.Fixed("this step needs a terminal", "这一步需要终端")
	doWithout     = message.Fixed("Say how to do it from the text in the chat, or make it conditional on having a terminal.", "请说明如何仅凭对话中的文本完成，或写成“有终端时才执行”。")
)

func checkTerminal(p *rule.Pass) {
	doc, text := p.Skill.Markdown(), textOf(p)
	var output source.Span
	if heading := outlineOf(p)[house.Output]; heading != markdown.None {
		output = doc.SectionSpan(heading)
	}
	var steps []source.Span
	for _, m := range text.Said(usesTerminal...) {
		if m.Sentence.Block != markdown.None && !ifTerminal.In(m.Before()) {
			steps = append(steps, source.Span{Start: m.Span.Start, End: m.Sentence.Span.End})
		}
	}
	for i := range doc.Blocks {
		b := &doc.Blocks[i]
		if slices.Contains(shells, b.Lang) && len(b.Lines) > 0 && !b.Quoted && !text.Forbids(i) && (i == 0 || !ifTerminal.In(text.Folded(i-1, i))) {
			command := slices.IndexFunc(b.Lines, func(line source.Span) bool {
				said := strings.TrimSpace(doc.File.Slice(line))
				return said != "" && said[0] != '#'
			})
			steps = append(steps, b.Lines[max(command, 0)])
		}
	}
	steps = slices.DeleteFunc(steps, func(step source.Span) bool { return output.Contains(step.Start) })
	slices.SortFunc(steps, func(a, b source.Span) int { return a.Start - b.Start })
	if len(steps) > 0 {
		f := once(p, steps[0], needsTerminal).Advise(doWithout, "")
		p.Report(withOthers(f, len(steps)-1, func(i int) finding.Location { return finding.At(doc.File, steps[i+1]) }))
	}
}
