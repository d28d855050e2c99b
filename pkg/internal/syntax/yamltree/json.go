package yamltree

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

var msgJSON = message.New("invalid JSON: {0}", "JSON 无效：{0}")

// ParseJSON reads a whole file as strict JSON, into the same tree as [Parse].
func ParseJSON(file *source.File) (*Node, *Error) {
	var whole json.RawMessage
	if err := json.Unmarshal([]byte(file.Text), &whole); err != nil {
		at := len(file.Text)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at = min(max(int(syntax.Offset)-1, 0), at)
		}
		return nil, &Error{Syntax, file.Trim(file.LineAt(at)), msgJSON.With(err.Error())}
	}
	reader := jsonReader{text: file.Text}
	return reader.value(), nil
}

// jsonReader walks text that is known to be valid, and no deeper than the standard library allows.
type jsonReader struct {
	text string
	at   int
}

func (r *jsonReader) peek() byte {
	for strings.IndexByte(" \t\r\n,:", r.text[r.at]) >= 0 {
		r.at++
	}
	return r.text[r.at]
}

func (r *jsonReader) value() *Node {
	first := r.peek()
	node, start := &Node{}, r.at
	r.at++
	switch first {
	case '{':
		for node.Kind, node.Style = Map, Flow; r.peek() != '}'; {
			node.Pairs = append(node.Pairs, Pair{r.value(), r.value()})
		}
		r.at++
	case '[':
		for node.Kind, node.Style = List, Flow; r.peek() != ']'; {
			node.Items = append(node.Items, r.value())
		}
		r.at++
	case '"':
		for ; r.text[r.at] != '"'; r.at++ {
			if r.text[r.at] == '\\' {
				r.at++
			}
		}
		r.at++
		node.Kind, node.Style = String, DoubleQuoted
		_ = json.Unmarshal([]byte(r.text[start:r.at]), &node.Value) // The whole file was validated.
	default:
		for r.at < len(r.text) && strings.IndexByte(" \t\r\n,]}", r.text[r.at]) < 0 {
			r.at++
		}
		switch node.Value = r.text[start:r.at]; node.Value {
		case "true", "false":
			node.Kind = Bool
		case "null":
		default:
			node.Kind = Number
		}
	}
	node.Span = source.Span{Start: start, End: r.at}
	return node
}
