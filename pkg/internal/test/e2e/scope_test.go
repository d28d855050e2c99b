package e2e_test

import (
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const missingLink = "3. Read [the notes](references/notes.md).\n"

func skillNames(report testkit.Report) string {
	return strings.Join(jsonreport.Map(report.Paths(), func(name string) string {
		return strings.TrimSuffix(path.Base(strings.TrimSuffix(name, "/SKILL.md")), ".md")
	}), " ")
}

// scopeRepo has skills that are tied to other files in each way that there is.
func scopeRepo(t *testing.T) *testkit.Repo {
	t.Helper()
	r := testkit.NewRepo(t)
	r.Write("skills/apple/SKILL.md", testkit.Skill("apple", missingLink)).Write("skills/apple/references/notes.md", "Notes.\n")
	r.Write("skills/birch/SKILL.md", testkit.Skill("birch", "3. Run `bash tools/count.sh` and read [the policy](../../docs/policy.md).\n"))
	r.Write("tools/count.sh", "set -e\n. tools/lib.sh\n").Write("tools/lib.sh", "set -e\n").Write("docs/policy.md", "Policy.\n")
	r.Write("skills/cedar/SKILL.md", testkit.Skill("cedar", "3. See [notes](notes.md).\n")).Link("skills/cedar/notes.md", "../apple/references/notes.md")
	r.Write("kit/skills/daisy/SKILL.md", testkit.Skill("daisy", "")).Write("kit/commands/elm.md", "Count the elms.\n")
	r.Write("kit/.claude-plugin/plugin.json", `{"name": "kit", "version": "1.0.0"}`).Write("README.md", "Skills.\n")
	r.Write("testdata/fake/SKILL.md", "broken").Write(".gitignore", "/drafts\n*.tmp\n")
	r.Commit()
	return r
}

func TestWhichSkillsAChangeTouches(t *testing.T) {
	write := func(name, content string) func(*testkit.Repo) {
		return func(r *testkit.Repo) { r.Write(name, content) }
	}
	remove := func(name string) func(*testkit.Repo) { return func(r *testkit.Repo) { r.Remove(name) } }
	for name, c := range map[string]struct {
		change func(*testkit.Repo)
		want   string
	}{
		"an unrelated file":       {write("README.md", "More.\n"), ""},
		"an ignored file":         {write("skills/apple/x.tmp", "x"), ""},
		"a fixture":               {write("testdata/fake/SKILL.md", "still broken"), ""},
		"an entry file":           {write("skills/birch/SKILL.md", testkit.Skill("birch", "")), "birch"},
		"a command":               {write("kit/commands/elm.md", "Count again.\n"), "elm"},
		"a new file":              {write("skills/birch/assets/a b:c.txt", "x"), "birch"},
		"a file behind a symlink": {write("skills/apple/references/notes.md", "New.\n"), "apple cedar"},
		"a deleted reference":     {remove("skills/apple/references"), "apple cedar"},
		"a linked file":           {write("docs/policy.md", "New.\n"), "birch"},
		"a deleted linked file":   {remove("docs"), "birch"},
		"a script's own script":   {write("tools/lib.sh", "set -eu\n"), "birch"},
		"a mode":                  {func(r *testkit.Repo) { _ = os.Chmod(r.Path("tools/count.sh"), 0o700) }, "birch"},
		"a retargeted symlink": {func(r *testkit.Repo) {
			r.Remove("skills/cedar/notes.md").Link("skills/cedar/notes.md", "../../README.md")
		}, "cedar"},
		"a move":           {func(r *testkit.Repo) { r.Move("kit/skills/daisy", "skills/daisy") }, "daisy"},
		"a deleted skill":  {remove("kit/skills"), ""},
		"a nested skill":   {write("skills/birch/inner/SKILL.md", testkit.Skill("inner", "")), "birch inner"},
		"a release":        {write(registry.ReleasePath("skills/birch/SKILL.md"), "x"), "birch"},
		"a version bump":   {write("kit/.claude-plugin/plugin.json", `{"name": "kit", "version": "1.0.1"}`), ""},
		"a renamed plugin": {write("kit/.claude-plugin/plugin.json", `{"name": "garden"}`), "elm daisy"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := scopeRepo(t)
			c.change(r)
			inWorkTree := skillNames(r.Check("--base", "HEAD"))
			r.Git("add", "--all")
			staged := skillNames(r.Check("--staged"))
			r.Commit()
			if committed := skillNames(r.Check("--base", "HEAD~1")); inWorkTree != c.want || staged != c.want || committed != c.want {
				t.Errorf("want %q; got %q in the work tree, %q staged, %q committed", c.want, inWorkTree, staged, committed)
			}
		})
	}
}

