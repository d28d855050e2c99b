package trigger

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
)

// isStep reports whether the text is part of a procedure, where another skill is called and takes no request away.
func (l *limits) isStep() bool { return l.inSteps || l.numbered }

// handedOver returns the object of "Leave maps to geo-maps", and records that of "and talks to decks" after it.
func (l *limits) handedOver(s sentence, clause source.Span) (requests source.Span, sure bool) {
	verb := s.search(triggerwords.HandsOver, clause)
	if l.place == inWork && (l.isStep() || !s.opensWith(triggerwords.Yields, clause) || triggerwords.Cooperation.In(s.words(between(verb.End, clause.End)))) {
		return requests, false
	}
	for rest := between(verb.End, clause.End); ; {
		link := s.search(triggerwords.Toward, rest)
		if link.Len() == 0 {
			return requests, sure
		}
		receiver := undecorated(l.text, between(link.End, clause.End))
		n, named := l.otherSkill(receiver)
		if plain, ok := l.nameAt(receiver); !named && ok && (plain.last || strings.HasPrefix(l.text[plain.after:], "or ")) {
			plain.marked = true // A sibling's name may be spelled like any word, if it ends the clause.
			n, named = plain, l.isOtherSkill(plain)
		}
		switch object := between(rest.Start, link.Start); {
		case named && n.Start-receiver.Start < len("the sibling **`") && sure:
			s.add(object, Exclusion, Phrase{})
		case named && n.Start-receiver.Start < len("the sibling **`"):
			requests, sure = object, true
		case sure, l.place == inWork:
			return requests, sure
		case strings.TrimRight(l.text[receiver.Start:receiver.End], ".") == "it":
			return object, l.namesSibling(between(clause.Start, verb.Start))
		default:
			return object, l.place >= inBoundary && verb.Start == clause.Start && strings.HasPrefix(l.text[receiver.Start:], "`")
		}
		if rest.Start = n.after; !source.HasPrefix(l.text[rest.Start:rest.End], "and ", ", ") {
			return requests, sure
		}
	}
}

// owned returns the requests of "geo-maps owns maps" or "Maps are geo-maps' job".
func (l *limits) owned(s sentence, clause source.Span) (requests source.Span, sure bool) {
	if l.isStep() || l.signs&signYields == 0 && (l.place == inWork || !strings.Contains(s.Text(), " is for ")) {
		return requests, false
	}
	to, named := l.otherSkill(clause)
	after := between(to.after, clause.End)
	if !named || !l.exists(l.text[to.Start:to.End]) || s.opensWith(lexicon.Condition, clause) || s.opensWith(lexicon.Negation, clause) {
		return requests, false
	}
	if end, ok := s.opens(triggerwords.Possession, after); ok && to.Start-clause.Start <= len("The **`/") {
		s.add(between(end, clause.End), Exclusion, Phrase{}) // It sums up one skill, however many parts it names.
		return requests, false
	}
	lead := strings.TrimSuffix(strings.TrimRight(l.text[clause.Start:to.Start], "*[`/$ \n"), " the")
	for _, link := range [...]string{" is", " are", "由", "转用", "转"} {
		if subject, ok := strings.CutSuffix(lead, link); ok && (strings.HasPrefix(link, "转") || triggerwords.Role.Opens(s.words(after))) {
			own, end := subject[max(strings.LastIndex(subject, "，"), strings.LastIndex(subject, "；"), 0):], clause.Start+len(subject)
			return between(end-len(strings.TrimLeft(own, "，；")), end), !triggerwords.Cooperation.In(s.words(after))
		}
	}
	return requests, false
}

