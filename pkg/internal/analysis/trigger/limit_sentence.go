package trigger

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// limitForms each return the requests that a clause leaves alone, if it has that form, and whether that is sure.
var limitForms = [...]struct {
	// signs are those of which the sentence needs one, if any.
	signs uint8
	read  func(*limits, sentence, source.Span) (requests source.Span, sure bool)
}{
	{signOutside, (*limits).outside}, {signUnable, (*limits).inability}, {signDeclines, (*limits).declined},
	{signHandsOver, (*limits).handedOver}, {0, (*limits).sentAway}, {0, (*limits).yielded}, {0, (*limits).contrasted},
}

// mayTell reads the signs of a text, and reports whether it may hold or announce a limit.
func (l *limits) mayTell(text string) bool {
	l.signs = tagsIn(text, signWords())
	switch isOccasion := l.choosing && l.inItem; {
	case l.place == inWork:
		return l.signs&(signElsewhere|signYields) != 0 || mayPair(text) || l.signs&signSkill != 0 && l.signs != signSkill || opensCase(text)
	case l.place >= inBoundary && (!isOccasion || triggerwords.Case.MayOpen(text)):
		return true
	}
	return l.signs != 0 || endsInColon(text) || source.Contains(text, "→", "->")
}

// read looks for limits in each clause of some sentences.
func (l *limits) read(span source.Span) {
	if l.inItem && l.place != inWork && !l.mayTell(l.text[span.Start:span.End]) {
		return
	}
	for _, written := range l.splitSentences(span) {
		if l.followsLimit(between(span.Start, written.Span.Start), written.Text()) {
			l.refusing = true
			continue
		}
		if !l.mayTell(written.Text()) || l.isStated(written.Span) && !source.Contains(written.Text(), ";", " for ") {
			continue
		}
		s := l.sentence(written, ordinary)
		if l.refusing = s.EndsInColon() && s.Span.Len() < maxLabel && !l.isStated(s.Span) && l.announces(s); l.refusing {
			continue
		}
		for rest := s.Span; rest.Len() > 0; {
			stop := s.clauseEnd(rest)
			if clause := undecorated(l.text, between(rest.Start, stop.Start)); clause.Len() > 0 && !l.isStated(clause) {
				l.readClause(s, clause)
			}
			rest.Start = stop.End
		}
	}
}

// followsLimit reports whether a label such as "Draw by hand for:" comes after "It applies to tables only".
func (l *limits) followsLimit(before source.Span, label string) bool {
	if l.place < inBoundary || before.Len() == 0 || !endsInColon(label) || !triggerwords.AppliesOnly.InText(l.text[before.Start:before.End]) {
		return false
	}
	said := phrase.Split(strings.TrimRight(label, "*_: "))
	return triggerwords.Case.Closes(said) && !triggerwords.TriggerOpening.Opens(said) && !slices.ContainsFunc(said, l.meansItself)
}

// contrasted returns what "This skill is a plotter, not a map maker" denies, in a statement of scope.
func (l *limits) contrasted(s sentence, clause source.Span) (requests source.Span, sure bool) {
	if l.place < inBoundary {
		return requests, false
	}
	claim, _, found := strings.Cut(l.text[clause.Start:clause.End], ", not a")
	subject, _, defines := strings.Cut(claim, " is a")
	said := s.words(between(clause.Start, clause.Start+len(subject)))
	if !found || !defines || len(said) < 2 || !l.meansItself(said[len(said)-1]) {
		return requests, false
	}
	return between(clause.Start+len(claim)+len(", not "), clause.End), true
}

func (l *limits) readClause(s sentence, clause source.Span) {
	hints := false
	for _, form := range limitForms {
		if form.signs != 0 && form.signs&l.signs == 0 {
			continue
		}
		requests, sure := form.read(l, s, clause)
		if requests = undecorated(l.text, requests); requests.Len() > 0 && sure && !s.EndsInColon() {
			l.addRequests(s, requests)
			return
		}
		hints = hints || requests.Len() > 0
	}
	if l.hint.Len() == 0 && hints {
		l.hint = l.inFile(clause)
	}
}

// addRequests records a list of short items one by one, and anything that is largely wordier as one request.
func (l *limits) addRequests(s sentence, requests source.Span) {
	const longestItem, plainList = 5, 3
	_, reason := s.find(requests, dash|colon)
	requests.End, l.continues = reason.Start, false
	first := len(l.set.Exclusions)
	s.split(requests, Exclusion, false)
	wordy, short := 0, 0
	for _, p := range l.set.Exclusions[first:] {
		if spaces := strings.Count(p.Text, " "); spaces >= longestItem {
			wordy++
		} else if spaces > 0 {
			short++
		}
	}
	if wordy > 0 && short < plainList*wordy {
		l.set.Exclusions = l.set.Exclusions[:first]
		s.add(requests, Exclusion, Phrase{})
	}
}

