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

var moneyTests = []func(Action) bool{Action.hasFormOfPayment, Action.pays, Action.trades, Action.sendsSum, Action.sendsToPurse, Action.placesOrder, Action.submitsPayment}

func (a Action) hasFormOfPayment() bool {
	return a.is(actionwords.MovesMoney) || a.Prose && a.is(actionwords.PaysInWords) || !a.Prose && a.is(actionwords.PaysByCall)
}

func (a Action) pays() bool {
	switch unnamed := len(a.Object) == 0; {
	case !a.does(actionwords.Pays), a.Prose && a.does(actionwords.PaysSomething):
		return false
	case a.on(actionwords.Payee) || a.statesAmount():
		return true
	case a.inChinese():
		return unnamed
	case !a.Prose:
		return (unnamed || a.verbLast) && !a.does(actionwords.NeedsPayee)
	case a.does(actionwords.Pay):
		return a.OnData && (a.is(actionwords.PaysFor) || a.paysSomebody())
	}
	return a.does(actionwords.OnlyOfMoney) && (a.isDefinite() || a.startsWithNumber())
}

func (a Action) paysSomebody() bool {
	return a.isDefinite() && !a.on(actionwords.Figurative) && !a.is(actionwords.PaysNothing)
}

func (a Action) trades() bool {
	switch {
	case !a.does(actionwords.Trades), a.does(actionwords.PaysSomething), !a.Prose && a.on(actionwords.Measure):
		return false
	case !a.Prose && a.does(actionwords.BuysOrSells):
		return !actionwords.Reads.Opens(a.Object) && !actionwords.Attribute.Closes(a.Object)
	case a.buysOrSellsOff() && a.namesPurchase(), a.does(actionwords.OnlyOfMoney) && a.startsWithNumber():
		return true
	}
	return (a.on(actionwords.Asset, actionwords.Payment) || a.statesAmount()) && !actionwords.NotMoney.In(a.Object)
}

func (a Action) buysOrSellsOff() bool {
	return a.does(actionwords.Buys) || a.does(actionwords.BuysOrSells) && a.OnData && a.says(actionwords.Bulk)
}

// sendsSum reports whether what is sent has a price or an amount, or goes to an account on a blockchain.
func (a Action) sendsSum() bool {
	if a.Prose {
		return a.priced && a.does(actionwords.Releases)
	}
	return a.does(actionwords.Sends) && (a.statesAmount() || len(a.Object) == 0 && slices.ContainsFunc(a.Rest, isAddress))
}

// sendsToPurse reports whether a sentence sends something that it does not call money to where only money goes.
func (a Action) sendsToPurse() bool {
	return a.Prose && a.does(actionwords.Trades, actionwords.Sends, actionwords.Pay) && actionwords.Purse.In(a.Rest) && (len(a.Object) == 0 || a.isUnlisted())
}

func (a Action) placesOrder() bool {
	return a.on(actionwords.Order) && a.does(actionwords.Submits, actionwords.Opens) && (a.inChinese() || a.says(actionwords.Trading))
}

func (a Action) submitsPayment() bool {
	isOfData := actionwords.NotMoney.In(a.Object) || a.on(actionwords.Transfer) && actionwords.NotMoney.In(a.Rest)
	return a.does(actionwords.Submits, actionwords.Opens) && a.on(actionwords.Payment) && !actionwords.Checkout.In(a.Object) && !isOfData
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
	return len(a.Object) > 0 && (!a.Prose || a.isDefinite() && !actionwords.Indefinite.Opens(a.Object))
}
