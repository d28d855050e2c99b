package javascript

import (
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

// yargs places each declaration in the command whose call encloses it.
type yargs struct {
	*reader
	open bool
}

func (r *reader) readYargs() {
	type scope struct {
		command *program.Command
		end     int
	}
	y, root := &yargs{reader: r}, &program.Command{}
	r.Interface = program.Interface{Parser: program.Yargs, Root: root, Inherits: true, Lenient: true}
	scopes := []scope{{root, r.Len()}}
	for i := range r.Len() {
		for i > scopes[len(scopes)-1].end {
			scopes = scopes[:len(scopes)-1]
		}
		if r.Kind(i) == token.Name && r.Text(i-1) == "." && r.Text(i+1) == "(" {
			if sub := y.method(scopes[len(scopes)-1].command, i); sub != nil {
				scopes = append(scopes, scope{sub, r.Pair(i + 1)})
			}
		}
	}
	for _, c := range root.Tree() {
		c.OpenOptions = y.open
		for _, option := range c.Options {
			option.Required = option.Required && !y.open
		}
	}
	root.OpenCommands = root.OpenCommands || y.open || r.Interface.Lenient
}

func (y *yargs) method(c *program.Command, i int) *program.Command {
	items := append(y.Items(i+1), token.Range{}, token.Range{}, token.Range{})
	switch y.Text(i) {
	case "strict", "strictOptions":
		y.Interface.Lenient = y.Source(items[0]) == "false"
	case "option", "options", "positional":
		if name, ok := y.Literal(items[0]); ok {
			y.option(c, property{name, items[0].From, items[1]}, y.Text(i) == "positional")
		} else {
			y.options(c, items[0])
		}
	case "command":
		return y.command(c, i, items)
	case "alias", "boolean", "string", "number", "array", "count", "default", "describe", "choices", "demandOption", "nargs":
		for n := range y.All(y.Inside(i + 1)) {
			if name := strings.Trim(y.Text(n), `"'`); program.IsFlag("--" + name) {
				y.Interface.Floating = append(y.Interface.Floating, &program.Option{Names: spellings(name), Arity: program.SomeValues, Hidden: true})
			}
		}
	case "commandDir", "config", "env", "parserConfiguration":
		y.open = true
	}
	return nil
}

func (y *yargs) command(parent *program.Command, i int, items []token.Range) *program.Command {
	usage, _ := y.Literal(items[0])
	words := strings.Fields(usage)
	if len(words) == 0 || words[0] == "$0" || words[0] == "*" {
		y.open, parent.OpenCommands = y.open || len(words) == 0, true
		return nil
	}
	sub := &program.Command{Names: words[:1], Span: y.Span(i, i+2), Operands: len(words) - 1}
	parent.Commands = append(parent.Commands, sub)
	if y.Text(items[2].From) == "{" && items[2].Len() > 0 {
		y.options(sub, items[2])
	} else if items[2].Len() == 1 {
		y.open = true // Its builder is declared elsewhere.
	}
	return sub
}

func (y *yargs) options(c *program.Command, value token.Range) {
	options, whole := y.object(value)
	y.open = y.open || !whole
	for _, p := range options {
		y.option(c, p, false)
	}
}

func (y *yargs) option(c *program.Command, p property, positional bool) {
	spec, whole := y.object(p.value)
	y.open = y.open || !whole && p.value.Len() > 0
	option := &program.Option{Names: spellings(p.name), Span: y.Span(p.key, p.key), Arity: program.SomeValues, Hidden: positional || spec.has("hidden")}
	aliases, _ := y.Constants(spec.get("alias"))
	if alias, ok := y.Literal(spec.get("alias")); ok {
		aliases = []string{alias}
	}
	for _, alias := range aliases {
		option.Names = append(option.Names, spellings(alias)...)
	}
	switch kind, _ := y.Literal(spec.get("type")); kind {
	case "boolean":
		option.Arity = program.Switch
	case "string":
		option.Arity = program.OneValue
	case "number":
		option.Arity, option.Type = program.OneValue, program.Decimal
	}
	option.Default, _ = y.Constant(spec.get("default"))
	option.Choices, _ = y.Constants(spec.get("choices"))
	option.Required = !positional && !spec.has("default") && (y.Source(spec.get("demandOption")) == "true" || y.Source(spec.get("required")) == "true")
	c.Options = append(c.Options, option)
}

// spellings returns the forms under which yargs accepts a name.
func spellings(name string) []string {
	if len(name) == 1 {
		return []string{"-" + name, "--" + name}
	}
	var dashed, camel strings.Builder
	for i, r := range name {
		if unicode.IsUpper(r) {
			dashed.WriteByte('-')
		}
		dashed.WriteRune(unicode.ToLower(r))
		if i > 0 && name[i-1] == '-' {
			r = unicode.ToUpper(r)
		}
		if r != '-' {
			camel.WriteRune(r)
		}
	}
	return []string{"--" + dashed.String(), "--" + camel.String(), "--no-" + dashed.String()}
}
