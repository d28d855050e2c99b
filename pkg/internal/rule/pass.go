package rule

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/once"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

// Run is what every pass of one run shares.
type Run struct {
	*workspace.Workspace
	// ScopeAlone keeps [Overlap] to the definitions in scope, for a run whose advice nobody reads.
	ScopeAlone bool
	rules      map[string]*Rule
	shared     once.Map
}

// NewRun prepares to run a catalogue over a workspace.
func NewRun(w *workspace.Workspace, catalogue []*Rule) *Run {
	run := &Run{Workspace: w, rules: make(map[string]*Rule, len(catalogue))}
	for _, r := range catalogue {
		run.rules[r.ID] = r
	}
	return run
}

// Lookup returns the running rule with an id. One that is not running is off.
func (r *Run) Lookup(id string) *Rule {
	if found, ok := r.rules[id]; ok {
		return found
	}
	return &Rule{ID: id, Severity: finding.Off}
}

// Output gathers what rules report. The engine sets Rule before it calls each one.
type Output struct {
	Rule     *Rule
	Settings config.Settings
	Findings []*finding.Finding
	Unknowns []finding.Unknown
}

// Report records a finding.
func (o *Output) Report(f finding.Finding) {
	f.Rule = o.Rule.ID
	o.Findings = append(o.Findings, &f)
}

// Option returns the value of one of the running rule's options.
func (o *Output) Option(option config.Option) config.Value {
	if value, ok := o.Settings.Option(o.Rule.ID, option.Name); ok {
		return value
	}
	return option.Default
}

// Pass is one definition at one location, as a rule's Check sees it.
type Pass struct {
	*Run
	Output
	Def *registry.Definition
	// At is the copy being checked, with the hosts that it is meant for.
	At    registry.Location
	Skill *skill.Skill
	facts map[*byte]any
}

// Unknown records that the running rule could not decide, and which input it lacked.
func (p *Pass) Unknown(reason message.Text) {
	p.Unknowns = append(p.Unknowns, finding.Unknown{Rule: p.Rule.ID, Path: p.At.Path, Reason: reason})
}

// RunPass is the whole run, as a rule's CheckRun sees it. The rule keeps to the scope itself, and sets each
// finding's Skill if it has one.
type RunPass struct {
	*Run
	Output
}

// Unknown records that the running rule could not decide about a path.
func (p *RunPass) Unknown(path string, reason message.Text) {
	p.Unknowns = append(p.Unknowns, finding.Unknown{Rule: p.Rule.ID, Path: path, Reason: reason})
}

// Fact wraps an analysis of one definition that several rules need, so that it is made once a pass.
func Fact[T any](analyse func(*Pass) T) func(*Pass) T {
	key := new(byte)
	return func(p *Pass) T {
		if known, ok := p.facts[key].(T); ok {
			return known
		}
		value := analyse(p)
		if p.facts == nil {
			p.facts = map[*byte]any{}
		}
		p.facts[key] = value
		return value
	}
}

// Shared wraps an analysis of the whole registry, such as an index, so that it is made once a run, on first use.
func Shared[T any](analyse func(*Run) T) func(*Run) T {
	key := new(byte)
	return func(r *Run) T {
		return once.Get(&r.shared, key, func() T { return analyse(r) })
	}
}
