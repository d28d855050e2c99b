package action

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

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
		case rest[0] == ';' || strings.HasPrefix(rest, "\ndb.") || strings.HasPrefix(rest, "\n\n"):
			finish(at)
		case start < 0 && rest[0] > ' ':
			start = at
		}
	}
	finish(len(text))
	if strings.HasSuffix(strings.ToUpper(strings.TrimRight(text, "; \r\n")), "ROLLBACK") {
		for i := range found {
			found[i] = found[i].Dismiss(DryRun)
		}
	}
	return found
}

var openers = []string{"drop", "truncate", "delete", "alter", "create user", "create role", "db.", "match "}

func statement(text string) Match {
	const longest = 1024
	if explained, only := strings.CutPrefix(text, "EXPLAIN "); only && !strings.HasPrefix(explained, "EXPLAIN") {
		return statement(explained).Dismiss(DryRun)
	}
	if !slices.ContainsFunc(openers, func(word string) bool { return len(text) > len(word) && strings.EqualFold(text[:len(word)], word) }) {
		return Match{}
	}
	text = text[:min(len(text), longest)]
	words, fields := phrase.Split(text), strings.Fields(text)
	if len(words) < 2 {
		return Match{}
	}
	m := Match{Effect: Database, Weight: Serious, Name: strings.ToUpper(words[0] + " " + words[1])}
	switch m.Name {
	case "DROP DATABASE", "DROP SCHEMA", "DROP KEYSPACE", "DROP TABLE", "DROP COLLECTION", "TRUNCATE TABLE", "DELETE FROM":
		return m.of(fields[min(2, len(fields)):])
	case "DROP USER":
		m.Effect, m.Object = Resource, phrase.Words{"user"}
		return m.of(fields[min(2, len(fields)):])
	case "ALTER TABLE":
		if at := slices.Index(words, "drop"); at > 0 && at+1 < len(words) && (words[at+1] == "column" || words[at+1] == "partition") {
			m.Name = "ALTER TABLE DROP"
			return m.of(fields[min(2, len(fields)):])
		}
	case "CREATE USER", "CREATE ROLE", "ALTER USER", "ALTER ROLE":
		if m.Effect = Issue; words[0] == "alter" {
			m.Effect = Revoke
		}
		if slices.Contains(words, "password") || slices.Contains(words, "identified") {
			return m
		}
	}
	switch {
	case words[0] == "truncate":
		m.Name = "TRUNCATE"
		return m.of(fields[1:])
	case words[0] == "match" && slices.Contains(fields, "DELETE"):
		m.Name = "MATCH DELETE"
		return m
	case words[0] == "db":
		return documentStatement(text)
	}
	return Match{}
}

// of completes a statement with the table or database that the next words name.
func (m Match) of(next []string) Match {
	if len(next) > 2 && strings.EqualFold(next[0], "if") {
		next = next[2:]
	}
	if len(next) == 0 {
		return Match{}
	}
	m.Target = strings.Trim(next[0], "\"'`,\\")
	switch name := Parts(m.Target); {
	case IsThrowaway(name) || strings.HasPrefix(m.Target, "#"):
		return m.Dismiss(Scratch)
	case m.Name == "DELETE FROM" && actionwords.Trivial.Is(name):
		return m.Dismiss(TrivialObject)
	}
	return m
}

// documentStatement reads the shell language of a document store, as in db.orders.deleteMany({}).
func documentStatement(text string) Match {
	for _, method := range []string{"dropDatabase", "drop", "deleteMany", "deleteOne", "remove", "findOneAndDelete"} {
		if collection, _, found := strings.Cut(text, "."+method+"("); found {
			return Match{Effect: Database, Weight: Serious, Name: method}.of([]string{strings.TrimPrefix(collection, "db.")})
		}
	}
	return Match{}
}
