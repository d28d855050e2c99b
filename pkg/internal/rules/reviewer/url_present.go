package reviewer

import (
	"regexp"
	"slices"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var urlPresent = &rule.Rule{
	ID: "url-present", Codes: []string{"ST-02"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body,
	Summary: message.Fixed("The text has a URL", "文本中有网址"),
	Why:     message.Fixed("The page can change after the skill was reviewed, and many hosts cannot open it.", "网页可能在技能审阅之后发生变化，而且许多宿主打不开它。"),
	Details: message.Fixed("It finds http, https, ftp and www addresses outside quotations and code, links included. It reports once a skill.",
		"查找引文和代码之外的 http、https、ftp 和 www 地址，包括链接。每个技能只报告一次。"),
	Bad: saying("Follow the format at https://example.com/minutes."), Good: saying("Follow the format that the user pastes."),
	Check: func(p *rule.Pass) {
		reportAll(p, slices.DeleteFunc(written(p, address()), func(m passage) bool { return !says(p, m) }), hasURL, inlineURL, "")
	},
}

var (
	address = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b((https?|ftp)://|www\.)[\w-][!#-&+-;=?-Z_a-z~]*[\w/]`)
	})
	hasURL    = message.New("the text points to {0}", "文本指向 {0}")
	inlineURL = message.Fixed("Put what the agent needs from the page into references/, or name the document without its address.", "请将智能体需要的网页内容放入 references/，或只写文档名称而不写地址。")
)
