package phrase

import (
	"bytes"
	"iter"
	"math"
	"strings"
)

// step is a compiled set of alternatives: a list, or one step of a pattern.
type step struct {
	// alternatives are by key and then longest first, so that the longest one matches. order has the key of each.
	alternatives []alternative
	order        []byte
	keys         keySet
	// chains are the alternatives that have several steps.
	chains []chain
	groups []group
	// openers has the keys of the words that a match can start with. unkeyed says that a chain may start with any.
	openers keySet
	unkeyed bool
	// start and end say that the step also matches, with no word, at that edge of a clause.
	start, end bool
}

type alternative struct {
	words Words
	// open says that the last word may have any ending.
	open bool
}

type chain struct {
	links []link
	// needs has the openers of each step that cannot match without a word.
	needs []keySet
	// adjacent says that no word may come between its steps, so that it fails sooner than needs can be checked.
	adjacent bool
}

// group is the chains that have one first step, which is then matched only once.
type group struct {
	first    *step
	openers  keySet
	anywhere bool
	chains   []int
}

type link struct {
	*step
	// gap is how many words may come between this step and the one before.
	gap int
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

func (s *keySet) union(other *keySet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *keySet) meets(other *keySet) bool {
	return s[0]&other[0]|s[1]&other[1]|s[2]&other[2]|s[3]&other[3] != 0
}

func (s *step) anywhere() bool { return s.start || s.end || s.unkeyed }

// search is the state of matching one sentence.
type search struct {
	words Words
	// keys are those of all the words. They are found when a chain first needs them.
	keys keySet
	// budget keeps a sentence of one repeated word from taking long.
	budget int
}

func newSearch(words Words) search { return search{words: words, budget: 400 * (len(words) + 8)} }

func (m *search) mayHold(c *chain) bool {
	if m.keys == (keySet{}) {
		for _, word := range m.words {
			m.keys.add(key(word))
		}
	}
	for i := range c.needs {
		if !c.needs[i].meets(&m.keys) {
			return false
		}
	}
	return true
}

// at returns where the longest match of a step at a word ends, or -1.
func (m *search) at(s *step, i int) int {
	words, longest := m.words, -1
	if s.start && (i == 0 || words[i-1] == Break) || s.end && (i == len(words) || words[i] == Break) {
		longest = i
	}
	if i == len(words) {
		return longest
	}
	k := key(words[i])
	if !s.unkeyed && !s.openers.has(k) {
		return longest
	}
	if s.keys.has(k) {
		for a := bytes.IndexByte(s.order, k); a < len(s.order) && s.order[a] == k; a++ {
			if s.alternatives[a].opens(words[i:]) {
				longest = i + len(s.alternatives[a].words)
				break
			}
		}
	}
	for g := range s.groups {
		group := &s.groups[g]
		if !group.anywhere && !group.openers.has(k) {
			continue
		}
		if end := m.at(group.first, i); end >= 0 {
			for _, c := range group.chains {
				if chain := &s.chains[c]; chain.adjacent || m.mayHold(chain) {
					longest = max(longest, m.follow(chain.links[1:], end))
				}
			}
		}
	}
	return longest
}

// follow matches the remaining steps of a chain, each as early as it can.
func (m *search) follow(links []link, from int) int {
	if len(links) == 0 {
		return from
	}
	for i := from; i <= len(m.words) && i-from <= links[0].gap && m.budget > 0; i++ {
		m.budget--
		if end := m.at(links[0].step, i); end >= 0 {
			if end = m.follow(links[1:], end); end >= 0 {
				return end
			}
		}
		if links[0].gap == near && i < len(m.words) && m.words[i] == Break {
			break
		}
	}
	return -1
}

func (m *search) find(s *step, from int) (Match, bool) {
	for i := from; i < len(m.words); i++ {
		if !s.unkeyed && !s.openers.has(key(m.words[i])) {
			continue
		}
		if end := m.at(s, i); end > i {
			return Match{i, end}, true
		}
	}
	return Match{}, false
}

func (a *alternative) opens(words Words) bool {
	last := len(a.words) - 1
	if len(words) <= last {
		return false
	}
	for i, want := range a.words[:last] {
		if words[i] != want {
			return false
		}
	}
	return words[last] == a.words[last] || a.open && strings.HasPrefix(words[last], a.words[last])
}

func (s *step) in(words Words) bool {
	m := newSearch(words)
	_, ok := m.find(s, 0)
	return ok
}

// In reports whether any wording occurs in the words.
func (l *List) In(words Words) bool { return l.matcher().in(words) }

// Find returns the first match, and of those that start there the longest.
func (l *List) Find(words Words) (Match, bool) {
	m := newSearch(words)
	return m.find(l.matcher(), 0)
}

// All yields the matches that do not overlap, in order.
func (l *List) All(words Words) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		s, m := l.matcher(), newSearch(words)
		for found, ok := m.find(s, 0); ok && yield(found); found, ok = m.find(s, found.End) {
		}
	}
}

// At returns the end of the longest match that starts at a word.
func (l *List) At(words Words, start int) (end int, ok bool) {
	m := newSearch(words)
	end = m.at(l.matcher(), min(start, len(words)))
	return max(end, start), end > start
}

// Opens reports whether the words start with one of the wordings.
func (l *List) Opens(words Words) bool {
	_, ok := l.At(words, 0)
	return ok
}

// Is reports whether the words are one of the wordings, and no more.
func (l *List) Is(words Words) bool {
	end, ok := l.At(words, 0)
	return ok && end == len(words)
}

// Closes reports whether the words end with one of the wordings, within their last eight.
func (l *List) Closes(words Words) bool {
	const longest = 8
	s, m := l.matcher(), newSearch(words)
	for i := max(len(words)-longest, 0); i < len(words); i++ {
		if m.at(s, i) == len(words) {
			return true
		}
	}
	return false
}
