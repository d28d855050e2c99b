package e2e_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/command/collisions"
	"github.com/triggerlint/triggerlint/pkg/internal/command/compare"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const (
	linkedinText     = "---\ndescription: Write a LinkedIn post in my voice.\n---\nWrite it.\n"
	linkedinpostText = "---\ndescription: Draft a post for LinkedIn from rough notes.\n---\nDraft it.\n"
)

func postingCommands(r *testkit.Repo) *testkit.Repo {
	return r.Write(".claude/commands/linkedin.md", linkedinText).Write(".claude/commands/linkedinpost.md", linkedinpostText)
}

func TestAPairHasOneScoreInEveryCommand(t *testing.T) {
	t.Parallel()
	described := func(name, description string) string {
		return "---\nname: " + name + "\ndescription: " + description + "\n---\n"
	}
	const notes, log = "docs/release-notes", "docs/changelog"
	r := testkit.NewRepo(t).Write(log+"/SKILL.md", described("changelog", "Keeps a changelog of merged pull requests. Use when asked to draft release notes."))
	for i, thing := range strings.Fields("branches tags milestones artifacts mirrors badges") { // These make the pair's words common.
		r.Write(fmt.Sprintf("skills/s%d/SKILL.md", i), described(fmt.Sprint("s", i), "Counts the "+thing+" of a release or of merged pull requests."))
	}
	r.Commit()
	r.Write(notes+"/SKILL.md", described("release-notes", "Drafts release notes from merged pull requests. Use when asked to draft release notes or announce a release."))
	want := testkit.Decode[compare.Document](t, r.Run("compare", "--format", "json", notes, log)).Overlap
	for _, args := range [][]string{nil, {"docs"}, {notes}, {notes, log}} {
		report, _ := rankedPairs(r, args...)
		if at := slices.IndexFunc(report.Collisions, func(c collisions.Collision) bool { return c.A.Name == "changelog" && c.B.Name == "release-notes" }); at < 0 || report.Collisions[at].Score != want.Score {
			t.Errorf("collisions %v gives %+v, and compare %d", args, report.Collisions, want.Score)
		}
	}
	for _, args := range [][]string{{notes}, {"--base", "HEAD"}, nil} {
		if out := r.Run(append([]string{"check", "--verbose"}, args...)...); !strings.Contains(out.Stdout, fmt.Sprintf("(%s %d)", want.Severity, want.Score)) {
			t.Errorf("check %v does not give %d by %s: %s", args, want.Score, want.DecidedBy.ID, out.Stdout)
		}
	}
}

// rankedPairs runs collisions, which must exit 0, and sums its pairs up as "path path".
func rankedPairs(r *testkit.Repo, args ...string) (collisions.Report, string) {
	r.T.Helper()
	out := r.Run(append([]string{"collisions", "--format", "json"}, args...)...)
	if out.Status != 0 {
		r.T.Fatalf("exit %d: %s", out.Status, out.Stderr)
	}
	report := testkit.Decode[collisions.Report](r.T, out)
	var pairs []string
	for _, c := range report.Collisions {
		pairs = append(pairs, c.A.Path+" "+c.B.Path)
	}
	return report, strings.Join(pairs, "; ")
}

func TestCollisionsRanksPairsInEachFormat(t *testing.T) {
	t.Parallel()
	r := postingCommands(testkit.NewRepo(t)).Write("skills/chess/SKILL.md", testkit.Skill("chess", ""))
	report, pairs := rankedPairs(r)
	if pairs != ".claude/commands/linkedin.md .claude/commands/linkedinpost.md" || report.Scanned != 3 {
		t.Fatalf("got %s among %d", pairs, report.Scanned)
	}
	if c := report.Collisions[0]; c.Severity != "HIGH" || c.Declared || len(c.Signals) < 2 || !strings.Contains(c.Fix, "merge them") {
		t.Errorf("got %+v", c)
	}
	for args, want := range map[string]string{
		"":                 "typing /linkedin also matches /linkedinpost",
		"--lang zh":        "输入 /linkedin 时也会匹配 /linkedinpost",
		"--format mermaid": `n1 ===|"HIGH `,
		"--min-score 100":  "No pair scores 100 or more among 3 skills and commands.",
	} {
		if out := r.Run(append([]string{"collisions"}, strings.Fields(args)...)...); out.Status != 0 || !strings.Contains(out.Stdout, want) {
			t.Errorf("%q: exit %d: %s", args, out.Status, out.Stdout)
		}
	}
}

