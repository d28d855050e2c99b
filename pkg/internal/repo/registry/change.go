package registry

import (
	"path"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/manifest"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Change is the difference between a base and the content under test.
type Change struct {
	Base, Head *snapshot.Snapshot
	// Files are sorted by path.
	Files []snapshot.Change
	// BaseLayout returns where the base's definitions were.
	BaseLayout func() *Layout
	// Renames returns the old path of each Markdown file that was moved, by its new path.
	Renames func() map[string]string

	status map[string]snapshot.Status
}

// Compare finds the files that differ. The options are those for discovery in the base.
func Compare(base, head *snapshot.Snapshot, options Options) *Change {
	c := &Change{Base: base, Head: head, Files: snapshot.Diff(base, head), status: map[string]snapshot.Status{}}
	for _, file := range c.Files {
		c.status[file.Path] = file.Status
	}
	c.BaseLayout = sync.OnceValue(func() *Layout { return Discover(base, options) })
	c.Renames = sync.OnceValue(c.findRenames)
	return c
}

// Status returns how a file changed, or 0 when it did not.
func (c *Change) Status(name string) snapshot.Status { return c.status[name] }

// Touches reports whether a file changed, or any file below a folder.
func (c *Change) Touches(name string) bool {
	if name == "." || c.status[name] != 0 {
		return len(c.Files) > 0
	}
	i := sort.Search(len(c.Files), func(i int) bool { return c.Files[i].Path >= name+"/" })
	return i < len(c.Files) && snapshot.Within(c.Files[i].Path, name)
}

// OldPath returns the path that an entry file had in the base, or "" when it is new.
func (c *Change) OldPath(entry string) string {
	if c.Base.Resolve(entry).Kind == snapshot.File {
		return entry
	}
	return c.Renames()[entry]
}

// Moved reports whether an entry file was brought to its path from a place where the base had a definition.
func (c *Change) Moved(entry string) bool {
	old := ""
	if c.status[entry] == snapshot.Added {
		old = c.Renames()[entry]
	}
	return old != "" && slices.ContainsFunc(c.BaseLayout().Locations, func(loc Location) bool { return loc.Path == old })
}

// changedLocations returns the paths of the locations that the change affects.
func (r *Registry) changedLocations(c *Change) map[string]bool {
	changed := map[string]bool{}
	var shared, relinked, manifests, releases bool
	for _, file := range c.Files {
		if r.At(file.Path) != nil {
			changed[file.Path] = true
		}
		holder := file.Path
		if path.Base(holder) == skill.FileName && file.Status == snapshot.Added {
			holder = snapshot.Parent(snapshot.Parent(holder)) // A new nested skill takes files from the skill around it.
		}
		if d, loc := r.Holding(holder); d != nil && r.At(file.Path) == nil || d != nil && holder != file.Path {
			changed[loc.Path] = true
		}
		relinked = relinked || isLink(c.Base, file.Path) || isLink(c.Head, file.Path)
		manifests = manifests || manifest.IsManifest(file.Path)
		releases = releases || snapshot.Within(file.Path, ReleaseDir)
		shared = shared || !r.IsEntry(file.Path) && !snapshot.Within(file.Path, ReleaseDir)
	}
	for _, loc := range r.Locations {
		if c.status[loc.Real] != 0 || releases && c.status[ReleasePath(loc.Path)] != 0 {
			changed[loc.Path] = true
		}
	}
	if manifests || relinked {
		r.markReloaded(c.BaseLayout(), changed)
	}
	if shared || relinked {
		hadDeleted := r.usersOfDeleted(c)
		for _, loc := range r.locationsWhere(func(s *skill.Skill) bool { return !changed[s.Path] && (c.affects(s, relinked) || hadDeleted(s.Place)) }) {
			changed[loc.Path] = true
		}
	}
	return changed
}

// usersOfDeleted returns the test for a definition that would have one of the deleted files, if they were still there.
// An import or a bare name leaves no trace of the file once that is gone.
func (r *Registry) usersOfDeleted(c *Change) func(skill.Place) bool {
	deleted := map[string]string{}
	for _, file := range c.Files {
		if file.Status == snapshot.Deleted && !c.Head.Resolve(file.Path).Exists() {
			deleted[file.Path] = ""
		}
	}
	if len(deleted) == 0 {
		return func(skill.Place) bool { return false }
	}
	restored := c.Head.With(deleted)
	return func(place skill.Place) bool {
		return slices.ContainsFunc(skill.Open(restored, place, r.IsEntry).Files(), func(f *skill.Resource) bool {
			return f.External && c.status[f.Target.Path] == snapshot.Deleted
		})
	}
}

func isLink(snap *snapshot.Snapshot, name string) bool {
	entry, ok := snap.Entry(name)
	return ok && entry.Mode == snapshot.Symlink
}

// markReloaded marks the locations that now load differently: for other hosts, under another plugin, or at all.
func (r *Registry) markReloaded(base *Layout, changed map[string]bool) {
	loading := func(loc Location) string {
		parts := []string{loc.Real, loc.PluginDir}
		if loc.Plugin != nil {
			parts = append(parts, loc.Plugin.Name)
		}
		for _, host := range loc.Hosts {
			parts = append(parts, string(host))
		}
		return strings.Join(parts, "\x00")
	}
	before := make(map[string]string, len(base.Locations))
	for _, loc := range base.Locations {
		before[loc.Path] = loading(loc)
	}
	for _, loc := range r.Locations {
		if before[loc.Path] != loading(loc) {
			changed[loc.Path] = true
		}
	}
}

// affects reports whether the change reaches a skill through a symlink or a file outside its folder.
func (c *Change) affects(s *skill.Skill, relinked bool) bool {
	for _, file := range s.Files() {
		if c.status[file.Target.Path] != 0 || relinked && c.Base.Resolve(file.Path).Path != file.Target.Path {
			return true
		}
		if (file.IsMarkdown() || file.IsScript()) && slices.ContainsFunc(file.References(), func(ref skill.Reference) bool { return c.removed(file, ref) }) {
			return true
		}
	}
	dir := c.Head.Resolve(s.Dir()).Path
	return s.Kind == skill.KindSkill && dir != s.Dir() && c.Touches(dir)
}

// removed reports whether the change took away what a reference led to.
func (c *Change) removed(from *skill.Resource, ref skill.Reference) bool {
	for _, candidate := range ref.Paths {
		if candidate == ref.Found.Path {
			break
		}
		if was := c.Base.Resolve(candidate); was.Exists() && from.Claims(ref, skill.IsScriptName(candidate)) {
			return true
		}
	}
	return false
}

// locationsWhere opens every location, and returns those that pass a test.
func (r *Registry) locationsWhere(test func(*skill.Skill) bool) []Location {
	var passed []Location
	for i, ok := range parallel.Map(r.Locations, func(loc Location) bool { return test(skill.Open(r.Snapshot, loc.Place, r.IsEntry)) }) {
		if ok {
			passed = append(passed, r.Locations[i])
		}
	}
	return passed
}
