package prose

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// openingMarks are the characters that may start inline code, a link's destination or a quotation.
const openingMarks = "`]\"'“‘「『"

// longestEnclosure is how far a closing mark is looked for.
const longestEnclosure = 600

// enclosureAt returns the end of the code, destination or quotation that opens at an offset, with the word that
// masks its content. The end is 0 if none opens there.
func enclosureAt(text string, at int) (end int, mask string) {
	rest := text[at:min(at+longestEnclosure, len(text))]
	var opener, closer string
	mask = phrase.Quoted
	switch {
	case rest[0] == '`':
		opener = rest[:len(rest)-len(strings.TrimLeft(rest, "`"))]
		closer, mask = opener, phrase.Code
	case strings.HasPrefix(rest, "]("):
		opener, closer, mask = "](", ")", phrase.Code
	case at > 0 && (source.IsAlphanumeric(text[at-1]) || text[at-1] == '`') && rest[0] < 0x80:
		return 0, "" // An apostrophe, or inches.
	case rest[0] == '"' || rest[0] == '\'':
		opener, closer = rest[:1], rest[:1]
	default:
		for _, pair := range [][2]string{{"“", "”"}, {"‘", "’"}, {"「", "」"}, {"『", "』"}} {
			if strings.HasPrefix(rest, pair[0]) {
				opener, closer = pair[0], pair[1]
			}
		}
	}
	for from := len(opener); opener != ""; {
		next := strings.Index(rest[from:], closer)
		if next < 0 {
			break
		}
		from += next + len(closer)
		if apostrophe := (closer == "'" || closer == "’") && from < len(rest) && source.IsLetter(rest[from]); !apostrophe {
			return at + from, mask
		}
	}
	return 0, ""
}

// EnclosureEnd returns the end of the inline code, link destination or quotation that opens at an offset, or else 0.
func EnclosureEnd(text string, at int) int {
	if !notable[text[at]] {
		return 0
	}
	end, _ := enclosureAt(text, at)
	return end
}
