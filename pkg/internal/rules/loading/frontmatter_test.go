package loading

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

const everyHost = "spec claude-code claude-api codex gemini-cli copilot-cli vscode cursor opencode openclaw"

func TestCleanOnEveryHost(t *testing.T) {
	checkRows(t, []row{
		{everyHost, with(""), "", ""},
		{everyHost, strings.TrimSuffix(with(""), "\n"+sampleBody), "", ""},
		{everyHost, with("license: MIT\n\n# Who keeps it\nmetadata:\n  author: 数据组\n") + "\n---\nname: x\n---\n", "", ""},
		{everyHost, describedAs(">-\n  Lists columns: all of them, #1 first.\n  Use when asked about an export."), "", ""},
		{everyHost, describedAs(strings.Repeat("列", 1024)), "", ""},
		{everyHost, describedAs("列出表格的各列，适用于询问导出内容时。"), "", ""},
		{everyHost, describedAs(sampleDescription + " # TODO: shorten"), "", ""},
	})
}

func TestOpening(t *testing.T) {
	body := sampleBody[1:]
	checkRows(t, []row{
		{"spec codex gemini-cli opencode openclaw copilot-cli claude-api", body, "front-matter-missing 1 blocker", "no front matter"},
		{"claude-code cursor", body, "front-matter-missing 1 minor", ""},
		{"spec", "---\n" + sampleFields + sampleBody + "\n---\n\nMore.\n", "front-matter-missing 1 blocker", "never closed"},
		{"spec", sampleFields + "---\n" + sampleBody, "front-matter-missing 1 blocker", "no --- line above"},
		{"spec", "+++\nname = \"x\"\n+++\n", "front-matter-missing 1 blocker", "TOML"},
		{"spec", "", "front-matter-missing 1 blocker", ""},
		{"claude-code cursor", " \n", "front-matter-missing 1 major", "no instructions"},
		{"codex", "\uFEFF" + with(""), "front-matter-misplaced 1 blocker", "byte order mark"},
		{"spec claude-code opencode", "\uFEFF" + with(""), "front-matter-misplaced 1 minor", ""},
		{"codex", strings.ReplaceAll(with(""), "\n", "\r"), "front-matter-misplaced 1 blocker", "lone CR"},
		{"spec codex gemini-cli opencode openclaw copilot-cli", "\n" + with(""), "front-matter-misplaced 1 blocker", "blank line"},
		{"claude-code", "# Title\n" + with(""), "front-matter-misplaced 1 blocker", "silently ignores"},
		{"spec", "<!--\n" + strings.Repeat("licence\n", 30) + "-->\n" + with(""), "front-matter-misplaced 1 blocker", "comment"},
		{"spec", "```markdown\n" + with("") + "```\n", "front-matter-misplaced 1 blocker", "code fence"},
		{"spec codex", "—\n" + sampleFields + "—\n" + sampleBody, "front-matter-misplaced 1 blocker", "typographic"},
		{"spec", "---\u00A0\n" + with("")[4:], "front-matter-misplaced 1 blocker", "non-breaking"},
		{everyHost, "--- \n" + sampleFields + "--- \n" + sampleBody, "", ""},
		{"codex", describedAs("|\n  " + sampleDescription + "\n  ---\n  More."), "front-matter-misplaced 5 major", "ends the front matter"},
		{"spec openclaw", describedAs("|\n  " + sampleDescription + "\n  ---\n  More."), "", ""},
	})
}

func TestYAML(t *testing.T) {
	colon := describedAs("Lists the columns of a file. Use when: the user asks.")
	checkRows(t, []row{
		{"spec copilot-cli", colon, "yaml-invalid 3 blocker", "colon"},
		{"claude-code codex gemini-cli opencode openclaw cursor", colon, "yaml-invalid 3 minor", "Copilot CLI refuses"},
		{"openclaw", with("license: See: the file\n"), "yaml-invalid 4 blocker", ""},
		{"opencode codex", with("license: See: the file\n"), "yaml-invalid 4 minor", ""},
		{"opencode", with("allowed-tools: Bash(git: x)\n"), "yaml-invalid 4 blocker", ""},
		{"openclaw", with("argument-hint: [a] [b]\n"), "key-unknown 4 advisory; yaml-invalid 4 blocker", ""},
		{"claude-code", with("argument-hint: [a] [b]\n"), "yaml-invalid 4 advisory", ""},
		{"codex", describedAs("`csv` " + sampleDescription), "yaml-invalid 3 minor", ""},
		{"opencode spec", describedAs("`csv` " + sampleDescription), "yaml-invalid 3 blocker", "starts with `"},
		{"codex", describedAs(`"Tidy" ` + sampleDescription), "yaml-invalid 3 blocker", "quoted phrase"},
		{"claude-code", describedAs(`"` + sampleDescription), "yaml-invalid 3 blocker", "never closed"},
		{"codex spec", with("name: csv-columns\n"), "yaml-invalid 4 blocker", "twice"},
		{"codex gemini-cli", with("license: MIT\nlicense: MIT\n"), "yaml-invalid 5 minor", ""},
		{"codex openclaw", with("metadata:\n\ta: b\n"), "yaml-invalid 5 blocker", "tab"},
		{"opencode", with("metadata:\n\ta: b\n"), "yaml-invalid 5 minor", ""},
		{"gemini-cli", describedAs(sampleDescription + "\nAnd more."), "yaml-invalid 4 minor", "not indented"},
		{"spec gemini-cli", sample("name：csv-columns\ndescription：" + sampleDescription + "\n"), "yaml-invalid 2 blocker; yaml-invalid 3 blocker", "full-width"},
		{"spec", sample("name: csv-columns\ndescription:\u00A0" + sampleDescription + "\n"), "yaml-invalid 3 blocker", "U+00A0"},
		{"spec", sample("name: csv-columns\n  description: " + sampleDescription + "\n"), "yaml-invalid 3 blocker", "indented"},
		{"spec", sample("- a\n- b\n"), "yaml-invalid 2 blocker", "not a key"},
		{"claude-code", with("metadata:\n  a: *m\n"), "yaml-invalid 5 blocker", "anchor"},
		{"claude-code", with("metadata:\n  owner: &who finance\n  reviewer: *who\n  version: !!str 1.0\n"), "", ""},
		{"spec", with("metadata: " + strings.Repeat("[", 200) + "\n"), "file-unreadable 4 blocker", "nests deeper"},
		{everyHost, describedAs("Posts to #data. Use when asked to share an export."), "yaml-comment-truncates 3 major", "#data."},
		{"spec", describedAs("Counts the # of columns. Use when asked about an export."), "yaml-comment-truncates 3 major", ""},
	})
}

