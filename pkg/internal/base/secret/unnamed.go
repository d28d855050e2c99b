package secret

import "strings"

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
