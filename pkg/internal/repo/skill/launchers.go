package skill

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// launcher is a command that runs a folder, or a file that is not named as a script.
type launcher struct {
	// words start the command, and extensions are those of the files that it runs.
	words      string
	extensions []string
	how        How
	// inFolder returns the files that it runs when it is given a folder. It may be nil.
	inFolder func(from *Resource, dir string) []snapshot.Node
}

var launchers = []launcher{
	{"ansible-playbook", []string{".yml", ".yaml"}, Followed, nil},
	{"jupyter execute", []string{".ipynb"}, Run, nil},
	{"--execute", []string{".ipynb"}, Run, nil},
	{"papermill", []string{".ipynb"}, Run, nil},
	{"go run", []string{".go"}, Run, goPackage},
	{"node .", nil, Run, nodePackage},
}

func goPackage(from *Resource, dir string) (files []snapshot.Node) {
	from.owner.Snapshot.Walk(dir, func(node snapshot.Node) bool {
		if path.Dir(node.Path) == dir && path.Ext(node.Path) == ".go" && !strings.HasSuffix(node.Path, "_test.go") {
			files = append(files, node)
		}
		return true
	})
	return files
}

func nodePackage(from *Resource, dir string) []snapshot.Node {
	main := path.Join(dir, from.packageAt(dir).Main)
	for _, ending := range moduleEndings {
		name := path.Clean(main + ending)
		if target := from.owner.Snapshot.Resolve(name); target.Kind == snapshot.File {
			return []snapshot.Node{{Path: name, Target: target}}
		}
	}
	return nil
}

// launches returns the launchers' commands that the file says to run.
func (r *Resource) launches() (all []indirect) {
	for i, l := range launchers {
		for offset := range source.Occurrences(r.ShellText(), l.words) {
			if !r.mayOrder(offset, l.words) || r.IsPage() && !r.isAutomatic(offset) && r.isExcused(offset) {
				continue
			}
			if c, _ := r.commandAt(offset); c != nil && !prints(c.Name) {
				all = append(all, indirect{Command: c, launcher: &launchers[i]})
			}
		}
	}
	return all
}

// addLaunched adds what a launcher's command runs.
func (w *walk) addLaunched(from *Resource, c *shell.Command, l *launcher) {
	if c.Has("--syntax-check", "--check", "--list-tasks", "--help") {
		return
	}
	folder := lastFolderChange(from.text()[max(c.Span.Start-maxPathLength, 0):c.Span.Start])
	operands := slices.DeleteFunc(c.Operands(), func(word shell.Word) bool { return word.Text == "run" })
	for i, operand := range operands {
		found := from.Resolve(path.Join(folder, operand.Text), false).Found
		if found.Path == "" && operand.Text != "." {
			found = from.Resolve(operand.Text, false).Found
		} else if folder == "" && operand.Text == "." {
			found = snapshot.Node{Path: w.Dir(), Target: w.Snapshot.Resolve(w.Dir())}
		}
		var files []snapshot.Node
		switch {
		case found.Target.Kind == snapshot.File && slices.Contains(l.extensions, path.Ext(found.Path)):
			files = append(files, found)
		case found.Target.Kind == snapshot.Dir && l.inFolder != nil && i == 0:
			files = l.inFolder(from, found.Path)
		}
		for _, file := range files {
			w.add(w.resourceAt(file), Invocation{From: from, Span: c.Span, How: l.how, Launched: true})
		}
		if len(files) > 0 && slices.Contains(l.extensions, ".ipynb") { // A second notebook is its output.
			return
		}
	}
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
