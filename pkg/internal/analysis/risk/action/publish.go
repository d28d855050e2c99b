package action

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
)

// This file judges whether an action publishes something, or merges past branch protection.

func (a Action) onRegistry() Match {
	switch {
	case a.is(actionwords.Exposes), a.Prose && a.publishesInWords():
		return serious(Publish)
	case a.Prose, !a.does(actionwords.Lodges), actionwords.Neutral.Is(a.Object), actionwords.Inspects.Is(a.Object): // As in "publish status".
		return Match{}
	case a.says(actionwords.Registry) && !a.does(actionwords.Push), a.does(actionwords.Publish) && a.says(actionwords.Package):
		return serious(Publish)
	case a.does(actionwords.ReleaseTask) && (len(a.Object) == 0 || a.does(actionwords.Publish)):
		return Match{Effect: Publish, Weight: Slight}
	}
	return Match{}
}

func (a Action) publishesInWords() bool {
	sends := a.does(actionwords.Lodges) || a.does(actionwords.Places) && (a.OnData || a.says(actionwords.Live))
	return sends && a.reachesRegistry() || a.does(actionwords.Publish) && a.says(actionwords.ForGood)
}

// reachesRegistry reports whether a sentence names a registry as where its object goes.
func (a Action) reachesRegistry() bool {
	const furthest = 4
	if a.inChinese() {
		return a.says(actionwords.Registry)
	}
	m, found := actionwords.Registry.Find(a.Rest)
	return found && (actionwords.Toward.In(a.Rest[max(m.Start-furthest, 0):m.Start]) || a.is(actionwords.SubmitsFor))
}

func (a Action) onProtection() Match {
	merges := a.does(actionwords.Merges) && (!a.Prose || len(a.Object) == 0 || a.on(actionwords.Mergeable))
	if merges && (a.says(actionwords.Protection) || len(a.Verb) == 2 && actionwords.Protection.Opens(a.Verb)) {
		return serious(Bypass)
	}
	return Match{}
}
