package baseline

import (
	"crypto/sha256"
	"encoding/hex"
	"path"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Matcher pairs today's findings with entries. Each entry accounts for one finding.
type Matcher struct {
	registry *registry.Registry
	// homes gives today's path for each recorded one, or lacks it when the definition is gone.
	homes map[string]string
	// unused holds each entry under the key for its identity, and under the one for its pair if it has one.
	unused map[key][]*Entry
	used   map[*Entry]bool
}

type key struct{ skill, rule, id string }

func pairKey(rule, a, b string) key { return key{min(a, b), rule, max(a, b)} }

// Match prepares to compare the baseline with findings about a registry. change may be nil.
func (b *Baseline) Match(r *registry.Registry, change *registry.Change) *Matcher {
	m := &Matcher{registry: r, homes: b.findHomes(r, change), unused: map[key][]*Entry{}, used: map[*Entry]bool{}}
	for _, group := range b.Skills {
		home, found := m.homes[group.Path]
		for i := 0; found && i < len(group.Entries); i++ {
			entry := &group.Entries[i]
			keys := []key{{home, entry.Rule, entry.ID}}
			if entry.Other != "" {
				keys = append(keys, pairKey(entry.Rule, home, m.home(entry.Other)))
			}
			for _, k := range keys {
				m.unused[k] = append(m.unused[k], entry)
			}
		}
	}
	return m
}

// home returns the path by which the definition at any of its present or recorded paths is known today.
func (m *Matcher) home(name string) string {
	if d := m.registry.At(name); d != nil {
		return d.Path
	}
	if moved, ok := m.homes[name]; ok {
		return moved
	}
	return name
}

// other returns the second definition of a finding about a pair, or "".
func (m *Matcher) other(f *finding.Finding) string {
	if len(f.Related) > 0 {
		if d := m.registry.At(f.Related[0].Path); d != nil && d.Path != m.home(f.Skill) {
			return d.Path
		}
	}
	return ""
}

// Take returns the entry that accounts for a finding, or nil. A pair matches on whichever side it is reported.
func (m *Matcher) Take(f *finding.Finding) *Entry {
	home := m.home(f.Skill)
	candidates := m.unused[key{home, f.Rule, f.Identity}]
	if other := m.other(f); other != "" {
		candidates = slices.Concat(m.unused[pairKey(f.Rule, home, other)], candidates)
	}
	// An entry of the same severity goes first, or a mild finding could use up the one that a worse twin needs.
	for _, exact := range []bool{true, false} {
		for _, entry := range candidates {
			if !m.used[entry] && entry.covers(f) && (!exact || entry.Severity == f.Severity.String()) {
				m.used[entry] = true
				return entry
			}
		}
	}
	return nil
}

// findHomes follows each recorded definition that has left its path to one that the baseline does not know:
// the one that the change renamed it to, or else the one with its name, description or folder name.
func (b *Baseline) findHomes(r *registry.Registry, change *registry.Change) map[string]string {
	homes, taken := map[string]string{"": ""}, map[string]bool{}
	var lost []*Skill
	for i, group := range b.Skills {
		if d := r.At(group.Path); d != nil {
			homes[group.Path], taken[d.Path] = d.Path, true
		} else if group.Path != "" {
			lost = append(lost, &b.Skills[i])
		}
	}
	if len(lost) == 0 {
		return homes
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
			homes[group.Path], taken[found[0]] = found[0], true
			return true
		})
	}
	return homes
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
		hash := sha256.Sum256([]byte(d.Description))
		group.Description = hex.EncodeToString(hash[:6])
	}
	return group
}
