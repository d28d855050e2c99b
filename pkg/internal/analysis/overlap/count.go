package overlap

import "math"

// counts says how many definitions use each word and each run of words.
type counts struct {
	words map[termID]int32
	// rarities holds the rarity of a word by the number of its users.
	rarities []float32
	// runs counts the uses of each run.
	runs map[termID]int32
}

// runLength is how many content words in a row make copied text rather than a shared subject.
const runLength = 4

func count(profiles []*profile) (c counts) {
	together(func() { c.countRuns(profiles) }, func() { c.countWords(profiles) })
	return c
}

func (c *counts) countWords(profiles []*profile) {
	c.rarities = rarities(len(profiles))
	c.words = map[termID]int32{}
	for _, p := range profiles {
		for i := range p.terms {
			if p.terms[i].marks&(inClaim|inName) != 0 {
				c.words[p.terms[i].id]++
			}
		}
	}
}

func (c *counts) countRuns(profiles []*profile) {
	c.runs = make(map[termID]int32, 32*len(profiles))
	for _, p := range profiles {
		for i := range p.tokens {
			if run := p.run(i); run != 0 {
				c.runs[run]++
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
