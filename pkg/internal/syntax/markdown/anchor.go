package markdown

import (
	"strings"
	"unicode"
)

// Title returns a heading as readers see it: without the destinations of its links.
func (d *Document) Title(heading int) string {
	text := d.Text(heading)
	var title strings.Builder
	for {
		before, after, linked := strings.Cut(text, "](")
		title.WriteString(before)
		if !linked {
			return title.String()
		}
		title.WriteByte(']')
		_, text, _ = strings.Cut(after, ")")
	}
}

// Slug returns the anchor that GitHub gives the first heading with a title.
func Slug(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.Is(unicode.Mc, r):
			return unicode.ToLower(r)
		case unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r):
			return r
		}
		return -1
	}, strings.TrimSpace(title))
}

// AnchorKey reduces a title or an anchor to its letters and digits, which is all that renderers agree on.
func AnchorKey(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
