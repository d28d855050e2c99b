package registry

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// groupCopies gathers the locations whose files all match. Only those with equal entry files are compared in full.
func (r *Registry) groupCopies() [][]Location {
	type key struct {
		kind skill.Kind
		hash uint64
		// name keeps apart what is known by its place: commands, and skills that declare no name.
		name string
	}
	var alike [][]Location
	index := make(map[key]int, len(r.Locations))
	for _, loc := range r.Locations {
		summary := r.summaries[loc.Real]
		k := key{loc.Kind, summary.hash, loc.NameFor(summary.DeclaredName)}
		if !summary.Readable || loc.Detached {
			k.name = loc.Real
		}
		if _, seen := index[k]; !seen {
			index[k], alike = len(alike), append(alike, nil)
		}
		alike[index[k]] = append(alike[index[k]], loc)
	}
	return slices.Concat(parallel.Map(alike, r.splitByContent)...)
}

func (r *Registry) splitByContent(alike []Location) [][]Location {
	if !slices.ContainsFunc(alike[1:], func(loc Location) bool { return r.readAt(loc) != r.readAt(alike[0]) }) {
		return [][]Location{alike}
	}
	var groups [][]Location
	index := map[string]int{}
	for _, loc := range alike {
		content := r.contentKey(loc)
		if _, seen := index[content]; !seen {
			index[content], groups = len(groups), append(groups, nil)
		}
		groups[index[content]] = append(groups[index[content]], loc)
	}
	return groups
}

// readAt returns where a location's files are read: for a symlinked folder, where it really is.
func (r *Registry) readAt(loc Location) skill.Place {
	place := loc.Place
	if loc.Kind != skill.KindSkill || r.Snapshot.Resolve(loc.Dir()).Path == path.Dir(loc.Real) {
		place.Path = loc.Real
		if at, found := r.find(loc.Real); found && loc.Plugin == nil && loc.Root == nil { // No host gives it other variables here.
			return r.Locations[at].Place
		}
	}
	return place
}

// contentKey is equal for locations with the same files.
func (r *Registry) contentKey(loc Location) string {
	place := r.readAt(loc)
	if kept, ok := r.options.Contents[place]; ok {
		r.contents.Store(place, kept)
		return kept.key
	}
	sums, err := skill.Open(r.Snapshot, place, r.IsEntry).Sums()
	if err != nil {
		return place.Path
	}
	for i, sum := range sums {
		if strings.HasPrefix(sum.Name, "/") { // Each copy may have its own copy of a shared file.
			sums[i].Name = "/" + path.Base(sum.Name)
		}
	}
	slices.SortFunc(sums, func(a, b skill.Sum) int { return strings.Compare(a.Name+a.Hash, b.Name+b.Hash) })
	found := content{skill.Digest(sums), sums}
	r.contents.Store(place, found)
	return found.key
}

// Contents has what was worked out to compare the copies of skills, by their places.
type Contents map[skill.Place]content

type content struct {
	key  string
	sums []skill.Sum
}

// ContentsAfter returns those that still hold for a snapshot once some of its files are replaced.
func (r *Registry) ContentsAfter(snap *snapshot.Snapshot, edited map[string]string) Contents {
	if snap != r.Snapshot {
		return nil
	}
	for name := range edited {
		if r.Snapshot.Resolve(name).Path != name || !r.Snapshot.Resolve(name).Exists() { // A new file may join any skill.
			return nil
		}
	}
	kept := Contents{}
	for place, value := range r.contents.Range {
		place, c := place.(skill.Place), value.(content) //nolint:forcetypeassert // Only contentKey stores.
		if !slices.ContainsFunc(c.sums, func(sum skill.Sum) bool { _, is := edited[sum.Path]; return is }) {
			kept[place] = c
		}
	}
	return kept
}
