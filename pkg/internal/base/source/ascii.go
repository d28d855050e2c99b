package source

import "strings"

// IsLetter reports whether a byte is an ASCII letter.
func IsLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// HasPrefix reports whether a text opens with any of some prefixes.
func HasPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if prefix == "" || text != "" && text[0] == prefix[0] && strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// ContinuesFold reports whether a text opens with a prefix, in any case, and has more after it.
func ContinuesFold(text, prefix string) bool {
	return len(text) > len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}
