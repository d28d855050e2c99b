package triggers

import (
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// part is what a small word does to the clause around it.
type part uint8

const (
	negates part = iota + 1
	// orders is for "before" and "after", and directs for "to" and "into".
	orders
	directs
)

// term is all that reading a clause needs of one word: its concept, and in the bits below that its weight, its part
// and whether it is a number.
type term uint64

const (
	termBits  = 5
	partShift = 2
	numberBit = 1 << 4
)

func (t term) concept() concept { return concept(t >> termBits) }
func (t term) weight() weight   { return weight(t & 3) }
func (t term) part() part       { return part(t >> partShift & 3) }
func (t term) isNumber() bool   { return t&numberBit != 0 }

// recentTerms keeps the latest term for each slot, so a common word costs one look at memory and no lock. The seal is
// the term mixed with the hash of its spelling, which also tells a slot that two writers have each half written.
var recentTerms [1 << 16]struct{ term, seal atomic.Uint64 }

func termOf(text string) term {
	hash := uint64(conceptOf(text))
	slot := &recentTerms[(hash^hash>>32)%uint64(len(recentTerms))]
	if known := slot.term.Load(); known^slot.seal.Load() == hash {
		return term(known)
	}
	t := newTerm(text)
	slot.term.Store(uint64(t))
	slot.seal.Store(uint64(t) ^ hash)
	return t
}

func newTerm(text string) term {
	word := words.Lookup(text)
	meaning, w := conceptOf(word.Concept), hollow
	if !word.Stop && word.Lower != "applicable" { // It shares its stem with "application".
		w = weights()[meaning]
	}
	t := term(meaning)<<termBits | term(w) | term(partOf(word.Lower))<<partShift
	if text[0] >= '0' && text[0] <= '9' && !strings.ContainsFunc(text, unicode.IsLetter) {
		t |= numberBit
	}
	return t
}

func partOf(lower string) part {
	switch lower {
	case "not", "no", "non", "without", "never", "don't", "doesn't", "isn't", "aren't", "cannot", "can't", "hasn't", "haven't":
		return negates
	case "before", "after":
		return orders
	case "to", "into":
		return directs
	}
	return 0
}
