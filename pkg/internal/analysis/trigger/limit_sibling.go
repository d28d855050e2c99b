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

// sentAway returns the requests of a clause that sends them to another skill: "For maps, use geo-maps",
// "Use geo-maps for maps", "Maps: use geo-maps" or "Maps → geo-maps". Advice that names no skill is only a hint.
func (l *limits) sentAway(s sentence, clause source.Span) (requests source.Span, sure bool) {
	claims := l.origin == Description && source.HasPrefix(l.text[clause.Start:clause.End], "Use when ", "Use this skill ", "Use for ")
	if s.marks&arrow == 0 && !s.mayHold(triggerwords.Instead) && (claims || l.signs&signPicks == 0 && l.place < inBoundary && l.origin == Body) {
		return requests, false
	}
	to, named := l.otherSkill(clause)
	h := handoff{clause: clause, to: to, before: between(clause.Start, to.Start), after: between(to.after, clause.End), instead: s.saysInstead(clause)}
	isCase := !named && (l.origin == Description || l.place >= inBoundary) && s.opensWith(triggerwords.Case, clause) && s.search(triggerwords.Trigger, clause).Len() == 0
	if !named && l.place != inWork && (h.instead || isCase) && s.search(triggerwords.Picks, clause).Len() > 0 {
		return clause, false
	}
	if found, label := s.find(h.before, colon); found != 0 && !s.opensWith(triggerwords.Cooperation, clause) {
		clause.Start = label.End
	}
	if !named || !h.instead && triggerwords.Cooperation.In(s.words(clause)) {
		return requests, false
	}
	h.verb = l.lastPick(s, h.before)
	h.pairs = (l.inItem || l.origin == Description) && !l.isStep() && (len(s.words(h.after)) <= 1 || s.opensWith(triggerwords.Case, h.after)) &&
		!s.opensWith(lexicon.Condition, h.clause) && !triggerwords.Mishap.In(s.words(h.before)) && l.text[h.clause.Start] != '`'
	return l.beforeName(s, h)
}

// handoff is a clause that names another skill, perhaps after a verb that picks it.
type handoff struct {
	clause, before, verb, after source.Span
	to                          name
	// pairs says that it is an item of a list that is no procedure, and is not about how the work goes.
	instead, pairs bool
}

// isNear reports whether the name comes right after a verb or an arrow.
func (h *handoff) isNear(link source.Span) bool {
	return h.to.Start-link.End <= len(" the dedicated **`/")
}

// beforeName returns the requests that stand before the name, or else those of [limits.afterName].
func (l *limits) beforeName(s sentence, h handoff) (requests source.Span, sure bool) {
	start := l.conditionEnd(s, h.before, h.instead)
	switch _, sign := s.find(h.before, arrow); {
	case sign.Len() > 0 && (l.place != inWork || h.pairs && h.to.compound && h.isNear(sign) && len(s.words(between(h.clause.Start, sign.Start))) > 1):
		_, more := s.find(between(sign.End, h.clause.End), arrow)
		return between(max(start, h.clause.Start), sign.Start), more.Len() == 0 && (h.pairs || l.place >= inBoundary || l.amongSkills || l.inItem && l.placeLevel > 1)
	case h.verb.Len() == 0 && l.place >= inBoundary && start > 0: // "For maps, geo-maps."
		return between(start, len(strings.TrimRight(l.text[:h.to.Start], "*[`/$ "))), true
	case h.verb.Len() == 0 && (l.place >= inBoundary || start > 0 && l.origin == Description):
		return h.clause, false
	case h.verb.Len() == 0, strings.EqualFold(l.text[h.verb.Start:h.verb.End], "see") && !h.instead && (l.place == inWork || start == 0): // Further reading.
		return requests, false
	case start > 0:
		isChoice := h.isNear(h.verb) && (!l.isStep() || s.opensWith(triggerwords.Chooses, h.verb)) || s.search(triggerwords.Wish, h.before).Len() > 0
		return between(start, h.verb.Start), l.place != inWork || h.instead || isChoice
	case s.opensWith(triggerwords.Owns, h.verb): // Among instructions, "is handled by" tells how the work is done.
		return between(h.clause.Start, h.verb.Start), l.place != inWork || (h.to.skill || !l.isStep()) && strings.HasPrefix(l.text[h.verb.Start:], "belong")
	}
	return l.afterName(s, h)
}

// afterName returns the requests of "Use geo-maps for maps" or "Use geo-maps to shade regions", or else a label's.
func (l *limits) afterName(s sentence, h handoff) (requests source.Span, sure bool) {
	isOrder, label := s.opensWith(triggerwords.Chooses, h.verb), strings.TrimRight(l.text[h.clause.Start:h.verb.Start], "* ")
	isPaired := isOrder && h.pairs && h.isNear(h.verb) && strings.HasSuffix(label, ":") && strings.Contains(label, " ")
	isAboutChoice := l.origin == Description && h.clause.Start > 0 || l.place >= inBoundary && !l.numbered
	switch when := s.search(triggerwords.Case, h.after); {
	case isOrder && isAboutChoice && (label == "" || strings.HasSuffix(label, ":")) && strings.HasPrefix(l.text[h.after.Start:h.after.End], "to "):
		return between(h.after.Start+len("to "), h.clause.End), true
	case when.Len() > 0 && (isPaired || h.instead || l.place != inWork || label == "" && !l.isStep() && s.opensWith(triggerwords.Wish, h.after)):
		return between(when.End, h.clause.End), isPaired || h.instead || label == ""
	case isPaired:
		return between(h.clause.Start, h.verb.Start), true
	case h.instead, l.place >= inBoundary, isOrder && s.opensWith(triggerwords.Case, h.clause):
		return h.clause, false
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
