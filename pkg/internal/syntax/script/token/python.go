package token

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Python returns the tokens of Python source, f-strings with nested quotes included.
func Python(text string) *Stream {
	s := newScanner(text)
	lineStart, fresh := 0, true
	for s.pos < len(text) {
		switch b := text[s.pos]; b {
		case ' ', '\t', '\f', '\r':
			s.pos++
		case '\n':
			s.pos++
			lineStart, fresh = s.pos, len(s.open) == 0
		case '#':
			s.skipLine()
		case '\\':
			s.pos = min(s.pos+2, len(text))
		default:
			if fresh {
				s.emit(Line, s.pos, s.pos-lineStart)
				fresh = false
			}
			s.pythonToken(b)
		}
	}
	return s.finish()
}

func (s *scanner) skipLine() { s.pos = source.NextAny(s.text, s.pos, "\n") }

func (s *scanner) pythonToken(b byte) {
	switch {
	case nameByte[b]:
		end := s.wordEnd()
		if end-s.pos <= 2 && end < len(s.text) && (s.text[end] == '"' || s.text[end] == '\'') && strings.Trim(s.text[s.pos:end], "rRbBuUfFtT") == "" {
			s.pythonString(end)
		} else {
			s.word()
		}
	case b == '"' || b == '\'':
		s.pythonString(s.pos)
	case b == '(' || b == '[' || b == '{':
		s.push(1, "")
	case b == ')' || b == ']' || b == '}':
		if quote := s.pop(); quote != "" {
			s.quoted(s.pos, quote, "{", false)
		}
	case b == ':' && len(s.open) > 0 && s.open[len(s.open)-1].quote != "":
		s.skipFormat()
	default:
		s.operator()
	}
}

func (s *scanner) pythonString(at int) {
	quote, field := s.text[at:at+1], ""
	if at+2 < len(s.text) && s.text[at+1] == quote[0] && s.text[at+2] == quote[0] {
		quote = s.text[at : at+3]
	}
	if strings.ContainsAny(s.text[s.pos:at], "fFtT") {
		field = "{"
	}
	s.quoted(at+len(quote), quote, field, true)
}

// skipFormat moves to the brace that ends a field's format, which is text and not code.
func (s *scanner) skipFormat() {
	for depth := 0; s.pos < len(s.text); s.pos++ {
		switch s.text[s.pos] {
		case '{':
			depth++
		case '}':
			if depth--; depth < 0 {
				return
			}
		}
	}
}