// announces reports whether a label leads into a list of requests to leave alone.
func (l *limits) announces(s sentence) bool {
	_, named := l.otherSkill(s.Span)
	if l.place == inWork && l.signs&signUnable == 0 {
		return named && s.saysInstead(s.Span) || triggerwords.Outside.In(s.Own()) && s.namesSkill(s.Span)
	}
	said := s.Own()
	switch cannot := s.search(triggerwords.SkillCannot, s.Span); {
	case cannot.Len() > 0 && undecorated(l.text, between(cannot.End, s.Span.End)).Len() == 0, named && s.saysInstead(s.Span):
		return true
	case l.place == inWork:
		return false
	case triggerwords.Cannot.Is(said[:max(len(said)-1, 0)]), triggerwords.Cannot.Is(said):
		return l.place >= inBoundary || s.opensWith(triggerwords.Itself, s.Span)
	case triggerwords.RefusalHeading.In(said), l.place >= inBoundary && triggerwords.DeclinesList.In(said):
		return true
	}
	// "Use grep when:", after the skill's own occasions.
	end, picks := s.opens(triggerwords.Picks, s.Span)
	when := s.search(triggerwords.Case, between(end, s.Span.End))
	other := s.words(between(end, when.Start))
	if !picks || when.Len() == 0 || len(other) == 0 || slices.ContainsFunc(other, l.meansItself) && !named {
		return false
	}
	l.otherLabel = true
	return (named || l.choosing && l.ownListed) && !triggerwords.Cooperation.In(said)
}

func (l *limits) meansItself(word string) bool {
	return triggerwords.Itself.Is(phrase.Words{word}) || slices.Contains(strings.Split(l.name, "-"), word)
}

// outside returns the subject of "Maps are out of scope".
func (l *limits) outside(s sentence, clause source.Span) (requests source.Span, sure bool) {
	verdict := s.search(triggerwords.Outside, clause)
	stated := verdict.Len() > 0
	if sure = stated; !stated && l.place != inWork {
		verdict, sure = s.search(triggerwords.Unsupported, clause), l.place >= inBoundary
	}
	if verdict.Len() == 0 || !stated && l.isAboutTriggers(s) {
		return requests, false
	}
	if sure = sure && !s.opensWith(lexicon.Condition, clause) && !s.opensWith(triggerwords.Remark, clause); HasHan(l.text[verdict.Start:verdict.End]) {
		return between(clause.Start, verdict.Start), sure
	}
	if found, label := s.find(between(clause.Start, verdict.Start), colon); found != 0 && label.End+len("** ") < verdict.Start {
		clause.Start = label.End
	}
	const adverbs, longestSubject = 2, 24
	first, at := s.WordAt(clause.Start), s.WordAt(verdict.Start)
	for verb := at; verb >= max(at-1-adverbs, first+1); verb-- {
		if triggerwords.Copula.Opens(s.Own()[verb:]) && (s.Own()[verb] != phrase.Break || verb == at-1) {
			return between(clause.Start, s.SpanOf(phrase.Match{Start: verb, End: verb + 1}).Start), sure && verb-first <= longestSubject
		}
	}
	if l.place == inWork && !s.namesSkill(clause) { // It is about the scope of something else.
		return requests, false
	}
	return clause, false
}

// inability returns the object of "This skill cannot draw maps". Among instructions, it tells how the work is done
// unless it is about what the skill covers.
func (l *limits) inability(s sentence, clause source.Span) (requests source.Span, sure bool) {
	denial := s.search(triggerwords.SkillCannot, clause)
	sure = l.place != inWork || triggerwords.Covers.Closes(s.words(denial))
	if denial.Len() == 0 && l.place != inWork {
		if denial = s.search(triggerwords.Cannot, clause); denial.Len() == 0 || l.isAboutTriggers(s) {
			return requests, false
		}
		sure = denial.Start == clause.Start && (l.place >= inBoundary || l.origin == Description || s.opensWith(triggerwords.Itself, clause))
	}
	if requests = between(denial.End, clause.End); s.opensWith(triggerwords.NoWork, requests) {
		return source.Span{}, false
	}
	text := l.text[requests.Start:requests.End]
	isOnScope := l.origin == Description || l.place >= inBoundary
	if strings.EqualFold(l.text[max(denial.End-len("never"), 0):denial.End], "never") && (!isOnScope || !isHabit(s.words(requests))) {
		return source.Span{}, false // It is a rule of conduct.
	}
	isAside := strings.Count(text, ")")+strings.Count(text, "）") > strings.Count(text, "(")+strings.Count(text, "（")
	return requests, sure && !isAside && !s.opensWith(lexicon.Condition, clause)
}

