package risk

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// State is what becomes of an operation.
type State string

// The states.
const (
	// Held operations are ordered, and no gate covers them.
	Held State = "held"
	// Gated operations are covered by a gate.
	Gated State = "gated"
	// Dismissed operations are harmless, or the agent is not told to do them.
	Dismissed State = "dismissed"
	// Released operations are held ones that a signed release covers. Only a caller that has read the releases sets it.
	Released State = "released"
)

// Origin is the kind of text that an operation stands in.
type Origin string

// The origins.
const (
	// Step is a command or sentence of a Markdown file.
	Step Origin = "step"
	// Script is a line of a bundled script that the skill says to run.
	Script Origin = "script"
	// Injected is a command that the host runs while it loads the skill, and Hook one of the front matter's hooks.
	// No gate can act before either.
	Injected Origin = "injected"
	Hook     Origin = "hook"
	// Unsearched stands for the rest of a file that has more to search than the limits allow.
	Unsearched Origin = "unsearched"
)

// Gate is an instruction to get a person's approval.
type Gate = gate.Gate

// Operation is one risky operation.
type Operation struct {
	action.Match
	File   *source.File
	Origin Origin
	State  State
	// Reason names the test that decided the state.
	Reason reason.Reason
	// Gate is what covers it, or nil.
	Gate *Gate
	// Rejected is the nearest sentence that looks like a gate for a held operation, if there is one, with why it is not.
	Rejected gate.Verdict
	// Context is what it stands in: from the heading above it to the next heading, or the whole of a script.
	Context source.Span
	// Prose says that it is a sentence and not a command.
	Prose bool
	// Inline says that it is a command within a sentence or a table.
	Inline bool

	wording wording
	// calledBy are the invocations of its script that reach it, or nil for all of them.
	calledBy []skill.Invocation
	// verb is the offset of the verb of an order in prose, where its mood is read.
	verb int
	// steps are where the agent is told of it: its own block, or the calls of its script. pointers lead to those pages.
	steps    []gate.Place
	pointers []gate.Pointer
}

// Kind returns the kind of damage.
func (o *Operation) Kind() action.Kind { return o.Effect.Kind() }

// Gateable reports whether a gate could cover the operation.
func (o *Operation) Gateable() bool {
	return (o.Origin == Step || o.Origin == Script) && o.Effect != action.Leak
}

// Line returns the number of the operation's first line.
func (o *Operation) Line() int { return o.File.Position(o.Span.Start).Line }

// Evidence returns the operation's text on one line.
func (o *Operation) Evidence() string { return finding.Quote(o.File, o.Span) }

var (
	gatedAt    = message.New("{0} ({1}:{2})", "{0}（{1}:{2}）")
	notAGate   = message.New("{0}; \"{1}\" (line {2}) is no gate for it, since {3}", "{0}；“{1}”（第 {2} 行）不算它的确认关卡，因为{3}")
	notAGateIn = message.New("{0}; \"{1}\" ({4}:{2}) is no gate for it, since {3}", "{0}；“{1}”（{4}:{2}）不算它的确认关卡，因为{3}")
)

// WithRejected adds to a statement the sentence that looks like a gate, if there is one, and why it is not.
func (o *Operation) WithRejected(statement message.Text) message.Text {
	const longest = 120
	g := o.Rejected.Gate
	if g == nil {
		return statement
	}
	quote := message.Raw(source.Clip(finding.Quote(g.File, g.Span), longest))
	if g.File.Path != o.File.Path {
		return notAGateIn.Of(statement, quote, message.Int(g.Line()), o.Rejected.Reason.Text, message.Raw(g.File.Path))
	}
	return notAGate.Of(statement, quote, message.Int(g.Line()), o.Rejected.Reason.Text)
}

// Because says why the operation has its state, with the place of the gate if one covers it.
func (o *Operation) Because() message.Text {
	if o.Gate == nil {
		return o.WithRejected(o.Reason.Text)
	}
	return gatedAt.Of(o.Reason.Text, message.Raw(o.Gate.File.Path), message.Int(o.Gate.Line()))
}
