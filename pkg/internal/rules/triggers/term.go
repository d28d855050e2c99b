package triggers

import (
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/words"
)

// part is what a small word does to the clause around it.
type part uint8

const (
	negates part = iota + 1
	// orders is for "before" and "after", and directs for "to" and "into".
	orders
	directs
)

// term is all that reading a clause needs of one word, as it is written.
type term struct {
	text string
	// concept is that of the word's meaning, and literal that of its spelling.
	concept, literal concept
	weight           weight
	part             part
	number           bool
}

// recentTerms keeps the latest word for each slot, so a common word costs no lock and no map.
var recentTerms [1 << 17]atomic.Pointer[term]

func termOf(text string) *term {
	hash := conceptOf(text)
	slot := &recentTerms[(hash^hash>>32)%concept(len(recentTerms))]
	if known := slot.Load(); known != nil && known.text == text {
		return known
	}
	word := words.Lookup(text)
	t := &term{text: strings.Clone(text), concept: conceptOf(word.Concept), literal: conceptOf(word.Lower), weight: hollow}
	switch word.Lower {
	case "not", "no", "non", "without", "never", "don't", "doesn't", "isn't", "aren't", "cannot", "can't", "hasn't", "haven't":
		t.part = negates
	case "before", "after":
		t.part = orders
	case "to", "into":
		t.part = directs
	}
	if !word.Stop && word.Lower != "applicable" { // It shares its stem with "application".
		t.weight = weights()[t.concept]
	}
	t.number = text[0] >= '0' && text[0] <= '9' && !strings.ContainsFunc(text, unicode.IsLetter)
	slot.Store(t)
	return t
}
