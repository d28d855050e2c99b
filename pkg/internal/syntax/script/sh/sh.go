// Package sh reads a shell script from its syntax tree.
package sh

import (
	"errors"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

type reader struct {
	program.Program
	text string
	// path holds the nodes above the one being read.
	path      []syntax.Node
	functions map[string]bool
	// values are what each variable is assigned.
	values  map[string][]*syntax.Word
	texts   []string
	reads   []program.Mark
	errexit bool
	args    arguments
}

// Read returns what a shell script does. It is read as bash, which takes all of POSIX shell.
func Read(text string) *program.Program {
	if tooDeep(text) {
		return &program.Program{Unreadable: true}
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		return &program.Program{Unreadable: true, Syntax: syntaxError(text, err)}
	}
	r := &reader{text: text, functions: map[string]bool{}, values: map[string][]*syntax.Word{}}
	first, _, _ := strings.Cut(text, "\n")
	r.errexit = strings.HasPrefix(first, "#!") && strings.Contains(first, " -e")
	r.walk(file, r.declare)
	r.walk(file, r.visit)
	r.conclude(file)
	return &r.Program
}

// tooDeep keeps the parser, which recurses, from text that nests or chains without end.
func tooDeep(text string) bool {
	const deepest, largest = 300, 512 << 10
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '(', '{', '[':
			if depth++; depth > deepest {
				return true
			}
		case ')', '}', ']':
			depth = max(depth-1, 0)
		}
	}
	return len(text) > largest
}

// syntaxError returns the fault, unless it is of a kind that bash finds only if it gets there, or not at all.
func syntaxError(text string, err error) *program.Mark {
	fault, ok := errors.AsType[syntax.ParseError](err)
	if !ok {
		return nil
	}
	at := min(int(fault.Pos.Offset()), len(text)) //nolint:gosec // Offsets have 32 bits.
	start, end := strings.LastIndexByte(text[:at], '\n')+1, source.NextAny(text, at, "\n")
	isParsedLate := source.Contains(text[start:end], "((", "${", "`", "=(", "{{", "]=") && !source.Contains(fault.Text, "closing quote", "must end with")
	// Bash never reads what follows an exit, which may be a payload or another language.
	followsExit := source.Contains(text[:start], "\nexit", "\nexec ", "exec'", `exec"`)
	if isParsedLate || followsExit || strings.Contains(fault.Text, "here-document") {
		return nil
	}
	return &program.Mark{Span: source.Span{Start: at, End: end}, Name: fault.Text}
}

func (r *reader) walk(file *syntax.File, visit func(syntax.Node)) {
	syntax.Walk(file, func(node syntax.Node) bool {
		if node == nil {
			r.path = r.path[:len(r.path)-1]
			return true
		}
		visit(node)
		r.path = append(r.path, node)
		return true
	})
}

// above returns the nearest enclosing node of a type, looking no further than any real script nests.
func above[T syntax.Node](r *reader) (T, bool) {
	const furthest = 64
	for i := len(r.path) - 1; i >= max(len(r.path)-furthest, 0); i-- {
		if node, ok := r.path[i].(T); ok {
			return node, true
		}
	}
	var none T
	return none, false
}

func (r *reader) span(node syntax.Node) source.Span {
	start := min(int(node.Pos().Offset()), len(r.text))                                           //nolint:gosec // Offsets have 32 bits.
	return source.Span{Start: start, End: min(max(int(node.End().Offset()), start), len(r.text))} //nolint:gosec // As above.
}

func (r *reader) source(node syntax.Node) string {
	span := r.span(node)
	return r.text[span.Start:span.End]
}

func (r *reader) mark(node syntax.Node, name string) program.Mark {
	return program.Mark{Span: r.span(node), Name: name}
}

