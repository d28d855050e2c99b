package structure

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// local is a Markdown link to a path of the repository.
type local struct {
	*markdown.Link
	from *skill.Resource
	doc  *markdown.Document
	// written is the destination's path, decoded.
	written string
	ref     skill.Reference
}

// span returns the destination, or the whole link where that is defined elsewhere.
func (l *local) span() source.Span {
	if l.Target.Len() > 0 {
		return l.Target
	}
	return l.Span
}

func (l *local) context() context { return contextOf(l.from, l.Span) }

// base returns the folder that the link counts from. In a file that is itself a symlink, authors count from the real one.
func (l *local) base() string {
	if l.from.IsSymlink() {
		return snapshot.Parent(l.from.Target.Path)
	}
	return snapshot.Parent(l.from.Path)
}

// target returns the repository path that the link leads to.
func (l *local) target() string {
	if l.ref.Anchored {
		return l.ref.Paths[0]
	}
	return snapshot.Join(l.base(), l.written)
}

// localLinks returns the links in a file whose destinations pass a test. The file is parsed only if it may have one.
func localLinks(from *skill.Resource, wanted func(skill.Reference) bool) ([]local, error) {
	if !slices.ContainsFunc(from.References(), func(ref skill.Reference) bool { return ref.Link && wanted(ref) }) {
		return nil, nil
	}
	doc, err := from.Markdown()
	var found []local
	for i := range doc.Links {
		link := &doc.Links[i]
		if ref := from.Resolve(link.Destination, true); len(ref.Paths) > 0 && wanted(ref) {
			found = append(found, local{link, from, doc, skill.LinkPath(link.Destination), ref})
		}
	}
	return found, err
}

// inProject reports whether the skill is installed in a project, whose files it may name from the project's root.
func inProject(s *skill.Skill) bool {
	return strings.HasPrefix(s.Path, ".") || strings.Contains(s.Path, "/.")
}

// firstFolder returns the folder that a relative path starts in, or "" for a bare file name.
func firstFolder(written string) string {
	folder, _, nested := strings.Cut(strings.TrimPrefix(written, "./"), "/")
	if !nested {
		return ""
	}
	return folder
}

func hasFolder(s *skill.Skill, folder string) bool {
	return folder != "" && folder != ".." && s.Kind == skill.KindSkill && s.Snapshot.Resolve(snapshot.Join(s.Dir(), folder)).Exists()
}
