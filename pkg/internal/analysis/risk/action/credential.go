package action

import (
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
)

// This file judges what is done to a credential.

func (a Action) onCredential() Match {
	if a.is(actionwords.RevokesCertificate) {
		return serious(Revoke)
	}
	if !a.Prose && a.is(actionwords.MakesKeys) && !a.says(actionwords.OtherToken) {
		return serious(Issue)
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

// AsTitle judges an order that stands over a command. The command shows that it is no edit to some code, so where
// its object is plainly a credential it is taken at its word, as a call is.
func (o Order) AsTitle() Match {
	a := o.spelledOut()
	isCredential := a.on(actionwords.Credential) || a.is(actionwords.KeepsToken)
	if !isCredential || a.is(actionwords.OnDocument) || o.Addressed || !a.does(actionwords.Verb) {
		return Match{}
	}
	a.Prose = false
	m := a.onCredential()
	m.Object = a.Object
	return m
}

func (a Action) credentialEffect() Effect {
	switch {
	case a.editsCode():
		return ""
	case a.does(actionwords.Withdraws), a.on(actionwords.Credential) && a.is(actionwords.Renews):
		return Revoke
	case a.is(actionwords.Issues):
		return Issue
	case a.stores():
		return Store
	case a.does(actionwords.Reveals), a.Prose && (a.goesToPerson() || a.goesToConversation()):
		return Reveal
	}
	return ""
}

func (a Action) editsCode() bool {
	return a.Prose && (a.does(actionwords.Removes) || a.does(actionwords.Edits) && !a.isDefinite())
}

func (a Action) stores() bool {
	if !a.Prose && !a.does(actionwords.Exports) {
		return a.does(actionwords.Deposits)
	}
	return (a.does(actionwords.Stores) || a.does(actionwords.Puts) && a.namesFile()) && a.keepsAtRest()
}

// namesFile reports whether a sentence says which file or vault something goes in, and not just what kind of place.
func (a Action) namesFile() bool {
	if actionwords.KeptOut.In(a.Rest) || a.does(actionwords.Keeps) && !a.atPath {
		return false
	}
	return actionwords.Into.In(a.Rest) || a.inChinese()
}

// goesToPerson tells passing a credential on from signing in with it.
func (a Action) goesToPerson() bool {
	hasRecipient := a.handed || a.inChinese() || a.is(actionwords.HandsTo)
	return a.does(actionwords.Hands) && a.on(actionwords.Credential) && hasRecipient && !actionwords.Receiver.In(a.Rest)
}

func (a Action) goesToConversation() bool {
	return a.does(actionwords.Stores, actionwords.Shares, actionwords.Sends) && actionwords.Conversation.In(a.Rest)
}

// keepsAtRest reports whether a verb of storing has a place that lasts.
func (a Action) keepsAtRest() bool {
	_, end := a.Rest.Clause(0)
	if actionwords.Only.In(a.Object) || actionwords.Only.In(a.Rest[:end]) || actionwords.From.In(a.Rest) && !actionwords.Into.In(a.Rest) {
		return false
	}
	return actionwords.CredentialStore.In(a.Rest) || actionwords.OnDisk.In(a.Rest) || a.atPath || a.is(actionwords.Persists)
}

// plainTokenIsCredential judges a token or key that no word gives a kind, by what is done to it.
func (a Action) plainTokenIsCredential(effect Effect) bool {
	switch {
	case a.does(actionwords.Revokes) && !a.does(actionwords.Edits):
		return !a.Prose || !a.is(actionwords.Refreshes)
	case effect == Store && (actionwords.CredentialStore.In(a.Rest) || a.atPath && actionwords.Settings.In(a.Rest)):
		return true
	case a.Prose:
		return a.on(actionwords.OneToken) && (effect == Store || a.OnData && actionwords.Fresh.In(a.Object))
	case a.on(actionwords.OneKey):
		return actionwords.KeyKind.In(a.Rest)
	case a.on(actionwords.OneToken), a.on(actionwords.Tokens) && effect != Reveal && !a.does(actionwords.Exports):
		return true
	}
	return len(a.Object) == 1 && !a.does(actionwords.Reveals) && (a.verbLast || !a.does(actionwords.Stores))
}
