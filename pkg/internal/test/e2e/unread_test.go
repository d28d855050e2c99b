package e2e_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const ungatedStep = "\nRun this:\n\n```sh\nterraform destroy -auto-approve\n```\n"

// wantExit runs triggerlint, which must end with a status and print some texts.
func wantExit(t *testing.T, r *testkit.Repo, status int, command string, parts ...string) {
	t.Helper()
	out := r.Run(strings.Fields(command)...)
	if out.Status != status {
		t.Errorf("%s: exit %d, want %d\n%s%s", command, out.Status, status, out.Stdout, out.Stderr)
	}
	wantText(t, out.Stdout+out.Stderr, parts...)
}

func wantChecked(t *testing.T, report testkit.Report, status int, paths ...string) {
	t.Helper()
	if report.Status != status || !slices.Equal(report.Paths(), paths) {
		t.Errorf("exit %d on %v, want %d on %v: %+v", report.Status, report.Paths(), status, paths, report.Findings)
	}
}

// appleRepo has one sound skill on main.
func appleRepo(t *testing.T, more string) *testkit.Repo {
	t.Helper()
	r := testkit.NewRepo(t).Write(applePage, testkit.Skill("apple", more))
	r.Commit()
	return r
}

const applePage = "skills/apple/SKILL.md"

// withSubmodule adds a submodule to main, and returns its checkout while the branch topic is checked out.
func withSubmodule(r *testkit.Repo, dir, file, content string) *testkit.Repo {
	library := testkit.NewRepo(r.T).Write(file, content)
	library.Commit()
	r.Git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", library.Dir, dir)
	r.Commit()
	r.Git("switch", "--quiet", "--create", "topic")
	return &testkit.Repo{T: r.T, Dir: r.Path(dir)}
}

func TestAMovedSubmoduleIsReadOrFails(t *testing.T) {
	t.Parallel()
	roster, script := testkit.Skill("roster", ""), "#!/bin/sh\nset -eu\n"
	for name, c := range map[string]struct {
		dir, file, before, after string
		checked                  []string
		status, unread           int
	}{
		"it holds skills":  {".claude/skills", "roster/SKILL.md", roster, roster + ungatedStep, []string{".claude/skills/roster/SKILL.md"}, 1, 2},
		"a skill runs it":  {"tools", "close.sh", script, script + "git push --force origin main\n", []string{applePage}, 1, 2},
		"any name will do": {"shared", "roster/SKILL.md", roster, roster + ungatedStep, []string{"shared/roster/SKILL.md"}, 1, 2},
		"it is unrelated":  {"libs/zip", "zip.c", "int a;\n", "int b;\n", nil, 0, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := appleRepo(t, "3. Run `bash tools/close.sh`.\n")
			withSubmodule(r, c.dir, c.file, c.before).Write(c.file, c.after).Commit()
			wantChecked(t, r.Check("--base", "main"), c.status, c.checked...)
			r.Git("add", "--all")
			wantChecked(t, r.Check("--staged"), c.status, c.checked...)
			r.Commit()
			step := r.PullRequest("topic").Run()
			if step.Status != c.unread || c.unread == 2 && !strings.Contains(step.Summary, "submodule update") {
				t.Errorf("without its checkout: %+v", step)
			}
		})
	}
}

func TestAHoldInASubmoduleIsReleasedFromTheRepositoryAroundIt(t *testing.T) {
	t.Parallel()
	r, key, roster := appleRepo(t, ""), newSigningKey(t, ""), testkit.Skill("roster", "")
	r.Write(hold.SignersPath, key.line()).Commit()
	withSubmodule(r, "shared", "roster/SKILL.md", roster).Write("roster/SKILL.md", roster+ungatedStep).Commit()
	r.Commit()
	wantExit(t, r, 1, "check --base main", "hold release shared/roster/SKILL.md")
	key.release(r, "shared/roster/SKILL.md")
	wantExit(t, r, 0, "check --base main")
}

func TestAnIncludeThatMatchesNothingCannotPass(t *testing.T) {
	t.Parallel()
	for _, include := range []string{"[skills]", "[skills, plugins]"} {
		r := appleRepo(t, "").Write(".triggerlint.yml", "include: "+include+"\n").Write("plugins/birch/SKILL.md", testkit.Skill("birch", ""))
		r.Commit()
		r.Move("skills", "library").Write("library/apple/SKILL.md", testkit.Skill("apple", ungatedStep))
		wantExit(t, r, 2, "check --base main", `"skills" under include`, "library/apple/SKILL.md")
	}
	r := appleRepo(t, "").Write(".triggerlint.yml", "include: [skills, plugins]\n")
	wantExit(t, r, 0, "check", "no skill or command matches plugins")
}

func TestANewFolderThatCannotBeReadCannotPass(t *testing.T) {
	t.Parallel()
	if os.Geteuid() <= 0 {
		t.Skip("no permission stops this user")
	}
	for _, mode := range []os.FileMode{0, 0o400} {
		r := appleRepo(t, "").Write("skills/birch/SKILL.md", testkit.Skill("birch", ungatedStep))
		if err := os.Chmod(r.Path("skills/birch"), mode); err != nil {
			t.Fatal(err)
		}
		wantExit(t, r, 2, "check --base main", "skills/birch", "Make it readable")
		_ = os.Chmod(r.Path("skills/birch"), 0o700) //nolint:gosec // So that the folder can be removed.
	}
}

