package secret

import (
	"slices"
	"strings"
)

// typed is a password that a person made up. It may be an ordinary word, so elsewhere it is masked only beside the text
// that it was read with, unless it is too odd to be one.
type typed struct {
	before, value, after string
	isOdd                bool
}

// isOdd reports whether a password is too unlike a word to need its context.
func isOdd(value string) bool {
	const longestWord = 11
	return strings.ContainsAny(value, "!#^@") || len(value) > longestWord && len(pieces(value)) == 1
}

// noteTyped remembers the password at a span.
func noteTyped(text string, s span) {
	const lead, trail = 6, 3
	t := typed{before: text[max(s[0]-lead, 0):s[0]], value: text[s[0]:s[1]]}
	if len(t.value) < shortestMixed {
		return
	}
	if strings.HasPrefix(text[s[1]:], "@") {
		t.after = text[s[1]:min(s[1]+trail, len(text))]
	}
	t.isOdd = isOdd(t.value)
	known.Lock()
	defer known.Unlock()
	const mostAlike = 64
	if key := opening(t.value); len(known.typed[key]) < mostAlike && !slices.Contains(known.typed[key], t) {
		t.before, t.value, t.after = strings.Clone(t.before), strings.Clone(t.value), strings.Clone(t.after)
		known.typed[key] = append(known.typed[key], t)
		noteOpening(t.value)
	}
}

// standsAt reports whether the password starts at an offset.
func (t typed) standsAt(text string, at int) bool {
	end := at + len(t.value)
	if end > len(text) || !strings.EqualFold(text[at:end], t.value) || escapeBefore(text, at) > 0 {
		return false
	}
	isInPath := strings.HasSuffix(text[:at], "/") || strings.HasPrefix(text[end:], "/")
	isInPlace := t.before != "" && strings.HasSuffix(text[:at], t.before) || t.after != "" && strings.HasPrefix(text[end:], t.after)
	return t.isOdd && !isInPath || isInPlace
}