func TestWhichSkillsAPathNames(t *testing.T) {
	t.Parallel()
	r := scopeRepo(t)
	r.Write("drafts/fern/SKILL.md", testkit.Skill("fern", "")).Write(".triggerlint.yml", "exclude: [skills/cedar]\n").Commit()
	for args, want := range map[string]string{
		"": "elm daisy apple birch", ".": "elm daisy apple birch", "skills": "apple birch", "kit skills/birch/": "elm daisy birch",
		"skills/apple/references/notes.md": "apple", "tools/lib.sh": "birch", "skills/cedar": "cedar",
		"drafts/fern": "fern", "testdata/fake/SKILL.md": "fake", "--base HEAD skills/apple": "apple", "--base HEAD skills": "",
	} {
		if got := skillNames(r.Check(strings.Fields(args)...)); got != want {
			t.Errorf("check %s covers %q, want %q", args, got, want)
		}
	}
	below := &testkit.Repo{T: t, Dir: r.Path("skills/apple/references")}
	if got := below.Check("..").Paths(); !slices.Equal(got, []string{"skills/apple/SKILL.md"}) || len(below.Check().Skills) != 4 {
		t.Errorf("from a subfolder: %v", got)
	}
	if got := testkit.NewFolder(t).Check(r.Path("skills/birch")); skillNames(got) != "birch" || got.Registry != 4 {
		t.Errorf("from outside: %v of %d", got.Paths(), got.Registry)
	}
}

func TestBaseIsTheMergeBase(t *testing.T) {
	t.Parallel()
	r := scopeRepo(t)
	r.Git("branch", "topic")
	r.Write("skills/fern/SKILL.md", testkit.Skill("fern", "")).Write("docs/policy.md", "New.\n").Commit()
	r.Git("switch", "--quiet", "topic")
	r.Write("kit/commands/elm.md", "Count again.\n").Commit()
	if got := skillNames(r.Check("--base", "main")); got != "elm" {
		t.Errorf("covers %q", got)
	}
}

func TestStagedReadsTheIndex(t *testing.T) {
	t.Parallel()
	r := scopeRepo(t)
	r.Write("skills/fern/SKILL.md", testkit.Skill("fern", missingLink)).Git("add", "--all")
	r.Write("skills/fern/references/notes.md", "Not staged.\n")
	if staged, onDisk := r.Check("--staged"), r.Check("skills/fern"); len(staged.Of("link-broken")) != 1 || onDisk.Status != 0 {
		t.Errorf("staged: %+v; on disk: exit %d", staged.Findings, onDisk.Status)
	}
}

func TestStagedDisregardsAFileThatGitTakesForUnchanged(t *testing.T) {
	t.Parallel()
	r := scopeRepo(t)
	r.Git("config", "filter.swap.clean", "tr Z Q")
	r.Write(".gitattributes", "skills/fern/SKILL.md filter=swap\n").Write("skills/fern/references/Z.md", "Notes.\n")
	r.Write("skills/fern/SKILL.md", testkit.Skill("fern", "3. Read [the notes](references/Z.md).\n")).Git("add", "--all")
	if staged, onDisk := r.Check("--staged"), r.Check("skills/fern"); len(staged.Of("link-broken")) != 1 || onDisk.Status != 0 {
		t.Errorf("staged: %+v; on disk: exit %d", staged.Findings, onDisk.Status)
	}
}

func TestASparseCheckoutHidesNothing(t *testing.T) {
	t.Parallel()
	r := scopeRepo(t)
	whole := r.Run("check", "--format", "json").Stdout
	r.Git("sparse-checkout", "set", "kit")
	if sparse := r.Run("check", "--format", "json").Stdout; sparse != whole {
		t.Errorf("the report differs:\n%s", sparse)
	}
}

func TestCopiesAreReportedOnceOnTheChangedOne(t *testing.T) {
	t.Parallel()
	r, text := testkit.NewRepo(t), testkit.Skill("apple", missingLink)
	r.Write("a/apple/SKILL.md", text).Link(".claude/skills/apple", "../../a/apple").Commit()
	r.Write("b/apple/SKILL.md", text)
	all, changed := r.Check(), r.Check("--base", "HEAD")
	if len(all.Of("link-broken")) != 1 || all.Registry != 1 || len(all.Skills[0].Copies) != 2 || all.Skills[0].Path != "a/apple/SKILL.md" {
		t.Errorf("all: %+v", all.Report)
	}
	if found := changed.Of("link-broken"); len(found) != 1 || found[0].Path != "b/apple/SKILL.md" {
		t.Errorf("changed: %+v", found)
	}
}

func TestASampleInsideASkillIsCheckedForHoldsOnly(t *testing.T) {
	t.Parallel()
	const sample = "skills/apple/assets/starter/SKILL.md"
	r := testkit.NewFolder(t).Write("skills/apple/SKILL.md", testkit.Skill("apple", "")).Write(sample, "# Name goes here\n")
	if report := r.Check(); report.Status != 0 || r.Check(sample).Status != 1 {
		t.Errorf("%+v", report.Findings)
	}
	if report := r.Write(sample, ledgerSteps).Check(); len(report.Holds) != 1 {
		t.Errorf("%+v", report.Findings)
	}
}

