package python

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

func (r *reader) readInterface() {
	switch {
	case r.modules["typer"]:
		r.readTyper()
	case r.modules["click"] || r.modules["rich_click"]:
		r.readClick()
	}
	if r.Interface.Root == nil {
		r.Interface = program.Interface{}
		if r.modules["argparse"] {
			r.readArgparse()
		}
	}
	r.readArgv()
}

// readArgv notes what the script does with its arguments apart from a parser.
func (r *reader) readArgv() {
	cli, reads, edits := &r.Interface, false, false
	for _, l := range r.lines {
		argv := false
		for i := l.From; i < l.To; i++ {
			if r.Text(i) == "argv" {
				argv, edits = true, edits || r.editsArgv(i)
				cli.Counts = cli.Counts || r.Text(i-4) == "len" || r.Text(i-2) == "len"
			}
		}
		reads = reads || argv
		r.findTested(l.Range, argv)
	}
	switch {
	case cli.Root != nil:
		cli.Root.OpenCommands = cli.Root.OpenCommands || edits
	case r.delegates && !reads:
		cli.Parser, cli.Forwards = program.ByHand, true
	case reads || r.modules["argparse"] || r.modules["optparse"]:
		cli.Parser, cli.Forwards = program.ByHand, len(r.Spawns) > 0
	}
}

// findTested records the flags that a line compares something with, or all of them if it names argv.
func (r *reader) findTested(l token.Range, argv bool) {
	for i := l.From; i < l.To; i++ {
		if r.Kind(i) != token.String {
			continue
		}
		if flag := strings.TrimSuffix(r.Value(i), "="); program.IsFlag(flag) && (argv || r.IsCompared(i) || r.Text(i-2) == "startswith") {
			r.Interface.Tested = append(r.Interface.Tested, flag)
		}
	}
}

// editsArgv reports whether a use of argv inspects or changes the words, as a script does to supply a default subcommand.
func (r *reader) editsArgv(i int) bool {
	if r.Text(i+1) == "[" {
		return r.Text(i+3) == "]" && (r.Text(i+2) != "0" || r.Text(i-1) != ".")
	}
	return r.Follows(i+1, ".", "insert") || r.Follows(i+1, ".", "pop") || r.Text(i-1) == "+" || r.Text(i-1) == "*" || r.Text(i-3) == "+"
}

// target returns the variable that the expression starting at a token is assigned to, or "".
func (r *reader) target(n, first int) string {
	l := r.lines[n]
	if r.Text(first-1) != "=" {
		return ""
	}
	end := l.From + 1
	for r.Text(end) == "." && end < l.From+2*maxChain {
		end += 2
	}
	if end != first-1 && r.Text(end) != ":" {
		return ""
	}
	return r.Source(token.Range{From: l.From, To: end})
}

func valueType(name string) program.Type {
	switch name, _, _ = strings.Cut(name, "("); name {
	case "int", "click.INT", "click.IntRange":
		return program.Integer
	case "float", "click.FLOAT", "click.FloatRange":
		return program.Decimal
	}
	return program.AnyText
}

// flagNames reads spellings such as "--color/--no-color". It reports false if any is not a constant.
func (r *reader) flagNames(declared []token.Range) (names []string, paired, ok bool) {
	for _, item := range declared {
		text, ok := r.Literal(item)
		if !ok {
			return nil, false, false
		}
		paired = paired || strings.Contains(text, "/")
		for name := range strings.SplitSeq(text, "/") {
			if name = strings.TrimSpace(name); strings.HasPrefix(name, "-") {
				names = append(names, name)
			}
		}
	}
	return names, paired, true
}
