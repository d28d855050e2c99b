package registry

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// own returns the folder or the file that is the definition.
func (l Location) own() string {
	if l.Kind == skill.KindSkill && l.Dir() != "." {
		return l.Dir()
	}
	return l.Path
}

// isNoSkill reports whether a definition's place shows that it is not in use as one.
func (l *Layout) isNoSkill(loc *Location) bool {
	switch {
	case l.isBarePage(loc), l.isNamesakePage(loc):
		return true
	case loc.Plugin != nil: // Manifests among tests and in archives are not read, so one outside them lists it.
		return false
	case l.isInOtherProject(loc):
		return true
	case loc.Kind != skill.KindSkill || loc.Dir() == ".":
		return false
	}
	parents := l.skillsAround(loc.Dir())
	if l.isShowpiece(loc, parents) {
		return true
	}
	aside := l.isArchived(loc) || l.isTrialCopy(loc) || l.isTemplate(loc) || l.isLoneFixture(loc, parents) || isSample(loc, parents) || l.isStep(loc, parents)
	return aside && !l.isLoaded(loc, parents)
}

// isShowpiece reports whether a skill lies among the examples or tests of a skill or a plugin. It is one all the same
// if a host's root holds them both, or if hosts were chosen for it.
func (l *Layout) isShowpiece(loc *Location, parents []string) bool {
	if folderAbove(l.options.fromNamed(loc.Dir()), isShowcaseFolder) == "" || l.options.Hosts != nil && len(l.options.Hosts(loc.Path)) > 0 && l.isLoaded(loc, parents) {
		return false
	}
	inPlugin := loc.Root == nil && loc.PluginDir != "" && isShowcased(loc.Dir(), []string{loc.PluginDir})
	return inPlugin || isShowcased(loc.Dir(), parents)
}

// isShowcased reports whether a folder lies below the examples or tests of one of some folders around it.
func isShowcased(dir string, owners []string) bool {
	return slices.ContainsFunc(owners, func(owner string) bool {
		folders := foldersOf(dir, owner)
		return len(folders) > 1 && isShowcaseFolder(folders[0])
	})
}

// isBarePage reports whether a SKILL.md is a step of a skill around it and has no front matter, so that not even
// a host that searches inside skills loads it.
func (l *Layout) isBarePage(loc *Location) bool {
	if loc.Kind != skill.KindSkill || loc.Dir() == "." || loc.Plugin != nil {
		return false
	}
	parents := slices.DeleteFunc(l.skillsAround(loc.Dir()), func(parent string) bool {
		return parent == "." || slices.Contains(foldersOf(loc.Dir(), parent), "skills")
	})
	return len(parents) > 0 && !l.parse(loc.Path).Front.Present() && l.isStep(loc, parents)
}

// isNamesakePage reports whether a skill.md in some other case lies inside a skill, whose page it then is.
func (l *Layout) isNamesakePage(loc *Location) bool {
	if loc.Kind != skill.KindSkill || path.Base(loc.Path) == skill.FileName || !strings.EqualFold(path.Base(loc.Path), skill.FileName) {
		return false
	}
	return slices.ContainsFunc(l.skillsAround(loc.Dir()), func(parent string) bool {
		return parent != "." && !slices.Contains(foldersOf(loc.Dir(), parent), "skills")
	})
}

// isLoaded reports whether a targeted host searches as far as a skill: from its root, or from the skill around it
// once that is installed.
func (l *Layout) isLoaded(loc *Location, parents []string) bool {
	top, targets := loc.RootDir, loc.Hosts
	if top == "" && len(parents) == 0 {
		return strings.HasPrefix(loc.Path, "skills/") && slices.Contains(targets, hosts.OpenClaw)
	}
	if top == "" {
		outermost := parents[len(parents)-1]
		if top = snapshot.Parent(outermost); l.Manifests.Loading(outermost) != nil {
			targets = l.options.hosts(loc.Path, l.Manifests.Loading(outermost).Hosts)
		}
	}
	folders := foldersOf(loc.Dir(), top)
	hidden := slices.ContainsFunc(folders, func(name string) bool { return name[0] == '.' })
	return slices.ContainsFunc(targets, func(host hosts.ID) bool {
		switch depth := hosts.Depth.For(host); {
		case hosts.Roots.For(host) == nil, depth != nil && len(folders) > depth.Limit:
			return false
		case hidden && hosts.HiddenFolder.For(host) != nil, len(parents) > 0 && hosts.InsideSkill.For(host) != nil:
			return false
		}
		return true
	})
}

