package skill

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/locate"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// addImports marks the references to the local modules that a script imports, and adds those that have no path.
func (r *Resource) addImports(file *source.File) {
	switch {
	case r.isPython() || (r.IsMarkdown() || r.Ext() == ".sh") && source.Contains(file.Text, "```py", "python"):
		r.addPythonImports(file)
	case r.Ext() == ".rb":
		for span, line := range file.Lines(file.All()) {
			if rest, ok := strings.CutPrefix(strings.TrimSpace(line), "require"); ok {
				ref := r.Resolve(strings.TrimSuffix(firstQuoted(strings.TrimPrefix(rest, "_relative")), ".rb")+".rb", false)
				if ref.Span, ref.Import = span, true; ref.Found.Path != "" {
					r.references = append(r.references, ref)
				}
			}
		}
	case r.isJavaScript():
		r.addJavaScriptImports(file)
	}
}

// addPythonImports reads a Python script, or the Python that a page or a shell script holds.
func (r *Resource) addPythonImports(file *source.File) {
	folders, done := r.addedToPath(file), 0
	for _, loader := range []string{"import_module(", "__import__(", "run_module("} {
		for at := range source.Occurrences(file.Text, loader) {
			r.addModules(file.LineAt(at), []string{strings.ReplaceAll(firstQuoted(file.Text[at+len(loader):min(at+maxPathLength, len(file.Text))]), ".", "/")}, folders)
		}
	}
	for at := range source.Occurrences(file.Text, "import") {
		if at < done {
			continue
		}
		span := file.LineAt(at)
		done = span.End
		for _, statement := range statementsIn(file, span) {
			if source.HasPrefix(file.Slice(statement), "import ", "from ") {
				r.addPythonImport(file, statement, folders)
			}
		}
	}
}

// statementsIn returns the simple statements on a line of Python, or in what the line gives to python -c.
func statementsIn(file *source.File, line source.Span) (all []source.Span) {
	text := file.Slice(line)
	if before, code, found := strings.Cut(text, " -c "); found && strings.Contains(before, "python") && len(code) > 1 {
		line.Start = line.End - len(code) + 1
		code, _, _ = strings.Cut(code[1:], code[:1])
		text = code
	}
	text, _, _ = strings.Cut(text, "#")
	if head, rest, found := strings.Cut(text, ": "); found && source.HasPrefix(strings.TrimSpace(head), "try", "if ", "else", "except") {
		line.Start, text = line.Start+len(text)-len(rest), rest
	}
	for statement := range strings.SplitSeq(text, ";") {
		all = append(all, file.Trim(source.Span{Start: line.Start, End: line.Start + len(statement)}))
		line.Start += len(statement) + 1
	}
	return all
}

// firstQuoted returns the content of the string that opens a text, after any bracket.
func firstQuoted(text string) string {
	text = strings.TrimLeft(text, `("' `)
	return text[:source.NextAny(text, 0, `"'`)]
}

// importFolders returns the folders that Python searches whatever a script does: those of PYTHONPATH, and the src
// folder of the skill, and of a project from which a host loads it.
func (s *Skill) importFolders() []string {
	sources := []string{snapshot.Join(s.Dir(), "src")}
	if s.isProjects() {
		sources = append(sources, path.Join(s.ProjectDir, "src"))
	}
	return slices.Concat(s.fileSet().pythonPath, slices.DeleteFunc(sources, func(dir string) bool { return s.Snapshot.Resolve(dir).Kind != snapshot.Dir }))
}

// addedToPath returns the folders that a Python script may add to sys.path: each folder above it, alone and with what
// the script joins to __file__. Those that the skill gives Python come first.
func (r *Resource) addedToPath(file *source.File) (folders []string) {
	const most = 8
	if folders = r.owner.importFolders(); !strings.Contains(file.Text, "sys.path.") {
		return folders
	}
	joined, added := []string{"."}, ""
	for at := range source.Occurrences(file.Text, "sys.path.") {
		added += file.Text[at:min(source.NextAny(file.Text, at, "\n"), at+maxPathLength)]
		if len(added) > most*maxPathLength {
			break
		}
	}
	for _, line := range file.Lines(file.All()) {
		variable, _, assigns := strings.Cut(strings.TrimSpace(line), " = ")
		if len(joined) < most && (source.Contains(line, "sys.path.", "__file__") || assigns && strings.Contains(added, variable+")")) {
			var parts []string
			for i, part := range strings.Split(strings.ReplaceAll(line, "'", `"`), `"`) {
				if i%2 == 1 {
					parts = append(parts, strings.TrimLeft(part, "./"))
				}
			}
			joined = append(joined, path.Join(parts...))
		}
	}
	for dir := r.Path; dir != "."; {
		dir = snapshot.Parent(dir)
		for _, below := range joined {
			if folder := path.Join(dir, below); r.owner.Snapshot.Resolve(folder).Kind == snapshot.Dir {
				folders = append(folders, folder)
			}
		}
	}
	return folders
}