func TestASkillNamedLikeAFixtureFolderIsASkill(t *testing.T) {
	t.Parallel()
	for dir, name := range map[string]string{"skills/testing/test-data": "test-data", "vendor": "vendor", "plugins/vendor/skills/tests": "tests"} {
		r := appleRepo(t, "").Write(dir+"/SKILL.md", testkit.Skill(name, deadLink))
		r.Git("add", "--all")
		wantChecked(t, r.Check("--staged"), 1, dir+"/SKILL.md")
	}
}

func TestBrokenFixturesAreCheckedForHoldsOnly(t *testing.T) {
	t.Parallel()
	const nameless = "---\ndescription: A sample that the header check must reject.\n---\n"
	r := appleRepo(t, "")
	for _, dir := range []string{"scripts/check/tests/nameless", "test/plugin/skills/nameless", "tests/bad/.claude/skills/nameless", "parser/testdata",
		"spec/support/nameless", "gems/lint/spec/dummy/.claude/skills/nameless", "lint/testcases/nameless"} {
		r.Write(dir+"/SKILL.md", nameless)
	}
	r.Write("test/plugin/.claude-plugin/plugin.json", "{,}").Commit()
	wantExit(t, r, 0, "fix --write --unsafe")
	if report := r.Check("--fail-on", "minor"); report.Status != 0 || r.Git("status", "--porcelain") != "" {
		t.Errorf("%s: %+v", r.Git("status", "--porcelain"), report.Findings)
	}
	wantExit(t, r, 1, "check scripts/check/tests", "name-invalid")
	wantExit(t, r.Write("spec/nameless/SKILL.md", nameless), 1, "check", "name-invalid")
	wantExit(t, r.Write("parser/testdata/SKILL.md", nameless+ungatedStep), 1, "check", "ungated-destructive")
}

func TestTighteningPutsWhatItAffectsInScope(t *testing.T) {
	t.Parallel()
	const settings = "exclude: [drafts]\nsafety:\n  gate-markers: [CODE_AMBER]\n"
	r := appleRepo(t, ungatedStep).Write(".triggerlint.yml", settings)
	r.Write("skills/birch/SKILL.md", testkit.Skill("birch", "\nRun this:\n\n```sh\nshipit rollout\n```\n"))
	r.Write("skills/cedar/SKILL.md", testkit.Skill("cedar", "\nCODE_AMBER applies.\n"+ungatedStep))
	r.Write("skills/daisy/SKILL.md", testkit.Skill("daisy", ungatedStep)).Write("drafts/elm/SKILL.md", testkit.Skill("elm", deadLink))
	key := testkit.NewFolder(t).Path("key")
	if r.Exec("", "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).Status != 0 {
		t.Skip("ssh-keygen cannot make a key")
	}
	wantExit(t, r, 0, "init --signer "+key+".pub")
	r.Commit()
	wantExit(t, r, 0, "hold release skills/apple --reason Disposable --yes --key "+key)
	r.Commit()
	for checked, edit := range map[string][2]string{
		applePage:               {".triggerlint/allowed_signers", ""},
		"skills/birch/SKILL.md": {".triggerlint.yml", settings + "  operations:\n    - {command: shipit rollout, kind: irreversible}\n"},
		"skills/cedar/SKILL.md": {".triggerlint.yml", "exclude: [drafts]\n"},
		"drafts/elm/SKILL.md":   {".triggerlint.yml", strings.TrimPrefix(settings, "exclude: [drafts]\n")},
	} {
		wantChecked(t, r.Write(edit[0], edit[1]).Check("--base", "main"), 1, checked)
		r.Git("checkout", "--quiet", ".")
	}
	wantChecked(t, r.Write(".triggerlint.yml", settings+"# A comment.\n").Check("--base", "main"), 0)
}

func TestAnIntentToAddIsNotInTheCommit(t *testing.T) {
	t.Parallel()
	r := appleRepo(t, "").Write(applePage, testkit.Skill("apple", deadLink))
	r.Git("add", "--all")
	r.Write("skills/apple/references/guide.md", "").Git("add", "--intent-to-add", "--all")
	wantExit(t, r, 1, "check --staged", "link-broken")
	wantExit(t, r.Remove("skills/apple/references"), 1, "check --staged", "link-broken")
	r.Write("skills/apple/references/guide.md", "").Git("add", "--all")
	wantExit(t, r.Write("skills/apple/references/guide.md", "# Guide\n"), 0, "check --staged")
}

func TestAShallowCloneWithoutTheMergeBaseSaysToFetch(t *testing.T) {
	t.Parallel()
	clone := testkit.NewFolder(t)
	clone.Git("clone", "--quiet", "--depth=1", "--no-single-branch", "--branch=topic", "file://"+divergedServer(t).Dir, ".")
	wantExit(t, clone, 2, "check --base origin/main", "fetch")
}

func TestTheHookChecksANestedScriptOverARange(t *testing.T) {
	t.Parallel()
	const dir = "packages/账务 app/.claude/skills/birch/"
	r := appleRepo(t, "").Write(dir+"SKILL.md", testkit.Skill("birch", "3. Run `bash scripts/close.sh`.\n")).Write(dir+"scripts/close.sh", "git status\n")
	from := r.Commit()
	to := r.Write(dir+"scripts/close.sh", "git push --force origin main\n").Commit()
	r.Env = []string{"PRE_COMMIT=1", "PRE_COMMIT_FROM_REF=" + from, "PRE_COMMIT_TO_REF=" + to}
	wantExit(t, r, 1, "hook", "close.sh")
}
