package e2e_test

import (
	"os"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/command/review"
	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestReviewHasItsSectionsInOrder(t *testing.T) {
	r := testkit.NewRepo(t).Write("skills/parcel/SKILL.md", testkit.Skill("parcel", "\n## <b>x</b> | @all\n")).Write("skills/ticket/SKILL.md", testkit.Skill("ticket", ""))
	r.Commit()
	for lang, parts := range map[string][]string{
		"en": {
			"# DRAFT-skill-review-parcel-2026-01-02-v1\n\nThis is a draft", "## File read", "## Findings",
			"| ID | Severity | Area | Rule ID | Location | Evidence | Why it matters | Proposed fix |", "## Rule coverage by area", "| Total | 57 |",
			"## Proposed replacement text", "## Trigger overlap", "## UNKNOWN list", "## Embedded instructions found", "## Verdict", "Next actions",
			"# DRAFT-skill-review-ticket-", "# Review of 2 skills",
		},
		"zh": {"# DRAFT-skill-review-parcel-2026-01-02-v1\n\n这是", "## 读取的文件", "## 发现的问题", "| 合计 | 57 |", "## 结论", "# 2 个技能的审阅"},
	} {
		out := r.Run("review", "--date", "2026-01-02", "--lang", lang)
		rest := out.Stdout
		for _, part := range parts {
			var found bool
			if _, rest, found = strings.Cut(rest, part); !found {
				t.Fatalf("%q is missing or out of order in:\n%s%s", part, out.Stdout, out.Stderr)
			}
		}
		if !strings.Contains(out.Stdout, "\\<b\\>x\\</b\\> \\| `@all`") {
			t.Error("a heading of the skill is not escaped")
		}
	}
	if status := r.Git("status", "--porcelain"); status != "" {
		t.Errorf("the review changed the repository: %s", status)
	}
}

func TestReviewExitsAsCheckDoes(t *testing.T) {
	r := testkit.NewRepo(t).Write("skills/parcel/SKILL.md", testkit.Skill("parcel", "")).Write("other.json", "{}")
	if err := os.Mkdir(r.Path("empty"), 0o750); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"", 0, ""}, {"--fail-on major", 1, ""}, {"--profile standard --fail-on minor", 0, ""},
		{"empty", 2, "the folder is empty"}, {"absent", 2, "no such file"}, {"--date 2026-13-01", 2, "YYYY-MM-DD"},
		{"--previous other.json", 2, "not the output of"}, {"--partial", 2, "one file"}, {"--partial=bdy -", 2, `"body"`}, {"--partial -", 2, "no text"},
	} {
		if out := r.Run(append([]string{"review"}, strings.Fields(c.args)...)...); out.Status != c.status || !strings.Contains(out.Stderr, c.says) {
			t.Errorf("review %s: exit %d, %s", c.args, out.Status, out.Stderr)
		}
	}
}

func TestReviewCarriesOnFromAPartToTheWhole(t *testing.T) {
	r := testkit.NewRepo(t).Write("skills/parcel/SKILL.md", testkit.Skill("parcel", ""))
	r.Exec("Summarises parcel records as a table.", testkit.Binary, "review", "--partial", "-", "--format", "json", "-o", "v1.json")
	second := testkit.Decode[review.Document](t, r.Run("review", "skills/parcel", "--previous", "v1.json", "--format", "json")).Reviews[0]
	kept := 0
	for _, f := range second.Findings {
		if f.State == "open" {
			kept++
		}
	}
	if !strings.HasSuffix(second.Title, "-v2") || kept == 0 || len(second.Gone) == 0 || second.Total.Checked != second.Total.Pass+second.Total.Fail+second.Total.Unknown {
		t.Errorf("got %+v", second)
	}
}
