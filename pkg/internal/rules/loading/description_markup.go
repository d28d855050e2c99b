package loading

import (
	"strings"
	"unicode"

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
	nextUntag = message.Fixed("Write it without the angle brackets.", "去掉尖括号。")
)

// firstTag returns where the first tag in a text starts and ends.
func firstTag(text string) (start, end int, found bool) {
	start = -1
	for i := range len(text) {
		switch {
		case text[i] == '<':
			if start = -1; i+1 < len(text) && (text[i+1] == '/' || text[i+1] >= 0x80 || unicode.IsLetter(rune(text[i+1]))) {
				start = i
			}
		case text[i] == '>' && start >= 0 && (text[i-1] != ' ' && text[i-1] != '-' && text[i-1] != '='):
			return start, i + 1, true
		}
	}
	return 0, 0, false
}

func checkMarkup(pass *rule.Pass) {
	node, file := pass.Skill.Field("description"), pass.Skill.File
	if !strings.Contains(node.Text(), "<") {
		return
	}
	if start, end, found := firstTag(node.Value); found {
		span := node.Locate(file, start, end)
		tag := source.Clip(finding.Quote(file, span), 60)
		f := finding.New(file, span, msgTag.With(tag)).Advise(nextUntag, strings.Trim(tag, "</>"))
		f.Key = "description"
		note := finding.Advisory
		if pass.At.Plugin != nil && targets(pass.At, hosts.ClaudeCode) { // Such a plugin is also uploaded to claude.ai.
			note = finding.Minor
		}
		on(pass, hosts.DescriptionTag, note).report(pass, f)
	}
}
