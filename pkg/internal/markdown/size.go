package markdown

import "strings"

// Size is the length of a text.
type Size struct{ Words, Lines int }

// Measure counts lines, and the runs of text that hold a letter or digit. Two Chinese, Japanese or Korean characters are one word.
func Measure(text string) Size {
	size := Size{Lines: strings.Count(text, "\n")}
	if text != "" && !strings.HasSuffix(text, "\n") {
		size.Lines++
	}
	var counted, words, wide uint32 // The loop has no branch, since word ends cannot be predicted.
	for i := range len(text) {
		class := uint32(byteClass[text[i]])
		words += class & letter &^ counted
		counted = counted&(class>>1) | class&letter
		wide += class >> 2
	}
	size.Words = int(words + wide/2)
	return size
}

// Exceeds reports whether either count is over the limit's.
func (s Size) Exceeds(limit Size) bool { return s.Words > limit.Words || s.Lines > limit.Lines }

// The classes of bytes. A character outside ASCII is classed by its first byte.
const (
	letter = 1 << iota
	// other neither starts a word nor ends one.
	other
	ideograph
)

var byteClass = func() (class [256]uint8) {
	for b := range class {
		switch {
		case b == ' ' || b == '\t' || b == '\n':
		case 'a' <= b|0x20 && b|0x20 <= 'z', '0' <= b && b <= '9', 0xC3 <= b && b <= 0xE1:
			class[b] = letter
		case 0xE3 <= b && b <= 0xED:
			class[b] = ideograph
		default:
			class[b] = other
		}
	}
	return class
}()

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
