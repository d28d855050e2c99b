package e2e_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestTheWayToAdoptIsNamedOnlyForOlderFaultsWithoutABaseline(t *testing.T) {
	t.Parallel()
	r := legacyRepo(t)
	wantHint := func(situation string, want bool, args ...string) {
		t.Helper()
		if out := r.Run(args...); out.Status != 1 || strings.Contains(out.Stdout, "triggerlint init") != want {
			t.Errorf("%s: exit %d, want the hint: %v\n%s%s", situation, out.Status, want, out.Stdout, out.Stderr)
		}
	}
	r.Write("skills/cedar/SKILL.md", "---\nname: cedar\ndescription: Prunes cedars. Use when the user asks to trim a hedge.\n---\nPrune it.\n")
	wantHint("a new skill", false, "--base", "HEAD")
	r.Remove("skills/cedar").Write("skills/birch/SKILL.md", r.Read("skills/birch/SKILL.md")+"Round it.\n")
	wantHint("an edit to an old skill", true, "--base", "HEAD")
	r.Run("init")
	wantHint("a baseline that is disregarded", false, "--no-ignores")
}

func TestAFixRepointsEveryMentionOfAMissingPath(t *testing.T) {
	t.Parallel()
	const entry, guide = "skills/apple/SKILL.md", "skills/apple/references/guide.md"
	r := testkit.NewRepo(t).Write("skills/apple/references/units.md", "# Units\n").Write(guide, "# Guide\n\nRead `reference/units.md` first.\n")
	r.Write(entry, testkit.Skill("apple", "3. Read `reference/units.md` and `references/guide.md`.\n4. Read `./reference/units.md` again.\n"))
	wantText(t, r.Run("check").Stdout, "fixes 1 finding")
	wantText(t, r.Run("fix", "--write").Stdout, "Applied 1 fix to 2 files")
	wantText(t, r.Read(entry), "`references/units.md`", "`./references/units.md`")
	wantText(t, r.Read(guide), "`references/units.md`")

	r.Write(entry, testkit.Skill("apple", "3. Read `reference/units.md`.\n4. Read `${CLAUDE_SKILL_DIR}/reference/units.md` again.\n"))
	if found := r.Check().Of("path-missing"); len(found) != 1 || found[0].Fix != "" {
		t.Errorf("a fix that would leave a mention is promised: %+v", found)
	}
}

func TestAReleasedHoldIsNamedAsSuch(t *testing.T) {
	t.Parallel()
	r, _ := adoptedRepo(t, "operations")
	wantText(t, r.Run("fix", "--gates").Stdout, "a signer has released it")
	out := r.Run("audit", "skills/ledger").Stdout
	if !strings.Contains(out, "a signer has released this hold") || strings.Contains(out, "have the hold released") {
		t.Error(out)
	}
}
