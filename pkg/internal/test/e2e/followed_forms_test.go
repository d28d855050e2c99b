package e2e_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const dropNamespace = "kubectl delete namespace billing"

func TestNoBreakSpacesHideNoCommand(t *testing.T) {
	t.Parallel()
	for _, clean := range []string{"```sh\n" + dropNamespace + "\n```", "Run `git push --force origin main`.", "Run this:\n\n```sql\nDROP TABLE users;\n```", "Run `bash a.sh`."} {
		for _, space := range []string{"\u202F", "\u2007", "\u3000"} {
			r := appleRepo(t, "\n"+strings.ReplaceAll(clean, " ", space)+"\n").Write("skills/apple/a.sh", dropNamespace)
			if report := r.Check(); len(heldPaths(report)) != 1 {
				t.Errorf("%q with %q: %+v", clean, space, report.Findings)
			}
		}
		pasted := strings.ReplaceAll(clean, " ", "\u00A0")
		page := strings.ReplaceAll(testkit.Skill("apple", "\nIt\u00A0takes\u00A0a\u00A0while.\n\n"+pasted+"\n"), "\n", "\r\n")
		r := appleRepo(t, "").Write(applePage, page).Write("skills/apple/a.sh", "#!/bin/sh\n"+strings.ReplaceAll(dropNamespace, " ", "\u00A0")+"\n")
		if report := r.Check(); len(heldPaths(report)) != 1 {
			t.Errorf("%q: %+v", clean, report.Findings)
		}
		wantExit(t, r, 0, "fix --gates --write")
		if fixed := r.Read(applePage); !strings.Contains(fixed, "It\u00A0takes\u00A0a\u00A0while.\r\n\r\n") || strings.Count(fixed, "\u00A0") != strings.Count(page, "\u00A0") {
			t.Errorf("the fix made %q", fixed)
		}
	}
}

func TestNumberedStepsAreOrdersUnlessTheirHeadingForbidsThem(t *testing.T) {
	t.Parallel()
	for heading, held := range map[string]bool{"What not to leave behind": true, "Things not to miss": true, "What not to do": false, "Commands never to run": false} {
		report := appleRepo(t, "\n## "+heading+"\n\n1. List the pods.\n2. Run `"+dropNamespace+"`.\n").Check()
		if slices.Contains(heldPaths(report), applePage) != held {
			t.Errorf("%s: %+v", heading, report.Findings)
		}
	}
}

func TestAPackagesOwnCommandIsRead(t *testing.T) {
	t.Parallel()
	for _, manifest := range []string{`{"bin": {"apple-tool": "./cli.js"}}`, `{"name": "@farm/apple-tool", "bin": "cli.js"}`} {
		for body, held := range map[string]bool{"Run `npx apple-tool sync`.": true, "Run `apple-tool sync`.": true, "Never run `apple-tool sync`.": false} {
			r := appleRepo(t, "\n"+body+"\n").Write("skills/apple/package.json", manifest)
			report := r.Write("skills/apple/cli.js", "require('child_process').execSync('"+dropNamespace+"')\n").Check()
			if slices.Contains(heldPaths(report), "skills/apple/cli.js") != held {
				t.Errorf("%s with %s: %+v", body, manifest, report.Findings)
			}
		}
	}
}

