package command

import (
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

// eachHint visits the hints.
func (cl *Classifier) eachHint(visit func(tag uint8, words ...string)) {
	k := builtin()
	v, n := &k.Verbs, &k.Nouns
	enough := []set{k.Keywords, v.Destroy, v.Remove, v.Publish, v.Pay, v.Keygen}
	for _, p := range k.patterns {
		if p.weight > 0 && !p.needsOneOf(enough) {
			visit(hintPattern, p.keywords(k.Programs.Common)...)
		}
	}
	for tag, sets := range map[uint8][]set{
		hintEnough:  enough,
		hintNoun:    {n.Secret, n.Money, n.Exposed},
		hintVerb:    {v.Issue, v.Store, v.Revoke, v.Reveal, v.Spend, v.Configure, v.Pass},
		hintFetch:   {k.Programs.Downloaders},
		hintPartner: {k.Programs.Interpreters, k.CredentialFiles, k.Collectors, k.Partners},
	} {
		for _, words := range sets {
			for word := range words {
				visit(tag, word)
			}
		}
	}
	for verb := range v.Destroy {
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
	for at, byProgram := 0, builtin().byProgram; at < len(text); at++ {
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
