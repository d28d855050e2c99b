package overlap

import (
	"cmp"
	"slices"
	"sort"
	"strings"
)

// key is one entry of a definition in the index. Its weight is a whole number, so that sums do not depend on order.
type key struct {
	id     termID
	weight uint32
}

const (
	// unit is the weight of a key that is all that a definition says.
	unit = 1 << 10
	// phraseWeight is enough alone to make a pair a candidate.
	phraseWeight = unit * 2 / 5
	// leastLikeness is what it takes for a pair to score at all. That makes the index exact: it skips only zeros.
	leastLikeness = unit * unit * 10 / 100
)

// chooseKeys lists the terms, and the phrases that tie two definitions by themselves: a name, a whole claim, a
// quotation or a command.
func (p *profile) chooseKeys(x *Index) {
	p.markRepeated(x.passages)
	for i := range p.tokens {
		p.tokens[i].users = x.words[p.tokens[i].id].users
	}
	terms := x.weigh(p, make([]term, 0, usualTokens))
	p.keys = make([]key, 0, len(terms)+len(p.quotations)+4)
	lightest := float32(unit / 32)
	if len(x.profiles) > mostExact {
		lightest = unit / 10
	}
	for i := range terms {
		if weight := terms[i].weight * unit; weight >= lightest {
			p.keys = append(p.keys, key{terms[i].id, uint32(weight)})
		}
	}
	add := func(id termID) {
		if at, found := slices.BinarySearchFunc(p.keys, id, func(k key, id termID) int { return cmp.Compare(k.id, id) }); !found {
			p.keys = slices.Insert(p.keys, at, key{id, phraseWeight})
		}
	}
	name := strings.ToLower(clip(p.def.Name, longestName))
	for end := 1; end <= len(name); end++ {
		if end == len(name) || x.names[name[:end]] != nil {
			add(commandID(name[:end]))
		}
	}
	if p.claimed > 1 {
		add(phraseID(p.tokens[:p.claimed]))
	}
	p.quotations = slices.DeleteFunc(p.quotations, func(q mention) bool { return x.passages.users(q.id) >= many })
	for _, m := range slices.Concat(p.quotations, p.slashes) {
		add(m.id)
	}
}

// likeness is the cosine of two definitions' weighted words, times unit squared, with more for each shared phrase.
func likeness(a, b *profile) (sum uint32) {
	for i, j := 0, 0; i < len(a.keys) && j < len(b.keys); {
		switch ka, kb := a.keys[i], b.keys[j]; {
		case ka.id < kb.id:
			i++
		case ka.id > kb.id:
			j++
		default:
			sum, i, j = sum+ka.weight*kb.weight, i+1, j+1
		}
	}
	return sum
}

// posting says that the definition at a place has a key.
type posting struct {
	key
	place uint32
}

// postings is the inverted index. Each key's list is in order of place.
type postings map[termID][]posting

func invert(profiles []*profile) postings {
	index := make(postings, 4*len(profiles))
	for place, p := range profiles {
		for _, k := range p.keys {
			index[k.id] = append(index[k.id], posting{k, uint32(place)}) //nolint:gosec // A registry is far smaller.
		}
	}
	return index
}

// In a registry of more than mostExact definitions, a key that a crowd has links each only to its neighbours in the
// crowd, light words are no keys, and a candidate needs more likeness. Thousands of copies of one description then give
// thousands of pairs, and not millions.
const mostExact, crowd, reach = 1500, 64, 2

// candidate is another definition, and its likeness.
type candidate struct {
	*profile
	likeness uint32
}

// candidates returns the definitions that have some likeness to p, the nearest first. The relation is symmetric.
func (x *Index) candidates(p *profile) []candidate {
	p.searching.Do(func() {
		p.candidates = x.search(p)
		slices.SortFunc(p.candidates, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.likeness, a.likeness), a.place-b.place) })
	})
	return p.candidates
}

func (x *Index) search(p *profile) (found []candidate) {
	least, large := uint32(leastLikeness), len(x.profiles) > mostExact
	if large {
		least = unit * unit / 4
	}
	lent, _ := x.sums.Get().(*[]uint32) // The pool holds nothing else.
	defer x.sums.Put(lent)
	sums := *lent
	lists := make([][]posting, 0, usualTokens)
	for _, k := range p.keys {
		lists = append(lists, x.postings[k.id])
	}
	for i, list := range lists {
		if large && len(list) > crowd {
			at := sort.Search(len(list), func(i int) bool { return int(list[i].place) >= p.place })
			lists[i] = list[max(at-reach, 0):min(at+reach+1, len(list))]
		}
		for _, e := range lists[i] {
			sums[e.place] += p.keys[i].weight * e.weight
		}
	}
	for _, list := range lists {
		for _, e := range list {
			if sum := sums[e.place]; sum >= least && int(e.place) != p.place {
				found = append(found, candidate{x.profiles[e.place], sum})
			}
			sums[e.place] = 0
		}
	}
	return found
}
