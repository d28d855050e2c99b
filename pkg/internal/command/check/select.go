package check

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var noteSelected = message.New("--select leaves out {0} {0|finding|findings} of other rules.", "--select 略去了其他规则的 {0} 项发现。")

// selection returns the ids of the rules that some names stand for, or nil without a name. The rules that guard
// against damage are always among them.
func selection(names []string) (map[string]bool, error) {
	if len(names) == 0 {
		return nil, nil
	}
	selected := map[string]bool{}
	for _, name := range names {
		specs, err := config.Lookup(rule.Specs(rules.All), strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		for _, spec := range specs {
			selected[spec.ID] = true
		}
	}
	for _, r := range rule.With(rules.All, rule.Mandatory) {
		selected[r.ID] = true
	}
	return selected, nil
}

// narrow takes the other rules' findings out of a result, and decides its verdicts again. Every rule has run, since
// some report only where others are silent.
func narrow(result *finding.Result, selected map[string]bool) {
	visible := len(report.Shown(result))
	result.Findings = slices.DeleteFunc(result.Findings, func(f *finding.Finding) bool { return !selected[f.Rule] && f.Severity != finding.Hold })
	result.Unknowns = slices.DeleteFunc(result.Unknowns, func(u finding.Unknown) bool { return u.Rule != "" && !selected[u.Rule] })
	if left := visible - len(report.Shown(result)); left > 0 {
		result.Notes = append(result.Notes, noteSelected.Of(message.Int(left)))
	}
	result.Decide()
}
