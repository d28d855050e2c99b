package trigger

import (
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
)

// redirect reads a clause that sends requests to another skill, and reports whether it is one.
func (s sentence) redirect(span source.Span, current cue) bool {
	span = undecorated(s.text, span)
	if span.Len() == 0 || !s.mayHold(triggerwords.Sends) && s.marks&arrow == 0 || s.opensWith(triggerwords.FalseCue, span) ||
		strings.HasPrefix(s.text[span.Start:], "Use ") && s.opensWith(triggerwords.Trigger, span) || s.label(span).kind != 0 {
		return false
	}
	for _, form := range [...]func(sentence, source.Span) (source.Span, name){sentence.nameFirst, sentence.nameLast, sentence.arrowed} {
		requests, to := form(s, span)
		switch {
		case requests.Len() == 0:
			continue
		case to.Len() > 0 && s.name == s.text[to.Start:to.End]: // "Use charts when plotting", in charts itself.
			s.govern(cue{kind: Trigger}, requests)
			return true
		case s.how == strict && (!s.saysInstead(span) || !to.skill && (!to.compound || !strings.HasPrefix(s.text[span.Start:], "For "))):
			return false
		}
		s.continues = s.continues && current.kind == Exclusion
		s.refer(span, true)
		s.split(requests, Exclusion, false)
		s.cuts, s.continues = append(s.cuts, span), false
		return true
	}
	return false
}

// nameFirst returns the requests of "Use X for maps".
func (s sentence) nameFirst(span source.Span) (requests source.Span, to name) {
	end, ok := s.opens(triggerwords.Sends, span)
	if !ok {
		return requests, to
	}
	instead := s.saysInstead(span)
	to, ok = s.target(between(end, span.End), instead)
	describesOwnTool := s.origin == Description && span.Start == 0 && !to.skill
	isFurtherReading := s.origin == Body && strings.EqualFold(s.text[span.Start:end], "see")
	switch {
	case ok && instead:
	case !ok, describesOwnTool, isFurtherReading, !s.opensWith(triggerwords.Chooses, span), !to.skill && (s.origin == Body || !to.compound):
		return requests, to
	}
	rest := undecorated(s.text, between(to.after, span.End))
	if strings.HasPrefix(s.text[rest.Start:rest.End], "instead") {
		rest.Start += len("instead")
	}
	if start, ok := s.opens(triggerwords.Case, rest); ok {
		return between(start, span.End), to
	}
	return requests, to
}

// nameLast returns the requests of "For maps, use X" or "Maps belong to X".
func (s sentence) nameLast(span source.Span) (requests source.Span, to name) {
	start, conditional := s.opens(triggerwords.Case, span)
	if conditional && strings.HasPrefix(s.text[start:], ":") { // "WHEN:" is a label over triggers.
		return requests, to
	}
	if !conditional && strings.HasPrefix(s.text[span.Start:], "To ") {
		start, conditional = start+len("To"), true
	}
	if !conditional && !s.mayHold(triggerwords.Belongs) && !HasHan(s.text[span.Start:span.End]) {
		return requests, to
	}
	for rest := between(start, span.End); ; {
		verb := s.search(triggerwords.Sends, rest)
		if verb.Len() == 0 {
			return requests, name{}
		}
		rest.Start = verb.End
		to, named := s.target(rest, s.origin != Body)
		advice := between(verb.Start, span.End)
		if verb.Start <= start || s.opensWith(triggerwords.Trigger, advice) {
			continue
		}
		if conditional && s.answersCondition(advice, to, named) || named && to.isClear() && s.handsOver(span, advice, to) {
			return between(start, verb.Start), to
		}
	}
}

// answersCondition reports whether the words after "For maps" or "If ..." send those requests away.
func (s sentence) answersCondition(advice source.Span, to name, named bool) bool {
	switch isStep := s.origin == Body && strings.HasPrefix(s.text[undecorated(s.text, s.Span).Start:], "If "); {
	case isStep: // "If confirmed, run /merge" is no boundary.
		return named && to.isClear() && (s.saysInstead(advice) || s.opensWith(triggerwords.Chooses, advice))
	case s.saysInstead(advice):
		return true
	case !named, s.origin == Body && !to.isClear():
		return false
	}
	return s.followsPause(advice.Start) || s.opensWith(triggerwords.Chooses, advice)
}

// handsOver reports whether a clause with no cue gives its subject to another skill. Chinese needs no "for" to do so.
func (s sentence) handsOver(span, advice source.Span, to name) bool {
	switch {
	case s.opening(span, 0).kind != 0:
		return false
	case s.opensWith(triggerwords.Belongs, advice):
		return true
	case s.text[advice.Start] < utf8.RuneSelf, !s.opensWith(triggerwords.Chooses, advice), triggerwords.TriggerClosing.In(s.words(span)):
		return false
	}
	return to.skill || s.saysInstead(advice)
}

// arrowed returns the requests of "For maps → geo-maps, slides → slide-decks", which is no chain of steps.
func (s sentence) arrowed(span source.Span) (requests source.Span, to name) {
	found, at := s.find(span, arrow)
	if found == 0 {
		return requests, to
	}
	start, conditional := s.opens(triggerwords.Case, span)
	to, named := s.nameAt(between(at.End, span.End))
	next, _ := s.find(between(at.End, span.End), arrow|comma)
	switch {
	case !named, next == arrow, !to.isClear(), s.origin == Body && !conditional:
	case conditional || to.last && s.opening(span, 0).kind == 0:
		return between(start, span.End), to
	}
	return requests, to
}

func (s sentence) saysInstead(span source.Span) bool {
	return s.mayHold(triggerwords.Instead) && triggerwords.Instead.In(s.words(span))
}
