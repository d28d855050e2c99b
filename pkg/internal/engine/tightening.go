package engine

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// withTightened adds to the scope the unchanged definitions in which the change's edits to the safety settings or
// the signers leave more operations held than before.
func withTightened(w *workspace.Workspace, catalogue []*rule.Rule) (*workspace.Workspace, error) {
	if !w.EditsConfig() && !w.Scope.Changes(hold.SignersPath) {
		return w, nil
	}
	rest := w.Scope.Unchanged(w.Registry)
	now, err := countHeld(w.Checking(rest), catalogue)
	if err != nil {
		return nil, err
	}
	rest = slices.DeleteFunc(rest, func(d registry.Checked) bool { return now[d.At.Path] == 0 })
	before, err := countHeld(w.WithEarlierSafety(hold.SignersPath).Checking(rest), catalogue)
	if err != nil {
		return nil, err
	}
	wider := *w
	wider.Scope = w.Scope.With(slices.DeleteFunc(rest, func(d registry.Checked) bool { return now[d.At.Path] <= before[d.At.Path] }))
	return &wider, nil
}

// countHeld counts, for each definition in scope, the operations that no release covers.
func countHeld(w *workspace.Workspace, catalogue []*rule.Rule) (map[string]int, error) {
	tickets, err := settle(w, catalogue)
	counts := map[string]int{}
	for _, ticket := range tickets {
		counts[ticket.Skill] = len(ticket.Held())
	}
	return counts, err
}

// settle returns the tickets of the definitions in scope.
func settle(w *workspace.Workspace, catalogue []*rule.Rule) ([]finding.Ticket, error) {
	result, err := newChecker(w, rule.With(catalogue, rule.Mandatory), Options{Unfiltered: true, ReportOnly: true}).check()
	if err != nil {
		return nil, err
	}
	return slices.Concat(result.Holds, result.Unread), nil
}
