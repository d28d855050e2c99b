package source_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// scribble returns a text of so few letters that near misses are common.
func scribble(random *rand.Rand, least, most int) string {
	var text strings.Builder
	for range least + random.IntN(most-least+1) {
		text.WriteString([]string{"e", "t", "T", "d", " ", "/", "Q", "é"}[random.IntN(8)])
	}
	return text.String()
}

func TestPartsAreFoundEverywhereInAnyCase(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		text, list := scribble(random, 0, 40), []string{scribble(random, 1, 4), scribble(random, 1, 2), scribble(random, 3, 5)}
		var want []source.Span
		for at := range len(text) {
			for _, part := range list {
				if strings.HasPrefix(strings.ToLower(text)[at:], strings.ToLower(part)) {
					want = append(want, source.Span{Start: at, End: at + len(part)})
				}
			}
		}
		parts := source.NewParts(list...)
		if got := slices.Collect(parts.All(text)); !slices.Equal(got, want) || parts.In(text) != (len(want) > 0) {
			t.Fatalf("%q in %q: got %v, want %v", list, text, got, want)
		}
	}
}
