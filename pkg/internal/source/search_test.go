package source_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

// scribble returns a text of so few letters that near misses are common.
func scribble(random *rand.Rand, least, most int) string {
	var text strings.Builder
	for range least + random.IntN(most-least+1) {
		text.WriteString([]string{"e", "t", "T", "d", " ", "/", "Q", "é"}[random.IntN(8)])
	}
	return text.String()
}

func TestSearchesAgreeWithTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	slashOrQ := source.BytesOf("/Q")
	for range 20_000 {
		text, part := scribble(random, 0, 200), scribble(random, 0, 4)
		if got, want := source.Index(text, part), strings.Index(text, part); got != want {
			t.Fatalf("Index(%q, %q) = %d, want %d", text, part, got, want)
		}
		from := random.IntN(len(text) + 1)
		if got, want := slashOrQ.Next(text, from), from+strings.IndexAny(text[from:]+"/", "/Q"); got != want {
			t.Fatalf("Next(%q, %d) = %d, want %d", text, from, got, want)
		}
		if got, want := source.HasWide(text[:from]), strings.Contains(text[:from], "é"[:1]); got != want {
			t.Fatalf("HasWide(%q) = %t", text[:from], got)
		}
	}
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
