package skill

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// MaxFiles is the most files that a listing of one folder shows.
const MaxFiles = 10_000

// StateDir is the folder that holds triggerlint's own files, which belong to no skill.
const StateDir = ".triggerlint"

type fileSet struct {
	all    []*Resource
	byPath map[string]*Resource
	// invoked are the files that are followed or run, in the order in which they were found.
	invoked []*Resource
	// pythonPath has the folders that the invoked files put in PYTHONPATH.
	pythonPath []string
	// submodules are the paths, within submodules that were not read, of modules that it may import.
	submodules []string
	// reached, names and guides are worked out on first use.
	reached map[*Resource]bool
	names   *nameIndex
	guides  []*Resource
}

// Files returns the skill's files, sorted by path: its folder less nested skills, and what it tells the agent to follow,
// run or read elsewhere, at any depth. A command has no folder. Scope, the safety rules and releases all use this set.
func (s *Skill) Files() []*Resource { return s.fileSet().all }

// UnreadModules returns the paths, within submodules that were not read, of the modules that the skill may import or run.
func (s *Skill) UnreadModules() []string { return s.fileSet().submodules }

// Resource returns the skill's file at a path, or nil.
func (s *Skill) Resource(name string) *Resource { return s.fileSet().byPath[name] }

func (s *Skill) fileSet() *fileSet {
	if s.files != nil {
		return s.files
	}
	set := &fileSet{all: []*Resource{s.Entry}, byPath: map[string]*Resource{s.Path: s.Entry}, invoked: []*Resource{s.Entry}}
	if s.files = set; s.Detached {
		return set
	}
	if s.Kind == KindSkill {
		s.addFolder(set)
	}
	byPath := func(a, b *Resource) int { return strings.Compare(a.Path, b.Path) }
	slices.SortFunc(set.all, byPath)
	set.all = append(set.all, s.findInvocations()...)
	slices.SortFunc(set.all, byPath)
	return set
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
		if node.Path != s.Path && !snapshot.Within(node.Path, StateDir) && !inNested(snapshot.Parent(node.Path)) {
			r := s.resource(node)
			set.all, set.byPath[r.Path] = append(set.all, r), r
		}
		return true
	})
}

// Claims reports whether a reference in this file would make its target one of the skill's files, if the target were
// there. It errs towards yes, since the words around the reference are not read.
func (r *Resource) Claims(ref Reference, script bool) bool {
	if r != r.owner.Entry && len(r.Invocations()) == 0 {
		return ref.Link && !r.External && r.IsMarkdown()
	}
	return script || r.spellsOut(ref)
}

// spellsOut reports whether a reference is written as a path in this repository. A bare name may mean the user's file.
func (r *Resource) spellsOut(ref Reference) bool {
	written := r.text()[ref.Span.Start:ref.Span.End]
	switch {
	case ref.Link || ref.Anchored || strings.HasPrefix(written, "../"):
		return true
	case written[0] == '@' && r.owner.isProjects():
		return true
	case written[0] == '$' && r.IsPage(): // Any other variable is as likely to be a folder of the user's.
		return isPageName(written) && source.Contains(strings.ToLower(written), "skill", "plugin")
	}
	return (isPageName(written) || written[0] == '@') && strings.Contains(written, "/")
}

// isProjects reports whether a host loads the skill from this repository as a project, so that the agent works here.
func (s *Skill) isProjects() bool {
	root, _ := hosts.RootOf(s.Path)
	return root != nil
}
