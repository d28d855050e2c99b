package audit

import (
	"cmp"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

// Run prints the audit of the skills at some paths. A folder that has files but no skill is audited too, and fails the run.
func Run(env *command.Env, o *command.Options, paths []string) error {
	folders, err := namedFolders(env.Dir, paths)
	if err != nil {
		return err
	}
	w, bare, err := openSkills(env, o.Request, paths, folders)
	if err != nil {
		return err
	}
	r := &Report{Verdict: finding.Ready}
	if w != nil {
		defer w.Close()
		if err := r.addSkills(w); err != nil {
			return err
		}
	}
	for _, f := range bare {
		if err := r.addFolder(o.Request, f); err != nil {
			return err
		}
	}
	return command.FailIf(r.Failed, command.PrintPage(env, o, r.document, r.layOut))
}

// addSkills audits a workspace's scope.
func (r *Report) addSkills(w *workspace.Workspace) error {
	result, err := engine.Check(w, rules.All, engine.Options{})
	if err != nil {
		return err
	}
	r.Verdict, r.Failed, r.Profile, r.Notes, r.Hidden = result.Verdict, result.Failed, result.Profile, result.Notes, result.Hidden
	checked := slices.SortedFunc(slices.Values(w.Scope.Checked), func(a, b registry.Checked) int { return cmp.Compare(a.At.Path, b.At.Path) })
	ci := readCI(w.Head)
	r.Skills = parallel.Map(checked, func(d registry.Checked) Skill { return examine(newSubject(w, d, ci)) })
	byPath := map[string]*Skill{}
	for i := range r.Skills {
		byPath[r.Skills[i].Path] = &r.Skills[i]
	}
	for _, s := range result.Skills {
		if own := byPath[s.Path]; own != nil {
			own.Verdict = s.Verdict
		}
	}
	for _, f := range result.Findings {
		list := &r.Other
		if own := byPath[f.Skill]; own != nil {
			list = &own.Findings
		}
		*list = append(*list, r.number(f, result.Rules[f.Rule]))
	}
	for _, group := range report.GroupUnknowns(result.Unknowns) {
		list := &r.Unverified
		if own := byPath[group.Path]; own != nil {
			list = &own.Unverified
		}
		*list = append(*list, Gap{Path: group.Path, Rules: group.Rules, Reason: group.Reason})
	}
	return w.Err()
}
