package structure

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

// summary gives each finding as "severity evidence", with "=> replacement" if it has one line to paste.
func summary(found []*finding.Finding) string {
	var parts []string
	for _, f := range found {
		part := f.Severity.String() + " " + f.Evidence
		if f.Replacement != "" && !strings.Contains(f.Replacement, "\n") {
			part += " => " + f.Replacement
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}

// bodies runs a rule on each body, with LF and with CRLF, in a repository that has the given files.
func linkBodies(t *testing.T, r *rule.Rule, files map[string]string, cases map[string]string) {
	t.Helper()
	for body, want := range cases {
		for _, newline := range []string{"\n", "\r\n"} {
			repo := example(body + "\n")
			repo[entry] = strings.ReplaceAll(repo[entry], "\n", newline)
			maps.Copy(repo, files)
			if got := summary(ruletest.Case{Files: repo}.Findings(t, r)); got != want {
				t.Errorf("%q\n got %q\nwant %q", body, got, want)
			}
		}
	}
}

var bundle = map[string]string{
	dir + "references/units.md": "# Units\n\n## Dry goods\n", dir + "references/unit table.md": "x", dir + "references/单位.md": "x",
	dir + "scripts/scale.py": "print(2)\n", "docs/ovens.md": "x",
	"skills/baking/bread/SKILL.md": "---\nname: bread\ndescription: Bakes.\n---\n", "skills/baking/bread/references/yeast.md": "x",
}

func TestALinkThatABuildSupplies(t *testing.T) {
	linkBodies(t, linkBroken, map[string]string{
		dir + "needs.yml": "needs:\n  - grains/*.md\nhas: [SKILL.md, references/salt.md]\n", "pool/grains/rice.md": "x", "pool/fats.md": "x", "pool/salt.md": "x",
		"build.sh": "cp pool/fats.md \"$out/references/\"\necho pool/salt.md\n",
	}, map[string]string{
		"[a](references/grains/rice.md)": "advisory references/grains/rice.md", "[a](references/fats.md)": "advisory references/fats.md",
		"[a](references/grains/rye.md)": "blocker references/grains/rye.md", "[a](references/salt.md)": "blocker references/salt.md",
		"[a](../gone/SKILL.md)": "blocker ../gone/SKILL.md",
	})
}

func TestALinkToWhatTheSkillGenerates(t *testing.T) {
	linkBodies(t, linkBroken, map[string]string{dir + "menu.py": "print(2)\n"}, map[string]string{
		"Save the report to [menu](menu.md).":                          "",
		"**Files written:**\n- [list](list.md)\n\nRead [it](list.md).": "",
		"**Files written:**\n- A list, laid out as [here](layout.md)":  "blocker layout.md",
		"**Files written:**\n- [list](references/list.md)":             "blocker references/list.md",
		"**Files to read:**\n- [list](list.md)":                        "blocker list.md",
	})
}

func TestLinkBroken(t *testing.T) {
	linkBodies(t, linkBroken, bundle, map[string]string{
		"[a](references/gone.md) and [b](references/gone.md#x)":  "blocker references/gone.md",
		"![a](assets/oven.png)":                                  "blocker assets/oven.png",
		"[a][r]\n\n[r]: forms.md":                                "blocker [a][r]",
		"[a](./References/UNITS.md#dry-goods)":                   "blocker ./References/UNITS.md#dry-goods => ./references/units.md#dry-goods",
		"[a](references\\units.md)":                              "blocker references\\units.md => references/units.md",
		"[a](reference/units.md)":                                "blocker reference/units.md => references/units.md",
		"[a](references/unit-table.md)":                          "blocker references/unit-table.md => references/unit%20table.md",
		"[a](docs/ovens.md)":                                     "blocker docs/ovens.md => ../../docs/ovens.md",
		"[a](../bread/SKILL.md)":                                 "blocker ../bread/SKILL.md => ../baking/bread/SKILL.md",
		"见[表](references/烤箱温度表.md)":                              "blocker references/烤箱温度表.md",
		"[a](${CLAUDE_SKILL_DIR}/jobs/run.md)":                   "blocker ${CLAUDE_SKILL_DIR}/jobs/run.md",
		"For example output, see [a](references/soup.md).":       "blocker references/soup.md",
		"Be strict, e.g. as in [the guide](references/soup.md).": "blocker references/soup.md",
		"Cite it, for example: see [a](references/soup.md). Or e.g. \"see [b](references/stew.md)\".": "",
		"Read [a](references/local.md) if it exists.":                                                 "major references/local.md",

		"[a](references/unit%20table.md) [b](<references/unit table.md>) [c](references/) [d](references/单位.md) [e](scripts/scale.py:3)": "",
		"[a](https://example.com/x.md) [b](/docs/x.md) [c](#top) [d](mailto:a@example.com) [e](www.example.com/x.md)":                    "",
		"[a](references/{name}.md) [b](path/to/it.md) [c](...) [d](url) [e](references/YYYY-notes.md)":                                   "",
		"`[a](gone.md)` <!-- [b](gone.md) -->\n\n    [c](gone.md)\n\n~~~\n[d](gone.md)\n~~~":                                             "",
		"Cite a source, for example [a](references/soup.md).":                                                                            "",
		"Read [the app](src/main.ts), [notes](CLAUDE.md) and your project's [plan](plan.md).":                                            "",
		"## [Dish]\n\n[Summary]\n\n- [Steps](./dish-steps.md)":                                                                           "",
		"Use this template:\n\n> Details are in [the log](log.md).":                                                                      "",
		"[a](${CLAUDE_PLUGIN_ROOT}/x.md) [b](${CLAUDE_PROJECT_DIR}/notes.md)":                                                            "",
	})
}

func TestLinksInOtherFiles(t *testing.T) {
	repo := example("See references/a.md.\n", "references/a.md", "[gone](lost.md) [from the skill's folder](references/b.md)\n", "references/b.md", "x",
		"templates/page.md", "[filled in later](next.md)\n")
	repo[".claude/commands/cook.md"] = "[from the root](docs/ovens.md) [gone](../gone.md) [the user's](notes/plan.md)\n"
	repo["docs/ovens.md"] = "x"
	if got, want := summary(ruletest.Case{Files: repo}.Findings(t, linkBroken)), "major ../gone.md; major lost.md"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLinkBeyondTheRepositoryIsUnknown(t *testing.T) {
	c := ruletest.Case{Files: example("[a](../../../elsewhere/a.md) [b](shared/b.md)\n"), Links: map[string]string{dir + "shared": "/opt/shared"}}
	if result := c.Check(t, linkBroken); len(result.Findings) != 0 || len(result.Unknowns) != 2 {
		t.Errorf("got %s, and the unknowns %v", summary(result.Findings), result.Unknowns)
	}
}

func TestPathMissing(t *testing.T) {
	linkBodies(t, pathMissing, bundle, map[string]string{
		"Read `references/gone.md`, then references/gone.md again.": "major references/gone.md",
		"```sh\npython3 scripts/scales.py --ratio 2\n```":           "major scripts/scales.py => scripts/scale.py",
		"Run `${CLAUDE_SKILL_DIR}/tools/convert.sh`.":               "major ${CLAUDE_SKILL_DIR}/tools/convert.sh",
		"Use the template in `assets/card.html`.":                   "major assets/card.html",
		"See `assets/oven.json`.":                                   "major assets/oven.json",
		"详见 references/烤箱温度表.md。":                                   "major references/烤箱温度表.md",
		"Read references/UNITS.md.":                                 "major references/UNITS.md => references/units.md",

		"Run `<skill-dir>/scripts/scale.py` or SKILL_DIR/scripts/scale.py, and read `references/unit table.md`.": "",
		"Write `references/notes.md`. Later, read `references/notes.md`.":                                        "",
		"- **Good**: `references/ovens.md`\n- ✗ `references/Oven Notes.md`":                                      "",
		"Read `references/local.md` if it exists.":                                                               "",
		"Run the project's `scripts/lint.sh`. Open `src/main.go`.":                                               "",
		"Read `references/<cuisine>.md`, `references/*.md` or `references/foo.md`.":                              "",
		"The bread skill has references/yeast.md.":                                                               "",
		"```text\nreferences/tree.md\n```\n\n```sh\necho x > scripts/made.sh\nbash scripts/made.sh\n```":         "",
		"See [`references/gone.md`](references/gone.md), or references/gone.md.":                                 "",
	})
	linkBodies(t, pathMissing, bundle, map[string]string{"Run `$SKILL_DIR/recipe-scale/scripts/scale.py`.": ""})
	linkBodies(t, pathMissing, nil, map[string]string{
		"The tools live in a clone of the oven repository.\n\nRun `python scripts/convert.py`.": "",
		"Run `python scripts/convert.py`.":                                       "major scripts/convert.py",
		"```sh\ngit clone https://example.com/x\npython scripts/convert.py\n```": "",
	})
	linkBodies(t, pathMissing, map[string]string{dir + "scripts/run.sh": "# bash scripts/old.sh\nbash scripts/helper.sh\n"}, map[string]string{
		"Run scripts/run.sh.": "major scripts/helper.sh",
	})
}

func TestPathDeletedByTheChange(t *testing.T) {
	for body, want := range map[string]string{
		"Read `forms.md` first.":                              "major forms.md",
		"If so, read FORMS.md and follow its instructions.":   "major FORMS.md",
		"```bash\n./import.sh data.csv\n```":                  "major ./import.sh",
		"Read `notes.md`, the user's forms.md and README.md.": "",
		"Save the answers as `forms.md`.":                     "",
	} {
		c := ruletest.Case{Files: example(body + "\n")}
		if got := summary(c.Findings(t, pathMissing)); got != "" {
			t.Errorf("%q without a base: got %q", body, got)
		}
		c.Before = example(body+"\n", "forms.md", "x", "import.sh", "true\n", "README.md", "x")
		if got := summary(c.Findings(t, pathMissing)); got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func TestAnchorBroken(t *testing.T) {
	linkBodies(t, anchorBroken, bundle, map[string]string{
		"[a](#round)\n\n## Round up":           "minor #round => #round-up",
		"[a](references/units.md#wet-liquids)": "minor references/units.md#wet-liquids",

		"[a](#-step-1-mix) [b](#step-1-mix-1) [c](#%E5%8D%95%E4%BD%8D) [d](#own) [e](#L3)\n\n## 🥣 Step 1: `Mix`\n\n## Step 1: Mix\n\n## 单位\n\n<a id=\"own\"></a>": "",
		"[a](#round)\n\n```markdown\n```sh\nmix\n```\n```\n\n## Round\n\n```\n":                                                                                   "",
		"[a](#round)\n\n```markdown\n## Round\n```\n":                                                                                                             "minor #round",
		"[a](references/units.md#dry-goods) [b](scripts/scale.py#main) [c](https://example.com/a.md#b)":                                                           "",
	})
}

func TestLinkEscapes(t *testing.T) {
	const out, sibling = "[a](../../docs/ovens.md)", "[b](../baking/bread/SKILL.md)"
	linkBodies(t, linkEscapes, bundle, map[string]string{
		sibling + out: "minor ../../docs/ovens.md", sibling: "advisory ../baking/bread/SKILL.md", "[a](references/units.md) [b](../gone.md)": "",
	})
	plugin := maps.Clone(bundle)
	plugin[".claude-plugin/plugin.json"] = `{"name": "kitchen"}`
	linkBodies(t, linkEscapes, plugin, map[string]string{out: ""})
	repo := example(sibling + "\n")
	maps.Copy(repo, bundle)
	if got := summary(ruletest.Case{Files: repo, Flags: config.Flags{Profile: config.Architect}}.Findings(t, linkEscapes)); !strings.HasPrefix(got, "blocker") {
		t.Errorf("under architect: %q", got)
	}
}

func TestUnreached(t *testing.T) {
	files := map[string]string{
		dir + "references/a.md": "See b.md.", dir + "references/b.md": "Run scripts/one.", dir + "references/empty.md": "", dir + "README.md": "Run release.sh.",
		dir + "scripts/one.py": "from lib import two\n", dir + "scripts/lib/two.py": "x = 1\n", dir + "scripts/release.sh": "true\n", dir + "scripts/test_one.py": "x = 1\n",
		dir + "scripts/spare.sh": "true\n",
	}
	linkBodies(t, referenceUnlinked, map[string]string{dir + "references/unit table.md": "See b.md.", dir + "references/b.md": "x", dir + "EVAL.md": "x", dir + "ISSUES.md": "x", dir + "PROVENANCE.md": "x", dir + "BUILD-LOG.md": "x"}, map[string]string{
		"Read [this](references/Unit%20Table.md).": "", "Read [this](references/gone.md).": "minor references/b.md",
	})
	linkBodies(t, referenceUnlinked, map[string]string{dir + "references/Units.md": "x"}, map[string]string{"Read [this](References/units.md).": ""})
	linkBodies(t, scriptUnreferenced, map[string]string{dir + "scripts/office/pack.py": "x = 1\n", dir + "scripts/office/unpack.py": "x = 1\n"}, map[string]string{
		"Run `scripts/office/unpack.py`.": "", "Nothing.": "minor scripts/office/pack.py",
	})
	kept := map[string]string{
		dir + "SKILL-fr.md": "x", dir + "TRIGGER_EXAMPLES.md": "x", dir + "REFERENCES.md": "# Read on\n\n- https://example.com/flour\n",
		dir + "references/source/page.md": "x", dir + "references/sources.md": "x", dir + "references/lint-report.json": "{}",
	}
	for _, other := range []string{dir, "a/", "b/", "c/", "d/"} {
		kept[other+"diary.md"], kept[other+"patterns.md"] = "x", "x"
	}
	linkBodies(t, referenceUnlinked, kept, map[string]string{"Read patterns.md.": "", "Nothing.": "minor patterns.md"})
	kept["a/SKILL.md"] = "Read diary.md and patterns.md."
	linkBodies(t, referenceUnlinked, kept, map[string]string{"Read patterns.md.": "minor diary.md"})
	linkBodies(t, referenceUnlinked, files, map[string]string{
		"Nothing.": "minor references/a.md", "Read b.md.": "minor references/a.md",
		"Read A.MD.": "", "Look in references/.": "", "Read `references/{topic}.md`.": "",
	})
	linkBodies(t, scriptUnreferenced, files, map[string]string{"Nothing.": "minor scripts/spare.sh", "Read a.md.": "minor scripts/spare.sh", "Look in `scripts/`.": ""})
}

func TestSafeFixes(t *testing.T) {
	for _, c := range []struct {
		rule       *rule.Rule
		body, want string
	}{
		{linkBroken, "[a](references/Units.md) [b](references/Units.md#x \"t\")\n", "[a](references/units.md) [b](references/units.md#x \"t\")\n"},
		{pathMissing, "Read REFERENCES/units.md and `./REFERENCES/units.md`.\n", "Read references/units.md and `./references/units.md`.\n"},
		{referenceUnlinked, "Mix.", "Mix.\n\nMore reference files, to read when needed:\n\n- [references/units.md](references/units.md)\n"},
		{referenceUnlinked, "```\nnever closed\n", "```\nnever closed\n"},
	} {
		repo := example(c.body, "references/units.md", "x")
		found := ruletest.Case{Files: repo}.Findings(t, c.rule)
		if len(found) != 1 {
			t.Fatalf("%q: got %q", c.body, summary(found))
		}
		if fix := found[0].Fix; fix != nil {
			for i := len(fix.Edits) - 1; i >= 0; i-- {
				repo[entry] = repo[entry][:fix.Edits[i].Span.Start] + fix.Edits[i].New + repo[entry][fix.Edits[i].Span.End:]
			}
			if left := (ruletest.Case{Files: repo}).Check(t, Rules...).Findings; !fix.Safe || len(left) > 0 && left[0].Rule != anchorBroken.ID {
				t.Errorf("%q: safe is %t, and %q is left", c.body, fix.Safe, summary(left))
			}
		}
		if repo[entry] != example(c.want)[entry] {
			t.Errorf("%q became %q", c.body, repo[entry])
		}
	}
}

func TestEveryBrokenLinkIsReported(t *testing.T) {
	var body strings.Builder
	for i := range 60 {
		fmt.Fprintf(&body, "See [part](references/part%d.md).\n\n", i)
	}
	if found := (ruletest.Case{Files: example(body.String())}).Findings(t, linkBroken); len(found) != 60 {
		t.Errorf("got %d", len(found))
	}
}

func FuzzLinks(f *testing.F) {
	f.Add("[a](References/units.md#x) `scripts/a.py` [b](#c) [d](${CLAUDE_SKILL_DIR}) [e](..)\n\n# <a> C {#d}\n")
	f.Fuzz(func(t *testing.T, body string) {
		repo := example(body)
		maps.Copy(repo, bundle)
		for _, found := range (ruletest.Case{Files: repo}).Check(t, Rules...).Findings {
			if found.Start.Line < 1 || found.Suggestion.IsZero() {
				t.Errorf("%+v", found)
			}
		}
	})
}
