package skill

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/once"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/locate"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/tasks"
)

func runnerOf(name string) *tasks.Runner { return tasks.ForFile(path.Base(name)) }

func runnerNamed(program string) *tasks.Runner { return tasks.ForProgram(program) }

type tasksKey struct{}

func (r *Resource) tasks() *tasks.File {
	return Once(r, tasksKey{}, func() *tasks.File { return runnerOf(r.Path).Parse(r.text()) })
}

// TasksError says why the tasks of a runner's file were not read.
func (r *Resource) TasksError() error {
	if runnerOf(r.Path) == nil {
		return nil
	}
	return r.tasks().Err
}

// ShellText returns the file's text. Of a Makefile or package.json it returns the recipes as shell, at the offsets that
// they have in the file, and white space for the rest.
func (r *Resource) ShellText() string {
	if (r.holdsStrings() || r.isYAML()) && r.IsPage() {
		return r.Prose().Doc.File.Text
	} else if runnerOf(r.Path) == nil {
		return r.text()
	}
	return r.tasks().Shell
}

type runnersKey struct{}

// hasRunners reports whether a snapshot holds any file of a task runner. Most collections of skills do not.
func hasRunners(snap *snapshot.Snapshot) bool {
	return once.Get(snap.Memo(), runnersKey{}, func() bool {
		return slices.ContainsFunc(snap.Entries(), func(e snapshot.Entry) bool { return runnerOf(e.Path) != nil })
	})
}

// addNamedTargets adds the make targets that a page says to run in words, as in "run the `down` target".
func (w *walk) addNamedTargets(from *Resource) {
	if !from.IsPage() || !hasRunners(w.Snapshot) {
		return
	}
	page := from.Prose()
	for at := range source.Occurrences(from.text(), " target") {
		for _, near := range []int{at - len("a`"), at - len("a` make"), at - len("a` Makefile"), at + len(" target `")} {
			name, inCode := page.Doc.CodeSpanAt(near)
			if !inCode || from.isExcused(near) || !saysToRun(page, page.Doc.BlockAt(near), name).runs {
				continue
			}
			for _, r := range w.usualFiles(from, runnerNamed("make")) {
				if w.addTask(r, Invocation{From: from, Span: name, How: Run, Task: page.Doc.File.Slice(name)}) {
					break
				}
			}
		}
	}
}

// addTasks adds the make targets or package scripts that a command runs.
func (w *walk) addTasks(from *Resource, c order, runner *tasks.Runner) {
	request, candidates := runner.Request(c.Command, c.script[:max(slices.Index(c.script, c.Command), 0)]), w.usualFiles(from, runner)
	for _, written := range request.Paths {
		if found := from.Resolve(written, false).Found; found.Target.Kind == snapshot.File && runnerOf(found.Path) == runner {
			candidates = []*Resource{w.resourceAt(found)}
			break
		}
		if !strings.ContainsAny(written, "$<{~") && !strings.HasPrefix(written, "/") {
			candidates = nil // It names some folder of the user's.
		}
	}
	if request.Package != "" {
		candidates = append(w.packagesNamed(request.Package), candidates...)
	}
	for _, task := range request.Tasks {
		files := candidates
		if len(request.Paths) == 0 && (!tasks.IsConventional(task) || from.saysHere(c.Span.Start)) { // The user's project is unlikely to have that very task too.
			files = slices.Concat(files, w.filesIn(path.Clean(w.PluginDir), runner), w.filesIn(".", runner))
		}
		for _, r := range files {
			if w.addTask(r, Invocation{From: from, Span: c.Span, How: Run, Command: c.Command, Task: task}) {
				break
			}
		}
	}
}

// saysHere reports whether the words before a command of a page say to run it in the skill's own repository.
func (r *Resource) saysHere(at int) bool {
	const near = 120
	return r.IsPage() && source.Contains(r.text()[max(at-near, 0):at], "this repo", "本仓库")
}

// addTask adds a task of a runner's file and of those that it includes, and reports whether there is such a task.
func (w *walk) addTask(main *Resource, inv Invocation) (found bool) {
	const mostIncluded = 32
	if main.IsLFSPointer() || main.TasksError() != nil { // It may have any task.
		w.add(main, inv)
		return true
	}
	family, parsed := []*Resource{main}, []*tasks.File(nil)
	for i := 0; i < min(len(family), mostIncluded); i++ {
		parsed = append(parsed, family[i].tasks())
		for _, name := range parsed[i].Includes {
			included := w.matching(snapshot.Join(snapshot.Parent(main.Path), name))
			if node := main.Resolve(name, true).Found; node.Target.Kind == snapshot.File {
				included = []*Resource{w.resourceAt(node)}
			}
			family = append(family, slices.DeleteFunc(included, func(r *Resource) bool { return runnerOf(r.Path) == nil })...)
		}
	}
	inv.Task = parsed[0].Name(inv.Task)
	for i, recipe := range tasks.Recipes(parsed, inv.Task) {
		if inv.Recipe = recipe; len(recipe) > 0 {
			w.add(family[i], inv)
			found = true
		}
	}
	return found
}

// usualFiles returns the files that a runner may read when it is told of no folder, most likely first: the one beside
// the file that calls it, the skill's own, and the project's if a host loads the skill from that project.
func (w *walk) usualFiles(from *Resource, runner *tasks.Runner) (files []*Resource) {
	in := func(dir string) { files = append(files, w.filesIn(dir, runner)...) }
	if !from.IsPage() {
		in(snapshot.Parent(from.Path))
	}
	if w.Kind == KindSkill {
		in(w.Dir())
		for _, r := range w.files.all {
			if runnerOf(r.Path) == runner && !r.IsSample() && w.Dir() != "." {
				files = append(files, r)
			}
		}
	}
	if w.isProjects() {
		in(path.Clean(w.ProjectDir))
	}
	return files
}

// filesIn returns a runner's files in a folder.
func (w *walk) filesIn(dir string, runner *tasks.Runner) (files []*Resource) {
	for _, name := range runner.Files {
		name = snapshot.Join(dir, name)
		if target := w.Snapshot.Resolve(name); target.Kind == snapshot.File {
			files = append(files, w.resourceAt(snapshot.Node{Path: name, Target: target}))
		}
	}
	return files
}

// packagesNamed returns the manifests in the repository that give a package's name.
func (w *walk) packagesNamed(name string) (files []*Resource) {
	for _, e := range w.Snapshot.Entries() {
		if path.Base(e.Path) == "package.json" && locate.PackageName(path.Dir(e.Path), w.peek) == name {
			files = append(files, w.matching(e.Path)...)
		}
	}
	return files
}
