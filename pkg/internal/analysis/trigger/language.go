package trigger

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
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

var isEnglish, isForeign = words.Dictionary(triggerwords.English), words.Dictionary(triggerwords.Foreign)

func isHan(r rune) bool  { return r >= 0x3400 && r <= 0x9FFF }
func isKana(r rune) bool { return r >= 0x3041 && r <= 0x30FF }

// continuesWord reports whether a character belongs to the word before it. Chinese and Japanese ones are words by themselves.
func continuesWord(r rune) bool {
	if unicode.IsLetter(r) {
		return !isHan(r) && !isKana(r)
	}
	return strings.ContainsRune("-_/.", r) || unicode.IsMark(r) && !isKana(r)
}

func (t *tally) add(text string) {
	text = text[:min(len(text), maxPassage)]
	for at := 0; at < len(text) && !t.settled(); {
		if text[at] == ' ' {
			at++
			continue
		}
		end, special := at, rune(0)
		for end < len(text) && source.IsLetter(text[end]) {
			end++
		}
		for end < len(text) && text[end] != ' ' {
			r, size := utf8.DecodeRuneInString(text[end:])
			if end == at && !unicode.IsLetter(r) || end > at && !continuesWord(r) {
				break
			}
			if end += size; r >= utf8.RuneSelf {
				if special = r; isHan(r) || isKana(r) {
					break
				}
			}
		}
		if end > at {
			t.count(text[at:end], special)
		}
		at = max(end, at+1, prose.EnclosureEnd(text, at))
	}
}

// count adds a word, given one of its letters that is not ASCII, or 0.
func (t *tally) count(word string, special rune) {
	const longestFunctionWord = 7
	if len(word) <= longestFunctionWord {
		word = strings.ToLower(word)
	}
	switch {
	case isHan(special):
		t.han++
		return
	case isKana(special):
		t.kana++
		return
	case len(word) <= longestFunctionWord && isEnglish(word):
		t.english++
	case len(word) <= longestFunctionWord && isForeign(word):
		t.foreign++
	case special == 0:
	case unicode.Is(unicode.Latin, special):
		t.accented++
	default:
		t.alien++
	}
	t.words++
}

// settled reports whether enough was read to tell the language. For English that takes only a few words.
func (t *tally) settled() bool {
	const enough, enoughEnglish = 80, 4
	return t.words+t.han+t.kana >= enough || t.english >= enoughEnglish && t.han+t.kana+t.foreign+t.accented+t.alien == 0
}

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

// Lang returns the language for text that is to be pasted into a definition.
func (s *Set) Lang() message.Lang {
	if s.Language == Chinese {
		return message.Chinese
	}
	return message.English
}
