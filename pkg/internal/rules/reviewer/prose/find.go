package prose

import (
	"iter"
	"regexp"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Match is some words of a sentence.
type Match struct {
	// Text is folded.
	Text     string
	Span     source.Span
	Sentence *Sentence

	start, end int
}

// Before returns the folded text that leads up to the match in its sentence, or the nearest part of a long one.
func (m Match) Before() string { return m.Sentence.Text[max(0, m.start-reach):m.start] }

// After is Before for the text that follows.
func (m Match) After() string { return m.Sentence.Text[m.end:min(len(m.Sentence.Text), m.end+reach)] }

// Around returns the match with the text before and after it.
func (m Match) Around() string {
	return m.Sentence.Text[max(0, m.start-reach):min(len(m.Sentence.Text), m.end+reach)]
}

func (t *Text) match(s *Sentence, start, end int) Match {
	return Match{Text: s.Text[start:end], Span: t.span(s.start+start, s.start+end), Sentence: s, start: start, end: end}
}

// Phrase is a regular expression over one folded sentence. It is tried only on sentences that have one of its keys.
// If it has a group named "at", that is the match.
type Phrase struct {
	keys       []string
	expression func() *regexp.Regexp
	// intoCode lets a match end in inline code, as "run `make`" does.
	intoCode bool
}

// NewPhrase returns a phrase. Its keys are divided by "|".
func NewPhrase(keys, expression string) Phrase {
	return Phrase{keys: strings.Split(keys, "|"), expression: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })}
}

// IntoCode returns the phrase, able to end in inline code.
func (p Phrase) IntoCode() Phrase {
	p.intoCode = true
	return p
}

// Said returns the matches of some phrases that are neither quoted nor negated, in the order of the text.
func (t *Text) Said(phrases ...Phrase) []Match {
	var found []Match
	for _, p := range phrases {
		for _, i := range t.having(p.keys) {
			s, re := &t.Sentences[i], p.expression()
			group := 2 * max(re.SubexpIndex("at"), 0)
			for _, at := range re.FindAllStringSubmatchIndex(s.Text, maxPerSentence) {
				start, end := at[group], at[group+1]
				last := t.voices[s.start+end-1]
				if t.voices[s.start+start] == own && (last == own || last == code && p.intoCode) && !t.negated(s, start, end) {
					found = append(found, t.match(s, start, end))
				}
			}
		}
	}
	return inOrder(found)
}

const maxPerSentence = 20

func inOrder(found []Match) []Match {
	slices.SortStableFunc(found, func(a, b Match) int { return a.Span.Start - b.Span.Start })
	return slices.CompactFunc(found, func(a, b Match) bool { return a.Span.Start == b.Span.Start })
}

// having returns the indexes of the sentences that hold any of some keys.
func (t *Text) having(keys []string) []int {
	var indexes []int
	for _, key := range keys {
		if !t.mayHave(key) {
			continue
		}
		for from := 0; ; {
			next := strings.Index(t.folded[from:], key)
			if next < 0 {
				break
			}
			i := t.sentenceAt(from + next)
			indexes, from = append(indexes, i), t.Sentences[i].start+len(t.Sentences[i].Text)
		}
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}

// Unquoted returns each place outside quotations and code where one of some folded words or phrases stands.
func (t *Text) Unquoted(words ...string) []Match {
	var found []Match
	for _, word := range words {
		if word == "" || !t.mayHave(word) {
			continue
		}
		for at := indexWord(t.folded, word, 0); at >= 0; at = indexWord(t.folded, word, at+len(word)) {
			if s := &t.Sentences[t.sentenceAt(at)]; t.voices[at] == own && at+len(word) <= s.start+len(s.Text) {
				found = append(found, t.match(s, at-s.start, at-s.start+len(word)))
			}
		}
	}
	return inOrder(found)
}

// SaidWords is Unquoted without the matches that are negated.
func (t *Text) SaidWords(words ...string) []Match {
	return slices.DeleteFunc(t.Unquoted(words...), t.Negated)
}

// Negated reports whether a match is denied by its clause, its heading or the line that introduces its list.
func (t *Text) Negated(m Match) bool { return t.negated(m.Sentence, m.start, m.end) }

// Words yields each unquoted run of ASCII letters that a filter accepts.
func (t *Text) Words(wanted func(word string) bool) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		for at := 0; at < len(t.folded); at++ {
			start := at
			for isWordByte(t.folded[at]) { // The text ends with a line break.
				at++
			}
			if at > start && t.voices[start] == own && wanted(t.folded[start:at]) {
				if s := &t.Sentences[t.sentenceAt(start)]; !yield(t.match(s, start-s.start, at-s.start)) {
					return
				}
			}
		}
	}
}

// Says reports whether the text at a span of the file is prose that is neither quoted nor negated.
func (t *Text) Says(span source.Span) bool {
	index := func(offset int) int {
		return sort.Search(len(t.offsets), func(i int) bool { return int(t.offsets[i]) >= offset })
	}
	start := index(span.Start)
	if start == len(t.offsets) || int(t.offsets[start]) >= span.End || t.voices[start] != own {
		return false
	}
	s := &t.Sentences[t.sentenceAt(start)]
	return !t.negated(s, start-s.start, min(index(span.End)-s.start, len(s.Text)))
}

// In returns the sentences of the blocks from first up to, but not including, end.
func (t *Text) In(first, end int) []Sentence {
	from := func(block int) int {
		return sort.Search(len(t.Sentences), func(i int) bool { return t.Sentences[i].Block >= block })
	}
	return t.Sentences[from(first):from(end)]
}

// Folded returns the folded text of the blocks from first up to end, one sentence a line.
func (t *Text) Folded(first, end int) string {
	sentences := t.In(first, end)
	if len(sentences) == 0 {
		return ""
	}
	last := sentences[len(sentences)-1]
	return t.folded[sentences[0].start : last.start+len(last.Text)]
}

// Blocks returns the blocks whose text matches all of some phrases, quoted or negated as it may be.
func (t *Text) Blocks(first Phrase, others ...Phrase) []int {
	var blocks []int
	tried := -2
	for _, i := range t.having(first.keys) {
		if block := t.Sentences[i].Block; block != tried {
			tried = block
			text := t.Folded(block, block+1)
			if first.In(text) && !slices.ContainsFunc(others, func(p Phrase) bool { return !p.In(text) }) {
				blocks = append(blocks, block)
			}
		}
	}
	return blocks
}

// In reports whether the phrase is anywhere in some folded text.
func (p Phrase) In(folded string) bool {
	return slices.ContainsFunc(p.keys, func(key string) bool { return strings.Contains(folded, key) }) && p.expression().MatchString(folded)
}

// Fold returns a word or phrase as it would stand in folded text.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= 'A' && r <= 'Z':
			return r | 0x20
		case r == '’':
			return '\''
		}
		return r
	}, strings.Join(strings.Fields(text), " "))
}
