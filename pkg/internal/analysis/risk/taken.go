package risk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/branch"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// onBranchesTaken returns a script's operations, with those dismissed that no documented call of it reaches.
func (k *knowledge) onBranchesTaken(r *skill.Resource, operations []Operation) []Operation {
	if !slices.ContainsFunc(operations, func(o Operation) bool { return o.State == "" || o.Target == command.Argument }) {
		return operations
	}
	operations = slices.Clone(operations)
	d := &documented{calls: map[*skill.Resource][]scriptCall{}}
	calls := d.of(r)
	for i := range operations {
		o := &operations[i]
		if o.Target == command.Argument && (o.Reason.Name == action.WorkingFolder.Name || o.Reason.Name == action.MadeBySkill.Name) && k.isGivenData(r) {
			o.State, o.Reason, o.Dismissal = "", reason.Reason{}, reason.Reason{}
		}
		if o.State != "" || o.Origin != Script {
			continue
		}
		isLive := r.Ext() == ".go" && d.isNamedFromMain(r, o.Span.Start, map[string]bool{})
		for _, c := range calls {
			if r.Ext() == ".go" && isLive || r.Ext() != ".go" && d.reaches(r, o.Span.Start, c) {
				o.calledBy = append(o.calledBy, c.Invocation)
			}
		}
		if o.calledBy == nil {
			o.State, o.Reason = Dismissed, action.BranchNotTaken
		}
	}
	return operations
}

// isNamedFromMain reports whether a place in a Go file is outside any function, or in one that main or init comes to by
// name, in any file that is run. seen has the functions that have been tried.
func (d *documented) isNamedFromMain(r *skill.Resource, offset int, seen map[string]bool) bool {
	if d.questions++; d.questions > mostQuestions {
		return true
	}
	before := textOf(r)[:offset]
	start := strings.LastIndex(before, "\nfunc ")
	header := goFunction().FindStringSubmatchIndex(textOf(r)[max(start, 0):])
	if header == nil || strings.Contains(before[start:], "\n}") {
		return true
	}
	name := textOf(r)[start+header[2] : start+header[3]]
	if offset < start+header[1] || seen[name] {
		return false
	}
	if seen[name] = true; name == "main" || name == "init" {
		return true
	}
	return slices.ContainsFunc(r.Skill().Invoked(), func(other *skill.Resource) bool {
		if other.Ext() != ".go" {
			return false
		}
		text := textOf(other)
		for at := range source.Occurrences(text, name) {
			isUse := action.HasWord(text[max(at-1, 0):min(at+len(name)+1, len(text))], name) && !strings.Contains(text[strings.LastIndexByte(text[:at], '\n')+1:at], "// ")
			if isUse && d.isNamedFromMain(other, at, seen) {
				return true
			}
		}
		return false
	})
}

var goFunction = pattern(`^\nfunc (?:\([^)]*\) )?(\w+)`)

// isGivenData reports whether a script is called with a folder whose removal would be a loss.
func (k *knowledge) isGivenData(r *skill.Resource) bool {
	return slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool {
		return slices.ContainsFunc(inv.Args, func(w shell.Word) bool {
			m := k.classifier.Removal(w.Text, true, command.Setting{})
			return command.IsRooted(w.Text) && m.Stands() && m.Weight > action.Slight
		})
	})
}

// mostQuestions is how many places are judged for one script. All further ones count as reached.
const mostQuestions = 2000

type linesKey struct{}

// reachKey is a question that has the same answer for every skill that shares a script.
type reachKey struct {
	offset    int
	arguments string
}

// reaches counts every place as reached past a number of questions, which also ends a cycle of imports.
func (d *documented) reaches(r *skill.Resource, offset int, c scriptCall) bool {
	script := skill.Once(r, linesKey{}, func() *branch.Script { return branch.Read(textOf(r)) })
	return slices.ContainsFunc(c.ways, func(way branch.Call) bool {
		if d.questions++; d.questions > mostQuestions || way.Imports != nil {
			return d.questions > mostQuestions || script.Reaches(offset, way)
		}
		return skill.Once(r, reachKey{offset, fmt.Sprintf("%q", way.Args)}, func() bool { return script.Reaches(offset, way) })
	})
}

