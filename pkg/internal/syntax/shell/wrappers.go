package shell

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// wrapperSyntax says of a program that runs another which of its flags take a value, and how many operands of
// its own come first.
func wrapperSyntax(name string) (valued string, operands int, ok bool) {
	switch name {
	case "sudo", "doas":
		return "-u -g -h -p -C -D -R -T -U --user --group", 0, true
	case "env":
		return "-u -C --unset --chdir", 0, true
	case "xargs":
		return "-I -n -P -L -d -a -E -s", 0, true
	case "timeout":
		return "-s -k --signal --kill-after", 1, true
	case "nice", "ionice", "watch":
		return "-n -c", 0, true
	case "command", "builtin", "exec", "nohup", "time", "setsid", "stdbuf", "caffeinate":
		return "", 0, true
	}
	return "", 0, false
}

// skipFlags returns the words after a program's flags and its own operands.
func skipFlags(words []Word, valued string, operands int) []Word {
	for len(words) > 0 {
		switch text := words[0].Text; {
		case len(words) > 1 && strings.HasPrefix(text, "-") && slices.Contains(strings.Fields(valued), text):
			words = words[1:]
		case strings.HasPrefix(text, "-"):
		case operands == 0:
			return words
		default:
			operands--
		}
		words = words[1:]
	}
	return nil
}

// unwrap returns the words from the program that really runs.
func (c *Command) unwrap(words []Word) []Word {
	for len(words) > 1 {
		name := programName(words[0].Text)
		valued, operands, ok := wrapperSyntax(name)
		if !ok || name == "command" && strings.EqualFold(words[1].Text, "-v") {
			break
		}
		rest := skipFlags(words[1:], valued, operands)
		for ; len(rest) > 1; rest = rest[1:] {
			assign, isAssign := asAssign(rest[0])
			if !isAssign {
				break
			}
			c.Assigns = append(c.Assigns, assign)
		}
		if len(rest) == 0 {
			break
		}
		c.Wrappers, words = append(c.Wrappers, name), rest
	}
	return words
}

// IsShell reports whether a program's name is that of a POSIX shell.
func IsShell(name string) bool { return slices.Contains(Shells, name) }

// Shells are the programs that [IsShell] knows.
var Shells = []string{"sh", "bash", "zsh", "dash", "ksh", "ash", "fish"}

// addInner adds the commands that a command is given to run.
func (r *reader) addInner(c *Command, in nesting) {
	var inner []Word
	dialect := Posix
	switch name := c.Name; {
	case IsShell(name) || name == "su":
		inner = after(c.Args, func(flag string) bool { return isFlag(flag, "-c") })
		inner = inner[:min(len(inner), 1)]
	case name == "powershell" || name == "pwsh" || name == "cmd":
		dialect, inner = PowerShell, after(c.Args, func(flag string) bool {
			return flag == "-c" || strings.EqualFold(flag, "-command") || strings.EqualFold(flag, "/c")
		})
	case name == "eval":
		inner = c.Args
	case name == "ansible":
		inner = c.Values("-a", "--args")
	case name == "ssh":
		inner = skipFlags(c.Args, "-i -p -o -l -F -J -L -R -D -E -b -c", 1)
	case name == "find":
		inner = after(c.Args, func(flag string) bool { return flag == "-exec" || flag == "-execdir" })
		if end := slices.IndexFunc(inner, func(w Word) bool { return w.Text == ";" || w.Text == "+" }); end >= 0 {
			inner = inner[:end]
		}
	case name == "docker" || name == "podman" || name == "docker-compose":
		inner = skipFlags(after(c.Args, func(word string) bool { return word == "exec" }), "-u -e -w --user --env --workdir", 1)
	case (name == "kubectl" || name == "oc") && c.Has("exec"):
		inner = after(c.Args, func(flag string) bool { return flag == "--" })
	}
	if len(inner) > 0 {
		r.addWords(inner, dialect, in)
	}
	if IsShell(c.Name) || c.Name == "ssh" {
		for _, redirect := range c.Redirects {
			if redirect.Feeds() && redirect.Op != "<<<" {
				r.read(redirect.Target.Span, Posix, in)
			}
		}
	}
}

// addWords adds a command that is given as words, or as one quoted string.
func (r *reader) addWords(words []Word, dialect Dialect, in nesting) {
	span := source.Span{Start: words[0].Span.Start, End: words[len(words)-1].Span.End}
	if len(words) > 1 {
		r.add(&Command{Span: span, Dialect: dialect}, slices.Clone(words), in)
		return
	}
	written := r.text[span.Start:span.End]
	// A string that is all one substitution has been read already.
	if words[0].Quoted && len(written) > 2 && written[0] == written[len(written)-1] && !strings.HasPrefix(written, `"$(`) {
		r.read(span.Sub(1, len(written)-1), dialect, in)
	}
}

func after(words []Word, is func(string) bool) []Word {
	if at := slices.IndexFunc(words, func(w Word) bool { return is(w.Text) }); at >= 0 {
		return words[at+1:]
	}
	return nil
}
