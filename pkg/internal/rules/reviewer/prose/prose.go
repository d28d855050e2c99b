// Package prose reads a skill as sentences, and tells what it says from what it only quotes or forbids.
package prose

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// voice is whose words a byte belongs to.
type voice uint8

const (
	own voice = iota
	code
	quoted
)

// Text is a description and a body, folded: ASCII in lower case, one space between words, no emphasis marks,
// and one sentence a line. Code blocks and comments are left out.
type Text struct {
	File      *source.File
	Sentences []Sentence

	doc    *markdown.Document
	folded string
	// offsets and voices give the place in the file, and the voice, of each byte of folded.
	offsets []int32
	voices  []voice
	// trigrams has a bit for each three bytes of folded, so that a word which is absent costs no search.
	trigrams [1 << 10]uint64
	leads    map[int]lead
}

// Sentence is one sentence, heading or table row.
type Sentence struct {
	// Text is folded.
	Text string
	Span source.Span
	// Block is the index of its Markdown block, or [markdown.None] in the description.
	Block int

	start int
}

// Read folds a skill's description and body.
func Read(doc *skill.Document, body *markdown.Document) *Text {
	size := len(doc.File.Text)
	f := folder{
		Text: &Text{File: doc.File, doc: body, offsets: make([]int32, 0, size), voices: make([]voice, 0, size)},
		out:  make([]byte, 0, size), codeSpans: body.CodeSpans, comments: body.Comments,
	}
	if node := doc.Field("description"); node.Text() != "" {
		f.fold(Content(doc.File, node), markdown.None, own)
	}
	for i := range body.Blocks {
		switch b := &body.Blocks[i]; {
		case b.Kind == markdown.Code || b.Kind == markdown.Definition:
		case b.Quoted:
			f.fold(b.Span, i, quoted)
		default:
			f.fold(b.Span, i, own)
		}
	}
	f.folded = string(f.out)
	for i := 3; i <= len(f.folded); i++ {
		word, bit := trigram(f.folded[i-3 : i])
		f.trigrams[word] |= bit
	}
	for i := range f.Sentences {
		s := &f.Sentences[i]
		s.Text, _, _ = strings.Cut(f.folded[s.start:], "\n")
	}
	return f.Text
}

func trigram(three string) (word uint32, bit uint64) {
	hash := (uint32(three[0]) | uint32(three[1])<<8 | uint32(three[2])<<16) * 2654435761 >> 16
	return hash >> 6, 1 << (hash & 63)
}

// mayHave is false for most words that the folded text lacks, and for none that it has.
func (t *Text) mayHave(text string) bool {
	for i := 3; i <= len(text); i++ {
		if word, bit := trigram(text[i-3 : i]); t.trigrams[word]&bit == 0 {
			return false
		}
	}
	return true
}

// Content returns a scalar's span without its quotes or block header.
func Content(file *source.File, node *yamltree.Node) source.Span {
	span := node.Span
	switch node.Style {
	case yamltree.SingleQuoted, yamltree.DoubleQuoted:
		if span.Len() >= 2 {
			span = span.Sub(1, span.Len()-1)
		}
	case yamltree.Literal, yamltree.Folded:
		span.Start = min(file.LineAt(span.Start).End, span.End)
	case yamltree.Plain, yamltree.Flow:
	}
	return file.Trim(span)
}

// folder builds a Text. Its code spans and comments are those that it has not passed yet.
type folder struct {
	*Text
	out                 []byte
	codeSpans, comments []source.Span
	start               int
}

func (f *folder) fold(span source.Span, block int, base voice) {
	text := f.File.Text[:span.End]
	quoteEnd, inner := 0, quoted
	for at := span.Start; at < span.End; at++ {
		if at = f.plainRun(text, at, quoteEnd, base); at == span.End {
			break
		}
		if within(&f.comments, at) {
			at = f.comments[0].End - 1
			continue
		}
		b, v := text[at], base
		switch {
		case at < quoteEnd:
			v = max(v, inner)
		case within(&f.codeSpans, at):
			v = max(v, code)
		case opensQuote[b] && (b != '`' || block == markdown.None):
			if end := closeOfQuote(text, at); end > 0 {
				if quoteEnd, inner = end, quoted; b == '`' {
					inner = code
				}
				v = max(v, inner)
			}
		}
		switch {
		case b == ' ' || b == '\n' || b == '\t':
			f.putSpace(at, v)
		case b == '*' && v != code, b == '\\' && strings.HasPrefix(text[at+1:], `"`):
		case b >= 'A' && b <= 'Z':
			f.put(b|0x20, at, v)
		case b < utf8.RuneSelf:
			if f.put(b, at, v); v == base && (b == '.' || b == '!' || b == '?') && f.endsSentence(text[at+1:]) {
				f.endSentence(block)
			}
		default:
			at += f.putRune(text, at, v, v == base, block) - 1
		}
	}
	f.endSentence(block)
}

