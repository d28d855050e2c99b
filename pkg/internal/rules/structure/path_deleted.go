package structure

import (
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// deletedFiles returns the files that the change took out of the skill's folder, by their paths within it in lower case.
func deletedFiles(pass *rule.Pass) words.Set {
	change, dir := pass.Scope.Change, pass.Skill.Dir()
	if change == nil || pass.Skill.Kind != skill.KindSkill {
		return nil
	}
	files := change.Files
	if dir != "." {
		files = files[sort.Search(len(files), func(i int) bool { return files[i].Path >= dir+"/" }):]
	}
	deleted := words.Set{}
	for _, file := range files {
		if !snapshot.Within(file.Path, dir) {
			break
		}
		if name := strings.ToLower(snapshot.Relative(file.Path, dir)); file.Status == snapshot.Deleted && !projectFiles[name] {
			deleted[name] = true
		}
	}
	return deleted
}

// asDeleted accepts a mention of a deleted file. The base shows that it was the skill's own, whatever folder it names.
func asDeleted(from *skill.Resource, ref skill.Reference, deleted words.Set) (mention, bool) {
	if ref.Link || !notFound(ref) {
		return mention{}, false
	}
	file, _ := from.Text() // It was read to find the reference.
	name := strings.TrimPrefix(strings.TrimPrefix(file.Slice(ref.Span), "@"), "./")
	if !deleted[strings.ToLower(name)] {
		return mention{}, false
	}
	m := mention{from: from, file: file, ref: ref, name: name, rooted: true, deleted: true}
	return m, !contextOf(from, ref.Span).justAfter(pathwords.UsersProject)
}
