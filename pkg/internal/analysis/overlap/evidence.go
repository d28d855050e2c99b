package overlap

import "slices"

// Evidence says how much a pair's level can be trusted without reading the two descriptions.
type Evidence int

// The grades of evidence.
const (
	// Circumstantial is wording that is alike, as that of two neighbours often is.
	Circumstantial Evidence = iota
	// Likely is wording that is very much alike, and in what the two are named for.
	Likely
	// Concrete is something to point at: a request, a command or a description that both have, or names that clash.
	Concrete
)

// Evidence grades what the pair's score rests on.
func (p Pair) Evidence() Evidence { return p.evidence }

func (m *measures) evidence(score int) Evidence {
	const wellIntoHigh = 70
	answered := min(m.a.taken, m.b.taken)
	oneJob := max(m.a.led, m.b.led) >= 0.75
	switch {
	case m.twins, m.slash, m.quoting(), m.echoed() == 1, m.completed, m.prefix && m.onOneTopic():
		return Concrete
	case m.family() || m.divisions():
		return Circumstantial
	case m.echoed() >= 0.5 && m.likeness >= 0.15, min(m.a.takenBody, m.b.takenBody) >= 0.5 && (oneJob || m.a.joint == 0):
		return Concrete
	case m.steps() || m.divided:
		return Circumstantial
	case m.likeness >= 0.6, m.sameName && m.likeness >= 0.35,
		answered >= 0.2 && (m.echoed() >= 0.3 && m.likeness >= 0.3 || m.prefix && max(m.a.facet, m.b.facet) == 0),
		answered >= 0.4 && (oneJob || !m.a.explained && !m.b.explained):
		return Concrete
	case answered >= 0.2 && oneJob && score >= wellIntoHigh:
		return Likely
	}
	return Circumstantial
}

// quoting reports whether the two share some quoted requests that are more than strays in two long lists.
func (m *measures) quoting() bool {
	const stray = 4
	return m.quotes > 0 && (stray*m.quotes >= m.fewestQuotes || min(m.a.taken, m.b.taken) >= 0.15)
}

// echoed returns the share of the stated triggers that both have, going by the side with the smaller share.
func (m *measures) echoed() float64 {
	if !m.trigger || m.divided {
		return 0
	}
	return min(m.a.echoed, m.b.echoed)
}

// steps reports whether the two look like different parts of one job: each dwells on a word of its own name that
// the other never uses, or their names differ in what they do, as with save-session and resume-session.
func (m *measures) steps() bool { return min(m.a.own, m.b.own) >= 0.5 || m.parted }

// family reports whether the two have most of a name in common, and each opens with the rest of its own, as the
// generators of different documents do.
func (m *measures) family() bool { return min(m.a.joint, m.b.joint) >= 0.4 && m.a.apart && m.b.apart }

// divisions reports whether a subject has been split between the two, and no request, command or name is both's: they
// are commands of one plugin, members of a family that each keep to their own part, or for different products.
func (m *measures) divisions() bool {
	split := m.suite || m.branches || !m.trigger && (m.family() || m.otherProducts())
	return split && !m.tied()
}

// tied reports whether the two have a quoted request, a command or the start of a name in common.
func (m *measures) tied() bool { return m.quotes > 0 || m.slash || m.prefix || m.sameName }

// otherProducts reports whether each mentions a well-known product that the other never does, and one is named for it.
func (m *measures) otherProducts() bool {
	a, b := m.a.subject, m.b.subject
	return a != nil && b != nil && a.marks&b.marks&listed != 0 && (a.marks|b.marks)&inName != 0
}

// inPassing reports whether what each is named for is at most an aside of the other, and nothing else ties them.
func (m *measures) inPassing() bool {
	return (m.a.explained || m.b.explained) && max(m.a.led, m.b.led) < 0.3 && m.likeness < 0.4 && m.quotes == 0 && !m.trigger
}

// sharesTrigger reports whether both state one whole request, of two telling words or more, as a trigger. The other
// side is asked only about those of which it has every telling word.
func (v *view) sharesTrigger(states func(request []token) bool) bool {
	for mine := range segments(v.tokens) {
		if len(mine) > 1 && mine[len(mine)-1].marks&inTrigger != 0 && v.hasAll(mine) && v.isRequest(mine) && states(mine) {
			return true
		}
	}
	return false
}

func (v *view) hasAll(tokens []token) bool {
	for i := range tokens {
		if v.theirs[tokens[i].term] == 0 && tokens[i].telling() {
			return false
		}
	}
	return true
}

// states reports whether one of the definition's triggers is another's request.
func (p *profile) states(request []token) bool {
	for segment := range segments(p.tokens) {
		if within(request, segment) && within(segment, request) && p.isRequest(segment) {
			return true
		}
	}
	return false
}

// isRequest reports whether a segment is a stated trigger, and more than the name of a product or copied text.
func (p *profile) isRequest(segment []token) bool {
	telling, plain := 0, 0
	for _, t := range segment {
		if t.telling() {
			if telling++; p.terms[t.term].subject < 0.5 && t.marks&copied == 0 {
				plain++
			}
		}
	}
	return telling > 1 && plain > 0 && segment[len(segment)-1].marks&inTrigger != 0
}

func (t token) telling() bool { return t.worth > fillerWorth }
func (t *term) telling() bool { return t.worth > fillerWorth }

// within reports whether every telling word of one segment is in another.
func within(segment, other []token) bool {
	return !slices.ContainsFunc(segment, func(t token) bool {
		return t.telling() && !slices.ContainsFunc(other, func(o token) bool { return o.id == t.id })
	})
}
