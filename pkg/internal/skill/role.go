package skill

import (
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/snapshot"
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
		case "template", "tmpl", "tpl", "example", "sample", "fixture", "testdata", "scaffold", "skeleton", "boilerplate", "starter":
			return true
		}
	}
	for folder := range strings.SplitSeq(path.Dir(name), "/") {
		switch folder {
		case "test", "tests", "__tests__", "evals", "eval", "vendor", "node_modules":
			return true
		}
	}
	return strings.HasPrefix(name, "assets/") && IsMarkdownName(name)
}

// Guides returns the Markdown files of the skill's own that instruct the agent: the entry file first, then those
// that it leads to, less samples.
func (s *Skill) Guides() []*Resource {
	guides := []*Resource{s.Entry}
	for _, r := range s.Files() {
		if r != s.Entry && !r.External && r.IsMarkdown() && !r.IsSample() && s.Reached(r) {
			guides = append(guides, r)
		}
	}
	return guides
}
