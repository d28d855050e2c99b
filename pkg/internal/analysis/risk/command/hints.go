package command

import (
	"maps"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// The tags of the words in code that hint at an operation.
const (
	// hintEnough needs no other word.
	hintEnough uint8 = 1 << iota
	// hintNoun is a credential or money, and needs a hintVerb or a hintFetch.
	hintNoun
	hintVerb
	// hintFetch is an HTTP client, and hintPartner what else makes one risky, such as an interpreter.
	hintFetch
	hintPartner
	// hintPattern needs the other words of a pattern.
	hintPattern
)

// Words that the detectors look for in their own code. A test holds every example to the hints.
var (
	signs           = newSet("publish amount sats dropdatabase deletemany printenv scp identified rotate revoke rewrite force-push")
	credentialNames = newSet("env environ id_rsa id_ed25519 netrc npmrc pgpass")
	passers         = newSet("cat tee grep rand get-content alter post patch")
	runners         = newSet("sh bash zsh dash ksh ash fish eval source stdin regenerate xdelete")
)

// eachHint visits the hints.
func (cl *Classifier) eachHint(visit func(tag uint8, words ...string)) {
	for _, patterns := range builtin() {
		for _, p := range patterns {
			if p.weight > 0 {
				visit(hintPattern, p.keywords()...)
			}
		}
	}
	for tag, sets := range map[uint8][]set{
		hintEnough:  {removers, sockets, destroyVerbs, removeVerbs, payVerbs, keygenVerbs, signs},
		hintNoun:    {secretNouns, moneyNouns, credentialNames},
		hintVerb:    {issueVerbs, storeVerbs, revokeVerbs, revealVerbs, spendVerbs, configureVerbs, printers, passers},
		hintFetch:   {downloaders},
		hintPartner: {interpreters, credentialFiles, collectors, runners},
	} {
		for _, words := range sets {
			visit(tag, slices.Collect(maps.Keys(words()))...)
		}
	}
	for verb := range destroyVerbs() {
		if len(verb) > len("drop") { // For actions in camel case, such as DeleteInstance.
			visit(hintEnough, verb+"*")
		}
	}
	for _, p := range cl.extra {
		visit(hintEnough, p.programs...)
	}
}

// AddKeywords adds words of which every operation that the classifier knows holds at least one. Those that
// satisfy [Hints.In] by themselves also get the tag enough.
func (cl *Classifier) AddKeywords(keywords *phrase.Keywords, tag, enough uint8) {
	cl.eachHint(func(hint uint8, words ...string) {
		if hint == hintEnough {
			keywords.Add(tag|enough, words...)
		} else if hint != hintVerb && hint != hintPartner {
			keywords.Add(tag, words...)
		}
	})
}

// Hints tells the code that is worth parsing, which is little of it.
type Hints struct{ words phrase.Keywords }

// Hints returns the hints at the classifier's operations.
func (cl *Classifier) Hints() *Hints {
	h := &Hints{}
	cl.eachHint(h.words.Add)
	return h
}

// In reports whether some code has the words that an operation needs.
func (h *Hints) In(text string) bool {
	var all uint8
	for at, tags := range h.words.In(text) {
		if tags&hintNoun != 0 && inHeader(text[:at]) {
			tags &^= hintNoun
		}
		all |= tags
		if all&hintEnough != 0 || all&hintNoun != 0 && all&(hintVerb|hintFetch) != 0 || all&hintFetch != 0 && all&hintPartner != 0 {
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
