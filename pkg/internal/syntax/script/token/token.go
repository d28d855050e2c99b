// Package token splits Python and JavaScript into tokens with paired brackets. Comments are dropped and a string
// is one token, so that nothing written inside either can be taken for code.
package token

import (
	"iter"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Kind is the type of a token.
type Kind uint8

// The kinds.
const (
	// None is the kind of an index outside the stream.
	None Kind = iota
	Name
	Number
	// String is a whole literal, and Fragment the text around a field of an f-string or template.
	String
	Fragment
	Regexp
	Operator
	Open
	Close
	// Line is an empty token before each logical line of Python.
	Line
)

type entry struct {
	kind       Kind
	start, end int32
	// link is a bracket's partner, a line's indentation, or the length of a string's closing quote.
	link int32
}

// Stream is the tokens of one file. Every method accepts any index.
type Stream struct {
	// Broken says that a bracket or string is never closed, so the tokens cannot be trusted.
	Broken bool

	text    string
	entries []entry
}

// Range is a half-open run of tokens.
type Range struct{ From, To int }

// Len returns the number of tokens.
func (r Range) Len() int { return r.To - r.From }

// Holds reports whether an index lies in the range.
func (r Range) Holds(i int) bool { return r.From <= i && i < r.To }

// Len returns the number of tokens.
func (s *Stream) Len() int { return len(s.entries) }

func (s *Stream) at(i int) entry {
	if i < 0 || i >= len(s.entries) {
		return entry{}
	}
	return s.entries[i]
}

// Kind returns a token's kind.
func (s *Stream) Kind(i int) Kind { return s.at(i).kind }

// Text returns a token as it is written. A string has its quotes, so it never equals a name or an operator.
func (s *Stream) Text(i int) string {
	e := s.at(i)
	if e.kind == Fragment {
		return ""
	}
	return s.text[e.start:e.end]
}

// Span returns where the tokens from first to last stand.
func (s *Stream) Span(first, last int) source.Span {
	start := int(s.at(first).start)
	return source.Span{Start: start, End: max(start, int(s.at(min(last, s.Len()-1)).end))}
}

// Source returns the text that a range covers.
func (s *Stream) Source(r Range) string {
	if r.Len() <= 0 {
		return ""
	}
	span := s.Span(r.From, r.To-1)
	return s.text[span.Start:span.End]
}

// Pair returns the partner of a bracket, or the index itself for any other token.
func (s *Stream) Pair(i int) int {
	if e := s.at(i); e.kind == Open || e.kind == Close {
		return int(e.link)
	}
	return i
}

// Next returns the index after a token, or after the bracket that closes it.
func (s *Stream) Next(i int) int { return max(i, s.Pair(i)) + 1 }

// Indent returns the indentation of a Line token.
func (s *Stream) Indent(i int) int { return int(s.at(i).link) }

// Value returns the content of a string or fragment, with its escapes as written, and "" for any other token.
func (s *Stream) Value(i int) string {
	e := s.at(i)
	text := s.text[e.start:e.end]
	switch e.kind {
	case Fragment:
		return text
	case String:
		return text[strings.IndexAny(text, "'\"`")+int(e.link) : len(text)-int(e.link)]
	}
	return ""
}

// Literal returns the content of a range that is exactly one string.
func (s *Stream) Literal(r Range) (string, bool) {
	if r.Len() != 1 || s.Kind(r.From) != String {
		return "", false
	}
	return s.Value(r.From), true
}

// Constant returns the value of a range that is exactly one string or number.
func (s *Stream) Constant(r Range) (string, bool) {
	if s.Kind(r.To-1) == Number && (r.Len() == 1 || r.Len() == 2 && s.Text(r.From) == "-") {
		return strings.ReplaceAll(s.Source(r), "_", ""), true
	}
	return s.Literal(r)
}

// Constants returns the items of a range that is exactly one list of constants.
func (s *Stream) Constants(r Range) ([]string, bool) {
	if s.Kind(r.From) != Open || s.Next(r.From) != r.To {
		return nil, false
	}
	var values []string
	for _, item := range s.Items(r.From) {
		value, ok := s.Constant(item)
		if !ok {
			return nil, false
		}
		values = append(values, value)
	}
	return values, true
}

// Items splits what a bracket holds at its own commas.
func (s *Stream) Items(open int) []Range {
	if s.Kind(open) != Open {
		return nil
	}
	var items []Range
	from, end := open+1, s.Pair(open)
	for i := from; i <= end; i = s.Next(i) {
		if i == end || s.Text(i) == "," {
			if i > from {
				items = append(items, Range{from, i})
			}
			from = i + 1
		}
	}
	return items
}

const (
	// maxScan bounds each look into a range, so that nested brackets cannot make a reader quadratic.
	maxScan = 400
	maxDots = 6
)

// All yields the indexes of a range, up to a few hundred.
func (s *Stream) All(r Range) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := r.From; i < min(r.To, r.From+maxScan) && yield(i); i++ {
		}
	}
}

