package engine

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Recording is a baseline that is up to date, and the check that it was made from.
type Recording struct {
	Content []byte
	Tally   baseline.Tally
	// Standing are the open findings that no baseline can hold.
	Standing []*finding.Finding
	Holds    []finding.Ticket
}

// Record checks a workspace and reconciles its baseline with what is found. It writes nothing.
func Record(w *workspace.Workspace, catalogue []*rule.Rule, update baseline.Update) (*Recording, error) {
	old, err := baseline.Load(w.Head)
	if err != nil {
		return nil, err
	}
	result, err := Check(w, catalogue, Options{NoBaseline: true})
	if err != nil {
		return nil, err
	}
	run, recording := rule.NewRun(w, catalogue), &Recording{Holds: result.Holds}
	update.Findings = slices.DeleteFunc(slices.Clone(result.Findings), func(f *finding.Finding) bool {
		mandatory := run.Lookup(f.Rule).Is(rule.Mandatory)
		if mandatory && f.Open() && f.Severity >= finding.Blocker {
			recording.Standing = append(recording.Standing, f)
		}
		return mandatory
	})
	next, tally, err := old.Reconcile(w.Registry, update)
	if err != nil {
		return nil, err
	}
	recording.Tally = tally
	recording.Content, err = next.Marshal()
	return recording, err
}
