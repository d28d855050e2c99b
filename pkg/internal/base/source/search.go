package source

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// Occurrences yields the offset of each place where a part stands in a text.
func Occurrences(text, part string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; ; {
			at := strings.Index(text[from:], part)
			if at < 0 || !yield(from+at) {
				return
			}
			from += at + len(part)
		}
	}
}

// NextAny returns the offset of the first of some characters at or after another offset, or else the text's length.
func NextAny(text string, from int, characters string) int {
	if from < len(text) {
		if at := strings.IndexAny(text[from:], characters); at >= 0 {
			return from + at
		}
	}
	return len(text)
}

// Contains reports whether a text holds any of some parts.
func Contains(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

// HasWide reports whether a text has any character outside ASCII.
func HasWide(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return true
		}
	}
	return false
}

// Cursor finds the places of a few bytes in a long text, several times faster than a loop over each byte.
type Cursor struct {
	text, signs string
	// next has the place of each sign's next occurrence, plus one.
	next [4]int
}

// NewCursor returns a cursor for at most four bytes.
func NewCursor(text, signs string) Cursor { return Cursor{text: text, signs: signs} }

// Next returns the offset of the first sign at or after another offset, which never goes back, or else the text's length.
func (c *Cursor) Next(from int) int {
	first := len(c.text)
	for i := range len(c.signs) {
		if c.next[i] <= from && from < len(c.text) {
			c.next[i] = len(c.text) + 1
			if at := strings.IndexByte(c.text[from:], c.signs[i]); at >= 0 {
				c.next[i] = from + at + 1
			}
		}
		if c.next[i] > from {
			first = min(first, c.next[i]-1)
		}
	}
	return first
}
