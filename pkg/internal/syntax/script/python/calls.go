package python

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
)

// readCalls goes once through the tokens for everything but the command line.
func (r *reader) readCalls() {
	globalTimeout := false
	for n, l := range r.lines {
		for i := l.From; i < l.To; i++ {
			switch kind := r.Kind(i); {
			case kind == token.String:
				r.readString(i)
			case kind != token.Name:
			case r.Text(i) == "environ" && r.Text(i+1) == "[" && r.Text(r.Next(i+1)) != "=":
				r.readVariable(i + 1)
			case r.Text(i+1) == "(" && r.Text(i-1) != "def":
				r.readCall(n, i)
				globalTimeout = globalTimeout || r.Text(i) == "setdefaulttimeout" || r.Text(i) == "alarm"
			}
		}
	}
	if globalTimeout {
		for i := range r.Requests {
			r.Requests[i].Wait = program.Bounded
		}
	}
}

func (r *reader) readString(i int) {
	switch value := r.Value(i); {
	case r.Text(i+1) == ":" && (r.Text(i-1) == "{" || r.Text(i-1) == ","), r.Text(i-1) == "[" && r.Follows(i+1, "]", "="):
		r.Fields = append(r.Fields, value)
	case program.IsSystemPath(value):
		r.Hazards = append(r.Hazards, r.mark(i, i, value))
	}
}

func (r *reader) readVariable(open int) {
	if r.Kind(open+1) == token.String {
		r.Environment = append(r.Environment, r.mark(open+1, open+1, r.Value(open+1)))
	}
}

func (r *reader) readCall(n, i int) {
	name, first := r.fullName(i)
	mark := r.mark(first, r.Pair(i+1), name)
	if top, _, dotted := strings.Cut(name, "."); dotted && r.modules[top] && top != "asyncio" && top != "subprocess" {
		switch name[strings.LastIndexByte(name, '.')+1:] {
		case "main", "cli", "app", "run", "Fire", "docopt", "parse_args", "run_path", "run_module":
			r.delegates = true
		}
	}
	switch name {
	case "os.getenv", "os.environ.get":
		r.readVariable(i + 1)
	case "json.load", "json.loads", "yaml.safe_load", "yaml.load", "csv.reader", "csv.DictReader", "tomllib.load", "tomllib.loads",
		"xml.etree.ElementTree.parse", "xml.etree.ElementTree.fromstring", "pandas.read_csv", "ast.parse":
		r.Parses = append(r.Parses, mark)
	case "open":
		args := r.arguments(i + 1)
		if file, ok := r.Literal(args.at(0, "file")); ok && !strings.ContainsAny(r.Source(args.at(1, "mode")), "wax") {
			r.Files = append(r.Files, program.Mark{Span: mark.Span, Name: file})
		}
	case "json.dump", "json.dumps":
		r.EmitsJSON = true
		var keys []program.Mark
		for _, key := range r.KeysOf(i + 2) {
			if r.Kind(key) == token.String {
				keys = append(keys, r.mark(key, key, r.Value(key)))
			}
		}
		r.Dumped = append(r.Dumped, keys)
	case "sys.exit", "exit":
		if code := r.Text(i + 2); code != ")" && code != "0" {
			r.Fails = append(r.Fails, mark)
		}
	case "os.fork", "os.getuid", "os.killpg", "fcntl.flock", "os.startfile":
		r.Hazards = append(r.Hazards, mark)
	case "subprocess.run", "subprocess.call", "subprocess.check_call", "subprocess.check_output", "subprocess.Popen",
		"os.system", "os.execv", "os.execvp", "os.execve", "os.execvpe", "runpy.run_path", "runpy.run_module":
		args := r.arguments(i + 1)
		r.Spawn(mark, r.Words(args.at(0, "args"), program.Dynamic), args.has("timeout"))
	case "shutil.rmtree":
		r.readRemoval(n, mark, r.Inside(i+1), program.DeletesFiles)
	case "os.remove", "os.unlink":
		r.readRemoval(n, mark, r.Inside(i+1), program.DeletesFile)
	case "urllib.request.Request":
		method, _ := r.Literal(r.arguments(i + 1).named["method"])
		r.Send(mark, method)
	default:
		if r.Text(i) == "unlink" && r.Text(i-1) == "." {
			from := max(min(first, r.Pair(i-2)-1), r.lines[n].From)
			r.readRemoval(n, r.mark(from, r.Pair(i+1), "unlink"), token.Range{From: from, To: i}, program.DeletesFile)
		}
		r.readRequest(mark, i)
	}
}

func (r *reader) readRemoval(n int, mark program.Mark, target token.Range, change program.Change) {
	function := r.lines[n].function
	tidiesUp := r.under(n, "finally", "except") || function >= 0 && program.IsScratch(r.Text(r.head(function)+1))
	if !tidiesUp && !r.modules["tempfile"] && !program.IsScratch(r.Source(target)) {
		r.Effects = append(r.Effects, program.Effect{Mark: mark, Change: change})
	}
}

func (r *reader) readRequest(mark program.Mark, i int) {
	method := r.Text(i)
	switch method {
	case "get", "post", "put", "patch", "delete", "head", "request", "urlopen", "urlretrieve", "Client", "AsyncClient", "ClientSession", "Session":
	default:
		return
	}
	library := strings.TrimSuffix(mark.Name, "."+method)
	if library != "requests" && library != "urllib.request" && library != "httpx" && library != "aiohttp" {
		return
	}
	if top, _, _ := strings.Cut(library, "."); !r.modules[top] {
		return // A variable that happens to have the library's name.
	}
	args, wait := r.arguments(i+1), program.Forever
	timeout := args.named["timeout"]
	if method == "urlopen" {
		timeout = args.at(2, "timeout")
	}
	switch {
	case timeout.Len() > 0 && r.Source(timeout) != "None", timeout.Len() == 0 && (library == "httpx" || library == "aiohttp"):
		wait = program.Bounded
	case args.spread || args.spreadNamed || method == "Session" || timeout.Len() > 0: // None is a choice.
		wait = program.Unclear
	}
	r.Requests = append(r.Requests, program.Request{Mark: mark, Wait: wait})
	if method == "request" {
		method, _ = r.Literal(args.at(0, "method"))
	}
	r.Send(mark, method)
}
