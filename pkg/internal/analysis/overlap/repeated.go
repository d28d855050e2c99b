package overlap

import (
	"iter"
	"slices"
)

const (
	// shortestPassage is how many words in a row make copied text rather than a shared subject.
	shortestPassage = 4
	// Text that several definitions have is removed unless it is about what the definition is named for, and text
	// that many have is removed in any case.
	several, many = 3, 5
)

// passages yields the id and tokens of each stretch that may have been copied. One starts with each request. In the
// claim, a short one runs on into the next.
func (p *profile) passages() iter.Seq2[termID, []token] {
	return func(yield func(termID, []token) bool) {
		said := len(p.tokens) - len(p.name)
		for start, end := 0, 0; start < said; start = end {
			for end++; end < said && !p.tokens[end].in(first); {
				end++
			}
			passage, least := p.tokens[start:end], 2
			if start < p.claimed {
				passage, least = p.tokens[start:min(max(end, start+shortestPassage), p.claimed)], shortestPassage
			}
			if len(passage) >= least && !yield(phraseID(passage), passage) {
				return
			}
		}
	}
}

func phraseID(tokens []token) (id termID) {
	for _, t := range tokens {
		id = id.then(t.id)
	}
	return id
}

// markRepeated marks the text that the repository repeats, such as a footer or the frame of a template.
func (p *profile) markRepeated(passages tally) {
	isTopic := func(t token) bool { return t.worth == plainWorth && p.namedFor(t.id) }
	for id, tokens := range p.passages() {
		if users := passages.users(id); users >= many || users >= several && !slices.ContainsFunc(tokens, isTopic) {
			for i := range tokens {
				tokens[i].marks |= inRepeated
			}
		}
	}
}

func (p *profile) namedFor(id termID) bool {
	return slices.ContainsFunc(p.name, func(t token) bool { return t.id == id })
}

// tally counts the definitions that use each word or phrase.
type tally map[termID]struct{ users, last uint16 }

// add notes a use by the definition at a place. Each definition's uses come together.
func (t tally) add(id termID, place int) {
	const most = 1<<16 - 1
	if known := t[id]; known.users == 0 || known.last != narrow(place) {
		known.users, known.last = min(known.users, most-1)+1, narrow(place)
		t[id] = known
	}
}

func (t tally) users(id termID) int { return int(t[id].users) }
