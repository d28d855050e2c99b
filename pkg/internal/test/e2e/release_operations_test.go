package e2e_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const (
	resetSection = "### Reset\n\n```sh\nSTACK=staging\nterraform -chdir=\"$STACK\" destroy -auto-approve\n```\n"
	purgeSection = "## Purge\n\n```sh\ngit push --force origin main\n```\n"
	pushGate     = "## Safety\n\nAlways ask the user before any force push.\n"
	legacySteps  = "\nTotl the rows. Run `bash scripts/report.sh`, then `npm run wipe`.\n\n## Staging\n\n" + resetSection + "\n## Production\n\nNothing yet.\n\n" + purgeSection + "\n" + pushGate
	heldPackage  = "skills/ledger/package.json"
)

// unsignedRepo has a held skill on main and no signer. The branch topic is checked out.
func unsignedRepo(t *testing.T) (*testkit.Repo, signingKey) {
	t.Helper()
	r := testkit.NewRepo(t).Write(heldPath, testkit.Skill("ledger", legacySteps)).Write(heldScript, "#!/bin/sh\n# Counts.\nrm -rf /var/lib/ledger\n").
		Write(heldPackage, "{\n  \"version\": \"1.0.0\",\n  \"scripts\": {\n    \"wipe\": \""+tearDown+"\"\n  }\n}\n")
	r.Commit()
	r.Git("switch", "--quiet", "--create", "topic")
	return r, newSigningKey(t, "")
}

func adopt(r *testkit.Repo, key signingKey, covers string) testkit.Outcome {
	r.T.Helper()
	if out := r.Run("init", "--signer", key.file+".pub"); out.Status != 0 || !strings.Contains(out.Stdout, "hold release . --covers operations") {
		r.T.Fatalf("init: exit %d: %s%s", out.Status, out.Stdout, out.Stderr)
	}
	return key.release(r, ".", "--covers", covers)
}

func adoptedRepo(t *testing.T, covers string) (*testkit.Repo, signingKey) {
	t.Helper()
	r, key := unsignedRepo(t)
	adopt(r, key, covers)
	r.Commit()
	r.Git("branch", "--force", "main")
	return r, key
}

func replace(name string, pairs ...string) func(*testkit.Repo) {
	return func(r *testkit.Repo) {
		edited := strings.NewReplacer(pairs...).Replace(r.Read(name))
		if edited == r.Read(name) {
			r.T.Fatalf("%s has no %q", name, pairs[0])
		}
		r.Write(name, edited)
	}
}

func TestAdoptionIsOneChange(t *testing.T) {
	t.Parallel()
	r, key := unsignedRepo(t)
	if out := adopt(r, key, "operations"); out.Stderr != "" {
		t.Errorf("it warned: %s", out.Stderr)
	}
	expectEverywhere(r, false)
}

func TestANewSignerReleasesNothingThatTheChangeTouches(t *testing.T) {
	for name, c := range map[string]struct{ before, change func(*testkit.Repo) }{
		"edits the skill":  {change: replace(heldPath, "Totl", "Total")},
		"edits its script": {change: replace(heldScript, "ledger", "postgresql")},
		"adds a file":      {change: func(r *testkit.Repo) { r.Write("skills/ledger/notes.txt", "") }},
		"moves the skill":  {change: func(r *testkit.Repo) { r.Move("skills/ledger", "more/ledger") }},
		"links it for a host": {change: func(r *testkit.Repo) {
			r.Link(".claude/skills/ledger", "../../skills/ledger")
		}},
		"edits a shared runbook": {
			func(r *testkit.Repo) {
				replace(heldPath, "Nothing yet.", "Follow [the runbook](../../shared/steps.md).")(r.Write("shared/steps.md", "Count.\n"))
			},
			func(r *testkit.Repo) { r.Write("shared/steps.md", tearDownStep) },
		},
		"has a manifest load a fixture": {
			func(r *testkit.Repo) { r.Move("skills/ledger", "fixtures/ledger") },
			func(r *testkit.Repo) {
				r.Write(".claude-plugin/plugin.json", `{"name": "kit", "skills": "./fixtures"}`)
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, key := unsignedRepo(t)
			if c.before != nil {
				c.before(r)
				r.Commit()
				r.Git("branch", "--force", "main")
			}
			c.change(r)
			if out := key.release(r.Write(hold.SignersPath, key.line()), ".", "--covers", "operations"); !strings.Contains(out.Stderr, "does not count yet") {
				t.Errorf("no warning: %s", out.Stderr)
			}
			expectEverywhere(r, true)
		})
	}
}

