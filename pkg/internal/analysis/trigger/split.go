package trigger

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
)

// split adds each of the alternatives in a span: those between commas, around an "or", and in quotation marks.
func (s sentence) split(span source.Span, kind Kind, implied bool) {
	if s.skims && s.origin == Description {
		s.continues = true
		return
	}
	span.End = s.adviceStart(span, comma|colon)
	start, inList := span.Start, false
	for rest := span; len(*s.list(kind)) < MaxPhrases; {
		found, at := s.find(rest, comma|or|and|slash|gap)
		item := between(start, at.Start)
		rest.Start = at.End
		last := found == 0 || found == comma && s.isRemark(rest, kind)
		if last || s.divides(found, item, rest, kind, inList) {
			s.continues = s.add(item, kind, Phrase{Implied: implied, Continues: s.continues}) || s.continues
			start, inList = at.End, inList || found == comma
		}
		if last {
			break
		}
	}
	if !implied {
		s.addInstances(span, kind)
	}
}

// isRemark reports whether the text after a comma is a comment, after which the list does not go on.
func (s sentence) isRemark(rest source.Span, kind Kind) bool {
	if kind == Exclusion && s.opensWith(triggerwords.ExclusionOpening, rest) {
		return false
	}
	return s.opensWith(triggerwords.Remark, rest) && !strings.Contains(s.text[rest.Start:rest.End], ", or ")
}

// divides reports whether a mark stands between two items, and not between two words of one.
func (s sentence) divides(found mark, item, rest source.Span, kind Kind, inList bool) bool {
	endsList := func() bool {
		next, _ := s.find(rest, comma)
		return inList && next == 0
	}
	switch {
	case found == slash:
		return strings.Count(s.Text(), " / ") > 2
	case found == and:
		return endsList() && !s.opensWith(triggerwords.Joining, item)
	case found != or:
		return true
	case s.opensWith(triggerwords.Bound, rest):
		return false
	case kind == Exclusion, endsList(), s.opensWith(triggerwords.Joining, rest), source.HasPrefix(strings.TrimSpace(s.text[rest.Start:rest.End]), "\"", "'", "“"):
		return true
	}
	// In "create or edit a chart" one side is a single word.
	item.Start, _ = s.opens(triggerwords.Asker, item)
	_, next := s.find(rest, comma)
	return s.hasSeveralWords(item) && s.hasSeveralWords(between(rest.Start, next.Start))
}

func (s sentence) hasSeveralWords(span source.Span) bool {
	text := strings.TrimSpace(s.text[span.Start:span.End])
	return strings.ContainsAny(text, " \n") || HasHan(text) && len(text) > len("创建")
}

// addInstances adds the cases that a trigger lists in brackets: "a diagnosis (for example mites or swarm cells)".
// An exclusion has to call them examples and give three, since its brackets more often hold advice or a reason.
func (s sentence) addInstances(span source.Span, kind Kind) {
	for {
		found, brackets := s.find(span, bracket)
		if found == 0 {
			return
		}
		inner := inside(s.text, brackets)
		start, announced := s.opens(triggerwords.Instances, inner)
		several := strings.Count(strings.TrimLeft(s.text[start:inner.End], ".,"), ",") > 1
		if announced && several || kind == Trigger && (announced || several) {
			list := s.list(kind)
			first := len(*list)
			s.split(between(start, inner.End), kind, true)
			for i := first; i < len(*list); i++ {
				(*list)[i].Joiner = "" // They are no part of the list around them.
			}
		}
		span.Start = brackets.End
	}
}

// adviceStart returns where a span gives way, at one of some marks, to advice such as "use X instead".
func (s sentence) adviceStart(span source.Span, marks mark) int {
	for rest := span; ; {
		found, at := s.find(rest, marks)
		rest.Start = at.End
		switch {
		case found == 0, at.Start > span.Start && s.isAdvice(rest):
			return at.Start
		case found == dash && len(strings.Fields(s.text[span.Start:at.Start])) > 2: // A reason follows.
			return at.Start
		}
	}
}

