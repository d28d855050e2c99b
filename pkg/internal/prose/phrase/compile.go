package phrase

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

var joints = map[string]int{"+": 0, "~": near, "...": far}

// Compile builds one of some named lists, which may refer to each other.
func Compile(wordings map[string][]string, name string) (*List, error) {
	c, list := compiler{wordings, map[string]*step{}}, &List{single: &step{}}
	for _, wording := range wordings[name] {
		if err := c.add(list, wording); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return list, nil
}

// Literal returns a list of plain phrases, in which no character is special.
func Literal(phrases ...string) *List {
	list := &List{single: &step{}}
	for _, phrase := range phrases {
		list.single.insert(Split(phrase), false)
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
	var whole chain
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
		s := c.steps[written]
		if !s.start && !s.end {
			whole.needs = append(whole.needs, s.keys)
		}
		whole.links, words, gap = append(whole.links, link{s, gap}), nil, next
	}
	first := whole.links[0]
	for i := range list.openers {
		if list.openers[i] |= first.keys[i]; first.start || first.end {
			list.openers[i] = math.MaxUint64
		}
	}
	list.longer = append(list.longer, whole)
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
			s.insert(Words{Break}, false)
		case strings.HasSuffix(one, "*") && len(one) <= keyLength:
			return fmt.Errorf("the stem %q is too short", one)
		case !refers:
			s.insert(Split(one), strings.HasSuffix(one, "*"))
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

func (s *step) insert(words Words, open bool) {
	if len(words) == 0 {
		return
	}
	a, k := alternative{words[0], words[1:], open}, key(words[0])
	at, _ := slices.BinarySearch(s.order, k)
	for at < len(s.order) && s.order[at] == k && len(s.alternatives[at].rest) >= len(a.rest) {
		at++
	}
	s.keys.add(k)
	s.alternatives, s.order = slices.Insert(s.alternatives, at, a), slices.Insert(s.order, at, k)
}

// FirstStep returns a wording up to its first joint.
func FirstStep(wording string) string {
	for joint := range joints {
		wording, _, _ = strings.Cut(wording, " "+joint+" ")
	}
	return wording
}
