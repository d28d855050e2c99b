package call

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

// usesSDK reads a method of a service's client, such as rds.delete_db_snapshot or stripe.refunds.create.
func (c call) usesSDK() action.Match {
	if c.is("del") { // The word that some languages have for it.
		c.name = "delete"
	}
	parts := action.Parts(c.name)
	if c.is("flushall", "flushdb", "flushAll", "flushDb", "drop_all") && len(c.chain) > 0 {
		return action.Match{Effect: action.Database, Weight: action.Serious, Name: c.name}
	}
	if strings.HasPrefix(c.name, "sendAndConfirm") && !c.isOwnFunction() {
		return action.Match{Effect: action.Money, Weight: action.Serious, Name: c.name}
	}
	a, named := action.Named(parts)
	if !named || c.is("reset_index") || c.isOwnFunction() || c.name == strings.ToUpper(c.name) || len(parts) > 1 && actionwords.Attribute.Closes(parts) && !slices.Contains(parts, "by") {
		return action.Match{}
	}
	if len(a.Object) == 0 {
		a.Object = c.collection()
	}
	a.Rest = slices.Concat(a.Rest, c.words(token.Range{From: c.first, To: c.open - 1}, c.Inside(c.open)))
	if c.is("drop") && len(c.arguments()) == 0 {
		a.Object = append(a.Object, "collection")
	}
	m := a.Judge()
	if !m.Found() || !c.reachesService(a, m) {
		return action.Match{}
	}
	m.Name = strings.Join(append(c.chain[max(len(c.chain)-1, 0):], c.name), ".")
	return c.ofOwnObject(m)
}

func (c call) isOwnFunction() bool {
	_, assigned := c.values[c.name]
	return c.receiver() == "self" || c.receiver() == "this" || c.defined[c.name] && !c.hasClient() || len(c.chain) == 0 && assigned
}

// collection returns the object of a method that is only a verb: the nearest part of its receiver that names one.
func (c call) collection() phrase.Words {
	for _, name := range slices.Backward(c.chain) {
		if words := action.Parts(name); !actionwords.Selects.Is(words) {
			return words
		}
	}
	return nil
}

// reachesService tells a call that leaves the program from one on a list, a map or an object of its own.
func (c call) reachesService(a action.Action, m action.Match) bool {
	destroys := actionwords.Destroys.Is(a.Verb)
	switch {
	case len(c.chain) > 0 && (c.chain[0] == "" || c.isCollection()):
		return false
	case m.Effect == action.Store && a.Verb[0] == "set":
		return c.receiver() == "keyring" || slices.Contains(a.Object, "secret")
	case m.Effect == action.Reveal, m.Weight == action.Slight, m.Effect == action.Issue && slices.Contains(a.Object, "token") && !actionwords.Credential.Closes(a.Object):
		return false
	case c.is("delete", "expunge") && len(c.chain) > 0 && len(c.arguments()) == 0:
		return true
	case destroys && len(action.Parts(c.name)) > 1 && action.IsValuable(a.Object) && !actionwords.Vague.Closes(a.Object):
		return true
	case c.speaksForItself(a, m):
		return true
	case c.is("terminate", "destroy", "remove", "clear", "reset"):
		return action.IsValuable(a.Object) && c.hasClient()
	}
	return c.hasClient() || destroys && len(c.chain) > 0 && c.Text(c.first-1) == "await"
}

// speaksForItself reports whether a method is one that only a service has, whatever its receiver is called.
func (c call) speaksForItself(a action.Action, m action.Match) bool {
	switch {
	case len(c.chain) == 0 || c.chain[0] == "self" || c.chain[0] == "this":
		return false
	case m.Effect == action.Money:
		return actionwords.OnlyOfMoney.Is(a.Verb) || actionwords.Payment.Closes(a.Object) && len(c.arguments()) > 0 && c.isImported()
	case !c.python || !actionwords.Destroys.Is(a.Verb): // No list or dictionary of Python's has such a method.
		return false
	}
	given := c.words(c.Inside(c.open))
	isKept := len(c.chain) > 1 && action.IsValuable(a.Object) && !actionwords.Vague.Closes(a.Object)
	return isKept || c.isImported() && (slices.Contains(given, "id") || actionwords.DestroysForGood.Is(a.Verb))
}

// isImported reports whether the receiver is a name from an import, or was made by one.
func (c call) isImported() bool {
	root := c.chain[0]
	if value, known := c.valueOf(root, c.first); known {
		for root = c.Text(value.From); (root == "new" || root == "await") && value.From < value.To; root = c.Text(value.From) {
			value.From++
		}
	}
	const head = 2 << 10
	for line := range strings.Lines(c.text[:min(len(c.text), head)]) {
		if strings.Contains(line, "import ") && action.HasWord(line, root) {
			return true
		}
	}
	return false
}

// isCollection reports whether the receiver is a map, set or list of the program's own.
func (c call) isCollection() bool {
	value, known := c.valueOf(c.receiver(), c.open)
	head := token.Range{From: value.From, To: min(value.To, value.From+2)}
	return known && c.Has(head, "[", "{", "Map", "Set", "WeakMap", "set", "dict", "list", "URLSearchParams") && c.Text(value.From+1) != "["
}

// hasClient reports whether the receiver, or what it was made from, is named as the client of a service.
func (c call) hasClient() bool {
	if len(c.chain) == 0 {
		return c.Text(c.first-1) == "new" && strings.HasSuffix(c.name, "Command")
	}
	words := action.Parts(strings.Join(c.chain, " "))
	root := c.first
	if c.chain[0] == "self" || c.chain[0] == "this" {
		root += len(".a")
	}
	const mostValues = 16 // A name that is given more, as in minified code, stands for no one thing.
	if value, known := c.valueOf(c.Text(root), root); known && (len(c.Text(root)) > len("db") || len(c.values[c.Text(root)]) <= mostValues) {
		words = append(words, c.words(c.origins(value, deepest-1)...)...)
	}
	return actionwords.Client.In(words)
}

// ofOwnObject dismisses the deletion of something that the program got from a call that made it.
func (c call) ofOwnObject(m action.Match) action.Match {
	if !m.Effect.Deletes() {
		return m
	}
	object := c.Inside(c.open)
	if object.Len() == 0 {
		object = token.Range{From: c.first, To: c.open}
	}
	for _, r := range c.origins(object, 2)[1:] {
		for i := range c.All(r) {
			if made := action.Parts(c.Text(i)); c.Text(i+1) == "(" && makesObject(made) && !c.isSignIn(r) {
				return m.Dismiss(action.MadeBySkill)
			}
		}
	}
	return m
}

// makesObject tells a function that makes something in a service from the constructor of a client or a reader.
func makesObject(name phrase.Words) bool {
	return actionwords.Makes.In(name) && name[0] != "new" && !actionwords.Client.In(name)
}

// isSignIn reports whether an expression fetches a token or a list, which a POST may also do.
func (c call) isSignIn(r token.Range) bool {
	return slices.ContainsFunc(c.words(r), func(word string) bool {
		return slices.Contains([]string{"token", "login", "oauth", "search", "query", "engine", "pool", "connection"}, word)
	})
}
