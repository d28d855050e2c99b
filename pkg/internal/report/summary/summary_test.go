package summary_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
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
	held.New = true
	gate := finding.Gate{Path: text, Line: 1, Text: text}
	before := finding.Operation{Kind: "destructive", Path: text, Line: 3, Evidence: text, State: "held"}
	after := before
	after.State, after.Gate = "gated", &gate
	change := finding.Change{Skill: held.Skill, Name: "held", Status: finding.Edited, GatesRemoved: []finding.Gate{gate}, Triggers: finding.Delta[string]{Added: []string{text}}}
	change.Operations = finding.Delta[finding.Operation]{Added: []finding.Operation{after}, Removed: []finding.Operation{before}}
	result.Changes = append(result.Changes, change, finding.Change{Skill: signed.Skill, Status: finding.Edited})
	result.TestChanges, result.Loosened = append(result.TestChanges, finding.TestChange{Path: text, Prompt: text}), append(result.Loosened, said)
	result.Notes, result.Unknowns = append(result.Notes, said), append(result.Unknowns, finding.Unknown{Path: text, Reason: said})
}

// links is a repository whose head has each line one further down than the checked content.
type links struct{}

func (links) Head(at report.Spot) (string, report.Spot) {
	at.Line += min(at.Line, 1)
	return "head/" + report.URI(at.Path), at
}

func (links) Base(at report.Spot) string { return "base/" + report.URI(at.Path) }

func TestThePageIsInAReviewersOrder(t *testing.T) {
	result := &finding.Result{Verdict: finding.Blocked, Failed: true, Compared: true, Profile: "standard", Registry: 9, Scope: message.Raw("a change")}
	grow(result, "x")
	rest := render(t, result, summary.Options{Links: links{}})
	if strings.Contains(rest, "mermaid") {
		t.Error("two skills have a diagram")
	}
	for _, part := range []string{
		"## triggerlint: BLOCKED\n\n**Next:** Add a gate before the operation at [`x/held/SKILL.md:2`](head/x/held/SKILL.md)",
		"1 hold and 1 major. Checked 4 of 9 definitions (a change). 1 of the findings is new. Profile: standard.", "> x",
		"### What this change does", "- **Loosens the checks**: x", "- **Operation (destructive) was held, is now gated**: `x` at [`x:4`](head/x)\n  - Gate at [`x:2`](head/x): “x”",
		"- **Gate removed**: “x” at [`x:1`](base/x)", "- Triggers added: “x”", "Edited, with the same description", "- **Trigger test now fails**: “x”",
		"### New findings", "**L3 hold** `ungated-destructive`", "<summary>How to fix it</summary>\n\nx\n\n```\nx\n```",
		"<summary>1 finding that was there before</summary>", "**L1 major**",
		"<summary>1 held skill: tickets and release commands</summary>", "ERR_LINT_L3_VIOLATION", "`sha256:00`", "```sh\nrelease x\n```",
		"| destructive | `ops@example.com` | x | 2030-01-01 |", "| BLOCKED | 1 |  |  |  |\n| `greedy` |", "UNKNOWN", "| `x` | x | all |", "1 advisory is left out",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("no %q in its place:\n%s", part, render(t, result, summary.Options{}))
		}
	}
}

func TestThreeCollidingSkillsAreDrawn(t *testing.T) {
	result := &finding.Result{}
	grow(result, "x")
	grow(result, "y")
	if page := render(t, result, summary.Options{}); !strings.Contains(page, "```mermaid\n") {
		t.Error(page)
	}
}

func TestThePageStaysUnderItsLimit(t *testing.T) {
	for _, unit := range []int{20, 300, 3000} {
		result := &finding.Result{Verdict: finding.Blocked, Failed: true, Compared: true}
		for i := range 20_000 / unit {
			grow(result, strings.Repeat("技\x01*", unit)+strings.Repeat("x", i%7))
		}
		for _, limit := range []int{runner.MaxSummary, 60_000} {
			page := render(t, result, summary.Options{Lang: message.Chinese, Links: links{}, Limit: limit})
			if len(page) >= limit || strings.Count(page, "<details>") != strings.Count(page, "</details>") {
				t.Errorf("the page has %d bytes of %d, or leaves an element open", len(page), limit)
			}
			for _, part := range []string{finding.HoldCode, "移除确认关卡", "**L3 挂起**", "项未显示", "UNKNOWN"} {
				if limit == runner.MaxSummary && !strings.Contains(page, part) {
					t.Errorf("with texts of %d characters, %q was crowded out", 3*unit, part)
				}
			}
		}
	}
}
