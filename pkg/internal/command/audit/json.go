package audit

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// ReportJSON is the JSON that audit prints. Fields may be added, never removed.
type ReportJSON struct {
	Version int             `json:"version"`
	Verdict finding.Verdict `json:"verdict"`
	Failed  bool            `json:"failed"`
	Profile string          `json:"profile"`
	Skills  []SkillJSON     `json:"skills"`
	// OtherFindings and CannotVerify belong to none of the skills.
	OtherFindings []FindingJSON  `json:"other_findings"`
	CannotVerify  []GapJSON      `json:"cannot_verify"`
	Hidden        finding.Hidden `json:"hidden"`
	Notes         []string       `json:"notes"`
}

// SkillJSON is the audit of one skill, command or folder.
type SkillJSON struct {
	Name       string          `json:"name"`
	Path       string          `json:"path"`
	Verdict    finding.Verdict `json:"verdict"`
	Understood bool            `json:"understood"`
	// Intent is CANNOT UNDERSTAND, with the reason, when Understood is false.
	Intent string `json:"intent"`
	Steps  []Step `json:"steps"`
	// Sections stand in for Steps when there is no numbered procedure.
	Sections     []Step        `json:"sections"`
	Files        []File        `json:"files"`
	Unread       []UnreadJSON  `json:"unread"`
	Findings     []FindingJSON `json:"findings"`
	CannotVerify []GapJSON     `json:"cannot_verify"`
	Questions    []TopicJSON   `json:"questions"`
	Triage       TriageJSON    `json:"triage"`
}

// UnreadJSON is a file that could not be read.
type UnreadJSON struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// FindingJSON has the fields of check's findings, and a status whatever its rule.
type FindingJSON struct {
	Number    int       `json:"number"`
	Dimension Dimension `json:"dimension"`
	Priority  Priority  `json:"priority"`
	jsonreport.Finding
}

// GapJSON is something that could not be verified.
type GapJSON struct {
	Status  string   `json:"status"`
	Path    string   `json:"path"`
	Line    int      `json:"line,omitempty"`
	Rules   []string `json:"rules"`
	Command string   `json:"command,omitempty"`
	Reason  string   `json:"reason"`
}

// TriageJSON is what was seen in the shipped code. Run is always false.
type TriageJSON struct {
	Run    bool        `json:"run"`
	Note   string      `json:"note"`
	Topics []TopicJSON `json:"topics"`
}

// TopicJSON is a question, or a point of the triage.
type TopicJSON struct {
	ID       string     `json:"id"`
	Title    string     `json:"title"`
	Text     string     `json:"text"`
	Evidence []FactJSON `json:"evidence"`
}

// FactJSON is one observation.
type FactJSON struct {
	Text  string `json:"text"`
	Path  string `json:"path,omitempty"`
	Line  int    `json:"line,omitempty"`
	Quote string `json:"quote,omitempty"`
}

// converter turns the parts of an audit into JSON in one language.
type converter message.Lang

// document returns the audit as JSON has it.
func (r *Report) document(lang message.Lang) ReportJSON {
	c := converter(lang)
	return ReportJSON{
		Version: jsonreport.Version, Verdict: r.Verdict, Failed: r.Failed, Profile: r.Profile,
		Skills: jsonreport.Map(r.Skills, c.skill), OtherFindings: jsonreport.Map(r.Other, c.finding),
		CannotVerify: jsonreport.Map(r.Unverified, c.gap), Hidden: r.Hidden, Notes: jsonreport.Texts(r.Notes, lang),
	}
}

func (c converter) say(text message.Text) string { return text.In(message.Lang(c)) }

func (c converter) skill(s Skill) SkillJSON {
	out := SkillJSON{
		Name: s.Name, Path: s.Path, Verdict: s.Verdict, Understood: s.NotUnderstood.IsZero(), Intent: s.Intent, Sections: []Step{}, Unread: []UnreadJSON{},
		Steps: jsonreport.List(s.Steps), Files: jsonreport.List(s.Files),
		Findings: jsonreport.Map(s.Findings, c.finding), CannotVerify: jsonreport.Map(s.Unverified, c.gap), Questions: jsonreport.Map(s.Questions, c.topic),
		Triage: TriageJSON{Note: c.say(triageNote(s)), Topics: jsonreport.Map(s.Triage, c.topic)},
	}
	if !out.Understood {
		out.Intent = c.say(notUnderstood.Of(s.NotUnderstood))
	}
	if s.Outline {
		out.Steps, out.Sections = out.Sections, out.Steps
	}
	for _, f := range s.Files {
		if !f.Unread.IsZero() {
			out.Unread = append(out.Unread, UnreadJSON{f.Path, c.say(f.Unread)})
		}
	}
	return out
}

func (c converter) finding(f Finding) FindingJSON {
	out := FindingJSON{f.Number, f.Dimension, f.Priority, jsonreport.FromFinding(f.Finding, f.Info, message.Lang(c))}
	out.Status = f.Certainty
	return out
}

func (c converter) gap(g Gap) GapJSON {
	return GapJSON{"CANNOT VERIFY", g.Path, g.Line, jsonreport.List(g.Rules), g.Command, c.say(g.Reason)}
}

func (c converter) topic(t Topic) TopicJSON {
	return TopicJSON{t.ID, c.say(t.Title), c.say(t.Text), jsonreport.Map(t.Facts, func(f Fact) FactJSON { return FactJSON{c.say(f.Text), f.Path, f.Line, f.Quote} })}
}
