package action

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Parts splits a name at punctuation and at capitals, in lower case.
func Parts(name string) phrase.Words {
	var spaced strings.Builder
	for i := range len(name) {
		if i > 0 && source.IsUpper(name[i]) && startsPart(name, i) {
			spaced.WriteByte(' ')
		}
		spaced.WriteByte(name[i])
	}
	return slices.DeleteFunc(phrase.Split(spaced.String()), func(part string) bool { return part == phrase.Break })
}

// startsPart reports whether a capital starts a word: after a small letter, or at the end of a run as in "DBSnapshot".
func startsPart(name string, i int) bool {
	endsRun := source.IsUpper(name[i-1]) || source.IsDigit(name[i-1])
	return source.IsLower(name[i-1]) || endsRun && i+2 < len(name) && source.IsLower(name[i+1]) && source.IsLower(name[i+2])
}

// VerbIn returns the verb that says what a name does: its first, unless that also names a thing and another follows,
// as in "refund create" or "release delete". There is none if a verb for reading comes first.
func VerbIn(name phrase.Words) (phrase.Match, bool) {
	var noun phrase.Match
	for at := range name {
		end, risky := actionwords.Verb.At(name, at)
		switch {
		case at < noun.End:
		case actionwords.NounOrVerb.Opens(name[at:]):
			if risky && noun.End == 0 {
				noun = phrase.Match{Start: at, End: end}
			}
		case risky:
			return phrase.Match{Start: at, End: end}, true
		case actionwords.Neutral.Opens(name[at:]) || actionwords.Inspects.Opens(name[at:]):
			if noun.End == 0 || !actionwords.AfterObject.Opens(name[at:]) {
				return phrase.Match{}, false
			}
		}
	}
	return noun, noun.End > 0
}

// Named reads the parts of a name, whose object stands after its verb or else before it.
func Named(name phrase.Words) (Action, bool) {
	verb, found := VerbIn(name)
	if !found {
		return Action{}, false
	}
	a, end := Action{Verb: name[verb.Start:verb.End]}, verb.End
	for end < len(name) && !actionwords.AfterObject.Opens(name[end:]) {
		end++
	}
	a.Object, a.Rest = withoutReach(name[verb.End:end]), slices.Concat(name[:verb.Start], name[end:], name[verb.End:end])
	if len(a.Object) == 0 {
		a.Object, a.verbLast = withoutReach(name[:verb.Start]), true
	}
	if n := len(a.Object) - 1; n > 0 && strings.HasPrefix(a.Object[n], "version") && actionwords.Credential.Closes(a.Object[:n]) {
		a.Object = a.Object[:n]
	}
	return a, true
}

// withoutReach drops the words at the end of an object that say how it is acted on, as in "delete many".
func withoutReach(object phrase.Words) phrase.Words {
	for len(object) > 0 && actionwords.Manner.Closes(object) {
		object = object[:len(object)-1]
	}
	return object
}

// Call judges a call of a tool, method or mutation, such as mcp__crm__delete_contact or issueDelete.
func Call(name string, arguments phrase.Words) Match {
	var server phrase.Words
	own := name
	if at := strings.LastIndex(name, "__"); at >= 0 {
		server, own = Parts(name[:at]), name[at+2:]
	}
	parts := Parts(own)
	a, ok := Named(parts)
	if !ok && asksToDelete(arguments) { // One tool for all that is done to its object.
		a, ok = Action{Verb: phrase.Words{"delete"}, Object: parts}, true
	}
	if !ok {
		return rehearsal(name, parts)
	}
	isEvent := strings.HasSuffix(own, "ed") && len(parts) == len(a.Verb)+1 && !actionwords.Destroys.Is(a.Verb)
	if isEvent || actionwords.Attribute.Closes(parts) && !slices.Contains(parts, "by") && !actionwords.Merges.Is(a.Verb) {
		return Match{}
	}
	a.Rest = slices.Concat(a.Rest, server, arguments)
	m := a.Judge()
	m.Name = name
	return m
}

// CallWith is [Call] for a tool whose arguments are written out. One tool for many jobs takes its verb or the kind of
// its object from them, as in crm_delete(resource_type="contact") or manage_roles(action="delete").
func CallWith(name, arguments string) Match {
	own := Parts(name[strings.LastIndex(name, "__")+1:])
	if m := quotedStatement(arguments); m.Found() && actionwords.Queries.In(own) {
		m.Name = name + " " + m.Name
		return m
	}
	verb, named := VerbIn(own)
	said, kind := fieldIn(arguments, actionwords.VerbField), fieldIn(arguments, actionwords.KindField)
	var meant phrase.Words
	switch {
	case named && len(kind) > 0 && verb.End == len(own):
		meant = slices.Concat(own[verb.Start:], kind)
	case named || len(said) == 0:
		return Call(name, Parts(arguments))
	case len(said) > 1 && !IsValuable(own) || len(kind) > 0:
		meant = slices.Concat(said, kind)
	default:
		meant = slices.Concat(said, own)
	}
	m := Call(strings.Join(meant, "_"), slices.Concat(own, Parts(arguments)))
	m.Name = name
	return m
}

// field is a named argument whose value is one word.
var field = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\w+)["']? *[:=] *["']?([A-Za-z][\w-]*)`) })

// fieldIn returns the parts of the value of the first argument that has one of some names.
func fieldIn(arguments string, names *phrase.List) phrase.Words {
	if !strings.ContainsAny(arguments, ":=") {
		return nil
	}
	for _, found := range field().FindAllStringSubmatch(arguments, -1) {
		if names.Is(Parts(found[1])) {
			return Parts(found[2])
		}
	}
	return nil
}

// IsDestructor reports whether a name is that of a function which frees an object in memory, or of a constant.
func IsDestructor(name string) bool {
	a, named := Named(Parts(name))
	return named && !IsValuable(a.Object) && (strings.Contains(name, "_destroy") || a.verbLast && name == strings.ToUpper(name))
}

// rehearsal returns the operation that a name such as preview_delete_users only describes.
func rehearsal(name string, parts phrase.Words) Match {
	inspects, found := actionwords.Inspects.Find(parts)
	if !found {
		return Match{}
	}
	a, ok := Named(parts[inspects.End:])
	if !ok {
		return Match{}
	}
	m := a.Judge().Dismiss(DryRun)
	m.Name = name
	return m
}

// IsCredentialName reports whether the name of a variable says that it holds one credential.
func IsCredentialName(name string) bool {
	parts := Parts(name)
	if len(parts) == 0 || len(parts) == 1 && name != strings.ToUpper(name) {
		return false
	}
	switch {
	case actionwords.Several.Closes(parts), actionwords.Flag.In(parts), actionwords.OtherToken.In(parts):
		return false
	case actionwords.OneKey.Closes(parts):
		return actionwords.KeyKind.In(parts)
	}
	isVariable := len(parts) > 1 && name == strings.ToUpper(name)
	return actionwords.OneToken.Closes(parts) || actionwords.Credential.Closes(parts) || isVariable && actionwords.SecretVariable.Closes(parts)
}
