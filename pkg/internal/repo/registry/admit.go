package registry

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Options say what belongs in a registry. The zero value takes everything but fixtures.
type Options struct {
	// Hosts returns the hosts configured for a path, if any.
	Hosts func(path string) []hosts.ID
	// Excluded tells the paths that the config leaves out, and Trusted those that the trusted config does.
	// A path that only the first leaves out is still checked for holds.
	Excluded, Trusted func(path string) bool
	// Moved tells the definitions that the change under test brought here from a place that was checked.
	Moved func(path string) bool
	// Named are paths given outright. Nothing at or below them is left out for lying where they lie.
	Named []string
	// Keep is how many bytes of entry files stay in memory, to spare reading them again when they are checked.
	Keep int64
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

// named reports whether a path lies in a fixture folder only by the choice of whoever named it.
func (o *Options) named(path string) bool {
	return slices.ContainsFunc(o.Named, func(name string) bool {
		return snapshot.Within(path, name) && !inFixture(snapshot.Relative(path, name))
	})
}

// admit decides whether a location is part of the registry, and whether for holds only.
func (l *Layout) admit(loc *Location) bool {
	o := &l.options
	excluded := func(test func(string) bool) bool { return test != nil && test(loc.Path) }
	for _, name := range o.Named {
		inside := name == loc.Path || loc.Kind == skill.KindSkill && loc.Dir() != "." && snapshot.Within(name, loc.Dir())
		if inside || name != "." && o.Excluded != nil && o.Excluded(name) && snapshot.Within(loc.Path, name) {
			return true
		}
	}
	if loc.Plugin == nil && inFixture(loc.Path) && !o.named(loc.Path) {
		loc.SafetyOnly = true
		return excluded(o.Moved) && !excluded(o.Trusted)
	}
	loc.SafetyOnly = excluded(o.Excluded) || l.isSample(loc)
	return !excluded(o.Excluded) || !excluded(o.Trusted)
}

// isSample reports whether a skill is material that another one ships, such as a template among its assets.
// Nothing here loads it, so it need not be sound; but it travels with the skill around it, so its holds count.
func (l *Layout) isSample(loc *Location) bool {
	if loc.Kind != skill.KindSkill || loc.Root != nil || loc.Plugin != nil {
		return false
	}
	for dir := loc.Dir(); dir != "."; dir = snapshot.Parent(dir) {
		if sampleFolders[dir[strings.LastIndexByte(dir, '/')+1:]] {
			if _, inSkill := l.Snapshot.Entry(snapshot.Join(snapshot.Parent(dir), skill.FileName)); inSkill {
				return true
			}
		}
	}
	return false
}

var sampleFolders = map[string]bool{"assets": true, "templates": true, "examples": true, "samples": true, "tests": true, "evals": true}

var fixtureFolders = map[string]bool{
	"node_modules": true, "vendor": true, "third_party": true, ".venv": true, "venv": true, "site-packages": true,
	"testdata": true, "test-data": true, "fixtures": true, "__fixtures__": true, "test-fixtures": true, "test_fixtures": true,
}

// inFixture reports whether a path lies in a dependency or fixture folder that no host loads from. Hosts do load
// from any folder below one of their roots, and from one directly in a skills folder.
func inFixture(path string) bool {
	if _, rootDir := hosts.RootOf(path); rootDir != "" {
		path = rootDir
	}
	parent := ""
	for folder := range strings.SplitSeq(path, "/") {
		if fixtureFolders[folder] && parent != "skills" {
			return true
		}
		parent = folder
	}
	return false
}
