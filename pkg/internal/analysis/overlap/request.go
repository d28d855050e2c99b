package overlap

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// request is one thing that a definition says that it is for: a stretch between commas and conjunctions.
type request struct {
	// uses are its distinct words, without filler.
	uses []use
	// trigger is the stated trigger that it is part of, or "".
	trigger string
	// listed says that it stands outside the description.
	listed bool
}

// use is a word of a request: its place among the profile's terms, and where it is written.
type use struct{ term, start, end uint16 }

// mostRequests is how many requests have a bit in [term.requests].
const mostRequests = 64

// readRequests groups the tokens that claim something. A lone verb, as in "create or edit a map", joins the next request.
func (p *profile) readRequests() {
	var stated []source.Span
	for _, t := range trigger.Of(p.def).Triggers {
		from, to := len(p.claim), len(p.text)
		if t.Origin == trigger.Description || strings.Contains(p.def.WhenToUse, t.Text) {
			from, to = 0, len(p.claim)
		}
		// The opening sentence may have a trigger's words too, so the last place is the one.
		last := -1
		for at := strings.Index(p.text[from:to], t.Text); at >= 0 && from < to; at = strings.Index(p.text[from:to], t.Text) {
			last, from = from+at, min(from+at+1, to)
		}
		if last >= 0 {
			stated = append(stated, source.Span{Start: last, End: last + len(t.Text)})
		}
	}
	for _, q := range p.quotations {
		stated = append(stated, source.Span{Start: int(q.start), End: int(q.end)})
	}
	starts := 0
	for _, t := range p.tokens {
		if t.in(first) && !t.in(inContext|inRepeated) {
			starts++
		}
	}
	p.requests = make([]request, 0, min(starts, mostRequests))
	r := request{uses: make([]use, 0, len(p.tokens))}
	for _, t := range p.tokens[:len(p.tokens)-len(p.name)] {
		followsLoneVerb := len(r.uses) == 1 && p.terms[r.uses[0].term].is(verb) && t.is(verb) && !t.in(inQuotation|inList)
		if t.in(first) && !followsLoneVerb {
			r = p.addRequest(r)
		}
		at, _ := p.find(t.id)
		if t.in(inContext|inRepeated) || t.worth <= fillerWorth || slices.ContainsFunc(r.uses, func(u use) bool { return int(u.term) == at }) {
			continue
		}
		if i := slices.IndexFunc(stated, func(s source.Span) bool { return s.Contains(int(t.start)) }); i >= 0 {
			r.trigger = p.text[stated[i].Start:stated[i].End]
		}
		r.listed = t.in(inList)
		r.uses = append(r.uses, use{narrow(at), t.start, t.end})
	}
	p.addRequest(r)
}

// addRequest keeps a request that is not empty, and returns the next.
func (p *profile) addRequest(r request) request {
	if len(r.uses) > 0 && len(p.requests) < mostRequests {
		for _, u := range r.uses {
			p.terms[u.term].requests |= 1 << len(p.requests)
		}
		if r.trigger != "" && len(r.uses) > 1 {
			p.stated |= 1 << len(p.requests)
		}
		p.requests = append(p.requests, r)
	}
	return request{uses: r.uses[len(r.uses):]}
}

// answer is how well the other side answers a request.
type answer struct {
	// share is how much of the request the other has. A word counts in full in the other's name, or in the one request
	// of the other's that fits best, and half anywhere else. worth is what the whole request says.
	share, worth float64
	// by is the bit of that request, or 0.
	by uint64
}

// answer compares one of this side's requests with each of the other's.
func (v view) answer(r request) (best answer) {
	// A product that both are for makes them neighbours, and not rivals.
	const ofSharedProduct = 0.6
	worth := func(u use) float64 {
		return float64(v.terms[u.term].worth * (1 - ofSharedProduct*v.terms[u.term].subject))
	}
	var holders uint64
	for _, u := range r.uses {
		if theirs := v.theirs[u.term]; theirs != nil {
			best.worth, holders = best.worth+worth(u), holders|theirs.requests
		} else {
			best.worth += float64(v.terms[u.term].worth)
		}
	}
	for more := true; more; more = holders != 0 {
		by, share := holders&-holders, 0.0
		for _, u := range r.uses {
			if theirs := v.theirs[u.term]; theirs != nil && (theirs.requests&by != 0 || theirs.in(inName)) {
				share += worth(u)
			} else if theirs != nil {
				share += worth(u) * theirs.presence() / 2
			}
		}
		holders, share = holders&^by, share/best.worth
		if share > best.share || share == best.share && by&v.other.stated != 0 && best.by&v.other.stated == 0 {
			best.share, best.by = share, by
		}
	}
	return best
}

// isEchoed reports whether a request of several words and one of the other's triggers say the same.
func (v view) isEchoed(r request, a answer) bool {
	const nearlyAll, telling = 0.85, 0.8
	if r.trigger == "" || len(r.uses) < 2 || a.share < nearlyAll || a.worth < telling || a.by&v.other.stated == 0 {
		return false
	}
	theirs := v.other.requests[bits.TrailingZeros64(a.by)]
	var all, shared float32
	for _, u := range theirs.uses {
		t := &v.other.terms[u.term]
		if all += t.worth; v.namedFor(t.id) || slices.ContainsFunc(r.uses, func(mine use) bool { return v.terms[mine.term].id == t.id }) {
			shared += t.worth
		}
	}
	return shared >= nearlyAll*all
}

// mean averages how fully some requests are answered. One counts for little unless nearly all of it is.
type mean struct{ sum, count float64 }

func (m *mean) add(share, weight float64) {
	m.sum, m.count = m.sum+weight*share*share*share, m.count+weight
}

// value starts from one request that is not answered, so that a single one proves little.
func (m mean) value() float64 { return m.sum / (m.count + 1) }

// compareRequests goes through the stated triggers, or the whole description if it states none, and the name.
func (v view) compareRequests(s *side) {
	const saysEnough = 1.5
	var all, stated mean
	echoes := 0
	for i, r := range v.requests {
		a := v.answer(r)
		if i == 0 {
			s.lead = a.share
		}
		weight := min(a.worth, 1)
		if len(r.uses) == 1 {
			weight /= 2
		}
		if v.isEchoed(r, a) {
			if echoes++; !r.listed && !v.other.requests[bits.TrailingZeros64(a.by)].listed {
				s.contested = append(s.contested, r.trigger)
			}
		}
		if r.listed {
			continue
		}
		if all.add(a.share, weight); r.trigger != "" {
			stated.add(a.share, weight)
		}
		if len(r.uses) > 1 {
			s.best = max(s.best, a.share*a.share*a.share*min(a.worth/saysEnough, 1))
		}
	}
	if stated.count == 0 {
		stated = all
	}
	stated.add(s.nameUsed, 1)
	s.answered, s.echoed = stated.value(), float64(echoes)/float64(max(bits.OnesCount64(v.stated), 1))
}
