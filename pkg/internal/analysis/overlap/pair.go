package overlap

import (
	"cmp"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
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
// that both descriptions quote, two triggers, or one trigger and much of their wording. Subagents that ship together
// quote the request that starts them all, and two that refer to each other have divided the work.
func (p Pair) Concrete() bool {
	const nearlyHigh, half = 45, 0.5
	m := p.m
	team := p.A.Kind == skill.KindAgent && p.B.Kind == skill.KindAgent && p.A.PluginDir != "" && m.va.shipsWith(m.vb.profile)
	switch {
	case p.SameDescription():
		return true
	case m.sharedCommand() != "":
		return p.A.Kind != skill.KindAgent && p.B.Kind != skill.KindAgent && !m.either((*profile).buildsOn)
	case p.Unproven(), p.Decision.least >= Med:
		isShared := m.claimedQuotes > 0 && !team || max(m.quotes, m.echoes()) > 1
		return isShared && (!m.va.buildsOn(m.vb.profile) || !m.vb.buildsOn(m.va.profile))
	}
	return p.Decision.below == 0 && p.Score >= nearlyHigh && m.cosine >= half && m.echoes() > 0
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
