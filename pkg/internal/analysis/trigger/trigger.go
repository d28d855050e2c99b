// Package trigger reads when a skill says that it should and should not be used.
//
// It runs on every definition of the registry in every run, so it scans lines and never parses Markdown.
package trigger

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Origin is the part of a file that a phrase comes from.
type Origin uint8

// The origins.
const (
	Description Origin = iota
	// FrontMatterKey is when_to_use or a triggers list.
	FrontMatterKey
	Body
)

// Kind tells triggers from exclusions. The zero value is neither.
type Kind uint8

// The kinds.
const (
	Trigger Kind = iota + 1
	Exclusion
)

// Phrase is one trigger or one exclusion. Its text is a copy, so it keeps no file in memory.
type Phrase struct {
	// Text is on one line. It leaves out the opening cue ("Use when") and any closing advice ("use X instead").
	Text   string
	Span   source.Span
	Origin Origin
	// Listed says that it is a list item or a table row, and not part of a sentence.
	Listed bool
	// Continues says that it follows another phrase in one sentence, as "b" does in "Not for a, b or c".
	Continues bool
	// Implied says that no clear cue announces it: it follows a bare "when", or is a sentence that stands in a section.
	Implied bool
	// Infinitive says that it follows words such as "asks to", so that it opens with a verb.
	Infinitive bool
	// Joiner is the text between it and the phrase that it continues.
	Joiner string
}

// Quoted reports whether it is a quotation or code, and so a user's own words.
func (p *Phrase) Quoted() bool { return source.HasPrefix(p.Text, `"`, "'", "`", "“", "‘", "「") }

// Reference is a name that a definition sends its reader to. Whether anything has that name is not known here.
type Reference struct {
	// Name is in lower case, without a leading slash or a plugin's prefix.
	Name string
	// Plugin is the prefix of "plugin:name", or "".
	Plugin string
	Span   source.Span
	Origin Origin
	// Redirect says that the reader is told to go there instead, or is sent there by an exclusion.
	Redirect bool
	// Explicit says that the text makes it a skill: "the X skill", "/X", or an entry under Related Skills.
	Explicit bool
}

// Section is a part of the body whose heading announces triggers or exclusions.
type Section struct {
	Kind             Kind
	Heading, Content source.Span
	// Listed says that it holds a list or a table.
	Listed bool
}

// Set is all that one definition says about when to use it. Each list has the front matter's entries first.
type Set struct {
	Triggers, Exclusions []Phrase
	References           []Reference
	Sections             []Section
	// Claim is the description and when_to_use, with every exclusion taken out.
	Claim    string
	Language Language
}

// Limits on what one definition can make a run read and keep.
const (
	// MaxPhrases is the most triggers, exclusions or references that are kept.
	MaxPhrases  = 100
	maxSections = 16
	maxText     = 240
	maxPassage  = 8 << 10
)

// reader holds the state of one reading.
type reader struct {
	file *source.File
	// name is the skill's declared name, in lower case.
	name, description string
	set               Set
	tally             tally
	claim             []byte
	bytesRead         int
	// skims says that only the outline is wanted.
	skims bool

	passage
}

func (r *reader) list(kind Kind) *[]Phrase {
	if kind == Exclusion {
		return &r.set.Exclusions
	}
	return &r.set.Triggers
}
