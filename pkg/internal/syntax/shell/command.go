// Package shell reads POSIX shell and PowerShell text as a flat list of simple commands with exact spans.
//
// It is made for the shell that people write in documents, which has prompts, <placeholders> and broken syntax.
// Nothing is run or expanded, and no input is refused: what the full parser rejects, a forgiving one reads.
package shell

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Dialect is a shell language.
type Dialect uint8

// The dialects.
const (
	// Posix is sh, bash and zsh.
	Posix Dialect = iota
	// PowerShell also stands in for batch files, since a backslash escapes nothing in either.
	PowerShell
)

// DialectOf returns the dialect that a fence's language or a file's extension (without its dot) stands for.
func DialectOf(lang string) (Dialect, bool) {
	switch lang {
	case "sh", "bash", "zsh", "ksh", "fish", "shell", "console", "terminal", "shell-session", "shellsession",
		"sh-session", "shellscript", "cli":
		return Posix, true
	case "powershell", "pwsh", "ps", "ps1", "psm1", "posh", "bat", "batch", "cmd":
		return PowerShell, true
	}
	return Posix, false
}

// Script is parsed text.
type Script struct {
	// Commands are in the order of the text. Those within substitutions and `sh -c` strings are among them.
	Commands []*Command
	// Exact says that the text was valid POSIX shell, once prompts and placeholders were set aside.
	Exact bool
}

// Word is one argument.
type Word struct {
	// Text has its quotes and escapes removed. Variables and substitutions stay as they are written.
	Text string
	// Span includes the quotes.
	Span source.Span
	// Quoted says that some part is in quotes.
	Quoted bool
	// Expands says that it holds a variable or a substitution, and Splits that one of them is outside quotes.
	Expands, Splits bool
}

// Assign is NAME=value, before a command, alone, or after export and the like.
type Assign struct {
	Name  string
	Value Word
}

// Redirect is one redirection.
type Redirect struct {
	// Op is the operator with any descriptor, such as ">", "2>>" or "<<".
	Op string
	// Target is the file. For a here-document or here-string it is the content.
	Target Word
}

// Writes reports whether standard output goes to Target.
func (r Redirect) Writes() bool {
	switch strings.TrimLeft(r.Op, "1&") {
	case ">", ">>", ">|":
		return true
	}
	return false
}

// Feeds reports whether Target is the text of standard input.
func (r Redirect) Feeds() bool { return strings.HasPrefix(r.Op, "<<") }

// Command is one simple command. A bare assignment is one without a program.
type Command struct {
	// Span runs from the first assignment or wrapper to the last argument or redirection, less any here-document.
	Span source.Span
	// Program is what really runs, after wrappers such as sudo, env and xargs.
	Program Word
	// Name is the program's file name in lower case, without ".exe".
	Name string
	Args []Word
	// Wrappers are the names of those that were seen through, outermost first.
	Wrappers  []string
	Assigns   []Assign
	Redirects []Redirect
	// From and To are its neighbours in a pipeline, or nil.
	From, To *Command
	// Parent is the command whose words hold this one, or nil.
	Parent *Command
	// Captured says that its output becomes a word of Parent, as in $(...) and <(...). Otherwise Parent runs it,
	// as `sh -c`, `ssh`, `docker exec` and `find -exec` do.
	Captured bool
	Dialect  Dialect
}

// Has reports whether any of the flags is given, alone or as flag=value. A flag of one letter is also found in
// a cluster such as -rf. PowerShell's parameters are matched in any case.
func (c *Command) Has(flags ...string) bool {
	for _, arg := range c.Args {
		if arg.Text == "--" {
			break
		}
		for _, flag := range flags {
			if isFlag(nameOf(arg.Text), flag) {
				return true
			}
		}
	}
	return false
}

func nameOf(written string) string {
	name, _, _ := strings.Cut(written, "=")
	return name
}

func isFlag(written, flag string) bool {
	const longestCluster = 6
	if len(flag) != 2 || flag[0] != '-' {
		return strings.EqualFold(written, flag)
	}
	return len(written) > 1 && len(written) <= longestCluster && written[0] == '-' && written[1] != '-' &&
		strings.IndexByte(written, flag[1]) > 0
}

// Values returns what follows each use of the flags, as the next word or after "=".
func (c *Command) Values(flags ...string) []Word {
	var values []Word
	for i, arg := range c.Args {
		if !slices.ContainsFunc(flags, func(flag string) bool {
			return nameOf(arg.Text) == flag || len(flag) > 2 && strings.EqualFold(nameOf(arg.Text), flag)
		}) {
			continue
		}
		if _, value, joined := strings.Cut(arg.Text, "="); joined {
			arg.Text = value
			values = append(values, arg)
		} else if i+1 < len(c.Args) {
			values = append(values, c.Args[i+1])
		}
	}
	return values
}

// Operands returns the arguments that are not flags. It cannot tell a flag's value from an operand.
func (c *Command) Operands() []Word {
	var operands []Word
	for i, arg := range c.Args {
		if arg.Text == "--" {
			return append(operands, c.Args[i+1:]...)
		}
		if arg.Text == "-" || !strings.HasPrefix(arg.Text, "-") {
			operands = append(operands, arg)
		}
	}
	return operands
}

func programName(written string) string {
	if written == "" {
		return ""
	}
	name := path.Base(written[strings.LastIndexByte(written, '\\')+1:])
	return strings.TrimSuffix(strings.ToLower(name), ".exe")
}

// PythonModule returns what a command runs with Python's -m, and the words after it. The flag may follow other
// switches, or be joined to the name, as in -Bm tool and -mtool.
func (c *Command) PythonModule() (name string, args []Word) {
	for i, word := range c.Args {
		letters, isFlag := strings.CutPrefix(word.Text, "-")
		name, isModule := strings.CutPrefix(strings.TrimLeft(letters, "bBdEIOPqsSuv"), "m")
		switch {
		case !isFlag || !isModule:
		case name != "":
			return name, c.Args[i+1:]
		case i+1 < len(c.Args):
			return c.Args[i+1].Text, c.Args[i+2:]
		}
	}
	return "", nil
}
