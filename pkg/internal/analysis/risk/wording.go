package risk

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

//go:embed wording.json
var wordingJSON []byte

// stepVerbs is the first words of all steps, which rule out most clauses at once.
const stepVerbs = "verbs of steps"

var written = sync.OnceValue(func() (lists map[string][]string) {
	if err := json.Unmarshal(wordingJSON, &lists); err != nil {
		panic(fmt.Sprintf("wording.json: %v", err))
	}
	var verbs []string
	for name, steps := range lists {
		if strings.HasPrefix(name, "step.") {
			for _, step := range steps {
				verbs = append(verbs, strings.TrimSpace(step[:strings.IndexAny(step+"+", "+~.")]))
			}
		}
	}
	lists[stepVerbs] = verbs
	return lists
})

var wordings = sync.OnceValue(func() map[string]*phrase.List {
	lists, lexicon := map[string]*phrase.List{}, phrase.NewLexicon()
	for name, patterns := range written() {
		var entries []phrase.Entry
		for _, pattern := range patterns {
			entries = append(entries, phrase.Entry{Pattern: pattern})
		}
		lists[name] = lexicon.List(name, entries)
	}
	return lists
})

// list returns a list of wording.json.
func list(name string) *phrase.List {
	found, ok := wordings()[name]
	if !ok {
		panic("wording.json has no list " + name)
	}
	return found
}

// The tags of keywords: what a file may hold near one.
const (
	tagCommand uint8 = 1 << iota
	// tagSuspect makes the code around it worth parsing, whatever else that holds.
	tagSuspect
	tagStep
	// tagHandled is so common that it counts only after one of the verbs of [handlings].
	tagHandled
	tagGate
	tagPlea
)

func alternatives(name string) []string {
	return strings.Split(strings.Join(written()[name], "|"), "|")
}

var handlings = sync.OnceValue(func() *phrase.Keywords {
	keywords := &phrase.Keywords{}
	keywords.Add(tagStep, alternatives("keywords.handling")...)
	return keywords
})

func newKeywords(classifier *command.Classifier, ownGates []string) *phrase.Keywords {
	keywords := &phrase.Keywords{}
	classifier.AddKeywords(keywords, tagCommand, tagSuspect)
	for tag, name := range map[uint8]string{
		tagStep: "keywords.step", tagHandled: "keywords.handled", tagGate: "keywords.gate", tagPlea: "keywords.plea",
	} {
		keywords.Add(tag, alternatives(name)...)
	}
	for _, wording := range ownGates {
		first, _, _ := strings.Cut(strings.TrimSpace(wording), " ")
		keywords.Add(tagGate, first)
	}
	return keywords
}
