package action

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
)

// This file judges whether an action moves money.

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
