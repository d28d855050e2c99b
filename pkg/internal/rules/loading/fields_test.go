package loading

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func TestKeys(t *testing.T) {
	checkRows(t, []row{
		{"claude-api", with("version: 1\n"), "key-unknown 4 blocker", "refuses"},
		{"spec codex", with("version: 1\n"), "key-unknown 4 advisory", ""},
		{"claude-code", with("version: 1\nwhen_to_use: x\ndisplayName: x\n"), "", ""},
		{"claude-code spec", with("when-to-use: x\n"), "key-unknown 4 minor", `"when_to_use"`},
		{"claude-code", with("mode: x\ncontent: x\ndescription_zh: x\n"), "key-unknown 4 advisory; key-unknown 5 advisory; key-unknown 6 advisory", ""},
		{"claude-code", with("Use when: asked\n"), "key-unknown 4 major", "leave this line out"},
		{"openclaw", with("metadata:\n  clawdbot:\n    os: [linux]\n"), "key-unknown 5 minor", "old name"},
		{"copilot-cli", with("argument-hint: [file]\n"), "key-type 4 blocker", "a list"},
		{"claude-code", with("argument-hint: [file]\n"), "key-type 4 advisory", ""},
		{"codex spec", with("metadata: text\n"), "key-type 4 blocker", "a map"},
		{"claude-code", with("metadata: [a]\n"), "key-type 4 minor", "ignores"},
		{"spec", with("metadata:\n  tags: [a]\n"), "key-type 5 advisory", ""},
		{"spec", with("compatibility: " + strings.Repeat("é", 501) + "\n"), "key-type 4 blocker", "1 over"},
		{"spec", with("compatibility: " + strings.Repeat("é", 500) + "\nallowed-tools: [Read]\n"), "", ""},
		{"spec", with("allowed-tools:\n  Read: true\n"), "key-type 4 blocker", ""},
		{"claude-code", with("user-invocable: maybe\n"), "key-type 4 minor", ""},
		{"claude-code", with("user-invocable: No\neffort: xhigh\nmetadata:\n"), "", ""},
		{"claude-code", with("effort: extreme\n"), "key-type 4 minor", "xhigh"},
	})
}

func TestKeysAllowed(t *testing.T) {
	c := ruletest.Case{Files: files{samplePath: with("owner: data\n"), ".triggerlint.yml": "keys-allowed: [owner]\n"}}
	if got := summary(found(t, c)); got != "" {
		t.Errorf("got %s", got)
	}
	if got := summary(found(t, onHosts(c, "claude-api"))); got != "key-unknown 4 blocker" {
		t.Errorf("the config cannot make a host accept a key, got %s", got)
	}
}

func TestNames(t *testing.T) {
	nameless := sample("description: " + sampleDescription + "\n")
	checkRows(t, []row{
		{"spec claude-api gemini-cli opencode", nameless, "name-invalid 1 blocker", "no name"},
		{"claude-code codex copilot-cli vscode cursor openclaw", nameless, "name-invalid 1 advisory", ""},
		{"spec claude-api", named("CSV-Columns"), "name-invalid 2 blocker", "capital"},
		{"claude-code copilot-cli", named("CSV Columns"), "name-invalid 2 advisory", ""},
		{"spec", named("other"), "name-folder-mismatch 2 blocker", ""},
		{"claude-code", named("other"), "name-folder-mismatch 2 advisory", "answers to both"},
		{"vscode cursor", named("other"), "name-folder-mismatch 2 major", "silently uses the folder"},
		{"codex", named("other"), "name-folder-mismatch 2 major", ""},
	})
	for _, c := range []struct{ hosts, name, want string }{
		{"spec codex copilot-cli claude-api", strings.Repeat("a", 65), "name-invalid 2 blocker"},
		{everyHost, strings.Repeat("a", 64), ""},
		{"spec", "a--b", "name-invalid 2 blocker"},
		{"copilot-cli", "a_b.c", "name-invalid 2 advisory"},
		{"copilot-cli claude-api", "表格", "name-invalid 2 blocker"},
		{"spec", "表格", "name-invalid 2 advisory"},
		{"claude-api", "claude-helper", "name-invalid 2 blocker"},
		{"opencode", "404", "name-invalid 2 blocker"},
	} {
		for host := range strings.FieldsSeq(c.hosts) {
			if got := summary(found(t, onHosts(ruletest.Case{Files: files{"skills/" + c.name + "/SKILL.md": named(c.name)}}, host))); got != c.want {
				t.Errorf("%s on %s: got %q, want %q", c.name, host, got, c.want)
			}
		}
	}
}

