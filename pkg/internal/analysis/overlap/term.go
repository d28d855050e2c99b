package overlap

import (
	"cmp"
	"math"
	"slices"
)

// term is one word of a definition, with all its forms and synonyms.
type term struct {
	// token is its first use, with the marks of all. Its worth is what the word says in this registry.
	token
	// weight is what it says of this definition: the weights make a vector of length 1. It is 0 for a word that stands
	// only in context or repeated text.
	weight, rarity float32
	// subject is how sure it is, from 0 to 1, that the definition is only for the product that the word names.
	subject float32
	// count is how often the claim uses it, up to 3.
	count uint8
	// requests has a bit for each of the profile's requests that holds it.
	requests uint64
}

// presence is how plainly a definition claims a word. The term is nil if it never uses the word.
func (t *term) presence() float64 {
	const ofListed = 0.6
	switch {
	case t == nil:
	case t.in(inClaim | inName):
		return 1
	case t.in(inList):
		return ofListed
	}
	return 0
}

// emphasis counts the uses of a word, with more for one in the opening and in the name.
func (t *term) emphasis() float64 {
	if t == nil {
		return 0
	}
	uses := max(float64(t.count), t.presence()/2)
	if t.count > 0 && t.in(inOpening) {
		uses++
	}
	if t.in(inName) {
		uses += 2
	}
	return uses
}

func (p *profile) find(id termID) (int, bool) {
	return slices.BinarySearchFunc(p.terms, id, func(t term, id termID) int { return cmp.Compare(t.id, id) })
}

// term returns the profile's term for a word, or nil.
func (p *profile) term(id termID) *term {
	if at, found := p.find(id); found {
		return &p.terms[at]
	}
	return nil
}

// How much a word counts by where it stands, against one use in the description.
const (
	nameShare   = 0.7
	repeatShare = 0.3
	listShare   = 0.4
	// unexplainedShare is for a word of the name that nothing else uses, such as a team's prefix.
	unexplainedShare = 0.35
)

// usualTokens is more than most definitions have, so that a list of this size seldom leaves the stack.
const usualTokens = 160

// weigh folds a profile's tokens into weighted terms, in an empty list, now that the registry has been counted.
func (x *Index) weigh(p *profile, terms []term) []term {
	order := make([]uint64, 0, usualTokens)
	for i := range p.tokens {
		order = append(order, uint64(p.tokens[i].id)<<32|uint64(i))
	}
	slices.Sort(order)
	for _, entry := range order {
		t := &p.tokens[uint16(entry)] //nolint:gosec // The lower bits are the token's place.
		if n := len(terms); n == 0 || terms[n-1].id != t.id {
			terms = append(terms, term{token: token{t.word, t.start, t.end, 0}})
		}
		terms[len(terms)-1].add(*t, t.in(inRepeated) && !p.namedFor(t.id))
	}
	var squares float64
	for i := range terms {
		t := &terms[i]
		if t.in(inName) && t.worth == commonWorth { // A name is chosen with more care than prose.
			t.worth = (commonWorth + plainWorth) / 2
		}
		t.subject, t.rarity = t.subjectStrength(), x.rarity(t.users)
		t.worth *= t.rarity
		t.weight = t.worth * t.stress()
		squares += float64(t.weight) * float64(t.weight)
	}
	for i := range terms {
		terms[i].weight /= float32(max(math.Sqrt(squares), fillerWorth))
	}
	return terms
}

// add notes one use of the term.
func (t *term) add(use token, repeated bool) {
	const casing = proper | lower | version
	switch {
	case use.in(inContext):
		t.marks |= inContext
	case repeated:
		t.marks |= inRepeated | use.marks&(casing|inOpening)
	case use.in(inClaim):
		t.marks, t.count = t.marks|use.marks, min(t.count+1, 3)
	default:
		t.marks |= use.marks &^ casing
	}
}

// stress is how much a definition makes of a term.
func (t *term) stress() (stress float32) {
	switch {
	case t.in(inClaim):
		stress = 1 + repeatShare*float32(t.count-1)
	case t.in(inList):
		stress = listShare
	case t.in(inName):
		return unexplainedShare
	}
	if t.in(inName) {
		stress += nameShare
	}
	return stress
}

// subjectStrength judges by where a name stands. An unknown acronym is more often a topic than a product.
func (t *term) subjectStrength() (strength float32) {
	const ofAcronym = 0.3
	known := t.is(product) || t.is(ambiguous) && t.in(proper|inName)
	switch {
	case known && t.in(inName):
		return 1
	case !known && !t.in(version) && (t.marks&(proper|lower) != proper || t.is(filler|common) && !t.in(inOpening)):
		return 0
	case t.in(inName), t.in(version) && t.in(inOpening):
		strength = 1
	case t.in(inOpening) && (t.count > 1 || known):
		strength = 0.8
	case t.in(inOpening):
		strength = 0.6
	case t.count > 1:
		strength = 0.4
	default:
		strength = 0.1
	}
	if t.is(acronym) && !known {
		strength *= ofAcronym
	}
	return strength
}

// rarity is 1 for a word that at most two definitions use, and less as more do. The registry is counted as if it had
// some more definitions, about other things, since a few skills say nothing about which words are common.
func (x *Index) rarity(users uint16) float32 {
	const unseen, least = 30, 0.1
	if users <= 2 {
		return 1
	}
	total := float64(len(x.profiles) + unseen)
	return float32(max(math.Log(total/float64(users))/math.Log(total/2), least))
}
