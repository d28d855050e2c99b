package phrase

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// List is a set of wordings. The nil list matches nothing.
//
// A wording is steps joined by " + " (the next word), " ~ " (within a few words of the same clause) or " ... "
// (later in the sentence). A step is alternatives joined by "|". Each is some words, of which the last may end
// in "*" to match any ending; or "@name", for the alternatives of another list; or "^" or "$", for the start or
// end of a clause; or ",", for the punctuation between two.
type List struct {
	// single holds the wordings of one step.
	single *step
	longer [][]link
}

type link struct {
	*step
	// gap is how many words may come between this step and the one before.
	gap int
}

type step struct {
	byKey [64][]alternative
	// keys has a bit for each key that has alternatives.
	keys       uint64
	start, end bool
}

type alternative struct {
	words Words
	open  bool
}

const (
	near = 6
	far  = math.MaxInt
)

var joints = map[string]int{"+": 0, "~": near, "...": far}

// Match is a range of words.
type Match struct{ Start, End int }

// Compile builds named lists that may refer to each other.
func Compile(wordings map[string][]string) (map[string]*List, error) {
	c := compiler{wordings, map[string]*step{}}
	lists := make(map[string]*List, len(wordings))
	for name, written := range wordings {
		list := &List{single: &step{}}
		for _, wording := range written {
			if err := c.add(list, wording); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
		lists[name] = list
	}
	return lists, nil
}

// Literal returns a list of plain phrases, in which no character is special.
func Literal(phrases ...string) *List {
	list := &List{single: &step{}}
	for _, phrase := range phrases {
		list.single.insert(alternative{words: Split(phrase)})
	}
	return list
}

type compiler struct {
	wordings map[string][]string
	steps    map[string]*step
}

func (c compiler) add(list *List, wording string) error {
	if other := c.wordings[strings.TrimPrefix(wording, "@")]; strings.HasPrefix(wording, "@") && slices.ContainsFunc(other, hasSteps) {
		for _, one := range other {
			if err := c.addSteps(list, one); err != nil {
				return err
			}
		}
		return nil
	}
	return c.addSteps(list, wording)
}

func hasSteps(wording string) bool {
	return strings.Contains(wording, " + ") || strings.Contains(wording, " ~ ") || strings.Contains(wording, " ... ")
}

func (c compiler) addSteps(list *List, wording string) error {
	var links []link
	var words []string
	gap := far
	for _, field := range append(strings.Fields(wording), "...") {
		next, joins := joints[field]
		if !joins {
			words = append(words, field)
			continue
		}
		written := strings.Join(words, " ")
		if written == wording {
			return c.fill(list.single, written, 0)
		}
		if c.steps[written] == nil {
			c.steps[written] = &step{}
			if err := c.fill(c.steps[written], written, 0); err != nil {
				return err
			}
		}
		links, words, gap = append(links, link{c.steps[written], gap}), nil, next
	}
	list.longer = append(list.longer, links)
	return nil
}

func (c compiler) fill(s *step, written string, depth int) error {
	const deepest = 4
	for one := range strings.SplitSeq(written, "|") {
		name, refers := strings.CutPrefix(one, "@")
		switch {
		case one == "^":
			s.start = true
		case one == "$":
			s.end = true
		case one == Break:
			s.insert(alternative{words: Words{Break}})
		case !refers:
			s.insert(alternative{Split(one), strings.HasSuffix(one, "*")})
		case c.wordings[name] == nil || depth > deepest || slices.ContainsFunc(c.wordings[name], hasSteps):
			return fmt.Errorf("the list %q is unknown, refers to itself or has more than one step", name)
		default:
			if err := c.fill(s, strings.Join(c.wordings[name], "|"), depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

func key(word string) int {
	if word[0] >= 0x80 {
		return int(word[len(word)-1]) % 64
	}
	if len(word) == 1 {
		return int(word[0]) % 64
	}
	return (int(word[0])*7 + int(word[1])) % 64
}

// insert keeps longer alternatives first, so that the longest one matches.
func (s *step) insert(a alternative) {
	if len(a.words) == 0 {
		return
	}
	s.keys |= 1 << key(a.words[0])
	bucket := &s.byKey[key(a.words[0])]
	at := slices.IndexFunc(*bucket, func(b alternative) bool { return len(b.words) < len(a.words) })
	if at < 0 {
		at = len(*bucket)
	}
	*bucket = slices.Insert(*bucket, at, a)
}

// at returns where the step ends if it matches at a word, and otherwise -1.
func (s *step) at(words Words, i int) int {
	if i < len(words) {
		for _, a := range s.byKey[key(words[i])] {
			if a.matches(words[i:]) {
				return i + len(a.words)
			}
		}
	}
	if s.start && (i == 0 || words[i-1] == Break) || s.end && (i == len(words) || words[i] == Break) {
		return i
	}
	return -1
}

func (a alternative) matches(words Words) bool {
	if len(words) < len(a.words) {
		return false
	}
	for i, want := range a.words {
		if words[i] != want && (!a.open || i < len(a.words)-1 || !strings.HasPrefix(words[i], want)) {
			return false
		}
	}
	return true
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
	for i := range words {
		if end := l.single.at(words, i); end >= 0 {
			best = Match{i, end}
			break
		}
	}
	var keys uint64
	for i := 0; i < len(words) && len(l.longer) > 0; i++ {
		keys |= 1 << key(words[i])
	}
	for _, links := range l.longer {
		if slices.ContainsFunc(links, func(k link) bool { return k.keys&keys == 0 && !k.start && !k.end }) {
			continue
		}
		if m, ok := find(links, words, best.Start); ok {
			best = m
		}
	}
	return best, best.End > 0
}

// Opens reports whether the words start with one of the wordings.
func (l *List) Opens(words Words) bool {
	if l == nil || len(words) == 0 {
		return false
	}
	return l.single.at(words, 0) >= 0 || slices.ContainsFunc(l.longer, func(links []link) bool {
		_, ok := find(links, words, 1)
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
	for i := range before {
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

// FirstStep returns a wording up to its first joint.
func FirstStep(wording string) string {
	for joint := range joints {
		wording, _, _ = strings.Cut(wording, " "+joint+" ")
	}
	return wording
}
