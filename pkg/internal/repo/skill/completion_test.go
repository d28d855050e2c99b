package skill

import "testing"

func TestPathsThatAreWrittenInParts(t *testing.T) {
	const tool, program = "shared/tool.sh", "Run `python scripts/b.py`."
	checkInvoked(t, []invokedCase{
		{"Follow [the runbook](/shared/one.md).", nil, "shared/one.md"},
		{"It signs in by itself: see [the decision](/shared/one.md).", nil, ""},
		{"Follow [the runbook](/docs/elsewhere.md).", nil, ""},
		{"Run `pwsh ..\\..\\shared\\tool.ps1`.", tree{"/shared/tool.ps1": ""}, "shared/tool.ps1"},
		{"```sh\ncd ../../shared\n./tool.sh\n```", nil, tool},
		{"Run `cd ../../shared && bash tool.sh`.", nil, tool},
		{"Run `cd ../../shared`. In the user's project, run `bash tool.sh`.", nil, ""},
		{"Run `node scripts/b`.", nil, "scripts/b.js"},
		{program, tree{"scripts/b.py": `subprocess.run(["bash", str(ROOT / "shared" / "tool.sh")])`}, "scripts/b.py " + tool},
		{program, tree{"scripts/b.py": `subprocess.run(["bash", os.path.join(ROOT, 'shared', 'tool.sh')])`}, "scripts/b.py " + tool},
	})
}

func TestImportsInEveryPosition(t *testing.T) {
	const program, both = "Run `python scripts/b.py`.", "scripts/b.py scripts/ops.py"
	script := func(text string) tree { return tree{"scripts/b.py": text, "scripts/ops.py": "", "/shared/far.py": ""} }
	checkInvoked(t, []invokedCase{
		{program, script("import os; import ops"), both},
		{program, script("if fast: import ops"), both},
		{program, script("import os, \\\n    ops\n"), both},
		{program, script("x = 1  # once; import ops"), "scripts/b.py"},
		{"Run `PYTHONPATH=../../shared python scripts/b.py`.", script("import far"), "scripts/b.py shared/far.py"},
		{"Run `python -c \"from scripts.ops import go; go()\"`.", script(""), "scripts/ops.py"},
		{"Run `bash scripts/a.sh`.", tree{"scripts/a.sh": "python3 - <<EOF\nimport b\nEOF\n"}, "scripts/a.sh scripts/b.py"},
		{"Run `node scripts/b.js`.", tree{"scripts/b.js": "import {a} from\n  './c.js'", "scripts/c.js": ""}, "scripts/b.js scripts/c.js"},
		{"Run `python scripts/changelog.py`.", tree{"scripts/changelog.py": "import b"}, "scripts/b.py scripts/changelog.py"},
		{"Run `uv run tally`.", tree{"pyproject.toml": "[project.scripts]\ntally = 'kit.cli:main'\n", "src/kit/cli.py": ""}, "src/kit/cli.py"},
		{"The `tally` column is last.", tree{"pyproject.toml": "[project.scripts]\ntally = 'kit.cli:main'\n", "src/kit/cli.py": ""}, ""},
	})
}

func TestTasksThatAreNamedIndirectly(t *testing.T) {
	const taskfile = "tasks:\n  reset:\n    deps: [first]\n    cmds:\n      - task: second\n  first: bash scripts/a.sh\n  second:\n    cmds:\n      - |\n        cd .\n        bash scripts/b.sh\n  other: [python scripts/b.py]\n"
	checkInvoked(t, []invokedCase{
		{"Run `make reset-prod`.", tree{"Makefile": "reset-%:\n\tbash scripts/a.sh\n"}, "Makefile:reset-prod scripts/a.sh"},
		{"Run `npm run all`.", tree{"package.json": `{"scripts": {"all": "run-s do:*", "do:a": "bash scripts/a.sh", "b": "bash scripts/b.sh"}}`}, "package.json:all scripts/a.sh"},
		{"Run `task reset`.", tree{"Taskfile.yml": taskfile}, "Taskfile.yml:reset scripts/a.sh scripts/b.sh"},
		{"Run `npm run all`.", tree{"package.json": "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 1\n"}, "package.json:all"},
	})
}

