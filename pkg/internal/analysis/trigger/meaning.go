package trigger

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// Meaning is a phrase reduced to its concepts, so that word forms, word order and synonyms make no difference.
type Meaning struct {
	// Gist has the concepts that tell it from another phrase. Subjects has only those that name what it is about.
	Gist, Subjects []string
	// Size counts the words that say anything.
	Size    int
	Negated bool
}

// weight is how much a word tells of a request. The lexicon explains each.
type weight uint8

const (
	specific weight = iota
	broad
	light
	empty
)

var weights = sync.OnceValue(func() map[string]weight {
	byConcept := map[string]weight{}
	for _, class := range []struct {
		weight
		list string
	}{{empty, triggerwords.Empty}, {light, triggerwords.Light}, {broad, triggerwords.Broad}} { // Of two synonyms, the weightier counts.
		for word := range strings.FieldsSeq(class.list) {
			byConcept[words.Concept(word)] = class.weight
		}
	}
	return byConcept
})

func weightOf(word *words.Word) weight {
	if word.Stop || word.Lower == "applicable" { // It shares its stem with "application".
		return empty
	}
	if word.Lower == "listing" || word.Lower == "sorting" { // Only their nouns are empty.
		return specific
	}
	return weights()[word.Concept]
}

// MeaningOf reads a phrase. One that waits to be written means nothing.
func MeaningOf(text string) (m Meaning) {
	if isPlaceholder(text) {
		return m
	}
	gist, subjects, lightWords := make([]string, 0, 24), make([]string, 0, 24), make([]string, 0, 8)
	direction := "" // It keeps "PDF to Word" apart from "Word to PDF".
	for word := range words.Scan(withoutEmptyChinese(text)) {
		switch w := weightOf(word.Word); {
		case word.Lower == "before", word.Lower == "after":
			gist = with(gist, word.Lower)
		case isNegation(word.Lower):
			m.Negated = true
		case m.Size > 0 && (word.Lower == "to" || word.Lower == "into"):
			direction = ">"
		case w == empty:
		case w == light:
			m.Size, lightWords = m.Size+1, with(lightWords, word.Concept)
		default:
			gist, direction = with(gist, direction+word.Concept), ""
			if !strings.ContainsFunc(word.Lower, unicode.IsLetter) {
				continue
			}
			if m.Size++; w == specific {
				subjects = with(subjects, word.Concept)
			}
		}
	}
	if len(gist) == 0 {
		gist = lightWords
	}
	both := append(append(make([]string, 0, len(gist)+len(subjects)), gist...), subjects...)
	m.Gist, m.Subjects = slices.Clip(both[:len(gist)]), both[len(gist):]
	return m
}

func isNegation(word string) bool {
	mayNegate := word[0] == 'n' || word[0] == 'w' || word[len(word)-1] == 't' // As "no", "without" and "dont" do.
	return word == "non" || mayNegate && words.IsStop(word) && lexicon.Negation.Is(phrase.Split(word))
}

func with(set []string, member string) []string {
	if slices.Contains(set, member) {
		return set
	}
	return append(set, member)
}

// Shared counts the members of one set of concepts that are in another.
func Shared(some, others []string) (count int) {
	for _, concept := range some {
		if slices.Contains(others, concept) {
			count++
		}
	}
	return count
}

// HasHan reports whether a text holds a Chinese character.
func HasHan(text string) bool { return strings.ContainsFunc(text, isHan) }

// chineseRemover returns a function that blanks the Chinese words of some dictionaries. They must go before a text is
// cut into pairs of characters, which would straddle them.
func chineseRemover(dictionary string) func(string) string {
	replacer := sync.OnceValue(func() *strings.Replacer {
		var pairs []string
		list := strings.Fields(dictionary)
		slices.SortStableFunc(list, func(a, b string) int { return len(b) - len(a) })
		for _, word := range list {
			if HasHan(word) {
				pairs = append(pairs, word, " ")
			}
		}
		return strings.NewReplacer(pairs...)
	})
	return func(text string) string {
		if HasHan(text) {
			return replacer().Replace(text)
		}
		return text
	}
}

var withoutEmptyChinese = chineseRemover(triggerwords.Empty)

// isPlaceholder accepts text that waits to be written: "TODO: list them", "[describe one]" or "Maps of <some region>".
func isPlaceholder(text string) bool {
	if strings.Contains(text, "<") && HasBlank(text) {
		return true
	}
	text = strings.Trim(text, "*_` ")
	for _, pair := range [...]string{"<>", "[]", "{}"} {
		if text != "" && text[0] == pair[0] && !strings.HasPrefix(text, "< ") && strings.IndexByte(strings.TrimRight(text, pair[1:]), pair[1]) < 0 {
			return true
		}
	}
	for _, marker := range [...]string{"TODO", "TBD", "FIXME"} {
		if rest, ok := strings.CutPrefix(text, marker); ok && (rest == "" || rest[0] == ':' || strings.HasPrefix(rest, " -")) {
			return true
		}
	}
	return len(text) >= len("lorem ipsum") && strings.EqualFold(text[:len("lorem ipsum")], "lorem ipsum")
}
