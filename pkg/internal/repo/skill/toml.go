package skill

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// IsTOML reports whether a definition is a TOML file, as Gemini CLI's commands and Codex's subagents are.
func IsTOML(name string) bool { return strings.HasSuffix(name, ".toml") }

// parseTOML takes a file's top-level keys for its front matter, and its prompt for its body. In a file that does not
// parse or has no prompt, all the text is the body, so that the safety rules still read it.
func parseTOML(file *source.File) *Document {
	doc, data := &Document{File: file, Body: file.All()}, []byte(file.Text)
	if err := toml.Unmarshal(data, new(map[string]any)); err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		doc.Front.Err = &yamltree.Error{Problem: yamltree.Syntax, Span: file.Line(line), Text: message.Raw(strings.TrimPrefix(err.Error(), "toml: "))}
		return doc
	}
	doc.Front.Fields = topLevelKeys(data)
	for _, key := range []string{"developer_instructions", "prompt"} {
		if prompt := doc.Field(key); prompt != nil && prompt.Kind == yamltree.String {
			doc.File, doc.Body = promptView(file, prompt.Span)
		}
	}
	return doc
}

var tomlKinds = map[unstable.Kind]yamltree.Kind{unstable.String: yamltree.String, unstable.Bool: yamltree.Bool, unstable.Array: yamltree.List, unstable.InlineTable: yamltree.Map}

func topLevelKeys(data []byte) *yamltree.Node {
	node := func(n *unstable.Node, kind yamltree.Kind) *yamltree.Node {
		start := int(n.Raw.Offset)
		return &yamltree.Node{Kind: kind, Style: yamltree.DoubleQuoted, Value: string(n.Data), Span: source.Span{Start: start, End: start + int(n.Raw.Length)}}
	}
	fields := &yamltree.Node{Kind: yamltree.Map}
	var parser unstable.Parser
	for parser.Reset(data); parser.NextExpression() && parser.Expression().Kind == unstable.KeyValue; {
		key, value := parser.Expression().Key(), parser.Expression().Value()
		if key.Next(); key.IsLast() {
			fields.Pairs = append(fields.Pairs, yamltree.Pair{Key: node(key.Node(), yamltree.String), Value: node(value, cmp.Or(tomlKinds[value.Kind], yamltree.Number))})
		}
	}
	return fields
}

var geminiInjection = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`!\{((?:[^{}]|\{\{?[^{}]*\}\}?)*)\}`) })

// promptView returns the file with a quoted prompt written as the Markdown that it stands for, and where that is.
// Gemini CLI's !{command} becomes the !`command` of other hosts.
func promptView(file *source.File, quoted source.Span) (*source.File, source.Span) {
	written, quotes := file.Slice(quoted), 1
	if strings.HasPrefix(written, `"""`) || strings.HasPrefix(written, `'''`) {
		quotes = 3
	}
	body := quoted.Sub(quotes, quoted.Len()-quotes)
	text := file.Slice(body)
	if written[0] == '"' {
		text = unescape(text)
	}
	text = geminiInjection().ReplaceAllString(text, "!`${1}`")
	// Blanks take the place of what else stands on the first and last lines, for readers that go by lines.
	first, last := file.LineAt(body.Start).Start, file.LineAt(body.End).End
	blank := func(size int) string { return strings.Repeat(" ", size) }
	return file.View(file.Text[:first] + blank(body.Start-first-1) + "\n" + text + blank(last-body.End) + file.Text[last:]), body
}

// unescape writes out the escapes of a valid basic string. Spaces at the end of each line keep the length the same.
func unescape(text string) string {
	var out, line strings.Builder
	endLine := func(upTo int) {
		content, continues := strings.CutSuffix(line.String(), `\`)
		out.WriteString(content + strings.Repeat(" ", upTo-out.Len()-line.Len()))
		if line.Reset(); continues {
			out.WriteByte('\\')
		}
	}
	for rest := text; rest != ""; {
		r, _, tail, err := strconv.UnquoteChar(rest, '"')
		switch {
		case rest[0] == '"':
			r, tail = '"', rest[1:]
		case err != nil: // A backslash before white space joins the lines.
			rest = strings.TrimLeft(rest[1:], " \t\n")
			continue
		}
		if rest = tail; r != '\n' {
			line.WriteRune(r)
			continue
		}
		endLine(len(text) - len(rest) - 1)
		out.WriteByte('\n')
	}
	endLine(len(text))
	return out.String()
}
