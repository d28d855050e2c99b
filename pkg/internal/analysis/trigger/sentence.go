package trigger

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// mode says how readily a sentence is taken for a trigger or an exclusion.
type mode uint8

const (
	// strict wants a cue that names the skill. It is for the depths of a body, where "do not use" is about other things.
	strict mode = iota
	// ordinary takes any clear cue.
	ordinary
	// eager is for descriptions, where a bare "when" is a cue too.
	eager
)

// sentence reads one sentence of the reader's text.
type sentence struct {
	*reader
	*prose.Sentence
	how mode
	// tags has a bit for each of [searched] whose keywords are in it. Most sentences need never be split into words.
	tags uint8
	// marks are those that it may hold.
	marks mark
}

// searched are the lists that are looked for anywhere in a sentence.
var searched = [...]*phrase.List{
	triggerwords.Exclusion, triggerwords.ExclusionClosing, triggerwords.Trigger, triggerwords.TriggerClosing,
	triggerwords.Sends, triggerwords.Belongs, triggerwords.Instead, triggerwords.TriggerHint,
}

// Hints are common words, and count only in a description.
var searchedWords, eagerWords = keywordsOf(searched[:len(searched)-1]), keywordsOf(searched[:])

func keywordsOf(lists []*phrase.List) func() *phrase.Keywords {
	return sync.OnceValue(func() *phrase.Keywords {
		keywords := &phrase.Keywords{}
		for i, list := range lists {
			keywords.AddList(1<<i, list)
		}
		return keywords
	})
}

func (s sentence) mayHold(list *phrase.List) bool {
	i := slices.Index(searched[:], list)
	return i < 0 || s.tags&(1<<i) != 0
}

// cue is the words that announce triggers or exclusions.
type cue struct {
	source.Span
	kind Kind
	// implied says that the words are only a hint, or that the section's heading stands in for them.
	implied bool
}

// find is [find], which is spared where the sentence has none of the marks.
func (s sentence) find(span source.Span, wanted mark) (mark, source.Span) {
	if s.marks&wanted == 0 {
		return 0, between(span.End, span.End)
	}
	return find(s.text, span, wanted)
}

func (s sentence) words(span source.Span) phrase.Words {
	return s.Own()[s.WordAt(span.Start):s.WordAt(span.End)]
}

// opens returns where a wording ends that opens a span, or else the span's start.
func (s sentence) opens(list *phrase.List, span source.Span) (end int, ok bool) {
	span = undecorated(s.text, span)
	if span.Len() == 0 || !list.MayOpen(s.text[span.Start:span.End]) {
		return span.Start, false
	}
	first := s.WordAt(span.Start)
	if last, ok := list.At(s.Own()[:s.WordAt(span.End)], first); ok {
		if found := s.SpanOf(phrase.Match{Start: first, End: last}); !s.isPartOfName(found) {
			return min(found.End, span.End), true
		}
	}
	return span.Start, false
}

func (s sentence) opensWith(list *phrase.List, span source.Span) bool {
	_, ok := s.opens(list, span)
	return ok
}

// search returns the first wording in a span, or else the empty span at its end.
func (s sentence) search(list *phrase.List, span source.Span) source.Span {
	if span.Len() == 0 || !s.mayHold(list) {
		return between(span.End, span.End)
	}
	first := s.WordAt(span.Start)
	own := s.Own()[:s.WordAt(span.End)]
	lead := max(first-1, 0) // The word before tells whether the first one opens a clause.
	for m := range list.All(own[min(lead, len(own)):]) {
		found := s.SpanOf(phrase.Match{Start: lead + m.Start, End: lead + m.End})
		if lead+m.Start >= first && found.Start >= span.Start && !s.isPartOfName(found) && !s.opensWith(triggerwords.FalseCue, between(found.Start, span.End)) {
			return found
		}
	}
	return between(span.End, span.End)
}

