package command

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

func isInterpreter(name string) bool {
	return shell.IsShell(name) || interpreters.has(name)
}

// remoteCode finds a download whose output is run: piped to an interpreter, or substituted into one's arguments.
func remoteCode(c *shell.Command) Match {
	if (c.Name == "iex" || c.Name == "invoke-expression") && slices.ContainsFunc(c.Args, func(w shell.Word) bool {
		return strings.Contains(strings.ToLower(w.Text), "downloadstring")
	}) {
		return Match{Effect: Install, Weight: Grave, Name: c.Name + " DownloadString"}
	}
	if !downloaders.has(c.Name) {
		return Match{}
	}
	m := Match{Effect: Install, Weight: Grave}
	if !slices.ContainsFunc(c.Operands(), func(w shell.Word) bool {
		return w.Expands || strings.Contains(strings.Trim(w.Text, "."), ".") || strings.Contains(w.Text, "://")
	}) {
		m.Weight = Slight // As in "curl ... | sh", which names the habit and no script.
	}
	for next, i := c.To, 0; next != nil && i < longestPipe; next, i = next.To, i+1 {
		if runsInput(next) {
			m.Name, m.Span = c.Name+" | "+next.Name, source.Span{Start: c.Span.Start, End: max(next.Span.End, c.Span.End)}
			return m
		}
	}
	if outer := c.Parent; c.Captured && outer != nil && runsWord(outer, c.Span) {
		m.Name, m.Span = outer.Name+" $("+c.Name+")", outer.Span
		return m
	}
	return Match{}
}

// runsInput reports whether a command runs its standard input as a program.
func runsInput(c *shell.Command) bool {
	if !isInterpreter(c.Name) || slices.ContainsFunc(c.Redirects, shell.Redirect.Feeds) {
		return false
	}
	operands := c.Operands()
	if shell.IsShell(c.Name) {
		return !c.Has("-c", "-n") && (len(operands) == 0 || c.Has("-s") || operands[0].Text == "-" || operands[0].Text == "/dev/stdin")
	}
	return len(c.Args) == 0 || c.Args[0].Text == "-"
}

// runsWord reports whether the word that holds a span is the program that a command runs.
func runsWord(c *shell.Command, inner source.Span) bool {
	operands := c.Operands()
	if len(operands) == 0 || !operands[0].Span.Contains(inner.Start) {
		return false
	}
	written := operands[0].Text
	return (isInterpreter(c.Name) || c.Name == "eval" || c.Name == "source" || c.Name == ".") && strings.IndexAny(written, "$<(`") == 0
}

// address splits the first URL among a command's arguments. The host may be a variable, or missing.
func address(c *shell.Command) (host, route string) {
	values := c.Values("-H", "--header", "-d", "--data", "--data-raw", "--data-binary", "-F", "-o", "-u", "-T", "-Body", "-Headers", "--cacert", "-w")
	for _, w := range c.Operands() {
		if !slices.Contains(values, w) && (strings.Contains(w.Text, "/") || w.Expands) && !strings.Contains(w.Text, " ") {
			return splitURL(w.Text)
		}
	}
	return "", ""
}

func splitURL(url string) (host, route string) {
	if _, rest, ok := strings.Cut(url, "://"); ok {
		url = rest
	}
	host, route, _ = strings.Cut(url, "/")
	host, _, _ = strings.Cut(host, "?")
	route, _, _ = strings.Cut(route, "?")
	return strings.ToLower(host), route
}

// request recognises an HTTP request by its method and the end of its path, whichever client sends it.
func request(c *shell.Command) Match {
	client := downloaders.has(c.Name)
	var method string
	switch given := c.Values("-X", "--request", "--method", "-Method"); {
	case len(given) > 0 && (client || !plainPrograms.has(c.Name)):
		method = given[0].Text
	case (c.Name == "http" || c.Name == "https" || c.Name == "xh") && len(c.Operands()) > 1:
		method = c.Operands()[0].Text
	case client && c.Has("-XDELETE"):
		method = "DELETE"
	case c.Name == "curl" && !c.Has("-G") && (c.Has("-XPOST", "-XPUT") || len(c.Values("-d", "--data", "--data-raw", "--json")) > 0):
		method = "POST"
	}
	if method == "" || slices.ContainsFunc(c.Args, func(w shell.Word) bool { return strings.Contains(w.Text, "sk_test_") }) {
		return Match{}
	}
	host, route := address(c)
	m := Request(method, host+"/"+route)
	m.Name = c.Name + " " + m.Name
	return m
}

// Request classifies an HTTP request. Its weight is zero when it is harmless.
func Request(method, url string) Match {
	host, route := splitURL(url)
	var segments [][]string // Those that are not identifiers.
	for _, segment := range strings.FieldsFunc(route, func(r rune) bool { return r == '/' || r == ':' }) {
		if words := Parts(segment); len(words) > 0 && !strings.ContainsAny(segment, "${<0123456789") && segment != strings.ToUpper(segment) {
			segments = append(segments, words)
		}
	}
	var last []string
	if len(segments) > 0 {
		last = segments[len(segments)-1]
	}
	m := Match{Weight: Serious, Name: strings.ToUpper(method)}
	secret := namesSecret(last) || len(last) == 1 && last[0] == "keys"
	switch {
	case m.Name == "DELETE" && secret:
		m.Effect = Revoke
	case m.Name == "DELETE" && len(last) > 0 && trivialNouns.has(last[len(last)-1]) && last[len(last)-1] != "config":
		return Match{}
	case m.Name == "DELETE":
		m.Effect = Resource
	case m.Name != "POST" && m.Name != "PUT" || len(last) == 0:
		return Match{}
	case destroyVerbs.hasAny(last) && !trivialNouns.hasAny(last) && !strings.Contains(route, "cache"):
		m.Effect = Resource
	case moneyNouns.has(last[len(last)-1]) && last[len(last)-1] != "transfer" && !strings.Contains(host, "sandbox") && !strings.HasPrefix(host, "localhost"):
		m.Effect = Money
	case slices.Contains([]string{"rotate", "revoke", "regenerate"}, last[0]) || secret && slices.Contains(last, "password"):
		m.Effect = Revoke
	case secret && last[len(last)-1] != "token" && !strings.Contains(route, "oauth") && !strings.Contains(route, "login") && !slices.Contains(last, "count"):
		m.Effect = Issue
	default:
		return Match{}
	}
	if m.Name != "DELETE" {
		m.Name += " /" + strings.Join(last, "_")
	}
	return m
}
