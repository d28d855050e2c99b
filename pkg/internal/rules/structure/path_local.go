package structure

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// isMadeLocally reports whether a missing file is one that each user makes, and so is absent by design.
func isMadeLocally(s *skill.Skill, name string) bool {
	return hasModel(s, name) || isIgnoredByName(s, name)
}

// hasModel reports whether a file has a model beside it, such as hosts.yml.example.
func hasModel(s *skill.Skill, name string) bool {
	ext := path.Ext(name)
	return slices.ContainsFunc([]string{".example", ".sample", ".template", ".dist"}, func(mark string) bool {
		return s.Snapshot.Resolve(name+mark).Exists() || s.Snapshot.Resolve(strings.TrimSuffix(name, ext)+mark+ext).Exists()
	})
}

// isIgnoredByName reports whether a .gitignore spells out the name of a file of settings or data. A wider pattern may
// have caught the file by accident, and a skill needs its pages and scripts however they came to be left out.
func isIgnoredByName(s *skill.Skill, name string) bool {
	base := path.Base(name)
	if path.Ext(base) == "" || skill.IsScriptName(base) || skill.IsMarkdownName(base) && !strings.Contains(base, ".local.") {
		return false
	}
	for dir := name; dir != "." && !strings.HasPrefix(dir, ".."); {
		dir = snapshot.Parent(dir)
		file, err := s.Snapshot.Text(snapshot.Join(dir, ".gitignore"))
		if err != nil {
			continue
		}
		for _, line := range slices.Backward(strings.Split(file.Text, "\n")) {
			pattern, kept := strings.CutPrefix(strings.TrimSpace(line), "!")
			matches, _ := path.Match(strings.TrimPrefix(pattern, "/"), snapshot.Relative(name, dir))
			if strings.TrimPrefix(pattern, "**/") == base || matches && path.Base(pattern) == base {
				return !kept
			}
		}
	}
	return false
}
