package e2e_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

// loadCase is a case.json: a public bug report, and the right result for the small repository that reproduces it.
type loadCase struct {
	What string `json:"what"`
	// Expect is "clean", "warning" or "blocker".
	Expect string   `json:"expect"`
	Rule   string   `json:"rule"`
	Hosts  []string `json:"hosts"`
	File   string   `json:"file"`
	Line   int      `json:"line"`
}

type casePlace struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

type caseFinding struct {
	casePlace
	Rule     string      `json:"rule"`
	Severity string      `json:"severity"`
	Related  []casePlace `json:"related"`
}

func TestReportedBugs(t *testing.T) {
	specs, err := filepath.Glob(testkit.ProjectPath("testdata/cases/*/case.json"))
	if err != nil || len(specs) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, spec := range specs {
		t.Run(filepath.Base(filepath.Dir(spec)), func(t *testing.T) {
			t.Parallel()
			var c loadCase
			if data, err := os.ReadFile(spec); err != nil || json.Unmarshal(data, &c) != nil {
				t.Fatalf("cannot read the case: %v", err)
			}
			repo := testkit.NewFolder(t)
			if err := os.CopyFS(repo.Dir, os.DirFS(filepath.Join(filepath.Dir(spec), "repo"))); err != nil {
				t.Fatal(err)
			}
			if len(c.Hosts) == 0 {
				c.check(t, repo)
			}
			for _, host := range c.Hosts {
				c.check(t, repo, "--hosts", host)
			}
		})
	}
}

func (c loadCase) check(t *testing.T, repo *testkit.Repo, flags ...string) {
	t.Helper()
	out := repo.Run(append([]string{"check", "--profile", "portable", "--format", "json"}, flags...)...)
	var report struct {
		Findings []caseFinding `json:"findings"`
	}
	if err := json.Unmarshal([]byte(out.Stdout), &report); err != nil {
		t.Fatalf("%v: %s", flags, out.Stderr)
	}
	status, severities := 0, []string{"major", "minor"}
	if c.Expect == "blocker" {
		status, severities = 1, []string{"blocker"}
	}
	right := slices.ContainsFunc(report.Findings, func(f caseFinding) bool {
		return f.Rule == c.Rule && slices.Contains(severities, f.Severity) &&
			slices.ContainsFunc(append(f.Related, f.casePlace), func(p casePlace) bool { return p.Path == c.File && (c.Line == 0 || p.Line == c.Line) })
	})
	if c.Expect == "clean" {
		right = !slices.ContainsFunc(report.Findings, func(f caseFinding) bool { return f.Severity == "major" })
	}
	if !right || out.Status != status {
		t.Errorf("%v: %s\nwant %s %s at %s:%d, got status %d and %+v", flags, c.What, c.Expect, c.Rule, c.File, c.Line, out.Status, report.Findings)
	}
}
