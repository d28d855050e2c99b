package token

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// bracket is one that is still open. The field of an f-string or template has the quote to go back to.
type bracket struct {
	index int
	quote string
}

type scanner struct {
	Stream
	pos  int
	open []bracket
	// noRegexp is the offset up to which a search for the end of a regular expression has already failed.
	noRegexp int
}

func newScanner(text string) *scanner {
	return &scanner{Stream: Stream{text: text, entries: make([]entry, 0, len(text)/6+1)}}
}

var nameByte = func() (table [256]bool) {
	for b := range table {
		table[b] = b >= 0x80 || b == '_' || b == '$' || source.IsAlphanumeric(byte(b))
	}
	return table
}()

// emit adds the token from the position to an offset, and moves there.
func (s *scanner) emit(kind Kind, end, link int) {
	s.entries = append(s.entries, entry{kind, int32(s.pos), int32(end), int32(link)}) //nolint:gosec // Files are far smaller than 2 GiB.
	s.pos = end
}

func (s *scanner) skipPast(marker string) {
	if at := strings.Index(s.text[s.pos:], marker); at >= 0 {
		s.pos += at + len(marker)
	} else {
		s.pos = len(s.text)
	}
}

func (s *scanner) wordEnd() int {
	end, number := s.pos, source.IsDigit(s.text[s.pos])
	for end < len(s.text) && (nameByte[s.text[end]] || number && s.text[end] == '.') {
		end++
	}
	return end
}

func (s *scanner) word() {
	if b := s.text[s.pos]; source.IsDigit(b) {
		s.emit(Number, s.wordEnd(), 0)
	} else {
		s.emit(Name, s.wordEnd(), 0)
	}
}

func (s *scanner) push(width int, quote string) {
	s.open = append(s.open, bracket{len(s.entries), quote})
	s.emit(Open, s.pos+width, len(s.entries))
}

// pop closes the innermost bracket, and returns the quote of the string that goes on after it, if any.
func (s *scanner) pop() string {
	if len(s.open) == 0 {
		s.Broken = true
		s.emit(Operator, s.pos+1, 0)
		return ""
	}
	top := s.open[len(s.open)-1]
	s.open = s.open[:len(s.open)-1]
	s.entries[top.index].link = int32(len(s.entries)) //nolint:gosec // As in emit.
	s.emit(Close, s.pos+1, top.index)
	return top.quote
}

func (s *scanner) operator() {
	rest, width := s.text[s.pos:], 1
	if len(rest) > 1 {
		switch rest[:2] {
		case "==", "!=":
			if width = 2; strings.HasPrefix(rest[2:], "=") {
				width = 3
			}
		case "<=", ">=", "=>", "->", "**", "+=", "-=", "||", "&&", "??", "++", "--":
			width = 2
		case "..":
			if strings.HasPrefix(rest, "...") {
				width = 3
			}
		}
	}
	s.emit(Operator, s.pos+width, 0)
}

// quoted reads a string from an offset within it up to its quote, or up to a field if it can have any. The token
// starts at the position when whole is set.
func (s *scanner) quoted(from int, quote, field string, whole bool) {
	for i := from; i < len(s.text); i++ {
		switch b := s.text[i]; {
		case b == '\\':
			if field != "{" || !strings.HasPrefix(s.text[i+1:], "{") {
				i++
			}
		case b == quote[0] && strings.HasPrefix(s.text[i:], quote):
			if whole {
				s.emit(String, i+len(quote), len(quote))
			} else {
				s.emit(Fragment, i, 0)
				s.pos += len(quote)
			}
			return
		case b == '\n' && len(quote) == 1 && quote != "`":
			s.Broken, s.pos = true, i
			return
		case field == "{" && b == '{' && strings.HasPrefix(s.text[i:], "{{"):
			i++
		case field != "" && b == field[0] && strings.HasPrefix(s.text[i:], field):
			s.pos = from
			s.emit(Fragment, i, 0)
			s.push(len(field), quote)
			return
		}
	}
	s.Broken, s.pos = true, len(s.text)
}

func (s *scanner) finish() *Stream {
	s.Broken = s.Broken || len(s.open) > 0
	return &s.Stream
}
