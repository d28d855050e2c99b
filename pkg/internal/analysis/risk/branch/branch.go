// Package branch says whether a call of a script reaches one of its lines. It goes by indentation and by the everyday
// ways to test an argument, which shell, PowerShell, Python and JavaScript share. What it cannot read counts as reached.
package branch

import (
	"regexp"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
)

// Call is one way in which a script is run.
type Call struct {
	Args []string
	// Imports, if it is not nil, says that the script is loaded by another, and whether that one uses a name.
	Imports func(name string) bool
}

// Script is the lines of a script that hold code.
type Script struct {
	text  string
	lines []line
}

type line struct {
	start, indent int
	code          string
}

// Read divides a script into lines. Those within a long string count as part of its first.
func Read(text string) *Script {
	s, start := &Script{text: text}, 0
	inString, hasStrings := false, strings.Count(text, `"""`)%2 == 0
	for written := range strings.Lines(text) {
		code := strings.TrimLeft(written, " \t")
		if trimmed := strings.TrimSpace(code); !inString && trimmed != "" && trimmed[0] != '#' && !strings.HasPrefix(trimmed, "//") && !strings.HasPrefix(trimmed, "* ") {
			s.lines = append(s.lines, line{start + len(written) - len(code), len(written) - len(code), trimmed[:min(len(trimmed), longestLine)]})
		}
		start, inString = start+len(written), inString != (hasStrings && strings.Count(written, `"""`)%2 == 1)
	}
	return s
}

const (
	longestLine = 400
	// mostSteps bounds the lines that are looked at for one question.
	mostSteps = 200_000
)

// Reaches reports whether a call may come to an offset.
func (s *Script) Reaches(offset int, call Call) bool {
	at := sort.Search(len(s.lines), func(i int) bool { return s.lines[i].start > offset }) - 1
	w := &walk{Script: s, Call: call, seen: map[string]bool{}}
	return at < 0 || w.reaches(at, offset-s.lines[at].start)
}

// walk is one search, from a line out to the top of the script.
type walk struct {
	*Script
	Call
	// seen has the functions whose callers have been looked for.
	seen  map[string]bool
	steps int
}

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	function = pattern(`^(?:export )?(?:async )?(?:(?:def|function) +([\w-]+)|([\w-]+) *\(\) *\{|(?:const|let) (\w+) *= *(?:async *)?(?:\([^)]*\)|\w+) *=> *\{$|(\w+)\([^()]*\) *\{$)`)
	opensIf  = pattern(`^(?:\} *)?(?:if|elif|else if|elseif)\b *(.*?) *(?:; *then\b.*|:|\{|: +(?:return|continue|sys\.exit).*|\{? *(?:return|continue|process\.exit|exit)\b.*)?$`)
	label    = pattern(`^(?:case +(["'][\w-]+["']) *:|\(?((?:["']?[\w-]+["']? *\| *)*["']?[\w-]+["']?)\)(?: |$))`)
	leaves   = pattern(`(?:^|[;:{)] *)(?:return|continue|exit|sys\.exit|process\.exit|raise SystemExit)\b`)
	// subcommand is how argparse, click, commander and a table of handlers name one.
	subcommand = pattern(`(?:add_parser|\.command)\( *(?:name *= *)?["']([\w-]+)|^(?:["']|\[?\w+\.)?([\w-]+)["'\]]? *: *\w+,?$`)
)

func (w *walk) reaches(at, column int) bool {
	own := w.lines[at]
	if before := own.code[:min(column, len(own.code))]; !w.entersOnLine(at, before) {
		return false
	}
	for i, indent := at-1, own.indent; i >= 0; i-- {
		if w.steps++; w.steps > mostSteps {
			return true
		}
		switch l := w.lines[i]; {
		case l.indent == indent && w.leavesAt(i):
			return false
		case l.indent >= indent || l.code == "{" || l.code[0] == ')' || l.code == "then" || l.code == "do":
		case functionName(l.code) != "":
			return w.isCalled(i)
		case !w.enters(i, l.code):
			return false
		default:
			indent = l.indent
		}
	}
	return true
}

// entersOnLine judges what stands before a place on its own line.
func (w *walk) entersOnLine(at int, before string) bool {
	if test, _, found := strings.Cut(before, "] &&"); found && before[0] == '[' {
		return w.evaluate(test+"]", 0) != no
	}
	if functionName(before) != "" {
		return w.isCalled(at)
	}
	return before == "" || !label().MatchString(before) && !strings.ContainsAny(before, ";:{") && !strings.HasSuffix(before, ") ") || w.enters(at, strings.TrimSpace(before))
}

func functionName(code string) string {
	m := function().FindStringSubmatch(code)
	if m == nil || slices.Contains([]string{"if", "for", "while", "switch", "catch", "function", "foreach"}, m[4]) {
		return ""
	}
	return m[1] + m[2] + m[3] + m[4]
}

