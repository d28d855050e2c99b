package yamltree

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// entry is one key of a block that may be invalid, with all the lines up to the next key.
type entry struct {
	file *source.File
	// whole starts with the key's line. value is trimmed, and may be empty.
	whole, key, value source.Span
	indent            int
}

var msgNoKeys = message.Fixed("the YAML is not a set of keys with values", "YAML 不是一组键值对")

// ParseKeys is [Parse] for a document that must be a map, or empty. With an error other than [PastLimit] it returns
// what the author most probably meant, read one key at a time so that one fault does not hide the other values.
func ParseKeys(file *source.File, span source.Span) (*Node, *Error) {
	root, err := Parse(file, span)
	if err == nil && root.Kind != Map && root.Kind != Null {
		err = &Error{Syntax, file.Trim(file.LineAt(root.Span.Start)), msgNoKeys}
	}
	if err == nil || err.Problem == PastLimit {
		return root, err
	}
	entries, _ := splitEntries(file, span)
	root = &Node{Kind: Map, Span: span}
	for _, e := range entries {
		pair, invalid := e.parse()
		if invalid != nil {
			meant, _ := e.meant()
			pair = Pair{&Node{Kind: String, Value: file.Slice(e.key), Span: e.key}, &Node{Kind: String, Value: meant, Span: e.value}}
			if text := file.Slice(e.value); text != "" && isBlockHeader(strings.SplitN(text, "\n", 2)[0]) {
				pair.Value.Style = Folded
			}
		}
		root.Pairs = append(root.Pairs, pair)
	}
	return root, err
}

// splitEntries cuts a block at each key that is indented no more than the first. stray is a line before any key.
func splitEntries(file *source.File, block source.Span) (entries []*entry, stray source.Span) {
	margin, inExample := -1, false
	lastClose := block.Start + strings.LastIndex(file.Slice(block), "</example")
	for span, line := range file.Lines(block) {
		content := strings.TrimLeft(line, " \t")
		indent := len(line) - len(content)
		if content == "" || content[0] == '#' && indent <= max(margin, 0) {
			continue
		}
		size, valueAt := looseKey(content)
		if inExample && span.Start <= lastClose && !isEverydayKey(content[:size]) { // Such as the "user:" of a dialogue.
			size = 0
		}
		if opens, closes := strings.LastIndex(line, "<example"), strings.LastIndex(line, "</example"); opens != closes {
			inExample = opens > closes
		}
		switch {
		case size > 0 && (margin < 0 || indent <= margin) && len(entries) < MaxKeys:
			key := span.Sub(indent, indent+size)
			entries = append(entries, &entry{file, span, key, source.Span{Start: key.Start + valueAt}, indent})
			margin = indent
		case len(entries) > 0:
			entries[len(entries)-1].whole.End = span.End
		case stray.Len() == 0 && content[0] != '#':
			stray = file.Trim(span)
		}
	}
	for _, e := range entries {
		e.value = file.Trim(source.Span{Start: e.value.Start, End: e.whole.End})
		if text := file.Slice(e.value); !strings.Contains(text, "\n") && text != "" {
			if at := strings.LastIndex(text, " #"); at > 0 && IsRemark(text[:at+1], text[at+1:]) {
				e.value = file.Trim(e.value.Sub(0, at))
			}
		}
	}
	return entries, stray
}

// looseKey returns the length of the key that opens a line and where its value starts. After an everyday key it
// also accepts what people type in place of ": ".
func looseKey(line string) (size, valueAt int) {
	size = wordLength(line)
	if size > 0 && !source.IsLetter(line[0]) && line[0] != '_' {
		return 0, 0
	}
	for strings.HasPrefix(line[size:], ".") && size > 0 {
		size += 1 + wordLength(line[size+1:])
	}
	rest := strings.TrimLeft(line[size:], " ")
	mark, width := utf8.DecodeRuneInString(rest)
	spaced := mark == ':' && (len(rest) == 1 || rest[1] == ' ' || rest[1] == '\t' || strings.IndexAny(rest[1:], oddSpaces) == 0)
	if isSlip := isEverydayKey(line[:size]) && strings.ContainsRune(":：=", mark); size == 0 || !spaced && !isSlip {
		return 0, 0
	}
	return size, len(line) - len(rest) + width
}

func isEverydayKey(word string) bool {
	switch word {
	case "name", "description", "license", "version", "author", "metadata", "compatibility", "model", "tags",
		"allowed-tools", "argument-hint", "user-invocable", "disable-model-invocation", "when_to_use":
		return true
	}
	return false
}

// IsRemark reports whether a comment after a plain value was meant as one, and is not the rest of the sentence.
// before ends with the space in front of the comment's "#".
func IsRemark(before, comment string) bool {
	words := strings.Fields(strings.ToLower(comment[1:]))
	if len(words) == 0 {
		return true
	}
	for _, mark := range [...]string{"todo", "fixme", "note:", "noqa", "yamllint", "triggerlint", "prettier-", "cspell", "codespell", "pragma"} {
		if strings.HasPrefix(words[0], mark) && (comment[1] == ' ' || mark != "todo" && mark != "fixme") {
			return true
		}
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " \t"))
	return comment[1] == ' ' && (strings.HasSuffix(before, "  ") || strings.ContainsRune(".!?。！？\"']", last))
}