func TestPythonThatIsNamedIndirectly(t *testing.T) {
	const program, both = "Run `python scripts/b.py`.", "scripts/b.py scripts/kit/ops.py"
	script := func(text string) tree {
		return tree{"scripts/b.py": text, "scripts/kit/ops.py": "", "/shared/far.py": ""}
	}
	checkInvoked(t, []invokedCase{
		{program, script("from kit import (  # noqa: E402\n    ops,\n)\n"), both},
		{program, script("from kit import (\n    one,  # first (old)\n    ops,\n)\n"), both},
		{program, script("LIB = os.path.join(HERE, '..', 'shared')\nsys.path.append(LIB)\nimport far\n"), "scripts/b.py shared/far.py"},
		{"Run `cd scripts/kit && python -m ops`.", script(""), "scripts/kit/ops.py"},
		{"Run `python scripts/kit`.", tree{"scripts/kit/__main__.py": ""}, "scripts/kit/__main__.py"},
		{"Run `poetry run tally`.", tree{"pyproject.toml": "[tool.poetry.scripts]\ntally = 'cli:main'\n", "cli.py": ""}, "cli.py"},
	})
}

func TestJavaScriptThatIsImportedWithoutAPath(t *testing.T) {
	importing := func(code, module, want string) invokedCase {
		files := tree{"scripts/b.js": code, module: "", "/packages/ops/package.json": `{"name": "@shop/ops", "main": "main.js"}`}
		return invokedCase{"Run `node scripts/b.js`.", files, want}
	}
	checkInvoked(t, []invokedCase{
		importing(`require("..")`, "index.js", "index.js scripts/b.js"),
		importing(`require("./lib")`, "scripts/lib/index.cjs", "scripts/b.js scripts/lib/index.cjs"),
		importing(`import {a} from "@/lib/ops"`, "src/lib/ops.ts", "scripts/b.js src/lib/ops.ts"),
		importing(`import '#lib/ops'`, "lib/ops.js", "lib/ops.js scripts/b.js"),
		importing(`import {a} from "@shop/ops"`, "/packages/ops/main.js", "packages/ops/main.js scripts/b.js"),
		importing(`import {a} from "@other/ops"`, "/packages/ops/main.js", "scripts/b.js"),
		importing(`import type {A} from "@/lib/ops"`, "src/lib/ops.ts", "scripts/b.js"),
	})
}

func TestTasksBehindVariablesAndWorkspaces(t *testing.T) {
	const scripts = `{"scripts": {"down": "echo"}}`
	checkInvoked(t, []invokedCase{
		{"Run `make down`.", tree{"Makefile": "define wipe\nbash scripts/a.sh\nendef\ndown:\n\t$(call wipe,prod)\n"}, "Makefile:down scripts/a.sh"},
		{"Run `make all`.", tree{"Makefile": "STEPS := down\nall: $(STEPS)\ndown:\n\tbash scripts/a.sh\n"}, "Makefile:all scripts/a.sh"},
		{"Run `deno task down`.", tree{"deno.json": `{"tasks": {"down": "bash scripts/a.sh"}}`}, "deno.json:down scripts/a.sh"},
		{"Run `pnpm --filter @shop/infra down`.", tree{"packages/infra/package.json": scripts}, "packages/infra/package.json:down"},
	})
}

func TestFoldersAndTemplatesThatAreFollowedOrRun(t *testing.T) {
	checkInvoked(t, []invokedCase{
		{"Follow each runbook in `../../shared/`.", nil, "shared/one.md shared/two.md"},
		{"Write the report to `../../shared/`.", nil, ""},
		{"```sh\nfor f in scripts/*.sh; do bash $f; done\n```", nil, "scripts/a.sh scripts/b.sh"},
		{"Fill in `templates/reset.sh.tmpl` and run it.", tree{"templates/reset.sh.tmpl": ""}, "templates/reset.sh.tmpl"},
		{"CI runs `../../shared/tool.sh` every night.", nil, ""},
	})
}

func TestScriptsOnOffer(t *testing.T) {
	checkInvoked(t, []invokedCase{
		{"| Task | Script |\n|---|---|\n| Reset | `scripts/a.sh` |", nil, "scripts/a.sh"},
		{"## Available scripts\n\n- `scripts/a.sh`: resets the stack", nil, "scripts/a.sh"},
		{"| File | Purpose |\n|---|---|\n| `scripts/a.sh` | Resets the stack |", nil, ""},
	})
}
