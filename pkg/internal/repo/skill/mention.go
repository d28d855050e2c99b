package skill

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// mention is a place where one file names another, by its path, its folder or its name.
type mention struct {
	Reference
	file *Resource
}

// mentionsIn returns the files that a file names, whatever it says of them.
func (w *walk) mentionsIn(from *Resource) []mention {
	all := make([]mention, 0, len(from.References()))
	text, resolved, folders := from.text(), map[int]bool{}, map[string]bool{}
	for _, ref := range from.References() {
		found := ref.Found
		if found.Path == "" {
			for _, r := range w.putTogether(from, ref.Span) {
				all = append(all, mention{Reference: ref, file: r})
			}
		}
		if found.Path == "" && IsScriptName(text[ref.Span.Start:ref.Span.End]) {
			w.noteUnread(from, ref)
		}
		if found.Path == "" && len(w.files.all) > 1 {
			found = from.Resolve(fixedFolder(text[ref.Span.Start:ref.Span.End]), false).Found
		}
		switch found.Target.Kind {
		case snapshot.File:
			all, resolved[ref.Span.End] = append(all, mention{Reference: ref, file: w.resourceAt(found)}), true
		case snapshot.Dir:
			for _, r := range w.meantBy(from, ref, found.Path, folders) {
				all = append(all, mention{Reference: ref, file: r})
			}
		}
	}
	all = append(all, w.installedIn(text, resolved)...)
	if from.External && from.IsPage() {
		all = append(all, w.besideIn(from, resolved)...)
	} else if len(w.files.all) > 1 && !from.External {
		all = append(all, w.namedIn(text, resolved)...)
	}
	if from.IsPage() {
		all = append(all, w.bareRunbooksIn(from, resolved)...)
	}
	return all
}

// bareRunbooksIn finds the text files outside the skill that a page names with no folder. The scan for paths passes
// over such a name, unless it is that of Markdown.
func (w *walk) bareRunbooksIn(from *Resource, resolved map[int]bool) (all []mention) {
	text := from.text()
	for _, span := range Once(from, runbooksKey{}, func() []source.Span { return bareRunbookNames(text) }) {
		found := from.Resolve(text[span.Start:span.End], false).Found
		if !resolved[span.End] && found.Target.Kind == snapshot.File && !snapshot.Within(found.Path, w.Dir()) {
			all = append(all, mention{Reference: Reference{Span: span}, file: w.resourceAt(found)})
		}
	}
	return all
}

type runbooksKey struct{}

func bareRunbookNames(text string) (names []source.Span) {
	for dot := range source.Occurrences(text, ".") {
		for _, ending := range []string{".txt", ".rst", ".adoc"} {
			if end := dot + len(ending); strings.HasPrefix(text[dot:], ending) && (end == len(text) || !source.IsAlphanumeric(text[end])) {
				near := max(dot-maxPathLength, 0)
				if start := near + wordAround(text[near:dot], dot-near).Start; !strings.Contains(text[start:end], "/") {
					names = append(names, source.Span{Start: start, End: end})
				}
			}
		}
	}
	return names
}

// noteUnread notes a script that a file runs in a submodule that was not read.
func (w *walk) noteUnread(from *Resource, ref Reference) {
	if at := slices.IndexFunc(ref.Paths, from.isInSubmodule); at >= 0 && from.callAt(ref.Span).makesRun(from, true) {
		w.files.submodules = append(w.files.submodules, ref.Paths[at])
	}
}