func (e *entry) parse() (Pair, *Error) {
	parsed, err := Parse(e.file, source.Span{Start: e.whole.Start, End: min(e.whole.End+1, len(e.file.Text))})
	if err != nil {
		return Pair{}, err
	}
	if len(parsed.Pairs) == 0 || parsed.Pairs[0].Key.Span != e.key {
		return Pair{}, &Error{Syntax, e.key, msgNoKeys}
	}
	return parsed.Pairs[0], nil
}

// holdsBlock reports whether the value is a list or map on the lines below the key.
func (e *entry) holdsBlock() bool {
	if e.value.Len() == 0 || !strings.Contains(e.file.Text[e.key.End:e.value.Start], "\n") {
		return false
	}
	first := e.file.Text[e.value.Start:e.file.LineAt(e.value.Start).End]
	size, _ := looseKey(first)
	key := e.file.Slice(e.key)
	return (size > 0 || source.HasPrefix(first, "- ", "<<")) && key != "description" && key != "when_to_use"
}

// meant returns the value as the text that it was meant to be, and whether there is no other reading.
func (e *entry) meant() (text string, certain bool) {
	text = e.file.Slice(e.value)
	if text == "" {
		return "", false
	}
	certain = !strings.Contains(text, "\n#")
	first, rest, _ := strings.Cut(text, "\n")
	switch {
	case isBlockHeader(first):
		text, certain = rest, certain && !strings.Contains(first, "#")
	case strings.Contains(text, "\n\n"):
		certain = false // What comes after a gap may be the body.
	case text[0] == '[' || text[0] == '{':
		key := e.file.Slice(e.key)
		certain = certain && (key == "description" || key == "argument-hint")
	}
	for line := range strings.SplitSeq(rest, "\n") {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		if isEverydayKey(line[:simpleKey(line)]) && !isBlockHeader(first) { // A key out of line is no part of the value.
			text, _, _ = strings.Cut(text, line)
		}
		certain = certain && !isEverydayKey(line[:wordLength(line)]) && (isBlockHeader(first) || !strings.HasPrefix(line, "- "))
	}
	text, plainly := unquote(source.OneLine(text))
	return text, certain && plainly
}

// unquote takes off the quotes that were meant to enclose a value, and says whether that reading is the only one.
func unquote(text string) (inner string, certain bool) {
	switch {
	case text == "" || text[0] != '"' && text[0] != '\'':
		return text, true
	case isWhollyQuoted(text) && text[0] == '"':
		return strings.ReplaceAll(text[1:len(text)-1], `\"`, `"`), !strings.Contains(text, `\n`) && !strings.Contains(text, `\\`)
	case isWhollyQuoted(text):
		return strings.ReplaceAll(text[1:len(text)-1], "''", "'"), true
	case closingQuote(text) < 0:
		return text[1:], true
	}
	return text, true
}

// isWhollyQuoted tells `"say "hi" first"` from `"hi" or "bye"`: in the second the next quote closes a word.
func isWhollyQuoted(text string) bool {
	last := len(text) - 1
	if last < 1 || text[last] != text[0] {
		return false
	}
	next := closingQuote(text)
	return next < 0 || next == last || text[next-1] == ' ' || text[next-1] == '(' || strings.IndexByte(" ,;:.)/", text[next+1]) < 0
}

// written returns the entry with a value that is valid YAML.
func (e *entry) written(value string) string {
	const longestQuoted = 100
	head, tail := strings.Repeat(" ", e.indent), e.file.Text[e.value.End:e.whole.End]
	if tail = strings.TrimSpace(tail); tail != "" {
		tail = " " + tail
	}
	if utf8.RuneCountInString(value) > longestQuoted && tail == "" {
		if block, ok := Fold(value, head); ok {
			return head + e.file.Slice(e.key) + ": " + block
		}
	}
	return head + e.file.Slice(e.key) + ": " + Scalar(value) + tail
}

// respaced returns the entry with ": " after its key and spaces for indentation, if that makes it valid.
func (e *entry) respaced() (string, bool) {
	_, valueAt := looseKey(e.file.Text[e.key.Start:e.file.LineAt(e.key.Start).End])
	lines := strings.Split(e.file.Text[e.key.Start+valueAt:e.whole.End], "\n")
	lines[0] = strings.TrimRight(e.file.Text[e.whole.Start:e.key.End]+": "+strings.TrimLeft(lines[0], " \t"+oddSpaces), " ")
	for i, line := range lines {
		content := strings.TrimLeft(line, " \t"+oddSpaces)
		margin := line[:len(line)-len(content)]
		lines[i] = strings.Repeat(" ", utf8.RuneCountInString(margin)+strings.Count(margin, "\t")) + content
	}
	repaired := source.New("", strings.Join(lines, "\n")+"\n")
	if _, err := Parse(repaired, repaired.All()); err != nil {
		return "", false
	}
	return strings.TrimSuffix(repaired.Text, "\n"), true
}
