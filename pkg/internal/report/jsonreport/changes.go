package jsonreport

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Change is what will be different about one definition.
type Change struct {
	Skill          string                `json:"skill"`
	Name           string                `json:"name"`
	Status         finding.ChangeStatus  `json:"status"`
	OldPath        string                `json:"old_path,omitempty"`
	OldName        string                `json:"old_name,omitempty"`
	Description    *finding.Rewording    `json:"description,omitempty"`
	ModelInvocable *bool                 `json:"model_invocable,omitempty"`
	Triggers       finding.Delta[string] `json:"triggers"`
	Exclusions     finding.Delta[string] `json:"exclusions"`
	Tools          finding.Delta[string] `json:"tools"`
	// Collisions has the paths of the rivals.
	Collisions   finding.Delta[string]           `json:"collisions"`
	Operations   finding.Delta[ChangedOperation] `json:"operations"`
	GatesRemoved []finding.Gate                  `json:"gates_removed"`
}

// ChangedOperation is a risky operation that a change adds or removes, and what became of it.
type ChangedOperation struct {
	Kind     string        `json:"kind"`
	Path     string        `json:"path"`
	Line     int           `json:"line"`
	Evidence string        `json:"evidence"`
	State    string        `json:"state"`
	Because  string        `json:"because"`
	Gate     *finding.Gate `json:"gate,omitempty"`
}

func fromChange(c finding.Change, lang message.Lang) Change {
	same := func(text string) string { return text }
	operation := func(o finding.Operation) ChangedOperation {
		return ChangedOperation{o.Kind, o.Path, o.Line, o.Evidence, o.State, o.Because.In(lang), o.Gate}
	}
	return Change{
		Skill: c.Skill, Name: c.Name, Status: c.Status, OldPath: c.OldPath, OldName: c.OldName, Description: c.Description,
		ModelInvocable: c.ModelInvocable, Triggers: mapDelta(c.Triggers, same), Exclusions: mapDelta(c.Exclusions, same), Tools: mapDelta(c.Tools, same),
		Collisions: mapDelta(c.Collisions, func(r finding.Rival) string { return r.Path }),
		Operations: mapDelta(c.Operations, operation), GatesRemoved: List(c.GatesRemoved),
	}
}

func mapDelta[In, Out any](d finding.Delta[In], convert func(In) Out) finding.Delta[Out] {
	return finding.Delta[Out]{Added: Map(d.Added, convert), Removed: Map(d.Removed, convert)}
}
