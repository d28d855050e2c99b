package prose_test

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/prose"
)

func BenchmarkMoodOfASentence(b *testing.B) {
	const text = "When the report is ready, read `references/totals.md` for the columns and then tell the user which of the rows were left out, and why."
	for b.Loop() {
		prose.Split(text)[0].MoodAt(40, prose.NotToDo)
	}
}
