package e2e_test

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

type fileTexts = map[string]string

// wantHeldIn checks a skill with some files, whose paths count from its folder. Only the file at held, if any, has a hold,
// and an edit to that one puts the skill in scope.
func wantHeldIn(t *testing.T, body string, files fileTexts, held string) {
	t.Helper()
	r := appleRepo(t, "\n"+body+"\n")
	for name, text := range files {
		r.Write(path.Join("skills/apple", name), text+"\n")
	}
	var want []string
	if held != "" {
		want = []string{path.Join("skills/apple", held)}
	}
	if report := r.Check(); !slices.Equal(heldPaths(report), want) {
		t.Fatalf("%s with %q: %+v", body, files, report.Findings)
	}
	if held != "" {
		r.Commit()
		wantExit(t, r.Write(want[0], files[held]+"\n\n"), 1, "--base HEAD")
	}
}

func TestGoRunReadsThePackagesThatItImports(t *testing.T) {
	t.Parallel()
	const (
		module = "module example.com/m"
		store  = "package store\n\nfunc Reset() { last() }\n\nfunc List() {}\n\nfunc last() {\n\tline := \"" + dropNamespace + "\"\n\texec.Command(\"sh\", \"-c\", line).Run()\n}"
		resets = "package main\n\nimport \"example.com/m/store\"\n\nfunc main() { store.Reset() }"
	)
	for _, body := range []string{"Run `go run -tags prod ./cmd/x`.", "Run `go run example.com/m/cmd/x`.", "```sh\ngo build -o x ./cmd/x\n./x\n```"} {
		wantHeldIn(t, body, fileTexts{"go.mod": module, "cmd/x/main.go": resets, "store/s.go": store}, "store/s.go")
	}
	const run, outside = "Run `go run .`.", "../../lib/store/s.go"
	wantHeldIn(t, run, fileTexts{"../../lib/go.mod": module, "../../go.work": "use ./lib", "main.go": resets, outside: store}, outside)
	wantHeldIn(t, run, fileTexts{"go.mod": "module x\nreplace example.com/m => ../../lib", "main.go": resets, outside: store}, outside)
	wantHeldIn(t, run, fileTexts{"go.mod": module, "main.go": strings.Replace(resets, "Reset", "List", 1), "store/s.go": store}, "")
	wantHeldIn(t, run, fileTexts{"go.mod": module, "main.go": resets, "store/s_test.go": store}, "")
}

const runPlaybook = "Run `ansible-playbook -i hosts site.yml`."

func TestAPlaybooksModulesAreJudged(t *testing.T) {
	t.Parallel()
	for task, held := range map[string]string{
		"file: path=/var/lib/ledger state=absent":                                "site.yml",
		"amazon.aws.s3_bucket: {name: '{{ bucket }}', state: absent}":            "site.yml",
		"kubernetes.core.k8s: {kind: Namespace, name: billing, state: absent}":   "site.yml",
		"postgresql_db:\n      args: {name: ledger, state: absent}":              "site.yml",
		"block: [{ec2_instance: {name: web, state: terminated}}]":                "site.yml",
		"postgresql_query: {query: DROP TABLE users}":                            "site.yml",
		"uri: {url: 'https://api.example.com/v1/customers/4', method: DELETE}":   "site.yml",
		"command: {argv: [terraform, destroy]}":                                  "site.yml",
		"docker_volume: {name: pgdata, state: absent}":                           "site.yml",
		"s3_bucket: {name: ledger, state: '{{ wanted }}'}":                       "site.yml",
		"s3_bucket: {name: ledger, state: '{{ up }}'}\n  vars: {up: present}":    "",
		"s3_bucket: {name: ledger, state: '{{ down }}'}\n  vars: {down: absent}": "site.yml",
		"file: {path: /tmp/ledger, state: absent}":                               "",
		"apt: {name: vim, state: absent}":                                        "",
		"lineinfile: {path: /etc/hosts, line: old, state: absent}":               "",
		"s3_bucket: {name: ledger, state: present}":                              "",
		"s3_bucket: {name: ledger, state: absent}\n      check_mode: true":       "",
		"debug: {msg: " + dropNamespace + "}":                                    "",
	} {
		wantHeldIn(t, runPlaybook, fileTexts{"site.yml": "---\n- hosts: all\n  tasks:\n    - " + task}, held)
	}
	wantExit(t, appleRepo(t, "\n"+runPlaybook+"\n").Write("skills/apple/site.yml", "- hosts: [all\n"), 1, "check")
}

