package skill

import (
	"encoding/json"
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// moduleEndings are what a JavaScript or TypeScript import may leave off its path.
var moduleEndings = []string{"", ".js", ".ts", ".mjs", ".cjs", ".mts", ".tsx", ".jsx", "/index.js", "/index.ts", "/index.mjs", "/index.cjs", "/index.tsx"}

func (r *Resource) addJavaScriptImports(file *source.File) {
	for i := range r.references {
		if ref := &r.references[i]; source.HasPrefix(file.Slice(ref.Span), "./", "../") {
			r.completeModule(ref, path.Join(path.Dir(r.Target.Path), file.Slice(ref.Span)))
		}
	}
	for _, span := range Once(r, specifiersKey{}, func() []source.Span { return pathlessImports(file.Text) }) {
		ref := Reference{Span: span}
		for _, name := range r.placesOf(file.Slice(span)) {
			if r.completeModule(&ref, name); ref.Import {
				r.references = append(r.references, ref)
				break
			}
		}
	}
}

type specifiersKey struct{}

// pathlessImports returns the imports that name no file: "..", aliases such as "@/db", and scoped packages.
func pathlessImports(text string) (all []source.Span) {
	for _, lead := range []string{"from ", "import ", "import(", "require("} {
		for at := range source.Occurrences(text, lead) {
			rest := text[at+len(lead) : min(at+maxPathLength, len(text))]
			name := firstQuoted(rest)
			if source.HasPrefix(rest, `"`+name, "'"+name) && name != "" && (strings.Trim(name, "./") == "" || source.HasPrefix(name, "@", "~/", "#")) {
				all = append(all, source.Span{Start: at + len(lead) + 1, End: at + len(lead) + 1 + len(name)})
			}
		}
	}
	return all
}

// placesOf returns where a module that is imported without a path usually is, the nearest first.
func (r *Resource) placesOf(specifier string) (places []string) {
	if specifier[0] == '.' {
		return []string{path.Join(path.Dir(r.Target.Path), specifier)}
	}
	name := strings.TrimLeft(specifier, "@~#/")
	for dir := r.Path; dir != "."; {
		dir = snapshot.Parent(dir)
		if specifier[0] != '@' || strings.HasPrefix(specifier, "@/") {
			places = append(places, path.Join(dir, "src", name), path.Join(dir, name))
		} else if folder := path.Join(dir, "packages", path.Base(name)); r.packageAt(folder).Name == specifier {
			places = append(places, folder, folder+"/src")
		}
	}
	return places
}

// packageAt reads the package.json in a folder. One that is missing or invalid is empty.
func (r *Resource) packageAt(dir string) (manifest struct{ Name, Main string }) {
	if name := snapshot.Join(dir, "package.json"); r.owner.Snapshot.Resolve(name).Kind == snapshot.File {
		if file, err := r.owner.Snapshot.TextWith(name, source.Skim); err == nil {
			_ = json.Unmarshal([]byte(file.Text), &manifest)
		}
	}
	return manifest
}

func (r *Resource) completeModule(ref *Reference, name string) {
	if r.Path != r.Target.Path && snapshot.Within(name, path.Dir(r.Target.Path)) {
		name = path.Join(path.Dir(r.Path), snapshot.Relative(name, path.Dir(r.Target.Path)))
	}
	lead := strings.TrimSpace(leadOf(r.text(), len(strings.TrimRight(r.text()[:ref.Span.Start], "\"'` \t\n"))))
	imports := !source.HasPrefix(lead, "//", "*", "/*", "import type ", "export type ") && source.HasSuffix(lead, "from", "import", "import(", "require(")
	stems := []string{name, strings.TrimSuffix(name, path.Ext(name))} // TypeScript imports a.ts as a.js.
	if imports {
		stems = append(stems, path.Join(name, r.packageAt(name).Main))
	}
	for _, stem := range stems {
		for _, ending := range moduleEndings {
			file := path.Clean(stem + ending)
			if target := r.owner.Snapshot.Resolve(file); target.Kind == snapshot.File {
				ref.Paths, ref.Found, ref.Import = append([]string{file}, ref.Paths...), snapshot.Node{Path: file, Target: target}, imports
				return
			}
		}
	}
}
