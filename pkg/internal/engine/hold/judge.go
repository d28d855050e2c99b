package hold

import (
	"maps"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// State is what a release is worth.
type State string

// The states.
const (
	Valid   State = "valid"
	Expired State = "expired"
	// Stale is a release for something other than the skill as it is now.
	Stale State = "stale"
	// Untrusted is a release that is damaged, or that no trusted signer made.
	Untrusted State = "untrusted"
)

// Judgment is the state of one release file.
type Judgment struct {
	File string
	// Skill is the definition that it was judged for. With none, it is the path that the release names.
	Skill string
	State State
	// Why explains any state but Valid.
	Why message.Text
	// Statement is empty when the file cannot be read, and Signer unless the signature holds.
	Statement Statement
	Signer    string
}

var (
	whyOther   = message.New("it was signed for {0}", "它是为 {0} 签署的")
	whyGone    = message.New("there is no definition for it to cover at {0}", "{0} 处没有它可以覆盖的定义")
	whyCopy    = message.New("it does not cover the copy at {0}", "它不覆盖位于 {0} 的副本")
	whyChanged = message.New("{0} changed after it was signed", "{0} 在签署后发生了变化")
	whyKinds   = message.New("it releases {0}, and the skill is now also held for {1}", "它放行的是 {0}，而该技能现在还因 {1} 被挂起")
	whyExpired = message.New("its last day was {0}", "其有效期已于 {0} 截止")
	moreFiles  = message.New("{0} more {0|file|files}", "另外 {0} 个文件")
	theSkill   = message.Fixed("the skill", "该技能")
)

// subject is a definition as a release must describe it.
type subject struct {
	paths, kinds []string
	sums         []skill.Sum
	// err says why the files could not be hashed.
	err error
}

// describe reads the definition's files, unless it is given their sums.
func describe(def *registry.Definition, operations []*finding.Finding, sums []skill.Sum) *subject {
	s := &subject{sums: sums}
	for _, loc := range def.Locations {
		s.paths = append(s.paths, loc.Real)
	}
	for _, operation := range operations {
		s.kinds = append(s.kinds, operation.Kind)
	}
	s.paths, s.kinds = sortedSet(s.paths), sortedSet(s.kinds)
	if sums == nil {
		s.sums, s.err = def.Open().Sums()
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

func (s *subject) files() map[string]string {
	files := make(map[string]string, len(s.sums))
	for _, sum := range s.sums {
		files[sum.Name] = sum.Hash
	}
	return files
}

// changedSince lists the names of the files that were added, removed or edited since a statement was made.
func (s *subject) changedSince(statement Statement) []string {
	now := s.files()
	names := sortedSet(slices.AppendSeq(slices.Collect(maps.Keys(now)), maps.Keys(statement.Files)))
	return slices.DeleteFunc(names, func(name string) bool { return now[name] == statement.Files[name] })
}

// mismatch says how a statement fails to describe the subject. It is empty when it does.
func (s *subject) mismatch(statement Statement) message.Text {
	const named = 3
	switch uncovered := lacking(s.paths, statement.Skill); {
	case len(uncovered) == len(s.paths):
		return whyOther.Of(message.Names(statement.Skill))
	case len(uncovered) > 0:
		return whyCopy.Of(message.Names(uncovered))
	case s.err != nil:
		return message.FromError(s.err)
	case skill.Digest(s.sums) != statement.Digest:
		changed := s.changedSince(statement)
		if len(changed) == 0 {
			return whyChanged.Of(theSkill)
		}
		if len(changed) > named+1 {
			return whyChanged.Of(message.List(message.Raw(changed[0]), message.Raw(changed[1]), message.Raw(changed[2]), moreFiles.Of(message.Int(len(changed)-named))))
		}
		return whyChanged.Of(message.Names(changed))
	}
	if more := lacking(s.kinds, statement.Kinds); len(more) > 0 {
		return whyKinds.Of(message.Names(statement.Kinds), message.Names(more))
	}
	return message.Text{}
}

// judge reads a release file and compares it with a subject, which is nil when no definition claims the file.
func (d *Desk) judge(name string, about *subject) (Judgment, error) {
	j := Judgment{File: name, State: Untrusted}
	release, damaged := d.read(name)
	if damaged != nil {
		j.Why = message.FromError(damaged)
		return j, nil
	}
	j.Statement = release.Statement
	signer, whyNot, err := d.Trusts(release.signature.PublicKey)
	if j.Why = whyNot; err != nil || !whyNot.IsZero() {
		return j, err
	}
	if forged := release.verify(signer.Key); forged != nil {
		j.Why = message.FromError(forged)
		return j, nil
	}
	j.Signer, j.State = signer.Principals, Stale
	if about == nil {
		j.Why = whyGone.Of(message.Names(release.Skill))
	} else if j.Why = about.mismatch(release.Statement); j.Why.IsZero() {
		j.State = Valid
		if over, _ := HasPassed(release.Expires, d.w.Request.Now); over { // A date that cannot be read has passed.
			j.State, j.Why = Expired, whyExpired.With(release.Expires)
		}
	}
	return j, nil
}

func (d *Desk) read(name string) (*Release, error) {
	file, err := d.w.Head.Text(name)
	if err != nil {
		return nil, err
	}
	return Parse(file)
}

// judgeAll judges the release files kept for any of a definition's locations, valid ones first.
func (d *Desk) judgeAll(def *registry.Definition, about *subject) ([]Judgment, error) {
	var all []Judgment
	for _, name := range d.releaseFiles(def) {
		j, err := d.judge(name, about)
		if err != nil {
			return nil, err
		}
		if j.Skill = def.Path; j.State == Valid {
			all = slices.Insert(all, 0, j)
		} else {
			all = append(all, j)
		}
	}
	return all, nil
}

func (d *Desk) releaseFiles(def *registry.Definition) (names []string) {
	for _, loc := range def.Locations {
		if name := registry.ReleasePath(loc.Path); d.w.Head.Resolve(name).Kind != snapshot.Missing {
			names = append(names, name)
		}
	}
	return names
}

// Verify judges the release of each definition in scope, given the tickets of a check, and then every release
// in scope that belongs to no definition.
func (d *Desk) Verify(tickets []finding.Ticket) ([]Judgment, error) {
	operations, claimed := map[string][]*finding.Finding{}, map[string]bool{}
	for _, ticket := range tickets {
		operations[ticket.Skill] = ticket.Operations
	}
	for _, loc := range d.w.Registry.Locations {
		claimed[registry.ReleasePath(loc.Path)] = true
	}
	var all []Judgment
	for _, c := range d.w.Scope.Checked {
		if len(d.releaseFiles(c.Definition)) > 0 {
			judged, err := d.judgeAll(c.Definition, describe(c.Definition, operations[c.At.Path], nil))
			if err != nil {
				return nil, err
			}
			all = append(all, judged...)
		}
	}
	for _, entry := range d.w.Head.Under(registry.ReleaseDir) {
		if !claimed[entry.Path] && d.w.Scope.Touches(entry.Path) {
			j, err := d.judge(entry.Path, nil)
			if err != nil {
				return nil, err
			}
			if len(j.Statement.Skill) > 0 {
				j.Skill = j.Statement.Skill[0]
			}
			all = append(all, j)
		}
	}
	return all, d.w.Err()
}