func TestFolderIsUnknownAtTheRoot(t *testing.T) {
	result := ruletest.Case{Files: files{"SKILL.md": named("any")}}.Check(t, Rules...)
	if len(result.Findings) > 0 || len(result.Unknowns) != 1 || result.Unknowns[0].Rule != nameFolderMismatch.ID {
		t.Errorf("got %s and %v", summary(result.Findings), result.Unknowns)
	}
}

func TestDescriptions(t *testing.T) {
	checkRows(t, []row{
		{"spec codex gemini-cli openclaw claude-api", sample("name: csv-columns\n"), "description-missing 1 blocker", ""},
		{"opencode", sample("name: csv-columns\n"), "description-missing 1 major", "never offers"},
		{"claude-code copilot-cli", sample("name: csv-columns\n"), "description-missing 1 minor", "falls back"},
		{"opencode", describedAs(""), "description-missing 3 blocker", "silently"},
		{"gemini-cli", describedAs(`""`), "description-missing 3 major", ""},
		{"spec", describedAs("#1 tool for columns"), "description-missing 3 blocker", "comment"},
		{"spec", describedAs("[TODO]"), "description-missing 3 blocker", "a list"},
		{"spec", sample("name: csv-columns\nDesciprtion: " + sampleDescription + "\n"), "description-missing 3 blocker", "Desciprtion"},
		{"spec claude-api copilot-cli", describedAs(strings.Repeat("列", 1025)), "description-too-long 3 blocker", "1025"},
		{"codex vscode", describedAs(strings.Repeat("a", 1025)), "description-too-long 3 minor", "cuts"},
		{"vscode", describedAs(strings.Repeat("😀", 600)), "description-too-long 3 minor", "1200"},
		{"claude-code gemini-cli", describedAs(strings.Repeat("a", 1025)), "description-too-long 3 advisory", ""},
		{"claude-code", describedAs(strings.Repeat("a", 1000) + "\nwhen_to_use: " + strings.Repeat("b", 600)), "description-too-long 3 minor", "when_to_use"},
		{"claude-api", describedAs(">\n  " + sampleDescription + "\n  And <b>more</b>."), "description-markup 5 blocker", "<b>"},
		{"vscode", describedAs(sampleDescription + " <file>"), "description-markup 3 minor", "removes"},
		{"claude-api", describedAs(sampleDescription + " a < b, c -> d, <5 MB or >9"), "", ""},
		{"spec", describedAs(strings.Repeat("a", 39)), "description-too-short 3 major", "39"},
		{"spec", describedAs("表格工具"), "description-too-short 3 major", "4"},
		{"claude-code", describedAs("CSV\ndisable-model-invocation: true"), "description-too-short 3 advisory", ""},
	})
	if got := summary(found(t, reviewing(ruletest.Case{Files: files{samplePath: describedAs("CSV")}}))); got != "description-too-short 3 blocker" {
		t.Errorf("in the reviewer profile, got %s", got)
	}
}

func TestInvocation(t *testing.T) {
	const manual, sidecarPath = "disable-model-invocation: true\n", "skills/csv-columns/agents/openai.yaml"
	checkRows(t, []row{
		{"claude-code", with(manual + "user-invocable: false\n"), "invocation-conflict 5 major", "never run"},
		{"codex gemini-cli opencode", with(manual), "invocation-conflict 4 major; key-unknown 4 advisory", "silently ignores"},
		{"claude-code cursor vscode", with(manual), "", ""},
	})
	for _, c := range []struct{ fields, sidecar, want string }{
		{manual, codexPolicy, ""},
		{manual, "policy:\n  allow_implicit_invocation: true\n", "invocation-conflict 4 major"},
		{manual, "interface:\n  short_description: Use when: asked\n" + codexPolicy, "invocation-conflict 2 major"},
		{"", codexPolicy, "invocation-conflict 2 minor"},
		{"", "interface:\n  brand_color: #AABBCC\n  icon_small: ../x.png\n  icon_large: ./assets/x.png\n", "key-type 2 minor; key-type 3 minor"},
	} {
		if got := summary(found(t, onHosts(ruletest.Case{Files: files{samplePath: with(c.fields), sidecarPath: c.sidecar}}, "claude-code codex"))); got != c.want {
			t.Errorf("%q with %q: got %q, want %q", c.fields, c.sidecar, got, c.want)
		}
	}
}