// isInOtherProject reports whether a definition lies among tests or in an archive, together with any host's root that
// it has. A root directly in a folder of tests holds skills for those who work there.
func (l *Layout) isInOtherProject(loc *Location) bool {
	if l.options.isBelow(loc.own(), isTestFolder) && (loc.Root == nil || loc.ProjectDir != folderAbove(loc.own(), isTestFolder)) {
		return loc.Root != nil || !l.isLoaded(loc, l.skillsAround(loc.Dir()))
	}
	return loc.Root != nil && l.options.isBelow(loc.own(), isArchiveFolder)
}

func (l *Layout) isArchived(loc *Location) bool {
	folders := foldersOf(snapshot.Parent(l.options.fromNamed(loc.Dir())), ".")
	// Directly in a hidden folder, as in .store/upstream, a folder is hidden too.
	isHiddenArchive := len(folders) > 1 && folders[0][0] == '.' && isArchiveFolder("."+folders[1])
	return isHiddenArchive || slices.ContainsFunc(folders, isArchiveFolder)
}

// isTrialCopy reports whether a skill is kept for measuring: a snapshot in a skill's workspace, or the input of one
// benchmark. A skill directly in a folder of benchmarks may be about them.
func (l *Layout) isTrialCopy(loc *Location) bool {
	folders := foldersOf(l.options.fromNamed(loc.Dir()), ".")
	if at := slices.IndexFunc(folders, func(name string) bool { return strings.HasSuffix(name, "-workspace") }); at >= 0 && at+1 < len(folders) {
		return strings.Contains(folders[at+1], "snapshot")
	}
	return folders[0] == "benchmarks" && len(folders) > 3 && folders[2] != "skills"
}

// isLoneFixture reports whether a SKILL.md lies directly in a folder of tests or fixtures, which is not itself the
// skill: it does not stand among skills, and does not call itself by that name.
func (l *Layout) isLoneFixture(loc *Location, parents []string) bool {
	if !isLeftOutFolder(loc.Folder()) && !isTestFolder(loc.Folder()) || len(parents) == 0 && slices.Contains(foldersOf(loc.Dir(), "."), "skills") {
		return false
	}
	return strings.TrimSpace(l.parse(loc.Path).Field("name").Text()) != loc.Folder()
}

// isSample reports whether a skill is material that another one ships, such as a template among its assets.
func isSample(loc *Location, parents []string) bool {
	return slices.ContainsFunc(parents, func(parent string) bool { return isSampleFolder(foldersOf(loc.Dir(), parent)[0]) })
}

// isStep reports whether a SKILL.md is a page of a skill around it, which points to it or to its folder. What stands
// in a folder of skills is one, and so is whatever has front matter below a SKILL.md for the whole repository.
func (l *Layout) isStep(loc *Location, parents []string) bool {
	return slices.ContainsFunc(parents, func(parent string) bool {
		folders := foldersOf(loc.Dir(), parent)
		if (parent == "." || slices.Contains(folders, "skills")) && l.parse(loc.Path).Front.Present() {
			return false
		}
		return folders[0] == "references" || pointsTo(l.parse(snapshot.Join(parent, skill.FileName)).File.Text, path.Base(parent), folders)
	})
}

// IsNestedStep reports whether a skill is a step of one around it. A host that searches inside skills lists it, but
// it is its parent that requests are meant for.
func (l *Layout) IsNestedStep(loc Location) bool {
	return loc.Kind == skill.KindSkill && loc.Dir() != "." && l.isStep(&loc, l.skillsAround(loc.Dir()))
}

// IsNestedTemplate reports whether a skill is a template among the material of one around it. A host that searches
// inside skills lists it, but it is there to be copied and filled in.
func (l *Layout) IsNestedTemplate(loc Location) bool {
	return loc.Kind == skill.KindSkill && strings.Contains(strings.ToLower(loc.Dir()), "template") && slices.ContainsFunc(l.skillsAround(loc.Dir()), func(parent string) bool {
		folders := foldersOf(loc.Dir(), parent)
		isPart := parent != "." && len(folders) > 1 && !slices.Contains(folders, "skills") // A project's template holds finished skills.
		return isPart && isSampleFolder(folders[0]) && strings.Contains(strings.ToLower(path.Join(folders...)), "template")
	})
}

