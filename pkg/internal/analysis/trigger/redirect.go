package trigger

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
)

// redirect reads a clause that sends requests to another skill, and reports whether it is one.
func (s sentence) redirect(span source.Span, current cue) bool {
	span = undecorated(s.text, span)
	if span.Len() == 0 || s.opensWith(triggerwords.FalseCue, span) {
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
	if !ok || !instead && (!s.opensWith(triggerwords.Chooses, span) || describesOwnTool || !to.skill && (s.origin == Body || !to.compound)) {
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
		advice := between(verb.Start, span.End)
		to, named := s.target(rest, s.origin != Body)
		clear := named && (to.skill || to.compound)
		switch {
		case verb.Start <= start, s.opensWith(triggerwords.Trigger, advice):
		case conditional && s.saysInstead(advice),
			conditional && (clear || named && s.origin != Body) && (s.followsPause(verb.Start) || s.opensWith(triggerwords.Chooses, advice)),
			clear && s.opensWith(triggerwords.Belongs, advice) && s.opening(span, 0).kind == 0,
			clear && (to.skill || s.saysInstead(advice)) && s.text[verb.Start] >= 0x80 && s.opening(span, 0).kind == 0 && !triggerwords.TriggerClosing.In(s.words(span)):
			return between(start, verb.Start), to
		}
	}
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
	case !named, next == arrow, !to.compound && !to.skill, s.origin == Body && !conditional:
	case conditional || to.last && s.opening(span, 0).kind == 0:
		return between(start, span.End), to
	}
	return requests, to
}

func (s sentence) saysInstead(span source.Span) bool {
	return s.mayHold(triggerwords.Instead) && triggerwords.Instead.In(s.words(span))
}
