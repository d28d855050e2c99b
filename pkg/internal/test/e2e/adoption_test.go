package e2e_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/command/telemetry"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func legacyRepo(t *testing.T) *testkit.Repo {
	t.Helper()
	r := testkit.NewRepo(t)
	r.Write("skills/apple/SKILL.md", testkit.Skill("apple", missingLink))
	r.Write("skills/birch/SKILL.md", "---\nname: birch\ndescription: Measures birch trunks. Use when the user asks how old a birch is.\n---\nMeasure it.\n")
	r.Commit()
	return r
}

func TestInitLeavesOnlyNewFaultsAndHolds(t *testing.T) {
	t.Parallel()
	r := legacyRepo(t)
	if out := r.Run("check"); out.Status != 1 || !strings.Contains(out.Stdout, "triggerlint init") {
		t.Errorf("a failing run does not name the way to adopt: %s", out.Stdout)
	}
	r.Write(heldPath, testkit.Skill("ledger", ledgerSteps)).Write(".pre-commit-config.yaml", "repos: []\n")
	out := r.Run("init", "--workflow", "--hook")
	for _, want := range []string{"Wrote .github/workflows/triggerlint.yml", "Left .pre-commit-config.yaml", "- id: triggerlint", heldPath + " (destructive)", "Signers must be merged"} {
		if !strings.Contains(out.Stdout, want) {
			t.Errorf("init does not say %q: %s%s", want, out.Stdout, out.Stderr)
		}
	}
	if report := r.Check(); report.Status != 1 || len(report.Holds) != 1 || len(report.Of("link-broken")) > 0 {
		t.Errorf("after init: %+v", report.Findings)
	}
	if report := r.Remove("skills/ledger").Check("--fail-on", "minor"); report.Status != 0 || report.Hidden.Baseline == 0 {
		t.Errorf("without the hold: %+v", report.Findings)
	}
	r.Write("skills/apple/SKILL.md", testkit.Skill("apple", missingLink+"4. Read [more](references/more.md).\n"))
	if !strings.Contains(r.Read(".triggerlint.yml"), "# profile: standard") {
		t.Error("init chose a profile, which review would then use in place of its own")
	}
	before := r.Read(baseline.Path)
	if r.Run("init"); r.Read(baseline.Path) != before || r.Read(".pre-commit-config.yaml") != "repos: []\n" {
		t.Error("init overwrote a file")
	}
	if report := r.Check(); report.Status != 1 || len(report.Of("link-broken")) != 1 {
		t.Errorf("a new fault: exit %d, %+v", report.Status, report.Findings)
	}
}

func TestTheBaselineSurvivesEditsAndMoves(t *testing.T) {
	t.Parallel()
	r := legacyRepo(t)
	r.Run("baseline")
	r.Remove("skills/apple").Write("fruit/apple/SKILL.md", testkit.Skill("apple", "\nMore text first.\n\n"+missingLink))
	r.Move("skills/birch", "skills/silver-birch").Write("skills/silver-birch/SKILL.md", strings.Replace(r.Read("skills/silver-birch/SKILL.md"), "name: birch", "name: silver-birch", 1))
	if report := r.Check(); report.Status != 0 {
		t.Errorf("%+v", report.Findings)
	}
	if report := r.Write("skills/cedar/SKILL.md", testkit.Skill("cedar", missingLink)).Check(); report.Status != 1 {
		t.Error("another skill's entry covers a new skill")
	}
}

func TestAPairInTheBaselineMatchesFromEitherSide(t *testing.T) {
	t.Parallel()
	r := testkit.NewRepo(t)
	r.Write(".claude/skills/apple/SKILL.md", testkit.Skill("apple", "")).Write(".claude/commands/apple.md", "Count apples.\n")
	if len(r.Check().Of("name-duplicate")) != 1 {
		t.Fatal("the pair is not reported")
	}
	r.Run("baseline")
	for _, side := range []string{".claude/skills", ".claude/commands"} {
		if found := r.Check(side).Of("name-duplicate"); len(found) > 0 {
			t.Errorf("from %s: %+v", side, found)
		}
	}
}

