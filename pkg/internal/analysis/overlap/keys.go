package overlap

import (
	"cmp"
	"math"
	"slices"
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
	mostKeys     = 32
	mostBodyKeys = 10
	// bodyUnit is what all of the body's triggers weigh together.
	bodyUnit = unit * 3 / 5
)

// chooseKeys picks the name, the whole claim, the quotations, the heaviest terms of the claim, and those that only the body has.
func (p *profile) chooseKeys() {
	p.keys = make([]key, 0, min(len(p.terms), mostKeys+mostBodyKeys)+len(p.quotes)+len(p.slashes)+2)
	p.keys = append(p.keys, key{commandID(p.def.Name), phraseWeight})
	if p.claimed > 1 { // Words that thousands share weigh nothing, so equal descriptions need a key of their own.
		var whole termID
		for _, t := range p.tokens[:p.claimed] {
			whole = whole.then(t.id)
		}
		p.keys = append(p.keys, key{whole, phraseWeight})
	}
	for _, phrases := range [...][]phrase{p.quotes, p.slashes} {
		for _, found := range phrases {
			p.keys = append(p.keys, key{found.id, phraseWeight})
		}
	}
	slices.SortFunc(p.keys, func(a, b key) int { return cmp.Compare(a.id, b.id) })
	p.keys = slices.Compact(p.keys)

	var buffer [256]uint64
	order := buffer[:0]
	for _, t := range p.terms {
		if t.weight > 0 {
			order = append(order, uint64(t.weight/p.norm*unit)<<32|uint64(t.id))
		}
	}
	p.addKeys(order, mostKeys, 1)

	order = order[:0]
	for _, t := range p.tokens[p.claimed:] {
		if t.marks&copied == 0 && p.terms[t.term].weight == 0 {
			order = append(order, uint64(t.worth*unit)<<32|uint64(t.id))
		}
	}
	slices.Sort(order)
	order = slices.Compact(order)
	p.addKeys(order, mostBodyKeys, float64(bodyUnit)/unit/math.Sqrt(float64(min(max(len(order), 4), mostBodyKeys))))
}

// addKeys adds the heaviest of some terms, each given as its weight in the upper half and its id in the lower.
func (p *profile) addKeys(terms []uint64, most int, scale float64) {
	if len(terms) > most {
		slices.Sort(terms)
		terms = terms[len(terms)-most:]
	}
	for _, entry := range terms {
		if weight := min(uint32(float64(entry>>32)*scale), unit); weight >= unit/32 {
			p.keys = append(p.keys, key{termID(lowerHalf(entry)), weight})
		}
	}
}
