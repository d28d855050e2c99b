package github_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report/github"
)

func annotate(t *testing.T, result *finding.Result) []string {
	t.Helper()
	var out strings.Builder
	if err := github.Write(&out, result, message.English); err != nil {
		t.Fatal(err)
	}
	return strings.FieldsFunc(out.String(), func(r rune) bool { return r == '\n' })
}

func add(result *finding.Result, severity finding.Severity, count int) []*finding.Finding {
	for i := range count {
		result.Findings = append(result.Findings, &finding.Finding{
			Rule: "rule", Skill: strconv.Itoa(count), Severity: severity, Location: finding.AtPath(fmt.Sprintf("%s-%d.md", severity, i)),
			Message: message.Raw("fault"), Evidence: strings.Repeat("long ", 40),
		})
	}
	return result.Findings[len(result.Findings)-count:]
}

func TestTheWorstFitWithinGitHubsLimits(t *testing.T) {
	result := &finding.Result{Verdict: finding.Blocked, Failed: true}
	result.Holds = []finding.Ticket{{Skill: "40", Operations: add(result, finding.Hold, 40), Command: "release a"}}
	result.Holds = append(result.Holds, finding.Ticket{Skill: "1", Operations: add(result, finding.Hold, 1), Command: "release b"})
	for severity := finding.Blocker; severity >= finding.Advisory; severity-- {
		add(result, severity, 12)
	}
	lines := annotate(t, result)
	all := strings.Join(lines, "\n")
	for _, level := range []string{"::error ", "::warning ", "::notice "} {
		if n := strings.Count(all, level); n != 10 {
			t.Errorf("%d of %s", n, level)
		}
	}
	for i, command := range []string{"release a", "release b"} {
		if !strings.Contains(lines[i], "title="+finding.HoldCode) || !strings.HasSuffix(lines[i], command) {
			t.Errorf("annotation %d is not a whole ticket: %s", i, lines[i])
		}
	}
	if last := lines[len(lines)-1]; !strings.Contains(last, "BLOCKED") || !strings.Contains(last, "48 findings have no annotation") {
		t.Errorf("the verdict: %s", last)
	}
}

func TestNewFindingsAreAnnotatedFirstAndACauseOnce(t *testing.T) {
	result := &finding.Result{Verdict: finding.Blocked, Failed: true, Compared: true}
	add(result, finding.Blocker, 30)
	for _, f := range add(result, finding.Blocker, 200) {
		*f = f.CausedBy("key", message.Raw("one mistake"), message.Raw("One edit."))
		f.New = true
	}
	lines := annotate(t, result)
	if !strings.Contains(lines[0], "::one mistake (200 findings)%0Aalso at blocker-1.md:1, blocker-2.md:1, blocker-3.md:1 and 196 more%0AOne edit.") ||
		strings.Contains(lines[1], "mistake") || !strings.Contains(lines[9], "22 findings have no annotation") {
		t.Errorf("got %q", lines)
	}
}

func TestAdvisoriesAndReleasedHoldsAreNotAnnotated(t *testing.T) {
	result := &finding.Result{Verdict: finding.Ready}
	result.Holds = []finding.Ticket{{Released: true, Operations: add(result, finding.Hold, 1)}}
	result.Findings[0].Released = true
	add(result, finding.Advisory, 1)
	if lines := annotate(t, result); len(lines) > 0 {
		t.Errorf("got %q", lines)
	}
}
