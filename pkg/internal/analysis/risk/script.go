package risk

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/call"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/respell"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// scriptOperations returns those of a script, or of the make targets or package scripts that are run.
func (k *knowledge) scriptOperations(r *skill.Resource, file *source.File) []Operation {
	searchFor := func(file *source.File, matches func(*search) []action.Match) []Operation {
		a := &search{knowledge: k, file: file}
		for _, m := range matches(a) {
			if m.Dismissal.Name == action.WorkingFolder.Name && isNamedForDeleting(r) {
				m.Dismissal = reason.Reason{}
			}
			if m.Effect.Deletes() && (isInFinally(file, m.Span.Start) || m.Effect != action.Files && buildsIndex(r)) {
				m = m.Dismiss(action.MadeBySkill)
			}
			a.add(Operation{Match: m.In(a.scriptAround(m)), Origin: Script})
		}
		return a.Operations
	}
	if r.IsNotebook() {
		python, commands := r.Cells().Python, r.Cells().Shell
		return slices.Concat(searchFor(python, func(a *search) []action.Match { return a.scriptMatches(r, python, ".py") }),
			searchFor(commands, func(a *search) []action.Match { return a.scriptMatches(r, commands, ".sh") }))
	}
	if r.IsPlaybook() {
		tasks, _ := r.Playbook() // The rule file-unreadable reports the error.
		return searchFor(file, func(a *search) []action.Match { return a.playbookMatches(tasks) })
	}
	var recipe []source.Span
	for _, inv := range r.Invocations() {
		recipe = append(recipe, inv.Recipe...)
	}
	if !slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool { return inv.Task != "" }) {
		return k.onBranchesTaken(r, skill.Once(r, scriptKey{k}, func() []Operation {
			return searchFor(file, func(a *search) []action.Match { return a.scriptMatches(r, file, r.Ext()) })
		}))
	}
	slices.SortFunc(recipe, func(x, y source.Span) int { return x.Start - y.Start })
	return searchFor(file, func(a *search) []action.Match {
		text := r.ShellText()
		return a.classify(text, shell.ParseLines(text, slices.Compact(recipe), shell.Posix), command.Setting{Script: true}, a.hinted(text))
	})
}

func (a *search) scriptMatches(r *skill.Resource, file *source.File, ext string) []action.Match {
	first := file.Slice(file.LineAt(0))
	dialect, isShell := shell.DialectOf(strings.TrimPrefix(ext, "."))
	switch {
	case ext == ".sql":
		return action.Statements(file.Text)
	case skill.IsGraphQLName(ext):
		return slices.DeleteFunc(action.Mutations(file.Text), func(m action.Match) bool {
			return strings.Contains(file.Text[file.LineAt(m.Span.Start).Start:m.Span.Start], "#")
		})
	case skill.IsForeignName(ext):
		return a.foreignCalls(file.Text, ext)
	case !a.keywords.Any(file.Text, tagCommand), strings.HasPrefix(path.Base(file.Path), "LICEN"):
		return nil
	case !isShell && !isShellScript(first, ext):
		calls := call.Find(file.Text, ext == ".py" || ext == ".rb" || strings.Contains(first, "python"), a.classifier)
		return slices.Concat(calls, a.quotedCommands(ext), a.rubyDeletions(ext))
	}
	lines := []source.Span{file.All()}
	if len(file.Text) <= mostWork && file.Text == r.ShellText() {
		return a.classify(file.Text, r.Shell(lines, dialect), command.Setting{Script: true}, a.hinted(file.Text))
	} else if len(file.Text) > mostWork {
		lines = nil
		for line := range file.Lines(file.All()) {
			lines = append(lines, line)
		}
		if lines = skim(file.Text, lines, a.hinted(file.Text)).suspects; size(lines) > mostWork {
			a.afford(lines[0].Start, size(lines))
			return nil
		}
	}
	return a.classify(file.Text, shell.ParseLines(file.Text, lines, dialect), command.Setting{Script: true}, a.hinted(file.Text))
}

// isShellScript goes by a script's first line, and without a "#!" there by whether any language has its extension.
func isShellScript(first, ext string) bool {
	if strings.HasPrefix(first, "#!") {
		return strings.Contains(first, "sh")
	}
	return !skill.IsScriptName(ext) && !slices.Contains([]string{".go", ".tsx", ".jsx"}, ext)
}

