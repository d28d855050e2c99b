package overlap

import (
	"cmp"
	"math"
	"slices"
)

// MostNearest is how many candidates each definition proposes.
const MostNearest = 8

const (
	// reach is how far along a key's list a definition looks, each way. A list is in the order of the key's weight,
	// so those in reach are the ones that the word matters about as much to.
	reach = 20
	// leastNear is the least likeness for Nearest, and leastLikeness for a pair to be scored.
	leastNear     = unit * unit * 4 / 100
	leastLikeness = unit * unit * 7 / 100
	// A definition with a crowd of equally near ones, as among thousands from one template, proposes only a few.
	crowd        = 12
	fromTheCrowd = 2
)

// candidate is another definition, and how near it is. The nearness is the same from both sides: their likeness,
// and then, to break ties, how close their places are.
type candidate struct {
	nearness uint64
	place    int
}

func (c candidate) likeness() uint32 { return uint32(c.nearness >> 32) }

type scratch struct {
	sums    []uint32
	touched []uint32
	found   []candidate
}

// search hands over every definition with some likeness to p, in no order. The list is valid during the call.
func (x *Index) search(p *profile, least uint32, use func([]candidate)) {
	s, ok := x.scratch.Get().(*scratch)
	if !ok {
		s = &scratch{sums: make([]uint32, len(x.profiles)), touched: make([]uint32, len(x.profiles)+1)}
	}
	defer x.scratch.Put(s)
	sums, touched, count := s.sums, s.touched, 0
	for _, k := range p.keys {
		for _, entry := range x.postings.near(k, p.place) {
			sum := sums[entry.place()]
			touched[count], sums[entry.place()] = entry.place(), sum+k.weight*entry.weight()
			if sum == 0 {
				count++
			}
		}
	}
	s.found = s.found[:0]
	for _, place := range touched[:count] {
		if sum, gap := sums[place], int(place)-p.place; sum >= least && gap != 0 {
			s.found = append(s.found, candidate{uint64(sum)<<32 | uint64(math.MaxInt32-max(gap, -gap)), int(place)}) //nolint:gosec // A gap is far smaller.
		}
		sums[place] = 0
	}
	use(s.found)
}

func nearestFirst(a, b candidate) int {
	return cmp.Or(cmp.Compare(b.nearness, a.nearness), cmp.Compare(a.place, b.place))
}

// rank finds, once, the definitions that p proposes.
func (x *Index) rank(p *profile) {
	p.ranked.Do(func() { x.search(p, leastNear, p.propose) })
}

// cutoff returns the least nearness that the definition at a place proposes.
func (x *Index) cutoff(place int) uint64 {
	if known := x.cutoffs[place].Load(); known != 0 {
		return known
	}
	x.rank(x.profiles[place])
	x.cutoffs[place].Store(max(x.profiles[place].cutoff, 1))
	return x.profiles[place].cutoff
}

func (p *profile) propose(found []candidate) {
	best := make([]candidate, 0, MostNearest+1)
	for _, c := range found {
		if len(best) < MostNearest || c.nearness >= best[MostNearest-1].nearness {
			at, _ := slices.BinarySearchFunc(best, c, nearestFirst)
			best = slices.Insert(best, at, c)
			best = best[:min(len(best), MostNearest)]
		}
	}
	p.keepAlike(found)
	if p.nearest = best; len(best) < MostNearest {
		return
	}
	p.cutoff = best[MostNearest-1].nearness
	equals := 0
	for _, c := range found {
		if c.likeness() >= best[0].likeness()/10*9 {
			equals++
		}
	}
	if equals >= crowd {
		p.cutoff = best[fromTheCrowd-1].nearness
	}
}

// keepAlike saves a second search, where the list is short enough to keep.
func (p *profile) keepAlike(found []candidate) {
	var buffer [64]candidate
	alike := buffer[:0]
	for _, c := range found {
		if c.likeness() >= leastLikeness {
			if len(alike) == len(buffer) {
				return
			}
			alike = append(alike, c)
		}
	}
	p.alike = append(make([]candidate, 0, len(alike)), alike...)
}

// candidates returns, of those wanted, the definitions that p proposes, and those that propose p.
func (x *Index) candidates(p *profile, wanted func(*profile) bool) (others []*profile) {
	choose := func(found []candidate) {
		for _, c := range found {
			if other := x.profiles[c.place]; (c.nearness >= p.cutoff || c.nearness >= x.cutoff(c.place)) && wanted(other) {
				others = append(others, other)
			}
		}
	}
	if x.rank(p); p.alike != nil {
		choose(p.alike)
	} else {
		x.search(p, leastLikeness, choose)
	}
	return others
}
