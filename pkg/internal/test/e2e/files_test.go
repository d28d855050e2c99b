package e2e_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const (
	tearDown     = "terraform destroy -auto-approve"
	tearDownStep = "Run this:\n\n```sh\n" + tearDown + "\n```\n"
)

// heldPaths returns the files that have an open hold.
func heldPaths(report testkit.Report) (paths []string) {
	for _, f := range report.Findings {
		if f.Severity == "hold" && !f.Released {
			paths = append(paths, f.Path)
		}
	}
	return paths
}

// In each case the file that is named last has the operation, which a change adds.
func TestAnOperationIsHeldInWhateverTheSkillFollowsOrRuns(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(tearDown + "\r\n")
	const dir, python = "skills/ledger/", "import subprocess\nsubprocess.run(\"" + tearDown + "\", shell=True)\n"
	for name, c := range map[string][]string{
		"a second runbook":  {"Follow [the runbook](../../shared/a.md).", "shared/a.md", "Then follow [the reset](b.md).", "shared/b.md", tearDownStep},
		"a text file":       {"Follow [the runbook](runbook.txt).", dir + "runbook.txt", "Run this:\n\n    " + tearDown + "\n"},
		"a template":        {"Follow [the runbook](templates/steps.md).", dir + "templates/steps.md", tearDownStep},
		"a Python import":   {"Run `python scripts/a.py`.", dir + "scripts/a.py", "import b\n", dir + "scripts/b.py", python},
		"python -m":         {"Run `python -m tools.b`.", "tools/b.py", python},
		"a required module": {"Run `node scripts/a.js`.", dir + "scripts/a.js", "require('../../../lib/b')\n", "lib/b.js", "require('child_process').execSync('" + tearDown + "')\n"},
		"a make target":     {"Run `make reset`.", dir + "Makefile", "reset: down\ndown:\n\t@" + tearDown + "\n"},
		"a package script":  {"Run `npm run reset`.", dir + "package.json", `{"scripts": {"reset": "` + tearDown + `"}}`},
		"UTF-16":            {"Run `pwsh scripts/a.ps1`.", dir + "scripts/a.ps1", wide},
		"Windows-1252":      {"Follow [the notes](notes.md).", dir + "notes.md", "It\x92s time.\n\n" + tearDownStep},
		"a NUL":             {"Run `bash scripts/a.sh`.", dir + "scripts/a.sh", "sep='\x00'\n" + tearDown + "\n"},
		"a 3 MB script":     {"Run `bash scripts/a.sh`.", dir + "scripts/a.sh", strings.Repeat("total=$((total + 1))\n", 150_000) + tearDown + "\n"},
		"an embedded image": {"Follow [the notes](notes.md).", dir + "notes.md", "![a](data:image/png;base64," + strings.Repeat("iVBO", 300_000) + ")\n\n" + tearDownStep},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, last := testkit.NewRepo(t).Write(heldPath, testkit.Skill("ledger", "\n"+c[0]+"\n")), c[len(c)-2]
			for i := 1; i < len(c); i += 2 {
				r.Write(c[i], c[i+1])
			}
			r.Write(last, "\n").Commit()
			report := r.Write(last, c[len(c)-1]).Check("--base", "main")
			if !slices.Equal(heldPaths(report), []string{last}) || len(report.Of("file-unreadable")) > 0 {
				t.Errorf("exit %d: %+v", report.Status, report.Findings)
			}
		})
	}
}

func TestWhatIsOnlyMentionedIsNotTheSkills(t *testing.T) {
	t.Parallel()
	r := testkit.NewRepo(t).Write(heldPath, testkit.Skill("ledger", "\nRun `bash scripts/list.sh`. For more, see [their page](../invoice/reset.md). Run `make check`.\n")).
		Write("skills/ledger/scripts/list.sh", "# Like ../../../tools/reset.sh\ngrep -c scripts/update.sh settings.json\n").Write("skills/ledger/scripts/update.sh", tearDown).
		Write("skills/ledger/Makefile", "check:\n\tls\nreset:\n\t"+tearDown+"\n").Write("skills/ledger/list.test.js", "// Mirrors ../../tools/reset.sh\n").
		Write("skills/invoice/SKILL.md", testkit.Skill("invoice", "")).Write("skills/invoice/reset.md", tearDownStep).Write("tools/reset.sh", tearDown)
	r.Commit()
	if held := heldPaths(r.Check()); len(held) > 0 {
		t.Errorf("held for %v", held)
	}
	if checked := r.Write("tools/reset.sh", "ls\n").Write("skills/invoice/reset.md", "Nothing.\n").Check("--base", "main").Paths(); slices.Contains(checked, heldPath) {
		t.Errorf("the change put %v in scope", checked)
	}
}

