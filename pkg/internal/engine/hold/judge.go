package hold

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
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
	// Why explains any state but Valid, and says of a valid release what it leaves held.
	Why message.Text
	// Statement is empty when the file cannot be read, and Signer unless the signature holds.
	Statement Statement
	Signer    string

	// covered are the operations that it releases.
	covered []*finding.Finding
}

var (
	whyGone    = message.New("there is no definition for it to cover at {0}", "{0} 处没有它可以覆盖的定义")
	whyExpired = message.New("its last day was {0}", "其有效期已于 {0} 截止")
)

// judge reads a release file and compares it with a subject, which is nil when no definition claims the file.
func (v *Verifier) judge(name string, about *subject) (Judgment, error) {
	j := Judgment{File: name, State: Untrusted}
	release, damaged := v.read(name)
	if damaged != nil {
		j.Why = message.FromError(damaged)
		return j, nil
	}
	j.Statement = release.Statement
	signer, whyNot, err := v.trusts(release.signature.PublicKey, about)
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
		return j, nil
	}
	j.State, j.Why, j.covered = about.compare(release.Statement)
	if over, _ := HasPassed(release.Expires, v.w.Request.Now); over { // A date that cannot be read has passed.
		if j.covered = nil; j.State == Valid {
			j.State, j.Why = Expired, whyExpired.With(release.Expires)
		}
	}
	return j, nil
}

func (v *Verifier) read(name string) (*Release, error) {
	file, err := v.w.Head.Text(name)
	if err != nil {
		return nil, err
	}
	return Parse(file)
}

// judgeAll judges the release files kept for any of a definition's locations, the one that covers most first.
func (v *Verifier) judgeAll(def *registry.Definition, about *subject) ([]Judgment, error) {
	var all []Judgment
	for _, name := range v.releaseFiles(def) {
		j, err := v.judge(name, about)
		if err != nil {
			return nil, err
		}
		j.Skill = def.Path
		all = append(all, j)
	}
	slices.SortStableFunc(all, func(a, b Judgment) int { return len(b.covered) - len(a.covered) })
	return all, nil
}

// releaseFiles returns a definition's own release files. Without any, it returns those that name it: copies share one
// file, and may since have come to differ. Last comes that of the place that it was moved from, which can only be stale.
func (v *Verifier) releaseFiles(def *registry.Definition) []string {
	if own := v.ownReleaseFiles(def); len(own) > 0 {
		return own
	}
	naming := v.releasesNaming()[def.Real]
	if change := v.w.Scope.Change; len(naming) == 0 && change != nil && change.Moved(def.Path) {
		if name := registry.ReleasePath(change.OldPath(def.Path)); v.w.Head.Resolve(name).Exists() {
			return []string{name}
		}
	}
	return naming
}

func (v *Verifier) indexReleases() map[string][]string {
	naming := map[string][]string{}
	for _, entry := range v.w.Head.Under(registry.ReleaseDir) {
		if release, err := v.read(entry.Path); err == nil && release.Covers == Operations {
			for _, real := range release.Skill {
				naming[real] = append(naming[real], entry.Path)
			}
		}
	}
	return naming
}

func (v *Verifier) ownReleaseFiles(def *registry.Definition) (names []string) {
	for _, loc := range def.Locations {
		if name := registry.ReleasePath(loc.Path); v.w.Head.Resolve(name).Kind != snapshot.Missing {
			names = append(names, name)
		}
	}
	return names
}

// Verify judges the release of each definition in scope, given the tickets of a check, and then every release
// in scope that belongs to no definition.
func (v *Verifier) Verify(tickets []finding.Ticket) ([]Judgment, error) {
	operations, claimed := map[string][]*finding.Finding{}, map[string]bool{}
	for _, ticket := range tickets {
		operations[ticket.Skill] = ticket.Operations
	}
	for _, loc := range v.w.Registry.Locations {
		claimed[registry.ReleasePath(loc.Path)] = true
	}
	var all []Judgment
	for _, c := range v.w.Scope.Checked {
		if len(v.releaseFiles(c.Definition)) > 0 {
			judged, err := v.judgeAll(c.Definition, v.describe(c, operations[c.At.Path], nil))
			if err != nil {
				return nil, err
			}
			for _, j := range judged {
				all, claimed[j.File] = append(all, j), true
			}
		}
	}
	for _, entry := range v.w.Head.Under(registry.ReleaseDir) {
		if !claimed[entry.Path] && v.w.Scope.Touches(entry.Path) {
			j, err := v.judge(entry.Path, nil)
			if err != nil {
				return nil, err
			}
			if len(j.Statement.Skill) > 0 {
				j.Skill = j.Statement.Skill[0]
			}
			all = append(all, j)
		}
	}
	return all, v.w.Err()
}
