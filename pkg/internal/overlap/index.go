// Package overlap finds the skills and commands that claim the same requests, without comparing every pair.
//
// An inverted index proposes a few candidates for each definition. Each candidate pair is then measured, scored
// from 0 to 100, and explained on request. Both steps are symmetric and know nothing of a run's scope, so a pair
// is the same from either side.
package overlap

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/triggerlint/triggerlint/pkg/internal/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/registry"
)

// Index holds what every definition claims. It is safe for concurrent use.
type Index struct {
	// profiles holds the indexed ones, by place. byDefinition also has their translations and mirrors.
	profiles     []*profile
	byDefinition map[*registry.Definition]*profile
	// commands holds the id of each name as a slash token.
	commands map[termID]bool
	counts   counts
	postings postings
	// cutoffs repeats each profile's cutoff, once known, where it is quick to reach.
	cutoffs []atomic.Uint64
	scratch sync.Pool
}

// Build indexes definitions.
func Build(definitions []*registry.Definition) *Index {
	definitions = slices.DeleteFunc(slices.Clone(definitions), func(d *registry.Definition) bool { return d.SafetyOnly })
	all := make([]*profile, len(definitions))
	workers := min(runtime.GOMAXPROCS(0), len(all)/256+1)
	parallel.Each(workers, func(worker int) {
		withVocabulary(func(v *vocabulary) {
			v.expect(len(all) / workers)
			for i := worker * len(all) / workers; i < (worker+1)*len(all)/workers; i++ {
				all[i] = v.read(definitions[i])
			}
		})
	})
	findOriginals(all)
	x := &Index{byDefinition: make(map[*registry.Definition]*profile, len(all)), commands: make(map[termID]bool, len(all))}
	for _, p := range all {
		x.byDefinition[p.def], x.commands[commandID(p.def.Name)] = p, true
		if p.original == nil && len(x.profiles) < mostIndexed {
			p.place, x.profiles = len(x.profiles), append(x.profiles, p)
		}
	}
	x.counts = count(x.profiles)
	parallel.Each(len(all), func(i int) { x.weigh(all[i]) })
	x.postings, x.cutoffs = invert(x.profiles), make([]atomic.Uint64, len(x.profiles))
	return x
}

// profile returns a definition's profile. One that is not in the index, such as a draft, is read now.
func (x *Index) profile(d *registry.Definition) *profile {
	p := x.byDefinition[d]
	if p == nil {
		withVocabulary(func(v *vocabulary) { p = v.read(d) })
		x.weigh(p)
	}
	return p
}

// Nearest returns up to n other definitions whose wording is most like d's, the nearest first. It leaves out
// translations and mirrors, and those that share next to nothing. It gives at most [MostNearest].
func (x *Index) Nearest(d *registry.Definition, n int) []*registry.Definition {
	p := x.profile(d)
	if p.original != nil {
		p = p.original
	}
	x.rank(p)
	var nearest []*registry.Definition
	for _, c := range p.nearest {
		if other := x.profiles[c.place].def; len(nearest) < n && !registry.Kin(d, other) {
			nearest = append(nearest, other)
		}
	}
	return nearest
}

// Pairs returns d's pairs that score at least [Low], the highest first, with d as A. Declared ones are among them.
// If wanted is not nil, only the definitions that it accepts are scored.
func (x *Index) Pairs(d *registry.Definition, wanted func(other *registry.Definition) bool) []Pair {
	return x.pairs(x.profile(d), int(Low), false, func(other *profile) bool { return wanted == nil || wanted(other.def) })
}

// Reportable is [Index.Pairs] without the pairs that are neither [Med] or above, nor an umbrella either way. It is faster.
func (x *Index) Reportable(d *registry.Definition, wanted func(other *registry.Definition) bool) []Pair {
	return x.pairs(x.profile(d), int(Med), true, func(other *profile) bool { return wanted(other.def) })
}

func (x *Index) pairs(p *profile, floor int, umbrellas bool, wanted func(*profile) bool) (pairs []Pair) {
	if p.original != nil {
		return nil
	}
	for _, other := range x.candidates(p, wanted) {
		if pair, ok := compare(p, other, floor, umbrellas); ok && !registry.Kin(p.def, other.def) {
			pairs = append(pairs, pair)
		}
	}
	slices.SortFunc(pairs, ByScore)
	return pairs
}

// All returns every pair that scores at least floor, once, the highest first.
func (x *Index) All(floor int) []Pair {
	pairs := slices.Concat(parallel.Map(x.profiles, func(p *profile) []Pair {
		return x.pairs(p, floor, false, func(other *profile) bool { return other.place > p.place })
	})...)
	slices.SortFunc(pairs, ByScore)
	return pairs
}

// Score compares any two definitions, which need not be in the index.
func (x *Index) Score(a, b *registry.Definition) Pair {
	pair, _ := compare(x.profile(a), x.profile(b), 0, false)
	return pair
}
