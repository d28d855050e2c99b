package overlap

import (
	"cmp"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Level is a band of scores. Its value is the least score in it.
type Level int

// The levels.
const (
	Low  Level = 8
	Med  Level = 30
	High Level = 55
)

// String returns HIGH, MED or LOW.
func (l Level) String() string {
	switch l {
	case High:
		return "HIGH"
	case Med:
		return "MED"
	default:
		return "LOW"
	}
}

// Pair is two definitions, compared.
type Pair struct {
	A, B *registry.Definition
	// Score runs from 0 to 100.
	Score int
	// Declared says that one of them names the other, so that a model is told how to choose.
	Declared bool

	a, b     *profile
	evidence Evidence
	// coverA is how much of A's name B claims, and coverB the reverse.
	coverA, coverB float64
}

// compare scores A against another definition, and reports whether it reaches the floor, or else is a wanted umbrella.
func (c *comparison) compare(b *profile, floor int, umbrellas bool) (Pair, bool) {
	var m measures
	m.sketch(c, b)
	a := c.a.profile
	pair := Pair{A: a.def, B: b.def, a: a, b: b, coverA: m.a.cover, coverB: m.b.cover}
	umbrellas = umbrellas && (spans(&m.a, &m.b) || spans(&m.b, &m.a))
	if !umbrellas && m.score(&weights) < floor {
		return pair, false
	}
	m.outline(c)
	if umbrellas && (pair.covers(&m, &m.a, &m.b) || pair.Flip().covers(&m, &m.b, &m.a)) {
		floor = int(Low)
	}
	if m.score(&weights) < floor {
		return pair, false
	}
	m.refine(c)
	if pair.Score = m.score(&weights); pair.Score < floor {
		return pair, false
	}
	pair.Declared = names(a.def, a.pointers, b.def) || names(b.def, b.pointers, a.def)
	if pair.Score >= int(Med) {
		pair.evidence = m.evidence(pair.Score)
	}
	return pair, true
}

// Level returns the pair's band.
func (p Pair) Level() Level {
	switch {
	case p.Score >= int(High):
		return High
	case p.Score >= int(Med):
		return Med
	}
	return Low
}

// Flip returns the pair with A and B exchanged.
func (p Pair) Flip() Pair {
	p.A, p.B, p.a, p.b, p.coverA, p.coverB = p.B, p.A, p.b, p.a, p.coverB, p.coverA
	return p
}

// ByScore orders pairs from the highest score down, and then by the definitions' places.
func ByScore(p, q Pair) int {
	return cmp.Or(cmp.Compare(q.Score, p.Score), cmp.Compare(p.A.Index, q.A.Index), cmp.Compare(p.B.Index, q.B.Index))
}

// Umbrella reports whether A is a broad definition that covers B, a narrower one: A claims all that sets B's name
// apart and much of what B is for, while most of A is about other things.
func (p Pair) Umbrella() bool {
	if p.coverB < 0.9 || p.coverA >= 0.5 {
		return false
	}
	m := measure(p.a, p.b)
	return p.covers(&m, &m.a, &m.b)
}

// spans is the part of being an umbrella that a sketch can tell.
func spans(broad, narrow *side) bool {
	return narrow.cover >= 0.9 && broad.cover < 0.5 && narrow.headline >= 0.5
}

func (p Pair) covers(m *measures, broad, narrow *side) bool {
	return spans(broad, narrow) && !m.manual && !m.divided && broad.taken < narrow.taken &&
		narrow.fenced == 0 && m.rivalry() < 0.6 && broad.strength() < 0.8 && broad.own < 0.6 && p.listsName()
}

// listsName reports whether one of A's requests holds all that it claims of B's name, and is mostly that name.
func (p Pair) listsName() bool {
	claimed := len(p.Claimed())
	for segment := range segments(p.a.tokens[:p.a.claimed]) {
		var named float64
		found := 0
		for _, t := range segment {
			if p.b.namedFor(t.id) {
				if named += float64(t.worth); !p.a.namedFor(t.id) {
					found++
				}
			}
		}
		if claimed > 0 && found >= claimed && named >= 0.6*worthOf(segment) {
			return true
		}
	}
	return false
}
