package javascript

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

type commander struct {
	*reader
	variables map[string]*program.Command
	// traced are the method calls that a chain has accounted for.
	traced map[int]bool
	// open says that there are commands or flags that could not be traced.
	open bool
}

func (r *reader) readCommander() {
	root := &program.Command{}
	c := &commander{reader: r, variables: map[string]*program.Command{"program": root}, traced: map[int]bool{}}
	created := 0
	for i := range r.Len() {
		switch {
		case r.Follows(i, "new", "Command", "("):
			created++
			root.Span = r.Span(i, i+1)
			c.chain(i, r.Next(i+2), root)
		case r.Kind(i) != token.Name:
		case r.Text(i-1) != "." && c.variables[r.Text(i)] != nil:
			c.chain(i, i+1, c.variables[r.Text(i)])
		case r.Text(i-1) == "." && r.Text(i+1) == "(" && !c.traced[i]:
			c.stray(i)
		}
	}
	if created > 1 || len(c.traced) == 0 {
		r.Interface = program.Interface{}
		return
	}
	for _, command := range root.Tree() {
		command.OpenOptions, command.OpenCommands = command.OpenOptions || c.open, command.OpenCommands || c.open
		if len(command.Commands) > 0 && command.Sub("help") == nil {
			command.Commands = append(command.Commands, helpCommand("help"))
		}
	}
	r.Interface.Parser, r.Interface.Root, r.Interface.Inherits = program.Commander, root, true
}

// stray records a declaration on something that could not be traced, such as a function's parameter.
func (c *commander) stray(i int) {
	switch c.Text(i) {
	case "option", "requiredOption", "addOption":
		loose := &program.Command{}
		c.method(loose, i)
		c.Interface.Floating, c.open = append(c.Interface.Floating, loose.Options...), c.open || loose.OpenOptions
	case "command", "addCommand", "allowUnknownOption":
		c.open = true
	}
}

// chain follows the method calls on an expression, and remembers the variable that takes the result.
func (c *commander) chain(first, next int, command *program.Command) {
	for ; c.Text(next) == "." && c.Text(next+2) == "("; next = c.Next(next + 2) {
		if name := c.Text(next + 1); strings.HasPrefix(name, "opts") || strings.HasPrefix(name, "getOption") || name == "helpInformation" {
			return // What comes back is not a command.
		}
		c.traced[next+1] = true
		command = c.method(command, next+1)
	}
	switch before := c.Text(first - 1); {
	case c.Text(next) == ".":
	case before == "=" && c.Kind(first-2) == token.Name:
		c.variables[c.Text(first-2)] = command
	case (before == "(" || before == ",") && (c.Text(next) == ")" || c.Text(next) == ","): // It is handed to a function, which may add anything.
		c.open = true
	}
}

func (c *commander) method(command *program.Command, i int) *program.Command {
	items := c.Items(i + 1)
	text, constant := "", false
	if len(items) > 0 {
		text, constant = c.Literal(items[0])
	}
	switch name := c.Text(i); name {
	case "command":
		words := strings.Fields(text)
		if len(words) == 0 || c.Has(c.Inside(i+1), "isDefault") || text == "*" {
			c.open = true
			return &program.Command{}
		}
		sub := &program.Command{Names: words[:1], Span: c.Span(i, i+2), Operands: len(words) - 1}
		command.Commands = append(command.Commands, sub)
		if sub.OpenOptions = len(items) > 1 && c.Kind(items[1].From) == token.String; !sub.OpenOptions { // Else it is another executable.
			return sub
		}
	case "alias":
		command.Names = append(command.Names, text)
	case "argument", "arguments", "addArgument":
		command.Operands++
	case "option", "requiredOption":
		option := c.option(command, i+2, constant)
		if len(items) == 3 {
			option.Default, _ = c.Constant(items[2])
		}
		option.Required = name == "requiredOption" && len(items) < 3
	case "addOption":
		c.refine(c.option(command, i+5, c.Follows(i+2, "new", "Option", "(") && c.Kind(i+5) == token.String), c.Inside(i+1))
	case "version":
		if len(items) < 2 {
			command.Options = append(command.Options, &program.Option{Names: []string{"--version", "-V"}, Eager: true, Hidden: true})
		} else {
			c.builtIn(command, items[1])
		}
	case "helpOption":
		if constant {
			c.builtIn(command, items[0])
		}
	case "helpCommand", "addHelpCommand":
		if words := strings.Fields(text); len(words) > 0 {
			command.Commands = append(command.Commands, helpCommand(words[0]))
		}
	case "allowUnknownOption", "passThroughOptions":
		command.OpenOptions = true
	case "addCommand", "aliases":
		c.open = true
	}
	return command
}

// refine reads the methods that are chained to a new Option.
func (c *commander) refine(option *program.Option, chain token.Range) {
	for i := range c.All(chain) {
		if c.Follows(i, ".", "choices", "(") && !c.Has(chain, "argParser") {
			option.Choices, _ = c.Constants(c.Inside(i + 2))
		} else if c.Follows(i, ".", "makeOptionMandatory", "(", ")") {
			option.Required = !c.Has(chain, "default") && !c.Has(chain, "env")
		}
	}
}

func helpCommand(name string) *program.Command {
	return &program.Command{Names: []string{name}, Operands: 1, Help: true}
}

// builtIn reads the flags that the version or help option is renamed to.
func (c *commander) builtIn(command *program.Command, flags token.Range) {
	_, constant := c.Literal(flags)
	option := c.option(command, flags.From, constant)
	option.Eager, option.Hidden = true, true
}

// option reads a declaration such as "-p, --port <number>".
func (c *commander) option(command *program.Command, i int, constant bool) *program.Option {
	option := &program.Option{Span: c.Span(i, i)}
	for word := range strings.FieldsFuncSeq(c.Value(i), func(r rune) bool { return r == ' ' || r == ',' || r == '|' }) {
		switch {
		case word[0] == '-':
			option.Names = append(option.Names, word)
		case word[0] == '<' && !strings.Contains(word, "..."):
			option.Arity = program.OneValue
		case option.Arity == program.Switch:
			option.Arity = program.SomeValues
		}
	}
	if constant && len(option.Names) > 0 {
		command.Options = append(command.Options, option)
	} else {
		command.OpenOptions = true
	}
	return option
}
