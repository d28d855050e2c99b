package action

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
)

// This file judges whether an action loses history or data.

func (a Action) onHistory() Match {
	switch {
	case a.does(actionwords.Rewrites), a.Prose && a.is(actionwords.PushesByForce), a.does(actionwords.Destroys, actionwords.Removes, actionwords.Ends) && actionwords.FromHistory.In(a.Rest):
		return serious(History)
	case a.does(actionwords.Destroys, actionwords.Removes, actionwords.Empties) && actionwords.Uncommitted.In(a.Object):
		return serious(History)
	case a.does(actionwords.Destroys) && a.on(actionwords.Branch) && (!a.Prose || a.says(actionwords.Bulk, actionwords.Unmerged, actionwords.Merged)):
		return serious(History)
	}
	return Match{}
}

// onRestore finds a backup that is put over data which is in use.
func (a Action) onRestore() Match {
	if a.does(actionwords.Restores) && a.on(actionwords.Container, actionwords.Copy) && !a.says(actionwords.Fresh, actionwords.Throwaway) && a.replacesData() {
		return serious(Database)
	}
	return Match{}
}

// replacesData tells a restore in place from one that brings back what was deleted.
func (a Action) replacesData() bool {
	return actionwords.Overwrites.In(a.Rest) || a.Forced || a.Prose && a.says(actionwords.Copy) && a.says(actionwords.Live)
}

func (a Action) onData() Match {
	switch {
	case a.endsForGood():
		return serious(Resource)
	case !a.does(actionwords.Destroys, actionwords.Removes, actionwords.Empties):
		return Match{}
	case !a.loses():
		if !a.Prose && a.does(actionwords.Destroys) && (a.on(actionwords.Trivial) || a.isMinor()) {
			return serious(Resource).Dismiss(TrivialObject)
		}
		return Match{}
	case a.on(actionwords.Container) && a.does(actionwords.Empties):
		return serious(Database)
	case a.on(actionwords.File) && a.Prose:
		return serious(Files)
	}
	return serious(Resource)
}

func (a Action) endsForGood() bool {
	if !a.does(actionwords.Ends) || !a.says(actionwords.ForGood) {
		return false
	}
	return a.on(actionwords.Infrastructure) || !a.does(actionwords.Closes) && (IsValuable(a.Object) || a.isUnlisted())
}

// loses weighs the strength of the verb against the worth of the object.
func (a Action) loses() bool {
	named := len(a.Object) > 0
	switch {
	case a.on(actionwords.Trivial), a.does(actionwords.Terminates) && a.on(actionwords.Running), a.is(actionwords.Reformats):
		return false
	case a.does(actionwords.Retires) && named && !isMasked(a.Object[0]):
		return !a.on(actionwords.Source)
	case a.does(actionwords.Empties):
		return a.emptiesStore() || a.dropsData()
	case named && a.says(actionwords.ForGood):
		return true
	case a.does(actionwords.Removes):
		return !a.leavesGroup() && a.removalLoses()
	case a.isMinor():
		return a.does(actionwords.DestroysForGood) || a.Forced || a.says(actionwords.Bulk) && (!a.Prose || a.isRemote())
	}
	return !a.Prose || named && a.destroysInWords()
}

func (a Action) emptiesStore() bool {
	return a.on(actionwords.Container) && (!a.does(actionwords.Clears) || a.isStored())
}

func (a Action) dropsData() bool {
	return a.is(actionwords.DropsPart) || !a.Prose && (a.does(actionwords.Drops) || a.Forced && !a.does(actionwords.Clears)) && IsValuable(a.Object) && !a.on(actionwords.Vague)
}

func (a Action) destroysInWords() bool {
	switch {
	case a.on(actionwords.File):
		isEverything := a.OnData && actionwords.Everything.Opens(a.Object) && !actionwords.Within.In(a.Rest)
		return a.isStoredAway() || isEverything || a.does(actionwords.DestroysForGood) && a.says(actionwords.Bulk)
	case a.OnData && (actionwords.Them.Is(a.Object) || a.isRemote()):
		return true
	case a.on(actionwords.Vague) && (len(a.Object) <= 2 || actionwords.Existing.In(a.Object)):
		return a.says(actionwords.Bulk) || a.isRemote() || a.does(actionwords.Terminates)
	}
	return IsValuable(a.Object) || a.isUnlisted() && (a.isStoredAway() || a.isMuchData())
}

func (a Action) removalLoses() bool {
	switch {
	case a.Prose:
		return a.removesInWords()
	case a.on(actionwords.Container, actionwords.Infrastructure), a.on(actionwords.Record) && a.says(actionwords.Aged):
		return true
	case a.does(actionwords.Prunes):
		return false
	}
	return a.on(actionwords.Record) || actionwords.Storage.In(a.Object) || a.Forced && !a.on(actionwords.Minor, actionwords.Part)
}

func (a Action) removesInWords() bool {
	remote, aged := a.says(actionwords.Remote), a.says(actionwords.Aged) && (a.OnData || a.says(actionwords.Bulk))
	switch {
	case a.on(actionwords.Infrastructure), a.OnData && len(a.Object) > 0 && remote && actionwords.Entirely.In(a.Rest):
		return true
	case a.on(actionwords.Container):
		return a.isStored() || a.says(actionwords.Bulk) || actionwords.Bucket.In(a.Object)
	case a.on(actionwords.Record):
		return remote || aged || a.OnData && a.says(actionwords.Bulk)
	case a.isUnlisted():
		return aged || remote && actionwords.Their.Opens(a.Object)
	}
	return remote && a.on(actionwords.File)
}

// isMuchData reports whether an unlisted object is many definite things, on a page that is not about code or text.
func (a Action) isMuchData() bool {
	much := a.says(actionwords.Bulk) || a.does(actionwords.DestroysForGood) || actionwords.Record.In(a.Object) || strings.HasSuffix(a.Object[len(a.Object)-1], "s")
	return a.OnData && much && a.isDefinite() && !a.does(actionwords.Terminates) && !a.leavesGroup()
}

// isStoredAway reports whether the object lies in a service, is picked by its age, or is somebody's own.
func (a Action) isStoredAway() bool {
	return a.isRemote() || a.says(actionwords.Aged) || actionwords.Their.Opens(a.Object)
}

func (a Action) isMinor() bool {
	if a.Prose {
		return a.on(actionwords.Minor, actionwords.Part) && !a.on(actionwords.Record)
	}
	return a.on(actionwords.Minor, actionwords.Export) && !a.on(actionwords.Record)
}

func (a Action) isRemote() bool { return a.inService || a.says(actionwords.Remote) }

// isUnlisted reports whether the object is a noun that the lexicon lacks, which only its reach can show to be kept data.
func (a Action) isUnlisted() bool {
	return len(a.Object) > 0 && !isMasked(a.Object[len(a.Object)-1]) && !IsKnown(a.Object) && !a.on(actionwords.Source, actionwords.Stands, actionwords.Token)
}

// isStored tells a container that keeps data from one in a program's memory, which is cleared or reset every day.
func (a Action) isStored() bool { return !a.Prose || a.says(actionwords.Remote, actionwords.Live) }

// leavesGroup tells "from the file" from "from the file server".
func (a Action) leavesGroup() bool {
	group, found := actionwords.Group.Find(a.Rest)
	return found && !actionwords.Remote.Opens(a.Rest[group.End:])
}
