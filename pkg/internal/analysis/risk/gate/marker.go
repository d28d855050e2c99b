package gate

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Marker returns the first place where one of some words is visible and not negated, in a page's prose or in the
// span of its description. It is nil if there is none.
func Marker(page *prose.Page, description source.Span, spellings ...string) *Gate {
	const mostTries = 100
	file := page.Doc.File
	for _, spelling := range spellings {
		at := 0
		for range mostTries {
			next := strings.Index(file.Text[at:], spelling)
			if next < 0 {
				break
			}
			span := source.Span{Start: at + next, End: at + next + len(spelling)}
			if at = span.End; affirms(page, description, span) {
				return &Gate{File: file, Span: span, place: Place{page, markdown.None}}
			}
		}
	}
	return nil
}

func affirms(page *prose.Page, description, marker source.Span) bool {
	s := page.SentenceAt(marker.Start)
	at := Place{page, s.Block}
	if at.inBody() {
		if _, inCode := at.codeAt(marker.Start); inCode || at.hides(marker.Start) {
			return false
		}
	} else if description.Contains(marker.Start) {
		for _, one := range prose.SplitIn(page.Doc.File.Text, description) {
			if one.Span.Contains(marker.Start) {
				s = one
			}
		}
	}
	c := &candidate{Place: at, sentence: s, words: s.Own(), Match: phrase.Match{Start: s.WordAt(marker.Start), End: s.WordAt(marker.End)}}
	return c.Start < c.End && !c.isWaived() && !gatewords.Dismisses.Opens(c.words[c.End:])
}
