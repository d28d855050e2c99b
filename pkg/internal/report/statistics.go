package report

import (
	"cmp"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
)

// Statistic counts the findings of one rule that have one severity.
type Statistic struct {
	Rule     string
	Severity finding.Severity
	// Fixable counts those that have an automatic fix.
	Count, Fixable int
}

// Statistics counts findings by rule, the most frequent first.
func Statistics(findings []*finding.Finding) (all []Statistic) {
	index := map[Statistic]int{}
	for _, f := range findings {
		key := Statistic{Rule: f.Rule, Severity: f.Severity}
		if _, seen := index[key]; !seen {
			index[key], all = len(all), append(all, key)
		}
		if all[index[key]].Count++; f.Fix != nil {
			all[index[key]].Fixable++
		}
	}
	slices.SortFunc(all, func(a, b Statistic) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(b.Severity, a.Severity), cmp.Compare(a.Rule, b.Rule))
	})
	return all
}
