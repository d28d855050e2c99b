package e2e_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestOneSuggestionGatesAWholeStep(t *testing.T) {
	t.Parallel()
	for _, step := range []string{
		"```sh\ngit push --force origin main\nkubectl delete namespace prod\nnpm publish\n```\n",
		"Delete the customer's account in production. Then run `npm publish`.\n",
	} {
		r := appleRepo(t, "")
		r.Git("switch", "--quiet", "--create", "topic")
		r.Write(applePage, testkit.Skill("apple", "\n## Ship\n\n"+step)).Commit()
		api := r.API("topic")
		if api.Job("suggest").Run(); len(api.ReviewComments) != 1 {
			t.Fatalf("%s: %d suggestions", step, len(api.ReviewComments))
		}
		r.Git("switch", "--quiet", "topic")
		r.Run("fix", "--gates", "--write")
		if text := r.Read(applePage); strings.Count(text, "Get the user's approval") != 1 || r.Run("check").Status != 0 {
			t.Errorf("got %s", text)
		}
	}
}

func TestATicketListsWhatIsHeldAndKeepsTheProfile(t *testing.T) {
	t.Parallel()
	r, _ := adoptedRepo(t, "operations")
	replace(heldPath, "Nothing yet.", "Run `npm publish`.")(r)
	for _, format := range []string{"text", "markdown", "github"} {
		out := r.Run("check", "--base", "main", "--profile", "portable", "--format", format).Stdout
		if !strings.Contains(out, "npm publish") || strings.Contains(out, "/var/lib/ledger") || !strings.Contains(out, heldPath+" --profile portable --key") {
			t.Errorf("%s: %s", format, out)
		}
	}
}

func TestTextTellsNewFindingsFromOld(t *testing.T) {
	t.Parallel()
	r := appleRepo(t, "\nRead [one](gone/one.md).\n")
	r.Write(applePage, r.Read(applePage)+"\nReport.\n")
	if out := r.Run("--base", "main", "--format", "concise").Stdout; !strings.Contains(out, "(it was there before this change)") {
		t.Errorf("an old finding: %s", out)
	}
	r.Write(applePage, r.Read(applePage)+"\nRead [two](gone/two.md).\n")
	if out := r.Run("--base", "main").Stdout; !strings.Contains(out, "| Read [two]") {
		t.Errorf("a cause with a new place: %s", out)
	}
}

func TestInitInASubfolderNamesTheRoot(t *testing.T) {
	t.Parallel()
	r := appleRepo(t, "")
	r.Dir = r.Path("skills")
	if out := r.Run("init").Stdout; !strings.Contains(out, "Next:\n  cd ") {
		t.Errorf("got %s", out)
	}
}

func TestAMovedSkillIsToldOfItsRelease(t *testing.T) {
	t.Parallel()
	r, _ := adoptedRepo(t, "operations")
	out := r.Move("skills/ledger", "books/ledger").Run("check", "--base", "main")
	if out.Status != 1 || !strings.Contains(out.Stdout, "is stale") || !strings.Contains(out.Stdout, "--covers operations") {
		t.Errorf("exit %d: %s", out.Status, out.Stdout)
	}
}
