package hold

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Draft is a release that waits for its signature, with all that the signer should see first.
type Draft struct {
	// File is where the release goes.
	File      string
	Statement Statement
	Ticket    finding.Ticket
	// Previous is the statement that it replaces, or nil. Changed names the files that differ from then.
	Previous *Statement
	Changed  []string
	// Diff shows those changes, as far as the history has the files that were signed.
	Diff string

	about *subject
}

var errUnhashable = message.New("cannot release {0}: {1}", "无法放行 {0}：{1}")

// Draft prepares the release of a ticket.
func (v *Verifier) Draft(ticket finding.Ticket, covers Coverage, reason, expires string) (*Draft, error) {
	def := v.w.Registry.At(ticket.Skill)
	about := v.describe(registry.Checked{Definition: def, At: def.LocationAt(ticket.Skill)}, ticket.Operations, nil)
	statement := Statement{
		Covers: covers, Skill: about.paths, Digest: skill.Digest(about.sums), Kinds: about.kinds, Files: about.files(), Operations: slices.Compact(about.named()),
		Reason: reason, Signed: v.w.Request.Now.UTC().Format(time.DateOnly), Expires: expires,
	}
	if about.err != nil && (covers == Files || slices.ContainsFunc(statement.Operations, func(o Operation) bool { return o.Passage == "" })) {
		return nil, errUnhashable.Wrap(about.err, ticket.Skill)
	}
	hasNoOperation := func(name string) bool {
		return !slices.ContainsFunc(statement.Operations, func(o Operation) bool { return o.File == name })
	}
	if covers == Operations {
		statement.Digest = ""
		maps.DeleteFunc(statement.Files, func(name, _ string) bool { return hasNoOperation(name) })
	}
	draft := &Draft{File: registry.ReleasePath(def.Path), Ticket: ticket, Statement: statement, about: about}
	if existing := v.ownReleaseFiles(def); len(existing) > 0 {
		draft.File = existing[0]
		// The change under test wrote this file. Only a trusted signature makes it something to show a signer.
		if j, err := v.judge(draft.File, about); err == nil && j.State != Untrusted && slices.Contains(j.Statement.Skill, def.Real) {
			draft.Previous, draft.Changed = &j.Statement, about.changedSince(j.Statement)
			if covers == Operations || j.Statement.Covers == Operations { // Only the files of operations can be compared.
				draft.Changed = slices.DeleteFunc(draft.Changed, hasNoOperation)
			}
			draft.Diff = v.diff(def, draft)
		}
	}
	return draft, nil
}

// diff compares the changed files with their versions in the commit that last touched the release,
// where those are the very ones that were signed.
func (v *Verifier) diff(def *registry.Definition, draft *Draft) string {
	then := v.w.LastCommitOf(draft.File)
	if then == nil {
		return ""
	}
	signed := map[string]bool{}
	sums, _ := skill.Open(then, def.Place, v.w.Registry.IsEntry).Sums() // With an error, no old file is vouched for.
	for _, sum := range sums {
		signed[sum.Name] = draft.Previous.Files[sum.Name] == sum.Hash
	}
	var diff strings.Builder
	for _, name := range draft.Changed {
		full := draft.about.pathOf(name)
		_, existed := draft.Previous.Files[name]
		_, exists := draft.Statement.Files[name]
		if !existed || signed[name] {
			diff.WriteString(udiff.Unified("a/"+full, "b/"+full, textOf(then, full, existed), textOf(v.w.Head, full, exists)))
		}
	}
	return diff.String()
}

func textOf(snap *snapshot.Snapshot, name string, present bool) string {
	if file, err := snap.TextWith(name, source.Convert); present && err == nil && !strings.Contains(file.Text, "\x00") {
		return file.Text
	}
	return ""
}
