package trigger

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// limitForms each return the requests that a clause leaves alone, if it has that form, and whether that is sure.
var limitForms = [...]struct {
	// signs are those of which the sentence needs one, if any.
	signs uint8
	read  func(*limits, sentence, source.Span) (requests source.Span, sure bool)
}{
	{0, (*limits).labelled}, {signYields, (*limits).disowned}, {signOutside, (*limits).outside}, {signUnable, (*limits).inability}, {signDenial, (*limits).declined},
	{signHandsOver, (*limits).handedOver}, {0, (*limits).sentAway}, {0, (*limits).owned}, {0, (*limits).handedOverToo}, {signDenial, (*limits).contrasted},
}

// mayTell reads the signs of a text, and reports whether it may hold or announce a limit.
func (l *limits) mayTell(span source.Span) bool {
	text := l.text[span.Start:span.End]
	if l.signs = tagsIn(text, signWords()); l.signs&signDenial != 0 && source.Contains(text, "not here", "not this skill") {
		l.signs |= signOutside
	}
	points := l.signs&(signPicks|signHandsOver|signYields) != 0 || strings.Contains(text, "→") || strings.Contains(text, "->")
	switch isOccasion := l.choosing && l.inItem; {
	case l.signs&signOutside != 0, l.place >= inBoundary && (!isOccasion || triggerwords.Case.MayOpen(text) || strings.Contains(text, ":")):
		return true
	case l.signs&signYields != 0 && l.signs&(signUnable|signDenial) != 0 && source.Contains(text, "hat's", "hat is", "hose are", "那是"):
		return true
	case l.place == inWork:
		denies := l.signs&signSkill != 0 && l.signs&(signUnable|signDenial) != 0 && (source.Contains(text, "his skill", "he skill", "his Skill") || source.HasWide(text))
		return denies || (points || l.signs&signElsewhere != 0) && l.namesSibling(span)
	case l.signs&(signUnable|signDenial|signHandsOver|signElsewhere) != 0, endsInColon(text):
		return true
	}
	return (points || strings.Contains(text, " is for ")) && (l.origin == Description && (source.Contains(text, "For ", "If ", "When ", "; ") || HasHan(text)) || l.namesSibling(span))
}

