package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestAFindingThatGrowsPastItsListedPlacesIsNew(t *testing.T) {
	const entry = ".claude/skills/ledger/SKILL.md"
	for id, line := range map[string]string{"flag-undeclared": "\nRun `python scripts/a.py --f%d`.\n", "body-rewritten": "\n```sh\nawk '{print $1}' f%d\n```\n"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			r := testkit.NewRepo(t).Write(entry, testkit.Skill("ledger", numbered(line, 600))).
				Write(".claude/skills/ledger/scripts/a.py", "import argparse\np = argparse.ArgumentParser()\np.add_argument('--x')\np.parse_args()\n")
			r.Run("init")
			r.Commit()
			for count, want := range map[int]int{599: 0, 601: 1} {
				r.Write(entry, testkit.Skill("ledger", numbered(line, count)))
				if all, changed := r.Check().Of(id), r.Check("--base", "HEAD", "--new-only").Of(id); len(all) != want || len(changed) != want {
					t.Errorf("with %d places: %d findings, and %d with a base", count, len(all), len(changed))
				}
			}
		})
	}
}

func TestCallsPastTheBoundAreUnknown(t *testing.T) {
	t.Parallel()
	r := testkit.NewRepo(t).Write("skills/ledger/SKILL.md", testkit.Skill("ledger", numbered("\nRun `python scripts/a.py %d`.\n", 2001))).Write("skills/ledger/scripts/a.py", "print(1)\n")
	wantExit(t, r, 0, "check --verbose", "only the first 2000 calls")
}

func TestDeletingAnOutsideFilePutsItsUsersInScope(t *testing.T) {
	for gone, step := range map[string]string{"shared/ops.py": "Run `python scripts/a.py`.", "shared/job.py": "Run `python -m shared.job`.", "shared/lib.js": "Run `node scripts/a.js`.", "shared/two.md": "Follow [it](../../shared/one.md)."} {
		t.Run(gone, func(t *testing.T) {
			t.Parallel()
			r := testkit.NewRepo(t).Write("skills/ledger/SKILL.md", testkit.Skill("ledger", "\n"+step+"\n")).Write("skills/pears/SKILL.md", testkit.Skill("pears", "")).
				Write("skills/ledger/scripts/a.py", "from shared import ops\n").Write("skills/ledger/scripts/a.js", "require('../../../shared/lib')\n").
				Write("shared/one.md", "Then follow two.md.\n").Write(gone, "\n")
			r.Commit()
			if got := r.Remove(gone).Check("--base", "HEAD").Paths(); len(got) != 1 || got[0] != "skills/ledger/SKILL.md" {
				t.Errorf("checked %v", got)
			}
		})
	}
}

func TestAMovedSubmoduleThatASkillImportsMustBeRead(t *testing.T) {
	for _, step := range []string{"Run `python scripts/a.py`.", "Run `python -m tools.ext.ops`."} {
		t.Run(step, func(t *testing.T) {
			t.Parallel()
			r := testkit.NewRepo(t).Write("skills/ledger/SKILL.md", testkit.Skill("ledger", "\n"+step+"\n"))
			if strings.Contains(step, "a.py") {
				r.Write("skills/ledger/scripts/a.py", "from tools.ext import ops\n")
			}
			r.Commit()
			r.Git("update-index", "--add", "--cacheinfo", "160000,"+strings.Repeat("a", 40)+",tools/ext")
			wantExit(t, r, 2, "check --staged", "tools/ext")
		})
	}
}

func TestAFullCheckFailsWhenAStalePatternLeavesASkillOut(t *testing.T) {
	t.Parallel()
	r := testkit.NewRepo(t).Write("skills/ledger/SKILL.md", testkit.Skill("ledger", "")).Write(".triggerlint.yml", "include: [skills, morre]\n")
	r.Commit()
	wantExit(t, r, 0, "check", "morre")
	wantExit(t, r.Write("more/pears/SKILL.md", testkit.Skill("pears", "")), 2, "check", "morre", "more/pears")
}