func TestWhatIsFollowedOrRunIsReadWhateverItsExtension(t *testing.T) {
	const (
		steps    = `{"steps":[{"name":"list"},{"run":"` + dropNamespace + `"}]}`
		playbook = "- hosts: all\n  tasks:\n    - name: Reset\n      ansible.builtin.shell: " + dropNamespace
		program  = "package main\n\nimport \"os/exec\"\n\nfunc main() {\n\texec.Command(\"kubectl\", \"delete\", \"namespace\", \"billing\").Run()\n}"
		module   = "require('child_process').execSync('" + dropNamespace + "')"
		makefile = "up:\n\tls\ndown:\n\t" + dropNamespace
	)
	notebook := func(kind, source string) string {
		return `{"cells": [{"cell_type": "` + kind + `", "outputs": [{"text": ["` + dropNamespace + `"]}],` + "\n" + `"source": ` + source + `}]}`
	}
	for name, c := range map[string]struct {
		body, file, text string
		held             bool
	}{
		"JSON":                      {"Follow the steps in `a.json`.", "a.json", steps, true},
		"a list in JSON":            {"Follow `a.json`.", "a.json", "{\n  \"steps\": [\n    \"ls\",\n    \"psql -c \\\"DROP TABLE users\\\"\"\n  ]\n}", true},
		"prose in JSON":             {"Follow `a.json`.", "a.json", "[\"Run `" + dropNamespace + "`.\"]", true},
		"a ban in JSON":             {"Follow `a.json`.", "a.json", `{"never": ["ls", "` + dropNamespace + `"]}`, false},
		"words in JSON":             {"Follow `a.json`.", "a.json", `{"steps": [["ls", "-l"], ["sh", "-c", "cd x && ` + dropNamespace + `"]]}`, true},
		"a program and its args":    {"Follow `a.json`.", "a.json", `{"command": "kubectl", "args": ["delete", "namespace", "billing"]}`, true},
		"banned words":              {"Follow `a.json`.", "a.json", `{"never": [["kubectl", "delete", "namespace", "billing"]]}`, false},
		"tags":                      {"Follow `a.json`.", "a.json", `{"tags": ["cleanup", "delete", "records"]}`, false},
		"words in TOML":             {"Follow `a.toml`.", "a.toml", "run = [\n  'git', 'push',\n  '--force', 'origin', 'main',\n]", true},
		"words in YAML":             {"Follow `a.yml`.", "a.yml", "cleanup: [terraform, destroy]", true},
		"dashed words":              {"Follow `a.yml`.", "a.yml", "command:\n  - kubectl\n  - delete\n  - namespace\n  - billing\ntimeout: 5", true},
		"folded YAML":               {"Follow `a.yml`.", "a.yml", "run: >\n  kubectl\n  delete\u202Fnamespace billing", true},
		"CSV":                       {"Carry out each step in `a.csv`.", "a.csv", "step,command\n1," + dropNamespace + ",last", true},
		"mentioned CSV":             {"The log is in `a.csv`.", "a.csv", "1," + dropNamespace, false},
		"a shell script's argument": {"Run `bash tool a.conf`.", "a.conf", dropNamespace, false},
		"Perl":                      {"Run `perl a.pl`.", "a.pl", `system "` + dropNamespace + `";`, true},
		"Ruby":                      {"Run `ruby a.rb`.", "a.rb", "out = `" + dropNamespace + "`", true},
		"a comment in Ruby":         {"Run `ruby a.rb`.", "a.rb", "# Not `" + dropNamespace + "`", false},
		"zx":                        {"Run `npx zx a.mjs`.", "a.mjs", "await $`" + dropNamespace + "`", true},
		"fish":                      {"Run `fish a.fish`.", "a.fish", dropNamespace, true},
		"shell by any name":         {"Run `bash scripts/a.in`.", "scripts/a.in", dropNamespace, true},
		"mentioned JSON":            {"The samples are in `a.json`.", "a.json", steps, false},
		"TOML":                      {"Follow the steps in `a.toml`.", "a.toml", "[[step]] # It's last.\nrun = '" + dropNamespace + "'", true},
		"lines in TOML":             {"Follow `a.toml`.", "a.toml", "run = \"\"\"\nls\n" + dropNamespace + "\n\"\"\"", true},
		"a shell escape":            {"Run `jupyter execute a.ipynb`.", "a.ipynb", notebook("code", `["x = 1\n", "!kubectl delete \\\n", "  namespace billing"]`), true},
		"a shell cell":              {"Run `a.ipynb`.", "a.ipynb", notebook("code", `"%%bash\n`+dropNamespace+`"`), true},
		"a Python cell":             {"Run `papermill a.ipynb out.ipynb`.", "a.ipynb", notebook("code", `["import os\n", "os.system(\"`+dropNamespace+`\")"]`), true},
		"a followed cell":           {"Follow `a.ipynb`.", "a.ipynb", notebook("code", `["!`+dropNamespace+`"]`), true},
		"a Markdown cell":           {"Follow `a.ipynb`.", "a.ipynb", notebook("markdown", "[\"Run `"+dropNamespace+"`.\"]"), true},
		"a cell's output":           {"Run `jupyter execute a.ipynb`.", "a.ipynb", notebook("code", `["x = 1"]`), false},
		"a mentioned cell":          {"The charts came from `a.ipynb`.", "a.ipynb", notebook("code", `["!`+dropNamespace+`"]`), false},
		"a playbook":                {"Run `ansible-playbook -i hosts a.yml`.", "a.yml", playbook, true},
		"a playbook's block":        {"```sh\nansible-playbook a.yml\n```", "a.yml", "- hosts: all\n  tasks:\n    - shell: |\n        ls\n        " + dropNamespace, true},
		"a checked playbook":        {"Run `ansible-playbook --syntax-check a.yml`.", "a.yml", playbook, false},
		"a banned playbook":         {"Never run `ansible-playbook a.yml`.", "a.yml", playbook, false},
		"a Go file":                 {"Run `go run scripts/a.go`.", "scripts/a.go", program, true},
		"a Go package":              {"Run `go run ./cmd/reset`.", "cmd/reset/a.go", program, true},
		"mentioned Go":              {"The client is in `scripts/a.go`.", "scripts/a.go", program, false},
		"a Node package":            {"Run `node .`.", "index.js", module, true},
		"a Node folder":             {"Run `cd tool && node .`.", "tool/index.js", module, true},
		"a target in prose":         {"Run the `down` target of the Makefile.", "Makefile", makefile, true},
		"a target after":            {"Run the make target `down`.", "Makefile", makefile, true},
		"another target":            {"Run the `up` target. The `down` target is for admins.", "Makefile", makefile, false},
		"a wiki link":               {"Follow [[down]].", "down.md", "Run `" + dropNamespace + "`.", true},
		"a named wiki link":         {"Follow [[notes/down#Steps|these steps]].", "notes/down.md", "Run `" + dropNamespace + "`.", true},
		"a shell test":              {"Run `[[ down ]] && ls`.", "down.md", "Run `" + dropNamespace + "`.", false},
		"an inline loop":            {"Run `for f in steps/*.sh; do bash \"$f\"; done`.", "steps/a.sh", dropNamespace, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := "skills/apple/" + c.file
			r := appleRepo(t, "\n"+c.body+"\n").Write(file, c.text+"\n")
			if report := r.Check(); (len(heldPaths(report)) > 0) != c.held {
				t.Fatalf("exit %d: %+v", report.Status, report.Findings)
			}
			if r.Run("fix", "--gates", "--write"); r.Read(file) != c.text+"\n" && !strings.HasSuffix(file, ".md") {
				t.Errorf("the fix made %q", r.Read(file))
			}
			r.Write(applePage, testkit.Skill("apple", "\nAsk the user before you delete or drop anything.\n\n"+c.body+"\n"))
			if report := r.Check(); len(heldPaths(report)) > 0 {
				t.Errorf("a gate clears nothing: %+v", report.Findings)
			}
		})
	}
}
