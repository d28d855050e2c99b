package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// rows counts the operations that a file orders or lists, in all and by block.
type rows struct {
	inFile  int
	inBlock map[gate.Place]int
}

// several is the most risky rows that a page on something else has.
const several = 4

// countRows takes the forms of one deletion that a block shows in turn for one row.
func countRows(operations []Operation) rows {
	all := rows{inBlock: map[gate.Place]int{}}
	var last Operation
	for _, o := range operations {
		if o.State != "" || o.wording > listed || o.Weight == action.Slight || len(o.steps) == 0 {
			continue
		}
		if isAnotherForm := o.Effect.Deletes() && o.Name == last.Name && slices.Equal(o.Object, last.Object) && slices.Equal(o.steps, last.steps); !isAnotherForm {
			all.inFile++
			all.inBlock[o.steps[0]]++
		}
		last = o
	}
	return all
}

// isLone reports whether an operation is a row of a list of commands, and the only risky one there. A page with many
// such rows is a manual of risky work.
func (r rows) isLone(o *Operation) bool {
	return o.wording == listed && (r.inFile == 1 || r.inFile <= several && r.inBlock[o.steps[0]] == 1 && o.isInCatalogue())
}

// echoesCredential reports whether a command prints a variable, which is a check to make and no feature of a tool.
func (o *Operation) echoesCredential() bool {
	return o.Effect == action.Reveal && strings.HasPrefix(o.Name, "echo ")
}

// isInCatalogue reports whether the operation's block also lists or shows things with the same program, has a heading
// such as "Commands", or a comment beside most lines. Commented commands that do not, and those of git, are as often one task from start to end.
func (o *Operation) isInCatalogue() bool {
	program, _, _ := strings.Cut(o.File.Slice(o.Span), " ")
	page := o.steps[0].Page
	doc := page.Doc
	block := &doc.Blocks[o.steps[0].Block]
	if program == "git" {
		return false
	}
	isAnnotated := 2*strings.Count(doc.File.Slice(block.Span), "  # ") > len(block.Lines)
	return isAnnotated || isAmongVerbs(doc.File, block.Lines, o.Match) || listsRequests(doc.File.Slice(block.Span)) || listsSubcommands(doc.File, block) || stepwords.Kinds.Closes(page.Opening(block.Section).Words()) || slices.ContainsFunc(block.Lines, func(line source.Span) bool {
		return strings.HasPrefix(doc.File.Slice(line), program+" ") && gatewords.Lists.In(phrase.Split(doc.File.Slice(line)))
	})
}

// blank stands for any object, as <id> and BOARD_ID do.
var blank = pattern(` (?:<|[A-Z]+_[A-Z]+\b)`)

// isAmongVerbs reports whether a deletion of any object is one of three or more subcommands that some lines show for one noun, of which one lists.
func isAmongVerbs(file *source.File, lines []source.Span, m action.Match) bool {
	const fewest = 3
	line := file.Slice(file.LineAt(m.Span.Start))
	at := strings.Index(line, " "+m.Name[strings.LastIndexByte(m.Name, ' ')+1:]+" ")
	if at < 0 || m.Effect != action.Resource || !blank().MatchString(line[at:]) {
		return false
	}
	verbs := map[string]bool{}
	for _, other := range lines {
		if rest, isSibling := strings.CutPrefix(file.Slice(other), strings.TrimSpace(line[:at])+" "); isSibling {
			verb, _, _ := strings.Cut(rest, " ")
			verbs[verb] = true
		}
	}
	return len(verbs) >= fewest && (verbs["list"] || verbs["ls"] || verbs["create"] && verbs["update"])
}

// isRowOfRequests reports whether a deletion in a reference is one of a list of requests, each under its own comment.
func (s site) isRowOfRequests(o Operation) bool {
	b := s.block()
	if s.isEntry || b.Kind != markdown.Code || !o.Effect.Deletes() || s.headed(o.Match) || !listsRequests(s.file.Slice(b.Span)) {
		return false
	}
	return s.isCheatSheet(skim(s.file.Text, b.Lines, func(source.Span) bool { return false }))
}

func listsRequests(code string) bool {
	return strings.Count(code, "\ncurl ") > several && strings.Contains(code, "# List ") && !strings.Contains(code, "=$(")
}

// isCalledInLoneRows reports whether only some subcommands of a script reach an operation, and each is a row of a list
// of what the script can do.
func (a *analysis) isCalledInLoneRows(o *Operation) bool {
	return o.Origin == Script && o.Kind() != action.Secrets && len(o.calledBy) > 0 && !slices.ContainsFunc(o.calledBy, func(inv skill.Invocation) bool {
		p := a.pages[inv.From]
		if p == nil || inv.Command == nil || len(inv.Args) == 0 || p.doc.BlockAt(inv.Span.Start) == markdown.None {
			return true
		}
		s := site{p, p.doc.BlockAt(inv.Span.Start)}
		if s.block().Kind != markdown.Code || s.headed(o.Match) {
			return true
		}
		seen := skim(s.file.Text, s.block().Lines, func(source.Span) bool { return false })
		const fewOfThem = 2
		return !s.isCheatSheet(seen) || fewOfThem*len(o.calledBy) >= seen.statements
	})
}

// listsSubcommands reports whether a block shows one program with several subcommands, none of which uses what another gives.
func listsSubcommands(file *source.File, block *markdown.Block) bool {
	const fewest, many = 4, 7
	calls := map[string]map[string]bool{}
	for _, line := range block.Lines {
		text, _, _ := strings.Cut(file.Slice(line), " #")
		program, rest, _ := strings.Cut(text, " ")
		switch {
		case program == "" || program[0] == '#':
			continue
		case program == "git" || strings.Contains(program, "=") || strings.Contains(text, "&&"):
			return false
		case calls[program] == nil:
			calls[program] = map[string]bool{}
		}
		calls[program][rest[:source.NextAny(rest, 0, `<"'$`)]] = true
	}
	for _, subcommands := range calls {
		return len(calls) == 1 && (len(subcommands) >= many || len(subcommands) >= fewest && strings.Contains(file.Slice(block.Span), " <"))
	}
	return false
}

// answersRequest reports whether a sentence of the entry file is like a row that routes a request: it gives what the
// user asks for, or any case and an arrow, and then a whole command.
func (n mention) answersRequest() bool {
	if !n.page.isEntry || n.block().Kind != markdown.Paragraph || len(n.before) == 0 || !n.isWhole() || n.isSubject() || !n.isPlainOrder() {
		return false
	}
	pointedTo := source.HasSuffix(strings.TrimRight(n.file.Text[:n.Span.Start], "` "), "→", "->") && n.before[len(n.before)-1] != phrase.Code
	return pointedTo && !n.isAdvised() || stepwords.OnRequest.In(n.before[:len(n.before)-len(n.clause)]) && !lexicon.Negation.In(n.clause)
}

// teachesScripts reports whether a page shows so many whole scripts that it is about writing them.
func (s site) teachesScripts() bool {
	const many = 4
	return strings.Count(s.file.Text, "\n#!/") >= many && !s.inProcedure()
}
