package python

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

// maxInherited bounds the options that one parser takes from its parents, which could otherwise double at each step.
const maxInherited = 1000

// maxChain bounds the walk along chained calls and dotted names.
const maxChain = 8

type variable struct {
	function int
	name     string
}

// argparse follows parsers through variables. A group or a set of subparsers stands for the parser that it belongs to.
type argparse struct {
	*reader
	variables map[variable]*program.Command
	// results are the parsers that calls return, by closing bracket, for chained calls.
	results map[int]*program.Command
	roots   []*program.Command
	parents map[*program.Command]bool
	// subclasses are those of ArgumentParser that parse as it does.
	subclasses map[string]bool
	// strayOptions and strayCommands say that something unknown was added to a parser that could not be traced.
	strayOptions, strayCommands bool
}

func (r *reader) readArgparse() {
	a := &argparse{reader: r, variables: map[variable]*program.Command{}, results: map[int]*program.Command{}, parents: map[*program.Command]bool{}}
	a.subclasses = map[string]bool{}
	for n, l := range r.lines {
		if r.keyword(n) == "class" && r.Has(l.Range, "ArgumentParser") {
			a.subclasses[r.Text(l.From+1)] = a.onlyReports(n)
		}
		if r.keyword(n) == "for" {
			for i := l.From + 1; i < l.To && r.Text(i) != "in"; i++ {
				a.variables[variable{l.function, r.Text(i)}] = nil
			}
		}
		for i := l.From; i < l.To; i++ {
			if r.Kind(i) == token.Name && r.Text(i+1) == "(" && r.Text(i-1) != "def" && r.Text(i-1) != "class" {
				a.call(n, i)
			}
		}
	}
	a.conclude()
}

// onlyReports reports whether a class has no methods but those that word errors and help.
func (a *argparse) onlyReports(class int) bool {
	const longest = 100
	for n := class + 1; n < a.lines[class].end; n++ {
		method := a.Text(a.head(n) + 1)
		if n > class+longest || a.keyword(n) == "def" && method != "error" && method != "exit" && !strings.HasSuffix(method, "_help") {
			return false
		}
	}
	return true
}

func (a *argparse) conclude() {
	roots := slices.DeleteFunc(a.roots, func(c *program.Command) bool { return a.parents[c] })
	if len(roots) == 0 {
		a.Interface = program.Interface{}
		return
	}
	root := roots[0]
	if len(roots) > 1 { // The code chooses among them, so a flag of any may be right.
		all := &program.Command{Commands: roots}
		root = &program.Command{Span: root.Span, OpenCommands: true}
		for _, c := range all.Tree() {
			a.Interface.Floating = append(a.Interface.Floating, c.Options...)
			root.OpenOptions = root.OpenOptions || c.OpenOptions || c.Remainder
		}
	}
	for _, c := range root.Tree() {
		c.OpenOptions = c.OpenOptions || a.strayOptions
		c.OpenCommands = c.OpenCommands || a.strayCommands
	}
	a.Interface.Parser, a.Interface.Root = program.Argparse, root
}

func (a *argparse) lookUp(n int, name string) *program.Command {
	if c, ok := a.variables[variable{a.lines[n].function, name}]; ok {
		return c
	}
	if function := a.lines[n].function; function >= 0 && a.Has(a.lines[function].Range, name) {
		return nil // A parameter.
	}
	return a.variables[variable{-1, name}]
}

func (a *argparse) call(n, i int) {
	_, first := a.Dotted(i)
	receiver := func() *program.Command {
		if a.Kind(i-2) == token.Close {
			return a.results[i-2]
		}
		return a.lookUp(n, a.Source(token.Range{From: first, To: i - 1}))
	}
	var result *program.Command
	name := a.Text(i)
	if a.subclasses[name] {
		name = "ArgumentParser"
	}
	switch name {
	case "ArgumentParser":
		result = a.newParser(n, i)
		a.roots = append(a.roots, result)
	case "add_subparsers", "add_argument_group", "add_mutually_exclusive_group":
		result = receiver()
	case "add_parser":
		result = a.addParser(n, i, receiver())
	case "add_argument":
		a.addArgument(n, i, receiver())
	case "parse_known_args", "parse_known_intermixed_args":
		a.strayOptions, a.strayCommands = true, true
	default:
		a.handOver(n, i)
	}
	if result != nil {
		a.results[a.Pair(i+1)] = result
	}
	for links := 0; links < maxChain && a.Text(first-1) == "." && a.results[first-2] != nil; links++ {
		_, first = a.Dotted(a.Pair(first-2) - 1)
	}
	if name := a.target(n, first); name != "" && (result != nil || a.lookUp(n, name) != nil) {
		a.variables[variable{a.lines[n].function, name}] = result
	}
}

// handOver opens a parser that is given to a function from another file, which may add anything to it.
func (a *argparse) handOver(n, i int) {
	if _, local := a.functions[a.Text(i)]; local || len(a.variables) == 0 {
		return
	}
	_, first := a.Dotted(i)
	if _, imported := a.aliases[a.Text(first)]; !imported && !a.modules[a.Text(first)] {
		return
	}
	for _, item := range a.Items(i + 1) {
		if item.Len() != 1 && (item.Len() != 3 || a.Text(item.From+1) != "=") {
			continue
		}
		name := a.Text(item.To - 1)
		if c := a.lookUp(n, name); c != nil {
			c.OpenOptions, c.OpenCommands = true, true
		} else if function := a.Text(i); strings.Contains(name, "parser") || source.Contains(function, "_arg", "_opt", "_flag") {
			a.strayOptions = true
		}
	}
}

