package skill

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/tasks"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

func runnerOf(name string) *tasks.Runner { return tasks.ForFile(path.Base(name)) }

func runnerNamed(program string) *tasks.Runner { return tasks.ForProgram(program) }

type tasksKey struct{}

func (r *Resource) tasks() *tasks.File {
	return Once(r, tasksKey{}, func() *tasks.File { return runnerOf(r.Path).Parse(r.text()) })
}

// ShellText returns the file's text. Of a Makefile or package.json it returns the recipes as shell, at the offsets that
// they have in the file, and white space for the rest.
func (r *Resource) ShellText() string {
	if runnerOf(r.Path) == nil {
		return r.text()
	}
	return r.tasks().Shell
}

type runnersKey struct{}

// hasRunners reports whether a snapshot holds any file of a task runner. Most collections of skills do not.
func hasRunners(snap *snapshot.Snapshot) bool {
	answer, known := snap.Memo().Load(runnersKey{})
	if !known {
		answer, _ = snap.Memo().LoadOrStore(runnersKey{}, sync.OnceValue(func() bool {
			return slices.ContainsFunc(snap.Entries(), func(e snapshot.Entry) bool { return runnerOf(e.Path) != nil })
		}))
	}
	return answer.(func() bool)() //nolint:forcetypeassert // Only this function stores under the key.
}

// commandsWith visits each command that a file says to run, and that has a word in it.
func (at stop) commandsWith(word string, visit func(c *shell.Command, earlier []*shell.Command)) {
	text, page := at.ShellText(), at.IsPage()
	var last *shell.Command
	for offset := range source.Occurrences(text, word) {
		end := offset + len(word)
		if !at.holds(offset) || offset > 0 && wordByte(text[offset-1]) || end < len(text) && wordByte(text[end]) {
			continue
		}
		if page && !at.isAutomatic(offset) && !at.Prose().Doc.InCode(offset) && !followsRunVerb(at.Prose(), offset) {
			continue
		}
		c, earlier := at.commandAt(offset)
		if c == nil || len(c.Args) == 0 && !page {
			c = at.listedCommand(offset, c)
		}
		if c != nil && c != last && (!page || at.isAutomatic(offset) || !at.isExcused(offset)) {
			visit(c, earlier)
		}
		last = c
	}
}

// addTasks adds the make targets and package scripts that a file runs.
func (w *walk) addTasks(from stop) {
	if !hasRunners(w.Snapshot) {
		return
	}
	for _, runner := range tasks.Runners {
		usual := w.usualFiles(from.Resource, runner)
		if len(usual) == 0 && !source.Contains(from.text(), "cd ", " -C", " -f ", " --prefix", " --cwd", " --dir", " --file") {
			continue
		}
		for _, program := range runner.Programs {
			from.commandsWith(program, func(c *shell.Command, earlier []*shell.Command) {
				if c.Name == program {
					w.addRequest(from.Resource, c, runner, runner.Request(c, earlier), usual)
				}
			})
		}
	}
}

func (w *walk) addRequest(from *Resource, c *shell.Command, runner *tasks.Runner, request tasks.Request, usual []*Resource) {
	candidates := usual
	for _, written := range request.Paths {
		if found := from.Resolve(written, false).Found; found.Target.Kind == snapshot.File && runnerOf(found.Path) == runner {
			candidates = []*Resource{w.resourceAt(found)}
			break
		}
		if !strings.ContainsAny(written, "$<{~") && !strings.HasPrefix(written, "/") {
			candidates = nil // It names some folder of the user's.
		}
	}
	for _, task := range request.Tasks {
		for _, r := range candidates {
			if recipe := r.tasks().Recipe(task); len(recipe) > 0 {
				w.add(r, Invocation{From: from, Span: c.Span, How: Run, Command: c, Task: r.tasks().Name(task), Recipe: recipe})
				break
			}
		}
	}
}

// usualFiles returns the files that a runner may read when it is told of no folder, most likely first: the one beside
// the file that calls it, the skill's own, and the project's if a host loads the skill from that project.
func (w *walk) usualFiles(from *Resource, runner *tasks.Runner) (files []*Resource) {
	in := func(dir string) {
		for _, name := range runner.Files {
			name = snapshot.Join(dir, name)
			if target := w.Snapshot.Resolve(name); target.Kind == snapshot.File {
				files = append(files, w.resourceAt(snapshot.Node{Path: name, Target: target}))
			}
		}
	}
	if !from.IsPage() {
		in(snapshot.Parent(from.Path))
	}
	if w.Kind == KindSkill {
		in(w.Dir())
		in(snapshot.Join(w.Dir(), "scripts"))
	}
	if root, _ := hosts.RootOf(w.Path); root != nil {
		in(path.Clean(w.ProjectDir))
	}
	return files
}
