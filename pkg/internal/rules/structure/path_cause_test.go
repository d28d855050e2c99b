package structure

import (
	"maps"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func otherSkill(name, body string) string {
	return "---\nname: " + name + "\ndescription: Bakes.\n---\n" + body + "\n"
}

func TestOneMistakeIsOneCauseAndIsFixedWhereCertain(t *testing.T) {
	for name, c := range map[string]struct {
		files  rule.Example
		causes int
		fixed  string
	}{
		"a renamed folder": {
			example("[a](docs/a.md) [b](docs/b.md#x)\n", "references/a.md", "a", "references/b.md", "b"), 1, "[a](references/a.md) [b](references/b.md#x)\n",
		},
		"files in siblings": {
			example("[a](references/yeast.md) [b](references/icing.md)\n", "/skills/bread/SKILL.md", otherSkill("bread", "[b](references/icing.md)"),
				"/skills/bread/references/yeast.md", "a", "/skills/cake/SKILL.md", otherSkill("cake", ""), "/skills/cake/references/icing.md", "b"),
			1, "[a](../bread/references/yeast.md) [b](../cake/references/icing.md)\n",
		},
		"a file in two siblings": {
			example("[a](references/yeast.md)\n", "/skills/bread/SKILL.md", otherSkill("bread", ""), "/skills/bread/references/yeast.md", "a",
				"/skills/buns/SKILL.md", otherSkill("buns", ""), "/skills/buns/references/yeast.md", "b"), 1, "[a](references/yeast.md)\n",
		},
		"two files of the name": {example("[a](a.md)\n", "references/a.md", "a", "notes/a.md", "b"), 1, "[a](a.md)\n"},
		"two missing folders":   {example("[a](references/a.md) [b](references/x/b.md) [c](assets/c.png)\n"), 2, "[a](references/a.md) [b](references/x/b.md) [c](assets/c.png)\n"},
	} {
		repo, causes := maps.Clone(c.files), map[string]bool{}
		found := ruletest.Case{Files: repo}.Findings(t, linkBroken)
		for i := len(found) - 1; i >= 0; i-- {
			if causes[found[i].CauseID()] = true; found[i].Fix != nil {
				repo = applied(repo, found[i])
			}
		}
		if len(causes) != c.causes || repo[entry] != example(c.fixed)[entry] {
			t.Errorf("%s: %d causes, and fixed to %q", name, len(causes), repo[entry])
		}
	}
}

func TestPathsThatAreNotTheSkillsOwn(t *testing.T) {
	linkBodies(t, pathMissing, bundle, map[string]string{
		"`HOME_DIR` is the caller's checkout, which\nmust hold `scripts/fit.py`.":   "",
		"```bash\nbox exec \"node scripts/seed.js\"\n```":                           "",
		"```bash\ncd /srv/app && python3 scripts/warm.py\n```":                      "",
		"```groovy\nsheet = \"${baseDir}/scripts/rows.py\"\n```":                    "",
		"For a new region, author a page:\n\n- `references/north.md` for its rules": "",
		"Load it with `import logo from './references/logo.png'`.":                  "",
		"- ✓ **Good**: `references/guide.md`":                                       "",
		"Each is in `references/layout-*.md` or `references/layout-<kind>.md`.":     "",
		"Anti-pattern: read `references/gone.md`.":                                  "",
		"You must not read `references/gone.md`.":                                   "",
		"Read `references/gone.md`.":                                                "major references/gone.md",
	})
}

func TestFilesThatNeedNoLink(t *testing.T) {
	hook := `{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"node \"${CLAUDE_PLUGIN_ROOT}/skills/recipe-scale/scripts/tally.cjs\""}]}]}}`
	repo := example("Scale it.\n", "skill-card.md", "# Card", "BENCHMARK.md", "# Results", "references/change-log.md", "# Past edits", "scripts/tally.cjs", "1", "scripts/lost.cjs", "1", "FORMS.md", "# Forms",
		"/.claude-plugin/plugin.json", `{"name":"kitchen"}`, "/hooks/hooks.json", hook)
	for r, want := range map[*rule.Rule]string{referenceUnlinked: "minor FORMS.md", scriptUnreferenced: "minor scripts/lost.cjs"} {
		if found := (ruletest.Case{Files: repo}).Findings(t, r); summary(found) != want || len(found[0].Related) > 0 {
			t.Errorf("got %s", messages(found))
		}
	}
}

func TestALinkEscapesWhatIsInstalled(t *testing.T) {
	plugins := rule.Example{
		"a/.claude-plugin/plugin.json": `{"name":"a"}`, "a/skills/bread/SKILL.md": otherSkill("bread", "[cake](../../../b/skills/cake/SKILL.md)"),
		"b/.claude-plugin/plugin.json": `{"name":"b"}`, "b/skills/cake/SKILL.md": otherSkill("cake", ""),
	}
	if got := summary(ruletest.Case{Files: plugins}.Findings(t, linkEscapes)); got != "minor ../../../b/skills/cake/SKILL.md" {
		t.Errorf("between plugins: got %q", got)
	}
	nested := example("Scale it.\n", "references/units.md", "# Units", "references/icing/SKILL.md", otherSkill("icing", "[units](../units.md)"))
	if got := summary(ruletest.Case{Files: nested}.Findings(t, linkEscapes)); got != "" {
		t.Errorf("within a parent: got %q", got)
	}
}

func TestInfinityIsJSONOnlyToPython(t *testing.T) {
	for script, want := range map[string]int{"scripts/load.py": 0, "scripts/load.js": 1} {
		repo := example("Scale it.\n", "limits.json", `{"most": Infinity}`, script, `open("limits.json")`)
		if found := (ruletest.Case{Files: repo}).Findings(t, dataFileInvalid); len(found) != want {
			t.Errorf("%s: got %s", script, messages(found))
		}
	}
}

func TestNonFiniteNumbersAreOneCause(t *testing.T) {
	repo := example("Scale it.\n", "most.json", `{"most": Infinity}`, "least.json", `{"least": -Infinity}`, "other.json", `{"most": Inches}`)
	causes := map[string]bool{}
	found := ruletest.Case{Files: repo}.Findings(t, dataFileInvalid)
	for _, f := range found {
		causes[f.CauseID()] = true
	}
	if len(found) != 3 || len(causes) != 2 {
		t.Errorf("got %d causes of %s", len(causes), messages(found))
	}
}

func TestOneCauseForSkillsThatAreMissingSideBySide(t *testing.T) {
	found := ruletest.Case{Files: example("See [frying](../fry/SKILL.md) and [baking](../bake/SKILL.md).\n")}.Findings(t, linkBroken)
	if len(found) != 2 || found[0].CauseID() != found[1].CauseID() {
		t.Errorf("got %v", found)
	}
}

func TestABodyBarelyOverItsLimit(t *testing.T) {
	for lines, want := range map[int]finding.Severity{505: finding.Advisory, 520: finding.Minor} {
		found := ruletest.Case{Files: example(strings.Repeat("Stir.\n", lines))}.Findings(t, bodyTooLong)
		if len(found) != 1 || found[0].Severity != want {
			t.Errorf("%d lines: got %v", lines, found)
		}
	}
}
