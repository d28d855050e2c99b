// Package call reads the calls of a Python or JavaScript program as actions: commands, statements and requests that
// it sends, files that it removes, credentials that it writes, and the methods of an SDK.
package call

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

// Find returns the operations of a program. Spans count from the start of its text.
func Find(text string, python bool, classifier *command.Classifier) []action.Match {
	p := &program{text: text, python: python, classifier: classifier}
	if python {
		p.Stream = token.Python(text)
	} else {
		p.Stream = token.JavaScript(text)
	}
	p.index()
	var found []action.Match
	for i := 0; i < p.Len(); i++ {
		c, ok := p.callAt(i)
		if !ok || c.isDispatch() {
			continue
		}
		for _, read := range readers {
			if m := read(c); m.Found() {
				m.Span = p.Span(c.first, p.Pair(c.open))
				found, i = append(found, m), p.Pair(c.open)
				break
			}
		}
	}
	return found
}

// readers are tried in order on each call.
var readers = []func(call) action.Match{call.runsDownload, call.spawns, call.queries, call.requests, call.removesPath, call.writesCredential, call.usesSDK}

type program struct {
	*token.Stream
	text       string
	python     bool
	classifier *command.Classifier
	// values has the expressions that each name is given, in order, and defined the functions of the program itself.
	values  map[string][]token.Range
	defined map[string]bool
}

// call is a name that is followed by arguments.
type call struct {
	*program
	// first is the first token of its receiver, and open its bracket.
	first, open int
	name        string
	// chain is the names of its receiver, as db and users in db.users.find().delete().
	chain []string
}

func (p *program) index() {
	p.values, p.defined = map[string][]token.Range{}, map[string]bool{}
	for i := range p.Len() {
		if p.Kind(i) != token.Name {
			continue
		}
		name := p.Text(i)
		switch next := p.Text(i + 1); {
		case p.defines(i):
			p.defined[name] = true
		case next == "=" && p.Text(i-1) != "," && p.Text(i-1) != "(", next == "of", next == "in" && p.Text(i-1) == "for":
			p.values[name] = append(p.values[name], p.expression(i+2))
		case p.Follows(i+1, ":", "="):
			p.values[name] = append(p.values[name], p.expression(i+3))
		case p.Text(i-1) == "as" && p.Kind(i-2) == token.Close:
			from := p.Pair(i-2) - 1
			if c, isCall := p.callAt(from); isCall {
				from = c.first
			}
			p.values[name] = append(p.values[name], token.Range{From: from, To: i - 1})
		}
	}
}

func (p *program) defines(i int) bool {
	if before := p.Text(i - 1); before == "def" || before == "function" || before == "class" {
		return true
	}
	return p.Text(i+1) == "(" && p.Text(p.Next(i+1)) == "{" && p.Text(i-1) != "."
}

// expression returns the tokens from one on, to the end of their statement.
func (p *program) expression(from int) token.Range {
	const longest = 200
	to := from
	for ; to < min(p.Len(), from+longest); to = p.Next(to) {
		newLine := to > from && p.Kind(to) == token.Name && strings.Contains(p.text[p.Span(to-1, to-1).End:p.Span(to, to).Start], "\n")
		if kind := p.Kind(to); kind == token.Line || kind == token.Close || p.Text(to) == ";" || newLine {
			break
		}
	}
	return token.Range{From: from, To: to}
}

// valueOf returns the expression that a name was last given before a token, or else first given after it.
func (p *program) valueOf(name string, at int) (token.Range, bool) {
	all := p.values[name]
	next, _ := slices.BinarySearchFunc(all, at, func(r token.Range, at int) int { return r.To - at - 1 })
	if len(all) == 0 || next == 0 && all[0].Holds(at) {
		return token.Range{}, false
	}
	return all[max(next-1, 0)], true
}

func (p *program) callAt(i int) (call, bool) {
	const longestChain = 12
	if p.Kind(i) != token.Name || p.Text(i+1) != "(" || p.defines(i) {
		return call{}, false
	}
	c := call{program: p, first: i, open: i + 1, name: p.Text(i)}
	for len(c.chain) < longestChain {
		at := c.first - 2
		if p.Follows(c.first-2, ":", ":") { // As in Ruby and PHP.
			at--
		} else if joint := p.Text(c.first - 1); joint != "." && joint != "?." {
			break
		}
		for p.Kind(at) == token.Close {
			at = p.Pair(at) - 1
		}
		if p.Kind(at) != token.Name {
			c.chain = slices.Insert(c.chain, 0, "")
			break
		}
		c.first, c.chain = at, slices.Insert(c.chain, 0, p.Text(at))
	}
	return c, true
}

// isDispatch reports whether a call is one arm of a helper that sends whatever method it is given. Its callers are judged.
func (c call) isDispatch() bool {
	const nearby = 10
	for i := c.first - 1; c.is("delete") && i >= c.first-nearby; i-- {
		if strings.EqualFold(c.Value(i), "delete") && c.IsCompared(i) && c.Has(token.Range{From: i - nearby, To: i}, "method") {
			return true
		}
	}
	return false
}

func (c call) arguments() []token.Range { return c.Items(c.open) }

func (c call) is(names ...string) bool { return slices.Contains(names, c.name) }

func (c call) receiver() string {
	if len(c.chain) == 0 {
		return ""
	}
	return c.chain[len(c.chain)-1]
}

// deepest is how many assignments a name is followed through.
const deepest = 3

// render returns the text that an expression makes, with ${name} for each part that is not written out.
func (p *program) render(r token.Range, depth int) string {
	var text strings.Builder
	if p.Text(r.From+1) == "=" { // A keyword argument.
		r.From += 2
	}
	for i := range p.All(r) {
		switch kind := p.Kind(i); {
		case kind == token.String && p.Text(i-1) == "[" && p.Kind(i-2) == token.Name:
		case kind == token.String || kind == token.Fragment:
			text.WriteString(p.Value(i))
		case kind == token.Name && p.Text(i-1) != "." && p.Text(i+1) != "(" && p.Text(i+1) != "=":
			if value, known := p.valueOf(p.Text(i), i); known && depth < deepest && p.isText(value) && p.Text(i+1) != "." && p.Text(i+1) != "[" {
				text.WriteString(p.render(value, depth+1))
			} else {
				text.WriteString("${" + p.Text(i) + "}")
			}
		}
	}
	return text.String()
}

// isText reports whether an expression starts with a string, perhaps in brackets or after one name that is added to.
func (p *program) isText(r token.Range) bool {
	if p.Text(r.From) == "(" || p.Text(r.From) == "gql" || p.Text(r.From+1) == "+" {
		r.From += 1 + min(strings.Count(p.Text(r.From+1), "+"), 1)
	}
	return p.Kind(r.From) == token.String || p.Kind(r.From) == token.Fragment
}

// origins returns the source of an expression, and of those that its names were given.
func (p *program) origins(r token.Range, depth int) []token.Range {
	const most = 16
	all := []token.Range{r}
	for i := range p.All(r) {
		if p.Kind(i) != token.Name || p.Text(i-1) == "." || depth == 0 || len(all) > most {
			continue
		}
		if value, known := p.valueOf(p.Text(i), i); known {
			all = append(all, p.origins(value, depth-1)...)
		}
	}
	return all
}

// words returns the parts of some expressions' source.
func (p *program) words(ranges ...token.Range) phrase.Words {
	const longest = 400
	var all phrase.Words
	for _, r := range ranges {
		text := p.Source(r)
		all = append(all, action.Parts(text[:min(len(text), longest)])...)
	}
	return all
}
