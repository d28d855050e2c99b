package manifest

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

func (s *Set) marketplace(name, root string, host hosts.ID) {
	market := Marketplace{Manifest: s.read(name, host)}
	if market.Node == nil {
		return
	}
	if plugins := market.Node.Get("plugins"); plugins != nil {
		for _, node := range plugins.Items {
			entry := Entry{Manifest: Manifest{market.File, node, host}}
			entry.Plugin = s.offered(entry.Manifest, root, market.Node.Get("metadata").Get("pluginRoot").Text())
			market.Entries = append(market.Entries, entry)
		}
	}
	s.Marketplaces = append(s.Marketplaces, market)
}

// offered returns the plugin that an entry points to, or nil.
func (s *Set) offered(entry Manifest, root, pluginRoot string) *Plugin {
	name, from := entry.Node.Get("name").Text(), entry.Node.Get("source")
	if from.Get("source").Text() == "local" {
		from = from.Get("path")
	}
	if from == nil || from.Kind != yamltree.String || strings.Contains(from.Value, ":") {
		s.Remote = append(s.Remote, Remote{entry.File.Path, name})
		return nil
	}
	l := Listed{Manifest: Manifest{entry.File, from, entry.Host}, Field: "source", Base: root}
	if l.Rooted = pluginRoot != "" && s.usesPluginRoot(l, pluginRoot); l.Rooted {
		l.Base = path.Join(root, pluginRoot)
	}
	l.Path = path.Join(l.Base, from.Value)
	if s.Listed = append(s.Listed, l); !s.isDir(l.Path) {
		return nil
	}
	plugin := s.entryPlugin(name, l.Path, l.Path == root && entry.Node.Get("skills") != nil && !hosts.PluginListReplaces.Holds(entry.Host))
	plugin.Market, plugin.entries = root, append(plugin.entries, s.describe(plugin, entry, ""))
	return plugin
}

func (s *Set) usesPluginRoot(l Listed, pluginRoot string) bool {
	isBare := !strings.HasPrefix(l.Node.Value, ".")
	switch {
	case hosts.PluginRootAlways.Holds(l.Host):
		return isBare || s.isDir(path.Join(l.Base, pluginRoot, l.Node.Value))
	case hosts.PluginRootBare.Holds(l.Host):
		return isBare
	}
	return isBare && !hosts.SourceBare.Holds(l.Host)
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
	plugin.picks = picks
	return plugin
}
