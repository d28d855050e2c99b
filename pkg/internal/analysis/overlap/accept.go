package overlap

import (
	"path"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// Accepted returns the reason for which the config accepts the pair, or "".
func (p Pair) Accepted(settings config.Collisions) string {
	if len(settings.Accept) > 0 {
		if entry := settings.Accepted(KnownAs(p.A), KnownAs(p.B)); entry != nil {
			return entry.Reason
		}
	}
	return ""
}

// KnownAs lists what a config may call a definition: its name, with or without its plugin's, its file, or its folder.
func KnownAs(d *registry.Definition) []string {
	known := []string{d.Name, d.Display()}
	for _, loc := range d.Locations {
		if known = append(known, loc.Path); d.Kind == skill.KindSkill {
			known = append(known, path.Dir(loc.Path))
		}
		if loc.Plugin != nil {
			known = append(known, loc.Plugin.Name+":"+d.Name)
		}
	}
	return known
}
