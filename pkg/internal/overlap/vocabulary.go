package overlap

import (
	"hash/maphash"
	"math/bits"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/words"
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
)

// entry is what is known of a word in any registry.
type entry struct {
	id    termID
	worth float32
	// marks are those that the word has wherever it stands.
	marks  mark
	traits trait
}

func (e entry) is(traits trait) bool { return e.traits&traits != 0 }

// vocabulary remembers the words that one goroutine has met. Every word of the registry passes through it, so it is
// a flat table that knows a word by its 64-bit hash alone, and a look-up touches one cache line.
type vocabulary struct {
	slots []remembered
	used  int
	// room, tokens and terms are reused from one definition to the next.
	room   []byte
	tokens []token
	terms  []term
}

type remembered struct {
	hash uint64
	entry
}

var (
	seed         = maphash.MakeSeed()
	vocabularies = sync.Pool{New: func() any { return &vocabulary{slots: make([]remembered, 1024)} }}
)

func withVocabulary(work func(*vocabulary)) {
	v := vocabularies.Get().(*vocabulary) //nolint:forcetypeassert // The pool holds nothing else.
	defer vocabularies.Put(v)
	work(v)
}

func (v *vocabulary) entry(text string) entry {
	hash := maphash.String(seed, text) | 1
	slot := v.slot(hash)
	if slot.hash != 0 {
		return slot.entry
	}
	e := describe(text)
	*slot = remembered{hash, e}
	if v.used++; v.used > len(v.slots)/2 {
		v.resize(4 * len(v.slots))
	}
	return e
}

// expect makes room for the words of a number of definitions.
func (v *vocabulary) expect(definitions int) {
	const slotsEach, most = 16, 1 << 18
	if size := min(1<<bits.Len(uint(slotsEach*definitions)), most); size > len(v.slots) { //nolint:gosec // A count is not negative.
		v.resize(size)
	}
}

func (v *vocabulary) resize(size int) {
	old := v.slots
	v.slots = make([]remembered, size)
	for _, known := range old {
		if known.hash != 0 {
			*v.slot(known.hash) = known
		}
	}
}

// slot returns where a word is, or the empty slot where it belongs.
func (v *vocabulary) slot(hash uint64) *remembered {
	for at := hash >> 1; ; at++ {
		if slot := &v.slots[at&uint64(len(v.slots)-1)]; slot.hash == hash || slot.hash == 0 { //nolint:gosec // A length is not negative.
			return slot
		}
	}
}

func describe(text string) entry {
	word := words.Analyse(text)
	if other, ok := spellings[text]; ok {
		word = words.Analyse(other)
	}
	e, listed := lists().concepts[word.Concept]
	if e.id = idOf(word.Concept); !listed || e.worth == 0 {
		e.worth = plainWorth
	}
	if text[0]-'0' < 10 && strings.Trim(text, "0123456789.") == "" {
		e.traits |= number
	}
	if e.is(number) || len(text) == 1 && text[0] >= 'a' {
		e.worth = fillerWorth
	}
	if word.Stop {
		e.worth = 0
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
