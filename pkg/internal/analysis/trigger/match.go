package trigger

import "strings"

// use says where a wording counts.
type use uint8

const (
	anywhere use = 1 << iota // Within any sentence.
	opening                  // At the start of a sentence.
	weak                     // Within a description's sentence that has no other cue.
	title                    // As a whole heading, or as a label before a colon.
	context                  // As a heading whose section may hold cues, though it lists none.
	related                  // As the heading of a list of other skills.
	subject                  // After a cue: "the user asks to".
	closing                  // After what it governs, as Chinese has it.
)

// wording is a run of slots, each with its alternatives.
type wording struct {
	kind  Kind
	use   use
	slots []slot
}

type slot struct {
	optional bool
	choices  [][]*entry
	// firsts holds the first token of each choice.
	firsts sieve
}

// compile adds a pattern. Spaces part its slots, "|" their alternatives and "_" the words of one; "?" ends an optional slot.
func (l *lexicon) compile(pattern string, kind Kind, use use) {
	w := &wording{kind: kind, use: use}
	var tokens []token
	for _, text := range strings.Fields(pattern) {
		var s slot
		text, s.optional = strings.CutSuffix(text, "?")
		for choice := range strings.SplitSeq(text, "|") {
			tokens = lex(tokens[:0], strings.ReplaceAll(choice, "_", " "), l)
			entries := make([]*entry, len(tokens))
			for i, t := range tokens {
				entries[i] = t.known
			}
			s.choices, s.firsts = append(s.choices, entries), s.firsts|entries[0].bit
		}
		w.slots = append(w.slots, s)
	}
	for i, s := range w.slots {
		for _, choice := range s.choices {
			if first := choice[0]; len(first.opens) == 0 || first.opens[len(first.opens)-1].wording != w {
				first.opens = append(first.opens, start{wording: w})
			}
			if latest := &choice[0].opens[len(choice[0].opens)-1]; len(choice) > 1 {
				latest.then |= choice[1].bit
			} else {
				latest.then |= firstsOf(w.slots[i+1:])
			}
		}
		if !s.optional {
			break
		}
	}
}

// firstsOf returns what a run of slots may open with. One that may be empty is followed by anything.
func firstsOf(slots []slot) (firsts sieve) {
	for _, s := range slots {
		if firsts |= s.firsts; !s.optional {
			return firsts
		}
	}
	return anyEntry
}

// match returns the kind and length of the longest wording with one of some uses that opens the tokens.
func match(tokens []token, uses use) (kind Kind, length int) {
	if len(tokens) == 0 {
		return 0, 0
	}
	second := blank.bit
	if len(tokens) > 1 {
		second = tokens[1].known.bit
	}
	for _, w := range tokens[0].known.opens {
		if w.then&second != 0 && w.use&uses != 0 {
			if n := fit(w.slots, tokens); n > length {
				kind, length = w.kind, n
			}
		}
	}
	return kind, length
}

// fit returns the most tokens that the slots can take, or -1.
func fit(slots []slot, tokens []token) int {
	if len(slots) == 0 {
		return 0
	}
	best := -1
	if slots[0].optional {
		best = fit(slots[1:], tokens)
	}
	if len(tokens) == 0 || slots[0].firsts&tokens[0].known.bit == 0 {
		return best
	}
choices:
	for _, choice := range slots[0].choices {
		for i, want := range choice {
			if i == len(tokens) || tokens[i].known != want {
				continue choices
			}
		}
		if rest := fit(slots[1:], tokens[len(choice):]); rest >= 0 {
			best = max(best, len(choice)+rest)
		}
	}
	return best
}
