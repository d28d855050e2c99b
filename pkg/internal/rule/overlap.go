package rule

import "github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"

// Overlap returns the index of what every definition of the registry claims.
var Overlap = Shared(func(r *Run) *overlap.Index { return overlap.Build(r.Registry.Definitions) })