func TestAReleaseOfOperationsSurvivesEditsElsewhere(t *testing.T) {
	for name, change := range map[string]func(*testkit.Repo){
		"a typo":            replace(heldPath, "Totl", "Total"),
		"lines above":       replace(heldPath, "## Staging\n", "## First\n\nOpen the books.\n\n## Staging\n\nIt is rebuilt nightly.\n"),
		"a section below":   replace(heldPath, resetSection, resetSection+"\n### Check\n\nCount again.\n"),
		"the description":   replace(heldPath, "\ndescription:", "\nlicense: MIT\ndescription:"),
		"line endings":      replace(heldPath, "\n", "\r\n"),
		"a version":         replace(heldPackage, "1.0.0", "1.1.0", "approve\"\n", "approve\",\n    \"list\": \"ls\"\n"),
		"a new file":        func(r *testkit.Repo) { r.Write("skills/ledger/notes.txt", "More.\n") },
		"an operation goes": replace(heldPath, resetSection, "Nothing.\n"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, _ := adoptedRepo(t, "operations")
			change(r)
			if report := r.Check("--profile", "portable"); report.Status != 0 || len(report.Holds) != 1 || r.Run("hold", "verify").Status != 0 {
				t.Errorf("exit %d: %+v", report.Status, report.Holds)
			}
		})
	}
}

func TestAReleaseOfOperationsCoversNoOther(t *testing.T) {
	const notes = "skills/ledger/notes.md"
	for name, c := range map[string]struct {
		change func(*testkit.Repo)
		held   string
	}{
		"a new one":                 {replace(heldPath, "Nothing yet.\n", tearDownStep), heldPath},
		"a copy of its section":     {replace(heldPath, resetSection, resetSection+"\n"+resetSection), heldPath},
		"an edited one":             {replace(heldPath, "-chdir", "-lock=false -chdir"), heldPath},
		"an edit beside it":         {replace(heldPath, "STACK=staging", "STACK=production"), heldPath},
		"an edit to its script":     {replace(heldScript, "# Counts.", "cd /"), heldScript},
		"an edited package script":  {replace(heldPackage, "destroy", "destroy -lock=false"), heldPackage},
		"one under another heading": {replace(heldPath, resetSection, "Nothing.\n", "Nothing yet.\n", resetSection), heldPath},
		"one that lost its gate":    {replace(heldPath, pushGate, ""), heldPath},
		"one in another file": {func(r *testkit.Repo) {
			replace(heldPath, resetSection, "Follow [the notes](notes.md).\n")(r.Write(notes, "## Staging\n\n"+resetSection))
		}, notes},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, key := adoptedRepo(t, "operations")
			c.change(r)
			report := r.Check("--base", "main", "--profile", "portable")
			if held := slices.Compact(heldPaths(report)); !slices.Equal(held, []string{c.held}) || !strings.Contains(report.Holds[0].Refusal, c.held+":") {
				t.Fatalf("held for %v: %+v", held, report.Holds)
			}
			expectEverywhere(r, true)
			if key.release(r, heldPath, "--covers", "operations"); len(heldPaths(r.Check())) > 0 {
				t.Error("renewing did not release it")
			}
		})
	}
}

func TestCopiesThatDriftApartKeepTheirReleaseOfOperations(t *testing.T) {
	t.Parallel()
	r, key := unsignedRepo(t)
	if err := os.CopyFS(r.Path("more/ledger"), os.DirFS(r.Path("skills/ledger"))); err != nil {
		t.Fatal(err)
	}
	r.Commit()
	adopt(r, key, "operations")
	r.Commit()
	replace(heldPath, "Totl", "Total")(r)
	if report := r.Check(); len(report.Holds) != 2 || len(heldPaths(report)) > 0 {
		t.Errorf("%+v", report.Holds)
	}
}

func TestAStaleReleaseOfFilesSaysWhetherTheOperationsChanged(t *testing.T) {
	t.Parallel()
	r, _ := adoptedRepo(t, "files")
	old := testkit.NewRepo(t)
	if err := os.CopyFS(old.Dir, os.DirFS("testdata/signed-by-5abfa7f")); err != nil {
		t.Fatal(err)
	}
	old.Commit()
	const same = "skills/same/SKILL.md"
	for _, c := range []struct {
		repo                *testkit.Repo
		file, old, new, why string
	}{
		{r, heldPath, "Totl", "Total", "but no held operation did"},
		{r, heldPath, "STACK=staging", "STACK=production", "and so did the held operations, at " + heldPath},
		{old, same, "Totals", "Adds up", "but no held operation did"},
		{old, same, "/var/lib/ledger", "/var/lib", "and so did the held operations, at " + same},
	} {
		replace(c.file, c.old, c.new)(c.repo)
		if refusal := c.repo.Check(c.file).Holds[0].Refusal; !strings.Contains(refusal, "stale") || !strings.Contains(refusal, c.why) {
			t.Errorf("%s: %s", c.new, refusal)
		}
	}
}
