package source

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable makes repository text safe for one line of a terminal or a CI log. Control characters, invisible
// characters and invalid bytes are spelled out, and nothing is left that a runner would read as a command.
func Printable(text string) string {
	var out strings.Builder
	var last rune
	for i, r := range text {
		switch {
		case r == '\t':
			out.WriteByte(' ')
		case r == '\n':
			out.WriteString(`\n`)
		case r == utf8.RuneError && !strings.HasPrefix(text[i:], "\uFFFD"):
			fmt.Fprintf(&out, `\x%02x`, text[i])
		case r == '\u200D' && last > unicode.MaxLatin1 && unicode.IsGraphic(last): // A joiner within an emoji or a word.
			out.WriteRune(r)
		case !unicode.IsGraphic(r):
			fmt.Fprintf(&out, `\u{%x}`, r)
		default:
			out.WriteRune(r)
		}
		last = r
	}
	return Defuse(out.String())
}

// PrintableWithTabs is [Printable] for text that is to be pasted or applied, in which tabs matter.
func PrintableWithTabs(line string) string {
	columns := strings.Split(line, "\t")
	for i, column := range columns {
		columns[i] = Printable(column)
	}
	return strings.Join(columns, "\t")
}

// Defuse breaks up the two forms that a GitHub runner reads as a command in one line of output.
func Defuse(line string) string {
	line = strings.ReplaceAll(line, "##[", `##\[`)
	if rest := strings.TrimLeftFunc(line, unicode.IsSpace); strings.HasPrefix(rest, "::") {
		return line[:len(line)-len(rest)] + `\` + rest
	}
	return line
}
