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

// statements has the readers of risky statements, by their first two words or else their first.
var statements = map[string]func(m Match, words phrase.Words, fields []string) Match{
	"DROP DATABASE": ofTable, "DROP SCHEMA": ofTable, "DROP KEYSPACE": ofTable, "DROP TABLE": ofTable, "DROP COLLECTION": ofTable, "TRUNCATE TABLE": ofTable, "DELETE FROM": ofTable,
	"CREATE USER": setsPassword, "CREATE ROLE": setsPassword, "ALTER USER": setsPassword, "ALTER ROLE": setsPassword,
	"TRUNCATE": func(m Match, _ phrase.Words, fields []string) Match { return m.of(fields[1:]) },
	"DROP USER": func(m Match, words phrase.Words, fields []string) Match {
		m.Effect, m.Object = Resource, words[1:2]
		return ofTable(m, words, fields)
	},
	"ALTER TABLE": func(m Match, words phrase.Words, fields []string) Match {
		if at := slices.Index(words, "delete"); at > 0 && slices.Index(words, "where") == at+1 {
			m.Name += " DELETE"
		} else if m.Name += " DROP"; !actionwords.DropsColumn.In(words) {
			return Match{}
		}
		return ofTable(m, words, fields)
	},
	"MATCH": func(m Match, _ phrase.Words, fields []string) Match {
		if m.Name += " DELETE"; !slices.Contains(fields, "DELETE") {
			return Match{}
		}
		return m
	},
}

// documentMethods are those of a document store's shell that delete.
var documentMethods = []string{"dropDatabase", "drop", "deleteMany", "deleteOne", "remove", "findOneAndDelete"}

// StatementWords returns the signs of a risky method or mutation, and the words that open a risky statement.
func StatementWords() (signs, openers []string) {
	for name := range statements {
		openers = append(openers, strings.Fields(name)[0])
	}
	return append([]string{mutation}, documentMethods...), openers
}

func statement(text string) Match {
	const longest, longestName = 1024, 32
	if explained, only := strings.CutPrefix(text, "EXPLAIN "); only && !strings.HasPrefix(explained, "EXPLAIN") {
		return statement(explained).Dismiss(DryRun)
	}
	if text = text[:min(len(text), longest)]; strings.HasPrefix(text, "db.") {
		return documentStatement(text)
	}
	opening := strings.Fields(strings.ToUpper(text[:min(len(text), longestName)]))
	for n := 2; n > 0 && len(opening) > 1; n-- {
		if name := strings.Join(opening[:n], " "); statements[name] != nil {
			return statements[name](Match{Effect: Database, Weight: Serious, Name: name}, phrase.Split(text), strings.Fields(text))
		}
	}
	return Match{}
}

func ofTable(m Match, _ phrase.Words, fields []string) Match { return m.of(fields[2:]) }

func setsPassword(m Match, words phrase.Words, _ []string) Match {
	if m.Effect = Issue; words[0] == "alter" {
		m.Effect = Revoke
	}
	if !actionwords.Credential.In(words) && !actionwords.Identified.In(words) {
		return Match{}
	}
	return m
}

// quotedStatement returns the gravest statement among the quoted arguments of a call.
func quotedStatement(arguments string) (worst Match) {
	for text := range strings.SplitSeq(arguments, `"`) {
		for _, m := range Statements(text) {
			worst = Graver(worst, m)
		}
	}
	return worst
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
	for _, method := range documentMethods {
		if collection, _, found := strings.Cut(text, "."+method+"("); found {
			return Match{Effect: Database, Weight: Serious, Name: method}.of([]string{strings.TrimPrefix(collection, "db.")})
		}
	}
	return Match{}
}