func TestBaselineRetiresWhatIsFixedAndKeepsWhatIsRejected(t *testing.T) {
	t.Parallel()
	r := legacyRepo(t)
	rejected := r.Check().Of("exclusions-missing")[0].Fingerprint
	r.Run("baseline")
	if out := r.Run("baseline", "--reject", rejected[:8], "--reason", "Nothing else is near it"); out.Status != 0 {
		t.Fatal(out.Stderr)
	}
	r.Write("skills/apple/references/notes.md", "Notes.\n").Write("skills/birch/SKILL.md", testkit.Skill("birch", ""))
	r.Write("skills/cedar/SKILL.md", testkit.Skill("cedar", missingLink)).Run("baseline", "--prune")
	var saved baseline.Baseline
	if err := json.Unmarshal([]byte(r.Read(baseline.Path)), &saved); err != nil {
		t.Fatal(err)
	}
	if len(saved.Skills) != 1 || len(saved.Skills[0].Entries) != 1 || saved.Skills[0].Entries[0].Reason != "Nothing else is near it" {
		t.Errorf("%+v", saved)
	}
}

func TestInlineIgnores(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]string{
		"\n<!-- triggerlint-ignore link-broken: generated -->\n" + missingLink:                            "",
		"\n<!-- triggerlint-ignore SK-06 -- generated -->\n\nText that wraps\nto [a](references/a.md).\n": "",
		"\nSee [a](references/a.md). <!-- triggerlint-ignore link-broken: generated -->\n":                "",
		missingLink + "\n<!-- triggerlint-ignore-file link-broken, home-path: generated -->\n":            "",
		"\n<!-- triggerlint-ignore link-broken: generated -->\nText.\n\n" + missingLink:                   "link-broken ignore-unused",
		"\n<!-- triggerlint-ignore link-broken -->\n" + missingLink:                                       "link-broken ignore-invalid",
		"\n<!-- triggerlint-ignore link-brokn: generated -->\n" + missingLink:                             "link-broken ignore-invalid",
		"\n```\n<!-- triggerlint-ignore-file link-broken: an example -->\n```\n" + missingLink:            "link-broken",
	} {
		r := testkit.NewFolder(t).Write("apple/SKILL.md", testkit.Skill("apple", body))
		var got []string
		for _, f := range r.Check().Findings {
			if f.Severity != "advisory" {
				got = append(got, f.Rule)
			}
		}
		if strings.Join(got, " ") != want || r.Check("--no-ignores").Status != 1 {
			t.Errorf("%q gives %v, want %q", body, got, want)
		}
	}
}

func TestTelemetryIsOneLocalRecordARun(t *testing.T) {
	t.Parallel()
	r := legacyRepo(t).Write(heldPath, testkit.Skill("ledger", ledgerSteps))
	r.Run("check", "--telemetry", "runs.jsonl", "--sarif-file", "out.sarif")
	r.Run("rules", "--telemetry", "runs.jsonl")
	lines := strings.Split(strings.TrimSpace(r.Read("runs.jsonl")), "\n")
	if len(lines) != 2 || len(testkit.Decode[map[string]json.RawMessage](t, testkit.Outcome{Stdout: lines[0]})) != 12 {
		t.Fatalf("%q", lines)
	}
	records := jsonreport.Map(lines, func(line string) telemetry.Record {
		return testkit.Decode[telemetry.Record](t, testkit.Outcome{Stdout: line})
	})
	if held := records[0]; held.PostconditionPass || !held.HumanApprovalRequired || *held.HoldCode != "ERR_LINT_L3_VIOLATION" ||
		held.TriggerPhrase != "triggerlint check" || held.ArtifactsWritten != 1 || held.CommandsRun != 1 {
		t.Errorf("%s", lines[0])
	}
	if listed := records[1]; !listed.PostconditionPass || listed.HoldCode != nil {
		t.Errorf("%s", lines[1])
	}
}

const fixableSkill = "---\r\n# Keep this comment.\r\nname: apple\r\ndescription: Sorts apples: by size. Use when the user asks to grade a harvest.\r\n---\r\n" +
	"\r\nRead [the notes](references/Notes.md).\r\n"

func fixableRepo(t *testing.T) *testkit.Repo {
	t.Helper()
	return testkit.NewRepo(t).Write(".triggerlint.yml", "profile: portable\n").Write("skills/apple/SKILL.md", fixableSkill).Write("skills/apple/references/notes.md", "Notes.\n")
}

