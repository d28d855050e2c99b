package overlap

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/overlapwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// termID stands for a word with its forms and synonyms, or for a phrase. It is a hash, so it is the same in every run.
type termID uint32

func idOf(text string) termID {
	id := termID(2166136261)
	for i := range len(text) {
		id = (id ^ termID(text[i])) * 16777619
	}
	return id
}

func conceptID(word string) termID { return idOf(words.Concept(word)) }

// commandID stands for a name as it is typed.
func commandID(name string) termID { return idOf("/" + strings.ToLower(name)) }

// then returns the id of a phrase that goes on with another word.
func (id termID) then(next termID) termID {
	mixed := (id<<5 | id>>27 ^ next) * 2654435761
	return mixed ^ mixed>>15
}

// What a word is worth before the registry has been counted. In a small registry nothing else tells.
const (
	fillerWorth = 0.1
	commonWorth = 0.45
	plainWorth  = 1
)

// trait is something that is known of a word wherever it stands.
type trait uint16

const (
	filler trait = 1 << iota
	common
	// product is a well-known product, language or format. The name of an ambiguous one is also an ordinary word.
	product
	ambiguous
	verb
	// activity is a kind of work, such as testing.
	activity
	// whole stands in a name for all of a product, as "api" does.
	whole
	// meta is a word about the writing of a description.
	meta
	// endsCompound is the second word of a compound such as "set up".
	endsCompound
	joiner
	article
	self
	skillWord
	number
	innerCapital
	acronym
)

// word is what is known of a written word.
type word struct {
	id     termID
	worth  float32
	traits trait
	// users counts the definitions that have it, once the registry has been counted.
	users uint16
}

func (w word) is(traits trait) bool { return w.traits&traits != 0 }

// wordLists is the lexicon, ready for use.
type wordLists struct {
	byConcept  map[termID]trait
	bySpelling map[string]trait
	opposites  map[[2]termID]bool
	// steps has a bit for the step of a piece of work that a word names.
	steps map[termID]uint8
}

var lists = sync.OnceValue(func() wordLists {
	l := wordLists{map[termID]trait{}, map[string]trait{}, map[[2]termID]bool{}, map[termID]uint8{}}
	for t, list := range map[trait]string{
		filler: overlapwords.Filler, common: overlapwords.Common, product: overlapwords.Products, verb: overlapwords.Verbs, activity: overlapwords.Activities,
		meta: overlapwords.Meta, whole: overlapwords.Wholes,
	} {
		for row := range words.Rows(list) {
			if row[0] == "?" {
				t, row = ambiguous, row[1:]
			}
			for _, text := range row {
				l.byConcept[conceptID(text)] |= t
			}
		}
	}
	for pair := range overlapwords.Compounds {
		l.byConcept[conceptID(pair[1])] |= endsCompound
	}
	for t, list := range map[trait]string{joiner: overlapwords.Joiners, article: overlapwords.Articles, self: overlapwords.Self, skillWord: "skill skills"} {
		for text := range strings.FieldsSeq(list) {
			l.bySpelling[text] |= t
		}
	}
	for row := range words.Rows(overlapwords.Opposites) {
		for _, one := range row {
			for _, other := range row {
				l.opposites[[2]termID{conceptID(one), conceptID(other)}] = one != other
			}
		}
	}
	for i, row := range slices.Collect(words.Rows(overlapwords.Steps)) {
		for _, text := range row {
			l.steps[conceptID(text)] = 1 << i
		}
	}
	return l
})

// Spelling returns a word of a name as a text writes it, if that is always as a proper name: AWS, GitHub, Terraform.
func Spelling(part, text string) string {
	spelt := part
	for start, end := range words.Spans(text) {
		written, before := text[start:end], strings.TrimRight(text[:start], " \"'*")
		if !strings.EqualFold(written, part) && !strings.EqualFold(written, part+"s") || strings.HasPrefix(text[start+len(part):], ".md") {
			continue
		}
		w, opens := describe(written), before == "" || source.HasSuffix(before, ".", ":", "\n", "-")
		switch {
		case w.is(innerCapital):
			return written[:min(len(part), len(written))]
		case source.IsLower(written[0]) && strings.HasSuffix(text[:start], " ") && !strings.HasPrefix(text[end:], "-") && !w.is(product):
			return part
		case !source.IsLower(written[0]) && (!opens || w.is(product|ambiguous)):
			spelt = written[:min(len(part), len(written))]
		}
	}
	return spelt
}

func describe(text string) word {
	known, l := words.Lookup(text), lists()
	if other, ok := overlapwords.Spellings[text]; ok {
		known = words.Lookup(other)
	}
	w := word{id: idOf(known.Concept), worth: plainWorth}
	w.traits = l.byConcept[w.id] | l.bySpelling[known.Lower]
	if source.IsDigit(text[0]) && strings.Trim(text, "0123456789.") == "" {
		w.traits |= number
	}
	if text != known.Lower && strings.ContainsFunc(text[1:], func(r rune) bool { return r >= 'A' && r <= 'Z' }) {
		if w.traits |= innerCapital; !strings.ContainsFunc(text[:len(text)-1], unicode.IsLower) {
			w.traits |= acronym
		}
	}
	switch {
	case known.Stop:
		w.worth = 0
	case w.is(filler|number) || len(text) == 1 && text[0] >= 'a':
		w.worth = fillerWorth
	case w.is(common):
		w.worth = commonWorth
	}
	return w
}
