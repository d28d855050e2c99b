package structure

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// index finds the repository's files and folders by a part of their path.
type index struct {
	// byFold has each path that is not in lower case under its lower case, and byBase each path under its last part's.
	byFold map[string]string
	byBase map[string][]string
}

// maxNamesakes is how many paths are compared with a missing one. It keeps the search linear in the repository.
const maxNamesakes = 64

var indexOf = rule.Shared(func(run *rule.Run) *index {
	ix := &index{byFold: map[string]string{}, byBase: map[string][]string{}}
	last := ""
	for _, entry := range run.Head.Entries() {
		for name := entry.Path; name != "" && !snapshot.Within(last, name); name = name[:max(strings.LastIndexByte(name, '/'), 0)] {
			lower := strings.ToLower(name)
			if lower != name {
				ix.byFold[lower] = name
			}
			if base := path.Base(lower); len(ix.byBase[base]) < maxNamesakes {
				ix.byBase[base] = append(ix.byBase[base], name)
			}
		}
		last = entry.Path
	}
	return ix
})

// endingIn returns the paths that end with the given parts, in any case.
func (ix *index) endingIn(parts string) []string {
	var found []string
	for _, name := range ix.byBase[strings.ToLower(path.Base(parts))] {
		if at := len(name) - len(parts); at >= 0 && strings.EqualFold(name[at:], parts) && (at == 0 || name[at-1] == '/') {
			found = append(found, name)
		}
	}
	return found
}

// match is the file that a missing path probably means.
type match struct {
	path string
	// spelling says that the two differ only in case or in the kind of slash.
	spelling bool
	// certain says that the file has the very name that was written, and that nothing nearer does.
	certain bool
	// rivals says that several skills have a file of that name, so that only its kind of place is certain.
	rivals bool
}

// nearMatch looks for what was meant by a missing repository path, which was written as given.
func nearMatch(pass *rule.Pass, missing, written string) match {
	missing, written = strings.ReplaceAll(missing, `\`, "/"), strings.ReplaceAll(written, `\`, "/")
	missing = snapshot.Clean(missing)
	snap, ix, lower := pass.Skill.Snapshot, indexOf(pass.Run), strings.ToLower(missing)
	dir := pass.Skill.Dir()
	for _, name := range slices.Compact([]string{missing, lower, ix.byFold[lower], lowerWithin(missing, dir)}) {
		if name != "" && snap.Resolve(name).Exists() {
			return match{path: name, spelling: true, certain: true}
		}
	}
	own := ownNamesake(pass, missing)
	if own.certain {
		return own
	}
	parts := path.Clean("/" + written)[1:]
	if parts == "" {
		return own
	}
	for above := dir; ; above = snapshot.Parent(above) {
		if name := snapshot.Join(above, parts); snap.Resolve(name).Exists() && own.path == "" {
			return match{path: name, certain: !isStockName(parts) && !projectFiles[strings.ToLower(parts)] && strings.HasPrefix(written, "../")}
		}
		if above == "." {
			break
		}
	}
	if name := sibling(ix, snap, written, parts); name != "" && own.path == "" {
		return match{path: name, certain: strings.HasSuffix(name, "/"+parts)}
	}
	if found := inSiblings(pass, ix, parts); len(found) > 0 && own.path == "" && !strings.HasPrefix(written, "../") {
		return match{path: found[0], certain: true, rivals: len(found) > 1}
	}
	return own
}

func lowerWithin(name, dir string) string {
	if !snapshot.Within(name, dir) {
		return ""
	}
	return snapshot.Join(dir, strings.ToLower(snapshot.Relative(name, dir)))
}

// isStockName reports whether many folders have a file of this name, so that the name alone says nothing.
func isStockName(name string) bool {
	stem := strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))
	return slices.Contains([]string{"readme", "index", "skill", "overview", "main", "examples", "reference", "api", "patterns", "troubleshooting"}, stem)
}

// ownNamesake returns the skill's file with the same name in another folder or with another extension, or with a near name.
func ownNamesake(pass *rule.Pass, missing string) match {
	const mostFiles, mostSlips = 1000, 2
	files := pass.Skill.Files()
	if !snapshot.Within(missing, pass.Skill.Dir()) || len(files) > mostFiles {
		return match{}
	}
	folder, base := path.Split(missing)
	stem := strings.TrimSuffix(base, path.Ext(base))
	var namesakes, others, beside []string
	for _, r := range files {
		itsFolder, itsBase := path.Split(r.Path)
		switch itsStem := strings.TrimSuffix(itsBase, path.Ext(itsBase)); {
		case r == pass.Skill.Entry || r.External:
		case strings.EqualFold(itsBase, base) && (!isStockName(base) || strings.Count(r.Name(), "/") < 2 || path.Base(itsFolder) == path.Base(folder)):
			namesakes = append(namesakes, r.Path)
		case itsFolder == folder && itsStem == stem:
			others = append(others, r.Path)
		case itsFolder == folder && path.Ext(itsBase) == path.Ext(base) && itsStem != "" && stem != "" && itsStem[0]|0x20 == stem[0]|0x20:
			beside = append(beside, itsStem)
		}
	}
	if near, ok := words.NearestWithin(stem, beside, min(len(stem)/4, mostSlips)); ok {
		others = append(others, folder+near+path.Ext(base))
	}
	return match{path: append(append(namesakes, others...), "")[0], certain: len(namesakes) == 1}
}

// inSiblings returns the files that other skills have at the same path from their own folders.
func inSiblings(pass *rule.Pass, ix *index, parts string) []string {
	if isStockName(path.Base(parts)) || projectFiles[strings.ToLower(parts)] || path.Ext(parts) == "" {
		return nil
	}
	return slices.DeleteFunc(ix.endingIn(parts), func(name string) bool {
		holder, at := pass.Registry.Holding(name)
		return holder == nil || holder == pass.Def || name != snapshot.Join(at.Dir(), parts) || snapshot.Parent(at.Dir()) != snapshot.Parent(pass.Skill.Dir())
	})
}

// sibling finds the one place outside the skill that a path which leaves it can mean.
func sibling(ix *index, snap *snapshot.Snapshot, written, parts string) string {
	if !strings.HasPrefix(written, "../") {
		return ""
	}
	folder, file := parts, ""
	if path.Base(parts) == "SKILL.md" {
		folder, file = path.Dir(parts), "SKILL.md"
	}
	found := ix.endingIn(folder)
	if len(found) == 0 && path.Ext(folder) == "" {
		found = ix.endingIn(path.Base(folder))
	}
	if len(found) == 1 && snap.Resolve(path.Join(found[0], file)).Exists() {
		return path.Join(found[0], file)
	}
	return ""
}

var escapeLink = strings.NewReplacer("%", "%25", " ", "%20", "(", "%28", ")", "%29", "#", "%23", "?", "%3F", "<", "%3C", ">", "%3E")
