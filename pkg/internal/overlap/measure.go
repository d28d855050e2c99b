package overlap

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/clause"
	"github.com/triggerlint/triggerlint/pkg/internal/words"
)

// common is a term that both sides use.
type common struct{ a, b *term }

// side is what was measured of one definition against the other.
type side struct {
	// cover is how much of what sets this name apart the other's text claims, from 0 to 1.
	cover float64
	// subject is the strongest product, language or version that only this side names.
	subject *term
	// within is how much of this side's text the other also has.
	within float64
	// fenced is how fully one of the other's exclusions describes this side.
	fenced float64
}

// measures are the facts about a pair. They are the same whichever side comes first.
type measures struct {
	a, b   side
	shared []common
	cosine float64
	// request is how well the best matching segments match, and requests the sum over all segments.
	request, requests float64
	quotes            int
	slash             bool
	sameName, prefix  bool
	twins             bool
}

func measure(a, b *profile) measures {
	m := measures{shared: make([]common, 0, 16)}
	var dot, withinA, withinB float64
	for i, j := 0, 0; i < len(a.terms) || j < len(b.terms); {
		switch {
		case j == len(b.terms) || i < len(a.terms) && a.terms[i].id < b.terms[j].id:
			m.a.note(&a.terms[i])
			i++
		case i == len(a.terms) || b.terms[j].id < a.terms[i].id:
			m.b.note(&b.terms[j])
			j++
		default:
			ta, tb := &a.terms[i], &b.terms[j]
			m.shared = append(m.shared, common{ta, tb})
			dot += float64(ta.weight * tb.weight)
			withinA, withinB = withinA+float64(ta.weight*ta.weight), withinB+float64(tb.weight*tb.weight)
			if tb.marks == inBody {
				m.a.note(ta)
			} else if ta.marks == inBody {
				m.b.note(tb)
			}
			i, j = i+1, j+1
		}
	}
	if dot > 0 {
		m.cosine, m.a.within, m.b.within = dot/float64(a.norm*b.norm), withinA/float64(a.norm*a.norm), withinB/float64(b.norm*b.norm)
	}
	m.a.cover, m.b.cover = cover(a, b), cover(b, a)
	m.a.fenced, m.b.fenced = fenced(a, b), fenced(b, a)
	bestA, sumA := match(a, b, m.shared, false, nil)
	bestB, sumB := match(b, a, m.shared, true, nil)
	m.request, m.requests = max(bestA, bestB), min(sumA, sumB)
	m.quotes = min(len(sharedPhrases(a.quotes, b.quotes)), len(sharedPhrases(b.quotes, a.quotes)))
	m.slash = sharedSlash(a, b) != ""
	m.sameName = a.def.Name != "" && strings.EqualFold(a.def.Name, b.def.Name)
	m.prefix = extends(a, b) || extends(b, a)
	m.twins = len(a.tokens) > 2 && a.claim > 0 && strings.EqualFold(a.text[:a.claim], b.text[:b.claim])
	return m
}

// note considers a term that only this side has.
func (s *side) note(t *term) {
	if t.subject > 0 && (s.subject == nil || t.subject > s.subject.subject || t.subject == s.subject.subject && t.first < s.subject.first) {
		s.subject = t
	}
}

func (s *side) strength() float64 {
	if s.subject == nil {
		return 0
	}
	return float64(s.subject.subject)
}

// cover takes the words of p's name that the other's name lacks, and returns the share that the other's text uses.
// A word that p's own text never uses, such as a team's prefix, counts for little: a model cannot choose by it.
func cover(p, other *profile) float64 {
	const doubt, unexplained = 0.15, 0.25
	var covered, total float32
	for _, id := range p.name {
		mine, theirs := p.term(id), other.term(id)
		switch {
		case theirs == nil && mine.marks&inClaim == 0:
			total += mine.worth * unexplained
		case theirs == nil:
			total += mine.worth
		case theirs.marks&inName != 0:
		case theirs.marks&inClaim != 0:
			covered, total = covered+mine.worth, total+mine.worth
		default:
			covered, total = covered+mine.worth*bodyShare, total+mine.worth
		}
	}
	return float64((covered + doubt/2) / (total + doubt))
}

