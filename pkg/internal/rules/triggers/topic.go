package triggers

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// topic is a few of a skill's own words for what it takes on, fit to be an exclusion of another skill.
type topic struct {
	reading
	// named are the words of the skill's name that it has.
	named []string
}

// topicsOf words each skill's topics once a run, since most skills are among the nearest of several others.
var topicsOf = rule.Shared(func(run *rule.Run) func(*registry.Definition) []topic {
	known := make([]struct {
		once   sync.Once
		topics []topic
	}, len(run.Registry.Definitions))
	return func(d *registry.Definition) []topic {
		entry := &known[d.Index]
		entry.once.Do(func() { entry.topics = findTopics(d) })
		return entry.topics
	}
})

// findTopics returns up to two triggers that name an activity, have most of the skill's name, and can stand alone.
func findTopics(d *registry.Definition) (topics []topic) {
	const most, mostRead = 2, 8
	var name []string
	triggers := trigger.Of(d).Triggers
	for i, c := range triggers[:min(len(triggers), mostRead)] {
		// "Editing sales, cost or stock figures" was split within one activity.
		cutShort := i+1 < len(triggers) && triggers[i+1].Continues && !trigger.IsGerund(triggers[i+1].Text)
		sharesObject := i > 0 && c.Continues && !strings.Contains(triggers[i-1].Text, " ")
		if len(topics) == most || c.Implied || cutShort || sharesObject || !standsAlone(c.Text) {
			continue
		}
		if name == nil {
			name = read(trigger.Phrase{Text: d.Name}).Gist
		}
		t := topic{reading: read(trigger.Phrase{Text: capitalised(c.Text), Origin: trigger.Body})}
		t.named = slices.DeleteFunc(slices.Clone(name), func(c string) bool { return !slices.Contains(t.Gist, c) })
		if len(t.named) > 0 && 3*len(t.named) >= 2*min(len(name), 3) && t.Size > 2 && len(t.Subjects) > 1 && readsAsOneItem(t.Text) {
			topics = append(topics, t)
		}
	}
	return topics
}

// standsAlone reports whether a trigger is a short activity that leans on nothing around it.
func standsAlone(text string) bool {
	const longest = 80
	if len(text) > longest || !trigger.IsGerund(text) || !isPlain(text) {
		return false
	}
	for word := range strings.FieldsSeq(text) {
		switch word {
		case "it", "its", "them", "their", "this", "these", "those", "one", "you", "your", "other", "is", "are", "has", "have", "needs", "fails", "fail", "arise", "arises", "seems":
			return false
		}
	}
	return !words.IsStop(text[strings.LastIndexByte(text, ' ')+1:])
}

// capitalised leaves a name such as "iOS" as it is.
func capitalised(text string) string {
	first, _, _ := strings.Cut(text, " ")
	r, size := utf8.DecodeRuneInString(text)
	if strings.ContainsFunc(first, unicode.IsUpper) {
		return text
	}
	return string(unicode.ToUpper(r)) + text[size:]
}

// readsAsOneItem reports whether a text would be read back as one exclusion, which it would not if it opened with "Use when".
func readsAsOneItem(text string) bool {
	file := source.New("", "Not for:\n- "+siblingExclusion.With(text, "x-y").String())
	set := trigger.Read(&skill.Document{File: file, Body: file.All()})
	return len(set.Triggers) == 0 && len(set.Exclusions) == 1 && set.Exclusions[0].Text == text
}

// isPlain reports whether another skill's words can stand in a list item as mere text.
func isPlain(text string) bool {
	for i, r := range text {
		inner := i > 0 && i+1 < len(text) && text[i-1] != ' ' && text[i+1] != ' '
		switch {
		case unicode.IsLetter(r), unicode.IsDigit(r), r == ' ', r == '+', r == '&', r == '#' && i > 0:
		case strings.ContainsRune("-_/'", r) && inner, r == '.' && i+1 < len(text) && text[i+1] != ' ':
		default:
			return false
		}
	}
	return text != ""
}
