package triggers

import (
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	addFromSiblings = message.New("Add {0} {0|request|requests} that it should leave alone, in the description or the body. {0|This comes|These come} from its nearest skills:",
		"请在描述或正文中补充 {0} 条它不应处理的请求。以下内容来自与它最相近的技能：")
	addAndFillIn = message.New("Add {0} {0|request|requests} that it should leave alone, in the description or the body. A line counts once its blank is filled in:",
		"请在描述或正文中补充 {0} 条它不应处理的请求。尖括号中的空白填好后，该条才会计入：")
	addExclusions = message.Fixed("Add exclusions that name the nearest skills", "添加指向最相近技能的排除项")

	// The rest is text for the skill, and so is given in the skill's language.
	exclusionsHeading = message.Fixed("## When Not to Use", "## 何时不使用")
	siblingExclusion  = message.New("{0}: use `{1}` instead.", "{0}：请改用 `{1}`。")
	unnamedSubject    = message.Fixed("this subject", "该主题")
	templates         = []*message.Template{
		message.New("Requests that mention {0} but are really about <neighbouring subject>.", "提到 {0}，但实际上是关于<相邻主题>的请求。"),
		message.New("Work on {0} for <unsupported tool or case>.", "针对<不支持的工具或情况>的 {0} 工作。"),
		message.New("The step before or after {0}: <task that it leaves to others>.", "{0} 之前或之后的步骤：<不处理的任务>。"),
	}
)

// offerExclusions gives a finding the missing exclusions: its siblings' requests, and then templates with a blank.
// Only an offer with no blank is also a fix.
func offerExclusions(pass *rule.Pass, f finding.Finding, wanted int) finding.Finding {
	items, lang := fromSiblings(pass, wanted), language(pass)
	complete := len(items) == wanted
	subject := subjectOf(pass.Def, lang)
	for _, template := range templates[:min(wanted-len(items), len(templates))] {
		items = append(items, template.With(subject).In(lang))
	}
	paste := "- " + strings.Join(items, "\n- ")
	if _, ok := firstSection(pass, trigger.Exclusion); !ok {
		paste = exclusionsHeading.In(lang) + "\n\n" + paste
	}
	if !complete {
		return f.Advise(addAndFillIn.Of(message.Int(wanted)), paste)
	}
	f = f.Advise(addFromSiblings.Of(message.Int(wanted)), paste)
	// The reviewer profile allows no further heading.
	if edit, ok := insertion(pass, paste); ok && pass.Settings.Profile != config.Reviewer {
		return f.WithUnsafeFix(addExclusions, edit)
	}
	return f
}

// subjectOf returns a skill's name as words, each spelt as its description spells it. A name that gives an order is quoted.
func subjectOf(d *registry.Definition, lang message.Lang) string {
	if !overlap.IsPlainName(d.Name) {
		return unnamedSubject.In(lang)
	}
	parts := strings.FieldsFunc(d.Name[strings.LastIndexByte(d.Name, ':')+1:], func(r rune) bool { return r == '-' || r == '_' || r == ' ' })
	if len(parts) == 0 {
		return unnamedSubject.In(lang)
	}
	for i, part := range parts {
		parts[i] = overlap.Spelling(part, d.Description)
	}
	if lang == message.English && trigger.IsOrder(parts[0]) {
		return `"` + strings.Join(parts, " ") + `"`
	}
	return strings.Join(parts, " ")
}

// capitalised leaves a name such as "iOS" as it is.
func capitalised(text string) string {
	if first, _, _ := strings.Cut(text, " "); source.IsLower(text[0]) && !strings.ContainsFunc(first, unicode.IsUpper) {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}

// inLocale returns a sibling's translation into the skill's language, or else the sibling.
func inLocale(pass *rule.Pass, sibling *registry.Definition) *registry.Definition {
	const mostTranslations = 32
	if trigger.Of(sibling).Language != trigger.Of(pass.Def).Language {
		namesakes := pass.Registry.Named(sibling.Name)
		for _, d := range namesakes[:min(len(namesakes), mostTranslations)] {
			if trigger.Of(d).Language == trigger.Of(pass.Def).Language && d.Locale() == pass.Def.Locale() {
				return d
			}
		}
	}
	return sibling
}

// insertion places a list in the exclusions section, or a new section after that of the triggers, or else before the first section.
func insertion(pass *rule.Pass, text string) (finding.Edit, bool) {
	file, doc := pass.Skill.File, pass.Skill.Markdown()
	if section, ok := firstSection(pass, trigger.Exclusion); ok {
		content := file.Trim(section.Content)
		switch first := file.Slice(content); {
		case first == "":
			return finding.Insert(file, section.Heading.End, "\n\n"+text), true
		case strings.HasPrefix(first, "- ") && file.LineAt(content.Start).Start == content.Start:
			return finding.Insert(file, content.Start, text+"\n"), true
		}
		return finding.Edit{}, false
	}
	after := 0
	if section, ok := firstSection(pass, trigger.Trigger); ok {
		after = section.Heading.End
	}
	for _, heading := range doc.Headings {
		block := &doc.Blocks[heading]
		line := file.LineAt(block.Span.Start)
		if line.Start > after && strings.HasPrefix(file.Slice(line), "## ") {
			return finding.Insert(file, line.Start, blankLineAfter(file.Text[:line.Start])+text+"\n\n"), true
		}
	}
	// At the end of the file an open fence or comment would swallow it.
	addition := blankLineAfter(file.Text) + text + "\n"
	extended := *pass.Skill.Document
	extended.File = source.New(file.Path, file.Text+addition)
	extended.Body = source.Span{Start: min(extended.Front.Close.End+1, len(extended.File.Text)), End: len(extended.File.Text)}
	return finding.Insert(file, len(file.Text), addition), len(trigger.Read(&extended).Exclusions) > len(trigger.Of(pass.Def).Exclusions)
}

// blankLineAfter returns the line breaks that a text lacks to end with a blank line.
func blankLineAfter(text string) string {
	return "\n\n"[min(len(text)-len(strings.TrimRight(text, "\n")), 2):]
}
