package engine

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/change"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// parent is a revision that the change starts from, and what has been worked out about it.
type parent struct {
	workspace.Parent
	run *rule.Run
}

func (c *checker) readParents() (parents []*parent) {
	for _, p := range c.run.Parents() {
		parents = append(parents, &parent{p, rule.NewRun(p.Workspace, c.catalogue)})
	}
	return parents
}

// history is what the revisions before a change say about today's findings.
type history struct {
	// old has the findings that were there already, and recorded those of them that the baseline then covered.
	old, recorded map[*finding.Finding]bool
}

// lookBack checks the earlier selves of the definitions in scope, with the rules that could explain some findings.
func (c *checker) lookBack(findings []*finding.Finding, recorded *baseline.Baseline) (history, error) {
	h := history{map[*finding.Finding]bool{}, map[*finding.Finding]bool{}}
	if len(findings) == 0 {
		return h, nil
	}
	for _, parent := range c.parents() {
		doubtful := findings
		if c.keepsListings(parent) { // Then every collision was there before, and the base needs no index to show it.
			doubtful = slices.DeleteFunc(slices.Clone(findings), func(f *finding.Finding) bool {
				collides := c.run.Lookup(f.Rule).Prepare != nil
				h.old[f] = h.old[f] || collides
				return collides
			})
		}
		had, err := c.checkParent(parent, doubtful)
		if err != nil {
			return h, err
		}
		covered := recorded.Match(parent.Registry, nil, had)
		for f, was := range baseline.Precedents(c.run.Registry, doubtful, parent.Registry, had, parent.NewPaths) {
			h.old[f], h.recorded[f] = true, h.recorded[f] || covered[was] != nil
		}
	}
	return h, nil
}

// keepsListings reports whether a model has the same definitions to choose from as before, described alike.
func (c *checker) keepsListings(parent *parent) bool {
	return len(parent.Registry.Definitions) == len(c.run.Registry.Definitions) &&
		!slices.ContainsFunc(parent.pairsWith(c.run.Scope.Checked), func(p pair) bool { return !change.SameListing(p.old, p.now) })
}

// pair is a definition before and after the change. One that is not there is the zero value.
type pair struct{ old, now registry.Checked }

func (parent *parent) pairsWith(checked []registry.Checked) []pair {
	earlier := map[string]registry.Checked{}
	for _, old := range parent.Scope.Checked {
		earlier[parent.NewPaths[old.At.Path]] = old
	}
	pairs := make([]pair, len(checked))
	for i, now := range checked {
		pairs[i] = pair{earlier[now.At.Path], now}
	}
	return pairs
}

func (c *checker) checkParent(parent *parent, findings []*finding.Finding) ([]*finding.Finding, error) {
	options := Options{Lacks: c.options.Lacks, Unfiltered: c.options.Unfiltered, ReportOnly: true, only: baseline.Explaining(findings)}
	compares := false
	for id := range options.only {
		r := c.run.Lookup(id)
		if compares = compares || r.Needs&rule.Siblings != 0; r.Family == rule.Suppression { // It goes by what every other rule finds.
			options.only = nil
		}
	}
	earlier := newChecker(parent.Workspace, c.catalogue, options)
	if earlier.run.ScopeAlone = true; compares {
		earlier.run = parent.run
	}
	had, err := earlier.collect()
	return had.findings, err
}
