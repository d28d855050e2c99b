package overlap

import (
	"cmp"
	"slices"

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
	// Decision is what settled the level.
	Decision *Decision

	m *measures
}

// compare scores two definitions. It does not look whether they are declared.
func (x *Index) compare(a, b *profile) Pair {
	m := x.measure(a, b)
	decision := m.decide(decisions)
	pair := Pair{A: a.def, B: b.def, Score: m.score(decision, &weights, &x.scale), Decision: decision, m: m}
	if pair.Level() == High && decision != sameDescriptions {
		switch found := m.decide(evidence); {
		case found.below == High:
			pair.Score, pair.Decision = belowHigh(pair.Score), found
		case decision.least == 0:
			pair.Decision = found
		}
	}
	return pair
}

// Likeness returns how much of their wording two definitions share, from 0 to 1. It is far cheaper than a score.
func (x *Index) Likeness(a, b *registry.Definition) float64 {
	return float64(likeness(x.profile(a), x.profile(b))) / (unit * unit)
}

// WordsBeyondNames counts the words that both claims use, less those that are in both names.
func (p Pair) WordsBeyondNames() (count int) {
	for i, theirs := range p.m.va.theirs {
		mine := &p.m.va.terms[i]
		if theirs != nil && min(mine.count, theirs.count) > 0 && !mine.is(filler|number) && mine.marks&theirs.marks&inName == 0 {
			count++
		}
	}
	return count
}

func (p Pair) withDeclared() Pair {
	p.Declared = p.m.either(func(one, other *profile) bool { return names(one.def, one.listing(), other.def) })
	return p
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
	m := *p.m
	m.va, m.vb, m.a, m.b = m.vb, m.va, m.b, m.a
	p.A, p.B, p.m = p.B, p.A, &m
	return p
}

// byScore orders pairs from the highest score down, and then by the definitions' places.
func byScore(p, q Pair) int {
	return cmp.Or(cmp.Compare(q.Score, p.Score), cmp.Compare(p.A.Index, q.A.Index), cmp.Compare(p.B.Index, q.B.Index))
}

// SameDescription reports whether the two are one description written twice.
func (p Pair) SameDescription() bool {
	return p.Decision == sameDescriptions || p.Decision == stockDescriptions
}

// Concrete reports whether the pair has something to point at: a description or a command that both have, a rare request
// that both descriptions quote, much of their triggers, or one trigger and much of their wording.
func (p Pair) Concrete() bool {
	const nearlyHigh, half = 45, 0.5
	switch {
	case p.SameDescription(), p.m.sharedCommand() != "":
		return true
	case p.Unproven():
		return p.m.claimedQuotes > 0 || p.m.echoes() > 0
	case p.Decision.least >= Med:
		return p.m.claimedQuotes > 0 || p.m.quotes != 1
	}
	return p.Decision.below == 0 && p.Score >= nearlyHigh && p.m.cosine >= half && p.m.echoes() > 0
}

// Umbrella reports whether A is a broad definition that lists what B, a narrower one, is named for.
func (p Pair) Umbrella() bool { return p.covers(p.m.va, &p.m.a, &p.m.b) }

func (p Pair) covers(v view, broad, narrower *side) bool {
	spans := narrower.cover >= 0.9 && narrower.nameUsed >= 0.9 && broad.cover < 0.5 && broad.answered < narrower.answered
	compete := p.Score >= int(Low) && p.Decision.below != Med && !p.m.keptApart()
	return spans && compete && broad.strength() < clearly && slices.ContainsFunc(v.requests, v.isOthersName)
}

// isOthersName reports whether a request in the description is little but the words that set the other's name apart.
func (v view) isOthersName(r request) bool {
	var all, named float32
	apart := false
	for _, u := range r.uses {
		mine, theirs := &v.terms[u.term], v.theirs[u.term]
		if all += mine.worth; theirs != nil && theirs.in(inName) {
			named, apart = named+mine.worth, apart || !mine.in(inName)
		}
	}
	return !r.listed && apart && named >= 0.8*all
}
