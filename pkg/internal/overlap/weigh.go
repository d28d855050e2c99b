package overlap

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// counts says how many definitions use each word and each run of words.
type counts struct {
	total int
	words map[termID]int32
	// runs is a hashed table, which stops counting at 255.
	runs []uint8
}

// runLength is how many content words in a row make copied text rather than a shared subject.
const runLength = 4

func count(profiles []*profile) counts {
	tokens := 0
	for _, p := range profiles {
		tokens += len(p.tokens)
	}
	c := counts{total: len(profiles), words: make(map[termID]int32, tokens/16), runs: make([]uint8, 1<<bits.Len(uint(tokens*8+4096)))}
	for _, p := range profiles {
		for i := range p.terms {
			if p.terms[i].marks&(inClaim|inName) != 0 {
				c.words[p.terms[i].id]++
			}
		}
		for i := 0; i+runLength <= len(p.tokens); i++ {
			if seen := c.run(p.tokens[i:]); *seen < math.MaxUint8 {
				*seen++
			}
		}
	}
	return c
}

func (c *counts) run(tokens []token) *uint8 {
	var id termID
	for _, t := range tokens[:runLength] {
		id = id.then(t.id)
	}
	return &c.runs[int(id)&(len(c.runs)-1)]
}

// rarity is 1 for a word that at most two definitions use, and falls as more do. The registry is counted as if it
// had some more definitions, about other things, since a few skills say nothing about which words are common.
func (c *counts) rarity(id termID) float32 {
	const unseen, least = 30, 0.1
	users := c.words[id]
	if users <= 2 {
		return 1
	}
	total := float64(c.total + unseen)
	return float32(max(math.Log(total/float64(users))/math.Log(total/2), least))
}

// How much a word counts by where it stands, against one use in the description.
const (
	bodyShare     = 0.45
	nameShare     = 0.7
	repeatedShare = 0.3
	copiedShare   = 0.5
)

// weigh gives a profile's terms their weights, now that the registry has been counted.
func (x *Index) weigh(p *profile) {
	p.slashes = slices.DeleteFunc(p.slashes, func(s phrase) bool { return !x.commands[s.id] })
	var own [longestClaim + longestTriggers]bool
	x.counts.markOwn(p, own[:len(p.terms)])
	var squares float32
	if n := len(p.tokens); n > 0 {
		p.sizes = make([]float32, p.tokens[n-1].segment+1)
	}
	for i := range p.terms {
		t := &p.terms[i]
		t.subject = t.subjectStrength()
		if t.marks&inName != 0 && t.worth == commonWorth {
			t.worth = (commonWorth + plainWorth) / 2
		}
		if t.worth *= x.counts.rarity(t.id); !own[i] && t.marks&inName == 0 {
			t.worth *= copiedShare
		}
		t.weight = t.worth * t.share()
		squares += t.weight * t.weight
		for rest := t.segments; rest != 0; rest &= rest - 1 {
			p.sizes[bits.TrailingZeros64(rest)] += t.worth
		}
	}
	p.norm = float32(math.Sqrt(float64(squares)))
	p.chooseKeys()
}

// markOwn marks the terms that stand, at least once, outside text that many definitions have copied.
func (c *counts) markOwn(p *profile, own []bool) {
	const many = 4
	copiedUntil := 0
	for i, t := range p.tokens {
		if i+runLength <= len(p.tokens) && *c.run(p.tokens[i:]) >= many {
			copiedUntil = i + runLength
		}
		if i >= copiedUntil {
			at, _ := p.search(t.id)
			own[at] = true
		}
	}
}

func (t *term) share() (share float32) {
	if t.marks&inClaim != 0 {
		share = 1 + repeatedShare*float32(min(t.count-1, 2))
	} else if t.marks&inBody != 0 {
		share = bodyShare
	}
	if t.marks&inName != 0 {
		share += nameShare
	}
	return share
}

func (t *term) subjectStrength() float32 {
	named := t.marks&listed != 0 || t.marks&(proper|lower) == proper
	switch {
	case !named || t.worth < plainWorth || t.marks&inClaim == 0:
		return 0
	case t.marks&inName != 0 || t.marks&(version|inLead) == version|inLead:
		return 1
	case t.marks&inLead != 0 && (t.count > 1 || t.marks&listed != 0):
		return 0.8
	case t.marks&inLead != 0:
		return 0.6
	case t.count > 1:
		return 0.4
	}
	return 0.1
}

// key is one entry of a definition in the index. Its weight is a whole number, so that sums do not depend on order.
type key struct {
	id     termID
	weight uint32
}

const (
	mostKeys = 32
	// unit is the weight of a key that is all that a definition says.
	unit = 1 << 10
)

// chooseKeys picks the heaviest terms, and the phrases that are enough alone to make a pair a candidate.
func (p *profile) chooseKeys() {
	const phraseWeight = unit * 2 / 5
	var buffer [256]uint64
	order := buffer[:0]
	for _, t := range p.terms {
		order = append(order, uint64(t.weight/p.norm*unit)<<32|uint64(t.id))
	}
	if len(order) > mostKeys {
		slices.Sort(order)
		order = order[len(order)-mostKeys:]
	}
	p.keys = make([]key, 0, len(order)+len(p.quotes)+len(p.slashes)+1)
	p.keys = append(p.keys, key{commandID(p.def.Name), phraseWeight})
	for _, phrases := range [...][]phrase{p.quotes, p.slashes} {
		for _, found := range phrases {
			p.keys = append(p.keys, key{found.id, phraseWeight})
		}
	}
	slices.SortFunc(p.keys, func(a, b key) int { return cmp.Compare(a.id, b.id) })
	p.keys = slices.Compact(p.keys)
	for _, entry := range order {
		if weight := uint32(entry >> 32); weight >= unit/32 {
			p.keys = append(p.keys, key{termID(entry), weight})
		}
	}
}
