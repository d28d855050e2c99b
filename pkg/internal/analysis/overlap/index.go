// Package overlap finds the skills and commands that claim the same requests.
//
// Each definition is read into weighted words and requests, less what the repository repeats. An inverted index
// proposes the pairs that have some likeness. For each, the first of some ordered decisions that holds says how the two
// are related, and only peers are scored. No step depends on a run's scope or on which side comes first, so a pair has
// one score within a registry.
package overlap

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Index holds what every definition claims. It is safe for concurrent use.
type Index struct {
	// profiles holds the indexed ones, by place. byDefinition also has their translations and mirrors.
	profiles     []*profile
	byDefinition map[*registry.Definition]*profile
	names        namesakes
	// words counts the users of each word, and passages those of each quotation and stretch of text.
	words, passages tally
	postings        postings
	scale           scale
	// skillsAt holds the skills in each folder.
	skillsAt func() map[string][]*profile
	// sums lends out a zeroed number for each place. With a map in its stead, a search takes four times as long.
	sums sync.Pool
}

// Build indexes definitions. Of those that are set aside it keeps only listed steps, which are no skill's sibling: their
// pairs are in [Index.All] alone.
func Build(definitions []*registry.Definition) *Index {
	definitions = slices.DeleteFunc(slices.Clone(definitions), func(d *registry.Definition) bool { return d.SafetyOnly && !d.IsListedStep() })
	all := parallel.Map(definitions, read)
	x := &Index{byDefinition: make(map[*registry.Definition]*profile, len(all)), names: byName(all)}
	x.names.findOriginals(all)
	for _, p := range all {
		if x.byDefinition[p.def] = p; p.original == nil {
			p.place, x.profiles = len(x.profiles), append(x.profiles, p)
		}
	}
	counters := []func(){x.countWords, x.countPassages}
	parallel.Each(len(counters), func(i int) { counters[i]() })
	parallel.Each(len(x.profiles), func(i int) { x.profiles[i].chooseKeys(x) })
	x.postings, x.scale = invert(x.profiles), scaleFor(len(x.profiles))
	x.skillsAt = sync.OnceValue(func() map[string][]*profile { return byFolder(all) })
	x.sums.New = func() any { return new(make([]uint32, len(x.profiles))) }
	return x
}

func (x *Index) countWords() {
	x.words = make(tally, 4*len(x.profiles))
	for _, p := range x.profiles {
		for _, t := range p.tokens {
			if !t.in(inList) {
				x.words.add(t.id, p.place)
			}
		}
	}
}

// countPassages counts one description once, however many have it: that is a collision, and no boilerplate.
func (x *Index) countPassages() {
	x.passages = make(tally, 12*len(x.profiles))
	seen := make(map[string]*int, len(x.profiles))
	for _, p := range x.profiles {
		claim := strings.ToLower(p.claim)
		isNew := seen[claim] == nil
		if isNew {
			seen[claim] = new(int)
		}
		p.sharers = seen[claim]
		*p.sharers++
		for id, tokens := range p.passages() {
			if isNew || tokens[0].in(inList) {
				x.passages.add(id, p.place)
			}
		}
		for _, q := range p.quotations {
			if isNew {
				x.passages.add(q.id, p.place)
			}
		}
	}
}

// profile returns the profile that stands for a definition. One that is not in the index, such as a draft, is read now.
func (x *Index) profile(d *registry.Definition) *profile {
	p := x.byDefinition[d]
	if p == nil {
		p = read(d)
		p.chooseKeys(x)
	}
	return cmp.Or(p.original, p)
}

// Original returns the definition that d is a translation or mirror of, or else d. Only originals have pairs.
func (x *Index) Original(d *registry.Definition) *registry.Definition { return x.profile(d).def }

// Pairs returns d's pairs that score at least [Low], the highest first, with d as A. Declared ones are among them.
// If wanted is not nil, only the definitions that it accepts are scored.
func (x *Index) Pairs(d *registry.Definition, wanted func(other *registry.Definition) bool) []Pair {
	return x.pairs(d, wanted, func(p Pair) bool { return !p.B.SafetyOnly && p.Score >= int(Low) })
}

// Reportable is [Index.Pairs] without the pairs that are neither [Med] or above, nor an umbrella either way.
func (x *Index) Reportable(d *registry.Definition, wanted func(other *registry.Definition) bool) []Pair {
	return x.pairs(d, wanted, func(p Pair) bool {
		return !p.B.SafetyOnly && (p.Score >= int(Med) || p.Umbrella() || p.covers(p.m.vb, &p.m.b, &p.m.a))
	})
}

func (x *Index) pairs(d *registry.Definition, wanted func(*registry.Definition) bool, keep func(Pair) bool) (pairs []Pair) {
	p := x.profile(d)
	if p.def != d {
		return nil
	}
	for _, other := range x.candidates(p) {
		if wanted != nil && !wanted(other.def) {
			continue
		}
		if pair := x.compare(p, other.profile); keep(pair) {
			pairs = append(pairs, pair.withDeclared())
		}
	}
	slices.SortFunc(pairs, byScore)
	return pairs
}

// All returns every pair of peers that scores at least floor, once, the highest first.
func (x *Index) All(floor int) []Pair {
	pairs := slices.Concat(parallel.Map(x.profiles, func(p *profile) []Pair {
		later := func(other *registry.Definition) bool { return x.byDefinition[other].place > p.place }
		return x.pairs(p.def, later, func(pair Pair) bool { return pair.Score >= max(floor, 1) })
	})...)
	slices.SortFunc(pairs, byScore)
	return pairs
}

// Score compares any two definitions, which need not be in the index. A translation or mirror counts as its original.
func (x *Index) Score(a, b *registry.Definition) Pair {
	pair := x.compare(x.profile(a), x.profile(b)).withDeclared()
	pair.A, pair.B = a, b
	return pair
}

// Close yields the few definitions that are worded most like d, the nearest first. Its translations and mirrors are not
// among them.
func (x *Index) Close(d *registry.Definition) iter.Seq[*registry.Definition] {
	const most = 8
	return func(yield func(*registry.Definition) bool) {
		found := x.candidates(x.profile(d))
		for _, other := range found[:min(len(found), most)] {
			if !other.def.SafetyOnly && !registry.Variants(d, other.def) && !yield(other.def) {
				return
			}
		}
	}
}
