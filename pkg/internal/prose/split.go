package prose

import (
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// longestSentence is where text with no full stop is cut, at the next space, so that no sentence takes long to read.
const longestSentence = 2000

// Split returns the sentences of plain text, such as a description.
func Split(text string) []*Sentence { return SplitIn(text, source.Span{End: len(text)}) }

// SplitIn is [Split] for part of a text. The spans count from the start of the whole.
func SplitIn(text string, within source.Span) []*Sentence {
	return sentencesIn(text, within, markdown.None, true)
}

// notable marks the first bytes of the characters that may end a sentence or open an enclosure.
var notable = func() (table [256]bool) {
	for _, r := range ".!?\n。！？" + openingMarks {
		table[string(r)[0]] = true
	}
	return table
}()

// sentencesIn divides a span at its full stops or, if punctuated is false, only where it grows too long.
func sentencesIn(text string, within source.Span, block int, punctuated bool) []*Sentence {
	var all []*Sentence
	text, start := text[:within.End], within.Start
	add := func(end int) {
		written := strings.TrimLeft(text[start:end], " \t\r\n")
		from := end - len(written)
		if written = strings.TrimRight(written, " \t\r\n"); written != "" {
			all = append(all, &Sentence{Span: source.Span{Start: from, End: from + len(written)}, Block: block, text: text})
		}
		start = end
	}
	for at := start; at < len(text) && (punctuated || within.Len() > longestSentence); at++ {
		for limit := min(len(text)-1, start+longestSentence); at < limit && !notable[text[at]]; {
			at++
		}
		if at-start > longestSentence && (text[at] == ' ' || at-start > 2*longestSentence && utf8.RuneStart(text[at])) {
			add(at)
		}
		if !punctuated || !notable[text[at]] {
			continue
		}
		if end := stopAt(text[start:], at-start); end > 0 {
			add(start + end)
			at = start - 1
		} else if end, _ := enclosureAt(text, at); end > 0 {
			if at = end - 1; endsWithQuotation(text[start:], end-start) {
				add(end)
			}
		}
	}
	add(len(text))
	return all
}

// stopAt returns where a sentence ends if its text has a stop at an offset, and otherwise 0.
func stopAt(text string, at int) int {
	if source.HasPrefix(text[at:], "。", "！", "？") {
		return len(text) - len(strings.TrimLeft(text[at+len("。"):], "）"))
	}
	if text[at] == '\n' && startsAfresh(text[at+1:]) {
		return at + 1
	}
	if text[at] != '.' && text[at] != '!' && text[at] != '?' {
		return 0
	}
	const closers = 4
	end := at + 1
	for end < min(at+1+closers, len(text)) && strings.IndexByte("*_\")", text[end]) >= 0 {
		end++
	}
	switch rest := text[end:]; {
	case rest != "" && strings.IndexByte(" \t\r\n", rest[0]) < 0:
	case text[at] == '?' && !opensWithCapital(rest): // "Proceed? (yes/no)" is one sentence.
	case text[at] == '.' && abbreviates(text[:at], rest):
	default:
		return end
	}
	return 0
}

// abbreviates reports whether the full stop between two texts belongs to an abbreviation, an ellipsis or an item's number.
func abbreviates(before, after string) bool {
	word := before[strings.LastIndexAny(before, " \n(*")+1:]
	switch strings.ToLower(word) {
	case "e.g", "i.e", "eg", "vs", "cf", "incl", "approx":
		return true
	case "etc", "u.s", "u.k":
		return !opensWithCapital(after) || strings.HasPrefix(strings.TrimLeft(after, " *"), "MUST")
	}
	numbersAnItem := word != "" && strings.Trim(word, "0123456789") == "" && strings.Trim(before[:len(before)-len(word)], " \t\r\n*") == ""
	return numbersAnItem || strings.HasSuffix(word, ".")
}

// endsWithQuotation reports whether a sentence ends with the quotation that closes at an offset: say "Done." Then stop.
func endsWithQuotation(text string, end int) bool {
	before := text[:end]
	inner := strings.TrimRight(before, `"”'’`)
	return len(inner) < len(before) && strings.HasSuffix(inner, ".") && opensWithCapital(text[end:])
}

func opensWithCapital(text string) bool {
	text = strings.TrimLeft(text[:min(len(text), 8)], " \t\r\n*_")
	return text != "" && source.IsUpper(text[0])
}

// startsAfresh reports whether a line starts a new thought, although the one before has no full stop: it is blank,
// or opens with a bullet, a tick or cross, or a label.
func startsAfresh(line string) bool {
	const longestLabel = 48
	line, _, _ = strings.Cut(strings.TrimLeft(line[:min(len(line), 2*longestLabel)], " \t>"), "\n")
	if strings.TrimSpace(line) == "" || source.HasPrefix(line, "- ", "* ", "• ", "❌", "✅", "✓", "✗", "🚫", "⚠") {
		return true
	}
	label, _, found := strings.Cut(strings.Replace(line, "：", ":", 1), ":")
	return found && len(label) < longestLabel && (strings.HasPrefix(label, "**") || opensWithCapital(label) && !strings.Contains(label, " "))
}
