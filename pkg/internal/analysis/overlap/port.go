package overlap

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

func (m *measures) copies() bool {
	a, b := m.va.def, m.vb.def
	return a == b || registry.Variants(a, b) || m.either((*profile).isDraftOf)
}

// isDraftOf reports whether p is in the development version of the other's plugin, as kiln-dev is of kiln, and has
// the other's name but for that.
func (p *profile) isDraftOf(other *profile) bool {
	a, b := p.def, other.def
	return a.Plugin != nil && b.Plugin != nil && a.Plugin.Name == b.Plugin.Name+"-dev" &&
		a.Kind == b.Kind && strings.Replace(a.Name, a.Plugin.Name, b.Plugin.Name, 1) == b.Name
}

// forOtherHosts accepts .gemini/commands/ship.toml and .claude/commands/release.md, plugins for different hosts, and
// ports. Hosts share folders of skills.
func (m *measures) forOtherHosts() bool {
	a, b := m.va.def, m.vb.def
	if len(a.Locations) > 1 || len(b.Locations) > 1 {
		return false
	}
	if hostsA, hostsB := ownHosts(a), ownHosts(b); len(hostsA) > 0 && len(hostsB) > 0 && !shareAHost(hostsA, hostsB) {
		return true
	}
	return a.Origin == b.Origin && (isPortBeside(a, b) || isPortBeside(b, a) || isPortWithin(a, b) || isPortWithin(b, a))
}

// ownHosts returns the hosts whose own folder or plugin a definition is in.
func ownHosts(d *registry.Definition) []hosts.ID {
	switch {
	case d.Root != nil && d.Root.Kind != "":
		return d.Root.Implies
	case d.Plugin != nil:
		return d.Plugin.HostsOf(d.Place)
	}
	return nil
}

// isPortWithin reports whether d is in a folder for one host inside the other's plugin, which does not load it.
func isPortWithin(d, other *registry.Definition) bool {
	return d.Plugin == nil && d.Root == nil && other.Plugin != nil && d.PluginDir == other.PluginDir && d.HostFolder() != other.HostFolder()
}

// isPortBeside reports whether d is in a top folder for one host, such as codex-skills, and the other is for another.
// A plugin may be named for a host that it only calls.
func isPortBeside(d, other *registry.Definition) bool {
	top, _, _ := strings.Cut(strings.ToLower(d.Path), "/")
	if top != d.HostFolder() || top[0] == '.' || top == other.HostFolder() {
		return false
	}
	isNamed := func(h hosts.ID) bool { return strings.Contains(top, strings.TrimSuffix(string(h), "-code")) }
	if d.Plugin != nil && !slices.ContainsFunc(d.Plugin.Hosts, isNamed) {
		return false
	}
	if other.Plugin != nil {
		return len(other.Plugin.Hosts) > 0 && !slices.ContainsFunc(other.Plugin.Hosts, isNamed)
	}
	return other.HostFolder() != "" && other.Root == nil
}
