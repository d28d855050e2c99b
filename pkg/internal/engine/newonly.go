package engine

import (
	"cmp"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// keepNew checks the base's versions of the same definitions, and hides each finding that one there accounts for.
// A finding that has become more severe is new.
func (c *checker) keepNew(result *finding.Result) error {
	base, newPaths := c.run.AtBase()
	optional := slices.DeleteFunc(slices.Clone(c.catalogue), func(r *rule.Rule) bool { return r.Is(rule.Mandatory) })
	before, err := newChecker(base, optional, Options{Lacks: c.options.Lacks, Unfiltered: c.options.Unfiltered}).collect()
	if err != nil {
		return err
	}
	known := map[[2]string][]finding.Severity{}
	for _, f := range before.findings {
		key := [2]string{cmp.Or(newPaths[f.Skill], f.Skill), f.Identity}
		known[key] = append(known[key], f.Severity)
	}
	result.Hidden.Preexisting = c.hide(result, func(f *finding.Finding) bool {
		key := [2]string{f.Skill, f.Identity}
		i := slices.IndexFunc(known[key], func(was finding.Severity) bool { return was >= f.Severity })
		if i >= 0 {
			known[key] = slices.Delete(known[key], i, i+1)
		}
		return i >= 0
	})
	return nil
}
