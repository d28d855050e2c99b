package hold

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

var (
	whyOther    = message.New("it was signed for {0}", "它是为 {0} 签署的")
	whyCopy     = message.New("it does not cover the copy at {0}", "它不覆盖位于 {0} 的副本")
	whyChanged  = message.New("{0} changed after it was signed", "{0} 在签署后发生了变化")
	whyKinds    = message.New("it releases {0}, and the skill is now also held for {1}", "它放行的是 {0}，而该技能现在还因 {1} 被挂起")
	whyUnsigned = message.New("it does not cover {0}, which it did not sign", "它未签署 {0}，因此不予覆盖")
	andMore     = message.New("{0} more", "另外 {0} 个")
	theSkill    = message.Fixed("the skill", "该技能")
)

// subject is a definition as a release must describe it.
type subject struct {
	registry.Checked
	w            *workspace.Workspace
	operations   []*finding.Finding
	paths, kinds []string
	sums         []skill.Sum
	// err says why the files could not be hashed.
	err error
}

// describe reads the definition's files, unless it is given their sums.
func (v *Verifier) describe(c registry.Checked, operations []*finding.Finding, sums []skill.Sum) *subject {
	s := &subject{Checked: c, w: v.w, operations: operations, sums: sums}
	for _, loc := range c.Locations {
		s.paths = append(s.paths, loc.Real)
	}
	for _, operation := range operations {
		s.kinds = append(s.kinds, operation.Kind)
	}
	s.paths, s.kinds = sortedSet(s.paths), sortedSet(s.kinds)
	if sums == nil {
		s.sums, s.err = c.Definition.Open().Sums()
	}
	return s
}

func sortedSet(items []string) []string {
	slices.Sort(items)
	return slices.Compact(items)
}

func lacking(wanted, have []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(item string) bool { return slices.Contains(have, item) })
}

// few lists some names, and counts the rest.
func few(names []string) message.Text {
	const most = 3
	if len(names) <= most+1 {
		return message.Names(names)
	}
	return message.List(message.Raw(names[0]), message.Raw(names[1]), message.Raw(names[2]), andMore.Of(message.Int(len(names)-most)))
}

// compare returns what a trusted statement is worth for the subject, why, and the operations that it covers.
func (s *subject) compare(statement Statement) (State, message.Text, []*finding.Finding) {
	switch uncovered := lacking(s.paths, statement.Skill); {
	case len(uncovered) == len(s.paths):
		return Stale, whyOther.Of(message.Names(statement.Skill)), nil
	case len(uncovered) > 0:
		return Stale, whyCopy.Of(message.Names(uncovered)), nil
	}
	if statement.Covers == Operations {
		return s.compareOperations(statement)
	}
	return s.compareFiles(statement)
}

func (s *subject) compareFiles(statement Statement) (State, message.Text, []*finding.Finding) {
	if s.err != nil {
		return Stale, message.FromError(s.err), nil
	}
	var unsigned []string
	if skill.Digest(s.sums) != statement.Digest {
		if len(statement.Files) == 0 {
			return Stale, whyChanged.Of(theSkill), nil
		}
		if changed := s.changedSince(statement); len(changed) > 0 {
			return Stale, s.withOperations(whyChanged.Of(few(changed)), statement), nil
		}
		unsigned = s.unsignedBy(statement)
	}
	var covered []*finding.Finding
	var kinds, places []string
	for _, operation := range s.operations {
		switch {
		case s.isIn(operation, unsigned):
			places = append(places, operation.Path)
		case !slices.Contains(statement.Kinds, operation.Kind):
			kinds = append(kinds, operation.Kind)
		default:
			covered = append(covered, operation)
		}
	}
	if len(kinds) > 0 {
		return Stale, whyKinds.Of(message.Names(statement.Kinds), message.Names(sortedSet(kinds))), covered
	}
	if len(places) > 0 {
		return Valid, whyUnsigned.Of(few(sortedSet(places))), covered
	}
	return Valid, message.Text{}, covered
}

// isIn reports whether an operation stands in one of some files. A copy of the skill may have its own copy of a
// shared file, and then only the name tells.
func (s *subject) isIn(operation *finding.Finding, files []string) bool {
	return slices.ContainsFunc(files, func(file string) bool {
		return file == operation.Path || s.At.Path != s.Path && path.Base(file) == path.Base(operation.Path)
	})
}

func (s *subject) files() map[string]string {
	files := make(map[string]string, len(s.sums))
	for _, sum := range s.sums {
		files[sum.Name] = sum.Hash
	}
	return files
}

func (s *subject) unsignedBy(statement Statement) (paths []string) {
	for _, sum := range s.sums {
		if statement.Files[sum.Name] == "" {
			paths = append(paths, sum.Path)
		}
	}
	return paths
}

// changedSince lists the names of the files that were added, removed or edited since a statement was made. An outside
// file that merely counts as the skill's now, or no longer does, is none of those.
func (s *subject) changedSince(statement Statement) (names []string) {
	for _, sum := range s.sums {
		signed := statement.Files[sum.Name]
		if signed == "" && !s.wasOverlooked(sum, statement) || signed != "" && signed != sum.Hash && signed != sum.Saved {
			names = append(names, sum.Name)
		}
	}
	now := s.files()
	for name := range statement.Files {
		if now[name] == "" && (!strings.HasPrefix(name, "/") || s.w.Head.Resolve(s.pathOf(name)).Kind != snapshot.File) {
			names = append(names, name)
		}
	}
	return sortedSet(names)
}

// wasOverlooked reports whether an unsigned file may have been there when an early release was signed.
func (s *subject) wasOverlooked(sum skill.Sum, statement Statement) bool {
	return statement.Covers == "" && strings.HasPrefix(sum.Name, "/") && s.w.Trusted != nil && s.w.Trusted.Resolve(sum.Path).Kind == snapshot.File
}
