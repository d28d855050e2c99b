package python

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

// decorator is one line above a def. Its open bracket may be missing.
type decorator struct {
	owner, name string
	first, open int
	args        arguments
}

func (r *reader) decorators(def int) []decorator {
	var found []decorator
	for n := def - 1; r.keyword(n) == "@"; n-- {
		last := r.lines[n].From + 1
		for r.Text(last+1) == "." {
			last += 2
		}
		full, first := r.fullName(last)
		owner := strings.TrimSuffix(strings.TrimSuffix(full, r.Text(last)), ".")
		found = append(found, decorator{strings.TrimPrefix(owner, "rich_"), r.Text(last), first, last + 1, r.arguments(last + 1)})
	}
	slices.Reverse(found)
	return found
}

// name gives a command the name in its decorator, or those that versions of click make from its function's.
func (r *reader) name(c *program.Command, d decorator, function string) bool {
	c.Span = r.Span(d.first, r.Pair(d.open))
	c.OpenOptions = d.args.has("cls") || d.args.has("context_settings") && !r.onlyHelp(d.args.named["context_settings"])
	c.OpenCommands = d.args.has("cls") || d.args.has("chain")
	if given := d.args.at(0, "name"); given.Len() > 0 {
		name, ok := r.Literal(given)
		c.Names = []string{name}
		return ok
	}
	name := strings.ToLower(strings.ReplaceAll(function, "_", "-"))
	c.Names = []string{name}
	for _, suffix := range []string{"-command", "-cmd", "-group", "-grp"} {
		if short, ok := strings.CutSuffix(name, suffix); ok {
			c.Names = append(c.Names, short)
		}
	}
	return true
}

// onlyHelp reports whether context settings are written in place and leave the parsing alone.
func (r *reader) onlyHelp(settings token.Range) bool {
	return settings.Len() > 1 && !source.Contains(r.Source(settings), "ignore_unknown", "allow_", "normalize", "auto_envvar")
}

func (r *reader) readClick() {
	commands := map[string]*program.Command{}
	var roots []*program.Command
	for n := range r.lines {
		if r.keyword(n) != "def" || r.keyword(n-1) != "@" {
			continue
		}
		function := r.Text(r.head(n) + 1)
		c, owner := r.clickCommand(function, r.decorators(n), commands)
		if c != nil {
			if commands[function] = c; owner == "click" {
				roots = append(roots, c)
			}
		}
	}
	for i := range r.Len() {
		if parent := commands[r.Text(i)]; parent != nil && r.Follows(i+1, ".", "add_command", "(") {
			args := r.arguments(i + 3)
			child := commands[r.Source(args.at(0, "cmd"))]
			if child == nil {
				parent.OpenCommands = true
				continue
			}
			if name, ok := r.Literal(args.at(1, "name")); ok {
				child.Names = append(child.Names, name)
			}
			parent.Commands = append(parent.Commands, child)
			roots = slices.DeleteFunc(roots, func(c *program.Command) bool { return c == child })
		}
	}
	if len(roots) != 1 {
		return
	}
	r.Interface.Parser, r.Interface.Root = program.Click, roots[0]
	for i := range r.Len() {
		if name := cmp.Or(r.Value(i), r.Text(i)); name == "default_map" || name == "auto_envvar_prefix" { // Either may supply any value.
			for _, option := range r.Interface.Options() {
				option.Required, option.Default = false, ""
			}
			return
		}
	}
}

func (r *reader) clickCommand(function string, decorators []decorator, commands map[string]*program.Command) (*program.Command, string) {
	at := slices.IndexFunc(decorators, func(d decorator) bool { return d.name == "command" || d.name == "group" })
	if at < 0 {
		return nil, ""
	}
	c, owner := &program.Command{}, decorators[at].owner
	named := r.name(c, decorators[at], function)
	if parent := commands[owner]; parent != nil {
		parent.Commands, parent.OpenCommands = append(parent.Commands, c), parent.OpenCommands || !named
	}
	for _, d := range slices.Concat(decorators[:at], r.clickParams(c, decorators[at]), decorators[at+1:]) {
		switch strings.ToLower(d.name) {
		case "option":
			r.clickOption(c, d)
		case "argument":
			c.Operands++
		case "version_option", "help_option":
			c.Options = append(c.Options, &program.Option{Names: append(r.flagsIn(r.Inside(d.open)), "--version", "-V", "-v"), Eager: true, Hidden: true})
		case "pass_context", "pass_obj":
		default:
			c.OpenOptions = true
		}
	}
	r.Interface.Tested = append(r.Interface.Tested, r.flagsIn(decorators[at].args.named["context_settings"])...)
	return c, owner
}

// flagsIn returns the strings in a range that are written as flags.
func (r *reader) flagsIn(within token.Range) (flags []string) {
	for i := range r.All(within) {
		if program.IsFlag(r.Value(i)) {
			flags = append(flags, r.Value(i))
		}
	}
	return flags
}

// clickParams returns the options and arguments that a command is given as params=, each as if it were a decorator.
func (r *reader) clickParams(c *program.Command, command decorator) (found []decorator) {
	list := command.args.named["params"]
	if list.Len() > 0 && (r.Kind(list.From) != token.Open || r.Next(list.From) != list.To) {
		c.OpenOptions = true
		return nil
	}
	for _, item := range r.Items(list.From) {
		if open := r.Pair(item.To - 1); list.Len() > 0 {
			found = append(found, decorator{name: r.Text(open - 1), first: item.From, open: open, args: r.arguments(open)})
		}
	}
	return found
}

func (r *reader) clickOption(c *program.Command, d decorator) {
	declared := d.args.positional
	if d.name == "Option" && len(declared) > 0 { // The class takes its names as one list.
		declared = r.Items(declared[0].From)
	}
	names, paired, ok := r.flagNames(declared)
	if !ok || d.args.spread || len(names) == 0 {
		c.OpenOptions = true
		return
	}
	args, kind := d.args, d.args.named["type"]
	option := &program.Option{
		Names: names, Span: r.Span(d.open+1, d.open+1), Arity: program.OneValue, Type: valueType(r.Source(kind)),
		Hidden: args.has("hidden"), Eager: args.has("is_eager"),
		Required: r.Source(args.named["required"]) == "True" && !args.has("envvar") && !args.has("prompt") && !args.has("default"),
	}
	option.Default, _ = r.Constant(args.named["default"])
	if written := r.Source(args.named["default"]); !args.has("type") && written != "" && strings.Trim(written, "0123456789") == "" {
		option.Type = program.Integer // Click takes the type from the default.
	}
	if r.Follows(kind.From, "click", ".", "Choice", "(") {
		if items := r.Items(kind.From + 3); len(items) == 1 {
			option.Choices, _ = r.Constants(items[0])
		}
	}
	switch {
	case paired || args.has("is_flag") || args.has("count") || args.has("flag_value"):
		option.Arity = program.Switch
	case args.has("nargs") || args.spreadNamed || r.Text(kind.From) == "(":
		option.Arity = program.SomeValues
	}
	c.Options = append(c.Options, option)
}
