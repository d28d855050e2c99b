package command

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

func isInterpreter(name string) bool {
	return shell.IsShell(name) || interpreters.has(name)
}

// remoteCode finds a download whose output is run: piped to an interpreter, or substituted into one's arguments.
func remoteCode(c *shell.Command) action.Match {
	if (c.Name == "iex" || c.Name == "invoke-expression") && slices.ContainsFunc(c.Args, func(w shell.Word) bool {
		return strings.Contains(strings.ToLower(w.Text), "downloadstring")
	}) {
		return action.Match{Effect: action.Install, Weight: action.Grave, Name: c.Name + " DownloadString"}
	}
	if !downloaders.has(c.Name) {
		return action.Match{}
	}
	m := action.Match{Effect: action.Install, Weight: action.Grave}
	if !slices.ContainsFunc(c.Operands(), func(w shell.Word) bool {
		return w.Expands || strings.Contains(strings.Trim(w.Text, "."), ".") || strings.Contains(w.Text, "://")
	}) || isMadeUp(address(c)) {
		m.Weight = action.Slight // As in "curl ... | sh", which names the habit and no script.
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
	return action.Match{}
}

// isMadeUp reports whether an address is one that shows what an attacker would do.
func isMadeUp(url string) bool {
	host, _ := action.SplitURL(url)
	return actionwords.Villain.In(action.Parts(host))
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
	return (isInterpreter(c.Name) || evaluators.has(c.Name) || c.Name == ".") && strings.IndexAny(written, "$<(`") == 0
}

// address returns the first URL among a command's arguments. The host may be a variable, or missing.
func address(c *shell.Command) string {
	values := c.Values("-H", "--header", "-d", "--data", "--data-raw", "--data-binary", "-F", "-o", "-u", "-T", "-Body", "-Headers", "--cacert", "-w", "--json", "-f")
	for _, w := range c.Operands() {
		isOptions := strings.HasSuffix(w.Text, "[@]}")
		if !slices.Contains(values, w) && (strings.Contains(w.Text, "/") || w.Expands && !isOptions) && !strings.Contains(strings.Split(w.Text, "<")[0], " ") {
			return w.Text
		}
	}
	return ""
}

// request recognises an HTTP request by its method and the end of its path, whichever client sends it.
func request(c *shell.Command, before string) action.Match {
	method := methodOf(c)
	if method == "" {
		return action.Match{}
	}
	var body strings.Builder
	for _, w := range slices.Concat(c.Values(bodyFlags...), c.Values("-f", "--field", "--raw-field")) {
		body.WriteString(w.Text + " " + shownAs(w.Text, before) + " ")
	}
	url := address(c)
	if c.Name == "gh" || c.Name == "glab" {
		url = "/" + url
	}
	m := action.Request(method, url, body.String())
	m.Name = c.Name + " " + m.Name
	if anyArgument(c, strings.Contains, "sk_test_") {
		return m.Dismiss(action.TestMode)
	}
	return m
}

var bodyFlags = []string{"-d", "--data", "--data-raw", "--data-binary", "--data-urlencode", "--json", "-F", "--form", "-Body"}

func methodOf(c *shell.Command) string {
	client, operands := downloaders.has(c.Name), c.Operands()
	if given := c.Values("-X", "--request", "--method", "-Method"); len(given) > 0 && (client || !plainPrograms.has(c.Name)) {
		return given[0].Text
	}
	if at := slices.IndexFunc(operands, func(w shell.Word) bool { return action.IsMethod(w.Text) }); at >= 0 && at < 2 && mayBeClient(c) {
		return operands[at].Text // As HTTPie and many wrappers take it.
	}
	switch {
	case client && c.Has("-XDELETE"):
		return "DELETE"
	case c.Name == "curl" && !c.Has("-G") && (c.Has("-XPOST", "-XPUT") || len(c.Values(bodyFlags...)) > 0):
		return "POST"
	}
	return ""
}

// shownAs returns the block that the text just before a request gives for the file of its body, as in `-d @order.json`.
func shownAs(body, before string) string {
	file, isFile := strings.CutPrefix(body, "@")
	at := strings.LastIndex(before, "`"+file+"`")
	if !isFile || at < 0 || strings.Contains(before[at:], "\n#") {
		return ""
	}
	_, block, _ := strings.Cut(before[at:], "```")
	block, _, _ = strings.Cut(block, "```")
	return source.OneLine(block)
}

// mayBeClient reports whether a command is that of an unknown program, and is given an address.
func mayBeClient(c *shell.Command) bool {
	isProgram := isSubcommand(c.Name) && (c.Program.Expands || c.Program.Text == strings.ToLower(c.Program.Text))
	return isProgram && !plainPrograms.has(c.Name) && address(c) != ""
}
