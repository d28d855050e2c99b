package registry

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Options say what belongs in a registry. The zero value takes everything but fixtures.
type Options struct {
	// Contents spare a registry that is read again after some edits the comparing of its other copies.
	Contents Contents
	// Hosts returns the hosts configured for a path, if any.
	Hosts func(path string) []hosts.ID
	// Excluded tells the paths that the config leaves out, and Trusted those that the trusted config does.
	// A path that only the first leaves out is still checked for holds.
	Excluded, Trusted func(path string) bool
	// WasExcluded tells those that the config left out before the change under test.
	WasExcluded func(path string) bool
	// Moved tells the definitions that the change under test brought here from a place that was checked.
	Moved func(path string) bool
	// Named are paths given outright. Nothing at or below them is left out for lying where they lie.
	Named []string
	// AllChecked says that the run covers every definition, so that nothing is saved by skimming one.
	AllChecked bool
}

func (o *Options) hosts(path string, implied []hosts.ID) []hosts.ID {
	if o.Hosts != nil {
		if configured := o.Hosts(path); len(configured) > 0 {
			return configured
		}
	}
	if len(implied) == 0 {
		return []hosts.ID{hosts.Spec}
	}
	return implied
}

// fromNamed returns a path as seen from the innermost named folder that holds it. Whoever names a folder of fixtures
// wants what is in it checked.
func (o *Options) fromNamed(path string) string {
	shortest := path
	for _, name := range o.Named {
		if snapshot.Within(path, name) && len(snapshot.Relative(path, name)) < len(shortest) {
			shortest = snapshot.Relative(path, name)
		}
	}
	return shortest
}

// isBelow reports whether a path lies below a folder of a kind, other than by the choice of whoever named it.
func (o *Options) isBelow(path string, kind func(string) bool) bool {
	return folderAbove(path, kind) != "" && folderAbove(o.fromNamed(path), kind) != ""
}

func passes(test func(string) bool, path string) bool { return test != nil && test(path) }

// namedOutright reports whether a named path is the definition, lies within it, or is an excluded folder around it.
func (o *Options) namedOutright(loc *Location) bool {
	return slices.ContainsFunc(o.Named, func(name string) bool {
		return snapshot.Within(name, loc.own()) || name != "." && passes(o.Excluded, name) && snapshot.Within(loc.Path, name)
	})
}

// admit decides whether a location is part of the registry, and whether for holds only.
func (l *Layout) admit(loc *Location) bool {
	switch o := &l.options; {
	case o.namedOutright(loc):
		return true
	case loc.Plugin == nil && o.isBelow(loc.own(), isLeftOutFolder):
		loc.SafetyOnly = true
		return passes(o.Moved, loc.Path) && !passes(o.Trusted, loc.Path)
	case passes(o.Excluded, loc.Path):
		loc.SafetyOnly, l.Excluded = true, append(l.Excluded, loc.Path)
		return !passes(o.Trusted, loc.Path)
	}
	loc.SafetyOnly = l.isNoSkill(loc)
	return true
}
