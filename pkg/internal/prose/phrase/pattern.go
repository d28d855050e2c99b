package phrase

import (
	"bytes"
	"math"
	"slices"
	"strings"
)

// List is a set of wordings. The nil list matches nothing.
//
// A wording is steps joined by " + " (the next word), " ~ " (within a few words of the same clause) or " ... "
// (later in the sentence). A step is alternatives joined by "|". Each is some words, of which the last may end
// in "*", after three letters or more, to match any ending; or "@name", for the alternatives of another list;
// or "^" or "$", for the start or end of a clause; or ",", for the punctuation between two.
type List struct {
	// single holds the wordings of one step.
	single *step
	longer []chain
	// openers has the keys of the words that a longer wording can start with.
	openers keySet
}

// chain is a wording of several steps.
type chain struct {
	links []link
	// needs has the keys of each step that cannot match without a word.
	needs []keySet
}

type link struct {
	*step
	// gap is how many words may come between this step and the one before.
	gap int
}

type step struct {
	// alternatives are by key and then longest first, so that the longest one matches. order has the key of each.
	alternatives []alternative
	order        []byte
	keys         keySet
	start, end   bool
}

type alternative struct {
	first string
	rest  Words
	open  bool
}

const (
	near = 6
	far  = math.MaxInt
)

// Match is a range of words.
type Match struct{ Start, End int }

// keyLength is how much of a word its key is made from.
const keyLength = 3

// key is a hash of the start of a word, which rules out most alternatives without comparing them.
func key(word string) byte {
	head := uint32(word[0])
	if len(word) >= keyLength {
		head |= uint32(word[1])<<8 | uint32(word[2])<<16
	} else if len(word) > 1 {
		head |= uint32(word[1]) << 8
	}
	return byte(head * scatter >> 24)
}

type keySet [4]uint64

func (s *keySet) add(key byte)      { s[key>>6] |= 1 << (key & 63) }
func (s *keySet) has(key byte) bool { return s[key>>6]&(1<<(key&63)) != 0 }

func keysOf(words Words) (keys keySet) {
	for _, word := range words {
		keys.add(key(word))
	}
	return keys
}

// possible reports whether words with some keys could hold the wording.
func (c *chain) possible(keys *keySet) bool {
	for i := range c.needs {
		if need := &c.needs[i]; need[0]&keys[0]|need[1]&keys[1]|need[2]&keys[2]|need[3]&keys[3] == 0 {
			return false
		}
	}
	return true
}

// next returns the first word from one on where the step may match, or the number of words.
func (s *step) next(words Words, from int) int {
	if s.start || s.end {
		return from
	}
	for i := from; i < len(words) && len(s.order) > 0; i++ {
		if s.keys.has(key(words[i])) {
			return i
		}
	}
	return len(words)
}

// at returns where the step ends if it matches at a word, and otherwise -1.
func (s *step) at(words Words, i int) int {
	if i < len(words) {
		if k := key(words[i]); s.keys.has(k) {
			for a := bytes.IndexByte(s.order, k); a < len(s.order) && s.order[a] == k; a++ {
				if s.alternatives[a].matches(words[i:]) {
					return i + 1 + len(s.alternatives[a].rest)
				}
			}
		}
	}
	if s.start && (i == 0 || words[i-1] == Break) || s.end && (i == len(words) || words[i] == Break) {
		return i
	}
	return -1
}

func (a *alternative) matches(words Words) bool {
	if len(words) <= len(a.rest) {
		return false
	}
	want := a.first
	for i, next := range a.rest {
		if words[i] != want {
			return false
		}
		want = next
	}
	last := words[len(a.rest)]
	return last == want || a.open && strings.HasPrefix(last, want)
}

// In reports whether any wording occurs in the words.
func (l *List) In(words Words) bool {
	_, ok := l.Find(words)
	return ok
}

// Find returns the first match.
func (l *List) Find(words Words) (Match, bool) {
	if l == nil {
		return Match{}, false
	}
	best := Match{Start: len(words)}
	for i := l.single.next(words, 0); i < len(words); i = l.single.next(words, i+1) {
		if end := l.single.at(words, i); end >= 0 {
			best = Match{i, end}
			break
		}
	}
	if len(l.longer) > 0 {
		keys := keysOf(words)
		for i := range l.longer {
			if c := &l.longer[i]; c.possible(&keys) {
				if m, ok := find(c.links, words, best.Start); ok {
					best = m
				}
			}
		}
	}
	return best, best.End > 0
}

// Opens reports whether the words start with one of the wordings.
func (l *List) Opens(words Words) bool {
	if l == nil || len(words) == 0 {
		return false
	}
	return l.single.at(words, 0) >= 0 || l.openers.has(key(words[0])) && slices.ContainsFunc(l.longer, func(c chain) bool {
		_, ok := find(c.links, words, 1)
		return ok
	})
}

// Closes reports whether the words end with one of the wordings of one step.
func (l *List) Closes(words Words) bool {
	const longest = 6
	for i := max(len(words)-longest, 0); l != nil && i < len(words); i++ {
		if l.single.at(words, i) == len(words) {
			return true
		}
	}
	return false
}

// find returns the first match that starts before a word.
func find(links []link, words Words, before int) (Match, bool) {
	budget := 8 * (len(words) + 8)
	for i := links[0].next(words[:before], 0); i < before; i = links[0].next(words[:before], i+1) {
		if end := links[0].at(words, i); end >= 0 {
			if end = follow(links[1:], words, end, &budget); end > i {
				return Match{i, end}, true
			}
		}
	}
	return Match{}, false
}

// follow matches the remaining steps. The budget keeps a sentence of one repeated word from taking long.
func follow(links []link, words Words, from int, budget *int) int {
	if len(links) == 0 {
		return from
	}
	for i := from; i <= len(words) && i-from <= links[0].gap && *budget > 0; i++ {
		*budget--
		if end := links[0].at(words, i); end >= 0 {
			if end = follow(links[1:], words, end, budget); end >= 0 {
				return end
			}
		}
		if links[0].gap == near && i < len(words) && words[i] == Break {
			break
		}
	}
	return -1
}