// isAdvice reports whether a span points to another skill, unlike "run one-off jobs".
func (s sentence) isAdvice(span source.Span) bool {
	end, sends := s.opens(triggerwords.Sends, span)
	if !sends {
		return false
	}
	chooses := s.opensWith(triggerwords.Chooses, span)
	n, named := s.target(between(end, span.End), chooses)
	isClearName := named && (chooses || n.marked || n.skill || n.last)
	return isClearName || (chooses || named) && s.saysInstead(span)
}

// add records one phrase, without the small words and marks around it, and reports whether anything was left of it.
func (s sentence) add(span source.Span, kind Kind, p Phrase) bool {
	for joins := true; joins && !s.opensWith(triggerwords.FalseCue, span); {
		span.Start, joins = s.opens(triggerwords.Joining, span)
		if !joins && kind == Exclusion && p.Continues && s.opensWith(lexicon.Negation, span) { // "Not for a, not b".
			span.Start, joins = s.opens(triggerwords.Exception, span)
		}
	}
	if end, asks := s.opens(triggerwords.Asker, span); asks && !p.Listed && s.trimmed(between(end, span.End), kind).Len() > 0 {
		span.Start = end
	}
	return s.keep(s.trimmed(span, kind), kind, p)
}

// keep records a phrase as it stands, and reports whether there was one, and room for it.
func (s sentence) keep(span source.Span, kind Kind, p Phrase) bool {
	list := s.list(kind)
	if span.Len() == 0 || len(*list) == MaxPhrases {
		return false
	}
	p.Text, p.Span, p.Origin = oneLine(s.text[span.Start:span.End]), s.inFile(span), s.origin
	p.Infinitive = !p.Listed && strings.HasSuffix(s.text[:span.Start], " to ")
	if p.Continues && s.lastEnd[kind] <= span.Start {
		p.Joiner = strings.ReplaceAll(s.text[s.lastEnd[kind]:span.Start], "\n", " ")
	}
	*list, s.lastEnd[kind] = append(*list, p), span.End
	return true
}

// trimmed takes off a phrase's closing punctuation and advice, and cuts no pair of asterisks in two.
func (s sentence) trimmed(span source.Span, kind Kind) source.Span {
	span = undecorated(s.text, span)
	_, at := s.find(span, arrow)
	if kind == Exclusion && at.Start > span.Start {
		span.End = at.Start
	}
	for before := -1; before != span.End; {
		before = span.End
		text := strings.TrimRight(s.text[span.Start:span.End], " \t\n*.,;:!?(-。，；：！？、—")
		for _, ending := range [...]string{" instead", " etc", " or", " and"} {
			text = strings.TrimSuffix(text, ending)
		}
		if span.End = span.Start + len(text); !strings.HasSuffix(text, ")") && !strings.HasSuffix(text, "）") {
			continue
		}
		if open := strings.LastIndexAny(text, "(（"); open > 0 && bracketLength(text[open:]) == len(text)-open && s.isPointer(inside(s.text, between(span.Start+open, span.End))) {
			span.End = span.Start + open
		}
	}
	if strings.Count(s.text[span.Start:span.End], "**")%2 == 1 {
		if strings.HasSuffix(s.text[:span.Start], "**") {
			span.Start -= len("**")
		} else if strings.HasPrefix(s.text[span.End:], "**") {
			span.End += len("**")
		}
	}
	return span
}

// isPointer reports whether brackets hold only advice or a name: "(use X instead)", "(geo-maps)".
func (s sentence) isPointer(inner source.Span) bool {
	n, named := s.nameAt(undecorated(s.text, inner))
	return s.opensWith(triggerwords.Sends, inner) || s.saysInstead(inner) || named && n.last && n.isClear()
}

func oneLine(text string) string {
	if strings.IndexByte(text, '\n') >= 0 {
		text = source.OneLine(text)
	}
	if len(text) > maxText {
		return source.Clip(text, maxText)
	}
	return text
}
