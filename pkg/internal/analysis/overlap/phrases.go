package overlap

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Shared returns up to three phrases of A that B also has, the most telling first.
func (p Pair) Shared() []string {
	const most, least, longest = 3, 0.3, 80
	var phrases []string
	add := func(text string) {
		lower := strings.ToLower(text)
		if len(phrases) < most && !slices.ContainsFunc(phrases, func(known string) bool { return strings.Contains(strings.ToLower(known), lower) }) {
			phrases = append(phrases, text)
		}
	}
	for _, quote := range sharedPhrases(p.a.quotes, p.b.quotes) {
		add(p.a.quotable()[quote.start:quote.end])
	}
	var matches []match
	for segment := range segments(p.a.tokens) {
		if found := p.b.match(segment); found.strength >= least && len(found.tokens) > 1 {
			matches = append(matches, found)
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.strength, a.strength) })
	var said []termID
	for _, m := range matches {
		found := p.a.piece(m.tokens)
		fresh := slices.ContainsFunc(found.tokens, func(t token) bool { return t.worth > fillerWorth && !slices.Contains(said, t.id) })
		if fresh && len(found.tokens) > 1 && len(found.text) <= longest && !strings.ContainsAny(found.text, "`[]<>") {
			add(found.text)
			for _, t := range found.tokens {
				said = append(said, t.id)
			}
		}
	}
	return phrases
}

// match is the part of a segment, from one shared word to another, that a segment of another definition also has.
type match struct {
	tokens   []token
	strength float64
}

// match finds the segment of p that is most like one of another definition. It takes two shared words, and a word
// in the body counts for less.
func (p *profile) match(segment []token) (best match) {
	const enough, ofBody = 1.4, 0.7
	var known uint64 // Has a bit for each shared word, so that most segments are passed over at a glance.
	count := 0
	for _, t := range segment {
		if p.term(t.id) != nil {
			known, count = known|1<<(t.id%64), count+1
		}
	}
	if count < 2 {
		return best
	}
	for theirs := range segments(p.tokens) {
		count = 0
		for i := range theirs {
			count += int(known >> (theirs[i].id % 64) & 1) //nolint:gosec // It is one bit.
		}
		if count < 2 {
			continue
		}
		first, last, shared := -1, -1, 0.0
		for i, t := range segment {
			same := func(other token) bool { return other.id == t.id }
			if at := slices.IndexFunc(theirs, same); at >= 0 && !slices.ContainsFunc(segment[:i], same) {
				if last, shared = i, shared+float64(min(t.worth, theirs[at].worth)); first < 0 {
					first = i
				}
			}
		}
		if first == last {
			continue
		}
		strength := shared / math.Sqrt(worthOf(segment)*worthOf(theirs)) * min(shared/enough, 1)
		if (segment[0].marks|theirs[0].marks)&inBody != 0 {
			strength *= ofBody
		}
		if strength > best.strength {
			best = match{unbroken(segment[first:last+1], theirs), strength}
		}
	}
	return best
}

// unbroken returns the longest run of some tokens that has no telling word which the other segment lacks.
func unbroken(tokens, theirs []token) (longest []token) {
	from := -1
	for i, t := range tokens {
		switch shared := slices.ContainsFunc(theirs, func(other token) bool { return other.id == t.id }); {
		case shared && from < 0:
			from = i
		case shared && i+1-from > len(longest):
			longest = tokens[from : i+1]
		case !shared && t.worth > fillerWorth:
			from = -1
		}
	}
	return longest
}

func worthOf(tokens []token) (worth float64) {
	for _, t := range tokens {
		worth += float64(t.worth)
	}
	return worth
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
			if found.id == commandID(other.def.Name) || slices.ContainsFunc(other.slashes, func(s phrase) bool { return s.id == found.id }) {
				return p.quotable()[found.start-1 : found.end]
			}
		}
	}
	return ""
}

// claims reports whether a slash token is one that the definition answers to, rather than one that it points to.
func (p *profile) claims(slash phrase) bool { return isTyped(lowerCase(p.text[:slash.start])) }
