// Package clause reads when a skill says that it should and should not be used.
//
// It runs on every definition of the registry in every run, so it scans lines and never parses Markdown.
package clause

import (
	"regexp"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

// Origin is the part of a file that a clause comes from.
type Origin uint8

// The origins.
const (
	Description Origin = iota
	// FrontMatterKey is when_to_use or a triggers list.
	FrontMatterKey
	Body
)

// Language is the language that a definition is written in.
type Language uint8

// The languages. Rules that depend on wording are UNKNOWN for Other.
const (
	English Language = iota
	Chinese
	Other
)

// Clause is one trigger or one exclusion. Its text is a copy, so it keeps no file in memory.
type Clause struct {
	Text   string
	Span   source.Span
	Origin Origin
}

// Set is all that one definition says about when to use it.
type Set struct {
	Triggers, Exclusions []Clause
	// Claim is the description and when_to_use, with every exclusion taken out.
	Claim    string
	Language Language
}

var cue = regexp.MustCompile(`(?i)(do not use|use when)[^.]*`)

// Read finds a document's clauses.
func Read(doc *skill.Document) Set {
	node := doc.Field("description")
	text := node.Text()
	set := Set{Claim: strings.Clone(text)}
	for _, at := range cue.FindAllStringIndex(text, -1) {
		found := Clause{Text: strings.Clone(text[at[0]:at[1]]), Span: node.Locate(doc.File, at[0], at[1])}
		if text[at[0]]|0x20 == 'd' {
			set.Exclusions, set.Claim = append(set.Exclusions, found), strings.Replace(set.Claim, found.Text, "", 1)
		} else {
			set.Triggers = append(set.Triggers, found)
		}
	}
	return set
}
