package overlap

import (
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// trait is something that a word does to the text around it.
type trait uint16

const (
	// joins separates two requests: and, or, when.
	joins trait = 1 << iota
	// opens starts the part of a sentence that lists triggers.
	opens
	// article is left out when quotations are compared.
	article
	// itself comes before a "skill" that means the one that is speaking.
	itself
	skillWord
	number
	innerCapital
	// famous is a well-known product, and ambiguous one whose name is also an ordinary word.
	famous
	ambiguous
	// completing is the second word of a compound.
	completing
	// stop words are worth nothing, and filler and common ones little.
	stop
	filler
	common
)

// entry is what is known of a word in any registry.
type entry struct {
	id termID
	// marks are those that the word has wherever it stands.
	marks  mark
	traits trait
}

func (e entry) is(traits trait) bool { return e.traits&traits != 0 }

// worths is indexed by the last three traits. Every case with stop in it is 0.
var worths = [8]float32{0: plainWorth, common / stop: commonWorth, filler / stop: fillerWorth, (filler | common) / stop: fillerWorth}

func (e entry) worth() float32 { return worths[e.traits/stop%8] }

// vocabulary maps a word to its entry.
var vocabulary sync.Map

func entryOf(text string) entry {
	if known, ok := vocabulary.Load(text); ok {
		return known.(entry) //nolint:forcetypeassert // It holds nothing else.
	}
	e := describe(text)
	vocabulary.Store(strings.Clone(text), e)
	return e
}

func describe(text string) entry {
	word := words.Lookup(text)
	if other, ok := spellings[text]; ok {
		word = words.Lookup(other)
	}
	id := idOf(word.Concept)
	e := lists().concepts[id]
	e.id = id
	if text[0]-'0' < 10 && strings.Trim(text, "0123456789.") == "" {
		e.traits |= number
	}
	if e.is(number) || len(text) == 1 && text[0] >= 'a' {
		e.traits |= filler
	}
	if word.Stop {
		e.traits |= stop
	}
	if strings.ContainsFunc(text[1:], func(r rune) bool { return r >= 'A' && r <= 'Z' }) {
		if e.traits |= innerCapital; strings.TrimSuffix(text, "s") == strings.ToUpper(strings.TrimSuffix(text, "s")) {
			e.marks |= acronym
		}
	}
	if introduces[word.Stem] {
		e.marks |= introducing
	}
	e.traits |= grammar[word.Lower]
	return e
}
