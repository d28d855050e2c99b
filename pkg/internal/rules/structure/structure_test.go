package structure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

const (
	dir   = "skills/recipe-scale/"
	entry = dir + "SKILL.md"
)

func messages(found []*finding.Finding) string {
	var parts []string
	for _, f := range found {
		parts = append(parts, f.Message.String())
	}
	return strings.Join(parts, "; ")
}

// expect checks that a rule gives one finding that says something or, for "", none.
func expect(t *testing.T, r *rule.Rule, repo rule.Example, name, want string) {
	t.Helper()
	found := ruletest.Case{Files: repo}.Findings(t, r)
	if got := messages(found); !strings.Contains(got, want) || len(found) != min(len(want), 1) {
		t.Errorf("%s on %q\n got %q\nwant %q", r.ID, name, got, want)
	}
}

func bodies(t *testing.T, r *rule.Rule, cases map[string]string) {
	t.Helper()
	for body, want := range cases {
		repo := example(body + "\n")
		expect(t, r, repo, source.Clip(body, 100), want)
		repo[entry] = strings.ReplaceAll(repo[entry], "\n", "\r\n")
		expect(t, r, repo, source.Clip(body, 100), want)
	}
}

// applied returns a repository with a finding's fix made.
func applied(repo rule.Example, f *finding.Finding) rule.Example {
	repo = maps.Clone(repo)
	if f.Fix != nil {
		for _, edit := range slices.SortedFunc(slices.Values(f.Fix.Edits), func(a, b finding.Edit) int { return cmp.Compare(b.Span.Start, a.Span.Start) }) {
			repo[edit.Path] = repo[edit.Path][:edit.Span.Start] + edit.New + repo[edit.Path][edit.Span.End:]
		}
	}
	return repo
}

func TestStepNumbering(t *testing.T) {
	bodies(t, stepNumbering, map[string]string{
		"1. a\n2. b\n4. c\n6. d": "jumps from 2 to 4",
		"## 1. a\n\n## 2. b\n\n${tests ? \"**3. c**\" : \"\"}\n\n## 4. d": "",
		"## 1. a\n\n## 2. b\n\n${tests ? \"3. c\" : \"\"}\n\n## 4. d":     "",
		"## Examples\n\n### Bread\n\n**Step 1:** A\n\n**Step 3:** B":      "",
		"## Examples\n\n1. a\n3. b":                                       "jumps from 1 to 3",
		"1. a\n2. b\n2. c":                                                "2 is used twice",
		"1. a\n2. b\n3. c\n2. d":                                          "back from 3 to 2",
		"**Step 1:** A\n\n**Step 3:** B":                                  "jumps from 1 to 3",
		"## 第 1 步：称重\n\n## 第 3 步：混合":                                      "jumps from 1 to 3",
		"## 🥣 1. A\n\n## 🥣 2. B\n\n## 🥣 2. C":                             "2 is used twice",
		"1. a\n1. b\n1. c\n\nAgain:\n\n0. a\n1. b":                        "",
		"## Step 1\n\n## Steps 2-4\n\n## Step 5":                          "",
		"## Step 2: A\n\n## Step 2.5: B\n\n## Step 3":                     "",
		"## Step 1\n\n### Step 2\n\n## Step 3":                            "",
		"## Step 2: A\n\n## Step 2 (alternative): B":                      "",
		"- Phase 1: a\n- Phase 3: b":                                      "",
		"## 1. A\n\n## 404. B\n\n```\n1. a\n3. b\n```":                    "",
	})
}

