package markdown

import "strings"

// Size is the length of a text.
type Size struct{ Words, Lines int }

// Measure counts lines, and the runs of text that hold a letter or digit. Two Chinese, Japanese or Korean characters are one word.
func Measure(text string) Size {
	size, wide, counted := Size{Lines: strings.Count(text, "\n")}, 0, false
	if text != "" && !strings.HasSuffix(text, "\n") {
		size.Lines++
	}
	for i := range len(text) {
		switch byteClass[text[i]] {
		case gap:
			counted = false
		case letter:
			if !counted {
				size.Words, counted = size.Words+1, true
			}
		case ideograph:
			wide, counted = wide+1, false
		}
	}
	size.Words += wide / 2
	return size
}

// Exceeds reports whether either count is over the limit's.
func (s Size) Exceeds(limit Size) bool { return s.Words > limit.Words || s.Lines > limit.Lines }

// The classes of bytes. A character outside ASCII is classed by its first byte.
const (
	other = iota
	gap
	letter
	ideograph
)

var byteClass = func() (class [256]uint8) {
	for b := range class {
		switch {
		case b <= ' ':
			class[b] = gap
		case 'a' <= b|0x20 && b|0x20 <= 'z', '0' <= b && b <= '9', 0xC3 <= b && b <= 0xE1:
			class[b] = letter
		case 0xE3 <= b && b <= 0xED:
			class[b] = ideograph
		}
	}
	return class
}()

// MayExceed is a quick test that is true of every text over a limit.
func MayExceed(text string, limit Size) bool {
	return len(text) > 2*limit.Words || strings.Count(text, "\n") >= limit.Lines
}
