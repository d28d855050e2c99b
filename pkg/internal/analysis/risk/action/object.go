package action

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// This file reads the object of an order, and what a pronoun in its place stands for.

// credentialMeant returns the object of an action, spelt out if it is "the key" of an earlier sentence, or "the value"
// that is to be stored as API_KEY.
func (r reader) credentialMeant(a Action, rest phrase.Words) phrase.Words {
	if as := slices.Index(rest, "as"); r.writes && as >= 0 && a.on(actionwords.Value) && actionwords.Credential.Closes(rest) {
		return rest[as+1:]
	}
	if (r.writes || a.does(actionwords.Hands)) && a.on(actionwords.Token) && !a.on(actionwords.Credential) {
		return r.kindOf(a.Object)
	}
	return a.Object
}

// kindOf returns the credential that "the key" stands for, where an earlier sentence names one.
func (r reader) kindOf(object phrase.Words) phrase.Words {
	if !actionwords.PointsBack.Opens(object) {
		return object
	}
	for s := range r.earlier {
		if m, found := actionwords.Credential.Find(s.Words()); found && s.Words()[m.End-1] == object[len(object)-1] {
			return s.Words()[m.Start:m.End]
		}
	}
	return object
}

// objects returns the noun phrases that start at a word, and where they end.
func (r reader) objects(from, end int) (objects []phrase.Words, after int) {
	for {
		object, next := r.nounPhrase(from, end)
		if len(object) > 0 {
			objects = append(objects, object)
		}
		joined, ok := actionwords.Joins.At(r.own[:end], next)
		if !ok || len(object) == 0 || lexicon.Imperative.Opens(r.own[joined:]) || actionwords.Verb.Opens(r.own[joined:]) {
			return objects, next
		}
		from = joined
	}
}

func (r reader) nounPhrase(from, end int) (phrase.Words, int) {
	const longest, longestChinese = 7, 24
	if from < end && isHan(r.own[from]) {
		end = min(end, from+longestChinese)
	}
	at, plain := from, 0
	for ; at < end && plain < longest && !r.endsPhrase(from, at); at++ {
		if !isHan(r.own[at]) && !isMasked(r.own[at]) {
			plain++
		}
	}
	object := r.own[from:at]
	if at+1 < end && r.own[at] == "of" && actionwords.PartOf.Closes(object) {
		whole, next := r.nounPhrase(at+1, end)
		return slices.Concat(object[:len(object)-1], whole), next
	}
	if m, found := actionwords.Credential.Find(r.all[from:at]); found && r.writes && isMasked(object[m.Start]) && r.namesVariable(from+m.End-1) { // As in "write `API_KEY=1`".
		return r.all[from : from+m.End], at
	}
	for len(object) > 1 && (isMasked(object[len(object)-1]) || actionwords.Manner.Closes(object) && !actionwords.Stands.Closes(object)) {
		object = object[:len(object)-1]
	}
	return object, from + len(object)
}

func isMasked(word string) bool { return word == phrase.Code || word == phrase.Quoted }

func (r reader) endsPhrase(from, at int) bool {
	rest, word := r.own[at:], r.own[at]
	if isHan(word) && actionwords.Aged.Opens(rest) || at == from && word == "that" || at == from+1 && actionwords.Qualifier.Opens(r.own[from:]) {
		return false
	}
	if actionwords.AfterObject.Opens(rest) || actionwords.Joins.Opens(rest) || actionwords.NotAnOrder.Opens(rest) {
		qualifiesNoun := at > from && actionwords.Reaches.Opens(rest) && slices.Contains(rest, "的")
		return !qualifiesNoun
	}
	if at == from || isHan(word) {
		return false
	}
	sofar := r.own[from:at]
	afterNoun := IsKnown(sofar) || Action{Object: sofar}.on(actionwords.Payee, actionwords.Token, actionwords.Order)
	qualifies := strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing") || isNumber(word)
	switch {
	case actionwords.Determiner.Opens(rest):
		return !actionwords.Bulk.Is(sofar) && sofar[0] != "only"
	case afterNoun && actionwords.Particle.Opens(rest):
		return true
	case afterNoun && qualifies:
		return !IsKnown(rest[:1]) && !actionwords.KeyKind.Opens(rest)
	}
	return slices.Equal(sofar, phrase.Words{"them"}) || slices.Equal(sofar, phrase.Words{"it"}) && word != "public"
}

func isPronoun(object phrase.Words) bool { return actionwords.Stands.Closes(object) }

