package summary_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/report/summary"
)

func render(t *testing.T, result *finding.Result, options summary.Options) string {
	t.Helper()
	var out strings.Builder
	if err := summary.Write(&out, result, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// grow adds one of everything that the page shows, with a text wherever repository text goes.
func grow(result *finding.Result, text string) {
	said := message.Raw(text)
	fault := func(rule string, severity finding.Severity, name string) *finding.Finding {
		path := text + "/" + name + "/SKILL.md"
		f := &finding.Finding{
			Rule: rule, Severity: severity, Skill: path, Location: finding.AtPath(path), Message: said, Evidence: text, Suggestion: said,
			Replacement: text, Related: []finding.Related{{Location: finding.AtPath(text + "/rival/SKILL.md"), Message: said}},
		}
		result.Findings = append(result.Findings, f)
		result.Skills = append(result.Skills, finding.Skill{Name: name, Path: path, Verdict: finding.VerdictOf(severity)})
		return f
	}
	signed, held := fault("ungated-destructive", finding.Hold, "signed"), fault("ungated-destructive", finding.Hold, "held")
	signed.Released, result.Skills[len(result.Skills)-2].Verdict = true, finding.Ready
	fault("trigger-collision", finding.Major, "greedy")
	fault("description-wordy", finding.Advisory, "wordy")
	kinds := []string{"destructive"}
	result.Holds = append(result.Holds,
		finding.Ticket{Skill: held.Skill, Digest: "sha256:00", Kinds: kinds, Operations: []*finding.Finding{held}, Command: "release " + text, Refusal: said},
		finding.Ticket{Skill: signed.Skill, Kinds: kinds, Released: true, Signer: "ops@example.com", Reason: text, Expires: "2030-01-01"})
	result.Notes, result.Unknowns = append(result.Notes, said), append(result.Unknowns, finding.Unknown{Path: text, Reason: said})
}

func TestThePageStandsAlone(t *testing.T) {
	result := &finding.Result{Verdict: finding.Blocked, Failed: true, Profile: "standard", Registry: 9, Scope: message.Raw("a change")}
	grow(result, "x")
	rest := render(t, result, summary.Options{})
	for _, part := range []string{
		"## ERR_LINT_L3_VIOLATION: `x/held/SKILL.md`", "`sha256:00`", "| `x/held/SKILL.md:1` | `ungated-destructive` | `x` |", "```sh\nrelease x\n```",
		"## triggerlint: BLOCKED", "1 hold and 1 major. Checked 4 of 9 definitions (a change). Profile: standard.", "> x",
		"| `held` | `x/held/SKILL.md` | BLOCKED | 1 |  |  |  |\n| `greedy` | `x/greedy/SKILL.md` | REVISE |  |  | 1 |  |\n| `signed` |",
		"### Released holds", "| `x/signed/SKILL.md` | destructive | `ops@example.com` | x | 2030-01-01 |",
		"### Collisions", "| `x/greedy/SKILL.md:1` | `x/rival/SKILL.md:1` | major | x |", "```mermaid\n", `["greedy"]`, `["rival"]`,
		"### Findings", "**hold** `ungated-destructive` `x/held/SKILL.md:1`: x\n\n<details>", "**major**", "1 advisory is left out", "UNKNOWN", "| `x` | x | all |",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("no %q in its place:\n%s", part, render(t, result, summary.Options{}))
		}
	}
}

func TestThePageStaysUnderGitHubsLimit(t *testing.T) {
	for _, unit := range []int{20, 300, 3000} {
		result := &finding.Result{Verdict: finding.Blocked, Failed: true}
		for i := range 20_000 / unit {
			grow(result, strings.Repeat("技\x01*", unit)+strings.Repeat("x", i%7))
		}
		page := render(t, result, summary.Options{Lang: message.Chinese, FileURL: "https://example.com/blob/main/"})
		if len(page) >= runner.MaxSummary || strings.Count(page, "<details>") != strings.Count(page, "</details>") {
			t.Errorf("the page has %d bytes, or leaves an element open", len(page))
		}
		for _, part := range []string{finding.HoldCode, "## triggerlint: BLOCKED", "**挂起**", "项未显示", "UNKNOWN"} {
			if !strings.Contains(page, part) {
				t.Errorf("with texts of %d characters, %q was crowded out", 3*unit, part)
			}
		}
	}
}
