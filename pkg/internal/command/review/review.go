// Package review arranges what the rules found about each skill as a review: what was read, what failed, which
// coded rules were decided, and what could not be known. It changes nothing.
package review

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Options say what kind of review is wanted.
type Options struct {
	// Date is written YYYY-MM-DD.
	Date string
	// Previous is an earlier report to carry on from, or nil.
	Previous *Previous
	// Partial says which part of a file was given. The zero value is all of it.
	Partial Partial
}

// Report is the reviews of one run.
type Report struct {
	Verdict finding.Verdict
	// Failed says that check would fail.
	Failed  bool
	Reviews []*Review
	// Elsewhere are the findings in scope that belong to no skill, such as a manifest's.
	Elsewhere []*finding.Finding
	Notes     []message.Text
	Rules     map[string]finding.RuleInfo
}

// Review is the review of one skill or command.
type Review struct {
	Name, Path, Date string
	Version          int
	Read             Read
	// Findings are worst first. Gone are the previous report's that are not among them.
	Findings []Finding
	Gone     []Earlier
	Coverage []Area
	Siblings []Sibling
	// NoSiblings says why overlap is UNKNOWN, and NoEmbedded why embedded instructions are. Each is empty if it is known.
	NoSiblings, NoEmbedded message.Text
	Gaps                   []Gap
	Verdict                finding.Verdict
}

// State is how a finding stands.
type State string

// The states.
const (
	Open State = "open"
	// New is open, and was not in the previous report.
	New State = "new"
	// SetAside is hidden from check by the baseline or an inline ignore.
	SetAside State = "set-aside"
	Released State = "released"
	Resolved State = "resolved"
	// Unchecked was in the previous report, and its rule could not be decided this time.
	Unchecked State = "unchecked"
)

// Finding is a finding with its place in a review.
type Finding struct {
	*finding.Finding
	// ID is F1, F2 and so on. It stays with the finding from version to version.
	ID    string
	State State
	Area  AreaID
	// Codes are its review rule numbers, or the id of the user's pattern.
	Codes []string
}

// Counts reports whether the finding counts towards the verdict.
func (f Finding) Counts() bool { return f.State == Open || f.State == New }

// Sibling is another definition that claims some of the same requests.
type Sibling struct {
	Name     string   `json:"name"`
	Path     string   `json:"path"`
	Score    int      `json:"score"`
	Severity string   `json:"severity"`
	Shared   []string `json:"shared_phrases"`
	// Declared says that the skill already names it. Otherwise Boundary is the sentence that would.
	Declared bool   `json:"declared"`
	Boundary string `json:"distinguishing_clause"`
}

// EmbeddedRule finds instructions that are aimed at whoever reviews a skill.
const EmbeddedRule = "embedded-instruction"

var errNoSkill = message.Fixed("there is no skill to review: a skill is a folder with a SKILL.md", "没有可审阅的技能：技能是包含 SKILL.md 的文件夹")

// Make reviews each definition in a workspace's scope.
func Make(w *workspace.Workspace, catalogue []*rule.Rule, options Options) (*Report, error) {
	if len(w.Scope.Checked) == 0 {
		return nil, errNoSkill.Err()
	}
	m := &maker{w: w, catalogue: catalogue, options: options, findings: map[string][]Finding{}, unknowns: map[string][]finding.Unknown{}}
	report, err := m.check()
	if err != nil {
		return nil, err
	}
	m.index = overlap.Build(w.Registry.Definitions)
	report.Reviews = parallel.Map(w.Scope.Checked, m.review)
	if options.Previous != nil && !slices.ContainsFunc(report.Reviews, func(r *Review) bool { return r.Version > 1 }) {
		return nil, errUnrelated.Err()
	}
	return report, w.Err()
}

type maker struct {
	w         *workspace.Workspace
	catalogue []*rule.Rule
	options   Options
	index     *overlap.Index
	rules     map[string]finding.RuleInfo
	// findings and unknowns are by the path of their skill.
	findings map[string][]Finding
	unknowns map[string][]finding.Unknown
}

