package markdown

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Size is the length of a text.
type Size struct{ Words, Lines int }

// The bits of [byteKinds]. A character outside ASCII is told by its first byte.
const (
	opensWord = 1 << iota
	endsWord
	isWide
)

var byteKinds = func() (table [256]uint8) {
	for i := range table {
		switch b := byte(i); {
		case b == ' ' || b == '\t' || b == '\n':
			table[i] = endsWord
		case 0xE3 <= b && b <= 0xED:
			table[i] = endsWord | isWide
		case source.IsAlphanumeric(b) || 0xC3 <= b && b <= 0xE1:
			table[i] = opensWord
		}
	}
	return table
}()

// Measure counts lines, and the runs of text that hold a letter or digit. Two Chinese, Japanese or Korean characters are one word.
func Measure(text string) Size {
	size := Size{Lines: strings.Count(text, "\n")}
	if text != "" && !strings.HasSuffix(text, "\n") {
		size.Lines++
	}
	wide, counted := 0, 0
	for i := range len(text) {
		kind := int(byteKinds[text[i]])
		size.Words += kind &^ counted & opensWord
		wide += kind / isWide
		counted = (counted | kind) &^ (kind / endsWord) & opensWord
	}
	size.Words += wide / 2
	return size
}

// Exceeds reports whether either count is over the limit's.
func (s Size) Exceeds(limit Size) bool { return s.Words > limit.Words || s.Lines > limit.Lines }

// MayExceed is a quick test that is true of every text over a limit.
func MayExceed(text string, limit Size) bool {
	lines := strings.Count(text, "\n") + 1
	if lines > limit.Lines || len(text) < 2*limit.Words {
		return lines > limit.Lines
	}
	most := lines + strings.Count(text, " ") + strings.Count(text, "\t")
	for first := byte(0xE3); first <= 0xED && most <= limit.Words; first++ {
		if strings.IndexByte(text, first) >= 0 {
			return true
		}
	}
	return most > limit.Words
}
