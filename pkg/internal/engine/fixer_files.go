package engine

import (
	"maps"
	"path"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

// with returns the workspace with new contents. Only [finding.Relink] edits a symlink, whose content is its target.
func (m *fixer) with(contents map[string]string) (*workspace.Workspace, error) {
	w, files, links := *m.w, maps.Clone(contents), map[string]string{}
	for name, target := range contents {
		if m.isBrokenLink(name) {
			links[name] = target
			delete(files, name)
		}
	}
	if len(links) > 0 {
		w.Head = w.Head.WithLinks(links)
	}
	return w.With(files)
}

func (m *fixer) isBrokenLink(name string) bool {
	return m.w.Head.Pointer(name) != "" && !m.w.Head.Resolve(name).Exists()
}

// contents applies a batch, and changes each copy of a skill in the same way, so that they stay one skill.
func (m *fixer) contents(batch []fix.Step) (map[string]string, error) {
	var edits []finding.Edit
	for _, step := range batch {
		edits = append(edits, step.Finding.Fix.Edits...)
	}
	contents, err := fix.Apply(m.w.Head, edits)
	if err != nil {
		return nil, err
	}
	for _, step := range batch {
		def := m.w.Registry.At(step.Finding.Skill)
		for _, edit := range step.Finding.Fix.Edits {
			if def == nil {
				break
			}
			for _, from := range def.Locations {
				dir := path.Dir(from.Real)
				for i := 0; snapshot.Within(edit.Path, dir) && i < len(def.Locations); i++ {
					twin := m.w.Head.Resolve(path.Join(path.Dir(def.Locations[i].Real), snapshot.Relative(edit.Path, dir))).Path
					if _, edited := contents[twin]; !edited && !def.Locations[i].SafetyOnly && m.raw(twin) == m.raw(edit.Path) {
						contents[twin] = contents[edit.Path]
					}
				}
			}
		}
	}
	return contents, nil
}

// raw returns a file as it is now, or "" when there is none.
func (m *fixer) raw(name string) string {
	data, _ := m.w.Head.Read(name, source.MaxSize)
	return string(data)
}

func (m *fixer) record(batch []fix.Step, contents map[string]string) {
	for name, after := range contents {
		file, known := m.originals[name]
		if !known && m.isBrokenLink(name) {
			file = fix.File{Path: name, Before: m.w.Head.Pointer(name), Link: true}
		} else if !known {
			file = fix.File{Path: name, Before: m.raw(name), Created: !m.w.Head.Resolve(name).Exists()}
		}
		file.After = after
		m.originals[name] = file
	}
	for _, step := range batch {
		for _, edit := range step.Finding.Fix.Edits {
			change := fix.Change{Path: edit.Path, Line: max(edit.Start.Line, 1), After: edit.New}
			if file, err := m.w.Head.Text(edit.Path); err == nil {
				change.Before = file.Slice(edit.Span)
			}
			step.Changes = append(step.Changes, change)
		}
		p := problemOf(step.Finding)
		m.numbers[p] = slices.DeleteFunc(m.numbers[p], func(n int) bool { return n == step.Number })
		m.outcome.Steps = append(m.outcome.Steps, step)
	}
}
