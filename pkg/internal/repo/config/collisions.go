package config

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Collisions holds the settings for pairs of skills.
type Collisions struct {
	Accept []AcceptedPair `yaml:"accept"`
}

// AcceptedPair is an overlap that the owners have decided to keep. Each side is a name or a path.
type AcceptedPair struct {
	A      string `yaml:"a,required"`
	B      string `yaml:"b,required"`
	Reason string `yaml:"reason,required"`
}

var errNoReason = message.Fixed("an accepted pair needs a reason", "接受一对技能时必须写明理由")

func (p *AcceptedPair) validate() error {
	if strings.TrimSpace(p.Reason) == "" {
		return errNoReason.Err()
	}
	return nil
}

// Accepted returns the entry that accepts two definitions, in either order, or nil. Each definition is given as
// everything that it is known by.
func (c Collisions) Accepted(a, b []string) *AcceptedPair {
	for i := range c.Accept {
		if p := &c.Accept[i]; Identifies(p.A, a) && Identifies(p.B, b) || Identifies(p.A, b) && Identifies(p.B, a) {
			return p
		}
	}
	return nil
}

// Identifies reports whether one side of an accepted pair is among a definition's names and paths.
func Identifies(side string, known []string) bool {
	side = path.Clean(side)
	return slices.ContainsFunc(known, func(name string) bool {
		return strings.EqualFold(strings.TrimPrefix(side, "/"), strings.TrimPrefix(name, "/"))
	})
}
