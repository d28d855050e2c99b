package baseline_test

import (
	"os"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func TestTwinsOfDifferentSeveritiesEachFindTheirEntry(t *testing.T) {
	registry := ruletest.Skill("Counts things.", "").Open(t).Registry
	twin := func(severity finding.Severity) *finding.Finding {
		return &finding.Finding{Rule: "some-rule", Skill: ruletest.Path, Identity: "same", Severity: severity}
	}
	recorded, _, err := (&baseline.Baseline{}).Reconcile(registry, baseline.Update{Findings: []*finding.Finding{twin(finding.Major), twin(finding.Minor)}})
	if err != nil {
		t.Fatal(err)
	}
	now := []*finding.Finding{twin(finding.Blocker), twin(finding.Minor), twin(finding.Major), twin(finding.Minor)}
	if m := recorded.Match(registry, nil, now); len(m) != 2 || m[now[1]] == nil || m[now[2]] == nil {
		t.Errorf("%+v", recorded)
	}
}

// Baselines that people have stored must keep matching, so one of each format version is kept as a file.
func TestFormatVersionOneStillMatches(t *testing.T) {
	stored, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	repo := ruletest.Skill("Counts the birds at a feeder. Use when asked to count, log or compare visits.", "See [the list](references/list.md).\n")
	repo.Files[baseline.Path] = string(stored)
	if result := repo.Check(t, rules.All...); result.Failed || result.Hidden.Baseline != 2 {
		t.Errorf("%d hidden, and left: %s", result.Hidden.Baseline, ruletest.Places(result.Findings))
	}
}

func TestImprovementsNameRealRules(t *testing.T) {
	known := map[string]bool{}
	var findings []*finding.Finding
	for _, r := range rules.All {
		known[r.ID], findings = true, append(findings, &finding.Finding{Rule: r.ID})
	}
	for id := range baseline.Explaining(findings) {
		if !known[id] {
			t.Errorf("there is no rule %s", id)
		}
	}
}
