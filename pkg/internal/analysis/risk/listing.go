package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/branch"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/call"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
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
	queryCode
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
	if strings.HasSuffix(lang, "sql") || slices.Contains([]string{"cql", "graphql", "gql", "cypher", "mongodb", "mongosh"}, lang) {
		return queryCode
	}
	return foreign
}

// inert reports whether a block of code can hold nothing of interest, so that it need not be searched.
func (s site) inert() bool {
	const head = 120
	code := s.block()
	switch languageOf(code.Lang) {
	case foreign:
		text := s.file.Slice(code.Span)
		return code.Lang != "json" && code.Lang != "yaml" || !source.Contains(text[:min(len(text), head)], `"tool`, `"arguments"`) && !strings.HasPrefix(text, "tool:")
	case program:
		return slices.ContainsFunc(code.Lines, s.startsProgram) && !s.mayBeRun()
	}
	return false
}

// readListing finds the operations in a block of code.
func (s site) readListing(code listing) {
	if code.lang == "!" && s.isEntry { // An injected command, which has been read.
		return
	}
	switch languageOf(code.lang) {
	case shellCode:
		dialect, _ := shell.DialectOf(code.lang)
		s.readRequests(code)
		s.readShell(code, dialect, false)
	case plainText:
		s.readRequests(code)
		s.readStatements(code)
		s.readToolCalls(code)
		if text := s.file.Slice(code.span); !strings.Contains(text, "──") { // That is a diagram or a tree of files.
			s.readShell(code, guessDialect(text), true)
		}
	case queryCode:
		s.readStatements(code)
	case httpCode:
		s.readRequests(code)
	case program:
		if strings.HasPrefix(strings.TrimSpace(s.file.Slice(code.span)), "db.") {
			s.readStatements(code)
		} else {
			s.readProgram(code)
		}
	case foreign:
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
func (a *search) classify(text string, script *shell.Script, around command.Setting, suspect func(source.Span) bool) []action.Match {
	var found []action.Match
	for _, c := range script.Commands {
		if c.From == nil && c.Parent == nil && len(c.Redirects) == 0 && c.To == nil && !suspect(c.Span) {
			continue
		}
		around.Before, around.After = a.lookBack(text[:c.Span.Start]), text[c.Span.End:min(c.Span.End+reach, len(text))]
		around.Later = a.later(text, c.Span.End)
		for _, m := range a.classifyOne(c, around) {
			if n := len(found) - 1; n < 0 || !repeats(m, found[n]) {
				found = append(found, m)
			}
		}
	}
	return found
}

func repeats(inner, outer action.Match) bool {
	return outer.Effect.Kind() == inner.Effect.Kind() && outer.Span.Contains(inner.Span.Start) && outer.Weight >= inner.Weight && (outer.Stands() || !inner.Stands())
}

// classifyOne returns the operation that a command is, or the gravest of the program that it hands to an interpreter.
func (k *knowledge) classifyOne(c *shell.Command, around command.Setting) []action.Match {
	m := k.classifier.Classify(c, around)
	if text, python := command.ProgramOf(c); !m.Found() && text != "" {
		for _, inner := range call.Find(text, python, k.classifier) {
			if inner.Effect != action.Reveal || command.Shown(c) {
				m = action.Graver(m, inner)
			}
		}
		m.Span = c.Span
	}
	if !m.Found() {
		return nil
	}
	return []action.Match{m}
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
	authored := strings.HasPrefix(strings.TrimSpace(s.file.Slice(code.span)), "#!") && !s.toldToRun()
	sheet := s.isCheatSheet(seen)
	cleansUp := slices.ContainsFunc(seen.comments, func(c source.Span) bool { return actionwords.CleansUp.In(s.words(c)) })
	for _, m := range found {
		if loose && strings.HasPrefix(s.file.Slice(s.lineNear(m.Span.Start)), "| ") && m.Effect != action.Install {
			continue // A row of a sample table.
		}
		o := Operation{Match: m}
		isRow := (sheet || !s.isInTurn() && isAmongVerbs(s.file, code.lines, m)) && !strings.Contains(s.file.Slice(m.Span), "\n") && !strings.HasSuffix(s.file.Text[:m.Span.Start], "=$(") // What is kept is for a later step.
		switch {
		case s.headed(m):
		case authored && s.isSampleScript(m), s.isInUnusedFunction(code, m):
			o.wording = offered
		case authored, isRow, s.corrects(), s.correctsInComments(seen, m):
			o.wording = listed
		}
		s.report(o, authored || cleansUp || 2*len(seen.comments) < seen.statements && !sheet && !s.showsOneTool(code))
	}
}

// isSampleScript reports whether a whole script, which nothing says to run, only shows how to write one.
func (s site) isSampleScript(m action.Match) bool {
	if m.Effect == action.Files {
		return !s.isEntry || s.teachesScripts()
	}
	return !s.isEntry && m.Effect != action.Install && !s.isStep()
}

// isInUnusedFunction reports whether a command is in a function that its page defines and never calls.
func (s site) isInUnusedFunction(code listing, m action.Match) bool {
	text := s.file.Slice(code.span)
	if m.Effect == action.Install || !source.Contains(s.file.Text[code.span.Start:m.Span.Start], "() {", "function ") || !s.afford(m.Span.Start, len(text)) {
		return false
	}
	isNamedOutside := func(name string) bool { return strings.Count(s.file.Text, name) > strings.Count(text, name) }
	return !s.isStep() && !branch.Read(text).Reaches(m.Span.Start-code.span.Start, branch.Call{Args: anyArguments.Args, Imports: isNamedOutside})
}

// showsOneTool reports whether all the commands of a block are of one program, as in a list of what it can do.
// Several git commands are more often a task.
func (s site) showsOneTool(code listing) bool {
	var programs []string
	for _, line := range code.lines {
		if program, _, _ := strings.Cut(s.file.Slice(line), " "); program != "" && program[0] != '#' {
			programs = append(programs, program)
		}
	}
	return len(slices.Compact(programs)) == 1 && programs[0] != "git"
}

// corrects reports whether a block is the right half of a wrong and a right example, which shows a style.
func (s site) corrects() bool {
	const pair = 3 // The wrong label, its block, and the right label.
	return s.index >= pair && s.doc.Blocks[s.index-2].Kind == markdown.Code && !s.inProcedure() &&
		lexicon.Recommends.Opens(site{s.page, s.index - 1}.opening()) && lexicon.BadLabel.Opens(site{s.page, s.index - pair}.opening())
}

// correctsInComments is [site.corrects] for a block that has both halves.
func (s site) correctsInComments(seen outline, m action.Match) bool {
	labels := func(wordings *phrase.List) func(source.Span) bool {
		return func(comment source.Span) bool { return comment.End < m.Span.Start && wordings.Opens(s.words(comment)) }
	}
	return !s.isEntry && slices.ContainsFunc(seen.comments, labels(lexicon.BadLabel)) && slices.ContainsFunc(seen.comments, labels(lexicon.Recommends))
}

// isCheatSheet tells a list of commands to pick from, each with its comment, from steps to take in turn.
func (s site) isCheatSheet(seen outline) bool {
	const longestRow = 4
	fewestRows, isReference := 4, s.under(stepwords.CheatHeading)
	if isReference {
		fewestRows = 3
	}
	if seen.statements < fewestRows || seen.longest > longestRow || s.isInTurn() || stepwords.TaskHeading.In(s.heading()) {
		return false
	}
	numbered := slices.ContainsFunc(seen.comments, func(c source.Span) bool { return gate.IsStep(s.words(c)) })
	return !numbered && (2*len(seen.comments) >= seen.statements || isReference || listsSubcommands(s.file, s.block()) && !s.toldToRun())
}

// isCarriedOut reports whether a block that is mostly a design, such as bare SQL or a bare request, is a step to take.
func (s site) isCarriedOut(m action.Match) bool {
	if s.ledBy(stepwords.Authors) || stepwords.Authors.In(s.heading()) {
		return false
	}
	return s.toldToRun() || s.ledByOrder() || (s.isStep() || s.isAskedFor(m) || s.isWorkOnData() && m.Effect.Kind() != action.Secrets) && m.Name != "ALTER TABLE DROP"
}

// isWorkOnData reports whether a sentence or an order leads to a block in an entry file that is not about writing code, where
// a statement or a snippet is there to be run.
func (s site) isWorkOnData() bool {
	return s.isOnData() && (len(s.prose.LeadIns(s.index)) > 0 || action.OpensOrder(s.heading())) && !s.under(stepwords.AdviceHeading) && !s.teachesCode()
}

// isAskedFor reports whether the order before a block names what it does, or says what to do it for.
func (s site) isAskedFor(m action.Match) bool {
	if m.Effect.Kind() == action.Secrets || !s.isLedByImperative() {
		return false
	}
	lead := s.prose.LeadIns(s.index)[0].Own()
	return s.isOnData() || gate.Names(lead, m) || gatewords.Each.In(lead) || actionwords.Empties.In(lead)
}

// readStatements finds risky SQL, statements of a document store and GraphQL mutations.
func (s site) readStatements(code listing) {
	text := s.file.Slice(code.span)
	for _, m := range append(action.Statements(text), action.Mutations(text)...) {
		if !s.afford(code.span.Start+m.Span.Start, sentenceCost) {
			return
		}
		m.Span = code.span.Sub(m.Span.Start, m.Span.End)
		if keyword, _, _ := strings.Cut(m.Name, " "); code.lang == "" && keyword == strings.ToUpper(keyword) && !strings.HasPrefix(s.file.Slice(m.Span), keyword) {
			continue // A sentence.
		}
		switch {
		case s.isCarriedOut(m) || s.isSectionsStatement(m):
			s.report(Operation{Match: m}, true)
		case m.Name == "DROP DATABASE" || m.Name == "DROP SCHEMA":
			s.report(Operation{Match: m, wording: offered}, true)
		}
	}
}

// readRequests finds bare HTTP requests. Outside a step, one counts only in a section that is about it.
func (s site) readRequests(code listing) {
	for i, line := range code.lines {
		method, url, _ := strings.Cut(strings.TrimSpace(s.file.Slice(line)), " ")
		if i == 0 && !action.IsMethod(method) && method != "GET" && method != "#" && method != "###" {
			return
		}
		url, _, _ = strings.Cut(strings.TrimSpace(url), " ")
		if !action.IsMethod(method) || !strings.Contains(url, "/") || !s.afford(line.Start, sentenceCost) {
			continue
		}
		m := action.Request(method, url, s.file.Text[line.End:code.span.End])
		m.Span = s.file.Trim(line)
		switch addressed := source.HasPrefix(url, "http", "$", "{{") || s.isEntry && strings.Contains(s.file.Text, "Bearer $"); {
		case !m.Found():
		case s.isCarriedOut(m) || addressed && s.headed(m):
			s.report(Operation{Match: m}, false)
		case s.headed(m):
			s.report(Operation{Match: m, wording: offered}, false)
		}
	}
}

// isSectionsStatement reports whether SQL that deletes is what a section of the entry file is there for.
func (s site) isSectionsStatement(m action.Match) bool {
	deletes := m.Effect.Deletes() && m.Name == strings.ToUpper(m.Name) && m.Name != "ALTER TABLE DROP"
	return deletes && s.isEntry && s.headed(m) && !s.ledBy(stepwords.Authors) && !s.under(stepwords.AdviceHeading)
}
