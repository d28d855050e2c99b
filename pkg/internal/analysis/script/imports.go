package script

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

// Resolve returns the file or folder that an import loads. Local says that it can only be in the repository, so
// that an import which is local and has no path is broken.
func (s *Script) Resolve(imported program.Import) (found string, local bool) {
	dir, name := path.Dir(s.Target.Path), imported.Name
	if s.Language() == program.Python {
		found, local = s.resolvePython(dir, name)
		return found, local && (found != "" || !isUsersOwn(name))
	}
	if !strings.HasPrefix(name, "./") && !strings.HasPrefix(name, "../") {
		return "", false
	}
	name, _, _ = strings.Cut(name, "?")
	full := path.Join(dir, name)
	candidates := []string{full}
	if s.Language() != program.Shell {
		stem := strings.TrimSuffix(full, path.Ext(full))
		candidates = []string{full + "/index.js", full + "/index.ts", full, stem + ".ts", stem + ".tsx", stem + ".mts", stem + ".cts"}
		for _, ext := range []string{".js", ".ts", ".mjs", ".cjs", ".jsx", ".tsx", ".json", ".node", ".d.ts"} {
			candidates = append(candidates, full+ext)
		}
	}
	found, known := s.set.first(candidates)
	made := inFolder(name, "dist", "build", "out", "node_modules", "generated", "gen", "pkg", "venv", ".venv", "env") || isUsersOwn(name)
	return found, known && !made
}

// isUsersOwn reports whether a file is named as one that each user makes, and so is rightly not committed.
func isUsersOwn(name string) bool {
	base := strings.ToLower(path.Base(name))
	return slices.ContainsFunc([]string{"env", "local", "generated", "conf", "secret", "credential", "_pb2", "_version"}, func(word string) bool {
		return strings.Contains(base, word)
	})
}

// first returns the first path that exists. Known is false when one of them leads where the snapshot cannot see.
func (set *Set) first(paths []string) (found string, known bool) {
	for _, name := range paths {
		switch target := set.Skill.Snapshot.Resolve(name); {
		case target.Exists():
			return name, true
		case target.Kind != snapshot.Missing:
			return "", false
		}
	}
	return "", true
}

func (s *Script) resolvePython(dir, name string) (string, bool) {
	rest := strings.TrimLeft(name, ".")
	module := func(base, dotted string) (string, bool) {
		full := path.Join(base, strings.ReplaceAll(dotted, ".", "/"))
		return s.set.first([]string{full + ".py", full + "/__init__.py", full, full + ".pyx", full + ".pyi"})
	}
	if dots := len(name) - len(rest); dots > 0 {
		return module(path.Join(dir, strings.Repeat("../", dots-1)), rest)
	}
	top, _, dotted := strings.Cut(name, ".")
	local := false
	for _, base := range []string{dir, s.set.Skill.Dir(), path.Dir(dir)} {
		if found, _ := module(base, name); found != "" {
			return found, true
		}
		// A package of the skill's own hides any installed one of the same name.
		if dotted && base == dir && s.set.byPath[path.Join(base, top, "__init__.py")] != nil {
			local = true
		}
	}
	if !local && dotted && top == "scripts" && s.set.Skill.Snapshot.Resolve(path.Join(s.set.Skill.Dir(), top)).Exists() {
		found, _ := module(".", name)
		if found == "" && s.set.Skill.PluginDir != "" {
			found, _ = module(s.set.Skill.PluginDir, name)
		}
		return found, true
	}
	if !dotted && len(s.set.byName[name+".py"]) > 0 { // It is found through sys.path.
		return s.set.byName[name+".py"][0].Path, false
	}
	return "", local || isHelperName(name) && !strings.Contains(s.File().Text, "sys.path") && !s.set.hasFolder(name)
}

// isHelperName reports whether a module is named as people name their own, and as no installed package is.
func isHelperName(name string) bool {
	return slices.Contains([]string{"helper", "helpers", "util", "utils", "common", "shared", "lib"}, strings.TrimPrefix(name, "_")) ||
		strings.HasSuffix(name, "_helper") || strings.HasSuffix(name, "_helpers") || strings.HasPrefix(name, "local_")
}

func (set *Set) hasFolder(name string) bool {
	return slices.ContainsFunc(set.Scripts, func(s *Script) bool { return strings.Contains(s.Path, "/"+name+"/") })
}

// Family returns the script with the skill's scripts that it imports, directly or not. Whole says that all of them
// could be read.
func (s *Script) Family() (family []*Script, whole bool) {
	if s.family == nil {
		s.family, s.whole = s.findFamily()
	}
	return s.family, s.whole
}

func (s *Script) findFamily() (family []*Script, whole bool) {
	const largest = 200
	family, whole = []*Script{s}, true
	for i := 0; i < len(family); i++ {
		p := family[i].Program()
		whole = whole && (!p.Unreadable || family[i].IsEmpty() && path.Base(family[i].Path) == "__init__.py")
		for _, imported := range p.Imports {
			found, local := family[i].Resolve(imported)
			switch next := s.set.byPath[found]; {
			case next == nil:
				whole = whole && !local
			case len(family) >= largest:
				return family, false
			case !slices.Contains(family, next):
				family = append(family, next)
			}
		}
	}
	return family, whole
}
