// Package phrase matches wordings against sentences, and finds keywords in whole files, both without regular
// expressions, which are too slow for it. English and Chinese are treated alike: each Han character is a word.
package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Break is the word that stands for punctuation between clauses.
const Break = ","

// Words is a sentence in lower case, less its markup.
type Words []string

// Split returns the words of a text. Apostrophes are dropped, so "don't" is "dont". A question mark and a symbol
// such as ❌ are words.
func Split(text string) Words {
	text = lower(text)
	if strings.Contains(text, "'") || strings.Contains(text, "’") {
		text = apostrophes.Replace(text)
	}
	words := make(Words, 0, len(text)/5+2)
	for at := 0; at < len(text); {
		start := at
		for at < len(text) && alphanumeric[text[at]] {
			at++
		}
		if at > start {
			if words = append(words, text[start:at]); at < len(text) && text[at] == ' ' {
				at++
			}
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		at += size
		switch r {
		case ' ':
		case ',', ';', ':', '(', ')', '|', '—', '–', '→', '，', '；', '：', '（', '）':
			if len(words) > 0 && words[len(words)-1] != Break {
				words = append(words, Break)
			}
		case '?', '？':
			words = append(words, "?")
		default:
			if r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.Is(unicode.So, r)) {
				words = append(words, text[start:at])
			}
		}
	}
	return words
}

// lower is [strings.ToLower], made quick for text whose only capitals are ASCII.
func lower(text string) string {
	var room [256]byte
	lowered := append(room[:0], text...)
	for at := 0; at < len(lowered); at++ {
		b := lowered[at]
		if b < utf8.RuneSelf {
			lowered[at] = lowerASCII[b]
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if han := r >= 0x3000 && r < 0xA000; !han && (r == utf8.RuneError || unicode.ToLower(r) != r) {
			return strings.ToLower(text)
		}
		at += size - 1
	}
	if string(lowered) == text {
		return text
	}
	return string(lowered)
}

var lowerASCII = func() (table [utf8.RuneSelf]byte) {
	for b := range table {
		table[b] = byte(unicode.ToLower(rune(b)))
	}
	return table
}()

var apostrophes = strings.NewReplacer("n't", "nt", "n’t", "nt", "'s ", "s ", "’s ", "s ")

var alphanumeric = func() (table [256]bool) {
	for b := range table {
		table[b] = b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z'
	}
	return table
}()

// Clause returns the range of the clause that holds a word.
func (w Words) Clause(at int) (start, end int) {
	for start = at; start > 0 && w[start-1] != Break; start-- {
	}
	for end = at; end < len(w) && w[end] != Break; end++ {
	}
	return start, end
}
