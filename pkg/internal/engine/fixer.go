package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// FixOptions say which fixes to apply.
type FixOptions struct {
	Options
	Only   fix.Selection
	Unsafe bool
	// Gates adds a gate before each held step. No other fix may change a hold.
	Gates bool
	// Floor is the least severity to fix.
	Floor finding.Severity
	// EntryOnly keeps to fixes that edit nothing but a definition's entry file.
	EntryOnly bool
}

var (
	errNoSuchFinding = message.New("there is no finding {0}: the check has {1}", "没有编号为 {0} 的问题：本次检查共有 {1} 项")

	leftUnselected = message.Fixed("not selected", "未选中")
	leftUnsafe     = message.Fixed("it changes what an agent reads, so it needs --unsafe", "它会改变智能体读到的内容，因此需要 --unsafe")
	leftGate       = message.Fixed("it adds a gate, so it needs --gates", "它会添加确认关卡，因此需要 --gates")
	leftOtherFiles = message.Fixed("it changes other files, which a copy cannot hold", "它会改动其他文件，副本无法体现")
	leftSetAside   = message.Fixed("it is in something that is checked for holds only", "它位于仅检查挂起项的内容中")
	leftNoFix      = message.Fixed("it has no automatic fix", "它没有自动修复")
	leftReleased   = message.Fixed("a signer has released it", "签名者已将其放行")
	leftUnsettled  = message.Fixed("its fix does not clear it", "其修复并不能消除该问题")
)

// problem names a finding across rounds, in which its position changes.
type problem struct{ skill, identity string }

func problemOf(f *finding.Finding) problem { return problem{f.Skill, f.Identity} }

// fixer applies fixes in rounds, in memory. A round is kept only for the skills that it made no worse.
// A skill whose round failed is then tried one fix at a time, to find the one to blame.
type fixer struct {
	FixOptions
	catalogue []*rule.Rule
	w         *workspace.Workspace
	result    *finding.Result
	outcome   *fix.Outcome
	// numbers holds the numbers of the findings that are still there.
	numbers   map[problem][]int
	refused   map[problem]message.Text
	careful   map[string]bool
	originals map[string]fix.File
	rounds    int
}

// Fix works out the fixes for a workspace, and checks the result. It writes nothing.
func Fix(w *workspace.Workspace, catalogue []*rule.Rule, options FixOptions) (*fix.Outcome, error) {
	const maxRounds = 200
	first, err := Check(w, catalogue, options.Options)
	if err != nil {
		return nil, err
	}
	if most := slices.Max(append([]int{0}, options.Only.Numbers...)); most > len(first.Findings) {
		return nil, errNoSuchFinding.Of(message.Int(most), message.Int(len(first.Findings))).Err()
	}
	m := &fixer{
		FixOptions: options, catalogue: catalogue, w: w, result: first, outcome: &fix.Outcome{Before: first},
		numbers: map[problem][]int{}, originals: map[string]fix.File{},
	}
	for i, f := range first.Findings {
		m.numbers[problemOf(f)] = append(m.numbers[problemOf(f)], i+1)
	}
	// One fix can clear the way for another that was refused. Starting afresh until nothing more applies is also
	// what makes a second run find nothing to do.
	for applied := -1; applied < len(m.outcome.Steps) && m.rounds < maxRounds; {
		applied, m.refused, m.careful = len(m.outcome.Steps), map[problem]message.Text{}, map[string]bool{}
		for batch := m.pick(); len(batch) > 0 && m.rounds < maxRounds; batch = m.pick() {
			if err := m.try(batch); err != nil {
				return nil, err
			}
			m.rounds++
		}
		if applied < len(m.outcome.Steps) { // The rounds left the verdict, and offers on other skills, out of date.
			if m.result, err = Check(m.w, catalogue, options.Options); err != nil {
				return nil, err
			}
		}
	}
	return m.finish(), nil
}

// steps numbers the present findings, and says of each why it is left, if it is.
func (m *fixer) steps() []fix.Step {
	steps, seen := make([]fix.Step, len(m.result.Findings)), map[problem]int{}
	for i, f := range m.result.Findings {
		step, p := &steps[i], problemOf(f)
		if step.Finding = f; seen[p] < len(m.numbers[p]) {
			step.Number = m.numbers[p][seen[p]]
		}
		seen[p]++
		switch {
		case f.Released:
			step.Left = leftReleased
		case f.Fix == nil:
			step.Left = leftNoFix
		case slices.ContainsFunc(f.Fix.Edits, func(e finding.Edit) bool { return m.w.Registry.IsSetAside(e.Path) }):
			step.Left = leftSetAside
		case !m.Only.Has(step.Number) || f.Severity < m.Floor:
			step.Left = leftUnselected
		case f.Fix.Gate && !m.Gates:
			step.Left = leftGate
		case !f.Fix.Safe && !f.Fix.Gate && !m.Unsafe:
			step.Left = leftUnsafe
		case m.EntryOnly && slices.ContainsFunc(f.Fix.Edits, func(e finding.Edit) bool { return e.Path != m.w.Head.Resolve(f.Skill).Path }):
			step.Left = leftOtherFiles
		default:
			step.Left = m.refused[p]
		}
	}
	return steps
}

