package e2e_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/command/routes"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func routingRepo(t *testing.T) *testkit.Repo {
	t.Helper()
	return testkit.NewRepo(t).
		Write("skills/invoice/SKILL.md", testkit.Skill("invoice", "")).
		Write("skills/parcel/SKILL.md", testkit.Skill("parcel", "")).
		Write("skills/invoice/evals/triggers.json", `[{"query": "count overdue invoice entries", "should_trigger": true}]`)
}

func TestRouteCommand(t *testing.T) {
	repo := routingRepo(t).Write("prompts.json", `["sort parcel rows", "count invoices", "zzz"]`)
	got := testkit.Decode[routes.Routes](t, repo.Run("route", "--format", "json", "--prompts", "prompts.json")).Routes
	if len(got) != 3 || got[0].Matches[0].Name != "parcel" || got[1].Matches[0].Path != "skills/invoice/SKILL.md" || got[2].Matches == nil {
		t.Errorf("got %+v", got)
	}
	if out := repo.Run("route", "sort parcel rows"); !strings.Contains(out.Stdout, "name: parcel") || !strings.Contains(out.Stdout, "lexical estimate") {
		t.Errorf("got %+v", out)
	}
	repo.Write("bad.json", `{"prompt": "x"}`)
	for _, args := range [][]string{{"route"}, {"route", "x", "--prompts", "prompts.json"}, {"route", "--prompts", "bad.json"}, {"route", "--prompts", "none.json"}} {
		if out := repo.Run(args...); out.Status != 2 || strings.Count(out.Stderr, "\n") != 1 {
			t.Errorf("%v: got %+v", args, out)
		}
	}
}

func TestTestCommandAndStolenPrompt(t *testing.T) {
	repo := routingRepo(t)
	repo.Commit()
	if out := repo.Run("test"); out.Status != 0 || !strings.Contains(out.Stdout, "1 passed") {
		t.Errorf("before: %+v", out)
	}
	if out := repo.Run("test", "skills/parcel"); out.Status != 2 {
		t.Errorf("a skill without tests: %+v", out)
	}
	repo.Write("skills/overdue-invoices/SKILL.md", "---\nname: overdue-invoices\ndescription: Use when the user asks to count overdue invoice entries.\n---\n")
	if out := repo.Run("test"); out.Status != 1 || !strings.Contains(out.Stdout, "would reach overdue-invoices") {
		t.Errorf("after: %+v", out)
	}
	if stolen := repo.Check("--base", "HEAD").Of("prompt-stolen"); len(stolen) != 1 || stolen[0].Skill != "skills/overdue-invoices/SKILL.md" {
		t.Errorf("got %+v", stolen)
	}
}
