// Package manifest reads plugin and marketplace manifests: which plugins there are, and what each one loads.
package manifest

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// Manifest is a plugin.json, a marketplace.json, or one entry of a marketplace.
type Manifest struct {
	File *source.File
	// Node is nil when the file is not JSON.
	Node *yamltree.Node
	// Host is the one that it is for, or "" for a neutral plugin.json.
	Host hosts.ID
}

// Marketplace is a marketplace.json.
type Marketplace struct {
	Manifest
	Entries []Entry
}

// Entry is one plugin that a marketplace offers.
type Entry struct {
	Manifest
	// Plugin is nil unless its source is a folder of this repository.
	Plugin *Plugin
}

// Listed is a local path that a manifest names. Its node is the path as it is written.
type Listed struct {
	Manifest
	// Field is the manifest's key, such as "source" or "skills".
	Field string
	// Base is the folder that it counts from, and Path the result.
	Base, Path string
	// Rooted says that Base is a marketplace's pluginRoot.
	Rooted bool
}

// IsPlain reports whether the path is written as "./" and then a way down.
func (l Listed) IsPlain() bool {
	return strings.HasPrefix(l.Node.Value, "./") && l.Path != l.Base && !l.Climbs()
}

// Climbs reports whether the path has a "..".
func (l Listed) Climbs() bool { return slices.Contains(strings.Split(l.Node.Value, "/"), "..") }

// Broken is a manifest that cannot be read or parsed.
type Broken struct {
	Path string
	Host hosts.ID
	Err  error
}

// Remote is a marketplace entry whose content is in another repository.
type Remote struct{ Manifest, Name string }

// Set is every manifest of a repository.
type Set struct {
	Plugins []*Plugin
	// Own are the plugins' own manifests.
	Own          []Manifest
	Marketplaces []Marketplace
	Listed       []Listed
	Broken       []Broken
	Remote       []Remote

	snap   *snapshot.Snapshot
	byDir  map[string][]*Plugin
	byName map[[2]string]*Plugin
	// byFolder holds the plugins that search each folder for skills, the innermost first.
	byFolder map[string][]*Plugin
}

// folders are where hosts keep their manifests, below the root of a plugin or marketplace.
var folders = []struct {
	name string
	host hosts.ID
}{
	{".claude-plugin", hosts.ClaudeCode}, {".codex-plugin", hosts.Codex}, {".cursor-plugin", hosts.Cursor},
	{".github/plugin", hosts.CopilotCLI}, {".plugin", hosts.CopilotCLI}, {".agents/plugins", hosts.Codex}, {".", ""},
}

// IsManifest reports whether a path is named like a manifest.
func IsManifest(name string) bool {
	base := name[strings.LastIndexByte(name, '/')+1:]
	return base == "plugin.json" || base == "marketplace.json"
}

