package registry

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/manifest"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// listing is a set of definitions that one host loads side by side: a plugin, a project, or a collection.
type listing struct {
	host   hosts.ID
	plugin *manifest.Plugin
	// dir is the project's folder, or the collection's.
	dir string
	// loose marks a collection: skills that no host loads where they stand, and that are installed from there.
	loose bool
	// apart is the kind of its definitions, where the host keeps their names apart from those of skills.
	apart skill.Kind
}

// listingOf returns the listing that a host puts a location in, if it finds it at all.
func listingOf(reg *registry.Registry, loc *registry.Location, host hosts.ID) (listing, bool) {
	roots, in, isSkill := hosts.Roots.For(host), listing{host: host}, loc.Kind == skill.KindSkill
	if loc.Kind == skill.KindAgent || loc.Kind == skill.KindCommand && !hosts.CommandIsSkill.Holds(host) {
		in.apart = loc.Kind
	}
	switch {
	case loc.SafetyOnly || loc.Detached || isSkill && !strings.HasSuffix(loc.Path, skill.FileName):
		return in, false
	case loc.Kind == skill.KindAgent && (loc.Plugin != nil || !hosts.AgentSameName.Holds(host)):
		return in, false
	case loc.Plugin != nil && (loc.Root == nil || slices.Contains(loc.Plugin.Hosts, host)) && host != hosts.OpenClaw:
		in.plugin = loc.Plugin
		return in, isSkill || host == hosts.ClaudeCode
	case loc.Root != nil:
		in.dir = loc.ProjectDir
		return in, (roots == nil && isSkill || roots.Has(loc.Root.Path)) && reaches(reg, loc, loc.RootDir, host)
	case !isSkill:
		return in, false
	case roots.Has("skills") && strings.HasPrefix(loc.Path, "skills/"):
		in.dir = "."
		return in, reaches(reg, loc, "skills", host)
	}
	in.dir, in.loose = collection(loc), true
	return in, !nested(reg, loc, in.dir)
}

// reaches reports whether a host looks as far below a root as a location lies.
func reaches(reg *registry.Registry, loc *registry.Location, root string, host hosts.ID) bool {
	if loc.Kind != skill.KindSkill {
		return true
	}
	below := snapshot.Relative(loc.Dir(), root)
	if depth := hosts.Depth.For(host); depth != nil && strings.Count(below, "/") >= depth.Limit {
		return false
	}
	if hosts.HiddenFolder.For(host) != nil && strings.Contains("/"+below, "/.") {
		return false
	}
	return hosts.InsideSkill.For(host) == nil && host != hosts.Spec || !nested(reg, loc, root)
}

// nested reports whether a skill lies inside another that is below top.
func nested(reg *registry.Registry, loc *registry.Location, top string) bool {
	for dir := path.Dir(loc.Dir()); dir != top && dir != "."; dir = path.Dir(dir) {
		if reg.At(dir+"/"+skill.FileName) != nil {
			return true
		}
	}
	return false
}

// collection returns the nearest skills folder above a skill, or else the folder that holds its own.
func collection(loc *registry.Location) string {
	holder := path.Dir(loc.Dir())
	if at := strings.LastIndex("/"+holder+"/", "/skills/"); at >= 0 {
		return holder[:at+len("skills")]
	}
	return holder
}

// nameOn returns the name that a host knows a definition by at a location.
func nameOn(d *registry.Definition, loc *registry.Location, in listing) string {
	name := cmp.Or(d.DeclaredName, loc.Folder())
	switch {
	case loc.Kind == skill.KindCommand:
		name = commandName(loc)
	case loc.Kind == skill.KindAgent:
		return d.Name
	case in.plugin == nil && hosts.NamedByFolder.For(in.host) != nil:
		name = cmp.Or(loc.Folder(), name)
	}
	if hosts.NameIgnoresCase.For(in.host) != nil {
		return strings.NewReplacer(":", "-", "/", "-", `\`, "-").Replace(strings.ToLower(name))
	}
	return name
}

// commandName joins a command's subfolders to its name with colons.
func commandName(loc *registry.Location) string {
	top := loc.RootDir
	if loc.Root == nil && loc.Plugin != nil {
		listed := loc.Plugin.Files(skill.KindCommand)
		if i := slices.IndexFunc(listed, func(dir string) bool { return snapshot.Within(loc.Dir(), dir) }); i >= 0 {
			top = listed[i]
		}
	}
	if top == "" {
		return loc.NameFor("")
	}
	return strings.ReplaceAll(path.Join(snapshot.Relative(loc.Dir(), top), loc.NameFor("")), "/", ":")
}

// nameSpan returns where a definition gives its name, or its first line.
func nameSpan(s *skill.Skill) source.Span {
	if node := s.Field("name"); node != nil && node.Span.Len() > 0 && s.Kind != skill.KindCommand {
		return node.Span
	}
	return s.File.LineAt(0)
}

// display returns the path of one of a definition's locations as reports print it.
func display(d *registry.Definition, loc *registry.Location) string {
	return strings.TrimSuffix(d.Display(), d.Path) + loc.Path
}

// relate points at a span of another definition.
func relate(d *registry.Definition, loc *registry.Location, where func(*skill.Skill) source.Span, what message.Text) finding.Related {
	s := d.OpenAt(*loc)
	at := finding.At(s.File, where(s))
	at.Path = display(d, loc)
	return finding.Related{Location: at, Message: what}
}

// alike reports whether two definitions describe themselves in mostly the same words.
func alike(a, b *registry.Definition) bool {
	first, second := distinctStems(a.Description), distinctStems(b.Description)
	shared := slices.DeleteFunc(slices.Clone(first), func(stem string) bool { return !slices.Contains(second, stem) })
	return 2*len(shared) >= min(len(first), len(second))
}

func distinctStems(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(words.Stems(text))))
}
