package e2e_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/command/compare"
	"github.com/triggerlint/triggerlint/pkg/internal/command/inspect"
	"github.com/triggerlint/triggerlint/pkg/internal/command/plan"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func newSkillArgs(name, description, triggers, exclusions string, more ...string) []string {
	args := []string{"new", name, "--description", description}
	for text := range strings.SplitSeq(triggers, "|") {
		args = append(args, "--trigger", text)
	}
	for text := range strings.SplitSeq(exclusions, "|") {
		args = append(args, "--exclusion", text)
	}
	return append(args, more...)
}

func newMinutesArgs(name string, more ...string) []string {
	return newSkillArgs(name, "Drafts meeting minutes from a transcript", "write up a meeting|list the action items from a call|turn a transcript into minutes",
		"scheduling meetings|translating documents|transcribing audio", more...)
}

func TestNewIsReadyInEveryProfile(t *testing.T) {
	for _, profile := range config.Profiles {
		r := testkit.NewRepo(t).Write(".triggerlint.yml", "profile: "+string(profile)+"\n")
		for _, args := range [][]string{
			newMinutesArgs("meeting-minutes"),
			newSkillArgs("invoice-check", "根据发票和采购订单生成差异清单", "核对发票金额|比对采购订单与发票|查找重复的发票", "发起付款|编写采购合同|计算员工工资", "--step", "逐行比对"),
			newSkillArgs("recipe-scale", "Rescales a recipe: amounts, tins & times — from #servings.", "Halving a recipe.|How do I bake this for 12?|when a cake tin has another size",
				"Do not use for counting calories|when the user wants a shopping list|wine pairings, use meeting-minutes instead", "--key", "metadata.owner=kitchen: 2"),
		} {
			if out := r.Run(args...); out.Status != 0 || !strings.Contains(out.Stdout, "READY") {
				t.Errorf("%s in %s: exit %d\n%s%s", args[1], profile, out.Status, out.Stdout, out.Stderr)
			}
		}
		if report := r.Check(); report.Verdict != "READY" || len(report.Skills) != 3 {
			t.Errorf("%s: got %+v", profile, report.Findings)
		}
		if out := r.Run("test", "skills/meeting-minutes", "skills/invoice-check"); out.Status != 0 || !strings.Contains(out.Stdout, "12 passed") {
			t.Errorf("%s: %s%s", profile, out.Stdout, out.Stderr)
		}
	}
}

func TestNewGoesWhereTheSkillsAreAndRefusesClashes(t *testing.T) {
	r := testkit.NewRepo(t).Write(".claude/skills/parcel/SKILL.md", testkit.Skill("parcel", ""))
	r.Run(newMinutesArgs("meeting-minutes")...)
	written := r.Read(".claude/skills/meeting-minutes/SKILL.md")
	r.Commit()
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{newMinutesArgs("meeting-minutes", "--force"), 2, "never overwrites"},
		{newMinutesArgs("minutes-writer"), 1, "trigger-collision"},
		{newMinutesArgs("minutes-writer", "--force", "--dry-run"), 0, "name: minutes-writer"},
		{newMinutesArgs("../up"), 2, "cannot be a skill's name"},
		{newMinutesArgs("a", "--dir", ".."), 2, "outside the repository"},
		{newMinutesArgs("a", "--dir", "node_modules/x"), 2, "left out"},
		{newMinutesArgs("a", "--key", "name=b"), 2, "--key"},
		{[]string{"new", "a", "--trigger", "x"}, 2, "--description, 2 more --trigger and 3 more --exclusion"},
	} {
		if out := r.Run(c.args...); out.Status != c.status || !strings.Contains(out.Stdout+out.Stderr, c.says) {
			t.Errorf("%v: exit %d\n%s%s", c.args, out.Status, out.Stdout, out.Stderr)
		}
	}
	if status := r.Git("status", "--porcelain"); status != "" || r.Read(".claude/skills/meeting-minutes/SKILL.md") != written {
		t.Errorf("something was written: %s", status)
	}
}

func TestNewDistilsOnlyWhatRepeats(t *testing.T) {
	const routine = "make build\nexport NPM_TOKEN=hunter2\nnpm publish\n"
	r := testkit.NewRepo(t).Write("one.txt", "make lint\n"+routine).Write("two.txt", routine)
	if out := r.Run("new", "--from", "one.txt", "./one.txt"); out.Status != 1 || !strings.Contains(out.Stdout, "Nothing was written") {
		t.Errorf("exit %d: %s%s", out.Status, out.Stdout, out.Stderr)
	}
	out := r.Run("new", "ship", "--from", "one.txt", "two.txt")
	draft := r.Read("skills/ship/SKILL.md")
	if strings.Contains(draft+out.Stdout, "hunter2") || strings.Contains(draft, "make lint") || !strings.Contains(draft, "`one.txt:4` and `two.txt:3`") {
		t.Error(draft)
	}
	if out.Status != 1 || len(r.Check().Holds) != 1 {
		t.Errorf("the draft's npm publish is not held: %s", out.Stdout)
	}
}

