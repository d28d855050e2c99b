package scorecard

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

// Row has a share for each metric, in their order.
type Row [metricCount]Share

// SkillRow is one definition's figures.
type SkillRow struct {
	Name, Path string
	Row
}

// Card is the whole scorecard. Overall adds up the rows of the skills.
type Card struct {
	Metrics [metricCount]Metric
	Overall Row
	Skills  []SkillRow
}

// counted gives the metric that each rule's findings count against.
var counted = map[string]int{
	"body-too-long": efficiency, "description-too-long": efficiency, "listing-budget": efficiency,
	"link-broken": freshness, "path-missing": freshness, "anchor-broken": freshness, "trigger-collision": collision,
}

// measure makes the scorecard of a workspace's scope. Switching a rule off or setting its findings aside changes no figure.
func measure(w *workspace.Workspace, results []Result) (*Card, error) {
	faults, err := faultsOf(w)
	if err != nil {
		return nil, err
	}
	card := &Card{Metrics: metrics(w.Config.Scorecard)}
	card.Skills = parallel.Map(w.Scope.Checked, func(c registry.Checked) SkillRow {
		return SkillRow{c.Name, c.At.Path, fromText(w, c, faults[c.Definition])}
	})
	rows := make(map[*registry.Definition]*Row, len(card.Skills))
	for i, c := range w.Scope.Checked {
		rows[c.Definition] = &card.Skills[i].Row
	}
	if err := cmp.Or(addTests(w.Registry, rows), addResults(w.Registry, rows, results), w.Err()); err != nil {
		return nil, err
	}
	for _, s := range card.Skills {
		for i, share := range s.Row {
			card.Overall[i].Count += share.Count
			card.Overall[i].Total += share.Total
		}
	}
	return card, nil
}

type faultCounts [metricCount]int

func faultsOf(w *workspace.Workspace) (map[*registry.Definition]faultCounts, error) {
	var needed []*rule.Rule
	for _, r := range rules.All {
		if _, ok := counted[r.ID]; ok {
			always := *r
			always.Traits |= rule.Mandatory
			needed = append(needed, &always)
		}
	}
	result, err := engine.Check(w, needed, engine.Options{Unfiltered: true})
	if err != nil {
		return nil, err
	}
	faults := map[*registry.Definition]faultCounts{}
	for _, f := range result.Findings {
		paths := []string{f.Skill}
		for i := 0; counted[f.Rule] != freshness && i < len(f.Related); i++ {
			paths = append(paths, f.Related[i].Path)
		}
		for _, path := range paths {
			if d := w.Registry.At(path); d != nil && (f.Severity > finding.Advisory || counted[f.Rule] == efficiency) {
				counts := faults[d]
				counts[counted[f.Rule]]++
				faults[d] = counts
			}
		}
	}
	return faults, nil
}

// fromText counts what the skill's own files show.
func fromText(w *workspace.Workspace, c registry.Checked, faults faultCounts) (row Row) {
	s := c.Open()
	if _, err := s.Entry.Markdown(); err != nil {
		return row
	}
	row[efficiency].add(faults[efficiency] == 0)
	if c.Description != "" && len(w.Registry.Definitions) > 1 {
		row[collision].add(faults[collision] > 0)
	}
	resolved := resolving(s)
	row[freshness] = Share{resolved, resolved + faults[freshness]}
	report := risk.Analyse(s, w.Safety(c.At.Path))
	has := func(state risk.State) bool {
		return slices.ContainsFunc(report.Operations, func(o risk.Operation) bool { return o.State == state })
	}
	if has(risk.Held) || has(risk.Gated) && len(report.Unread) == 0 {
		row[rollback].add(!has(risk.Held))
	}
	return row
}

// resolving counts the links and paths, in the Markdown that a skill leads to, that name something which exists.
func resolving(s *skill.Skill) (count int) {
	for _, file := range s.Files() {
		if !file.IsMarkdown() || file.External || !s.Reached(file) {
			continue
		}
		for _, ref := range file.References() {
			if ref.Found.Path != "" && (ref.Link || s.Resource(ref.Found.Path) != nil) {
				count++
			}
		}
	}
	return count
}

// addTests runs every trigger test of the registry, since any of them may reach a skill in scope.
func addTests(r *registry.Registry, rows map[*registry.Definition]*Row) error {
	suites, router := route.FindSuites(r), route.New(r)
	for _, d := range append([]*registry.Definition{nil}, r.Definitions...) {
		if suites.Empty() || d != nil && d.Origin != "" {
			continue
		}
		outcomes, err := router.RunSkill(suites, d)
		if err != nil {
			return err
		}
		for _, outcome := range outcomes {
			if outcome.Reached != nil && rows[outcome.Reached.Definition] != nil {
				tally, share := route.Count([]route.Outcome{outcome}), &rows[outcome.Reached.Definition][activation]
				share.Count, share.Total = share.Count+tally.Right, share.Total+tally.Right+tally.Wrong
			}
		}
	}
	return nil
}

func addResults(r *registry.Registry, rows map[*registry.Definition]*Row, results []Result) error {
	known := map[string][]*registry.Definition{}
	for i := 0; len(results) > 0 && i < len(r.Definitions); i++ {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(overlap.KnownAs(r.Definitions[i])))) {
			known[name] = append(known[name], r.Definitions[i])
		}
	}
	for _, result := range results {
		found := known[strings.Trim(result.Skill, "/ ")]
		if len(found) != 1 {
			return errWhose.Of(message.Int(result.line), message.Raw(result.Skill), message.Int(len(found))).Err()
		}
		for metric, answer := range map[int]*bool{completion: result.Completed, trust: result.Trusted} {
			if row := rows[found[0]]; row != nil && answer != nil {
				row[metric].add(*answer)
			}
		}
	}
	return nil
}
