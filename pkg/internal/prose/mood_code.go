package prose

import (
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
)

// comments returns those that speak of a line of code, the nearest first: one at its end, and those above it as far
// as a blank line.
func (p *Page) comments(line *Sentence) []*Sentence {
	const furthest = 12
	var all []*Sentence
	lines := p.Sentences(line.Block)
	at := sort.Search(len(lines), func(i int) bool { return lines[i].Span.Start >= line.Span.Start })
	for i := at; i < len(lines) && i >= max(at-furthest, 0); i-- {
		if i < at && strings.Count(line.text[lines[i].Span.End:lines[i+1].Span.Start], "\n") > 1 {
			break
		}
		start := commentStart(lines[i].Text())
		if start == 0 || start > 0 && i == at {
			all = append(all, &Sentence{Span: lines[i].Span.Sub(start, lines[i].Span.Len()), Block: line.Block, text: line.text})
		}
	}
	return all
}

func commentStart(line string) int {
	if source.HasPrefix(line, "#", "//", "-- ", "❌", "✅", "✗", "✓") {
		return 0
	}
	return max(strings.Index(line, " # "), strings.Index(line, " // "))
}

// commented returns what the comments of a block of code say of one of its lines. The label of a bad example holds
// down to the next blank line or label of a good one.
func (p *Page) commented(line *Sentence) []Reading {
	for _, comment := range p.comments(line) {
		words := comment.Own()
		switch {
		case lexicon.Recommends.In(words) && !lexicon.BadLabel.Opens(words), lexicon.StepLabel.Opens(words):
			return nil
		case lexicon.BadLabel.Opens(words):
			return []Reading{{BadExample, ByComment, comment.Span}}
		}
		if r := comment.moodOfWord(len(words), OthersAct, ByComment); r.Mood != Order {
			return []Reading{r}
		}
		if lexicon.Forbids.Opens(words) && !comment.setsCondition() {
			if r := comment.moodOfWord(len(words), Prohibition, ByComment); r.Mood != Order {
				return []Reading{r}
			}
		}
	}
	return nil
}
