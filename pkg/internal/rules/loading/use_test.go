package loading

import (
	"path"
	"runtime"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func TestInjectedProbes(t *testing.T) {
	const aborts = "injection-aborts 10 major"
	var rows []row
	for command, want := range map[string]string{
		"which csvcut": aborts, "command -v csvcut": aborts, "printenv LEDGER_URL": aborts, "ls exports 2>/dev/null": aborts,
		"test -f a.csv && echo yes": aborts, "cd exports; git describe --tags": aborts, "which csvcut && csvcut --version": aborts,
		"git log @{u}..": aborts, "gh auth status": aborts, "git log @{u}.. | head": "",
		"which csvcut || echo none": "", "which csvcut; true": "", "cat a.csv 2>/dev/null | head -3": "", "grep total a.csv": "", "test -f a.csv": "",
		"git status": "", "git branch --show-current 2>/dev/null": "", "git describe --always": "", "printenv": "", "echo $(which csvcut)": "", "gh pr view $ARGUMENTS": "",
	} {
		rows = append(rows, row{"claude-code", with("") + "\nState: !`" + command + "`\n", want, ""})
	}
	checkRows(t, append(rows,
		row{"claude-code", with("") + "\n```!\ndate\nwhich csvcut\n```\n", "injection-aborts 12 major", "which csvcut"},
		row{"codex", with("") + "\nState: !`which csvcut`\n", "", ""},
	))
}

func TestScriptsThatAreRunDirectly(t *testing.T) {
	const denied = "script-not-executable 10 major"
	for text, want := range map[string]string{
		"Run `./scripts/a.sh`.": denied, "State: !`${CLAUDE_SKILL_DIR}/scripts/a.sh`": denied, "The helper is `./scripts/a.sh`.": "", "Run `sh ./scripts/a.sh`.": "",
	} {
		c := ruletest.Case{Files: files{sampleClaudePath: with("") + "\n" + text + "\n", path.Dir(sampleClaudePath) + "/scripts/a.sh": "#!/bin/sh\ndate\n"}}
		if got := summary(found(t, c)); got != want && runtime.GOOS != "windows" {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestHooksAndInjectionsOfAProject(t *testing.T) {
	hook := func(command string) string {
		return with("hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: " + command + "\n")
	}
	for text, want := range map[string]string{
		hook("$CLAUDE_PROJECT_DIR/tools/a.sh"): "script-not-executable", hook("sh $CLAUDE_PROJECT_DIR/tools/a.sh"): "",
		with("") + "\nNotes: !`cat notes.md`\n": "injection-aborts", with("") + "\nTools: !`ls tools/`\n": "",
	} {
		got, _, _ := strings.Cut(summary(found(t, ruletest.Case{Files: files{sampleClaudePath: text, "tools/a.sh": "#!/bin/sh\ndate\n"}})), " ")
		if got != want && runtime.GOOS != "windows" {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestAnExampleStaysInItsDescription(t *testing.T) {
	const agent = ".claude/agents/totals.md"
	c := ruletest.Case{Files: files{agent: "---\nname: totals\ndescription: Totals an export. <example>\nuser: \"Add these up\"\n</example>\ncolor: red\n---\nAdd.\n"}}
	if got := applyFixes(t, c, false)[agent]; !strings.Contains(got, "Add these up") || strings.Contains(got, "\nuser:") || !strings.Contains(got, "\ncolor: red\n") {
		t.Errorf("got %s", got)
	}
}

func TestVariables(t *testing.T) {
	const unset, call = "variable-unset 10 major", "\nRun `sh \"${CLAUDE_PLUGIN_ROOT}/scripts/total.sh\"`.\n"
	in := func(manifest, entry, text string) files {
		return files{manifest: `{"name": "p"}`, entry: with("") + text, "scripts/total.sh": "wc -l\n"}
	}
	const codex = ".codex-plugin/plugin.json"
	checkPlaces(t, []placeRow{
		{"a Codex plugin", "", in(codex, samplePath, call), nil, unset},
		{"a Claude Code plugin", "", in(pluginJSON, samplePath, call), nil, ""},
		{"a project's skill", "", in("package.json", sampleClaudePath, call), nil, unset},
		{"a change of folder", "", in(codex, samplePath, "\nRun `cd \"$CLAUDE_PLUGIN_ROOT\" && make`.\n"), nil, unset},
		{"the project's folder", "", in(codex, samplePath, strings.ReplaceAll(call, "PLUGIN_ROOT", "PROJECT_DIR")), nil, unset},
		{"a page that it follows", "", files{codex: `{"name": "p"}`, samplePath: with("") + "\nFollow [the steps](steps.md).\n", path.Dir(samplePath) + "/steps.md": call, "scripts/total.sh": "wc -l\n"}, nil, "variable-unset 2 major"},
		{"a default", "", in(codex, samplePath, call+"\n```sh\nroot=${CLAUDE_PLUGIN_ROOT:-.}\n```\n"), nil, ""},
		{"explained", "", in(codex, samplePath, call+"\nIf `CLAUDE_PLUGIN_ROOT` is unset, use the plugin's folder.\n"), nil, ""},
		{"someone else's file", "", in(codex, samplePath, strings.ReplaceAll(call, "total", "yours")), nil, ""},
	})
}

func TestCallsToManualOnlySkills(t *testing.T) {
	const refused = "invocation-conflict 10 major"
	for text, want := range map[string]string{
		"First call the Skill tool with `rates`.": refused, "Invoke the `rates` skill.": refused, "Then Skill(rates).": refused,
		"Run `/rates` via the Skill tool.": refused, "调用 `rates` 技能。": refused, "Load the rates skill and follow it.": refused, "调用 rates 技能。": refused,
		"Tell the user to run the `rates` skill.": "", "Never invoke the `rates` skill.": "", "See the `rates` skill.": "",
		"Use the `rates` column of this skill.": "", "Invoke the `other:rates` skill.": "",
	} {
		c := ruletest.Case{Files: files{
			sampleClaudePath:                with("") + "\n" + text + "\n",
			".claude/skills/rates/SKILL.md": sample("name: rates\ndescription: " + sampleDescription + "\ndisable-model-invocation: true\n"),
		}}
		if got := summary(found(t, c)); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestPromptsAndSubagents(t *testing.T) {
	const prompt = "---\ndescription: Suggests a palette.\n---\nPropose five colours.\n"
	checkPlaces(t, []placeRow{
		{"a prompt", "", files{".github/prompts/palette.prompt.md": prompt}, nil, ""},
		{"a prompt in a folder", "", files{".github/prompts/palette/PROMPT.md": prompt}, nil, hidden},
		{"a page among prompts", "", at(files{".github/prompts/review.md": "Review it.\n"}, "skills/a"), nil, ""},
		{"a page among subagents", "", at(files{".claude/agents/README.md": "# Ours\n", ".claude/agents/notes/style.md": "Be brief.\n"}, "skills/a"), nil, ""},
		{"a hint that is a map", "", files{pluginJSON: `{"name": "p"}`, "commands/close.md": "---\nargument-hint: [optional: a year]\n---\nClose it.\n"}, nil, "key-type 2 minor"},
		{"a tag in a plugin", "", files{pluginJSON: `{"name": "p"}`, samplePath: describedAs(sampleDescription + " As in <file>.")}, nil, "description-markup 3 minor"},
		{"a key that one copy's host reads", "", files{pluginJSON: `{"name": "p"}`, samplePath: with("argument-hint: month\n")}, files{".other/skills": "../skills"}, ""},
		{"an alias", "", at(nil, "ledger"), files{"old-books": "ledger"}, ""},
	})
}

func TestOneMistakeIsOneCause(t *testing.T) {
	for name, c := range map[string]ruletest.Case{
		"a moved folder": {Files: at(nil, "team/skills/a", "team/skills/b"), Links: files{".gemini/skills/a/SKILL.md": "../../../team/a/SKILL.md", ".gemini/skills/b": "../../team/b"}},
		"a naming style": {Files: at(nil, "skills/ACME-a", "skills/ACME-b")},
		"a prefix":       {Files: files{"skills/a/SKILL.md": named("acme-a"), "skills/b/SKILL.md": named("acme-b")}},
	} {
		if all := found(t, c); len(all) != 2 || all[0].CauseID() != all[1].CauseID() {
			t.Errorf("%s: got %s", name, summary(all))
		}
	}
}
