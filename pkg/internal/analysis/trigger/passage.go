package trigger

import (
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// passage is the text that is being read: a YAML scalar, or the file itself.
type passage struct {
	text   string
	origin Origin
	// node is the scalar, if it is one.
	node *yamltree.Node
	// cuts are the parts of the text that exclude.
	cuts []source.Span
	// announced is the kind of the list that the last sentence leads into, and latest the kind of its last words.
	announced, latest Kind
	// continues says that the sentence has given a phrase already. lastEnd is where the last one of each kind ends.
	continues bool
	lastEnd   [Exclusion + 1]int
}

// inFile returns where a part of the text stands in the file.
func (r *reader) inFile(span source.Span) source.Span {
	if r.node != nil && !r.skims {
		return r.node.Locate(r.file, span.Start, span.End)
	}
	return span
}

func (r *reader) sentences(span source.Span, how mode) []sentence {
	split := r.splitSentences(span)
	all := make([]sentence, len(split))
	for i, s := range split {
		all[i] = r.sentence(s, how)
	}
	return all
}

func (r *reader) splitSentences(span source.Span) []*prose.Sentence {
	span.End = min(span.End, span.Start+maxPassage)
	for span.End < len(r.text) && !utf8.RuneStart(r.text[span.End]) {
		span.End--
	}
	r.bytesRead += span.Len()
	return prose.SplitIn(r.text, span)
}

func (r *reader) sentence(s *prose.Sentence, how mode) sentence {
	keywords := searchedWords
	if how == eager {
		keywords = eagerWords
	}
	return sentence{reader: r, Sentence: s, how: how, marks: marksIn(s.Text()), tags: tagsIn(s.Text(), keywords())}
}

func tagsIn(text string, keywords *phrase.Keywords) (all uint8) {
	for _, tags := range keywords.In(text) {
		all |= tags
	}
	return all
}

// paragraph reads some sentences. Those with no cue are of the usual kind.
func (r *reader) paragraph(span source.Span, usual Kind, how mode) {
	r.announced = 0
	for i, s := range r.sentences(span, how) {
		if r.announced = 0; usual == 0 && !s.mayHoldCue() || r.skims && r.origin == Description && !s.mayExclude() {
			s.refer(s.Span, false)
			continue
		}
		s.read(usual)
		if i == 0 && r.origin == Body && how != strict && s.label(undecorated(r.text, s.Span)).kind == Exclusion {
			usual = Exclusion // The label speaks for the whole paragraph.
		}
	}
}

// mayHoldCue is a quick test that most of a body's sentences fail.
func (s sentence) mayHoldCue() bool {
	if s.how == strict {
		return speaksOfSkill(s.Text()) && triggerwords.ChoiceOfSkill.In(s.Own())
	}
	text := s.text[undecorated(s.text, s.Span).Start:s.Span.End]
	return s.tags != 0 || s.marks&(semicolon|arrow) != 0 || s.how == eager || triggerwords.Title.MayOpen(text) || triggerwords.Inability.MayOpen(text)
}

// mayExclude is a quick test that most of a description's sentences fail.
func (s sentence) mayExclude() bool {
	text := s.Text()
	mayRedirect := s.mayHold(triggerwords.Sends) && (s.marks&semicolon != 0 || !source.HasPrefix(text, "Use when ", "Use this ", "Use for "))
	return mayRedirect || s.latest == Exclusion || source.Contains(text, "→", "->") || triggerwords.Excluding.Keywords().Any(text, 1)
}

// speaksOfSkill reports whether text deep in a body is worth reading.
func speaksOfSkill(text string) bool { return skillWords().Any(text, 1) }

// mentions records the names in some text that holds no trigger or exclusion of its own.
func (r *reader) mentions(span source.Span, excludes bool) {
	if r.skims || !excludes && !speaksOfSkill(r.text[span.Start:span.End]) {
		return
	}
	for _, s := range r.sentences(span, ordinary) {
		s.refer(s.Span, excludes)
	}
}

// item reads a list item or a table cell, which is one phrase unless a cue of another kind opens it.
func (r *reader) item(span source.Span, kind Kind) {
	tick := tickOf(r.text[span.Start:span.End])
	r.announced = 0
	for i, s := range r.sentences(undecorated(r.text, span), ordinary) {
		switch {
		case i == 0 && tick != 0 && s.isSample():
			return
		case i == 0 && tick != 0 && kind != 0:
			kind = tick
			fallthrough
		case i == 0:
			s.listed(kind)
		case kind == Exclusion:
			s.refer(s.Span, true)
		default:
			s.read(0)
		}
	}
}

// isSample reports whether a ticked or crossed item shows right or wrong work, and no occasion.
func (s sentence) isSample() bool {
	text := s.Text()
	return triggerwords.Verdict.Opens(s.Own()) || text[0] == '`' && prose.EnclosureEnd(text, 0) == len(text)
}

func (s sentence) listed(kind Kind) {
	c := s.opening(s.Span, kind)
	labelled := strings.HasSuffix(s.text[:c.End], ":") || source.HasPrefix(s.text[c.End:], ":", "：")
	if kind == Exclusion && c.kind == Trigger && !labelled && !s.namesSkill(c.Span) { // "Requests such as ...".
		c = cue{Span: between(c.Start, c.Start)}
	}
	switch {
	case kind == 0, c.kind != 0 && (c.kind != kind || labelled):
		s.read(0)
	case kind == Trigger && s.redirect(s.Span, cue{}):
	default:
		span := between(c.End, s.Span.End)
		if next := s.search(triggerwords.Exclusion, span); kind == Trigger && next.Len() > 0 && next.Start > span.Start && s.followsPause(next.Start) && !s.aside(span, cue{Span: next, kind: Exclusion}) {
			s.continues = false
			defer s.turns(between(next.End, span.End), cue{Span: next, kind: Exclusion})
			span.End = next.Start
		}
		s.refer(span, kind == Exclusion)
		s.add(between(span.Start, s.adviceStart(span, comma|semicolon|colon|dash)), kind, Phrase{Listed: true})
	}
}
