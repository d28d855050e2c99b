// Package triggers holds the rules on how a skill says when it should and should not be used.
package triggers

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Rules lists the package's rules.
var Rules = []*rule.Rule{
	exclusionsMissing, exclusionsTooFew, triggersTooFew, triggersTooMany, triggersInProse, triggerVagueVerb, triggerPassive,
	descriptionWordy, descriptionNoTrigger, triggerGeneric, triggerDuplicate, triggerContradiction,
}

const (
	// wholeSkill is what a rule needs to say that something is nowhere in a skill.
	wholeSkill = rule.FrontMatter | rule.Description | rule.Body | rule.Wording
	maxRelated = 10
	// once is the key of a finding that a skill has at most one of.
	once = "skill"
)

func count(name string, usual int, doc message.Text) config.Option {
	return config.Option{Name: name, Type: config.IntOption, Default: config.Value{Int: usual}, Doc: doc}
}

// setting returns the value of another rule's option.
func setting(pass *rule.Pass, id string, option config.Option) int {
	if value, ok := pass.Settings.Option(id, option.Name); ok {
		return value.Int
	}
	return option.Default.Int
}

// example returns a repository with one skill.
func example(description, body string) rule.Example {
	return rule.Example{"skills/charts/SKILL.md": "---\nname: charts\ndescription: " + description + "\n---\n" + body}
}

const draws = "Draws bar and line charts from a table. "

// onDescription returns a finding about the skill as a whole.
func onDescription(pass *rule.Pass, what message.Text) finding.Finding {
	return onceAt(pass, pass.Skill.Field("description").Span, what)
}

func onceAt(pass *rule.Pass, span source.Span, what message.Text) finding.Finding {
	f := finding.New(pass.Skill.File, span, what)
	f.Key = once
	return f
}

func related(pass *rule.Pass, span source.Span, what message.Text) finding.Related {
	return finding.Related{Location: finding.At(pass.Skill.File, span), Message: what}
}

// short returns a phrase's text, fit for a message.
func short(c trigger.Phrase) string {
	return source.Clip(strings.Trim(c.Text, `"'“”`), 60)
}

// language is that of text to paste into a skill.
func language(pass *rule.Pass) message.Lang { return trigger.Of(pass.Def).Lang() }

// isChosen reports whether requests are meant to reach a skill. They are not for one that is retired, or is a step of
// a skill around it.
func isChosen(pass *rule.Pass) bool {
	return !isRetired(pass.Def.Description) && !pass.Registry.IsNestedStep(pass.Def.Location)
}

// isOn reports whether another rule runs on the skill, so that a cause which both see is left to it.
func isOn(pass *rule.Pass, other *rule.Rule) bool { return other.Under(pass.Settings) != finding.Off }
