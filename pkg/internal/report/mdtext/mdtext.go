// Package mdtext puts untrusted text into GitHub-flavoured Markdown. Whatever the text holds, the reader sees text:
// no markup, HTML, link, mention or workflow command survives.
//
// Pass plain text, and pass it once. Shorten it before, not after.
package mdtext

import (
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Prose escapes text for a paragraph, a heading or a list item. The result is one line.
func Prose(text string) string { return prose(text, span) }

// Cell is [Prose] for a table cell.
func Cell(text string) string { return prose(text, cellSpan) }

// Code returns text as a code span, backticks included. Empty text stays empty.
func Code(text string) string { return span(source.Printable(text)) }

// CellCode is [Code] for a table cell.
func CellCode(text string) string { return cellSpan(source.Printable(text)) }

// Fence returns text as a fenced block that ends with a line break. The language is the caller's own word, or empty.
// The block must start a line; inside a list item or a quotation, every line needs the same prefix.
func Fence(language, text string) string {
	var body strings.Builder
	for line := range strings.SplitSeq(strings.TrimRight(text, "\r\n"), "\n") {
		body.WriteString(source.PrintableWithTabs(strings.TrimSuffix(line, "\r")) + "\n")
	}
	return Enclose(language, body.String()) + "\n"
}

// Enclose fences whole lines exactly as they are, with more backticks than they hold in a row.
func Enclose(language, lines string) string {
	fence := strings.Repeat("`", max(3, longestBackticks(lines)+1))
	return fence + language + "\n" + lines + fence
}

// Row returns a line of a table, whose cells are already escaped.
func Row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

// Header is [Row] for the first line of a table, with the rule below it.
func Header(cells ...string) string {
	return Row(cells...) + strings.Repeat("|---", len(cells)) + "|\n"
}

// markup lists the characters that can start or end something anywhere in a line.
const markup = "\\`*_~[]<>&|#"

func span(text string) string {
	if strings.TrimSpace(text) == "" {
		return ""
	}
	ticks := strings.Repeat("`", longestBackticks(text)+1)
	if strings.Trim(text, "` ") != text {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

func cellSpan(text string) string { return strings.ReplaceAll(span(text), "|", `\|`) }

func longestBackticks(text string) int {
	longest, run := 0, 0
	for i := range len(text) {
		if text[i] == '`' {
			run++
			longest = max(longest, run)
		} else {
			run = 0
		}
	}
	return longest
}

// prose escapes word by word. GitHub finds addresses, mentions, emoji and formulas after it has removed backslashes,
// so a word that could be one becomes a code span, where it looks for none.
func prose(text string, code func(string) string) string {
	var out strings.Builder
	text = secret.Mask(text) // Markup could part a password from the words that announce it.
	for rest := strings.TrimSpace(source.Printable(text)); rest != ""; {
		end := strings.IndexFunc(rest, func(r rune) bool { return r == ' ' || r >= utf8.RuneSelf })
		if end < 0 {
			end = len(rest)
		}
		if inner, ok := ticked(rest); ok {
			out.WriteString(code(inner))
			end = len(inner) + 2
		} else if word := rest[:end]; activates(word) {
			start := len(word) - len(strings.TrimLeft(word, `("'`))
			core := strings.TrimRight(word[start:], `)"'.,;`)
			out.WriteString(word[:start] + code(core) + word[start+len(core):])
		} else {
			escape(&out, word, out.Len() == 0)
		}
		_, size := utf8.DecodeRuneInString(rest[end:])
		out.WriteString(rest[end : end+size])
		rest = rest[end+size:]
	}
	return out.String()
}

// activates reports whether GitHub might turn a word into a link, a mention, an emoji or a formula.
func activates(word string) bool {
	if strings.ContainsAny(word, "@$") || strings.Contains(word, "://") || strings.Count(word, ":") > 1 {
		return true
	}
	lower := strings.ToLower(word)
	for i := 1; i < len(lower); i++ {
		if source.IsDigit(lower[i]) && (lower[i-1] == '#' || strings.HasSuffix(lower[:i], "gh-")) {
			return true
		}
	}
	return strings.Contains(lower, "www.")
}

// escape writes one word. The first word of a line could also open a list or underline a heading.
func escape(out *strings.Builder, word string, first bool) {
	number := len(word) - len(strings.TrimLeft(word, "0123456789"))
	for i := range len(word) {
		c := word[i]
		endsListNumber := i == number && i == len(word)-1 && (c == '.' || c == ')')
		opens := first && (i == 0 && strings.IndexByte("-+=:", c) >= 0 || endsListNumber)
		inWord := c == '_' && i > 0 && i < len(word)-1 && source.IsAlphanumeric(word[i-1]) && source.IsAlphanumeric(word[i+1])
		if opens || !inWord && strings.IndexByte(markup, c) >= 0 {
			out.WriteByte('\\')
		}
		out.WriteByte(c)
	}
}

// ticked returns what stands between backticks at the start of a text, as messages write a command or a name.
// A space or punctuation must follow, so that the code span cannot run into another.
func ticked(text string) (string, bool) {
	const longest = 200
	opened, ok := strings.CutPrefix(text[:min(len(text), longest)], "`")
	inner, _, closed := strings.Cut(opened, "`")
	if !ok || !closed || strings.TrimSpace(inner) == "" {
		return "", false
	}
	after := text[len(inner)+2:]
	return inner, after == "" || after[0] >= utf8.RuneSelf || strings.IndexByte(" .,;", after[0]) >= 0
}
