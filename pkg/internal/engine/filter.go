package engine

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/suppress"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// filter takes out the findings that the user has set aside. It never takes out one of a mandatory rule.
func (c *checker) filter(result *finding.Result) error {
	if c.options.NewOnly {
		if err := c.keepNew(result); err != nil {
			return err
		}
	}
	if !c.options.Unfiltered && !c.options.NoBaseline {
		recorded, err := baseline.Load(c.run.Head)
		if err != nil {
			return err
		}
		matcher := recorded.Match(c.run.Registry, c.run.Scope.Change)
		result.Hidden.Baseline = c.hide(result, func(f *finding.Finding) bool { return matcher.Take(f) != nil })
	}
	return nil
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
