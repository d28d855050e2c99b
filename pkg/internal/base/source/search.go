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

// Contains reports whether a text holds any of some parts. For many parts, [Parts] is quicker.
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
