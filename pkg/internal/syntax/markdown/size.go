package markdown

import (
	"math/bits"
	"strings"
)

// Size is the length of a text.
type Size struct{ Words, Lines int }

// Measure counts lines, and the runs of text that hold a letter or digit. Two Chinese, Japanese or Korean characters are one word.
func Measure(text string) Size {
	size := Size{Lines: strings.Count(text, "\n")}
	if text != "" && !strings.HasSuffix(text, "\n") {
		size.Lines++
	}
	var words, wide int
	var carry uint32
	for at := 0; at <= len(text); at += 8 {
		var t [8]byte
		if at+8 <= len(text) {
			t = [8]byte([]byte(text[at : at+8]))
		} else {
			copy(t[copy(t[:], text[at:]):], "        ")
		}
		c := &byteClass
		classes := c[t[0]] | c[t[1]]<<1 | c[t[2]]<<2 | c[t[3]]<<3 | c[t[4]]<<4 | c[t[5]]<<5 | c[t[6]]<<6 | c[t[7]]<<7
		// Adding a run's letters to the run carries a bit to just past its end, so no branch waits on where words end.
		runs := classes / inRun & 0xFF
		sum := runs + classes&0xFF + carry
		words, wide, carry = words+bits.OnesCount32(sum&^runs&0xFF), wide+bits.OnesCount32(classes/ideograph), sum>>8
	}
	size.Words = words + wide/2
	return size
}

// Exceeds reports whether either count is over the limit's.
func (s Size) Exceeds(limit Size) bool { return s.Words > limit.Words || s.Lines > limit.Lines }

// The classes of bytes, eight bits apart. A character outside ASCII is classed by its first byte.
const (
	letter = 1 << (8 * iota)
	// inRun is any byte that does not end a word.
	inRun
	ideograph
)

var byteClass = func() (class [256]uint32) {
	for b := range class {
		switch {
		case b == ' ' || b == '\t' || b == '\n':
		case 'a' <= b|0x20 && b|0x20 <= 'z', '0' <= b && b <= '9', 0xC3 <= b && b <= 0xE1:
			class[b] = letter | inRun
		case 0xE3 <= b && b <= 0xED:
			class[b] = ideograph
		default:
			class[b] = inRun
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
