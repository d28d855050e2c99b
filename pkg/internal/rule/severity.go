package rule

import (
	"cmp"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
)

// profile is what a profile changes: the severity of every rule with a trait, and which optional family is on.
type profile struct {
	trait    Trait
	severity finding.Severity
	enables  Family
}

var profiles = map[config.Profile]profile{
	config.Portable:  {trait: Boundary, severity: finding.Advisory},
	config.Reviewer:  {trait: Boundary, severity: finding.Advisory, enables: Reviewer},
	config.Architect: {trait: Packaging, severity: finding.Blocker},
}

// UnderProfile returns the rule's usual severity in a profile, and whether the profile is what sets it.
func (r *Rule) UnderProfile(name config.Profile) (severity finding.Severity, changed bool) {
	if severity, ok := r.InProfile[name]; ok {
		return severity, true
	}
	switch p := profiles[name]; {
	case r.Family == Reviewer && p.enables != Reviewer:
		return finding.Off, true
	case r.Is(p.trait):
		return p.severity, true
	}
	return r.Severity, false
}

// Under returns the rule's usual severity under some settings. [finding.Off] means that it does not run.
func (r *Rule) Under(settings config.Settings) finding.Severity {
	return r.Grade(settings, &finding.Finding{})
}

// Grade returns the severity of one of the rule's findings: the config's, else the profile's, else the rule's own.
// A guess stays an advisory whatever the profile says.
func (r *Rule) Grade(settings config.Settings, f *finding.Finding) finding.Severity {
	own := cmp.Or(f.Severity, r.Severity)
	if r.Is(Mandatory) {
		return own
	}
	severity, changed := r.UnderProfile(settings.Profile)
	switch configured := settings.Severity(r.ID); {
	case configured != 0 && (configured != finding.Off || !r.Is(AlwaysOn)):
		severity = configured
	case severity == finding.Off && configured == 0 && settings.Mentions(r.ID): // Giving options switches a rule on.
		severity = max(own, finding.Minor)
	case severity != finding.Off && (!changed || f.Severity == finding.Advisory):
		severity = own
	}
	if f.Status == finding.NeedsClarification {
		severity = min(severity, finding.Advisory)
	}
	if severity == finding.Advisory && settings.Strict {
		return finding.Minor
	}
	return severity
}
