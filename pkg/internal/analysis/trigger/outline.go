package trigger

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// stored is what stays in memory of each definition. Every run needs the outline of them all, to find near skills.
// The sentences that lie about the body take as long again, so they are kept as text and read on first use.
type stored struct {
	outline Set
	name    string
	// text holds the blocks that are yet to be read.
	text   string
	blocks []deferredBlock

	once  sync.Once
	whole Set

	requestsOnce sync.Once
	requests     []Request
}

// deferredBlock is a paragraph outside every list of triggers or exclusions.
type deferredBlock struct {
	source.Span
	how mode
	// namesOnly says that only the names in it count.
	namesOnly bool
}

var storedOf = registry.Extract(outline)

// Outline returns a definition's claim and language, and what its front matter and its lists say. Unlike [Of], it is
// cheap enough to ask of every definition.
func Outline(d *registry.Definition) *Set { return &storedOf(d).outline }

// Of returns all that a definition says about when to use it.
func Of(d *registry.Definition) *Set { return storedOf(d).complete() }

// Read is [Of] for a document that is in no registry.
func Read(doc *skill.Document) Set {
	s := outline(doc)
	return *s.complete()
}

func outline(doc *skill.Document) stored {
	r := &reader{file: doc.File, name: strings.ToLower(doc.Field("name").Text()), description: doc.Field("description").Text()}
	r.frontMatter(doc)
	r.tally.add(r.description)
	front := r.tally.language()
	r.tally = tally{}
	r.body(doc.Body)
	r.set.Language = max(front, r.tally.language()) // A translation often keeps one of the two in English.
	texts := make([]string, len(r.deferred))
	for i, b := range r.deferred {
		texts[i] = doc.File.Slice(b.Span)
	}
	return stored{outline: r.detached(), name: strings.Clone(r.name), text: strings.Join(append(texts, ""), "\n"), blocks: r.deferred}
}

func (s *stored) complete() *Set {
	s.once.Do(func() {
		r := &reader{name: s.name, set: s.outline}
		r.set.Triggers, r.set.Exclusions, r.set.References = slices.Clone(r.set.Triggers), slices.Clone(r.set.Exclusions), slices.Clone(r.set.References)
		for _, b := range s.blocks {
			r.passage = passage{text: s.text[:b.Len()], origin: Body, base: b.Start}
			if s.text = s.text[b.Len()+1:]; b.namesOnly {
				r.mentions(between(0, b.Len()), false)
			} else {
				r.paragraph(between(0, b.Len()), 0, b.how)
			}
		}
		inBodyOrder := func(a, b Phrase) int {
			if a.Origin != Body || b.Origin != Body {
				return 0
			}
			return a.Span.Start - b.Span.Start
		}
		slices.SortStableFunc(r.set.Triggers, inBodyOrder)
		slices.SortStableFunc(r.set.Exclusions, inBodyOrder)
		slices.SortStableFunc(r.set.References, func(a, b Reference) int { return a.Span.Start - b.Span.Start })
		s.whole, s.text, s.blocks = r.set, "", nil
	})
	return &s.whole
}

// detached returns what was read with all its text in one allocation, so that it keeps no file in memory.
func (r *reader) detached() Set {
	set, size := r.set, len(r.claim)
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

func (s *Set) eachText(visit func(*string)) {
	for _, list := range [...][]Phrase{s.Triggers, s.Exclusions} {
		for i := range list {
			visit(&list[i].Text)
			visit(&list[i].Joiner)
		}
	}
	for i := range s.References {
		visit(&s.References[i].Name)
		visit(&s.References[i].Plugin)
	}
}