// read looks for limits in each clause of some sentences.
func (l *limits) read(span source.Span) {
	if !l.mayTell(span) {
		return
	}
	all := l.splitSentences(span)
	for _, written := range all {
		if l.followsClaim(between(span.Start, written.Span.Start), written.Text()) {
			l.refusing = true
			continue
		}
		if len(all) > 1 && !l.mayTell(written.Span) || l.isStated(written.Span) && !source.Contains(written.Text(), ";", " for ") {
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

// followsClaim reports whether a label leads into what the text before it leaves out: "It does not:" after "This skill
// plots", or "Draw by hand for:" after "It applies to tables only".
func (l *limits) followsClaim(before source.Span, label string) bool {
	if before.Len() == 0 || !endsInColon(label) {
		return false
	}
	claim, said := l.text[before.Start:before.End], phrase.Split(strings.TrimRight(label, "*_: "))
	if triggerwords.Cannot.Is(said) {
		return triggerwords.ThisSkill.InText(claim)
	}
	return l.place >= inBoundary && triggerwords.AppliesOnly.InText(claim) && triggerwords.Case.Closes(said) && !triggerwords.TriggerOpening.Opens(said) && !slices.ContainsFunc(said, l.meansItself)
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
	found, reason := s.find(requests, dash|colon)
	if _, closing := s.find(between(reason.End, s.Span.End), dash); found == dash && closing.Len() > 0 && closing.Start <= requests.End && strings.Count(l.text[reason.End:closing.Start], ",") > 1 {
		requests.Start, reason = reason.End, closing // "Flat work - maps, plans, charts - is out of scope" lists them between its dashes.
	}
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
	named := l.namesSibling(s.Span)
	if named && s.opensWith(triggerwords.SendsOn, s.Span) && s.search(triggerwords.Case, s.Span).Len() > 0 {
		return true
	}
	if l.place == inWork && l.signs&signUnable == 0 {
		return named && s.saysInstead(s.Span) || triggerwords.Outside.In(s.Own()) && s.namesSkill(s.Span)
	}
	said := s.Own()
	switch cannot := s.search(triggerwords.SkillCannot, s.Span); {
	case cannot.Len() > 0 && undecorated(l.text, between(cannot.End, s.Span.End)).Len() == 0, named && s.saysInstead(s.Span):
		return true
	case l.place == inWork:
		return false
	case l.scoping && triggerwords.DoNot.Is(phrase.Split(strings.Trim(s.Text(), "*_: "))):
		return true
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
	if verdict.Len() == 0 {
		verdict = s.search(triggerwords.NotHere, clause)
	}
	stated := verdict.Len() > 0
	if sure = stated; !stated && l.place != inWork {
		verdict, sure = s.search(triggerwords.Unsupported, clause), l.place >= inBoundary
	}
	if verdict.Len() == 0 || !stated && l.isAboutTriggers(s, s.Span) {
		return requests, false
	}
	before := between(clause.Start, verdict.Start)
	sure = sure && !s.opensWith(lexicon.Condition, clause) && !s.opensWith(triggerwords.Remark, clause) && !strings.HasPrefix(l.text[verdict.End:], " unless")
	if HasHan(l.text[verdict.Start:verdict.End]) {
		return before, sure
	}
	if end, ok := s.opens(triggerwords.Yields, before); ok && stated { // "Leave maps outside this skill."
		return between(end, verdict.Start), sure
	}
	if found, label := s.find(before, colon); found != 0 && label.End+len("** ") < verdict.Start {
		clause.Start = label.End
	}
	if _, sign := s.find(before, arrow); s.opensWith(triggerwords.NotHere, verdict) { // "Maps belong to an atlas, not here."
		end := min(sign.Start, s.search(triggerwords.Belongs, before).Start)
		return between(clause.Start, end), sure && end < verdict.Start
	}
	const adverbs, longestSubject = 2, 24
	first, at := s.WordAt(clause.Start), s.WordAt(verdict.Start)
	for verb := at; verb >= max(at-1-adverbs, first+1); verb-- {
		if triggerwords.Copula.Opens(s.Own()[verb:]) && (s.Own()[verb] != phrase.Break || verb == at-1) {
			return between(clause.Start, s.SpanOf(phrase.Match{Start: verb, End: verb + 1}).Start), sure && verb-first <= longestSubject
		}
	}
	if rest := strings.TrimLeft(l.text[verdict.End:clause.End], " .*"); !stated && l.inItem && at > first && (rest == "" || rest[0] == '(') { // "Globes not supported".
		return between(clause.Start, verdict.Start), sure
	}
	if l.place == inWork && !s.namesSkill(clause) { // It is about the scope of something else.
		return requests, false
	}
	return clause, false
}

// inability returns the object of "This skill cannot draw maps". Outside a statement of scope, it tells how the work is
// done unless it is about what the skill covers, or denies work that a user might ask for.
func (l *limits) inability(s sentence, clause source.Span) (requests source.Span, sure bool) {
	denial := s.search(triggerwords.SkillCannot, clause)
	sure = l.place != inWork || triggerwords.Covers.Closes(s.words(denial))
	isSubject := denial.Len() > 0 || l.origin == Description || s.opensWith(triggerwords.ThisSkill, s.Span)
	if denial.Len() == 0 {
		if denial = s.search(triggerwords.Cannot, clause); denial.Len() == 0 || l.place == inWork && !isSubject || l.isAboutTriggers(s, clause) {
			return requests, false
		}
		sure = l.place != inWork && denial.Start == clause.Start && (l.place >= inBoundary || l.origin == Description || s.opensWith(triggerwords.Itself, clause))
	}
	if requests = between(denial.End, clause.End); s.opensWith(triggerwords.NoWork, requests) {
		return source.Span{}, false
	}
	text, said := l.text[requests.Start:requests.End], s.words(requests)
	deniesWork := isSubject && !l.isStep() && namesWork(said)
	isHabit := len(said) > 0 && strings.HasSuffix(said[0], "s") && !strings.HasSuffix(said[0], "ss") && !triggerwords.Proviso.In(said)
	isScope := isHabit && (deniesWork || l.origin == Description || l.place >= inBoundary) || deniesWork && strings.Contains(l.text[s.Span.Start:denial.Start], "only")
	if strings.EqualFold(l.text[max(denial.End-len("never"), 0):denial.End], "never") && !isScope {
		return source.Span{}, false // It is a rule of conduct.
	}
	isAside := strings.Count(text, ")")+strings.Count(text, "）") > strings.Count(text, "(")+strings.Count(text, "（")
	return requests, (sure || deniesWork) && !isAside && !s.opensWith(lexicon.Condition, clause)
}

var isWork = words.Dictionary(triggerwords.Verbs + " " + triggerwords.VerbsOrNouns + " " + triggerwords.Effects)

// namesWork reports whether some words open with a verb that a request might, and set no terms: "edits maps", but
// not "guesses" or "edits without asking".
func namesWork(said phrase.Words) bool {
	return len(said) > 0 && (isWork(said[0]) || isWork(strings.TrimSuffix(said[0], "s")) || isWork(strings.TrimSuffix(said[0], "ies")+"y")) && !triggerwords.Proviso.In(said)
}

// isAboutTriggers reports whether a clause lists occasions, among which "cannot log in" is a symptom.
func (l *limits) isAboutTriggers(s sentence, clause source.Span) bool {
	return l.choosing && l.inItem || s.search(triggerwords.Trigger, clause).Len() > 0 || s.opening(clause, 0).kind == Trigger ||
		l.origin == Description && s.search(lexicon.Condition, clause).Len() > 0
}

// declined returns the object of "Skip drafts" or "Do not print from this skill". At the start of a description's
// sentence, skipping may be the skill's work.
func (l *limits) declined(s sentence, clause source.Span) (requests source.Span, sure bool) {
	if end, ok := s.opens(triggerwords.Declines, clause); ok && l.place != inWork {
		opensSentence := clause.Start == undecorated(l.text, s.Span).Start
		return between(end, clause.End), s.opensWith(lexicon.Negation, clause) || l.place >= inBoundary && opensSentence || l.origin == Description && !opensSentence
	}
	end, ok := s.opens(triggerwords.DoNot, clause)
	if !ok || l.isStep() || !l.scoping && (l.signs&signSkill == 0 || strings.EqualFold(l.text[clause.Start:end], "never")) { // "Never" opens conduct.
		return requests, false
	}
	here := s.search(triggerwords.Here, clause)
	said, kinds := s.words(between(end, here.Start)), 0
	for i := 1; i < len(said) && l.scoping; i++ { // One verb with several objects is a rule of conduct.
		if (said[i-1] == phrase.Break || said[i-1] == "or") && isWork(said[i]) {
			kinds++
		}
	}
	if !namesWork(said) || here.Len() == 0 && kinds < 2 {
		return requests, false
	}
	return between(end, here.Start), true
}
