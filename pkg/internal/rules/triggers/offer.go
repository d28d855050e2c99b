package triggers

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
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
	subject := unnamedSubject.In(lang)
	if overlap.IsPlainName(pass.Def.Name) {
		subject = strings.ReplaceAll(strings.ReplaceAll(pass.Def.Name, "-", " "), "_", " ")
	}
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

// fromSiblings words one exclusion for each of the nearest skills that has a request to take off this one.
func fromSiblings(pass *rule.Pass, wanted int) (items []string) {
	if len(pass.Registry.Definitions) < 2 {
		return nil
	}
	taken := slices.Clone(exclusionsOf(pass).counted)
	var named []string
	for sibling := range rule.Overlap(pass.Run).Close(pass.Def) {
		if !isNeighbour(pass, sibling) || trigger.Touches(pass.Def, sibling) && !opensAlike(pass, sibling) {
			continue
		}
		sibling = inLocale(pass, sibling)
		handle := overlap.Handle(sibling, pass.Def)
		if !overlap.IsPlainName(handle) || strings.Contains(handle, " ") || slices.Contains(named, sibling.Name) || !canBeOffered(pass, sibling) {
			continue
		}
		for _, request := range nearMisses(pass, sibling) {
			if !isConfusable(pass, sibling, request) || !isTypical(pass, sibling, request) {
				continue
			}
			text := capitalised(request.Object())
			r := &reading{Phrase: trigger.Phrase{Text: text, Origin: trigger.Body}, Meaning: request.Meaning}
			if !slices.ContainsFunc(taken, r.rewords) && !trigger.IsFiller(text, pass.Def.Name) && !doesSameJob(pass, sibling) {
				items, taken, named = append(items, siblingExclusion.With(text, handle).In(language(pass))), append(taken, r), append(named, sibling.Name)
				break
			}
		}
		if len(items) == wanted {
			break
		}
	}
	return items
}

// isNeighbour reports whether a sibling is on this skill's subject. A slighter likeness is often one word in two
// senses, unless the two are named alike.
func isNeighbour(pass *rule.Pass, sibling *registry.Definition) bool {
	const clear, severalWords = 0.3, 2
	return rule.Overlap(pass.Run).Likeness(pass.Def, sibling) >= clear || trigger.Shared(words.Concepts(pass.Def.Name), words.Concepts(sibling.Name)) >= severalWords
}

// nearMisses returns the sibling's requests that are this skill's with a thing or two swapped, the nearest first. A little
// more may differ between two that are named or described alike. Chinese words are counted in pairs of characters, so
// there no count is too high.
func nearMisses(pass *rule.Pass, sibling *registry.Definition) []trigger.Request {
	const few, some, most = 2, 3, 4
	requests := slices.DeleteFunc(trigger.LeftTo(pass.Def, sibling), func(r trigger.Request) bool {
		switch shared, foreign := r.Compare(pass.Def); {
		case r.Form == trigger.ChineseForm, foreign <= min(few, shared):
			return false
		case foreign <= few && trigger.Shared(ownWords(pass).name, r.Subjects) > 0:
			return false
		case foreign <= some && shared >= few && areNamedAlike(pass.Def, sibling):
			return false
		default:
			return foreign > most || !opensAlike(pass, sibling)
		}
	})
	distance := func(r trigger.Request) int {
		_, foreign := r.Compare(pass.Def)
		return foreign
	}
	slices.SortStableFunc(requests, func(a, b trigger.Request) int { return distance(a) - distance(b) })
	return requests
}

// areNamedAlike accepts mail-hive-check and mail-spark-check: several words, and half of each name, are the same.
func areNamedAlike(a, b *registry.Definition) bool {
	nameA, nameB := words.Concepts(a.Name), words.Concepts(b.Name)
	shared := trigger.Shared(nameA, nameB)
	return shared > 1 && 2*shared >= max(len(nameA), len(nameB))
}

// opensAlike reports whether the skill has most words of a sibling's first sentence. A long one is often boilerplate.
func opensAlike(pass *rule.Pass, sibling *registry.Definition) bool {
	const shortest, longest = 3, 8
	lead, _, _ := strings.Cut(trigger.Of(sibling).Claim, ". ")
	concepts := words.Concepts(lead)
	return len(concepts) >= shortest && len(concepts) <= longest && 3*trigger.Shared(concepts, ownWords(pass).claim) >= 2*len(concepts)
}

