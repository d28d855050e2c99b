package e2e_test

import (
	"os"
	"slices"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestEveryKindOfDefinitionIsHeldButHasNoBoundaryRules(t *testing.T) {
	t.Parallel()
	const order = "Run `git push --force origin main`."
	markdown := "---\nname: rewrite\ndescription: Rewrites the history of the main branch.\n---\n" + order + "\n"
	for name, text := range map[string]string{
		".gemini/commands/rewrite.toml":     "description = \"Rewrites history.\"\nprompt = \"Squash it.\\n\\n```sh\\ngit push --force \\\"origin\\\" main\\n```\"\n",
		".gemini/commands/inject.toml":      "prompt = '''\r\nResult: !{git push --force origin main}\r\n'''\r\n",
		"extension/commands/rewrite.toml":   "prompt = '" + order + "'\n",
		".codex/agents/rewrite.toml":        "name = 'rewrite'\ndeveloper_instructions = '" + order + "'\n",
		".github/prompts/rewrite.prompt.md": markdown,
		".github/agents/rewrite.agent.md":   markdown,
		".claude/agents/rewrite.md":         markdown,
		"plugin/agents/rewrite.md":          markdown,
	} {
		repo := testkit.NewRepo(t).Write("extension/gemini-extension.json", "{}").Write("plugin/.claude-plugin/plugin.json", `{"name": "p"}`)
		report := repo.Write(name, text).Check()
		if !slices.Equal(report.Paths(), []string{name}) || len(report.Of("ungated-destructive")) != 1 || len(report.Of("exclusions-missing")) != 0 {
			t.Errorf("%s: got %+v", name, report)
		}
	}
}

func TestASubagentCollidesWithASkill(t *testing.T) {
	t.Parallel()
	const requests = " liability, payment terms and termination clauses. Use when the user asks to review a contract, check an agreement before signing, or flag risky clauses.\n---\nList the risks.\n"
	repo := testkit.NewRepo(t).Write(".claude-plugin/plugin.json", `{"name": "legal"}`).
		Write("skills/contract-review/SKILL.md", "---\nname: contract-review\ndescription: Reviews a contract for"+requests).
		Write("agents/contract-reviewer.md", "---\nname: contract-reviewer\ndescription: A reviewer of contracts who covers"+requests)
	if report := repo.Check(); len(report.Of("trigger-collision")) != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestTheExecuteBit(t *testing.T) {
	t.Parallel()
	const script = "tools/total.sh"
	repo := testkit.NewRepo(t).Write(script, "#!/bin/sh\nwc -l \"$1\"\n").
		Write(".claude/skills/a-long-name/SKILL.md", testkit.Skill("ledger", "\n```sh\n./tools/total.sh export.csv\n```\n"))
	if got := repo.Check().Of("script-not-executable"); len(got) != 1 {
		t.Errorf("without the bit: got %+v", got)
	}
	if err := os.Chmod(repo.Path(script), 0o700); err != nil { //nolint:gosec // The bit is what is tested.
		t.Fatal(err)
	}
	if got := repo.Check().Of("script-not-executable"); len(got) != 0 {
		t.Errorf("with the bit: got %+v", got)
	}
}

func TestFixRepointsSymlinksAfterAMove(t *testing.T) {
	t.Parallel()
	repo := testkit.NewRepo(t).Write("team/skills/ledger/SKILL.md", testkit.Skill("ledger", "")).Write("far/away/budget/SKILL.md", testkit.Skill("budget", "")).
		Link(".gemini/skills/ledger/SKILL.md", "../../../team/ledger/SKILL.md").Link(".claude/skills/ledger", "../../team/ledger").
		Link(".claude/skills/budget", "../../team/budget")
	repo.Run("fix", "--write")
	if got := repo.Check().Of("skill-undiscoverable"); len(got) != 1 || got[0].Path != ".claude/skills/budget" {
		t.Errorf("got %+v, want only the link whose skill is not certain", got)
	}
	if target, err := os.Readlink(repo.Path(".claude/skills/ledger")); target != "../../team/skills/ledger" {
		t.Errorf("got %q, %v", target, err)
	}
}
