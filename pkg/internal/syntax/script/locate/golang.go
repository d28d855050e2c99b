package locate

import (
	"go/parser"
	"go/token"
	"path"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// GoImports returns the import paths of a Go file, without their quotes. Those after a syntax error are lost, and such a file does not run.
func GoImports(text string) (all []source.Span) {
	file, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly)
	for _, spec := range file.Imports {
		if start := int(spec.Path.Pos() - file.FileStart); len(spec.Path.Value) > len(`""`) {
			all = append(all, source.Span{Start: start + 1, End: start + len(spec.Path.Value) - 1})
		}
	}
	return all
}

// GoModules has the folder of each module whose source is in the repository.
type GoModules map[string]string

// GoModulesAt returns the modules that code in a folder can import: its own, those of its workspace, and local replacements.
func GoModulesAt(dir string, read Read) GoModules {
	modules := GoModules{}
	add := func(dir string) {
		text := []byte(read(path.Join(dir, "go.mod")))
		modules[modfile.ModulePath(text)] = dir
		if file, err := modfile.Parse("", text, nil); err == nil {
			for _, replaced := range file.Replace {
				if modfile.IsDirectoryPath(replaced.New.Path) {
					modules[replaced.Old.Path] = path.Join(dir, replaced.New.Path)
				}
			}
		}
	}
	for above := range Upwards(dir) {
		add(above)
		if work, err := modfile.ParseWork("", []byte(read(path.Join(above, "go.work"))), nil); err == nil {
			for _, used := range work.Use {
				add(path.Join(above, used.Path))
			}
		}
	}
	return modules
}

// Folder returns that of a package, or "" when it comes from elsewhere.
func (modules GoModules) Folder(importPath string) string {
	for module := range Upwards(importPath) {
		if dir, known := modules[module]; known {
			return path.Join(dir, strings.TrimPrefix(importPath, module))
		}
	}
	return ""
}
