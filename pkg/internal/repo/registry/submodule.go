package registry

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/manifest"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// DependsOn reports whether there is any sign that a submodule, whose content is unknown, holds skills or their files.
func (r *Registry) DependsOn(submodule string) bool {
	leadsIn := func(name string) bool {
		target := r.Snapshot.Resolve(name)
		return target.Kind == snapshot.InSubmodule && snapshot.Within(target.Path, submodule)
	}
	linked := func(e snapshot.Entry) bool { return e.Mode == snapshot.Symlink && leadsIn(e.Path) }
	listed := func(l manifest.Listed) bool { return leadsIn(l.Path) }
	uses := func(file *skill.Resource) bool {
		return leadsIn(file.Path) || (file.IsMarkdown() || file.IsScript()) &&
			slices.ContainsFunc(file.References(), func(ref skill.Reference) bool { return slices.ContainsFunc(ref.Paths, leadsIn) })
	}
	return standsForSkills(submodule) || slices.ContainsFunc(r.Snapshot.Entries(), linked) || slices.ContainsFunc(r.Manifests.Listed, listed) ||
		len(r.locationsWhere(func(s *skill.Skill) bool {
			return slices.ContainsFunc(s.Files(), uses) || slices.ContainsFunc(s.UnreadModules(), leadsIn)
		})) > 0
}

// standsForSkills reports whether a folder's place or name is one for skills.
func standsForSkills(dir string) bool {
	if folderAbove(dir+"/skills", isLeftOutFolder) != "" {
		return false
	}
	below, _ := hosts.RootOf(dir + "/")
	above, _ := hosts.RootOf(path.Join(dir, "skills") + "/")
	name := strings.ToLower(dir)
	return below != nil || above != nil || source.Contains(name, "skill", "plugin")
}
