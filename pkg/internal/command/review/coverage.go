package review

import (
	"cmp"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer"
)

// Area is how each review rule of one area came out. Off lists those that are switched off or do not apply,
// which were not checked.
type Area struct {
	ID                       AreaID
	Pass, Fail, Unknown, Off []string
}

// Checked counts the area's rules that were checked.
func (a Area) Checked() int { return len(a.Pass) + len(a.Fail) + len(a.Unknown) }

// Total joins all of a review's areas.
func (r *Review) Total() (total Area) {
	for _, a := range r.Coverage {
		total.Pass, total.Fail = append(total.Pass, a.Pass...), append(total.Fail, a.Fail...)
		total.Unknown, total.Off = append(total.Unknown, a.Unknown...), append(total.Off, a.Off...)
	}
	return total
}

// Gap is one missing input, with the review rules and the other rules of the catalogue that it leaves UNKNOWN.
type Gap struct {
	Input        message.Text
	Codes, Rules []string
}

// tally works out how each rule came out for one definition.
type tally struct {
	*maker
	settings config.Settings
	missing  rule.Need
	// running holds each rule that is on and applies, with the reason why it could not decide, if there is one.
	running map[string]message.Text
}

func (m *maker) newTally(d registry.Checked, s *skill.Skill) *tally {
	t := &tally{maker: m, settings: m.w.Config.For(d.At.Path), missing: m.options.Partial.lacks, running: map[string]message.Text{}}
	if !s.Front.Present() {
		t.missing |= rule.FrontMatter
	}
	if d.At.Detached {
		t.missing |= rule.Folder
	}
	if len(m.w.Registry.Definitions) < 2 {
		t.missing |= rule.Siblings
	}
	for _, r := range m.catalogue {
		if engine.Applies(r, d.Definition) && r.Under(t.settings) != finding.Off {
			t.running[r.ID] = message.Text{}
			if r != reviewer.CustomPattern {
				t.running[r.ID] = reasonFor(inputsOf(r) & t.missing)
			}
		}
	}
	for _, u := range m.unknowns[d.At.Path] {
		if reason, runs := t.running[u.Rule]; runs && reason.IsZero() {
			t.running[u.Rule] = u.Reason
		}
	}
	return t
}

// decided reports whether the rule of an earlier finding ran this time, with all of its inputs.
func (t *tally) decided(e Earlier) bool {
	reason, runs := t.running[e.Rule]
	if e.Rule == reviewer.CustomPattern.ID && len(e.Codes) > 0 {
		reason, runs = t.pattern(e.Codes[0])
	}
	return runs && reason.IsZero()
}

// pattern is the entry that running would have for one of the user's rules.
func (t *tally) pattern(id string) (reason message.Text, runs bool) {
	var inputs rule.Need
	for i := range t.w.Config.Patterns {
		if pattern := &t.w.Config.Patterns[i]; pattern.ID == id {
			inputs |= reviewer.PatternNeeds(pattern)
		}
	}
	if reason, runs = t.running[reviewer.CustomPattern.ID]; reason.IsZero() {
		reason = reasonFor(inputs & t.missing)
	}
	return reason, runs && inputs != 0
}

// code is the entry that running would have for a code: it is decided only when all the rules that carry it are.
func (t *tally) code(code string) (reason message.Text, runs bool) {
	for _, r := range t.catalogue {
		if why, on := t.running[r.ID]; on && slices.Contains(r.Codes, code) {
			if runs = true; reason.IsZero() {
				reason = why
			}
		}
	}
	return reason, runs
}

var ruleIsOff = message.Fixed("the rule is switched off", "该规则已关闭")

func (t *tally) fill(r *Review) {
	failed, fired := map[[2]string]bool{}, map[string]bool{}
	for _, f := range r.Findings {
		fired[f.Rule] = true
		for _, code := range f.Codes {
			failed[[2]string{string(f.Area), code}] = true
		}
		if code := reviewer.AlsoBreaks(f.Finding); code != "" {
			failed[[2]string{code[:2], code}] = true
		}
	}
	add := func(id AreaID, codes []string, outcome func(string) (message.Text, bool)) {
		a := Area{ID: id}
		for _, code := range codes {
			switch reason, runs := outcome(code); {
			case !runs:
				a.Off = append(a.Off, code)
			case failed[[2]string{string(id), code}]:
				a.Fail = append(a.Fail, code)
			case !reason.IsZero():
				gap := r.gap(reason)
				a.Unknown, gap.Codes = append(a.Unknown, code), append(gap.Codes, code)
			default:
				a.Pass = append(a.Pass, code)
			}
		}
		r.Coverage = append(r.Coverage, a)
	}
	for _, a := range areas {
		add(a.id, a.list(), t.code)
	}
	if ids := patternIDs(t.w.Config.Patterns); len(ids) > 0 {
		add(Own, ids, t.pattern)
	}
	for _, other := range t.catalogue {
		if reason := t.running[other.ID]; len(other.Codes) == 0 && !reason.IsZero() && !fired[other.ID] && other != reviewer.CustomPattern {
			gap := r.gap(reason)
			gap.Rules = append(gap.Rules, other.ID)
		}
	}
	slices.SortStableFunc(r.Gaps, func(a, b Gap) int { return cmp.Compare(len(b.Codes), len(a.Codes)) })
	var runs bool
	if r.NoEmbedded, runs = t.running[EmbeddedRule]; !runs {
		r.NoEmbedded = ruleIsOff
	}
}

// gap returns the review's gap for a missing input, adding it if it is new.
func (r *Review) gap(input message.Text) *Gap {
	i := slices.IndexFunc(r.Gaps, func(g Gap) bool { return g.Input.String() == input.String() })
	if i < 0 {
		i, r.Gaps = len(r.Gaps), append(r.Gaps, Gap{Input: input})
	}
	return &r.Gaps[i]
}
