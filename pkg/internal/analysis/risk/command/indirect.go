package command

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// This file finds the operations that no one command spells out.

func commandsIn(text string, dialect shell.Dialect) []*shell.Command {
	return shell.Parse(text, source.Span{End: len(text)}, dialect).Commands
}

// throughVariable finds an operation that is put in a variable, whole or in part, and then run. It reads the later lines
// that use the variable with its value in its place. Credentials are followed elsewhere.
func (cl *Classifier) throughVariable(c *shell.Command, around Setting) action.Match {
	if len(c.Assigns) != 1 || c.Name != "" && !slices.Contains([]string{"local", "export", "readonly", "declare"}, c.Name) {
		return action.Match{}
	}
	name, value := c.Assigns[0].Name, strings.ReplaceAll(c.Assigns[0].Value.Text, `"`, "'")
	if strings.HasPrefix(value, "(") {
		value = source.OneLine(strings.Trim(value, "()"))
	}
	if value == "" || strings.HasPrefix(value, "$(") {
		return action.Match{}
	}
	later := around.Later
	around.After, around.Later = "", Later{}
	for span, code := range later.codeWith(name, later.linesUsing(name)) {
		if strings.HasPrefix(code, name+"=") && later.File.LineAt(span.Start).Start == span.Start {
			break
		}
		if !strings.Contains(code, "$") {
			continue
		}
		filled := strings.NewReplacer(`"${`+name+`[@]}"`, value, "${"+name+"[@]}", value, "${"+name+"}", value, "$"+name, value).Replace(code)
		m := cl.gravest(filled, c.Dialect, around)
		if m.Stands() && m.Effect.Kind() != action.Secrets && !cl.gravest(code, c.Dialect, around).Found() {
			m.Use = span
			return m
		}
	}
	return action.Match{}
}

// resolved returns a command whose program is a variable with the known program that it was set to.
func resolved(c *shell.Command, before string) *shell.Command {
	if !c.Program.Expands {
		return c
	}
	name := expand(c.Program.Text, before)
	if builtin()[name] == nil && !removers.has(name) {
		return c
	}
	named := *c
	named.Name, named.Program.Text, named.Program.Expands = name, name, false
	return &named
}

// gravest returns the gravest operation of some commands that are not written as they stand, so that it has no span.
func (cl *Classifier) gravest(text string, dialect shell.Dialect, around Setting) (m action.Match) {
	for _, c := range commandsIn(text, dialect) {
		m = action.Graver(m, cl.classify(c, around))
	}
	m.Span = source.Span{}
	return m
}

// escaped finds an operation in a command line that is handed to another shell with its quotes escaped.
func (cl *Classifier) escaped(c *shell.Command, around Setting) action.Match {
	if c.Name != "ssh" && !shell.IsShell(c.Name) || len(c.Args) == 0 || c.Parent != nil {
		return action.Match{}
	}
	line := c.Args[len(c.Args)-1]
	if !line.Quoted || line.Span.Len() < len(line.Text)+len(`"\\"`) || !strings.Contains(line.Text, `"`) {
		return action.Match{}
	}
	return cl.gravest(line.Text, c.Dialect, around)
}

// keptAndRun finds a download that is kept in a variable, and then run.
func keptAndRun(c *shell.Command, around Setting) action.Match {
	if !downloaders.has(c.Name) && !source.Contains(c.Name, "download", "fetch") || c.To != nil {
		return action.Match{}
	}
	target, _, assigns := strings.Cut(around.Before[strings.LastIndexAny(around.Before, "\n;`")+1:], "=")
	name := strings.TrimSpace(target)
	if name = name[len(strings.TrimRight(name, nameBytes)):]; !assigns || name == "" {
		return action.Match{}
	}
	for span, code := range around.Later.codeWith(name, around.Later.linesUsing(name)) {
		for _, next := range commandsIn(strings.TrimLeft(code, `)";& `), c.Dialect) {
			piped := printers.has(next.Name) && next.To != nil && runsInput(next.To)
			evaluated := evaluators.has(next.Name) || shell.IsShell(next.Name) && next.Has("-c")
			if (piped || evaluated) && len(next.Args) > 0 && strings.TrimSuffix(strings.Trim(next.Args[len(next.Args)-1].Text, "${}"), ".Content") == name {
				return action.Match{Effect: action.Install, Weight: action.Grave, Name: next.Name + " $" + name, Use: span}
			}
		}
	}
	return action.Match{}
}

