package jsonreport

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Change is what will be different about one definition.
type Change struct {
	Skill          string               `json:"skill"`
	Name           string               `json:"name"`
	Status         finding.ChangeStatus `json:"status"`
	OldPath        string               `json:"old_path,omitempty"`
	OldName        string               `json:"old_name,omitempty"`
	Description    *Rewording           `json:"description,omitempty"`
	ModelInvocable *bool                `json:"model_invocable,omitempty"`
	Triggers       Delta[string]        `json:"triggers"`
	Exclusions     Delta[string]        `json:"exclusions"`
	Tools          Delta[string]        `json:"tools"`
	// Collisions has the paths of the rivals.
	Collisions   Delta[string]           `json:"collisions"`
	Operations   Delta[ChangedOperation] `json:"operations"`
	GatesRemoved []Gate                  `json:"gates_removed"`
}

// Delta is what a change adds to a list and what it takes away.
type Delta[T any] struct {
	Added   []T `json:"added"`
	Removed []T `json:"removed"`
}

// Rewording is a text before and after a change.
type Rewording struct {
	Before string `json:"before"`
	After  string `json:"after"`
}

// ChangedOperation is a risky operation that a change adds or removes, and what became of it.
type ChangedOperation struct {
	Kind     string `json:"kind"`
	Path     string `json:"path"`
	Line     int    `json:"line"`
	Evidence string `json:"evidence"`
	State    string `json:"state"`
	Because  string `json:"because"`
	Gate     *Gate  `json:"gate,omitempty"`
}

// Gate is a sentence that has the agent ask before it acts.
type Gate struct {
	Path string `json:"path"`
	Line int    `json:"line"`
	Text string `json:"text"`
}

// TestChange is a trigger test whose result a change reverses.
type TestChange struct {
	Skill  string `json:"skill"`
	Path   string `json:"path"`
	Line   int    `json:"line"`
	Prompt string `json:"prompt"`
	Passes bool   `json:"passes"`
}

func fromChange(c finding.Change, lang message.Lang) Change {
	texts := func(d finding.Delta[string]) Delta[string] { return Delta[string]{List(d.Added), List(d.Removed)} }
	rival := func(r finding.Rival) string { return r.Path }
	operation := func(o finding.Operation) ChangedOperation {
		return ChangedOperation{o.Kind, o.Path, o.Line, o.Evidence, o.State, o.Because.In(lang), (*Gate)(o.Gate)}
	}
	return Change{
		Skill: c.Skill, Name: c.Name, Status: c.Status, OldPath: c.OldPath, OldName: c.OldName, Description: (*Rewording)(c.Description),
		ModelInvocable: c.ModelInvocable, Triggers: texts(c.Triggers), Exclusions: texts(c.Exclusions), Tools: texts(c.Tools),
		Collisions:   Delta[string]{Map(c.Collisions.Added, rival), Map(c.Collisions.Removed, rival)},
		Operations:   Delta[ChangedOperation]{Map(c.Operations.Added, operation), Map(c.Operations.Removed, operation)},
		GatesRemoved: Map(c.GatesRemoved, func(g finding.Gate) Gate { return Gate(g) }),
	}
}
