// Package javascript reads a JavaScript or TypeScript script from its tokens.
package javascript

import (
	"cmp"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

type reader struct {
	*token.Stream
	program.Program
	text string
	// modules are those imported, less any node: prefix.
	modules map[string]bool
	// tryEnd and tidyEnd are where the furthest try block, and catch or finally block, seen so far end.
	tryEnd, tidyEnd int
	// aborts says that the script can cut a request short by some means of its own.
	aborts bool
}

// Read returns what a JavaScript or TypeScript script does.
func Read(text string) *program.Program {
	r := &reader{Stream: token.JavaScript(text), text: text, modules: map[string]bool{}}
	if r.Broken {
		return &program.Program{Unreadable: true}
	}
	for i := range r.Len() {
		switch r.Kind(i) {
		case token.Name:
			r.readName(i)
		case token.String:
			r.readString(i)
		}
	}
	for i := range r.Requests {
		if r.aborts && r.Requests[i].Wait == program.Forever {
			r.Requests[i].Wait = program.Unclear
		}
	}
	r.readInterface()
	r.Texts = r.texts
	return &r.Program
}

func (r *reader) mark(first, last int, name string) program.Mark {
	return program.Mark{Span: r.Span(first, last), Name: name}
}

func (r *reader) readString(i int) {
	value, before := r.Value(i), r.Text(i-1)
	called := before == "(" && r.Text(i+1) == ")" && (r.Text(i-2) == "require" || r.Text(i-2) == "import") && r.Text(i-3) != "."
	switch {
	case called || before == "from" || before == "import":
		r.Imports = append(r.Imports, program.Import{Mark: r.mark(i, i, value), Optional: i < r.tryEnd || i < r.tidyEnd || r.importsTypes(i)})
		r.modules[strings.TrimPrefix(value, "node:")] = true
	case r.isKey(i):
		r.Fields = append(r.Fields, value)
	case program.IsSystemPath(value):
		r.Hazards = append(r.Hazards, r.mark(i, i, value))
	}
}

// importsTypes reports whether the module named at a token is needed only by the type checker.
func (r *reader) importsTypes(i int) bool {
	return r.Text(i-1) == "from" && r.Text(r.Pair(i-2)-1) == "type"
}

func (r *reader) isKey(i int) bool {
	return r.Text(i+1) == ":" && (r.Text(i-1) == "{" || r.Text(i-1) == ",")
}

func (r *reader) readName(i int) {
	switch name := r.Text(i); {
	case r.isKey(i):
		r.Fields = append(r.Fields, name)
	case name == "try":
		r.tryEnd = max(r.tryEnd, r.Pair(i+1))
	case name == "catch" || name == "finally":
		r.readHandler(i)
	case name == "throw":
		r.Fails = append(r.Fails, r.mark(i, i, name))
	case name == "env" && r.Text(i-2) == "process":
		if variable := r.Text(i + 2); r.Text(i+1) == "." && r.Text(i+3) != "=" {
			r.Environment = append(r.Environment, r.mark(i-2, i+2, variable))
		} else if r.Text(i+1) == "[" && r.Kind(i+2) == token.String {
			r.Environment = append(r.Environment, r.mark(i-2, i+3, r.Value(i+2)))
		}
	case r.Text(i+1) == "(" && r.Text(i-1) != "function":
		r.readCall(i)
	}
}

// readHandler records a catch block that is empty, without even a comment, after more than a short attempt.
func (r *reader) readHandler(i int) {
	block := i + 1
	if r.Text(block) == "(" {
		block = r.Next(block)
	}
	if r.Text(i-1) != "}" || r.Text(block) != "{" {
		return
	}
	isEmptyCatch := r.Text(i) == "catch" && r.Text(block+1) == "}"
	if isEmptyCatch && i >= r.tidyEnd && !r.IsExplained(block, block+1) && r.attemptMatters(i) {
		r.Swallowed = append(r.Swallowed, r.mark(i, block+1, "catch {}"))
	}
	r.tidyEnd = max(r.tidyEnd, r.Pair(block))
}

// attemptMatters reports whether the try block before a catch does more than try something optional.
func (r *reader) attemptMatters(catch int) bool {
	const shortAttempt = 60
	open := r.Pair(catch - 1)
	isOwnStep := r.startsLine(open-1) && !r.Has(r.Inside(open), "loadEnvFile", "require", "import")
	return catch-open > shortAttempt || isOwnStep || program.Matters(r.Source(r.Inside(open)))
}

// startsLine reports whether a token has no indentation, as a statement at the top level has none.
func (r *reader) startsLine(i int) bool {
	at := r.Span(i, i).Start
	return at == 0 || r.text[at-1] == '\n'
}

func (r *reader) readCall(i int) {
	name, first := r.Dotted(i)
	mark := r.mark(first, r.Pair(i+1), name)
	switch name {
	case "JSON.parse", "yaml.load", "YAML.parse":
		r.Parses = append(r.Parses, mark)
	case "JSON.stringify":
		r.EmitsJSON = true
		var keys []program.Mark
		for _, key := range r.KeysOf(i + 2) {
			keys = append(keys, r.mark(key, key, cmp.Or(r.Value(key), r.Text(key))))
		}
		r.Dumped = append(r.Dumped, keys)
	case "process.exit":
		if code := r.Text(i + 2); code != ")" && code != "0" {
			r.Fails = append(r.Fails, mark)
		}
	case "fetch", "https.get", "https.request", "http.get", "http.request", "axios", "axios.get", "axios.post", "axios.put", "axios.patch", "axios.delete":
		if r.Text(first-1) != "." && r.Text(r.Next(i+1)) != "{" {
			r.readRequest(mark, i)
		}
	default:
		r.readMethod(mark, i)
	}
}

func (r *reader) readMethod(mark program.Mark, i int) {
	switch r.Text(i) {
	case "setTimeout", "AbortController", "race":
		r.aborts = r.aborts || r.Text(i) != "setTimeout" || r.Text(i-1) == "."
	case "exec", "execSync", "execFile", "execFileSync", "spawn", "spawnSync":
		items := r.Items(i + 1)
		if len(items) == 0 || r.Text(i) == "exec" && r.Text(i-1) == "." {
			return
		}
		words := r.Words(items[0], program.Dynamic)
		if len(items) > 1 && len(words) > 0 && !strings.HasPrefix(r.Text(items[1].From), "{") {
			if words = append(words, r.Words(items[1], program.Dynamic)...); r.Text(items[1].From) != "[" {
				words = append(words, program.Dynamic+"@")
			}
		}
		r.Spawn(mark, words, r.Has(r.Inside(i+1), "timeout"))
	case "readFile", "readFileSync":
		if r.Kind(i+2) == token.String {
			r.Files = append(r.Files, program.Mark{Span: mark.Span, Name: r.Value(i + 2)})
		}
	case "rm", "rmSync", "unlink", "unlinkSync":
		change := program.DeletesFile
		if r.Has(r.Inside(i+1), "recursive") {
			change = program.DeletesFiles
		}
		if i >= r.tidyEnd && !program.IsScratch(r.Source(r.Inside(i+1))) {
			r.Effects = append(r.Effects, program.Effect{Mark: mark, Change: change})
		}
	}
}

func (r *reader) readRequest(mark program.Mark, i int) {
	method, wait := strings.TrimPrefix(mark.Name, "axios."), program.Forever
	for n, item := range r.Items(i + 1) {
		settings, whole := r.object(item)
		if given, ok := r.Literal(settings.get("method")); ok {
			method = given
		}
		isVariable := item.Len() == 1 && r.Kind(item.From) == token.Name
		maySetTimeout := !whole && (r.Text(item.From) == "{" || isVariable && (n > 0 || method != "fetch"))
		if settings.has("timeout") || settings.has("signal") {
			wait = program.Bounded
		} else if maySetTimeout && wait == program.Forever {
			wait = program.Unclear
		}
	}
	if mark.Name == "fetch" && wait == program.Forever {
		wait = program.Bounded // Node and Bun give up after five minutes.
	}
	r.Requests = append(r.Requests, program.Request{Mark: mark, Wait: wait})
	r.Send(mark, method)
}

type property struct {
	name  string
	key   int
	value token.Range
}

type object []property

func (o object) get(name string) token.Range {
	for _, p := range o {
		if p.name == name {
			return p.value
		}
	}
	return token.Range{}
}

func (o object) has(name string) bool { return o.get(name).Len() > 0 }

// object reads an object literal, and reports whether the range is one whose keys are all known.
func (r *reader) object(value token.Range) (object, bool) {
	if value.Len() <= 0 || r.Text(value.From) != "{" {
		return nil, false
	}
	var properties object
	whole := true
	for _, item := range r.Items(value.From) {
		name := r.Value(item.From)
		if r.Kind(item.From) == token.Name {
			name = r.Text(item.From)
		}
		switch {
		case name == "":
			whole = false
		case r.Text(item.From+1) == ":":
			properties = append(properties, property{name, item.From, token.Range{From: item.From + 2, To: item.To}})
		default:
			properties = append(properties, property{name, item.From, item})
		}
	}
	return properties, whole
}

func (r *reader) texts(yield func(string) bool) {
	for i := range r.Len() {
		text := r.Value(i)
		if r.Kind(i) == token.Name || r.Kind(i) == token.Regexp {
			text = r.Text(i)
		}
		if text != "" && !yield(text) {
			return
		}
	}
}
