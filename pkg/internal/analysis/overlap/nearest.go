package overlap

import (
	"iter"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// leastClose is the least likeness at which two skills are about one subject, and do not merely share a word or two.
const leastClose = unit * unit * 24 / 100

// Nearest returns up to n other definitions whose wording is most like d's, the nearest first. It leaves out
// translations and mirrors, and those that share next to nothing. It gives at most [MostNearest].
func (x *Index) Nearest(d *registry.Definition, n int) []*registry.Definition {
	nearest := slices.Collect(x.neighbours(d, leastNear))
	return nearest[:min(len(nearest), n)]
}

// Close is like [Index.Nearest], but yields only the definitions that a reader would take for neighbours of d.
func (x *Index) Close(d *registry.Definition) iter.Seq[*registry.Definition] {
	return x.neighbours(d, leastClose)
}

func (x *Index) neighbours(d *registry.Definition, least uint32) iter.Seq[*registry.Definition] {
	return func(yield func(*registry.Definition) bool) {
		p := x.profile(d)
		if p.original != nil {
			p = p.original
		}
		x.rank(p)
		for _, c := range p.nearest {
			if c.likeness() < least {
				return
			}
			if other := x.profiles[c.place(p)].def; !registry.Variants(d, other) && !yield(other) {
				return
			}
		}
	}
}
