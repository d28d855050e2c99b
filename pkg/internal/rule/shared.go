package rule

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
)

// Overlap returns the index of what every definition of the registry claims.
var Overlap = Shared(func(r *Run) *overlap.Index { return overlap.Build(r.Registry.Definitions) })

// Suites returns where the repository keeps its trigger tests.
var Suites = Shared(func(r *Run) *route.Suites { return route.FindSuites(r.Registry) })

// Router returns the estimate of which definition a prompt would reach.
var Router = Shared(func(r *Run) *route.Router { return route.New(r.Registry) })