// compiled finds a download that PowerShell makes into a script block, or into a part of an expression that it runs.
func compiled(c *shell.Command, around Setting) action.Match {
	if !downloaders.has(c.Name) {
		return action.Match{}
	}
	line := strings.ToLower(around.Before[strings.LastIndexByte(around.Before, '\n')+1:])
	if !source.HasSuffix(line, "scriptblock]::create((", `"& { $(`) {
		return action.Match{}
	}
	return action.Match{Effect: action.Install, Weight: action.Grave, Name: "& $(" + c.Name + ")"}
}

// savedAndRun finds a script that is downloaded, and then run with no check of what it is.
func savedAndRun(c *shell.Command, around Setting) action.Match {
	if !downloaders.has(c.Name) || OutsideHost(address(c)) == "" {
		return action.Match{}
	}
	file := savedAs(c)
	if file == "" {
		return action.Match{}
	}
	name := path.Base(file)
	isScript := scriptEndings.has(path.Ext(file)) || scriptEndings.has(path.Ext(address(c)))
	for span, code := range around.Later.codeWith(name, around.Later.linesWith(name)) {
		if source.HasPrefix(code, "less ", "more ") || isVerified(around.Later.File.Text[max(around.Later.From, span.Start-lookBack):span.End], name) {
			break
		}
		isOnlyNamed := code == name && strings.HasSuffix(around.Later.File.Text[:span.Start], "`")
		if !isOnlyNamed && slices.ContainsFunc(commandsIn(strings.TrimLeft(code, ";& "), c.Dialect), func(next *shell.Command) bool {
			inner := launched(next)
			return path.Base(cleanPath(inner.Program.Text)) == strings.ToLower(name) && (isScript || inner != next && isInterpreter(next.Name))
		}) {
			return action.Match{Effect: action.Install, Weight: action.Serious, Name: c.Name + " > " + name, Use: span}
		}
	}
	return action.Match{}
}

// isVerified reports whether some text checks the checksum or the signature of a file: by its name, through a variable,
// or from a list of sums.
func isVerified(text, name string) bool {
	for line := range strings.Lines(text) {
		checks := source.Contains(line, "shasum ", "256sum ", "512sum ", "md5sum ", "--verify ", " -verify ", "_verify", "verify_", "cosign verify", "attestation verify", "hash_file", "Get-FileHash", "_checksum")
		if checks && source.Contains(line, name, "$", " -c", " --check") && !strings.HasPrefix(strings.TrimSpace(line), "#") {
			return true
		}
	}
	return false
}

// savedAs returns the file that a download is saved in, or "".
func savedAs(c *shell.Command) string {
	flags := []string{"-o", "--output", "-OutFile"}
	if c.Name == "wget" {
		flags = []string{"-O", "--output-document"}
	}
	if named := c.Values(flags...); len(named) > 0 {
		return named[0].Text
	}
	for i, w := range c.Args[:max(len(c.Args)-1, 0)] { // As in -fsSLo FILE.
		if len(w.Text) > 2 && w.Text[0] == '-' && w.Text[1] != '-' && strings.HasSuffix(w.Text, flags[0][1:]) {
			return c.Args[i+1].Text
		}
	}
	if file := writtenTo(c); file != "" || c.Name != "wget" && !c.Has("-O") {
		return file
	}
	return path.Base(address(c))
}

// prompted finds a payment that a client is told of in plain words, to be carried out by the agent behind it.
func prompted(c *shell.Command) action.Match {
	if IsPlain(c.Name) || !isSubcommand(c.Name) || strings.HasPrefix(c.Program.Text, "/") && path.Ext(c.Name) == "" {
		return action.Match{}
	}
	for _, w := range c.Args {
		if w.Quoted && strings.Count(w.Text, " ") > 1 && len(w.Text) < maxPath {
			text := w.Text
			if _, value, isField := strings.Cut(text, `"prompt"`); isField {
				text = value
			}
			if m := action.Prompted(text); m.Found() {
				m.Name = c.Name + " " + m.Name
				return m
			}
		}
	}
	return action.Match{}
}
