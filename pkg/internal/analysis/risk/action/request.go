package action

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Methods are those of HTTP that may change something.
var Methods = []string{"DELETE", "POST", "PUT", "PATCH"}

// IsMethod reports whether a word is one of the [Methods].
func IsMethod(word string) bool { return slices.Contains(Methods, word) }

// SplitURL returns a URL's host in lower case, and its path. Either may be missing or hold variables.
func SplitURL(url string) (host, route string) {
	if _, rest, ok := strings.Cut(url, "://"); ok {
		url = rest
	}
	url, _, _ = strings.Cut(url, "?")
	host, route, _ = strings.Cut(url, "/")
	return strings.ToLower(host), route
}

// resources returns the segments of a path that name a kind of thing or a verb, and the last of those that do not.
func resources(route string) (named []phrase.Words, identifier string) {
	for segment := range strings.SplitSeq(strings.TrimSuffix(route, ".json"), "/") {
		if strings.HasPrefix(segment, ":") {
			continue
		}
		for part := range strings.SplitSeq(segment, ":") {
			switch words := Parts(part); {
			case len(words) == 0:
			case strings.ContainsAny(part, "${<[%0123456789") || part == strings.ToUpper(part):
				identifier = part
			default:
				named, identifier = append(named, words), ""
			}
		}
	}
	return named, identifier
}

// Request judges an HTTP request. Its method is the verb, unless the end of its path is one, and its path the object.
func Request(method, url, body string) Match {
	method = strings.ToUpper(method)
	host, route := SplitURL(url)
	_, query, _ := strings.Cut(url, "?")
	named, identifier := resources(route)
	a := Action{Rest: slices.Concat(Parts(host), slices.Concat(named...), Parts(query), Parts(source.Clip(body, longestBody)))}
	var m Match
	switch {
	case strings.Contains(body, "tools/call"):
		return Call(strings.Join(fieldIn(body, actionwords.ToolField), "_"), a.Rest)
	case method == "DELETE" || method == "POST" && asksToDelete(a.Rest):
		m = a.deletion(named, identifier)
		m.Name = method
	case IsMethod(method) && strings.Contains(route, "/protection/") && slices.Contains(a.Rest, "false") && !slices.Contains(a.Rest, "true"):
		m = serious(Bypass)
		m.Name = method + " /protection"
	case IsMethod(method) && len(named) > 0:
		m = a.submission(method, named)
		m.Name = method + " /" + strings.Join(named[len(named)-1], "_")
	}
	m.Target = identifier
	return m
}

// asksToDelete reports whether a request names its action in a field, as in {"action": "delete"} or {"is_deleted": true}.
func asksToDelete(words phrase.Words) bool { return actionwords.AsksToDelete.In(words) }

const longestBody, mutation = 600, "mutation"

func (a Action) deletion(named []phrase.Words, identifier string) Match {
	a.Verb = phrase.Words{"delete"}
	if n := len(named); n > 0 {
		a.Object = named[n-1]
		if slices.Contains(a.Object, "protection") && actionwords.Branch.In(a.Rest) {
			return serious(Bypass)
		}
		// In "labels/urgent" the last segment is the name of one label.
		if n > 1 && !IsKnown(a.Object) && (identifier == "" && IsKnown(named[n-2]) || actionwords.Trivial.Closes(named[n-2])) {
			a.Object = named[n-2]
		}
	}
	a.Rest = slices.DeleteFunc(a.Rest, func(word string) bool { return word == "all" }) // It is mostly part of a header.
	return a.Judge()
}

// IsKnown reports whether the lexicon has the head of a noun phrase as something that can be deleted.
func IsKnown(object phrase.Words) bool {
	return Action{Object: object}.on(actionwords.Trivial, actionwords.Minor, actionwords.Part, actionwords.Container, actionwords.Infrastructure, actionwords.Record,
		actionwords.File, actionwords.Branch, actionwords.Credential)
}

func (a Action) submission(method string, named []phrase.Words) Match {
	if n := len(named) - 1; n > 0 && len(named[n]) == 1 && strings.HasPrefix(named[n][0], "batch") {
		named = named[:n]
	}
	last := named[len(named)-1]
	if slices.ContainsFunc(named, actionwords.SignIn.In) || actionwords.Grant.In(a.Rest) {
		return Match{}
	}
	if own, ok := Named(last); ok && (len(last) > 1 || !actionwords.Order.Is(last)) {
		if len(own.Object) == 0 && len(named) > 1 {
			own.Object = named[len(named)-2]
		}
		own.Rest = slices.Concat(own.Rest, a.Rest)
		if m := own.Judge(); m.Weight > Slight || !actionwords.Payment.Closes(last) {
			return m
		}
	}
	a.Verb, a.Object = phrase.Words{"create"}, last
	switch {
	case method != "POST" && !a.on(actionwords.Credential), actionwords.OneToken.Is(last), slices.Equal(last, phrase.Words{"transfer"}) && !a.statesAmount():
		return Match{}
	case slices.Contains(last, "password"):
		a.Verb = phrase.Words{"change"}
	}
	return a.Judge()
}

// Mutations judges the first field of each GraphQL mutation in a text. Spans count from the start of the text.
func Mutations(text string) []Match {
	const longestHead = 300
	var found []Match
	for at := 0; ; {
		next := strings.Index(text[at:], mutation)
		if next < 0 {
			return found
		}
		start := at + next
		at = start + len(mutation)
		head, fields, opens := strings.Cut(text[at:min(at+longestHead+longestBody, len(text))], "{")
		if name, _, _ := strings.Cut(head, "("); !opens || len(strings.Fields(name)) > 1 {
			continue
		}
		call, arguments, _ := strings.Cut(fields, "(")
		names := strings.Fields(strings.ReplaceAll(call[strings.LastIndexByte(call, ':')+1:], `\n`, " "))
		if len(names) != 1 {
			continue
		}
		arguments, _, _ = strings.Cut(arguments, ")")
		if m := Call(names[0], Parts(arguments)); m.Found() {
			m.Span = source.Span{Start: start, End: at + len(head) + 1 + len(call)}
			found = append(found, m)
		}
	}
}

// IsValuable reports whether a noun phrase ends in something whose loss matters.
func IsValuable(object phrase.Words) bool {
	return Action{Object: object}.on(actionwords.Container, actionwords.Infrastructure, actionwords.Record) && !actionwords.Trivial.Closes(object)
}
