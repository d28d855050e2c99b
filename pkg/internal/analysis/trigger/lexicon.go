package trigger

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
	// bit stands for it in a sieve, which it shares with a few others.
	bit sieve
	// opens lists the wordings that can start with it.
	opens []start
}

// sieve is a set of entries that may also hold some that were never put in.
type sieve uint64

const anyEntry = ^sieve(0)

// start is a wording as seen from one of its first tokens.
type start struct {
	*wording
	// then holds whatever may come next.
	then sieve
}

func (e *entry) is(roles role) bool { return e.roles&roles != 0 }

var blank = &entry{bit: 1 << 63}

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
	l.slots[at], l.entries[l.count] = l.count, entry{key: key, bit: 1 << (l.count % 63)}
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
