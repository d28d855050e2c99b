package trigger

import (
	"unicode"
	"unicode/utf8"
)

// Language is the language that a definition is written in.
type Language uint8

// The languages. Rules that depend on wording are UNKNOWN for Other.
const (
	English Language = iota
	Chinese
	Other
)

// tally counts the words that were read, outside quotations and code, by what they tell of the language.
type tally struct {
	// words are those of scripts with spaces. Of them, accented and alien ones are not ASCII, and alien ones not Latin.
	words, accented, alien int
	// english and foreign are function words.
	english, foreign int
	han, kana        int
}

func (t *tally) add(text string, tokens []token) {
	for i := range tokens {
		tok := &tokens[i]
		if tok.class != word {
			continue
		}
		var special rune
		for at := tok.start; !tok.ascii && at < tok.end; at++ {
			if text[at] >= utf8.RuneSelf {
				special, _ = utf8.DecodeRuneInString(text[at:])
				break
			}
		}
		switch {
		case isHan(special):
			t.han++
			continue
		case isKana(special):
			t.kana++
			continue
		case tok.known.is(english):
			t.english++
		case tok.known.is(foreign):
			t.foreign++
		case special == 0, special == '’':
		case unicode.Is(unicode.Latin, special):
			t.accented++
		default:
			t.alien++
		}
		t.words++
	}
}

func (t *tally) size() int { return t.words + t.han + t.kana }

// language weighs the signs of each language against English function words, since technical nouns are English everywhere.
func (t *tally) language() Language {
	switch {
	case t.kana*5 > t.han && t.kana > 2*t.english, t.alien > t.english && t.alien*5 > t.words:
		return Other
	case t.han > 4*t.english && t.han*3 > t.words:
		return Chinese
	case t.foreign+t.accented > max(t.english, 1) && (t.foreign+t.accented)*12 > t.words:
		return Other
	}
	return English
}
