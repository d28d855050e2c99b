package overlap

import (
	"math"
	"slices"
)

// How much a word counts by where it stands, against one use in the description.
const (
	nameShare     = 0.7
	repeatedShare = 0.3
	// unexplainedShare is for a word of the name that the description never uses, such as a team's prefix.
	// A model cannot choose by it.
	unexplainedShare = 0.35
)

// weigh gives a profile's tokens and terms their weights, now that the registry has been counted.
func (x *Index) weigh(p *profile) {
	p.slashes = slices.DeleteFunc(p.slashes, func(s phrase) bool { return !x.commands[s.id] })
	var buffer [256]float32
	rare := buffer[:0]
	for i := range p.terms {
		t := &p.terms[i]
		t.subject = t.subjectStrength()
		if t.marks&inName != 0 && t.worth == commonWorth { // A name is chosen with more care than prose.
			t.worth = (commonWorth + plainWorth) / 2
		}
		rare = append(rare, x.counts.rarities[x.counts.words[t.id]])
		t.worth *= rare[i]
	}
	x.counts.discountCopied(p)
	for i := range p.tokens {
		t := &p.tokens[i]
		if t.worth *= rare[t.term]; i < p.claimed {
			p.terms[t.term].weight = max(p.terms[t.term].weight, t.worth)
		}
	}
	var squares float32
	for i := range p.terms {
		t := &p.terms[i]
		if t.count > 1 {
			t.weight *= 1 + repeatedShare*float32(min(t.count-1, 2))
		}
		if t.marks&(inName|inClaim) == inName {
			t.weight = t.worth * unexplainedShare
		} else if t.marks&inName != 0 {
			t.weight += t.worth * nameShare
		}
		if squares += t.weight * t.weight; t.marks&(inLead|inName) != 0 {
			p.headline += float64(t.weight)
		}
	}
	p.norm = float32(math.Sqrt(float64(squares)))
	p.chooseKeys()
	p.slashes = slices.DeleteFunc(p.slashes, func(s phrase) bool { return !p.claims(s) }) // One that it points to is only a key.
}

// discountCopied lowers the worth of the tokens that stand in text that three or more definitions have.
func (c *counts) discountCopied(p *profile) {
	const several, ofSeveral, ofMany = 2, 0.5, 0.3
	until, share, total := 0, float32(1), 0
	for i := range p.tokens {
		if repeats := c.runs[p.run(i)] - 1; repeats >= several {
			if until, share = i+runLength, ofSeveral; repeats > several {
				share = ofMany
			}
		} else if i == until && i > p.claimed && p.tokens[i].marks&first == 0 {
			until++
		}
		if i < until {
			p.tokens[i].worth *= share
			if p.tokens[i].marks |= copied; i < p.claimed {
				total++
			}
		}
	}
	p.boilerplate = float32(total) / float32(max(p.claimed, 1))
}

// subjectStrength judges by where a name stands. An unknown acronym is more often a topic than a product.
func (t *term) subjectStrength() (strength float32) {
	const ofAcronym = 0.3
	named := t.marks&(listed|version) != 0 || t.marks&(proper|lower) == proper
	switch {
	case t.marks&(listed|inName) == listed|inName:
		return 1
	case !named || t.worth < plainWorth && t.marks&version == 0 || t.marks&inClaim == 0:
		return 0
	case t.marks&inName != 0 || t.marks&(version|inLead) == version|inLead:
		strength = 1
	case t.marks&inLead != 0 && (t.count > 1 || t.marks&listed != 0):
		strength = 0.8
	case t.marks&inLead != 0:
		strength = 0.6
	case t.count > 1:
		strength = 0.4
	default:
		strength = 0.1
	}
	if t.marks&(acronym|listed|version) == acronym {
		strength *= ofAcronym
	}
	return strength
}
