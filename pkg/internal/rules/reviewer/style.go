package reviewer

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/prose"
)

var dashUsed = &rule.Rule{
	ID: "dash-used", Codes: []string{"ST-01"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body,
	Summary: message.Fixed("The text has an em or en dash", "文本中有破折号或连接号"),
	Why:     message.Fixed("An agent copies the skill's punctuation into its drafts, and this house style has no dashes.", "智能体会把技能的标点习惯带进草稿，而这种风格不使用破折号。"),
	Details: message.Fixed("It reads the description and the body, less quotations, code and sentences about dashes. It reports once a skill.",
		"检查描述和正文，但不含引文、代码以及谈论破折号本身的句子。每个技能只报告一次。"),
	Bad: saying("List the actions — one a line."), Good: saying("List the follow-up actions, one a line."),
	Check: func(p *rule.Pass) {
		matches := slices.DeleteFunc(textOf(p).Unquoted("—", "–"), func(m prose.Match) bool {
			return strings.HasSuffix(m.Before(), "—") || prose.HasWord(m.Around(), "dash", "dashes", "破折号")
		})
		reportAll(p, matches, hasDash, dropDash, "")
	},
}

var (
	hasDash  = message.New("the text has the dash \"{0}\"", "文本中有“{0}”")
	dropDash = message.Fixed("Use a comma, a colon or a full stop, and \"to\" in a range.", "请改用逗号、冒号或句号；表示范围时用“到”。")
)

var urlPresent = &rule.Rule{
	ID: "url-present", Codes: []string{"ST-02"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body,
	Summary: message.Fixed("The text has a URL", "文本中有网址"),
	Why:     message.Fixed("The page can change after the skill was reviewed, and many hosts cannot open it.", "网页可能在技能审阅之后发生变化，而且许多宿主打不开它。"),
	Details: message.Fixed("It finds http, https, ftp and www addresses outside quotations and code, links included. It reports once a skill.",
		"查找引文和代码之外的 http、https、ftp 和 www 地址，包括链接。每个技能只报告一次。"),
	Bad: saying("Follow the format at https://example.com/minutes."), Good: saying("Follow the format that the user pastes."),
	Check: func(p *rule.Pass) { reportAll(p, textOf(p).Said(address), hasURL, inlineURL, "") },
}

var (
	address   = prose.NewPhrase("://|www.", `\b((https?|ftp)://|www\.)[\w-][!#-&+-;=?-Z_a-z~]*[\w/]`)
	hasURL    = message.New("the text points to {0}", "文本指向 {0}")
	inlineURL = message.Fixed("Put what the agent needs from the page into references/, or name the document without its address.", "请将智能体需要的网页内容放入 references/，或只写文档名称而不写地址。")
)

var namesOption = config.Option{
	Name: "names", Type: config.ListOption,
	Doc: message.Fixed("The brands, companies and people that a skill must not name.", "技能中不得出现的品牌、公司和人名。"),
}

var properNameUsed = &rule.Rule{
	ID: "proper-name-used", Codes: []string{"ST-03"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body,
	Options: []config.Option{namesOption},
	Summary: message.Fixed("The text names a brand, company or person", "文本中出现品牌、公司或人名"),
	Why:     message.Fixed("A name ties the skill to one organisation, and travels with it when it is shared.", "名称会把技能绑定到某个组织，并在分享时一同传出去。"),
	Details: message.Fixed("It looks for the configured names as whole words, and is UNKNOWN without a list. A name that is listed with a capital is not found in lower case.",
		"按整词查找配置中列出的名称；没有列表时为 UNKNOWN。以大写字母列出的名称，其全小写形式不算。"),
	Bad:  saying("Use the Acme letterhead.", ".triggerlint.yml", "rules:\n  proper-name-used: {names: [Acme]}"),
	Good: saying("Use the company's letterhead.", ".triggerlint.yml", "rules:\n  proper-name-used: {names: [Acme]}"),
	Check: func(p *rule.Pass) {
		names := p.Option(namesOption).List
		if len(names) == 0 {
			p.Unknown(noNames)
		}
		var matches []prose.Match
		for _, name := range names {
			matches = append(matches, slices.DeleteFunc(textOf(p).SaidWords(prose.Fold(name)), func(m prose.Match) bool {
				return p.Skill.File.Slice(m.Span) == m.Text && m.Text != name
			})...)
		}
		slices.SortStableFunc(matches, func(a, b prose.Match) int { return a.Span.Start - b.Span.Start })
		reportEach(p, matches, hasName, useRole, "")
	},
}

var (
	noNames = message.Fixed("the config lists no names to look for (the option \"names\" of proper-name-used)", "配置中没有列出要查找的名称（proper-name-used 的 names 选项）")
	hasName = message.New("the text names {0}", "文本中出现了 {0}")
	useRole = message.Fixed("Name the role or the kind of thing instead.", "请改写为角色或事物的类别。")
)

var marketingAdjective = &rule.Rule{
	ID: "marketing-adjective", Codes: []string{"ST-05"}, Family: rule.Reviewer, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The text has a marketing adjective", "文本中有营销式形容词"),
	Why:     message.Fixed("Praise tells the agent nothing that it can act on, and it seeps into the drafts.", "溢美之词对智能体毫无指导作用，还会渗入草稿。"),
	Details: message.Fixed("It knows words such as powerful, seamless and world-class, and reports once a skill.", "识别“强大的”“无缝”“世界级”等词，每个技能只报告一次。"),
	Bad:     saying("Produce powerful, world-class minutes."), Good: saying("Avoid words like \"powerful\" in the minutes."),
	Check: func(p *rule.Pass) { reportAll(p, textOf(p).SaidWords(praise...), isPraise, dropPraise, "") },
}

var (
	praise = []string{
		"powerful", "seamless", "seamlessly", "cutting-edge", "state-of-the-art", "world-class", "best-in-class", "revolutionary", "game-changing",
		"effortless", "effortlessly", "blazing", "blazingly", "stunning", "amazing", "unparalleled", "industry-leading", "enterprise-grade",
		"incredible", "supercharged", "groundbreaking", "lightning-fast", "强大的", "无缝", "世界级", "革命性", "业界领先", "无与伦比", "极致",
	}
	isPraise   = message.New("\"{0}\" is praise and no instruction", "“{0}”是溢美之词，而不是指令")
	dropPraise = message.Fixed("Remove it, or say what can be measured.", "请删除它，或改为可以衡量的说法。")
)

var paddingPhrase = &rule.Rule{
	ID: "padding-phrase", Codes: []string{"ST-06"}, Family: rule.Reviewer, Severity: finding.Advisory, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The text has a phrase that says nothing", "文本中有空洞的套话"),
	Why:     message.Fixed("Every word of the body is read on every use.", "正文的每个字在每次使用时都会被读取。"),
	Details: message.Fixed("It knows phrases such as \"it is important to note that\", and reports once a skill.", "识别“值得注意的是”等套话，每个技能只报告一次。"),
	Bad:     saying("It is important to note that actions need an owner."), Good: saying("Note the owner of each action."),
	Check: func(p *rule.Pass) { reportAll(p, textOf(p).SaidWords(padding...), isPadding, dropPadding, "") },
}

var (
	padding = []string{
		"it is important to note", "it's important to note", "it is worth noting", "it's worth noting", "it is worth mentioning", "it should be noted", "please note that",
		"needless to say", "it goes without saying", "as a matter of fact", "at the end of the day,", "in order to", "due to the fact that",
		"for all intents and purposes", "first and foremost", "last but not least", "as mentioned earlier", "as previously mentioned",
		"值得注意的是", "值得一提的是", "众所周知", "毋庸置疑", "总而言之", "综上所述",
	}
	isPadding   = message.New("\"{0}\" adds nothing", "“{0}”没有增加任何信息")
	dropPadding = message.Fixed("Cut it, and keep the instruction.", "请删去它，只保留指令。")
)
