package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// reading is a trigger or an exclusion, with what it means.
type reading struct {
	trigger.Phrase
	trigger.Meaning
	// sharesObject says that it is a lone verb whose object comes later: "creating, updating or deleting alerts".
	sharesObject bool
}

func read(p trigger.Phrase) reading { return reading{Phrase: p, Meaning: trigger.MeaningOf(p.Text)} }

func (r *reading) isEmpty() bool { return r.Size == 0 }

// isGeneric reports whether a trigger names no subject. What a user would say, in quotation marks, is specific by itself.
func (r *reading) isGeneric() bool {
	return len(r.Subjects) == 0 && !r.Quoted() && !namesCommand(r.Text)
}

// isIncidental reports whether a phrase may be no trigger at all, such as what follows a bare "when" in a description.
// Such a phrase counts for a skill, but is never held against it.
func (r *reading) isIncidental() bool { return r.Implied && (r.Origin != trigger.Body || r.Continues) }

// isWhole reports whether a phrase is a request by itself, and not one word split off another: "creating, or deleting, disks".
func (r *reading) isWhole() bool { return r.Listed || r.Quoted() || r.Size > 1 }

// rewords reports whether two phrases are one item. The body often says again, at more length, what the description said.
func (r *reading) rewords(other *reading) bool {
	few, many := min(len(r.Gist), len(other.Gist)), max(len(r.Gist), len(other.Gist))
	aboutAsLong := 5*few >= 4*many
	spellsOut := r.Origin != other.Origin && few >= 2 && 2*few > many
	return (aboutAsLong || spellsOut) && r.Negated == other.Negated && trigger.Shared(r.Gist, other.Gist) == few
}

// tally sorts phrases by whether they count.
type tally struct {
	all     []reading
	counted []*reading
	// empty say nothing, and each of repeats rewords one that is counted.
	empty, repeats []*reading
	// hint is text that narrows the skill, but does not count.
	hint source.Span
}

func tallied(phrases []trigger.Phrase, isEmpty func(*reading) bool) *tally {
	t := &tally{all: make([]reading, len(phrases))}
	for i := len(phrases) - 1; i >= 0; i-- {
		t.all[i] = read(phrases[i])
		if r := &t.all[i]; i+1 < len(phrases) && phrases[i+1].Continues && !r.Listed && r.Size == 1 {
			r.sharesObject = t.all[i+1].sharesObject || t.all[i+1].Size > 1 && len(t.all[i+1].Subjects) > 0
		}
	}
	for i := range phrases {
		switch r := &t.all[i]; {
		case isEmpty(r):
			t.empty = append(t.empty, r)
		case slices.ContainsFunc(t.counted, r.rewords):
			t.repeats = append(t.repeats, r)
		default:
			t.counted = append(t.counted, r)
		}
	}
	return t
}

var (
	statedExclusionsOf = rule.Fact(func(pass *rule.Pass) *tally { return talliedExclusions(pass, trigger.Of(pass.Def).Exclusions) })
	// exclusionsOf adds the skill's limits, if the stated exclusions are too few.
	exclusionsOf = rule.Fact(func(pass *rule.Pass) *tally {
		t := *statedExclusionsOf(pass)
		if len(t.counted) >= max(setting(pass, exclusionsTooFewID, leastExclusions), 1) {
			return &t
		}
		limits := trigger.LimitsOf(pass.Def, pass.Skill.Document, pass.Registry)
		if len(limits.Exclusions) > len(trigger.Of(pass.Def).Exclusions) {
			t = *talliedExclusions(pass, limits.Exclusions)
		}
		t.hint = limits.Hint
		return &t
	})
	triggersOf = rule.Fact(func(pass *rule.Pass) *tally { return tallied(trigger.Of(pass.Def).Triggers, (*reading).isVacuous) })
)

func talliedExclusions(pass *rule.Pass, phrases []trigger.Phrase) *tally {
	return tallied(slices.DeleteFunc(slices.Clone(phrases), isScrap), func(r *reading) bool { return r.isEmpty() || trigger.IsFiller(r.Text, pass.Def.Name) })
}

// isScrap reports whether a phrase is a word or two, such as "those", that a sentence left over.
func isScrap(p trigger.Phrase) bool {
	return !p.Listed && strings.Count(p.Text, " ") < 2 && !slices.ContainsFunc(strings.Fields(p.Text), func(word string) bool { return !words.IsStop(strings.ToLower(word)) })
}

// isVacuous is for counting triggers, where "writing new code" is broad but still an occasion, and "when creating" is none.
func (r *reading) isVacuous() bool {
	return r.isEmpty() || r.isGeneric() && r.Size < 2 && !r.sharesObject
}
