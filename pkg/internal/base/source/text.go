package source

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"
)

// Clip shortens text to at most limit code points, ending with an ellipsis when it cuts.
func Clip(text string, limit int) string {
	count, cut := 0, 0
	for i := range text {
		if count == limit-1 {
			cut = i
		}
		if count == limit {
			return text[:cut] + "…"
		}
		count++
	}
	return text
}

// ShellWord quotes text so that a shell reads it as one literal word, for commands that people are told to paste.
func ShellWord(text string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-./:@+,=", r)
	}
	if text != "" && !strings.ContainsFunc(text, special) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// OneLine turns each run of white space into one space, and drops those at the ends.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// CommonEnds counts the items that two lists share at their start, and of the rest those that they share at their end.
func CommonEnds(a, b []string) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}

// Hash returns the first bytes of the SHA-256 of some texts, which a NUL parts, in hexadecimal.
func Hash(size int, texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return hex.EncodeToString(sum[:size])
}