func TestCollisionsLeavesOutSettledPairs(t *testing.T) {
	t.Parallel()
	alias := postingCommands(testkit.NewFolder(t)).Write(".claude/commands/linkedinpost.md", strings.Replace(linkedinpostText, "notes.", "notes. Alias of /linkedin.", 1))
	accepted := postingCommands(testkit.NewFolder(t)).Write(".triggerlint.yml",
		"collisions:\n  accept:\n    - {a: linkedin, b: linkedinpost, reason: habit}\n    - {a: linkedin, b: gone, reason: old}\n")
	for _, r := range []*testkit.Repo{alias, accepted} {
		if report, pairs := rankedPairs(r); pairs != "" || report.Settled != 1 {
			t.Errorf("listed %q, and left out %d", pairs, report.Settled)
		}
		report, _ := rankedPairs(r, "--declared")
		if c := report.Collisions[0]; c.Declared != (r == alias) || (c.Accepted == "habit") != (r == accepted) || c.Fix != "" {
			t.Errorf("got %+v", c)
		}
		if notes := strings.Join(report.Notes, ""); strings.Contains(notes, `"gone"`) != (r == accepted) {
			t.Errorf("the notes are %q", notes)
		}
	}
}

func TestCollisionsAcrossFolders(t *testing.T) {
	t.Parallel()
	here := testkit.NewRepo(t).Write(".claude/commands/linkedin.md", linkedinText).Write("skills/chess/SKILL.md", testkit.Skill("chess", ""))
	for _, there := range []*testkit.Repo{testkit.NewRepo(t), testkit.NewFolder(t)} {
		there.Write("skills/linkedinpost/SKILL.md", linkedinpostText)
		want := ".claude/commands/linkedin.md " + there.Path("skills/linkedinpost/SKILL.md")
		for _, args := range [][]string{{".", there.Dir}, {".claude", there.Path("skills")}, {"--registry", there.Dir}, {".", there.Dir, "--registry", there.Dir}} {
			if _, pairs := rankedPairs(here, args...); pairs != want {
				t.Errorf("%v: got %q", args, pairs)
			}
		}
		found := here.Check("--registry", there.Dir).Of("trigger-collision")
		if len(found) != 1 || found[0].Related[0].Path != there.Path("skills/linkedinpost/SKILL.md") {
			t.Errorf("check found %+v", found)
		}
	}
	here.Write("skills/linkedinpost/SKILL.md", linkedinpostText)
	for args, want := range map[string]int{"skills": 0, "skills/linkedinpost": 1, "skills/chess": 0, "skills .claude": 1} {
		if report, pairs := rankedPairs(here, strings.Fields(args)...); len(report.Collisions) != want {
			t.Errorf("%s: got %q", args, pairs)
		}
	}
}