func TestFixIsADryRunUntilToldToWrite(t *testing.T) {
	t.Parallel()
	const name = "skills/apple/SKILL.md"
	r := fixableRepo(t).Write("copy/apple/SKILL.md", fixableSkill).Write("copy/apple/references/notes.md", "Notes.\n")
	if err := os.Chmod(r.Path(name), 0o750); err != nil {
		t.Fatal(err)
	}
	if out := r.Run("fix"); out.Status != 0 || !strings.Contains(out.Stdout, "+Read [the notes](references/notes.md).") || r.Read(name) != fixableSkill {
		t.Errorf("dry run: exit %d: %s%s", out.Status, out.Stdout, out.Stderr)
	}
	if r.Run("fix", "--write", "--only", "none"); r.Read(name) != fixableSkill {
		t.Error("--only none wrote")
	}
	if out := r.Run("fix", "--write"); out.Status != 0 || r.Check().Status != 0 {
		t.Errorf("exit %d: %s", out.Status, out.Stdout)
	}
	fixed := r.Read(name)
	info, _ := os.Stat(r.Path(name))
	if strings.Count(fixed, "\n") != strings.Count(fixed, "\r\n") || !strings.Contains(fixed, "# Keep this comment.") || info.Mode().Perm() != 0o750 {
		t.Errorf("line endings, a comment or the mode were lost: %v %q", info.Mode(), fixed)
	}
	if r.Read("copy/apple/SKILL.md") != fixed {
		t.Error("the copies have drifted apart")
	}
}

func TestFixSelectsByNumberAndCopies(t *testing.T) {
	t.Parallel()
	r := fixableRepo(t)
	if out := r.Run("fix", "--copy"); out.Status != 0 || r.Read("skills/apple/SKILL.md") != fixableSkill {
		t.Fatalf("exit %d: %s", out.Status, out.Stderr)
	}
	if second := r.Read("apple-SKILL-v2.md"); !strings.Contains(second, "| Location | Before | After | Rule |") || !strings.Contains(second, "| link-broken |") {
		t.Errorf("%s", second)
	}
	if again := r.Run("fix", "--copy"); again.Status != 2 {
		t.Error("a second copy overwrote the first")
	}
	if r.Check().Findings[1].Rule != "link-broken" || r.Run("fix", "--only", "99").Status != 2 {
		t.Fatal("the findings are not numbered as expected")
	}
	r.Run("fix", "--write", "--only", "2")
	if got := r.Read("skills/apple/SKILL.md"); got != strings.Replace(fixableSkill, "Notes.md", "notes.md", 1) {
		t.Errorf("%q", got)
	}
}

func TestFixNeverWritesOutsideOrVoidsARelease(t *testing.T) {
	t.Parallel()
	outside := testkit.NewFolder(t).Write("apple/SKILL.md", fixableSkill)
	r, key := heldRepo(t)
	r.Link("skills/apple", outside.Path("apple")).Link("skills/birch/SKILL.md", outside.Path("apple/SKILL.md"))
	signed := testkit.Skill("ledger", "\nRead [it](scripts/Report.sh).\n\n"+ledgerSteps)
	key.release(r.Write(heldPath, signed), heldPath)
	out := r.Run("fix", "--write", "--unsafe")
	if outside.Read("apple/SKILL.md") != fixableSkill || r.Read(heldPath) != signed || !strings.Contains(out.Stdout, "void its signed release") {
		t.Errorf("%s%s", out.Stdout, out.Stderr)
	}
}

func TestTheFixHookFixesOnlyStagedSkills(t *testing.T) {
	t.Parallel()
	r := fixableRepo(t)
	r.Commit()
	r.Write("skills/birch/SKILL.md", "\uFEFF"+testkit.Skill("birch", "")).Git("add", "--all")
	r.Env = []string{"GIT_INDEX_FILE=.git/index"}
	if out := r.Run("fix", "--hook", "--write"); out.Status != 0 || r.Read("skills/birch/SKILL.md") != testkit.Skill("birch", "") || r.Read("skills/apple/SKILL.md") != fixableSkill {
		t.Errorf("exit %d: %s%s", out.Status, out.Stdout, out.Stderr)
	}
}
