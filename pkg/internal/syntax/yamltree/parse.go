package yamltree

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Limits on one document. Real front matter reaches 2 KB.
const (
	MaxSize  = 64 << 10
	MaxDepth = 32
	// MaxKeys bounds the keys of a whole document, since the library's time grows with their square.
	MaxKeys = 4000
)

// Problem is the class of an [Error].
type Problem uint8

// The problems.
const (
	// Syntax is text that is not YAML.
	Syntax Problem = iota
	DuplicateKey
	// Unsupported is YAML that is more than plain data, which parsers read in different ways.
	Unsupported
	// UnknownAlias is an alias with no anchor before it.
	UnknownAlias
	PastLimit
)

// Error is a document that was refused.
type Error struct {
	Problem Problem
	Span    source.Span
	Text    message.Text
}

func (e *Error) Error() string { return e.Text.String() }

func (e *Error) Unwrap() error { return e.Text.Err() }

var (
	msgSize    = message.New("the YAML is larger than the limit of {0} KiB", "YAML 超过 {0} KiB 的上限")
	msgDepth   = message.New("the YAML nests deeper than the limit of {0} levels", "YAML 嵌套超过 {0} 层的上限")
	msgKeys    = message.New("the YAML has more keys than the limit of {0}", "YAML 的键数超过 {0} 的上限")
	msgOpener  = message.New("invalid YAML: a value without quotes cannot start with \"{0}\"", "YAML 无效：未加引号的值不能以“{0}”开头")
	msgEscape  = message.Fixed("invalid YAML: a backslash in double quotes starts no known escape", "YAML 无效：双引号中的反斜杠不是已知的转义序列")
	msgSyntax  = message.New("invalid YAML: {0}", "YAML 无效：{0}")
	msgTwice   = message.New("the key \"{0}\" appears twice", "键“{0}”出现了两次")
	msgControl = message.New("the control character {0} is not allowed in YAML", "YAML 中不允许出现控制字符 {0}")
	msgFeature = message.New("YAML reads \"{0}\" as syntax, not as text", "YAML 会把“{0}”当作语法而非文本")
	msgSecond  = message.Fixed("a second YAML document starts here", "此处开始了第二个 YAML 文档")
)

// Parse reads the YAML in a span of a file, which must begin at the start of a line.
// An empty document gives a Null node.
func Parse(file *source.File, span source.Span) (*Node, *Error) {
	text := file.Slice(span)
	if len(text) > MaxSize {
		return nil, &Error{PastLimit, file.LineAt(span.Start), msgSize.Of(message.Int(MaxSize >> 10))}
	}
	if at := indexControl(text); at >= 0 {
		r, size := utf8.DecodeRuneInString(text[at:])
		return nil, &Error{Unsupported, span.Sub(at, at+size), msgControl.With(fmt.Sprintf("U+%04X", r))}
	}
	if root := parseSimple(file, span); root != nil {
		return root, nil
	}
	return parseFull(file, span)
}

// parseFull reads any YAML, through the library.
func parseFull(file *source.File, span source.Span) (root *Node, refused *Error) {
	text, first := file.Slice(span), file.LineAt(span.Start)
	defer func() {
		if cause := recover(); cause != nil {
			root, refused = nil, &Error{Syntax, first, msgSyntax.With(fmt.Sprint(cause))}
		}
	}()
	c := converter{text: source.New("", text), shift: span.Start, anchors: map[string]anchor{}}
	tokens := lexer.Tokenize(text)
	if refused := c.screen(tokens); refused != nil {
		return nil, refused
	}
	parsed, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		if known, ok := errors.AsType[yaml.Error](err); ok && known.GetToken() != nil {
			return nil, &Error{Syntax, c.tokenSpan(known.GetToken()), msgSyntax.With(known.GetMessage())}
		}
		return nil, &Error{Syntax, first, msgSyntax.With(strings.SplitN(err.Error(), "\n", 2)[0])}
	}
	root = &Node{Span: source.Span{Start: span.Start, End: span.Start}}
	for _, doc := range parsed.Docs {
		if doc.Body == nil {
			continue
		}
		if root.Kind != Null {
			return nil, &Error{Unsupported, c.tokenSpan(doc.Body.GetToken()), msgSecond}
		}
		root = c.convert(doc.Body, c.offset(doc.Body.GetToken()))
	}
	if c.refused != nil {
		return nil, c.refused
	}
	return root, nil
}

func isControl(r rune) bool {
	return r < ' ' && r != '\n' && r != '\t' || r >= 0x7F && r <= 0x9F || r == '\u2028' || r == '\u2029'
}

// indexControl returns the offset of the first control character, or -1. It decodes only bytes that may start one.
func indexControl(text string) int {
	for i := range len(text) {
		if b := text[i]; b < ' ' && b != '\n' || b == 0x7F || b == 0xC2 || b == 0xE2 {
			if r, _ := utf8.DecodeRuneInString(text[i:]); isControl(r) {
				return i
			}
		}
	}
	return -1
}

// screen refuses what the parser would be slow on or would misread.
func (c *converter) screen(tokens token.Tokens) *Error {
	depth, onLine, line, keys := 0, 0, 0, 0
	for _, t := range tokens {
		if t.Position.Line != line {
			onLine, line = 0, t.Position.Line
		}
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth = max(depth-1, 0)
		case token.SequenceEntryType, token.MappingKeyType:
			onLine++
		case token.MappingValueType:
			if keys++; keys > MaxKeys {
				return &Error{PastLimit, c.tokenSpan(t), msgKeys.Of(message.Int(MaxKeys))}
			}
		case token.AnchorType, token.TagType:
			if t.Prev != nil && t.Prev.Type == t.Type { // The parser would nest one in the other.
				return &Error{Unsupported, c.tokenSpan(t), msgFeature.With(t.Value)}
			}
		default:
		}
		if depth+onLine > MaxDepth {
			return &Error{PastLimit, c.tokenSpan(t), msgDepth.Of(message.Int(MaxDepth))}
		}
	}
	return nil
}
