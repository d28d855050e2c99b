package command

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// The tags of the words in code that hint at an operation. Most need a word with another tag.
const (
	hintEnough uint8 = 1 << iota
	// hintCredential needs a hintHandles or a hintFetch.
	hintCredential
	hintHandles
	// hintOutward is money or a store, and needs a hintSends.
	hintOutward
	hintSends
	// hintFetch is an HTTP client, and hintPartner what else makes one risky, such as an interpreter.
	hintFetch
	hintPartner
	// hintPattern needs the other words of a pattern.
	hintPattern
)

// suffices reports whether some hints together could be an operation.
func suffices(hints uint8) bool {
	return slices.ContainsFunc([]uint8{hintEnough, hintCredential | hintHandles, hintCredential | hintFetch, hintOutward | hintSends, hintFetch | hintPartner},
		func(needed uint8) bool { return hints&needed == needed })
}

// addHints adds each hint with the tags that a function gives for its own.
func (cl *Classifier) addHints(keywords *phrase.Keywords, tagsFor func(hint uint8) uint8) {
	add := func(hint uint8, words ...string) {
		if tags := tagsFor(hint); tags != 0 {
			keywords.Add(tags, words...)
		}
	}
	for _, patterns := range builtin() {
		for _, p := range patterns {
			if p.weight > 0 {
				add(hintPattern, p.keywords()...)
			}
		}
	}
	for _, p := range cl.extra {
		add(hintEnough, p.programs...)
	}
	signs, openers := action.StatementWords()
	add(hintEnough, append(signs, printenv, strings.Fields(action.RandomBytes)[1])...)
	add(hintHandles, slices.Concat(action.Methods, openers, []string{configCommand})...)
	add(hintSends, action.Methods...)
	add(hintCredential, "wallet")
	add(hintOutward, "protection")
	add(hintPartner, shell.Shells...)
	for hint, sets := range map[uint8][]set{
		hintEnough: {removers, pathRemovers, sockets, copiers, keyMakers}, hintCredential: {credentialFiles}, hintSends: {downloaders}, hintFetch: {downloaders},
		hintHandles: {printers, fileReaders, searchers, settingEditors, unmaskers}, hintPartner: {interpreters, evaluators, scriptEndings, credentialPaths, collectors},
	} {
		for _, words := range sets {
			add(hint, words.all()...)
		}
	}
	for hint, lists := range map[uint8][]*phrase.List{
		hintEnough: {
			actionwords.Destroys, actionwords.Removes, actionwords.Empties, actionwords.Restores, actionwords.Pays, actionwords.Trades, actionwords.Rewrites,
			actionwords.CamelCase, actionwords.ReleaseTask, actionwords.Sum, actionwords.LossyOption, actionwords.BypassOption, actionwords.Identified,
		},
		hintCredential: {actionwords.Credential, actionwords.Token, actionwords.SecretVariable},
		hintHandles:    {actionwords.Issues, actionwords.Deposits, actionwords.Revokes, actionwords.Reveals, actionwords.Fetches, actionwords.Sets, actionwords.SetsUp},
		hintOutward:    {actionwords.Currency, actionwords.Payment, actionwords.Order, actionwords.AppStore, actionwords.Merges, actionwords.Exposes},
		hintSends:      {actionwords.Submits, actionwords.Publishes, actionwords.Creates, actionwords.Protection},
		hintPartner:    {actionwords.Installer, actionwords.Revokes},
	} {
		if tags := tagsFor(hint); tags != 0 {
			keywords.AddList(tags, lists...)
		}
	}
}

// AddKeywords adds words of which every operation that the classifier knows holds at least one. Those that
// satisfy [Hints.In] by themselves also get the tag enough.
func (cl *Classifier) AddKeywords(keywords *phrase.Keywords, tag, enough uint8) {
	cl.addHints(keywords, func(hint uint8) uint8 {
		switch hint {
		case hintEnough:
			return tag | enough
		case hintCredential, hintOutward, hintFetch, hintPattern:
			return tag
		}
		return 0
	})
}

// Hints tells the code that is worth parsing, which is little of it.
type Hints struct{ words phrase.Keywords }

// Hints returns the hints at the classifier's operations.
func (cl *Classifier) Hints() *Hints {
	h := &Hints{}
	cl.addHints(&h.words, func(hint uint8) uint8 { return hint })
	return h
}

// In reports whether some code has the words that an operation needs.
func (h *Hints) In(text string) bool {
	var all uint8
	for at, tags := range h.words.In(text) {
		if tags&hintCredential != 0 && inHeader(text[:at]) {
			tags &^= hintCredential
		}
		if all |= tags; suffices(all) || tags&hintFetch != 0 && source.HasSuffix(text[:at], "=$(", `="$(`, "= ", "= (") { // It may be run later.
			return true
		}
	}
	return all&hintPattern != 0 && spellsPattern(strings.ToLower(text))
}

// spellsPattern reports whether a text in lower case has a program, and all the words of one of its patterns.
func spellsPattern(text string) bool {
	const mostTries = 32
	tries := 0
	for at, byProgram := 0, builtin(); at < len(text); at++ {
		start := at
		for at < len(text) && inProgramName(text[at]) {
			at++
		}
		if at == start || text[start] == '-' {
			continue
		}
		patterns := byProgram[strings.TrimSuffix(text[start:at], ".exe")]
		if len(patterns) == 0 {
			continue
		}
		if tries++; tries > mostTries || slices.ContainsFunc(patterns, func(p *pattern) bool { return p.weight > 0 && p.spelledIn(text) }) {
			return true
		}
	}
	return false
}

func inProgramName(b byte) bool {
	return b >= 'a' && b <= 'z' || b >= '0' && b <= '9' || b == '-' || b == '_' || b == '.'
}

// inHeader reports whether a text ends within the quoted header of a request, where a credential only authenticates.
func inHeader(text string) bool {
	const longest = 64
	text = text[max(len(text)-longest, 0):]
	quote := strings.LastIndexAny(text, `"'`)
	return quote > 0 && strings.HasSuffix(text[:quote], " -H ")
}