// fenced returns the greatest share of what sets p's name apart that one of the other's exclusions uses.
func fenced(p, other *profile) (most float64) {
	other.bounded.Do(other.readExclusions)
	for _, exclusion := range other.excluded {
		var covered, total float32
		for _, id := range p.name {
			if !other.has(id, inName) {
				if total += p.term(id).worth; slices.Contains(exclusion, id) {
					covered += p.term(id).worth
				}
			}
		}
		if covered > 0 {
			most = max(most, float64(covered/total))
		}
	}
	return most
}

func (p *profile) readExclusions() {
	const most = 16
	for _, c := range p.def.Clauses.Exclusions {
		if len(p.excluded) < most && c.Origin != clause.Body {
			var ids []termID
			for _, concept := range words.Concepts(clip(c.Text, longestName*2)) {
				ids = append(ids, idOf(concept))
			}
			p.excluded = append(p.excluded, ids)
		}
	}
}

// match finds, for each segment of p, the other's segment that is most like it. A match needs two shared words.
// It returns the best match and the sum of them all, in which a word counts once, and tells each one to found.
func match(p, other *profile, shared []common, flipped bool, found func(segment int, strength float64)) (best, sum float64) {
	var once, twice uint64
	for _, c := range shared {
		mine, _ := c.sides(flipped)
		twice |= once & mine.segments
		once |= mine.segments
	}
	var seen []uint64
	for ; twice != 0; twice &= twice - 1 {
		segment := bits.TrailingZeros64(twice)
		strength, used := matchSegment(p, other, segment, shared, flipped)
		if strength == 0 {
			continue
		}
		if best = max(best, strength); found != nil {
			found(segment, strength)
		}
		if !slices.Contains(seen, used) {
			seen, sum = append(seen, used), sum+strength
		}
	}
	return best, sum
}

func (c common) sides(flipped bool) (mine, theirs *term) {
	if flipped {
		return c.b, c.a
	}
	return c.a, c.b
}

// matchSegment returns the strength of a segment's best match, from 0 to 1, and a set that stands for its words.
func matchSegment(p, other *profile, segment int, shared []common, flipped bool) (strength float64, used uint64) {
	const enough = 1.4
	var worth [segmentCount]float32
	var sets [segmentCount]uint64
	var once, twice uint64
	for i, c := range shared {
		mine, theirs := c.sides(flipped)
		if mine.segments&(1<<segment) == 0 {
			continue
		}
		twice |= once & theirs.segments
		once |= theirs.segments
		for rest := theirs.segments; rest != 0; rest &= rest - 1 {
			at := bits.TrailingZeros64(rest)
			worth[at] += min(mine.worth, theirs.worth)
			sets[at] |= 1 << (i % 64)
		}
	}
	for ; twice != 0; twice &= twice - 1 {
		at := bits.TrailingZeros64(twice)
		likeness := float64(worth[at]) / math.Sqrt(float64(p.sizes[segment]*other.sizes[at]))
		if found := likeness * min(float64(worth[at])/enough, 1) * float64(p.trust(segment)*other.trust(at)); found > strength {
			strength, used = found, sets[at]
		}
	}
	return strength, used
}

// trust is how much a segment counts: less in the body, which a model reads only after it has chosen.
func (p *profile) trust(segment int) float32 {
	const body = 0.75
	if segment >= p.bodySegment {
		return body
	}
	return 1
}

// sharedPhrases returns those of mine that are also theirs, once each.
func sharedPhrases(mine, theirs []phrase) (shared []phrase) {
	for _, found := range mine {
		same := func(other phrase) bool { return other.id == found.id }
		if slices.ContainsFunc(theirs, same) && !slices.ContainsFunc(shared, same) {
			shared = append(shared, found)
		}
	}
	return shared
}

// sharedSlash returns a command that both sides answer to: both claim it, or one claims the other's name.
func sharedSlash(a, b *profile) string {
	for _, pair := range [...][2]*profile{{a, b}, {b, a}} {
		p, other := pair[0], pair[1]
		for _, found := range p.slashes {
			if !p.claims(found) {
				continue
			}
			if found.id == commandID(other.def.Name) || slices.ContainsFunc(other.slashes, func(s phrase) bool { return s.id == found.id && other.claims(s) }) {
				return p.text[found.start-1 : found.end]
			}
		}
	}
	return ""
}

// claims reports whether a slash token is one that the definition answers to, rather than one that it points to.
func (p *profile) claims(slash phrase) bool { return isTyped(strings.ToLower(p.text[:slash.start])) }
