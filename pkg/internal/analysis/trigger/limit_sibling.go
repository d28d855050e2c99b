package trigger

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
)

// mayPair is a quick test for "Maps: use `geo-maps`", whose verb is too common to look for.
func mayPair(text string) bool {
	return source.Contains(text, ": use `", ": use [", ": use /", "→ use `", "→ use /", "-> use `")
}

// yielded returns the requests that a clause pairs with a skill that exists, wherever it stands but among steps:
// "Route maps to geo-maps", "Maps: use geo-maps", "Maps are geo-maps' job" or "geo-maps owns maps".
func (l *limits) yielded(s sentence, clause source.Span) (requests source.Span, sure bool) {
	if l.inSteps || l.numbered || l.signs&signYields == 0 && !mayPair(s.Text()) && (l.place == inWork || !source.Contains(s.Text(), ": use ", " is for ")) {
		return requests, false
	}
	to, named := l.namedSkill(clause)
	written := l.text[to.Start:to.End]
	if !named || len(l.siblings.Named(written[strings.IndexByte(written, ':')+1:])) == 0 {
		return requests, false
	}
	before, after := between(clause.Start, to.Start), between(to.after, clause.End)
	if end, ok := s.opens(triggerwords.Possession, after); ok && to.Start-clause.Start <= len("The **`/") {
		s.add(between(end, clause.End), Exclusion, Phrase{}) // It sums up one skill, however many parts it names.
		return requests, false
	}
	if requests = l.pairedBefore(s, before, after); s.opensWith(lexicon.Condition, requests) || s.opensWith(lexicon.Negation, clause) {
		return source.Span{}, false
	}
	if triggerwords.Cooperation.In(s.words(after)) || triggerwords.Mishap.In(s.words(requests)) {
		return source.Span{}, false
	}
	return requests, true
}

// pairedBefore returns the requests among the words before a sibling's name.
func (l *limits) pairedBefore(s sentence, before, after source.Span) source.Span {
	lead := strings.TrimSuffix(strings.TrimRight(l.text[before.Start:before.End], "*[`/$ \n"), " the")
	end := before.Start + len(lead)
	if start, ok := s.opens(triggerwords.Yields, before); ok && strings.HasSuffix(lead, " to") {
		return between(start, end-len(" to"))
	}
	for _, link := range [...]string{" route to", " redirect to", " defer to", " use"} {
		label, ok := strings.CutSuffix(lead, link)
		isChoice := link != " use" || (l.inItem || l.origin == Description) && len(s.words(after)) <= 1 && strings.Contains(label, " ")
		if ok && isChoice && source.HasSuffix(strings.TrimRight(label, "*"), ":", "→", "->") {
			return between(before.Start, before.Start+len(strings.TrimRight(label, "*:→-> ")))
		}
	}
	for _, link := range [...]string{" belongs to", " belong to", " is", " are", "转用", "转", "由"} {
		subject, ok := strings.CutSuffix(lead, link)
		needsRole := link == " is" || link == " are" || link == "由"
		if ok && (!needsRole || triggerwords.Role.Opens(s.words(after))) {
			own := subject[max(strings.LastIndex(subject, "，"), strings.LastIndex(subject, "；"), 0):]
			end = before.Start + len(subject)
			return between(end-len(strings.TrimLeft(own, "，；")), end)
		}
	}
	return source.Span{}
}
