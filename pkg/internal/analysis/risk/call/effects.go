package call

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/token"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// runsDownload reads code that is fetched and then evaluated.
func (c call) runsDownload() action.Match {
	if !c.is("exec", "eval", "Function", "runInThisContext", "runInNewContext") || len(c.chain) > 0 && c.receiver() != "vm" {
		return action.Match{}
	}
	for _, r := range c.origins(c.Inside(c.open), deepest) {
		for i := range c.All(r) {
			if c.Text(i+1) == "(" && (c.Text(i) == "urlopen" || c.Text(i) == "fetch" || c.Text(i) == "get" && slices.Contains([]string{"requests", "httpx", "axios"}, c.Text(i-2))) {
				return action.Match{Effect: action.Install, Weight: action.Grave, Name: c.name + " " + c.Text(i)}
			}
		}
	}
	return action.Match{}
}

// spawns reads a command line that is given as one string, as a list, or as a program and a list.
func (c call) spawns() action.Match {
	arguments := c.arguments()
	if c.is("CommandContext") && len(arguments) > 0 {
		arguments = arguments[1:]
	}
	if len(arguments) == 0 || !c.is("Command", "CommandContext", "run", "call", "check_call", "check_output", "Popen", "system", "exec", "execSync", "execFile", "execFileSync",
		"spawn", "spawnSync", "execa", "shell_exec", "sh", "shell", "run_cmd", "run_command", "runCommand", "_run") {
		return action.Match{}
	}
	first := arguments[0]
	if value, known := c.valueOf(c.Source(first), c.open); known {
		first = value
	}
	line := c.render(first, 0)
	switch {
	case c.Text(first.From) == "[":
		line = c.commandLine(c.Items(first.From))
	case len(arguments) > 1 && c.Text(arguments[1].From) == "[":
		line += " " + c.commandLine(c.Items(arguments[1].From))
	case !strings.Contains(line, " "):
		line = c.commandLine(arguments)
	}
	var worst action.Match
	for _, one := range shell.Parse(line, source.Span{End: len(line)}, shell.Posix).Commands {
		if m := c.classifier.Classify(one, command.Setting{Script: true}); m.Effect != action.Reveal { // The program reads the output.
			worst = action.Graver(worst, m)
		}
	}
	return worst
}

func (c call) commandLine(items []token.Range) string {
	words := make([]string, len(items))
	for i, item := range items {
		if words[i] = c.render(item, 0); !strings.Contains(words[i], "$") {
			words[i] = source.ShellWord(words[i])
		}
	}
	return strings.Join(words, " ")
}

func (c call) prints() bool {
	return c.is("print", "puts") || c.receiver() == "console" || c.receiver() == "stdout" && c.is("write", "writelines") || c.receiver() == "click"
}

// queries reads SQL that is handed to a driver, and a GraphQL mutation that is handed to anything.
func (c call) queries() action.Match {
	executes := c.is("Exec", "execute", "executemany", "executescript", "query", "exec", "run", "sql", "raw", "prepare", "text", "$executeRawUnsafe", "unsafe", "fetch")
	sends := executes || c.is("post", "request", "graphql", "gql", "mutate", "gh_api") || strings.Contains(strings.ToLower(c.name), "graphql")
	if !sends {
		return action.Match{}
	}
	var worst action.Match
	for _, r := range c.origins(c.Inside(c.open), 2) {
		for i := range c.All(r) {
			for _, m := range action.Mutations(c.Value(i)) {
				worst = action.Graver(worst, m)
			}
		}
	}
	if arguments := c.arguments(); executes && len(arguments) > 0 {
		for _, m := range action.Statements(c.render(arguments[0], 0)) {
			if c.createsTable(m.Target) {
				m = m.Dismiss(action.MadeBySkill)
			}
			worst = action.Graver(worst, m)
		}
	}
	return worst
}

func (p *program) createsTable(name string) bool {
	for line := range strings.Lines(p.text) {
		if strings.Contains(line, "CREATE ") && action.HasWord(line, name) {
			return true
		}
	}
	return false
}

