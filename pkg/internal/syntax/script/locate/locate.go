// Package locate works out from text alone where a program's imports, the commands that a package installs, and the
// paths that a script puts together may lead. Whether anything is there is for the caller to find out.
package locate

import (
	"encoding/json"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Read returns the text of a file of the repository, or "" when there is none.
type Read func(name string) string

// IsManifest reports whether a file with some name may decide where an import or a command leads.
func IsManifest(name string) bool {
	return slices.Contains(aliasFiles, name) || name == "pyproject.toml" || name == "go.mod"
}

// Upwards yields a folder of the repository and each above it.
func Upwards(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for yield(dir) && dir != path.Dir(dir) {
			dir = path.Dir(dir)
		}
	}
}

// Commands returns those that the Node or Python package in a folder installs, each with the files that may hold it.
// An invalid manifest installs nothing.
func Commands(dir string, read Read) map[string][]string {
	commands := map[string][]string{}
	node := packageAt(dir, read)
	var files map[string]string
	if only := ""; json.Unmarshal(node.Bin, &only) == nil {
		files = map[string]string{path.Base(node.Name): only}
	} else {
		_ = json.Unmarshal(node.Bin, &files)
	}
	for name, file := range files {
		commands[name] = []string{path.Join(dir, file)}
	}
	var python struct {
		Project struct{ Scripts map[string]string }
		Tool    struct {
			Poetry struct{ Scripts map[string]string }
		}
	}
	_ = toml.Unmarshal([]byte(read(path.Join(dir, "pyproject.toml"))), &python)
	for _, scripts := range []map[string]string{python.Tool.Poetry.Scripts, python.Project.Scripts} {
		for name, function := range scripts {
			module, _, _ := strings.Cut(function, ":")
			for _, root := range []string{dir, path.Join(dir, "src")} {
				file := path.Join(root, strings.ReplaceAll(module, ".", "/"))
				commands[name] = append(commands[name], file+".py", file+"/__init__.py", path.Dir(file)+"/__init__.py")
			}
		}
	}
	delete(commands, "")
	return commands
}
