package e2e_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestHookScope(t *testing.T) {
	r := divergedServer(t)
	r.Git("update-ref", "refs/heads/unrelated", r.Git("commit-tree", "-m", "root", "main^{tree}"))
	r.Write("skills/census/SKILL.md", testkit.Skill("census", "")).Git("add", "skills/census")
	const commit = "GIT_INDEX_FILE=.git/index"
	for name, c := range map[string]struct{ env, args, skills []string }{
		"all files":           {nil, []string{"--new-only"}, []string{"census", "harvest", "invoice", "legacy"}},
		"a commit":            {[]string{commit}, []string{"--new-only"}, []string{"census"}},
		"a commit and a base": {[]string{commit}, []string{"--base", "main~"}, []string{"census", "harvest"}},
		"a range":             {[]string{commit, "PRE_COMMIT_FROM_REF=main", "PRE_COMMIT_TO_REF=topic"}, nil, topicSkills},
		"unrelated refs":      {[]string{"PRE_COMMIT_FROM_REF=unrelated", "PRE_COMMIT_TO_REF=topic~"}, nil, []string{"payroll"}},
	} {
		r.Env = c.env
		report := testkit.Decode[jsonreport.Report](t, r.Run(append([]string{"hook", "--format=json"}, c.args...)...))
		if got := jsonreport.Map(report.Skills, func(s finding.Skill) string { return s.Name }); !slices.Equal(got, c.skills) {
			t.Errorf("%s: checked %v, want %v", name, got, c.skills)
		}
	}
	r.Env = []string{"PRE_COMMIT_FROM_REF=nowhere", "PRE_COMMIT_TO_REF=topic"}
	if out := r.Run("hook"); out.Status != 2 {
		t.Errorf("an unknown ref: %+v", out)
	}
}

// hookProject is a repository that uses the hooks through the real pre-commit.
type hookProject struct{ *testkit.Repo }

// installHooks publishes this project's files at a local git URL, and returns a maker of projects that use one of
// its hooks. They share one pre-commit home, so the program is built once.
func installHooks(t *testing.T) func(t *testing.T, id string) hookProject {
	t.Helper()
	if _, err := exec.LookPath("pre-commit"); err != nil {
		t.Skip("pre-commit is not on PATH")
	}
	source := testkit.NewRepo(t)
	version := make([]int, 3)
	_, err := fmt.Sscanf(source.Exec("", "pre-commit", "--version").Stdout, "pre-commit %d.%d.%d", &version[0], &version[1], &version[2])
	if err != nil || slices.Compare(version, []int{3, 6, 2}) < 0 {
		t.Skipf("pre-commit %v is older than 3.6.2", version)
	}
	for _, name := range []string{"go.mod", "go.sum", ".pre-commit-hooks.yaml"} {
		source.Write(name, projectFile(t, name))
	}
	if err := errors.Join(
		os.CopyFS(source.Path("cmd"), os.DirFS(testkit.ProjectPath("cmd"))), os.CopyFS(source.Path("pkg"), os.DirFS(testkit.ProjectPath("pkg"))),
	); err != nil {
		t.Fatal(err)
	}
	rev := source.Commit()
	// With the machine's own modules and -trimpath, nothing is downloaded and the build cache serves a second run.
	env := []string{"PRE_COMMIT_HOME=" + t.TempDir(), "GOFLAGS=-trimpath -buildvcs=false", "SKIP=",
		"GOMODCACHE=" + strings.TrimSpace(source.Exec("", "go", "env", "GOMODCACHE").Stdout)}
	return func(t *testing.T, id string) hookProject {
		t.Helper()
		p := hookProject{testkit.NewRepo(t)}
		p.Env = env
		p.Write(".pre-commit-config.yaml", fmt.Sprintf(
			"default_language_version: {golang: system}\nrepos:\n  - repo: file://%s\n    rev: %s\n    hooks:\n      - id: %s\n", source.Dir, rev, id))
		p.Git("add", "--all")
		p.want(0, "", "pre-commit", "install", "--install-hooks")
		return p
	}
}

// want runs a program, and checks its exit status and a part of what it prints.
func (p hookProject) want(status int, text, program string, args ...string) {
	p.T.Helper()
	if out := p.Exec("", program, args...); out.Status != status || !strings.Contains(out.Stdout+out.Stderr, text) {
		p.T.Fatalf("%s %v: want exit %d and %q, got exit %d:\n%s%s", program, args, status, text, out.Status, out.Stdout, out.Stderr)
	}
}

