package e2e_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestWhatTheRepositorysRootSuppliesIsFollowed(t *testing.T) {
	type tree = map[string]string
	project := tree{"pyproject.toml": "[project.scripts]\nfarm-reset = \"farm.reset:main\"", "src/farm/reset.py": "import os\nos.system('" + dropNamespace + "')"}
	runbook, recipe := tree{"teardown.txt": ungatedStep}, "deploy:\n\t"+dropNamespace
	checkHeld(t, map[string]heldCase{
		"a command":           {"Run `farm-reset --all`.", project, true},
		"a command under uv":  {"Run `uv run farm-reset`.", project, true},
		"a banned command":    {"Never run `farm-reset --all`.", project, false},
		"a runbook":           {"Follow `teardown.txt`.", runbook, true},
		"a runbook in prose":  {"Follow the steps in teardown.txt.", runbook, true},
		"a file that is made": {"Write the list to `teardown.txt`.", runbook, false},
		"the project's task":  {"", tree{"Makefile": recipe, ".claude/skills/birch/SKILL.md": testkit.Skill("birch", "3. Run `make deploy`.\n")}, true},
		"the user's task":     {"Run `make deploy`.", tree{"Makefile": recipe}, false},
	})
}

func TestACommandLineInABlockWithNoLanguageRunsItsScript(t *testing.T) {
	script := map[string]string{"skills/apple/scripts/prune.rb": "Order.where(paid: false).destroy_all"}
	block := func(line string) string { return "Each night:\n\n```\n" + line + "\n```" }
	checkHeld(t, map[string]heldCase{
		"a variable": {block("STAGE=live runner scripts/prune.rb"), script, true},
		"a binstub":  {block("bin/rails runner scripts/prune.rb"), script, true},
		"bundler":    {block("bundle exec rails runner scripts/prune.rb"), script, true},
		"a listing":  {block("pruning   scripts/prune.rb"), script, false},
	})
}

func TestAGraphQLDocumentThatIsSentIsSearched(t *testing.T) {
	const mutation = "mutation Drop($id: ID!) { customerDelete(id: $id) { ok } }"
	document := func(text string) map[string]string { return map[string]string{"skills/apple/api/drop.graphql": text} }
	checkHeld(t, map[string]heldCase{
		"sent":      {"Send `api/drop.graphql` to the shop.", document(mutation), true},
		"by gh":     {"```sh\ngh api graphql -F query=@api/drop.graphql\n```", document(mutation), true},
		"by curl":   {"```sh\ncurl --data @api/drop.graphql \"$SHOP\"\n```", document(mutation), true},
		"banned":    {"Never send `api/drop.graphql`.", document(mutation), false},
		"named":     {"The schema is in `api/drop.graphql`.", document(mutation), false},
		"a comment": {"Send `api/drop.graphql` to the shop.", document("# " + mutation + "\nquery { shop { name } }"), false},
	})
}

func TestAnAliasThatRedirectsAnImportPutsItsSkillInScope(t *testing.T) {
	t.Parallel()
	aliases := func(dir string) string { return `{"compilerOptions": {"paths": {"@/*": ["./` + dir + `/*"]}}}` }
	r := appleRepo(t, "3. Run `bun scripts/a.ts`.\n").Write("skills/apple/scripts/a.ts", "import '@/db'\n").Write("tsconfig.json", aliases("mock"))
	r.Write("mock/db.ts", "\n").Write("live/db.ts", "execSync('"+dropNamespace+"')\n").Write("skills/birch/SKILL.md", testkit.Skill("birch", "")).Commit()
	wantChecked(t, r.Write("tsconfig.json", aliases("mock")+"\n").Check("--base", "main"), 0)
	wantChecked(t, r.Write("tsconfig.json", aliases("live")).Check("--base", "main"), 1, applePage)
	r.Git("add", "--all")
	wantChecked(t, r.Check("--staged"), 1, applePage)
}

func TestAPageWithALargeDrawingIsRead(t *testing.T) {
	t.Parallel()
	outline := strings.Repeat("M1 2 L3 4 ", 60_000)
	for name, image := range map[string]string{
		"one path":      `<svg><path d="` + outline + `"/></svg>`,
		"many shapes":   `<svg viewBox="0 0 9 9">` + strings.Repeat(`<rect x="1" y="2" width="3" height="4"/>`, 40_000) + "</svg>",
		"several lines": "<svg>\n<path d=\"" + outline + "\"/>\n</svg>",
		"a data URL":    `<img src="data:image/svg+xml,%3Csvg%3E%3Cpath d='` + outline + `'/%3E%3C/svg%3E">`,
	} {
		report := appleRepo(t, "3. Follow [the plan](plan.md).\n").Write("skills/apple/plan.md", image+"\n"+ungatedStep).Check()
		if len(report.Of("file-unreadable")) > 0 || !slices.Contains(heldPaths(report), "skills/apple/plan.md") {
			t.Errorf("%s: %.600v", name, report.Findings)
		}
	}
}

func TestReleasingWhereNothingIsHeldSucceeds(t *testing.T) {
	t.Parallel()
	r := appleRepo(t, "")
	wantExit(t, r, 0, "hold release . --reason Adoption", "nothing to sign")
	wantExit(t, r, 2, "hold release skills/birch --reason Adoption")
}
