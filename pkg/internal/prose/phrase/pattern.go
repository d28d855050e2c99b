package phrase

import (
	"bytes"
	"iter"
	"math"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// step is a compiled set of alternatives: a list, or one step of a pattern.
type step struct {
	// openers has the keys of the words that a match can start with, and opensClause those that it can start with
	// only at the start of a clause. unkeyed says that it may start with any word.
	openers, opensClause keySet
	unkeyed              bool
	// start and end say that the step also matches, with no word, at that edge of a clause.
	start, end bool
	// alternatives are by stem key and then longest first, so that the longest one matches. order has the key of each.
	alternatives []alternative
	order        []byte
	keys         keySet
	// groups are the alternatives that have several steps.
	groups []group
}

type alternative struct {
	words Words
	// open says that the last word may have any ending.
	open bool
}

// group is the chains of steps that follow one first step, which is then matched only once.
type group struct {
	first  *step
	chains [][]link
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

// mayStart reports whether a match that takes a word could start at one with some key.
func (s *step) mayStart(k key, opensClause bool) bool {
	return s.openers.has(k) || s.unkeyed || opensClause && s.opensClause.has(k)
}

// search is the state of matching one sentence.
type search struct {
	words Words
	// budget keeps a sentence of one repeated word from taking long.
	budget int
}

func newSearch(words Words) search { return search{words: words, budget: 400 * (len(words) + 8)} }

// at returns where the longest match of a step at a word ends, or -1.
func (m *search) at(s *step, i int) int {
	words, longest := m.words, -1
	opensClause := i == 0 || words[i-1] == Break
	if s.start && opensClause || s.end && (i == len(words) || words[i] == Break) {
		longest = i
	}
	if i == len(words) {
		return longest
	}
	k := keyOf(words[i])
	if !s.mayStart(k, opensClause) {
		return longest
	}
	if s.keys.has(k) {
		for a := max(bytes.IndexByte(s.order, k.stem), 0); a < len(s.order) && s.order[a] == k.stem; a++ {
			if s.alternatives[a].opens(words[i:]) {
				longest = i + len(s.alternatives[a].words)
				break
			}
		}
	}
	for g := range s.groups {
		first := s.groups[g].first
		if !first.mayStart(k, opensClause) && !first.end && (!first.start || !opensClause) {
			continue
		}
		if end := m.at(first, i); end >= 0 {
			for _, links := range s.groups[g].chains {
				longest = max(longest, m.follow(links, end))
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
		if s := links[0].step; s.start || s.end || i < len(m.words) && s.mayStart(keyOf(m.words[i]), true) {
			if end := m.at(s, i); end >= 0 {
				if end = m.follow(links[1:], end); end >= 0 {
					return end
				}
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
		if !s.mayStart(keyOf(m.words[i]), i == 0 || m.words[i-1] == Break) {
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

// MayOpen reports whether a text could open with one of the wordings. It looks only at the first word, so that most
// texts need not be split.
func (l *List) MayOpen(text string) bool {
	var buffer [24]byte
	word := ""
	if text != "" {
		word, _ = wordAt(text, 0)
	}
	lowered := buffer[:copy(buffer[:], word)]
	for i, c := range lowered {
		if source.IsUpper(c) {
			lowered[i] = c | 0x20
		}
	}
	return word != "" && l.matcher().mayStart(keyOf(string(lowered)), true) || l.matcher().unkeyed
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
