package words

import (
	"hash/maphash"
	"strings"
	"sync/atomic"
	"unicode/utf8"
)

// Word is what is known of one word. It is shared, so it must not be changed. It keeps no larger text in memory.
type Word struct {
	// Lower is the word in lower case.
	Lower string
	// Stem is equal for the forms of one word: create, creating and creation. It need not be a word.
	Stem string
	// Concept is equal for synonyms. It is the stem of the group's first word, or else the word's own.
	Concept string
	// Stop marks a word that says nothing about a subject: the, when, use.
	Stop bool
}

const (
	// The cache has a fixed size, which with longestWord bounds the memory that made-up words can take.
	cacheRows, rowSize = 1 << 16, 4
	longestWord        = 48
)

// cached is what is known of a word, under a hash of how it was written. Together they fill one line of a CPU's cache.
type cached struct {
	hash uint64
	Word
}

// Every word of a run passes through the cache, on every core. BenchmarkLookup shows what it saves.
var (
	seed  = maphash.MakeSeed()
	cache [cacheRows][rowSize]atomic.Pointer[cached]
)

// Lookup analyses one word, given in any case.
func Lookup(text string) *Word {
	if len(text) > longestWord {
		return new(analyse(strings.Clone(text)))
	}
	hash := maphash.String(seed, text)
	row := &cache[hash%cacheRows]
	at := 0
	for ; at < rowSize; at++ {
		if known := row[at].Load(); known == nil {
			break
		} else if known.hash == hash {
			return &known.Word
		}
	}
	fresh := &cached{hash, analyse(strings.Clone(text))}
	row[min(at, rowSize-1)].Store(fresh)
	return &fresh.Word
}

// Stem returns the stem of one word, given in any case.
func Stem(word string) string { return Lookup(word).Stem }

// Concept returns the concept of one word, given in any case.
func Concept(word string) string { return Lookup(word).Concept }

// IsStop reports whether a word, given in any case, is a stop word.
func IsStop(word string) bool { return Lookup(word).Stop }

func analyse(text string) Word {
	lower := strings.ToLower(text)
	if len(text) > longestWord {
		return Word{Lower: lower, Stem: lower, Concept: lower}
	}
	bare := lower
	if !isPlainWord(lower) {
		bare = strings.TrimSuffix(strings.ReplaceAll(lower, "’", "'"), "'s")
	}
	word := Word{Lower: lower, Stem: stem(bare), Stop: isStop(bare)}
	if word.Concept = synonyms()[word.Stem]; word.Concept == "" {
		word.Concept = word.Stem
	}
	return word
}

// particles are the Chinese characters that nearly always stand alone, so a bigram with one straddles two words.
const particles = "的了和与或及等是在时當当把被从将也都就而之这那你我它其吗呢"

func isStop(lower string) bool {
	if first, _ := utf8.DecodeRuneInString(lower); isIdeograph(first) {
		return stopWords()[lower] != strings.ContainsAny(lower, particles)
	}
	return stopWords()[lower]
}