func TestRenumbering(t *testing.T) {
	for body, want := range map[string]string{
		"## Step 1: A\n\n## Step 3: B\n\nAs in step 1.\n\n## Step 4: C\n": "## Step 1: A\n\n## Step 2: B\n\nAs in step 1.\n\n## Step 3: C\n",
		"1. a\n2. b\n2. c\n3. d\n":                                        "1. a\n2. b\n3. c\n4. d\n",
		"1. a, then go to step 3\n3. b\n":                                 "",
		"1. a\n3. b\n\nRepeat steps 1-3.\n":                               "",
		"[b](#3-b)\n\n## 1. A\n\n## 3. B\n":                               "",
		"## 1. A\n\n## 3. B\n\n### 3.1 Part\n":                            "",
		"## 步骤 1：称重\n\n回到第 3 步。\n\n## 步骤 3：混合\n":                          "",
		"8. a\n9. b\n9. c\n   more, indented under it\n":                  "",
	} {
		repo := example(body)
		if got := applied(repo, ruletest.Case{Files: repo}.Findings(t, stepNumbering)[0])[entry]; got != example(cmp.Or(want, body))[entry] {
			t.Errorf("%q became %q", body, got)
		}
	}
	if f := (ruletest.Case{Files: example("1. a\n3. b\n", "references/a.md", "Used in step 3.")}).Findings(t, stepNumbering)[0]; f.Fix != nil {
		t.Error("a step that another file refers to is renumbered")
	}
}

func TestStepReferences(t *testing.T) {
	const steps = "1. a\n2. b\n\n"
	bodies(t, stepReferenceDangling, map[string]string{
		steps + "See Step 9, then go to step 9.":               "no step 9: the steps end at 2",
		steps + "失败时回到步骤 5。":                                   "no step 5",
		steps + "**After this skill:**\n\n- Proceed to Step 5": "",
		steps + "Go to step 9.\n\n## Serving (Step 9)":         "",
		steps + "Return to step 2.":                            "",
		steps + "See step 9 of the manual.":                    "",
		steps + "See step 9 in setup.md.":                      "",
		steps + "Go to step 3.\n\n| 3 | c |":                   "",
		"See step 9.":                                          "",
	})
}

func TestCounts(t *testing.T) {
	const three = "\n\n- a\n  - nested\n- b\n- c"
	bodies(t, countMismatch, map[string]string{
		"Follow these **four** simple steps:" + three:                    "announces 4, but the list has 3",
		"Mix. There are 2 modes:" + three:                                "announces 2",
		"执行以下两项检查：" + three:                                              "announces 2",
		"Three checks:" + three:                                          "",
		"Pick two options:" + three:                                      "",
		"Generate five questions:" + three:                               "",
		"There are 2-4 stages:" + three:                                  "",
		"Follow these three steps:\n\n1. a\n2. b\n\n```\nx\n```\n\n3. c": "",
	})
}

func TestLeftovers(t *testing.T) {
	bodies(t, placeholderLeft, map[string]string{
		"[TODO: one]\n\n- [TODO: two]": "has 1 more", "TBD": "template text",
		"1. TODO: write the steps": "template text", "Mix well. [TODO: say how long]": "template text",
		"[Insert description here]": "template text", "- [Add your steps here]": "template text", "[Insert the customer's name here]\n\n[Add steps here](a.md)": "",
		"<Describe what this skill does>": "template text", "<Add your steps here>": "template text", "<Describe the bug>\n\n<details>": "",
		"待补充：换算规则": "template text",
		"Search for TODO: comments.\n\n- TODO: marks open work\n\n> [TODO: quoted]\n\n[TODO list](a.md)\n\n[Customer name]": "",
	})
	bodies(t, homePath, map[string]string{
		"`/home/tkowalczyk/a` and /home/tkowalczyk/b": "of tkowalczyk", `Open C:\Users\mnovak\a.txt`: "of mnovak", "路径：/Users/王五/a": "of 王五",
		"/Users/you/a /home/runner/work /home/$USER/a https://example.com/home/about/us api/Users/list/all": "",
		"Read /Users/alice/recipes.":          "of alice",
		"useradd baker && cd /home/baker/app": "", "Never write /Users/mnovak/a.": "", "Ask for a folder (e.g., /home/mnovak/a).": "",
	})
}

func TestCountThatPointsBelow(t *testing.T) {
	bodies(t, countMismatch, map[string]string{
		"Follow the 3 steps below.\n\n1. Weigh\n2. Mix\n3. Bake\n4. Cool": "announces 3", "Follow the 2 steps below.\n\n1. Weigh\n2. Mix": "",
	})
}

