package phrase

import (
	"bytes"
	"strings"
)

// MayOpen reports whether a text that starts with a word could open with one of the wordings. It looks only at that
// word, so that most texts need not be split.
func (l *List) MayOpen(text string) bool {
	s := l.matcher()
	if text == "" || s.unkeyed {
		return s.unkeyed
	}
	var buffer [24]byte
	word, _ := wordAt(text, 0)
	lowered := buffer[:copy(buffer[:], word)]
	for i, c := range lowered {
		if c-'A' < 26 {
			lowered[i] = c | 0x20
		}
	}
	return word != "" && s.mayOpen(string(lowered))
}

func (s *step) mayOpen(word string) bool {
	k := key(word)
	if !s.openers.has(k) {
		return false
	}
	for i := max(bytes.IndexByte(s.order, k), 0); i < len(s.order) && s.order[i] == k; i++ {
		if a := &s.alternatives[i]; word == a.words[0] || a.open && strings.HasPrefix(word, a.words[0]) {
			return true
		}
	}
	for i := range s.groups {
		if g := &s.groups[i]; g.openers.has(k) && g.first.mayOpen(word) {
			return true
		}
	}
	return false
}
