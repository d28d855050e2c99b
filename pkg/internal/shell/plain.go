package shell

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

// plain reads everyday POSIX shell to the same result as the full parser, in a fraction of its time: lists and
// pipelines of simple commands, with quotes, variables, substitutions and redirections. It declines anything else.
type plain struct {
	*reader
	at, end int
	// read are the commands so far, which are added only once the whole text has been taken.
	read []simple
}

type simple struct {
	command *Command
	words   []Word
	in      nesting
}

func (r *reader) readPlain(span source.Span, in nesting) bool {
	text := r.masked[span.Start:span.End]
	if !utf8.ValidString(text) || strings.IndexByte(text, 0) >= 0 || strings.IndexByte(text, '\r') >= 0 {
		return false
	}
	p := plain{reader: r, at: span.Start, end: span.End}
	if !p.list(in) || p.at < p.end {
		return false
	}
	for _, s := range p.read {
		r.add(s.command, s.words, s.in)
	}
	return true
}

// peek returns a byte ahead, or zero past the end.
func (p *plain) peek(ahead int) byte {
	if p.at+ahead < p.end {
		return p.masked[p.at+ahead]
	}
	return 0
}

func (p *plain) take(token string) bool {
	found := strings.HasPrefix(p.masked[p.at:p.end], token)
	if found {
		p.at += len(token)
	}
	return found
}

// skipBlanks also passes a backslash that continues the line after one.
func (p *plain) skipBlanks() {
	for b := p.peek(0); b == ' ' || b == '\t'; b = p.peek(0) {
		if p.at++; p.peek(0) == '\\' && p.peek(1) == '\n' && p.peek(2) != '#' {
			p.at += 2
		}
	}
}

