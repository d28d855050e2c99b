package triggers

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/clause"
	"github.com/triggerlint/triggerlint/pkg/internal/message"
	"github.com/triggerlint/triggerlint/pkg/internal/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/source"
	"github.com/triggerlint/triggerlint/pkg/internal/words"
)

// topic is a few of a skill's own words for what it takes on, fit to be an exclusion of another skill.
type topic struct {
	reading
	// named are the words of the skill's name that it has.
	named []concept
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

const longestTopic = 80

var aboutName = message.New("Requests about {0}", "与 {0} 有关的请求")

// findTopics returns up to two triggers that have a word of the name, and then the description's opening or else the name.
func findTopics(d *registry.Definition) (topics []topic) {
	const mostTriggers, mostRead = 2, 8
	name := read(clause.Clause{Text: d.Name}).concepts
	add := func(text string, needsName bool) bool {
		if len(text) > longestTopic || !isPlain(text) {
			return false
		}
		t := topic{reading: read(clause.Clause{Text: capitalised(text), Origin: clause.Body})}
		t.named = slices.DeleteFunc(slices.Clone(name), func(c concept) bool { return !t.has(c) })
		if t.isGeneric() || needsName && (len(t.named) == 0 || t.size < 2) || !readsAsOneItem(t.Text) {
			return false
		}
		topics = append(topics, t)
		return true
	}
	for _, c := range d.Clauses.Triggers[:min(len(d.Clauses.Triggers), mostRead)] {
		if len(topics) < mostTriggers && !c.Implied && isGerund(c.Text) {
			add(c.Text, true)
		}
	}
	if len(topics) == 0 && !add(opening(d.Clauses.Claim), false) {
		add(aboutName.With(spokenName(d)).In(languageOf(d)), false)
	}
	return topics
}

// opening returns a description up to its first break, or if that is long, up to the last preposition that makes it short.
func opening(description string) string {
	for i, r := range description {
		isBreak := strings.ContainsRune(",;:(—–，。；：（、", r) || r == '.' && (i+1 == len(description) || description[i+1] <= ' ') ||
			strings.HasPrefix(description[i:], " - ")
		if isBreak || i > 2*longestTopic {
			if description = description[:i]; r == ',' {
				description = withoutLastListed(description)
			}
			break
		}
	}
	description = strings.Join(strings.Fields(description), " ")
	if len(description) <= longestTopic {
		return description
	}
	cut := 0
	for _, joint := range [...]string{" for ", " with ", " using ", " by ", " from ", " that ", " including ", " across ", " and "} {
		cut = max(cut, strings.LastIndex(description[:longestTopic], joint))
	}
	return description[:cut]
}

// withoutLastListed drops what a comma shows to be only the first of several words: a leading verb, or "precise" in
// "turns notes into precise, testable rules".
func withoutLastListed(text string) string {
	list := strings.Fields(text)
	switch n := len(list); {
	case n < 3:
		return ""
	case words.IsStop(list[n-2]):
		for list = list[:n-2]; len(list) > 0 && words.IsStop(list[len(list)-1]); {
			list = list[:len(list)-1]
		}
	}
	return strings.Join(list, " ")
}

func spokenName(d *registry.Definition) string {
	return strings.ReplaceAll(strings.ReplaceAll(d.Name, "-", " "), "_", " ")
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
	set := clause.Read(&skill.Document{File: file, Body: file.All()})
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
