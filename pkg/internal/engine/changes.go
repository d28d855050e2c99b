package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/change"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	baselineGains = message.New("the baseline gains {0} {0|finding|findings} of {1}", "基线新增了 {0} 项问题，规则为 {1}")
	ignoresGained = message.New("{0} gains an inline ignore of {1}", "{0} 新增了对 {1} 的行内忽略")
	signersGain   = message.New("{0} gains or alters the {1|signer|signers} {2}", "{0} 新增或修改了 {1} 个签名者：{2}")
)

// describeChange adds to a concluded result what the change does.
func (c *checker) describeChange(result *finding.Result) {
	base := c.parents()[0]
	pairs := c.changedPairs(base)
	comparison := &change.Comparison{
		Before:   change.Revision{Workspace: base.Workspace, Overlap: overlapOf(base.run), Tickets: ticketsBySkill(c.earlierTickets(base, pairs))},
		After:    change.Revision{Workspace: c.run.Workspace, Overlap: overlapOf(c.run), Tickets: ticketsBySkill(result.Holds)},
		NewPaths: base.NewPaths,
	}
	for i, found := range parallel.Map(pairs, func(p pair) finding.Change { return comparison.Compare(p.old, p.now) }) {
		if !found.IsPlain() || c.run.Scope.HasChanged(pairs[i].now.At.Path) { // One may be in scope only because it was named.
			result.Changes = append(result.Changes, found)
		}
	}
	slices.SortFunc(result.Changes, func(a, b finding.Change) int { return cmp.Compare(a.Skill, b.Skill) })
	result.TestChanges, result.Loosened = c.flippedTests(base, pairs), c.loosened()
	for _, found := range result.Changes {
		if rules := slices.Compact(slices.Sorted(slices.Values(found.Ignores))); len(rules) > 0 {
			result.Loosened = append(result.Loosened, ignoresGained.Of(message.Raw(found.Skill), message.Names(rules)))
		}
	}
}

func overlapOf(run *rule.Run) func() *overlap.Index {
	return func() *overlap.Index { return rule.Overlap(run) }
}

// changedPairs returns the definitions in scope with their earlier selves, and then those that the change removes.
func (c *checker) changedPairs(base *parent) (pairs []pair) {
	pairs = base.pairsWith(c.mine)
	stays := func(loc registry.Location) bool {
		return base.NewPaths[loc.Path] != "" || c.run.Head.Resolve(loc.Path).Exists()
	}
	for _, d := range base.Registry.Definitions {
		isGone := d.Origin == "" && c.run.Registry.At(d.Path) == nil && !slices.ContainsFunc(d.Locations, stays)
		if isGone && c.run.Scope.TouchesThrough(d.Path, d.Path) && c.options.Shard.has(d.Path) {
			pairs = append(pairs, pair{old: registry.Checked{Definition: d, At: d.Location}})
		}
	}
	return pairs
}

// earlierTickets settles the base's holds on those changed definitions that had a release.
func (c *checker) earlierTickets(base *parent, pairs []pair) []finding.Ticket {
	var signed []registry.Checked
	for _, p := range pairs {
		if p.old.Definition != nil && slices.ContainsFunc(p.old.Locations, func(loc registry.Location) bool {
			return base.Head.Resolve(registry.ReleasePath(loc.Path)).Exists()
		}) {
			signed = append(signed, p.old)
		}
	}
	if len(signed) == 0 {
		return nil
	}
	tickets, _ := settle(base.Checking(signed), c.catalogue) // Without the signers they show as held, which decides nothing.
	return tickets
}

func ticketsBySkill(tickets []finding.Ticket) map[string]*finding.Ticket {
	bySkill := map[string]*finding.Ticket{}
	for i := range tickets {
		bySkill[tickets[i].Skill] = &tickets[i]
	}
	return bySkill
}

func (c *checker) flippedTests(base *parent, pairs []pair) (flips []finding.TestChange) {
	if len(pairs) == 0 || rule.Suites(c.run).Empty() {
		return nil
	}
	changed, selves := map[*registry.Definition]bool{}, map[*registry.Definition]*registry.Definition{}
	for _, p := range pairs {
		changed[p.old.Definition], changed[p.now.Definition], selves[p.now.Definition] = true, true, p.old.Definition
	}
	earlier := func(d *registry.Definition) *registry.Definition {
		if d == nil {
			return nil
		}
		return cmp.Or(selves[d], base.Registry.At(d.Path))
	}
	for _, o := range rule.Router(c.run).Flips(rule.Suites(c.run), rule.Router(base.run), earlier, changed) {
		flip := finding.TestChange{Path: o.File.Path, Line: o.Line(), Prompt: o.Prompt, Passes: o.Status == route.Passed}
		if o.Owner != nil {
			flip.Skill = o.Owner.Path
		}
		flips = append(flips, flip)
	}
	return flips
}

// loosened lists the edits to the config, the baseline and the signers that let more through.
func (c *checker) loosened() (found []message.Text) {
	w := c.run.Workspace
	if w.EditsConfig() {
		found = change.Loosened(w, func(id string, settings config.Settings) finding.Severity { return c.run.Lookup(id).Under(settings) })
	}
	if w.Scope.Changes(baseline.Path) {
		if rules := baseline.Gained(w.Base, w.Head); len(rules) > 0 {
			found = append(found, baselineGains.Of(message.Int(len(rules)), message.Names(slices.Compact(rules))))
		}
	}
	if w.Scope.Changes(hold.SignersPath) {
		if names := gainedSigners(w.Base, w.Head); len(names) > 0 {
			found = append(found, signersGain.Of(message.Raw(hold.SignersPath), message.Int(len(names)), message.Names(names)))
		}
	}
	return found
}

// gainedSigners returns the principals on the lines that only the later list of signers has.
func gainedSigners(before, after *snapshot.Snapshot) (names []string) {
	lines := func(snap *snapshot.Snapshot) []string {
		file, err := snap.TextWith(hold.SignersPath, source.Convert)
		if err != nil {
			return nil
		}
		return strings.Split(file.Text, "\n")
	}
	known := lines(before)
	for _, line := range lines(after) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0][0] != '#' && !slices.Contains(known, line) {
			names = append(names, fields[0])
		}
	}
	return names
}