// Inside returns what a bracket holds.
func (s *Stream) Inside(open int) Range { return Range{open + 1, max(open+1, s.Pair(open))} }

// Has reports whether a range holds any of the names or operators.
func (s *Stream) Has(r Range, texts ...string) bool {
	for i := range s.All(r) {
		if slices.Contains(texts, s.Text(i)) {
			return true
		}
	}
	return false
}

// Follows reports whether the tokens from an index on are the given ones.
func (s *Stream) Follows(i int, texts ...string) bool {
	for n, text := range texts {
		if s.Text(i+n) != text {
			return false
		}
	}
	return true
}

// Dotted returns the chain of names that ends at a token, such as os.path.join, and the index of its first.
func (s *Stream) Dotted(last int) (string, int) {
	first := last
	for last-first < 2*maxDots && s.Text(first-1) == "." && s.Kind(first-2) == Name {
		first -= 2
	}
	return s.Source(Range{first, last + 1}), first
}

// IsExplained reports whether a comment stands between two tokens, or after the second on its line.
func (s *Stream) IsExplained(first, last int) bool {
	between := s.text[s.at(first).end:max(s.at(first).end, s.at(last).start)]
	rest := strings.TrimLeft(s.text[s.at(last).end:], " \t;")
	return strings.ContainsAny(between, "#/") || source.HasPrefix(rest, "#", "/")
}

// Words reads a command line from a list of arguments or one string, with dynamic standing for all that is not constant.
func (s *Stream) Words(r Range, dynamic string) []string {
	if line, isWhole := s.Literal(r); isWhole {
		return strings.Fields(line)
	} else if kind := s.Kind(r.From); kind == String || kind == Fragment {
		return strings.Fields(s.Value(r.From) + dynamic + "@")
	}
	var words []string
	for _, item := range s.Items(r.From) {
		word, ok := s.Literal(item)
		if !ok {
			word = dynamic
		}
		words = append(words, word)
	}
	return words
}

// KeysOf returns the key tokens of the object literal that starts at a token, or that the name there was last given.
func (s *Stream) KeysOf(value int) (keys []int) {
	if name := s.Text(value); s.Kind(value) == Name && s.Text(value+1) != "." && s.Text(value+1) != "(" && s.Text(value+1) != "[" {
		for i := value - 1; i >= max(value-maxScan, 0); i-- {
			if s.Follows(i, name, "=") {
				value = i + 2
				break
			}
		}
	}
	if s.Text(value) != "{" {
		return nil
	}
	for _, item := range s.Items(value) {
		if kind := s.Kind(item.From); (kind == String || kind == Name) && (item.Len() == 1 || s.Text(item.From+1) == ":") {
			keys = append(keys, item.From)
		}
	}
	return keys
}

// IsCompared reports whether a token is compared with something, or is the label of a case.
func (s *Stream) IsCompared(i int) bool {
	comparisons := []string{"==", "===", "!=", "!==", "in", "not", "case"}
	return slices.Contains(comparisons, s.Text(i-1)) || slices.Contains(comparisons, s.Text(i+1))
}
