package overlap

import (
	"hash/maphash"
	"math/bits"
	"strings"
	"sync/atomic"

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

// vocabulary remembers the words that a registry uses. Every word passes through it, on every core, so it is a flat
// table without locks that knows a word by its 64-bit hash alone. A word that finds no room is described each time.
type vocabulary []remembered

// remembered is a word's hash, and its entry packed. Each is 0 until it is written, once.
type remembered struct{ hash, entry atomic.Uint64 }

var seed = maphash.MakeSeed()

// newVocabulary has room for the words of a number of definitions, of which the later ones bring fewer that are new.
func newVocabulary(definitions int) vocabulary {
	return zeroed[remembered](1 << bits.Len(uint(min(128*definitions+512, 8*definitions+16384)))) //nolint:gosec // A count is not negative.
}

func hashOf(word string) uint64 { return maphash.String(seed, word) | 1 }

func (v vocabulary) slot(at uint64) *remembered { return &v[at>>1&uint64(len(v)-1)] } //nolint:gosec // A length is not negative.

func (v vocabulary) entry(text string) entry {
	const mostTried = 16
	hash := hashOf(text)
	for tried := range uint64(mostTried) {
		slot := v.slot(hash + 2*tried)
		if known := slot.hash.Load(); known != hash && (known != 0 || !slot.hash.CompareAndSwap(0, hash)) {
			continue
		}
		if packed := slot.entry.Load(); packed != 0 {
			return unpack(packed)
		}
		e := describe(text)
		slot.entry.Store(uint64(e.id)<<32 | uint64(e.marks)<<16 | uint64(e.traits))
		return e
	}
	return describe(text)
}

func unpack(packed uint64) entry {
	return entry{termID(packed >> 32), mark(packed >> 16), trait(packed)} //nolint:gosec // Each takes its own bits.
}

// spotted is a word of a text. seen is its packed entry, or 0 if that was not in the first slot tried.
type spotted struct {
	start, end uint16
	hash, seen uint64
}

// split appends the words of a text. Their slots are read in a loop of their own, where the waits for memory overlap.
func (v vocabulary) split(found []spotted, text string) []spotted {
	for start, end := range words.Spans(text) {
		found = append(found, spotted{start: narrow(start), end: narrow(end), hash: hashOf(text[start:end])})
	}
	for i := range found {
		slot := v.slot(found[i].hash)
		packed := slot.entry.Load()
		if slot.hash.Load() != found[i].hash {
			packed = 0
		}
		found[i].seen = packed
	}
	return found
}

func describe(text string) entry {
	word := words.Analyse(text)
	if other, ok := spellings[text]; ok {
		word = words.Analyse(other)
	}
	id := idOf(word.Concept)
	e := lists().concepts.get(id)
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
