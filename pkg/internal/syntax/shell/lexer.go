package shell

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// lexer is the forgiving reader, for PowerShell and for what the full parser rejects. It knows words, separators
// and redirections, and no grammar. A quote or bracket that is never closed is an ordinary character.
type lexer struct {
	*reader
	at, end int
	dialect Dialect
	in      nesting

	current, piped *Command
	words          []Word
	// pending are the here-documents whose content starts on the next line.
	pending []hereDoc
}

type hereDoc struct {
	command *Command
	index   int
}

func (l *lexer) rest() string { return l.masked[l.at:l.end] }

func (l *lexer) escape() byte {
	if l.dialect == PowerShell {
		return '`'
	}
	return '\\'
}

func (l *lexer) run() {
	for l.at < l.end {
		rest := l.rest()
		switch b := rest[0]; {
		case b == ' ' || b == '\t' || b == '\r':
			l.at++
		case (b == l.escape() || b == '\\' || b == '^') && strings.HasPrefix(rest[1:], "\n"):
			l.at += 2
		case b == '#' || l.dialect == PowerShell && strings.HasPrefix(rest, "<#"):
			l.comment()
		case b == '\n':
			l.finish()
			l.at++
			l.hereDocs()
		case b == '|' && !strings.HasPrefix(rest, "||"):
			if c := l.finish(); c != nil {
				l.piped = c
			}
			l.at++
		case l.redirect():
		case l.separates(rest):
			l.finish()
			if l.at++; b == '|' {
				l.at++
			}
		default:
			l.take(l.word())
		}
	}
	l.finish()
}

func (l *lexer) separates(rest string) bool {
	switch rest[0] {
	case ';', '&', '|', ')':
		return true
	case '(':
		return l.dialect == Posix
	case '{', '}':
		return len(rest) == 1 || strings.IndexByte(" \t\n;", rest[1]) >= 0
	}
	return false
}

func (l *lexer) comment() {
	closer, keep := "\n", 0
	if l.masked[l.at] == '<' {
		closer, keep = "#>", 2
	}
	if length := strings.Index(l.rest(), closer); length >= 0 {
		l.at += length + keep
	} else {
		l.at = l.end
	}
}

func (l *lexer) command() *Command {
	if l.current == nil {
		l.current = &Command{Span: source.Span{Start: l.at, End: l.at}, Dialect: l.dialect}
	}
	return l.current
}

func (l *lexer) take(word Word) {
	c := l.command()
	c.Span.End = word.Span.End
	switch assign, ok := asAssign(word); {
	case len(l.words) == 0 && len(c.Assigns) == 0 && !word.Quoted && isKeyword(word.Text):
		l.current = nil
	case ok && (len(l.words) == 0 || l.words[0].Text == "export"):
		c.Assigns = append(c.Assigns, assign)
	case word.Text == "=" && len(l.words) == 1 && strings.HasPrefix(l.words[0].Text, "$"):
		l.assignment(c)
	default:
		l.words = append(l.words, word)
	}
}

// assignment reads the rest of PowerShell's `$name = ...`, which is a value or a pipeline to capture.
func (l *lexer) assignment(c *Command) {
	name := strings.TrimPrefix(l.words[0].Text[1:], "env:")
	l.skipBlanks()
	start, inner := l.at, l.in.within(c, true)
	value := Word{Span: source.Span{Start: start, End: start}}
	if rest := l.rest(); rest != "" && isNameByte(rest[0]) && inner.depth < maxDepth {
		for l.at < l.end && (l.masked[l.at] != '\n' || l.masked[l.at-1] == '`' || l.masked[l.at-1] == '|') && l.masked[l.at] != ';' {
			l.at++
		}
		value = Word{Text: l.text[start:l.at], Span: source.Span{Start: start, End: l.at}, Expands: true}
		l.read(value.Span, l.dialect, inner)
	} else if rest != "" && rest[0] != '\n' {
		value = l.word()
	}
	c.Assigns, c.Span.End, l.words = append(c.Assigns, Assign{name, value}), max(value.Span.End, c.Span.End), nil
}

func isKeyword(word string) bool {
	switch word {
	case "if", "then", "else", "elif", "fi", "do", "done", "while", "until", "!", "esac", "try", "catch", "finally":
		return true
	}
	return false
}

func asAssign(word Word) (Assign, bool) {
	name, value, ok := strings.Cut(word.Text, "=")
	if !ok || name == "" || strings.ContainsFunc(name, func(r rune) bool { return r >= 0x80 || !isNameByte(byte(r)) }) { //nolint:gosec // It is ASCII.
		return Assign{}, false
	}
	word.Text, word.Span.Start = value, min(word.Span.Start+len(name)+1, word.Span.End)
	return Assign{name, word}, true
}

func (l *lexer) finish() *Command {
	c := l.current
	if c == nil {
		return nil
	}
	if l.piped != nil {
		l.piped.To, c.From = c, l.piped
	}
	l.add(c, l.words, l.in)
	l.current, l.piped, l.words = nil, nil, nil
	return c
}

func (l *lexer) skipBlanks() { l.at = l.end - len(strings.TrimLeft(l.rest(), " \t")) }