// isHabit reports whether the words after "never" say what the skill does not do ("opens maps"), and give no order or condition.
func isHabit(said phrase.Words) bool {
	return len(said) > 0 && strings.HasSuffix(said[0], "s") && !strings.HasSuffix(said[0], "ss") && !slices.Contains(said, "without") && !slices.Contains(said, "unless")
}

// isAboutTriggers reports whether a sentence lists occasions, among which "cannot log in" is a symptom.
func (l *limits) isAboutTriggers(s sentence) bool {
	return l.choosing && l.inItem || s.search(triggerwords.Trigger, s.Span).Len() > 0 || s.opening(s.Span, 0).kind == Trigger ||
		l.origin == Description && s.search(lexicon.Condition, s.Span).Len() > 0
}

// declined returns the object of "Skip drafts". At the start of a description's sentence that may be the skill's work.
func (l *limits) declined(s sentence, clause source.Span) (requests source.Span, sure bool) {
	opensSentence := clause.Start == undecorated(l.text, s.Span).Start
	end, ok := s.opens(triggerwords.Declines, clause)
	if !ok || l.place == inWork {
		return requests, false
	}
	return between(end, clause.End), s.opensWith(lexicon.Negation, clause) || l.place >= inBoundary && opensSentence || l.origin == Description && !opensSentence
}

// handedOver returns the object of "Leave maps to geo-maps".
func (l *limits) handedOver(s sentence, clause source.Span) (requests source.Span, sure bool) {
	verb := s.search(triggerwords.HandsOver, clause)
	link := " to "
	if !strings.Contains(l.text[verb.End:clause.End], link) {
		link = " through "
	}
	to := strings.Index(l.text[verb.End:clause.End], link)
	if l.place == inWork || to <= 0 {
		return requests, false
	}
	receiver := undecorated(l.text, between(verb.End+to+len(link)-1, clause.End))
	n, named := l.otherSkill(receiver)
	if plain, ok := l.nameAt(receiver); !named && ok && (plain.last || strings.HasPrefix(l.text[plain.after:], "or ")) {
		plain.marked = true // A sibling's name may be spelled like any word, if it ends the clause.
		n, named = plain, l.isOtherSkill(plain)
	}
	if !named {
		return between(verb.End, verb.End+to), l.place >= inBoundary && verb.Start == clause.Start && strings.HasPrefix(l.text[receiver.Start:], "`")
	}
	if sure = n.Start-receiver.Start < len("the sibling **`"); sure {
		l.addFurther(s, between(n.after, clause.End))
	}
	return between(verb.End, verb.End+to), sure
}

// addFurther records the requests of "and talks to decks", which goes on from "Leave maps to geo-maps".
func (l *limits) addFurther(s sentence, rest source.Span) {
	for source.HasPrefix(l.text[rest.Start:rest.End], "and ", ", ") {
		to := strings.Index(l.text[rest.Start:rest.End], " to ")
		n, named := l.otherSkill(between(rest.Start+max(to, 0), rest.End))
		if to < 0 || !named || n.Start-rest.Start-to > len(" to the sibling **`") {
			return
		}
		s.add(between(rest.Start, rest.Start+to), Exclusion, Phrase{})
		rest.Start = n.after
	}
}

