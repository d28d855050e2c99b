// Package phrase matches wordings against sentences, and finds keywords in whole files, both without regular
// expressions, which are too slow for it. English and Chinese are treated alike: each Han character is a word.
package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Words that stand for something other than themselves.
const (
	// Break is punctuation between clauses.
	Break = ","
	// Code and Quoted take the place of words in inline code and in quotation marks, where a reader masks those.
	Code   = "`"
	Quoted = `"`
)

// Words is a sentence in lower case, less its markup.
type Words []string

// Split returns the words of a text. "Don't" is "dont", and "user's" is "users". A question mark and a symbol such
// as ❌ are words.
func Split(text string) Words {
	words, _ := split(text, nil)
	return words
}

// SplitSpans is [Split], with the place of each word in the text. That of a [Break] covers all of its punctuation.
func SplitSpans(text string) (Words, []source.Span) {
	return split(text, make([]source.Span, 0, len(text)/5+2))
}

func split(text string, spans []source.Span) (Words, []source.Span) {
	text = lowerASCII(text)
	words := make(Words, 0, len(text)/5+2)
	for at := 0; at < len(text); {
		if text[at] == ' ' {
			at++
			continue
		}
		word, end := wordAt(text, at)
		switch last := len(words) - 1; {
		case word == "" || word == Break && last < 0:
		case word == Break && words[last] == Break:
			if spans != nil {
				spans[last].End = end
			}
		default:
			if words = append(words, word); spans != nil {
				spans = append(spans, source.Span{Start: at, End: end})
			}
		}
		at = end
	}
	return words, spans
}

// wordAt returns the word that starts at an offset, or "" for markup, and where it ends.
func wordAt(text string, start int) (word string, end int) {
	for end = start; end < len(text) && alphanumeric[text[end]]; end++ {
	}
	if end > start {
		if size := contraction(text, end); size > 0 {
			return text[start:end] + text[end+size-1:end+size], end + size
		}
		return text[start:end], end
	}
	r, size := utf8.DecodeRuneInString(text[start:])
	end = start + size
	switch r {
	case ',', ';', ':', '(', ')', '|', '—', '–', '→', '➜', '⇒', '，', '；', '：', '（', '）':
		return Break, end
	case '-':
		if start > 0 && text[start-1] == ' ' && strings.HasPrefix(text[end:], " ") {
			return Break, end
		}
	case '<':
		for _, tag := range [...]string{"<code>", "</code>", "<p>", "<li>", "<td>"} {
			if strings.HasPrefix(text[start:], tag) {
				return "", start + len(tag)
			}
		}
	case '?', '？':
		return "?", end
	}
	if r >= utf8.RuneSelf && r != utf8.RuneError && (unicode.IsLetter(r) || unicode.Is(unicode.So, r)) {
		return strings.ToLower(text[start:end]), end
	}
	return "", end
}

// contraction returns the length of the 's, or the 't of n't, at an offset, or else 0.
func contraction(text string, at int) int {
	size := 2
	if at == len(text) || text[at] != '\'' {
		if size = len("’") + 1; !strings.HasPrefix(text[at:], "’") {
			return 0
		}
	}
	end := at + size
	endsWord := end == len(text) || end < len(text) && !alphanumeric[text[end]]
	if endsWord && (text[end-1] == 's' || text[end-1] == 't' && text[at-1] == 'n') {
		return size
	}
	return 0
}

// lowerASCII lowers only the ASCII letters, so that every offset stays as it is.
func lowerASCII(text string) string {
	var buffer [256]byte
	lowered := append(buffer[:0], text...)
	for at, b := range lowered {
		if source.IsUpper(b) {
			lowered[at] = b | 0x20
		}
	}
	if string(lowered) == text {
		return text
	}
	return string(lowered)
}

var alphanumeric = func() (table [256]bool) {
	for b := range table {
		table[b] = source.IsAlphanumeric(byte(b))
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
