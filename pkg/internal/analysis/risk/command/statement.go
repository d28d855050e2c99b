package command

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// statementGiven finds a statement that is handed to a client as an argument or on standard input.
func statementGiven(c *shell.Command) action.Match {
	if !databaseClients.has(c.Name) && !downloaders.has(c.Name) && !takesQuery(c) {
		return action.Match{}
	}
	given := slices.Clone(c.Args)
	for _, feeder := range []*shell.Command{c, c.From, c.Parent} {
		if feeder == nil {
			continue
		}
		if feeder.Name == "echo" || feeder.Name == "printf" {
			given = append(given, feeder.Args...)
		}
		for _, redirect := range feeder.Redirects {
			if redirect.Feeds() {
				given = append(given, redirect.Target)
			}
		}
	}
	var worst action.Match
	for _, w := range given {
		text := w.Text
		if name, value, joined := strings.Cut(text, "="); joined && !strings.ContainsAny(name, " \n({") {
			text = value
		}
		for _, m := range append(action.Statements(text), action.Mutations(text)...) {
			m.Name, m.Span = c.Name+" "+m.Name, source.Span{}
			worst = action.Graver(worst, m)
		}
	}
	return worst
}

// takesQuery reports whether a tool that is not listed is given a statement, by the name of its flag or subcommand,
// or as a quoted argument that opens in capitals.
func takesQuery(c *shell.Command) bool {
	return !plainPrograms.has(c.Name) && slices.ContainsFunc(c.Args, func(w shell.Word) bool {
		keyword, _, _ := strings.Cut(w.Text, " ")
		return queryWords.has(strings.TrimLeft(w.Text, "-")) || w.Quoted && !scriptEndings.has(path.Ext(c.Name)) && keyword == strings.ToUpper(keyword) && len(action.Statements(w.Text)) > 0
	})
}

// ProgramOf returns the Python or JavaScript that a command hands to its interpreter, or "".
func ProgramOf(c *shell.Command) (text string, python bool) {
	if c.Name == "uv" || c.Name == "poetry" {
		c = launched(c)
	}
	if python = strings.HasPrefix(c.Name, "python"); !python && c.Name != "node" && c.Name != "bun" {
		return "", false
	}
	given := c.Values("-c", "-e", "--eval")
	for _, redirect := range c.Redirects {
		if redirect.Feeds() {
			given = append(given, redirect.Target)
		}
	}
	if len(given) == 0 {
		return "", false
	}
	return given[0].Text, python
}