// sentAway returns the requests of a clause that sends them to another skill, or to something else instead:
// "For maps, use geo-maps", "Use geo-maps for maps", "Maps: use geo-maps" or "Maps → geo-maps".
func (l *limits) sentAway(s sentence, clause source.Span) (requests source.Span, sure bool) {
	claims := l.origin == Description && source.HasPrefix(l.text[clause.Start:clause.End], "Use when ", "Use this skill ", "Use for ")
	if s.marks&arrow == 0 && !s.mayHold(triggerwords.Instead) && (claims || l.signs&signPicks == 0 && l.place < inBoundary && l.origin == Body) {
		return requests, false
	}
	to, named := l.otherSkill(clause)
	instead, before, after := s.saysInstead(clause), between(clause.Start, to.Start), between(to.after, clause.End)
	if !named { // Advice that names no skill is only a hint.
		isCase := (l.origin == Description || l.place >= inBoundary) && s.opensWith(triggerwords.Case, clause) && s.search(triggerwords.Trigger, clause).Len() == 0
		if l.place == inWork || !instead && !isCase || s.search(triggerwords.Picks, clause).Len() == 0 {
			return requests, false
		}
		return clause, false
	}
	advice := clause
	if found, label := s.find(before, colon); found != 0 && !s.opensWith(triggerwords.Cooperation, clause) {
		advice.Start = label.End
	}
	if !instead && triggerwords.Cooperation.In(s.words(advice)) {
		return requests, false
	}
	verb, start := l.lastPick(s, before), l.conditionEnd(s, before, instead)
	// An item of a list that is no procedure pairs requests with skills, unless it is about how the work goes.
	pairs := (l.inItem || l.origin == Description) && !l.isStep() && (len(s.words(after)) <= 1 || s.opensWith(triggerwords.Case, after)) &&
		!s.opensWith(lexicon.Condition, clause) && !triggerwords.Mishap.In(s.words(before)) && l.text[clause.Start] != '`'
	isNear := to.Start-verb.End <= len(" the dedicated **`/")
	switch _, sign := s.find(before, arrow); {
	case sign.Len() > 0 && (l.place != inWork || pairs && to.compound && to.Start-sign.End <= len(" use the **`/") && len(s.words(between(clause.Start, sign.Start))) > 1):
		_, more := s.find(between(sign.End, clause.End), arrow)
		return between(max(start, clause.Start), sign.Start), more.Len() == 0 && (pairs || l.place >= inBoundary || l.amongSkills || l.inItem && l.origin == Body && l.placeLevel > 1)
	case verb.Len() == 0 && l.place >= inBoundary && start > 0: // "For maps, geo-maps."
		return between(start, len(strings.TrimRight(l.text[:to.Start], "*[`/$ "))), true
	case verb.Len() == 0 && (l.place >= inBoundary || start > 0 && l.origin == Description):
		return clause, false
	case verb.Len() == 0, strings.EqualFold(l.text[verb.Start:verb.End], "see") && !instead && (l.place == inWork || start == 0): // Further reading.
		return requests, false
	case start > 0:
		return between(start, verb.Start), l.place != inWork || instead || isNear && (!l.isStep() || s.opensWith(triggerwords.Chooses, verb)) || s.search(triggerwords.Wish, before).Len() > 0
	case s.opensWith(triggerwords.Owns, verb): // Among instructions, "is handled by" tells how the work is done.
		return between(clause.Start, verb.Start), l.place != inWork || (to.skill || !l.isStep()) && strings.HasPrefix(l.text[verb.Start:], "belong")
	}
	isOrder, label := s.opensWith(triggerwords.Chooses, verb), strings.TrimRight(l.text[clause.Start:verb.Start], "* ")
	when := s.search(triggerwords.Case, after)
	if isOrder && pairs && isNear && strings.HasSuffix(label, ":") && strings.Contains(label, " ") {
		if when.Len() > 0 { // The label may be no more than "Close call".
			return between(when.End, clause.End), true
		}
		return between(clause.Start, verb.Start), true
	}
	isAboutChoice := l.origin == Description && clause.Start > 0 || l.place >= inBoundary && !l.numbered
	if isOrder && isAboutChoice && (label == "" || strings.HasSuffix(label, ":")) && strings.HasPrefix(l.text[after.Start:after.End], "to ") {
		return between(after.Start+len("to "), clause.End), true
	}
	if when.Len() > 0 && (instead || l.place != inWork || label == "" && !l.isStep() && s.opensWith(triggerwords.Wish, after)) {
		return between(when.End, clause.End), instead || label == ""
	}
	if instead || l.place >= inBoundary || isOrder && s.opensWith(triggerwords.Case, clause) {
		return clause, false
	}
	return requests, false
}

// lastPick returns the last verb in a span that chooses something, unless it is denied.
func (l *limits) lastPick(s sentence, span source.Span) (verb source.Span) {
	for next := s.search(triggerwords.Picks, span); next.Len() > 0; next = s.search(triggerwords.Picks, between(next.End, span.End)) {
		verb = next
	}
	if verb.Len() > 0 && lexicon.Negation.Closes(s.words(between(span.Start, verb.Start))) {
		return source.Span{}
	}
	return verb
}

// conditionEnd returns where the requests of "For maps" or "If the user wants a map" start, or 0. Among instructions,
// any other condition is a branch of the work, unless it leads to something in this skill's place.
func (l *limits) conditionEnd(s sentence, span source.Span, instead bool) int {
	if wish := s.search(triggerwords.Wish, span); wish.Len() > 0 {
		return wish.End
	}
	end, ok := s.opens(triggerwords.Case, span)
	isBranch := l.place < inBoundary && !strings.EqualFold(l.text[span.Start:end], "for") && !HasHan(l.text[span.Start:end])
	if !ok || s.opensWith(triggerwords.FalseCue, span) || isBranch && (!instead || triggerwords.Mishap.In(s.words(span))) {
		return 0
	}
	return end
}