func (r *Resource) addPythonImport(file *source.File, span source.Span, folders []string) {
	const longest = 2048
	from, names, found := strings.Cut(file.Slice(span), "import ")
	if !found {
		return
	}
	rest := file.Text[span.End:min(span.End+longest, len(file.Text))]
	if strings.Contains(names, "(") && !strings.Contains(names, ")") {
		for line := range strings.Lines(rest) {
			line, _, _ = strings.Cut(line, "#")
			line, _, closed := strings.Cut(line, ")")
			if names += line; closed {
				break
			}
		}
	} else if strings.HasSuffix(names, "\\") {
		names, _, _ = strings.Cut(strings.ReplaceAll(names+rest, "\\\n", " "), "\n")
	}
	from = strings.TrimSpace(strings.TrimPrefix(from, "from "))
	module := strings.TrimLeft(from, ".")
	parent := strings.Repeat("../", max(len(from)-len(module)-1, 0)) + strings.ReplaceAll(module, ".", "/")
	modules := []string{parent}
	for name := range strings.SplitSeq(names, ",") {
		name, _, _ = strings.Cut(strings.Trim(name, "() \\\n\t"), " ")
		modules = append(modules, path.Join(parent, strings.ReplaceAll(name, ".", "/")))
	}
	r.addModules(span, modules, folders)
}

// addModules adds the Python modules that a statement imports. Code in a page is the skill's only where it imports
// the skill's own, or is given to python -c in the project from which a host loads the skill.
func (r *Resource) addModules(span source.Span, modules, folders []string) {
	seen, isSample := map[string]bool{}, r.IsMarkdown() && (!r.owner.isProjects() || !strings.Contains(leadOf(r.text(), span.Start), " -c "))
	for _, name := range modules {
		for _, ref := range r.pythonModule(name, "/__init__.py", folders) {
			if !seen[ref.Found.Path] && (!isSample || snapshot.Within(ref.Found.Path, r.owner.Dir())) {
				ref.Span, ref.Import, seen[ref.Found.Path] = span, true, true
				r.references = append(r.references, ref)
			}
		}
	}
}

// pythonModule returns the file of a module, given with slashes, and then the __init__.py of each package above it.
// inPackage is the file that stands for a module that is a package.
func (r *Resource) pythonModule(name, inPackage string, folders []string) (files []Reference) {
	find := func(file string) bool {
		var ref Reference
		if first, _, _ := strings.Cut(file, "/"); first == ".." || slices.ContainsFunc(r.searchBases(), func(b base) bool { return b.mayHold(first) }) {
			ref = r.Resolve(file, false)
		}
		for i := 0; i < len(folders) && ref.Found.Path == ""; i++ {
			ref.try(r.owner.Snapshot, snapshot.Join(folders[i], file))
		}
		if at := slices.IndexFunc(ref.Paths, r.isInSubmodule); at >= 0 && ref.Found.Path == "" { // It cannot be known to be missing.
			r.owner.fileSet().submodules = append(r.owner.fileSet().submodules, ref.Paths[at])
		}
		if ref.Found.Target.Kind == snapshot.File {
			files = append(files, ref)
		}
		return len(files) > 0
	}
	if name != "" && (find(name+".py") || find(name+inPackage)) {
		for name = path.Dir(name); name != "." && path.Base(name) != ".."; name = path.Dir(name) {
			find(name + "/__init__.py")
		}
	}
	return files
}

func (r *Resource) isInSubmodule(name string) bool {
	return r.owner.Snapshot.Resolve(name).Kind == snapshot.InSubmodule
}

// addPythonPath notes the folders that a file puts in PYTHONPATH.
func (w *walk) addPythonPath(from *Resource) {
	const setting = "PYTHONPATH="
	text := from.text()
	for at := range source.Occurrences(text, setting) {
		value := strings.TrimLeft(text[at+len(setting):], quotes)
		for written := range strings.SplitSeq(value[:source.NextAny(value, 0, " \n;"+quotes)], ":") {
			if found := from.Resolve(written, false).Found; found.Target.Kind == snapshot.Dir && !slices.Contains(w.files.pythonPath, found.Path) {
				w.files.pythonPath = append(w.files.pythonPath, found.Path)
			}
		}
	}
}

// addModule adds what a command runs with python -m.
func (w *walk) addModule(from *Resource, c *shell.Command) {
	module, args := c.PythonModule()
	if module == "" {
		return
	}
	name := strings.ReplaceAll(module, ".", "/")
	folders := append([]string{snapshot.Join(w.Dir(), "scripts")}, w.importFolders()...)
	if found := from.Resolve(locate.FolderChange(from.text()[:c.Span.Start]), false).Found; found.Target.Kind == snapshot.Dir {
		folders = append([]string{found.Path}, folders...)
	}
	files := from.pythonModule(name, "/__main__.py", folders)
	if len(files) > 0 && path.Base(files[0].Found.Path) == "__main__.py" {
		files = append(files, from.pythonModule(name, "/__init__.py", folders)...)
	}
	for i, ref := range files {
		inv := Invocation{From: from, Span: c.Span, How: Imported}
		if i == 0 {
			inv.How = Run
		}
		if i == 0 && c.Program.Text != "" { // It is written out as a command line.
			inv.Command, inv.Args = c, args
		}
		w.add(w.resourceAt(ref.Found), inv)
	}
}
