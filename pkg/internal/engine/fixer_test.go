package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func TestAFixThatHarmsAnotherSkillIsFoundInFewRounds(t *testing.T) {
	const skills, harmful, bystander = 64, "skills/s41/SKILL.md", "skills/bystander/SKILL.md"
	repo, said := ruletest.Case{Files: map[string]string{bystander: "Fine."}}, message.Fixed("a fault", "问题")
	for i := range skills {
		repo.Files[fmt.Sprintf("skills/s%02d/SKILL.md", i)] = fmt.Sprint("typo ", i)
	}
	catalogue := []*rule.Rule{
		{ID: "typo", Severity: finding.Minor, Check: func(pass *rule.Pass) {
			if file := pass.Skill.File; strings.HasPrefix(file.Text, "typo") {
				pass.Report(finding.New(file, source.Span{End: 4}, said).WithSafeFix(said, finding.Insert(file, 0, "no ")))
			}
		}},
		{ID: "elsewhere", Severity: finding.Minor, Family: rule.Registry, Check: func(pass *rule.Pass) {
			if other, _ := pass.Head.Text(harmful); pass.At.Path == bystander && strings.HasPrefix(other.Text, "no ") {
				pass.Report(finding.New(pass.Skill.File, source.Span{End: 4}, said))
			}
		}},
	}
	w, checks := repo.Open(t, catalogue...), 0
	w.Request.Observe = func(*finding.Result) { checks++ }
	outcome, err := engine.Fix(w, catalogue, engine.FixOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if left := outcome.After.Findings; len(left) != 1 || left[0].Skill != harmful || checks >= skills {
		t.Errorf("%d checks left %d findings", checks, len(left))
	}
}

func TestCopiesAreComparedAgainWhenOneOfTheirFilesChanges(t *testing.T) {
	const entry = "---\nname: demo\ndescription: Counts.\n---\n"
	w := ruletest.Case{Files: map[string]string{"a/demo/SKILL.md": entry, "a/demo/x.md": "x", "b/demo/SKILL.md": entry, "b/demo/x.md": "x", "README.md": ""}}.Open(t)
	for name, want := range map[string]int{"README.md": 1, "b/demo/x.md": 2, "b/demo/new.md": 2} {
		next, err := w.With(map[string]string{name: "y"})
		if err != nil {
			t.Fatal(err)
		}
		if got := len(next.Registry.Definitions); got != want {
			t.Errorf("after an edit to %s there are %d definitions", name, got)
		}
	}
}
