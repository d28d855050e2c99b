// Package yamltree parses untrusted YAML into a small typed tree with exact spans.
//
// Aliases, merge keys and standard tags are resolved. Other tags, control characters and second documents are
// refused, and size, nesting and expansion are bounded.
package yamltree

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Kind is the type of a value.
type Kind uint8

// The kinds.
const (
	Null Kind = iota
	String
	Bool
	Number
	List
	Map
)

// Style is how a value is written.
type Style uint8

// The styles. A list or map is Plain in block form and Flow in brackets.
const (
	Plain Style = iota
	SingleQuoted
	DoubleQuoted
	Literal
	Folded
	Flow
)

// Node is a value. Its methods accept a nil node, which stands for an absent key.
type Node struct {
	Kind  Kind
	Style Style
	// Value is a string's content, or any other scalar as it is written.
	Value string
	// Span covers the value with its quotes or block header, and without a trailing comment.
	Span  source.Span
	Items []*Node
	Pairs []Pair
	// anchor is where the value of an alias is written.
	anchor *Node
}

// Pair is one entry of a map.
type Pair struct{ Key, Value *Node }

// Span covers the key and its value.
func (p Pair) Span() source.Span {
	return source.Span{Start: p.Key.Span.Start, End: max(p.Key.Span.End, p.Value.Span.End)}
}

// Pair returns the map's entry for a key.
func (n *Node) Pair(key string) (Pair, bool) {
	if n != nil {
		for _, pair := range n.Pairs {
			if pair.Key.Value == key {
				return pair, true
			}
		}
	}
	return Pair{}, false
}

// Get returns the map's value for a key, or nil.
func (n *Node) Get(key string) *Node {
	pair, _ := n.Pair(key)
	return pair.Value
}

// Text returns a scalar's value, or "" for anything else.
func (n *Node) Text() string {
	if n == nil || n.Kind == Null {
		return ""
	}
	return n.Value
}

// Truth reads a scalar as a boolean, in any of the spellings that hosts accept.
func (n *Node) Truth() (value, ok bool) {
	switch strings.ToLower(n.Text()) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}

// Locate returns where the bytes from start to end of a scalar's Value stand in the file,
// across quotes, escapes and folded lines.
func (n *Node) Locate(file *source.File, start, end int) source.Span {
	if n.anchor != nil {
		return n.anchor.Locate(file, start, end)
	}
	at := n.Span.Start
	switch n.Style {
	case SingleQuoted, DoubleQuoted:
		at++
	case Literal, Folded:
		at = min(file.LineAt(at).End, n.Span.End)
	case Plain, Flow:
		if n.Span.Len() == len(n.Value) {
			return n.Span.Sub(start, end)
		}
	}
	found, text := source.Span{Start: -1}, file.Text[:n.Span.End]
	for i, size := 0, 0; i < end; i += size {
		if size = verbatim(n.Value[i:max(i, start)], text[min(at, len(text)):]); size > 0 {
			at += size
			continue
		}
		var r rune
		if r, size = utf8.DecodeRuneInString(n.Value[i:]); unicode.IsSpace(r) {
			continue
		}
		from, to := n.nextCharacter(text, at)
		if at = to; i >= start {
			if found.End = to; found.Start < 0 {
				found.Start = from
			}
		}
	}
	if found.Start < 0 {
		return source.Span{Start: at, End: at}
	}
	return found
}

// verbatim returns the length of the start of a value that a text spells as it is, with no escape.
func verbatim(value, text string) int {
	for i := range len(value) {
		if c := value[i]; i == len(text) || c != text[i] || c == '\\' || c == '\'' || c >= utf8.RuneSelf {
			return i
		}
	}
	return len(value)
}

// nextCharacter returns the range that spells the value's next character other than white space.
func (n *Node) nextCharacter(text string, at int) (from, to int) {
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		blank := unicode.IsSpace(r)
		switch {
		case r == '\'' && n.Style == SingleQuoted:
			size = 2
		case r == '\\' && n.Style == DoubleQuoted && at+1 < len(text):
			size = 2 + escapeDigits[text[at+1]]
			blank = strings.IndexByte("ntrvf_NLP \n\t", text[at+1]) >= 0
		}
		if !blank {
			return at, min(at+size, len(text))
		}
		at += size
	}
	return len(text), len(text)
}
