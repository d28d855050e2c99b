package yamltree

import (
	"strings"

	"github.com/goccy/go-yaml/token"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// simple reads the everyday forms of front matter without the library, whose lexer would be most of a run's time:
// nested block maps, lists of scalars, and scalars of every style. It gives up on anything else, valid or not, and
// never reports an error itself. A fuzz test holds it to the library's results.
type simple struct {
	// text is the file up to the end of the YAML, so offsets in it are the file's.
	text string
	// at is the start of the next line to read.
	at    int
	keys  int
	nodes []Node
}

const simpleDepth = 6

func parseSimple(file *source.File, span source.Span) *Node {
	p := simple{text: file.Text[:span.End], at: span.Start}
	if strings.IndexByte(p.text[span.Start:], '\t') >= 0 || p.nextIndent() != 0 {
		return nil
	}
	if root := p.mapping(0, 1); p.at >= len(p.text) {
		return root
	}
	return nil
}

// node hands out nodes from one allocation.
func (p *simple) node(kind Kind, style Style, value string, start, end int) *Node {
	if len(p.nodes) == cap(p.nodes) {
		p.nodes = make([]Node, 0, 8)
	}
	p.nodes = append(p.nodes, Node{Kind: kind, Style: style, Value: value, Span: source.Span{Start: start, End: end}})
	return &p.nodes[len(p.nodes)-1]
}

// rest returns the text from an offset to the end of its line.
func (p *simple) rest(at int) string {
	line, _, _ := strings.Cut(p.text[at:], "\n")
	return line
}

func (p *simple) spaces(at int) int {
	for at < len(p.text) && p.text[at] == ' ' {
		at++
	}
	return at
}

// nextIndent moves past blank lines and comments, and returns the indentation of the next line, or -1 at the end.
func (p *simple) nextIndent() int {
	for p.at < len(p.text) {
		first := p.spaces(p.at)
		if first < len(p.text) && p.text[first] != '\n' && p.text[first] != '#' {
			return first - p.at
		}
		p.at = first + len(p.rest(first)) + 1
	}
	return -1
}

// endLine moves to the next line, if only a comment is left on this one.
func (p *simple) endLine(at int) bool {
	first := p.spaces(at)
	rest := p.rest(first)
	p.at = first + len(rest) + 1
	return rest == "" || rest[0] == '#' && first > at
}

// simpleKey returns the length of the word that opens a line as its key, or 0.
func simpleKey(line string) int {
	end := wordLength(line)
	if end == 0 || !source.IsLetter(line[0]) || !strings.HasPrefix(line[end:], ":") || end+1 < len(line) && line[end+1] != ' ' {
		return 0
	}
	return end
}

func wordLength(text string) int {
	end := 0
	for end < len(text) && (source.IsAlphanumeric(text[end]) || text[end] == '-' || text[end] == '_') {
		end++
	}
	return end
}

func (p *simple) mapping(indent, depth int) *Node {
	const mostKeys = 64
	node := p.node(Map, Plain, "", p.at+indent, 0)
	node.Pairs = make([]Pair, 0, 4)
	for next := indent; next >= indent; next = p.nextIndent() {
		start := p.at + indent
		end := start + simpleKey(p.rest(start))
		name := p.text[start:end]
		if p.keys++; next > indent || name == "" || depth > simpleDepth || p.keys > mostKeys || plainKind(name) != String || node.Get(name) != nil {
			return nil
		}
		key, value := p.node(String, Plain, name, start, end), p.value(end+1, indent, depth)
		if value == nil {
			return nil
		}
		node.Pairs, node.Span.End = append(node.Pairs, Pair{key, value}), value.Span.End
	}
	return node
}

// value reads what follows the colon of a key.
func (p *simple) value(from, indent, depth int) *Node {
	if !p.endLine(from) {
		return p.inline(p.spaces(from), indent)
	}
	next := p.nextIndent()
	switch {
	case next >= indent && strings.HasPrefix(p.text[p.at+next:], "- "):
		return p.list(next)
	case next <= indent:
		return p.node(Null, Plain, "", from, from)
	case simpleKey(p.rest(p.at+next)) > 0:
		return p.mapping(next, depth+1)
	case p.text[p.at+next] == '|' || p.text[p.at+next] == '>':
		return nil
	}
	return p.inline(p.at+next, indent)
}

func (p *simple) list(indent int) *Node {
	node := p.node(List, Plain, "", p.at+indent, 0)
	for p.nextIndent() == indent && strings.HasPrefix(p.text[p.at+indent:], "- ") {
		item := p.inline(p.spaces(p.at+indent+1), indent)
		if item == nil {
			return nil
		}
		node.Items, node.Span.End = append(node.Items, item), item.Span.End
	}
	return node
}

// inline reads a value that starts within a line. Further lines of it are indented more than indent.
func (p *simple) inline(start, indent int) *Node {
	line := p.rest(start)
	if line == "" {
		return nil
	}
	var node *Node
	switch line[0] {
	case '|', '>':
		return p.block(start, line, indent)
	case '"', '\'':
		node = p.quoted(start, line)
	case '[':
		node = p.flowList(start, line)
	default:
		return p.plain(start, indent)
	}
	if node == nil || !p.endLine(node.Span.End) {
		return nil
	}
	return node
}

// plainKind returns the type that the library gives a plain scalar.
func plainKind(value string) Kind {
	if first := value[0] | 0x20; first >= 'a' && (len(value) > len("false") || first != 'n' && first != 't' && first != 'f' && first != '~') {
		return String
	}
	switch token.New(value, value, nil).Type {
	case token.StringType:
		return String
	case token.BoolType:
		return Bool
	case token.NullType:
		return Null
	default:
		return Number
	}
}

func (p *simple) plain(start, indent int) *Node {
	var lines []string
	for at := start; ; {
		line := strings.TrimRight(p.rest(at), " ")
		if at == start && !opensPlain(line) || line[0] == '#' || line[len(line)-1] == ':' || source.Contains(line, ": ", " #") {
			return nil
		}
		end := at + len(line)
		p.at = at + len(p.rest(at)) + 1
		next := p.spaces(min(p.at, len(p.text)))
		if next-p.at <= indent || p.rest(next) == "" {
			if lines == nil {
				return p.node(plainKind(line), Plain, line, start, end)
			}
			return p.node(String, Plain, strings.Join(append(lines, line), " "), start, end)
		}
		lines, at = append(lines, line), next
	}
}

// quoted reads a string that closes on its first line.
func (p *simple) quoted(start int, line string) *Node {
	end := closingQuote(line)
	if end < 0 {
		return nil
	}
	value := line[1:end]
	if line[0] == '\'' {
		return p.node(String, SingleQuoted, strings.ReplaceAll(value, "''", "'"), start, start+end+1)
	}
	if value = strings.ReplaceAll(value, `\"`, `"`); strings.Contains(value, `\`) {
		return nil
	}
	return p.node(String, DoubleQuoted, value, start, start+end+1)
}

// closingQuote returns the offset of the quote that closes the one that text starts with, or -1.
func closingQuote(text string) int {
	quote := text[0]
	for end := 1; end < len(text); end++ {
		if quote == '"' && text[end] == '\\' || quote == '\'' && strings.HasPrefix(text[end:], "''") {
			end++
		} else if text[end] == quote {
			return end
		}
	}
	return -1
}

// flowList reads a list of scalars that closes on its first line.
func (p *simple) flowList(start int, line string) *Node {
	node := p.node(List, Flow, "", start, 0)
	for at := p.spaces(start + 1); at < start+len(line); {
		rest := line[at-start:]
		var item *Node
		if rest[0] == '"' || rest[0] == '\'' {
			item = p.quoted(at, rest)
		} else if size := strings.IndexAny(rest, ",]"); size > 0 && opensPlain(rest) && !strings.ContainsAny(rest[:size], "[{}:#?") {
			value := strings.TrimRight(rest[:size], " ")
			item = p.node(plainKind(value), Plain, value, at, at+len(value))
		}
		if item == nil {
			return nil
		}
		node.Items, at = append(node.Items, item), p.spaces(item.Span.End)
		if strings.HasPrefix(p.text[at:], "]") {
			node.Span.End = at + 1
			return node
		}
		if !strings.HasPrefix(p.text[at:], ",") {
			return nil
		}
		at = p.spaces(at + 1)
	}
	return nil
}

// block reads a literal or folded block whose lines are evenly indented.
func (p *simple) block(start int, header string, indent int) *Node {
	if header[1:] != "" && header[1:] != "-" {
		return nil
	}
	var value strings.Builder
	node := p.node(String, Literal, "", start, 0)
	if header[0] == '>' {
		node.Style = Folded
	}
	margin, blanks := 0, 0
	for p.at = start + len(header) + 1; p.at < len(p.text); {
		line := p.rest(p.at)
		depth := p.spaces(p.at) - p.at
		if line == "" && margin > 0 {
			blanks, p.at = blanks+1, p.at+1
			continue
		}
		if depth <= indent && depth < len(line) {
			break
		}
		isUneven := margin > 0 && (depth < margin || depth > margin && node.Style == Folded)
		if isUneven || strings.TrimSpace(line) == "" || strings.HasSuffix(line, " ") {
			return nil
		}
		switch {
		case margin == 0:
			margin = depth
		case node.Style == Literal:
			blanks++
		case blanks == 0:
			value.WriteByte(' ')
		}
		value.WriteString(strings.Repeat("\n", blanks))
		value.WriteString(line[margin:])
		node.Span.End = p.at + len(line)
		blanks, p.at = 0, node.Span.End+1
	}
	if margin == 0 || node.Span.End == len(p.text) {
		return nil
	}
	if header[1:] == "" {
		value.WriteByte('\n')
	}
	node.Value = value.String()
	return node
}
