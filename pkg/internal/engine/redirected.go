package engine

import (
	"path"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/locate"
)

// withRedirected adds to the scope the unchanged definitions whose imports or commands lead to other files, since the
// change edits a file such as tsconfig.json, which is none of theirs.
func withRedirected(w *workspace.Workspace) *workspace.Workspace {
	redirects := func(file snapshot.Change) bool {
		return locate.IsManifest(path.Base(file.Path)) && w.Scope.Changes(file.Path)
	}
	if w.Scope.Change == nil || !slices.ContainsFunc(w.Scope.Change.Files, redirects) {
		return w
	}
	rest := w.Scope.Unchanged(w.Registry)
	var redirected []registry.Checked
	for i, differs := range parallel.Map(rest, func(d registry.Checked) bool {
		invoked := func(snap *snapshot.Snapshot) []*skill.Resource {
			return skill.Open(snap, d.At.Place, w.Registry.IsEntry).Invoked()
		}
		now := invoked(w.Head)
		sameIn := func(c *registry.Change) bool {
			return slices.EqualFunc(invoked(c.Base), now, func(a, b *skill.Resource) bool { return a.Path == b.Path })
		}
		return !sameIn(w.Scope.Change) && !slices.ContainsFunc(w.Scope.Merged, sameIn)
	}) {
		if differs {
			redirected = append(redirected, rest[i])
		}
	}
	wider := *w
	wider.Scope = w.Scope.With(redirected)
	return &wider
}
