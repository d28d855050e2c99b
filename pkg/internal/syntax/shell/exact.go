package shell

import (
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

var parsers = sync.Pool{New: func() any { return syntax.NewParser() }}

// These keep the full parser, which recurses, from text that is nothing but brackets or keywords. Keywords are
// also counted in comments, so their bound is higher.
const (
	maxNesting  = 200
	maxKeywords = 2000
)

func (r *reader) readExactly(span source.Span, in nesting) bool {
	text := r.masked[span.Start:span.End]
	if tooDeep(text) {
		return false
	}
	parser := parsers.Get().(*syntax.Parser) //nolint:forcetypeassert // The pool holds nothing else.
	file, err := parser.Parse(strings.NewReader(text), "")
	parsers.Put(parser)
	if err != nil {
		return false
	}
	(&walker{reader: r, base: span}).walk(file, in)
	return true
}

func tooDeep(text string) bool {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '(', '{':
			if depth++; depth > maxNesting {
				return true
			}
		case ')', '}':
			depth = max(depth-1, 0)
		}
	}
	return len(text) > maxQuote && nestsKeywords(text)
}

func nestsKeywords(text string) bool {
	depth := 0
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r <= ' ' || r == ';' }) {
		switch word {
		case "if", "while", "until", "for", "case", "select", "time", "coproc":
			if depth++; depth > maxKeywords {
				return true
			}
		case "fi", "done", "esac":
			depth = max(depth-1, 0)
		}
	}
	return false
}

// walker flattens the full parser's tree, whose offsets count from the start of base.
type walker struct {
	*reader
	base source.Span
}

func (w *walker) span(node syntax.Node) source.Span {
	start := min(int(node.Pos().Offset()), w.base.Len())                              //nolint:gosec // Offsets have 32 bits.
	return w.base.Sub(start, min(max(int(node.End().Offset()), start), w.base.Len())) //nolint:gosec // As above.
}

func (w *walker) walk(root syntax.Node, in nesting) {
	syntax.Walk(root, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Stmt:
			w.statement(n, in)
			return false
		case *syntax.CmdSubst, *syntax.ProcSubst:
			if node != root {
				w.walk(node, in.within(in.parent, true))
				return false
			}
		}
		return true
	})
}

// statement adds a statement's commands, and returns the two that a pipe would join to its neighbours.
func (w *walker) statement(s *syntax.Stmt, in nesting) (first, last *Command) {
	switch cmd := s.Cmd.(type) {
	case nil, *syntax.CallExpr, *syntax.DeclClause:
		c := w.simple(s, in)
		return c, c
	case *syntax.BinaryCmd:
		first, left := w.statement(cmd.X, in)
		right, last := w.statement(cmd.Y, in)
		if (cmd.Op == syntax.Pipe || cmd.Op == syntax.PipeAll) && left != nil && right != nil {
			left.To, right.From = right, left
		}
		return first, last
	}
	before := len(w.script.Commands)
	w.walk(s.Cmd, in)
	for _, c := range w.script.Commands[before:] {
		if c.Parent == in.parent && c.Captured == in.captured {
			if last = c; first == nil {
				first = c
			}
		}
	}
	for _, redirect := range s.Redirs {
		if w.walk(redirect, in); last != nil {
			last.Redirects = append(last.Redirects, w.redirect(redirect))
		}
	}
	return first, last
}

func (w *walker) simple(s *syntax.Stmt, in nesting) *Command {
	c := &Command{Span: w.span(s)}
	var words []Word
	var assigns []*syntax.Assign
	switch cmd := s.Cmd.(type) {
	case *syntax.CallExpr:
		assigns, words = cmd.Assigns, make([]Word, len(cmd.Args))
		for i, arg := range cmd.Args {
			words[i] = w.word(arg)
		}
	case *syntax.DeclClause:
		assigns, words = cmd.Args, []Word{{Text: cmd.Variant.Value, Span: w.span(cmd.Variant)}}
	}
	for _, assign := range assigns {
		if assign.Name != nil && assign.Value != nil {
			c.Assigns = append(c.Assigns, Assign{assign.Name.Value, w.word(assign.Value)})
		} else if assign.Name != nil && assign.Array != nil {
			span := w.span(assign.Array)
			c.Assigns = append(c.Assigns, Assign{assign.Name.Value, Word{Text: w.text[span.Start:span.End], Span: span}})
		}
	}
	holder := nesting{parent: c, depth: in.depth}
	if s.Cmd != nil {
		c.Span = w.span(s.Cmd)
		w.walk(s.Cmd, holder)
	}
	for _, redirect := range s.Redirs {
		c.Redirects = append(c.Redirects, w.redirect(redirect))
		c.Span.End = max(c.Span.End, w.span(redirect.Word).End)
		w.walk(redirect, holder)
	}
	w.add(c, words, in)
	return c
}

func (w *walker) redirect(r *syntax.Redirect) Redirect {
	op, target := r.Op.String(), w.word(r.Word)
	if r.N != nil {
		op = r.N.Value + op
	}
	switch {
	case r.Hdoc != nil && len(r.Hdoc.Parts) > 0:
		target = w.word(r.Hdoc)
		target.Text, target.Splits = strings.TrimSuffix(target.Text, "\n"), false
	case r.Op == syntax.Hdoc || r.Op == syntax.DashHdoc:
		target.Text = ""
	}
	return Redirect{op, target}
}

func (w *walker) word(node *syntax.Word) Word {
	word := Word{Span: w.span(node)}
	word.Text = w.parts(&word, node.Parts, false)
	return word
}

func (w *walker) parts(word *Word, parts []syntax.WordPart, quoted bool) string {
	if len(parts) == 1 {
		return w.part(word, parts[0], quoted)
	}
	var text strings.Builder
	for _, part := range parts {
		text.WriteString(w.part(word, part, quoted))
	}
	return text.String()
}

func (w *walker) part(word *Word, part syntax.WordPart, quoted bool) string {
	span := w.span(part)
	written := w.text[span.Start:span.End]
	switch p := part.(type) {
	case *syntax.Lit:
		return unescape(written[:min(len(written), len(p.Value)+2*strings.Count(written, "\\\n"))], quoted)
	case *syntax.SglQuoted:
		word.Quoted = true
		return strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(written, "$"), "'"), "'")
	case *syntax.DblQuoted:
		word.Quoted = true
		return w.parts(word, p.Parts, true)
	case *syntax.ParamExp, *syntax.CmdSubst, *syntax.ArithmExp, *syntax.ProcSubst:
		word.Expands, word.Splits = true, word.Splits || !quoted
	}
	return written
}

// unescape removes backslashes, but for those before a letter, which are mostly parts of Windows paths.
func unescape(text string, quoted bool) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && escapes(text[i+1], quoted) {
			if i++; text[i] == '\n' {
				continue
			}
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

func escapes(next byte, quoted bool) bool {
	return strings.IndexByte("$`\"\\\n", next) >= 0 || !quoted && !isNameByte(next)
}
