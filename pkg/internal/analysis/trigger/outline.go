package trigger

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// stored is what stays in memory of each definition. Every run needs the outline of them all, to find near skills,
// but the rest only of those that it checks or compares.
type stored struct {
	outline Set

	once  sync.Once
	whole *Set

	requestsOnce sync.Once
	requests     []Request

	claimedOnce sync.Once
	claimed     []string
}

var storedOf = registry.Extract(func(doc *skill.Document, allChecked bool) stored {
	if !allChecked {
		return stored{outline: outline(doc)}
	}
	whole := Read(doc)
	return stored{outline: outlineOf(&whole, doc), whole: &whole}
})

// Outline returns only a definition's claim, and the triggers of its front-matter keys and first trigger section.
// Unlike [Of], it is cheap enough to ask of every definition.
func Outline(d *registry.Definition) *Set { return &storedOf(d).outline }

// Of returns all that a definition says about when to use it. The first call may read the file again.
func Of(d *registry.Definition) *Set { return OfOpened(d, nil) }

// OfOpened is [Of] for a caller that has the entry file at hand.
func OfOpened(d *registry.Definition, doc *skill.Document) *Set {
	s := storedOf(d)
	s.once.Do(func() {
		if s.whole != nil {
			return
		}
		if doc == nil {
			doc = d.Open().Document
		}
		s.whole = new(Read(doc))
	})
	return s.whole
}

// Read is [Of] for a document that is in no registry.
func Read(doc *skill.Document) Set {
	r := newReader(doc)
	r.frontMatter(doc)
	r.tally.add(r.description)
	front := r.tally.language()
	r.tally = tally{}
	r.body(doc.Body)
	r.set.Language = max(front, r.tally.language()) // A translation often keeps one of the two in English.
	return r.detached()
}

func outline(doc *skill.Document) Set {
	r := newReader(doc)
	r.skims = true
	r.frontMatter(doc)
	r.body(doc.Body)
	r.set = Set{Triggers: slices.DeleteFunc(r.set.Triggers, func(p Phrase) bool { return p.Origin == Description })}
	for _, kept := range r.set.Triggers {
		if kept.Origin == Body { // The file may never be opened, and the phrase may hold only part of a credential.
			secret.Remember(doc.File.Text[doc.File.LineAt(kept.Span.Start).Start:doc.File.LineAt(kept.Span.End).End])
		}
	}
	return r.detached()
}

// outlineOf is outline for a document whose front matter was read already.
func outlineOf(whole *Set, doc *skill.Document) Set {
	r := newReader(doc)
	r.skims = true
	for _, p := range whole.Triggers {
		if p.Origin == FrontMatterKey {
			r.set.Triggers = append(r.set.Triggers, p)
		}
	}
	if len(whole.Sections) > 0 {
		r.body(doc.Body)
	}
	r.set = Set{Triggers: r.set.Triggers}
	return Set{Triggers: r.detached().Triggers, Claim: whole.Claim}
}

func newReader(doc *skill.Document) *reader {
	return &reader{file: doc.File, name: strings.ToLower(doc.Field("name").Text()), description: doc.Field("description").Text()}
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
