package e2e_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/command/audit"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

const auditedBody = "\n## Workflow\n\n1. Run `python3 scripts/total.py --colour`.\n2. Read [the rates](references/Rates.md) <b>now</b> | twice.\n3. Run `ruby scripts/send.rb --all`.\n"

func auditedRepo(t *testing.T) *testkit.Repo {
	t.Helper()
	return testkit.NewRepo(t).Write("skills/invoice/SKILL.md", testkit.Skill("invoice", auditedBody)).
		Write("skills/invoice/scripts/total.py", "import argparse, requests\np = argparse.ArgumentParser()\np.add_argument('--rate')\nrequests.get(p.parse_args().rate)\n").
		Write("skills/invoice/scripts/send.rb", "puts ARGV\n").Write("skills/invoice/references/rates.md", "Ten percent.\n").
		Write("skills/invoice/assets/logo.bin", "\x00\x01").Link("skills/invoice/assets/gone", "nowhere").
		Write("skills/contract/SKILL.md", testkit.Skill("contract", "\n[TODO: clauses]\n"))
}

func TestAuditFollowsCheck(t *testing.T) {
	repo := auditedRepo(t)
	out, checked := repo.Run("audit", "--format", "json"), repo.Check()
	doc := testkit.Decode[audit.ReportJSON](t, out)
	if out.Status != 1 || len(doc.Skills) != 2 || strings.Contains(out.Stdout, ": null") {
		t.Fatalf("status %d: %s", out.Status, out.Stdout)
	}
	count, byRule := 0, map[string]audit.FindingJSON{}
	for _, s := range doc.Skills {
		for _, f := range s.Findings {
			if count, byRule[f.Rule] = count+1, f; checked.Findings[f.Number-1].Fingerprint != f.Fingerprint {
				t.Errorf("finding %d is not check's", f.Number)
			}
		}
	}
	if flag := byRule["flag-undeclared"]; count != len(checked.Findings) || flag.Dimension != 2 || flag.Priority != "HIGH" || flag.Status != "CONFIRMED" || byRule["placeholder-left"].Priority != "MEDIUM" {
		t.Errorf("%d findings: %+v", count, byRule)
	}
	invoice := doc.Skills[1]
	if len(invoice.Files) != 6 || len(invoice.Unread) != 1 || len(invoice.Steps) != 3 || len(invoice.CannotVerify) == 0 || len(invoice.Triage.Topics) != 8 || invoice.Triage.Run {
		t.Errorf("%+v", invoice)
	}
	if got := strings.Join(invoice.Files[0].Uses, " "); got != "references/rates.md scripts/send.rb scripts/total.py" {
		t.Errorf("SKILL.md uses %q", got)
	}
	repo.Run("fix", "--write", "--only", strconv.Itoa(byRule["link-broken"].Number))
	if !strings.Contains(repo.Read("skills/invoice/SKILL.md"), "references/rates.md") {
		t.Error("fix --only does not take the audit's number")
	}
}

func TestAuditMarkdown(t *testing.T) {
	repo := auditedRepo(t)
	before := repo.Git("status", "--porcelain", "-uall")
	for lang, parts := range map[string][]string{
		"en": {"# Audit: invoice", "## Intent and step path", "Could not read", " --> ", "## Findings", "CANNOT VERIFY", "**Order and branches.**", "None of this code was run", "requests.get"},
		"zh": {"# 审计：invoice", "## 意图与步骤路径", "## 发现的问题", "无法验证", "这些代码均未运行"},
	} {
		out := repo.Run("audit", "skills/invoice", "--lang", lang)
		rest := out.Stdout
		for _, part := range parts {
			var found bool
			if _, rest, found = strings.Cut(rest, part); !found {
				t.Fatalf("%q is missing or out of order:\n%s", part, out.Stdout)
			}
		}
		if strings.Contains(out.Stdout, ") <b>") || out.Stdout != repo.Run("audit", "skills/invoice/SKILL.md", "--lang", lang).Stdout {
			t.Errorf("markup survives, or the folder and its file differ:\n%s", out.Stdout)
		}
	}
	if out := repo.Run("audit", "skills/contract"); out.Status != 0 || repo.Run("audit", "skills/contract", "--fail-on", "minor").Status != 1 {
		t.Errorf("the status does not follow check: %d", out.Status)
	}
	if repo.Git("status", "--porcelain", "-uall") != before {
		t.Error("audit changed the work tree")
	}
}

func TestAuditWithoutASkill(t *testing.T) {
	for _, repo := range []*testkit.Repo{testkit.NewFolder(t), auditedRepo(t)} {
		repo.Write("loose/data.json", "{,}").Write("loose/run.sh", "echo hi\n").Write("blank/SKILL.md", "---\nname: blank\n---\n")
		if err := os.Mkdir(repo.Path("empty"), 0o755); err != nil {
			t.Fatal(err)
		}
		out := repo.Run("audit", "loose", "blank")
		if out.Status != 1 || strings.Count(out.Stdout, "CANNOT UNDERSTAND") != 2 || !strings.Contains(out.Stdout, "data-file-invalid") || !strings.Contains(out.Stdout, "run.sh") {
			t.Errorf("status %d: %s%s", out.Status, out.Stdout, out.Stderr)
		}
		for name, cause := range map[string]string{"empty": "the folder is empty", "gone": "no such file"} {
			if out := repo.Run("audit", name); out.Status != 2 || !strings.Contains(out.Stderr, cause) || out.Stdout != "" {
				t.Errorf("%s: status %d: %s", name, out.Status, out.Stderr)
			}
		}
	}
}

func TestAuditStandardInput(t *testing.T) {
	out := testkit.NewFolder(t).Exec(testkit.Skill("invoice", auditedBody), testkit.Binary, "audit", "-")
	if out.Status != 0 || !strings.Contains(out.Stdout, "the skill's folder is not available") {
		t.Errorf("status %d: %s%s", out.Status, out.Stdout, out.Stderr)
	}
}
