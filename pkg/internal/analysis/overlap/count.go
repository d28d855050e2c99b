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
	// repeats counts, up to 255, the uses of a run after its first. Runs are told apart without their ignored bits.
	repeats table[uint8]
	ignored termID
}

// runLength is how many content words in a row make copied text rather than a shared subject.
const runLength = 4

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
	size := 1 << bits.Len(uint(max(4*tokens, min(64*tokens, 1<<21), 1024)))
	seen := sieve(zeroed[uint64](size / 64))
	c.ignored = ^termID(size - 1) //nolint:gosec // An id has no more bits to tell runs apart by.
	for _, p := range profiles {
		for i := range p.tokens {
			switch run := p.run(i); {
			case run == 0:
			case seen.has(run):
				repeats := c.repeats.at(run | c.ignored)
				*repeats = min(*repeats, math.MaxUint8-1) + 1
			default:
				seen.add(run)
			}
		}
	}
}

// repeatsAt returns how often the run that starts at a token is used, less once.
func (c *counts) repeatsAt(p *profile, at int) uint8 {
	if run := p.run(at); run != 0 {
		return c.repeats.get(run | c.ignored)
	}
	return 0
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
