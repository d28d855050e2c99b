package skill

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/once"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/locate"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/tasks"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// programs are the words that start some commands, with the means to find them all in one pass.
type programs struct {
	words    []string
	keywords phrase.Keywords
}

func newPrograms(words []string) *programs {
	p := &programs{words: words}
	p.keywords.Add(1, words...)
	return p
}

// launchers start the commands that run a task, a module, a folder, or a file that is not named as a script.
var launchers = sync.OnceValue(func() *programs {
	words := []string{"-m", "python -*", "python3 -*", "ansible-playbook", "jupyter", "papermill", "go run", "go build", "node .", "cargo run"}
	for _, runner := range tasks.Runners {
		words = append(words, runner.Programs...)
	}
	return newPrograms(words)
})

// order is a command that a file says to run, with the word that it was found by and all the commands around it.
type order struct {
	*shell.Command
	word   string
	script []*shell.Command
}

// startsModule reports whether the command may run a Python module. One with a plain -m is found by that flag alone, so that it counts once.
func (c order) startsModule() bool {
	if c.word == "-m" {
		return isInterpreter(c.Name) || c.Program.Expands
	}
	return !slices.ContainsFunc(c.Args, func(word shell.Word) bool { return word.Text == "-m" })
}

// callsOf returns the commands with one of some programs that the file says to run.
func (r *Resource) callsOf(p *programs) (all []order) {
	text, page := r.ShellText(), r.IsPage()
	for at := range p.keywords.In(text) {
		if strings.HasSuffix(text[:at], "-") {
			at--
		}
		i := slices.IndexFunc(p.words, func(word string) bool { return standsAt(text, at, word) })
		if i < 0 || runnerNamed(p.words[i]) != nil && !hasRunners(r.owner.Snapshot) || !mayLaunch(p.words[i], text, at) || page && !r.mayOrder(at) {
			continue
		}
		c, script := r.commandAt(at)
		if c != nil && len(c.Args) == 0 && !page {
			c = r.listedCommand(at, c)
		}
		if c != nil && !prints(c.Name) && (len(all) == 0 || all[len(all)-1].Command != c || all[len(all)-1].word != p.words[i]) {
			all = append(all, order{c, p.words[i], script})
		}
	}
	return all
}

// mayLaunch rules out, before any parsing, Python that is given a program as text and git's flag for a message.
func mayLaunch(word, text string, at int) bool {
	if word == "-m" {
		return !strings.HasSuffix(text[:at], "commit ")
	}
	return !source.HasPrefix(text[at:], "python -c ", "python3 -c ") || !strings.HasSuffix(word, "*")
}

// standsAt reports whether a whole word, or with a final "*" the start of one, is at an offset.
func standsAt(text string, at int, word string) bool {
	word, open := strings.CutSuffix(word, "*")
	end := at + len(word)
	return strings.HasPrefix(text[at:], word) && (at == 0 || !wordByte(text[at-1])) && (open || end == len(text) || !wordByte(text[end]))
}

// mayOrder reports whether a command could stand at an offset of a page, and would be the agent's or the host's to run.
func (r *Resource) mayOrder(at int) bool {
	return r.isAutomatic(at) || (r.Prose().Doc.InCode(at) || followsRunVerb(r.Prose(), at) || r.holdsStrings() || r.isYAML()) && !r.isExcused(at)
}

type ordersKey struct{ *programs }

// addStarted adds the files that a file runs without naming their paths.
func (w *walk) addStarted(from stop) {
	sought := w.installed.programs
	for _, c := range Once(from.Resource, ordersKey{sought}, func() []order { return from.callsOf(sought) }) {
		switch runner := runnerNamed(c.word); {
		case !from.holds(c.Span.Start):
		case w.installed.files[c.word] != nil && (c.Name == c.word && len(c.Args) > 0 || isInterpreter(c.Name)):
			w.addMatching(Invocation{From: from.Resource, Span: c.Span, How: Run}, w.installed.files[c.word]...)
		case c.word == "-m" || strings.HasPrefix(c.word, "python"):
			if c.startsModule() {
				w.addModule(from.Resource, c.Command)
			}
		case runner != nil && c.Name == c.word:
			w.addTasks(from.Resource, c, runner)
		case runner == nil && !c.Has("--syntax-check", "--check", "--list-tasks", "--help"):
			w.addLaunched(from.Resource, c)
		}
	}
}

// installed has the files behind each command that some packages install.
type installed struct {
	files map[string][]string
	// programs are those commands and the launchers.
	programs *programs
}

type installedKey [4]string

// findInstalled notes the commands of the packages in the repository's root, the project, the plugin and the skill.
// Of two with one name, the nearer counts.
func (w *walk) findInstalled() {
	var key installedKey
	for i, dir := range []string{".", w.ProjectDir, w.PluginDir, w.Dir()} {
		if dir != "" && (w.peek(snapshot.Join(dir, "package.json")) != "" || w.peek(snapshot.Join(dir, "pyproject.toml")) != "") {
			key[i] = dir
		}
	}
	w.installed = once.Get(w.Snapshot.Memo(), key, func() installed {
		files := map[string][]string{}
		for _, dir := range slices.Compact(slices.Clone(key[:])) {
			if dir != "" {
				maps.Copy(files, locate.Commands(dir, w.peek))
			}
		}
		if len(files) == 0 {
			return installed{programs: launchers()}
		}
		return installed{files, newPrograms(slices.Concat(launchers().words, slices.Sorted(maps.Keys(files))))}
	})
}