// plain returns a word without its quotes, and with [program.Dynamic] for each expansion.
func plain(parts []syntax.WordPart) string {
	var text strings.Builder
	for _, part := range parts {
		switch p := part.(type) {
		case *syntax.Lit:
			text.WriteString(p.Value)
		case *syntax.SglQuoted:
			text.WriteString(p.Value)
		case *syntax.DblQuoted:
			text.WriteString(plain(p.Parts))
		case *syntax.ParamExp:
			if text.WriteString(program.Dynamic); p.Index != nil || p.Param != nil && (p.Param.Value == "@" || p.Param.Value == "*") {
				text.WriteByte('@')
			}
		default:
			text.WriteString(program.Dynamic)
		}
	}
	return text.String()
}

// variable returns the name that a word begins by expanding, or "".
func variable(parts []syntax.WordPart) string {
	if len(parts) > 0 {
		switch p := parts[0].(type) {
		case *syntax.DblQuoted:
			return variable(p.Parts)
		case *syntax.ParamExp:
			if p.Param != nil {
				return p.Param.Value
			}
		}
	}
	return ""
}

func (r *reader) declare(node syntax.Node) {
	switch n := node.(type) {
	case *syntax.FuncDecl:
		if n.Name != nil {
			r.functions[n.Name.Value] = true
		}
	case *syntax.Assign:
		if n.Name != nil && n.Value != nil {
			r.values[n.Name.Value] = append(r.values[n.Name.Value], n.Value)
		}
	case *syntax.WordIter:
		r.values[n.Name.Value] = append(r.values[n.Name.Value], n.Items...)
	case *syntax.Lit:
		r.texts = append(r.texts, n.Value)
	case *syntax.SglQuoted:
		r.texts = append(r.texts, n.Value)
	}
}

func (r *reader) visit(node syntax.Node) {
	switch n := node.(type) {
	case *syntax.CallExpr:
		if len(n.Args) > 0 {
			r.call(n)
		}
	case *syntax.ParamExp:
		if n.Param != nil {
			r.reads = append(r.reads, r.mark(n.Param, n.Param.Value))
		}
	case *syntax.Assign:
		r.handOn(n.Value)
	case *syntax.Redirect:
		if n.Op == syntax.RdrIn && n.Word.Lit() != "" && !strings.HasPrefix(n.Word.Lit(), "/dev/") {
			r.Files = append(r.Files, r.mark(n.Word, n.Word.Lit()))
		}
	case *syntax.ArrayElem:
		r.handOn(n.Value)
	case *syntax.CaseClause:
		r.caseClause(n)
	case *syntax.BinaryTest:
		if word, ok := n.Y.(*syntax.Word); ok {
			r.args.compared = append(r.args.compared, plain(word.Parts))
		}
	case *syntax.WordIter:
		r.args.read = r.args.read || len(n.Items) == 0
	}
}

func (r *reader) conclude(file *syntax.File) {
	for _, read := range r.reads {
		switch name := read.Name; {
		case name == "?":
			r.errexit = true // It checks for itself.
		case name == "@" || name == "*" || name == "#" || name != "" && name[0] > '0' && name[0] <= '9':
			r.args.read = true
		case len(name) > 1 && name == strings.ToUpper(name) && r.isInherited(name):
			r.Environment = append(r.Environment, read)
		}
	}
	if !r.errexit {
		r.findUnchecked(file)
	}
	r.concludeArguments()
	r.Texts = slices.Values(r.texts)
}

// isInherited reports whether a variable is never set, or first set from itself as in X=${X:-default}.
func (r *reader) isInherited(name string) bool {
	values := r.values[name]
	return len(values) == 0 || variable(values[0].Parts) == name
}

// findUnchecked records the top-level steps that change something and have a later step after them.
func (r *reader) findUnchecked(file *syntax.File) {
	for _, statement := range file.Stmts[:max(len(file.Stmts)-1, 0)] {
		if call, ok := statement.Cmd.(*syntax.CallExpr); ok && len(call.Args) > 0 && !statement.Background && !strings.Contains(r.source(statement), "2>/dev/null") {
			switch name := path.Base(plain(call.Args[0].Parts)); name {
			case "cd", "cp", "mv", "mkdir", "rm", "git", "curl", "wget", "npm", "pip", "pip3", "make", "tar", "unzip", "docker", "python", "python3", "node", "uv":
				r.Unchecked = append(r.Unchecked, r.mark(call, name))
			}
		}
	}
}
