package overlap

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/words"
)

var (
	//go:embed filler.txt
	fillerText string
	//go:embed common.txt
	commonText string
	//go:embed subjects.txt
	subjectsText string
	//go:embed verbs.txt
	verbsText string
	//go:embed facets.txt
	facetsText string
)

// termID stands for a concept. It is a hash, so that it is the same in every run and needs no shared table.
type termID uint32

func idOf(concept string) termID {
	id := termID(2166136261)
	for i := range len(concept) {
		id = (id ^ termID(concept[i])) * 16777619
	}
	return id
}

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

type fame uint8

const (
	unknown fame = iota
	// ambiguous is a product's name that is also an ordinary word.
	ambiguous
	famous
)

// role is what a word does to the sentence around it.
type role uint8

const (
	noRole role = iota
	// joins separates two requests: and, or, when.
	joins
	// article is left out when quotations are compared.
	article
)

// entry is what is known of a word in any registry.
type entry struct {
	id     termID
	worth  float32
	fame   fame
	role   role
	number bool
	// opens says that the word starts the part of a sentence that lists triggers.
	opens bool
	// completes says that it is the second word of a compound.
	completes    bool
	innerCapital bool
	// marks are those that the word has wherever it stands.
	marks mark
	word  *words.Word
}

type lexicon struct {
	worth map[string]float32
	fame  map[string]fame
	// seconds are the stems that complete a compound.
	seconds, verbs, facets map[string]bool
}

var lists = sync.OnceValue(func() lexicon {
	l := lexicon{map[string]float32{}, map[string]fame{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for row := range words.Rows(facetsText) {
		for _, word := range row {
			l.facets[words.Concept(word)] = true
		}
	}
	for row := range words.Rows(verbsText) {
		for _, verb := range row {
			l.verbs[verb] = true
		}
	}
	for pair := range compounds {
		l.seconds[pair[1]] = true
	}
	for row := range words.Rows(commonText) {
		for _, word := range row {
			l.worth[words.Concept(word)] = commonWorth
		}
	}
	for row := range words.Rows(fillerText) {
		for _, word := range row {
			l.worth[words.Concept(word)] = fillerWorth
		}
	}
	for row := range words.Rows(subjectsText) {
		for _, word := range row {
			if l.fame[words.Concept(word)] = famous; row[0] == "?" {
				l.fame[words.Concept(word)] = ambiguous
			}
		}
	}
	return l
})

// spellings are the names that are known by one spelling, or by their capitals, as another word.
var spellings = map[string]string{
	"Go": "golang", "NET": "dotnet", "csharp": "c#", "fsharp": "f#", "cpp": "c++", "Word": "docx",
}

// compounds are the pairs of stems that stand for one word.
var compounds = map[[2]string]string{
	{"set", "up"}: "setup", {"pull", "request"}: "pr", {"merg", "request"}: "pr", {"clean", "up"}: "cleanup",
	{"sign", "up"}: "signup", {"back", "up"}: "backup", {"fine", "tune"}: "finetune", {"front", "end"}: "frontend",
	{"back", "end"}: "backend", {"web", "page"}: "webpage", {"e", "mail"}: "email",
}

// vocabulary remembers the words that one goroutine has met.
type vocabulary map[string]*entry

func (v vocabulary) entry(text string) *entry {
	if known := v[text]; known != nil {
		return known
	}
	word := words.Lookup(text)
	if other, ok := spellings[text]; ok {
		word = words.Lookup(other)
	}
	e := &entry{id: idOf(word.Concept), worth: plainWorth, fame: lists().fame[word.Concept], word: word}
	if worth, listed := lists().worth[word.Concept]; listed {
		e.worth = worth
	}
	if e.number = strings.Trim(text, "0123456789.") == ""; e.number || len(text) == 1 && text[0] >= 'a' {
		e.worth = fillerWorth
	}
	if word.Stop {
		e.worth = 0
	}
	e.innerCapital = strings.ContainsFunc(text[1:], func(r rune) bool { return r >= 'A' && r <= 'Z' })
	if lists().facets[word.Concept] {
		e.marks |= facet
	}
	if letters := strings.TrimSuffix(text, "s"); e.innerCapital && letters == strings.ToUpper(letters) {
		e.marks |= acronym
	}
	e.completes = lists().seconds[word.Stem]
	switch word.Lower {
	case "when", "whenever":
		e.role, e.opens = joins, true
	case "trigger", "triggers", "use", "触发", "用于", "适用", "用户":
		e.opens = true
	case "and", "or", "including", "using", "via", "like":
		e.role = joins
	case "a", "an", "the", "my", "our", "please":
		e.role = article
	}
	v[text] = e
	return e
}
