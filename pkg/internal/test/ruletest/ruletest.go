// Package ruletest runs rules over repositories held in memory, for tests.
package ruletest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Case is a repository to check.
type Case struct {
	// Files may hold a .triggerlint.yml. Before is the base, if there is one.
	Files, Before map[string]string
	// Links are symlinks: each path, and its target.
	Links map[string]string
	Flags config.Flags
}

// Open returns the case as a workspace that knows the given rules.
func (c Case) Open(t testing.TB, catalogue ...*rule.Rule) *workspace.Workspace {
	t.Helper()
	var base *snapshot.Snapshot
	if c.Before != nil {
		base = snapshot.Memory(c.Before)
	}
	request := workspace.Request{Dir: "/repo", Flags: c.Flags, Catalogue: rule.Specs(catalogue)}
	w, err := workspace.InMemory(request, snapshot.Memory(c.Files).WithLinks(c.Links), base)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// Check runs the given rules and returns the whole result.
func (c Case) Check(t testing.TB, catalogue ...*rule.Rule) *finding.Result {
	t.Helper()
	result, err := engine.Check(c.Open(t, catalogue...), catalogue, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// Findings runs one rule, in the reviewer profile if it belongs there, and returns its findings in the order of the text.
func (c Case) Findings(t testing.TB, r *rule.Rule) []*finding.Finding {
	t.Helper()
	return c.Among(t, r, []*rule.Rule{r})
}

// Among is Findings with a whole catalogue running.
func (c Case) Among(t testing.TB, r *rule.Rule, catalogue []*rule.Rule) []*finding.Finding {
	t.Helper()
	if r.Family == rule.Reviewer && c.Flags.Profile == "" {
		c.Flags.Profile = config.Reviewer
	}
	found := slices.DeleteFunc(c.Check(t, catalogue...).Findings, func(f *finding.Finding) bool { return f.Rule != r.ID })
	slices.SortFunc(found, finding.ByPlace)
	return found
}

// Path is where [Skill] puts its file.
const Path = "skills/demo/SKILL.md"

// Skill returns a case with one skill named demo. Its body starts on line 5.
func Skill(description, body string) Case {
	return Case{Files: map[string]string{Path: "---\nname: demo\ndescription: " + description + "\n---\n" + body}}
}

// Places sums findings up as "line:column severity", joined by "; ", for comparing with what a test expects.
func Places(findings []*finding.Finding) string {
	places := make([]string, len(findings))
	for i, f := range findings {
		places[i] = fmt.Sprintf("%d:%d %s", f.Start.Line, f.Start.Column, f.Severity)
	}
	return strings.Join(places, "; ")
}
