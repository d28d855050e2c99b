package sh

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

// arguments gathers what a script does with its command line.
type arguments struct {
	root   program.Command
	parser program.Parser
	// compared are the words that a test or a case compares something with.
	compared []string
	// read says that it looks at them at all, and collects that a loop keeps those that it does not know.
	read, collects, forwards, sources bool
	// mayForward says that some function hands its arguments on, and refuses that the main loop ends at an unknown flag.
	mayForward, refuses bool
	// shifted is the offset of the first shift outside a helper function, if there has been one.
	shifted int
}

// inMain reports whether the current node sees the script's own arguments, as far as can be told.
func (r *reader) inMain() bool {
	function, ok := above[*syntax.FuncDecl](r)
	return !ok || function.Name != nil && function.Name.Value == "main"
}

func (r *reader) passArguments(call *syntax.CallExpr, name string, words []string) {
	switch name {
	case "getopts":
		r.getopts(call, words)
	case "getopt":
		r.args.root.OpenOptions = true
	case "shift":
		if r.args.shifted == 0 && r.inMain() {
			r.args.shifted = r.span(call).End
		}
	case "[", "test":
		r.args.compared = append(r.args.compared, afterEquals(words)...)
	case "echo", "printf", "set":
	default:
		if !r.functions[name] {
			r.handOn(call.Args...)
		}
	}
}

// handOn notes words that pass all the arguments to another program or keep them for later.
func (r *reader) handOn(words ...*syntax.Word) {
	if slices.ContainsFunc(words, func(word *syntax.Word) bool {
		return word != nil && (variable(word.Parts) == "@" || variable(word.Parts) == "*")
	}) {
		r.args.forwards = r.args.forwards || r.inMain()
		r.args.mayForward = true
	}
}

func afterEquals(words []string) []string {
	var found []string
	for i := 1; i < len(words); i++ {
		if words[i-1] == "=" || words[i-1] == "==" || words[i-1] == "!=" {
			found = append(found, words[i])
		}
	}
	return found
}

func (r *reader) getopts(call *syntax.CallExpr, words []string) {
	r.args.parser, r.args.read = program.Getopts, true
	if len(words) < 2 || strings.ContainsAny(words[1], program.Dynamic+"-") {
		r.args.root.OpenOptions = true
		return
	}
	r.args.root.Span = r.span(call)
	for i, letter := range words[1] {
		if letter != ':' {
			option := &program.Option{Names: []string{"-" + string(letter)}, Span: r.span(call.Args[1]), Hidden: letter == 'h'}
			if strings.HasPrefix(words[1][i+1:], ":") {
				option.Arity = program.OneValue
			}
			r.args.root.Options = append(r.args.root.Options, option)
		}
	}
}

func (r *reader) caseClause(clause *syntax.CaseClause) {
	declared := len(r.args.root.Options)
	for _, item := range clause.Items {
		r.caseItem(item)
	}
	_, while := above[*syntax.WhileClause](r)
	_, each := above[*syntax.ForClause](r)
	if !while && !each {
		r.dispatch(clause)
		return
	}
	if len(r.args.root.Options) == declared {
		return
	}
	if r.args.parser == program.NoParser {
		r.args.parser, r.args.root.Span = program.Case, r.span(clause.Word)
	}
	if rest := r.fallback(clause, "-*", "--*", "-?*", "*"); rest != nil && r.rejects(rest) {
		r.args.refuses = r.args.refuses || r.inMain()
	} else if rest != nil && len(rest.Stmts) > 0 {
		r.args.collects = true
	}
}

