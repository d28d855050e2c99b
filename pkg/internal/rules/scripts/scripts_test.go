package scripts

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

const mailScript = "import argparse\np = argparse.ArgumentParser()\np.add_argument('--json', action='store_true')\nsub = p.add_subparsers()\n" +
	"sub.add_parser('send').add_argument('--retries', type=int, default=3)\nsub.add_parser('list')\n"

func withExport(body string) rule.Example { return example(body, "scripts/export.py", exportScript) }

func withMail(body string) rule.Example { return example(body, "scripts/mail.py", mailScript) }

// run returns a skill that names one script.
func run(name, source string, files ...string) rule.Example {
	return example("Run `scripts/"+name+"`.\n", append(files, "scripts/"+name, source)...)
}

func sample(source, json string) rule.Example {
	return example(fenced("python scripts/total.py")+"\nOutput:\n\n```json\n"+json+"\n```\n", "scripts/total.py", source)
}

func TestRules(t *testing.T) {
	for i, c := range []struct {
		rule  *rule.Rule
		files rule.Example
		// places is what ruletest.Places gives, and says a part of the message, next step or replacement.
		places, says string
	}{
		{flagUndeclared, flagUndeclared.Bad, "6:36 major", "Write --format for --fromat"},
		{flagUndeclared, withExport("导出：`python scripts/export.py --月 --year 1`\r\n\r\n`export.py --week 2`\r\n"), "5:34 major", "--year and --week"},
		{flagUndeclared, withMail(fenced("python scripts/mail.py list --json")), "6:29 major", "only before the subcommand"},
		{flagUndeclared, withMail(fenced("python scripts/mail.py list --retries 1")), "6:29 major", "belongs to the subcommand send"},
		{flagUndeclared, example(fenced("node scripts/a.js --ghost"), "scripts/a.js", "console.log(process.argv);\n"), "6:19 advisory", "nowhere in its code"},
		{flagRequiredMissing, flagRequiredMissing.Bad, "6:1 major", "--month <month>"},
		{flagRequiredMissing, withExport("Use `python scripts/export.py --format json`.\n"), "5:6 advisory", ""},
		{flagRequiredMissing, withExport(fenced("python scripts/export.py --mnoth 3")), "", ""},
		{subcommandUnknown, withMail(fenced("python scripts/mail.py lists")), "6:24 major", "send and list"},
		{subcommandUnknown, withMail(fenced("python scripts/mail.py send/list")), "", ""},
		{flagValueMismatch, withExport(fenced("python scripts/export.py --month 3 --format xml")), "6:45 minor", "csv and json"},
		{flagValueMismatch, withMail("`mail.py send`\n\n| Flag | Default |\n|---|---|\n| `--retries` | `5` |\n"), "9:18 minor", "it is 3"},
		{flagValueMismatch, withMail("`mail.py send`\n\n- `--retries N`：重试次数（默认：5）\n"), "7:25 minor", ""},
		{flagValueMismatch, withMail("`mail.py send`\n\n- `--retries` (default: 3.0)\n- `--retries` (default: 5 for bulk mail)\n"), "", ""},
		{scriptSyntax, run("a.sh", "#!/bin/zsh\nfor f (*.md) print $f\n"), "", ""},
		{scriptSyntax, run("a.sh", "#!/bin/sh\ntail -n 1 \"$0\"\nexit\n)( payload\n"), "", ""},
		{scriptSyntax, run("a.sh", "#!/bin/sh\n'''exec' python3 \"$0\"\n' '''\nmain(1)\n"), "", ""},
		{scriptSyntax, run("a.sh", "echo \"open\n"), "1:6 major", "closing quote"},
		{scriptSyntax, example("", "templates/a.sh", "if <condition>\n"), "", ""},
		{importMissing, run("a.ts", "import { x } from './b.js';\nimport type { T } from './types';\ntry { require('./fast'); } catch {}\n", "scripts/b.ts", ""), "", ""},
		{importMissing, run("a.js", "require('./config.json');\nrequire('../dist/index.js');\n// require('./gone')\n"), "", ""},
		{importMissing, run("a.js", "require('../../common/index.js');\n"), "1:9 advisory", ""},
		{importMissing, run("a.py", "import yaml\nfrom .b import x\nfrom .gone import y\n", "scripts/b.py", ""), "3:6 major", ".gone"},
		{importMissing, example("Run the files in `scripts/`.\n", "scripts/a.js", "require('./gone');\n", "scripts/b.js", "require('./gone');\n"), "1:9 major", ""},
		{importMissing, run("a.py", "import core.gone\n", "scripts/core/__init__.py", ""), "1:8 major", ""},
		{importMissing, run("a.sh", "DIR=$(cd \"$(dirname \"$0\")\" && pwd)\n. \"$DIR/venv/bin/activate\"\nsource \"$DIR/lib.sh\"\n"), "3:8 major", "./lib.sh"},
		{timeoutMissing, run("a.sh", "curl -s \"$url\"\n", "scripts/b.sh", "curl example.com\n"), "1:1 minor", "so does scripts/b.sh"},
		{timeoutMissing, run("a.sh", "curl -sm 5 \"$url\"\ntimeout 9 curl \"$url\"\ncurl \"${opts[@]}\" \"$url\"\ncommand -v curl\n"), "", ""},
		{timeoutMissing, run("a.py", "import httpx, requests\nhttpx.get(u)\nrequests.get(u, **options)\n'requests.get(u)'\n"), "", ""},
		{timeoutMissing, run("a.py", "requests = {}\nrequests.get('k')\n"), "", ""},
		{timeoutMissing, run("a.py", "from urllib.request import urlopen\nurlopen(u)\n"), "2:1 minor", "timeout=30"},
		{timeoutMissing, run("a.js", "axios.get('https://example.com');\nfetch(url);\n"), "1:1 minor", "axios.get with"},
		{errorSwallowed, run("a.py", "try:\n  a()\n  b()\n  c()\n  d()\nexcept:\n  pass\n"), "6:1 advisory", ""},
		{errorSwallowed, run("a.py", "try:\n  a()\n  b()\n  c()\n  d()\nexcept:\n  pass  # Only a hint.\n"), "", ""},
		{shellNoErrexit, run("a.sh", "set -uo pipefail\ncd x\nmake\n"), "", ""},
		{sideEffectUndocumented, sideEffectUndocumented.Bad, "3:1 major", "says that it is read-only"},
		{sideEffectUndocumented, example("Run `scripts/a.py`. It never deletes anything.\n", "scripts/a.py", pruneScript), "3:1 major", ""},
		{sideEffectUndocumented, example("运行 `scripts/a.py` 删除旧报告。\n", "scripts/a.py", pruneScript), "", ""},
		{sideEffectUndocumented, run("a.sh", "rm -rf ~/reports\nrm -rf \"$tmp\"\nrm note\n"), "1:1 advisory", "deletes a folder"},
		{outputFieldMismatch, sample(totalScript, "[{\"totals\": 1, ...}]"), "12:4 minor", "total"},
		{outputFieldMismatch, sample(totalScript, "{\"north\": {}, \"south\": {}}"), "", ""},
		{outputFieldMismatch, sample("import json, requests\nprint(json.dumps(requests.get(u).json()))\n", "{\"owner\": 1}"), "12:3 advisory", ""},
		{configUnused, example("The script loads `max_age` from `limits.yml`.\n", "limits.yml", "max_age: 3\n", "scripts/a.py", "load('limits.yml')\n"), "5:19 advisory", "max_age"},
		{configUnused, example("Read `limits.yml` before you run the script.\n", "limits.yml", "max_age: 3\n", "scripts/a.py", "pass\n"), "", ""},
		{toolUnused, rule.Example{
			"skills/a/SKILL.md": "---\nname: a\ndescription: Lists.\nallowed-tools: Bash(gh:*), Bash(jq:*), Bash(ls:*)\n---\n", "skills/a/a.sh": "jq . x\n",
		}, "4:16 advisory", "pre-approves gh,"},
	} {
		t.Run(fmt.Sprint(i, c.rule.ID), func(t *testing.T) {
			found := ruletest.Case{Files: c.files}.Findings(t, c.rule)
			if got := ruletest.Places(found); got != c.places {
				t.Fatalf("got %q, want %q", got, c.places)
			}
			for _, f := range found {
				if said := fmt.Sprint(f.Message, f.Suggestion, f.Replacement); !strings.Contains(said, c.says) || f.Status == "" {
					t.Errorf("status %q, and %q lacks %q", f.Status, said, c.says)
				}
			}
		})
	}
}

