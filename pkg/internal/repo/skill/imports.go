package skill

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// moduleEndings are what a JavaScript or TypeScript import may leave off its path.
var moduleEndings = []string{".js", ".ts", ".mjs", ".cjs", ".mts", ".tsx", ".jsx", "/index.js", "/index.ts"}

// addImports makes references of the local modules that a script imports, which it names without an extension.
func (r *Resource) addImports(file *source.File) {
	switch r.Ext() {
	case ".py":
		own := len(r.references)
		for span, line := range file.Lines(file.All()) {
			r.addPythonImport(span, line)
		}
		if len(r.references) > own {
			slices.SortStableFunc(r.references, func(a, b Reference) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
		}
	case ".js", ".mjs", ".cjs", ".ts", ".mts":
		for i := range r.references {
			ref := &r.references[i]
			if written := file.Slice(ref.Span); ref.Found.Target.Kind != snapshot.File && (strings.HasPrefix(written, "./") || strings.HasPrefix(written, "../")) {
				r.completeModule(ref, path.Join(path.Dir(r.Path), strings.TrimSuffix(written, ".js")))
			}
		}
	}
}

func (r *Resource) completeModule(ref *Reference, stem string) {
	for _, ending := range moduleEndings {
		if target := r.owner.Snapshot.Resolve(stem + ending); target.Kind == snapshot.File {
			ref.Paths, ref.Found = append([]string{stem + ending}, ref.Paths...), snapshot.Node{Path: stem + ending, Target: target}
			return
		}
	}
}

func (r *Resource) addPythonImport(span source.Span, line string) {
	statement := strings.TrimLeft(line, " \t")
	if !strings.HasPrefix(statement, "import ") && !strings.HasPrefix(statement, "from ") {
		return
	}
	span.Start += len(line) - len(statement)
	statement, _, _ = strings.Cut(statement, "#")
	from, names, found := strings.Cut(statement, "import ")
	if !found {
		return
	}
	from = strings.TrimSpace(strings.TrimPrefix(from, "from "))
	module := strings.TrimLeft(from, ".")
	folder := strings.Repeat("../", max(len(from)-len(module)-1, 0)) + strings.ReplaceAll(module, ".", "/")
	modules := []string{folder}
	for name := range strings.SplitSeq(strings.Trim(names, "() \\"), ",") {
		name, _, _ = strings.Cut(strings.TrimSpace(name), " ")
		modules = append(modules, path.Join(folder, strings.ReplaceAll(name, ".", "/")))
	}
	for _, name := range modules {
		first, _, _ := strings.Cut(name, "/")
		if name == "" || first != ".." && !slices.ContainsFunc(r.searchBases(), func(b base) bool { return b.mayHold(first) }) {
			continue
		}
		for _, ending := range []string{".py", "/__init__.py"} {
			if ref := r.Resolve(name+ending, false); ref.Found.Target.Kind == snapshot.File {
				ref.Span = span
				r.references = append(r.references, ref)
			}
		}
	}
}