// addLaunched adds the files and folders that a launcher is given.
func (w *walk) addLaunched(from *Resource, c order) {
	inv, folder := Invocation{From: from, Span: c.Span, How: Run}, locate.FolderChange(from.text()[:c.Span.Start])
	if c.word == "cargo run" {
		files := []shell.Word{{Text: "src/main.rs"}}
		for _, bin := range c.Values("--bin") {
			files = []shell.Word{{Text: "src/bin/" + bin.Text + ".rs"}, {Text: "src/bin/" + bin.Text + "/main.rs"}, files[0]}
		}
		c.Command = &shell.Command{Args: files}
	}
	if c.word == "go build" && !runsOutput(c) || c.word == "jupyter" && !c.Has("execute", "--execute") {
		return
	}
	given := c.Values("-i", "--inventory", "-e", "--extra-vars", "-o", "-tags")
	for _, operand := range slices.DeleteFunc(c.Operands(), func(word shell.Word) bool { return slices.Contains(given, word) }) {
		found := from.Resolve(path.Join(folder, operand.Text), false).Found
		if found.Path == "" {
			found = from.Resolve(operand.Text, false).Found
		} else if folder == "" && operand.Text == "." {
			found.Path = w.Dir()
		}
		switch program, _, _ := strings.Cut(c.word, " "); program + path.Ext(strings.TrimRight(found.Path, ".")) {
		case "ansible-playbook.yml", "ansible-playbook.yaml", "go.go":
			w.addMatching(inv, found.Path)
		case "cargo.rs":
			w.addMatching(inv, path.Dir(found.Path)+"/*.rs", path.Dir(found.Path)+"/*/mod.rs")
		case "jupyter.ipynb", "papermill.ipynb":
			w.addMatching(inv, found.Path)
			return // A second notebook is its output.
		case "node":
			w.addMatching(inv, from.moduleFile(locate.Main(found.Path, w.peek)).Path)
			return
		case "go":
			if found.Path == "" {
				found.Path = locate.GoModulesAt(w.Dir(), w.peek).Folder(operand.Text)
			}
			if found.Path != "" && operand.Text != "run" && operand.Text != "build" && w.addMatching(inv, found.Path+"/*.go") {
				return
			}
		}
	}
}

// runsOutput reports whether the program that a compiler is told to write is run by a command beside it.
func runsOutput(c order) bool {
	output := c.Values("-o")
	return len(output) > 0 && slices.ContainsFunc(c.script, func(other *shell.Command) bool { return other.Name == path.Base(output[0].Text) })
}

// addMatching adds the files at some paths, whose last parts may have wildcards, and reports whether there are any.
func (w *walk) addMatching(inv Invocation, patterns ...string) (found bool) {
	for _, pattern := range patterns {
		for _, r := range w.matching(pattern) {
			w.add(r, inv)
			found = true
		}
	}
	return found
}

func (w *walk) matching(pattern string) (files []*Resource) {
	pattern = path.Clean(pattern)
	switch target := w.Snapshot.Resolve(pattern); {
	case target.Kind == snapshot.File:
		return []*Resource{w.resourceAt(snapshot.Node{Path: pattern, Target: target})}
	case target.Kind == snapshot.InSubmodule: // It cannot be known to be missing.
		w.files.submodules = append(w.files.submodules, pattern)
	case strings.Contains(pattern, "*"):
		for _, node := range once.Get(w.Snapshot.Memo(), globKey(pattern), func() []snapshot.Node { return glob(w.Snapshot, pattern) }) {
			files = append(files, w.resourceAt(node))
		}
	}
	return files
}

type globKey string

// glob returns the files that match a pattern, less Go's tests.
func glob(snap *snapshot.Snapshot, pattern string) (nodes []snapshot.Node) {
	snap.Walk(path.Dir(pattern[:strings.IndexByte(pattern, '*')+1]), func(node snapshot.Node) bool {
		if matches, _ := path.Match(pattern, node.Path); matches && !strings.HasSuffix(node.Path, "_test.go") {
			nodes = append(nodes, node)
		}
		return true
	})
	return nodes
}

// addIncluded adds the packages that a Go file imports, and the roles, tasks and scripts that a playbook includes.
func (w *walk) addIncluded(from *Resource) {
	if from.Ext() == ".go" {
		modules := locate.GoModulesAt(path.Dir(from.Path), w.peek)
		for _, span := range locate.GoImports(from.text()) {
			if dir := modules.Folder(from.text()[span.Start:span.End]); dir != "" {
				w.addMatching(Invocation{From: from, Span: span, How: Imported}, dir+"/*.go")
			}
		}
	} else if from.IsPlaybook() {
		all, _ := from.Playbook() // The rule file-unreadable reports the error.
		for _, task := range all {
			for _, patterns := range task.Files(path.Dir(from.Path)) {
				if w.addMatching(Invocation{From: from, Span: task.Span, How: Run}, patterns...) {
					break
				}
			}
		}
	}
}
