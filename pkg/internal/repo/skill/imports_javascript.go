package skill

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/locate"
)

func (r *Resource) addJavaScriptImports(file *source.File) {
	for i := range r.references {
		if ref := &r.references[i]; source.HasPrefix(file.Slice(ref.Span), "./", "../") {
			r.completeModule(ref, path.Join(path.Dir(r.Target.Path), file.Slice(ref.Span)))
		}
	}
	for _, span := range Once(r, specifiersKey{}, func() []source.Span { return locate.PathlessImports(file.Text) }) {
		ref := Reference{Span: span}
		for _, name := range locate.Places(file.Slice(span), path.Dir(r.Target.Path), r.owner.peek) {
			if r.completeModule(&ref, name); ref.Import {
				r.references = append(r.references, ref)
				break
			}
		}
	}
}

type specifiersKey struct{}

func (r *Resource) completeModule(ref *Reference, name string) {
	if r.Path != r.Target.Path && snapshot.Within(name, path.Dir(r.Target.Path)) {
		name = path.Join(path.Dir(r.Path), snapshot.Relative(name, path.Dir(r.Target.Path)))
	}
	lead := strings.TrimSpace(leadOf(r.text(), len(strings.TrimRight(r.text()[:ref.Span.Start], "\"'` \t\n"))))
	imports := !source.HasPrefix(lead, "//", "*", "/*", "import type ", "export type ") && source.HasSuffix(lead, "from", "import", "import(", "require(")
	stems := []string{name, strings.TrimSuffix(name, path.Ext(name))} // TypeScript imports a.ts as a.js.
	if imports {
		stems = append(stems, locate.Main(name, r.owner.peek))
	}
	if file := r.moduleFile(stems...); file.Path != "" {
		ref.Paths, ref.Found, ref.Import = append([]string{file.Path}, ref.Paths...), file, imports
	}
}

// moduleFile returns the first file that some paths with no ending stand for. Its Path is "" when there is none.
func (r *Resource) moduleFile(stems ...string) snapshot.Node {
	for _, stem := range stems {
		for _, ending := range locate.ModuleEndings {
			file := path.Clean(stem + ending)
			if target := r.owner.Snapshot.Resolve(file); target.Kind == snapshot.File {
				return snapshot.Node{Path: file, Target: target}
			}
		}
	}
	return snapshot.Node{}
}
