package engine

import (
	"maps"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

var (
	leftAdds = message.New("it would add a finding of {0}", "它会新增一个 {0} 问题")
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

// round is a batch of fixes, all of the same sort as the first.
type round struct {
	// steps are by skill.
	steps map[string][]fix.Step
	head  *snapshot.Snapshot
	first *finding.Fix
}

// regressions names the skills whose fixes did harm or no good, and says how. Harm that cannot be traced to one
// is filed under "". A rule that was UNKNOWN before, as for a file that could not be read, only now has its say:
// its findings are revealed, not added.
// Gates are meant to clear holds, and are worth a lesser finding such as a body that grows too long.
func (r round) regressions(before, after *finding.Result) map[string]message.Text {
	was, now, addsGates := openCounts(before), openCounts(after), r.first.Gate
	blind := map[skillRule]bool{}
	for _, u := range before.Unknowns {
		blind[skillRule{u.Path, u.Rule}] = true
	}
	unread := map[string]bool{}
	faults := map[string]message.Text{}
	for _, f := range before.Findings {
		key := skillRule{f.Skill, f.Rule}
		if f.Severity == finding.Hold && now[key] < was[key] && !addsGates {
			faults[r.culprit(f)] = leftHold
		}
		unread[f.Skill] = unread[f.Skill] || f.Fix != nil && f.Fix.Edits[0].Action == finding.Reencode && f.Excerpt == "" && now[key] < was[key]
	}
	for _, f := range after.Findings {
		key := skillRule{f.Skill, f.Rule}
		revealed := blind[key] || unread[f.Skill] || slices.ContainsFunc(f.Related, func(r finding.Related) bool { return unread[r.Path] || blind[skillRule{r.Path, f.Rule}] })
		if now[key] <= was[key] || revealed || addsGates && f.Severity < finding.Blocker {
			continue
		}
		if name := r.culprit(f); f.Severity == finding.Hold {
			faults[name] = leftHold
		} else if faults[name].IsZero() {
			faults[name] = leftAdds.With(f.Rule)
		}
	}
	for name, steps := range r.steps {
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

// culprit returns the fixed skill that a finding is due to: the one that it is about, or else the one whose fix edits
// a file that it is about, as through a symlink. It returns "" when there is none.
func (r round) culprit(f *finding.Finding) string {
	places := []string{f.Skill, f.Path}
	for _, related := range f.Related {
		places = append(places, related.Path)
	}
	if at := slices.IndexFunc(places, func(name string) bool { return r.steps[name] != nil }); at >= 0 {
		return places[at]
	}
	for _, place := range places {
		file := r.head.Resolve(place).Path
		edits := func(step fix.Step) bool {
			return slices.ContainsFunc(step.Finding.Fix.Edits, func(e finding.Edit) bool { return r.head.Resolve(e.Path).Path == file })
		}
		for _, name := range slices.Sorted(maps.Keys(r.steps)) {
			if file != "" && (r.head.Resolve(name).Path == file || slices.ContainsFunc(r.steps[name], edits)) {
				return name
			}
		}
	}
	return ""
}