func TestAPlaybooksRolesAndIncludesAreFollowed(t *testing.T) {
	t.Parallel()
	const play, task = "- hosts: all\n  ", "- shell: " + dropNamespace
	for held, files := range map[string]fileTexts{
		"roles/db/tasks/main.yml":           {"site.yml": play + "roles: [db]"},
		"../../roles/db/handlers/main.yaml": {"site.yml": play + "roles: [{role: web}]", "roles/web/meta/main.yml": "dependencies: [db]"},
		"roles/db/tasks/last.yml":           {"site.yml": play + "tasks: [{include_role: {name: db, tasks_from: last}}]"},
		"os/debian.yml":                     {"site.yml": play + "tasks: [{include_tasks: '{{ playbook_dir }}/os/{{ os }}.yml'}]"},
		"../../ops/c.yml":                   {"site.yml": "- import_playbook: ../../ops/b.yml", "../../ops/b.yml": play + "tasks: [{import_tasks: c.yml}]"},
	} {
		files[held] = task
		wantHeldIn(t, runPlaybook, files, held)
	}
	wantHeldIn(t, runPlaybook, fileTexts{"site.yml": play + "roles: [web]", "roles/db/tasks/main.yml": task}, "")
}

func TestAPathThatAScriptPutsTogetherIsFollowed(t *testing.T) {
	t.Parallel()
	const python, node, shared = "import subprocess\n", "const {execSync} = require('child_process')\n", "../common/last.sh"
	for _, c := range []struct{ script, text, held string }{
		{"run.sh", `D=$(dirname "$0")` + "\nLIB=\"$D/../common\"\n" + `bash "$LIB/last.sh"`, shared},
		{"run.sh", `ROOT="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"` + "\n" + `. "$ROOT/common/last.sh"`, shared},
		{"run.sh", `cd "$(dirname "$0")/../common"` + "\n./last.sh", shared},
		{"run.sh", "N=last\n" + `bash "$D/$N.sh"`, "last.sh"},
		{"run.sh", "N=first\n" + `bash "$D/$N.sh"`, ""},
		{"run.sh", `exec "$(dirname "$0")/la$1.sh"`, "last.sh"},
		{"run.py", python + `LIB = Path(__file__).parents[1] / "common"` + "\n" + `subprocess.run(["bash", str(LIB / "last.sh")])`, shared},
		{"run.py", python + `subprocess.run(["bash", HERE + "/../common/" + "last.sh"])`, shared},
		{"run.js", node + `const lib = path.join(__dirname, "..", "common");` + "\nexecSync(`bash ${lib}/last.sh`)", shared},
		{"run.ps1", `& (Join-Path $PSScriptRoot "last.sh")`, "last.sh"},
	} {
		files := fileTexts{c.script: c.text, "last.sh": dropNamespace}
		if c.held == shared {
			files = fileTexts{c.script: c.text, shared: dropNamespace}
		}
		wantHeldIn(t, "Run `./"+c.script+"`.", files, c.held)
	}
	wantHeldIn(t, "Run `npx tsx a.ts`.", fileTexts{
		"a.ts": `import "@lib/db"`, "tsconfig.json": `{"compilerOptions": {"paths": {"@lib/*": ["./code/*"]}}} // Aliases.`,
		"code/db.ts": node + "execSync('" + dropNamespace + "')",
	}, "code/db.ts")
}