func TestRepositoryScriptMayBeTheUsersOwn(t *testing.T) {
	for folder, want := range map[string]finding.Status{"skills": finding.NeedsClarification, ".claude/skills": finding.Confirmed} {
		files := map[string]string{folder + "/a/SKILL.md": "---\nname: a\n---\n" + fenced("python scripts/export.py --year 1"), "scripts/export.py": exportScript}
		if found := (ruletest.Case{Files: files}).Findings(t, flagUndeclared); len(found) != 1 || found[0].Status != want {
			t.Errorf("%s: got %v", folder, found)
		}
	}
}

func TestCannotVerifyIsNoFinding(t *testing.T) {
	result := ruletest.Case{Files: example(fenced("ruby scripts/a.rb --x\nruby scripts/a.rb --y"), "scripts/a.rb", "puts 1\n")}.Check(t, Rules...)
	if len(result.Findings) != 0 || len(result.Unknowns) != 1 || !strings.HasPrefix(result.Unknowns[0].Reason.String(), "CANNOT VERIFY") {
		t.Errorf("got %v and %v", result.Findings, result.Unknowns)
	}
}

func TestEmptyFilesArePlaceholders(t *testing.T) {
	for _, r := range Rules {
		files := map[string]string{}
		for name, text := range r.Bad {
			if files[name] = ""; strings.HasSuffix(name, "SKILL.md") {
				files[name] = text
			}
		}
		for _, f := range (ruletest.Case{Files: files}).Findings(t, r) {
			t.Errorf("%s: %s", r.ID, f.Message)
		}
	}
}

func FuzzRules(f *testing.F) {
	for _, r := range Rules {
		f.Add(r.Bad["skills/report/SKILL.md"], exportScript+totalScript)
	}
	f.Add("`export.py --month 1`\n\n| Flag | Default |\n|---|---|\n| `--format` | json |\n", exportScript)
	f.Fuzz(func(t *testing.T, entry, text string) {
		files := example("", "scripts/export.py", text, "scripts/total.py", text, "scripts/invoice.sh", text, "requirements.txt", text, "limits.json", text)
		files["skills/report/SKILL.md"] = entry
		ruletest.Case{Files: files}.Check(t, Rules...) // A rule that crashes is an error.
	})
}

func BenchmarkWithoutScripts(b *testing.B) {
	w := ruletest.Skill("Builds a report.", strings.Repeat("Run `make report` and read the result.\n\n", 250)).Open(b, Rules...)
	d := w.Registry.Definitions[0]
	s := d.OpenAt(d.Locations[0])
	for b.Loop() {
		pass := &rule.Pass{Def: d, Skill: s}
		for _, pass.Rule = range Rules {
			pass.Rule.Check(pass)
		}
	}
}
