package overlap

import (
	"math"
	"math/bits"
	"slices"
)

// counts says how many definitions use each word and each run of words.
type counts struct {
	words table[int32]
	// rarities holds the rarity of a word by the number of its users.
	rarities []float32
	// runs is a hashed table, which stops counting at 255.
	runs []uint8
}

// runLength is how many content words in a row make copied text rather than a shared subject.
const runLength = 4

func count(profiles []*profile) counts {
	tokens := 0
	for _, p := range profiles {
		tokens += p.claimed + (len(p.tokens)-p.claimed)/runLength
	}
	c := counts{rarities: rarities(len(profiles)), runs: make([]uint8, 1<<bits.Len(uint(max(4*tokens, min(64*tokens, 1<<21), 1024))))}
	c.words.cells = make([]cell[int32], 1<<bits.Len(uint(min(8*len(profiles), 1<<17)+255)))
	for _, p := range profiles {
		for i := range p.terms {
			if p.terms[i].marks&(inClaim|inName) != 0 {
				*c.words.at(p.terms[i].id)++
			}
		}
		for i := range p.tokens {
			if seen := c.run(p, i); seen != nil && *seen < math.MaxUint8 {
				*seen++
			}
		}
	}
	return c
}

// run returns the count for the run that starts at a token, if it is counted. In the body, only a segment's first is.
func (c *counts) run(p *profile, at int) *uint8 {
	if at+runLength > len(p.tokens) || at >= p.claimed && p.tokens[at].marks&first == 0 {
		return nil
	}
	var id termID
	for _, t := range p.tokens[at : at+runLength] {
		id = id.then(t.id)
	}
	return &c.runs[int(id)&(len(c.runs)-1)]
}

// rarities gives 1 to a word that at most two definitions use, and less as more do. The registry is counted as if it
// had some more definitions, about other things, since a few skills say nothing about which words are common.
func rarities(definitions int) []float32 {
	const unseen, least = 30, 0.1
	total, byUsers := float64(definitions+unseen), make([]float32, definitions+1)
	for users := range byUsers {
		byUsers[users] = float32(max(math.Log(total/float64(max(users, 2)))/math.Log(total/2), least))
	}
	return byUsers
}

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
		rare = append(rare, x.counts.rarities[x.counts.words.get(t.id)])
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
		squares += t.weight * t.weight
	}
	p.norm = float32(math.Sqrt(float64(squares)))
	p.chooseKeys()
}

// discountCopied lowers the worth of the tokens that stand in text that three or more definitions have.
func (c *counts) discountCopied(p *profile) {
	const several, ofSeveral, ofMany = 3, 0.5, 0.3
	until, share, total := 0, float32(1), 0
	for i := range p.tokens {
		if users := c.run(p, i); users != nil && *users >= several {
			if until, share = i+runLength, ofMany; *users == several {
				share = ofSeveral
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
