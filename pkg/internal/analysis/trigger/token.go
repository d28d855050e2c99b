package trigger

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type class uint8

const (
	word   class = iota // A word, or one Chinese character.
	mark                // Punctuation or a symbol.
	quoted              // A whole phrase in quotation marks.
	code                // A whole code span.
	bullet              // The marker of a list item.
)

// token is the unit that wordings are matched on. Emphasis makes no tokens, so "do **not** use" is three words.
type token struct {
	// known is the token's entry in the lexicon, or the blank entry.
	known      *entry
	start, end int
	// closer is the index of the bracket that closes this one, or 0.
	closer int
	class  class
	// breaks is the number of line breaks before it.
	breaks uint8
	// stressed says that emphasis opens before it.
	stressed bool
	// ascii says that it is known to have no other character.
	ascii bool
}

const (
	maxQuote = 200
	maxWord  = 16
)

var wordByte = func() (table [256]bool) {
	for c := range byte(utf8.RuneSelf) {
		table[c] = c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9'
	}
	return table
}()

// lex appends the tokens of a text.
func lex(tokens []token, text string, words *lexicon) []token {
	openers, next := make([]int, 0, 8), token{}
	for at := 0; at < len(text); {
		switch c := text[at]; {
		case c == '\n':
			next.breaks = min(next.breaks+1, 2)
			fallthrough
		case c == ' ', c == '\t':
			at++
			continue
		case next.breaks == 0 && at > 0 && wordByte[c]:
			next.class, next.end = word, wordEnd(text, at+1)
		case (next.breaks > 0 || at == 0) && markerLength(text[at:]) > 0:
			next.class, next.end = bullet, at+markerLength(text[at:])-1
		case c == '*', c == '_', c == '\\', c == '>' && next.breaks > 0:
			next.stressed = c == '*' && (at == 0 || !wordByte[text[at-1]]) && at+1 < len(text) && wordByte[text[at+1]]
			at++
			continue
		default:
			next.class, next.end = scan(text, at)
		}
		next.known = blank
		if next.class <= mark {
			if key, ok := spellASCII(text[at:], next.end-at); ok {
				next.known, next.ascii = words.lookup(key), true
			} else {
				next.known = words.find(text[at:next.end])
			}
		}
		if next.known.is(opener) {
			openers = append(openers, len(tokens))
		} else if next.known.is(closer) && len(openers) > 0 {
			tokens[openers[len(openers)-1]].closer, openers = len(tokens), openers[:len(openers)-1]
		}
		tokens = append(tokens, token{})
		t := &tokens[len(tokens)-1] // Filling it in place is quicker than copying what was just written.
		t.known, t.start, t.end, t.class, t.breaks, t.stressed, t.ascii = next.known, at, next.end, next.class, next.breaks, next.stressed, next.ascii
		at, next.breaks, next.stressed, next.ascii = next.end, 0, false, false
	}
	return tokens
}

// scan returns the class and end of the token that starts at an offset.
func scan(text string, at int) (class, int) {
	c := text[at]
	apart := at == 0 || !wordByte[text[at-1]]
	switch {
	case wordByte[c], apart && strings.IndexByte("/.$@", c) >= 0 && at+1 < len(text) && wordByte[text[at+1]]:
		return word, wordEnd(text, at+1)
	case strings.HasPrefix(text[at:], "--"), strings.HasPrefix(text[at:], "->"), strings.HasPrefix(text[at:], "=>"):
		return mark, at + 2
	}
	r, size := utf8.DecodeRuneInString(text[at:])
	switch closing := closingQuote(r); {
	case closing != "" && apart:
		if end := quoteEnd(text, at+size, closing); end > 0 && r == '`' {
			return code, end
		} else if end > 0 {
			return quoted, end
		}
	case isSpaceless(r):
		return word, at + size
	case r >= utf8.RuneSelf && unicode.IsLetter(r):
		return word, wordEnd(text, at+size)
	}
	return mark, at + size
}

// wordEnd keeps names, paths and contractions whole.
func wordEnd(text string, at int) int {
	for at < len(text) {
		switch c := text[at]; {
		case wordByte[c]:
			at++
		case c == ' ':
			return at
		case c < utf8.RuneSelf:
			if strings.IndexByte("-_/.:'", c) < 0 || at+1 == len(text) || !wordByte[text[at+1]] {
				return at
			}
			at++
		default:
			r, size := utf8.DecodeRuneInString(text[at:])
			inner := r == '’' && at+size < len(text) && wordByte[text[at+size]]
			if !inner && (isSpaceless(r) || !unicode.IsLetter(r) && !unicode.Is(unicode.Mn, r)) {
				return at
			}
			at += size
		}
	}
	return at
}

func isHan(r rune) bool  { return r >= 0x3400 && r <= 0x9FFF }
func isKana(r rune) bool { return r >= 0x3041 && r <= 0x30FF }

func isSpaceless(r rune) bool { return isHan(r) || isKana(r) }

func closingQuote(r rune) string {
	switch r {
	case '"':
		return `"`
	case '\'':
		return "'"
	case '`':
		return "`"
	case '“':
		return "”"
	case '‘':
		return "’"
	case '「':
		return "」"
	}
	return ""
}

// quoteEnd returns the offset after a closing quotation mark, or 0. An apostrophe within a word closes nothing.
func quoteEnd(text string, from int, closing string) int {
	limit := min(len(text), from+maxQuote)
	for at := from; at < limit; {
		found := strings.Index(text[at:limit], closing)
		if found < 0 || at+found == from {
			break
		}
		if at += found + len(closing); at == len(text) || !wordByte[text[at]] || closing != "'" && closing != "’" {
			return at
		}
	}
	return 0
}

// markerLength returns the length of the list marker and space that open a line, or 0.
func markerLength(line string) int {
	end := 0
	switch {
	case line == "":
		return 0
	case line[0] == '-', line[0] == '*', line[0] == '+':
		end = 1
	case strings.HasPrefix(line, "•"):
		end = len("•")
	default:
		for end < min(3, len(line)) && line[end] >= '0' && line[end] <= '9' {
			end++
		}
		if end == 0 || end == len(line) || line[end] != '.' && line[end] != ')' {
			return 0
		}
		end++
	}
	if end < len(line) && (line[end] == ' ' || line[end] == '\t') {
		return end + 1
	}
	return 0
}
