package review

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// Document is what review prints as JSON, and what --previous reads.
type Document struct {
	Version   int                  `json:"version"`
	Verdict   finding.Verdict      `json:"verdict"`
	Failed    bool                 `json:"failed"`
	Reviews   []SkillJSON          `json:"reviews"`
	Elsewhere []jsonreport.Finding `json:"other_findings"`
	Notes     []string             `json:"notes"`
}

// SkillJSON is one skill's review.
type SkillJSON struct {
	Title    string        `json:"title"`
	Notice   string        `json:"notice"`
	Name     string        `json:"name"`
	Path     string        `json:"path"`
	Date     string        `json:"date"`
	Version  int           `json:"review_version"`
	Read     ReadJSON      `json:"file_read"`
	Findings []FindingJSON `json:"findings"`
	Gone     []Earlier     `json:"earlier_findings"`
	Coverage []AreaJSON    `json:"coverage"`
	Total    AreaJSON      `json:"total"`
	Overlap  []Sibling     `json:"overlap"`
	Unknown  []GapJSON     `json:"unknown"`
	// Embedded holds finding IDs. It and Overlap say nothing while their reason for being UNKNOWN is set.
	Embedded        []string        `json:"embedded_instructions"`
	EmbeddedUnknown string          `json:"embedded_instructions_unknown,omitempty"`
	OverlapUnknown  string          `json:"overlap_unknown,omitempty"`
	Verdict         finding.Verdict `json:"verdict"`
	Counts          map[string]int  `json:"counts"`
	Next            []string        `json:"next_actions"`
}

// ReadJSON is what the review was made from. A count is null for a part that was not given.
type ReadJSON struct {
	Folder      string      `json:"folder"`
	Part        Part        `json:"part,omitempty"`
	FrontMatter *int        `json:"front_matter_characters"`
	Body        *int        `json:"body_characters"`
	Description *int        `json:"description_characters"`
	Headings    []Heading   `json:"headings"`
	References  []Reference `json:"references"`
	Profile     string      `json:"profile"`
	Deviations  []string    `json:"deviations"`
	Patterns    []string    `json:"own_rules"`
}

// FindingJSON is check's finding, with its place in the review.
type FindingJSON struct {
	ID    string `json:"id"`
	State State  `json:"state"`
	Area  AreaID `json:"area"`
	jsonreport.Finding
	Identity string `json:"identity"`
}

// AreaJSON is the coverage of one area. Pass, Fail and Unknown add up to Checked.
type AreaJSON struct {
	Area         AreaID   `json:"area,omitempty"`
	Name         string   `json:"name"`
	Checked      int      `json:"checked"`
	Pass         int      `json:"pass"`
	Fail         int      `json:"fail"`
	Unknown      int      `json:"unknown"`
	PassRules    []string `json:"pass_rules"`
	FailRules    []string `json:"fail_rules"`
	UnknownRules []string `json:"unknown_rules"`
	NotChecked   []string `json:"not_checked"`
}

// GapJSON is a missing input, and what it leaves UNKNOWN.
type GapJSON struct {
	Input string   `json:"input"`
	Codes []string `json:"codes"`
	Rules []string `json:"other_rules"`
}

// Document returns the report as JSON has it.
func (all *Report) Document(lang message.Lang) Document {
	e := encoder{all.Rules, lang}
	return Document{
		Version: jsonreport.Version, Verdict: all.Verdict, Failed: all.Failed,
		Reviews: jsonreport.Map(all.Reviews, e.review), Elsewhere: jsonreport.Map(all.Elsewhere, e.finding), Notes: jsonreport.Map(all.Notes, e.say),
	}
}

type encoder struct {
	rules map[string]finding.RuleInfo
	lang  message.Lang
}

func (e encoder) say(text message.Text) string { return text.In(e.lang) }

func (e encoder) finding(f *finding.Finding) jsonreport.Finding {
	return jsonreport.FromFinding(f, e.rules[f.Rule], e.lang)
}

func (e encoder) area(name message.Text, a Area) AreaJSON {
	return AreaJSON{
		a.ID, e.say(name), a.Checked(), len(a.Pass), len(a.Fail), len(a.Unknown),
		jsonreport.List(a.Pass), jsonreport.List(a.Fail), jsonreport.List(a.Unknown), jsonreport.List(a.Off),
	}
}

func (e encoder) review(r *Review) SkillJSON {
	counts := map[string]int{}
	for severity := finding.Advisory; severity <= finding.Hold; severity++ {
		counts[severity.String()] = len(r.IDs(severity))
	}
	return SkillJSON{
		Title: r.Title(), Notice: e.say(notice), Name: r.Name, Path: r.Path, Date: r.Date, Version: r.Version, Read: e.read(r.Read),
		Findings: jsonreport.Map(r.Findings, func(f Finding) FindingJSON {
			out := FindingJSON{f.ID, f.State, f.Area, e.finding(f.Finding), f.Identity}
			out.Codes = jsonreport.List(f.Codes)
			return out
		}),
		Gone: jsonreport.Map(r.Gone, func(gone Earlier) Earlier {
			gone.Codes = jsonreport.List(gone.Codes)
			return gone
		}),
		Coverage: jsonreport.Map(r.Coverage, func(a Area) AreaJSON { return e.area(a.ID.Name(), a) }),
		Total:    e.area(totalLabel, r.Total()),
		Overlap:  jsonreport.List(r.Siblings),
		Unknown: jsonreport.Map(r.Gaps, func(g Gap) GapJSON {
			return GapJSON{e.say(g.Input), jsonreport.List(g.Codes), jsonreport.List(g.Rules)}
		}),
		Embedded:        jsonreport.Map(r.Embedded(), func(f Finding) string { return f.ID }),
		EmbeddedUnknown: e.say(r.NoEmbedded), OverlapUnknown: e.say(r.NoSiblings),
		Verdict: r.Verdict, Counts: counts, Next: jsonreport.Map(nextActions(r), e.say),
	}
}

func (e encoder) read(r Read) ReadJSON {
	return ReadJSON{
		Folder: r.Folder, Part: r.Part, FrontMatter: r.FrontMatter, Body: r.Body, Description: r.Description,
		Headings:   jsonreport.List(r.Headings),
		References: jsonreport.List(r.References),
		Profile:    string(r.Profile), Deviations: jsonreport.Map(r.Deviations, e.say), Patterns: jsonreport.List(r.Patterns),
	}
}
