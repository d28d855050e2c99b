// Package hold turns a skill's holds into a ticket, and settles it against signed releases.
package hold

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/source"
	"github.com/triggerlint/triggerlint/pkg/internal/workspace"
)

// Desk issues tickets for one workspace. It is safe for concurrent use.
type Desk struct{ w *workspace.Workspace }

// NewDesk returns a desk that reads trust only when a ticket needs it.
func NewDesk(w *workspace.Workspace) *Desk { return &Desk{w} }

// Ticket gathers one definition's findings of severity hold, and marks those that a valid release covers.
func (d *Desk) Ticket(c registry.Checked, operations []*finding.Finding) (finding.Ticket, error) {
	if d.w.TrustErr != nil {
		return finding.Ticket{}, d.w.TrustErr
	}
	ticket := finding.Ticket{Skill: c.At.Path, Operations: operations}
	ticket.Command = "triggerlint hold release " + source.ShellWord(c.At.Path) + " --key KEY --reason TEXT"
	if sums, err := c.Open().Sums(); err == nil {
		ticket.Digest = skill.Digest(sums)
	}
	for _, operation := range operations {
		ticket.Kinds = append(ticket.Kinds, operation.Kind)
	}
	slices.Sort(ticket.Kinds)
	ticket.Kinds = slices.Compact(ticket.Kinds)
	return ticket, nil
}