// doesSameJob reports whether the two collide outright, so that the sibling's requests are this skill's as well.
func doesSameJob(pass *rule.Pass, sibling *registry.Definition) bool {
	const worthScoring = 0.4
	index := rule.Overlap(pass.Run)
	return index.Likeness(pass.Def, sibling) >= worthScoring && index.Score(pass.Def, sibling).Level() == overlap.High
}

// tellingWords returns the function that takes out of some concepts those that many skills are named for, such as a
// vendor's name. They make no two skills neighbours.
var tellingWords = rule.Shared(func(run *rule.Run) func([]string) []string {
	const many = 8
	names, seen := map[string]int{}, map[string]bool{}
	for _, d := range run.Registry.Definitions {
		if !seen[d.Name] {
			for _, concept := range words.Concepts(d.Name) {
				names[concept]++
			}
		}
		seen[d.Name] = true
	}
	return func(concepts []string) []string {
		return slices.DeleteFunc(slices.Clone(concepts), func(concept string) bool { return names[concept] >= many })
	}
})

// vocabulary has the concepts of a skill's name, and of its name and claim together.
type vocabulary struct{ name, claim []string }

var ownWords = rule.Fact(func(pass *rule.Pass) vocabulary {
	return vocabulary{trigger.MeaningOf(pass.Def.Name).Subjects, words.Concepts(pass.Def.Name + " " + trigger.Of(pass.Def).Claim)}
})

// isConfusable reports whether a sibling's request might reach this skill. No other is worth excluding.
func isConfusable(pass *rule.Pass, sibling *registry.Definition, r trigger.Request) bool {
	telling, own := tellingWords(pass.Run), ownWords(pass)
	name, claim, theirName := telling(own.name), own.claim, telling(trigger.MeaningOf(sibling.Name).Subjects)
	subjects := telling(r.Subjects)
	switch shared := trigger.Shared(subjects, claim); {
	case r.Form == trigger.ChineseForm, sibling.Plugin != pass.Def.Plugin: // In another plugin, one word often has another sense.
		return shared > 1
	case trigger.Shared(name, subjects) > 0:
		return true
	case trigger.Shared(theirName, claim) > 0:
		return shared > 0
	default:
		return shared > 1 && 2*shared >= len(subjects)
	}
}

// isTypical reports whether a request has most of the words that set the sibling's name apart, so that it is
// the sibling's alone. A Chinese request seldom repeats the name, so the description's first sentence stands in.
func isTypical(pass *rule.Pass, sibling *registry.Definition, r trigger.Request) bool {
	isOwn := func(concept string) bool { return slices.Contains(ownWords(pass).claim, concept) }
	if r.Form == trigger.ChineseForm {
		const severalPairs = 3
		lead, _, _ := strings.Cut(trigger.Of(sibling).Claim, "。")
		return trigger.Shared(slices.DeleteFunc(trigger.MeaningOf(lead).Subjects, isOwn), r.Subjects) >= severalPairs
	}
	apart := slices.DeleteFunc(tellingWords(pass.Run)(trigger.MeaningOf(sibling.Name).Subjects), isOwn)
	return len(apart) == 0 || 2*trigger.Shared(apart, r.Subjects) > len(apart)
}

// canBeOffered reports whether a model could be sent to a sibling, and is not sent there already.
func canBeOffered(pass *rule.Pass, sibling *registry.Definition) bool {
	isExcluded := slices.ContainsFunc(trigger.Of(pass.Def).References, func(r trigger.Reference) bool { return r.Redirect && strings.EqualFold(r.Name, sibling.Name) })
	return sibling.Kind == skill.KindSkill && sibling.ModelInvocable && !isExcluded && !hasNamesake(pass, sibling) && !strings.EqualFold(sibling.Name, pass.Def.Name) && !isRetired(sibling.Description)
}

// hasNamesake reports whether a sibling's name also stands for a different skill, to which a reader might go.
func hasNamesake(pass *rule.Pass, sibling *registry.Definition) bool {
	index := rule.Overlap(pass.Run)
	return slices.ContainsFunc(pass.Registry.Named(sibling.Name), func(d *registry.Definition) bool {
		return d.Kind == skill.KindSkill && !d.SafetyOnly && d.Description != sibling.Description && index.Original(d) != index.Original(sibling)
	})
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
