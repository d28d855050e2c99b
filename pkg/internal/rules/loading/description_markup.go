package loading

import (
	"regexp"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var descriptionMarkup = &rule.Rule{
	ID: "description-markup", Codes: []string{"FM-06"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits: rule.PerLocation | rule.SkillsOnly, Needs: rule.Description,
	Summary: message.Fixed("The description has a tag in angle brackets", "描述含有尖括号标签"),
	Why:     message.Fixed("The Claude API refuses the upload, and VS Code removes the tag before the model reads it.", "Claude API 会拒绝上传，VS Code 会在模型读取之前删除该标签。"),
	Details: message.Fixed("Fires once, on the first tag or placeholder such as <file>. Comparisons and arrows are fine. In a Claude Code plugin, which people also upload, it is minor, and elsewhere an advisory.",
		"只在第一个标签或 <file> 之类的占位符处触发一次。比较符号和箭头不受影响。在同样会被上传的 Claude Code 插件中为次要问题，其他情况只给出建议。"),
	Source: "https://platform.claude.com/docs/en/agents-and-tools/agent-skills/overview",
	Bad:    described(".github/skills/csv-columns/SKILL.md", "Lists the columns of <file>. Use when the user asks what an export holds."),
	Good:   described(".github/skills/csv-columns/SKILL.md", "Lists the columns of a CSV file < 5 MB. Use when the user asks what an export holds."),
	Check:  checkMarkup,
}

var (
	msgTag    = message.New("the description has the tag {0}", "描述含有标签 {0}")
	msgTags   = message.Fixed("descriptions have tags in angle brackets", "描述含有尖括号标签")
	nextUntag = message.Fixed("Write it without the angle brackets: with them, an upload of the skill or its plugin is refused.", "请去掉尖括号，否则上传该技能或其插件时会被拒绝。")
)

// tagForm finds a tag or a placeholder. A ">" after a space, a hyphen or "=" is a comparison or an arrow, and closes none.
var tagForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<[/A-Za-z[:^ascii:]](?:[^<]*?[^< =-])??>`) })

func checkMarkup(pass *rule.Pass) {
	node, file := pass.Skill.Field("description"), pass.Skill.File
	if !strings.Contains(node.Text(), "<") {
		return
	}
	if at := tagForm().FindStringIndex(node.Value); at != nil {
		span := node.Locate(file, at[0], at[1])
		tag := source.Clip(finding.Quote(file, span), 60)
		f := finding.New(file, span, msgTag.With(tag)).Advise(nextUntag, strings.Trim(tag, "</>"))
		f.Key = "description"
		note := finding.Advisory
		if pass.At.Plugin != nil && targets(pass.At, hosts.ClaudeCode) { // Such a plugin is also uploaded to claude.ai.
			note = finding.Minor
		}
		on(pass, hosts.DescriptionTag, note).report(pass, f.CausedBy(f.Key, msgTags, nextUntag))
	}
}
