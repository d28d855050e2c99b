package rules_test

import (
	"regexp"
	"slices"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func TestEveryRuleIsWhole(t *testing.T) {
	id, seen := regexp.MustCompile(`^[a-z]+(-[a-z]+)+$`), map[string]bool{}
	for _, r := range rules.All {
		if !id.MatchString(r.ID) || seen[r.ID] {
			t.Errorf("the id %q is malformed or taken", r.ID)
		}
		seen[r.ID] = true
		if r.Summary.IsZero() || r.Why.IsZero() || r.Severity < finding.Off || !slices.Contains(rule.Families, r.Family) {
			t.Errorf("%s lacks its summary, reason, severity or family", r.ID)
		}
	}
}

func TestExamples(t *testing.T) {
	for _, r := range rules.All {
		t.Run(r.ID, func(t *testing.T) {
			t.Parallel()
			fired := ruletest.Case{Files: r.Bad, Before: r.Before}.Among(t, r, rules.All)
			if len(fired) == 0 {
				t.Error("the bad example does not fire the rule")
			}
			for _, f := range fired {
				if f.Message.IsZero() || f.Suggestion.IsZero() || f.Start.Line < 1 {
					t.Errorf("a finding lacks its message, next step or line: %+v", f)
				}
				if f.Fix != nil && !r.Is(rule.Fixable) {
					t.Error("a finding has a fix, but the rule is not marked Fixable")
				}
			}
			for _, f := range (ruletest.Case{Files: r.Good, Before: r.Before}).Among(t, r, rules.All) {
				t.Errorf("the good example fires the rule: %s", f.Message)
			}
		})
	}
}
