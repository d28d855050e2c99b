package locate

import (
	"encoding/json"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// ModuleEndings are what a JavaScript or TypeScript import may leave off its path.
var ModuleEndings = []string{"", ".js", ".ts", ".mjs", ".cjs", ".mts", ".tsx", ".jsx", "/index.js", "/index.ts", "/index.mjs", "/index.cjs", "/index.tsx"}

// PathlessImports returns the imports that name no file: "..", aliases such as "@/db", and scoped packages.
func PathlessImports(text string) (all []source.Span) {
	for _, lead := range []string{"from ", "import ", "import(", "require("} {
		for at := range source.Occurrences(text, lead) {
			start := at + len(lead) + 1
			if start >= len(text) || text[start-1] != '"' && text[start-1] != '\'' {
				continue
			}
			name := text[start:source.NextAny(text[:min(start+longestPath, len(text))], start, `"'`)]
			if name != "" && (strings.Trim(name, "./") == "" || source.HasPrefix(name, "@", "~", "#", "$")) {
				all = append(all, source.Span{Start: start, End: start + len(name)})
			}
		}
	}
	return all
}

var aliasFiles = []string{"tsconfig.json", "tsconfig.base.json", "jsconfig.json", "package.json"}

// alias is an entry of a tsconfig.json's paths or a package.json's imports. The first may have comments, so it is no JSON.
var alias = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"([@~#$][^"*]*)(\*?)[^"]*"\s*:\s*\[?\s*"([^"]+)"`)
})

// Places returns where one of the [PathlessImports] of a file in a folder may be, the nearest first.
func Places(specifier, dir string, read Read) (places []string) {
	if specifier[0] == '.' {
		return []string{path.Join(dir, specifier)}
	}
	name := strings.TrimLeft(specifier, "@~#$/")
	for above := range Upwards(dir) {
		for _, config := range aliasFiles {
			text := read(path.Join(above, config))
			if config == "package.json" {
				_, text, _ = strings.Cut(text, `"imports"`)
			}
			for _, entry := range alias().FindAllStringSubmatch(text, -1) {
				if rest, fits := strings.CutPrefix(specifier, entry[1]); fits && (rest == "" || entry[2] != "") {
					target := strings.Replace(entry[3], "*", rest, 1)
					places = append(places, path.Join(above, target), path.Join(above, "src", target))
				}
			}
		}
		if specifier[0] != '@' || strings.HasPrefix(specifier, "@/") {
			places = append(places, path.Join(above, "src", name), path.Join(above, name))
		} else if folder := path.Join(above, "packages", path.Base(name)); packageAt(folder, read).Name == specifier {
			places = append(places, folder, folder+"/src")
		}
	}
	return places
}

type manifest struct {
	Name, Main string
	Bin        json.RawMessage
}

// packageAt reads the package.json in a folder. One that is missing or invalid is empty.
func packageAt(dir string, read Read) (m manifest) {
	if text := read(path.Join(dir, "package.json")); text != "" {
		_ = json.Unmarshal([]byte(text), &m)
	}
	return m
}

// Main returns the module that a folder stands for.
func Main(dir string, read Read) string { return path.Join(dir, packageAt(dir, read).Main) }

// PackageName returns the name of the package in a folder, or "".
func PackageName(dir string, read Read) string { return packageAt(dir, read).Name }
