package route

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Theft is a test prompt that reached its skill before a change, and reaches another after it.
type Theft struct {
	Outcome
	// Cause is the changed skill: the one that now gets the prompt or, if that is as it was, the one that lost it.
	Cause *registry.Definition
	// Listed says that the cause's name, description or clauses changed, and not only the rest of its body.
	Listed bool
}

// Thefts finds the prompts that a change moved. base reads the registry as it was, and is called only if need be.
func (r *Router) Thefts(suites *Suites, scope *registry.Scope, base func() *registry.Registry) []Theft {
	var edited []*registry.Definition
	for _, c := range scope.Checked {
		if scope.Change.Status(c.Real) != 0 || scope.Change.Base.Resolve(c.At.Path).Path != c.At.Real {
			edited = append(edited, c.Definition)
		}
	}
	if suites.Empty() || len(edited) == 0 {
		return nil
	}
	isEdited := make(map[*registry.Definition]bool, len(edited))
	for _, d := range edited {
		isEdited[d] = true
	}
	lost := slices.Concat(parallel.Map(r.registry.Definitions, func(d *registry.Definition) []Outcome {
		return r.lost(suites.Of(d).Tests, isEdited)
	})...)
	if len(lost) == 0 {
		return nil
	}
	before := newRouter(base(), r.weights)
	earlier := func(d *registry.Definition) *registry.Definition {
		return before.registry.At(scope.Change.OldPath(d.Path))
	}
	thefts := parallel.Map(lost, func(now Outcome) Theft {
		then := now.Test
		if then.Target = earlier(now.Target); then.Target == nil || before.Run(then).Status != Passed {
			return Theft{}
		}
		suspects := slices.DeleteFunc([]*registry.Definition{now.Reached.Definition, now.Target}, func(d *registry.Definition) bool { return !isEdited[d] })
		for _, d := range suspects {
			if !sameListing(d, earlier(d)) {
				return Theft{now, d, true}
			}
		}
		return Theft{now, suspects[0], false}
	})
	return slices.DeleteFunc(thefts, func(t Theft) bool { return t.Cause == nil })
}

// lost returns the tests that go to the wrong skill, where that skill or the right one was edited.
func (r *Router) lost(tests []Test, isEdited map[*registry.Definition]bool) (lost []Outcome) {
	for _, t := range tests {
		if t.Target == nil || t.Target.Origin != "" {
			continue
		}
		// The shortlist reads no file, and rules out nearly every prompt of a large registry.
		if !isEdited[t.Target] && !slices.ContainsFunc(append(r.shortlist(r.lookUp(newQuery(t.Prompt))), r.typed(t.Prompt)...),
			func(d *registry.Definition) bool { return isEdited[d] }) {
			continue
		}
		if o := r.Run(t); o.Status == Failed && o.Reached != nil && (isEdited[t.Target] || isEdited[o.Reached.Definition]) {
			lost = append(lost, o)
		}
	}
	return lost
}

func sameListing(now, then *registry.Definition) bool {
	if then == nil || now.Name != then.Name || now.ModelInvocable != then.ModelInvocable {
		return false
	}
	a, b := trigger.Of(now), trigger.Of(then)
	return a.Claim == b.Claim && slices.EqualFunc(a.Triggers, b.Triggers, sameText) && slices.EqualFunc(a.Exclusions, b.Exclusions, sameText)
}

func sameText(a, b trigger.Phrase) bool { return a.Text == b.Text }
