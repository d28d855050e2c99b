package route

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Flips returns today's outcome of each test that passed before a change and fails now, or the reverse. changed has
// the changed definitions of both revisions, and earlier finds a definition's earlier self. A new test is no flip.
func (r *Router) Flips(suites *Suites, before *Router, earlier func(*registry.Definition) *registry.Definition, changed map[*registry.Definition]bool) []Outcome {
	earlierSuites := FindSuites(before.registry)
	mayReach := func(router *Router, prompt string) bool {
		return slices.ContainsFunc(append(router.shortlist(router.lookUp(newQuery(prompt))), router.typed(prompt)...),
			func(d *registry.Definition) bool { return changed[d] })
	}
	return slices.Concat(parallel.Map(append([]*registry.Definition{nil}, r.registry.Definitions...), func(owner *registry.Definition) (flips []Outcome) {
		tests := suites.Of(owner).Tests
		if len(tests) == 0 || owner != nil && earlier(owner) == nil {
			return nil
		}
		had := earlierSuites.Of(earlier(owner)).Tests
		for _, t := range tests {
			at := slices.IndexFunc(had, func(then Test) bool { return then.Prompt == t.Prompt })
			if at < 0 || !changed[owner] && !mayReach(r, t.Prompt) && !mayReach(before, t.Prompt) {
				continue
			}
			if now, then := r.Run(t), before.Run(had[at]); now.Status != then.Status && now.Status != Skipped && then.Status != Skipped {
				flips = append(flips, now)
			}
		}
		return flips
	})...)
}
