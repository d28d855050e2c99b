package skill

import (
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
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

// addEntryPoints adds the modules behind the commands of the skill's own Python package that a file runs.
func (w *walk) addEntryPoints(from *Resource) {
	project := w.files.byPath[snapshot.Join(w.Dir(), "pyproject.toml")]
	if project == nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(project.entryPoints())) {
		module, _, _ := strings.Cut(project.entryPoints()[name], ":")
		for offset := range source.Occurrences(from.ShellText(), name) {
			if !from.mayOrder(offset, name) {
				continue
			}
			c, _ := from.commandAt(offset)
			isRun := c != nil && (c.Name == name && len(c.Args) > 0 || isInterpreter(c.Name))
			if isRun && (!from.IsPage() || !from.isExcused(offset)) {
				for _, ref := range project.pythonModule(strings.ReplaceAll(module, ".", "/"), "/__init__.py", []string{snapshot.Join(w.Dir(), "src")}) {
					w.add(w.resourceAt(ref.Found), Invocation{From: from, Span: c.Span, How: Run})
				}
			}
		}
	}
}
