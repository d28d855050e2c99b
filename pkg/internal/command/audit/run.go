package audit

import (
	"cmp"
	"io"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

// Opener opens the workspace for some paths, as check does.
type Opener func(paths []string) (*workspace.Workspace, error)

// Run prints the audit of the skills at some paths.
func Run(env *command.Env, o *command.Options, paths []string) error {
	r, err := audit(o.Request, paths, func(paths []string) (*workspace.Workspace, error) { return env.Open(o.Request, paths) }, rules.All)
	if err != nil {
		return err
	}
	write := Markdown
	if o.Format == command.JSON {
		write = JSON
	}
	return command.FailIf(r.Failed, env.Emit(o.Output, func(to io.Writer) error { return write(to, r, env.Lang) }))
}

// audit examines the skills at some paths. A folder that has files but no skill is audited too, and fails the run.
func audit(request workspace.Request, paths []string, open Opener, catalogue []*rule.Rule) (*Report, error) {
	folders, err := namedFolders(request.Dir, paths)
	if err != nil {
		return nil, err
	}
	r := &Report{Verdict: finding.Ready}
	w, bare, err := openSkills(request, paths, folders, open)
	if err != nil {
		return nil, err
	}
	numbered := 0
	if w != nil {
		defer w.Close()
		if numbered, err = r.addSkills(w, catalogue); err != nil {
			return nil, err
		}
	}
	for _, f := range bare {
		if numbered, err = r.addFolder(request, f, catalogue, numbered); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// addSkills audits a workspace's scope, and returns how many findings there are.
func (r *Report) addSkills(w *workspace.Workspace, catalogue []*rule.Rule) (int, error) {
	result, err := engine.Check(w, catalogue, engine.Options{})
	if err != nil {
		return 0, err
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
	for i, f := range result.Findings {
		list := &r.Other
		if own := byPath[f.Skill]; own != nil {
			list = &own.Findings
		}
		*list = append(*list, place(f, result.Rules[f.Rule], i+1))
	}
	for _, group := range report.GroupUnknowns(result.Unknowns) {
		list := &r.Unverified
		if own := byPath[group.Path]; own != nil {
			list = &own.Unverified
		}
		*list = append(*list, Gap{Path: group.Path, Rules: group.Rules, Reason: group.Reason})
	}
	return len(result.Findings), w.Err()
}