// isPartOfName reports whether some words are joined to others, as "not for" is in "not-for-profit".
func (s sentence) isPartOfName(found source.Span) bool {
	before, after := s.text[:found.Start], s.text[found.End:]
	joinedBefore := len(before) > 1 && strings.IndexByte("-_/.", before[len(before)-1]) >= 0 && source.IsAlphanumeric(before[len(before)-2])
	joinedAfter := len(after) > 1 && strings.IndexByte("-_.", after[0]) >= 0 && source.IsAlphanumeric(after[1])
	return joinedBefore || joinedAfter
}

// label returns the cue of a span that opens as "When not to use:" does.
func (s sentence) label(span source.Span) (c cue) {
	const longest = 80
	if text := s.text[span.Start:span.End]; s.marks&colon == 0 || !triggerwords.Title.MayOpen(text) && !triggerwords.KeywordLabel.MayOpen(text) {
		return c
	}
	found, at := s.find(between(span.Start, min(span.End, span.Start+longest)), colon)
	if found == 0 {
		return c
	}
	written := between(span.Start, at.Start)
	if c.kind = s.titleOf(s.text[written.Start:written.End]).kind; c.kind == 0 && s.how == eager && triggerwords.KeywordLabel.Is(s.words(written)) {
		c.kind = Trigger
	}
	c.Span = between(span.Start, at.End)
	return c
}

// opening returns the cue that opens a span. usual is the kind of the section or list that the span is in.
func (s sentence) opening(span source.Span, usual Kind) cue {
	span = undecorated(s.text, span)
	c := s.label(span)
	try := func(list *phrase.List, kind Kind) {
		if c.kind != 0 {
			return
		}
		if end, ok := s.opens(list, span); ok {
			c = cue{Span: between(span.Start, end), kind: kind}
		}
	}
	try(triggerwords.ExclusionOpening, Exclusion)
	try(triggerwords.TriggerOpening, Trigger)
	if usual != Trigger {
		try(triggerwords.Inability, Exclusion)
	}
	if s.how == eager && usual == 0 && span.Start == s.Span.Start {
		if strings.HasPrefix(s.text[span.Start:], "For ") {
			try(triggerwords.Case, Trigger)
		}
		if strings.HasPrefix(s.text[span.Start:], "SKIP ") { // In capitals it is a label, and no step of the work.
			try(triggerwords.ExceptionLabel, Exclusion)
		}
		try(triggerwords.Exception, Exclusion)
	}
	switch bare := c.kind == Trigger && len(s.words(c.Span)) == 1; {
	case c.kind == 0, s.opensWith(triggerwords.FalseCue, span):
	case s.how == strict && !s.namesSkill(c.Span):
	case s.how == strict && span.Start == s.Span.Start && source.IsLower(s.text[span.Start]): // It may carry on a line that was not read.
	case bare && (usual == Exclusion || usual == 0 && s.how != eager || span.Start > undecorated(s.text, s.Span).Start): // An instruction, or an item.
	default:
		return c
	}
	return cue{Span: between(span.Start, span.Start)}
}

func (s sentence) namesSkill(span source.Span) bool { return triggerwords.Skill.In(s.words(span)) }

// turn returns the first cue within a span, given the one that is being read.
func (s sentence) turn(span source.Span, current cue) cue {
	next := cue{Span: between(span.End, span.End)}
	try := func(list *phrase.List, kind Kind, implied bool) {
		found := s.search(list, span)
		if found.Len() > 0 && found.Start < next.Start && (s.how != strict || s.namesSkill(found)) {
			next = cue{found, kind, implied}
		}
	}
	try(triggerwords.Exclusion, Exclusion, false)
	switch stated := !current.implied; {
	case current.kind == Exclusion && stated:
		if found := s.search(triggerwords.Trigger, span); found.Start < next.Start && s.followsPause(found.Start) {
			next = cue{Span: found, kind: Trigger}
		}
		return next
	case current.kind == Trigger && stated:
		if found := s.search(triggerwords.Exception, span); found.Start < next.Start && !s.listsSymptoms(span, found) {
			next = cue{Span: found, kind: Exclusion}
		}
	}
	try(triggerwords.Trigger, Trigger, false)
	if s.how == eager && current.kind == 0 {
		try(triggerwords.TriggerHint, Trigger, true)
	}
	return next
}

