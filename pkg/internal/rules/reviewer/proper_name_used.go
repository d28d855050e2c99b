package reviewer

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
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
		matches := said(p, phrase.Literal(names...), func(m prose.Match) bool {
			return m.Text() != strings.ToLower(m.Text()) || slices.Contains(names, m.Text())
		})
		reportEach(p, matches, hasName, useRole, "")
	},
}

var (
	noNames = message.Fixed("the config lists no names to look for (the option \"names\" of proper-name-used)", "配置中没有列出要查找的名称（proper-name-used 的 names 选项）")
	hasName = message.New("the text names {0}", "文本中出现了 {0}")
	useRole = message.Fixed("Name the role or the kind of thing instead.", "请改写为角色或事物的类别。")
)
