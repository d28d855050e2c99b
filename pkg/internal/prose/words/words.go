// Package words splits text into words and reduces them to stems and concepts, so that texts can be compared.
// Everything in it is safe for concurrent use.
package words

import (
	"iter"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Token is one word of a text, or two neighbouring characters of a script that is written without spaces.
type Token struct {
	*Word
	// Start and End are byte offsets into the text. Neighbouring bigrams overlap.
	Start, End int
}

// Scan yields every word of a text, stop words included. Hyphens, dots and slashes separate words; C++, C# and
// don't are one word each. A run of Chinese characters gives its bigrams, and a lone character itself.
func Scan(text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for start, end := range Spans(text) {
			if !yield(Token{Lookup(text[start:end]), start, end}) {
				return
			}
		}
	}
}

// Spans yields the start and end of each word that [Scan] would, without looking it up.
func Spans(text string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for at := 0; at < len(text); {
			kind, size := classAt(text, at)
			switch kind {
			case letter:
				end := wordEnd(text, at+size)
				if !yield(at, end) {
					return
				}
				at = end
			case ideograph:
				end, more := bigrams(text, at, at+size, yield)
				if !more {
					return
				}
				at = end
			default:
				at += size
			}
		}
	}
}

// Stems returns the stem of each word that is not a stop word, in order and with repeats.
func Stems(text string) []string { return collect(text, func(w *Word) string { return w.Stem }) }

// Concepts is like [Stems], with synonyms joined.
func Concepts(text string) []string { return collect(text, func(w *Word) string { return w.Concept }) }

func collect(text string, form func(*Word) string) []string {
	forms := make([]string, 0, len(text)/8)
	for token := range Scan(text) {
		if !token.Stop {
			forms = append(forms, form(token.Word))
		}
	}
	return forms
}

type class uint8

const (
	separator class = iota
	letter
	ideograph
)

func classAt(text string, at int) (kind class, size int) {
	if c := text[at]; c < utf8.RuneSelf {
		if source.IsAlphanumeric(c) {
			return letter, 1
		}
		return separator, 1
	}
	r, size := utf8.DecodeRuneInString(text[at:])
	switch {
	case isIdeograph(r):
		return ideograph, size
	case unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.Mc, r) || unicode.Is(unicode.Mn, r) && !unicode.Is(unicode.Variation_Selector, r):
		return letter, size
	}
	return separator, size
}

func isIdeograph(r rune) bool {
	return r >= 0x4E00 && r <= 0x9FFF || r >= 0x2E80 && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana))
}

// wordEnd returns the end of the word that continues at an offset.
func wordEnd(text string, at int) int {
	for at < len(text) {
		if source.IsAlphanumeric(text[at]) {
			at++
			continue
		}
		if text[at] == ' ' {
			return at
		}
		if kind, size := classAt(text, at); kind == letter {
			at += size
		} else {
			return at + suffixLength(text, at)
		}
	}
	return at
}

// suffixLength measures what belongs to a word although it is no letter: the ending of don't, user's, C++ or C#.
func suffixLength(text string, at int) int {
	r, size := utf8.DecodeRuneInString(text[at:])
	end := at + size
	switch last := text[at-1] | 0x20; {
	case r == '\'' || r == '’':
		for end < len(text) && source.IsAlphanumeric(text[end]) {
			end++
		}
		if letters := end - at - size; letters == 1 || letters == 2 {
			return end - at
		}
	case at > 1 && source.IsAlphanumeric(text[at-2]):
	case r == '#' && (last == 'c' || last == 'f'):
		return 1
	case r == '+' && last == 'c' && end < len(text) && text[end] == '+':
		return 2
	}
	return 0
}

// bigrams yields the pairs in the run of ideographs whose first character is text[start:next], and returns its end.
func bigrams(text string, start, next int, yield func(start, end int) bool) (end int, more bool) {
	lone := true
	for next < len(text) {
		kind, size := classAt(text, next)
		if kind != ideograph {
			break
		}
		if !yield(start, next+size) {
			return next, false
		}
		start, next, lone = next, next+size, false
	}
	return next, !lone || yield(start, next)
}