// check runs the rules as the gate does, and once more without its filters if they hid anything:
// a finding that is set aside does not make its rule pass.
func (m *maker) check() (*Report, error) {
	partial := m.options.Partial
	catalogue, options := partial.narrow(m.catalogue, m.w), engine.Options{Lacks: partial.lacks}
	result, err := engine.Check(m.w, catalogue, options)
	if err != nil {
		return nil, err
	}
	m.rules = result.Rules
	report := &Report{Verdict: result.Verdict, Failed: result.Failed, Notes: result.Notes, Rules: result.Rules}
	type place struct {
		skill, identity string
		start           source.Position
	}
	shown := map[place]bool{}
	for _, f := range result.Findings {
		if shown[place{f.Skill, f.Identity, f.Start}] = true; !m.file(f, Open) {
			report.Elsewhere = append(report.Elsewhere, f)
		}
	}
	if options.Unfiltered = true; result.Hidden != (finding.Hidden{}) {
		all, err := engine.Check(m.w, catalogue, options)
		if err != nil {
			return nil, err
		}
		for _, f := range all.Findings {
			if !shown[place{f.Skill, f.Identity, f.Start}] {
				m.file(f, SetAside)
			}
		}
	}
	for _, u := range result.Unknowns {
		m.unknowns[u.Path] = append(m.unknowns[u.Path], u)
	}
	return report, nil
}

// file puts a finding with the skills in scope that it is about, and reports whether there is one. The gate places a
// clash of two skills on one of them, but it fails the rule for both.
func (m *maker) file(f *finding.Finding, state State) (filed bool) {
	if f.Released {
		state = Released
	}
	m.options.Partial.restore(f)
	owners := []string{f.Skill}
	if codes := m.rules[f.Rule].Codes; slices.Contains(codes, "LD-02") || slices.Contains(codes, "TR-05") {
		for _, other := range f.Related {
			owners = append(owners, other.Path)
		}
	}
	for i, path := range owners {
		if d := m.w.Registry.At(path); d != nil && m.w.Scope.Has(d) && !slices.Contains(owners[:i], path) {
			m.findings[d.Path], filed = append(m.findings[d.Path], m.placed(f, state)), true
		}
	}
	return filed
}

func (m *maker) review(d registry.Checked) *Review {
	s := d.Open()
	r := &Review{Name: d.Name, Path: d.At.Path, Date: m.options.Date, Version: 1, Findings: m.findings[d.Path]}
	slices.SortStableFunc(r.Findings, func(a, b Finding) int {
		if a.Severity == b.Severity && a.Path == b.Path && a.Start == b.Start {
			return cmp.Or(slices.Compare(a.Codes, b.Codes), finding.ByPlace(a.Finding, b.Finding))
		}
		return finding.WorstFirst(a.Finding, b.Finding)
	})
	t := m.newTally(d, s)
	r.Read = m.read(s, d, t.settings)
	m.options.Previous.number(r, len(m.w.Scope.Checked) == 1, t.decided)
	t.fill(r)
	if r.NoSiblings = reasonFor(t.missing & (rule.Siblings | rule.Description)); r.NoSiblings.IsZero() {
		r.Siblings = m.siblings(d.Definition)
	}
	var worst finding.Severity
	for _, f := range r.Findings {
		if f.Counts() {
			worst = max(worst, f.Severity)
		}
	}
	r.Verdict = finding.VerdictOf(worst)
	return r
}

func (m *maker) siblings(d *registry.Definition) (siblings []Sibling) {
	const most = 5
	pairs := m.index.Pairs(d, nil)
	for _, pair := range pairs[:min(len(pairs), most)] {
		s := Sibling{Name: pair.B.Name, Path: pair.B.Display(), Score: pair.Score, Severity: pair.Level().String(), Shared: jsonreport.List(pair.Shared()), Declared: overlap.Names(d, pair.B)}
		if !s.Declared {
			s.Boundary = pair.Boundary()
		}
		siblings = append(siblings, s)
	}
	return siblings
}

// Title returns the review's title, which is fit to be its file's name.
func (r *Review) Title() string {
	words := strings.FieldsFunc(source.Clip(r.Name, 64), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	return "DRAFT-skill-review-" + cmp.Or(strings.Join(words, "-"), "unnamed") + "-" + r.Date + "-v" + strconv.Itoa(r.Version)
}

// IDs lists the findings of a severity that count towards the verdict.
func (r *Review) IDs(severity finding.Severity) (ids []string) {
	for _, f := range r.Findings {
		if f.Severity == severity && f.Counts() {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

// Embedded returns the findings that are instructions to a reviewer.
func (r *Review) Embedded() []Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f Finding) bool { return f.Rule != EmbeddedRule })
}