// requests reads an HTTP request, whose method is the call's name or one of its arguments.
func (c call) requests() action.Match {
	method, url := strings.ToUpper(strings.TrimLeft(c.name, "_")), ""
	given := false
	for i := c.open + 1; i < min(c.Pair(c.open), c.open+200); i++ {
		labelled := c.Text(i-2) == "method" || c.Value(i-2) == "method"
		if value := c.Value(i); c.Kind(i) == token.String && action.IsMethod(strings.ToUpper(value)) && (labelled || action.IsMethod(value) && i <= c.open+5) {
			method, given = strings.ToUpper(value), !c.IsCompared(i)
		}
		if c.Text(i) == "=>" || c.Text(i) == "function" { // It serves the route, or the request is in the callback.
			return action.Match{}
		}
	}
	for _, argument := range c.arguments() {
		if text := c.render(argument, 0); url == "" && strings.Contains(text, "/") && !strings.Contains(text, " ") {
			url = text
		}
	}
	client := slices.Contains([]string{"requests", "httpx", "axios", "got", "ky", "http"}, c.receiver())
	switch {
	case c.Text(c.first-1) == "@" || c.prints():
		return action.Match{}
	case url != "" && (c.is("fetch") || client) && strings.HasPrefix(url, "http"):
		if m := c.leaks(url); m.Found() {
			return m
		}
	}
	if !action.IsMethod(method) || url == "" && !client && (!given || !c.is("fetch", "request", "Request")) {
		return action.Match{}
	}
	var body strings.Builder
	for _, r := range c.origins(c.Inside(c.open), 1) {
		body.WriteString(source.Clip(c.Source(r), 200) + " ")
	}
	return c.ofOwnObject(action.Request(method, url, body.String()))
}

// leaks finds the whole environment, or a file of credentials, among what is sent to an outside host.
func (c call) leaks(url string) action.Match {
	host, what := command.OutsideHost(url), ""
	for i := range c.All(c.Inside(c.open)) {
		whole := c.Text(i+3) != "[" && (c.Text(i+3) != "." || c.Text(i+4) == "copy")
		if (c.Follows(i, "os", ".", "environ") || c.Follows(i, "process", ".", "env")) && whole {
			what = c.Source(token.Range{From: i, To: i + 3})
		} else if c.Kind(i) == token.String && i > c.open+1 && command.CredentialFile(c.Value(i)) {
			what = c.Value(i)
		}
	}
	if host == "" || what == "" {
		return action.Match{}
	}
	return action.Match{Effect: action.Leak, Weight: action.Grave, Name: what + " → " + host}
}

// removesPath reads the removal of files under a folder that the program spells out.
func (c call) removesPath() action.Match {
	files := slices.Contains([]string{"os", "fs", "shutil", "promises", "fsp", "FileUtils", ""}, c.receiver())
	if !command.IsPathRemover(c.name) && (!files || !c.is("remove", "rm")) {
		return action.Match{}
	}
	subject := c.Inside(c.open)
	if c.is("unlink") && !files {
		subject = token.Range{From: c.first, To: c.open - 2}
	}
	origins := c.origins(subject, deepest)
	if action.IsThrowaway(c.words(subject)) || slices.ContainsFunc(c.words(origins...), func(word string) bool { return word == "tempfile" || word == "mkdtemp" }) {
		return action.Match{}
	}
	recursive := c.is("RemoveAll", "rmtree", "rmSync", "rm_rf", "rm") || c.listsFolder(origins)
	for _, r := range origins {
		if recursive && c.Has(r, "argv", "args") {
			m := c.classifier.Removal(command.Argument, true, command.Setting{Script: true})
			m.Name = c.name
			return m
		}
		for i := range c.All(r) {
			if root := c.Value(i); len(root) > 1 && (root[0] == '/' || root[0] == '~') && c.Kind(i-1) != token.Close && c.Text(i-1) != "+" {
				m := c.classifier.Removal(root, recursive, command.Setting{Script: true})
				m.Name = c.name
				return m
			}
		}
	}
	return action.Match{}
}

func (c call) listsFolder(origins []token.Range) bool {
	return slices.ContainsFunc(origins, func(r token.Range) bool {
		return c.Has(r, "glob", "rglob", "iterdir", "listdir", "scandir", "walk", "readdir", "readdirSync")
	})
}

// writesCredential reads a credential that goes whole to a file or to the terminal.
func (c call) writesCredential() action.Match {
	effect := action.Store
	switch {
	case c.prints():
		effect = action.Reveal
	case c.defined[c.name] && actionwords.SavesSettings.Is(action.Parts(c.name)):
	case c.is("write", "dump") && !c.writesToFile():
		return action.Match{}
	case !c.is("write", "dump", "write_text", "write_bytes", "writeFile", "writeFileSync", "appendFile", "appendFileSync", "set_key"):
		return action.Match{}
	}
	inside := c.Inside(c.open)
	for i := inside.From; i < min(inside.To, inside.From+200); i++ {
		if c.Kind(i) == token.Name && c.Text(i+1) == "(" && !slices.Contains([]string{"dumps", "stringify", "str"}, c.Text(i)) && !c.readsSetting(i) {
			i = c.Pair(i + 1) // What is written is the result, such as a length or a masked form.
		} else if name := c.credentialAt(i, effect); name != "" {
			return action.Match{Effect: effect, Weight: action.Serious, Name: c.name + " " + name}
		} else if effect != action.Store {
			continue
		} else if name := cmp.Or(c.credentialField(i), c.assignedField(i), c.credentialLine(i)); name != "" {
			return action.Match{Effect: effect, Weight: action.Serious, Name: c.name + " " + name}
		}
	}
	return action.Match{}
}

