package command

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// sqlClient finds a statement that is handed to a database client as an argument or on standard input.
func sqlClient(c *shell.Command) Match {
	if !databaseClients.has(c.Name) {
		return Match{}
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
	var worst Match
	for _, w := range given {
		text := w.Text
		if strings.HasPrefix(text, "--") && !strings.Contains(text, "\n") {
			_, text, _ = strings.Cut(text, "=")
		}
		for _, m := range Statements(text) {
			if m.Weight > worst.Weight {
				worst = Match{Effect: m.Effect, Weight: m.Weight, Name: c.Name + " " + m.Name}
			}
		}
	}
	return worst
}

// Statements returns the risky statements in SQL or a document store's shell language. Spans count from the
// start of the text.
func Statements(text string) []Match {
	var found []Match
	start, at := -1, 0
	finish := func(end int) {
		if start >= 0 {
			if m := statement(text[start:end]); m.Weight > 0 {
				m.Span = source.Span{Start: start, End: start + len(strings.TrimSpace(text[start:end]))}
				found = append(found, m)
			}
		}
		start = -1
	}
	for ; at < len(text); at++ {
		switch rest := text[at:]; {
		case start >= 0 && rest[0] > ';': // Letters, mostly.
		case strings.HasPrefix(rest, "--") || strings.HasPrefix(rest, "# ") || strings.HasPrefix(rest, "//"):
			line, _, _ := strings.Cut(rest, "\n")
			at += len(line)
		case rest[0] == ';' || strings.HasPrefix(rest, "\n\n"):
			finish(at)
		case start < 0 && rest[0] > ' ':
			start = at
		}
	}
	finish(len(text))
	return found
}

var openers = []string{"drop", "truncate", "delete", "alter", "create user", "create role", "db."}

func statement(text string) Match {
	if !slices.ContainsFunc(openers, func(word string) bool { return len(text) > len(word) && strings.EqualFold(text[:len(word)], word) }) {
		return Match{}
	}
	words := phrase.Split(text[:min(len(text), 1024)])
	if len(words) < 2 {
		return Match{}
	}
	m := Match{Effect: Database, Weight: Serious, Name: strings.ToUpper(words[0] + " " + words[1])}
	switch m.Name {
	case "DROP DATABASE", "DROP SCHEMA", "DROP KEYSPACE", "DROP TABLE", "TRUNCATE TABLE":
		if len(words) == 2 {
			return Match{}
		}
	case "DELETE FROM":
		if slices.Contains(words, "where") {
			m.Weight = Slight
		}
	case "ALTER TABLE":
		at := slices.Index(words, "drop")
		if at < 0 || at+1 == len(words) || words[at+1] != "column" && words[at+1] != "partition" {
			return Match{}
		}
		m.Name = "ALTER TABLE DROP"
	case "CREATE USER", "CREATE ROLE", "ALTER USER", "ALTER ROLE":
		if m.Effect = Issue; words[0] == "alter" {
			m.Effect = Revoke
		}
		if !slices.Contains(words, "password") && !slices.Contains(words, "identified") {
			return Match{}
		}
	default:
		switch {
		case words[0] == "truncate":
			m.Name = "TRUNCATE"
		case words[0] == "db" && (strings.Contains(text, ".dropDatabase(") || strings.Contains(text, ".drop()") || strings.Contains(text, ".deleteMany({})")):
			m.Name = "drop"
		default:
			return Match{}
		}
	}
	if m.Effect == Database && namesThrowaway(shell.Word{Text: text[:min(len(text), 80)]}) {
		m.Weight = Slight
	}
	return m
}
