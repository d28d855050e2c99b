// Package auditreport writes an audit as Markdown or JSON.
package auditreport

import (
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/audit"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// Document is the JSON that audit prints. Fields may be added, never removed.
type Document struct {
	Version int             `json:"version"`
	Verdict finding.Verdict `json:"verdict"`
	Failed  bool            `json:"failed"`
	Profile string          `json:"profile"`
	Skills  []Skill         `json:"skills"`
	// OtherFindings and CannotVerify belong to none of the skills.
	OtherFindings []Finding         `json:"other_findings"`
	CannotVerify  []Gap             `json:"cannot_verify"`
	Hidden        jsonreport.Hidden `json:"hidden"`
	Notes         []string          `json:"notes"`
}

// Skill is the audit of one skill, command or folder.
type Skill struct {
	Name       string          `json:"name"`
	Path       string          `json:"path"`
	Verdict    finding.Verdict `json:"verdict"`
	Understood bool            `json:"understood"`
	// Intent is CANNOT UNDERSTAND, with the reason, when Understood is false.
	Intent string `json:"intent"`
	Steps  []Step `json:"steps"`
	// Sections stand in for Steps when there is no numbered procedure.
	Sections     []Step    `json:"sections"`
	Files        []File    `json:"files"`
	Unread       []Unread  `json:"unread"`
	Findings     []Finding `json:"findings"`
	CannotVerify []Gap     `json:"cannot_verify"`
	Questions    []Topic   `json:"questions"`
	Triage       Triage    `json:"triage"`
}

// Step is a step or a section.
type Step struct {
	Title string   `json:"title"`
	Line  int      `json:"line"`
	Uses  []string `json:"uses"`
}

// File is a node of the file graph, with its edges.
type File struct {
	Name    string     `json:"name"`
	Path    string     `json:"path"`
	Role    audit.Role `json:"role"`
	Bytes   int        `json:"bytes"`
	Lines   int        `json:"lines"`
	Reached bool       `json:"reached"`
	Uses    []string   `json:"uses"`
}

// Unread is a file that could not be read.
type Unread struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// Finding has the fields of check's findings, and a status whatever its rule.
type Finding struct {
	Number    int             `json:"number"`
	Dimension audit.Dimension `json:"dimension"`
	Priority  audit.Priority  `json:"priority"`
	jsonreport.Finding
}

// Gap is something that could not be verified.
type Gap struct {
	Status  string   `json:"status"`
	Path    string   `json:"path"`
	Line    int      `json:"line,omitempty"`
	Rules   []string `json:"rules"`
	Command string   `json:"command,omitempty"`
	Reason  string   `json:"reason"`
}

// Triage is what was seen in the shipped code. Run is always false.
type Triage struct {
	Run    bool    `json:"run"`
	Note   string  `json:"note"`
	Topics []Topic `json:"topics"`
}

// Topic is a question, or a point of the triage.
type Topic struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Text     string `json:"text"`
	Evidence []Fact `json:"evidence"`
}

// Fact is one observation.
type Fact struct {
	Text  string `json:"text"`
	Path  string `json:"path,omitempty"`
	Line  int    `json:"line,omitempty"`
	Quote string `json:"quote,omitempty"`
}

// converter turns the parts of an audit into JSON in one language.
type converter message.Lang

// JSON prints an audit as a [Document].
func JSON(w io.Writer, report *audit.Report, lang message.Lang) error {
	c := converter(lang)
	return jsonreport.Encode(w, Document{
		Version: jsonreport.Version, Verdict: report.Verdict, Failed: report.Failed, Profile: report.Profile,
		Skills: jsonreport.Map(report.Skills, c.skill), OtherFindings: jsonreport.Map(report.Other, c.finding),
		CannotVerify: jsonreport.Map(report.Unverified, c.gap), Hidden: jsonreport.Hidden(report.Hidden), Notes: jsonreport.Map(report.Notes, c.say),
	})
}

func (c converter) say(text message.Text) string { return text.In(message.Lang(c)) }

func (c converter) skill(s audit.Skill) Skill {
	out := Skill{
		Name: s.Name, Path: s.Path, Verdict: s.Verdict, Understood: s.NotUnderstood.IsZero(), Intent: s.Intent, Sections: []Step{}, Unread: []Unread{},
		Steps: jsonreport.Map(s.Steps, func(step audit.Step) Step { return Step{step.Title, step.Line, jsonreport.List(step.Uses)} }),
		Files: jsonreport.Map(s.Files, func(f audit.File) File {
			return File{f.Name, f.Path, f.Role, f.Bytes, f.Lines, f.Reached, jsonreport.List(f.Uses)}
		}),
		Findings: jsonreport.Map(s.Findings, c.finding), CannotVerify: jsonreport.Map(s.Unverified, c.gap), Questions: jsonreport.Map(s.Questions, c.topic),
		Triage: Triage{Note: c.say(triageNote(s)), Topics: jsonreport.Map(s.Triage, c.topic)},
	}
	if !out.Understood {
		out.Intent = c.say(notUnderstood.Of(s.NotUnderstood))
	}
	if s.Outline {
		out.Steps, out.Sections = out.Sections, out.Steps
	}
	for _, f := range s.Files {
		if !f.Unread.IsZero() {
			out.Unread = append(out.Unread, Unread{f.Path, c.say(f.Unread)})
		}
	}
	return out
}

func (c converter) finding(f audit.Finding) Finding {
	out := Finding{f.Number, f.Dimension, f.Priority, jsonreport.FromFinding(f.Finding, f.Info, message.Lang(c))}
	out.Status = f.Certainty
	return out
}

func (c converter) gap(g audit.Gap) Gap {
	return Gap{"CANNOT VERIFY", g.Path, g.Line, jsonreport.List(g.Rules), g.Command, c.say(g.Reason)}
}

func (c converter) topic(t audit.Topic) Topic {
	return Topic{t.ID, c.say(t.Title), c.say(t.Text), jsonreport.Map(t.Facts, func(f audit.Fact) Fact { return Fact{c.say(f.Text), f.Path, f.Line, f.Quote} })}
}