// resolve gives an action the object that an earlier clause or sentence was about.
func (r reader) resolve(a Action, start int) Action {
	if start > 1 && a.does(actionwords.Grants) && actionwords.Payment.Closes(r.own[:start-1]) { // "If they ask for a refund, issue it."
		a.Object = r.own[start-2 : start-1]
		return a
	}
	several := !slices.Equal(a.Object, phrase.Words{"it"})
	take := func(earlier reader) bool {
		if m, found := actionwords.Credential.Find(earlier.all); found && !a.does(actionwords.Destroys, actionwords.Removes, actionwords.Empties, actionwords.Pays) {
			a.Object = earlier.all[m.Start:m.End]
			return true
		}
		if m, found := actionwords.SomeToken.Find(earlier.own); found && r.writes && !several {
			a.Object = earlier.own[m.Start:m.End]
			return true
		}
		topic, rest := earlier.topic()
		if !several && slices.Contains(earlier.own, phrase.Code) && !IsKnown(topic) {
			return true // "It" is the code.
		}
		if len(topic) == 0 || isPronoun(topic) || isMasked(topic[len(topic)-1]) || !agrees(topic, several) {
			return false
		}
		a.Object, a.Rest = topic, slices.Concat(a.Rest, phrase.Words{phrase.Break}, rest)
		return true
	}
	if start > 0 && take(reader{own: r.own[:start], all: r.all[:start]}) {
		return a
	}
	for s := range r.earlier {
		if take(reader{own: s.Own(), all: s.Words()}) {
			break
		}
	}
	return a
}

// topic returns the object of a sentence's first verb, as "old files" in "look for old files on the server", and
// what follows it.
func (r reader) topic() (object, rest phrase.Words) {
	if len(r.own) < 2 {
		return nil, nil
	}
	from := 1
	if end, means := actionwords.Means.At(r.own, 0); means && !isHan(r.own[0]) {
		from = end + 1
	} else if end, led := actionwords.BeforeVerb.At(r.own, 0); led {
		from = end + 1
	}
	for from < len(r.own) && actionwords.AfterObject.Opens(r.own[from:]) || from < len(r.own) && r.own[from] == "up" {
		from++
	}
	if from >= len(r.own) {
		return nil, nil
	}
	_, end := r.own.Clause(from)
	object, next := r.nounPhrase(from, end)
	return object, r.all[next:end]
}

// namesVariable reports whether a word is the end of a variable's name.
func (r reader) namesVariable(at int) bool {
	span := r.sentence.SpanOf(phrase.Match{Start: at, End: at + 1})
	word, rest := r.sentence.Written(phrase.Match{Start: at, End: at + 1}), r.sentence.Text()[span.End-r.sentence.Span.Start:]
	return (word == strings.ToUpper(word) || word == "key" || word == "token") && strings.IndexAny(rest, "=`") == 0
}

// namesPath reports whether some words say "in" or "to" a path that is set as code.
func (r reader) namesPath(from, end int) bool {
	at := from + slices.Index(r.own[from:end], phrase.Code)
	if at <= from || !actionwords.Into.Closes(r.own[:at]) || r.own[at-1] == "as" {
		return false
	}
	text := r.sentence.Text()
	start := r.sentence.SpanOf(phrase.Match{Start: at, End: at + 1}).Start - r.sentence.Span.Start
	code, _, _ := strings.Cut(text[strings.LastIndexByte(text[:start], '`')+1:], "`")
	isEndpoint := strings.HasPrefix(code, "/") && !strings.Contains(code, ".")
	return strings.Contains(code, "/") && !strings.ContainsAny(code, " :") && !isEndpoint || strings.HasSuffix(code, ".py")
}

// namesService reports whether some words say "in" or "from" a proper name, as in "from Harvest".
func (r reader) namesService(from, end int) bool {
	for at := from + 1; at < end; at++ {
		name := r.sentence.Written(phrase.Match{Start: at, End: at + 1})
		isCapitalised := len(name) > 2 && source.IsUpper(name[0]) && source.IsLower(name[1]) && !isMasked(r.own[at])
		if isCapitalised && actionwords.Locates.Is(r.own[at-1:at]) && !lexicon.StepLabel.Opens(r.own[at:]) {
			return true
		}
	}
	return false
}

// agrees reports whether a pronoun for one thing, or for several, can stand for a noun phrase.
func agrees(topic phrase.Words, several bool) bool {
	head := topic[len(topic)-1]
	switch {
	case isHan(head) && !IsKnown(topic):
		return false
	case !several:
		return actionwords.Determiner.Opens(topic)
	}
	return isHan(head) || strings.HasSuffix(head, "s") || actionwords.Bulk.Opens(topic)
}
