// Package hold turns a skill's holds into a ticket, and settles it against signed releases.
package hold

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/base/sshkey"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

// Verifier issues tickets and judges releases for one workspace. It is safe for concurrent use.
type Verifier struct {
	w       *workspace.Workspace
	signers func() sshkey.Signers
	// trustedLocations are where the trusted revision has definitions.
	trustedLocations func() map[string]registry.Location
	// releasesNaming has the release files that list each entry file.
	releasesNaming func() map[string][]string
}

// NewVerifier returns a verifier that reads nothing until a release needs it.
func NewVerifier(w *workspace.Workspace) *Verifier {
	v := &Verifier{w: w, signers: sync.OnceValue(func() sshkey.Signers { return signersIn(w.Trusted) })}
	v.trustedLocations = sync.OnceValue(func() map[string]registry.Location { return locationsIn(w.Trusted) })
	v.releasesNaming = sync.OnceValue(v.indexReleases)
	return v
}

var (
	refusal     = message.New("Its release {0} is {1}: {2}.", "其放行文件 {0} {1}：{2}。")
	partial     = message.New("Its release {0} is valid, but {1}.", "其放行文件 {0} 有效，但{1}。")
	stateLabels = map[State]message.Text{
		Valid: message.Fixed("valid", "有效"), Expired: message.Fixed("expired", "已过期"),
		Stale: message.Fixed("stale", "已失效"), Untrusted: message.Fixed("untrusted", "不受信任"),
	}
)

// Label returns the state's name as people read it.
func (s State) Label() message.Text { return stateLabels[s] }

// Ticket gathers one definition's holds and unreadable files, and marks those that a release covers.
// sums are those of its files, or nil when they are yet to be read.
func (v *Verifier) Ticket(c registry.Checked, findings []*finding.Finding, sums []skill.Sum) (finding.Ticket, error) {
	if v.w.TrustErr != nil {
		return finding.Ticket{}, v.w.TrustErr
	}
	groups := make([][]*finding.Finding, len(findings))
	for i, f := range findings {
		groups[i] = operationsOf(f)
	}
	about := v.describe(c, slices.Concat(groups...), sums)
	ticket := finding.Ticket{Skill: c.At.Path, Kinds: about.kinds, Operations: about.operations, Command: v.command(c.At)}
	if about.err == nil {
		ticket.Digest = skill.Digest(about.sums)
	}
	judged, err := v.judgeAll(c.Definition, about)
	if err != nil || len(judged) == 0 {
		return ticket, err
	}
	best := judged[0]
	for _, operation := range best.covered {
		operation.Released = true
	}
	for _, group := range groups {
		group[0].Released = !slices.ContainsFunc(group, (*finding.Finding).Open)
	}
	if len(best.covered) < len(about.operations) {
		if ticket.Refusal = refusal.Of(message.Raw(best.File), best.State.Label(), best.Why); best.State == Valid {
			ticket.Refusal = partial.Of(message.Raw(best.File), best.Why)
		}
		if best.Statement.Covers == Operations {
			ticket.Command += " --covers operations"
		}
	} else {
		ticket.Released, ticket.Signer, ticket.Reason, ticket.Expires = true, best.Signer, best.Statement.Reason, best.Statement.Expires
		ticket.ByOperations = best.Statement.Covers == Operations
	}
	return ticket, nil
}

// operationsOf returns a finding and the further operations that it stands for, since a signer must see each of them.
func operationsOf(f *finding.Finding) []*finding.Finding {
	all := []*finding.Finding{f}
	for _, r := range f.Related {
		all = append(all, &finding.Finding{Rule: f.Rule, Severity: f.Severity, Skill: f.Skill, Kind: f.Kind, Location: r.Location, Message: r.Message, Evidence: r.Marked()})
	}
	return all
}

// ReasonPlaceholder stands for the reason in a ticket's command.
const ReasonPlaceholder = "REASON"

// command returns what a signer runs, at the repository root, to release a definition under this run's settings.
func (v *Verifier) command(at registry.Location) string {
	name := at.Path
	if at.Detached {
		name = "SKILL"
	} else if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	name = source.ShellWord(name)
	if req := &v.w.Request; req.ConfigPath != "" && req.Dir == v.w.Root {
		name += " --config " + source.ShellWord(req.ConfigPath)
	}
	if profile := v.w.Request.Flags.Profile; profile != "" {
		name += " --profile " + string(profile)
	}
	return "triggerlint hold release " + name + ` --key ~/.ssh/id_ed25519 --reason "` + ReasonPlaceholder + `"`
}
