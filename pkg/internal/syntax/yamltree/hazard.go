package yamltree

import (
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// HazardKind is a slip that makes hand-written YAML invalid.
type HazardKind uint8

// The kinds.
const (
	// Other is a fault that has no plainer name than the parser's.
	Other HazardKind = iota
	// Colon is ": " in a value without quotes.
	Colon
	// Indicator is a value that starts with a character that YAML reserves, and Bracket one that starts like a list or map.
	Indicator
	Bracket
	// OpenQuote is never closed, InnerQuote closes too soon, and AfterQuote is text after a quoted start.
	OpenQuote
	InnerQuote
	AfterQuote
	// Escape is a backslash that double quotes give a meaning to.
	Escape
	// Comment is " #" in the middle of a wrapped value.
	Comment
	// Unindented is a further line of a value that is not indented below its key, and Misaligned a key out of line.
	Unindented
	Misaligned
	Tab
	// OddSpace is a non-breaking or ideographic space where YAML needs a plain one.
	OddSpace
	// WideColon, NoSpace and Equals are other things than ": " after a key.
	WideColon
	NoSpace
	Equals
	Control
	Duplicate
	// NoKey is text where a key should be.
	NoKey
	// Feature is an alias or a tag that was meant as one, and cannot be resolved.
	Feature
)

// Hazard is one cause of an [Error].
type Hazard struct {
	Kind HazardKind
	// Span is the character or text at fault.
	Span source.Span
	// Key is that of the entry that holds it. Nested says that the key is not at the top level, and Wrapped that
	// the value has several lines.
	Key             string
	Nested, Wrapped bool
	// Entry runs from the start of the key's line to the end of the value, and Value covers the value.
	Entry, Value source.Span
	// Repaired is valid text for Entry, or "". Certain says that it can only mean what the author did.
	Repaired string
	Certain  bool
	// Err is what the parser said.
	Err *Error
}

const (
	maxHazards = 8
	// maxDiagnosed bounds how deep faults are looked for, since each level parses its text again.
	maxDiagnosed = 3
	oddSpaces    = "\u00A0\u3000\u202F\u2007\u200B\uFEFF"
)

// Diagnose explains why a block of keys was refused, with at most one hazard for each key.
func Diagnose(file *source.File, span source.Span, refused *Error) []Hazard {
	found := diagnoseBlock(file, span, 0)
	if len(found) == 0 {
		found = []Hazard{{Kind: Other, Span: refused.Span, Err: refused}}
	}
	return found[:min(len(found), maxHazards)]
}

func diagnoseBlock(file *source.File, span source.Span, depth int) []Hazard {
	entries, stray := splitEntries(file, span)
	var found []Hazard
	if stray.Len() > 0 && !strings.HasPrefix(file.Slice(stray), "<<") {
		found = append(found, Hazard{Kind: NoKey, Span: stray, Nested: depth > 0})
	}
	seen := map[string]bool{}
	for _, e := range entries {
		if len(found) >= maxHazards {
			break
		}
		if key := file.Slice(e.key); seen[key] {
			found = append(found, Hazard{Kind: Duplicate, Span: e.key, Key: key, Nested: depth > 0, Entry: e.whole, Value: e.value})
		} else if _, err := e.parse(); err != nil && !isAnchoredAbove(file, err) {
			found = append(found, e.diagnose(err, depth)...)
		}
		seen[file.Slice(e.key)] = true
	}
	return found
}

// isAnchoredAbove reports whether an entry fails only because it was parsed without the one that has its alias's anchor.
func isAnchoredAbove(file *source.File, err *Error) bool {
	return err.Problem == UnknownAlias && strings.Contains(file.Text[:err.Span.Start], "&"+file.Slice(err.Span)[1:])
}

func (e *entry) diagnose(err *Error, depth int) []Hazard {
	text := e.file.Slice(e.value)
	h := Hazard{
		Kind: Other, Span: err.Span, Key: e.file.Slice(e.key), Nested: depth > 0, Wrapped: strings.Contains(text, "\n"),
		Entry: e.whole, Value: e.value, Err: err,
	}
	if kind, at, ok := e.layoutFault(); ok {
		h.Kind, h.Span = kind, at
		h.Repaired, h.Certain = e.respaced()
		if h.Certain || e.holdsBlock() {
			return []Hazard{h}
		}
	} else if e.holdsBlock() {
		return e.diagnoseNested(h, depth)
	} else if text != "" {
		kind, start, end := scalarFault(text, e.indent)
		if kind != Other {
			h.Kind, h.Span = kind, e.value.Sub(start, end)
		}
	}
	if meant, certain := e.meant(); h.Kind != Other && h.Kind != Feature && h.Kind != Misaligned && h.Kind != Control {
		h.Repaired, h.Certain = e.written(meant), certain
	}
	return []Hazard{h}
}

func (e *entry) diagnoseNested(h Hazard, depth int) []Hazard {
	inner := source.Span{Start: e.file.LineAt(e.value.Start).Start, End: e.value.End}
	if !strings.HasPrefix(e.file.Slice(e.value), "- ") {
		if depth < maxDiagnosed {
			if found := diagnoseBlock(e.file, inner, depth+1); len(found) > 0 {
				return found
			}
		}
		return []Hazard{h}
	}
	for span, line := range e.file.Lines(inner) {
		item, isItem := strings.CutPrefix(strings.TrimLeft(line, " "), "- ")
		if item = strings.TrimSpace(item); !isItem || item == "" || opensPlain(item) {
			continue
		}
		if _, err := Parse(e.file, span); err == nil {
			continue
		}
		value := e.file.Trim(source.Span{Start: span.Start + strings.Index(line, "- ") + 2, End: span.End})
		if kind, start, end := scalarFault(item, 0); kind != Other {
			h.Kind, h.Span, h.Entry, h.Value, h.Nested, h.Wrapped = kind, value.Sub(start, end), span, value, true, false
			if meant, _ := unquote(item); kind != Feature {
				h.Repaired = e.file.Text[span.Start:value.Start] + Scalar(meant)
			}
			break
		}
	}
	return []Hazard{h}
}

// layoutFault looks at what surrounds the value: indentation, the colon, and characters that cannot be seen.
func (e *entry) layoutFault() (HazardKind, source.Span, bool) {
	whole := e.file.Slice(e.whole)
	char := func(at int) source.Span {
		_, size := utf8.DecodeRuneInString(e.file.Text[at:])
		return source.Span{Start: at, End: at + size}
	}
	if at := strings.IndexFunc(whole, isControl); at >= 0 {
		return Control, char(e.whole.Start + at), true
	}
	after := e.file.Text[e.key.End:e.whole.End]
	switch mark := strings.TrimLeft(after, " "); {
	case strings.HasPrefix(mark, "："):
		return WideColon, char(e.whole.End - len(mark)), true
	case mark[0] == '=':
		return Equals, char(e.whole.End - len(mark)), true
	case len(mark) > 1 && strings.IndexAny(mark[1:], oddSpaces) == 0:
		return OddSpace, char(e.whole.End - len(mark) + 1), true
	case len(mark) > 1 && strings.IndexByte(" \t\n", mark[1]) < 0:
		return NoSpace, char(e.whole.End - len(mark)), true
	}
	for span, line := range e.file.Lines(e.whole) {
		if strings.HasPrefix(line, "\t") && strings.TrimSpace(line) != "" || e.holdsBlock() && strings.HasPrefix(strings.TrimLeft(line, " "), "\t") {
			return Tab, char(span.Start + strings.IndexByte(line, '\t')), true
		}
		if strings.IndexAny(line, oddSpaces) == 0 {
			return OddSpace, char(span.Start), true
		}
	}
	return Other, source.Span{}, false
}

// scalarFault finds the fault in a value that was meant as text, below a key that is indented by so much.
func scalarFault(text string, indent int) (kind HazardKind, start, end int) {
	first, _, _ := strings.Cut(text, "\n")
	switch text[0] {
	case '"', '\'':
		if kind, start, end = quoteFault(text); kind != Other {
			return kind, start, end
		}
	case '[', '{':
		return Bracket, 0, 1
	case '|', '>':
		if !isBlockHeader(first) {
			return Indicator, 0, 1
		}
	case '&', '*', '!':
		if isFeature(first) {
			return Feature, 0, len(first)
		}
		return Indicator, 0, 1
	case '@', '`', '%', ',', ']', '}':
		return Indicator, 0, 1
	case '-', '?', ':':
		if len(first) == 1 || first[1] == ' ' {
			return Indicator, 0, 1
		}
	}
	return lineFault(text, indent)
}

// lineFault goes through a value's lines for one that is out of place, or that holds what plain text may not.
func lineFault(text string, indent int) (kind HazardKind, start, end int) {
	plain, at, margin := strings.IndexByte("|>\"'", text[0]) < 0, 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		content := strings.TrimLeft(line, " ")
		depth, colon := len(line)-len(content), strings.Index(line+" ", ": ")
		switch {
		case content == "" || at > 0 && content[0] == '#':
		case at > 0 && (depth <= indent || depth < margin && !plain):
			return Unindented, at + depth, at + len(line)
		case at > 0 && isEverydayKey(content[:simpleKey(content)]) && text[0] != '|' && text[0] != '>':
			return Misaligned, at + depth, at + depth + simpleKey(content)
		case plain && colon >= 0:
			return Colon, at + colon, at + colon + 1
		case plain && strings.Contains(line, " #") && at+len(line) < len(text):
			return Comment, at + strings.Index(line, " #") + 1, at + len(line)
		case at > 0 && margin == 0:
			margin = depth
		}
		at += len(line) + 1
	}
	return Other, 0, 0
}