func TestLength(t *testing.T) {
	bodies(t, bodyTooLong, map[string]string{
		strings.Repeat("a\n", 499) + "a": "", strings.Repeat("a\n", 500) + "a": "501 lines",
		strings.Repeat("a - ", 3500): "", strings.Repeat("a ", 3501): "3501 words", strings.Repeat("面粉", 3501): "3501 words",
	})
}

func TestMovingASection(t *testing.T) {
	const limit = "version: 1\nrules:\n  body-too-long:\n    max-lines: 30\n"
	rows := strings.Repeat("- Flour: 120 g\n", 30)
	repo := example("# Scale\n\nSee [dry goods](#dry-goods).\n\n## Tables\n\n### Dry goods\n\n"+rows+
		"\n[![a](assets/a.svg)](references/tables.md) [up](#rounding) [in](#dry-goods) [web](https://example.com)\n\n## Rounding\n\nRound.\n",
		"references/tables.md", "x", "assets/a.svg", "x", "/.triggerlint.yml", limit)
	f := ruletest.Case{Files: repo}.Findings(t, bodyTooLong)[0]
	if f.Fix == nil || f.Fix.Safe {
		t.Fatalf("the fix is %+v", f.Fix)
	}
	fixed := applied(repo, f)
	if left := (ruletest.Case{Files: fixed}).Check(t, Rules...).Findings; len(left) > 0 {
		t.Errorf("left: %s", messages(left))
	}
	if moved := fixed[dir+"references/tables-2.md"]; !strings.Contains(moved, "[![a](../assets/a.svg)](../references/tables.md) [up](../SKILL.md#rounding) [in](#dry-goods) [web](https:") {
		t.Errorf("the new file is %q", moved)
	}
	if !strings.Contains(fixed[entry], "(references/tables-2.md#dry-goods).\n\n## Tables\n\nRead [references/tables-2.md]") {
		t.Errorf("SKILL.md is %q", fixed[entry])
	}
	for _, kept := range []string{
		"## When Not to Use\n\n", "## Tables\n\nGet the user's approval first.\n\n", "## Tables\n\nRun `git push --force`.\n\n",
		"## Tables\n\nScale $ARGUMENTS.\n\n", "## Tables\n\n### Step 1: Weigh\n\n", "## Tables\n\n[a][r]\n\n[r]: https://example.com\n\n",
	} {
		if f := (ruletest.Case{Files: example(kept+rows+"\n## Rounding\n", "/.triggerlint.yml", limit)}).Findings(t, bodyTooLong)[0]; f.Fix != nil {
			t.Errorf("%q is moved", kept)
		}
	}
}

func TestDuplicates(t *testing.T) {
	passage := func(words int) string {
		var text strings.Builder
		for i := range words {
			fmt.Fprintf(&text, "word%d ", i)
		}
		return text.String()
	}
	for lead := range 80 {
		other := strings.Repeat("other ", lead)
		expect(t, sectionDuplicated, example("Intro. "+passage(75), "references/a.md", other+strings.ToUpper(passage(90))), other, "75 words")
		expect(t, sectionDuplicated, example("Intro. "+passage(74), "references/a.md", other+passage(90)), other, "")
	}
	notice := "Licensed under these terms: " + passage(80)
	expect(t, sectionDuplicated, example(notice, "references/a.md", notice), "a licence notice", "")
	built := "<!-- Generated from SKILL.md; do not edit. -->\n\n" + passage(90)
	expect(t, sectionDuplicated, example(passage(90), "references/a.md", built), "a generated page", "")
	code := "```\n" + passage(90) + "\n```\n"
	expect(t, sectionDuplicated, example(code, "references/a.md", code), "code", "")
}

