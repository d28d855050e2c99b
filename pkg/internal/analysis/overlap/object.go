package overlap

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

var (
	// determiners come before a noun, and articles also after a verb.
	determiners = []string{"a", "an", "the", "for", "of", "with", "about", "covers", "mentions", "including"}
	articles    = []string{"a", "an", "the", "this"}
	// infinitives come before a verb.
	infinitives = []string{"wants to", "want to", "asks to", "asked to", "need to", "needs to", "skill to", "use to", "how to"}
	// prepositions after a plural show that it is a noun.
	prepositions = []string{"for", "of", "to", "in", "on", "with", "from", "and", "about", "that", "across"}
	// subjects come before the rest of a sentence, which cannot stand alone.
	subjects = []string{"user", "users", "they", "you", "someone", "is", "are", "be", "my", "it", "that", "than", "i", "we", "has", "have", "you've"}
	// clausal words make a piece a sentence of its own, or tie it to the one that it came from.
	clausal = []string{"is", "are", "was", "were", "has", "have", "needs", "should", "must", "can", "them", "it", "they", "my", "your", "our", "i", "me", "you", "these"}
)

// asObject makes a piece of B follow "for": "Create charts" becomes "requests to create charts". It reports whether
// the result can be trusted to read well.
func (p Pair) asObject(found piece, lang message.Lang) (object string, fluent bool) {
	first, rest, spaced := strings.Cut(found.text, " ")
	if !spaced || strings.TrimSpace(rest) == "" {
		return found.text, true
	}
	word, others := words.Lookup(first), strings.Fields(lowerCase(rest))
	fluent = !slices.ContainsFunc(others, func(w string) bool { return slices.Contains(clausal, w) })
	if verb := found.verb(word, rest); verb != "" {
		return requestsTo.With(verb + " " + rest).In(lang), fluent
	}
	gerund := strings.HasSuffix(word.Lower, "ing")
	for i := 1; i < len(others) && !gerund; i++ { // An article straight after a word shows a verb that was missed.
		fluent = fluent && (!slices.Contains(articles, others[i]) || words.IsStop(others[i-1]))
	}
	fluent = fluent && !strings.HasSuffix(others[len(others)-1], "ed") // As in "failure debugged".
	head, _, _ := strings.Cut(first, "-")
	plain := first[1:] == lowerCase(first[1:]) && p.b.terms[found.tokens[0].term].marks&proper == 0
	if plain && (rest[0]-'A' >= 26 || gerund || head != first) {
		return word.Lower + " " + rest, fluent
	}
	return found.text, fluent
}

// verb returns the infinitive of a piece's first word, or "" if that is no verb.
func (found piece) verb(word *words.Word, rest string) string {
	before := strings.TrimRight(found.lead(), " \"'")
	switch {
	case endsWith(before, determiners) || word.Lower == "" || word.Lower[0]-'a' >= 26:
		return ""
	case isVerb(word), endsWith(found.lead(), infinitives):
		return infinitive(word.Lower)
	case strings.HasSuffix(word.Lower, "ing") || strings.HasSuffix(word.Lower, "ed"):
		return ""
	case startsWith(rest, articles), before == "" && strings.HasSuffix(word.Lower, "s") && found.tokens[0].marks&proper == 0 && !startsWith(rest, prepositions):
		return withoutS(word.Lower)
	}
	return ""
}

func isVerb(word *words.Word) bool { return lists().verbs[infinitive(word.Lower)] }

// infinitive takes the ending off a listed verb.
func infinitive(verb string) string {
	if root := withoutS(verb); lists().verbs[root] {
		return root
	}
	return verb
}

func withoutS(verb string) string {
	for _, ending := range [...][2]string{
		{"ss", "ss"}, {"us", "us"}, {"is", "is"}, {"ies", "y"}, {"sses", "ss"}, {"shes", "sh"}, {"tches", "tch"}, {"rches", "rch"}, {"nches", "nch"},
		{"taches", "tach"}, {"eaches", "each"}, {"riches", "rich"}, {"xes", "x"}, {"oes", "o"}, {"s", ""},
	} {
		if root, ok := strings.CutSuffix(verb, ending[0]); ok {
			return root + ending[1]
		}
	}
	return verb
}
