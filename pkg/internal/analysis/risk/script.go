package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// scriptOperations returns those of a script, or of the make targets or package scripts that are run.
func (k *knowledge) scriptOperations(r *skill.Resource, file *source.File) []Operation {
	searchFor := func(matches func(*search) []command.Match) []Operation {
		a := &search{knowledge: k, file: file}
		for _, m := range matches(a) {
			a.add(Operation{Match: m, Origin: Script})
		}
		return a.Operations
	}
	var recipe []source.Span
	for _, inv := range r.Invocations() {
		recipe = append(recipe, inv.Recipe...)
	}
	if !slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool { return inv.Task != "" }) {
		return skill.Once(r, scriptKey{k}, func() []Operation {
			return searchFor(func(a *search) []command.Match { return a.scriptMatches(file, r.Ext()) })
		})
	}
	slices.SortFunc(recipe, func(x, y source.Span) int { return x.Start - y.Start })
	return searchFor(func(a *search) []command.Match {
		text := r.ShellText()
		return a.classify(text, shell.ParseLines(text, slices.Compact(recipe), shell.Posix), command.Setting{Script: true}, a.hinted(text))
	})
}

func (a *search) scriptMatches(file *source.File, ext string) []command.Match {
	first := file.Slice(file.LineAt(0))
	dialect, isShell := shell.DialectOf(strings.TrimPrefix(ext, "."))
	switch {
	case ext == ".sql":
		return command.Statements(file.Text)
	case !isShell && (ext != "" || strings.HasPrefix(first, "#!") && !strings.Contains(first, "sh")):
		return a.programMatches(file.Text)
	case !a.keywords.Any(file.Text, tagCommand):
		return nil
	}
	lines := []source.Span{file.All()}
	if len(file.Text) > mostWork {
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
