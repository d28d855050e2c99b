package overlap

import (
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

// candidate is another definition, packed so that the nearer is the greater: their likeness, then how close their
// places are, and last whether it comes before the definition that found it.
type candidate uint64

func newCandidate(likeness uint32, gap int) candidate {
	c := candidate(likeness)<<32 | candidate(math.MaxInt32-max(gap, -gap))<<1 //nolint:gosec // A gap is far smaller.
	if gap < 0 {
		c |= 1
	}
	return c
}

func (c candidate) likeness() uint32 { return uint32(c >> 32) }

// nearness is the same from both sides.
func (c candidate) nearness() uint64 { return uint64(c >> 1) }

// place returns the candidate's place, given the definition that found it.
func (c candidate) place(finder *profile) int {
	gap := math.MaxInt32 - int(lowerHalf(c)>>1)
	if c&1 != 0 {
		gap = -gap
	}
	return finder.place + gap
}

type scratch struct {
	sums    []uint32
	touched []uint32
	lists   [][]posting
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
	s.lists = x.postings.near(s.lists[:0], p)
	for i, list := range s.lists {
		weight := p.keys[i].weight
		for _, entry := range list {
			sum := sums[entry.place()]
			touched[count], sums[entry.place()] = entry.place(), sum+weight*entry.weight()
			if sum == 0 {
				count++
			}
		}
	}
	found, kept := slices.Grow(s.found[:0], count)[:count], 0
	for _, place := range touched[:count] { // Keeping one is a matter of counting it, which leaves no branch to guess.
		if found[kept] = candidate(sums[place])<<32 | candidate(place); sums[place] >= least {
			kept++
		}
		sums[place] = 0
	}
	s.found = found[:0]
	for _, c := range found[:kept] {
		if gap := int(lowerHalf(c)) - p.place; gap != 0 {
			s.found = append(s.found, newCandidate(c.likeness(), gap))
		}
	}
	use(s.found)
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
	best := &p.nearest
	for _, c := range found {
		if at := MostNearest - 1; c > best[at] {
			for ; at > 0 && c > best[at-1]; at-- {
				best[at] = best[at-1]
			}
			best[at] = c
		}
	}
	p.cutoff = best[MostNearest-1].nearness()
	equals := 0
	for _, c := range found {
		if c.likeness() >= best[0].likeness()/10*9 {
			equals++
		}
	}
	if equals >= crowd {
		p.cutoff = best[fromTheCrowd-1].nearness()
	}
	p.keepAlike(found)
}

// keepAlike saves a second search, where the list is short enough to keep. It overwrites the list.
func (p *profile) keepAlike(found []candidate) {
	const most = 128
	kept := 0
	for _, c := range found {
		if found[kept] = c; c.likeness() >= leastLikeness {
			kept++
		}
	}
	if kept <= most {
		p.alike = append(make([]candidate, 0, kept), found[:kept]...)
	}
}

// rankAhead ranks every definition once so many have asked for candidates that nearly all will have to be ranked.
// One after another, with the postings in the processor's cache, that takes half as long.
func (x *Index) rankAhead() {
	const share, least = 32, 32
	if x.asked.Add(1) == int64(max(len(x.profiles)/share, least)) {
		inBatches(x.profiles, func(batch []*profile) {
			for _, p := range batch {
				x.cutoff(p.place)
			}
		})
	}
}

// candidates returns, of those wanted, the definitions that p proposes, and those that propose p.
func (x *Index) candidates(p *profile, wanted func(*profile) bool) []*profile {
	x.rankAhead()
	others := make([]*profile, 0, 2*MostNearest)
	choose := func(found []candidate) {
		for _, c := range found {
			if place := c.place(p); c.nearness() >= p.cutoff || c.nearness() >= x.cutoff(place) {
				others = append(others, x.profiles[place])
			}
		}
	}
	if x.rank(p); p.alike != nil {
		choose(p.alike)
	} else {
		x.search(p, leastLikeness, choose)
	}
	return slices.DeleteFunc(others, func(other *profile) bool { return !wanted(other) })
}
