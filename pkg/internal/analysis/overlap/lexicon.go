package overlap

import (
	_ "embed"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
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
	//go:embed opposites.txt
	oppositesText string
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
	return max(id, 1)
}

func conceptID(word string) termID { return idOf(words.Lookup(word).Concept) }

// then returns the id of a phrase that goes on with another word.
func (id termID) then(next termID) termID {
	mixed := (id<<5 | id>>27 ^ next) * 2654435761
	return max(mixed^mixed>>15, 1)
}

// What a word is worth before the registry has been counted. In a small registry nothing else tells.
const (
	fillerWorth = 0.1
	commonWorth = 0.45
	plainWorth  = 1
)

type lexicon struct {
	// concepts holds what the lists say of a concept.
	concepts  map[termID]entry
	verbs     map[string]bool
	opposites map[[2]termID]bool
}

var lists = sync.OnceValue(func() *lexicon {
	l := &lexicon{concepts: map[termID]entry{}, verbs: make(map[string]bool, 256), opposites: make(map[[2]termID]bool, 128)}
	each := func(list string, change func(e *entry, row []string)) {
		for row := range words.Rows(list) {
			for _, word := range row {
				e := l.concepts[conceptID(word)]
				change(&e, row)
				l.concepts[conceptID(word)] = e
			}
		}
	}
	each(subjectsText, func(e *entry, row []string) {
		if e.traits = famous; row[0] == "?" {
			e.traits = ambiguous
		}
	})
	each(commonText, func(e *entry, _ []string) { e.traits |= common })
	each(fillerText, func(e *entry, _ []string) { e.traits |= filler })
	each(facetsText, func(e *entry, _ []string) { e.marks |= facet })
	each(verbsText, func(e *entry, _ []string) { e.marks |= action })
	for pair := range compounds {
		each(pair[1], func(e *entry, _ []string) { e.traits |= completing })
	}
	for row := range words.Rows(verbsText) {
		for _, verb := range row {
			l.verbs[verb] = true
		}
	}
	for row := range words.Rows(oppositesText) {
		for _, one := range row {
			for _, other := range row {
				l.opposites[[2]termID{conceptID(one), conceptID(other)}] = one != other
			}
		}
	}
	return l
})

var grammar = map[string]trait{
	"when": joins | opens, "whenever": joins | opens,
	"trigger": opens, "triggers": opens, "use": opens, "触发": opens, "用于": opens, "适用": opens, "用户": opens,
	"and": joins, "or": joins, "including": joins, "using": joins, "via": joins, "like": joins,
	"a": article, "an": article, "the": article | itself, "my": article, "our": article, "please": article,
	"this": itself, "expert": itself, "other": itself, "skill": skillWord, "skills": skillWord,
}

// introduces holds the stems of the words that lead up to a request.
var introduces = map[string]bool{
	"cover": true, "trigger": true, "phrase": true, "provid": true, "guid": true, "guidanc": true, "master": true, "help": true,
	"request": true, "keyword": true, "invok": true, "discuss": true, "support": true, "explicit": true, "skill": true, "activ": true,
	"comprehens": true, "complet": true, "pattern": true, "expert": true, "coverag": true, "knowledg": true,
}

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
