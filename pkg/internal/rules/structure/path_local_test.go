package structure

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func TestLinkToAFileThatEachUserMakes(t *testing.T) {
	for _, c := range []struct {
		target, beside, text string
		broken               bool
	}{
		{"oven.json", "oven.example.json", "{}\n", false},
		{"oven.json", ".gitignore", "/oven.json\n", false},
		{"oven.json", ".gitignore", "oven.json\n!oven.json\n", true},
		{"oven.json", ".gitignore", "*.json\n", true},
		{"oven.md", ".gitignore", "oven.md\n", true},
	} {
		repo := example("Read [the settings]("+c.target+").\n", c.beside, c.text)
		if got := (ruletest.Case{Files: repo}).Findings(t, linkBroken); len(got) > 0 != c.broken {
			t.Errorf("%+v: got %s", c, summary(got))
		}
	}
}