// foreignCalls reads a program in a language that has no reader of its own.
func (a *search) foreignCalls(text, ext string) []action.Match {
	code := respell.Calls(text, ext)
	found := call.Find(code, respell.HasHashComments(ext), a.classifier)
	for i, m := range found {
		if at := strings.Index(code[m.Span.Start:m.Span.End], m.Name); at >= 0 && !strings.Contains(text[m.Span.Start:m.Span.End], m.Name) {
			found[i].Name, _, _ = strings.Cut(text[m.Span.Start+at:m.Span.End], "(") // As the program has it.
		}
	}
	return found
}

// quotedCommand is a command line that Perl, Ruby, PHP or zx runs without a call in brackets.
var quotedCommand = pattern("(?m)^[ \t]*(?:[\\w$@ ]+= *)?(?:(?:await )?\\$?`([^`]+)`|(?:system|exec|sh) +(?:\"([^\"]+)\"|'([^']+)'))")

func (a *search) quotedCommands(ext string) (all []action.Match) {
	text, isTagged := a.file.Text, !slices.Contains([]string{".pl", ".rb", ".php"}, ext)
	if isTagged && !strings.Contains(text, " $`") && !strings.Contains(text, "\n$`") {
		return nil
	}
	for _, found := range quotedCommand().FindAllStringSubmatchIndex(text, -1) {
		line := source.Span{Start: max(found[2], found[4], found[6]), End: max(found[3], found[5], found[7])}
		if !isTagged || strings.HasSuffix(text[:line.Start], "$`") {
			all = append(all, a.classify(text, shell.Parse(text, line, shell.Posix), command.Setting{Script: true}, a.hinted(text))...)
		}
	}
	return slices.DeleteFunc(all, func(m action.Match) bool { return m.Effect == action.Reveal }) // The program reads the output.
}

// rubyDeletion is a method that deletes records, in a form that no other language has: with no brackets, or with a bang.
var rubyDeletion = pattern(`(?m)^[^#\n]*?([\w)]+\.(destroy!|destroy_all|delete_all))(?:$|[^(\w]|\B\()`)

func (a *search) rubyDeletions(ext string) (all []action.Match) {
	if ext != ".rb" {
		return nil
	}
	for _, found := range rubyDeletion().FindAllStringSubmatchIndex(a.file.Text, -1) {
		all = append(all, action.Match{Effect: action.Database, Weight: action.Serious, Name: a.file.Text[found[4]:found[5]], Span: source.Span{Start: found[2], End: found[3]}})
	}
	return all
}

// scriptAround returns the lines of a script before an operation. They are run in turn.
func (a *search) scriptAround(m action.Match) action.Surroundings {
	const longest = 8 << 10
	end := a.file.LineAt(m.Span.Start).Start
	return action.Surroundings{Before: a.lookBack(a.file.Text[max(end-longest, 0):end]), InSequence: true}
}

// isNamedForDeleting reports whether a script is there to delete something other than scratch.
func isNamedForDeleting(r *skill.Resource) bool {
	name := action.Parts(strings.TrimSuffix(path.Base(r.Path), r.Ext()))
	a, named := action.Named(name)
	return named && actionwords.Deletes.Is(a.Verb) && !actionwords.Trivial.In(name) && !action.IsThrowaway(name)
}

// buildsIndex reports whether a script is named for filling an index, so that what it clears is made again from its sources.
func buildsIndex(r *skill.Resource) bool {
	name := action.Parts(path.Base(r.Path))
	return stepwords.Indexes.In(name) && !gatewords.Deletion.In(name)
}

// isInFinally reports whether an offset is in the first lines of a "finally" clause, which undoes what its "try" set up.
func isInFinally(file *source.File, offset int) bool {
	const furthest = 300
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	lines := strings.Split(file.Text[max(offset-furthest, 0):offset], "\n")
	depth := indent(lines[len(lines)-1])
	for _, line := range slices.Backward(lines[min(1, len(lines)-1):]) {
		if code := strings.Trim(line, " \t\r{}:"); code != "" && indent(line) < depth {
			if depth = indent(line); code == "finally" {
				return true
			}
		}
	}
	return false
}
