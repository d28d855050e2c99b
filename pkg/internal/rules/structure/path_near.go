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
}

// nearMatch looks for what was meant by a missing repository path, which was written as given.
func nearMatch(pass *rule.Pass, missing, written string) match {
	missing, written = strings.ReplaceAll(missing, `\`, "/"), strings.ReplaceAll(written, `\`, "/")
	missing = snapshot.Clean(missing)
	snap, ix, lower := pass.Skill.Snapshot, indexOf(pass.Run), strings.ToLower(missing)
	dir := pass.Skill.Dir()
	for _, name := range slices.Compact([]string{missing, lower, ix.byFold[lower], lowerWithin(missing, dir)}) {
		if name != "" && snap.Resolve(name).Exists() {
			return match{name, true}
		}
	}
	if name := ownNamesake(pass, missing); name != "" {
		return match{path: name}
	}
	parts := path.Clean("/" + written)[1:]
	if parts == "" {
		return match{}
	}
	for above := dir; ; above = snapshot.Parent(above) {
		if name := snapshot.Join(above, parts); snap.Resolve(name).Exists() {
			return match{path: name}
		}
		if above == "." {
			break
		}
	}
	return match{path: sibling(ix, snap, written, parts)}
}

func lowerWithin(name, dir string) string {
	if !snapshot.Within(name, dir) {
		return ""
	}
	return snapshot.Join(dir, strings.ToLower(snapshot.Relative(name, dir)))
}

// ownNamesake returns the skill's file with the same name in another folder or with another extension, or with a near name.
func ownNamesake(pass *rule.Pass, missing string) string {
	const mostFiles = 1000
	files := pass.Skill.Files()
	if !snapshot.Within(missing, pass.Skill.Dir()) || len(files) > mostFiles {
		return ""
	}
	folder, base := path.Split(missing)
	stem := strings.TrimSuffix(base, path.Ext(base))
	var beside []string
	for _, r := range files {
		if r == pass.Skill.Entry || r.External {
			continue
		}
		itsFolder, itsBase := path.Split(r.Path)
		if strings.EqualFold(itsBase, base) || itsFolder == folder && strings.TrimSuffix(itsBase, path.Ext(itsBase)) == stem {
			return r.Path
		}
		if itsFolder == folder && path.Ext(itsBase) == path.Ext(base) {
			beside = append(beside, strings.TrimSuffix(itsBase, path.Ext(itsBase)))
		}
	}
	if near, ok := words.Nearest(stem, beside); ok {
		return folder + near + path.Ext(base)
	}
	return ""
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

// relative returns the way from a folder to a path.
func relative(dir, name string) string {
	up := ""
	for ; !snapshot.Within(name, dir); dir = path.Dir(dir) {
		up += "../"
	}
	return path.Clean(up + snapshot.Relative(name, dir))
}

var escapeLink = strings.NewReplacer("%", "%25", " ", "%20", "(", "%28", ")", "%29", "#", "%23", "?", "%3F", "<", "%3C", ">", "%3E")
