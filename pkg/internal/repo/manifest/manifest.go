// Package manifest reads plugin and marketplace manifests: which plugins there are, and what each one loads.
package manifest

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// Plugin is a namespace of skills and commands.
type Plugin struct {
	Name, Dir string
	// Hosts are those whose manifests describe it. There are none for a neutral plugin.json.
	Hosts []hosts.ID
	// Skills are the folders that it loads: each is a skill, or a folder of skills.
	Skills []string
	// Commands are the files and folders that it loads commands from.
	Commands []string
	// Manifest is the first file that describes it, and Market the folder of a marketplace that lists it, or "".
	Manifest, Market string
	// ListsSkills says that a manifest or marketplace entry has a skills field for it.
	ListsSkills bool

	// components is the first key of its own manifest that a marketplace entry may not override.
	components string
}

// Listed is a local path that a manifest names.
type Listed struct {
	File *source.File
	Node *yamltree.Node
	// Field is the manifest's key: "source", "skills" or "commands".
	Field string
	// Base is the folder that it counts from, and Path the result.
	Base, Path string
	// Host is the one that reads the manifest, or "" for a neutral plugin.json.
	Host hosts.ID
}

// Conflict is a marketplace entry that its host refuses for what another entry or manifest says.
type Conflict struct {
	File *source.File
	Node *yamltree.Node
	// Topic is [hosts.ManifestSameName] or [hosts.ManifestStrict].
	Topic hosts.Topic
	Host  hosts.ID
	// Plugin is the entry's name, and Field the key of its plugin.json that strict: false forbids.
	Plugin, Field string
	// Other is the manifest that the entry conflicts with.
	Other string
}

// Broken is a manifest that cannot be read or parsed.
type Broken struct {
	Path string
	Err  error
}

// Remote is a marketplace entry whose content is in another repository.
type Remote struct{ Manifest, Name string }

// Set is every manifest of a repository.
type Set struct {
	Plugins   []*Plugin
	Listed    []Listed
	Broken    []Broken
	Remote    []Remote
	Conflicts []Conflict

	snap   *snapshot.Snapshot
	byDir  map[string][]*Plugin
	byName map[[2]string]*Plugin
	// byFolder holds the first plugin to load from each folder.
	byFolder map[string]*Plugin
}

// folders are where hosts keep their manifests, below the root of a plugin or marketplace.
var folders = []struct {
	name string
	host hosts.ID
}{
	{".claude-plugin", hosts.ClaudeCode}, {".codex-plugin", hosts.Codex}, {".cursor-plugin", hosts.Cursor},
	{".github/plugin", hosts.CopilotCLI}, {".agents/plugins", hosts.Codex},
}

// IsManifest reports whether a path is named like a manifest.
func IsManifest(name string) bool {
	base := name[strings.LastIndexByte(name, '/')+1:]
	return base == "plugin.json" || base == "marketplace.json"
}

// Load reads the manifests that are not skipped, and those of every plugin that one of them lists.
func Load(snap *snapshot.Snapshot, skip func(path string) bool) *Set {
	set := &Set{snap: snap, byDir: map[string][]*Plugin{}, byName: map[[2]string]*Plugin{}, byFolder: map[string]*Plugin{}}
	for _, entry := range snap.Entries() {
		if !IsManifest(entry.Path) || skip(entry.Path) {
			continue
		}
		switch root, host := owner(entry.Path); {
		case path.Base(entry.Path) == "plugin.json":
			if host != "" || snap.Resolve(path.Join(root, "skills")).Kind == snapshot.Dir {
				set.pluginsAt(root)
			}
		case host != "":
			set.marketplace(entry.Path, root, host)
		}
	}
	for _, plugin := range set.Plugins {
		set.index(plugin)
	}
	return set
}

// index records where a plugin loads from. A plugin whose listed skills are all missing falls back on its skills folder.
func (s *Set) index(plugin *Plugin) {
	isDir := func(dir string) bool { return s.snap.Resolve(dir).Kind == snapshot.Dir }
	if usual := path.Join(plugin.Dir, "skills"); !slices.Contains(plugin.Skills, usual) && len(plugin.Skills) > 0 && !slices.ContainsFunc(plugin.Skills, isDir) {
		plugin.Skills = append(plugin.Skills, usual)
	}
	for _, dir := range plugin.Skills {
		if known := s.byFolder[dir]; snapshot.Within(dir, plugin.Dir) && (known == nil || len(known.Dir) < len(plugin.Dir)) {
			s.byFolder[dir] = plugin
		}
	}
}

// owner returns the folder that a manifest describes, and the host that it is for.
func owner(manifest string) (root string, host hosts.ID) {
	dir := path.Dir(manifest)
	for _, folder := range folders {
		if above, ok := strings.CutSuffix("/"+dir, "/"+folder.name); ok {
			return path.Clean("./" + above), folder.host
		}
	}
	return dir, ""
}

func (s *Set) read(name string) (*source.File, *yamltree.Node) {
	if s.snap.Resolve(name).Kind != snapshot.File {
		return nil, nil
	}
	file, err := s.snap.Text(name)
	if err != nil {
		s.Broken = append(s.Broken, Broken{name, err})
		return nil, nil
	}
	root, invalid := yamltree.ParseJSON(file)
	if invalid != nil && file.Text != "" {
		s.Broken = append(s.Broken, Broken{name, invalid})
	}
	return file, root
}

