package overlap

import (
	"math"
	"math/bits"
)

// counts says how many definitions use each word and each run of words.
type counts struct {
	words table[int32]
	// rarities holds the rarity of a word by the number of its users.
	rarities []float32
	// runs holds the runs that are used at least once, twice, three and four times.
	runs [many + 1]sieve
}

const (
	// runLength is how many content words in a row make copied text rather than a shared subject.
	runLength = 4
	// several and many are the places in counts.runs of three uses, and of more.
	several, many = 2, 3
)

// sieve is a set with one bit for each value of an id's lower bits.
type sieve []uint64

func (s sieve) has(id termID) bool { return s[int(id/64)&(len(s)-1)]>>(id%64)&1 != 0 }
func (s sieve) add(id termID)      { s[int(id/64)&(len(s)-1)] |= 1 << (id % 64) }

func count(profiles []*profile) (c counts) {
	together(func() { c.countRuns(profiles) }, func() { c.countWords(profiles) })
	return c
}

func (c *counts) countWords(profiles []*profile) {
	c.rarities = rarities(len(profiles))
	c.words.cells = zeroed[cell[int32]](1 << bits.Len(uint(min(8*len(profiles), 1<<17)+255)))
	for _, p := range profiles {
		for i := range p.terms {
			if p.terms[i].marks&(inClaim|inName) != 0 {
				*c.words.at(p.terms[i].id)++
			}
		}
	}
}

func (c *counts) countRuns(profiles []*profile) {
	tokens := 0
	for _, p := range profiles {
		tokens += p.claimed + (len(p.tokens)-p.claimed)/runLength
	}
	for i := range c.runs {
		c.runs[i] = zeroed[uint64](1 << bits.Len(uint(max(4*tokens, min(64*tokens, 1<<21), 1024))) / 64)
	}
	for _, p := range profiles {
		for i := range p.tokens {
			if run := p.run(i); run != 0 {
				uses := 0
				for uses < many && c.runs[uses].has(run) {
					uses++
				}
				c.runs[uses].add(run)
			}
		}
	}
}

// run returns the id of the run that starts at a token, or 0 if it is not counted. In the body, only a segment's first is.
func (p *profile) run(at int) (id termID) {
	if at+runLength > len(p.tokens) || at >= p.claimed && p.tokens[at].marks&first == 0 {
		return 0
	}
	for i := range runLength {
		id = id.then(p.tokens[at+i].id)
	}
	return id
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
