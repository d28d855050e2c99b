package prose

import (
	"sort"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Sentence is one sentence of a page or of plain text. Its words are read when they are first asked for.
type Sentence struct {
	Span source.Span
	// Block is the index of its Markdown block, or [markdown.None] in plain text.
	Block int

	// text is all of the text that Span is part of.
	text string

	wordsOnce  sync.Once
	words, own phrase.Words
	spans      []source.Span

	moodsOnce sync.Once
	scopes    []scope
}

// Text returns the sentence as it is written.
func (s *Sentence) Text() string { return s.text[s.Span.Start:s.Span.End] }

// Words returns all of the words.
func (s *Sentence) Words() phrase.Words {
	s.wordsOnce.Do(s.readWords)
	return s.words
}

// Own returns the author's own words. They have the indexes of [Sentence.Words], but each word in inline code or in
// a link's destination is [phrase.Code], and each in quotation marks is [phrase.Quoted].
func (s *Sentence) Own() phrase.Words {
	s.wordsOnce.Do(s.readWords)
	return s.own
}

func (s *Sentence) readWords() {
	text := s.Text()
	s.words, s.spans = phrase.SplitSpans(text)
	s.own = s.words
	word := 0
	for at := 0; at < len(text); {
		if !notable[text[at]] {
			at++
			continue
		}
		end, mask := enclosureAt(text, at)
		if end == 0 {
			at++
			continue
		}
		for ; word < len(s.spans) && s.spans[word].Start < at; word++ {
		}
		if mask == phrase.Quoted && lexicon.Runs.Closes(s.own[:word]) {
			mask = phrase.Code // Quotation marks around a command stand for backticks.
		}
		for ; word < len(s.spans) && s.spans[word].Start < end; word++ {
			if &s.own[0] == &s.words[0] {
				s.own = append(phrase.Words(nil), s.words...)
			}
			if s.spans[word].End <= end { // Punctuation that goes on after the closing mark still divides clauses.
				s.own[word] = mask
			}
		}
		at = end
	}
}

// WordAt returns the index of the word that holds an offset, or else of the next one. After the last it is their number.
func (s *Sentence) WordAt(offset int) int {
	s.wordsOnce.Do(s.readWords)
	return sort.Search(len(s.spans), func(i int) bool { return s.Span.Start+s.spans[i].End > offset })
}

// SpanOf returns the place in the text of some words, of which there is at least one.
func (s *Sentence) SpanOf(m phrase.Match) source.Span {
	s.wordsOnce.Do(s.readWords)
	return s.Span.Sub(s.spans[m.Start].Start, s.spans[m.End-1].End)
}

// Written returns some words as they are written. For a [phrase.Break] that is its punctuation.
func (s *Sentence) Written(m phrase.Match) string {
	span := s.SpanOf(m)
	return s.text[span.Start:span.End]
}

// Around returns the author's own words before and after a span.
func (s *Sentence) Around(span source.Span) (before, after phrase.Words) {
	return s.Own()[:s.WordAt(span.Start)], s.Own()[s.WordAt(span.End):]
}

// EndsInColon reports whether the sentence ends in a colon, whatever emphasis follows that.
func (s *Sentence) EndsInColon() bool {
	text := strings.TrimRight(s.Text(), "*_ ")
	return source.HasSuffix(text, ":", "：")
}

// OwnWords returns [Sentence.Own] of a text that is taken as one sentence, such as a name or an example.
func OwnWords(text string) phrase.Words {
	return (&Sentence{Span: source.Span{End: len(text)}, text: text}).Own()
}
