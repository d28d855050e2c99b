package manifest

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// Plugin is a namespace of skills, commands and subagents.
type Plugin struct {
	Name, Dir string
	// Hosts are those whose manifests describe it. There are none for a neutral plugin.json.
	Hosts []hosts.ID
	// Manifest is the first file that describes it, and Market the folder of a marketplace that lists it, or "".
	Manifest, Market string

	set          *Set
	own, entries []description
	// picks says that it has only the skills that its marketplace entry lists.
	picks bool
	// searches has one for each of Hosts, and one for a neutral manifest.
	searches []*Search
}

// description is a manifest or marketplace entry of a plugin, with the folder that it is in and the paths it lists.
type description struct {
	Manifest
	folder string
	lists  map[skill.Kind][]Listed
}

// Search is where one host looks for a plugin's skills.
type Search struct {
	Host hosts.ID
	// Manifest is the file that says so.
	Manifest string
	// Folders are each a skill, or a folder of skills. Listed says that a manifest names them.
	Folders []string
	Listed  bool

	plugin *Plugin
}

// Own returns the plugin.json that a host reads for the plugin. It has no File if there is none.
func (p *Plugin) Own(host hosts.ID) Manifest {
	if own := p.set.byDir[p.Dir][0].ownFor(host); len(own) > 0 {
		return own[0].Manifest
	}
	return Manifest{}
}

// ownFor returns the first manifest in a host's order of precedence, or all of them where that is not known.
func (p *Plugin) ownFor(host hosts.ID) []description {
	order := hosts.PluginManifests.For(host)
	if order == nil {
		return p.own
	}
	for _, folder := range order.Words {
		if at := slices.IndexFunc(p.own, func(d description) bool { return d.folder == folder }); at >= 0 {
			return p.own[at : at+1]
		}
	}
	return nil
}

// Search returns where a host looks for the plugin's skills.
func (p *Plugin) Search(host hosts.ID) *Search {
	if at := slices.IndexFunc(p.searches, func(s *Search) bool { return s.Host == host }); at >= 0 {
		return p.searches[at]
	}
	s, replaces, read := &Search{Host: host, Manifest: p.Manifest, plugin: p}, hosts.PluginListReplaces.Holds(host), p.ownFor(host)
	for _, entry := range p.entries {
		if !replaces && entry.Host == host { // The others take no list from a marketplace.
			read = append(slices.Clip(read), entry)
		}
	}
	lenient := hosts.PluginIgnoresOddPath.Holds(host)
	for _, d := range read {
		for _, l := range d.lists[skill.KindSkill] {
			if !lenient || l.IsPlain() {
				s.Folders = append(s.Folders, l.Path)
			}
		}
		if s.Manifest = d.File.Path; isSet(d.Node.Get("skills")) && (!lenient || len(s.Folders) > 0) {
			s.Listed = true
		}
	}
	onlyListed := s.Listed && replaces || p.picks && slices.ContainsFunc(s.Folders, p.set.isDir)
	if usual := path.Join(p.Dir, "skills"); !onlyListed {
		s.Folders = append(s.Folders, usual)
		// A plugin's own folder is a skill only when the plugin has no skills folder or field.
		if !s.Listed && !p.set.isDir(usual) && !hosts.PluginIgnoresRootSkill.Holds(host) {
			s.Folders = append(s.Folders, "")
		}
	}
	return s
}

func isSet(node *yamltree.Node) bool { return node != nil && node.Kind != yamltree.Null }

// Finds reports whether the host finds the skill in a folder. One inside another skill is left to that skill.
func (s *Search) Finds(dir string) bool {
	if dir == s.plugin.Dir && slices.Contains(s.Folders, "") {
		return true
	}
	return slices.ContainsFunc(s.Folders, func(folder string) bool {
		switch {
		case folder == "" || !snapshot.Within(dir, folder) || !snapshot.Within(folder, s.plugin.Dir):
			return false
		case dir == folder:
			return true
		case hosts.HiddenFolder.Holds(s.Host) && strings.Contains("/"+snapshot.Relative(dir, folder), "/."):
			return false
		}
		return path.Dir(dir) == folder || hosts.PluginSearchesDeep.Holds(s.Host) && !s.plugin.set.insideSkill(dir, folder)
	})
}

func (s *Set) insideSkill(dir, top string) bool {
	for dir != top && dir != "." {
		if dir = path.Dir(dir); s.snap.Resolve(path.Join(dir, skill.FileName)).Exists() {
			return true
		}
	}
	return false
}

// Files returns the files and folders that any host loads the plugin's commands or subagents from.
func (p *Plugin) Files(kind skill.Kind) []string {
	var all []string
	for _, search := range p.searches {
		all = append(all, p.filesFor(search.Host, kind)...)
	}
	return all
}

// Usual returns the folder that holds the plugin's commands or subagents, unless a manifest lists others.
func (p *Plugin) Usual(kind skill.Kind) string { return path.Join(p.Dir, string(kind)+"s") }

func (p *Plugin) filesFor(host hosts.ID, kind skill.Kind) []string {
	var listed []string
	for _, d := range slices.Concat(p.own, p.entries) {
		for _, l := range d.lists[kind] {
			if d.Host == host {
				listed = append(listed, l.Path)
			}
		}
	}
	if len(listed) > 0 || kind == skill.KindAgent && host == hosts.Codex { // Codex keeps openai.yaml in that folder.
		return listed
	}
	return []string{p.Usual(kind)}
}

// HostsOf returns the hosts that load one of the plugin's definitions.
func (p *Plugin) HostsOf(place skill.Place) []hosts.ID {
	misses := func(host hosts.ID) bool {
		if place.Kind == skill.KindSkill {
			return !p.Search(host).Finds(place.Dir())
		}
		return !slices.ContainsFunc(p.filesFor(host, place.Kind), func(name string) bool { return snapshot.Within(place.Path, name) })
	}
	if !slices.ContainsFunc(p.Hosts, misses) {
		return p.Hosts
	}
	return slices.DeleteFunc(slices.Clone(p.Hosts), misses)
}

// index records the folders that a plugin's hosts search.
func (s *Set) index(plugin *Plugin) {
	readers := plugin.Hosts
	if len(readers) == 0 || slices.ContainsFunc(plugin.own, func(d description) bool { return d.Host == "" }) {
		readers = append(slices.Clip(readers), "")
	}
	for _, host := range readers {
		search := plugin.Search(host)
		plugin.searches = append(plugin.searches, search)
		for _, folder := range search.Folders {
			if folder = cmp.Or(folder, plugin.Dir); !slices.Contains(s.byFolder[folder], plugin) {
				s.byFolder[folder] = append(s.byFolder[folder], plugin)
				slices.SortStableFunc(s.byFolder[folder], func(a, b *Plugin) int { return len(b.Dir) - len(a.Dir) })
			}
		}
	}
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

// Loading returns the plugin that loads the skill in a folder, on any of its hosts, or nil.
func (s *Set) Loading(dir string) *Plugin {
	for folder := dir; len(s.Plugins) > 0; folder = path.Dir(folder) {
		for _, plugin := range s.byFolder[folder] {
			if slices.ContainsFunc(plugin.searches, func(search *Search) bool { return search.Finds(dir) }) {
				return plugin
			}
		}
		if folder == "." || folder == "/" {
			break
		}
	}
	return nil
}
