package skill

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Name returns the file's path from the skill's folder, or for an external file its path in the repository.
func (r *Resource) Name() string {
	if dir := r.owner.Dir(); snapshot.Within(r.Path, dir) {
		return snapshot.Relative(r.Path, dir)
	}
	return r.Path
}

// IsSample reports whether the file's place or name marks it as a template, an example or a test's input.
// What such a file says is about somewhere else, and may be wrong on purpose.
func (r *Resource) IsSample() bool {
	if r == r.owner.Entry {
		return false
	}
	name := strings.ToLower(r.Name())
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '/' || r == '-' || r == '_' || r == '.' }) {
		switch strings.TrimSuffix(word, "s") {
		case "template", "tmpl", "tpl", "example", "sample", "scaffold", "skeleton", "boilerplate", "starter":
			return true
		}
	}
	return r.IsTest() || strings.HasPrefix(name, "assets/") && IsMarkdownName(name)
}

// IsTest reports whether the file is a test, a test's input or a vendored dependency.
func (r *Resource) IsTest() bool {
	folders, base := path.Split(strings.ToLower(r.Name()))
	for folder := range strings.SplitSeq(folders, "/") {
		switch strings.Trim(folder, "_") {
		case "test", "tests", "testdata", "fixture", "fixtures", "test-fixtures", "evals", "eval", "vendor", "node_modules":
			return true
		}
	}
	return source.HasSuffix(base, "evals.json", "eval.json") || IsScriptName(base) && namesTest(strings.TrimSuffix(base, path.Ext(base)))
}

// namesTest reports whether a script's name, less its ending, is one that test runners look for.
func namesTest(stem string) bool {
	return source.HasPrefix(stem, "test_", "test-", "selftest") || stem == "conftest" || strings.HasSuffix(stem, "_test") || slices.Contains([]string{".test", ".spec"}, path.Ext(stem))
}

// IsHousekeeping reports whether the file is written for the skill's maintainers or for a tool, as a readme is.
func (r *Resource) IsHousekeeping() bool {
	name := strings.ToLower(r.Name())
	if strings.HasPrefix(name, ".") || strings.Contains(name, "/.") {
		return !r.External && r != r.owner.Entry
	}
	stem, _, _ := strings.Cut(path.Base(name), ".")
	for _, prefix := range []string{"readme", "license", "licence", "changelog", "third_party", "third-party", "code_of_conduct"} {
		if strings.HasPrefix(stem, prefix) {
			return true
		}
	}
	switch stem {
	case "notice", "copying", "contributing", "authors", "history", "changes", "todo", "roadmap", "agents", "claude", "gemini", "spec", "sources", "security", "attribution", "install", "skill":
		return !strings.Contains(name, "/") && r != r.owner.Entry
	}
	return false
}

// Guides returns the Markdown files of the skill's own that instruct the agent, the entry file first. Samples are
// left out, and so is housekeeping that the entry file does not lead to. Callers must not change the list.
func (s *Skill) Guides() []*Resource {
	set := s.fileSet()
	if set.guides == nil {
		guides := []*Resource{s.Entry}
		for _, r := range set.all {
			if r != s.Entry && r.IsMarkdown() && s.ships(r) {
				guides = append(guides, r)
			}
		}
		set.guides = slices.Clip(guides)
	}
	return set.guides
}

// Programs returns the scripts of the skill's own that are not samples or tests.
func (s *Skill) Programs() []*Resource {
	var programs []*Resource
	for _, r := range s.Files() {
		if r.IsScript() && s.ships(r) {
			programs = append(programs, r)
		}
	}
	return programs
}

// ships reports whether a file is a working part of the skill. At the repository root, the folder does not tell.
func (s *Skill) ships(r *Resource) bool {
	if r.External || r.Target.Kind != snapshot.File || r.IsSample() || s.borrows(r) {
		return false
	}
	return !r.IsHousekeeping() && s.Dir() != "." || s.Reached(r)
}

// borrows reports whether a file is a symlink into another skill, which answers for it.
func (s *Skill) borrows(r *Resource) bool { return r.Target.Path != r.Path && s.isAnothers(r) }

// isAnothers reports whether a file really lies in the folder of another skill. One at the repository root does not count.
func (s *Skill) isAnothers(r *Resource) bool {
	for dir := path.Dir(r.Target.Path); dir != "."; dir = path.Dir(dir) {
		if entry := s.Snapshot.Resolve(path.Join(dir, FileName)); entry.Kind == snapshot.File {
			return entry.Path != s.Entry.Target.Path
		}
	}
	return false
}

// IsDefinition reports whether the file is the entry file of another definition, which this one says to read. It may
// supply gates, but it answers for its own operations and files.
func (r *Resource) IsDefinition() bool { return r.External && r.owner.isDefinition(r.Target.Path) }

// isGeneralPage reports whether a file is named as one of the pages that any repository has for people.
func (r *Resource) isGeneralPage() bool {
	name := strings.ToLower(r.Path)
	return source.HasPrefix(path.Base(r.Path), "AGENTS.", "CLAUDE.", "GEMINI.") || source.HasPrefix(path.Base(name), "readme", "contributing", "changelog", "license", "licence") ||
		source.HasPrefix(name, "security.", "code_of_conduct", "todo.", "todos.")
}

// isRepositorysPage reports whether a page is in the folder of a skill at the repository root, yet is about the repository.
func (r *Resource) isRepositorysPage() bool {
	return r.owner.Dir() == "." && r.IsMarkdown() && (r.isGeneralPage() || r.IsTest() || strings.HasPrefix(r.Path, "docs/"))
}

// BodyLimit is the usual limit on a body. The lines are the specification's.
var BodyLimit = markdown.Size{Words: 3500, Lines: 500}