func quoteFault(text string) (kind HazardKind, start, end int) {
	closing := closingQuote(text)
	if closing < 0 {
		if text[0] == '"' && strings.HasSuffix(text, `\"`) && strings.Count(text, `"`) == 2 {
			return Escape, len(text) - 2, len(text)
		}
		return OpenQuote, 0, 1
	}
	if rest, _, _ := strings.Cut(text[closing+1:], "\n"); strings.TrimSpace(rest) != "" && !strings.HasPrefix(strings.TrimLeft(rest, " "), "#") {
		if isWhollyQuoted(text) {
			return InnerQuote, closing, closing + 1
		}
		return AfterQuote, 0, closing + 1
	}
	if at := badEscape(text[:closing]); at >= 0 && text[0] == '"' {
		_, size := utf8.DecodeRuneInString(text[at+1:])
		return Escape, at, at + 1 + size
	}
	return Other, 0, 0
}

// badEscape returns the offset of the first backslash that starts no escape, or -1.
func badEscape(text string) int {
	for at := 0; at+1 < len(text); at++ {
		if text[at] != '\\' {
			continue
		}
		digits := escapeDigits[text[at+1]]
		hex := text[at+2 : min(at+2+digits, len(text))]
		if strings.IndexByte("0abtnvfre \"/\\N_LPxuU\n\t", text[at+1]) < 0 || len(hex) < digits || strings.Trim(hex, "0123456789abcdefABCDEF") != "" {
			return at
		}
		at++
	}
	return -1
}

// escapeDigits has the number of hexadecimal digits that follow the letter of an escape.
var escapeDigits = map[byte]int{'x': 2, 'u': 4, 'U': 8}

func isBlockHeader(line string) bool {
	header, _, _ := strings.Cut(line, " #")
	return line != "" && (line[0] == '|' || line[0] == '>') && strings.Trim(header[1:], "+-123456789 ") == ""
}

// isFeature tells "*name" and "!!type" from "*.go", "*Bold* text" and "!important".
func isFeature(line string) bool {
	size := wordLength(line[1:])
	return line[0] == '*' && size > 0 && size == len(line)-1 || strings.HasPrefix(line, "!!")
}