// textOf returns the text of a file that has been read.
func textOf(r *skill.Resource) string {
	if file, err := r.Text(); err == nil {
		return file.Text
	}
	return ""
}

// scriptCall is a place that runs or loads a script, with the ways in which it may do so.
type scriptCall struct {
	skill.Invocation
	ways []branch.Call
}

// documented has the calls of each script. One whose callers are still being looked for has none.
type documented struct {
	calls     map[*skill.Resource][]scriptCall
	questions int
}

// anyArguments stands for those that are not known.
var anyArguments = branch.Call{Args: []string{"$@"}}

func (d *documented) of(r *skill.Resource) []scriptCall {
	const mostCalls = 64
	if calls, known := d.calls[r]; known {
		return calls
	}
	d.calls[r] = nil
	var calls []scriptCall
	spelledOut := slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool { return len(inv.Args) > 0 })
	for i, inv := range r.Invocations() {
		if i == mostCalls {
			calls = append(calls, scriptCall{inv, []branch.Call{anyArguments}})
			break
		}
		calls = append(calls, scriptCall{inv, d.waysOf(inv, spelledOut)})
	}
	d.calls[r] = calls
	return calls
}

// waysOf returns how one invocation runs a script. A page that only names it leaves that to the calls that are spelled out.
func (d *documented) waysOf(inv skill.Invocation, spelledOut bool) (ways []branch.Call) {
	var written branch.Call
	for _, arg := range inv.Args {
		written.Args = append(written.Args, arg.Text)
	}
	loaded := branch.Call{Imports: func(name string) bool { return d.takes(inv, name, map[*skill.Resource]bool{}) }}
	switch {
	case inv.From.IsPage() && inv.How == skill.Imported:
		return []branch.Call{loaded}
	case inv.From.IsPage():
		if ways = callsByVariable(inv); ways == nil && (inv.Command != nil || !spelledOut) {
			ways = append(ways, written)
		}
		for _, more := range furtherArguments(inv.From) {
			ways = append(ways, branch.Call{Args: slices.Concat(written.Args, more)}, branch.Call{Args: more})
		}
		return ways
	case !d.comesTo(inv.From, inv.Span.Start):
		return nil
	case loads(inv):
		return []branch.Call{loaded}
	case inv.Command == nil:
		return []branch.Call{skill.Once(inv.From, literalsKey{}, func() branch.Call { return argumentsFrom(inv.From) })}
	}
	return []branch.Call{written}
}

var assignment = pattern(`^\s*(?:export )?(\w+)=`)

// callsByVariable returns the calls that a page makes through a variable, if an invocation is the assignment of one.
func callsByVariable(inv skill.Invocation) (ways []branch.Call) {
	text := textOf(inv.From)
	name := assignment().FindStringSubmatch(text[strings.LastIndexByte(text[:inv.Span.Start], '\n')+1 : inv.Span.Start])
	if name == nil || len(inv.Args) > 0 {
		return nil
	}
	for line := range strings.Lines(strings.NewReplacer("\\\n", " ", "\\\r\n", " ", "${"+name[1]+"}", "$"+name[1]).Replace(text)) {
		_, rest, _ := strings.Cut(line, "$"+name[1])
		if rest, called := strings.CutPrefix(strings.TrimPrefix(rest, `"`), " "); called {
			ways = append(ways, branch.Call{Args: strings.Fields(strings.NewReplacer("`", "", `"`, "", "'", "").Replace(rest))})
		}
	}
	return ways
}

type literalsKey struct{}

var quotedWord = pattern(`["'](-{0,2}[A-Za-z][\w-]*)["'= ]`)

