package registry

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

func TestALowerCasePageInsideASkillIsNoSkill(t *testing.T) {
	all := Read(Discover(snapshot.Memory(map[string]string{
		"skills/ledger/SKILL.md": entryNamed("ledger", ""), "skills/ledger/start/skill.md": entryNamed("start", ""), "skills/rota/skill.md": entryNamed("rota", ""),
	}), Options{}), nil)
	if !all.IsSetAside("skills/ledger/start/skill.md") || all.IsSetAside("skills/rota/skill.md") {
		t.Error("only the nested one is to be set aside")
	}
}

func TestWhatIsCheckedForHoldsOnly(t *testing.T) {
	const bare, steps = "# A page\n", "Follow [the step](step/SKILL.md).\n"
	whole := entryNamed("x", "")
	around := map[string]string{
		".claude-plugin/plugin.json": "{}", "skills/ledger/SKILL.md": entryNamed("ledger", steps), "store/roster/SKILL.md": entryNamed("roster", ""),
		".claude/skills/a/SKILL.md": entryNamed("a", steps), ".agents/skills/b/SKILL.md": entryNamed("b", steps),
		"store/roster/examples/plugin/.claude-plugin/plugin.json": "{}",
	}
	for _, c := range []struct {
		dir, text, link string
		host            hosts.ID
		aside           bool
	}{
		{dir: "skills/ledger/step", text: bare, aside: true},
		{dir: "skills/ledger/step", text: whole, host: hosts.Codex},
		{dir: "skills/ledger/step", text: bare, host: hosts.Codex, aside: true},
		{dir: "skills/ledger/unlinked", text: whole},
		{dir: "skills/ledger/assets/starter", text: whole, aside: true},
		{dir: ".claude/skills/a/step", text: whole, aside: true},
		{dir: ".claude/skills/a/tests/bad", text: bare, aside: true},
		{dir: ".agents/skills/b/step", text: whole},
		{dir: "skills/ledger/evals/mocks/bad", text: bare, aside: true},
		{dir: "skills/ledger/evals/mocks/bad", text: whole, host: hosts.Codex},
		{dir: "skills/ledger/examples/app/.claude/skills/x", text: whole, aside: true},
		{dir: "store/roster/examples/plugin/skills/x", text: whole, aside: true},
		{dir: "examples/x", text: whole, aside: true},
		{dir: ".agents/skills/b/examples/x", text: whole},
		{dir: "skills/examples", text: whole},
		{dir: "skills/vendor", text: whole},
		{dir: "skills/test-data", text: whole},
		{dir: "archive/2024/x", text: whole, aside: true},
		{dir: "_backup/.claude/skills/x", text: whole, aside: true},
		{dir: ".claude/skills/deprecated/x", text: whole, aside: true},
		{dir: ".agents/skills/deprecated/x", text: whole},
		{dir: "templates/starter", text: entryNamed("{{name}}", ""), aside: true},
		{dir: "templates/kit/SKILL_NAME", text: whole, aside: true},
		{dir: "templates/starter", text: whole},
		{dir: "template", text: whole, aside: true},
		{dir: "kits/_skill-template", text: whole, aside: true},
		{dir: "kits/test-output/api", text: entryNamed("{{name}}-api", ""), aside: true},
		{dir: "notes/template", text: entryNamed("template", "")},
		{dir: "x-workspace/skill-snapshot", text: whole, aside: true},
		{dir: "x-workspace/skill-snapshot-v2", text: whole, aside: true},
		{dir: "x-workspace/skill-snapshot-before-split", text: whole, aside: true},
		{dir: "benchmarks/speed/inputs/a", text: whole, aside: true},
		{dir: "benchmarks/a", text: whole},
		{dir: ".upstream/acme/skills/a", text: whole, aside: true},
		{dir: ".store/upstream/a", text: whole, aside: true},
		{dir: ".store/tools/a", text: whole},
		{dir: "upstream/a", text: whole},
		{dir: "templates/team-skill-template", text: whole, aside: true},
		{dir: "kits/mail-template", text: whole},
		{dir: "skills/template", text: whole},
		{dir: "skills/archive", text: whole},
		{dir: "skills-legacy/x", text: whole, aside: true},
		{dir: "legacy-code-skills/x", text: whole},
		{dir: "ops/backup/x", text: whole},
		{dir: "ops/archive-tools/x", text: whole},
		{dir: "tests/.claude/skills/x", text: whole},
		{dir: "e2e/bad", text: bare, aside: true},
		{dir: "skills/e2e/browser", text: whole},
		{dir: "variants/web/ledger", text: bare, aside: true},
		{dir: "variants/web/ledger", text: entryNamed("ledger", "Other.")},
		{dir: "variants/web/other", text: bare},
		{dir: "skills/more/roster", text: bare},
		{dir: "old-rota", link: "../store/roster/SKILL.md", aside: true},
		{dir: "cases/one", link: "../../skills/ledger/SKILL.md", aside: true},
		{dir: "skills/rota", link: "../../store/roster/SKILL.md"},
	} {
		name := c.dir + "/SKILL.md"
		snap := snapshot.Memory(around).With(map[string]string{name: c.text})
		if c.link != "" {
			snap = snap.WithLinks(map[string]string{name: c.link})
		}
		var options Options
		if c.host != "" {
			options.Hosts = func(string) []hosts.ID { return []hosts.ID{c.host} }
		}
		if got := Read(Discover(snap, options), nil).At(name).LocationAt(name).SafetyOnly; got != c.aside {
			t.Errorf("%+v: got %v", c, got)
		}
		if options.Named = []string{c.dir}; Read(Discover(snap, options), nil).At(name).LocationAt(name).SafetyOnly {
			t.Errorf("%s is not checked when it is named", c.dir)
		}
	}
}
