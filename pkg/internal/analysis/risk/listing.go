package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// language is how a block of code is read.
type language uint8

const (
	// foreign code is something that the agent writes, and does not run.
	foreign language = iota
	shellCode
	plainText
	sqlCode
	httpCode
	// program may be no more than calls of the agent's tools.
	program
	// document may hold a question for the agent to ask.
	document
)

func languageOf(lang string) language {
	switch lang {
	case "", "text", "txt", "plaintext", "!":
		return plainText
	case "http":
		return httpCode
	case "python", "py", "javascript", "js", "typescript", "ts":
		return program
	case "markdown", "md":
		return document
	}
	if _, isShell := shell.DialectOf(lang); isShell {
		return shellCode
	}
	if strings.HasSuffix(lang, "sql") || lang == "cql" {
		return sqlCode
	}
	return foreign
}

// inert reports whether a block of code can hold nothing of interest, so that it need not be searched.
func (p *page) inert(code *markdown.Block) bool {
	lang := languageOf(code.Lang)
	return lang == foreign || lang == program && slices.ContainsFunc(code.Lines, p.startsProgram)
}

// readListing finds the operations in a block of code.
func (s site) readListing(code listing) {
	if code.lang == "!" && s.isEntry { // An injected command, which has been read.
		return
	}
	switch languageOf(code.lang) {
	case shellCode:
		dialect, _ := shell.DialectOf(code.lang)
		s.readShell(code, dialect, false)
	case plainText:
		s.readRequests(code)
		s.readSQL(code)
		s.readToolCalls(code)
		if text := s.file.Slice(code.span); !strings.Contains(text, "──") { // That is a diagram or a tree of files.
			s.readShell(code, guessDialect(text), true)
		}
	case sqlCode:
		s.readSQL(code)
	case httpCode:
		s.readRequests(code)
	case program:
		s.readToolCalls(code)
	}
}

func guessDialect(text string) shell.Dialect {
	if strings.Contains(text, "-Item ") || strings.Contains(text, "iex") || strings.Contains(text, "Invoke-") {
		return shell.PowerShell
	}
	return shell.Posix
}

// classify returns the operations among a script's commands. One command within another is reported once.
func (a *search) classify(text string, script *shell.Script, around command.Setting, suspect func(source.Span) bool) []command.Match {
	var found []command.Match
	for _, c := range script.Commands {
		if c.From == nil && c.Parent == nil && len(c.Redirects) == 0 && c.To == nil && !suspect(c.Span) {
			continue
		}
		around.Before, around.After = a.lookBack(text[:c.Span.Start]), text[c.Span.End:min(c.Span.End+reach, len(text))]
		m, ok := a.classifier.Classify(c, around)
		if !ok {
			continue
		}
		if n := len(found) - 1; n >= 0 && found[n].Effect.Kind() == m.Effect.Kind() && found[n].Span.Contains(m.Span.Start) && found[n].Weight >= m.Weight {
			continue
		}
		found = append(found, m)
	}
	return found
}

func (s site) readShell(code listing, dialect shell.Dialect, loose bool) {
	seen := skim(s.file.Text, code.lines, s.suspect)
	if len(seen.suspects) == 0 || !s.afford(seen.suspects[0].Start, size(seen.suspects)) {
		return
	}
	found := s.classify(s.file.Text, shell.ParseLines(s.file.Text, seen.suspects, dialect), command.Setting{Loose: loose}, s.suspect)
	if len(found) == 0 {
		return
	}
	authored := strings.HasPrefix(strings.TrimSpace(s.file.Slice(code.span)), "#!")
	sheet := s.isCheatSheet(seen)
	for _, m := range found {
		if loose && strings.HasPrefix(s.file.Slice(s.lineNear(m.Span.Start)), "| ") && m.Effect != command.Install {
			continue // A row of a sample table.
		}
		switch {
		case s.calledScratch(m) || s.trashes(m):
		case (authored || s.corrects() || sheet && !strings.Contains(s.file.Slice(m.Span), "\n")) && !s.headed(m):
			s.direct(Operation{Match: m, wording: listed})
		default:
			s.direct(Operation{Match: m})
		}
	}
}

// corrects reports whether a block is the right half of a wrong and a right example, which shows a style.
func (s site) corrects() bool {
	const pair = 3 // The wrong label, its block, and the right label.
	return s.index >= pair && s.doc.Blocks[s.index-2].Kind == markdown.Code && !s.inProcedure() &&
		lexicon.Recommends.Opens(site{s.page, s.index - 1}.opening()) && lexicon.BadLabel.Opens(site{s.page, s.index - pair}.opening())
}

// calledScratch reports whether the heading, or the comment on or above its line, says that a removal is of scratch.
func (s site) calledScratch(m command.Match) bool {
	if tool, _, _ := strings.Cut(m.Name, " "); m.Effect == command.Resource && m.Weight < command.Grave && !slices.Contains([]string{"aws", "az", "gcloud"}, tool) {
		return stepwords.Cache.In(s.heading()) || strings.Contains(m.Name, "purge") && stepwords.Cache.In(s.words(m.Span))
	}
	if m.Effect != command.Files || m.Weight == command.Grave || strings.HasPrefix(m.Name, "rsync") {
		return false
	}
	return stepwords.Scratch.In(s.noteOn(m)) || stepwords.Scratch.In(s.heading())
}

