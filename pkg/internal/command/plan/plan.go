// Package plan writes the edits that some skills need as a hand-off for someone else.
package plan

import (
	"cmp"
	"crypto/sha256"
	"maps"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

// Plan is a hand-off that someone who knows nothing of the run can carry out.
type Plan struct {
	Profile string
	Skills  int
	// Edits are in the order to make them: file by file, the file with the worst finding first, and from the end of
	// each file upwards, so that no edit moves the lines of a later one.
	Edits []Edit
	// Holds need a person, and are no part of the edits.
	Holds []*finding.Finding
	// Drift is the command that prints the Hashes again.
	Hashes   []Hash
	Drift    string
	Checks   []Check
	Stops    []message.Text
	Rejected []Rejected
	Rules    map[string]finding.RuleInfo
}

// Edit is one finding to fix.
type Edit struct {
	*finding.Finding
	// Baselined says that the gate does not show it today.
	Baselined bool
	// Changes are the exact replacements, if the finding has an automatic fix.
	Changes []Change
}

// Change puts After in the place of Before, at a line and column.
type Change struct {
	Path   string `json:"path"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Hash is the SHA-256 of a file's bytes when the plan was made.
type Hash struct {
	Path   string `json:"path"`
	SHA256 string `json:"sha256"`
}

// Check is a command to run from the repository root, and what it must give.
type Check struct {
	Command  string
	Expected message.Text
}

// Rejected is a finding that the owners decided is no fault.
type Rejected struct {
	Skill    string `json:"skill"`
	Rule     string `json:"rule"`
	Evidence string `json:"evidence"`
	Reason   string `json:"reason"`
}

var (
	expectNoEdits = message.Fixed("It says that there is nothing to edit.", "提示没有需要修改的内容。")
	expectReady   = message.Fixed("Exit status 0, and the verdict READY.", "退出状态为 0，结论为 READY。")
	expectHeld    = message.New("Exit status 1 and the verdict BLOCKED, with nothing but the {0} {0|hold|holds} in this plan.", "退出状态为 1，结论为 BLOCKED，且只剩本计划列出的 {0} 项挂起。")
	expectTests   = message.New("At most {0} of the trigger tests fail, as before the edits.", "未通过的触发测试不超过 {0} 个，与修改前相同。")
	expectPasses  = message.Fixed("Exit status 0: every trigger test passes, as before the edits.", "退出状态为 0：所有触发测试都通过，与修改前相同。")

	stopAlways = []message.Text{
		message.Fixed("A hash differs before you start, or an excerpt is not where the plan says: the plan is out of date, so make a new one.",
			"开始之前哈希值已不一致，或摘录不在计划所说的位置：计划已过时，请重新生成。"),
		message.Fixed("An edit needs a fact that the repository does not hold, or would change what the skill is for.", "某项修改需要仓库中没有的信息，或会改变技能的用途。"),
		message.Fixed("A verification still differs from its expected result after a second attempt.", "第二次尝试之后，某项验证的结果仍与预期不符。"),
		message.Fixed("The only way on is to switch a rule off, add an ignore, extend the baseline or clear a hold. Those are the owner's decisions.",
			"只有关闭规则、添加忽略、扩充基线或解除挂起才能继续。这些须由所有者决定。"),
	}
	stopReleased = message.New("You are about to edit {0}: any change voids its signed release, so its signer must be ready to sign again.",
		"即将修改 {0}：任何改动都会使其已签名的放行失效，因此须先确认签名者可以重新签名。")
	stopReleasedOperations = message.New("You are about to edit a section or script of {0} that has a released operation: that voids its release, so its signer must be ready to sign again.",
		"即将修改 {0} 中含有已放行操作的小节或脚本：这会使其放行失效，因此须先确认签名者可以重新签名。")
)

var errStdin = message.Fixed("a plan is made for files, not for standard input", "计划只能针对文件生成，不能针对标准输入")

// Run prints the plan for the skills at some paths.
func Run(env *command.Env, o *command.Options, paths []string) error {
	if slices.Contains(paths, "-") {
		return errStdin.Err()
	}
	return env.With(o.Request, paths, func(w *workspace.Workspace) error {
		plan, err := makePlan(w)
		if err != nil {
			return err
		}
		return command.PrintPage(env, o, plan.document, plan.layOut)
	})
}

// makePlan plans the edits for every finding in scope above an advisory, those that wait in the baseline included.
func makePlan(w *workspace.Workspace) (*Plan, error) {
	result, err := engine.Check(w, rules.All, engine.Options{NoBaseline: true})
	if err != nil {
		return nil, err
	}
	recorded, err := baseline.Load(w.Head)
	if err != nil {
		return nil, err
	}
	p := &Plan{Profile: result.Profile, Skills: len(result.Skills), Rules: result.Rules, Stops: slices.Clone(stopAlways), Rejected: rejected(w, recorded)}
	entries, worst, edited := recorded.Match(w.Registry, w.Scope.Change, result.Findings), map[string]finding.Severity{}, map[string]bool{}
	for _, f := range result.Findings {
		switch entry := entries[f]; {
		case !f.Open() || f.Severity == finding.Advisory:
		case f.Severity == finding.Hold:
			p.Holds = append(p.Holds, f)
		case entry == nil || entry.Reason == "":
			edit := Edit{Finding: f, Baselined: entry != nil, Changes: changes(w.Head, f.Fix)}
			file := edit.place().Path
			p.Edits, worst[file], edited[f.Skill] = append(p.Edits, edit), max(worst[file], f.Severity), true
		}
	}
	slices.SortStableFunc(p.Edits, func(first, second Edit) int {
		a, b := first.place(), second.place()
		return cmp.Or(cmp.Compare(worst[b.Path], worst[a.Path]), cmp.Compare(a.Path, b.Path), cmp.Compare(b.Line, a.Line), cmp.Compare(b.Column, a.Column))
	})
	for _, t := range result.Holds {
		switch {
		case !t.Released || !edited[t.Skill]:
		case t.ByOperations:
			p.Stops = append(p.Stops, stopReleasedOperations.With(t.Skill))
		default:
			p.Stops = append(p.Stops, stopReleased.With(t.Skill))
		}
	}
	p.hash(w)
	p.verify(w)
	return p, w.Err()
}

// place returns where an edit is made, which need not be where its finding is.
func (e Edit) place() Change {
	if len(e.Changes) > 0 {
		return e.Changes[0]
	}
	return Change{Path: e.Path, Line: e.Start.Line, Column: e.Start.Column}
}

func changes(snap *snapshot.Snapshot, fix *finding.Fix) (all []Change) {
	if fix == nil {
		return nil
	}
	for _, edit := range fix.Edits {
		change := Change{Path: edit.Path, Line: 1, Column: 1, After: edit.New}
		switch edit.Action {
		case finding.Reencode:
			continue
		case finding.ReplaceText:
			file, err := snap.Text(edit.Path)
			if err != nil {
				return nil
			}
			change.Line, change.Column, change.Before = edit.Start.Line, edit.Start.Column, strings.Clone(file.Slice(edit.Span))
		case finding.CreateFile, finding.Relink:
		}
		all = append(all, change)
	}
	slices.SortStableFunc(all, func(a, b Change) int { return cmp.Or(b.Line-a.Line, b.Column-a.Column) })
	return all
}

func rejected(w *workspace.Workspace, recorded *baseline.Baseline) (all []Rejected) {
	for _, s := range recorded.Skills {
		if d := w.Registry.At(s.Path); w.Scope.IsWhole() || d != nil && w.Scope.Has(d) {
			for _, entry := range s.Entries {
				if entry.Reason != "" {
					all = append(all, Rejected{s.Path, entry.Rule, entry.Evidence, entry.Reason})
				}
			}
		}
	}
	return all
}

// hash covers the files to edit, and the config that the findings depend on.
func (plan *Plan) hash(w *workspace.Workspace) {
	if len(plan.Edits) == 0 {
		return
	}
	paths := map[string]bool{w.Config.Path: true}
	for _, e := range plan.Edits {
		paths[e.Path] = true
		for _, change := range e.Changes {
			paths[change.Path] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		if data, err := w.Head.Read(name, snapshot.MaxFileSize); err == nil { // A file that is missing is what a finding is about.
			plan.Hashes = append(plan.Hashes, Hash{name, source.Hash(sha256.Size, string(data))})
		}
	}
	if len(plan.Hashes) > 0 {
		plan.Drift = "sha256sum -- " + strings.Join(jsonreport.Map(plan.Hashes, func(h Hash) string { return source.ShellWord(h.Path) }), " ")
	}
}

func (plan *Plan) verify(w *workspace.Workspace) {
	req := &w.Request
	fromRoot := func(name string) string {
		relative, _ := w.Relative(name)
		if strings.HasPrefix(relative, "-") {
			relative = "./" + relative
		}
		return " " + source.ShellWord(relative)
	}
	var where, how string
	for _, name := range req.Paths {
		where += fromRoot(name)
	}
	if req.ConfigPath != "" {
		where += " --config" + fromRoot(req.ConfigPath)
	}
	for _, dir := range req.Registries {
		where += " --registry" + fromRoot(dir)
	}
	if req.Base != "" {
		where += " --base " + source.ShellWord(req.Base)
	}
	if req.Flags.Profile != "" {
		how += " --profile " + string(req.Flags.Profile)
	}
	for _, host := range req.Flags.Hosts {
		how += " --hosts " + string(host)
	}
	if req.Flags.Strict {
		how += " --strict"
	}
	gate := expectReady
	if len(plan.Holds) > 0 {
		gate = expectHeld.Of(message.Int(len(plan.Holds)))
	}
	plan.Checks = []Check{{"triggerlint plan" + where + how, expectNoEdits}, {"triggerlint check" + where + how, gate}}
	if outcomes, err := route.RunScope(w.Registry, w.Scope); err == nil { // It fails where there are no tests.
		tests := Check{"triggerlint test" + where, expectPasses}
		if failed := route.Count(outcomes).Failed; failed > 0 {
			tests.Expected = expectTests.Of(message.Int(failed))
		}
		plan.Checks = append(plan.Checks, tests)
	}
}