func TestInspectAndCompare(t *testing.T) {
	more := "\nSee [notes](references/a.md) and [gone](b.md).\n\nAsk the user to confirm, then empty the data folder:\n\n```sh\nrm -rf /var/lib/mysql\n```\n"
	r := testkit.NewRepo(t).Write("skills/parcel/SKILL.md", testkit.Skill("parcel", more)).Write("skills/parcel/references/a.md", "# A\n").
		Write("skills/parcels/SKILL.md", strings.Replace(testkit.Skill("parcel", ""), "name: parcel", "name: parcels", 1))
	in := testkit.Decode[inspect.Document](t, r.Run("inspect", "skills/parcel", "--format", "json")).Skills[0]
	if len(in.Triggers) != 3 || len(in.Exclusions) != 3 || len(in.Files) != 2 || len(in.Metadata) != 2 || in.Links[0].State != "found" || in.Links[1].State != "missing" ||
		len(in.Operations) != 1 || in.Operations[0].Gate == nil || len(in.Gates) != 1 {
		t.Errorf("got %+v", in.Inspection)
	}
	c := testkit.Decode[compare.Document](t, r.Run("compare", "parcel", "skills/parcels", "--format", "json"))
	if c.A.Name != "parcel" || c.B.Name != "parcels" || c.Overlap.Severity != "HIGH" || c.Overlap.Fix == "" {
		t.Errorf("got %+v", c.Overlap)
	}
	for args, says := range map[string]string{
		"inspect skills/parcel": "(skills/parcel/SKILL.md:13)", "inspect --format markdown --lang zh": "## 确认关卡", "compare parcel parcels": "of 100 (HIGH)",
		"compare parcel skills/parcel": "are one skill", "compare parcel parcl": "did you mean", "compare parcel skills": "stands for 2 skills",
	} {
		if out := r.Run(strings.Fields(args)...); !strings.Contains(out.Stdout+out.Stderr, says) {
			t.Errorf("%s: %s%s", args, out.Stdout, out.Stderr)
		}
	}
}

func TestAPlanCanBeCarriedOut(t *testing.T) {
	const entry = "skills/parcel/SKILL.md"
	r := testkit.NewRepo(t).Write(entry, testkit.Skill("parcel", "\nSee [a](references/A.md).\n\nSee [b](references/B.md).\n\nSee [c](generated.md), a.md and b.md.\n")).
		Write("skills/parcel/references/a.md", "# A\n").Write("skills/parcel/references/b.md", "# B\n")
	for _, f := range r.Check().Of("link-broken") {
		if strings.Contains(f.Evidence, "generated") {
			r.Run("baseline", "--reject", f.Fingerprint, "--reason", "the build writes it")
		}
	}
	r.Run("baseline")
	plan := testkit.Decode[plan.Document](t, r.Run("plan", "skills/parcel", "--format", "json"))
	if len(plan.Edits) != 2 || !plan.Edits[0].Baselined || plan.Edits[0].Line < plan.Edits[1].Line || len(plan.Rejected) != 1 || plan.Rejected[0].Reason != "the build writes it" {
		t.Fatalf("got %+v", plan)
	}
	if len(plan.Hashes) != 1 || plan.Drift != "sha256sum -- "+entry || plan.Hashes[0].SHA256 != fmt.Sprintf("%x", sha256.Sum256([]byte(r.Read(entry)))) {
		t.Errorf("got %s and %+v", plan.Drift, plan.Hashes)
	}
	for _, edit := range plan.Edits {
		for _, c := range edit.Changes {
			lines := strings.Split(r.Read(c.Path), "\n")
			line := lines[c.Line-1]
			r.Write(c.Path, strings.Join(slices.Replace(lines, c.Line-1, c.Line, line[:c.Column-1]+c.After+line[c.Column-1+len(c.Before):]), "\n"))
		}
	}
	for i, says := range []string{"There is nothing to edit", "READY"} {
		if out := r.Run(strings.Fields(plan.Checks[i].Command)[1:]...); out.Status != 0 || !strings.Contains(out.Stdout, says) {
			t.Errorf("%s: exit %d\n%s", plan.Checks[i].Command, out.Status, out.Stdout)
		}
	}
}
