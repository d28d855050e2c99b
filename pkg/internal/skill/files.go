package skill

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/snapshot"
)

// MaxFiles is the most files that one skill may have.
const MaxFiles = 10_000

// StateDir is the folder that holds triggerlint's own files, which belong to no skill.
const StateDir = ".triggerlint"

type fileSet struct {
	all      []*Resource
	byPath   map[string]*Resource
	overflow bool
	reached  map[*Resource]bool
}

// Files returns the skill's files, sorted by path: its folder less nested skills, and the repository files that
// it links or runs. A command has no folder. Scope, the safety rules and the release digest all use this set.
func (s *Skill) Files() []*Resource { return s.fileSet().all }

// TooManyFiles reports whether Files was cut short at [MaxFiles].
func (s *Skill) TooManyFiles() bool { return s.fileSet().overflow }

// Resource returns the skill's file at a path, or nil.
func (s *Skill) Resource(name string) *Resource { return s.fileSet().byPath[name] }

func (s *Skill) fileSet() *fileSet {
	if s.files != nil {
		return s.files
	}
	set := &fileSet{byPath: map[string]*Resource{}}
	s.files = set
	set.add(s.Entry)
	if s.Detached {
		return set
	}
	if s.Kind == KindSkill {
		s.addFolder(set)
	}
	for i := 0; i < len(set.all); i++ { // The list grows as it is read.
		if from := set.all[i]; from.IsMarkdown() || from.IsScript() {
			s.addExternal(set, from)
		}
	}
	slices.SortFunc(set.all, func(a, b *Resource) int { return strings.Compare(a.Path, b.Path) })
	return set
}

func (set *fileSet) add(r *Resource) bool {
	if set.overflow = len(set.all) >= MaxFiles; !set.overflow && set.byPath[r.Path] == nil {
		set.all, set.byPath[r.Path] = append(set.all, r), r
	}
	return !set.overflow
}

func (s *Skill) addFolder(set *fileSet) {
	nested := map[string]bool{s.Dir(): false}
	var inNested func(dir string) bool
	inNested = func(dir string) bool {
		answer, known := nested[dir]
		if !known {
			entry := s.Snapshot.Resolve(path.Join(dir, FileName))
			answer = entry.Kind == snapshot.File && s.isDefinition(entry.Path) || inNested(path.Dir(dir))
			nested[dir] = answer
		}
		return answer
	}
	s.Snapshot.Walk(s.Dir(), func(node snapshot.Node) bool {
		if node.Path == s.Path || snapshot.Within(node.Path, StateDir) || inNested(path.Dir(node.Path)) {
			return true
		}
		return set.add(s.resource(node))
	})
}

func (s *Skill) addExternal(set *fileSet, from *Resource) {
	for _, ref := range from.References() {
		found := ref.Found
		if found.Target.Kind != snapshot.File || set.byPath[found.Path] != nil || s.isDefinition(found.Target.Path) {
			continue
		}
		if from.Claims(ref, isScript(found.Target)) && !isReleaseState(found.Target.Path) {
			external := s.resource(found)
			external.External = true
			set.add(external)
		}
	}
}

// isReleaseState tells the files that a release would otherwise have to cover itself.
func isReleaseState(real string) bool { return snapshot.Within(real, StateDir+"/releases") }

// Claims reports whether a reference in this file makes its target one of the skill's files. A script always is.
// Another file must be pointed at, not just named, and from the skill's own text: a link to the repository's
// README does not bring in all that the README links.
func (r *Resource) Claims(ref Reference, script bool) bool {
	if script {
		return !ref.Link || !r.External
	}
	if r.External {
		return false
	}
	file, _ := r.Text() // It was read to find the reference.
	written := file.Slice(ref.Span)
	return ref.Link || ref.Anchored || written[0] == '@' || strings.HasPrefix(written, "../") ||
		IsMarkdownName(written) && strings.Contains(written, "/")
}

// Reached reports whether the entry file leads to a file, directly or through other files, by naming it or its folder.
func (s *Skill) Reached(r *Resource) bool {
	set := s.fileSet()
	if set.reached == nil {
		set.reached = map[*Resource]bool{s.Entry: true}
		for queue := []*Resource{s.Entry}; len(queue) > 0 && len(set.reached) < len(set.all); queue = queue[1:] {
			for _, next := range s.Uses(queue[0]) {
				if !set.reached[next] {
					set.reached[next], queue = true, append(queue, next)
				}
			}
		}
	}
	return set.reached[r]
}

// Uses returns the skill's other files that a Markdown file or script names: by path, by folder or by file name.
func (s *Skill) Uses(from *Resource) []*Resource {
	if !from.IsMarkdown() && !from.IsScript() {
		return nil
	}
	file, err := from.Text()
	if err != nil {
		return nil
	}
	named := map[string]bool{}
	for _, ref := range from.References() {
		if ref.Found.Path != s.Dir() && (ref.Found.Target.Kind == snapshot.File || snapshot.Within(ref.Found.Path, s.Dir())) {
			named[ref.Found.Path] = true
		}
	}
	words := map[string]bool{}
	for word := range strings.FieldsFuncSeq(file.Text, func(r rune) bool { return r == '/' || r >= 0x80 || !pathByte[r] }) {
		if word = strings.TrimRight(word, "."); strings.Contains(word, ".") {
			words[word] = true
		}
	}
	var used []*Resource
	for _, r := range s.Files() {
		if r != from && (namedWithin(named, r.Path) || !r.External && hasName(file.Text, words, path.Base(r.Path))) {
			used = append(used, r)
		}
	}
	return used
}

func namedWithin(named map[string]bool, name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if named[name] {
			return true
		}
	}
	return false
}

// hasName looks a file name up among a text's words, or in the text itself when the name is not one word.
func hasName(text string, words map[string]bool, name string) bool {
	if strings.ContainsFunc(name, func(r rune) bool { return r >= 0x80 || !pathByte[r] }) {
		return strings.Contains(text, name)
	}
	return words[name]
}
