//go:build unix

package e2e_test

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

// How fast these are answered is for the benchmarks to show. Here each must end in a failing finding that names its cause.
func TestHostileFilesFailWithAFinding(t *testing.T) {
	const entry = "skills/apple/SKILL.md"
	front := func(yaml string) func(*testkit.Repo) {
		return func(r *testkit.Repo) {
			r.Write(entry, "---\nname: apple\ndescription: Counts apples.\n"+yaml+"\n---\nBody.\n")
		}
	}
	body := func(unit string) func(*testkit.Repo) {
		return func(r *testkit.Repo) {
			r.Write(entry, testkit.Skill("apple", "\n"+strings.Repeat(unit, (250<<10)/len(unit))))
		}
	}
	huge := func(name string) func(*testkit.Repo) {
		return func(r *testkit.Repo) {
			_ = os.Truncate(r.Write(entry, testkit.Skill("apple", "Follow [the notes](notes.md).")).Write(name, "text").Path(name), 1<<30)
		}
	}
	pipe := func(name string) func(*testkit.Repo) {
		return func(r *testkit.Repo) { _ = syscall.Mkfifo(r.Write(name, "").Remove(name).Path(name), 0o600) }
	}
	aliases := "a0: &a0 [x, x]"
	for i := range 30 {
		aliases += fmt.Sprintf("\na%d: &a%[1]d [*a%d, *a%[2]d]", i+1, i)
	}
	outside := testkit.NewFolder(t).Write("apple/SKILL.md", testkit.Skill("apple", "TOP-SECRET-WORDS"))
	for name, spoil := range map[string]func(*testkit.Repo){
		"an alias bomb": front(aliases), "a nesting bomb": front("x: " + strings.Repeat("[", 30_000)),
		"endless front matter": front(strings.Repeat("key: value\n", 50_000)),
		"nested lists":         func(r *testkit.Repo) { r.Write(entry, testkit.Skill("apple", "\n"+strings.Repeat("- ", 30_000)+"a")) },
		"an empty file":        func(r *testkit.Repo) { r.Write(entry, "") },
		"open links":           body("[a]("), "an endless line": func(r *testkit.Repo) { r.Write(entry, testkit.Skill("apple", strings.Repeat("*a_ ", 100_000))) }, "open destinations": body("[a](<b"),
		"a 1 GB entry file": huge(entry), "a 1 GB reference": huge("skills/apple/notes.md"),
		"a pipe as entry file": pipe(entry), "a pipe as reference": pipe("skills/apple/notes.md"),
		"invalid UTF-8":           func(r *testkit.Repo) { r.Write(entry, testkit.Skill("apple", "caf\xE9")) },
		"invalid UTF-8 in a name": func(r *testkit.Repo) { r.Write("skills/caf\xE9/SKILL.md", testkit.Skill("cafe", "")) },
		"a symlink loop":          func(r *testkit.Repo) { r.Remove(entry).Link(entry, "SKILL.md") },
		"a loop of folders":       func(r *testkit.Repo) { r.Link("skills/a", "b").Link("skills/b", "a") },
		"a file outside":          func(r *testkit.Repo) { r.Remove(entry).Link(entry, outside.Path("apple/SKILL.md")) },
		"a folder outside":        func(r *testkit.Repo) { r.Link("skills/birch", outside.Path("apple")) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, r := range []*testkit.Repo{testkit.NewFolder(t), testkit.NewRepo(t)} {
				spoil(r.Write(entry, testkit.Skill("apple", "")))
				out := r.Run("check", "--profile", "portable")
				if out.Status != 1 || !strings.Contains(out.Stdout, "blocker[") || strings.Contains(out.Stdout, "TOP-SECRET") || len(out.Stdout) > 20_000 {
					t.Errorf("exit %d: %.400s%s", out.Status, out.Stdout, out.Stderr)
				}
			}
		})
	}
}

func TestOutputThatCannotBeWrittenIsNoPass(t *testing.T) {
	t.Parallel()
	r := testkit.NewFolder(t).Write("apple/SKILL.md", testkit.Skill("apple", "")).Write("report.json", "old")
	// A file size limit of zero fails each write as a full disk does.
	if out := r.Exec("", "sh", "-c", `trap "" XFSZ; ulimit -f 0; exec "$0" check -o report.json`, testkit.Binary); out.Status != 2 {
		t.Errorf("a full disk: exit %d: %s", out.Status, out.Stderr)
	}
	if left, _ := os.ReadDir(r.Dir); len(left) != 2 || r.Read("report.json") != "old" {
		t.Errorf("a full disk left %v", left)
	}
	closed := `mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; rm pipe; exec "$0" check >&4`
	if out := r.Exec("", "sh", "-c", closed, testkit.Binary); out.Status == 0 {
		t.Error("a closed pipe passed")
	}
}

func TestSkillsAsPeopleSaveThemGiveTheSameFindings(t *testing.T) {
	t.Parallel()
	text := "---\nname: apple\n# A comment.\ndescription: \"Grades apples (苹果) by size\n  and colour.\"\n---\n\n## When to use\n\n- Grading a harvest\n\n" +
		"## When not to use\n\n- Pressing cider\n\n" + missingLink + ledgerSteps
	findings := func(dir, text string) (found []string) {
		r := testkit.NewRepo(t).Write(dir+"/apple/SKILL.md", text)
		r.Commit()
		for _, f := range r.Check(dir).Findings {
			found = append(found, fmt.Sprint(f.Rule, f.Severity, f.Line, f.Column))
		}
		return found
	}
	want := strings.Join(findings("skills", text), "\n")
	if !strings.Contains(want, "exclusions-too-few") || !strings.Contains(want, "link-broken") || !strings.Contains(want, "ungated-destructive") {
		t.Fatalf("the clean file gives:\n%s", want)
	}
	for name, saved := range map[string][2]string{
		"CRLF":               {"skills", strings.ReplaceAll(text, "\n", "\r\n")},
		"no last line break": {"skills", strings.TrimSuffix(text, "\n")},
		"other heading case": {"skills", strings.NewReplacer("When to use", "WHEN TO USE", "When not to use", "When NOT To Use").Replace(text)},
		"an awkward path":    {"my skills: 技能, [old]", text},
	} {
		if got := strings.Join(findings(saved[0], saved[1]), "\n"); got != want {
			t.Errorf("%s gives:\n%s\nwant:\n%s", name, got, want)
		}
	}
}
