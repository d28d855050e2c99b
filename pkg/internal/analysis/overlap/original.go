package overlap

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// namesakes holds the definitions of each name, in lower case.
type namesakes map[string][]*profile

func byName(all []*profile) namesakes {
	named := make(namesakes, len(all))
	for _, p := range all {
		name := strings.ToLower(p.def.Name)
		named[name] = append(named[name], p)
	}
	return named
}

func byFolder(all []*profile) map[string][]*profile {
	folders := map[string][]*profile{}
	for _, p := range all {
		if p.def.Kind == skill.KindSkill {
			folders[p.def.Dir()] = append(folders[p.def.Dir()], p)
		}
	}
	return folders
}

// findOriginals ties each translation, mirror and installed copy to the definition that it repeats, so that a
// collision is reported once and not once for each language and host.
func (named namesakes) findOriginals(all []*profile) {
	const mostCompared = 16
	for _, family := range named {
		if len(family) == 1 {
			continue
		}
		slices.SortStableFunc(family, func(a, b *profile) int { return cmp.Compare(distance(a.def), distance(b.def)) })
		var originals []*profile
		for _, p := range family {
			if at := slices.IndexFunc(originals, p.repeats); at >= 0 {
				p.original = originals[at]
			} else if len(originals) < mostCompared {
				originals = append(originals, p)
			}
		}
	}
	for _, p := range all { // A translation may have its language in its name.
		name := strings.ToLower(p.def.Name)
		for end := len(name) - 1; end > 0 && end >= len(name)-len("-zh-hans") && p.original == nil; end-- {
			if name[end] != '-' {
				continue
			}
			if family := named[name[:end]]; family != nil && family[0].original == nil && registry.Translated(p.def, family[0].def) {
				p.original = family[0]
			}
		}
	}
}

// distance ranks the versions of one skill: the original is in use, in this repository, untranslated, and for every host.
func distance(d *registry.Definition) (rank int) {
	locale := d.Locale()
	for _, further := range [...]bool{d.SafetyOnly, d.Origin != "", locale != "" && !strings.HasPrefix(locale, "en"), d.HostFolder() != ""} {
		if rank <<= 1; further {
			rank++
		}
	}
	return rank
}

// repeats reports whether p, which has the other's name, adds nothing to it. A mirror that says something else does.
func (p *profile) repeats(other *profile) bool {
	if registry.Translated(p.def, other.def) {
		return true
	}
	if p.def.Origin != other.def.Origin {
		return p.def.Description == other.def.Description
	}
	// A host without commands gets a skill for each.
	ported := p.def.Kind != other.def.Kind && p.def.HostFolder() != other.def.HostFolder() && p.def.Description == other.def.Description
	if !ported && !bundled(p, other) && !registry.Mirrored(p.def, other.def) {
		return false
	}
	mine, theirs := p.wordSet(), other.wordSet()
	shared := 0
	for id := range mine {
		if theirs[id] {
			shared++
		}
	}
	return 2*shared >= min(len(mine), len(theirs))
}

func (p *profile) wordSet() map[termID]bool {
	set := make(map[termID]bool, len(p.tokens))
	for _, t := range p.tokens {
		set[t.id] = true
	}
	return set
}

// bundled reports whether two plugins ship one definition: they are for different hosts, one lies inside the other, as
// in a repository that can be installed whole or in parts, they are one plugin kept in two places, or each has a copy of
// one long file.
func bundled(a, b *profile) bool {
	dirA, dirB := a.def.PluginDir, b.def.PluginDir
	if dirA == "" || dirB == "" || dirA == dirB {
		return false
	}
	isCopy := a.def.Size == b.def.Size && !a.isShort() || a.def.Plugin != nil && b.def.Plugin != nil && a.def.Plugin.Name == b.def.Plugin.Name
	repeats := a.def.Description == b.def.Description && (isCopy || snapshot.Within(dirA, dirB) || snapshot.Within(dirB, dirA))
	return repeats || !shareAHost(a.def.Hosts, b.def.Hosts)
}

func shareAHost(a, b []hosts.ID) bool {
	return slices.ContainsFunc(a, func(h hosts.ID) bool { return slices.Contains(b, h) })
}
