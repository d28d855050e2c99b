package structure

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

var (
	msgCutShort  = message.Fixed("it ends before a bracket or string is closed", "文件在括号或字符串闭合之前就结束了")
	msgComment   = message.Fixed("JSON has no comments", "JSON 不支持注释")
	msgComma     = message.Fixed("the comma before this bracket has no item after it", "此括号前的逗号后面没有内容")
	msgIntricate = message.Fixed("it is too large or too deeply nested to parse quickly", "文件过大或嵌套过深，无法快速解析")
)

// jsonFault checks one JSON value, or several in a row as in JSON Lines.
func jsonFault(text string, comments bool) *syntaxFault {
	data := []byte(text)
	if json.Valid(data) {
		return nil
	}
	if comments {
		blankExtensions(data)
	}
	for start := 0; ; {
		var value json.RawMessage
		decoder := json.NewDecoder(bytes.NewReader(data[start:]))
		err := decoder.Decode(&value)
		if err == nil {
			start += int(decoder.InputOffset())
			continue
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		syntax, ok := errors.AsType[*json.SyntaxError](err)
		if !ok {
			return &syntaxFault{offset: strings.LastIndexByte(strings.TrimRight(text, " \t\n"), '\n') + 1, why: msgCutShort}
		}
		return explainJSON(text, min(max(start+int(syntax.Offset)-1, 0), len(text)-1), syntax)
	}
}

func explainJSON(text string, at int, err error) *syntaxFault {
	fault := &syntaxFault{offset: at, why: message.Raw(err.Error())}
	switch {
	case strings.Contains(err.Error(), "max depth"):
		fault.why, fault.undecided = msgIntricate, true
	case source.HasPrefix(text[at:], "//", "/*", "#"):
		fault.why = msgComment
	case source.HasPrefix(text[at:], "}", "]") && strings.HasSuffix(strings.TrimRight(text[:at], " \t\n"), ","):
		fault.why = msgComma
	}
	return fault
}

// blankExtensions turns comments and trailing commas into spaces, so that offsets stay as they are.
func blankExtensions(data []byte) {
	comma := -1
	for at := 0; at < len(data); at++ {
		switch b := data[at]; {
		case b == '"':
			for at++; at < len(data) && data[at] != '"'; at++ {
				if data[at] == '\\' {
					at++
				}
			}
			comma = -1
		case b == '/' && at+1 < len(data) && (data[at+1] == '/' || data[at+1] == '*'):
			at = blankComment(data, at) - 1
		case b == ',':
			comma = at
		case b > ' ':
			if comma >= 0 && (b == '}' || b == ']') {
				data[comma] = ' '
			}
			comma = -1
		}
	}
}

func blankComment(data []byte, start int) (end int) {
	closer := "\n"
	if data[start+1] == '*' {
		closer = "*/"
	}
	end = len(data)
	if length := bytes.Index(data[start+2:], []byte(closer)); length >= 0 {
		end = start + 2 + length + len(closer)
	}
	for i := start; i < end; i++ {
		data[i] = ' '
	}
	return end
}

// Limits that keep the YAML parser, which is quadratic in nesting and in the keys of one mapping, within bounded time.
const (
	maxYAMLSize   = 256 << 10
	maxYAMLDepth  = 64
	maxYAMLKeyRun = 1500
	// maxYAMLShifts bounds the tokens times the places where the parser may insert one, moving all that follow.
	maxYAMLShifts = 40_000_000
)

// yamlFault parses YAML without building its values, so aliases are never expanded.
func yamlFault(file *source.File) (fault *syntaxFault) {
	undecided := &syntaxFault{why: msgIntricate, undecided: true}
	if len(file.Text) > maxYAMLSize {
		return undecided
	}
	defer func() {
		if recover() != nil { // The library's fault says nothing about the file.
			fault = undecided
		}
	}()
	tokens := lexer.Tokenize(file.Text)
	if tooIntricate(tokens) || insertions(tokens)*len(tokens) > maxYAMLShifts {
		return undecided
	}
	_, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err == nil {
		return nil
	}
	known, ok := errors.AsType[yaml.Error](err)
	if !ok || known.GetToken() == nil {
		return undecided
	}
	at := known.GetToken().Position
	return &syntaxFault{offset: file.Offset(source.Position{Line: at.Line, Column: at.Column}), why: message.Raw(known.GetMessage())}
}

func tooIntricate(tokens token.Tokens) bool {
	const mostDocuments, deepestColumn = 1000, 400
	depth, onLine, line, documents, keys := 0, 0, 0, 0, map[int]int{}
	for i, t := range tokens {
		if t.Position.Line != line {
			if onLine, line = 0, t.Position.Line; t.Position.Column > deepestColumn {
				return true
			}
		}
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth = max(depth-1, 0)
		case token.SequenceEntryType, token.MappingKeyType, token.AnchorType, token.TagType:
			if depth == 0 || i > 0 && tokens[i-1].Type != token.CollectEntryType {
				onLine++
			}
		case token.DocumentHeaderType, token.DocumentEndType:
			documents++
		case token.MappingValueType:
			if depth == 0 && i > 0 {
				onLine++
				if countKey(keys, tokens[i-1].Position.Column) > maxYAMLKeyRun {
					return true
				}
			}
		default:
		}
		if depth+onLine > maxYAMLDepth || documents > mostDocuments {
			return true
		}
	}
	return false
}

// insertions counts the places where a value may be left out.
func insertions(tokens token.Tokens) (count int) {
	for i, t := range tokens {
		switch t.Type {
		case token.MappingKeyType, token.TagType, token.AnchorType, token.CollectEntryType, token.MappingEndType:
			count++
		case token.SequenceEntryType, token.MappingValueType:
			if i+1 == len(tokens) || tokens[i+1].Position.Line != t.Position.Line {
				count++
			}
		default:
		}
	}
	return count
}

// countKey counts a key among those at its column, and ends the mappings that are indented further.
func countKey(keys map[int]int, column int) int {
	for deeper := range keys {
		if deeper > column {
			delete(keys, deeper)
		}
	}
	keys[column]++
	return keys[column]
}