// meantBy returns the files that the name of a folder stands for: those that a wildcard matches, the program that it
// is, or its pages. taken holds the skill's folders whose pages were returned already.
func (w *walk) meantBy(from *Resource, ref Reference, dir string, taken map[string]bool) []*Resource {
	text := from.text()
	wildcard := text[ref.Span.End:source.NextAny(text[:min(ref.Span.End+maxPathLength, len(text))], ref.Span.End, " ;)`\"'\n")]
	switch {
	case strings.HasSuffix(wildcard, "/") && wildcard[0] == '*' && !from.IsPage(): // It lists folders.
	case strings.HasPrefix(wildcard, "*") && dir != "." && (!from.IsPage() || IsScriptName(wildcard)):
		return slices.DeleteFunc(w.matching(dir+"/"+wildcard), func(r *Resource) bool { return r.External && !IsScriptName(wildcard) })
	case source.HasSuffix(text[:ref.Span.Start], "python ", "python3 "):
		return w.matching(dir + "/__main__.py")
	case !from.IsPage() || snapshot.Within(w.Dir(), dir) || taken[dir]:
	case snapshot.Within(dir, w.Dir()):
		taken[dir] = true
		return slices.DeleteFunc(slices.Clone(w.files.below(dir)), func(r *Resource) bool { return !r.IsMarkdown() })
	case from == w.Entry && from.spellsOut(ref) && from.pointerAt(ref.Span).force == toFollow:
		return slices.DeleteFunc(w.matching(dir+"/*"), func(r *Resource) bool { return !r.IsMarkdown() || r.isGeneralPage() || w.isAnothers(r) })
	}
	return nil
}

// installedIn finds the files of this skill and of its neighbours that are named by where they will be installed, as
// in ~/.claude/skills/NAME/FILE. resolved holds the ends of the paths that are known already.
func (w *walk) installedIn(text string, resolved map[int]bool) (all []mention) {
	const folder = "/skills/"
	for at := range source.Occurrences(text, folder) {
		span := source.Span{Start: at, End: at}
		for span.End < min(len(text), at+maxPathLength) && pathByte[text[span.End]] {
			span.End++
		}
		name := snapshot.Join(snapshot.Parent(w.Dir()), strings.TrimRight(text[at+len(folder):span.End], "."))
		if target := w.Snapshot.Resolve(name); target.Kind == snapshot.File && !resolved[span.End] {
			node := snapshot.Node{Path: name, Target: target}
			span = wordAround(text, at)
			if !strings.HasSuffix(text[:span.Start], ":") { // It is no URL.
				all, resolved[span.End] = append(all, mention{Reference: Reference{Span: span, Anchored: true}, file: w.resourceAt(node)}), true
			}
		}
	}
	return all
}

// besideIn finds the text files that a shared page names with no folder, and that lie beside it.
func (w *walk) besideIn(from *Resource, resolved map[int]bool) (all []mention) {
	text := from.text()
	for _, at := range Once(from, besideKey{}, func() (names []source.Span) {
		new(nameIndex).scan(text, func(name string, at source.Span) {
			if isPageName(name) && !strings.HasSuffix(text[:at.Start], "/") {
				names = append(names, at)
			}
		})
		return slices.Compact(names)
	}) {
		if found := from.Resolve(text[at.Start:at.End], true).Found; found.Target.Kind == snapshot.File && !resolved[at.End] {
			all, resolved[at.End] = append(all, mention{Reference: Reference{Span: at}, file: w.resourceAt(found)}), true
		}
	}
	return all
}

type besideKey struct{}

// namedIn finds the skill's own files by their names alone. Of several with one name, the folder that is written tells.
func (w *walk) namedIn(text string, resolved map[int]bool) (all []mention) {
	names := w.files.nameIndex()
	names.scan(text, func(key string, at source.Span) {
		files := names.files[key]
		if len(files) == 0 || resolved[at.End] || strings.HasPrefix(text[at.End:], "/") {
			return
		}
		near := max(at.Start-maxPathLength, 0)
		at.Start = near + wordAround(text[near:at.End], at.Start-near).Start
		folder := path.Base(path.Dir(text[at.Start:at.End]))
		for _, r := range files {
			// A quoted word may stand for a page or its folder. For a script it would more often be a coincidence.
			stands := key[0] != '"' || r.IsMarkdown() || `"`+path.Base(r.Path) == key
			if stands && (len(files) == 1 || !source.IsAlphanumeric(folder[0]) || folder == path.Base(path.Dir(r.Path))) {
				all = append(all, mention{Reference: Reference{Span: at}, file: r})
			}
		}
	})
	return all
}
