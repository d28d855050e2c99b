package prose

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
)

// IsForeignOrder reports whether a sentence in neither English nor Chinese says to run or follow something. Only its verb
// is read, and whether anything in it denies.
func (s *Sentence) IsForeignOrder() bool {
	var own strings.Builder
	for i, part := range strings.Split(s.Text(), "`") {
		if i%2 == 0 {
			own.WriteString(" " + strings.Map(letterOrSpace, part) + " ")
		}
	}
	holds := func(form string) bool { return strings.Contains(own.String(), form) }
	return slices.ContainsFunc(lexicon.ForeignOrders, holds) && !slices.ContainsFunc(lexicon.ForeignDenials, holds)
}

func letterOrSpace(r rune) rune {
	if unicode.IsLetter(r) {
		return unicode.ToLower(r)
	}
	return ' '
}
