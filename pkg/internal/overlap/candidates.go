package overlap

import (
	"cmp"
	"math"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/parallel"
)

// MostNearest is how many candidates each definition proposes.
const MostNearest = 8

const (
	// reach is how far along a key's list a definition looks, each way. A list is in the order of the key's weight,
	// so those in reach are the ones that the word matters about as much to.
	reach = 40
	// leastNear is the least likeness for Nearest, and leastLikeness for a pair to be scored.
	leastNear     = unit * unit * 4 / 100
	leastLikeness = unit * unit * 7 / 100
	// A definition with a crowd of equally near ones, as among thousands from one template, proposes only a few.
	crowd        = 24
	fromTheCrowd = 2
)

// posting is a key's weight in the upper half, and a definition's place in the lower.
type posting uint64

func post(weight uint32, place int) posting {
	return posting(weight)<<32 | posting(uint32(place)) //nolint:gosec // A draft's place of -1 sorts last.
}

// list is a stretch of the index's postings.
type list struct{ start, size uint32 }

func (x *Index) list(l list) []posting { return x.postings[l.start : l.start+l.size] }

// post counts the users of each key, gives each key its stretch, and fills the stretches.
func (x *Index) post() {
	for _, p := range x.profiles {
		for _, k := range p.keys {
			x.table.at(k.id).size++
		}
	}
	var total uint32
	var long []list
	for i := range x.table.cells {
		l := &x.table.cells[i].value
		if l.size > reach {
			long = append(long, list{total, l.size})
		}
		*l, total = list{start: total}, total+l.size
	}
	x.postings = make([]posting, total)
	for _, p := range x.profiles {
		for _, k := range p.keys {
			l := &x.table.find(k.id).value
			x.postings[l.start+l.size] = post(k.weight, p.place)
			l.size++
		}
	}
	parallel.Each(len(long), func(i int) { slices.Sort(x.list(long[i])) })
}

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
		s = &scratch{sums: make([]uint32, len(x.profiles))}
	}
	defer x.scratch.Put(s)
	s.touched, s.found = s.touched[:0], s.found[:0]
	for _, k := range p.keys {
		near := x.list(x.table.get(k.id))
		if len(near) > reach {
			at, _ := slices.BinarySearch(near, post(k.weight, p.place))
			near = near[max(at-reach, 0):min(at+reach+1, len(near))]
		}
		for _, entry := range near {
			place := lowerHalf(entry)
			if s.sums[place] == 0 {
				s.touched = append(s.touched, place)
			}
			s.sums[place] += k.weight * uint32(entry>>32)
		}
	}
	for _, place := range s.touched {
		if sum, gap := s.sums[place], int(place)-p.place; sum >= least && gap != 0 {
			s.found = append(s.found, candidate{uint64(sum)<<32 | uint64(math.MaxInt32-max(gap, -gap)), int(place)}) //nolint:gosec // A gap is far smaller.
		}
		s.sums[place] = 0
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
	var buffer [32]candidate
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

// candidates returns the definitions that p proposes, and those that propose p.
func (x *Index) candidates(p *profile) (others []*profile) {
	choose := func(found []candidate) {
		for _, c := range found {
			other := x.profiles[c.place]
			if c.nearness < p.cutoff {
				if x.rank(other); c.nearness < other.cutoff {
					continue
				}
			}
			others = append(others, other)
		}
	}
	if x.rank(p); p.alike != nil {
		choose(p.alike)
	} else {
		x.search(p, leastLikeness, choose)
	}
	return others
}
