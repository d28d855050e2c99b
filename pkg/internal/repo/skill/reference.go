package skill

import (
	"net/url"
	"path"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Reference is something in a file that has the shape of a local path. It is found by a scan that knows nothing
// of context, so that scope and digests are cheap to work out: it may stand in an example or name a user's file.
type Reference struct {
	Span source.Span
	// Link says that it is written as the destination of a Markdown link.
	Link bool
	// Anchored says that it starts with a host's directory variable.
	Anchored bool
	// Import says that it is a module that a script imports.
	Import bool
	// Paths are the repository paths that it may mean, most likely first.
	Paths []string
	// Found is the first of them that exists. Its Path is "" when none does.
	Found snapshot.Node
}

type scanKey struct{}

// References returns the paths that a text file mentions, in order. A word such as "and/or", which leads nowhere
// and does not look like the name of a file, is left out.
func (r *Resource) References() []Reference {
	if r.scanned {
		return r.references
	}
	r.scanned = true
	file, err := r.Text()
	if err != nil {
		return nil
	}
	known := map[string]int{}
	words := Once(r, scanKey{}, func() []pathWord { return scanPaths(file.Text) })
	found := make([]Reference, 0, len(words))
	for _, word := range words {
		span, link, written := word.span, word.link, file.Slice(word.span)
		if !link && !r.mayBePath(written) {
			continue
		}
		ref := Reference{}
		if i, seen := known[written]; seen && found[i].Link == link {
			ref = found[i]
		} else if ref = r.resolveWord(written, link); len(ref.Paths) == 0 {
			continue
		}
		if !link && ref.Found.Path == "" {
			span, ref = r.narrow(file, span, ref)
		}
		ref.Span, known[file.Slice(span)] = span, len(found)
		if !link && ref.Found.Path == "" {
			if whole, ok := r.complete(file, span); ok {
				delete(known, file.Slice(span)) // Elsewhere the word may stand for another file.
				ref, ref.Span = whole, span
			}
		}
		found = append(found, ref)
	}
	r.references = found
	r.addWikiLinks(file)
	r.addImports(file)
	slices.SortStableFunc(r.references, func(a, b Reference) int { return a.Span.Start - b.Span.Start })
	return r.references
}

// addWikiLinks adds the pages that a page names without their extension, as in [[teardown]] or [[teardown#Steps|this]].
func (r *Resource) addWikiLinks(file *source.File) {
	if !r.IsMarkdown() {
		return
	}
	for at := range source.Occurrences(file.Text, "[[") {
		start := at + len("[[")
		length := strings.IndexAny(file.Text[start:min(start+maxPathLength, len(file.Text))], "[]|#\n")
		if length <= 0 || !source.HasPrefix(file.Text[start+length:], "]", "|", "#") {
			continue
		}
		span := source.Span{Start: start, End: start + length}
		if ref := r.Resolve(file.Slice(span)+".md", false); ref.Found.Target.Kind == snapshot.File {
			ref.Span = span
			r.references = append(r.references, ref)
		}
	}
}

// resolveWord is [Resource.Resolve], but for a link that counts from the repository's root, as GitHub has it.
func (r *Resource) resolveWord(written string, link bool) Reference {
	if !link || written[0] != '/' {
		return r.Resolve(written, link)
	}
	ref := Reference{Link: true}
	if ref.try(r.owner.Snapshot, snapshot.Join(".", strings.TrimLeft(LinkPath(written), "/"))); ref.Found.Target.Kind != snapshot.File {
		return Reference{}
	}
	return ref
}

// narrow undoes the scan's widening of a path that leads nowhere. Letters outside ASCII at its start may have been
// prose, which in Chinese has no spaces, and a quoted path with spaces may have been a command and its argument.
func (r *Resource) narrow(file *source.File, span source.Span, ref Reference) (source.Span, Reference) {
	first, _, _ := strings.Cut(file.Slice(span), "/")
	prose := len(strings.TrimRightFunc(first, func(r rune) bool { return r < utf8.RuneSelf }))
	if prose > 0 && prose < len(first) && first[prose:] != path.Ext(first) {
		if rest := r.Resolve(file.Slice(span)[prose:], false); len(rest.Paths) > 0 {
			if span.Start, ref = span.Start+prose, rest; ref.Found.Path != "" {
				return span, ref
			}
		}
	}
	if word, _, spaced := strings.Cut(file.Slice(span), " "); spaced && word[0] != '<' {
		if command := r.Resolve(word, false); command.Found.Target.Kind == snapshot.File {
			return span.Sub(0, len(word)), command
		}
	}
	return span, ref
}

// mayBePath is a quick test that lets through every word which leads somewhere, and those that look like a file's name.
func (r *Resource) mayBePath(word string) bool {
	if word[0] == '/' || word[0] == '~' {
		return false
	}
	first, _, _ := strings.Cut(word, "/")
	if !source.IsAlphanumeric(word[0]) || hasExtension(word) || first == "scripts" || first == "bin" || standsForFolder(first) {
		return true
	}
	return slices.ContainsFunc(r.searchBases(), func(b base) bool { return b.mayHold(first) })
}

func hasExtension(name string) bool {
	ext := path.Ext(name)
	return len(ext) > 1 && (ext[1] < '0' || ext[1] > '9')
}

// base is a folder that a relative path may count from.
type base struct {
	dir string
	// entries are the files below it. Their paths start with skip bytes that name the folder.
	entries []snapshot.Entry
	skip    int
}

// mayHold reports whether the name of anything in the folder starts with the given text.
func (b base) mayHold(name string) bool {
	i := sort.Search(len(b.entries), func(i int) bool { return b.entries[i].Path[b.skip:] >= name })
	return i < len(b.entries) && strings.HasPrefix(b.entries[i].Path[b.skip:], name)
}

// searchBases returns the folders that a mention in this file may count from, most likely first: the file's own and
// each above it within the skill, the plugin's, the project's, and for a symlink the one where the file really is.
func (r *Resource) searchBases() []base {
	if r.bases != nil {
		return r.bases
	}
	s := r.owner
	dirs := []string{snapshot.Parent(r.Path)}
	for dir := dirs[0]; dir != s.Dir() && snapshot.Within(dir, s.Dir()); {
		dir = snapshot.Parent(dir)
		dirs = append(dirs, dir)
	}
	for _, dir := range append(dirs, s.Dir(), s.PluginDir, s.ProjectDir, ".", snapshot.Parent(r.Target.Path)) {
		if dir == "" || slices.ContainsFunc(r.bases, func(b base) bool { return b.dir == dir }) {
			continue
		}
		b := base{dir: dir}
		if real := s.Snapshot.Resolve(dir); real.Kind == snapshot.Dir {
			if b.entries = s.Snapshot.Under(real.Path); real.Path != "." {
				b.skip = len(real.Path) + 1
			}
		}
		r.bases = append(r.bases, b)
	}
	return r.bases
}

// Resolve works out what a path written in this file means. A link counts from the file's folder. Any other
// mention may also count from the skill's folder, its plugin or the project. URLs and absolute paths give no Paths.
func (r *Resource) Resolve(written string, link bool) Reference {
	ref, s := Reference{Link: link}, r.owner
	if link {
		written = LinkPath(written)
	}
	if written == "" || written[0] == '/' || written[0] == '~' {
		return ref
	}
	if dir, rest, ok := s.anchor(written); ok {
		ref.Anchored = true
		ref.try(s.Snapshot, snapshot.Join(dir, rest))
		return ref
	}
	if link {
		ref.try(s.Snapshot, snapshot.Join(snapshot.Parent(r.Path), written))
		if r.Target.Path != r.Path { // A path in a symlinked file may count from where the file really is.
			ref.try(s.Snapshot, snapshot.Join(snapshot.Parent(r.Target.Path), written))
		}
		return ref
	}
	first, rest, cut := strings.Cut(written, "/")
	if cut && (written[0] == '$' || standsForFolder(first)) { // Such as $SCRIPT_DIR/lib.sh.
		written = rest
	}
	written = snapshot.Join(".", strings.TrimPrefix(written, "@"))
	first, _, _ = strings.Cut(written, "/")
	bases := r.searchBases()
	ref.Paths = make([]string, 0, len(bases))
	for _, b := range bases {
		switch {
		case first == "." || first == ".." || b.mayHold(first):
			ref.try(s.Snapshot, snapshot.Join(b.dir, written))
		case b.dir == ".":
			ref.Paths = append(ref.Paths, written)
		default:
			ref.Paths = append(ref.Paths, b.dir+"/"+written)
		}
	}
	return ref
}

func (ref *Reference) try(snap *snapshot.Snapshot, candidate string) {
	ref.Paths = append(ref.Paths, candidate)
	if ref.Found.Path == "" {
		if target := snap.Resolve(candidate); target.Exists() {
			ref.Found = snapshot.Node{Path: candidate, Target: target}
		}
	}
}

// standsForFolder tells the placeholders that authors write for the skill's or plugin's folder: SKILL_DIR, {skill_root}, <plugin path>.
func standsForFolder(word string) bool {
	if word == "" {
		return false
	}
	if word[0] != '<' && word[0] != '{' {
		return strings.HasPrefix(word, "SKILL_") || strings.HasPrefix(word, "PLUGIN_")
	}
	word = strings.ToLower(word)
	return strings.Contains(word, "skill") || strings.Contains(word, "plugin") || strings.Contains(word, "root") || strings.Contains(word, "base")
}

// anchor splits a path that starts with a host's directory variable into that folder and the rest.
func (s *Skill) anchor(written string) (base, rest string, ok bool) {
	variable, rest, _ := strings.Cut(written, "/")
	if variable == "" || variable[0] != '$' && variable[0] != '{' {
		return "", "", false
	}
	switch strings.Trim(variable, `${}"`) {
	case "CLAUDE_SKILL_DIR", "baseDir":
		return s.Dir(), rest, true
	case "CLAUDE_PLUGIN_ROOT":
		return path.Clean(s.PluginDir), rest, true
	case "CLAUDE_PROJECT_DIR":
		return path.Clean(s.ProjectDir), rest, true
	}
	return "", "", false
}

// LinkPath returns the percent-decoded path of a link's destination, or "" for a URL or a bare anchor.
func LinkPath(destination string) string {
	if end := strings.IndexAny(destination, "#?"); end >= 0 {
		destination = destination[:end]
	}
	if scheme, _, ok := strings.Cut(destination, ":"); ok && isScheme(scheme) || strings.HasPrefix(destination, "//") {
		return ""
	}
	if decoded, err := url.PathUnescape(destination); err == nil {
		return decoded
	}
	return destination
}

func isScheme(word string) bool {
	return word != "" && strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz0123456789+-") == ""
}