func TestDataFiles(t *testing.T) {
	for _, c := range [][3]string{
		{"a.json", "{\"a\": 1 // one\n}", "no comments"},
		{"a.json", "{\"a\": [1,\r\n", "ends before"},
		{"a.json", "{\"名\": '值'}", "invalid character"},
		{"a.json", "{\"a\": \"\xE9\"}", "not UTF-8"},
		{"a.jsonl", "{}\n{]\n", "JSON Lines"},
		{"tsconfig.json", "{/* a */ \"a\": 1 \"b\": 2}", "invalid character"},
		{"a.yaml", "a: b: c\n", "not valid YAML"},
		{"a.yml", "a: [1, 2\nb: 3\n", "not valid YAML"},
		{"a.png", "\xFF\xD8\xFF\xE0", "content is JPG"},
		{"a.docx", "<html>Not found</html>", "plain text"},

		{"a.json", " \n", ""}, {"a.png", "", ""}, {"a.pdf", lfsPointer + ".example.com/spec/v1\n", ""}, {"a.pdf", "%PDF-1.7", ""},
		{"a.json", "\uFEFF{}\n{}\n", ""}, {"a.json", "{\"a\": {{count}}}", ""}, {"a.json", "{\"a\": ${COUNT}}", ""},
		{"tsconfig.base.json", "{\n// a \"b\n\"a\": \"//\", /* c */\n}", ""}, {"tests/a.json", "{", ""},
		{"a.yaml", "base: &b {x: 1}\nuse:\n  <<: *b\n  ref: !Ref other\n  get: !GetAtt [a, b]\n---\n- 2\n...\n", ""},
		{"a.yaml", "{{- if .Values.a }}\na: {{ .Values.a }}\n{{- end }}\n", ""}, {"a.yaml", "# only a comment\n", ""},
	} {
		expect(t, dataFileInvalid, example("Mix.\n", "assets/"+c[0], c[1]), c[1], c[2])
	}
}

// bombs are YAML texts that are slow to parse or to expand.
func bombs(size int) map[string]string {
	var keys, aliases, stairs strings.Builder
	aliases.WriteString("a0: &a0 [x]\n")
	for i := 1; keys.Len() < size; i++ {
		fmt.Fprintf(&keys, "k%d: v\n", i)
		if i < 60 {
			fmt.Fprintf(&aliases, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
		}
		if stairs.Len() < size {
			stairs.WriteString(strings.Repeat(" ", i) + "a:\n")
		}
	}
	texts := map[string]string{"keys": keys.String(), "aliases": aliases.String(), "stairs": stairs.String()}
	for _, unit := range []string{"[", "{a: ", "- ", "? ", "!a ", "&a ", "a: ", "---\n", "- a\n", "-\n", "? a\n", "a\n", "\"", "# a\n", "a:\n", "[a,", "- !a\n", "- &a\n", "- {a, b}\n", "- {a: , b: }\n", "- a:\n"} {
		texts[unit] = strings.Repeat(unit, size/len(unit))
	}
	return texts
}

func TestBombsAreUnknown(t *testing.T) {
	texts := bombs(64 << 10)
	for name, text := range map[string]string{"a.yaml": texts["["], "b.yaml": texts["keys"], "c.json": texts["["], "d.yaml": texts["- !a\n"]} {
		if result := (ruletest.Case{Files: example("Mix.\n", name, text)}).Check(t, dataFileInvalid); len(result.Findings) != 0 || len(result.Unknowns) != 1 {
			t.Errorf("%s: %s, and the unknowns %v", name, messages(result.Findings), result.Unknowns)
		}
	}
	expect(t, dataFileInvalid, example("Mix.\n", "a.yaml", texts["aliases"]), "aliases", "")
}

func BenchmarkYAMLBombs(b *testing.B) {
	for name, text := range bombs(maxYAMLSize - 1024) {
		b.Run(fmt.Sprintf("%q", name), func(b *testing.B) {
			for b.Loop() {
				yamlFault(source.New("a.yaml", text))
			}
		})
	}
}

func TestRequiredKeys(t *testing.T) {
	const keys = "version: 1\nrules:\n  keys-required:\n    keys: [name, license]\n"
	for _, c := range []struct {
		profile      config.Profile
		config, want string
	}{{config.Standard, keys, "1:1 minor"}, {config.Architect, keys, "1:1 blocker"}, {config.Architect, "version: 1\n", ""}} {
		repo := ruletest.Case{Files: example("Mix.\n", "/.triggerlint.yml", c.config), Flags: config.Flags{Profile: c.profile}}
		if got := ruletest.Places(repo.Findings(t, keysRequired)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.profile, got, c.want)
		}
	}
}

