package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	addFromSiblings = message.New("Add {0} {0|request|requests} that it should leave alone, in the description or the body. {0|This comes|These come} from its nearest skills:",
		"请在描述或正文中补充 {0} 条它不应处理的请求。以下内容来自与它最相近的技能：")
	addAndAdapt = message.New("Add {0} {0|request|requests} that it should leave alone, in the description or the body. Start from {0|this|these}, and keep only what is true:",
		"请在描述或正文中补充 {0} 条它不应处理的请求。可从以下内容入手，只保留属实的部分：")
	addExclusions = message.Fixed("Add exclusions that name the nearest skills", "添加指向最相近技能的排除项")

	// The rest is text for the skill, and so is given in the skill's language.
	exclusionsHeading = message.Fixed("## When Not to Use", "## 何时不使用")
	siblingExclusion  = message.New("{0}: use `{1}` instead.", "{0}：请改用 `{1}`。")
	siblingsRequests  = message.New("Requests that the `{0}` skill covers: use that skill instead.", "应改用 `{0}` 处理的请求。")
	plainExclusions   = []message.Text{
		message.Fixed("A quick factual question that a direct answer settles.", "直接回答即可的简单事实性问题。"),
		message.Fixed("A request that mentions the subject only in passing.", "只是顺带提到该主题的请求。"),
		message.Fixed("Work for which the user has already chosen a different tool.", "用户已选定其他工具的工作。"),
	}
)

// offerExclusions gives a finding the missing exclusions to paste, and a fix if real siblings supply all of them.
func offerExclusions(pass *rule.Pass, f finding.Finding, wanted int) finding.Finding {
	items := fromSiblings(pass, wanted)
	fromReal, lang := len(items), language(pass)
	for _, plain := range plainExclusions {
		if item := plain.In(lang); len(items) < wanted && !strings.Contains(pass.Skill.File.Text, item) {
			items = append(items, item)
		}
	}
	list := "- " + strings.Join(items, "\n- ")
	paste := list
	if _, ok := firstSection(pass, trigger.Exclusion); !ok {
		paste = exclusionsHeading.In(lang) + "\n\n" + list
	}
	switch {
	case len(items) == 0:
		return f.Advise(addAndAdapt.Of(message.Int(wanted)), "")
	case fromReal < wanted:
		return f.Advise(addAndAdapt.Of(message.Int(wanted)), paste)
	}
	f = f.Advise(addFromSiblings.Of(message.Int(wanted)), paste)
	// The reviewer profile allows no further heading.
	if edit, ok := insertion(pass, paste); ok && pass.Settings.Profile != config.Reviewer {
		return f.WithUnsafeFix(addExclusions, edit)
	}
	return f
}

// fromSiblings words an exclusion for each of the nearest skills, leaving out any that would not count or would contradict a trigger.
func fromSiblings(pass *rule.Pass, wanted int) (items []string) {
	if len(pass.Registry.Definitions) < 2 {
		return nil
	}
	index, taken := rule.Overlap(pass.Run), slices.Clone(exclusionsOf(pass).counted)
	var named []*registry.Definition
	for sibling := range index.Close(pass.Def) {
		sibling = inLocale(pass, sibling)
		handle := overlap.Handle(sibling, pass.Def)
		if !isPlain(strings.Replace(handle, ":", "-", 1)) || sibling.Kind != skill.KindSkill || !sibling.ModelInvocable || trigger.Of(sibling).Language == trigger.Other ||
			isExcludedFor(pass, sibling) ||
			slices.ContainsFunc(named, func(d *registry.Definition) bool { return d.Name == sibling.Name }) {
			continue
		}
		if item, r := exclusionFor(pass, sibling, handle, taken); r != nil {
			items, taken, named = append(items, item), append(taken, r), append(named, sibling)
		}
		if len(items) == wanted {
			break
		}
	}
	return items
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

// exclusionFor words the line that sends requests to a sibling: with one of its own triggers if that sets it apart,
// and else with its name alone. The reading is nil if the line would not count.
func exclusionFor(pass *rule.Pass, sibling *registry.Definition, handle string, taken []*reading) (string, *reading) {
	lang, triggers := language(pass), triggersOf(pass).counted
	isNew := func(r *reading) bool {
		return !r.isEmpty() && !slices.ContainsFunc(taken, r.rewords) && !slices.ContainsFunc(triggers, r.equals)
	}
	isUnclaimed := func(word string) bool {
		return !slices.ContainsFunc(triggers, func(r *reading) bool { return slices.Contains(r.Gist, word) })
	}
	if lang == message.English {
		topics := topicsOf(pass.Run)(sibling)
		for i := range topics {
			if t := &topics[i]; slices.ContainsFunc(t.named, isUnclaimed) && isNew(&t.reading) {
				return siblingExclusion.With(t.Text, handle).In(lang), &t.reading
			}
		}
	}
	item := siblingsRequests.With(handle).In(lang)
	request, _, _ := strings.Cut(item, ": ")
	if r := read(trigger.Phrase{Text: request, Origin: trigger.Body}); isNew(&r) {
		return item, &r
	}
	return "", nil
}

func isExcludedFor(pass *rule.Pass, sibling *registry.Definition) bool {
	return slices.ContainsFunc(trigger.Of(pass.Def).References, func(p trigger.Reference) bool { return p.Redirect && strings.EqualFold(p.Name, sibling.Name) })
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
