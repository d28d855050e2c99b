package e2e_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestAnImprovementIsNeverNew(t *testing.T) {
	t.Parallel()
	const described = "---\nname: apple\ndescription: Grades apples. Use when the user asks for a grade, a weight or a week of harvests.%s\n---\n%s"
	const script = "import argparse\np = argparse.ArgumentParser()\np.add_argument('--jar')\nprint(p.parse_args().jar)\n"
	call := func(flags string) string {
		return testkit.Skill("apple", "3. Run `python scripts/count.py --jar 1 "+flags+"`.\n")
	}
	for name, c := range map[string][2]string{
		"a first exclusion":    {fmt.Sprintf(described, "", ""), fmt.Sprintf(described, " Not for weather forecasts.", "")},
		"a first description":  {"---\nname: apple\n---\n", fmt.Sprintf(described, "", "")},
		"a first trigger":      {"---\nname: apple\ndescription: Apple things.\n---\n", "---\nname: apple\ndescription: Grades apples by their weight. Use when the user asks for a grade.\n---\n"},
		"one wrong flag fewer": {call("--tray 2 --shelf 3"), call("--shelf 3")},
	} {
		t.Run(name, func(t *testing.T) {
			r := appleRepo(t, "").Write("skills/apple/scripts/count.py", script).Write(applePage, c[0])
			r.Commit()
			wantExit(t, r.Write(applePage, c[1]), 0, "check --base main --new-only --fail-on major")
			r.Write(applePage, c[0]).Run("baseline")
			r.Commit()
			wantExit(t, r.Write(applePage, c[1]), 0, "check --base main --fail-on major")
			wantExit(t, r, 0, "check --fail-on major")
			r.Commit()
			wantExit(t, r.Write(applePage, c[0]), 1, "check --base main --fail-on major")
		})
	}
}

func TestAStaleEntryDoesNotCoverItsFaultsReturn(t *testing.T) {
	t.Parallel()
	const guide = "skills/apple/references/guide.md"
	r := appleRepo(t, deadLink)
	r.Run("init")
	r.Commit()
	r.Write(guide, "# Guide\n").Commit()
	wantExit(t, r.Remove(guide), 1, "check --base main", "link-broken")
	fingerprint := r.Check("--no-ignores").Of("link-broken")[0].Fingerprint
	wantExit(t, r, 0, "baseline --reason generated --reject "+fingerprint)
	wantExit(t, r, 0, "check --base main")
	r.Write("skills/birch/SKILL.md", testkit.Skill("birch", deadLink)).Run("baseline")
	wantExit(t, r, 0, "check --base main")
}

func TestInitCoversACollisionWhoseRivalHasANamesake(t *testing.T) {
	t.Parallel()
	const page = "---\nname: list-%[1]s\ndescription: Lists %[2]s. Use when the user says \"show the stock bins\", wants %[1]s counted, or asks which %[1]s are full.\n---\n"
	r := testkit.NewRepo(t).Write("shop/.claude-plugin/plugin.json", `{"name":"shop"}`)
	r.Write("shop/skills/list-racks/SKILL.md", fmt.Sprintf(page, "racks", "warehouse racks")).Write("shop/skills/list-bins/SKILL.md", fmt.Sprintf(page, "bins", "stock bins"))
	r.Write("shop/commands/list-bins.md", "---\ndescription: Show the stock bins, optionally for one aisle\n---\n\nPrint the bins.\n")
	wantExit(t, r, 1, "check", "trigger-collision")
	r.Run("init")
	wantExit(t, r, 0, "check --fail-on minor")
}

func TestConcludingAMergeChecksWhatDiffersFromBothParents(t *testing.T) {
	t.Parallel()
	r := appleRepo(t, "").Write("skills/apple/references/guide.md", "# Guide\n")
	r.Commit()
	pushSkill(r, "incoming", "birch", deadLink)
	pushSkill(r, "main", "cedar", "")
	r.Write(".git/hooks/pre-merge-commit", "#!/bin/sh\nexec "+testkit.Binary+" hook\n")
	if err := os.Chmod(r.Path(".git/hooks/pre-merge-commit"), 0o700); err != nil { //nolint:gosec // Git must run it.
		t.Fatal(err)
	}
	r.Git("merge", "--no-edit", "incoming")

	pushSkill(r, "incoming", "apple", deadLink)
	pushSkill(r, "incoming", "daisy", deadLink)
	r.Remove("skills/apple/references").Commit()
	r.Git("merge", "--no-commit", "incoming")
	wantChecked(t, r.Check("--staged", "--new-only"), 1, applePage) // Each side is sound, and together they break the link.
}

func TestAPullRequestIsNotBlamedForWhatItsTargetGained(t *testing.T) {
	t.Parallel()
	r := appleRepo(t, "")
	pushSkill(r, "topic", "birch", "")
	pushSkill(r, "main", "cedar", deadLink)
	if step := r.PullRequest("topic").Run(); step.Status != 0 || step.Outputs["skills-checked"] != "1" {
		t.Errorf("%+v", step)
	}
}

func TestSARIFIsOnlyOfTheCommitThatItWouldCountFor(t *testing.T) {
	t.Parallel()
	r := appleRepo(t, deadLink)
	pushSkill(r, "topic", "apple", "")
	for _, event := range []string{"issue_comment", "workflow_run", "schedule"} {
		job := r.Job(event, "refs/heads/main", nil)
		wantText(t, job.Run().SARIF, `"ruleId": "link-broken"`)
		if step := job.CheckOut("refs/heads/topic").Run(); step.Status != 0 || step.SARIF != "" || !strings.Contains(step.Summary, "No SARIF") {
			t.Errorf("%s: %+v", event, step)
		}
	}
}

func TestSARIFPathsGoThroughNoSymlink(t *testing.T) {
	t.Parallel()
	r := testkit.NewRepo(t).Write("store/apple/SKILL.md", testkit.Skill("apple", "")).Link(".claude/skills/fruit/apple", "../../../store/apple")
	log := r.Run("check", "--format", "sarif").Stdout
	if wantText(t, log, `"uri": "store/apple/SKILL.md"`); strings.Contains(log, `"uri": ".claude`) {
		t.Error(log)
	}
}

func TestDroppingAnExclusionThatDidNotCountIsNotNew(t *testing.T) {
	t.Parallel()
	const described = "---\nname: apple\ndescription: Grades apples. Use when the user asks for a grade, a weight or a week of harvests.\n---\n\nGrade them.\n"
	r := appleRepo(t, "").Write(applePage, described+"\nSome things are out of scope.\n")
	wantExit(t, r, 1, "check", "has 0 distinct exclusions")
	r.Commit()
	wantExit(t, r.Write(applePage, described), 1, "check --base main", "exclusions-missing")
	wantExit(t, r, 0, "check --base main --new-only")
}
