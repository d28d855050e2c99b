package workspace

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

var errInclude = message.New("\"{0}\" under include in {1} matches no skill or command, and {2} is left unchecked: correct the pattern, or remove it",
	"{1} 中 include 下的“{0}”没有匹配任何技能或命令，{2} 因此未被检查：请更正或删除该模式")

// RequireDefinitions fails when a run would pass only because it has not found what it is meant to look at.
func (w *Workspace) RequireDefinitions() error {
	if err := w.requireIncluded(); err != nil {
		return err
	}
	r := w.Registry
	if w.Scope.IsWhole() && len(r.Locations)+len(r.Strays)+len(r.Manifests.Listed)+len(r.Manifests.Broken) == 0 {
		return errNothing.Err(w.Root)
	}
	return nil
}

// requireIncluded fails when include has gone stale: all its patterns match nothing, or one does while the run
// would otherwise reach a definition that none of them covers.
func (w *Workspace) requireIncluded() error {
	stale := w.StaleIncludes()
	if len(stale) == 0 || w.Request.Stdin != nil || w.Scope.Change == nil && len(w.named) > 0 && !w.Scope.IsWhole() {
		return nil
	}
	for _, name := range w.Registry.Excluded {
		touched := w.Scope.Change == nil || w.Scope.Touches(snapshot.Parent(name))
		if !w.Config.Excludes(name) && (touched || len(stale) == len(w.Config.Include)) {
			return errInclude.Err(string(stale[0]), w.Config.Path, name)
		}
	}
	return nil
}

// StaleIncludes returns the patterns under include that match no definition.
func (w *Workspace) StaleIncludes() []config.Glob {
	return slices.DeleteFunc(slices.Clone(w.Config.Include), func(pattern config.Glob) bool {
		return slices.ContainsFunc(w.Registry.Locations, func(loc registry.Location) bool { return pattern.Match(loc.Path) }) ||
			slices.ContainsFunc(w.Registry.Strays, func(stray registry.Stray) bool { return pattern.Match(stray.Path) }) ||
			slices.ContainsFunc(w.Registry.Excluded, pattern.Match)
	})
}
