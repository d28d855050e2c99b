package skill

import (
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// startsProcess reports whether some code has a means of running another file.
func startsProcess(code string) bool {
	return source.Contains(code, "subprocess", "system(", "popen", "Popen", "os.exec", "execSync", "execFile", "execa", "spawn", "child_process", "runpy", "importlib", "Worker(", "$`")
}

func (r *Resource) isJavaScript() bool {
	switch r.Ext() {
	case ".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx":
		return true
	}
	return r.Ext() == "" && r.runsWith("node", "bun", "deno", "tsx")
}

func (r *Resource) isPython() bool {
	return r.Ext() == ".py" || r.Ext() == "" && r.runsWith("python", "uv ")
}

// runsWith reports whether the file's "#!" line names any of some interpreters.
func (r *Resource) runsWith(interpreters ...string) bool {
	if !r.IsScript() || !strings.HasPrefix(r.text(), "#!") {
		return false
	}
	first, _, _ := strings.Cut(r.text(), "\n")
	return source.Contains(first, interpreters...)
}

type tokensKey struct{}

// stringAt returns the tokens of a Python or JavaScript file, and the index of the string that holds an offset, or -1.
// For another language, or for text that the tokens get wrong, there are none.
func (r *Resource) stringAt(offset int) (*token.Stream, int) {
	tokens := Once(r, tokensKey{}, func() *token.Stream {
		switch {
		case r.isPython():
			return token.Python(r.text())
		case r.isJavaScript():
			return token.JavaScript(r.text())
		}
		return nil
	})
	if tokens == nil || tokens.Broken {
		return nil, -1
	}
	i := sort.Search(tokens.Len(), func(i int) bool { return tokens.Span(i, i).End > offset })
	if kind := tokens.Kind(i); kind != token.String && kind != token.Fragment || tokens.Span(i, i).Start > offset {
		return tokens, -1
	}
	return tokens, i
}

// commandString returns the content of the string at an offset, unless that is a comment, a message or a comparison.
func (r *Resource) commandString(offset int) []source.Span {
	tokens, i := r.stringAt(offset)
	if i < 0 || isInert(tokens, i) || !r.canStartProcess() {
		return nil
	}
	whole, value := tokens.Span(i, i), tokens.Value(i)
	start := whole.Start + strings.LastIndex(r.text()[whole.Start:whole.End], value)
	return []source.Span{{Start: start, End: start + len(value)}}
}

type processKey struct{}

func (r *Resource) canStartProcess() bool {
	return Once(r, processKey{}, func() bool { return startsProcess(r.text()) })
}

// callInProgram tells what a script that is not shell does with a path. Its arguments are not worked out.
func (r *Resource) callInProgram(span source.Span) call {
	tokens, i := r.stringAt(span.End - 1)
	if tokens == nil {
		inCode := !source.HasPrefix(strings.TrimSpace(leadOf(r.text(), span.Start)), "#", "//", "*", "--", "puts", "print", "echo", "console.")
		return call{reads: inCode, mayRun: inCode}
	}
	if i < 0 || isInert(tokens, i) {
		return call{}
	}
	if strings.ContainsAny(strings.TrimSpace(tokens.Value(i)), " \n") { // It is a command line, or else a sentence.
		c, _ := r.commandAt(span.End - 1)
		runs := c != nil && c.Parent == nil && callIn(c, span).command != nil
		return call{reads: runs, runs: runs}
	}
	if isArgumentOf(tokens, i, func(name string) bool { return name == "require" || name == "import" }) || strings.HasSuffix(r.text()[:tokens.Span(i, i).Start], "exec(open(") {
		return call{reads: true, runs: true}
	}
	isKey := tokens.Text(i-1) == "{" || tokens.Text(i+1) == "}" && tokens.Text(i-1) == "," || tokens.Text(i+1) == ":" && tokens.Text(i-1) == ","
	mayRun := r.canStartProcess() && !isKey && !isArgumentOf(tokens, i, onlyReads) || strings.HasSuffix(tokens.Value(i), ".sql")
	return call{reads: true, mayRun: mayRun, runs: mayRun && (isArgumentOf(tokens, i, isStarter) || !inCollection(tokens, i))}
}

// isInert reports whether a string is documentation, a message, or something to compare with.
func isInert(tokens *token.Stream, i int) bool {
	isStatement := tokens.Kind(i-1) == token.Line
	isCompared := tokens.IsCompared(i) && tokens.Kind(i) == token.String
	isUsage := strings.Count(tokens.Value(i), "\n") > 1 && !isArgumentOf(tokens, i, isStarter)
	isModule := tokens.Text(i-1) == "from"
	return isStatement || isModule || isCompared || isUsage || isArgumentOf(tokens, i, onlyTalks)
}

// isArgumentOf reports whether a token stands, at any depth, in the arguments of a function whose dotted name passes a
// test. It looks no further out than a call that starts a process or a block of statements.
func isArgumentOf(tokens *token.Stream, i int, test func(name string) bool) bool {
	const furthest = 200
	for at := i - 1; at > max(i-furthest, 0) && tokens.Kind(at) != token.Line && tokens.Text(at) != ";"; at-- {
		switch {
		case tokens.Kind(at) == token.Close:
			at = tokens.Pair(at)
		case tokens.Text(at) == "(" && tokens.Kind(at-1) == token.Name:
			if name, _ := tokens.Dotted(at - 1); test(name) || isStarter(name) {
				return test(name)
			}
		}
	}
	return false
}

func isStarter(function string) bool {
	return startsProcess(function+"(") || function == "exec" || source.HasPrefix(lastName(function), "run", "check_call", "check_output")
}

// inCollection reports whether a token is an item of a list or a value in a map, other than a command's list of words.
func inCollection(tokens *token.Stream, i int) bool {
	before := tokens.Text(i - 1)
	afterInterpreter := before == "," && (isInterpreter(tokens.Value(i-2)) || tokens.Text(i-2) == "executable")
	closesCall := tokens.Text(i+1) == ")"
	return (before == "[" || before == "," || before == ":") && !afterInterpreter && !closesCall
}

func lastName(dotted string) string {
	return strings.ToLower(dotted[strings.LastIndexByte(dotted, '.')+1:])
}

func onlyTalks(function string) bool {
	switch name := lastName(function); name {
	case "print", "log", "debug", "info", "warn", "warning", "write", "echo", "exit", "fail", "die", "endswith", "startswith", "includes", "match", "search", "find", "indexof", "count":
		return true
	default:
		return strings.HasSuffix(name, "error") || strings.HasSuffix(name, "exception")
	}
}

func onlyReads(function string) bool {
	return source.HasPrefix(lastName(function), "open", "read", "exists", "isfile", "stat", "copy", "chmod")
}

// listedCommand reads the command that a program writes as a list of strings, as in ["make", "reset"], around the
// string at an offset. Where there is no such list it returns otherwise.
func (r *Resource) listedCommand(offset int, otherwise *shell.Command) *shell.Command {
	tokens, i := r.stringAt(offset)
	if i < 0 {
		return otherwise
	}
	c := &shell.Command{Name: tokens.Value(i), Span: tokens.Span(i, i)}
	if c.Name == "-m" {
		c.Name, c.Args = "python", []shell.Word{{Text: "-m"}}
	}
	for at := i + 1; tokens.Kind(at) == token.String || tokens.Text(at) == "," || tokens.Text(at) == "["; at++ {
		if tokens.Kind(at) == token.String {
			c.Args = append(c.Args, shell.Word{Text: tokens.Value(at), Span: tokens.Span(at, at)})
		}
	}
	return c
}