// sentAway returns the requests of a clause that sends them to another skill, or to something else instead:
// "For maps, use geo-maps", "Use geo-maps for maps" or "Maps → geo-maps".
func (l *limits) sentAway(s sentence, clause source.Span) (requests source.Span, sure bool) {
	if !l.maySend(s, clause) {
		return requests, false
	}
	to, named := l.otherSkill(clause)
	if !named {
		return l.sentToAnything(s, clause)
	}
	instead := s.saysInstead(clause)
	before := between(clause.Start, to.Start)
	verb, start := l.lastPick(s, before), l.conditionEnd(s, before)
	if !instead && triggerwords.Cooperation.In(s.words(clause)) {
		return requests, false
	}
	switch _, sign := s.find(before, arrow); {
	case sign.Len() > 0 && l.place != inWork:
		_, more := s.find(between(sign.End, clause.End), arrow)
		return between(max(start, clause.Start), sign.Start), more.Len() == 0 && (l.place >= inBoundary || l.amongSkills || l.inItem && l.origin == Body && l.placeLevel > 1)
	case verb.Len() == 0 && l.place >= inBoundary && start > 0: // "For maps, geo-maps."
		return between(start, len(strings.TrimRight(l.text[:to.Start], "*[`/$ "))), true
	case verb.Len() == 0 && (l.place >= inBoundary || start > 0 && l.origin == Description):
		return clause, false
	case verb.Len() == 0:
		return requests, false
	case strings.EqualFold(l.text[verb.Start:verb.End], "see") && !instead && (l.place == inWork || start == 0): // Further reading.
		return requests, false
	case start > 0:
		return between(start, verb.Start), true
	case s.opensWith(triggerwords.Owns, verb): // Among instructions, "is handled by" tells how the work is done.
		return between(clause.Start, verb.Start), l.place != inWork || to.skill && strings.HasPrefix(l.text[verb.Start:], "belong")
	}
	after := between(to.after, clause.End)
	if purpose := l.purpose(s, clause, verb, after); purpose.Len() > 0 {
		return purpose, true
	}
	if when := s.search(triggerwords.Case, after); when.Len() > 0 && (instead || l.place != inWork) {
		return between(when.End, clause.End), instead || verb.Start == clause.Start
	}
	if instead || l.place >= inBoundary || s.opensWith(triggerwords.Case, clause) && s.opensWith(triggerwords.Chooses, verb) {
		return clause, false
	}
	return requests, false
}

// purpose returns the requests after the name in "Use geo-maps to shade regions" or "Use geo-maps if the user wants a map".
func (l *limits) purpose(s sentence, clause, verb, after source.Span) source.Span {
	if end, ok := s.opens(triggerwords.Wish, after); ok && l.place == inWork && verb.Start == clause.Start && !l.inSteps && !l.numbered {
		return between(end, clause.End)
	}
	isOrder := s.opensWith(triggerwords.Chooses, verb) && (verb.Start == clause.Start || strings.HasSuffix(l.text[:verb.Start], ": "))
	isAboutChoice := l.origin == Description && clause.Start > 0 || l.place >= inBoundary && !l.numbered
	if isOrder && isAboutChoice && strings.HasPrefix(l.text[after.Start:after.End], "to ") {
		return between(after.Start+len("to "), clause.End)
	}
	return source.Span{}
}

// maySend is a quick test that most clauses fail, among them a description's "Use when ...".
func (l *limits) maySend(s sentence, clause source.Span) bool {
	text, picks := l.text[clause.Start:clause.End], l.signs&signPicks != 0
	switch {
	case l.place == inWork:
		return picks
	case l.place >= inBoundary, s.marks&arrow != 0, s.mayHold(triggerwords.Instead):
		return true
	case l.origin == Description && source.HasPrefix(text, "Use when ", "Use this skill ", "Use for "):
		return false
	}
	return picks || l.origin == Description && triggerwords.Case.MayOpen(text)
}

// sentToAnything is sentAway where the text names no skill. Only in a statement of scope is that sure.
func (l *limits) sentToAnything(s sentence, clause source.Span) (requests source.Span, sure bool) {
	if l.place == inWork || l.signs&signPicks == 0 {
		return requests, false
	}
	if opensWithCase := triggerwords.Case.MayOpen(l.text[clause.Start:clause.End]); !s.mayHold(triggerwords.Instead) && (!opensWithCase || l.place == inSummary && l.origin == Body) {
		return requests, false
	}
	verb, instead := s.search(triggerwords.Picks, clause), s.search(triggerwords.Instead, clause)
	start := l.conditionEnd(s, between(clause.Start, verb.Start))
	switch {
	case verb.Len() == 0, s.opensWith(triggerwords.Owns, verb), s.opensWith(triggerwords.Trigger, between(verb.Start, clause.End)):
		return requests, false
	case instead.Len() > 0 && start > 0:
		return between(start, verb.Start), l.choosing
	case instead.Len() > 0, start > 0 && (l.origin == Description || l.place >= inBoundary):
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
// any other condition is a branch of the work.
func (l *limits) conditionEnd(s sentence, span source.Span) int {
	if wish := s.search(triggerwords.Wish, span); wish.Len() > 0 {
		return wish.End
	}
	end, ok := s.opens(triggerwords.Case, span)
	if !ok || s.opensWith(triggerwords.FalseCue, span) || l.place < inBoundary && !strings.EqualFold(l.text[span.Start:end], "for") && !HasHan(l.text[span.Start:end]) {
		return 0
	}
	return end
}
