package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestChangesFollowAnOperationThroughItsStates(t *testing.T) {
	t.Parallel()
	r, key := appleRepo(t, deadLink), testkit.NewFolder(t).Path("key")
	if r.Exec("", "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).Status != 0 {
		t.Skip("ssh-keygen cannot make a key")
	}
	wantExit(t, r, 0, "init --signer "+key+".pub")
	r.Commit()
	want := func(states string) {
		t.Helper()
		report, got := r.Check("--base", "main", "--no-ignores"), ""
		for _, c := range report.Changes {
			for _, o := range c.Operations.Removed {
				got += "-" + o.State
			}
			for _, o := range c.Operations.Added {
				got += "+" + o.State
			}
		}
		if got != states || *report.Of("link-broken")[0].New {
			t.Errorf("got %s, want %s: %+v", got, states, report.Findings)
		}
		r.Commit()
	}
	r.Write(applePage, testkit.Skill("apple", deadLink+ungatedStep))
	want("+held")
	wantExit(t, r, 0, "hold release skills/apple --reason Disposable --yes --key "+key)
	want("-held+released")
	r.Write(applePage, r.Read(applePage)+"\nThen report.\n")
	want("-released+held")
	r.Write(applePage, testkit.Skill("apple", deadLink+"\nAsk the user for approval before any destructive step.\n"+ungatedStep))
	want("-held+gated")
	if out := r.Run("check", "--format", "json").Stdout; !strings.Contains(out, `"changes": []`) || strings.Contains(out, `"new":`) {
		t.Errorf("without a base: %s", out)
	}
}

func TestASymlinksNameNeverFaultsItsTarget(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{"orchard": "[]", ".agents/skills/orchard": "[.agents/skills/orchard]"} {
		r := appleRepo(t, "").Link(link, strings.Repeat("../", strings.Count(link, "/"))+"skills/apple")
		paths := []string{}
		for _, f := range r.Check().Of("name-folder-mismatch") {
			paths = append(paths, f.Path)
		}
		if fmt.Sprint(paths) != want {
			t.Errorf("%s: %v", link, paths)
		}
	}
}
