// Package python reads a Python script from its tokens.
package python

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

// line is one logical line. Its range starts after the Line token.
type line struct {
	token.Range
	indent int
	// parent is the line that opens its block, or -1, and end the first line after its own block.
	parent, end int
	// function is the def that holds it, or -1.
	function int
}

type reader struct {
	*token.Stream
	program.Program
	lines []line
	// aliases gives the full name of each imported one, and functions the line of each def.
	aliases   map[string]string
	functions map[string]int
	modules   map[string]bool
	// delegates says that it calls an entry point from another module, which may read the arguments.
	delegates bool
}

// Read returns what a Python script does.
func Read(text string) *program.Program {
	r := &reader{Stream: token.Python(text), aliases: map[string]string{}, functions: map[string]int{}, modules: map[string]bool{}}
	if r.Broken {
		return &program.Program{Unreadable: true}
	}
	r.splitLines()
	for n := range r.lines {
		r.statement(n)
	}
	r.readCalls()
	r.readInterface()
	r.Texts = r.texts
	return &r.Program
}

func (r *reader) splitLines() {
	parent := -1
	for i := 0; i < r.Len(); i = r.Next(i) {
		if r.Kind(i) != token.Line {
			continue
		}
		n := len(r.lines)
		if n > 0 {
			r.lines[n-1].To, parent = i, n-1
		}
		for ; parent >= 0 && r.lines[parent].indent >= r.Indent(i); parent = r.lines[parent].parent {
			r.lines[parent].end = n
		}
		function := -1
		if parent >= 0 {
			if function = r.lines[parent].function; r.keyword(parent) == "def" {
				function = parent
			}
		}
		r.lines = append(r.lines, line{Range: token.Range{From: i + 1, To: r.Len()}, indent: r.Indent(i), parent: parent, function: function})
	}
	for n := len(r.lines) - 1; n >= 0; n = r.lines[n].parent {
		r.lines[n].end = len(r.lines)
	}
}

// head returns the index of a line's first token after any async.
func (r *reader) head(n int) int {
	if r.Text(r.lines[n].From) == "async" {
		return r.lines[n].From + 1
	}
	return r.lines[n].From
}

func (r *reader) keyword(n int) string {
	if n < 0 || n >= len(r.lines) {
		return ""
	}
	return r.Text(r.head(n))
}

// under reports whether a line lies, within its function, in a block that one of the keywords opens.
func (r *reader) under(n int, keywords ...string) bool {
	const deepest = 32
	for depth := 0; depth < deepest; depth++ {
		if n = r.lines[n].parent; n < 0 || r.keyword(n) == "def" {
			return false
		}
		if slices.Contains(keywords, r.keyword(n)) && r.Text(r.lines[n].From+1) != "__name__" {
			return true
		}
	}
	return false
}

func (r *reader) mark(first, last int, name string) program.Mark {
	return program.Mark{Span: r.Span(first, last), Name: name}
}

func (r *reader) statement(n int) {
	l := r.lines[n]
	switch r.keyword(n) {
	case "import", "from":
		r.readImport(n)
	case "def":
		r.functions[r.Text(r.head(n)+1)] = n
	case "except":
		r.readHandler(n)
	case "raise":
		r.Fails = append(r.Fails, r.mark(l.From, l.To-1, "raise"))
	}
}

func (r *reader) readImport(n int) {
	l, from := r.lines[n], ""
	optional := r.under(n, "try", "except", "if", "elif", "else")
	add := func(first, last int) string {
		name := strings.ReplaceAll(r.Source(token.Range{From: first, To: last + 1}), " ", "")
		r.Imports = append(r.Imports, program.Import{Mark: r.mark(first, last, name), Optional: optional})
		top, _, _ := strings.Cut(name, ".")
		r.modules[top] = true
		return name
	}
	i := l.From + 1
	if r.Text(l.From) == "from" {
		for i < l.To && r.Text(i) != "import" {
			i++
		}
		from = add(l.From+1, i-1) + "."
	}
	for ; i < l.To && r.Text(i) != ";"; i++ {
		if r.Kind(i) != token.Name || r.Text(i) == "import" || r.Text(i+1) == "." {
			continue
		}
		name, first := r.Dotted(i)
		if from == "" {
			add(first, i)
		}
		if r.Text(i+1) == "as" {
			i += 2
			r.aliases[r.Text(i)] = from + name
		} else if from != "" {
			r.aliases[name] = from + name
		}
	}
}

// readHandler records an except clause that takes every error and does nothing.
func (r *reader) readHandler(n int) {
	l := r.lines[n]
	caught := r.Text(l.From + 1)
	if caught != ":" && caught != "Exception" && caught != "BaseException" {
		return
	}
	last := l.To - 1
	if r.Text(last) == ":" {
		if l.end != n+2 || r.lines[n+1].Len() != 1 {
			return
		}
		last = r.lines[n+1].From
	}
	if r.Text(last) == "pass" && !r.IsExplained(l.To-1, last) && !r.under(n, "finally", "except") && !r.onlyTidies(n) {
		r.Swallowed = append(r.Swallowed, r.mark(l.From, last, "except: pass"))
	}
}

// onlyTidies reports whether the try block before a handler is a short attempt at something optional.
func (r *reader) onlyTidies(handler int) bool {
	for n := handler - 1; n >= max(handler-4, 0); n-- {
		if r.keyword(n) == "try" && r.lines[n].indent == r.lines[handler].indent {
			attempt := r.Source(token.Range{From: r.lines[n].From, To: r.lines[handler-1].To})
			tidies := source.Contains(attempt, "import ", "close(", "configure(", "sys.std")
			return tidies || r.lines[n].function >= 0 && r.Text(r.head(r.lines[n].function)+1) != "main" && !program.Matters(attempt)
		}
	}
	return false
}

// fullName returns the name that ends at a token with its import spelled out, and the index of its first token.
func (r *reader) fullName(last int) (string, int) {
	name, first := r.Dotted(last)
	if r.Text(first-1) == "." {
		return "." + name, first
	}
	if full, ok := r.aliases[r.Text(first)]; ok {
		return full + name[len(r.Text(first)):], first
	}
	return name, first
}

// arguments are those of one call.
type arguments struct {
	positional []token.Range
	named      map[string]token.Range
	// spread and spreadNamed say that there is a *list or a **mapping.
	spread, spreadNamed bool
}

func (r *reader) arguments(open int) arguments {
	var args arguments
	for _, item := range r.Items(open) {
		switch {
		case r.Text(item.From) == "*":
			args.spread = true
		case r.Text(item.From) == "**":
			args.spreadNamed = true
		case r.Text(item.From+1) == "=":
			if args.named == nil {
				args.named = map[string]token.Range{}
			}
			args.named[r.Text(item.From)] = token.Range{From: item.From + 2, To: item.To}
		default:
			args.positional = append(args.positional, item)
		}
	}
	return args
}

func (a arguments) has(name string) bool { return a.named[name].Len() > 0 }

// at returns an argument by its name or else its position.
func (a arguments) at(position int, name string) token.Range {
	if !a.has(name) && position < len(a.positional) {
		return a.positional[position]
	}
	return a.named[name]
}

func (r *reader) texts(yield func(string) bool) {
	for i := range r.Len() {
		text := r.Value(i)
		if r.Kind(i) == token.Name {
			text = r.Text(i)
		} else if r.Kind(i-1) == token.Line && (r.Kind(i+1) == token.Line || i+1 == r.Len()) {
			continue // A docstring.
		}
		if text != "" && !yield(text) {
			return
		}
	}
}
