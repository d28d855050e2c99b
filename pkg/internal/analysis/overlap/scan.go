package overlap

import (
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/overlapwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// mark says where and how a word is written.
type mark uint16

const (
	// inClaim is the description or when_to_use, and inList a trigger from anywhere else.
	inClaim mark = 1 << iota
	inList
	inName
	// inContext is a clause about other work, and inRepeated text that the repository repeats. Neither claims anything.
	inContext
	inRepeated
	// inOpening is the claim up to its first list or aside.
	inOpening
	inQuotation
	// proper is written as a name, and lower as an ordinary word.
	proper
	lower
	version
	// first opens a request: a stretch between commas and conjunctions.
	first
)

// token is one word of a profile's text that is no stop word.
type token struct {
	word
	start, end uint16
	marks      mark
}

func (t token) in(marks mark) bool { return t.marks&marks != 0 }

// mention is a quotation or a slash command in a profile's text.
type mention struct {
	id         termID
	start, end uint16
}

// scanner cuts a part of a profile's text into tokens, and notes its quotations and slash commands.
type scanner struct {
	*profile
	// zone holds the marks of the present stretch of text.
	zone mark
	// last is the word before, which may be a stop word.
	last token
	// fresh says that the next word starts a sentence, where a capital means nothing.
	fresh bool
	// filled says that the present request has a token.
	filled bool
	// inPath says that the words belong to a path, a tag or a command, and not to a sentence.
	inPath bool

	closer     rune
	quotation  mention
	quoteWords int
}

func (p *profile) scan(part source.Span, zone mark) {
	s := scanner{profile: p, zone: zone, fresh: true, last: token{end: narrow(part.Start)}}
	for start, end := range words.Spans(p.text[part.Start:part.End]) {
		if end += part.Start; end > int(s.last.end) { // Otherwise it is the rest of a version number.
			s.gap(part.Start + start)
			s.add(part.Start+start, end)
		}
	}
	s.gap(part.End)
}

var closers = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’', '「': '」'}

// gap reads the marks between the last word and the next.
func (s *scanner) gap(end int) {
	gap := s.text[min(int(s.last.end), end):end]
	for i, r := range gap {
		leads := i == len(gap)-1 && (i > 0 || s.last.end == 0) // It stands at the start of the next word.
		switch r {
		case ' ':
			s.inPath = false
		case '-':
			if len(gap) > 1 {
				s.endRequest()
			}
		case '/':
			if leads {
				s.slash(end)
			}
		case '.', '!', '?', ':', '。', '！', '？', '：':
			if r != '.' || i < len(gap)-1 {
				s.endRequest()
				s.fresh = true
			}
		case ',', ';', '(', ')', '—', '–', '，', '、', '；', '（', '）', '|', '\n':
			s.endRequest()
		case s.closer:
			s.closeQuotation()
		default:
			if closer, opens := closers[r]; opens && s.closer == 0 && (r != '\'' || leads) {
				s.endRequest()
				s.closer, s.quotation, s.quoteWords, s.fresh = closer, mention{start: narrow(end)}, 0, true
			}
		}
	}
}

func (s *scanner) endRequest() {
	if s.inPath, s.filled = false, false; len(s.tokens) > 1 {
		s.zone &^= inOpening
	}
}

// closeQuotation keeps a quotation that is short enough to be a request.
func (s *scanner) closeQuotation() {
	const longest = 14
	s.quotation.end, s.closer, s.filled = s.last.end, 0, false
	if s.quoteWords > 0 && s.quoteWords <= longest && !strings.ContainsAny(s.text[s.quotation.start:s.quotation.end], "$_{") {
		s.quotations = append(s.quotations, s.quotation)
	}
}

// slash notes the command whose name starts at an offset, unless it is a path or a tag.
func (s *scanner) slash(start int) {
	if s.inPath = true; s.zone&inClaim == 0 {
		return
	}
	if name, ok := commandAt(s.text, start); ok {
		s.slashes = append(s.slashes, mention{commandID(name), narrow(start), narrow(start + strings.Index(s.text[start:], name) + len(name))})
	}
}

func (s *scanner) add(start, end int) {
	for source.IsDigit(s.text[start]) && end+1 < len(s.text) && s.text[end] == '.' && source.IsDigit(s.text[end+1]) {
		end = len(s.text) - len(strings.TrimLeft(s.text[end+1:], "0123456789"))
	}
	t := token{word: describe(s.text[start:end]), start: narrow(start), end: narrow(end), marks: s.zone}
	if t.marks |= s.casing(t); s.closer != 0 && !t.is(article) {
		s.quotation.id, s.quoteWords, t.marks = s.quotation.id.then(t.id), s.quoteWords+1, t.marks|inQuotation
	}
	switch {
	case s.inPath && s.text[start] < utf8.RuneSelf:
		t.worth = 0
	case s.joinCompound(&t):
	case t.is(skillWord) && !s.last.is(self) && !s.fresh:
		t.worth = commonWorth
	case t.is(number) && s.last.in(proper) && s.last.end+1 == t.start:
		t.worth, t.marks = plainWorth, s.zone|version|proper
	case s.closer == 0 && (t.is(joiner) || strings.HasPrefix(s.text[start:], "或")):
		s.filled = false
	}
	if t.worth > 0 {
		if !s.filled {
			t.marks |= first
		}
		s.tokens, s.filled = append(s.tokens, t), true
	}
	s.last, s.fresh = t, false
}

// joinCompound turns a word that completes a compound into that compound, and reports whether it is one.
func (s *scanner) joinCompound(t *token) bool {
	if !t.is(endsCompound) || t.start != s.last.end+1 || s.fresh {
		return false
	}
	whole, ok := overlapwords.Compounds[[2]string{words.Stem(s.written(s.last)), words.Stem(s.written(*t))}]
	if !ok {
		return false
	}
	if s.last.worth > 0 {
		s.filled, s.tokens = !s.last.in(first), s.tokens[:len(s.tokens)-1]
	}
	t.word, t.start, t.marks = describe(whole), s.last.start, t.marks&^proper|lower
	return true
}

// casing tells a name from an ordinary word.
func (s *scanner) casing(t token) mark {
	capital := source.IsUpper(s.text[t.start])
	switch {
	case t.is(product | innerCapital), capital && (t.is(ambiguous) || !s.fresh):
		return proper
	case capital:
		return 0
	}
	return lower
}

// isStockError reports whether a quotation is an error message that unrelated products print.
func (p *profile) isStockError(q mention) bool {
	return overlapwords.StockError.Closes(phrase.Split(p.text[q.start:q.end]))
}
