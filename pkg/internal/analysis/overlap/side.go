package overlap

import "slices"

// view is one definition beside another.
type view struct {
	*profile
	other *profile
	// theirs holds, for each of its terms, the other's term for the same word, or nil.
	theirs []*term
}

// views sets two definitions beside each other.
func views(a, b *profile) (va, vb view) {
	theirs := make([]*term, len(a.terms)+len(b.terms))
	va, vb = view{a, b, theirs[:len(a.terms)]}, view{b, a, theirs[len(a.terms):]}
	for i, j := 0, 0; i < len(a.terms) && j < len(b.terms); {
		switch ta, tb := &a.terms[i], &b.terms[j]; {
		case ta.id < tb.id:
			i++
		case ta.id > tb.id:
			j++
		default:
			va.theirs[i], vb.theirs[j] = tb, ta
			i, j = i+1, j+1
		}
	}
	return va, vb
}

// side is what was measured of one definition against the other. Shares run from 0 to 1.
type side struct {
	// answered is the share of this side's requests that the other answers, and best how well it answers the one that
	// fits best, if that says enough.
	answered, best float64
	// lead is how well it answers the first, which says what this side is for.
	lead float64
	// echoed is the share of its triggers that the other states too. contested are those that are in both descriptions.
	echoed    float64
	contested []string

	// nameUsed is how much of this name the other uses, and nameShared how much of it is in the other's name.
	nameUsed, nameShared float64
	// cover is how much of the rest of the name the other uses.
	cover float64
	// contrast is how much more than the other this side makes of a word that sets its name apart, and verbContrast
	// the same for a verb or a kind of work. own is for such a word that the other never uses.
	contrast, verbContrast, own float64
	// ordered says that the other uses what sets this name apart only to say what comes before or after it.
	ordered bool
	// excluded is how fully one of the other's exclusions describes what sets this name apart.
	excluded float64

	// subject is the strongest product, language or version that only this side names.
	subject *term
	// proper says that this side has some proper name that the other lacks, and version that one is a version number.
	proper, version bool
}

func (v view) measure() (s side) {
	v.compareName(&s)
	v.compareSubjects(&s)
	v.compareRequests(&s)
	return s
}

// doubt is the least that a share is taken of, so that a share of very little proves little.
const doubt = 0.3

func (v view) compareName(s *side) {
	var all, rest float64
	var apart []*term
	for i := range v.terms {
		mine, theirs := &v.terms[i], v.theirs[i]
		if !mine.in(inName) {
			continue
		}
		worth, explained := float64(mine.worth), mine.in(inClaim|inList)
		if !explained && theirs.presence() == 0 {
			worth *= unexplainedShare
		}
		all, s.nameUsed = all+worth, s.nameUsed+worth*theirs.presence()
		if theirs != nil && theirs.in(inName) {
			s.nameShared += worth
			continue
		}
		rest, s.cover, apart = rest+worth, s.cover+worth*theirs.presence(), append(apart, mine)
		s.ordered = s.ordered || theirs != nil && theirs.in(inContext) && !theirs.in(inClaim) && !mine.is(filler)
		if explained {
			s.contrastWith(mine, theirs)
		} else if theirs == nil && !mine.is(filler|common) { // It may be the name of a tool, or only a team's prefix.
			s.contrast = max(s.contrast, 0.25)
		}
	}
	s.nameUsed, s.nameShared, s.cover = s.nameUsed/max(all, doubt), s.nameShared/max(all, doubt), s.cover/max(rest, doubt)
	for _, exclusion := range v.other.excluded {
		var covered float64
		for _, t := range apart {
			if slices.Contains(exclusion, t.id) {
				covered += float64(t.worth)
			}
		}
		s.excluded = max(s.excluded, min(covered/max(rest, doubt), 1))
	}
}

// contrastWith takes in a word of this name that the other's name lacks.
func (s *side) contrastWith(mine, theirs *term) {
	const ofListed = 0.6
	gap := max(1-theirs.emphasis()/mine.emphasis(), 0)
	if mine.is(verb | activity) {
		s.verbContrast = max(s.verbContrast, gap)
	}
	if gap *= float64(mine.worth / mine.rarity); !mine.in(inClaim) {
		gap *= ofListed
	} else if theirs.presence() == 0 {
		s.own = max(s.own, gap)
	}
	s.contrast = max(s.contrast, gap)
}

func (v view) compareSubjects(s *side) {
	for i := range v.terms {
		t := &v.terms[i]
		if v.theirs[i] != nil && v.theirs[i].in(inClaim|inName|inRepeated|inContext) {
			continue
		}
		s.proper = s.proper || t.in(version) || t.marks&(proper|lower) == proper && !t.is(acronym|filler)
		s.version = s.version || t.in(version)
		if strength := float64(t.subject); strength > s.strength() {
			s.subject = t
		}
	}
}

func (s *side) strength() float64 {
	if s.subject == nil {
		return 0
	}
	return float64(s.subject.subject)
}
