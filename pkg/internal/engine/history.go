package engine

import (
	"maps"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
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
		had, err := c.checkParent(parent, findings)
		if err != nil {
			return h, err
		}
		covered := recorded.Match(parent.Registry, nil, had)
		for f, was := range baseline.Precedents(c.run.Registry, findings, parent.Registry, had, parent.NewPaths) {
			h.old[f], h.recorded[f] = true, h.recorded[f] || covered[was] != nil
		}
	}
	return h, nil
}

func (c *checker) checkParent(parent *parent, findings []*finding.Finding) ([]*finding.Finding, error) {
	options := Options{Lacks: c.options.Lacks, Unfiltered: c.options.Unfiltered, ReportOnly: true, only: baseline.Explaining(findings)}
	if slices.ContainsFunc(slices.Collect(maps.Keys(options.only)), func(id string) bool { return c.run.Lookup(id).Family == rule.Suppression }) {
		options.only = nil // They go by what every other rule finds.
	}
	earlier := newChecker(parent.Workspace, c.catalogue, options)
	earlier.run = parent.run
	had, err := earlier.collect()
	return had.findings, err
}