func TestCollisionsAllReadsTheHomeFolder(t *testing.T) {
	t.Parallel()
	const cache = ".claude/plugins/cache/market/social/"
	for name, c := range map[string]struct {
		fill func(home, elsewhere *testkit.Repo)
		want string
	}{
		"a command": {func(home, _ *testkit.Repo) { home.Write(".claude/commands/linkedinpost.md", linkedinpostText) }, ".claude/commands/linkedinpost.md"},
		"a linked skill": {func(home, elsewhere *testkit.Repo) {
			elsewhere.Write("draft/SKILL.md", linkedinpostText)
			home.Link(".agents/skills/linkedinpost", elsewhere.Path("draft")).Link(".agents/skills/loop", home.Path(".agents/skills")).Link(".codex/skills/gone", "nowhere")
		}, ".agents/skills/linkedinpost/SKILL.md"},
		"a plugin without a manifest": {func(home, _ *testkit.Repo) {
			home.Write(cache+"1.0/commands/linkedinpost.md", linkedinpostText)
			home.Write(".claude/plugins/marketplaces/market/offered/skills/linkedin-posts/SKILL.md", linkedinpostText)
		}, cache + "1.0/commands/linkedinpost.md"},
		"the listed version": {func(home, _ *testkit.Repo) {
			dir, _ := json.Marshal(home.Path(cache + "1.0"))
			home.Write(cache+"1.0/skills/linkedinpost/SKILL.md", linkedinpostText).Write(cache+"2.0/skills/linkedinpost/SKILL.md", linkedinpostText+"New.")
			home.Write(".claude/plugins/installed_plugins.json", fmt.Sprintf(`{"plugins": {"social@market": [{"installPath": %s}]}}`, dir))
		}, cache + "1.0/skills/linkedinpost/SKILL.md"},
	} {
		t.Run(name, func(t *testing.T) {
			r, home := testkit.NewRepo(t).Write(".claude/commands/linkedin.md", linkedinText), testkit.NewFolder(t)
			c.fill(home.Write(".claude/commands/linkedin.md", linkedinText), testkit.NewFolder(t))
			r.Env = []string{"HOME=" + home.Dir}
			if _, pairs := rankedPairs(r); pairs != "" {
				t.Errorf("without --all: %q", pairs)
			}
			if _, pairs := rankedPairs(r, "--all"); pairs != ".claude/commands/linkedin.md ~/"+c.want {
				t.Errorf("got %q", pairs)
			}
			empty := testkit.NewFolder(t)
			empty.Env, home.Env = r.Env, r.Env
			for _, from := range []*testkit.Repo{empty, home} {
				if report, pairs := rankedPairs(from, "--all"); len(report.Collisions) != 1 {
					t.Errorf("from %s: %q", from.Dir, pairs)
				}
			}
		})
	}
}

func TestCollisionsBoundsItsOutput(t *testing.T) {
	t.Parallel()
	r := testkit.NewFolder(t)
	for i := range 80 {
		r.Write(fmt.Sprintf(".claude/commands/post%d.md", i), linkedinText)
	}
	if out := r.Run("collisions"); strings.Count(out.Stdout, "  fix: ") != 50 || !strings.Contains(out.Stdout, "--limit 0") {
		t.Errorf("got %s", out.Stdout)
	}
	if report, _ := rankedPairs(r, "--limit", "3"); len(report.Collisions) != 3 || report.Omitted != 80*79/2-3 {
		t.Errorf("%d listed and %d omitted", len(report.Collisions), report.Omitted)
	}
}

func TestCollisionsRefusesBadInput(t *testing.T) {
	t.Parallel()
	r := postingCommands(testkit.NewFolder(t)).Write("docs/a.md", "").Write("blank.yml", "collisions:\n  accept:\n    - {a: x, b: y, reason: ' '}\n")
	r.Env = []string{"HOME="}
	for args, want := range map[string]string{
		"--min-score 101": "0 to 100", "--limit -1": "0 or more", ". missing": "missing", "docs": "no skill or slash command",
		"--registry missing": "missing", "--all": "HOME", "--config blank.yml": "reason",
	} {
		if out := r.Run(append([]string{"collisions"}, strings.Fields(args)...)...); out.Status != 2 || !strings.Contains(out.Stderr, want) {
			t.Errorf("%s: exit %d: %s", args, out.Status, out.Stderr)
		}
	}
}