// enters reports whether the block that a line opens may be entered.
func (w *walk) enters(at int, code string) bool {
	if m := opensIf().FindStringSubmatch(code); m != nil {
		return w.evaluate(m[1], 0) != no
	}
	if m := label().FindStringSubmatch(code); m != nil {
		return w.selects(at, m[1]+m[2]) != no
	}
	if strings.Trim(code, "{}: ") == "else" {
		m := opensIf().FindStringSubmatch(w.above(at, w.lines[at].indent).code)
		return m == nil || w.evaluate(m[1], 0) != yes
	}
	return !strings.Contains(code, ".action(") || w.subcommandAbove(at) != no
}

// above returns the nearest earlier line that is indented no further than some depth.
func (w *walk) above(at, indent int) line {
	for at--; at >= 0; at-- {
		if l := w.lines[at]; l.indent <= indent && l.code != "}" && l.code != "{" {
			return l
		}
	}
	return line{}
}

// selects judges the label of a case. Only one that is chosen by an argument can be ruled out.
func (w *walk) selects(at int, labels string) answer {
	subject, result := w.above(at, max(w.lines[at].indent-1, 0)).code, no
	for one := range strings.SplitSeq(labels, "|") {
		if one = strings.Trim(one, `"' `); strings.HasPrefix(one, "-") || isArgument(subject) {
			result = max(result, w.given(one))
		} else {
			return maybe
		}
	}
	return result
}

// leavesAt reports whether a line is a test that surely ends the function, or this turn of its loop.
func (w *walk) leavesAt(at int) bool {
	l := w.lines[at]
	if test, rest, found := strings.Cut(l.code, "] "); found && l.code[0] == '[' && leaves().MatchString(strings.TrimLeft(rest, "&| ")) {
		return w.evaluate(test+"]", 0).unless(strings.HasPrefix(rest, "||")) == yes
	}
	if !strings.HasPrefix(l.code, "if") {
		return false
	}
	last := at
	for last+1 < len(w.lines) && w.lines[last+1].indent > l.indent {
		last++
	}
	m := opensIf().FindStringSubmatch(l.code)
	direct := last == at || w.lines[last].indent == w.lines[at+1].indent
	return m != nil && direct && leaves().MatchString(w.lines[last].code) && w.evaluate(m[1], 0) == yes
}

// isCalled reports whether the function that a line defines may be called.
func (w *walk) isCalled(at int) bool {
	name := functionName(w.lines[at].code)
	if w.seen[name] {
		return false
	}
	w.seen[name] = true
	for i := at - 1; i >= 0 && w.lines[i].code[0] == '@'; i-- {
		if strings.Contains(w.lines[i].code, ".command") {
			if m := subcommand().FindStringSubmatch(w.lines[i].code); m != nil {
				name = m[1]
			}
			return w.given(strings.ReplaceAll(name, "_", "-")) != no
		}
	}
	if w.Imports != nil && (w.isDefaultExport(name) || w.Imports(name)) || strings.HasPrefix(name, "__") || name == "constructor" {
		return true
	}
	used := false
	for i, l := range w.lines {
		if w.steps++; i == at || !uses(l.code, name) {
			continue
		}
		used = true
		dispatches := strings.Contains(l.code, "set_defaults(") || strings.Contains(l.code, ".action(") || subcommand().MatchString(l.code)
		if (!dispatches || w.subcommandAbove(i) != no) && w.reaches(i, strings.LastIndex(l.code, name)) {
			return true
		}
	}
	// A function that nothing names may be chosen by its name, as in "cmd_$1".
	isMethod := strings.Contains(w.lines[at].code, "(self") && !strings.Contains(w.text, "getattr(") && !strings.Contains(w.text, "Fire(") && !strings.HasPrefix(name, "do_")
	return !used && !isMethod && w.Imports == nil && slices.ContainsFunc(action.Parts(name), func(part string) bool { return w.given(part) != no || part == "main" })
}

// isDefaultExport reports whether a function is all that a module gives, so that an importer calls it by any name.
func (w *walk) isDefaultExport(name string) bool {
	return slices.ContainsFunc(w.lines, func(l line) bool {
		return slices.Contains([]string{"module.exports = ", "export default "}, strings.TrimSuffix(strings.TrimSuffix(l.code, ";"), name))
	})
}

// subcommandAbove reports whether the subcommand that is declared on a line, or just before it, is given.
func (w *walk) subcommandAbove(at int) answer {
	const furthest = 12
	for i := at; i >= max(at-furthest, 0); i-- {
		if m := subcommand().FindStringSubmatch(w.lines[i].code); m != nil && (m[1] != "" || i == at) {
			return max(w.given(m[1]+m[2]), w.given(strings.Join(action.Parts(m[1]+m[2]), "-")))
		}
	}
	return maybe
}

// uses reports whether a line names a function other than in a string or a list of exports.
func uses(code, name string) bool {
	if !strings.Contains(code, name) || strings.Contains(code, "exports") {
		return false
	}
	return strings.HasPrefix(code, "trap ") || action.HasWord(strings.NewReplacer(`"`+name+`"`, "", "'"+name+"'", "").Replace(code), name)
}
