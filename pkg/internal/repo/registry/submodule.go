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

// DependsOn reports whether a submodule, whose content is unknown, may hold skills or their files.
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
	return mayHoldSkills(submodule) || slices.ContainsFunc(r.Snapshot.Entries(), linked) || slices.ContainsFunc(r.Manifests.Listed, listed) ||
		len(r.locationsWhere(func(s *skill.Skill) bool {
			return slices.ContainsFunc(s.Files(), uses) || slices.ContainsFunc(s.UnreadModules(), leadsIn)
		})) > 0
}

// mayHoldSkills reports whether a folder is anything but one of those in which projects keep their libraries.
func mayHoldSkills(dir string) bool {
	if folderAbove(dir+"/skills", isLeftOutFolder) != "" {
		return false
	}
	below, _ := hosts.RootOf(dir + "/")
	above, _ := hosts.RootOf(path.Join(dir, "skills") + "/")
	isLibrary := slices.Contains([]string{"lib", "libs", "deps", "dependencies", "extern", "third-party", "thirdparty", "3rdparty", "themes"}, path.Base(path.Dir(dir)))
	return !isLibrary || below != nil || above != nil || source.Contains(strings.ToLower(dir), "skill", "plugin")
}
