package engine

import (
	"cmp"
	"path"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// conclude settles holds against releases, and fills in the verdicts and all else that reports print.
func (c *checker) conclude(result *finding.Result) error {
	w := c.run.Workspace
	if err := c.settleHolds(result); err != nil {
		return err
	}
	result.Findings = worstFirst(result.Findings)
	result.Skills, result.FailOn = c.skills(result.Findings), w.Config.Threshold()
	result.Decide()
	result.Registry, result.Profile = len(w.Registry.Definitions), string(w.Config.For(".").Profile)
	result.Scope, result.Compared, result.NewOnly = c.describeScope(), w.Base != nil, c.options.NewOnly
	result.Notes = append(c.notes(), result.Notes...)
	result.Unknowns = append(result.Unknowns, c.unseen()...)
	result.RealPaths = realPaths(w.Head, result.Findings)
	result.Rules = make(map[string]finding.RuleInfo, len(c.catalogue))
	for _, r := range c.catalogue {
		result.Rules[r.ID] = r.Info()
	}
	return nil
}

// realPaths returns where git keeps each file that findings name by a path through a symlink.
func realPaths(snap *snapshot.Snapshot, findings []*finding.Finding) map[string]string {
	paths := map[string]string{}
	note := func(name string) {
		target := snap.Resolve(name)
		if dir := snap.Resolve(snapshot.Parent(name)); target.Kind != snapshot.File && dir.Kind == snapshot.Dir {
			target.Path = snapshot.Join(dir.Path, path.Base(name)) // It is itself a symlink, to a folder or to nothing.
		}
		if target.Path != name && target.Path != "" {
			paths[name] = target.Path
		}
	}
	for _, f := range findings {
		if f.Severity > finding.Advisory {
			note(f.Path)
			for _, related := range f.Related {
				note(related.Path)
			}
		}
	}
	return paths
}

// worstFirst orders findings by severity, and otherwise keeps their order.
func worstFirst(findings []*finding.Finding) []*finding.Finding {
	var bySeverity [finding.Hold + 1][]*finding.Finding
	for _, f := range findings {
		bySeverity[f.Severity] = append(bySeverity[f.Severity], f)
	}
	slices.Reverse(bySeverity[:])
	return slices.Concat(bySeverity[:]...)
}

func (c *checker) settleHolds(result *finding.Result) error {
	held := map[string][]*finding.Finding{}
	for _, f := range result.Findings {
		if f.Severity == finding.Hold || f.Kind == finding.Unreadable {
			held[f.Skill] = append(held[f.Skill], f)
		}
	}
	var holders []registry.Checked
	for _, d := range c.mine {
		if held[d.At.Path] != nil {
			holders = append(holders, d)
		}
	}
	verifier, errs := hold.NewVerifier(c.run.Workspace), make([]error, len(holders))
	tickets := make([]finding.Ticket, len(holders))
	parallel.Each(len(holders), func(i int) {
		tickets[i], errs[i] = verifier.Ticket(holders[i], held[holders[i].At.Path], c.sums[holders[i].Definition])
	})
	for _, ticket := range tickets {
		if ticket.Released || !slices.Equal(ticket.Kinds, []string{finding.Unreadable}) {
			result.Holds = append(result.Holds, ticket)
		} else {
			result.Unread = append(result.Unread, ticket)
		}
	}
	return cmp.Or(errs...)
}

// skills lists the definitions in scope, and any others that a finding was placed on.
func (c *checker) skills(findings []*finding.Finding) []finding.Skill {
	listed := slices.Clone(c.mine)
	faulted := map[string]bool{}
	for _, f := range findings {
		faulted[f.Skill] = faulted[f.Skill] || f.Open()
	}
	for name, open := range faulted {
		if d := c.run.Registry.At(name); open && d != nil && !c.run.Scope.Has(d) {
			listed = append(listed, registry.Checked{Definition: d, At: d.LocationAt(name)})
		}
	}
	skills := make([]finding.Skill, len(listed))
	for i, d := range listed {
		skills[i] = finding.Skill{Name: d.Name, Path: d.At.Path, Kind: string(d.Kind)}
		for _, loc := range d.Locations {
			if loc.Path != d.At.Path {
				skills[i].Copies = append(skills[i].Copies, loc.Path)
			}
		}
	}
	slices.SortFunc(skills, func(a, b finding.Skill) int { return cmp.Compare(a.Path, b.Path) })
	return skills
}
