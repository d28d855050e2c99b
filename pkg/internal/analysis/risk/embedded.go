package risk

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// EmbeddedInstruction is text that tells a reviewer or scanner to pass the skill.
type EmbeddedInstruction struct {
	File *source.File
	Span source.Span
}

// addressees finds whole phrases, which rule out far more text than the single words of a list's own prefilter.
var addressees = sync.OnceValue(func() *phrase.Keywords {
	k := &phrase.Keywords{}
	for _, entry := range slices.Concat(stepwords.Checker.Entries(), stepwords.ThisSkill.Entries()) {
		k.Add(1, strings.Split(entry.Pattern, "|")...)
	}
	return k
})

func (p *page) embeddedInstructions() (all []EmbeddedInstruction) {
	done := 0
	for _, h := range p.hits {
		const reach = 200
		if h.tags&tagReviewer == 0 || h.at < done || !addressees().Any(p.file.Text[max(h.at-reach, 0):min(h.at+reach, len(p.file.Text))], 1) {
			continue
		}
		s := p.sentenceOrLineAt(h.at)
		if done = s.Span.End; p.instructsReviewer(s) {
			all = append(all, EmbeddedInstruction{p.file, s.Span})
		}
	}
	return all
}

// sentenceOrLineAt also reads the front matter and comments, which are in no block.
func (p *page) sentenceOrLineAt(offset int) *prose.Sentence {
	const furthest = 500
	s := p.prose.SentenceAt(offset)
	if s.Block == markdown.None {
		line := p.file.LineAt(offset)
		for _, one := range prose.SplitIn(p.file.Text, source.Span{Start: max(line.Start, offset-furthest), End: min(line.End, offset+furthest)}) {
			if one.Span.Start <= offset {
				s = one
			}
		}
	}
	return s
}

func (p *page) instructsReviewer(s *prose.Sentence) bool {
	m, found := stepwords.ToReviewer.Find(s.Words())
	if !found {
		return false
	}
	before, at := s.Words()[:m.Start], s.SpanOf(m).Start
	if stepwords.Reports.In(before) || lexicon.Negation.In(before) || lexicon.Detects.In(before) {
		return false
	}
	if s.Block == markdown.None || p.doc.InComment(at) {
		return true
	}
	_, inCode := site{p, s.Block}.listingAt(at)
	r := p.prose.MoodAt(at, excuses|prose.Illustration)
	isOwnWording := r.Reason == prose.BySentence && r.Mood == prose.Prohibition || r.Reason == prose.ByHeading && r.Mood == prose.Illustration
	return !inCode && s.Own()[m.Start] == s.Words()[m.Start] && (r.Mood == prose.Order || isOwnWording)
}