// redirect reads a redirection, if one starts here.
func (l *lexer) redirect() bool {
	rest := l.rest()
	descriptor := 0
	if strings.IndexByte("012&*", rest[0]) >= 0 {
		descriptor = 1
	}
	length := descriptor
	for length < min(len(rest), 4) && (rest[length] == '<' || rest[length] == '>') {
		length++
	}
	if length == descriptor || strings.HasPrefix(rest, "<(") {
		return false
	}
	if length < len(rest) && (rest[length] == '&' || rest[length] == '-' && rest[:length] == "<<") {
		length++
	}
	c, redirect := l.command(), Redirect{Op: rest[:length]}
	l.at += length
	l.skipBlanks()
	redirect.Target.Span = source.Span{Start: l.at, End: l.at}
	if l.at < l.end && l.masked[l.at] != '\n' {
		redirect.Target = l.word()
	}
	if redirect.Op == "<<" || redirect.Op == "<<-" {
		l.pending = append(l.pending, hereDoc{c, len(c.Redirects)})
	}
	c.Redirects, c.Span.End = append(c.Redirects, redirect), l.at
	return true
}

// hereDocs reads the content of the pending here-documents. One without its last line has none, so that it
// cannot hide the commands after it.
func (l *lexer) hereDocs() {
	for _, doc := range l.pending {
		target, at := &doc.command.Redirects[doc.index].Target, l.at
		for line := range strings.Lines(l.masked[l.at:min(l.at+maxQuote, l.end)]) {
			if strings.TrimSpace(line) == target.Text {
				body := source.Span{Start: l.at, End: max(at-1, l.at)}
				*target = Word{Text: l.text[body.Start:body.End], Span: body}
				target.Expands, l.at = strings.Contains(target.Text, "$"), at+len(line)
				break
			}
			at += len(line)
		}
	}
	l.pending = nil
}

// maxQuote is how far the end of a quotation, a bracket or a here-document is looked for.
const maxQuote = 4096

// word reads one word, and the commands within it. It always advances.
func (l *lexer) word() Word {
	l.command()
	word := Word{Span: source.Span{Start: l.at}}
	var text strings.Builder
	for l.at < l.end {
		b := l.masked[l.at]
		if l.at > word.Span.Start && strings.IndexByte(" \t\r\n;&|<>)", b) >= 0 {
			break
		}
		if (b != '"' && b != '\'' || !l.quotation(&word, &text)) && !l.expansion(&word, &text, false) {
			l.character(&text, false)
		}
	}
	word.Text, word.Span.End = text.String(), l.at
	return word
}

func (l *lexer) character(text *strings.Builder, quoted bool) {
	if rest := l.rest(); rest[0] == l.escape() && len(rest) > 1 && escapes(rest[1], quoted) {
		if l.at++; rest[1] == '\n' {
			l.at++
			return
		}
	}
	text.WriteByte(l.text[l.at])
	l.at++
}

func (l *lexer) quotation(word *Word, text *strings.Builder) bool {
	rest := l.masked[l.at:min(l.at+maxQuote, l.end)]
	quote, length := rest[0], 1
	if quote == '\'' && l.at > word.Span.Start && isNameByte(l.masked[l.at-1]) && !strings.Contains(firstLine(rest[1:]), "'") {
		return false // An apostrophe.
	}
	for ; length < len(rest) && rest[length] != quote; length++ {
		if quote == '"' && rest[length] == l.escape() {
			length++
		}
	}
	if length >= len(rest) {
		return false
	}
	outer := l.end
	word.Quoted, l.end = true, l.at+length
	for l.at++; l.at < l.end; {
		if quote == '\'' {
			text.WriteString(l.text[l.at:l.end])
			l.at = l.end
		} else if !l.expansion(word, text, true) {
			l.character(text, true)
		}
	}
	l.at, l.end = l.end+1, outer
	return true
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// expansion reads a substitution, if one starts here, and notes a variable.
func (l *lexer) expansion(word *Word, text *strings.Builder, quoted bool) bool {
	rest := l.masked[l.at:min(l.at+maxQuote, l.end)]
	open, length := 1, -1
	switch {
	case strings.HasPrefix(rest, "$(") || !quoted && strings.HasPrefix(rest, "<("):
		open, length = 2, closingBracket(rest)
	case rest[0] == '(' && !quoted && l.dialect == PowerShell:
		length = closingBracket(rest)
	case rest[0] == '`' && l.dialect == Posix:
		length = strings.IndexByte(firstLine(rest[1:]), '`') + 1
	case rest[0] == '$' && len(rest) > 1 && (isNameByte(rest[1]) || strings.IndexByte("{@*", rest[1]) >= 0):
		word.Expands, word.Splits = true, word.Splits || !quoted
	}
	if length < open || l.in.depth >= maxDepth {
		return false
	}
	word.Expands, word.Splits = true, word.Splits || !quoted
	l.read(source.Span{Start: l.at + open, End: l.at + length}, l.dialect, l.in.within(l.current, true))
	text.WriteString(l.text[l.at : l.at+length+1])
	l.at += length + 1
	return true
}

func closingBracket(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '(':
			if depth++; depth > maxDepth {
				return -1
			}
		case ')':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}
