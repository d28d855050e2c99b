package registry

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/manifest"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Location is one place where a definition stands.
type Location struct {
	skill.Place
	// Real is the entry file's path after symlinks.
	Real string
	// Hosts are the hosts that it is meant for: those configured, or else those that its place implies.
	Hosts []hosts.ID
	// Root is the host root that it lies below, or nil, and RootDir is that folder's path.
	Root    *hosts.Root
	RootDir string
	// Plugin is the plugin that loads it, or nil.
	Plugin *manifest.Plugin
	// SafetyOnly marks what is not in use as a skill, such as a fixture or a nested step, or what the change under test
	// tried to leave out. Only holds are looked for there.
	SafetyOnly bool
}

// StrayKind is why something that was meant as a skill is not one.
type StrayKind uint8

// The kinds.
const (
	// Flat is a Markdown file directly in a skills folder.
	Flat StrayKind = iota
	// Dangling is a symlink directly in a skills folder that leads nowhere or out of the repository, or a SKILL.md
	// that is a symlink to nothing.
	Dangling
	// BesideManifest is a command inside .claude-plugin, where only manifests are read.
	BesideManifest
	// Misnamed is a command in a host's folder whose file name lacks the ending that the host looks for.
	Misnamed
	// Unlisted is a command or subagent in the usual folder of a plugin whose manifest lists others.
	Unlisted
)

// Stray is a misplaced candidate.
type Stray struct {
	Location
	Stray StrayKind
}

// Layout is where a repository's definitions are. Making it reads manifests but hardly any skill.
type Layout struct {
	Snapshot  *snapshot.Snapshot
	Manifests *manifest.Set
	// Locations are sorted by path.
	Locations  []Location
	Strays     []Stray
	Submodules []string
	// Excluded are the paths of the definitions that the config leaves out.
	Excluded []string

	options Options
}

// Discover finds every skill, command, subagent and misplaced candidate.
func Discover(snap *snapshot.Snapshot, options Options) *Layout {
	l := &Layout{Snapshot: snap, options: options}
	l.Manifests = manifest.Load(snap, func(name string) bool {
		return options.isBelow(name, isLeftOutFolder) || options.isBelow(name, isTestFolder) || options.isBelow(name, isArchiveFolder) ||
			folderAbove(options.fromNamed(name), isShowcaseFolder) != "" && isShowcased(snapshot.Parent(name), l.skillsAround(name))
	})
	entries := snap.Entries()
	for i := range entries {
		entry := &entries[i]
		switch entry.Mode {
		case snapshot.Submodule:
			l.Submodules = append(l.Submodules, entry.Path)
		case snapshot.Symlink:
			l.considerLink(entry)
		default:
			l.consider(snapshot.Node{Path: entry.Path, Target: snapshot.Target{Kind: snapshot.File, Path: entry.Path, Entry: entry}})
		}
	}
	l.addFilesOfPlugins()
	slices.SortStableFunc(l.Locations, func(a, b Location) int { return strings.Compare(a.Path, b.Path) })
	l.Locations = slices.CompactFunc(l.Locations, func(a, b Location) bool { return a.Path == b.Path })
	l.Strays = slices.DeleteFunc(l.Strays, func(s Stray) bool { _, found := l.find(s.Path); return found })
	return l
}

// find returns the index of the location at a path, and whether there is one.
func (l *Layout) find(name string) (int, bool) {
	return slices.BinarySearchFunc(l.Locations, name, func(loc Location, key string) int { return strings.Compare(loc.Path, key) })
}

func (l *Layout) considerLink(link *snapshot.Entry) {
	target := l.Snapshot.Resolve(link.Path)
	if target.Kind != snapshot.Dir {
		l.consider(snapshot.Node{Path: link.Path, Target: target})
	} else if !snapshot.Within(link.Path, target.Path) {
		l.Snapshot.Walk(link.Path, func(node snapshot.Node) bool { l.consider(node); return true })
	}
}

func (l *Layout) consider(node snapshot.Node) {
	dir, base := path.Split(node.Path)
	inSkills := dir == "skills/" || source.HasSuffix(dir, "/skills/", ".opencode/skill/")
	root, _ := hosts.RootOf(node.Path)
	switch {
	case root != nil && root.Kind != "" && base != skill.FileName:
		l.considerInRoot(node, root)
	case skill.IsTOML(base):
		l.considerInExtension(node)
	case base == skill.FileName && node.Target.Kind == snapshot.InSubmodule:
	case base == skill.FileName && node.Target.Kind == snapshot.Missing:
		l.addStray(Dangling, node)
	case base == skill.FileName || strings.EqualFold(base, skill.FileName) && l.meantAsSkill(node, root):
		l.add(l.locate(skill.KindSkill, node, l.Manifests.Loading(snapshot.Parent(node.Path))))
	case strings.HasSuffix(dir, ".claude-plugin/commands/") && strings.HasSuffix(base, ".md"):
		l.addStray(BesideManifest, node)
	case !inSkills || node.Target.Kind == snapshot.InSubmodule:
	case node.Target.Kind != snapshot.File:
		l.addStray(Dangling, node)
	case strings.HasSuffix(base, ".md") && l.meantAsFlatSkill(node):
		l.addStray(Flat, node)
	}
}

