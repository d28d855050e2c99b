package registry

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Checked is a definition in scope, and the copy that findings are placed on.
type Checked struct {
	*Definition
	At Location
}

// Open reads the definition at the copy in scope.
func (c Checked) Open() *skill.Skill { return c.OpenAt(c.At) }

// Scope is the part of a registry that a run covers.
type Scope struct {
	// Checked are in the registry's order.
	Checked []Checked
	// Change is what differs from the base, or nil without one.
	Change *Change
	// Merged is what differs from each further parent of a merge. Only what differs from them all is covered.
	Merged []*Change

	// has holds each definition in scope at its index.
	has   []*Definition
	named []string
	// changed counts, for each location, the parents that it differs from.
	changed map[string]int
}

// Has reports whether a definition is in scope.
func (s *Scope) Has(d *Definition) bool {
	return d != nil && d.Index < len(s.has) && s.has[d.Index] == d
}

// Reports says whether a finding about two definitions belongs on the first, which is in scope. It is placed on
// the changed one, and on the later one when both are.
func (s *Scope) Reports(on, other *Definition) bool { return !s.Has(other) || other.Index < on.Index }

// Touches reports whether the run covers a file or folder that is no definition's, such as a manifest.
func (s *Scope) Touches(path string) bool {
	return s.isNamed(path) && (s.Change == nil || s.Changes(path))
}

// Changes reports whether there is a change, and it touches a file or folder.
func (s *Scope) Changes(path string) bool {
	return s.Change != nil && s.Change.Touches(path) && !slices.ContainsFunc(s.Merged, func(c *Change) bool { return !c.Touches(path) })
}

// TouchesThrough is [Scope.Touches] for a file whose worth depends on another path, such as a symlink and its target
// or a manifest and what it lists: the run also covers the file when the change touched the other, or took it away.
func (s *Scope) TouchesThrough(file, other string) bool {
	if s.Touches(file) {
		return true
	}
	if s.Change == nil || !s.isNamed(file) && !s.isNamed(other) {
		return false
	}
	sameKind := func(c *Change) bool { return c.Base.Resolve(other).Kind == c.Head.Resolve(other).Kind }
	return other != "." && s.Changes(other) || !sameKind(s.Change) && !slices.ContainsFunc(s.Merged, sameKind)
}

// IsWhole reports whether the run covers the entire repository.
func (s *Scope) IsWhole() bool { return s.Change == nil && s.isNamed(".") }

func (s *Scope) isNamed(path string) bool {
	return len(s.named) == 0 || slices.ContainsFunc(s.named, func(name string) bool { return snapshot.Within(path, name) })
}

var errNothingAt = message.New("no skill or slash command at {0}: a skill is a folder with a SKILL.md", "{0} 下没有技能或斜杠命令：技能是包含 SKILL.md 的文件夹")

// NothingAtError says that a named path leads to no definition.
type NothingAtError struct{ error }

// Unwrap returns the error with its translations.
func (e NothingAtError) Unwrap() error { return e.error }

// Select returns the definitions at, under or around the named paths (all, when there are none). With a change
// it keeps only those that changed, and those that were named outright. A merge has a change from each parent.
func (r *Registry) Select(named []string, changes ...*Change) (*Scope, error) {
	scope := &Scope{named: named}
	outright := map[string]bool{}
	for _, name := range named {
		if r.At(name) != nil {
			outright[name] = true
		} else if d, loc := r.Holding(name); d != nil && (loc.Dir() == name || !r.hasBelow(name)) {
			outright[loc.Path] = true
		} else if !r.hasBelow(name) && !r.selectByFile(name, outright) {
			return nil, NothingAtError{errNothingAt.Err(name)}
		}
	}
	scope.changed = map[string]int{}
	for _, change := range changes {
		scope.Change, scope.Merged = changes[0], changes[1:]
		for path := range r.changedLocations(change) {
			scope.changed[path]++
		}
	}
	scope.addWhere(r, func(loc Location) bool {
		return outright[loc.Path] || scope.isNamed(loc.Path) && (len(changes) == 0 || scope.HasChanged(loc.Path) || r.isReadmitted(loc))
	})
	return scope, nil
}