// skipLines passes blanks, line ends and comments. It stops at a comment with a backslash.
func (p *plain) skipLines() {
	for {
		if p.skipBlanks(); p.peek(0) == '#' {
			if comment := firstLine(p.masked[p.at:p.end]); !strings.Contains(comment, `\`) {
				p.at += len(comment)
			}
		}
		if !p.take("\n") {
			return
		}
	}
}

// list reads commands up to the end or a closing bracket.
func (p *plain) list(in nesting) bool {
	var piped *Command
	for joined := false; ; {
		if p.skipLines(); p.peek(0) == 0 || p.peek(0) == ')' {
			return !joined
		}
		c, ok := p.command(in)
		if !ok {
			return false
		}
		if piped != nil {
			piped.To, c.From, piped = c, piped, nil
		}
		if joined = p.take("&&") || p.take("||"); !joined && p.take("|") {
			joined, piped = true, c
		} else if !joined {
			p.take(";")
		}
	}
}

// command reads a simple command, and stops at what ends it.
func (p *plain) command(in nesting) (*Command, bool) {
	c := &Command{Span: source.Span{Start: p.at}}
	inner := in.within(c, true)
	var room [16]Word
	words, exports := room[:0], false
	for ; !endsCommand.Has(p.peek(0)); p.skipBlanks() {
		op, ok := p.redirection(), false
		switch name := p.assigned(len(words) == 0 || exports); {
		case op != "":
			p.at += len(op)
			p.skipBlanks()
			var target Word
			target, ok = p.word(inner)
			c.Redirects, ok = append(c.Redirects, Redirect{op, target}), ok && len(words) > 0 && !exports
		case name != "":
			p.at += len(name) + len("=")
			var value Word
			value, ok = p.word(inner)
			c.Assigns = append(c.Assigns, Assign{name, value})
		case !exports:
			var word Word
			word, ok = p.word(inner)
			if words = append(words, word); ok && len(words) == 1 {
				written := p.masked[word.Span.Start:word.Span.End]
				exports = written == "export" && len(c.Assigns) == 0
				ok = exports || !opensClause(written)
			}
		}
		if c.Span.End = p.at; !ok {
			return nil, false
		}
	}
	p.read = append(p.read, simple{c, slices.Clone(words), in})
	return c, c.Span.End > 0 && (p.peek(0) != '&' || p.peek(1) == '&')
}

// opensClause reports whether a command's first word may be more than the name of a program.
func opensClause(word string) bool {
	switch word {
	case "for", "case", "select", "function", "time", "coproc", "let", "declare", "export", "local", "readonly", "typeset", "nameref":
		return true
	}
	return isKeyword(word) || strings.ContainsAny(word, "[]=") || word == "{" || word == "}"
}

// redirection returns the operator that stands here, if it is one of the usual ones.
func (p *plain) redirection() string {
	if b := p.peek(0); b == '>' || b == '<' || b == '2' {
		for _, op := range [...]string{"2>&", "2>", ">&", ">>", ">", "<"} {
			if strings.HasPrefix(p.masked[p.at:p.end], op) {
				return op
			}
		}
	}
	return ""
}

// assigned returns the variable that is given a value here, where one can be.
func (p *plain) assigned(possible bool) string {
	if !possible {
		return ""
	}
	if length := p.nameLength(0); p.peek(length) == '=' {
		return p.masked[p.at : p.at+length]
	}
	return ""
}

func (p *plain) nameLength(ahead int) (length int) {
	if first := p.peek(ahead); first >= '0' && first <= '9' {
		return 0
	}
	for isNameByte(p.peek(ahead + length)) {
		length++
	}
	return length
}

var (
	// special marks the bytes that are not just themselves outside quotes.
	special     = source.BytesOf(" \t\n;&|<>()'\"`$\\#")
	endsCommand = source.BytesOf("\x00\n#;&|)")
)

// word reads a word that is not empty, and the commands within it.
func (p *plain) word(inner nesting) (Word, bool) {
	const mostParts = 64
	word := Word{Span: source.Span{Start: p.at}}
	for range mostParts {
		start, ok := p.at, true
		switch b := p.peek(0); {
		case b == '\'':
			length := strings.IndexByte(p.masked[start+1:p.end], '\'')
			if ok = length >= 0 && !strings.Contains(p.masked[start:start+length+2], "\\\n"); ok {
				word.Text, word.Quoted, p.at = word.Text+p.text[start+1:start+1+length], true, start+length+2
			}
		case b == '"':
			ok = p.quotation(&word, inner)
		case b == '$':
			ok = p.expansion(inner)
			word.Text, word.Expands, word.Splits = word.Text+p.text[start:p.at], true, true
		case b != 0 && !special.Has(b):
			for p.at < p.end && !special.Has(p.masked[p.at]) {
				p.at++
			}
			word.Text += p.text[start:p.at]
		default:
			word.Span.End = p.at
			return word, p.at > word.Span.Start && (b == ' ' || b == '\t' || b != '#' && endsCommand.Has(b))
		}
		if !ok {
			break
		}
	}
	return word, false
}

// quotation reads a string in double quotes.
func (p *plain) quotation(word *Word, inner nesting) bool {
	p.at++
	open, literal := p.at, p.at
	// text is what comes before literal, once an escape has made it differ from what is written.
	var text []byte
	for {
		switch p.peek(0) {
		case 0, '`':
			return false
		case '"':
			if literal == open {
				word.Text += p.text[open:p.at]
			} else {
				word.Text += string(text) + p.text[literal:p.at]
			}
			word.Quoted = true
			p.at++
			return true
		case '$':
			if word.Expands = true; !p.expansion(inner) {
				return false
			}
		case '\\':
			if next := p.peek(1); next == '\n' || next == '\\' || next != p.text[min(p.at+1, p.end-1)] {
				return false
			} else if escapes(next, true) {
				text, literal = append(text, p.text[literal:p.at]...), p.at+1
				p.at++
			}
			p.at++
		default:
			p.at++
		}
	}
}

// expansion reads $NAME, ${NAME} or $(commands).
func (p *plain) expansion(inner nesting) bool {
	if p.take("$(") {
		return inner.depth < maxDepth && p.list(inner) && p.take(")")
	}
	braced := p.take("${")
	if !braced {
		p.at++
	}
	length := p.nameLength(0)
	p.at += length
	return length > 0 && (!braced || p.take("}"))
}
