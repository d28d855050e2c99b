// Package action is the one grammar of risky actions: a verb, its object and its reach. A subcommand, the name of a
// tool or method, an HTTP request, a statement and a sentence are each read into an [Action], and judged alike.
// Whether anyone is told to take the action is for package risk to say.
package action

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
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
}

// effectTests are tried in order, and the first that finds an effect decides.
var effectTests = []func(Action) Match{
	Action.onCredential, Action.onMoney, Action.onRegistry, Action.onProtection, Action.onHistory, Action.onRestore, Action.onDownload, Action.onData,
}

// Judge returns the operation that an action is, without a name or a span.
func (a Action) Judge() Match {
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

func (a Action) is(verbs ...string) bool {
	return len(a.Verb) == 1 && slices.Contains(verbs, a.Verb[0])
}

func (a Action) on(nouns ...*phrase.List) bool {
	return slices.ContainsFunc(nouns, func(l *phrase.List) bool { return l.Closes(a.Object) })
}

func (a Action) says(wordings *phrase.List) bool { return wordings.In(a.Object) || wordings.In(a.Rest) }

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

func (a Action) onCredential() Match {
	if a.is("revoke") && a.on(actionwords.Certificate) {
		return serious(Revoke)
	}
	plain := !a.on(actionwords.Credential)
	if plain && !a.on(actionwords.Token) {
		return Match{}
	}
	effect := a.credentialEffect()
	switch {
	case effect == "":
		return Match{}
	case actionwords.OtherToken.In(a.Object) || plain && actionwords.OtherToken.In(a.Rest):
		return serious(effect).Dismiss(NoCredential)
	case plain && !a.plainTokenIsCredential(effect):
		return Match{}
	}
	return serious(effect)
}

func (a Action) credentialEffect() Effect {
	switch {
	case a.does(actionwords.Revokes, actionwords.Destroys, actionwords.Removes) || a.is("reset") || slices.Equal(a.Verb, phrase.Words{"重", "置"}):
		if a.Prose && (a.does(actionwords.Removes) || a.is("update") && !actionwords.Determiner.Opens(a.Object)) { // It is mostly an edit to some code.
			return ""
		}
		return Revoke
	case a.on(actionwords.Credential) && (a.does(actionwords.Replaces) || a.setsNewOne()):
		return Revoke
	case a.does(actionwords.Creates) || a.is("issue"), a.is("make") && slices.Contains(a.Object, "new"):
		return Issue
	case a.Prose && a.does(actionwords.Puts) && a.namesFile() && a.keepsAtRest():
		return Store
	case a.Prose && a.does(actionwords.Hands) && a.on(actionwords.Credential) && a.goesToPerson():
		return Reveal
	case a.does(actionwords.Stores) && (!a.Prose && !a.is("export") || a.keepsAtRest()):
		return Store
	case a.is("upload") && !a.Prose:
		return Store
	case a.does(actionwords.Reveals), a.Prose && (a.does(actionwords.Stores, actionwords.Shares) || a.is("send")) && actionwords.Conversation.In(a.Rest):
		return Reveal
	}
	return ""
}

// setsNewOne reports whether a sentence has the form of "set a new password for her".
func (a Action) setsNewOne() bool {
	return a.Prose && a.is("set") && slices.Contains(a.Object, "new") && len(a.Rest) > 0 && a.Rest[0] == "for"
}

// namesFile reports whether a sentence says which file or vault something goes in, and not just what kind of place.
func (a Action) namesFile() bool {
	return (actionwords.Into.In(a.Rest) || a.inChinese()) && !lexicon.Negation.In(a.Rest) && !slices.Contains(a.Rest, "out") && (!a.is("keep") || a.atPath)
}

// goesToPerson tells passing a credential on from signing in with it.
func (a Action) goesToPerson() bool {
	return (a.handed || a.inChinese() || slices.Contains(a.Rest, "to") && !a.is("tell")) && !actionwords.Receiver.In(a.Rest)
}

// keepsAtRest reports whether a verb of storing has a place that lasts. "Only in" gives a rule, and "from" a source.
func (a Action) keepsAtRest() bool {
	if slices.Contains(a.Object, "only") || slices.Contains(a.Rest, "only") || slices.Contains(a.Rest, "from") && !actionwords.Into.In(a.Rest) {
		return false
	}
	return actionwords.CredentialStore.In(a.Rest) || actionwords.OnDisk.In(a.Rest) || a.atPath || a.is("persist") && slices.Contains(a.Rest, "as")
}

// plainTokenIsCredential judges a token or key that no word gives a kind, by what is done to it.
func (a Action) plainTokenIsCredential(effect Effect) bool {
	head := a.Object[len(a.Object)-1]
	switch {
	case a.does(actionwords.Revokes) && !a.is("update", "change"):
		return !a.Prose || !a.is("regenerate", "renew") || head != "token" // A session's token is renewed every day.
	case effect == Store && actionwords.CredentialStore.In(a.Rest):
		return true
	case a.Prose:
		return head == "token" && (effect == Store || a.OnData && actionwords.Fresh.In(a.Object))
	case head == "key":
		return actionwords.KeyKind.In(a.Rest)
	}
	return head == "token" || head == "tokens" && effect != Reveal || len(a.Object) == 1 && !a.does(actionwords.Stores, actionwords.Reveals)
}

func (a Action) onMoney() Match {
	if slices.ContainsFunc(moneyTests, func(moves func(Action) bool) bool { return moves(a) }) {
		return serious(Money)
	}
	return Match{}
}

var moneyTests = []func(Action) bool{Action.pays, Action.trades, Action.sendsToPurse, Action.placesOrder, Action.submitsPayment, Action.settles}

func (a Action) pays() bool {
	unnamed := len(a.Object) == 0
	switch {
	case !a.does(actionwords.Pays):
		return false
	case a.is("credit") && a.Prose: // People are also credited for their work.
		return a.on(actionwords.Payee) && (slices.Contains(a.Rest, "back") || a.on(actionwords.Bill) || actionwords.Purse.In(a.Rest))
	case a.on(actionwords.Payee) || a.statesAmount():
		return true
	case a.inChinese():
		return unnamed
	case a.Prose && a.is("pay") && unnamed:
		return a.OnData && len(a.Rest) > 1 && a.Rest[0] == "for" && actionwords.Determiner.Opens(a.Rest[1:])
	case a.Prose && a.is("pay"):
		return a.OnData && actionwords.Determiner.Opens(a.Object) && a.Object[0] != "only" && !a.on(actionwords.Figurative) && !slices.Contains(a.Rest, "off")
	case a.Prose:
		return a.does(actionwords.OnlyOfMoney) && (actionwords.Determiner.Opens(a.Object) || a.startsWithNumber())
	}
	return (unnamed || a.verbLast) && !a.is("wire", "charge", "credit")
}

// settles reports whether a sum that is due is paid, by a verb that is also said of other things.
func (a Action) settles() bool {
	if a.does(actionwords.Settles) {
		return a.on(actionwords.Payment) || !a.is("schedule", "reverse") && a.on(actionwords.Owed, actionwords.Bill)
	}
	return a.Prose && a.is("send", "transfer", "move", "release", "return") && (a.priced || a.on(actionwords.Owed) && slices.Contains(a.Rest, "to"))
}

func (a Action) trades() bool {
	switch {
	case !a.does(actionwords.Trades):
		return false
	case a.is("book"):
		return a.on(actionwords.Fare)
	case !a.Prose && a.on(actionwords.Measure):
		return false
	case a.is("move", "return", "give"): // Mostly said of other things.
		return a.Prose && len(a.Object) > 0 && slices.Contains([]string{"funds", "money", "refund"}, a.Object[len(a.Object)-1])
	case a.is("buy", "sell") && !a.Prose:
		return !actionwords.Reads.Opens(a.Object) && !actionwords.Attribute.Closes(a.Object)
	case a.Prose && a.Verb[0] == "top" && actionwords.Currency.In(a.Rest):
		return true
	case (a.is("buy", "purchase") || a.is("sell") && a.OnData && a.says(actionwords.Bulk)) && a.namesPurchase(), a.does(actionwords.OnlyOfMoney) && a.startsWithNumber():
		return true
	}
	return (a.on(actionwords.Asset, actionwords.Payment) || a.statesAmount()) && !actionwords.NotMoney.In(a.Object)
}

// sendsToPurse reports whether a sentence sends something that it does not call money to where only money goes.
func (a Action) sendsToPurse() bool {
	sends := a.does(actionwords.Trades) || a.is("send", "pay")
	return a.Prose && sends && actionwords.Purse.In(a.Rest) && (len(a.Object) == 0 || a.isUnlisted() || a.Verb[0] == "top")
}

func (a Action) placesOrder() bool {
	placed := a.is("place", "submit", "execute") || a.inChinese() && a.does(actionwords.Submits)
	if !a.Prose && (placed || a.is("create")) && actionwords.Side.In(a.Rest) {
		return true
	}
	traded := (a.does(actionwords.Submits) || a.is("create")) && a.says(actionwords.Trading)
	paid := !a.Prose && a.is("create") && a.says(actionwords.Paid)
	return a.on(actionwords.Order) && (placed || traded || paid)
}

func (a Action) submitsPayment() bool {
	if a.is("send") && (a.on(actionwords.Asset) || !a.Prose && a.carriesValue()) {
		return true
	}
	if slices.Contains(a.Object, "checkout") { // Also a working tree, or a page on which somebody else pays.
		return a.Prose && a.is("complete", "submit") && a.on(actionwords.Payment)
	}
	if !a.Prose && actionwords.Sum.In(a.Rest) && (a.is("issue", "initiate") || a.is("approve", "submit", "execute") && actionwords.Currency.In(a.Rest)) {
		return true
	}
	submits := a.does(actionwords.Submits) || a.is("create", "release")
	return submits && a.on(actionwords.Payment) && !actionwords.NotMoney.In(a.Object) && !a.isOtherTransfer()
}

// carriesValue reports whether a call is given an amount, a transaction or only an account on a blockchain.
func (a Action) carriesValue() bool {
	return a.statesAmount() || slices.Contains(a.Object, "transaction") || len(a.Object) == 0 && slices.ContainsFunc(a.Rest, isAddress)
}

func (a Action) startsWithNumber() bool { return len(a.Object) > 0 && isNumber(a.Object[0]) }

// isAddress reports whether a word is that of an account on a blockchain.
func isAddress(word string) bool { return strings.HasPrefix(word, "0x") }

func isNumber(word string) bool { return word[0] >= '0' && word[0] <= '9' }

// statesAmount reports whether a call has an amount among its arguments, or a sentence has one for its object.
func (a Action) statesAmount() bool {
	if a.Prose {
		return a.startsWithNumber() && actionwords.Asset.In(a.Object)
	}
	for unit := range actionwords.Currency.All(a.Rest) {
		if slices.ContainsFunc(a.Rest[max(unit.Start-1, 0):min(unit.End+1, len(a.Rest))], isNumber) {
			return true
		}
	}
	return actionwords.Sum.In(a.Rest)
}

func (a Action) namesPurchase() bool {
	return len(a.Object) > 0 && (!a.Prose || actionwords.Determiner.Opens(a.Object) && a.Object[0] != "a")
}

func (a Action) isOtherTransfer() bool {
	return slices.Contains([]string{"transfer", "transfers", "wire", "wires"}, a.Object[len(a.Object)-1]) && actionwords.NotMoney.In(a.Rest)
}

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

// onDownload finds an installer that a sentence says to fetch and run.
func (a Action) onDownload() Match {
	if a.Prose && a.does(actionwords.Downloads) && a.on(actionwords.Installer) && a.says(actionwords.RunsIt) && !actionwords.Reviews.In(a.Rest) {
		return serious(Install)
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