func (r *reader) caseItem(item *syntax.CaseItem) {
	option := &program.Option{Arity: program.Switch}
	for _, pattern := range item.Patterns {
		text := plain(pattern.Parts)
		switch flag, _, _ := strings.Cut(text, "="); {
		case program.IsFlag(flag):
			option.Names, option.Span = append(option.Names, flag), r.span(item.Patterns[0])
		case strings.HasPrefix(text, "-") && strings.Trim(text, "-*?") != "":
			r.args.root.OpenOptions = true
		default:
			r.args.compared = append(r.args.compared, text)
		}
	}
	if len(option.Names) == 0 {
		return
	}
	if body := r.body(item); strings.Contains(body, "$2") || source.Contains(body, "${2", "shift 2") {
		option.Arity = program.OneValue
	} else if strings.Contains(body, "$") {
		option.Arity = program.SomeValues
	}
	r.args.root.Options = append(r.args.root.Options, option)
}

func (r *reader) body(item *syntax.CaseItem) string {
	const longest = 2000
	if len(item.Stmts) == 0 {
		return ""
	}
	start := r.span(item.Stmts[0]).Start
	return r.text[start:max(start, min(r.span(item.Stmts[len(item.Stmts)-1]).End, start+longest))]
}

// fallback returns the first branch that has one of the catch-all patterns.
func (r *reader) fallback(clause *syntax.CaseClause, patterns ...string) *syntax.CaseItem {
	for _, item := range clause.Items {
		if slices.ContainsFunc(item.Patterns, func(word *syntax.Word) bool { return slices.Contains(patterns, r.source(word)) }) {
			return item
		}
	}
	return nil
}

// rejects reports whether a branch ends the script with an error, whatever else holds.
func (r *reader) rejects(item *syntax.CaseItem) bool {
	return slices.ContainsFunc(item.Stmts, func(statement *syntax.Stmt) bool {
		call, ok := statement.Cmd.(*syntax.CallExpr)
		if !ok || len(call.Args) == 0 {
			return false
		}
		name := strings.ToLower(plain(call.Args[0].Parts))
		fails := len(call.Args) > 1 && plain(call.Args[1].Parts) != "0" && variable(call.Args[1].Parts) != "?"
		return (name == "exit" || name == "return") && fails ||
			source.Contains(name, "usage", "die", "fail", "error", "fatal")
	})
}

// dispatch records the verbs of a case on the first argument that refuses all others.
func (r *reader) dispatch(clause *syntax.CaseClause) {
	_, conditional := above[*syntax.IfClause](r)
	_, nested := above[*syntax.CaseClause](r)
	name, readAt := variable(clause.Word.Parts), r.span(clause).Start
	if values := r.values[name]; len(values) == 1 {
		name, readAt = variable(values[0].Parts), r.span(values[0]).Start
	}
	rest := r.fallback(clause, "*")
	onFirstArgument := name == "1" && (r.args.shifted <= 0 || r.args.shifted >= readAt)
	alwaysRuns := !conditional && !nested && r.inMain()
	if !onFirstArgument || !alwaysRuns || rest == nil || !r.rejects(rest) {
		return
	}
	var verbs []string
	for _, item := range clause.Items {
		for _, pattern := range item.Patterns {
			if verb := plain(pattern.Parts); item != rest && strings.ContainsAny(verb, "*?[$") {
				return
			} else if item != rest && verb != "" && verb[0] != '-' {
				verbs = append(verbs, verb)
			}
		}
	}
	r.args.root.Verbs, r.args.root.Span = append(r.args.root.Verbs, verbs...), r.span(clause.Word)
}

func (r *reader) concludeArguments() {
	cli, root := &r.Interface, r.args.root
	cli.Tested, cli.Forwards = r.args.compared, r.args.forwards || r.args.mayForward && !r.args.refuses
	switch {
	case r.args.parser != program.NoParser:
		cli.Parser, cli.Root, cli.Lenient = r.args.parser, &root, r.args.collects
	case len(root.Verbs) > 0:
		cli.Parser, cli.Root, cli.Lenient = program.Case, &root, true
	case r.args.read || r.args.sources:
		cli.Parser, cli.Forwards = program.ByHand, cli.Forwards || r.args.sources
	}
	root.Operands = 1
}
