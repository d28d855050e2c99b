package program

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Parser is the means by which a script reads its arguments.
type Parser string

// The parsers. A script with NoParser never looks at its arguments, as far as its own file shows.
const (
	NoParser  Parser = ""
	ByHand    Parser = "hand-written code"
	Argparse  Parser = "argparse"
	Click     Parser = "click"
	Typer     Parser = "typer"
	Getopts   Parser = "getopts"
	Case      Parser = "case"
	ParseArgs Parser = "parseArgs"
	Commander Parser = "commander"
	Yargs     Parser = "yargs"
)

// Interface is a script's command line.
type Interface struct {
	Parser Parser
	// Root is nil for NoParser and ByHand.
	Root *Command
	// Floating options are declared on a command that could not be traced, so any command may have them.
	Floating []*Option
	// Tested are the flags and words that the code looks for by itself, outside its parser.
	Tested []string
	// Forwards says that the arguments are handed on to another program.
	Forwards bool
	// Abbreviates says that a prefix stands for a long flag, and Inherits that a command's flags may follow its subcommand.
	Abbreviates, Inherits bool
	// Counts says that the code looks at how many arguments there are, so it may do without any.
	Counts bool
	// Lenient says that the parser lets unknown flags through to the code.
	Lenient bool
}

// Command is the script itself or one of its subcommands.
type Command struct {
	// Names are its name and aliases.
	Names    []string
	Span     source.Span
	Options  []*Option
	Commands []*Command
	// Verbs are the only words that its first operand may be, where that is so.
	Verbs []string
	// Operands counts the positional arguments that it declares.
	Operands int
	// OpenOptions and OpenCommands say that there may be more than those listed.
	OpenOptions, OpenCommands bool
	// Remainder says that what follows its first operand is not parsed.
	Remainder bool
	// Help marks the subcommand that a library adds to show help.
	Help bool
}

// Arity is how many values an option takes.
type Arity uint8

// The arities.
const (
	Switch Arity = iota
	OneValue
	// SomeValues is any other number, or one that is not known.
	SomeValues
)

// Type is what an option's value must be.
type Type uint8

// The types.
const (
	AnyText Type = iota
	Integer
	Decimal
)

// Option is one flag under all its spellings.
type Option struct {
	// Names have their dashes.
	Names    []string
	Span     source.Span
	Arity    Arity
	Type     Type
	Required bool
	// Hidden options are left out of the script's own help, and Eager ones end it before anything is required.
	Hidden, Eager bool
	// Default is "" unless it is a constant. Choices is nil unless all are.
	Default string
	Choices []string
}

// Name returns the option's first long spelling, or else its first.
func (o *Option) Name() string {
	return o.Names[max(slices.IndexFunc(o.Names, func(name string) bool { return strings.HasPrefix(name, "--") }), 0)]
}

// Sub returns the subcommand with a name, or nil.
func (c *Command) Sub(name string) *Command {
	for _, sub := range c.Commands {
		if slices.Contains(sub.Names, name) {
			return sub
		}
	}
	return nil
}

// Tree returns the command and all below it, each once.
func (c *Command) Tree() []*Command {
	all, seen := []*Command{c}, map[*Command]bool{c: true}
	for i := 0; i < len(all); i++ {
		for _, sub := range all[i].Commands {
			if !seen[sub] {
				all, seen[sub] = append(all, sub), true
			}
		}
	}
	return all
}

// Options returns every option that the script declares.
func (i *Interface) Options() []*Option {
	options := slices.Clone(i.Floating)
	if i.Root != nil {
		for _, command := range i.Root.Tree() {
			options = append(options, command.Options...)
		}
	}
	return options
}

// IsFlag reports whether a word is written as a flag: one or two dashes, then a letter and nothing odd.
func IsFlag(word string) bool {
	name := strings.TrimPrefix(strings.TrimPrefix(word, "-"), "-")
	if name == word || name == "" || !source.IsLetter(name[0]) && !strings.HasPrefix(word, "--") || name[0] == '-' {
		return false
	}
	return !strings.ContainsFunc(name, func(r rune) bool {
		return r != '-' && r != '_' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
	})
}
