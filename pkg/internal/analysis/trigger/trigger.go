// Package trigger reads when a skill says that it should and should not be used.
//
// It runs on every definition of the registry in every run, so it scans lines and never parses Markdown.
package trigger

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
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
	// Continues says that it follows another clause in one sentence, as "b" does in "Not for a, b or c".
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

// RefersTo reports whether the definition sends its reader to a name.
func (s *Set) RefersTo(name string) bool {
	return slices.ContainsFunc(s.References, func(p Reference) bool { return strings.EqualFold(p.Name, name) })
}

// Limits on what one definition can make a run read and keep.
const (
	// MaxPhrases is the most triggers, exclusions or pointers that are kept.
	MaxPhrases  = 100
	maxSections = 16
	maxText     = 240
	maxPassage  = 8 << 10
)

// reader holds the state of one reading. Readers are pooled for their buffers.
type reader struct {
	file *source.File
	// name is the skill's declared name, in lower case, and joinedName that without its hyphens.
	name, joinedName string
	set              Set
	tally            tally
	claim            []byte
	// lexed is how many tokens were made so far.
	lexed int

	passage
}

var readers = sync.Pool{New: func() any { return new(reader) }}

// kept is what stays in memory of each definition.
type kept struct {
	set Set
	// requests are worded once, since most skills are near to several others.
	once     sync.Once
	requests []Request
}

var extracted = registry.Extract(func(doc *skill.Document) kept { return kept{set: Read(doc)} })

// Of returns what a definition says about when to use it. It was read when the registry was built.
func Of(d *registry.Definition) *Set { return &extracted(d).set }

// Read finds a document's triggers, exclusions and references.
func Read(doc *skill.Document) Set {
	r := readers.Get().(*reader) //nolint:forcetypeassert // The pool holds nothing else.
	r.file, r.name = doc.File, strings.ToLower(doc.Field("name").Text())
	r.joinedName = strings.ReplaceAll(r.name, "-", "")
	r.scalar(doc.Field("description"), Description, 0)
	if doc.Front.Fields != nil {
		r.keys(doc.Front.Fields)
		r.keys(doc.Field("metadata"))
	}
	opening := r.tally.language()
	r.body(doc.Body)
	set := r.result()
	set.Language = max(opening, r.tally.language()) // A translation often keeps one of the two in English.
	*r = reader{claim: r.claim[:0], passage: passage{tokens: r.tokens[:0], cuts: r.cuts[:0]}, set: Set{
		Triggers: emptied(r.set.Triggers), Exclusions: emptied(r.set.Exclusions), References: emptied(r.set.References),
	}}
	readers.Put(r)
	return set
}

func emptied[T any](list []T) []T {
	clear(list)
	return list[:0]
}

// modes are values of a trigger key that say how a skill is started, and not by which request.
var modes = []string{"explicit", "manual", "auto", "automatic", "always", "always_on", "model_decision", "glob", "true", "false"}

func (r *reader) keys(fields *yamltree.Node) {
	if fields == nil {
		return
	}
	for _, pair := range fields.Pairs {
		switch key := strings.ReplaceAll(strings.ToLower(pair.Key.Value), "-", "_"); key {
		case "when_to_use", "whentouse", "use_when":
			r.key(pair.Value, Trigger, true)
		case "triggers", "trigger", "trigger_phrases":
			if !slices.Contains(modes, pair.Value.Text()) {
				r.key(pair.Value, Trigger, false)
			}
		case "when_not_to_use", "do_not_use_when", "do_not_use_for", "not_for", "exclusions", "anti_triggers", "negative_triggers":
			r.key(pair.Value, Exclusion, false)
		}
	}
}

// key reads a front-matter value that is one text or a list of them.
func (r *reader) key(node *yamltree.Node, kind Kind, claims bool) {
	claimed := len(r.claim)
	r.scalar(node, FrontMatterKey, kind)
	for _, item := range node.Items[:min(len(node.Items), MaxPhrases)] {
		if r.open(item, FrontMatterKey) {
			r.item(kind)
			r.keepClaim()
		}
	}
	for _, pair := range node.Pairs { // As in "triggers: {keywords: [...]}".
		if pair.Value.Kind == yamltree.List {
			r.key(pair.Value, kind, false)
		}
	}
	if !claims {
		r.claim = r.claim[:claimed]
	}
}

func (r *reader) scalar(node *yamltree.Node, origin Origin, kind Kind) {
	if r.open(node, origin) {
		r.prose(kind, eager)
		r.keepClaim()
	}
}

// open makes a scalar the passage being read, and reports whether it holds any text.
func (r *reader) open(node *yamltree.Node, origin Origin) bool {
	if node.Text() == "" {
		return false
	}
	r.load(node.Value, origin, locator{file: r.file, node: node})
	return true
}

// keepClaim adds the passage to the claim, less its exclusions.
func (r *reader) keepClaim() {
	at := 0
	for _, cut := range append(r.cuts, source.Span{Start: len(r.text), End: len(r.text)}) {
		if kept := strings.Trim(r.text[at:max(at, cut.Start)], " \t\n,;"); kept != "" {
			if len(r.claim) > 0 {
				r.claim = append(r.claim, ' ')
			}
			r.claim = append(r.claim, kept...)
		}
		at = max(at, cut.End)
	}
}

// result copies what was read out of the reader's buffers and the file, with all its text in one allocation.
func (r *reader) result() Set {
	set := Set{
		Triggers: copied(r.set.Triggers), Exclusions: copied(r.set.Exclusions), References: copied(r.set.References),
		Sections: r.set.Sections,
	}
	size := len(r.claim)
	set.eachText(func(text *string) { size += len(*text) })
	var all strings.Builder
	all.Grow(size)
	all.Write(r.claim)
	set.Claim = all.String()
	set.eachText(func(text *string) {
		start := all.Len()
		all.WriteString(*text)
		*text = all.String()[start:]
	})
	return set
}

func copied[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return slices.Clone(list)
}

func (s *Set) eachText(visit func(*string)) {
	for i := range s.Triggers {
		visit(&s.Triggers[i].Text)
		visit(&s.Triggers[i].Joiner)
	}
	for i := range s.Exclusions {
		visit(&s.Exclusions[i].Text)
		visit(&s.Exclusions[i].Joiner)
	}
	for i := range s.References {
		visit(&s.References[i].Name)
		visit(&s.References[i].Plugin)
	}
}
