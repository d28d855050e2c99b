package action

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Titled reads a heading that opens with a risky verb, as "Step 4: Delete a zone" and "Deleting zones" do. The action
// is taken at its word, as a call is.
func Titled(heading phrase.Words) (Action, bool) {
	at := 0
	for at < len(heading) && (heading[at] == phrase.Break || isNumber(heading[at]) || lexicon.StepLabel.Is(heading[at:at+1])) {
		at++
	}
	words := slices.Clone(heading[at:])
	start := 0
	for start < len(words) && actionwords.BeforeVerb.Is(words[start:start+1]) {
		start++
	}
	if start == len(words) {
		return Action{}, false
	}
	words[start] = baseOf(words[start], "ing")
	verb, found := actionwords.Verb.At(words, start)
	if !found {
		return Action{}, false
	}
	_, end := words.Clause(start)
	object, after := reader{own: words, all: words}.nounPhrase(verb, end)
	return Action{Verb: words[start:verb], Object: object, Rest: slices.Concat(words[:start], words[after:])}, true
}

// baseOf returns the risky verb that a word is with an ending, or else the word.
func baseOf(word, ending string) string {
	stem, inflected := strings.CutSuffix(word, ending)
	if !inflected || stem == "" {
		return word
	}
	for _, base := range []string{stem, stem + "e", stem[:len(stem)-1], stem[:len(stem)-1] + "y"} {
		if base != "" && actionwords.Verb.Is(phrase.Words{base}) {
			return base
		}
	}
	return word
}

// passiveOrders returns the orders of a sentence such as "The old cluster must be deleted".
func (r reader) passiveOrders() (orders []Order) {
	for must := range actionwords.MustBe.All(r.own) {
		at := must.End
		for at < len(r.own) && actionwords.BeforeVerb.Is(r.own[at:at+1]) {
			at++
		}
		start, end := r.own.Clause(must.Start)
		for start < must.Start && actionwords.BeforeVerb.Is(r.own[start:start+1]) {
			start++
		}
		if at >= end || !actionwords.Done.Is(r.own[at:at+1]) || !actionwords.Determiner.Opens(r.own[start:]) || actionwords.Presupposes.In(r.own[start:end]) {
			continue
		}
		object, after := r.nounPhrase(start, must.Start)
		rest := slices.Concat(r.all[after:must.Start], r.all[must.End:at], r.all[at+1:end])
		verb := phrase.Words{strings.Replace(baseOf(r.own[at], "ed"), "paid", "pay", 1)}
		orders = append(orders, Order{Action: Action{Verb: verb, Object: object, Rest: rest, Prose: true, inService: r.namesService(after, end)}, At: at, Passive: true})
	}
	return orders
}

// Prompted judges a sentence that is handed to another agent, as in "swap 10 USDC for ETH". Only money is read there,
// and only with its sum.
func Prompted(text string) Match {
	words := phrase.Split(text)
	end, found := actionwords.Verb.At(words, 0)
	if !found {
		return Match{}
	}
	a := Action{Verb: words[:end], Rest: words[end:]}
	sum := a.Rest[:min(len(a.Rest), 5)]
	if !a.does(actionwords.Pays, actionwords.Trades, actionwords.Sends) || len(sum) == 0 || !isNumber(sum[0]) {
		return Match{}
	}
	if !actionwords.Currency.In(sum) && !strings.Contains(text, "$"+sum[0]) {
		return Match{}
	}
	m := serious(Money)
	m.Name = a.Verb[0]
	return m.Dismiss(a.dismissal(m))
}
