package source

import (
	"iter"
	"math/bits"
	"strings"
)

// Parts finds any of up to 64 texts in one pass, whatever the case of their ASCII letters.
type Parts struct {
	list []string
	// fits has, for each of a part's first three places and each byte, a bit for every part that may have it there.
	fits [3][256]uint64
}

// NewParts prepares a search. No part may be empty.
func NewParts(list ...string) *Parts {
	if len(list) > 64 {
		panic("source: too many parts")
	}
	p := &Parts{list: list}
	for i, part := range list {
		for place := range p.fits {
			fits := &p.fits[place]
			if place >= len(part) {
				for b := range fits {
					fits[b] |= 1 << i
				}
			} else if fits[part[place]] |= 1 << i; IsLetter(part[place]) {
				fits[part[place]^0x20] |= 1 << i
			}
		}
	}
	return p
}

// All yields every place where a part stands, overlapping ones too, in order.
func (p *Parts) All(text string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for at := 0; at < len(text); at++ {
			var maybe uint64
			for at, maybe = p.next(text, at); maybe != 0; maybe &= maybe - 1 {
				part := p.list[bits.TrailingZeros64(maybe)]
				if end := at + len(part); end <= len(text) && strings.EqualFold(text[at:end], part) && !yield(Span{at, end}) {
					return
				}
			}
		}
	}
}

// next returns the first place, from an offset within the text, where some parts may start, and a bit for each.
func (p *Parts) next(text string, at int) (int, uint64) {
	for ; at < len(text)-2; at++ {
		if maybe := p.fits[0][text[at]] & p.fits[1][text[at+1]] & p.fits[2][text[at+2]]; maybe != 0 {
			return at, maybe
		}
	}
	return at, p.fits[0][text[at]]
}

// In reports whether a text holds any of the parts.
func (p *Parts) In(text string) bool {
	for range p.All(text) {
		return true
	}
	return false
}
