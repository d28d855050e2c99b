package risk_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

func TestBrokenPassagesGiveOperationsWithAPlace(t *testing.T) {
	data, err := os.ReadFile("testdata/actions.txt")
	if err != nil {
		t.Fatal(err)
	}
	passages, random := strings.Split(string(data), "\n=== "), rand.New(rand.NewPCG(1, 2))
	piece := func() string {
		_, text, _ := strings.Cut(passages[random.IntN(len(passages))], "\n")
		if _, script, bundles := strings.Cut(text, "\n--- "); bundles {
			_, text, _ = strings.Cut(script, "\n")
		}
		runes := []rune(text)
		from := random.IntN(len(runes))
		return string(runes[:from]) + string(runes[from+random.IntN(len(runes)-from+1)/(1+random.IntN(8)):])
	}
	for range 1000 {
		text := piece() + []string{"", " ", "\n", ", "}[random.IntN(4)] + piece()
		entry := front + "1. Run `a.py`, `a.js` and `bash a.sh --go`.\n" + text
		for _, o := range risk.Analyse(open(entry, "a.py", text, "a.js", text, "a.sh", text), config.SafetyPolicy{}).Operations {
			if o.File.Slice(o.Span) == "" {
				t.Fatalf("%s has no place in %q", o.Name, text)
			}
		}
	}
}