func TestSafeFixes(t *testing.T) {
	long := "Use when: " + strings.Repeat("asked ", 20) + "twice."
	folded := ">-\n  Use when: " + strings.Repeat("asked ", 14) + "asked\n  " + strings.Repeat("asked ", 5) + "twice."
	for _, c := range []struct{ host, before, after string }{
		{"codex", "\uFEFF" + with(""), with("")},
		{"spec", "\n\n" + with(""), with("")},
		{"spec", "<!-- Draft -->\n" + with(""), "---\n" + sampleFields + "---\n<!-- Draft -->\n\n" + sampleBody},
		{"spec", "```markdown\n" + with("") + "```\n", with("")},
		{"spec", "–––\n" + sampleFields + "–––\n" + sampleBody, with("")},
		{"spec", describedAs("列出各列。Use when: the user asks what an export holds. # TODO"), describedAs(`"列出各列。Use when: the user asks what an export holds." # TODO`)},
		{"spec", describedAs(long), describedAs(folded)},
		{"spec", describedAs("Posts to #data. Use when asked to share an export."), describedAs(`"Posts to #data. Use when asked to share an export."`)},
		{"spec", sample("name：csv-columns\ndescription:\u00A0" + sampleDescription + "\n"), with("")},
		{"copilot-cli", with("argument-hint: [file] # shown\n"), with("argument-hint: \"[file]\" # shown\n")},
		{"claude-code", with("argument-hint: [a] [b]\n"), with("argument-hint: \"[a] [b]\"\n")},
		{"spec", sample("description: " + sampleDescription + "\n"), with("")},
		{"spec", sample("name:\ndescription: " + sampleDescription + "\n"), with("")},
		{"spec", sample("Name: csv-columns\ndescription: " + sampleDescription + "\n"), with("")},
		{"claude-code", with("user_invokable: false\nallowedTools: Read\n"), with("user-invocable: false\nallowed-tools: Read\n")},
		{"claude-code", with("allowed_tools: Bash\n"), with("allowed_tools: Bash\n")},
		{"claude-code", with("") + "From $0.02 to $1,200 for $0.\n", with("") + "From \\$0.02 to \\$1,200 for $0.\n"},
		{"claude-code codex", with("") + "`awk '{print $1}'`\n", with("") + "`awk '{print $1}'`\n"},
		{"spec", named("other"), named("other")},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			before, after := strings.ReplaceAll(c.before, "\n", newline), strings.ReplaceAll(c.after, "\n", newline)
			if got := applyFixes(t, onHosts(ruletest.Case{Files: files{samplePath: before}}, c.host), false)[samplePath]; got != after {
				t.Errorf("%q:\n got %q\nwant %q", before, got, after)
			}
		}
	}
}

func TestOtherFixes(t *testing.T) {
	var wide strings.Builder
	wide.WriteString("\xFF\xFE")
	for _, b := range []byte(with("")) {
		wide.Write([]byte{b, 0})
	}
	for _, before := range []string{named("other"), named("CSV Columns"), "---\n" + sampleFields + sampleBody, wide.String(), strings.ReplaceAll(with(""), "\n", "\r")} {
		if got := applyFixes(t, ruletest.Case{Files: files{samplePath: before}}, true)[samplePath]; got != with("") {
			t.Errorf("%q became %q", before, got)
		}
	}
}

// FuzzRules holds that no entry file crashes a rule, and that safe fixes settle without making valid YAML invalid.
func FuzzRules(f *testing.F) {
	for _, text := range []string{
		with(""), "\n" + with("user_invocable: x\n"), describedAs("a: b #c\nd"), "---\nname: [a]\ndescription: # x\n---\n$1 `a !` b `c`\n",
		"```\n—\nname：a\n—\n```", "---\n{name: a, description: <b>}\n---", "---\nname: a\n\n# T\ntext", with("") + "```sh\nf() { awk '$1' $2; }\n !`x`\n```\n",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		c := onHosts(ruletest.Case{Files: files{samplePath: text}}, "spec claude-code gemini-cli copilot-cli")
		before := summary(found(t, c))
		c.Files = applyFixes(t, c, false)
		if after := summary(found(t, c)); strings.Contains(after, "yaml-invalid") && !strings.Contains(before, "yaml-invalid") {
			t.Errorf("%q was broken as %q", text, c.Files[samplePath])
		}
	})
}