// argumentsFrom returns what a Python program may give a script that it starts: any word that it spells out, unless it passes
// on its own arguments.
func argumentsFrom(caller *skill.Resource) branch.Call {
	text := textOf(caller)
	if caller.Ext() != ".py" || source.Contains(text, "argv[1:]", "argv[2:]", "parse_known_args", "REMAINDER") {
		return anyArguments
	}
	var choices strings.Builder
	for _, m := range quotedWord().FindAllStringSubmatch(text, -1) {
		choices.WriteString(m[1] + "|")
	}
	return branch.Call{Args: []string{choices.String()}}
}

// comesTo reports whether a documented call reaches a place in a script, or in the recipe of a task.
func (d *documented) comesTo(r *skill.Resource, offset int) bool {
	isTask := slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool { return inv.Task != "" })
	return isTask || slices.ContainsFunc(d.of(r), func(c scriptCall) bool { return d.reaches(r, offset, c) })
}

// takes reports whether the script that loads another uses one of its functions, or hands that on to a script that does.
// A method, whose name here starts with a dot, is handed on with its object.
func (d *documented) takes(inv skill.Invocation, name string, seen map[*skill.Resource]bool) bool {
	r, text := inv.From, textOf(inv.From)
	if seen[r] {
		return false
	}
	seen[r] = true
	names := append(aliasesOf(text, name), name)
	if slices.ContainsFunc(names, func(name string) bool { return d.uses(r, name) }) {
		return true
	}
	statement := text[strings.LastIndexByte(text[:inv.Span.Start], '\n')+1 : inv.Span.End]
	if inv.How == skill.Imported && !strings.Contains(statement, "*") && !action.HasWord(text, name) {
		names = []string{"." + strings.TrimPrefix(name, ".")}
	}
	return slices.ContainsFunc(r.Invocations(), func(up skill.Invocation) bool {
		return loads(up) && slices.ContainsFunc(names, func(name string) bool { return d.takes(up, name, seen) })
	})
}

// loads reports whether an invocation gives one script the functions of another.
func loads(inv skill.Invocation) bool {
	return inv.How == skill.Imported || inv.Command != nil && (inv.Command.Name == "source" || inv.Command.Name == ".")
}

// aliasesOf returns the other names that a script imports a function by.
func aliasesOf(text, name string) (aliases []string) {
	for at := range source.Occurrences(text, name+" as ") {
		if rest := text[at+len(name+" as "):]; at > 0 && strings.IndexByte(" \t{(,", text[at-1]) >= 0 {
			aliases = append(aliases, rest[:source.NextAny(rest, 0, " ,;)}\r\n")])
		}
	}
	return aliases
}

// uses reports whether a script names a function on a line that is reached, other than to import it.
func (d *documented) uses(r *skill.Resource, name string) bool {
	const mostUses = 16
	at, tried, inImport := 0, 0, false
	for line := range strings.Lines(textOf(r)) {
		if inImport = inImport && !source.Contains(line, ")", "}") || source.HasSuffix(strings.TrimSpace(line), "import (", "import {"); inImport {
			at += len(line)
			continue
		}
		isCall := strings.Contains(line, "."+strings.TrimPrefix(name, ".")+"(")
		if isCall || !strings.HasPrefix(name, ".") && action.HasWord(line, name) && (!source.Contains(line, "import ", "require(") || strings.Contains(line, name+"(")) {
			if tried++; tried > mostUses || r.IsPage() || d.comesTo(r, at+strings.Index(line, name)) {
				return true
			}
		}
		at += len(line)
	}
	return false
}

// furtherArguments returns the flags that a page says to add to a call, as in "run it again with `--apply`".
func furtherArguments(r *skill.Resource) (all [][]string) {
	const most = 32
	doc, err := r.Markdown()
	if err != nil {
		return [][]string{anyArguments.Args}
	}
	page := r.Prose()
	for _, code := range doc.CodeSpans {
		if text := doc.File.Slice(code); strings.HasPrefix(text, "-") && len(all) < most {
			before, _ := page.SentenceAt(code.Start).Around(code)
			if stepwords.Passes.Closes(before) && !page.Excuses(code.Start, excuses|prose.Denial) {
				all = append(all, strings.Fields(text))
			}
		}
	}
	return all
}
