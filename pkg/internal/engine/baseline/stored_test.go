package baseline_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

// first-release.json holds a small repository for each rule, with the config that the first release's `init` wrote
// and the baseline of its `baseline --strict`. Never write it again: when this test fails, the finding's key,
// evidence or severity has changed in a way that would fail repositories which have adopted the gate.
func TestBaselinesOfTheFirstReleaseStillMatch(t *testing.T) {
	data, err := os.ReadFile("testdata/first-release.json")
	if err != nil {
		t.Fatal(err)
	}
	var repositories map[string]map[string]string
	if err := json.Unmarshal(data, &repositories); err != nil {
		t.Fatal(err)
	}
	for name, files := range repositories {
		var stored baseline.Baseline
		if err := json.Unmarshal([]byte(files[baseline.Path]), &stored); err != nil {
			t.Fatal(err)
		}
		recorded := map[[2]string]bool{}
		for _, group := range stored.Skills {
			for _, entry := range group.Entries {
				recorded[[2]string{group.Path, entry.Rule}] = true
			}
		}
		result := ruletest.Case{Files: files, Flags: config.Flags{Strict: true}}.Check(t, rules.All...)
		for _, f := range result.Findings {
			if recorded[[2]string{f.Skill, f.Rule}] {
				t.Errorf("%s: the entry for %s no longer covers the %s finding on %q (key %q)", name, f.Rule, f.Severity, f.Evidence, f.Key)
			}
		}
		if name == "several-of-each" && (result.Failed || result.Profile != "standard" || result.Hidden.Baseline < 10) {
			t.Errorf("%d hidden, and left: %s", result.Hidden.Baseline, ruletest.Places(result.Findings))
		}
	}
}
