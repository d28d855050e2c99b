package route

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Suites is where a repository keeps its trigger tests. It is safe for concurrent use.
type Suites struct {
	registry *registry.Registry
	// own are the files in each skill's folder.
	own map[*registry.Definition][]string
	// shared reads the files that lie in no skill's folder, and sorts their tests by skill.
	shared    func() map[*registry.Definition]Suite
	hasShared bool
}

// Suite is some tests, and the reason for each file of them that could not be read.
type Suite struct {
	Tests  []Test
	Errors []error
}

// FindSuites lists the files that may hold trigger tests. It reads none of them.
func FindSuites(r *registry.Registry) *Suites {
	s := &Suites{registry: r, own: map[*registry.Definition][]string{}}
	// folders has each skill by its real folder. A copy's is there too, without a skill, so that its tests run once.
	var folders map[string]*registry.Definition
	var shared []string
	entries := r.Snapshot.Entries()
	for i := range entries {
		name := entries[i].Path
		if !mayHoldTests(name) {
			continue
		}
		if folders == nil {
			folders = skillFolders(r)
		}
		switch d, dir := holder(folders, name); {
		case dir == "" && isSharedSuite(r.Snapshot, name):
			shared = append(shared, name)
		case d != nil && isOwnSuite(snapshot.Relative(name, dir)):
			s.own[d] = append(s.own[d], name)
		}
	}
	s.hasShared = len(shared) > 0
	s.shared = sync.OnceValue(func() map[*registry.Definition]Suite { return s.readShared(shared) })
	return s
}

// Empty reports whether no file could hold a test.
func (s *Suites) Empty() bool { return len(s.own) == 0 && !s.hasShared }

// Of reads a skill's tests. With nil, it reads the tests that belong to no skill.
func (s *Suites) Of(d *registry.Definition) Suite {
	var suite Suite
	for _, name := range s.own[d] {
		tests, err := s.read(name, d)
		if suite.Tests = append(suite.Tests, tests...); err != nil {
			suite.Errors = append(suite.Errors, err)
		}
	}
	shared := s.shared()[d]
	return Suite{append(suite.Tests, shared.Tests...), append(suite.Errors, shared.Errors...)}
}

func (s *Suites) readShared(names []string) map[*registry.Definition]Suite {
	suites := map[*registry.Definition]Suite{}
	for _, name := range names {
		tests, err := s.read(name, nil)
		if err != nil {
			suites[nil] = Suite{suites[nil].Tests, append(suites[nil].Errors, err)}
		}
		for _, t := range tests {
			suites[t.Owner] = Suite{append(suites[t.Owner].Tests, t), suites[t.Owner].Errors}
		}
	}
	return suites
}

func skillFolders(r *registry.Registry) map[string]*registry.Definition {
	folders := make(map[string]*registry.Definition, len(r.Definitions))
	for _, d := range r.Definitions {
		if d.Kind == skill.KindSkill && d.Origin == "" {
			for _, loc := range d.Locations {
				folders[path.Dir(loc.Real)] = nil
			}
			folders[path.Dir(d.Real)] = d
		}
	}
	return folders
}

// holder returns the nearest skill folder above a file, or "".
func holder(folders map[string]*registry.Definition, name string) (*registry.Definition, string) {
	for dir := name; dir != "."; {
		dir = path.Dir(dir)
		if d, found := folders[dir]; found {
			return d, dir
		}
	}
	return nil, ""
}

func mayHoldTests(name string) bool {
	switch path.Ext(name) {
	case ".json", ".jsonl", ".yaml", ".yml":
		return namedAsTests(name) || isTestFolder(path.Base(path.Dir(name)))
	}
	return false
}

// namedAsTests accepts names such as evals.json and trigger-tests.yml, and not retrieval.json.
func namedAsTests(name string) bool {
	base := strings.ToLower(path.Base(name))
	return strings.HasPrefix(base, "eval") || source.Contains(base, "trigger", "-eval") ||
		strings.Contains(base, "_eval") || strings.Contains(base, ".eval")
}

func isTestFolder(name string) bool {
	return name == "evals" || name == "eval" || name == "tests" || name == "test"
}

// isOwnSuite takes a path within a skill. Deeper files are a test's inputs or results.
func isOwnSuite(name string) bool {
	dir := path.Dir(name)
	return dir == "." && namedAsTests(name) || isTestFolder(dir)
}

// isSharedSuite turns down what belongs to a skill that the registry leaves out, such as a fixture.
func isSharedSuite(snap *snapshot.Snapshot, name string) bool {
	folders := strings.Split(path.Dir(name), "/")
	if slices.ContainsFunc(folders, func(folder string) bool {
		return folder == "testdata" || folder == "fixtures" || folder == "node_modules" || folder == "vendor" || folder == ".github"
	}) {
		return false
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if _, found := snap.Entry(dir + "/" + skill.FileName); found {
			return false
		}
	}
	return len(folders) == 1 && folders[0] == "." || slices.ContainsFunc(folders, isTestFolder)
}
