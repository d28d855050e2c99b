// Package audit sets out a skill's whole folder for its owner: what it is for, how its files fit together, what the
// rules found, what they could not verify, and what only a person can judge. It changes nothing and runs nothing.
package audit

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Report is the audit of some paths.
type Report struct {
	Verdict finding.Verdict
	// Failed says that the run must exit with status 1.
	Failed  bool
	Profile string
	Skills  []Skill
	// Other holds the findings, and Unverified the gaps, that belong to none of the audited skills.
	Other      []Finding
	Unverified []Gap
	// Notes are facts about the run, and Hidden counts the findings that a baseline or an inline ignore took out.
	Notes  []message.Text
	Hidden finding.Hidden
	// numbered counts the findings so far.
	numbered int
}

// Skill is the audit of one skill, command or folder.
type Skill struct {
	Name string
	// Path is the entry file's, or the folder's when there is none.
	Path    string
	Verdict finding.Verdict
	// Intent is what the skill says it is for. NotUnderstood says why there is nothing to read that from.
	Intent        string
	NotUnderstood message.Text
	// Steps is the procedure. When Outline is set there is none, and these are the sections.
	Steps   []Step
	Outline bool

	Files      []File
	Findings   []Finding
	Unverified []Gap
	Questions  []Topic
	// Triage is empty when the skill ships no code.
	Triage []Topic
}

// Step is one step of the procedure, or one section.
type Step struct {
	Title string `json:"title"`
	Line  int    `json:"line"`
	// Listed says that it is a list item, whose title does not hold its number.
	Listed bool `json:"-"`
	// Uses are the skill's files that it names.
	Uses []string `json:"uses"`
}

// Role is what a file is to its skill.
type Role string

// The roles.
const (
	Entry    Role = "entry"
	Document Role = "document"
	Script   Role = "script"
	Test     Role = "test"
	Data     Role = "data"
	Binary   Role = "binary"
)

// File is one of a skill's files.
type File struct {
	// Name counts from the skill's folder, and Path from the repository's root.
	Name  string `json:"name"`
	Path  string `json:"path"`
	Role  Role   `json:"role"`
	Bytes int    `json:"bytes"`
	// Lines is 0 for a file that is not text.
	Lines int `json:"lines"`
	// Unread says why it could not be read.
	Unread message.Text `json:"-"`
	// Reached says that the entry file leads to it. Uses has the names of the files that it names.
	Reached bool     `json:"reached"`
	Uses    []string `json:"uses"`
}

// Priority is a finding's severity on the audit's scale.
type Priority string

// The priorities.
const (
	High   Priority = "HIGH"
	Medium Priority = "MEDIUM"
	Low    Priority = "LOW"
)

// Finding is a rule's finding, with its place in the audit.
type Finding struct {
	*finding.Finding
	Info finding.RuleInfo
	// Number is what fix --only takes.
	Number    int
	Dimension Dimension
	Priority  Priority
	// Certainty is the finding's own status or, without one, what its severity implies.
	Certainty finding.Status
}

// Gap is something that could not be verified. It is not a finding, and not a pass.
type Gap struct {
	Path string
	// Line is 0 when the gap is not at one place.
	Line int
	// Rules could not decide, or Command could not be traced.
	Rules   []string
	Command string
	Reason  message.Text
}

// Topic is a question that needs judgment, or one point of the triage, with the facts that bear on it.
type Topic struct {
	// ID is stable.
	ID          string
	Title, Text message.Text
	Facts       []Fact
}

// Fact is one observation. Path, Line and Quote may be empty.
type Fact struct {
	Text  message.Text
	Path  string
	Line  int
	Quote string
}
