package engine

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/suppress"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// filter takes out the findings that the user has set aside. It never takes out one of a mandatory rule.
func (c *checker) filter(result *finding.Result) (err error) {
	result.HasBaseline = c.run.Head.Resolve(baseline.Path).Kind == snapshot.File
	recorded := &baseline.Baseline{}
	if !c.options.Unfiltered && !c.options.NoBaseline {
		if recorded, err = baseline.Load(c.run.Head); err != nil {
			return err
		}
	}
	var past history
	if c.options.NewOnly || c.options.Changes || len(recorded.Skills) > 0 {
		if past, err = c.lookBack(result.Findings, recorded); err != nil {
			return err
		}
	}
	for _, f := range result.Findings {
		f.New = c.run.Scope.Change != nil && past.old != nil && !past.old[f]
	}
	covered := c.covered(result.Findings, recorded, past)
	if c.options.NewOnly {
		result.Hidden.Preexisting = c.hide(result, func(f *finding.Finding) bool { return past.old[f] })
	}
	result.Hidden.Baseline = c.hide(result, covered)
	return nil
}

// covered returns the test for a finding that the baseline sets aside. An entry that has outlived its fault does not
// cover the fault's return, so a new finding needs an entry that is rejected, or that comes with the change.
func (c *checker) covered(findings []*finding.Finding, recorded *baseline.Baseline, past history) func(*finding.Finding) bool {
	change := c.run.Scope.Change
	entries := recorded.Match(c.run.Registry, change, findings)
	stale := entries
	if change == nil {
		stale = nil
	} else if change.Status(baseline.Path) != 0 {
		before, err := baseline.Load(change.Base)
		if stale = nil; err == nil { // The change may be the one that repairs it.
			stale = before.Match(c.run.Registry, change, findings)
		}
	}
	return func(f *finding.Finding) bool {
		entry := entries[f]
		return past.recorded[f] || entry != nil && (past.old[f] || entry.Reason != "" || stale[f] == nil)
	}
}

// notIgnored returns the findings of a pass that no inline ignore covers.
func (c *checker) notIgnored(pass *rule.Pass) []*finding.Finding {
	if c.options.Unfiltered || len(pass.Findings) == 0 || len(rule.Ignores(pass)) == 0 {
		return pass.Findings
	}
	return slices.DeleteFunc(slices.Clone(pass.Findings), func(f *finding.Finding) bool {
		return !c.run.Lookup(f.Rule).Is(rule.Mandatory) && slices.ContainsFunc(rule.Ignores(pass), func(d suppress.Directive) bool { return d.Covers(f) })
	})
}

// hide removes the findings that a filter matches, and returns how many there were.
func (c *checker) hide(result *finding.Result, matches func(*finding.Finding) bool) int {
	before := len(result.Findings)
	result.Findings = slices.DeleteFunc(result.Findings, func(f *finding.Finding) bool {
		return !c.run.Lookup(f.Rule).Is(rule.Mandatory) && matches(f)
	})
	return before - len(result.Findings)
}
