// Package secret finds credentials in text and masks them, so that no output repeats one.
package secret

import (
	"regexp"
	"strings"
)

// Match is one credential, as a range of bytes.
type Match struct {
	Start, End int
	// Issuer names the service that the credential's form belongs to.
	Issuer string
}

var forms = []struct {
	issuer, prefix string
	pattern        *regexp.Regexp
}{
	{"GitHub", "ghp_", regexp.MustCompile(`\bghp_[A-Za-z0-9]{36}\b`)},
	{"AWS", "AKIA", regexp.MustCompile(`\bAKIA[A-Z2-7]{16}\b`)},
}

// Find returns the credentials in a text.
func Find(text string) []Match {
	var found []Match
	for _, form := range forms {
		if !strings.Contains(text, form.prefix) {
			continue
		}
		for _, at := range form.pattern.FindAllStringIndex(text, -1) {
			found = append(found, Match{at[0], at[1], form.issuer})
		}
	}
	return found
}

// Redact masks every credential but for its first characters. The text keeps its length, so offsets still hold.
func Redact(text string) string {
	const shown = 4
	matches := Find(text)
	if len(matches) == 0 {
		return text
	}
	masked := []byte(text)
	for _, m := range matches {
		for i := m.Start + shown; i < m.End; i++ {
			masked[i] = '*'
		}
	}
	return string(masked)
}
