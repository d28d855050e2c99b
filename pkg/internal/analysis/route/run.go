package route

import (
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/parallel"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Status is how a test ended.
type Status string

// The statuses.
const (
	Passed Status = "passed"
	Failed Status = "failed"
	// Skipped is for a prompt that is meant for a skill which no model may invoke.
	Skipped Status = "skipped"
)

// Outcome is the result of one test.
type Outcome struct {
	Test
	Status Status
	// Reached is the skill that the prompt would reach, or nil.
	Reached *Match
	// Rank is the place of the expected skill among the matches, from 1, or 0 when it is not among them.
	Rank int
	// Score is the expected skill's.
	Score float64
	// Clear marks a failure by so wide a margin that a model would probably fail too.
	Clear bool
}

// clearMargin is how many times the expected skill's score another must have to win clearly.
const clearMargin = 3

// Run runs one test against the whole registry.
func (r *Router) Run(t Test) Outcome {
	route := r.Route(t.Prompt)
	o := Outcome{Test: t, Status: Passed}
	if len(route.Matches) > 0 {
		best := route.Matches[0]
		o.Reached = &best
	}
	if !t.ShouldTrigger() {
		if o.Reached != nil && !route.isFirm(o.Reached) {
			o.Reached = nil
		}
		if o.Reached != nil && (t.Owner == nil || same(o.Reached.Definition, t.Owner)) {
			o.Status, o.Clear = Failed, route.isClaimed(o.Reached)
		}
		return o
	}
	at := slices.IndexFunc(route.Matches, func(m Match) bool { return t.Target != nil && same(m.Definition, t.Target) })
	if at >= 0 {
		o.Rank, o.Score = at+1, route.Matches[at].Score
	}
	switch {
	case at >= 0 && o.Score == o.Reached.Score:
		*o.Reached, o.Rank = route.Matches[at], 1
	case t.Target != nil && !t.Target.ModelInvocable:
		o.Status = Skipped
	default:
		o.Status = Failed
		outscored := t.Target != nil && o.Reached != nil && o.Score*clearMargin <= o.Reached.Score
		o.Clear = outscored && (o.Reached.Typed || route.isFirm(o.Reached) && 2*o.Reached.listed >= route.query.words)
	}
	return o
}

// RunAll runs tests side by side, and returns their outcomes in order.
func (r *Router) RunAll(tests []Test) []Outcome { return parallel.Map(tests, r.Run) }

// same treats a skill's translations and mirrors as the skill.
func same(a, b *registry.Definition) bool { return a == b || registry.Variants(a, b) }

// isFirm reports whether a match rests on more than a stray word or two. Something always ranks first, so a prompt
// that should reach nothing fails only on a firm match.
func (r *Route) isFirm(m *Match) bool {
	return m.Typed || m.Excluded == "" && (m.listed >= 2 && 3*m.listed >= r.query.words || m.listed == r.query.words)
}

// isClaimed reports whether a skill's listing has nearly every word of the prompt.
func (r *Route) isClaimed(m *Match) bool { return m.Typed || 4*m.listed >= 3*r.query.words }

var (
	saysNoSkill   = message.New("expects the skill {0}, which does not exist", "期望命中技能 {0}，但该技能不存在")
	saysNothing   = message.New("would reach no skill, not {0}", "不会命中任何技能，而期望命中 {0}")
	saysOther     = message.New("would reach {0} ({1}), not {2} ({3})", "会命中 {0}（{1}）而非 {2}（{3}）")
	saysUnranked  = message.New("would reach {0} ({1}), and {2} is not among the matches", "会命中 {0}（{1}），而 {2} 不在匹配结果中")
	saysUnwanted  = message.New("should not reach {0}, but would", "不应命中 {0}，但会命中")
	saysReached   = message.New("would reach {0}", "会命中 {0}")
	saysStaysAway = message.Fixed("stays away, as it should", "未命中，符合预期")
	saysManual    = message.New("is for {0}, which no model may invoke", "针对 {0}，但模型不能调用该技能")
)

// Explain says what became of the prompt, as the rest of a sentence that starts with it.
func (o *Outcome) Explain() message.Text {
	switch {
	case o.Status == Skipped:
		return saysManual.With(o.Expected)
	case o.Status == Passed && o.ShouldTrigger():
		return saysReached.With(o.Reached.Name)
	case o.Status == Passed:
		return saysStaysAway
	case !o.ShouldTrigger():
		return saysUnwanted.With(o.Reached.Name)
	case o.Target == nil:
		return saysNoSkill.With(o.Expected)
	case o.Reached == nil:
		return saysNothing.With(o.Expected)
	}
	reached := o.Reached.Name
	if strings.EqualFold(reached, o.Expected) {
		reached = o.Reached.Display()
	}
	if o.Rank == 0 {
		return saysUnranked.With(reached, FormatScore(o.Reached.Score), o.Expected)
	}
	return saysOther.With(reached, FormatScore(o.Reached.Score), o.Expected, FormatScore(o.Score))
}

// FormatScore prints a score for people.
func FormatScore(score float64) string { return strconv.FormatFloat(score, 'f', 1, 64) }

// Tally counts outcomes.
type Tally struct {
	Passed, Failed, Skipped int
	// Right is how many prompts reached a skill that they were meant for, and Wrong how many reached one that they were not.
	Right, Wrong int
}

// Count tallies outcomes.
func Count(outcomes []Outcome) (t Tally) {
	for _, o := range outcomes {
		switch o.Status {
		case Passed:
			if t.Passed++; o.ShouldTrigger() {
				t.Right++
			}
		case Failed:
			if t.Failed++; o.Reached != nil {
				t.Wrong++
			}
		case Skipped:
			t.Skipped++
		}
	}
	return t
}
