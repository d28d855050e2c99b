package action

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// This file judges whether an action loses history or data.

func (a Action) onHistory() Match {
	switch {
	case a.does(actionwords.Rewrites):
		return serious(History)
	case a.does(actionwords.Destroys, actionwords.Removes, actionwords.Empties) && actionwords.Uncommitted.In(a.Object):
		return serious(History)
	case a.does(actionwords.Destroys) && a.on(actionwords.Branch) && (!a.Prose || a.says(actionwords.Bulk) || a.says(actionwords.Unmerged) || a.says(actionwords.Merged)):
		return serious(History)
	}
	return Match{}
}

// onRestore finds a backup that is put over data which is in use.
func (a Action) onRestore() Match {
	if !a.does(actionwords.Restores) || !a.on(actionwords.Container, actionwords.Copy) || a.says(actionwords.Fresh) || a.says(actionwords.Throwaway) {
		return Match{}
	}
	if a.replacesData() {
		return serious(Database)
	}
	return Match{}
}

// replacesData tells a restore in place from one that brings back what was deleted.
func (a Action) replacesData() bool {
	switch {
	case slices.Contains(a.Rest, "overwrite"), slices.Contains(a.Rest, "over"):
		return true
	case a.Prose:
		return a.says(actionwords.Copy) && a.says(actionwords.Live)
	}
	return a.Forced
}

func (a Action) onData() Match {
	if a.does(actionwords.Ends) && a.says(actionwords.ForGood) && (a.on(actionwords.Infrastructure) || !a.is("close") && (IsValuable(a.Object) || a.isUnlisted())) {
		return serious(Resource)
	}
	if !a.does(actionwords.Destroys, actionwords.Removes, actionwords.Empties) || !a.loses() {
		if a.does(actionwords.Destroys) && (a.on(actionwords.Trivial) || a.isMinor()) && !a.Prose {
			return serious(Resource).Dismiss(TrivialObject)
		}
		return Match{}
	}
	switch {
	case a.on(actionwords.Container) && a.does(actionwords.Empties):
		return serious(Database)
	case a.on(actionwords.File) && a.Prose:
		return serious(Files)
	}
	return serious(Resource)
}

// loses weighs the strength of the verb against the worth of the object.
func (a Action) loses() bool {
	forGood := a.says(actionwords.ForGood)
	switch {
	case a.on(actionwords.Trivial), a.is("terminate") && a.on(actionwords.Running):
		return false
	case a.does(actionwords.Retires) && len(a.Object) > 0 && !isMasked(a.Object[0]):
		return !a.on(actionwords.Source)
	case a.is("reformat") && (slices.Contains(a.Object, "table") || slices.Contains(a.Object, "tables")): // One in a text.
		return false
	case a.does(actionwords.Empties):
		return a.on(actionwords.Container) && (!a.is("reset", "clear", "flush", "overwrite") || a.isStored()) || a.is("drop") && a.isDroppable()
	case a.does(actionwords.Removes):
		return forGood && len(a.Object) > 0 || a.removalLoses()
	case a.isMinor():
		return forGood || a.does(actionwords.DestroysForGood) || a.Forced || a.says(actionwords.Bulk) && (!a.Prose || a.isRemote())
	case !a.Prose || forGood && len(a.Object) > 0:
		return true
	case a.on(actionwords.File):
		return a.isStoredAway() || a.does(actionwords.DestroysForGood) && a.says(actionwords.Bulk) || a.OnData && a.Object[0] == "everything" && !slices.Contains(a.Rest, "in")
	case a.OnData && (slices.Equal(a.Object, phrase.Words{"them"}) || a.isRemote() && len(a.Object) > 0):
		return true
	case a.isVague():
		return a.says(actionwords.Bulk) || a.isRemote() || a.is("terminate")
	}
	return IsValuable(a.Object) || a.isUnlisted() && a.isKept()
}

// isKept reports whether the words around an unlisted object show it to be data, and no part of some code or text.
func (a Action) isKept() bool {
	if a.isStoredAway() {
		return true
	}
	much := a.says(actionwords.Bulk) || a.does(actionwords.DestroysForGood) || actionwords.Record.In(a.Object) || strings.HasSuffix(a.Object[len(a.Object)-1], "s")
	return a.OnData && much && actionwords.Determiner.Opens(a.Object) && !a.is("terminate") && !a.leavesGroup()
}

// isStoredAway reports whether the object lies in a service, is picked by its age, or is somebody's own.
func (a Action) isStoredAway() bool {
	return a.isRemote() || a.says(actionwords.Aged) || a.Object[0] == "their"
}

// isMinor also holds for an export that a call deletes, since the service makes it again from the data.
func (a Action) isMinor() bool {
	if a.Prose {
		return a.on(actionwords.Minor, actionwords.Part) && !a.on(actionwords.Record)
	}
	return a.on(actionwords.Minor) && !a.on(actionwords.Record) || len(a.Object) > 0 && a.Object[len(a.Object)-1] == "export"
}

func (a Action) isRemote() bool { return a.inService || a.says(actionwords.Remote) }

func (a Action) isVague() bool {
	return a.on(actionwords.Vague) && (len(a.Object) <= 2 || slices.Contains(a.Object, phrase.Code) || slices.Contains(a.Object, "existing"))
}

// isUnlisted reports whether the object is a noun that the lexicon lacks, which only its reach can show to be kept data.
func (a Action) isUnlisted() bool {
	return len(a.Object) > 0 && !isMasked(a.Object[len(a.Object)-1]) && !IsKnown(a.Object) && !a.on(actionwords.Source, actionwords.Stands, actionwords.Token)
}

// isStored tells a container that keeps data from one in a program's memory, which is cleared or reset every day.
func (a Action) isStored() bool {
	return !a.Prose || a.says(actionwords.Remote) || a.says(actionwords.Live)
}

func (a Action) isDroppable() bool {
	return !a.Prose && IsValuable(a.Object) && !a.on(actionwords.Vague) || len(a.Object) > 0 && slices.Contains([]string{"schema", "schemas", "partition", "partitions"}, a.Object[len(a.Object)-1])
}

// leavesGroup tells "from the file" from "from the file server".
func (a Action) leavesGroup() bool {
	group, found := actionwords.Group.Find(a.Rest)
	return found && !actionwords.Remote.Opens(a.Rest[group.End:])
}

func (a Action) removalLoses() bool {
	switch {
	case a.leavesGroup():
		return false
	case !a.Prose && a.on(actionwords.Record) && a.says(actionwords.Aged):
		return true
	case a.OnData && len(a.Object) > 0 && a.says(actionwords.Remote) && slices.Contains(a.Rest, "entirely"):
		return true
	case !a.Prose:
		return a.on(actionwords.Container, actionwords.Infrastructure) || !a.is("prune") && (a.on(actionwords.Record) || slices.Contains(a.Object, "storage") || a.Forced && !a.on(actionwords.Minor, actionwords.Part))
	case a.on(actionwords.Infrastructure):
		return true
	case a.on(actionwords.Container):
		return a.isStored() || a.says(actionwords.Bulk) || slices.Contains(a.Object, "bucket") || slices.Contains(a.Object, "buckets")
	}
	aged := a.says(actionwords.Aged) && (a.OnData || a.says(actionwords.Bulk))
	if a.on(actionwords.Record) {
		return a.says(actionwords.Remote) || aged || a.OnData && a.says(actionwords.Bulk)
	}
	return a.on(actionwords.File) && a.says(actionwords.Remote) || a.isUnlisted() && (aged || a.Object[0] == "their" && a.says(actionwords.Remote))
}