func (p hookProject) commit(status int, text string, args ...string) {
	p.T.Helper()
	p.want(status, text, "git", append([]string{"commit", "--message=change"}, args...)...)
}

func (p hookProject) stage(name, content string) { p.Write(name, content).Git("add", name) }

func TestRealPreCommit(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the program")
	}
	newProject := installHooks(t)
	const path, guide = "skills/invoice/SKILL.md", "skills/payroll/references/guide.md"
	sound, broken := testkit.Skill("invoice", "3. Say how many there were.\n"), testkit.Skill("invoice", deadLink)

	t.Run("a first commit", func(t *testing.T) {
		p := newProject(t, "triggerlint")
		p.stage(path, broken)
		p.commit(1, "link-broken")
		p.stage(path, sound)
		p.commit(0, "Checked 1 of 1")
	})
	t.Run("a repository with no skills", func(t *testing.T) {
		newProject(t, "triggerlint").commit(0, "Passed")
		newProject(t, "triggerlint-fix").commit(0, "Passed")
	})
	t.Run("the ticket's way to skip works for every form of the gate", func(t *testing.T) {
		for _, id := range []string{"triggerlint-system", "triggerlint-docker"} {
			p := newProject(t, id)
			p.stage(path, testkit.Skill("invoice", wipeStep))
			p.want(0, "Skipped", "env", "SKIP=triggerlint", "git", "commit", "--message=held")
		}
	})
	t.Run("the fixing hook", func(t *testing.T) {
		p := newProject(t, "triggerlint-fix")
		p.stage(guide, "# Guide\n")
		p.stage("skills/payroll/SKILL.md", testkit.Skill("payroll", strings.Replace(deadLink, "guide.md", "Guide.md", 1)))
		p.commit(1, "files were modified by this hook")
		wantText(t, p.Read("skills/payroll/SKILL.md"), deadLink)
		p.commit(0, "Passed", "--all")
	})

	for name, scenario := range map[string]func(hookProject){
		"an edit": func(p hookProject) {
			p.stage(path, broken)
			p.commit(1, path+":10:")
			p.stage(path, sound)
			p.Write("skills/draft/SKILL.md", "not yet added")
			p.commit(0, "Checked 1 of 3")
		},
		"a partly staged file": func(p hookProject) {
			p.stage(path, broken)
			p.Write(path, sound)
			p.commit(1, "link-broken")
			p.stage(path, sound)
			p.Write(path, broken)
			p.commit(0, "Checked 1 of 3")
		},
		"a delete-only commit": func(p hookProject) {
			p.Git("rm", "--quiet", guide)
			p.commit(1, "skills/payroll/SKILL.md:10:")
		},
		"commit -a, and commit of a path": func(p hookProject) {
			p.Write(path, broken)
			p.commit(1, "link-broken", "--all")
			p.commit(1, "link-broken", path)
			p.Write(path, sound)
			p.commit(0, "Checked 1 of 3", "--all")
		},
		"a reworded commit": func(p hookProject) { p.commit(0, "Checked 0 of 3", "--amend") },
		"all files":         func(p hookProject) { p.want(1, "skills/legacy/SKILL.md:10:", "pre-commit", "run", "--all-files") },
		"a ref range": func(p hookProject) {
			p.Write(path, broken).Git("commit", "--quiet", "--no-verify", "--all", "--message=change")
			p.Write(path, sound)
			p.want(1, "Checked 1 of 3", "pre-commit", "run", "--from-ref=HEAD~", "--to-ref=HEAD")
		},
		"a held skill reaches a review branch": func(p hookProject) {
			p.stage(path, testkit.Skill("invoice", wipeStep))
			p.commit(1, "SKIP=triggerlint")
			p.want(0, "Skipped", "env", "SKIP=triggerlint", "git", "commit", "--message=held")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t, "triggerlint")
			p.Write(path, testkit.Skill("invoice", "")).Write("skills/legacy/SKILL.md", testkit.Skill("legacy", deadLink))
			p.Write("skills/payroll/SKILL.md", testkit.Skill("payroll", deadLink)).Write(guide, "# Guide\n")
			p.Git("add", "--all")
			p.Git("commit", "--quiet", "--no-verify", "--message=start")
			scenario(p)
		})
	}
}
