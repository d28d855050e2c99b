package e2e_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestALooseFileIsReviewedWhole(t *testing.T) {
	t.Parallel()
	r := testkit.NewFolder(t).Write("skills/apple/SKILL.md", testkit.Skill("apple", "")).Write("apple-SKILL-v2.md", testkit.Skill("apple", ""))
	out := r.Run("review", "apple-SKILL-v2.md")
	for _, want := range []string{"File: `apple-SKILL-v2.md`", "Folder: UNKNOWN", "characters (counted)"} {
		if out.Status == 2 || !strings.Contains(out.Stdout, want) {
			t.Errorf("no %q in %s%s", want, out.Stdout, out.Stderr)
		}
	}
	if out := r.Run("review", "absent.md"); out.Status != 2 {
		t.Errorf("an absent file gives %d", out.Status)
	}
}

func TestAPlanOpensWithItsEdits(t *testing.T) {
	t.Parallel()
	out := testkit.NewFolder(t).Write("apple/SKILL.md", testkit.Skill("apple", "\nSee [it](references/gone.md).\n")).Run("plan").Stdout
	if edits := strings.Index(out, "link-broken"); edits < 0 || strings.Index(out, "sha256sum") < edits {
		t.Errorf("got %s", out)
	}
}
