package baseline

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// homes tells by which path each definition is known today.
type homes struct {
	registry *registry.Registry
	// moved has today's path for the recorded ones that are still there.
	moved map[string]string
}

// of returns the one path that stands for all the copies of the definition at a path.
func (h homes) of(name string) string {
	if d := h.registry.At(name); d != nil {
		return d.Path
	}
	return name
}

// recorded is of for a path that was written down earlier.
func (h homes) recorded(name string) string {
	if moved, ok := h.moved[name]; ok {
		return moved
	}
	return h.of(name)
}

// entryFor describes a finding as the baseline would record it.
func (h homes) entryFor(f *finding.Finding) Entry {
	entry := Entry{Rule: f.Rule, ID: f.Identity, Severity: f.Severity.String(), Evidence: source.Clip(f.Evidence, 60)}
	if len(f.Related) > 0 {
		if d := h.registry.At(f.Related[0].Path); d != nil && d.Path != h.of(f.Skill) {
			entry.Other = d.Path
		}
	}
	entry.place = source.Hash(4, f.Marked())
	if entry.Other != "" || improvesOn[f.Rule] != nil { // Their further places are no further faults.
		return entry
	}
	places := []string{entry.place}
	for _, related := range f.Related {
		places = append(places, source.Hash(4, related.Marked()))
	}
	for _, text := range f.Unlisted {
		places = append(places, source.Hash(4, text))
	}
	if slices.Sort(places); places[0] != places[len(places)-1] {
		entry.Places = strings.Join(slices.Compact(places), " ")
	}
	return entry
}

// findHomes follows each recorded definition that has left its path to one that the baseline does not know:
// the one that the change renamed it to, or else the one with its name, description or folder name.
func (b *Baseline) findHomes(r *registry.Registry, change *registry.Change) homes {
	moved, taken := map[string]string{"": ""}, map[string]bool{}
	var lost []*Skill
	for i, group := range b.Skills {
		if d := r.At(group.Path); d != nil {
			moved[group.Path], taken[d.Path] = d.Path, true
		} else if group.Path != "" {
			lost = append(lost, &b.Skills[i])
		}
	}
	if len(lost) == 0 {
		return homes{r, moved}
	}
	for _, clue := range []func(Skill) string{
		func(s Skill) string { return s.Path },
		func(s Skill) string { return both(s.Name, s.Description) },
		func(s Skill) string { return s.Description },
		func(s Skill) string { return s.Name },
		func(s Skill) string { return both(path.Base(path.Dir(s.Path)), path.Base(s.Path)) },
	} {
		candidates := map[string][]string{}
		for _, d := range r.Definitions {
			if d.Origin == "" && !taken[d.Path] && !d.Detached {
				earlier := describe(d)
				if change != nil && change.Renames()[d.Path] != "" {
					earlier.Path = change.Renames()[d.Path]
				}
				candidates[clue(earlier)] = append(candidates[clue(earlier)], d.Path)
			}
		}
		lost = slices.DeleteFunc(lost, func(group *Skill) bool {
			found := candidates[clue(*group)]
			if clue(*group) == "" || len(found) != 1 || taken[found[0]] {
				return false
			}
			moved[group.Path], taken[found[0]] = found[0], true
			return true
		})
	}
	return homes{r, moved}
}

func both(a, b string) string {
	if a == "" || b == "" {
		return ""
	}
	return a + "\n" + b
}

func describe(d *registry.Definition) Skill {
	group := Skill{Path: d.Path, Name: d.Name}
	if d.Description != "" {
		group.Description = source.Hash(6, d.Description)
	}
	return group
}