// Load reads the manifests that are not skipped, and those of every plugin that one of them lists.
func Load(snap *snapshot.Snapshot, skip func(path string) bool) *Set {
	set := &Set{snap: snap, byDir: map[string][]*Plugin{}, byName: map[[2]string]*Plugin{}, byFolder: map[string][]*Plugin{}}
	for _, entry := range snap.Entries() {
		if !IsManifest(entry.Path) || skip(entry.Path) {
			continue
		}
		switch root, host := owner(entry.Path); {
		case path.Base(entry.Path) == "plugin.json":
			if host != "" || set.isDir(path.Join(root, "skills")) || set.listsSkills(entry.Path) {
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

func (s *Set) isDir(name string) bool { return s.snap.Resolve(name).Kind == snapshot.Dir }

// listsSkills tells a neutral plugin.json from that of another tool: it names a folder of skills that is there.
func (s *Set) listsSkills(name string) bool {
	file, err := s.snap.Text(name)
	if err != nil {
		return false
	}
	root, _ := yamltree.ParseJSON(file)
	return slices.ContainsFunc(texts(root.Get("skills")), func(n *yamltree.Node) bool { return s.isDir(path.Join(path.Dir(name), n.Value)) })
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

var errNotObject = message.Fixed("it is not a JSON object", "它不是 JSON 对象")

// read returns a manifest, which has no File if there is none to read.
func (s *Set) read(name string, host hosts.ID) Manifest {
	if s.snap.Resolve(name).Kind != snapshot.File {
		return Manifest{}
	}
	file, err := s.snap.Text(name)
	if err != nil {
		s.Broken = append(s.Broken, Broken{name, host, err})
		return Manifest{}
	}
	root, invalid := yamltree.ParseJSON(file)
	if invalid != nil {
		s.Broken = append(s.Broken, Broken{name, host, invalid})
	} else if root.Kind != yamltree.Map && host != "" {
		s.Broken, root = append(s.Broken, Broken{name, host, errNotObject.Err()}), nil
	}
	return Manifest{file, root, host}
}

// pluginsAt returns the plugins rooted at a folder, reading its own manifests the first time.
func (s *Set) pluginsAt(dir string) []*Plugin {
	if known, ok := s.byDir[dir]; ok {
		return known
	}
	s.byDir[dir] = nil
	for _, folder := range folders {
		m := s.read(path.Join(dir, folder.name, "plugin.json"), folder.host)
		if m.File == nil {
			continue
		}
		if s.byDir[dir] == nil {
			s.add(m.Node.Get("name").Text(), dir)
		}
		plugin := s.byDir[dir][0]
		s.Own, plugin.own = append(s.Own, m), append(plugin.own, s.describe(plugin, m, folder.name))
	}
	return s.byDir[dir]
}

func (s *Set) add(name, dir string) *Plugin {
	if name == "" {
		name = path.Base(dir)
	}
	plugin := &Plugin{Name: name, Dir: dir, set: s}
	s.Plugins, s.byDir[dir] = append(s.Plugins, plugin), append(s.byDir[dir], plugin)
	s.byName[[2]string{dir, name}] = plugin
	return plugin
}

// describe applies a manifest or marketplace entry.
func (s *Set) describe(plugin *Plugin, m Manifest, folder string) description {
	if m.Host != "" && !slices.Contains(plugin.Hosts, m.Host) {
		plugin.Hosts = append(plugin.Hosts, m.Host)
	}
	plugin.Manifest = cmp.Or(plugin.Manifest, m.File.Path)
	list := func(field string, nodes ...*yamltree.Node) []Listed {
		from := len(s.Listed)
		for _, node := range nodes {
			s.Listed = append(s.Listed, Listed{Manifest: Manifest{m.File, node, m.Host}, Field: field, Base: plugin.Dir, Path: path.Join(plugin.Dir, node.Value)})
		}
		return slices.Clone(s.Listed[from:])
	}
	if m.Host == hosts.ClaudeCode { // It refuses the whole plugin for a fault in these.
		list("hooks", texts(m.Node.Get("hooks"))...)
		list("mcpServers", slices.DeleteFunc(texts(m.Node.Get("mcpServers")), func(n *yamltree.Node) bool { return strings.Contains(n.Value, "://") })...)
	}
	return description{m, folder, map[skill.Kind][]Listed{
		skill.KindSkill:   list("skills", texts(m.Node.Get("skills"))...),
		skill.KindCommand: list("commands", sources(m.Node.Get("commands"))...),
		skill.KindAgent:   list("agents", texts(m.Node.Get("agents"))...),
	}}
}

// texts returns a value that is one string, or the strings of a list.
func texts(node *yamltree.Node) []*yamltree.Node {
	if node == nil {
		return nil
	}
	return slices.DeleteFunc(append([]*yamltree.Node{node}, node.Items...), func(n *yamltree.Node) bool { return n.Kind != yamltree.String })
}

// sources is texts, but also takes a map from each command's name to an object with its source.
func sources(node *yamltree.Node) []*yamltree.Node {
	found := texts(node)
	if node != nil {
		for _, pair := range node.Pairs {
			found = append(found, texts(pair.Value.Get("source"))...)
		}
	}
	return found
}
