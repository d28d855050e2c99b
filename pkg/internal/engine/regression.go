package engine

import (
	"maps"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
)

var (
	leftAdds = message.New("it would add a {0} finding", "它会新增一个 {0} 问题")
	leftHold = message.Fixed("it would change a hold, or void its signed release", "它会改变挂起状态，或使签名放行失效")
)

type skillRule struct{ skill, rule string }

// openCounts counts open findings by skill and rule.
func openCounts(result *finding.Result) map[skillRule]int {
	counts := map[skillRule]int{}
	for _, f := range result.Findings {
		if f.Open() {
			counts[skillRule{f.Skill, f.Rule}]++
		}
	}
	return counts
}

// regressions names the skills of a batch whose fixes did harm or no good, and says how. A rule that was UNKNOWN
// before, as for a file that could not be read, only now has its say: its findings are revealed, not added.
// Gates are meant to clear holds, and are worth a lesser finding such as a body that grows too long.
func regressions(before, after *finding.Result, batch map[string][]fix.Step, addsGates bool) map[string]message.Text {
	was, now := openCounts(before), openCounts(after)
	blind := map[skillRule]bool{}
	for _, u := range before.Unknowns {
		blind[skillRule{u.Path, u.Rule}] = true
	}
	unread := map[string]bool{}
	faults := map[string]message.Text{}
	for _, f := range before.Findings {
		key := skillRule{f.Skill, f.Rule}
		if f.Severity == finding.Hold && now[key] < was[key] && !addsGates {
			faults[culprit(f, batch)] = leftHold
		}
		unread[f.Skill] = unread[f.Skill] || f.Fix != nil && f.Fix.Edits[0].Action == finding.Reencode && f.Excerpt == "" && now[key] < was[key]
	}
	for _, f := range after.Findings {
		key := skillRule{f.Skill, f.Rule}
		revealed := blind[key] || unread[f.Skill] || slices.ContainsFunc(f.Related, func(r finding.Related) bool { return unread[r.Path] || blind[skillRule{r.Path, f.Rule}] })
		if now[key] <= was[key] || revealed || addsGates && f.Severity < finding.Blocker {
			continue
		}
		if name := culprit(f, batch); f.Severity == finding.Hold {
			faults[name] = leftHold
		} else if faults[name].IsZero() {
			faults[name] = leftAdds.With(f.Rule)
		}
	}
	for name, steps := range batch {
		for _, step := range steps {
			if faults[name].IsZero() && !unread[name] && !cleared(step.Finding, after, was, now) {
				faults[name] = leftUnsettled
			}
		}
	}
	return faults
}

// cleared reports whether a fix made progress: its rule has fewer findings, or this one gave way to the next.
func cleared(f *finding.Finding, after *finding.Result, was, now map[skillRule]int) bool {
	key := skillRule{f.Skill, f.Rule}
	return now[key] < was[key] || !slices.ContainsFunc(after.Findings, func(g *finding.Finding) bool {
		return problemOf(g) == problemOf(f) && g.Evidence == f.Evidence && g.Message.String() == f.Message.String()
	})
}

// culprit returns the fixed skill that a finding is most probably due to.
func culprit(f *finding.Finding, batch map[string][]fix.Step) string {
	if batch[f.Skill] != nil {
		return f.Skill
	}
	for _, related := range f.Related {
		if batch[related.Path] != nil {
			return related.Path
		}
	}
	return slices.Min(slices.Collect(maps.Keys(batch)))
}
