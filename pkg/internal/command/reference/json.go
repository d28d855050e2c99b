package reference

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Catalogue is the document that rules and explain print.
type Catalogue struct {
	Version int    `json:"version"`
	Rules   []Rule `json:"rules"`
}

// Rule is one rule. Only explain gives its examples.
type Rule struct {
	ID       string       `json:"id"`
	Codes    []string     `json:"codes"`
	Family   rule.Family  `json:"family"`
	Severity string       `json:"severity"`
	Fixable  bool         `json:"fixable"`
	Summary  string       `json:"summary"`
	Why      string       `json:"why"`
	Details  string       `json:"details"`
	Source   string       `json:"source"`
	Options  []string     `json:"options"`
	Bad      rule.Example `json:"bad,omitempty"`
	Good     rule.Example `json:"good,omitempty"`
}

// document returns rules with their severities in a profile.
func document(catalogue []*rule.Rule, profile config.Profile, examples bool, lang message.Lang) Catalogue {
	return Catalogue{jsonreport.Version, jsonreport.Map(catalogue, func(r *rule.Rule) Rule {
		severity, _ := r.UnderProfile(profile)
		out := Rule{
			ID: r.ID, Codes: jsonreport.List(r.Codes), Family: r.Family, Severity: severity.String(), Fixable: r.Is(rule.Fixable),
			Summary: r.Summary.In(lang), Why: r.Why.In(lang), Details: r.Details.In(lang), Source: r.Source,
			Options: jsonreport.Map(r.Options, func(o config.Option) string { return o.Name }),
		}
		if examples {
			out.Bad, out.Good = r.Bad, r.Good
		}
		return out
	})}
}
