package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// eachUnnamed visits the words of a text that a machine must have drawn, whatever stands around them: the tokens of
// no known issuer, which a command may take as any operand.
func eachUnnamed(text string, visit func(word string)) {
	const longestAddress = 300 // A longer stretch is an image or a bundle.
	for start, end := nextStretch(text, 0); start < end; start, end = nextStretch(text, end) {
		if end-start > longestAddress || !strings.ContainsAny(text[start:end], digits) {
			continue
		}
		for _, word := range pieces(text[max(start-stride, 0):min(end+probe, len(text))]) {
			if isToken(word) {
				visit(word)
			}
		}
	}
}

// isToken tells a token from a name such as deleteS3BucketV2, and from a commit or a digest.
func isToken(word string) bool {
	const shortestToken, hexadecimalKey, address = 16, 32, 42
	switch {
	case len(word) < shortestToken || !strings.ContainsAny(word, digits) || 4*changes(word) < len(word) || isPlaceholder(word):
		return false
	case len(word) == address && strings.HasPrefix(word, "0x"): // An account on a blockchain is public.
		return false
	case strings.Trim(word, digits+"abcdef") == "":
		return len(word) == hexadecimalKey
	}
	smallPairs := 0
	for i := 1; i < len(word); i++ {
		if word[i-1] >= 'a' && word[i] >= 'a' {
			smallPairs++
		}
	}
	return 5*smallPairs < 2*len(word) || word == strings.ToLower(word)
}

// givenToCredential ends the code before a string that a credential is given, or has as its default.
var givenToCredential = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(\w*(?:api_?key|token|secret|password))["']?\)? *(?:=|,|\|\||\?\?|or) *["']$`)
})

// Assigned returns the strings that a program gives to a credential's name and that a machine must have drawn, which
// are keys of no known issuer. [Mask] knows them from then on.
func Assigned(text string) (found []Match) {
	const shortestKey, longestKey, longestName = 20, 128, 80
	for start, end := nextStretch(text, 0); start < end; start, end = nextStretch(text, end) {
		from := len(strings.TrimRightFunc(text[:start], isWordRune))
		to := len(text) - len(strings.TrimLeftFunc(text[start:], isWordRune))
		value := text[from:to]
		isWhole := from > 0 && to < len(text) && text[to] == text[from-1]
		if !isWhole || len(value) < shortestKey || len(value) > longestKey || !looksDrawn(value) || isPlaceholder(value) {
			continue
		}
		name := givenToCredential().FindStringSubmatch(text[max(from-longestName, 0):from])
		if name != nil && !isPublicValue(name[1], value) {
			learn(value)
			found = append(found, Match{Start: from, End: to})
		}
	}
	return found
}

func isWordRune(r rune) bool { return r < utf8.RuneSelf && isAlphanumeric(byte(r)) } //nolint:gosec // It is ASCII.

// isPublicValue tells a key that is meant for every browser, and the address of a coin, from a secret.
func isPublicValue(name, value string) bool {
	name = strings.ToLower(name)
	isCoin := strings.HasSuffix(name, "token") && len(value) >= 42 && len(value) <= 44
	return isCoin || slices.ContainsFunc([]string{"public", "publishable", "search", "client_token"}, func(word string) bool { return strings.Contains(name, word) })
}