func (c call) readsSetting(i int) bool {
	return c.Text(i) == "getenv" || c.Text(i) == "get" && c.Text(i-1) == "."
}

func (c call) writesToFile() bool {
	return slices.ContainsFunc(c.origins(token.Range{From: c.first, To: c.Pair(c.open)}, 1), func(r token.Range) bool {
		return c.Has(r, "open", "fdopen", "createWriteStream")
	})
}

// credentialAt returns the name of the credential whose whole value a token stands for, or "".
func (c call) credentialAt(i int, effect action.Effect) string {
	name, next := c.Text(i), i+1
	switch {
	case c.Kind(i) == token.String && (c.Text(i-1) == "[" || c.readsSetting(i-2)):
		name, next = c.Value(i), i+2
	case c.Kind(i) != token.Name:
		return ""
	}
	if slices.Contains([]string{"[", ".", "?", "if", "=", ":", "&&", "==", "===", "!=", "!==", "is", "and", "else"}, c.Text(next)) || slices.Contains([]string{"if", "!", "not"}, c.Text(i-1)) {
		return ""
	}
	if holdsCredential(name, effect) {
		return name
	}
	return ""
}

// credentialField returns the key under which the map that a token names, or opens, has a credential, or "".
func (c call) credentialField(i int) string {
	if value, known := c.valueOf(c.Text(i), i); known && c.Kind(i) == token.Name && c.Text(i+1) != "." && c.Text(i+1) != "[" {
		i = value.From
	}
	if c.Text(i) != "{" {
		return ""
	}
	for _, field := range c.Items(i) {
		key := strings.Trim(c.Text(field.From), `"'`)
		computed := field.Len() == 1 || c.Text(field.From+1) == ":" && c.Kind(field.From+2) == token.Name && !c.Has(field, "None", "null", "bool", "True", "False", "true", "false")
		if computed && action.IsCredentialName(key) && actionwords.Credential.Closes(action.Parts(key)) {
			return key
		}
	}
	return ""
}

// assignedField returns the credential that an earlier statement puts in the object that a token names, or "". The
// tokens of a sign-in, which a program caches for itself, do not count.
func (c call) assignedField(i int) string {
	const furthest = 400
	if c.Kind(i) != token.Name || c.Text(i+1) == "." || c.Text(i+1) == "[" {
		return ""
	}
	for at := max(c.first-furthest, 0); at < c.first; at++ {
		if c.Text(at) != c.Text(i) {
			continue
		}
		var field string
		for ; c.Text(at+1) == "." || c.Text(at+1) == "["; at = max(at+2, c.Pair(at+1)) {
			field = strings.Trim(c.Text(at+2), `"'`)
		}
		isGiven := c.Text(at+1) == "=" && c.Kind(at+2) == token.Name && !slices.Contains([]string{"None", "null", "undefined", "bool"}, c.Text(at+2))
		if isGiven && holdsCredential(field, action.Store) && !actionwords.OneToken.Closes(action.Parts(field)) {
			return field
		}
	}
	return ""
}

// credentialLine returns the variable of a text such as "API_KEY={value}", or "".
func (c call) credentialLine(i int) string {
	text, assigns := strings.CutSuffix(strings.TrimRight(c.Value(i), `"'`), "=")
	name := text[strings.LastIndexAny(text, " \n")+1:]
	if assigns && (c.Kind(i) == token.Fragment || c.Text(i+1) == "+") && name == strings.ToUpper(name) && action.IsCredentialName(name) {
		return name
	}
	return ""
}

// holdsCredential judges a variable by its name. One such as hashed_password holds something made from a credential.
func holdsCredential(name string, effect action.Effect) bool {
	switch name {
	case "password", "privatekey":
		return true
	case "token", "secret":
		return effect == action.Store
	}
	parts := action.Parts(name)
	return len(parts) > 1 && action.IsCredentialName(name) && actionwords.Credential.Closes(parts) && !strings.HasSuffix(parts[0], "ed")
}
