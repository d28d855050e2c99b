package script

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// word is one argument of a documented call, less the brackets of a synopsis.
type word struct {
	text string
	span source.Span
	flag bool
	// value is what follows the = of a flag.
	value *word
	// bracketed says that it opens an optional part, vague that it is a placeholder, and more that it may stand for several words.
	bracketed, vague, more bool
}

// maxWords bounds the work on one call.
const maxWords = 200

// words returns the call's arguments, and whether it may go on beyond them.
func (c *Call) words() (words []word, partial bool) {
	depth := 0
	for _, arg := range c.Args[:min(len(c.Args), maxWords)] {
		written := c.Doc.File.Slice(arg.Span)
		if !arg.Quoted && isRemark(arg.Text) {
			return words, true
		}
		w := word{text: arg.Text, span: arg.Span}
		if strings.HasPrefix(written, "[-") {
			w.text, w.span.Start, w.bracketed = w.text[1:], w.span.Start+1, true
		}
		name, value, valued := strings.Cut(w.text, "=")
		if name = strings.TrimRight(name, "]"); program.IsFlag(name) {
			if w.flag = true; valued {
				w.value = &word{text: value, span: w.span, vague: isVague(value, arg) || depth > 0 || w.bracketed}
			}
			w.text, w.span.End = name, min(w.span.Start+len(name), w.span.End)
			if written[0] == '"' || written[0] == '\'' {
				w.span = arg.Span
			}
		} else {
			w.vague = isVague(w.text, arg) || depth > 0 || c.continuesAt(arg.Span.End)
			w.more = arg.Splits || standsForMore(w.text)
		}
		if !arg.Quoted {
			depth = max(depth+strings.Count(written, "[")-strings.Count(written, "]"), 0)
		}
		words = append(words, w)
	}
	rest := c.Doc.File.Text[c.Span.End:]
	rest = strings.TrimLeft(rest[:min(len(rest), 40)], " ")
	return words, depth > 0 || len(c.Args) > maxWords || c.continuesAt(c.Span.End) || isCutShort(rest)
}

// continuesAt reports whether a bar follows at once, as between the choices of a synopsis.
func (c *Call) continuesAt(offset int) bool {
	return strings.HasPrefix(c.Doc.File.Text[offset:], "|")
}

// isCutShort reports whether what follows a command is more of its synopsis, which a shell would not read as such.
func isCutShort(rest string) bool {
	if next, ok := strings.CutPrefix(rest, "\n"); ok {
		next = strings.TrimLeft(next, " \t")
		return source.HasPrefix(next, "-", "[")
	}
	return strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, `\`) || strings.HasPrefix(rest, "| -")
}

// isRemark reports whether a word starts prose that follows a command on its line.
func isRemark(text string) bool {
	return slices.Contains([]string{"→", "←", "—", "–", "->", "=>", "//", " "}, text) || strings.HasPrefix(text, "(")
}

func isVague(text string, arg shell.Word) bool {
	inCapitals := text == strings.ToUpper(text) && text != strings.ToLower(text)
	isPlaceholder := inCapitals || strings.ContainsAny(text, "<>[]{}|$*") || strings.Contains(text, "..") || source.HasWide(text)
	return arg.Expands || text == "" || text[0] == '-' || isPlaceholder
}

func standsForMore(text string) bool {
	lower := strings.ToLower(text)
	if strings.Contains(text, "...") || strings.ContainsAny(text, "…@") || strings.HasPrefix(text, "-") {
		return true
	}
	return (strings.ContainsAny(text, "<[{$") || text == strings.ToUpper(text)) &&
		source.Contains(lower, "opt", "arg", "flag", "param")
}
