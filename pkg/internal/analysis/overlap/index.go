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

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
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
	// asked counts the requests for candidates.
	asked   atomic.Int64
	scratch sync.Pool
}

// Build indexes definitions.
func Build(definitions []*registry.Definition) *Index {
	definitions = slices.DeleteFunc(slices.Clone(definitions), func(d *registry.Definition) bool { return d.SafetyOnly })
	all := make([]*profile, len(definitions))
	for i, d := range definitions {
		all[i] = &profile{def: d}
	}
	x := &Index{}
	var namesakes families
	together(func() { x.readAll(all) }, func() { x.listNames(all) }, func() { namesakes = byName(all) })
	namesakes.findOriginals(all)
	x.profiles = make([]*profile, 0, len(all))
	for _, p := range all {
		if p.original == nil && len(x.profiles) < mostIndexed {
			p.place, x.profiles = len(x.profiles), append(x.profiles, p)
		}
	}
	x.counts = count(x.profiles)
	inBatches(all, func(batch []*profile) {
		for _, p := range batch {
			x.weigh(p)
		}
	})
	x.postings, x.cutoffs = invert(x.profiles), make([]atomic.Uint64, len(x.profiles))
	return x
}

func (x *Index) readAll(all []*profile) {
	inBatches(all, func(batch []*profile) {
		r := reader{}
		for _, p := range batch {
			r.read(p)
		}
	})
}

func (x *Index) listNames(all []*profile) {
	x.byDefinition = make(map[*registry.Definition]*profile, len(all))
	x.commands = make(map[termID]bool, len(all))
	for _, p := range all {
		x.byDefinition[p.def], x.commands[commandID(p.def.Name)] = p, true
	}
}

// together does some jobs at once.
func together(jobs ...func()) { parallel.Each(len(jobs), func(i int) { jobs[i]() }) }

// inBatches shares profiles out, a few batches to a core.
func inBatches(all []*profile, work func(batch []*profile)) {
	const least, each = 32, 8
	size := max(len(all)/(each*runtime.GOMAXPROCS(0)), least)
	parallel.Each((len(all)+size-1)/size, func(i int) { work(all[i*size : min((i+1)*size, len(all))]) })
}

// profile returns a definition's profile. One that is not in the index, such as a draft, is read now.
func (x *Index) profile(d *registry.Definition) *profile {
	p := x.byDefinition[d]
	if p == nil {
		p = &profile{def: d}
		(&reader{}).read(p)
		x.weigh(p)
	}
	return p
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
	others := x.candidates(p, wanted)
	if len(others) == 0 {
		return nil
	}
	c := newComparison(p)
	for _, other := range others {
		if pair, ok := c.compare(other, floor, umbrellas); ok && !registry.Kin(p.def, other.def) {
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
	pair, _ := newComparison(x.profile(a)).compare(x.profile(b), 0, false)
	return pair
}
