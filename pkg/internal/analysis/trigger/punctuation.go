package trigger

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
)

// mark is a set of the signs and small words that divide a sentence.
type mark uint16

const (
	comma mark = 1 << iota
	semicolon
	colon
	dash
	arrow
	or
	and
	slash
	bracket
	// gap is the space between two quotations.
	gap
)

type spelling struct {
	text string
	mark mark
}

// spacedSpellings are marks only between spaces.
var spacedSpellings = [...]spelling{{"or", or}, {"nor", or}, {"and", and}, {"-", dash}, {"--", dash}, {"–", dash}, {"/", slash}}

var spellings = [...]spelling{
	{"，", comma}, {"、", comma}, {"；", semicolon}, {"：", colon}, {"—", dash}, {"→", arrow}, {"⇒", arrow}, {"->", arrow}, {"=>", arrow},
	{"或", or}, {"和", and}, {"以及", and}, {"（", bracket},
}

// markAt returns the mark at an offset, and its length.
func markAt(text string, at int) (mark, int) {
	switch c, rest := text[at], text[at+1:]; {
	case c == ' ', c == '\n':
		for _, s := range &spacedSpellings {
			if size := len(s.text); len(rest) > size && rest[0] == s.text[0] && rest[size] <= ' ' && rest[:size] == s.text {
				return s.mark, 1 + size
			}
		}
	case c == ',' && (rest == "" || !source.IsDigit(rest[0])):
		return comma, 1
	case c == ';':
		return semicolon, 1
	case c == ':' && (rest == "" || !source.IsAlphanumeric(rest[0]) && rest[0] != '/'):
		return colon, 1
	case c == '(':
		return bracket, 1
	case c == '-', c == '=', c >= 0xE0:
		for _, s := range &spellings {
			if s.text[0] == c && strings.HasPrefix(text[at:], s.text) {
				return s.mark, len(s.text)
			}
		}
	}
	return 0, 0
}

// markBytes has, for each byte, the marks that it may be a sign of. Nearly every sentence has the small words.
var markBytes = [256]mark{
	',': comma, ';': semicolon, ':': colon, '-': dash, '>': arrow, '/': slash, '(': bracket, ' ': or | and | gap, '\n': or | and | gap,
	0xE2: dash | arrow, 0xE3: comma, 0xE4: and, 0xE5: and, 0xE6: or, 0xEF: comma | semicolon | colon | bracket,
}

func marksIn(text string) (marks mark) {
	for i := range len(text) {
		marks |= markBytes[text[i]]
	}
	return marks
}

// find returns the first of some marks that stands outside brackets, quotations and code. The span of a bracket runs
// to its end. If there is none, the span is the empty one at the end.
func find(text string, within source.Span, wanted mark) (mark, source.Span) {
	text = text[:within.End]
	for at := within.Start; at < len(text); {
		c := text[at]
		isPlainSpace := c == ' ' && wanted&(or|and) == 0 && at+1 < len(text) && source.IsAlphanumeric(text[at+1])
		if source.IsAlphanumeric(c) || isPlainSpace || !utf8.RuneStart(c) {
			at++
			continue
		}
		if end := prose.EnclosureEnd(text, at); end > 0 {
			if next := len(text) - len(strings.TrimLeft(text[end:], " \n/")); wanted&gap != 0 && text[at] != ']' && next < len(text) && text[next] == text[at] {
				return gap, source.Span{Start: end, End: next}
			}
			at = end
			continue
		}
		found, size := markAt(text, at)
		if found == bracket {
			size = max(bracketLength(text[at:]), size)
		}
		if found&wanted != 0 {
			return found, source.Span{Start: at, End: at + size}
		}
		at += max(size, 1)
	}
	return 0, source.Span{Start: within.End, End: within.End}
}

// bracketLength measures the brackets that open a text, or returns 0 if they are not closed soon.
func bracketLength(text string) int {
	const longest = 400
	depth := 0
	for at, r := range text[:min(len(text), longest)] {
		switch r {
		case '(', '（':
			depth++
		case ')', '）':
			if depth--; depth == 0 {
				return at + utf8.RuneLen(r)
			}
		}
	}
	return 0
}

// inside returns what some brackets hold.
func inside(text string, brackets source.Span) source.Span {
	inner := strings.TrimLeft(text[brackets.Start:brackets.End], "(（")
	start := brackets.End - len(inner)
	if _, size := utf8.DecodeLastRuneInString(inner); size > 0 {
		return source.Span{Start: start, End: brackets.End - size}
	}
	return source.Span{Start: start, End: start}
}

func between(start, end int) source.Span { return source.Span{Start: start, End: max(start, end)} }

// undecorated moves a span's start past space, emphasis, emoji and the punctuation that a cue leaves behind.
func undecorated(text string, span source.Span) source.Span {
	for span.Start < span.End && !source.IsAlphanumeric(text[span.Start]) {
		r, size := utf8.DecodeRuneInString(text[span.Start:])
		opensWord := span.Start+size < span.End && text[span.Start+size] > ' '
		switch {
		case strings.ContainsRune(" \t\n*>:,：，、—–→", r), (r == '.' || r == '-') && !opensWord, unicode.In(r, unicode.So, unicode.Variation_Selector):
			span.Start += size
		default:
			return span
		}
	}
	return span
}

// markerLength returns the length of the list marker and space that open a line, or 0.
func markerLength(line string) int {
	end := 0
	for end < len(line) && source.IsDigit(line[end]) {
		end++
	}
	switch {
	case end == 0 && source.HasPrefix(line, "-", "*", "+"), end > 0 && end <= 3 && source.HasPrefix(line[end:], ".", ")"):
		end++
	case strings.HasPrefix(line, "•"):
		end = len("•")
	default:
		return 0
	}
	if source.HasPrefix(line[end:], " ", "\t") {
		return end + 1
	}
	return 0
}

// tickOf returns the kind that a tick or a cross at the start of a text stands for.
func tickOf(text string) Kind {
	switch text = strings.TrimLeft(text, "* "); {
	case text == "" || text[0] < utf8.RuneSelf:
	case source.HasPrefix(text, "✅", "✓", "✔"):
		return Trigger
	case source.HasPrefix(text, "❌", "✗", "✘", "🚫", "⛔"):
		return Exclusion
	}
	return 0
}