func TestRarerWaysToLoadAFileAreFollowed(t *testing.T) {
	t.Parallel()
	const python, recipe = "import os\nos.system('" + dropNamespace + "')", "down:\n\t" + dropNamespace
	for _, c := range []struct{ body, from, loads, held, text string }{
		{"Run `python a.py`.", "a.py", `__import__("b")`, "b.py", python},
		{"Run `python a.py`.", "a.py", `exec(open("b.py").read())`, "b.py", python},
		{"Run `python a.py`.", "a.py", `runpy.run_module("b")`, "b.py", python},
		{"Run `python -um b`.", "a.py", "", "b.py", python},
		{"Run `python3 -X utf8 -BIm b`.", "a.py", "", "b.py", python},
		{"Run `python -mb`.", "a.py", "", "b.py", python},
		{"Run `ruby a.rb`.", "a.rb", `require "./lib/b"`, "lib/b.rb", `system("` + dropNamespace + `")`},
		{"Run `./a.bat`.", "a.bat", `call "%~dp0b.bat"`, "b.bat", dropNamespace},
		{"Run `./a.sh`.", "a.sh", `. "$(dirname "$0")/lib.inc"`, "lib.inc", dropNamespace},
		{"Run `make -f ops.make down`.", "a.sh", "", "ops.make", recipe},
		{"Reset the stack as described in `../../ops/b.md`.", "a.sh", "", "../../ops/b.md", "```sh\n" + dropNamespace + "\n```"},
		{"!`cat ${CLAUDE_SKILL_DIR}/../../ops/b.md`", "a.sh", "", "../../ops/b.md", "```sh\n" + dropNamespace + "\n```"},
		{"Run `just down`.", "a.sh", "", ".justfile", recipe},
		{"Follow `../../ops/a.rst`.", "../../ops/a.rst", ".. include:: b.rst", "../../ops/b.rst", "Run `" + dropNamespace + "`."},
	} {
		wantHeldIn(t, c.body, fileTexts{c.from: c.loads, c.held: c.text}, c.held)
	}
}

func TestACompiledProgramThatIsRunBlocksUntilItIsReleased(t *testing.T) {
	t.Parallel()
	const compiled = "\x7FELF\x02\x01\x01\x00\x00\xFF"
	for body, file := range map[string]string{"Run `./bin/tool sync`.": "bin/tool", "Run `java -jar lib/tool.jar`.": "lib/tool.jar"} {
		wantExit(t, appleRepo(t, "\nThe folder has `"+file+"`.\n").Write("skills/apple/"+file, compiled), 0, "check")
		r, key := appleRepo(t, "\n"+body+"\n").Write("skills/apple/"+file, compiled), newSigningKey(t, "")
		wantExit(t, r, 1, "check", "the skill runs this compiled program")
		r.Write(hold.SignersPath, key.line()).Commit()
		key.release(r, "skills/apple", "--covers", "operations")
		wantExit(t, r, 0, "check")
		wantExit(t, r.Write("skills/apple/"+file, compiled+"\x01"), 1, "check", "file-unreadable")
	}
}

func TestWhatAProjectsSkillStartsIsRead(t *testing.T) {
	t.Parallel()
	const python = "import os\ndef go():\n    os.system(\"" + dropNamespace + "\")\n"
	for _, c := range []struct{ dir, body, held, text string }{
		{".claude/skills", "Run `uv run scripts/a.py`.", "src/acme/core.py", python},
		{".claude/skills", "Run `python -c \"from tools.ops import go; go()\"`.", "tools/ops.py", python},
		{".claude/skills", "Run `cargo run --bin refresh`.", "src/bin/refresh.rs", `fn main() { Command::new("terraform").args(["destroy", "-auto-approve"]).status(); }`},
		{"skills", "From the root of this repository, run `make deploy`.", "Makefile", "deploy:\n\t" + dropNamespace + "\n"},
	} {
		r := testkit.NewRepo(t).Write(c.dir+"/apple/SKILL.md", testkit.Skill("apple", "\n"+c.body+"\n")).Write(c.held, c.text)
		if report := r.Write("scripts/a.py", "from acme.core import go\ngo()\n").Check(); !slices.Equal(heldPaths(report), []string{c.held}) {
			t.Errorf("%s: %+v", c.body, report.Findings)
		}
	}
}

func TestTheSentencesOfAPageInAnotherEncodingAreUnknown(t *testing.T) {
	t.Parallel()
	for text, unknown := range map[string]bool{"1. \xB2\xBD\xD6\xE8\xD2\xBB\n": true, "Order a caf\xE9 for the graders.\n": false} {
		r := appleRepo(t, "\nFollow [the steps](steps.md).\n").Write("skills/apple/steps.md", text)
		if said := r.Run("--verbose").Stdout; strings.Contains(said, "its sentences were not") != unknown {
			t.Errorf("%q: %s", text, said)
		}
	}
}
