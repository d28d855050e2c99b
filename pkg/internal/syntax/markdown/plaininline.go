package markdown

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

const opensInline = "`[]<\\"

// plainInlines finds the code spans and links in a block's lines, and leaves the block to goldmark if it has anything intricate.
func (b *builder) plainInlines(lines []source.Span) {
	spans, links := len(b.CodeSpans), len(b.Links)
	if !b.scanInlines(lines[0].Start, b.File.Text[:lines[len(lines)-1].End]) {
		b.CodeSpans, b.Links = b.CodeSpans[:spans], b.Links[:links]
		b.readInlines(lines)
	}
}

func (b *builder) scanInlines(at int, text string) (ok bool) {
	const none = -1
	open, escaped := none, none
	for ok, at = true, source.NextAny(text, at, opensInline); ok && at < len(text); at = source.NextAny(text, at, opensInline) {
		switch text[at] {
		case '\\':
			escaped, at = at+1, at+2
		case '`':
			at, ok = b.scanCodeSpan(at, text)
		case '<':
			at, ok = at+1, b.isHarmlessAngle(text[at+1:])
		case '[':
			if ok, open = open == none, at; at > 0 && text[at-1] == '!' && escaped != at-1 {
				open--
			}
			at++
		case ']':
			if open != none && strings.HasPrefix(text[at:], "](") {
				at, ok = b.scanLink(open, at, text)
			} else {
				at++
			}
			open = none
		}
	}
	return ok
}

func countRun(text string, b byte) (count int) {
	for count < len(text) && text[count] == b {
		count++
	}
	return count
}

func (b *builder) scanCodeSpan(at int, text string) (next int, ok bool) {
	length := countRun(text[at:], '`')
	content := source.Span{Start: at + length, End: at + length}
	for {
		gap := strings.IndexByte(text[content.End:], '`')
		if gap < 0 {
			return 0, false
		}
		content.End += gap
		run := countRun(text[content.End:], '`')
		if run == length {
			break
		}
		content.End += run
	}
	next = content.End + length
	if first, last := text[content.Start], text[content.End-1]; first <= ' ' || last <= ' ' || last == '>' {
		code := text[content.Start:content.End]
		if strings.Contains(code, "\n") {
			return 0, false
		}
		if first == ' ' && last == ' ' && strings.Trim(code, " \t") != "" {
			content.Start, content.End = content.Start+1, content.End-1
		}
	}
	b.CodeSpans = append(b.CodeSpans, content)
	return next, true
}

// scanLink reads a destination with no title, space, escape or bracket.
func (b *builder) scanLink(open, bracket int, text string) (next int, ok bool) {
	start := bracket + len("](")
	b.meter.shift = 0
	b.meter.charge(costInline, bracket)
	for end := start; end < len(text); end++ {
		switch c := text[end]; {
		case c == ')':
			b.addLink(open, source.Span{Start: bracket, End: end + 1}, text[start:end])
			return end + 1, true
		case c <= ' ' || c == '(' || c == '\\' || c == '<':
			return 0, false
		}
	}
	return 0, false
}

// isHarmlessAngle reports whether the text after a "<" reads the same whether or not it is a tag or an autolink.
func (b *builder) isHarmlessAngle(rest string) bool {
	if rest == "" || rest[0] == '!' || rest[0] == '?' {
		return rest == ""
	}
	mayBeTag := rest[0] == '/' || source.IsLetter(rest[0])
	for i := range len(rest) {
		switch c := rest[i]; {
		case c == '>' || c == '<' || c <= ' ' && !mayBeTag:
			return true
		case strings.IndexByte(opensInline, c) >= 0 || c == '"' || c == '\'' || c == '\n' && b.quoted:
			return false
		}
	}
	return true
}
