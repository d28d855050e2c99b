package python

import (
	"slices"
	"strings"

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
	text := r.Source(settings)
	return settings.Len() > 1 && !strings.Contains(text, "ignore_unknown") && !strings.Contains(text, "allow_") &&
		!strings.Contains(text, "normalize") && !strings.Contains(text, "auto_envvar")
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
	if len(roots) == 1 {
		r.Interface = program.Interface{Parser: program.Click, Root: roots[0]}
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
	for _, d := range decorators[at+1:] {
		switch d.name {
		case "option":
			r.clickOption(c, d)
		case "argument":
			c.Operands++
		case "version_option":
			c.Options = append(c.Options, &program.Option{Names: []string{"--version", "-V", "-v"}, Eager: true, Hidden: true})
		case "pass_context", "pass_obj":
		default:
			c.OpenOptions = true
		}
	}
	return c, owner
}

func (r *reader) clickOption(c *program.Command, d decorator) {
	names, paired, ok := r.flagNames(d.args.positional)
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
