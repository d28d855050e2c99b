package finding

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Result is everything that a report may print about one run.
type Result struct {
	Verdict Verdict
	// Failed says that the run must exit with status 1.
	Failed bool
	// FailOn is the least severity that fails the run.
	FailOn  Severity
	Profile string
	// Scope says in words what was checked.
	Scope message.Text
	// Compared says that the run had a base, and NewOnly that it kept only findings that the base lacks.
	Compared, NewOnly bool
	// Registry counts every definition, checked or not.
	Registry int
	// Skills are the checked definitions, by path.
	Skills []Skill
	// Findings are worst first. Released holds are among them.
	Findings []*Finding
	Holds    []Ticket
	// Unread has a ticket for each skill that has no hold, but an unreadable file that is not released.
	Unread   []Ticket
	Unknowns []Unknown
	// Changes, TestChanges and Loosened say what will be different. They are empty without a base.
	Changes     []Change
	TestChanges []TestChange
	Loosened    []message.Text
	// Notes are facts about the run that a reviewer should see, such as an edited config.
	Notes []message.Text
	// HasBaseline says that the repository has a baseline, whether or not the run used it.
	HasBaseline bool
	// Hidden counts the findings that a filter took out.
	Hidden Hidden
	// RealPaths gives the path in git of each file that a finding names through a symlink.
	RealPaths map[string]string
	// Rules describes each rule of the catalogue, by id.
	Rules map[string]RuleInfo
}

// Skill is one checked skill or command.
type Skill struct {
	Name    string  `json:"name"`
	Path    string  `json:"path"`
	Kind    string  `json:"kind"`
	Verdict Verdict `json:"verdict"`
	// Copies are its other locations.
	Copies []string `json:"copies"`
}

// Hidden counts findings by the filter that took them out.
type Hidden struct {
	Baseline    int `json:"baseline"`
	Ignored     int `json:"ignored"`
	Preexisting int `json:"preexisting"`
}

// Unknown is a rule that lacked an input, or a part of the repository that could not be seen. It is never a pass.
type Unknown struct {
	// Rule is "" when the gap affects every rule.
	Rule   string
	Path   string
	Reason message.Text
}

// RuleInfo is what reports say about a rule.
type RuleInfo struct {
	ID, Family   string
	Codes        []string
	Severity     Severity
	Summary, Why message.Text
}

// HoldCode names a hold's ticket in every output.
const HoldCode = "ERR_LINT_L3_VIOLATION"

// Ticket gathers one skill's holds for the person who may release them.
type Ticket struct {
	Skill  string
	Digest string
	Kinds  []string
	// Operations are the skill's findings of severity hold, each followed by the further operations that it stands for.
	Operations []*Finding
	// Command is the shell command that releases the hold.
	Command  string
	Released bool
	// Signer, Reason and Expires come from the release, when there is a valid one.
	Signer, Reason, Expires string
	// ByOperations says that the release signs the operations, and not all files.
	ByOperations bool
	// Refusal says why a release that exists does not count.
	Refusal message.Text
}

// Held returns the operations of a ticket that no release covers.
func (t *Ticket) Held() []*Finding {
	return slices.DeleteFunc(slices.Clone(t.Operations), func(f *Finding) bool { return f.Released })
}

// Count returns how many open findings have a severity.
func (r *Result) Count(severity Severity) int {
	count := 0
	for _, f := range r.Findings {
		if f.Severity == severity && f.Open() {
			count++
		}
	}
	return count
}

// Decide sets the verdicts of the run and of each skill, and whether the run fails, from the open findings.
func (r *Result) Decide() {
	var overall Severity
	worst := map[string]Severity{}
	for _, f := range r.Findings {
		if f.Open() {
			worst[f.Skill], overall = max(worst[f.Skill], f.Severity), max(overall, f.Severity)
		}
	}
	r.Verdict, r.Failed = VerdictOf(overall), overall >= r.FailOn
	for i := range r.Skills {
		r.Skills[i].Verdict = VerdictOf(worst[r.Skills[i].Path])
	}
}
