package triggers

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/clause"
	"github.com/triggerlint/triggerlint/pkg/internal/config"
	"github.com/triggerlint/triggerlint/pkg/internal/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/message"
	"github.com/triggerlint/triggerlint/pkg/internal/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

var (
	addFromSiblings = message.New("Add {0} {0|request|requests} that it should leave alone, in the description or the body. {0|This comes|These come} from its nearest skills:",
		"请在描述或正文中补充 {0} 条它不应处理的请求。以下内容来自与它最相近的技能：")
	addAndAdapt = message.New("Add {0} {0|request|requests} that it should leave alone, in the description or the body. Start from {0|this|these}, and keep only what is true:",
		"请在描述或正文中补充 {0} 条它不应处理的请求。可从以下内容入手，只保留属实的部分：")
	addExclusions = message.Fixed("add exclusions that name the nearest skills", "添加指向最相近技能的排除项")

	// The rest is text for the skill, and so is given in the skill's language.
	exclusionsHeading = message.Fixed("## When Not to Use", "## 何时不使用")
	siblingExclusion  = message.New("{0}: use `{1}` instead.", "{0}：请改用 `{1}`。")
	plainExclusions   = []*message.Template{
		message.New("A quick factual question about {0} that a direct answer settles.", "关于 {0} 的简单事实性问题，直接回答即可。"),
		message.New("A request that mentions {0} only in passing, while the goal is something different.", "请求只是顺带提到 {0}，真正的目标另有所在。"),
		message.New("The user has chosen a different tool or method for {0}.", "用户已为 {0} 选定了别的工具或方法。"),
	}
	itsSubject = message.Fixed("its subject", "该主题")
)

// offerExclusions gives a finding the missing exclusions to paste, and a fix if real siblings supply all of them.
func offerExclusions(pass *rule.Pass, f finding.Finding, wanted int) finding.Finding {
	items := fromSiblings(pass, wanted)
	fromReal, lang := len(items), language(pass)
	subject := spokenName(pass.Def)
	if !isPlain(subject) {
		subject = itsSubject.In(lang)
	}
	for _, plain := range plainExclusions {
		if item := plain.With(subject).In(lang); len(items) < wanted && !strings.Contains(pass.Skill.File.Text, item) {
			items = append(items, item)
		}
	}
	list := "- " + strings.Join(items, "\n- ")
	paste := list
	if _, ok := firstSection(pass, clause.Exclusion); !ok {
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
	for _, sibling := range index.Nearest(pass.Def, overlap.MostNearest) {
		if len(items) == wanted {
			break
		}
		sibling = inLocale(pass, sibling)
		handle := overlap.Handle(sibling, pass.Def)
		if !isPlain(strings.Replace(handle, ":", "-", 1)) || sibling.Kind != skill.KindSkill || !sibling.ModelInvocable || sibling.Clauses.Language == clause.Other ||
			isExcludedFor(pass, sibling) ||
			slices.ContainsFunc(named, func(d *registry.Definition) bool { return d.Name == sibling.Name }) {
			continue
		}
		if t := pickTopic(topicsOf(pass.Run)(sibling), taken, triggersOf(pass).counted); t != nil {
			items = append(items, siblingExclusion.With(t.Text, handle).In(language(pass)))
			taken, named = append(taken, &t.reading), append(named, sibling)
		}
	}
	return items
}

// inLocale returns a sibling's translation into the skill's language, or else the sibling.
func inLocale(pass *rule.Pass, sibling *registry.Definition) *registry.Definition {
	const mostTranslations = 32
	if sibling.Clauses.Language != pass.Def.Clauses.Language {
		namesakes := pass.Registry.Named(sibling.Name)
		for _, d := range namesakes[:min(len(namesakes), mostTranslations)] {
			if d.Clauses.Language == pass.Def.Clauses.Language && d.Locale() == pass.Def.Locale() {
				return d
			}
		}
	}
	return sibling
}

// pickTopic returns a topic that no exclusion or trigger has yet, and if it can, one with a word of the sibling's name that no trigger has.
func pickTopic(topics []topic, taken, triggers []*reading) (picked *topic) {
	for i := range topics {
		t := &topics[i]
		if slices.ContainsFunc(taken, t.rewords) || slices.ContainsFunc(triggers, t.rewords) {
			continue
		}
		for _, word := range t.named {
			if !slices.ContainsFunc(triggers, func(r *reading) bool { return r.has(word) }) {
				return t
			}
		}
		picked = cmp.Or(picked, t)
	}
	return picked
}

func isExcludedFor(pass *rule.Pass, sibling *registry.Definition) bool {
	return slices.ContainsFunc(pass.Def.Clauses.Pointers, func(p clause.Pointer) bool { return p.Redirect && strings.EqualFold(p.Name, sibling.Name) })
}

// insertion places a list in the exclusions section, or a new section after that of the triggers, or else before the first section.
func insertion(pass *rule.Pass, text string) (finding.Edit, bool) {
	file, doc := pass.Skill.File, pass.Skill.Markdown()
	if section, ok := firstSection(pass, clause.Exclusion); ok {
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
	if section, ok := firstSection(pass, clause.Trigger); ok {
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
	return finding.Insert(file, len(file.Text), addition), len(clause.Read(&extended).Exclusions) > len(pass.Def.Clauses.Exclusions)
}

// blankLineAfter returns the line breaks that a text lacks to end with a blank line.
func blankLineAfter(text string) string {
	return "\n\n"[min(len(text)-len(strings.TrimRight(text, "\n")), 2):]
}
