package triggers

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// asList rewrites the paragraph that holds a section's first trigger, or returns "".
func asList(pass *rule.Pass, triggers []trigger.Phrase) (source.Span, string) {
	file, doc := pass.Skill.File, pass.Skill.Markdown()
	at := doc.BlockAt(triggers[0].Span.Start)
	if at == markdown.None || doc.Blocks[at].Kind != markdown.Paragraph || file.LineAt(doc.Blocks[at].Span.Start).Start != doc.Blocks[at].Span.Start {
		return source.Span{}, ""
	}
	paragraph := file.Trim(doc.Blocks[at].Span)
	sentences := prose.SplitIn(file.Text, paragraph)
	first := file.Slice(sentences[0].Span)
	intro, items := byCondition(strings.TrimRight(first, ".。"))
	if items == nil {
		intro, items = byPhrase(file, sentences[0].Span, within(sentences[0].Span, triggers))
	}
	if items == nil {
		return paragraph, bySentence(sentences, triggers)
	}
	if intro = strings.TrimRight(intro, " \n:："); trigger.HasHan(intro) {
		intro += "：\n\n"
	} else if intro != "" {
		intro += ":\n\n"
	}
	if list := bullets(items); list != "" && isBalanced(intro) {
		return paragraph, strings.TrimSpace(intro + list + "\n\n" + strings.TrimSpace(file.Text[sentences[0].Span.End:paragraph.End]))
	}
	return paragraph, ""
}

func within(span source.Span, triggers []trigger.Phrase) []trigger.Phrase {
	return slices.DeleteFunc(slices.Clone(triggers), func(p trigger.Phrase) bool {
		return !span.Contains(p.Span.Start) || p.Implied && p.Continues && p.Joiner == ""
	})
}

var conditions = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(.*?\b(when|whenever|if))\s|(?:[,;]\s+(?:or\s+)?|\s+or\s+)(when|whenever|if)\s`)
})

// byCondition divides "Use when a, when b, or when c" at each "when".
func byCondition(sentence string) (intro string, items []string) {
	cuts := conditions().FindAllStringSubmatchIndex(sentence, -1)
	if len(cuts) < 2 || cuts[0][2] < 0 {
		return "", nil
	}
	for i, cut := range cuts {
		end := len(sentence)
		if i+1 < len(cuts) {
			end = cuts[i+1][0]
		}
		item := sentence[cut[1]:end]
		if strings.Contains(item, " and when ") || strings.Count(item, "(") != strings.Count(item, ")") || strings.Count(item, `"`)%2 == 1 {
			return "", nil
		}
		items = append(items, item)
	}
	return sentence[:cuts[0][3]], items
}

// byPhrase divides "Use when a, b or c." into its triggers, if each can stand alone.
func byPhrase(file *source.File, sentence source.Span, triggers []trigger.Phrase) (intro string, items []string) {
	if len(triggers) < 2 || strings.Trim(file.Text[min(triggers[len(triggers)-1].Span.End, sentence.End):sentence.End], ".。") != "" {
		return "", nil
	}
	intro = strings.TrimRight(file.Text[sentence.Start:triggers[0].Span.Start], " \n:：")
	for i, p := range triggers {
		r, activity := read(p), trigger.IsGerund(p.Text)
		isNextItem := i == 0 || p.Continues && onlyJoins(p.Joiner, intro, activity)
		if !isNextItem || !r.isWhole() || strings.ContainsAny(p.Text, ":：") || activity != trigger.IsGerund(triggers[0].Text) {
			return "", nil
		}
		items = append(items, file.Slice(p.Span))
	}
	return intro, items
}

// bySentence makes a bullet of each sentence, when every one of them opens a trigger.
func bySentence(sentences []*prose.Sentence, triggers []trigger.Phrase) string {
	var items []string
	for _, s := range sentences {
		if held := within(s.Span, triggers); len(sentences) < 2 || len(held) == 0 || held[0].Implied != triggers[0].Implied {
			return ""
		}
		items = append(items, s.Text())
	}
	return bullets(items)
}

// bullets returns "" if an item would cut emphasis or code in two.
func bullets(items []string) string {
	for i, item := range items {
		if !isBalanced(item) {
			return ""
		}
		items[i] = "- " + strings.ReplaceAll(strings.TrimSpace(item), "\n", " ")
	}
	return strings.Join(items, "\n")
}

func isBalanced(text string) bool {
	return strings.Count(strings.ReplaceAll(text, "**", ""), "*")%2 == 0 && strings.Count(text, "**")%2 == 0 && strings.Count(text, "`")%2 == 0
}

// onlyJoins reports whether the text between two phrases says no more than a new bullet would.
// Between conditions "and" does say more, since it asks for both.
func onlyJoins(gap, intro string, activities bool) bool {
	for word := range strings.FieldsFuncSeq(gap, func(r rune) bool { return strings.ContainsRune(" \n,;，、；", r) }) {
		if word != "or" && word != "或" && (word != "and" || !activities) && !strings.HasSuffix(intro, " "+word) {
			return false
		}
	}
	return true
}

// keepsMeaning reads the skill as a fix would leave it, and reports whether it says the same and breaks no other trigger rule.
func keepsMeaning(pass *rule.Pass, span source.Span, list string) bool {
	file, edited := pass.Skill.File, *pass.Skill.Document
	edited.File = source.New(file.Path, file.Text[:span.Start]+list+file.Text[span.End:])
	edited.Body.End = len(edited.File.Text)
	before, after := trigger.Of(pass.Def), trigger.Read(&edited)
	least, most := setting(pass, triggersTooFewID, leastTriggers), setting(pass, triggersTooManyID, mostTriggers)
	inBody := slices.DeleteFunc(slices.Clone(after.Triggers), func(c trigger.Phrase) bool { return c.Origin != trigger.Body })
	sameText := func(a, b trigger.Phrase) bool { return a.Text == b.Text }
	return slices.EqualFunc(before.Exclusions, after.Exclusions, sameText) && slices.ContainsFunc(inBody, func(c trigger.Phrase) bool { return c.Listed }) &&
		len(tallied(after.Triggers, (*reading).isVacuous).counted) >= min(len(triggersOf(pass).counted), least) &&
		len(inBody) <= most && len(tallied(inBody, (*reading).isVacuous).repeats) == 0
}
