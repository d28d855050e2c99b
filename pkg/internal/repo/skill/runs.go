package skill

import (
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pointerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// call is what a page or a script does with a path that it holds.
type call struct {
	// reads says that the path stands in code, and not in a comment, a message or a comparison.
	reads bool
	// runs says that a script at the path is run, and certain that it would be whatever its name.
	runs, certain bool
	// mayRun says that it is as likely as not.
	mayRun bool
	// command and args are known when the path is the program, or what an interpreter is given.
	command *shell.Command
	args    []shell.Word
}

// makesRun reports whether a script counts as run. One outside the skill gets the benefit of the doubt, unless its
// path is spelled out.
func (c call) makesRun(script *Resource, spelledOut bool) bool {
	return c.runs || c.mayRun && (!script.External || spelledOut)
}

type callKey int

func (r *Resource) callAt(span source.Span) call {
	page := r.IsPage()
	return Once(r, callKey(span.Start), func() call {
		if page {
			return r.callInPage(span)
		}
		if _, isShell := r.dialect(); !isShell && !r.IsPlaybook() {
			return r.callInProgram(span)
		}
		if c, script := r.commandAt(span.End - 1); c != nil && isOnlyInspected(c, script) {
			return call{reads: true}
		} else if c != nil {
			return callIn(c, span)
		}
		return r.callInList(span)
	})
}

// callInList tells whether a shell's loop or array lists a path, which is then no command's word.
func (r *Resource) callInList(span source.Span) call {
	lead := strings.TrimSpace(leadOf(r.text(), span.Start))
	if r.IsPage() {
		lead = lead[strings.LastIndexByte(lead, '`')+1:]
	}
	listed := !strings.Contains(lead, "#") && (strings.HasPrefix(lead, "for ") || strings.Contains(lead, "=("))
	return call{reads: listed, runs: listed}
}

// leadOf returns the part of a line that comes before an offset, or its last few hundred bytes.
func leadOf(text string, offset int) string {
	lead := text[max(offset-maxPathLength, 0):offset]
	return lead[strings.LastIndexByte(lead, '\n')+1:]
}

// dialect returns the shell that a script or a runner's file is written in.
func (r *Resource) dialect() (shell.Dialect, bool) {
	if r.Ext() != "" && r.Ext() != ".command" && runnerOf(r.Path) == nil {
		return shell.DialectOf(r.Ext()[1:])
	}
	first, _, _ := strings.Cut(r.text(), "\n")
	return shell.Posix, !strings.HasPrefix(first, "#!") || strings.Contains(first, "sh") || runnerOf(r.Path) != nil
}

type shellKey struct {
	span    source.Span
	dialect shell.Dialect
}

// Shell returns some consecutive lines of [Resource.ShellText], parsed once for all who read them. They must not change it.
func (r *Resource) Shell(lines []source.Span, dialect shell.Dialect) *shell.Script {
	text, span := r.ShellText(), source.Span{Start: lines[0].Start, End: lines[len(lines)-1].End}
	return Once(r, shellKey{span, dialect}, func() *shell.Script { return shell.ParseLines(text, lines, dialect) })
}

// commandAt returns the innermost shell command that holds an offset, or nil, and all the commands around it.
func (r *Resource) commandAt(offset int) (command *shell.Command, script []*shell.Command) {
	lines, dialect := r.shellAround(offset)
	if len(lines) == 0 {
		return nil, nil
	}
	all := r.Shell(lines, dialect).Commands
	after := sort.Search(len(all), func(i int) bool { return all[i].Span.Start > offset })
	const mostNested = 32
	for i := after - 1; i >= max(after-mostNested, 0); i-- {
		if all[i].Span.Contains(offset) {
			return all[i], all
		}
	}
	return nil, nil
}

// shellAround returns the lines around an offset that may be shell: a whole script, a block or span of code, a line of
// front matter or of prose, or a string in a program.
func (r *Resource) shellAround(offset int) ([]source.Span, shell.Dialect) {
	file, err := r.Text()
	if err != nil {
		return nil, shell.Posix
	}
	if r.IsPlaybook() {
		return []source.Span{commandInLine(file, offset)}, shell.Posix
	} else if !r.IsPage() {
		if dialect, isShell := r.dialect(); isShell {
			return []source.Span{file.All()}, dialect
		}
		return r.commandString(offset), shell.Posix
	}
	doc := r.Prose().Doc
	if span, ok := doc.CodeSpanAt(offset); ok {
		return []source.Span{span}, shell.Posix
	}
	if at := doc.BlockAt(offset); at != markdown.None && doc.Blocks[at].Kind == markdown.Code {
		if dialect, isShell := shell.DialectOf(doc.Blocks[at].Lang); isShell || doc.Blocks[at].Lang == "!" {
			return doc.Blocks[at].Lines, dialect
		}
	}
	return []source.Span{commandInLine(doc.File, offset)}, shell.Posix
}

// commandInLine returns the part of a line that may be a command: from the first interpreter or task runner before an
// offset, or else from the line's start or its YAML key.
func commandInLine(file *source.File, offset int) source.Span {
	near := source.New("", file.Text[max(offset-maxPathLength, 0):min(offset+maxPathLength, len(file.Text))])
	shift := max(offset-maxPathLength, 0)
	line := near.LineAt(offset - shift)
	line = source.Span{Start: line.Start + shift, End: line.End + shift}
	if key := strings.LastIndex(file.Text[line.Start:offset], ": "); key >= 0 {
		line.Start += key + len(": ")
	}
	for at := line.Start; at <= offset; {
		end := source.NextAny(file.Text[:line.End], at, " \t\"'")
		if word := file.Text[at:end]; isInterpreter(word) || runnerNamed(word) != nil {
			line.Start = at
			break
		}
		at = end + 1
	}
	if text := file.Slice(line); len(text) > 1 && (text[0] == '"' || text[0] == '\'') && text[len(text)-1] == text[0] {
		return line.Sub(1, len(text)-1)
	}
	return source.Span{Start: line.Start, End: max(line.Start+len(strings.TrimRight(file.Slice(line), ".")), offset)}
}

// isOnlyInspected reports whether a command sets a variable that is used, and never in a way that could run it.
func isOnlyInspected(c *shell.Command, script []*shell.Command) (used bool) {
	if c.Name != "" || len(c.Assigns) != 1 {
		return false
	}
	for _, other := range script {
		words := append([]shell.Word{other.Program}, other.Args...)
		for _, assign := range other.Assigns {
			words = append(words, assign.Value)
		}
		for _, word := range words {
			if word.Expands && source.Contains(word.Text, "$"+c.Assigns[0].Name, "${"+c.Assigns[0].Name) {
				if used = true; callIn(other, word.Span).runs {
					return false
				}
			}
		}
	}
	return used
}

// callIn tells what a command does with the word that holds a span.
func callIn(c *shell.Command, span source.Span) call {
	holds := func(word shell.Word) bool { return word.Span.Contains(span.End - 1) }
	inText := func(word shell.Word) bool {
		return holds(word) && strings.ContainsAny(word.Text, " \n") && !strings.HasPrefix(word.Text, "$(") && word.Span.Len() > span.Len()+2
	}
	if holds(c.Program) {
		return call{reads: true, runs: true, certain: strings.Contains(c.Program.Text, "/"), command: c, args: c.Args}
	}
	if prints(c.Name) || slices.ContainsFunc(c.Args, inText) || slices.ContainsFunc(c.Assigns, func(a shell.Assign) bool { return strings.Contains(a.Value.Text, "\n") }) {
		return call{}
	}
	isPipedIn := c.Name == "cat" && c.To != nil && !inspects(c.To.Name)
	at := slices.IndexFunc(c.Args, holds)
	switch {
	case at >= 0 && (isInterpreter(c.Name) || at == 0 && c.Program.Expands) && !slices.ContainsFunc(c.Args[:at], endsInterpreterArguments):
		return call{reads: true, runs: true, certain: shell.IsShell(c.Name) || c.Name == "source" || c.Name == ".", command: c, args: c.Args[at+1:]}
	case slices.ContainsFunc(c.Redirects, func(r shell.Redirect) bool { return r.Writes() && holds(r.Target) }):
		return call{}
	}
	// Any other program may run what it is given, as psql and a script's own helper functions do.
	mayRun := !inspects(c.Name) && !onlyChecks(c) && !source.Contains(c.Name, "copy", "link", "exist", "path") || c.Name == "join-path"
	return call{reads: true, runs: isPipedIn || mayRun}
}

// endsInterpreterArguments tells a word after which an interpreter's arguments are a script's or a module's.
func endsInterpreterArguments(word shell.Word) bool {
	return IsScriptName(word.Text) || word.Text == "-m" || word.Text == "-n" || word.Text == "--check"
}

func onlyChecks(c *shell.Command) bool {
	return isInterpreter(c.Name) && slices.ContainsFunc(c.Args[:min(len(c.Args), 2)], func(word shell.Word) bool {
		return word.Text == "-n" || word.Text == "--check" || word.Text == "py_compile"
	})
}

func isInterpreter(name string) bool {
	switch name {
	case "source", ".", "node", "bun", "bunx", "deno", "tsx", "ts-node", "npx", "uv", "uvx", "poetry", "pipenv", "py", "ruby", "perl", "php", "pwsh", "powershell",
		"java", "rscript", "lua", "swift", "osascript", "luajit", "rust-script", "jbang", "kotlin", "groovy", "julia", "elixir", "dart", "dotnet", "nu", "tclsh", "cscript":
		return true
	}
	return shell.IsShell(name) || strings.HasPrefix(name, "python") && strings.Trim(name[len("python"):], "23.0156789") == ""
}

func prints(name string) bool {
	switch name {
	case "echo", "printf", "log", "info", "warn", "error", "die", "fail", "usage", "write-host", "write-output", "write-warning", "write-error", "rem", "::":
		return true
	}
	return false
}

// inspects tells the programs that read, test or move the files that they are given, and never run them.
func inspects(name string) bool {
	switch name {
	case "cat", "less", "more", "head", "tail", "grep", "rg", "sed", "awk", "jq", "diff", "cmp", "wc", "ls", "stat", "file", "find", "test", "[", "[[", "which", "type",
		"cp", "mv", "ln", "rm", "install", "touch", "chmod", "chown", "tar", "zip", "git", "curl", "wget", "dirname", "basename", "pgrep", "pkill",
		"shellcheck", "ruff", "mypy", "eslint", "prettier", "shasum", "sha256sum", "vi", "vim", "nano", "code", "test-path", "get-content", "copy-item":
		return true
	}
	return false
}

// callInPage decides whether a page says to run a script that it names.
func (r *Resource) callInPage(span source.Span) call {
	page := r.Prose()
	at := page.Doc.BlockAt(span.Start)
	var found call
	c, _ := r.commandAt(span.End - 1)
	if c != nil {
		found = callIn(c, span)
	} else if page.Doc.InCode(span.Start) {
		found = r.callInList(span)
	}
	switch {
	case r.isAutomatic(span.Start):
		return found
	case at == markdown.None || r.isExcused(span.Start):
		return call{}
	}
	block := &page.Doc.Blocks[at]
	_, isShell := shell.DialectOf(block.Lang)
	interpreted := found.command != nil && !found.command.Program.Span.Contains(span.End-1)
	switch inline := page.Doc.InCode(span.Start); {
	case isShell || interpreted:
		return found
	case block.Kind == markdown.Code: // A line that opens with a path is a command, and a line of a tree is not.
		if block.Lang == "" && found.certain && len(strings.TrimSpace(leadOf(r.text(), span.Start))) <= len("$") && !strings.ContainsAny(leadOf(r.text(), span.Start), "│├└") {
			return found
		}
		if block.Lang == "" && found.runs && isCommandLine(c) {
			return found
		}
		return call{mayRun: startsProcess(leadOf(r.text(), span.Start)) || block.Lang == "" && followsRun(page, at)}
	case inline && found.runs && (len(found.args) > 0 || found.command == nil || strings.HasPrefix(r.text()[span.Start:], "./")):
		return found
	case inline && found.command == nil: // It is the argument of a program that only reads it.
		return call{}
	}
	return saysToRun(page, at, linkAround(page.Doc, span))
}

// isCommandLine reports whether a line of a block with no language can be nothing but a command: it sets a variable for
// its program, gives that by a path, or names one that is known to run files.
func isCommandLine(c *shell.Command) bool {
	if c == nil || c.Name == "" || !source.IsAlphanumeric(c.Name[0]) || path.Ext(c.Name) != "" || strings.HasSuffix(c.Program.Text, "/") {
		return false
	}
	return len(c.Assigns) > 0 || source.HasPrefix(c.Program.Text, "./", "bin/", "vendor/bin/") || slices.Contains([]string{"bundle", "rails", "psql", "mysql", "sqlite3"}, c.Name)
}

// isSent reports whether a file hands the document at a span to a server, or says to.
func (r *Resource) isSent(span source.Span) bool {
	if !r.IsPage() {
		return r.callAt(span).reads
	}
	if r.isExcused(span.Start) {
		return false
	}
	if c, _ := r.commandAt(span.End - 1); c != nil && (c.Name == "curl" || c.Name == "wget") {
		return true
	}
	before, _ := r.Prose().SentenceAt(span.Start).Around(linkAround(r.Prose().Doc, span))
	return pointerwords.Sends.In(before[max(len(before)-nearWords, 0):])
}

// isAutomatic reports whether the host itself runs the text at an offset: a hook, or a command that it injects on loading.
func (r *Resource) isAutomatic(offset int) bool {
	s, doc := r.owner, r.Prose().Doc
	if r != s.Entry {
		return false
	}
	if s.Front.Content.Contains(offset) {
		return strings.Contains(leadOf(r.text(), offset), "command") && strings.Contains(s.File.Slice(s.Front.Content), "hooks") ||
			s.Field("hooks") != nil && s.Field("hooks").Span.Contains(offset)
	}
	span, inline := doc.CodeSpanAt(offset)
	block := doc.BlockAt(offset)
	return inline && strings.HasSuffix(r.text()[:span.Start], "!`") || block != markdown.None && doc.Blocks[block].Lang == "!"
}

// isExcused reports whether a page rules out the command at an offset, or leaves it to somebody else.
func (r *Resource) isExcused(offset int) bool {
	page := r.Prose()
	return page.Excuses(offset, prose.NotToDo|prose.OthersAct) || inSpeech(page, offset)
}

// inSpeech reports whether inline code stands in a quotation, which may run over several sentences.
func inSpeech(page *prose.Page, offset int) bool {
	code, inline := page.Doc.CodeSpanAt(offset)
	if !inline {
		return false
	}
	start := code.Start - len(leadOf(page.Doc.File.Text, code.Start))
	before := page.Doc.File.Text[start:code.Start]
	return strings.Count(before, `"`)%2 == 1 && page.Excuses(start+strings.LastIndexByte(before, '"')+1, prose.OthersAct|prose.Quotation)
}

// saysToRun reads the prose around a script that is named with no command.
func saysToRun(page *prose.Page, at int, span source.Span) call {
	block := &page.Doc.Blocks[at]
	before, _ := page.SentenceAt(span.Start).Around(span)
	start, _ := before.Clause(max(len(before)-1, 0))
	introduces := func(list *phrase.List) bool {
		return slices.ContainsFunc(page.LeadIns(at), func(s *prose.Sentence) bool { return s.EndsInColon() && list.In(s.Own()) })
	}
	isWholeStep := block.Item != nil && block.Item.Ordered && len(before) == 0
	says := func(list *phrase.List) bool { return list.In(before) || introduces(list) }
	saysToRunIt := func(s *prose.Sentence) bool { return s.Span.End > span.Start && pointerwords.RunsIt.In(s.Own()) }
	if pointerwords.Machine.In(before[start:]) {
		return call{}
	}
	return call{
		runs: pointerwords.Starts.In(before[max(start, len(before)-nearWords):]) || len(before) == 0 && introduces(pointerwords.Starts),
		mayRun: isWholeStep || isOnOffer(page, at) || says(pointerwords.Starts) || says(pointerwords.Employs) || slices.ContainsFunc(page.Sentences(at), saysToRunIt) ||
			page.SentenceAt(span.Start).IsForeignOrder(),
	}
}

// followsRun reports whether the sentence before a block ends in "run:".
func followsRun(page *prose.Page, at int) bool {
	return slices.ContainsFunc(page.LeadIns(at), func(s *prose.Sentence) bool {
		return s.EndsInColon() && len(s.Own()) > 0 && pointerwords.Starts.Closes(s.Own()[:len(s.Own())-1])
	})
}

// isOnOffer reports whether a block is a row or an item in a list of the scripts that the agent has to work with.
func isOnOffer(page *prose.Page, at int) bool {
	blocks := page.Doc.Blocks
	if blocks[at].Kind != markdown.TableRow {
		return blocks[at].Item != nil && pointerwords.Offers.In(page.Opening(blocks[at].Section).Own())
	}
	const longestTable = 200
	for i := at; i >= max(at-longestTable, 0); i-- {
		if blocks[i].Header {
			return slices.ContainsFunc(page.Sentences(i), func(s *prose.Sentence) bool { return pointerwords.ScriptColumn.In(s.Own()) })
		}
	}
	return false
}

// followsRunVerb reports whether prose says to run the words at an offset, though they are not set as code.
func followsRunVerb(page *prose.Page, offset int) bool {
	text := page.Doc.File.Text
	return source.Contains(text[max(offset-len("execute python3 "), 0):offset], "un ", "xecute ", "运行", "执行") && page.Doc.BlockAt(offset) != markdown.None
}
