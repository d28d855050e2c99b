package action

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// This file judges what is done to a credential.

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