func TestFixNeverWritesADecodingBack(t *testing.T) {
	t.Parallel()
	const notes = "It\x92s in [the table](Table.md).\n"
	r := testkit.NewRepo(t).Write(heldPath, testkit.Skill("ledger", "\nFollow [the notes](notes.md).\n")).Write("skills/ledger/notes.md", notes).Write("skills/ledger/table.md", "Rows.\n")
	if !slices.ContainsFunc(r.Check().Findings, func(f jsonreport.Finding) bool { return f.Path == "skills/ledger/notes.md" }) {
		t.Fatal("the link in the notes was not read")
	}
	if out := r.Run("fix", "--write", "--unsafe"); out.Status > 1 || r.Read("skills/ledger/notes.md") != notes {
		t.Errorf("exit %d, and the notes are now %q", out.Status, r.Read("skills/ledger/notes.md"))
	}
}

func TestOnlyAReleaseClearsAnLFSPointer(t *testing.T) {
	t.Parallel()
	r, key := heldRepo(t)
	pointer := func(digit string) string {
		return "version https://git-lfs.github.com/spec/v1\noid sha256:" + strings.Repeat(digit, 64) + "\nsize 32\n"
	}
	report := r.Write(heldPath, testkit.Skill("ledger", "\nRun `bash scripts/report.sh`.\n")).Write(heldScript, pointer("1")).Check()
	if found := report.Of("file-unreadable"); report.Status != 1 || len(found) != 1 || !strings.Contains(found[0].Suggestion, "git lfs pull") || len(report.Holds) > 0 {
		t.Fatalf("exit %d: %+v", report.Status, report.Findings)
	}
	key.release(r, heldPath)
	if report := r.Check(); report.Status != 0 || r.Run("hold", "verify").Status != 0 {
		t.Errorf("after the release: exit %d: %+v", report.Status, report.Findings)
	}
	if r.Write(heldScript, pointer("2")).Check().Status != 1 {
		t.Error("the release covers other content")
	}
}

func TestAReleaseSurvivesWhatGitConvertsOnCheckout(t *testing.T) {
	t.Parallel()
	const script, notes = "skills/ledger/reset.ps1", "skills/ledger/notes.md"
	wide := func(text string) string { return "\xFF\xFE" + strings.Join(strings.Split(text, ""), "\x00") + "\x00" }
	r, key := heldRepo(t)
	r.Write(".gitattributes", "*.ps1 text working-tree-encoding=UTF-16LE-BOM eol=crlf\nnotes.md text eol=crlf\n")
	r.Write(heldPath, testkit.Skill("ledger", "\nRead [the notes](notes.md), then run `pwsh reset.ps1`.\n"))
	r.Write(script, wide(tearDown+"\r\n")).Write(notes, "It\x92s quick.\r\n")
	key.release(r, heldPath)
	r.Git("add", "--all")
	wantChecked(t, r.Check("--staged"), 0, heldPath)
	wantChecked(t, r.Write(script, wide(tearDown+" -lock=false\r\n")).Check(heldPath), 1, heldPath)
}

// The releases in testdata were written by the binary of commit 5abfa7f, for which the skill "more" ended at its first
// runbook, and "fewer" had the design among its files.
func TestReleasesOfTheFirstVersionCoverWhatTheySigned(t *testing.T) {
	for name, c := range map[string]struct {
		file, text string
		held       []string
	}{
		"as they were signed":      {"notes.txt", "", nil},
		"an unsigned file changes": {"shared/last.md", "Count the columns.\n", nil},
		"it gains an operation":    {"shared/last.md", tearDownStep, []string{"shared/last.md"}},
		"a former file changes":    {"shared/design.md", "Rows are kept for a month.\n", nil},
		"a signed file changes":    {"shared/runbook.md", "Nothing.\n", []string{"skills/more/SKILL.md"}},
		"the folder gains a file":  {"skills/fewer/more.txt", "", []string{"skills/fewer/SKILL.md"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := testkit.NewRepo(t)
			if err := os.CopyFS(r.Dir, os.DirFS("testdata/signed-by-5abfa7f")); err != nil {
				t.Fatal(err)
			}
			r.Commit()
			report := r.Write(c.file, c.text).Check("--profile", "portable")
			if !slices.Equal(heldPaths(report), c.held) || len(report.Holds) != 3 || report.Status != len(c.held) {
				t.Errorf("exit %d, held for %v: %+v", report.Status, heldPaths(report), report.Holds)
			}
		})
	}
}
