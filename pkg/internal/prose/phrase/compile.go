package phrase

import (
	"fmt"
	"slices"
	"strings"
)

var joints = map[string]int{"+": 0, "~": near, "...": far}

// compile returns the step that matches any of some entries. depth counts the references that led to them.
func (x *Lexicon) compile(entries []Entry, depth int) (*step, error) {
	s := &step{}
	return s, x.addEntries(s, entries, depth)
}

func (x *Lexicon) addEntries(s *step, entries []Entry, depth int) error {
	for _, entry := range entries {
		if err := x.addPattern(s, entry.Pattern, depth); err != nil {
			return err
		}
	}
	return nil
}

func (x *Lexicon) addPattern(s *step, pattern string, depth int) error {
	chains := [][]link{nil} // Each optional step doubles them.
	var words []string
	gap := far
	for _, field := range append(strings.Fields(pattern), "...") {
		next, joins := joints[field]
		if !joins {
			words = append(words, field)
			continue
		}
		written := strings.Join(words, " ")
		if written == pattern {
			return x.addAlternatives(s, written, depth)
		}
		compiled, err := x.step(strings.Trim(written, "[]"), depth)
		if err != nil {
			return err
		}
		one := link{compiled, gap}
		for i, links := range chains {
			if chains[i] = append(slices.Clip(links), one); strings.HasPrefix(written, "[") {
				chains = append(chains, links)
			}
		}
		words, gap = nil, next
	}
	for _, links := range chains {
		s.addChain(links)
	}
	return nil
}

// step compiles one step of a pattern. Patterns that have the same step share it.
func (x *Lexicon) step(written string, depth int) (*step, error) {
	x.lock.Lock()
	known := x.steps[written]
	x.lock.Unlock()
	if known != nil {
		return known, nil
	}
	s := &step{}
	if err := x.addAlternatives(s, written, depth); err != nil {
		return nil, err
	}
	x.lock.Lock()
	defer x.lock.Unlock()
	x.steps[written] = s
	return s, nil
}

func (x *Lexicon) addAlternatives(s *step, written string, depth int) error {
	const deepest = 8
	for one := range strings.SplitSeq(written, "|") {
		switch name, refers := strings.CutPrefix(one, "@"); {
		case one == "^":
			s.start = true
		case one == "$":
			s.end = true
		case one == Break || one == Code || one == Quoted:
			s.insert(Words{one}, false)
		case refers:
			list := x.find(name)
			if list == nil || depth > deepest {
				return fmt.Errorf("the list %q is unknown or refers to itself", name)
			}
			if err := list.lexicon.addEntries(s, list.entries, depth+1); err != nil {
				return err
			}
		default:
			words, open := Split(one), strings.HasSuffix(one, "*")
			if len(words) == 0 || open && len(words[len(words)-1]) < keyLength {
				return fmt.Errorf("%q has no word, or too short a stem", one)
			}
			s.insert(words, open)
		}
	}
	return nil
}

func (s *step) insert(words Words, open bool) {
	if len(words) == 0 {
		return
	}
	a, k := alternative{words, open}, keyOf(words[0])
	at, _ := slices.BinarySearch(s.order, k.stem)
	for at < len(s.order) && s.order[at] == k.stem && len(s.alternatives[at].words) >= len(words) {
		at++
	}
	if open && len(words) == 1 {
		s.keys.addStem(k)
		s.openers.addStem(k)
	} else {
		s.keys.addWhole(k)
		s.openers.addWhole(k)
	}
	s.alternatives, s.order = slices.Insert(s.alternatives, at, a), slices.Insert(s.order, at, k.stem)
}

func (s *step) addChain(links []link) {
	if len(links) == 0 {
		return
	}
	first := links[0].step
	s.openers.union(&first.openers)
	s.opensClause.union(&first.opensClause)
	s.unkeyed = s.unkeyed || first.unkeyed || first.end
	if first.start && len(links) > 1 { // The chain then starts with its second step.
		next := links[1]
		s.opensClause.union(&next.openers)
		s.opensClause.union(&next.opensClause)
		s.unkeyed = s.unkeyed || next.gap > 0 || next.unkeyed || next.start || next.end
	}
	at := slices.IndexFunc(s.groups, func(g group) bool { return g.first == first })
	if at < 0 {
		at, s.groups = len(s.groups), append(s.groups, group{first: first})
	}
	s.groups[at].chains = append(s.groups[at].chains, links[1:])
}
