package rule

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/suppress"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Overlap returns the index of what every definition of the registry claims.
var Overlap = Shared(func(r *Run) *overlap.Index {
	definitions := r.Registry.Definitions
	if r.ScopeAlone {
		definitions = slices.DeleteFunc(slices.Clone(definitions), func(d *registry.Definition) bool { return !r.Scope.Has(d) })
	}
	return overlap.Build(definitions)
})

// Suites returns where the repository keeps its trigger tests.
var Suites = Shared(func(r *Run) *route.Suites { return route.FindSuites(r.Registry) })

// Router returns the estimate of which definition a prompt would reach.
var Router = Shared(func(r *Run) *route.Router { return route.New(r.Registry) })

// Ignores returns the inline ignores in the skill's files.
var Ignores = Fact(func(p *Pass) []suppress.Directive { return suppress.Read(p.Skill, p.Request.Catalogue) })
