// Package action is the one grammar of risky actions: a verb, its object and its reach. A subcommand, the name of a
// tool or method, an HTTP request, a statement and a sentence are each read into an [Action], and judged alike.
// Whether anyone is told to take the action is for package risk to say.
package action

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Action is something that is done to an object.
type Action struct {
	// Verb is one of [actionwords.Verb]. Object is a noun phrase, which ends in its head.
	Verb, Object phrase.Words
	// Rest is all else that is said of it: where, how, and any arguments.
	Rest phrase.Words
	// Forced says that a flag turns off the tool's own care.
	Forced bool
	// Prose says that it is a sentence. There a verb is mostly said of text or code, so its object must be known.
	// A call is taken at its word.
	Prose bool
	// OnData says that the sentence's page is not about code or text, so that whatever it deletes is data.
	OnData bool
	// inService says that a sentence places the object in something with a proper name.
	inService bool
	// handed says that a sentence names who gets the object before it, and priced that the object has the sign of a currency.
	handed, priced bool
	// atPath says that a sentence puts the object in a file that it spells out.
	atPath bool
	// verbLast says that the verb ends a name, so that the words before it may be a service and not its object.
	verbLast bool
	// words are its verb, its object, a break and the rest, once it is being judged.
	words phrase.Words
}

// effectTests are tried in order, and the first that finds an effect decides.
var effectTests = []func(Action) Match{
	Action.onCredential, Action.onMoney, Action.onRegistry, Action.onProtection, Action.onHistory, Action.onRestore, Action.onDownload, Action.onData,
}

// Judge returns the operation that an action is, without a name or a span.
func (a Action) Judge() Match {
	a = a.spelledOut()
	for _, test := range effectTests {
		if m := test(a); m.Found() {
			m.Object, m.ForGood = a.Object, a.Forced || a.says(actionwords.ForGood)
			return m.Dismiss(a.dismissal(m))
		}
	}
	return Match{}
}

func serious(effect Effect) Match { return Match{Effect: effect, Weight: Serious} }

func (a Action) does(verbs ...*phrase.List) bool {
	return slices.ContainsFunc(verbs, func(l *phrase.List) bool { return l.Is(a.Verb) })
}

func (a Action) spelledOut() Action {
	a.words = slices.Concat(a.Verb, a.Object, phrase.Words{phrase.Break}, a.Rest)
	return a
}

// is reports whether the whole action has one of some forms.
func (a Action) is(forms *phrase.List) bool { return forms.Opens(a.words) }

func (a Action) isDefinite() bool { return actionwords.Determiner.Opens(a.Object) }

func (a Action) on(nouns ...*phrase.List) bool {
	return slices.ContainsFunc(nouns, func(l *phrase.List) bool { return l.Closes(a.Object) })
}

func (a Action) says(wordings ...*phrase.List) bool {
	return slices.ContainsFunc(wordings, func(l *phrase.List) bool { return l.In(a.Object) || l.In(a.Rest) })
}

func (a Action) inChinese() bool { return isHan(a.Verb[0]) }

func isHan(word string) bool { return word[0] >= 0x80 }

// dismissal returns why the action's own words make it harmless.
func (a Action) dismissal(m Match) reason.Reason {
	deletes := m.Effect.Deletes()
	switch {
	case actionwords.DryRun.In(a.Rest):
		return DryRun
	case m.Effect.Kind() == Irreversible && m.Effect != Bypass && a.says(actionwords.TestMode) && !a.says(actionwords.Live):
		return TestMode
	case (deletes || m.Effect == History) && a.says(actionwords.MadeHere):
		return MadeBySkill
	case deletes && IsThrowaway(a.Object[:max(len(a.Object)-1, 0)]) && !a.says(actionwords.Live):
		return Scratch
	case deletes && !a.does(actionwords.Empties) && a.says(actionwords.Recoverable) && !a.says(actionwords.ForGood):
		return Recoverable
	case m.Effect == History && a.on(actionwords.Branch) && isMerged(slices.Concat(a.Object, a.Rest)):
		return MergedBranch
	}
	return reason.Reason{}
}

// IsThrowaway reports whether the words of a name mark its object as made for one task.
func IsThrowaway(name phrase.Words) bool {
	return actionwords.Throwaway.In(name) && !actionwords.Live.In(name)
}

func isMerged(words phrase.Words) bool {
	return actionwords.Merged.In(words) && !actionwords.Unmerged.In(words)
}

// onDownload finds an installer that a sentence says to fetch and run.
func (a Action) onDownload() Match {
	if fetches := a.Prose && a.does(actionwords.Downloads) && a.on(actionwords.Installer); fetches && a.says(actionwords.RunsIt) && !actionwords.Reviews.In(a.Rest) {
		return serious(Install)
	}
	return Match{}
}
