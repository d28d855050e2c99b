package overlap

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// scanner cuts a profile's text into tokens, segments, quotations and slash tokens.
type scanner struct {
	*profile
	// found is the tokens so far.
	found []token
	// last is the word before.
	last               entry
	lastStart, lastEnd int
	// zone holds the marks of the present stretch of text.
	zone mark
	// fresh says that the next word starts a sentence, where a capital means nothing.
	fresh bool
	// filled says that the present segment has a token.
	filled bool
	// inPath says that the words belong to a path, a tag or a command, and not to a sentence.
	inPath bool

	closer     rune
	quote      phrase
	quoteWords int
}

func (r *reader) scan(p *profile) {
	s := scanner{profile: p, found: r.tokens[:0], zone: inClaim | inLead, fresh: true}
	for start, end := range words.Spans(p.text) {
		if start < s.lastEnd && end <= s.lastEnd { // The rest of a version number.
			continue
		}
		if start > s.lastEnd && (start > s.lastEnd+1 || p.text[s.lastEnd] != ' ') {
			s.gap(start)
		} else {
			s.inPath = false
		}
		if start >= p.claim {
			s.zone = inBody | inTrigger
		}
		s.word(start, end)
	}
	s.gap(len(p.text))
	p.tokens, r.tokens = slices.Clone(s.found), s.found
	for p.claimed < len(p.tokens) && p.tokens[p.claimed].marks&inClaim != 0 {
		p.claimed++
	}
}

var closers = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’', '「': '」'}

// gap reads the marks between the last word and the next.
func (s *scanner) gap(end int) {
	gap := s.text[s.lastEnd:end]
	for i, r := range gap {
		final := i == len(gap)-1
		switch r {
		case '_':
		case ' ':
			s.inPath = false
		case '-':
			if len(gap) > 1 {
				s.aside()
			}
		case '/':
			if final && (i > 0 || s.lastEnd == 0) {
				s.slash(end)
				s.inPath = true
			}
		case '.', '!', '?', '。', '！', '？':
			if r != '.' || !final && s.lastEnd > 0 && (s.lastEnd-s.lastStart > 1 || s.last.is(number)) {
				s.endSentence()
			}
		case ',', ';', '(', ')', '—', '–', '，', '、', '；', '（', '）', '|', '\n':
			s.aside()
		case ':', '：':
			s.aside()
			s.fresh = s.fresh || !final
		case s.closer:
			s.closeQuote()
		default:
			if closer, opens := closers[r]; opens && s.closer == 0 && (r != '\'' || final && (i > 0 || s.lastEnd == 0)) {
				s.aside()
				s.closer, s.quote, s.quoteWords, s.fresh = closer, phrase{start: narrow(end)}, 0, true
			}
		}
	}
}

func (s *scanner) endSentence() {
	s.aside()
	if s.fresh = true; s.closer == 0 {
		s.zone &^= inTrigger
	}
}

func (s *scanner) aside() {
	s.inPath = false
	if s.filled = false; len(s.found) > 1 {
		s.zone &^= inLead
	}
}

// closeQuote keeps a quotation in the claim that reads as a request: several words, or three Chinese characters.
func (s *scanner) closeQuote() {
	const longest = 14
	s.quote.end = narrow(s.lastEnd)
	if s.quoteWords >= 2 && s.quoteWords <= longest && s.zone&inClaim != 0 {
		text := s.text[s.quote.start:s.quote.end]
		if (strings.Contains(text, " ") || utf8.RuneCountInString(text) < len(text)) && !strings.ContainsAny(text, "$_{") && !isStockError(text) {
			s.quotes = append(s.quotes, s.quote)
		}
	}
	s.closer = 0
	s.filled = false
}

// isStockError reports whether a quotation is a stock error message. Unrelated products print the same ones.
func isStockError(text string) bool {
	return endsWith(text, []string{"not found", "required", "mismatch", "exceeded", "denied", "timeout"})
}

// slash notes the command whose name starts at an offset, unless it is a path or a tag.
func (s *scanner) slash(start int) {
	if name, ok := commandAt(s.text, start); ok {
		end := start + strings.Index(s.text[start:], name) + len(name)
		s.slashes = append(s.slashes, phrase{commandID(name), narrow(start), narrow(end)})
	}
}

func (s *scanner) word(start, end int) {
	text := s.text
	for text[start]-'0' < 10 && end+1 < len(text) && text[end] == '.' && text[end+1]-'0' < 10 {
		for end++; end < len(text) && text[end]-'0' < 10; end++ {
		}
	}
	e := entryOf(text[start:end])
	if s.closer != 0 && !e.is(article) {
		s.quote.id, s.quoteWords = s.quote.id.then(e.id), s.quoteWords+1
	}
	t := token{id: e.id, worth: e.worth(), start: narrow(start), end: narrow(end), marks: s.zone | e.marks | s.casing(e, start)}
	switch {
	case s.inPath && text[start] < utf8.RuneSelf:
		t.worth = 0
	case s.compound(e, &t):
	case e.is(skillWord) && !s.last.is(itself) && !s.fresh:
		t.worth = commonWorth
	case e.is(number) && s.afterName(start):
		t.worth, t.marks = plainWorth, s.zone|version|proper
	case s.closer == 0 && (e.is(joins) || strings.HasPrefix(text[start:], "或")):
		s.filled = false
	}
	if e.is(opens) {
		s.zone |= inTrigger
	}
	if t.worth > 0 {
		if !s.filled {
			t.marks |= first
		}
		s.found, s.filled = append(s.found, t), true
	}
	s.last, s.lastStart, s.lastEnd, s.fresh = e, start, end, false
}

// compound turns a word that completes a compound into that compound.
func (s *scanner) compound(e entry, t *token) bool {
	if !e.is(completing) || int(t.start) != s.lastEnd+1 {
		return false
	}
	whole, ok := compounds[[2]string{words.Lookup(s.text[s.lastStart:s.lastEnd]).Stem, words.Lookup(s.text[t.start:t.end]).Stem}]
	if ok {
		if n := len(s.found); n > 0 && int(s.found[n-1].end) == s.lastEnd {
			t.start, s.filled, s.found = s.found[n-1].start, s.found[n-1].marks&first == 0, s.found[:n-1]
		}
		joined := entryOf(whole)
		t.id, t.worth, t.marks = joined.id, joined.worth(), s.zone|joined.marks|lower
	}
	return ok
}

func (s *scanner) afterName(start int) bool {
	n := len(s.found)
	return n > 0 && s.found[n-1].marks&(proper|listed) != 0 && int(s.found[n-1].end)+1 == start
}

// casing tells a name from an ordinary word.
func (s *scanner) casing(e entry, start int) mark {
	capital := s.text[start]-'A' < 26
	switch {
	case e.is(famous) || e.is(ambiguous) && capital:
		return proper | listed
	case e.is(innerCapital) || capital && !s.fresh:
		return proper
	case capital:
		return 0
	}
	return lower
}
