package secret

import (
	"encoding/binary"
	"strings"
	"sync"
	"unicode/utf8"
)

// known holds, in lower case, the words and parts of words that would give away a credential which the process has
// read. Like the masks of a CI runner it only grows, so no caller has to carry it from a reader to a writer.
var known = struct {
	sync.RWMutex
	parts map[string]bool
	// openings is a filter on the first four bytes of the parts, which spares most words a look-up.
	openings [1 << 16]bool
}{parts: map[string]bool{}}

const (
	// Shorter parts than these give little away, and could be ordinary words.
	shortestMixed, shortestLetters = 5, 7
	// window is the length of the parts that are also looked for within longer words.
	window = 10
)

// Remember notes the credentials in a text that has been read, so that [Mask] knows them in any later shape.
func Remember(text string) {
	for _, c := range candidates(text) {
		for _, s := range c.spans(text) {
			for _, piece := range pieces(text[s[0]:s[1]]) {
				learn(piece, true)
			}
		}
	}
	for _, s := range Passwords(text) {
		for _, piece := range pieces(text[s[0]:s[1]]) {
			if isDistinctive(piece) {
				learn(piece, looksDrawn(piece))
			}
		}
	}
}

// learn notes a piece of a credential and, if it is random, its parts too. The parts of a typed one are words.
func learn(piece string, random bool) {
	piece = strings.Clone(strings.ToLower(piece))
	known.Lock()
	defer known.Unlock()
	if !random {
		addPart(piece)
		return
	}
	for start := range len(piece) {
		for end := start + shortestMixed; end <= min(start+window, len(piece)); end++ {
			part := piece[start:end]
			hasDigit, hasLetter := strings.ContainsAny(part, digits), strings.Trim(part, digits) != ""
			if hasLetter && (hasDigit || len(part) >= shortestLetters) {
				addPart(part)
			}
		}
	}
}

func addPart(part string) { known.parts[part], known.openings[opening(part)] = true, true }

func isPart(word string) bool {
	return known.openings[opening(word)] && known.parts[strings.ToLower(word)]
}

// opening hashes the first four letters or digits of a word, in any case.
func opening(word string) uint32 {
	const lowerCase, goldenRatio = 0x20202020, 0x9E3779B1
	return (binary.LittleEndian.Uint32([]byte(word[:4])) | lowerCase) * goldenRatio >> 16
}

const digits = "0123456789"

// pieces splits a text into its runs of ASCII letters and digits.
func pieces(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || !isAlphanumeric(byte(r)) })
}

// changes counts the places where a word goes from one of digits, capitals and small letters to another.
func changes(word string) (count int) {
	for i := 1; i < len(word); i++ {
		if word[i]>>5 != word[i-1]>>5 { // Each of the three has a block of 32 codes to itself.
			count++
		}
	}
	return count
}

// looksDrawn tells Vq7mZp2X from Summer2024.
func looksDrawn(word string) bool {
	return len(word) >= shortestMixed && 3*changes(word) >= len(word) && changes(word) > 2
}

// isDistinctive reports whether a word is unlikely to stand in a report for any reason but that it is the password.
func isDistinctive(word string) bool {
	const withDigits, plain = 8, 14
	switch {
	case strings.Trim(word, digits) == "" || isPlaceholder(word) && len(word) >= plain:
		return false
	case strings.ContainsAny(word, digits):
		return len(word) >= withDigits || looksDrawn(word)
	}
	return len(word) >= plain || looksDrawn(word) && len(word) >= withDigits
}

// knownSpans returns the words of a text, or the parts of them, that belong to a remembered credential.
func knownSpans(text string) (found []span) {
	known.RLock()
	defer known.RUnlock()
	for at := 0; at < len(text) && len(known.parts) > 0; at++ {
		start := at
		for at < len(text) && isAlphanumeric(text[at]) {
			at++
		}
		if at-start >= shortestMixed && isPart(text[start:at]) {
			found = append(found, span{start, at})
		}
		for i := start; at-start > window && i+window <= at; i++ {
			if isPart(text[i : i+window]) {
				found = append(found, span{i, i + window})
			}
		}
		if at < len(text) && text[at] != ' ' {
			at += escapeLength(text[at:]) - 1
		}
	}
	return found
}

// escapeLength returns the length of the escape of JSON, Markdown, an annotation or a terminal that starts a text, or else 1.
func escapeLength(text string) int {
	switch {
	case strings.HasPrefix(text, `\u`):
		return min(len(`\u0000`), len(text))
	case text[0] == '\\':
		return min(len(`\n`), len(text))
	case strings.HasPrefix(text, "%0A"):
		return len("%0A")
	case text[0] == '\x1b':
		return max(strings.IndexByte(text, 'm')+1, 1)
	}
	return 1
}
