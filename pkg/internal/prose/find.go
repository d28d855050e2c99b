package prose

import (
	"iter"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Match is some words of a sentence.
type Match struct {
	Sentence *Sentence
	phrase.Match
}

// Span returns the place of the words.
func (m Match) Span() source.Span { return m.Sentence.SpanOf(m.Match) }

// Text returns the words as they are written.
func (m Match) Text() string { return m.Sentence.Written(m.Match) }

// Before returns the author's own words that lead up to the match in its sentence.
func (m Match) Before() phrase.Words { return m.Sentence.Own()[:m.Start] }

// After returns those that follow it.
func (m Match) After() phrase.Words { return m.Sentence.Own()[m.End:] }

// Find yields each match of a list among the author's own words, in order. It leaves out code blocks and HTML
// comments, and reads only the sentences that hold one of the list's keywords.
func (p *Page) Find(list *phrase.List) iter.Seq[Match] { return p.FindIn(p.Doc.File.All(), list) }

// FindIn is [Page.Find] for the sentences that have a keyword within a span.
func (p *Page) FindIn(span source.Span, list *phrase.List) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		done := 0
		for at := range list.Keywords().In(p.Doc.File.Slice(span)) {
			if at += span.Start; at < done {
				continue
			}
			if block := p.Doc.BlockAt(at); block == markdown.None || p.Doc.Blocks[block].Kind == markdown.Code || p.Doc.InComment(at) {
				continue
			}
			s := p.SentenceAt(at)
			done = s.Span.End
			for words := range list.All(s.Own()) {
				if !yield(Match{s, words}) {
					return
				}
			}
		}
	}
}

// Holds reports whether any sentence of a plain text matches a list, in its own words or in quoted ones.
func Holds(text string, list *phrase.List) bool {
	const reach = 200
	for at := range list.Keywords().In(text) {
		from := max(at-reach, 0)
		for _, s := range SplitIn(text, source.Span{Start: from, End: min(at+reach, len(text))}) {
			if s.Span.Contains(at) && list.In(s.Words()) {
				return true
			}
		}
	}
	return false
}
