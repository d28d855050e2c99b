package reviewer

import (
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const examplePatterns = "patterns:\n  - id: retention\n    section: Rules\n    require: retention period"

// CustomPattern runs the config's patterns. It is no part of the Reviewer family, so that it is on in every profile
// and each pattern keeps its own severity.
var CustomPattern = &rule.Rule{
	ID: "custom-pattern", Family: rule.Structure, Severity: finding.Major, Traits: rule.SkillsOnly,
	Summary: message.Fixed("One of the config's own patterns is broken", "违反了配置中自定义的模式规则"),
	Why:     message.Fixed("The repository's owners require or forbid this text.", "仓库所有者要求或禁止出现这段文字。"),
	Details: message.Fixed("Each entry under \"patterns\" requires or forbids a text in the body, the description, the front matter or the section under a heading. "+
		"Forbidden text is let through when it is quoted, in code or negated, unless the pattern says \"anywhere: true\".",
		"patterns 下的每一项都要求或禁止某段文字出现在正文、描述、front matter 或某个标题之下。被禁止的文字若位于引文、代码或否定句中则不计，除非该项设置了 anywhere: true。"),
	Bad:  saying("## Rules\n\n- Keep the minutes short.", ".triggerlint.yml", examplePatterns),
	Good: saying("## Rules\n\n- State the retention period.", ".triggerlint.yml", examplePatterns),
	Check: func(p *rule.Pass) {
		for i := range p.Config.Patterns {
			checkPattern(p, &p.Config.Patterns[i])
		}
	},
}

var (
	lacksRequired  = message.New("your pattern {0} requires \"{1}\" in {2}", "自定义规则 {0} 要求 {2} 中包含“{1}”")
	hasForbidden   = message.New("your pattern {0} forbids \"{1}\" in {2}", "自定义规则 {0} 禁止 {2} 中出现“{1}”")
	addRequired    = message.Fixed("Add the required text.", "请加上要求的文字。")
	dropForbidden  = message.Fixed("Remove or reword it.", "请删除或改写。")
	patternUnread  = message.New("the body could not be parsed for the pattern {0}", "无法为自定义规则 {0} 解析正文")
	sectionHeading = message.New("the section \"{0}\"", "“{0}”一节")
	sectionNames   = map[string]message.Text{
		config.SectionBody: message.Fixed("the body", "正文"), config.SectionDescription: message.Fixed("the description", "描述"),
		config.SectionFrontMatter: message.Fixed("the front matter", "front matter 部分"),
	}
)

// PatternKey returns the Key of a pattern's findings.
func PatternKey(pattern *config.Pattern) string {
	return strings.Join([]string{pattern.ID, pattern.Section, pattern.Require, pattern.Forbid}, "\x00")
}

// PatternNeeds returns the part of a file that a pattern reads.
func PatternNeeds(pattern *config.Pattern) rule.Need {
	switch pattern.Section {
	case config.SectionDescription:
		return rule.Description
	case config.SectionFrontMatter:
		return rule.FrontMatter
	}
	return rule.Body
}

func checkPattern(p *rule.Pass, pattern *config.Pattern) {
	if PatternNeeds(pattern) == rule.Body {
		if _, err := p.Skill.Entry.Markdown(); err != nil {
			p.Unknown(patternUnread.With(pattern.ID))
			return
		}
	}
	file, parts := p.Skill.File, partsOf(p, pattern.Section)
	anywhere := pattern.Anywhere || pattern.Section == config.SectionFrontMatter
	var found []source.Span
	for _, part := range parts {
		for _, at := range pattern.Expression().FindAllStringIndex(file.Slice(part), -1) {
			span := part.Sub(at[0], at[1])
			if pattern.Require != "" && !p.Skill.Markdown().InComment(span.Start) {
				return
			}
			if pattern.Forbid != "" && (anywhere || saysAt(p, span)) {
				found = append(found, span)
			}
		}
	}
	where, known := sectionNames[pattern.Section]
	if !known {
		where = sectionHeading.With(pattern.Section)
	}
	var f finding.Finding
	switch {
	case len(found) > 0:
		f = finding.New(file, found[0], hasForbidden.Of(message.Raw(pattern.ID), message.Raw(pattern.Forbid), where)).Advise(dropForbidden, "")
		f = withOthers(f, len(found)-1, func(i int) finding.Location { return finding.At(file, found[i+1]) })
	case pattern.Require != "":
		at := place(p)
		if len(parts) > 0 {
			at = file.LineAt(file.Trim(parts[0]).Start)
		}
		f = finding.New(file, at, lacksRequired.Of(message.Raw(pattern.ID), message.Raw(pattern.Require), where)).Advise(addRequired, "")
		if !pattern.Regex {
			f.Replacement = pattern.Require
		}
	default:
		return
	}
	if f.Key = PatternKey(pattern); pattern.Message != "" {
		f.Suggestion = message.Raw(pattern.Message)
	}
	p.Report(f.As(finding.Severity(pattern.Severity)))
}

// partsOf returns the text that a pattern's section stands for. Sections with one heading that nest count once.
func partsOf(p *rule.Pass, name string) (parts []source.Span) {
	switch name {
	case config.SectionBody:
		return []source.Span{p.Skill.Body}
	case config.SectionFrontMatter:
		return []source.Span{p.Skill.Front.Content}
	case config.SectionDescription:
		if p.Skill.Field("description") != nil {
			parts = append(parts, descriptionSpan(p))
		}
		return parts
	}
	doc := p.Skill.Markdown()
	for _, h := range doc.Headings {
		if strings.EqualFold(strings.TrimSpace(doc.Text(h)), name) && (len(parts) == 0 || !parts[len(parts)-1].Contains(doc.Blocks[h].Span.Start)) {
			parts = append(parts, doc.SectionSpan(h))
		}
	}
	return parts
}

// saysAt reports whether a span lies in a sentence that neither quotes nor denies it.
func saysAt(p *rule.Pass, span source.Span) bool {
	all := allSentences(p)
	i := sort.Search(len(all), func(i int) bool { return all[i].Span.End > span.Start })
	return i < len(all) && all[i].Span.Start < span.End && says(p, passage{all[i], span})
}