// plainRun copies the lower-case words that follow in one voice, which is most of any text, and returns where they end.
func (f *folder) plainRun(text string, at, quoteEnd int, base voice) int {
	limit := len(text)
	for _, spans := range []*[]source.Span{&f.comments, &f.codeSpans} {
		if within(spans, at); len(*spans) > 0 {
			limit = min(limit, (*spans)[0].Start)
		}
	}
	start := at
	for at >= quoteEnd && at < limit && (text[at]-'a' < 26 || text[at] == ' ' && at > start && text[at-1] != ' ') {
		at++
	}
	done := len(f.out)
	f.out = append(f.out, text[start:at]...)
	f.offsets, f.voices = slices.Grow(f.offsets, at-start)[:len(f.out)], slices.Grow(f.voices, at-start)[:len(f.out)]
	for i := range at - start {
		f.offsets[done+i], f.voices[done+i] = int32(start+i), base //nolint:gosec // Files are far smaller than 2 GiB.
	}
	return at
}

func (f *folder) putRune(text string, at int, v voice, mayEnd bool, block int) (size int) {
	r, size := utf8.DecodeRuneInString(text[at:])
	if r == '’' && v == own {
		f.put('\'', at, v)
		return size
	}
	for i := range size {
		f.put(text[at+i], at+i, v)
	}
	if mayEnd && (r == '。' || r == '！' || r == '？') {
		f.endSentence(block)
	}
	return size
}

func (f *folder) putSpace(at int, v voice) {
	if len(f.out) > f.start && f.out[len(f.out)-1] != ' ' {
		f.put(' ', at, v)
	}
}

func (f *folder) put(b byte, at int, v voice) {
	f.out, f.offsets, f.voices = append(f.out, b), append(f.offsets, int32(at)), append(f.voices, v) //nolint:gosec // Files are far smaller than 2 GiB.
}

func (f *folder) endsSentence(rest string) bool {
	if rest = strings.TrimLeft(rest[:min(len(rest), 4)], "*"); rest != "" && rest[0] != ' ' && rest[0] != '\n' {
		return false
	}
	tail := string(f.out[max(f.start, len(f.out)-4):])
	return tail != "e.g." && tail != "i.e." && tail != " vs."
}

func (f *folder) endSentence(block int) {
	if last := len(f.out) - 1; last >= f.start && f.out[last] == ' ' {
		f.out, f.offsets, f.voices = f.out[:last], f.offsets[:last], f.voices[:last]
	}
	if len(f.out) == f.start {
		return
	}
	span := f.span(f.start, len(f.out))
	f.Sentences = append(f.Sentences, Sentence{Span: span, Block: block, start: f.start})
	f.put('\n', span.End-1, own)
	f.start = len(f.out)
}

// within drops the spans that end before an offset, and reports whether the next one holds it.
func within(spans *[]source.Span, at int) bool {
	for len(*spans) > 0 && (*spans)[0].End <= at {
		*spans = (*spans)[1:]
	}
	return len(*spans) > 0 && (*spans)[0].Start <= at
}

// span returns the place in the file of a range of the folded text, ending on a whole character.
func (t *Text) span(start, end int) source.Span {
	last := int(t.offsets[end-1]) + 1
	for last < len(t.File.Text) && !utf8.RuneStart(t.File.Text[last]) {
		last++
	}
	return source.Span{Start: int(t.offsets[start]), End: last}
}

// sentenceAt returns the sentence that holds a byte of the folded text.
func (t *Text) sentenceAt(at int) int {
	return sort.Search(len(t.Sentences), func(i int) bool { return t.Sentences[i].start > at }) - 1
}

var (
	opensQuote = [256]bool{'"': true, '\'': true, '`': true, 0xE2: true, 0xE3: true}
	quotePairs = [][2]string{{`"`, `"`}, {"`", "`"}, {"“", "”"}, {"「", "」"}, {"『", "』"}, {"‘", "’"}, {"'", "'"}}
)

// closeOfQuote returns the end of the quotation that opens at an offset, or 0 if none does.
func closeOfQuote(text string, at int) int {
	const longest = 600
	for _, pair := range quotePairs {
		apostrophe := pair[1] == "'" || pair[1] == "’"
		if !strings.HasPrefix(text[at:], pair[0]) || apostrophe && at > 0 && (isWordByte(text[at-1]) || text[at-1] == '`') {
			continue
		}
		for from, limit := at+len(pair[0]), min(at+longest, len(text)); from < limit; {
			next := strings.Index(text[from:limit], pair[1])
			if next < 0 {
				break
			}
			if from += next + len(pair[1]); !apostrophe || from == len(text) || !isWordByte(text[from]) {
				return from
			}
		}
	}
	return 0
}

func isWordByte(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' || b >= '0' && b <= '9' }
