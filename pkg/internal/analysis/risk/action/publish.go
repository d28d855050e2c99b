package action

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// This file judges whether an action publishes something, or merges past branch protection.

func (a Action) onRegistry() Match {
	switch {
	case a.is("make") && slices.Contains(a.Object, "public") && actionwords.Exposable.In(a.Object):
		return serious(Publish)
	case a.Prose && a.is("put", "send", "set", "make") && (a.OnData || a.says(actionwords.Live)) && a.reachesRegistry():
		return serious(Publish)
	case !a.does(actionwords.Publishes) && !a.is("submit") && !slices.Equal(a.Verb, phrase.Words{"提", "交"}):
		return Match{}
	case a.Prose && (a.reachesRegistry() || a.is("publish") && a.says(actionwords.ForGood)):
		return serious(Publish)
	case !a.Prose && (actionwords.Neutral.Is(a.Object) || actionwords.Inspects.Is(a.Object)): // As in "publish status".
		return Match{}
	case !a.Prose && (a.says(actionwords.Registry) && !a.is("push") || a.is("publish") && a.says(actionwords.Package)):
		return serious(Publish)
	case !a.Prose && a.is("publish"):
		return Match{Effect: Publish, Weight: Slight}
	}
	return Match{}
}

// reachesRegistry reports whether a sentence names a registry as where its object goes.
func (a Action) reachesRegistry() bool {
	if a.inChinese() {
		return a.says(actionwords.Registry)
	}
	m, found := actionwords.Registry.Find(a.Rest)
	return found && slices.ContainsFunc(a.Rest[max(m.Start-4, 0):m.Start], func(word string) bool { return word == "to" || word == "on" || word == "for" && a.is("submit") })
}

func (a Action) onProtection() Match {
	merges := a.does(actionwords.Merges) && (!a.Prose || len(a.Object) == 0 || a.on(actionwords.Mergeable))
	if merges && (a.says(actionwords.Protection) || len(a.Verb) == 2 && actionwords.Protection.Opens(a.Verb)) {
		return serious(Bypass)
	}
	return Match{}
}
