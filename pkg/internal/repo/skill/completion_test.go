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

func TestScriptsOnOffer(t *testing.T) {
	checkInvoked(t, []invokedCase{
		{"| Task | Script |\n|---|---|\n| Reset | `scripts/a.sh` |", nil, "scripts/a.sh"},
		{"## Available scripts\n\n- `scripts/a.sh`: resets the stack", nil, "scripts/a.sh"},
		{"| File | Purpose |\n|---|---|\n| `scripts/a.sh` | Resets the stack |", nil, ""},
	})
}
