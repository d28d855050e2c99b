package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/command/scorecard"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestScorecard(t *testing.T) {
	t.Parallel()
	r := testkit.NewRepo(t)
	r.Write("skills/apple/SKILL.md", testkit.Skill("apple", missingLink+"4. Read [the sizes](references/sizes.md).\n")).Write("skills/apple/references/sizes.md", "Sizes.\n")
	r.Write("skills/birch/SKILL.md", testkit.Skill("birch", "\nAsk the user for explicit approval before deleting anything.\n\n```sh\nrm -rf /var/lib/birch\n```\n"))
	r.Write(heldPath, testkit.Skill("ledger", "\n```sh\nrm -rf /var/lib/ledger\n```\n"+strings.Repeat("\nOne more line.\n", 400)))
	figures := func(args ...string) string {
		var all []string
		for _, f := range testkit.Decode[scorecard.Document](t, r.Run(append([]string{"scorecard", "--format", "json"}, args...)...)).Metrics {
			if all = append(all, fmt.Sprintf("%d/%d %s", f.Count, f.Total, f.Status)); f.Formula == "" || (f.Value == nil) != (f.Status == "UNKNOWN") {
				t.Errorf("%+v", f)
			}
		}
		return strings.Join(all, ", ")
	}
	if got := figures(); got != "0/0 UNKNOWN, 0/0 UNKNOWN, 1/2 MISSED, 2/3 MISSED, 1/2 MISSED, 0/3 MET, 0/0 UNKNOWN" {
		t.Error(got)
	}
	r.Write("skills/apple/evals/triggers.json", `[{"query": "count apple entries", "should_trigger": true}, {"query": "sort apple rows by date", "should_trigger": false}]`)
	r.Write("runs.jsonl", "{\"skill\": \"apple\", \"completed\": true, \"trusted\": true}\r\n{\"skill\": \"skills/birch\", \"completed\": false}\r\n")
	r.Write(".triggerlint.yml", "rules: {link-broken: off}\nscorecard: {task-completion-rate: 0.4}\n")
	if got := figures("--results", "runs.jsonl"); got != "1/2 MISSED, 1/2 MET, 1/2 MISSED, 2/3 MISSED, 1/2 MISSED, 0/3 MET, 1/1 MET" {
		t.Error(got)
	}
	for content, want := range map[string]string{"[\n{\"skill\": \"apple\"}]": "runs.jsonl:2: expected", `[{"skill": "fig", "trusted": true}]`: "fits 0 skills"} {
		if out := r.Write("runs.jsonl", content).Run("scorecard", "--results", "runs.jsonl"); out.Status != 2 || !strings.Contains(out.Stderr, want) {
			t.Errorf("%s: exit %d: %s", content, out.Status, out.Stderr)
		}
	}
}