func TestEvalsAndCompletion(t *testing.T) {
	for _, file := range []string{"evals/evals.json", "/tests/recipe-scale/case.yaml"} {
		expect(t, evalsMissing, example("Mix.\n", file, "{}", "/.triggerlint.yml", evalsConfig), file, "")
	}
	expect(t, evalsMissing, example("Mix.\n"), "no config", "")
	bodies(t, completionUnchecked, map[string]string{
		"## Step 1: A\n\n## Step 2: B\n\n## Step 3: C": "ends here", "## Tips\n\n1. a\n2. b\n3. c": "", "## 流程\n\n1. 称重\n2. 混合\n3. 核对总量": "",
	})
}

func FuzzRules(f *testing.F) {
	f.Add("## Step 1\n\nThese two steps:\n\n1. a\n3. see step 9 in /home/a1/b\n\n## 第2步\n\n[TODO: x] C:\\Users\\ab\\c", "{\"a\": [1,] /* b */}")
	f.Fuzz(func(t *testing.T, body, data string) {
		repo := example(body, "a.jsonc", data, "b.json", data, "c.yaml", data, "references/d.md", body,
			"/.triggerlint.yml", "version: 1\nrules:\n  body-too-long:\n    max-lines: 8\n  section-duplicated:\n    min-words: 5\n")
		for _, found := range (ruletest.Case{Files: repo}).Check(t, Rules...).Findings {
			if found.Start.Line < 1 || found.Suggestion.IsZero() {
				t.Errorf("%+v", found)
			}
		}
	})
}

func TestATemplateMayHavePlaceholders(t *testing.T) {
	const text = "---\nname: blank\ndescription: Scales a recipe.\n---\n\n[TODO: say how to round]\n"
	for path, want := range map[string]int{"templates/blank/SKILL.md": 0, "skills/templates/SKILL.md": 1} {
		if found := (ruletest.Case{Files: map[string]string{path: text}}).Findings(t, placeholderLeft); len(found) != want {
			t.Errorf("%s: got %d findings, want %d", path, len(found), want)
		}
	}
}

func TestFilesThatNeedNoMention(t *testing.T) {
	for _, c := range []struct {
		rule                   *rule.Rule
		body, file, text, want string
	}{
		{referenceUnlinked, "Scale it.", "HANDOVER.md", "Notes.", ""},
		{referenceUnlinked, "Scale it.", "EXAMPLES.md", "Two cups.", "EXAMPLES.md"},
		{referenceUnlinked, "Scale it.", "单位.md", "Two cups.", "单位.md"},
		{scriptUnreferenced, "Run `to-grams 2 cups`.", "scripts/to-grams.py", "print(2)", ""},
		{scriptUnreferenced, "Then\nscale each amount.", "scripts/scale.py", "print(2)", "scale.py"},
		{scriptUnreferenced, "Scale it.", "scripts/install.sh", "echo ok", ""},
		{scriptUnreferenced, "Scale it.", "scripts/validate.py", `open("SKILL.md")`, ""},
		{scriptUnreferenced, "Scale it.", "scripts/validate.py", `open("recipe.txt")`, "validate.py"},
		{pathMissing, "Read `${CLAUDE_SKILL_DIR}/pantry.yml`.", "pantry.yml.example", "flour: 1", ""},
		{pathMissing, "Read `${CLAUDE_SKILL_DIR}/pantry.yml`.", "larder.yml.example", "flour: 1", "pantry.yml"},
		{pathMissing, "```sh\nbash scripts/note.sh \"the bug in scripts/oven.sh is back\"\n```", "scripts/note.sh", "echo ok", ""},
		{pathMissing, "Run `scripts/timed.py`.", "scripts/timed.py", "\"\"\"\npython3 timed.py -- python3 scripts/oven.py\n\"\"\"", ""},
		{homePath, "User: scale /Users/tkowalczyk/soup.txt", "README.md", "Notes.", ""},
	} {
		expect(t, c.rule, example(c.body+"\n", c.file, c.text+"\n"), c.file, c.want)
	}
}