func TestNewOnlyFollowsRenames(t *testing.T) {
	t.Parallel()
	r := testkit.NewRepo(t)
	r.Write("skills/apple/SKILL.md", testkit.Skill("apple", missingLink)).Commit()
	r.Remove("skills").Write("fruit/apple/SKILL.md", testkit.Skill("apple", "\nA new first line.\n\n"+missingLink))
	if report := r.Check("--base", "HEAD", "--new-only"); report.Status != 0 || report.Hidden.Preexisting != 1 {
		t.Errorf("exit %d, %+v", report.Status, report.Findings)
	}
	r.Write("fruit/apple/SKILL.md", testkit.Skill("apple", missingLink+"4. Read [more](references/more.md).\n"))
	if found := r.Check("--base", "HEAD", "--new-only").Of("link-broken"); len(found) != 1 || !strings.Contains(found[0].Evidence, "more.md") {
		t.Errorf("%+v", found)
	}
}

func TestStandardInput(t *testing.T) {
	t.Parallel()
	r := scopeRepo(t)
	check := func(text string) testkit.Report {
		out := r.Exec(text, testkit.Binary, "check", "--format", "json", "-")
		return testkit.Report{Report: testkit.Decode[jsonreport.Report](t, out), Status: out.Status}
	}
	draft := check(r.Read("skills/apple/SKILL.md"))
	unknown := slices.ContainsFunc(draft.Unknown, func(u jsonreport.Unknown) bool { return slices.Contains(u.Rules, "link-broken") })
	if draft.Status != 0 || !unknown || !slices.Equal(draft.Paths(), []string{"<stdin>"}) {
		t.Errorf("a draft of an existing skill: %+v", draft)
	}
	if broken := check("---\nname: x\ndescription: a: b\n---\n"); broken.Status != 1 || len(broken.Of("yaml-invalid")) != 1 {
		t.Errorf("broken text: %+v", broken.Findings)
	}
}

func TestWhatCannotBeCheckedExitsTwoWithOneLine(t *testing.T) {
	t.Parallel()
	expect := func(r *testkit.Repo, args, want string) {
		t.Helper()
		out := r.Run(strings.Fields(args)...)
		if out.Status != 2 || out.Stdout != "" || strings.Count(out.Stderr, "\n") != 1 || !strings.Contains(out.Stderr, want) {
			t.Errorf("%s: exit %d, %q, %q; want %q", args, out.Status, out.Stdout, out.Stderr, want)
		}
	}
	r := scopeRepo(t)
	for args, want := range map[string]string{
		"check nowhere": "cannot check nowhere: no such file", "check README.md": "no skill or slash command at README.md",
		"--base nope": `unknown git ref "nope"`, "--base=--output=x": "unknown git ref", "--base=": "--base: the value is empty",
		"--trust nope": "unknown git ref", "--new-only": "needs something to compare", "--config no.yml": "cannot read the config no.yml",
		"--profile portible": `did you mean "portable"`, "--hosts claude": "unknown host", "--format xml": "unknown value",
		"--fail-on advisory": "cannot fail on", "--shard 3/2": "is not a shard", "--stagd": `did you mean "--staged"`,
		"check apple": "the skill of that name is at skills/apple/SKILL.md", "chek": `did you mean "check"`, "hold": "needs one of", "- skills": "goes with no other path", "-": "standard input is empty",
		"--registry nowhere": "cannot read the registry", "explain link-brokn": `did you mean "link-broken"`,
		"--lang zh check nowhere": "无法检查 nowhere", "--lang fr": "unknown language", "-o README.md/x": "cannot write",
	} {
		expect(r, args, want)
	}
	expect(testkit.NewFolder(t), "check", "no skill or slash command under")
	expect(testkit.NewFolder(t).Write("a/SKILL.md", "x"), "--staged", "need a git repository")
	expect(&testkit.Repo{T: t, Dir: r.Dir, Env: []string{"PATH=" + t.TempDir()}}, "check", "git is not installed")
	expect(r.Write(".triggerlint/baseline.json", "<<<<<<< HEAD\n"), "check", "merge conflict")
	expect(r.Write(".triggerlint.yml", "version: 1\nrules:\n  link-brokn: off\n"), "check", `.triggerlint.yml:3: unknown rule "link-brokn"; did you mean "link-broken"?`)
}

// Go orders maps afresh in each process, so only separate runs can show that no such order reaches a report.
func TestEveryRunGivesTheSameBytes(t *testing.T) {
	t.Parallel()
	r := testkit.NewFolder(t)
	for _, each := range rules.All {
		for name, text := range each.Bad {
			r.Write(each.ID+"/"+name, text)
		}
	}
	r.Write("guide/SKILL.md", testkit.Skill("guide", "\n## When to use\n\n- asks what it includes\n- wants help to start a job\n- needs to add, run or handle a task\n- has a general question\n"))
	first := r.Run("check", "--format", "json").Stdout
	for range 5 {
		if r.Run("check", "--format", "json").Stdout != first || first == "" {
			t.Fatal("two runs differ")
		}
	}
}
