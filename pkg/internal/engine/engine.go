// Package engine runs rules over a workspace, filters what they find, and decides the verdict.
package engine

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Options change how a check runs.
type Options struct {
	// NewOnly keeps only the findings that the base did not have.
	NewOnly bool
	// Changes says, with a base, what the change does and which findings are new.
	Changes bool
	// Unfiltered disregards the baseline and inline ignores.
	Unfiltered bool
	// NoBaseline disregards the baseline alone, as when it is being written.
	NoBaseline bool
	// ReportOnly drops the edits of unsafe fixes, which no report prints and which can be as large as their skills.
	ReportOnly bool
	Shard      Shard
	// Lacks are inputs that the caller knows to be missing, as when the text is only part of a file.
	Lacks rule.Need
	// Progress, if set, is told now and then how many definitions are done. It is called concurrently.
	Progress func(done, total int)

	// only, if it is set, has the ids of the rules to run.
	only map[string]bool
	// within, if it is set, tells the definitions in scope to check.
	within func(skill string) bool
	// known, if it is set, tells the rules that need not run on a definition, since the caller has their findings.
	known func(r *rule.Rule, skill string) bool
}

var errNoBase = message.Fixed("--new-only needs something to compare with: add --base REF or --staged",
	"--new-only 需要比较对象：请加上 --base REF 或 --staged")

// Check runs a catalogue over the workspace's scope. An error means that there is no verdict.
func Check(w *workspace.Workspace, catalogue []*rule.Rule, options Options) (*finding.Result, error) {
	if options.NewOnly && w.Base == nil {
		return nil, errNoBase.Err()
	}
	w, err := withTightened(withRedirected(w), catalogue)
	if err != nil {
		return nil, err
	}
	result, err := newChecker(w, catalogue, options).check()
	if err == nil && w.Request.Observe != nil {
		w.Request.Observe(result)
	}
	return result, err
}

func (c *checker) check() (*finding.Result, error) {
	found, err := c.collect()
	if err != nil {
		return nil, err
	}
	result := &finding.Result{Findings: found.findings, Unknowns: found.unknowns, Hidden: finding.Hidden{Ignored: found.ignored}}
	fingerprint(result.Findings)
	if err := c.filter(result); err != nil {
		return nil, err
	}
	if err := c.conclude(result); err != nil {
		return nil, err
	}
	if c.options.Changes && c.run.Scope.Change != nil {
		c.describeChange(result)
	}
	return result, c.run.Err()
}

type checker struct {
	run       *rule.Run
	catalogue []*rule.Rule
	options   Options
	// perDefinition are the rules that look at definitions, less any that are off everywhere.
	perDefinition []*rule.Rule
	// mine are the definitions in scope that fall to this shard.
	mine    []registry.Checked
	parents func() []*parent
	// sums has, for each of mine that is held, the sums of its files, if they were taken while it was open.
	sums map[*registry.Definition][]skill.Sum
}

func newChecker(w *workspace.Workspace, catalogue []*rule.Rule, options Options) *checker {
	c := &checker{run: rule.NewRun(w, catalogue), catalogue: catalogue, options: options}
	c.parents = sync.OnceValue(c.readParents)
	settings := w.Config.For(".")
	c.perDefinition = slices.DeleteFunc(slices.Clone(catalogue), func(r *rule.Rule) bool {
		return r.Check == nil || !c.runs(r) || len(w.Config.Overrides) == 0 && r.Under(settings) == finding.Off
	})
	c.mine = slices.DeleteFunc(slices.Clone(w.Scope.Checked), func(d registry.Checked) bool {
		return !options.Shard.has(d.At.Path) || options.within != nil && !options.within(d.At.Path)
	})
	return c
}

func (c *checker) runs(r *rule.Rule) bool { return c.options.only == nil || c.options.only[r.ID] }

// reported is what some rules reported.
type reported struct {
	findings []*finding.Finding
	unknowns []finding.Unknown
	ignored  int
	// sums are those of a held definition's files.
	sums []skill.Sum
	err  error
}

// collect runs every rule. A rule that crashes fails the run, after the others have finished.
func (c *checker) collect() (reported, error) {
	whole := make(chan reported, 1)
	go func() { whole <- c.checkRun() }()
	var done atomic.Int64
	results := parallel.Map(c.mine, func(d registry.Checked) reported {
		if c.options.Progress != nil {
			defer func() { c.options.Progress(int(done.Add(1)), len(c.mine)) }()
		}
		return c.checkDefinition(d)
	})
	var all reported
	c.sums = map[*registry.Definition][]skill.Sum{}
	for i, one := range append(results, <-whole) {
		if one.sums != nil {
			c.sums[c.mine[i].Definition] = one.sums
		}
		if one.err != nil {
			return reported{}, one.err
		}
		all.findings, all.unknowns = append(all.findings, one.findings...), append(all.unknowns, one.unknowns...)
		all.ignored += one.ignored
	}
	return all, nil
}
