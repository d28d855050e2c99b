package audit

import (
	"slices"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

func TestEachDimensionNamesARule(t *testing.T) {
	for id := range ruleDimensions {
		if !slices.ContainsFunc(rules.All, func(r *rule.Rule) bool { return r.ID == id }) {
			t.Errorf("there is no rule %s", id)
		}
	}
}
