package engine

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// filter takes out the findings that the user has set aside. It never takes out one of a mandatory rule.
func (c *checker) filter(result *finding.Result) error {
	if c.options.NewOnly {
		return c.keepNew(result)
	}
	return nil
}

// hide removes the findings that a filter matches, and returns how many there were.
func (c *checker) hide(result *finding.Result, matches func(*finding.Finding) bool) int {
	before := len(result.Findings)
	result.Findings = slices.DeleteFunc(result.Findings, func(f *finding.Finding) bool {
		return !c.byID[f.Rule].Is(rule.Mandatory) && matches(f)
	})
	return before - len(result.Findings)
}