// HasChanged reports whether the change affects the files or the loading of the definition at a path.
func (s *Scope) HasChanged(path string) bool { return s.changed[path] > len(s.Merged) }

// isReadmitted reports whether the change ends a location's exclusion.
func (r *Registry) isReadmitted(loc Location) bool {
	return passes(r.options.WasExcluded, loc.Path) && !passes(r.options.Excluded, loc.Path)
}

// addWhere adds each of the repository's definitions at the first of its locations that passes a test.
func (s *Scope) addWhere(r *Registry, test func(Location) bool) {
	for _, d := range r.Definitions {
		if first := slices.IndexFunc(d.Locations, test); first >= 0 && d.Origin == "" {
			s.add(Checked{d, d.Locations[first]})
		}
	}
}

// Unchanged returns the definitions under the named paths that are not in scope.
func (s *Scope) Unchanged(r *Registry) []Checked {
	var rest Scope
	rest.addWhere(r, func(loc Location) bool { return s.isNamed(loc.Path) && !s.Has(r.At(loc.Path)) })
	return rest.Checked
}

// With returns the scope with more definitions.
func (s *Scope) With(more []Checked) *Scope {
	all := slices.Concat(s.Checked, more)
	slices.SortFunc(all, func(a, b Checked) int { return a.Index - b.Index })
	wider := Only(all)
	wider.Change, wider.Merged, wider.named, wider.changed = s.Change, s.Merged, s.named, s.changed
	return wider
}

// Only returns the scope of exactly the given definitions.
func Only(checked []Checked) *Scope {
	scope := &Scope{}
	for _, c := range checked {
		scope.add(c)
	}
	return scope
}

func (s *Scope) add(c Checked) {
	s.has = append(s.has, make([]*Definition, max(c.Index+1-len(s.has), 0))...)
	s.Checked, s.has[c.Index] = append(s.Checked, c), c.Definition
}

// hasBelow reports whether anything that rules report on lies at or below a path.
func (r *Registry) hasBelow(dir string) bool {
	from, _ := slices.BinarySearchFunc(r.Locations, dir+"/", func(loc Location, key string) int { return strings.Compare(loc.Path, key) })
	if dir == "." {
		from = 0
	}
	if from < len(r.Locations) && snapshot.Within(r.Locations[from].Path, dir) {
		return true
	}
	for _, listed := range r.Manifests.Listed {
		if snapshot.Within(listed.File.Path, dir) {
			return true
		}
	}
	return slices.ContainsFunc(r.Strays, func(s Stray) bool { return snapshot.Within(s.Path, dir) })
}

// selectByFile marks the definitions that link or run a file which lies in no skill's folder.
func (r *Registry) selectByFile(name string, selected map[string]bool) (found bool) {
	if r.Snapshot.Resolve(name).Kind != snapshot.File {
		return false
	}
	for _, loc := range r.locationsWhere(func(s *skill.Skill) bool {
		return slices.ContainsFunc(s.Files(), func(f *skill.Resource) bool { return f.Target.Path == name })
	}) {
		selected[loc.Path], found = true, true
	}
	return found
}

// ReleaseDir holds the signed releases.
const ReleaseDir = skill.StateDir + "/releases"

// ReleasePath returns where the release of the definition at an entry path is kept.
func ReleasePath(entry string) string {
	const longest = 80
	name := strings.TrimSuffix(strings.TrimSuffix(entry, "/"+skill.FileName), ".md")
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	slug := strings.Join(words, "-")
	hash := sha256.Sum256([]byte(entry))
	return fmt.Sprintf("%s/%s-%x.release", ReleaseDir, slug[max(len(slug)-longest, 0):], hash[:4])
}