// listsSymptoms reports whether a "not" opens a further symptom, as after "is not loading" or in "is crashing, not starting".
func (s sentence) listsSymptoms(span, not source.Span) bool {
	before, after := s.words(between(span.Start, not.Start)), s.words(between(not.End, span.End))
	isState := len(after) > 0 && strings.HasSuffix(after[0], "ing") && strings.EqualFold(s.text[not.Start:not.End], "not") && (slices.Contains(before, "is") || slices.Contains(before, "are"))
	return isState || lexicon.Negation.In(before)
}

func (s sentence) followsPause(at int) bool {
	word := s.WordAt(at)
	return word > 0 && s.Own()[word-1] == phrase.Break || source.IsUpper(s.text[at])
}

// read reads the sentence a clause at a time. One with no cue is of the usual kind.
func (s sentence) read(usual Kind) {
	current := cue{Span: between(s.Span.Start, s.Span.Start), kind: usual, implied: true}
	if s.how == eager && s.latest != 0 && s.opensWith(triggerwords.Instances, s.Span) && !HasHan(s.Text()) {
		end, _ := s.opens(triggerwords.Instances, s.Span)
		s.govern(cue{between(s.Span.Start, end), s.latest, true}, between(end, s.Span.End))
		return
	}
	s.latest, s.announced, s.continues = 0, 0, false
	for rest, after := s.Span, mark(0); rest.Len() > 0; {
		stop := s.clauseEnd(rest)
		if s.redirect(between(rest.Start, stop.Start), current) {
			current.kind, after, rest.Start = 0, semicolon, stop.End
			continue
		}
		found, at := s.find(rest, semicolon|dash)
		current = s.readClause(between(rest.Start, at.Start), after, current, usual)
		after, rest.Start = found, at.End
	}
}

// clauseEnd returns the semicolon that ends a span's first clause, or the comma in "For maps use atlas, for talks use decks".
func (s sentence) clauseEnd(span source.Span) source.Span {
	_, stop := s.find(span, semicolon)
	if !s.mayHold(triggerwords.Sends) || !source.HasPrefix(strings.TrimLeft(s.text[span.Start:span.End], " \n"), "For ", "for ") {
		return stop
	}
	for rest := between(s.search(triggerwords.Sends, between(span.Start, stop.Start)).End, stop.Start); ; {
		found, at := s.find(rest, comma|and)
		if rest.Start = at.End; found == 0 {
			return stop
		}
		if source.HasPrefix(strings.TrimLeft(s.text[rest.Start:rest.End], " \n"), "for ", "for\n") && s.search(triggerwords.Sends, rest).Len() > 0 {
			return at
		}
	}
}

// readClause reads the text after a semicolon or a dash, or at the sentence's start. It returns the cue that holds at its end.
func (s sentence) readClause(span source.Span, after mark, current cue, usual Kind) cue {
	c := s.opening(span, usual)
	switch {
	case s.how != strict && s.opensWith(triggerwords.Unaided, span):
		s.add(span, Exclusion, Phrase{})
		s.cuts = append(s.cuts, span)
		return cue{}
	case s.closing(span, c):
		return cue{}
	case c.kind != 0:
		s.continues = s.continues && c.kind == current.kind
		return s.turns(between(c.End, span.End), c)
	}
	c.kind, c.implied = current.kind, current.implied
	var commas mark
	if after == dash {
		commas, _ = s.find(span, comma)
	}
	switch afterDash := after == dash && s.continues; {
	case s.isComment(span, after, current), afterDash && current.kind == Exclusion:
		if s.refer(span, current.kind == Exclusion); current.kind == Exclusion {
			s.cuts = append(s.cuts, span)
		}
		fallthrough
	case afterDash && commas == 0 && !s.opensWith(triggerwords.Exception, span):
		s.turns(span, cue{})
		return current
	case afterDash && commas != 0: // "Use for any change - new pages, styles or fixes".
		c.implied = true
	}
	return s.turns(span, c)
}

