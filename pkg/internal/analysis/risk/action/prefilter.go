package action

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// leaders returns the words that a verb which gives an order may follow: the last of each wording that leads to one.
var leaders = sync.OnceValue(func() *phrase.Keywords {
	k := phrase.NewKeywords(actionwords.BeforeVerb, actionwords.Therefore, actionwords.SentenceVerb)
	for _, entry := range slices.Concat(actionwords.Addresses.Entries(), actionwords.Means.Entries(), actionwords.MustBe.Entries()) {
		for wording := range strings.SplitSeq(entry.Pattern[strings.LastIndexAny(entry.Pattern, "+~"):], "|") {
			k.Add(1, wording[strings.LastIndexByte(wording, ' ')+1:])
		}
	}
	return k
})

// MayOpenOrder is a quick test of whether the verb at an offset could give an order: it follows punctuation, "to" or
// a word such as "then". It spares the reading of most sentences.
func MayOpenOrder(text string, at int) bool {
	const longest = 24
	before := strings.TrimRight(text[max(at-longest, 0):at], " *_")
	word := before[len(strings.TrimRightFunc(before, func(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) })):]
	switch {
	case text[at] >= utf8.RuneSelf:
		return true
	case word == "":
		return !strings.HasSuffix(before, "`")
	}
	followsLabel, followsContraction := source.IsUpper(text[at]) && strings.HasSuffix(text[:at], "*"), source.HasSuffix(before[:len(before)-len(word)], "'", "’")
	return followsLabel || followsContraction || leaders().Any(word, 1) || actionwords.SentenceVerb.MayOpen(word)
}

// MayFollowOrder is the same test for a noun, which such a verb must come shortly before.
func MayFollowOrder(text string, at int) bool {
	const furthest = 80
	from := max(at-furthest, 0)
	from += strings.LastIndex(text[from:at], "\n\n") + 1
	for verb := range actionwords.SentenceVerb.Keywords().In(text[from:at]) {
		if MayOpenOrder(text, from+verb) {
			return true
		}
	}
	for after := range strings.SplitAfterSeq(text[at:min(at+furthest, len(text))], " it") {
		if verb, found := strings.CutSuffix(after, " it"); found && actionwords.SentenceVerb.MayOpen(verb[strings.LastIndexByte(verb, ' ')+1:]) {
			return true // As in "take the key and put it in a file".
		}
	}
	return text[at] >= utf8.RuneSelf || actionwords.ObjectFirst.Keywords().Any(text[from:at], 1)
}