// pluginsAt returns the plugins rooted at a folder, reading its own manifests the first time.
func (s *Set) pluginsAt(dir string) []*Plugin {
	if known, ok := s.byDir[dir]; ok {
		return known
	}
	s.byDir[dir] = nil
	describe := func(manifest string, host hosts.ID) {
		file, root := s.read(path.Join(dir, manifest))
		if file == nil {
			return
		}
		if s.byDir[dir] == nil {
			s.add(root.Get("name").Text(), dir).Skills = []string{path.Join(dir, "skills")}
		}
		plugin := s.byDir[dir][0]
		s.describe(plugin, file, root, host)
		if strict := hosts.ManifestStrict.For(host); strict != nil {
			if i := slices.IndexFunc(strict.Words, func(key string) bool { return root.Get(key) != nil }); i >= 0 {
				plugin.components = strict.Words[i]
			}
		}
	}
	for _, folder := range folders {
		describe(folder.name+"/plugin.json", folder.host)
	}
	describe("plugin.json", "")
	return s.byDir[dir]
}

func (s *Set) add(name, dir string) *Plugin {
	if name == "" {
		name = path.Base(dir)
	}
	plugin := &Plugin{Name: name, Dir: dir, Commands: []string{path.Join(dir, "commands")}}
	s.Plugins, s.byDir[dir] = append(s.Plugins, plugin), append(s.byDir[dir], plugin)
	s.byName[[2]string{dir, name}] = plugin
	return plugin
}

// describe applies a manifest or marketplace entry. Listed skills add to the default folder; commands replace it.
func (s *Set) describe(plugin *Plugin, file *source.File, entry *yamltree.Node, host hosts.ID) {
	if host != "" && !slices.Contains(plugin.Hosts, host) {
		plugin.Hosts = append(plugin.Hosts, host)
	}
	plugin.Manifest, plugin.ListsSkills = cmp.Or(plugin.Manifest, file.Path), plugin.ListsSkills || entry.Get("skills") != nil
	plugin.Skills = append(plugin.Skills, s.paths(file, entry, "skills", plugin.Dir, host)...)
	if commands := s.paths(file, entry, "commands", plugin.Dir, host); len(commands) > 0 {
		plugin.Commands = commands
	}
}

// paths records and returns what a field lists, as one string or as many.
func (s *Set) paths(file *source.File, entry *yamltree.Node, field, base string, host hosts.ID) []string {
	node := entry.Get(field)
	if node == nil {
		return nil
	}
	var found []string
	for _, item := range append([]*yamltree.Node{node}, node.Items...) {
		if item.Kind == yamltree.String {
			found = append(found, s.list(file, item, field, base, host))
		}
	}
	return found
}

func (s *Set) list(file *source.File, node *yamltree.Node, field, base string, host hosts.ID) string {
	full := path.Join(base, node.Value)
	s.Listed = append(s.Listed, Listed{file, node, field, base, full, host})
	return full
}

func (s *Set) marketplace(name, root string, host hosts.ID) {
	file, market := s.read(name)
	if market.Get("plugins") == nil {
		return
	}
	named := map[string]bool{}
	for _, entry := range market.Get("plugins").Items {
		name, from := entry.Get("name").Text(), entry.Get("source")
		if named[name] && name != "" && hosts.ManifestSameName.For(host) != nil {
			s.Conflicts = append(s.Conflicts, Conflict{file, entry.Get("name"), hosts.ManifestSameName, host, name, "", file.Path})
		}
		named[name] = true
		if from.Get("source").Text() == "local" {
			from = from.Get("path")
		}
		if from == nil || from.Kind != yamltree.String || strings.Contains(from.Value, ":") {
			s.Remote = append(s.Remote, Remote{file.Path, name})
			continue
		}
		base := root
		if !strings.HasPrefix(from.Value, ".") {
			base = path.Join(root, market.Get("metadata").Get("pluginRoot").Text())
		}
		if dir := s.list(file, from, "source", base, host); s.snap.Resolve(dir).Kind == snapshot.Dir {
			plugin := s.entryPlugin(name, dir, dir == root && entry.Get("skills") != nil)
			plugin.Market = root
			s.describe(plugin, file, entry, host)
			if own, strict := s.byDir[dir][0].components, entry.Get("strict"); own != "" && strict.Text() == "false" && hosts.ManifestStrict.For(host) != nil {
				s.Conflicts = append(s.Conflicts, Conflict{file, strict, hosts.ManifestStrict, host, name, own, s.byDir[dir][0].Manifest})
			}
		}
	}
}

// entryPlugin returns the plugin that a marketplace entry describes. An entry that picks skills from the
// marketplace's own folder is a plugin of its own, with only those.
func (s *Set) entryPlugin(name, dir string, picks bool) *Plugin {
	known := s.pluginsAt(dir)
	if named := s.byName[[2]string{dir, name}]; named != nil {
		return named
	}
	if len(known) > 0 && !picks {
		return known[0]
	}
	plugin := s.add(name, dir)
	if !picks {
		plugin.Skills = []string{path.Join(dir, "skills")}
	}
	return plugin
}

// Enclosing returns the plugins whose folder is the nearest one above a path.
func (s *Set) Enclosing(name string) []*Plugin {
	for len(s.Plugins) > 0 && name != "." {
		name = path.Dir(name)
		if plugins := s.byDir[name]; len(plugins) > 0 {
			return plugins
		}
	}
	return nil
}

// Loading returns the plugin that loads the skill in a folder, or nil. A plugin's own folder is a skill only when
// the plugin has no skills folder or field.
func (s *Set) Loading(dir string) *Plugin {
	if len(s.Plugins) == 0 {
		return nil
	}
	if own := s.byDir[dir]; len(own) > 0 && !own[0].ListsSkills && s.snap.Resolve(path.Join(dir, "skills")).Kind != snapshot.Dir {
		return own[0]
	}
	return cmp.Or(s.byFolder[dir], s.byFolder[path.Dir(dir)])
}
