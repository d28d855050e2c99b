package python

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

type typer struct {
	*reader
	apps  map[string]*program.Command
	roots []*program.Command
	// grouped are the apps that have subcommands even if there is only one.
	grouped map[*program.Command]bool
}

func (r *reader) readTyper() {
	t := &typer{reader: r, apps: map[string]*program.Command{}, grouped: map[*program.Command]bool{}}
	for n, l := range r.lines {
		if r.keyword(n) == "def" && r.keyword(n-1) == "@" {
			t.function(n)
		}
		for i := l.From; i < l.To && r.keyword(n) != "@"; i++ {
			if r.Kind(i) == token.Name && r.Text(i+1) == "(" {
				t.call(n, i)
			}
		}
	}
	if len(t.roots) != 1 {
		return
	}
	root := t.roots[0]
	if len(root.Commands) == 1 && !t.grouped[root] && !root.OpenCommands {
		root.Commands[0].OpenOptions = root.Commands[0].OpenOptions || root.OpenOptions
		root = root.Commands[0]
	}
	root.Options = append(root.Options, &program.Option{Names: []string{"--install-completion", "--show-completion"}, Eager: true, Hidden: true})
	r.Interface = program.Interface{Parser: program.Typer, Root: root}
}

func (t *typer) call(n, i int) {
	name, first := t.fullName(i)
	switch app := t.apps[t.Text(first)]; {
	case name == "typer.Typer":
		app = &program.Command{}
		t.name(app, decorator{first: first, open: i + 1, args: t.arguments(i + 1)}, "")
		t.apps[t.target(n, first)], t.roots = app, append(t.roots, app)
	case name == "typer.run":
		if def, ok := t.functions[t.Text(i+2)]; ok {
			app = &program.Command{Span: t.Span(first, i)}
			t.parameters(app, def)
			t.roots = append(t.roots, app)
		}
	case app == nil:
	case t.Text(i) == "add_typer":
		args := t.arguments(i + 1)
		child := t.apps[t.Source(args.at(0, "typer_instance"))]
		t.roots = slices.DeleteFunc(t.roots, func(c *program.Command) bool { return c == child })
		if name, ok := t.Literal(args.named["name"]); ok && child != nil {
			child.Names, app.Commands, t.grouped[app] = []string{name}, append(app.Commands, child), true
		} else {
			app.OpenCommands = true
		}
	case t.Text(i) == "command" || t.Text(i) == "callback":
		app.OpenCommands, app.OpenOptions = true, true
	}
}

func (t *typer) function(def int) {
	for _, d := range t.decorators(def) {
		app := t.apps[d.owner]
		switch {
		case app == nil:
		case d.name == "callback":
			t.grouped[app] = true
			t.parameters(app, def)
		case d.name == "command":
			c := &program.Command{}
			app.OpenCommands = !t.name(c, d, t.Text(t.head(def)+1)) || app.OpenCommands
			t.parameters(c, def)
			app.Commands = append(app.Commands, c)
		}
	}
}

func (t *typer) parameters(c *program.Command, def int) {
	for _, item := range t.Items(t.head(def) + 2) {
		equals, call := item.From, -1
		for equals < item.To && t.Text(equals) != "=" {
			equals = t.Next(equals)
		}
		for i := range t.All(item) {
			if t.Text(i) == "Option" && t.Text(i+1) == "(" {
				call = i + 1
			}
		}
		annotation := token.Range{From: item.From + 2, To: equals}
		switch {
		case t.Has(annotation, "Context") || t.Kind(item.From) != token.Name:
		case t.Has(item, "Argument"):
			c.Operands++
		case call < 0 && !t.isPlain(annotation, token.Range{From: equals + 1, To: item.To}):
			c.OpenOptions = true // An alias or a constant may hold the declaration.
		case call < 0 && equals >= item.To:
			c.Operands++
		default:
			t.option(c, item, equals, call)
		}
	}
}

func (t *typer) isPlain(annotation, value token.Range) bool {
	_, constant := t.Constant(value)
	return (annotation.Len() <= 0 || t.Has(annotation, "str", "int", "float", "bool", "Path")) &&
		(value.Len() <= 0 || constant || t.Has(value, "None", "True", "False", "Path"))
}

func (t *typer) option(c *program.Command, item token.Range, equals, call int) {
	args, value := t.arguments(call), token.Range{From: equals + 1, To: item.To}
	declared := args.positional
	if call > equals { // The older form, in which the default comes first.
		if value = args.at(0, "default"); len(declared) > 0 {
			declared = declared[1:]
		}
	}
	names, _, ok := t.flagNames(declared)
	if !ok {
		c.OpenOptions = true
		return
	}
	annotation := token.Range{From: item.From + 1, To: equals}
	if call >= 0 {
		annotation.To = min(equals, call)
	}
	option := &program.Option{Names: names, Span: t.Span(item.From, item.From), Arity: program.OneValue, Hidden: args.has("hidden"), Eager: args.has("is_eager")}
	switch {
	case t.Has(annotation, "bool") || args.has("count") || t.Has(value, "True", "False"):
		option.Arity = program.Switch
	case t.Has(annotation, "tuple", "Tuple"):
		option.Arity = program.SomeValues
	case t.Has(annotation, "int") && !args.has("parser"):
		option.Type = program.Integer
	}
	if name := strings.ToLower(strings.ReplaceAll(t.Text(item.From), "_", "-")); len(names) == 0 {
		if option.Names = []string{"--" + name}; option.Arity == program.Switch {
			option.Names = append(option.Names, "--no-"+name)
		}
	}
	option.Default, _ = t.Constant(value)
	option.Required = (value.Len() <= 0 || t.Source(value) == "...") && !args.has("envvar") && !args.has("prompt") && !args.has("default_factory")
	c.Options = append(c.Options, option)
}
