package registry

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// departures has what the change removed or renamed, by its old name in lower case. Of the base it reads only the
// entry files that changed.
var departures = rule.Shared(func(run *rule.Run) map[string]departure {
	change := run.Scope.Change
	if change == nil {
		return nil
	}
	changed := changedInBase(run)
	names := parallel.Map(changed, func(loc registry.Location) string { return skill.Open(change.Base, loc.Place, nil).Name() })
	departed := map[string]departure{}
	var newPaths map[string]string
	for i, loc := range changed {
		if names[i] == "" || len(run.Registry.Named(names[i])) > 0 {
			continue
		}
		if newPaths == nil {
			newPaths = map[string]string{}
			for now, then := range change.Renames() {
				newPaths[then] = max(newPaths[then], now)
			}
		}
		gone := departure{Location: loc}
		if d := cmp.Or(run.Registry.At(loc.Path), run.Registry.At(newPaths[loc.Path])); d != nil {
			gone.successor = d.Name
		} else if change.Head.Resolve(loc.Path).Kind == snapshot.File {
			continue // It is only left out of the registry.
		}
		departed[strings.ToLower(names[i])] = gone
	}
	return departed
})

// changedInBase returns the base's locations whose entry file changed. Only a deletion calls for the base's layout.
func changedInBase(run *rule.Run) (changed []registry.Location) {
	change := run.Scope.Change
	if slices.ContainsFunc(change.Files, func(file snapshot.Change) bool { return file.Status == snapshot.Deleted }) {
		for _, loc := range change.BaseLayout().Locations {
			if change.Status(loc.Real) != 0 || run.Registry.At(loc.Path) == nil {
				changed = append(changed, loc)
			}
		}
		return changed
	}
	for _, file := range change.Files {
		if d := run.Registry.At(file.Path); d != nil && file.Status == snapshot.Modified {
			changed = append(changed, d.LocationAt(file.Path))
		}
	}
	return changed
}
