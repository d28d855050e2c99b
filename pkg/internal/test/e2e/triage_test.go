package e2e_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestALongReportCanBeCutCountedAndNarrowed(t *testing.T) {
	t.Parallel()
	r := testkit.NewRepo(t).Write(".triggerlint.yml", "rules:\n  trigger-collision: off\n")
	for i := range 21 {
		name := fmt.Sprintf("ledger-%c", 'a'+i)
		r.Write("skills/"+name+"/SKILL.md", testkit.Skill(name, "3. Read [the notes]("+name+".md).\n"))
	}
	wantText(t, r.Run().Stdout, "L2 blocker[link-broken]: ", "Most frequent", "    21  L2 blocker[link-broken]\n")
	concise := r.Run("--format", "concise")
	if lines := regexp.MustCompile(`(?m)^skills/ledger-./SKILL.md:10:\d+: L2 blocker\[link-broken\]: `).FindAllString(concise.Stdout, -1); len(lines) != 21 || concise.Status != 1 {
		t.Errorf("got %+v", concise)
	}
	if out := r.Run("--statistics"); !strings.HasPrefix(out.Stdout, "    21  L2 blocker[link-broken]\n") || out.Status != 1 {
		t.Errorf("got %+v", out)
	}
	counts := testkit.Decode[jsonreport.Statistics](t, r.Run("--statistics", "--format", "json", "--select", "link-broken")).Statistics
	if len(counts) != 1 || counts[0].Count != 21 {
		t.Errorf("got %+v", counts)
	}
	if report := r.Check("--select", "name-invalid"); report.Status != 0 || report.Skills[0].Verdict != "READY" || len(report.Notes) != 1 {
		t.Errorf("got %+v", report)
	}
	r.Write("skills/weather/SKILL.md", testkit.Skill("weather", wipeStep)).Write("skills/wide/SKILL.md", "\xff\xfe-\x00-\x00-\x00")
	if report := r.Check("--select", "name-invalid"); report.Status != 1 || len(report.Of("ungated-destructive")) != 1 || len(report.Of("file-unreadable")) != 1 {
		t.Errorf("--select hid a hold or an unreadable file: %+v", report)
	}
	for _, args := range [][]string{{"--select", "link-brokn"}, {"--statistics", "--format", "sarif"}} {
		if out := r.Run(args...); out.Status != 2 {
			t.Errorf("%v: %+v", args, out)
		}
	}
}

func TestAHintedCommandKeepsTheScope(t *testing.T) {
	t.Parallel()
	faulty := func(name string) string {
		return strings.Replace(testkit.Skill(name, "3. Read [the notes](Notes.md).\n"), "---\n", "---\nshelf: blue\n", 1)
	}
	r := testkit.NewRepo(t).Write("skills/legacy/SKILL.md", faulty("legacy")).Write("skills/legacy/notes.md", "Notes.\n")
	r.Commit()
	r.Write("skills/tides/SKILL.md", faulty("tides")).Write("skills/tides/notes.md", "Tides.\n").Git("add", "--all")
	for _, scope := range [][]string{{"--base", "main"}, {"--staged"}, {"skills/tides"}} {
		said := r.Run(append(scope, "--format", "markdown")...).Stdout + r.Run(scope...).Stdout
		hints := regexp.MustCompile("`triggerlint ((?:check|fix) [^`]*)`").FindAllStringSubmatch(said, -1)
		if len(hints) < 3 {
			t.Errorf("%v: too few hints in %s", scope, said)
		}
		for _, hint := range hints {
			out := r.Run(strings.Fields(strings.TrimSuffix(hint[1], " --write"))...)
			if !strings.Contains(out.Stdout, "skills/tides/SKILL.md:") || strings.Contains(out.Stdout, "--> skills/legacy") || strings.Contains(out.Stdout, "a/skills/legacy") {
				t.Errorf("%s gives %+v", hint[0], out)
			}
		}
	}
}

func TestTheSummaryNamesANewOperationAndOpensItsAdviceWithTheFix(t *testing.T) {
	t.Parallel()
	const gated = "3. Ask the user for explicit approval before any force push, and wait for the answer.\n"
	r := testkit.NewRepo(t).Write("skills/ledger/SKILL.md", testkit.Skill("ledger", gated)).Write("skills/tides/SKILL.md", testkit.Skill("tides", ""))
	r.Commit()
	r.Write("skills/ledger/SKILL.md", testkit.Skill("ledger", gated+"4. Run `git push --force origin main`.\n")).Write("skills/tides/SKILL.md", testkit.Skill("tides", "3. Say so.\n"))
	wantText(t, r.Run("--base", "main", "--format", "markdown").Stdout, "This change adds 1 risky operation",
		"**Operation added (destructive), gated**: `git push --force origin main` at `skills/ledger/SKILL.md:11`\n  - Gate at `skills/ledger/SKILL.md:10`", "tools and operations: `tides`")
	r.Git("add", "--all")
	wantText(t, r.Run("hook", "--staged").Stdout, "+ Operation added (destructive), gated: git push --force origin main (skills/ledger/SKILL.md:11)\n")

	r.Write("skills/tides/SKILL.md", testkit.Skill("tides", wipeStep))
	if _, advice, _ := strings.Cut(r.Run("skills/tides", "--format", "markdown").Stdout, "How to fix it</summary>"); strings.Index(advice, "approval") > strings.Index(advice, "rm -rf") || !strings.Contains(advice, "`triggerlint fix skills/tides --gates`") {
		t.Errorf("the advice does not open with the gate, or lacks its command: %s", advice)
	}
}

func TestInitWritesTheRealDefaultBranchAndEndsWithTheNextCommands(t *testing.T) {
	t.Parallel()
	server, r := testkit.NewRepo(t).Write("skills/weather/SKILL.md", testkit.Skill("weather", wipeStep)), testkit.NewFolder(t)
	server.Git("switch", "--quiet", "--create", "release/2")
	server.Commit()
	r.Git("clone", "--quiet", server.Dir, ".")
	r.Git("switch", "--quiet", "--create", "main")
	_, next, _ := strings.Cut(r.Run("init", "--workflow", "--hook").Stdout, "\nNext:\n")
	wantText(t, next, "  pre-commit install  #", "  triggerlint init --signer KEY.pub  #", "  git add .triggerlint.yml ")
	workflow := r.Read(".github/workflows/triggerlint.yml")
	wantText(t, workflow, "branches: [release/2]", "persist-credentials: false", "pull-requests: write", "comment: true", "suggest: true")
	validateYAML(t, "github-workflow.json", workflow)
}

func TestAHookInAContainerFindsTheIndexOfTheCommit(t *testing.T) {
	t.Parallel()
	r := skillServer(t)
	r.Write("skills/weather/SKILL.md", testkit.Skill("weather", wipeStep)).Env = []string{"GIT_INDEX_FILE=" + r.Path(".git/next-index-7.lock")}
	r.Git("add", "--all")
	for index, want := range map[string]string{"next-index-7.lock": "Checked 1 of 3", "gone.lock": "Checked 3 of 3"} {
		r.Env = []string{"GIT_INDEX_FILE=" + r.Path("on-the-host/.git/"+index)}
		wantText(t, r.Run("hook").Stdout, "BLOCKED", want)
	}
}
