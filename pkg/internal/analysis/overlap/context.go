package overlap

import (
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/overlapwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

var contextKeywords = sync.OnceValue(func() *phrase.Keywords {
	return phrase.NewKeywords(overlapwords.Sequence, overlapwords.Finished, overlapwords.RoutesTo)
})

// contexts returns the parts of a description that speak of other work: "before X", "once X is done" and "routes to X".
func contexts(text string) (spans []source.Span) {
	if !contextKeywords().Any(text, 1) {
		return nil
	}
	for _, s := range prose.Split(text) {
		if !contextKeywords().Any(s.Text(), 1) {
			continue
		}
		own := s.Own()
		for m := range overlapwords.Sequence.All(own) {
			_, end := own.Clause(m.Start)
			if next, ok := lexicon.Condition.Find(own[m.End:max(end, m.End)]); ok {
				end = m.End + next.Start
			}
			spans = append(spans, s.SpanOf(phrase.Match{Start: m.Start, End: max(end, m.End)}))
		}
		for m := range overlapwords.Finished.All(own) {
			start, _ := own.Clause(m.Start)
			for condition := range lexicon.Condition.All(own[:m.Start]) {
				start = max(start, condition.Start)
			}
			spans = append(spans, s.SpanOf(phrase.Match{Start: start, End: m.End}))
		}
		if m, ok := overlapwords.RoutesTo.Find(own); ok {
			spans = append(spans, s.SpanOf(phrase.Match{Start: m.Start, End: len(own)}))
		}
	}
	return spans
}