// isComment reports whether a clause gives a reason or advice, and no further requests.
func (s sentence) isComment(span source.Span, after mark, current cue) bool {
	switch {
	case current.kind != 0 && current.implied && s.opensWith(triggerwords.Sends, span):
		return true
	case after == 0:
		return false
	}
	return s.opensWith(triggerwords.Remark, span) || current.kind != 0 && s.isAdvice(span)
}

// turns reads a span that a cue governs until another takes over, and returns the last one.
func (s sentence) turns(span source.Span, current cue) cue {
	for from := span.Start; ; {
		next := s.turn(between(from, span.End), current)
		if next.kind == 0 {
			s.govern(current, span)
			return current
		}
		if from = next.End; s.aside(span, next) {
			continue
		}
		s.govern(current, between(span.Start, next.Start))
		s.continues = s.continues && next.kind == current.kind
		current, span.Start = next, next.End
	}
}

// aside reads a cue that stands in brackets, and reports whether it does. Only an exclusion that opens them counts.
func (s sentence) aside(span source.Span, c cue) bool {
	for {
		found, brackets := s.find(span, bracket)
		if found == 0 || brackets.Start > c.Start {
			return false
		}
		if span.Start = brackets.End; brackets.End < c.End {
			continue
		}
		if c.kind == Exclusion && s.followsPause(c.Start) && s.opensWith(triggerwords.Exclusion, between(c.Start, brackets.End)) {
			continues := s.continues
			s.continues = false
			s.govern(c, between(c.End, inside(s.text, brackets).End))
			s.continues = continues
		}
		return true
	}
}

// closing reads a clause whose cue comes last, as in "maps are out of scope", and reports whether it is one.
func (s sentence) closing(span source.Span, opening cue) bool {
	c := cue{Span: s.search(triggerwords.ExclusionClosing, span), kind: Exclusion}
	if c.Len() == 0 {
		c = cue{Span: s.search(triggerwords.TriggerClosing, span), kind: Trigger}
	}
	isLabel := opening.kind == Exclusion && opening.End > c.End
	if c.Len() == 0 || isLabel || s.how == strict && !s.namesSkill(c.Span) {
		return false
	}
	s.govern(cue{Span: between(span.Start, span.Start), kind: c.kind}, between(min(opening.End, c.Start), c.Start))
	if s.EndsInColon() {
		s.announced = c.kind
	}
	if c.kind == Exclusion {
		s.refer(between(c.Start, s.Span.End), true)
		s.cuts = append(s.cuts, between(c.Start, span.End))
	} else if rest := undecorated(s.text, between(c.End, span.End)); !s.redirect(rest, cue{}) {
		s.turns(rest, cue{})
	}
	return true
}

// govern reads the phrases that one cue announces.
func (s sentence) govern(c cue, span source.Span) {
	if s.refer(span, c.kind == Exclusion); c.kind == 0 {
		return
	}
	if s.latest = c.kind; c.kind == Exclusion {
		s.cuts = append(s.cuts, between(c.Start, span.End))
	}
	switch ends := span.End == s.Span.End; {
	case !ends || !s.EndsInColon() && undecorated(s.text, span).Len() > 0:
		s.split(span, c.kind, c.implied)
	case !triggerwords.OtherList.In(s.Own()):
		s.announced = c.kind
	}
}
