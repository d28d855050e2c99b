package engine

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// assess returns the findings after a round, or else its regressions. Most of those show in the fixed skills
// themselves, which cost far less to check than the registry.
func (m *fixer) assess(w *workspace.Workspace, edited map[string]string, r round) (*finding.Result, map[string]message.Text, error) {
	if relinks(r.first) { // It edits no skill. What is found then was there before, out of a host's sight.
		result, err := m.recheck(w, edited)
		return result, nil, err
	}
	options := m.Options
	options.only, options.within = map[string]bool{}, func(skill string) bool { return r.steps[skill] != nil }
	for _, each := range m.catalogue {
		options.only[each.ID] = !compares(each) && each.Family != rule.Suppression
	}
	own, err := Check(w, m.catalogue, options)
	if err != nil {
		return nil, nil, err
	}
	before := *m.result
	before.Findings = slices.DeleteFunc(slices.Clone(before.Findings), func(f *finding.Finding) bool { return !options.only[f.Rule] || !options.within(f.Skill) })
	if faults := r.regressions(&before, own); len(faults) > 0 {
		return nil, faults, nil
	}
	result, err := m.recheck(w, edited)
	if err != nil {
		return nil, nil, err
	}
	return result, r.regressions(m.result, result), nil
}

// compares reports whether what a rule finds in one definition depends on the others.
func compares(r *rule.Rule) bool {
	return r.Family == rule.Registry || r.Needs&rule.Siblings != 0 || r.CheckRun != nil
}

// recheck returns the findings after some files were edited. On a skill that has no edited file and no hold to
// disturb, only the rules that compare skills run again.
func (m *fixer) recheck(w *workspace.Workspace, edited map[string]string) (*finding.Result, error) {
	affected := map[*registry.Definition]bool{}
	for name := range edited {
		holder, _ := w.Registry.Holding(name)
		affected[holder], affected[w.Registry.At(name)] = true, true
	}
	for _, f := range m.result.Findings {
		if _, isEdited := edited[f.Path]; isEdited || f.Severity == finding.Hold {
			affected[w.Registry.At(f.Skill)] = true
		}
	}
	options, rules := m.Options, rule.NewRun(w, m.catalogue)
	options.known = func(r *rule.Rule, skill string) bool {
		return !compares(r) && !affected[w.Registry.At(skill)] && m.w.Scope.Has(m.w.Registry.At(skill))
	}
	result, err := Check(w, m.catalogue, options)
	if err != nil {
		return nil, err
	}
	for _, f := range m.result.Findings {
		if options.known(rules.Lookup(f.Rule), f.Skill) {
			result.Findings = append(result.Findings, f)
		}
	}
	for _, u := range m.result.Unknowns {
		if options.known(rules.Lookup(u.Rule), u.Path) {
			result.Unknowns = append(result.Unknowns, u)
		}
	}
	slices.SortFunc(result.Findings, finding.WorstFirst)
	return result, nil
}
