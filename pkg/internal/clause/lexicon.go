package clause

import (
	"strings"
	"sync"
)

// role is a set of parts that a token can play.
type role uint32

const (
	opener role = 1 << iota
	closer
	comma
	semicolon
	colon
	stop
	dash
	either       // Joins alternatives.
	also         // Joins the last item of a list.
	bound        // After "or", it extends the same item: "version 8 or later".
	aside        // After a comma, it starts a remark that runs to the end of the sentence.
	glue         // Carries nothing at the start of a clause.
	abbreviation // Its full stop ends no sentence.
	sends        // Sends the reader to a name.
	chooses      // Of those, the words that can come before a name spelled like any other word.
	condition    // Opens "for X, use Y".
	further      // After "for", it announces more reading and no request.
	article
	skillNoun
	instead
	common // Is never a skill's name.
	praise // As the last word of a label, it announces facts about the subject and no occasions.
	english
	foreign
	tick
	cross
)

// entry is what is known of one word or mark.
type entry struct {
	key   spelling
	roles role
	// opens lists the wordings that can start with it.
	opens []*wording
}

func (e *entry) is(roles role) bool { return e.roles&roles != 0 }

var blank = new(entry)

// lexicon holds every token that means something here.
type lexicon struct {
	// slots is an open hash table of places in entries, from 1 to count. Every word of every passage is looked up,
	// which a map makes a quarter of the work.
	slots   [1 << 13]uint16
	entries [1 << 10]entry
	count   uint16
	// building makes find add the tokens that it does not know.
	building bool
}

func (l *lexicon) find(text string) *entry {
	if len(text) > maxWord {
		return blank
	}
	return l.lookup(spell(text))
}

func (l *lexicon) lookup(key spelling) *entry {
	at := (key.head ^ key.tail*31) * 0x9E3779B97F4A7C15 >> 51
	for ; l.slots[at] != 0; at = (at + 1) % uint64(len(l.slots)) {
		if known := &l.entries[l.slots[at]]; known.key == key {
			return known
		}
	}
	if !l.building {
		return blank
	}
	l.count++
	l.slots[at], l.entries[l.count].key = l.count, key
	return &l.entries[l.count]
}

var roleWords = map[role]string{
	opener:       "( [ （ 【",
	closer:       ") ] ） 】",
	comma:        ", ， 、",
	semicolon:    "; ；",
	colon:        ": ：",
	stop:         ". ! ? 。 ！ ？",
	dash:         "- -- — – -> => → ⇒",
	either:       "or nor 或",
	also:         "and 和 及 与",
	bound:        "earlier later newer older more less fewer not similar higher lower above below otherwise so both",
	aside:        "which because since as but so even where whereas though although regardless rather not then it this these those that they",
	glue:         "or nor and also for when whenever if to especially including 或 者 以 及 和 当 在",
	abbreviation: "e.g i.e vs etc incl cf approx",
	sends:        "use see prefer try invoke run load call consult refer defer delegate route switch go 用 见 考",
	chooses:      "use see prefer 用 见 考",
	condition:    "for if when to 对 如 若",
	further:      "more details detailed example examples instance further background reference each every",
	article:      "the a an to our sibling separate dedicated companion",
	skillNoun:    "skill skills",
	instead:      "instead",
	common: "this that it its them these those the a an to for when if with in on of as and or not only also above below here " +
		"one other another any each both same new existing current your our their more details docs documentation case cases",
	praise:  "features metrics advantages benefits capabilities highlights strengths performance prerequisites requirements",
	english: "the and for with when to of this that from use is are you or it in on by",
	foreign: "de la el los las para con una por que del cuando em um uma não com os ou dos da ao quando le les des et du pour avec est " +
		"une dans der und für mit ist nicht oder wenn eine zu von ve bir için ile veya bu olarak di che della il het een voor van " +
		"dan yang untuk dengan và của các dla się lub",
	tick:  "✅ ✓ ✔",
	cross: "❌ ✗ ✘ 🚫 ⛔",
}

var vocabulary = sync.OnceValue(func() *lexicon {
	l := &lexicon{building: true}
	for part, list := range roleWords {
		for _, text := range strings.Fields(list) {
			l.find(text).roles |= part
		}
	}
	for _, group := range wordings {
		for _, pattern := range group.patterns {
			l.compile(pattern, group.kind, group.use)
		}
	}
	l.building = false
	return l
})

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
}

// compile adds a pattern. Spaces part its slots, "|" their alternatives and "_" the words of one; "?" ends an optional slot.
func (l *lexicon) compile(pattern string, kind Kind, use use) {
	w := &wording{kind: kind, use: use}
	leading := true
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
			s.choices = append(s.choices, entries)
			if first := entries[0]; leading && (len(first.opens) == 0 || first.opens[len(first.opens)-1] != w) {
				first.opens = append(first.opens, w)
			}
		}
		w.slots, leading = append(w.slots, s), leading && s.optional
	}
}

// match returns the kind and length of the longest wording with one of some uses that opens the tokens.
func match(tokens []token, uses use) (kind Kind, length int) {
	if len(tokens) == 0 {
		return 0, 0
	}
	for _, w := range tokens[0].known.opens {
		if w.use&uses != 0 {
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
