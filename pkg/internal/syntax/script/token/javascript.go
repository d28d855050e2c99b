package token

import (
	"slices"
	"strings"
)

// JavaScript returns the tokens of JavaScript or TypeScript source. JSX is not understood.
func JavaScript(text string) *Stream {
	s := newScanner(text)
	if strings.HasPrefix(text, "#!") {
		s.skipLine()
	}
	for s.pos < len(text) {
		switch b := text[s.pos]; {
		case b <= ' ':
			s.pos++
		case nameByte[b]:
			s.word()
		case b == '"' || b == '\'':
			s.quoted(s.pos+1, text[s.pos:s.pos+1], "", true)
		case b == '`':
			s.quoted(s.pos+1, "`", "${", true)
		case b == '(' || b == '[' || b == '{':
			s.push(1, "")
		case b == ')' || b == ']' || b == '}':
			if quote := s.pop(); quote != "" {
				s.quoted(s.pos, quote, "${", false)
			}
		case b == '/':
			s.slash()
		default:
			s.operator()
		}
	}
	return s.finish()
}

func (s *scanner) slash() {
	switch rest := s.text[s.pos:]; {
	case strings.HasPrefix(rest, "//"):
		s.skipLine()
	case strings.HasPrefix(rest, "/*"):
		s.pos += 2
		s.skipPast("*/")
	default:
		if s.pos >= s.noRegexp && s.expectsValue() {
			length, closed := regexpLength(rest)
			if closed {
				s.emit(Regexp, s.pos+length, 0)
				return
			}
			s.noRegexp = s.pos + length
		}
		s.operator()
	}
}

// expectsValue reports whether a slash here starts a regular expression rather than a division.
func (s *scanner) expectsValue() bool {
	last := s.Len() - 1
	switch text := s.Text(last); s.Kind(last) {
	case None, Open:
		return true
	case Operator:
		assertsNotNull := text == "!" && (s.Kind(last-1) == Name || s.Kind(last-1) == Close) && !startsValue(s.Text(last-1))
		return text != "++" && text != "--" && !assertsNotNull
	case Name:
		return startsValue(text) && s.Text(last-1) != "."
	case Close:
		before := s.Text(s.Pair(last) - 1)
		return text == "}" || text == ")" && (before == "if" || before == "while" || before == "for")
	}
	return false
}

func startsValue(keyword string) bool {
	return slices.Contains([]string{"return", "typeof", "case", "in", "of", "else", "do", "void", "throw", "yield", "await", "delete"}, keyword)
}

// regexpLength returns the length of the literal that opens the text, less its flags, or how far it looked in vain.
func regexpLength(text string) (length int, closed bool) {
	class, i := false, 1
	for ; i < len(text) && text[i] != '\n'; i++ {
		switch text[i] {
		case '\\':
			i++
		case '[':
			class = true
		case ']':
			class = false
		case '/':
			if !class {
				return i + 1, true
			}
		}
	}
	return i, false
}