func (a *argparse) newParser(n, i int) *program.Command {
	args := a.arguments(i + 1)
	c := &program.Command{Span: a.Span(i, i), OpenOptions: args.spreadNamed || args.has("prefix_chars")}
	if a.Source(args.named["allow_abbrev"]) != "False" {
		a.Interface.Abbreviates = true // A subparser does not inherit the setting.
	}
	if !args.has("parents") {
		return c
	}
	list := args.named["parents"]
	c.OpenOptions = c.OpenOptions || a.Next(list.From) != list.To || a.Kind(list.From) != token.Open
	for _, item := range a.Items(list.From) {
		parent := a.lookUp(n, a.Source(item))
		if parent == nil || len(c.Options)+len(parent.Options) > maxInherited {
			c.OpenOptions, c.OpenCommands = true, true
			continue
		}
		a.parents[parent] = true
		c.Options, c.Operands = append(c.Options, parent.Options...), c.Operands+parent.Operands
		c.Commands, c.Verbs = append(c.Commands, parent.Commands...), append(c.Verbs, parent.Verbs...)
		c.OpenOptions, c.OpenCommands = c.OpenOptions || parent.OpenOptions, c.OpenCommands || parent.OpenCommands
	}
	return c
}

func (a *argparse) addParser(n, i int, parent *program.Command) *program.Command {
	args, c := a.arguments(i+1), a.newParser(n, i)
	name, named := a.Literal(args.at(0, "name"))
	aliases, listed := a.Constants(args.named["aliases"])
	if parent == nil || !named {
		a.Interface.Floating = append(a.Interface.Floating, c.Options...)
		a.strayOptions = a.strayOptions || c.OpenOptions
		if parent == nil {
			a.strayCommands = true
		} else {
			parent.OpenCommands = true
		}
		return nil
	}
	c.Names, c.Span = append([]string{name}, aliases...), a.Span(i, i+2)
	parent.Commands = append(parent.Commands, c)
	parent.OpenCommands = parent.OpenCommands || args.has("aliases") && !listed
	return c
}

func (a *argparse) addArgument(n, i int, c *program.Command) {
	args := a.arguments(i + 1)
	names, _, ok := a.flagNames(args.positional)
	count := a.Source(args.named["nargs"])
	remainder := strings.HasSuffix(count, "REMAINDER") || strings.Contains(count, "...")
	switch {
	case c == nil && (!ok || args.spread || remainder):
		a.strayOptions = true
	case !ok || args.spread:
		c.OpenOptions = true
	case len(names) > 0:
		option := a.option(names, args)
		option.Span = a.Span(i+2, args.positional[len(args.positional)-1].From)
		option.Required = option.Required && !a.under(n, "if", "elif", "else")
		if c == nil {
			a.Interface.Floating = append(a.Interface.Floating, option)
		} else {
			c.Options, c.OpenOptions = append(a.without(n, c.Options, names), option), c.OpenOptions || remainder
		}
	case c != nil:
		c.Remainder = c.Remainder || remainder
		a.addOperand(c, args)
	}
}

// without takes some names from the options that have them, as conflict_handler="resolve" does. Any other parser
// fails on a name that is declared twice, unless only one of the declarations runs.
func (a *argparse) without(n int, options []*program.Option, names []string) []*program.Option {
	if len(options) > maxInherited || a.under(n, "if", "elif", "else", "except") {
		return options
	}
	kept := make([]*program.Option, 0, len(options)+1)
	for _, option := range options {
		if slices.ContainsFunc(option.Names, func(name string) bool { return slices.Contains(names, name) }) {
			option = new(*option) // A parent keeps its own.
			option.Names = slices.DeleteFunc(slices.Clone(option.Names), func(name string) bool { return slices.Contains(names, name) })
		}
		if len(option.Names) > 0 {
			kept = append(kept, option)
		}
	}
	return kept
}

// addOperand counts a positional argument. The choices of the first are verbs that share the parser's flags.
func (a *argparse) addOperand(c *program.Command, args arguments) {
	if c.Operands == 0 && len(c.Commands) == 0 && !args.has("type") && !args.has("nargs") {
		c.Verbs, _ = a.Constants(args.named["choices"])
	}
	if len(c.Commands) == 0 {
		c.Operands++
	}
}

func (a *argparse) option(names []string, args arguments) *program.Option {
	option := &program.Option{
		Names: names, Arity: program.OneValue, Type: valueType(a.Source(args.named["type"])),
		Required: a.Source(args.named["required"]) == "True", Hidden: strings.HasSuffix(a.Source(args.named["help"]), "SUPPRESS"),
	}
	option.Default, _ = a.Constant(args.named["default"])
	if !args.has("type") || option.Type != program.AnyText || a.Source(args.named["type"]) == "str" {
		option.Choices, _ = a.Constants(args.named["choices"])
	}
	switch action := strings.Trim(a.Source(args.named["action"]), `"'`); action {
	case "", "store", "append", "extend":
	case "store_true", "store_false", "store_const", "append_const", "count":
		option.Arity = program.Switch
	case "version", "help":
		option.Arity, option.Eager = program.Switch, true
	case "argparse.BooleanOptionalAction", "BooleanOptionalAction":
		option.Arity = program.Switch
		for _, name := range names {
			option.Names = append(option.Names, "--no-"+strings.TrimLeft(name, "-"))
		}
	default:
		option.Arity, option.Eager, option.Required = program.SomeValues, true, false
	}
	if args.has("nargs") || args.spreadNamed {
		option.Arity = program.SomeValues
	}
	return option
}