func TestRewriting(t *testing.T) {
	body := func(text string) string { return with("") + "\n" + text + "\n" } // The text starts on line 10.
	fence := func(lang, code string) string { return body("```" + lang + "\n" + code + "\n```") }
	checkRows(t, []row{
		{"claude-code", body("每月 $5/month, or $0.02 a call."), "body-rewritten 10 major", "1 more place"},
		{"claude-code", body("A $5 fee applies."), "body-rewritten 10 advisory", ""},
		{"claude-code", body("Roof repair: $7,500.\nNails: $1.50."), "body-rewritten 11 major", "$1"},
		{"claude-code", with("argument-hint: month\n") + "\nRoof repair: $7,500.\n", "body-rewritten 11 major", "$7"},
		{"claude-code", body("Use `=A2*$B$1`."), "body-rewritten 10 major", ""},
		{"codex spec", body("It costs $0.02."), "", ""},
		{"claude-code", body("Compare $0 with $1, $2 and $3. It costs $300, $2k or \\$1.50."), "", ""},
		{"claude-code", fence("sh", "gh pr view $1 | awk '{print}' > $2"), "", ""},
		{"claude-code", fence("sh", "awk -F, '\n  { print $2 }'"), "body-rewritten 12 major", ""},
		{"claude-code", fence("bash", "greet() {\n  echo \"${X} $1\"\n}"), "body-rewritten 12 major", ""},
		{"claude-code", fence("sql", "select * from t where id = $1"), "body-rewritten 11 major", ""},
		{"claude-code", with("argument-hint: id\n") + "```sql\nselect * from t where id = $1\n```\n", "", ""},
		{"claude-code", body("Branch: !`git branch --show-current`"), "", ""},
		{"claude-code", fence("diff", "!`git diff`"), "", ""},
		{"claude-code", fence("markdown", "Status: !`git status`\nLog: !`git log`"), "body-rewritten 11 major", "git status"},
		{"claude-code", body("Write `ship !` or `wait`."), "body-rewritten 10 blocker", "aborted"},
		{"claude-code", body("Write `ship!` or `!` or `wait`."), "", ""},
	})
}

func TestCommandsNeedLittle(t *testing.T) {
	for text, want := range map[string]string{
		"List the columns of $1.\n":                                 "",
		"---\nA rule, then text.\n":                                 "",
		"---\nargument-hint: [a] [b]\nname: Any Name\n---\nList.\n": "",
		"---\ndescription: List\n\nList the columns.\n":             "front-matter-missing 1 blocker",
		"---\ndescription: \"List\n---\nList.\n":                    "yaml-invalid 2 blocker",
	} {
		result := ruletest.Case{Files: files{".claude/commands/Columns.md": text}}.Check(t, Rules...)
		if got := summary(result.Findings); got != want || len(result.Unknowns) > 0 {
			t.Errorf("%q: got %q and %v, want %q", text, got, result.Unknowns, want)
		}
	}
}

func BenchmarkRules(b *testing.B) {
	all := files{}
	for i := range 200 {
		name := "skill-" + strings.Repeat("a", 1+i%20) + strings.Repeat("b", 1+i/20)
		all[".claude/skills/"+name+"/SKILL.md"] = named(name) + strings.Repeat("Read the next row and note what it holds.\n", 240)
	}
	for b.Loop() {
		ruletest.Case{Files: all}.Check(b, Rules...)
	}
}

func TestANameThatDiffersWhereNothingIsInstalledFrom(t *testing.T) {
	const source, template = "catalogue/columns/SKILL.md", ".agents/skills/csv-columns/assets/template/SKILL.md"
	for _, c := range []struct {
		files files
		want  finding.Severity
	}{
		{files{source: with("") + "Draft.\n", ".claude/skills/csv-columns/SKILL.md": with("")}, finding.Advisory},
		{files{source: with("")}, finding.Blocker},
		{files{"csv-columns/codex/SKILL.md": with("")}, finding.Advisory},
		{files{"tables/codex/SKILL.md": with("")}, finding.Blocker},
		{files{template: named("new-skill"), ".agents/skills/csv-columns/SKILL.md": with("")}, finding.Advisory},
	} {
		if got := (ruletest.Case{Files: c.files}).Findings(t, nameFolderMismatch); len(got) != 1 || got[0].Severity != c.want {
			t.Errorf("%q: got %s, want %s", c.files, summary(got), c.want)
		}
	}
}
