package source

import "strings"

// IsLetter reports whether a byte is an ASCII letter.
func IsLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// HasPrefix reports whether a text opens with any of some prefixes. Most are ruled out by their first byte, without a call.
func HasPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if prefix == "" || text != "" && text[0] == prefix[0] && strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// GoesOnFrom reports whether a text opens with a prefix of two bytes or more, in any case, and does not end there.
func GoesOnFrom(text, prefix string) bool {
	return len(text) > len(prefix) && text[1]|0x20 == prefix[1]|0x20 && strings.EqualFold(text[:len(prefix)], prefix)
}
