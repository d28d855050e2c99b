package skill

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// MaxFiles is the most files that one skill may have.
const MaxFiles = 10_000

// StateDir is the folder that holds triggerlint's own files, which belong to no skill.
const StateDir = ".triggerlint"

type fileSet struct {
	all      []*Resource
	byPath   map[string]*Resource
	overflow bool
	// reached, names and guides are worked out on first use.
	reached map[*Resource]bool
	names   *nameIndex
	guides  []*Resource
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
	if set.byPath[r.Path] != nil {
		return true
	}
	if set.overflow = len(set.all) >= MaxFiles; !set.overflow {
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
			entry := s.Snapshot.Resolve(snapshot.Join(dir, FileName))
			answer = entry.Kind == snapshot.File && s.isDefinition(entry.Path) || inNested(snapshot.Parent(dir))
			nested[dir] = answer
		}
		return answer
	}
	s.Snapshot.Walk(s.Dir(), func(node snapshot.Node) bool {
		if node.Path == s.Path || snapshot.Within(node.Path, StateDir) || inNested(snapshot.Parent(node.Path)) {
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
	return ref.Link || ref.Anchored || strings.HasPrefix(written, "@") || strings.HasPrefix(written, "../") ||
		IsMarkdownName(written) && strings.Contains(written, "/")
}