// pick returns fixes that can be applied together. Gates go in rounds of their own, the only ones that may clear a hold.
func (m *fixer) pick() (batch []fix.Step) {
	byFile, busy := map[string][]*finding.Fix{}, map[string]bool{}
	for _, step := range m.steps() {
		f := step.Finding
		if !step.Left.IsZero() {
			continue
		}
		isOtherSort, waitsItsTurn := len(batch) > 0 && !shareRound(batch[0].Finding.Fix, f.Fix), m.careful[f.Skill] && busy[f.Skill]
		conflicts := func(e finding.Edit) bool {
			return slices.ContainsFunc(byFile[e.Path], func(other *finding.Fix) bool { return fix.Conflict(f.Fix, other) })
		}
		if isOtherSort || waitsItsTurn || slices.ContainsFunc(f.Fix.Edits, conflicts) {
			continue
		}
		for _, edit := range f.Fix.Edits {
			byFile[edit.Path] = append(byFile[edit.Path], f.Fix)
		}
		batch, busy[f.Skill] = append(batch, step), true
	}
	return batch
}

// shareRound reports whether two fixes are of one sort: both gates, both repointed symlinks, or neither.
func shareRound(a, b *finding.Fix) bool { return a.Gate == b.Gate && relinks(a) == relinks(b) }

func relinks(f *finding.Fix) bool { return f.Edits[0].Action == finding.Relink }

// try applies a batch and keeps it, unless some skill got worse. Then it only notes what to do differently.
func (m *fixer) try(batch []fix.Step) error {
	bySkill := map[string][]fix.Step{}
	for _, step := range batch {
		bySkill[step.Finding.Skill] = append(bySkill[step.Finding.Skill], step)
	}
	contents, err := m.contents(batch)
	if err != nil {
		m.blame(bySkill, m.unfitting(bySkill, err))
		return nil
	}
	next, err := m.with(contents)
	if err != nil {
		return err
	}
	result, faults, err := m.assess(next, contents, round{bySkill, m.w.Head, batch[0].Finding.Fix})
	if err != nil {
		return err
	}
	switch why, untraced := faults[""]; {
	case len(faults) == 0:
		m.record(batch, contents)
		m.w, m.result = next, result
	case !untraced || len(faults) > 1:
		m.blame(bySkill, faults)
	case len(batch) == 1:
		m.blame(bySkill, map[string]message.Text{batch[0].Finding.Skill: why})
	default: // Halving finds the fix that did harm elsewhere.
		return m.try(batch[:len(batch)/2])
	}
	return nil
}

// unfitting finds the skills whose edits cannot be applied.
func (m *fixer) unfitting(bySkill map[string][]fix.Step, cause error) map[string]message.Text {
	faults := map[string]message.Text{}
	for name, steps := range bySkill {
		if _, err := m.contents(steps); err != nil {
			faults[name] = message.FromError(err)
		}
	}
	if len(faults) == 0 {
		faults[slices.Min(slices.Collect(maps.Keys(bySkill)))] = message.FromError(cause)
	}
	return faults
}

func (m *fixer) blame(bySkill map[string][]fix.Step, faults map[string]message.Text) {
	for name, why := range faults {
		if steps := bySkill[name]; len(steps) == 1 {
			m.refused[problemOf(steps[0].Finding)] = why
		}
		m.careful[name] = true
	}
}

func (m *fixer) finish() *fix.Outcome {
	for _, step := range m.steps() {
		if asked := m.Only.Numbers != nil && m.Only.Has(step.Number); step.Finding.Fix != nil && step.Finding.Severity >= m.Floor || asked {
			if step.Left.IsZero() {
				step.Left = leftUnsettled
			}
			m.outcome.Steps = append(m.outcome.Steps, step)
		}
	}
	slices.SortStableFunc(m.outcome.Steps, func(a, b fix.Step) int { return cmp.Compare(uint(a.Number-1), uint(b.Number-1)) }) //nolint:gosec // 0 wraps round to come last.
	for _, name := range slices.Sorted(maps.Keys(m.originals)) {
		if file := m.originals[name]; file.Before != file.After {
			m.outcome.Files = append(m.outcome.Files, file)
		}
	}
	m.outcome.After = m.result
	return m.outcome
}
