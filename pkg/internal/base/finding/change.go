package finding

import "github.com/triggerlint/triggerlint/pkg/internal/base/message"

// ChangeStatus says what a change does to a definition as a whole.
type ChangeStatus string

// The statuses.
const (
	Added   ChangeStatus = "added"
	Edited  ChangeStatus = "edited"
	Renamed ChangeStatus = "renamed"
	Removed ChangeStatus = "removed"
)

// Delta is what a change adds to a list and what it takes away. What only moved is in neither.
type Delta[T any] struct {
	Added   []T `json:"added"`
	Removed []T `json:"removed"`
}

// IsEmpty reports whether the list stays the same.
func (d Delta[T]) IsEmpty() bool { return len(d.Added)+len(d.Removed) == 0 }

// Change is what will be different about one definition.
type Change struct {
	// Skill is its path, which for a removed one is the base's. OldPath is set for a renamed one.
	Skill, OldPath string
	// OldName is set when the name changed.
	Name, OldName string
	Status        ChangeStatus
	// Description is nil unless its words changed.
	Description *Rewording
	// ModelInvocable is nil unless the change lets a model pick the definition by itself, or stops that.
	ModelInvocable *bool
	// Tools are the pre-approved ones, or with ToolsLimit the only ones that it has, as for a subagent.
	ToolsLimit                  bool
	Triggers, Exclusions, Tools Delta[string]
	Collisions                  Delta[Rival]
	// An operation whose state changed is in both lists. Removed ones and GatesRemoved have the base's paths and lines.
	Operations   Delta[Operation]
	GatesRemoved []Gate
	// Ignores has a rule's id for each inline ignore that is added.
	Ignores []string
}

// IsPlain reports whether the change is an edit that alters none of what is listed.
func (c *Change) IsPlain() bool {
	sameListing := c.OldName == "" && c.Description == nil && c.ModelInvocable == nil
	sameRequests := c.Triggers.IsEmpty() && c.Exclusions.IsEmpty() && c.Collisions.IsEmpty()
	sameRisks := c.Tools.IsEmpty() && c.Operations.IsEmpty() && len(c.GatesRemoved) == 0
	return c.Status == Edited && sameListing && sameRequests && sameRisks
}

// Rewording is a text before and after a change. Either may be empty.
type Rewording struct {
	Before string `json:"before"`
	After  string `json:"after"`
}

// Rival is the other definition of a collision.
type Rival struct {
	Name, Path string
	// Level is HIGH or MED.
	Level string
	Score int
}

// Operation is a risky operation, and what became of it.
type Operation struct {
	Kind, Path string
	Line       int
	Evidence   string
	// State is held, released, gated or dismissed.
	State   string
	Because message.Text
	// Gate is set for a gated one.
	Gate *Gate
}

// Gate is a sentence that has the agent ask before it acts.
type Gate struct {
	Path string `json:"path"`
	Line int    `json:"line"`
	Text string `json:"text"`
}

// TestChange is a trigger test that passed in the base and fails now, or the reverse.
type TestChange struct {
	// Skill is the path of the definition that it tests. Path and Line say where the test is.
	Skill  string `json:"skill"`
	Path   string `json:"path"`
	Line   int    `json:"line"`
	Prompt string `json:"prompt"`
	Passes bool   `json:"passes"`
}
