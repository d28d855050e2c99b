// Package registry finds every skill and slash command of a repository, and works out which of them a run covers.
package registry

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Definition is one skill or command. Copies of it are further locations, not further definitions.
type Definition struct {
	// Location is the first of Locations that is no symlink.
	Location
	*Summary
	Locations []Location
	// Name is a command's file name, or a skill's declared name, or else its folder's.
	Name string
	// Index is its place in [Registry.Definitions].
	Index int
	// Origin is the folder, as it was given, of the other registry that it comes from, or "" for this repository.
	Origin string

	home *Registry
}

// Display returns the definition's path as reports print it.
func (d *Definition) Display() string {
	if d.Origin == "" {
		return d.Path
	}
	return strings.TrimSuffix(d.Origin, "/") + "/" + d.Path
}

// Open reads the definition afresh.
func (d *Definition) Open() *skill.Skill { return d.OpenAt(d.Location) }

// OpenAt reads the definition at one of its locations.
func (d *Definition) OpenAt(loc Location) *skill.Skill {
	if d.noted && loc.Path == d.Path {
		return skill.Reopen(d.home.Snapshot, loc.Place, d.home.IsEntry)
	}
	return skill.Open(d.home.Snapshot, loc.Place, d.home.IsEntry)
}

// Registry is every definition of a repository, and of any others that were added to it.
type Registry struct {
	*Layout
	// Definitions are sorted by path, with those of other registries last.
	Definitions []*Definition

	contents  sync.Map
	summaries map[string]*Summary
	byPath    map[string]*Definition
	byName    map[string][]*Definition
}

// Read reads every entry file of a layout. known may supply summaries of files that are certain to be unchanged.
func Read(layout *Layout, known func(real string) *Summary) *Registry {
	r := &Registry{Layout: layout, summaries: make(map[string]*Summary, len(layout.Locations))}
	var distinct []*Location
	for i := range layout.Locations {
		loc := &layout.Locations[i]
		if _, seen := r.summaries[loc.Real]; !seen {
			r.summaries[loc.Real], distinct = nil, append(distinct, loc)
		}
	}
	for i, summary := range parallel.Map(distinct, func(loc *Location) *Summary {
		if known != nil {
			if summary := known(loc.Real); summary != nil {
				return summary
			}
		}
		return summarise(layout.Snapshot, loc.Path, layout.options.AllChecked)
	}) {
		r.summaries[distinct[i].Real] = summary
	}
	r.setAsideDerived()
	for _, copies := range r.groupCopies() {
		r.Definitions = append(r.Definitions, r.define(copies))
	}
	slices.SortFunc(r.Definitions, func(a, b *Definition) int { return strings.Compare(a.Path, b.Path) })
	r.index()
	return r
}

func (r *Registry) define(copies []Location) *Definition {
	rank := func(loc Location) int {
		switch {
		case loc.SafetyOnly:
			return 2
		case loc.Real != loc.Path:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(copies, func(a, b Location) int { return rank(a) - rank(b) })
	d := &Definition{Location: copies[0], Locations: copies, Summary: r.summaries[copies[0].Real], home: r}
	d.Name = d.NameFor(d.DeclaredName)
	return d
}

func (r *Registry) index() {
	r.byPath, r.byName = make(map[string]*Definition, len(r.Definitions)), make(map[string][]*Definition, len(r.Definitions))
	for i, d := range r.Definitions {
		d.Index = i
		r.byName[strings.ToLower(d.Name)] = append(r.byName[strings.ToLower(d.Name)], d)
		for _, loc := range d.Locations {
			if d.Origin == "" {
				r.byPath[loc.Path] = d
			}
		}
	}
}

// Add appends the definitions of another registry, which are compared with but never checked.
func (r *Registry) Add(origin string, other *Registry) {
	for _, d := range other.Definitions {
		added := *d
		added.Origin = origin
		r.Definitions = append(r.Definitions, &added)
	}
	r.index()
}

// Remove takes definitions out of the registry.
func (r *Registry) Remove(unwanted func(*Definition) bool) {
	r.Definitions = slices.DeleteFunc(r.Definitions, unwanted)
	r.index()
}

// At returns this repository's definition with an entry file at a path, or nil.
func (r *Registry) At(path string) *Definition { return r.byPath[path] }

// Named returns the definitions with a name, in any case.
func (r *Registry) Named(name string) []*Definition { return r.byName[strings.ToLower(name)] }

// IsEntry reports whether a real path is the entry file of a definition.
func (r *Registry) IsEntry(real string) bool {
	_, ok := r.summaries[real]
	return ok
}

// SummaryOf returns what was read from an entry file, or nil.
func (r *Registry) SummaryOf(real string) *Summary { return r.summaries[real] }

// Holding returns the skill whose folder is the nearest one at or above a path, and its location there.
func (r *Registry) Holding(name string) (*Definition, Location) {
	for dir := name; ; dir = snapshot.Parent(dir) {
		for _, base := range []string{skill.FileName, "skill.md", "Skill.md", "SKILL.MD"} {
			if d := r.byPath[snapshot.Join(dir, base)]; d != nil && !snapshot.Within(name, skill.StateDir) {
				return d, d.LocationAt(snapshot.Join(dir, base))
			}
		}
		if dir == "." {
			return nil, Location{}
		}
	}
}

// IsSetAside reports whether a file belongs to a definition that is checked for holds only, wherever it stands.
func (r *Registry) IsSetAside(name string) bool {
	d := r.At(name)
	if d == nil {
		d, _ = r.Holding(name)
	}
	return d != nil && d.SafetyOnly
}

// LocationAt returns the location with an entry file at a path, which must be one of the definition's.
func (d *Definition) LocationAt(path string) Location {
	return d.Locations[slices.IndexFunc(d.Locations, func(loc Location) bool { return loc.Path == path })]
}
