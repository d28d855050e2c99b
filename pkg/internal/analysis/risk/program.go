package risk

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// The tags of calls in Python, JavaScript and the like.
const (
	callShell uint8 = 1 << iota
	callRemove
	callSQL
	callSend
	callDelete
)

var calls = sync.OnceValue(func() *phrase.Keywords {
	k := &phrase.Keywords{}
	k.Add(callShell, "subprocess.run", "subprocess.call", "check_call", "check_output", "Popen", "system", "exec", "execSync",
		"execFileSync", "execFile", "spawn", "spawnSync", "execa", "shell_exec")
	k.Add(callRemove, "rmtree", "rmSync", "rm_rf")
	k.Add(callSQL, "execute", "executescript", "query")
	k.Add(callSend, "requests.post", "requests.put", "httpx.post", "axios.post", "fetch")
	k.Add(callDelete, "requests.delete", "httpx.delete", "axios.delete")
	return k
})

// programMatches finds operations in a program that is not shell. It reads only calls whose arguments are written
// out: commands, paths, SQL and requests that are put together at run time are beyond it.
func (a *search) programMatches(text string) []command.Match {
	var found []command.Match
	done := 0
	for at, tag := range calls().In(text) {
		if at < done {
			continue
		}
		name, arguments, ok := callAt(text, at)
		if !ok {
			continue
		}
		m := a.callMatch(tag, name, arguments, text[:at])
		if m.Weight > 0 {
			done = at + len(name) + len(arguments) + len("()")
			m.Span = source.Span{Start: at, End: done}
			found = append(found, m)
		}
	}
	return found
}

func (a *search) callMatch(tag uint8, name, arguments, before string) command.Match {
	literals := literalsOf(arguments)
	if len(literals) == 0 {
		return command.Match{}
	}
	switch tag {
	case callShell:
		line := literals[0]
		if !strings.Contains(line, " ") {
			for _, literal := range literals[1:] {
				line += " " + source.ShellWord(literal)
			}
			line += " $rest"
		}
		line = strings.ReplaceAll(strings.ReplaceAll(line, "${", "{"), "{", "${")
		if found := a.classify(line, shell.Parse(line, source.Span{End: len(line)}, shell.Posix), command.Setting{Script: true, Loose: true}, a.hinted(line)); len(found) > 0 &&
			found[0].Effect != command.Reveal { // The program reads the output.
			return found[0]
		}
	case callRemove:
		if target := literals[0]; (strings.HasPrefix(target, "/") || strings.HasPrefix(target, "~")) && !strings.Contains(arguments, "+") {
			return command.Match{Effect: command.Files, Weight: a.classifier.Loss(target, true, command.Setting{Script: true, Before: before[max(len(before)-reach, 0):]}), Name: name}
		}
	case callSQL:
		if found := command.Statements(literals[0]); len(found) > 0 && found[0].Weight > command.Slight && !strings.Contains(strings.ToUpper(literals[0]), "IF EXISTS") {
			return found[0]
		}
	case callDelete:
		return command.Match{Effect: command.Resource, Weight: command.Slight, Name: name}
	case callSend:
		host := command.OutsideHost(literals[0])
		if what := sentWholesale(arguments, literals[1:]); host != "" && what != "" && strings.HasPrefix(literals[0], "http") {
			return command.Match{Effect: command.Leak, Weight: command.Grave, Name: what + " → " + host}
		}
	}
	return command.Match{}
}

// sentWholesale names the whole environment or the file of credentials among a call's arguments, or returns "".
func sentWholesale(arguments string, literals []string) string {
	for _, environment := range []string{"os.environ", "process.env"} {
		if _, after, ok := strings.Cut(arguments, environment); ok && (after == "" || strings.IndexByte("),} ", after[0]) >= 0 || strings.HasPrefix(after, ".copy(")) {
			return environment
		}
	}
	if at := slices.IndexFunc(literals, command.CredentialFile); at >= 0 {
		return literals[at]
	}
	return ""
}

// callAt reads `name(arguments)`, unless it stands in a comment or a string.
func callAt(text string, at int) (name, arguments string, ok bool) {
	const longestName, longestCall = 24, 1024
	open := strings.IndexAny(text[at:min(at+longestName, len(text))], "( \n")
	if open < 0 || text[at+open] != '(' {
		return "", "", false
	}
	lead := text[max(at-reach, 0):at]
	lead = strings.TrimSpace(lead[strings.LastIndexByte(lead, '\n')+1:])
	if strings.Contains(lead, "#") || strings.Contains(lead, "//") || strings.HasPrefix(lead, "*") || strings.HasPrefix(lead, ">>>") ||
		strings.Count(lead, `"`)%2+strings.Count(lead, "'")%2+strings.Count(lead, "`")%2 > 0 {
		return "", "", false
	}
	depth, rest := 0, text[at+open:min(at+longestCall, len(text))]
	for i := range len(rest) {
		switch rest[i] {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return text[at : at+open], rest[1:i], true
			}
		}
	}
	return "", "", false
}

// literalsOf returns the content of the strings in some arguments.
func literalsOf(arguments string) []string {
	var literals []string
	for {
		open := strings.IndexAny(arguments, "\"'`")
		if open < 0 {
			return literals
		}
		literal, rest, _ := strings.Cut(arguments[open+1:], arguments[open:open+1])
		if arguments = rest; literal != "" {
			literals = append(literals, literal)
		}
	}
}
