package skill

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

type entryPointsKey struct{}

// entryPoints returns the commands that a pyproject.toml installs, each with its "module:function".
func (r *Resource) entryPoints() map[string]string {
	return Once(r, entryPointsKey{}, func() map[string]string {
		var file struct {
			Project struct{ Scripts map[string]string }
			Tool    struct {
				Poetry struct{ Scripts map[string]string }
			}
		}
		_ = toml.Unmarshal([]byte(r.text()), &file) // An invalid file installs nothing.
		if file.Project.Scripts == nil {
			file.Project.Scripts = file.Tool.Poetry.Scripts
		}
		delete(file.Project.Scripts, "")
		return file.Project.Scripts
	})
}

type binariesKey struct{}

// binaries returns the commands that a package.json installs, each with its file.
func (r *Resource) binaries() map[string]string {
	return Once(r, binariesKey{}, func() (commands map[string]string) {
		var file struct {
			Name string
			Bin  json.RawMessage
		}
		_ = json.Unmarshal([]byte(r.text()), &file) // An invalid file installs nothing.
		if only := ""; json.Unmarshal(file.Bin, &only) == nil {
			return map[string]string{path.Base(file.Name): only}
		}
		_ = json.Unmarshal(file.Bin, &commands)
		delete(commands, "")
		return commands
	})
}

// callsOf returns the commands with which the file says to run an installed program.
func (r *Resource) callsOf(name string) (calls []*shell.Command) {
	for offset := range source.Occurrences(r.ShellText(), name) {
		if !r.mayOrder(offset, name) {
			continue
		}
		c, _ := r.commandAt(offset)
		isRun := c != nil && (c.Name == name && len(c.Args) > 0 || isInterpreter(c.Name))
		if isRun && (!r.IsPage() || !r.isExcused(offset)) {
			calls = append(calls, c)
		}
	}
	return calls
}

// addBinaries adds the files behind the commands of the skill's own Node package that a file runs.
func (w *walk) addBinaries(from *Resource) {
	manifest := w.files.byPath[snapshot.Join(w.Dir(), "package.json")]
	if manifest == nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(manifest.binaries())) {
		if file := manifest.Resolve(manifest.binaries()[name], true).Found; file.Target.Kind == snapshot.File {
			for _, c := range from.callsOf(name) {
				w.add(w.resourceAt(file), Invocation{From: from, Span: c.Span, How: Run})
			}
		}
	}
}

// addEntryPoints adds the modules behind the commands of the skill's own Python package that a file runs.
func (w *walk) addEntryPoints(from *Resource) {
	project := w.files.byPath[snapshot.Join(w.Dir(), "pyproject.toml")]
	if project == nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(project.entryPoints())) {
		module, _, _ := strings.Cut(project.entryPoints()[name], ":")
		for _, c := range from.callsOf(name) {
			for _, ref := range project.pythonModule(strings.ReplaceAll(module, ".", "/"), "/__init__.py", []string{snapshot.Join(w.Dir(), "src")}) {
				w.add(w.resourceAt(ref.Found), Invocation{From: from, Span: c.Span, How: Run})
			}
		}
	}
}
