package source

import "strings"

// IsLetter reports whether a byte is an ASCII letter.
func IsLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// IsUpper reports whether a byte is an ASCII capital.
func IsUpper(b byte) bool { return 'A' <= b && b <= 'Z' }

// IsLower reports whether a byte is a small ASCII letter.
func IsLower(b byte) bool { return 'a' <= b && b <= 'z' }

// IsDigit reports whether a byte is an ASCII digit.
func IsDigit(b byte) bool { return '0' <= b && b <= '9' }

// IsAlphanumeric reports whether a byte is an ASCII letter or digit.
func IsAlphanumeric(b byte) bool { return IsLetter(b) || IsDigit(b) }

// HasSuffix reports whether a text ends with any of some suffixes.
func HasSuffix(text string, suffixes ...string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(text, suffix) {
			return true
		}
	}
	return false
}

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
