// Package triggers holds the rules on how a skill says when it should and should not be used.
package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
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

// isChosen reports whether requests are meant to reach a skill. They are not for one that is retired, is a step of
// a skill around it or a template in one, is an alias, is a scaffold, is internal, or is switched off for Codex.
var isChosen = rule.Fact(func(pass *rule.Pass) bool {
	isPart := pass.Registry.IsNestedStep(pass.Def.Location) || pass.Registry.IsNestedTemplate(pass.Def.Location)
	return !isRetired(pass.Def.Description) && !isPart && !isAlias(pass) && !isScaffold(pass) && !isInternal(pass) && !isManualInCodex(pass)
})

// isManualInCodex reports whether Codex may not pick a skill by itself, and no other host is targeted.
func isManualInCodex(pass *rule.Pass) bool {
	isOther := func(host hosts.ID) bool { return host != hosts.Codex && host != hosts.Spec }
	isForOthers := func(loc registry.Location) bool { return slices.ContainsFunc(loc.Hosts, isOther) }
	if pass.At.Kind != skill.KindSkill || pass.At.Detached || slices.ContainsFunc(pass.Def.Locations, isForOthers) {
		return false
	}
	_, manual := skill.ReadSidecar(pass.Head, pass.At.Dir()).ManualOnly()
	return manual
}

// isInternal reports whether a description turns every request away, or states no trigger for a skill that is material
// for others to load. It must quote no request that should reach the skill.
func isInternal(pass *rule.Pass) bool {
	text := pass.Def.Description
	isStated := func(p trigger.Phrase) bool { return !p.Implied }
	says := source.HasPrefix(strings.ToLower(text), "[internal]", "(internal)", "internal:") || holds(text, triggerwords.Internal) ||
		!slices.ContainsFunc(trigger.Of(pass.Def).Triggers, isStated) && (holds(text, triggerwords.Fragment) || holds(openingOf(pass), triggerwords.Unreachable))
	return says && quotations(text) == 0 && !strings.Contains(text, "hen the user")
}

// holds reports whether one of a text's sentences has a wording.
func holds(text string, list *phrase.List) bool {
	return list.Keywords().Any(text, 1) && slices.ContainsFunc(prose.Split(text), func(s *prose.Sentence) bool { return list.In(s.Own()) })
}

// openingOf returns the start of the body, where a skill says what it is.
func openingOf(pass *rule.Pass) string {
	return source.Clip(pass.Skill.File.Slice(pass.Skill.Body), 800)
}

// isScaffold reports whether a skill's description is unwritten and claims no request, so that it draws none.
func isScaffold(pass *rule.Pass) bool {
	return trigger.IsUnwritten(pass.Def.Description) && !slices.ContainsFunc(inFront(pass), func(r reading) bool {
		return !r.isGeneric() && !strings.HasPrefix(r.Text, "[")
	})
}

// isAlias reports whether a skill is only a further way to type a command. Its description names the command and claims
// no request, and its body, which is short unless the description says "alias", leads to that definition.
func isAlias(pass *rule.Pass) bool {
	const longest = 600
	description := pass.Def.Description
	if !source.Contains(description, " /", "`/") || len(inFront(pass)) > 0 || pass.Skill.Body.Len() > longest && !source.Contains(description, "alias", "Alias") {
		return false
	}
	return slices.ContainsFunc(pass.Skill.Entry.References(), func(ref skill.Reference) bool {
		target := pass.Registry.At(ref.Found.Path)
		return target != nil && target != pass.Def && strings.Contains(description, "/"+target.Name)
	})
}

// isCalled reports whether a skill waits to be named, or says at its start that an agent or a pipeline runs it.
func isCalled(pass *rule.Pass) bool {
	return triggerwords.ByNameOnly.In(prose.OwnWords(pass.Def.Description)) || holds(pass.Def.Description+"\n\n"+openingOf(pass), triggerwords.Stage)
}

// isCutShort reports whether a comment takes the end off the description, where its triggers would be.
// yaml-comment-truncates reports that cause.
func isCutShort(pass *rule.Pass) bool {
	node, text := pass.Skill.Field("description"), pass.Skill.File.Text
	rest := pass.Skill.File.Trim(source.Span{Start: node.Span.End, End: pass.Skill.File.LineAt(node.Span.End).End})
	return node.Style == yamltree.Plain && strings.HasPrefix(text[rest.Start:rest.End], "#") && !yamltree.IsRemark(text[node.Span.Start:rest.Start], text[rest.Start:rest.End])
}

// isOn reports whether another rule runs on the skill, so that a cause which both see is left to it.
func isOn(pass *rule.Pass, other *rule.Rule) bool { return other.Under(pass.Settings) != finding.Off }