// meantAsFlatSkill tells a skill without a folder from a page about skills, or a copy of one that has its folder.
func (l *Layout) meantAsFlatSkill(node snapshot.Node) bool {
	dir, stem := snapshot.Parent(node.Path), strings.TrimSuffix(node.Path, ".md")
	name := path.Base(stem)
	if strings.HasPrefix(name, "_") || strings.EqualFold(name, "readme") || strings.Contains(strings.ToLower(name), "template") ||
		l.Snapshot.Resolve(path.Join(stem, skill.FileName)).Kind == snapshot.File {
		return false
	}
	if _, rootDir := hosts.RootOf(node.Path); rootDir == dir {
		return name != strings.ToUpper(name) && name != "index" || l.hasFrontMatter(node)
	}
	return (dir == "skills" || l.Manifests.Loading(node.Path) != nil) && l.hasFrontMatter(node)
}

// meantAsSkill tells a skill.md in the wrong case from a page that happens to have that name.
func (l *Layout) meantAsSkill(node snapshot.Node, root *hosts.Root) bool {
	dir := snapshot.Parent(node.Path)
	if _, shadowed := l.Snapshot.Entry(path.Join(dir, skill.FileName)); shadowed {
		return false
	}
	return root != nil && path.Base(path.Dir(dir)) == path.Base(root.Path) || l.hasFrontMatter(node)
}

// parse reads a file. One that cannot be read counts as empty.
func (l *Layout) parse(name string) *skill.Document {
	file, err := l.Snapshot.TextWith(name, source.Skim)
	if err != nil {
		file = source.New(name, "")
	}
	return skill.Parse(file)
}

func (l *Layout) hasFrontMatter(node snapshot.Node) bool {
	doc := l.parse(node.Path)
	return doc.Field("name") != nil && doc.Field("description") != nil
}

func (l *Layout) locate(kind skill.Kind, node snapshot.Node, plugin *manifest.Plugin) Location {
	loc := Location{Place: skill.Place{Kind: kind, Path: node.Path}, Real: node.Target.Path, Plugin: plugin}
	if node.Target.Kind != snapshot.File {
		loc.Real = node.Path
	}
	if root, dir := hosts.RootOf(node.Path); root != nil && (kind != skill.KindSkill || root.Kind == "" || root.Path == ".claude/commands") {
		loc.Root, loc.RootDir, loc.ProjectDir, loc.Hosts = root, dir, path.Dir(path.Dir(dir)), root.Implies
	}
	if plugin != nil {
		loc.PluginDir = plugin.Dir
		if loc.Root == nil {
			loc.Hosts = plugin.HostsOf(loc.Place)
		}
	} else if around := l.Manifests.Enclosing(node.Path); len(around) > 0 {
		loc.PluginDir = around[0].Dir
	}
	if loc.Root == nil && skill.IsTOML(node.Path) {
		loc.Hosts = []hosts.ID{hosts.GeminiCLI}
	}
	loc.Hosts = l.options.hosts(node.Path, loc.Hosts)
	return loc
}

func (l *Layout) add(loc Location) {
	if l.admit(&loc) {
		l.Locations = append(l.Locations, loc)
	}
}

func (l *Layout) addStray(kind StrayKind, node snapshot.Node) {
	l.addStrayAt(kind, l.locate(skill.KindSkill, node, l.Manifests.Loading(node.Path)))
}

func (l *Layout) addStrayAt(kind StrayKind, loc Location) {
	if l.admit(&loc) && !loc.SafetyOnly {
		l.Strays = append(l.Strays, Stray{loc, kind})
	}
}

// AddDetached adds a skill whose text is in the snapshot but has no folder.
func (l *Layout) AddDetached(name string) {
	place := skill.Place{Kind: skill.KindSkill, Path: name, Detached: true}
	l.Locations = append(l.Locations, Location{Place: place, Real: name, Hosts: l.options.hosts(name, nil)})
	slices.SortStableFunc(l.Locations, func(a, b Location) int { return strings.Compare(a.Path, b.Path) })
}