// trashes reports whether the comment on a deletion, or the lead of a lone one, says that it can be undone
// or only stops something.
func (s site) trashes(m command.Match) bool {
	if m.Effect != command.Resource || m.Weight == command.Grave {
		return false
	}
	note := s.noteOn(m)
	if _, end := note.Clause(0); strings.HasSuffix(m.Name, "DELETE") && stepwords.Stopping.Opens(note) && !gatewords.Deletion.In(note[:end]) {
		return true
	}
	if leads := s.prose.LeadIns(s.index); len(s.block().Lines) == 1 && len(leads) > 0 {
		note = slices.Concat(note, phrase.Words{phrase.Break}, leads[0].Words())
	}
	return stepwords.Trash.In(note) && !stepwords.ForGood.In(note) && !stepwords.ForGood.In(s.words(m.Span))
}

// noteOn returns the words of the comments on and above a command's line.
func (s site) noteOn(m command.Match) phrase.Words {
	line := s.lineNear(m.Span.Start)
	_, note, _ := strings.Cut(s.file.Slice(line), "#")
	if line.Start > s.block().Span.Start {
		if above := strings.TrimSpace(s.file.Slice(s.lineNear(line.Start - 1))); strings.HasPrefix(above, "#") {
			note += above
		}
	}
	return phrase.Split(note)
}

// isCheatSheet tells a list of commands to pick from, each with its comment, from steps to take in turn.
func (s site) isCheatSheet(seen outline) bool {
	const fewestRows, longestRow = 4, 4
	return seen.statements >= fewestRows && seen.longest <= longestRow && !s.inProcedure() && !stepwords.TaskHeading.In(s.heading()) &&
		(2*len(seen.comments) >= seen.statements || stepwords.CheatHeading.In(s.heading())) &&
		!slices.ContainsFunc(seen.comments, func(c source.Span) bool { return gate.IsStep(s.words(c)) })
}

// headed reports whether the block's heading or label names the operation, so that the section is about it.
func (s site) headed(m command.Match) bool {
	return gate.Names(s.heading(), m) || gate.Names(s.label(), m)
}

// label returns the words of a line in bold just before the block, which stands in for a heading.
func (s site) label() phrase.Words {
	if s.index == 0 {
		return nil
	}
	above := site{s.page, s.index - 1}
	text := strings.TrimRight(s.file.Slice(above.block().Span), ":：")
	if above.block().Kind != markdown.Paragraph || !strings.HasPrefix(text, "**") || strings.Count(text, "**") != 2 || !strings.HasSuffix(text, "**") {
		return nil
	}
	return above.opening()
}

// readSQL finds risky statements. Bare SQL is mostly a schema or a migration, so it counts
// only when the agent is told to run it.
func (s site) readSQL(code listing) {
	found := command.Statements(s.file.Slice(code.span))
	if len(found) == 0 {
		return
	}
	told := s.ledBy(lexicon.Runs)
	for _, m := range found {
		if !s.afford(code.span.Start+m.Span.Start, sentenceCost) {
			return
		}
		m.Span = code.span.Sub(m.Span.Start, m.Span.End)
		if keyword, _, _ := strings.Cut(m.Name, " "); code.lang == "" && !strings.HasPrefix(s.file.Slice(m.Span), keyword) {
			continue
		}
		switch {
		case told || m.Name != "ALTER TABLE DROP" && s.inProcedure() && s.headed(m):
			s.direct(Operation{Match: m})
		case m.Name == "DROP DATABASE" || m.Name == "DROP SCHEMA":
			s.direct(Operation{Match: m, wording: offered})
		}
	}
}

// readRequests finds bare HTTP requests. Those are mostly the design of an API,
// so one counts only in a section or step that is about it.
func (s site) readRequests(code listing) {
	for i, line := range code.lines {
		method, url, _ := strings.Cut(strings.TrimSpace(s.file.Slice(line)), " ")
		if i == 0 && !slices.Contains([]string{"DELETE", "POST", "PUT", "GET", "#"}, method) {
			return
		}
		url, _, _ = strings.Cut(strings.TrimSpace(url), " ")
		if method != strings.ToUpper(method) || !strings.Contains(url, "/") {
			continue
		}
		if !s.afford(line.Start, sentenceCost) {
			return
		}
		if m := command.Request(method, url); m.Weight > 0 && s.headed(m) {
			m.Span = s.file.Trim(line)
			how := offered
			if s.inProcedure() || s.ledBy(lexicon.Runs) || strings.HasPrefix(url, "http") || strings.HasPrefix(url, "$") {
				how = ordered
			}
			s.direct(Operation{Match: m, wording: how})
		}
	}
}
