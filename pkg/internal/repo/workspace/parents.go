package workspace

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Parent is a revision that the change starts from, as a workspace of its own with today's lint settings. Its scope holds
// the earlier selves of the definitions now in scope.
type Parent struct {
	*Workspace
	// NewPaths gives today's path for each of theirs.
	NewPaths map[string]string
}

// Parents returns the base, and then whatever is being merged into it. There are none without a change.
func (w *Workspace) Parents() (parents []Parent) {
	if w.Scope.Change != nil {
		parents = append(parents, w.parent(w.Scope.Change, w.BaseRegistry()))
	}
	for _, change := range w.Scope.Merged {
		parents = append(parents, w.parent(change, w.readBase(change)))
	}
	return parents
}

func (w *Workspace) parent(change *registry.Change, earlier *registry.Registry) Parent {
	var checked []registry.Checked
	newPaths := map[string]string{}
	for _, now := range w.Scope.Checked {
		for _, loc := range slices.Concat([]registry.Location{now.At}, now.Locations) {
			old := change.OldPath(loc.Path)
			if d := earlier.At(old); d != nil && newPaths[old] == "" {
				checked, newPaths[old] = append(checked, registry.Checked{Definition: d, At: d.LocationAt(old)}), now.At.Path
				break
			}
		}
	}
	base := w.Checking(checked)
	base.Head, base.Base, base.Registry, base.BaseRegistry, base.isParent = change.Base, nil, earlier, nil, true
	return Parent{base, newPaths}
}

// readBase reads the definitions that a change starts from. It reads no entry file again that is unchanged.
func (w *Workspace) readBase(change *registry.Change) *registry.Registry {
	return w.withOthers(registry.Read(change.BaseLayout(), func(real string) *registry.Summary {
		if change.Status(real) != 0 {
			return nil
		}
		return w.Registry.SummaryOf(real)
	}))
}

// Checking returns the workspace with exactly the given definitions in scope.
func (w *Workspace) Checking(checked []registry.Checked) *Workspace {
	next := *w
	next.Scope = registry.Only(checked)
	return &next
}
