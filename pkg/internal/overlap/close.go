package overlap

import "github.com/triggerlint/triggerlint/pkg/internal/registry"

// leastClose is the least likeness at which two skills are about one subject, and do not merely share a word or two.
const leastClose = unit * unit * 24 / 100

// Close is like [Index.Nearest], but gives only the definitions that a reader would take for neighbours of d.
func (x *Index) Close(d *registry.Definition) (neighbours []*registry.Definition) {
	p := x.profile(d)
	if p.original != nil {
		p = p.original
	}
	x.rank(p)
	for _, c := range p.nearest {
		if other := x.profiles[c.place].def; c.likeness() >= leastClose && !registry.Kin(d, other) {
			neighbours = append(neighbours, other)
		}
	}
	return neighbours
}
