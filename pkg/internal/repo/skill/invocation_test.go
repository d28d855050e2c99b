package skill

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

type tree = map[string]string

// neighbourhood is what lies around the skill in every case. A name without a slash at its start is in its folder.
var neighbourhood = tree{
	"scripts/a.sh": "", "scripts/b.sh": "", "scripts/b.py": "", "scripts/b.js": "", "notes.txt": "", "refs/page.md": "",
	"/shared/one.md": "", "/shared/two.md": "", "/shared/steps.txt": "", "/shared/tool.sh": "", "/shared/schema.json": "", "/README.md": "",
	"/skills/other/SKILL.md": "Run `scripts/o.sh`.", "/skills/other/refs/o.md": "", "/skills/other/scripts/o.sh": "",
}

func openAt(entry, body string, more tree) *Skill {
	files, all := tree{entry: body}, maps.Clone(neighbourhood)
	maps.Copy(all, more)
	for name, text := range all {
		outside, isOutside := strings.CutPrefix(name, "/")
		if !isOutside {
			outside = snapshot.Parent(entry) + "/" + name
		}
		files[outside] = text
	}
	return Open(snapshot.Memory(files), Place{Kind: KindSkill, Path: entry}, nil)
}

// invoked names each invoked file, and after a colon each task of it.
func invoked(s *Skill) string {
	var names []string
	for _, r := range s.Invoked()[1:] {
		for _, inv := range r.Invocations() {
			names = append(names, strings.TrimSuffix(r.Name()+":"+inv.Task, ":"))
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

type invokedCase struct {
	body string
	more tree
	want string
}

func checkInvoked(t *testing.T, cases []invokedCase) {
	t.Helper()
	for _, c := range cases {
		if got := invoked(openAt("skills/demo/SKILL.md", c.body, c.more)); got != c.want {
			t.Errorf("%q with %q\n got %q\nwant %q", c.body, c.more, got, c.want)
		}
	}
}

func TestPagesThatAreFollowed(t *testing.T) {
	const first = "Follow [the runbook](../../shared/one.md)."
	second := func(text string) tree { return tree{"/shared/one.md": text} }
	checkInvoked(t, []invokedCase{
		{"The details are in page.md.", nil, "refs/page.md"},
		{"Look through refs/ first.", nil, "refs/page.md"},
		{"Load flow.yaml.", tree{"flow.yaml": "next: refs/page.md"}, "refs/page.md"},
		{"Follow [the runbook](notes.txt).", nil, "notes.txt"},
		{"Do the steps in `notes.txt`.", nil, "notes.txt"},
		{"The output is called notes.txt.", nil, ""},
		{"Follow `steps.md.tmpl`.", tree{"steps.md.tmpl": "Run `scripts/a.sh`."}, "scripts/a.sh steps.md.tmpl"},
		{"| Reset | [steps](../../shared/one.md) |\n|---|---|", nil, "shared/one.md"},
		{"按照 `../../shared/steps.txt` 操作。", nil, "shared/steps.txt"},
		{first, second("Then follow [the rest](two.md), and after that [the first](one.md)."), "shared/one.md shared/two.md"},
		{first, second("1. [Reset](two.md)\n2. Run `tool.sh`."), "shared/one.md shared/tool.sh shared/two.md"},
		{first, second("Next, follow steps.txt."), "shared/one.md shared/steps.txt"},
		{first, second("For the reset, see `two.md`."), "shared/one.md shared/two.md"},
		{first, second("When that is done, go on to [part two](two.md)."), "shared/one.md shared/two.md"},
		{"The platform team keeps notes of its own in [a page](../../shared/one.md).", nil, ""},
		{"For more on indexes, read [their page](../other/refs/o.md).", nil, ""},
		{first, second("- [Another page](two.md)"), "shared/one.md"},
		{first, second("## See also\n\n1. [Another page](two.md)"), "shared/one.md"},
		{"For background, read [this](../../shared/one.md).", nil, ""},
		{"Adapted from [this](../../shared/one.md).", nil, ""},
		{"Then update `shared/one.md`.", nil, ""},
		{"The team also keeps shared/one.md for itself.", nil, ""},
		{"Never follow [the old runbook](../../shared/one.md).", nil, ""},
		{"<!-- Keep in step with ../../shared/one.md -->", nil, ""},
		{"See the [readme](../../README.md), and read README.md or @README.md.", nil, ""},
		{"Follow AGENTS.md. " + first, tree{"/AGENTS.md": "", "/shared/AGENTS.md": "", "/shared/one.md": "Follow `AGENTS.md`."}, "shared/one.md"},
		{"See [their page](../other/refs/o.md).", nil, ""},
		{"Run the tests (see [their page](../other/refs/o.md)).", nil, ""},
		{"Follow the steps in [their page](../other/refs/o.md).", nil, "skills/other/refs/o.md"},
		{"Open [their page](../other/refs/o.md) and follow it.", nil, "skills/other/refs/o.md"},
		{"For payroll, use [the other skill](../other/SKILL.md).", nil, ""},
		{"First read [the common rules](../other/SKILL.md).", nil, "skills/other/SKILL.md"},
	})
}

func TestARootSkillDoesNotFollowTheRepositorysOwnPages(t *testing.T) {
	s := Open(snapshot.Memory(tree{"SKILL.md": "Look for CLAUDE.md. The rest is in steps.md.", "CLAUDE.md": "Run `a.sh`.", "steps.md": "", "a.sh": ""}), Place{Kind: KindSkill, Path: "SKILL.md"}, nil)
	if got := invoked(s); got != "steps.md" {
		t.Errorf("got %q", got)
	}
}

func TestScriptsThatAreRun(t *testing.T) {
	const a, ab = "scripts/a.sh", "scripts/a.sh scripts/b.sh"
	fence := func(lang, code string) string { return "```" + lang + "\n" + code + "\n```\n" }
	cases := []invokedCase{
		{"Run `scripts/a.sh`.", nil, a}, {"Run a.sh first.", nil, a}, {"运行 `scripts/a.sh`。", nil, a},
		{"| Reset | `bash scripts/a.sh` |\n|---|---|", nil, a}, {"`scripts/a.sh` resets it. Run it once.", nil, a},
		{"Run these:\n\n- `scripts/a.sh`\n- `scripts/b.sh`", nil, ab}, {"State: !`scripts/a.sh`", nil, a},
		{fence("sh", "~/.claude/skills/demo/scripts/a.sh --all"), nil, a}, {fence("", "./scripts/a.sh"), nil, a},
		{fence("sh", "S=\"$SKILL_DIR/scripts/a.sh\"\n\"$S\""), nil, a}, {fence("sh", "cat scripts/a.sh | ssh host bash\nbash < scripts/b.sh"), nil, ab},
		{fence("yaml", "run: bash scripts/a.sh"), nil, a},
		{"---\nhooks:\n  Stop:\n    - command: \"scripts/a.sh\"\nallowed-tools: Bash(scripts/b.sh)\n---\n", nil, a},
		{"Run `~/.claude/skills/other/scripts/o.sh`.", nil, "skills/other/scripts/o.sh"},
		{"Run `bash ../../shared/reset`.", tree{"/shared/reset": ""}, "shared/reset"},
		{"- `scripts/a.sh`: resets the stack", nil, ""}, {"Never run `scripts/a.sh`.", nil, ""}, {"Tell the user to run `bash scripts/a.sh`.", nil, ""},
		{"Tell the user: \"Done. Next time run `./scripts/a.sh`\"", nil, ""}, {"Use a helper (as in `shared/tool.sh`).", nil, ""},
		{"Run `cat scripts/a.sh`.", nil, ""}, {fence("sh", "chmod +x scripts/a.sh\n# bash scripts/b.sh"), nil, ""}, {fence("", "├── scripts/a.sh"), nil, ""},
		{"Nothing.", tree{"tests/a.test.ts": "// see ../../../shared/tool.sh\nspawn('../../../shared/tool.sh')"}, ""},
	}
	for script, want := range map[string]string{
		`. "$(dirname "$0")/b.sh"`: ab, `retry 3 "$HERE/b.sh"`: ab, "for s in b.sh; do bash $s; done": ab, "x=$(bash scripts/b.sh)": ab,
		`for f in "$ROOT"/scripts/*.sh; do bash "$f"; done`: ab, "next=b.sh\nbash \"$next\"": ab, "name=b.sh\ngrep -c \"$name\" list": a,
		`grep -c "scripts/b.sh" settings.json`: a, "# scripts/b.sh does the rest": a, `echo "now run scripts/b.sh"`: a, `[ "$1" = b.sh ]`: a,
		"cat <<EOF\nUsage: bash scripts/b.sh\nEOF": a, "case $1 in\n  b.sh) true ;;\nesac": a,
	} {
		cases = append(cases, invokedCase{"Run `scripts/a.sh`.", tree{a: script}, want})
	}
	for script, runs := range map[string]bool{
		`subprocess.run(["bash", str(HERE / "a.sh")])`: true, `os.system(f"bash {here}/a.sh --all")`: true, "RESET = HERE / 'a.sh'\nsubprocess.run([RESET])": true,
		`print(subprocess.check_output("scripts/a.sh"))`: true,
		"import subprocess\n# bash a.sh":                 false, "import subprocess\nif name == 'a.sh': pass": false, "import subprocess\nprint('bash scripts/a.sh')": false,
		"\"\"\"bash scripts/a.sh\"\"\"\nimport subprocess": false, "import subprocess\nopen('a.sh')": false, "WANTED = ['a.sh']": false, "import subprocess\nSKIP = {'a.sh'}": false,
	} {
		cases = append(cases, invokedCase{"Run `scripts/b.py`.", tree{"scripts/b.py": script}, map[bool]string{true: a + " "}[runs] + "scripts/b.py"})
	}
	checkInvoked(t, cases)
}

func TestModules(t *testing.T) {
	const py, js = "Run `python scripts/b.py`.", "Run `node scripts/b.js`."
	checkInvoked(t, []invokedCase{
		{py, tree{"scripts/b.py": "import os, c as d", "scripts/c.py": "from . import e", "scripts/e.py": "", "scripts/f.py": ""}, "scripts/b.py scripts/c.py scripts/e.py"},
		{py, tree{"scripts/b.py": "from lib import (\n  c,\n  d,\n)", "scripts/lib/__init__.py": "", "scripts/lib/d.py": ""}, "scripts/b.py scripts/lib/__init__.py scripts/lib/d.py"},
		{py, tree{"scripts/b.py": "sys.path.insert(0, str(Path(__file__).parents[3] / 'shared'))\nimport c", "/shared/c.py": ""}, "scripts/b.py shared/c.py"},
		{py, tree{"scripts/b.py": "# import c", "scripts/c.py": ""}, "scripts/b.py"},
		{py, tree{"scripts/b.py": "try: import c\nexcept: importlib.import_module('d')", "scripts/c.py": "", "scripts/d.py": ""}, "scripts/b.py scripts/c.py scripts/d.py"},
		{"```python\nfrom scripts.b import reset\n```", nil, "scripts/b.py"},
		{"Run `ruby a.rb`.", tree{"a.rb": "require_relative 'lib/b'", "lib/b.rb": ""}, "a.rb lib/b.rb"},
		{js, tree{"scripts/b.js": "require(path.join(__dirname, 'c.js'))", "scripts/c.js": ""}, "scripts/b.js scripts/c.js"},
		{"Run `python3 -m scripts.b --all`.", nil, "scripts/b.py"},
		{"Run `uv run python -m tool`.", tree{"tool/__main__.py": "", "tool/__init__.py": "", "tool/spare.py": ""}, "tool/__init__.py tool/__main__.py"},
		{py, tree{"scripts/b.py": `subprocess.run([sys.executable, "-m", "c"])`, "scripts/c.py": ""}, "scripts/b.py scripts/c.py"},
		{js, tree{"scripts/b.js": "require('./lib')", "scripts/lib/index.js": "import {\n c\n} from '../c.js'", "scripts/c.ts": ""}, "scripts/b.js scripts/c.ts scripts/lib/index.js"},
		{js, tree{"scripts/b.js": "await import('../../../shared/c.mjs')", "/shared/c.mjs": ""}, "scripts/b.js shared/c.mjs"},
		{js, tree{"scripts/b.js": "// import c from './c'\nimport type { C } from './c'", "scripts/c.ts": ""}, "scripts/b.js"},
	})
}

const (
	makefile    = "TF := terraform\n.PHONY: all\nall: check\ncheck:\n\t@ls $(DIR)\nreset: check ## Resets.\n\t-scripts/a.sh\n\t$(MAKE) wipe\nwipe: ; rm -r $$HOME/x\nspare:\n\tscripts/b.sh\n"
	packageJSON = `{"scripts": {"prereset": "ls", "reset": "sh -c \"npm run wipe\" && node scripts/b.js", "wipe": "rm -r x", "spare": "scripts/b.sh"}}`
)

func TestTasks(t *testing.T) {
	own := tree{"Makefile": makefile, "package.json": packageJSON}
	checkInvoked(t, []invokedCase{
		{"Run `make reset ENV=dev`.", own, "Makefile:reset Makefile:wipe scripts/a.sh"},
		{"Run `make`.", own, "Makefile:all"},
		{"Then run make check.", own, "Makefile:check"},
		{"Run `npm run reset`.", own, "package.json:reset package.json:wipe scripts/b.js"},
		{"```sh\ncd \"$SKILL_DIR\" && yarn wipe\n```", own, "package.json:wipe"},
		{"Run `scripts/b.py`.", tree{"Makefile": makefile, "scripts/b.py": `subprocess.run(["make", "wipe"])`}, "Makefile:wipe scripts/b.py"},
		{"Run `make -C ../../shared wipe`.", tree{"/shared/Makefile": makefile}, "shared/Makefile:wipe"},
		{"Run `make reset`.", tree{"Makefile": "include mk/a.mk\nreset: wipe\n", "mk/a.mk": "WIPE = bash scripts/a.sh\nSPARE = scripts/b.sh\nwipe:\n\t$(WIPE) now\n"}, "mk/a.mk:reset scripts/a.sh"},
		{"In tools/, run `make wipe`.", tree{"tools/Makefile": makefile}, "tools/Makefile:wipe"},
		{"Run `just wipe now`.", tree{"justfile": "wipe when:\n    rm -r x\n"}, "justfile:wipe"},
		{"Do not run `make reset`. Make sure to run `make -n wipe` and `npm wipe`.", own, ""},
		{"Run `cd app && make wipe`.", own, ""},
		{"Run `make wipe`.", tree{"/Makefile": makefile}, "Makefile:wipe"},
		{"Run `make`, then `make check`.", tree{"/Makefile": makefile}, ""},
	})
	if got := invoked(openAt(".claude/skills/demo/SKILL.md", "Run `make check`.", tree{"/Makefile": makefile})); got != "Makefile:check" {
		t.Errorf("a project's skill runs %q of the project's Makefile", got)
	}
}

func TestRecipesAndArguments(t *testing.T) {
	s := openAt("skills/demo/SKILL.md", "Run `make reset`, then `bash -e scripts/b.sh --status now`.", tree{"Makefile": makefile})
	var got []string
	r := s.Resource("skills/demo/Makefile")
	for _, inv := range r.Invocations() {
		for _, line := range inv.Recipe {
			got = append(got, strings.Join(strings.Fields(r.ShellText()[line.Start:line.End]), " "))
		}
	}
	for _, word := range s.Resource("skills/demo/scripts/b.sh").Invocations()[0].Args {
		got = append(got, word.Text)
	}
	if want := []string{"ls ${DIR}", "scripts/a.sh", "make wipe", "rm -r $HOME/x", "--status", "now"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOutsideDataIsAFileButIsNotSearched(t *testing.T) {
	s := openAt("skills/demo/SKILL.md", "Check it against [the schema](../../shared/schema.json).", nil)
	if s.Resource("shared/schema.json") == nil || invoked(s) != "" {
		t.Errorf("files %q, invoked %q", namesOf(s.Files()), invoked(s))
	}
}

func TestASharedFileIsAnalysedOnce(t *testing.T) {
	snap := snapshot.Memory(tree{"a/SKILL.md": "Follow ../s.md.", "b/SKILL.md": "Follow ../s.md.", "s.md": "Text."})
	type key struct{}
	count := 0
	for _, entry := range []string{"a/SKILL.md", "b/SKILL.md"} {
		shared := Open(snap, Place{Kind: KindSkill, Path: entry}, nil).Resource("s.md")
		if got := Once(shared, key{}, func() int { count++; return count }); got != 1 {
			t.Errorf("%s: it was analysed %d times", entry, got)
		}
	}
}
