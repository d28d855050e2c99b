package skill

import (
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Reached reports whether the entry file leads to a file, directly or through other files, by naming it or its folder.
func (s *Skill) Reached(r *Resource) bool {
	set := s.fileSet()
	if r == s.Entry || len(r.invocations) > 0 {
		return true
	}
	if set.reached == nil {
		set.reached = map[*Resource]bool{s.Entry: true}
		taken := map[string]bool{}
		for queue := []*Resource{s.Entry}; len(queue) > 0 && len(set.reached) < len(set.all); queue = queue[1:] {
			s.eachNamed(queue[0], taken, func(next *Resource) {
				// At the root, a file that is only named would lead on to most of the repository.
				if !set.reached[next] && (s.Dir() != "." || len(next.invocations) > 0) {
					queue = append(queue, next)
				}
				set.reached[next] = true
			})
		}
	}
	return set.reached[r]
}

// Uses returns the skill's other files that a text file names, by path, by folder or by file name. They are sorted by path.
func (s *Skill) Uses(from *Resource) []*Resource {
	var used []*Resource
	s.eachNamed(from, map[string]bool{}, func(r *Resource) {
		if r != from {
			used = append(used, r)
		}
	})
	slices.SortFunc(used, func(a, b *Resource) int { return strings.Compare(a.Path, b.Path) })
	return slices.Compact(used)
}

// namesFiles reports whether a file is of a type that may lead to others.
func (r *Resource) namesFiles() bool {
	switch r.Ext() {
	case ".json", ".yaml", ".yml", ".toml", ".txt", ".html", ".tsx", ".jsx":
		return true
	}
	return r.IsMarkdown() || r.IsScript() || path.Base(r.Path) == "Makefile"
}

// eachNamed visits the files that a file names. taken holds the names and folders whose files were visited already.
func (s *Skill) eachNamed(from *Resource, taken map[string]bool, visit func(*Resource)) {
	set := s.fileSet()
	if len(set.all) == 1 || !from.namesFiles() || from.IsDefinition() {
		return
	}
	file, err := from.Text()
	if err != nil {
		return
	}
	names := set.nameIndex()
	take := func(key string, files []*Resource) {
		if len(files) > 0 && !taken[key] {
			taken[key] = true
			for _, r := range files {
				visit(r)
			}
		}
	}
	for _, ref := range from.References() {
		found := ref.Found
		if written := file.Slice(ref.Span); found.Path == "" {
			stem := `"` + strings.ToLower(path.Base(written)) // A script's path, with its extension left off.
			take(stem, names.files[stem])
			found = from.Resolve(fixedFolder(written), false).Found
		}
		if r := set.byPath[found.Path]; r != nil {
			visit(r)
		} else if found.Path != s.Dir() && snapshot.Within(found.Path, s.Dir()) {
			take(found.Path+"/", set.below(found.Path))
		}
	}
	names.scan(file.Text, func(name string, _ source.Span) { take(name, names.files[name]) })
}

// fixedFolder returns the folder that a path with a variable part is certain to be in, or "".
func fixedFolder(written string) string {
	at := strings.LastIndexAny(written, "{$%")
	if at < 0 && !strings.HasSuffix(written, "-") && !strings.HasSuffix(written, "_") { // A placeholder or wildcard cut it short.
		return ""
	}
	if at >= 0 {
		written = written[:at]
	}
	return written[:strings.LastIndexByte(written, '/')+1]
}

func (set *fileSet) below(dir string) []*Resource {
	search := func(name string) int {
		return sort.Search(len(set.all), func(i int) bool { return set.all[i].Path >= name })
	}
	return set.all[search(dir+"/"):search(dir+"0")] // '0' is the byte after '/'.
}

// nameIndex finds a skill's own files by the names that a text may call them, in any case: many file systems do the same.
type nameIndex struct {
	// files has each file under its name, and under its stem and its folders' names with a quote in front.
	files map[string][]*Resource
	// oddLengths are the lengths of the names that are not one plain word.
	oddLengths []int
}

func (set *fileSet) nameIndex() *nameIndex {
	if set.names != nil {
		return set.names
	}
	names := &nameIndex{files: map[string][]*Resource{}}
	for _, r := range set.all {
		if r.External {
			continue
		}
		folders, name := path.Split(strings.ToLower(r.Name()))
		keys := []string{name, `"` + strings.TrimSuffix(name, path.Ext(name))}
		for folder := range strings.SplitSeq(folders, "/") {
			keys = append(keys, `"`+folder)
		}
		for _, key := range keys {
			names.files[key] = append(names.files[key], r)
		}
		if slices.ContainsFunc([]byte(name), func(b byte) bool { return !wordByte(b) }) && !slices.Contains(names.oddLengths, len(name)) {
			names.oddLengths = append(names.oddLengths, len(name))
		}
	}
	set.names = names
	return names
}

var wordBytes = func() (table [256]bool) {
	for b := range table {
		table[b] = source.IsAlphanumeric(byte(b)) || b == '.' || b == '-' || b == '_'
	}
	return table
}()

func wordByte(b byte) bool { return wordBytes[b] }

// scan reports the keys that a text may hold: each word with a dot or after a slash, and each that stands alone in quotes.
func (names *nameIndex) scan(text string, report func(key string, at source.Span)) {
	var key []byte
	for at := 0; at < len(text); at++ {
		start, dotted := at, false
		for ; at < len(text) && wordByte(text[at]); at++ {
			dotted = dotted || text[at] == '.'
		}
		word := text[start:at]
		if word == "" {
			continue
		}
		if start > 0 && at < len(text) && text[start-1] == text[at] && text[at] != ' ' && strings.IndexByte(quotes, text[at]) >= 0 {
			if key = append(append(key[:0], '"'), strings.ToLower(word)...); names.files[string(key)] != nil {
				report(string(key), source.Span{Start: start, End: at})
			}
		}
		if !dotted && (start == 0 || text[start-1] != '/') {
			continue
		}
		word = strings.ToLower(strings.TrimRight(word, "."))
		span := source.Span{Start: start, End: start + len(word)}
		report(word, span)
		if bare := strings.Trim(word, "_"); bare != word {
			report(bare, span)
		}
		if module, ok := strings.CutPrefix(word, "scripts."); ok { // python -m scripts.name
			report(module[strings.LastIndexByte(module, '.')+1:]+".py", span)
		}
		for _, length := range names.oddLengths {
			if end := start + len(word); length <= end && hasExtension(word) {
				report(strings.ToLower(text[end-length:end]), source.Span{Start: end - length, End: end})
			}
		}
	}
}
