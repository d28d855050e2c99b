package overlap

import (
	"iter"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// side is what was measured of one definition against the other. Each number runs from 0 to 1.
type side struct {
	// taken is the share of this side's requests that the other's description would also answer, and takenBody
	// the same for the triggers in its body.
	taken, takenBody float64
	// echoed is the share of the stated triggers that the other's description has whole.
	echoed float64
	// cover is how much of what sets this name apart the other uses, and stressed how much it leads with or repeats.
	cover, stressed float64
	// joint is how much of this name the other's name has, and led how much its name or opening words have.
	joint, led float64
	// explained says that this side's own description uses a word of its name.
	explained bool
	// apart says that this side opens with a word of its long name which the other neither is named for nor opens with.
	apart bool
	// acts says that this name has a verb which the other neither is named for nor opens with.
	acts bool
	// headline is how much of this side's name and opening words the other has.
	headline float64
	// own is the strongest word of this name that its description dwells on and the other's lacks.
	own float64
	// facet is 1 when only this side is named or introduced as one kind of work.
	facet float64
	// fenced is how fully one of the other's exclusions describes this side.
	fenced float64
	// named says that the other uses some word of this name.
	named bool
	// subject is the strongest product, language or version that only this side names.
	subject *term
}

// doubt is added to what a share is taken of, so that a share of very little proves little.
const doubt = 0.3

// sharedSubjectDiscount is taken off a product that both are for: it makes them neighbours, not rivals.
const sharedSubjectDiscount = 0.6

// view is one definition beside another: theirs holds, for each of its terms, how the other uses it, if at all.
type view struct {
	*profile
	theirs []mark
}

// reset shows a definition beside one that has none of its terms.
func (v *view) reset(p *profile) {
	const usual = 128
	v.profile, v.theirs = p, slices.Grow(v.theirs[:0], max(len(p.terms), usual))[:len(p.terms)]
	clear(v.theirs)
}

// seen returns the marks of a term as another definition's view has them.
func (t *term) seen() mark {
	if t.count > 1 {
		return t.marks | repeated
	}
	return t.marks
}

// share notes that the other side has one of this side's terms, and returns what that adds to the headline.
func (v *view) share(at int, theirs *term) float64 {
	if v.theirs[at] = theirs.seen(); v.terms[at].marks&(inLead|inName) != 0 && !v.lacks(narrow(at)) {
		return float64(v.terms[at].weight)
	}
	return 0
}

// lacks reports whether neither the other's description nor its name uses one of this side's terms.
func (v *view) lacks(at uint16) bool { return v.theirs[at]&^inBody == 0 }

// compareTerms measures the name, and what only this side has.
func (v *view) compareTerms(s *side) {
	v.compareName(s)
	for i := range v.terms {
		t := &v.terms[i]
		if t.subject == 0 && t.marks&(inName|facet) == 0 {
			continue
		}
		if !v.lacks(narrow(i)) {
			s.named = s.named || t.marks&inName != 0
			continue
		}
		if t.subject > 0 && (s.subject == nil || t.subject > s.subject.subject || t.subject == s.subject.subject && t.first < s.subject.first) {
			s.subject = t
		}
		if t.marks&(inName|inClaim) == inName|inClaim {
			s.own = max(s.own, float64(t.worth)*min(0.4+0.3*float64(t.count), 1))
		}
		if t.marks&(facet|inClaim) == facet|inClaim && t.marks&(inName|inLead) != 0 {
			s.facet = 1
		}
	}
}

// findTaken measures how much of what this side asks for the other answers.
func (v *view) findTaken(s *side) {
	s.taken, s.echoed = v.requests()
	s.takenBody = v.bodyRequests()
}

func (s *side) strength() float64 {
	if s.subject == nil {
		return 0
	}
	return float64(s.subject.subject)
}

// ownVerb reports whether the description opens with a verb that the other never uses. Making has too many names to count.
func (v *view) ownVerb() bool {
	if v.claimed == 0 || !v.lacks(v.tokens[0].term) {
		return false
	}
	word := words.Lookup(v.text[v.tokens[0].start:v.tokens[0].end])
	return isVerb(word) && word.Concept != words.Concept("create") && word.Concept != words.Concept("write")
}

// segments yields the runs of tokens that hold about one request each.
func segments(tokens []token) iter.Seq[[]token] {
	return func(yield func([]token) bool) {
		for from, to := 0, 0; from < len(tokens); from = to {
			for to++; to < len(tokens) && tokens[to].marks&first == 0; {
				to++
			}
			if !yield(tokens[from:to]) {
				return
			}
		}
	}
}

// tally averages how fully some requests are answered. A request counts for little unless nearly all of it is, and
// the average starts from one that is not, so that a single request proves little.
type tally struct{ sum, whole, count float64 }

func (t *tally) add(answered, worth float64) {
	const least = 0.5
	if worth > least {
		share := answered / worth
		t.sum, t.count = t.sum+share*share*share, t.count+1
		if share >= 0.9 {
			t.whole++
		}
	}
}

func (t tally) mean() float64 { return t.sum / (t.count + 1) }

// requests goes through the stated triggers, or the whole description if it states none, and the name.
func (v *view) requests() (taken, echoed float64) {
	var all, triggers tally
	for segment := range segments(v.tokens[:v.claimed]) {
		var answered, worth float64
		for _, t := range segment {
			share := float64(t.worth)
			if !v.lacks(t.term) {
				share *= 1 - sharedSubjectDiscount*float64(v.terms[t.term].subject)
				answered += share
			}
			worth += share
		}
		if all.add(answered, worth); segment[len(segment)-1].marks&inTrigger != 0 {
			triggers.add(answered, worth)
		}
	}
	if echoed = triggers.whole / max(triggers.count, 1); triggers.count == 0 {
		triggers = all
	}
	var answered, worth float64
	for _, at := range v.name {
		share := v.nameWorth(at)
		if worth += share; !v.lacks(at) {
			answered += share
		}
	}
	triggers.add(answered, worth)
	return triggers.mean(), echoed
}

// nameWorth discounts a word of the name that neither description uses.
func (v *view) nameWorth(at uint16) float64 {
	if t := &v.terms[at]; t.marks&inClaim == 0 && v.lacks(at) {
		return float64(t.worth * unexplainedShare)
	}
	return float64(v.terms[at].worth)
}

// bodyRequests goes through the body's triggers. Those that many definitions have copied are nobody's own.
func (v *view) bodyRequests() float64 {
	var triggers tally
	for segment := range segments(v.tokens[v.claimed:]) {
		var answered, worth float64
		for _, t := range segment {
			if worth += float64(t.worth); v.theirs[t.term] != 0 && t.marks&copied == 0 {
				answered += float64(t.worth)
			}
		}
		if len(segment) > 1 {
			triggers.add(answered, worth)
		}
	}
	return triggers.mean()
}

func (v *view) compareName(s *side) {
	s.cover, s.stressed = v.cover()
	total := 0.0
	for _, at := range v.name {
		theirs, worth := v.theirs[at], v.nameWorth(at)
		if total += worth; theirs&inName != 0 {
			s.joint += worth
		}
		s.explained = s.explained || v.terms[at].marks&inClaim != 0
		if theirs&(inName|inLead) != 0 {
			s.led += worth
		} else {
			s.acts, s.apart = s.acts || v.terms[at].marks&action != 0, s.apart || len(v.name) > 2 && v.terms[at].marks&inLead != 0
		}
	}
	s.joint, s.led = s.joint/max(total, doubt), s.led/max(total, doubt)
}

// cover takes the words of this name that the other's name lacks, and returns the share that the other's
// description uses at all, and the share that it stresses.
func (v *view) cover() (cover, stressed float64) {
	var total float64
	for _, at := range v.name {
		theirs, worth := v.theirs[at], v.nameWorth(at)
		if theirs&inName != 0 {
			continue
		}
		if total += worth; !v.lacks(at) {
			if cover += worth; theirs&(inLead|repeated) != 0 {
				stressed += worth
			}
		}
	}
	return cover / max(total, doubt), stressed / (total + doubt)
}

// fenced returns the greatest share of what sets p's name apart that one of the other's exclusions uses.
func fenced(p, other *profile) (most float64) {
	for _, exclusion := range other.excluded {
		var covered, total float32
		for _, at := range p.name {
			if t := &p.terms[at]; !other.namedFor(t.id) {
				if total += t.worth; slices.Contains(exclusion, t.id) {
					covered += t.worth
				}
			}
		}
		if covered > 0 {
			most = max(most, float64(covered/total))
		}
	}
	return most
}

// slot is a word that is followed by a name which the other side never uses.
type slot struct {
	after    termID
	strength float64
}

func (v *view) slots() (slots []slot) {
	const afterWord = 0.6
	for i := 1; i < v.claimed; i++ {
		before, t := v.tokens[i-1], v.tokens[i]
		if t.marks&(proper|first) == proper && v.terms[t.term].subject > 0 && v.lacks(t.term) && !v.lacks(before.term) {
			found := slot{before.id, afterWord}
			if before.marks&proper != 0 {
				found.strength = 1
			}
			slots = append(slots, found)
		}
	}
	return slots
}