// pointsTo reports whether a skill's text leads to the SKILL.md in some folders below its own: by a path to them, or
// by listing the outermost where it speaks of such files.
func pointsTo(text, own string, folders []string) bool {
	has := func(parts ...string) bool { return strings.Contains(text, strings.Join(parts, "")) }
	dir := path.Join(folders...)
	opens := func(start string) bool {
		return has(start, dir, "/") || has(skill.FileName) && (has(start, folders[0], "/") || has(start, folders[0], "`"))
	}
	return has(dir, "/", skill.FileName) || has(own, "/", dir) || slices.ContainsFunc([]string{"(", "`", "./", " "}, opens)
}

// isTemplate reports whether a SKILL.md is there to be copied: its folder is called a template or an example and nothing
// else, its name or its folder's is a blank, or it lies among templates and has no name yet. "Template" may also be a skill's subject and name.
func (l *Layout) isTemplate(loc *Location) bool {
	dir := strings.ToLower(l.options.fromNamed(loc.Dir()))
	if !source.Contains(dir, "template", "example", "sample", "test", "snapshot") {
		return false
	}
	doc, above := l.parse(loc.Path), path.Base(path.Dir(dir))
	name := doc.Field("name")
	switch {
	case name == nil:
		return strings.Contains(dir, "template") && isSampleFolder(above)
	case strings.ContainsAny(doc.File.Slice(name.Span), "{[<$"), strings.HasSuffix(loc.Folder(), "_NAME"):
		return true
	case above == "templates" && strings.HasSuffix(dir, "template"):
		return name.Text() != loc.Folder()
	case isShowcaseFolder(above):
		return slices.Contains(strings.Split(name.Text(), "-"), "example")
	}
	return above != "skills" && isPatternFolder(path.Base(dir)) && (name.Text() != loc.Folder() || strings.Contains(name.Text(), "skill"))
}

// skillsAround returns the folders of the skills around a folder, the nearest first.
func (l *Layout) skillsAround(dir string) (parents []string) {
	for dir != "." {
		if dir = snapshot.Parent(dir); l.Snapshot.Resolve(snapshot.Join(dir, skill.FileName)).Kind == snapshot.File {
			parents = append(parents, dir)
		}
	}
	return parents
}

// setAsideDerived marks the symlinks and build fragments that stand for another skill, where no host looks.
func (r *Registry) setAsideDerived() {
	whole := map[string][]*Location{}
	var suspects []*Location
	for i := range r.Locations {
		switch loc, summary := &r.Locations[i], r.summaries[r.Locations[i].Real]; {
		case loc.Kind != skill.KindSkill || loc.SafetyOnly:
		case loc.Real == loc.Path && summary.DeclaredName != "" && summary.Description != "":
			whole[loc.Folder()] = append(whole[loc.Folder()], loc)
		case loc.Root == nil && loc.Plugin == nil && !loc.Detached && !r.options.namedOutright(loc):
			suspects = append(suspects, loc)
		}
	}
	for _, loc := range suspects {
		if loc.Real != loc.Path {
			loc.SafetyOnly = r.isAlias(loc)
		} else {
			loc.SafetyOnly = slices.ContainsFunc(whole[loc.Folder()], func(real *Location) bool { return isFragmentOf(loc, real) })
		}
	}
}

// isAlias reports whether a symlink gives a skill that is checked where it really is another name.
func (r *Registry) isAlias(link *Location) bool {
	at, found := r.find(link.Real)
	return found && !r.Locations[at].SafetyOnly && (r.Locations[at].Folder() != link.Folder() || path.Base(link.Path) != path.Base(link.Real))
}

// isFragmentOf reports whether a SKILL.md without a name or a description overrides part of a whole skill with the
// same folder name. The repository's own folder of skills holds no fragments, and a translation is none.
func isFragmentOf(part, whole *Location) bool {
	principal := whole.Root != nil || whole.Plugin != nil || strings.Count(whole.Path, "/") < strings.Count(part.Path, "/")
	return principal && !strings.HasPrefix(part.Path, "skills/") && part.Locale() == ""
}
