package overlap

import (
	"math"
	"slices"
)

// measures are the facts about a pair. No conclusion from them depends on which side comes first.
type measures struct {
	va, vb view
	a, b   side
	// cosine is the likeness of the wording, and topical the same without the products that both name.
	cosine, topical float64
	// verbatim is how much of the shorter description the other has word for word.
	verbatim float64
	// quotes counts the rare requests that both quote, and claimedQuotes those that are in both descriptions.
	quotes, claimedQuotes int
}

func (x *Index) measure(a, b *profile) *measures {
	x.addDetail(a)
	x.addDetail(b)
	m := &measures{}
	m.va, m.vb = views(a, b)
	m.a, m.b = m.va.measure(), m.vb.measure()
	for i, theirs := range m.va.theirs {
		if mine := &a.terms[i]; theirs != nil {
			product := float64(mine.weight) * float64(theirs.weight)
			m.cosine, m.topical = m.cosine+product, m.topical+product*float64(1-max(mine.subject, theirs.subject))
		}
	}
	shared, rest := 0, b.shingles
	for _, id := range a.shingles {
		for len(rest) > 0 && rest[0] < id {
			rest = rest[1:]
		}
		if len(rest) > 0 && rest[0] == id {
			shared++
		}
	}
	m.verbatim = math.Sqrt(float64(shared) / float64(1+min(len(a.shingles), len(b.shingles))))
	for _, q := range m.va.sharedQuotations() {
		if m.quotes++; int(q.start) < len(a.claim) && int(b.quoted[slices.IndexFunc(b.quoted, q.same)].start) < len(b.claim) {
			m.claimedQuotes++
		}
	}
	return m
}

// either reports whether something holds of one side against the other.
func (m *measures) either(holds func(p, other *profile) bool) bool {
	return holds(m.va.profile, m.vb.profile) || holds(m.vb.profile, m.va.profile)
}

// sharedQuotations returns this side's rare requests that the other quotes too.
func (v view) sharedQuotations() (shared []mention) {
	for _, q := range v.quoted {
		if slices.ContainsFunc(v.other.quoted, q.same) {
			shared = append(shared, q)
		}
	}
	return shared
}

// sharedCommand returns a slash command that both answer to, or "": both claim it, or one claims the other's name.
func (m *measures) sharedCommand() string {
	for _, v := range [...]view{m.va, m.vb} {
		for _, s := range v.typed {
			if s.id == commandID(v.other.def.Name) || slices.ContainsFunc(v.other.typed, s.same) {
				return v.text[s.start-1 : s.end]
			}
		}
	}
	return ""
}

// echoes counts the triggers that both descriptions state, going by the side with fewer.
func (m *measures) echoes() int { return min(len(m.a.contested), len(m.b.contested)) }

// rivalry is how clearly each side is for a product, language or version that the other is not for.
func (m *measures) rivalry() float64 { return min(m.a.strength(), m.b.strength()) }

// nameTwoProducts reports whether each side names a well-known product that the other does not.
func (m *measures) nameTwoProducts() bool {
	return m.rivalry() > 0 && m.a.subject.is(product) && m.b.subject.is(product)
}
