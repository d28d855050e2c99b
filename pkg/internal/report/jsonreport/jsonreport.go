// Package jsonreport writes a result as JSON. Its fields are a contract: they may be added to, never removed.
package jsonreport

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Version is the version of every JSON document that triggerlint prints.
const Version = 1

// Report is the document that check prints.
type Report struct {
	Version     int                  `json:"version"`
	Verdict     finding.Verdict      `json:"verdict"`
	Failed      bool                 `json:"failed"`
	Profile     string               `json:"profile"`
	Registry    int                  `json:"registry"`
	Skills      []finding.Skill      `json:"skills"`
	Findings    []Finding            `json:"findings"`
	Changes     []Change             `json:"changes"`
	TestChanges []finding.TestChange `json:"test_changes"`
	Loosened    []string             `json:"loosened"`
	Holds       []Hold               `json:"holds"`
	Unknown     []Unknown            `json:"unknown"`
	Hidden      finding.Hidden       `json:"hidden"`
	Notes       []string             `json:"notes"`
}

// Finding is one fault.
type Finding struct {
	Rule        string    `json:"rule"`
	Codes       []string  `json:"codes"`
	Severity    string    `json:"severity"`
	Level       string    `json:"level"`
	Skill       string    `json:"skill"`
	Path        string    `json:"path"`
	Line        int       `json:"line"`
	Column      int       `json:"column"`
	EndLine     int       `json:"end_line"`
	EndColumn   int       `json:"end_column"`
	Message     string    `json:"message"`
	Evidence    string    `json:"evidence"`
	Why         string    `json:"why"`
	Suggestion  string    `json:"suggestion"`
	Replacement string    `json:"replacement"`
	Fingerprint string    `json:"fingerprint"`
	Related     []Related `json:"related"`
	// Cause is equal for the findings of one rule that one mistake explains.
	Cause string `json:"cause"`
	// New is left out without a base.
	New *bool `json:"new,omitempty"`
	// Fix is "safe", "unsafe" or "gate" when the fix command can fix it.
	Fix      string         `json:"fix,omitempty"`
	Status   finding.Status `json:"status,omitempty"`
	Kind     string         `json:"kind,omitempty"`
	Released bool           `json:"released,omitempty"`
}

// Related is another place that a finding is about.
type Related struct {
	Path    string `json:"path"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Hold is one skill's ticket.
type Hold struct {
	Code       string      `json:"code"`
	Skill      string      `json:"skill"`
	Digest     string      `json:"digest"`
	Kinds      []string    `json:"kinds"`
	Released   bool        `json:"released"`
	Operations []Operation `json:"operations"`
	Command    string      `json:"release_command"`
	Signer     string      `json:"signer,omitempty"`
	Reason     string      `json:"reason,omitempty"`
	Expires    string      `json:"expires,omitempty"`
	Refusal    string      `json:"refusal,omitempty"`
}

// Operation is one held step.
type Operation struct {
	Rule     string `json:"rule"`
	Kind     string `json:"kind"`
	Path     string `json:"path"`
	Line     int    `json:"line"`
	Evidence string `json:"evidence"`
}

// Unknown gathers the rules that could not decide about one path for one reason.
type Unknown struct {
	Path   string   `json:"path"`
	Reason string   `json:"reason"`
	Rules  []string `json:"rules"`
}

// FromFinding converts a finding. Its suggestion ends with the text to paste, so that it is useful alone.
func FromFinding(f *finding.Finding, info finding.RuleInfo, lang message.Lang) Finding {
	out := Finding{
		Rule: f.Rule, Codes: List(info.Codes), Severity: f.Severity.String(), Level: f.Severity.Level(), Skill: f.Skill,
		Path: f.Path, Line: f.Start.Line, Column: f.Start.Column, EndLine: f.End.Line, EndColumn: f.End.Column,
		Message: f.Message.In(lang), Evidence: f.Evidence, Why: info.Why.In(lang), Suggestion: f.Suggestion.In(lang),
		Replacement: f.Replacement, Fingerprint: f.Fingerprint, Cause: f.CauseID(), Status: f.Status, Kind: f.Kind, Released: f.Released,
		Related: Map(f.Related, func(r finding.Related) Related { return Related{r.Path, r.Start.Line, r.Message.In(lang)} }),
	}
	if f.Replacement != "" {
		out.Suggestion += "\n" + f.Replacement
	}
	if f.Fix != nil {
		if out.Fix = "unsafe"; f.Fix.Safe {
			out.Fix = "safe"
		} else if f.Fix.Gate {
			out.Fix = "gate"
		}
	}
	return out
}

// FromTicket converts a ticket.
func FromTicket(t finding.Ticket, lang message.Lang) Hold {
	return Hold{
		Code: finding.HoldCode, Skill: t.Skill, Digest: t.Digest, Kinds: List(t.Kinds), Released: t.Released,
		Operations: Map(t.Operations, func(f *finding.Finding) Operation {
			return Operation{f.Rule, f.Kind, f.Path, f.Start.Line, f.Evidence}
		}),
		Command: t.Command, Signer: t.Signer, Reason: t.Reason, Expires: t.Expires, Refusal: t.Refusal.In(lang),
	}
}

// Map converts each item of a list. The result is never nil, so it is never printed as null.
func Map[In, Out any](items []In, convert func(In) Out) []Out {
	out := make([]Out, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

// List returns a list that is never printed as null.
func List[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// Texts words a list in a language.
func Texts(texts []message.Text, lang message.Lang) []string {
	return Map(texts, func(text message.Text) string { return text.In(lang) })
}
