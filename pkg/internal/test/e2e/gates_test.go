package e2e_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestOnlyFixWithGatesAddsAGate(t *testing.T) {
	const steps = "3. Run `bash scripts/report.sh`.\n\nRun this:\n\n```sh\nterraform destroy -auto-approve\nnpm publish\n```\n"
	r := testkit.NewRepo(t).Write(heldPath, testkit.Skill("ledger", steps)).Write(heldScript, "#!/bin/sh\nset -e\ngit push --force origin main\n")
	r.Commit()
	if out := r.Run("fix", "--unsafe", "--write"); out.Status != 1 || strings.Contains(r.Read(heldPath), "approval") {
		t.Fatalf("fix --unsafe: exit %d: %s", out.Status, r.Read(heldPath))
	}
	if out := r.Run("fix", "--gates", "--write"); out.Status != 0 || strings.Count(r.Read(heldPath), "approval") != 2 {
		t.Fatalf("fix --gates: exit %d: %s%s", out.Status, out.Stdout, r.Read(heldPath))
	}
	gated := r.Read(heldPath)
	if r.Run("fix", "--gates", "--write"); r.Read(heldPath) != gated {
		t.Errorf("a second run wrote %s", r.Read(heldPath))
	}
	r.Write(heldPath, gated+"\nThen run `aws s3 rm s3://exports --recursive`.\n")
	if report := r.Check(); len(report.Holds) != 1 || len(report.Holds[0].Operations) != 1 {
		t.Errorf("a later operation: got %+v", report.Holds)
	}
}

func TestFixLeavesAReleasedHoldAlone(t *testing.T) {
	r, key := heldRepo(t)
	key.release(r, heldPath)
	before := r.Read(heldPath)
	if out := r.Run("fix", "--gates", "--write"); out.Status != 0 || r.Read(heldPath) != before {
		t.Errorf("exit %d: %s", out.Status, r.Read(heldPath))
	}
}

func TestInspectShowsEveryStateWithItsReason(t *testing.T) {
	r, key := heldRepo(t)
	r.Write(heldPath, r.Read(heldPath)+"\n## Ship\n\nOnce the user agrees, run `npm publish`.\n\nNever run `git push --force origin main`.\n")
	key.release(r, heldPath, "--covers", "operations")
	r.Write(heldPath, r.Read(heldPath)+"\n## Tidy\n\nRun `dropdb ledger`.\n")
	var report struct {
		Skills []struct {
			Operations []struct{ State, Reason string }
		}
	}
	if err := json.Unmarshal([]byte(r.Run("inspect", "--format", "json", heldPath).Stdout), &report); err != nil {
		t.Fatal(err)
	}
	var got []string
	text := r.Run("inspect", heldPath).Stdout
	for _, o := range report.Skills[0].Operations {
		if got = append(got, o.State+" "+o.Reason); !strings.Contains(text, o.Reason+": ") {
			t.Errorf("the text lacks %s:\n%s", o.Reason, text)
		}
	}
	if want := "released signed-release, gated names-operation, dismissed prohibition, held no-gate"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
