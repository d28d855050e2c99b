package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// fromSiblings words one exclusion for each of the nearest skills that shares a word of its name, and has a request to
// take off this one.
func fromSiblings(pass *rule.Pass, wanted int) (items []string) {
	if len(pass.Registry.Definitions) < 2 {
		return nil
	}
	taken := slices.Clone(exclusionsOf(pass).counted)
	var named []string
	index := rule.Overlap(pass.Run)
	for sibling := range index.Close(pass.Def) {
		if !index.NamedForOneTopic(pass.Def, sibling) || len(trigger.Requests(inLocale(pass, sibling))) == 0 {
			continue
		}
		sibling = inLocale(pass, sibling)
		handle := overlap.Handle(sibling, pass.Def)
		if !overlap.IsPlainName(handle) || strings.Contains(handle, " ") || slices.Contains(named, sortedWords(sibling.Name)) || !canBeOffered(pass, sibling) {
			continue
		}
		for _, request := range index.Score(pass.Def, sibling).Handovers() {
			text := capitalised(request.Object())
			r := &reading{Phrase: trigger.Phrase{Text: text, Origin: trigger.Body}, Meaning: request.Meaning}
			if !slices.ContainsFunc(taken, r.rewords) && !trigger.IsFiller(text, pass.Def.Name) {
				items, taken, named = append(items, siblingExclusion.With(text, handle).In(language(pass))), append(taken, r), append(named, sortedWords(sibling.Name))
				break
			}
		}
		if len(items) == wanted {
			break
		}
	}
	return items
}

// sortedWords is the same for kiln-check and check-kiln, of which an offer names only one.
func sortedWords(name string) string {
	return strings.Join(slices.Sorted(slices.Values(words.Concepts(name))), " ")
}

// canBeOffered reports whether a model could be sent to a sibling, and is not sent there already.
func canBeOffered(pass *rule.Pass, sibling *registry.Definition) bool {
	isExcluded := slices.ContainsFunc(trigger.Of(pass.Def).References, func(r trigger.Reference) bool { return r.Redirect && strings.EqualFold(r.Name, sibling.Name) })
	isExcluded = isExcluded || slices.ContainsFunc(exclusionsOf(pass).counted, func(r *reading) bool {
		line := pass.Skill.File.Slice(pass.Skill.File.LineAt(r.Span.End))
		return source.Contains(line, sibling.Name+"`", "/"+sibling.Name, ":"+sibling.Name) || strings.Contains(sibling.Name, "-") && strings.Contains(line, sibling.Name)
	})
	isChoosable := sibling.Kind == skill.KindSkill && sibling.ModelInvocable && !isRetired(sibling.Description)
	return isChoosable && !isExcluded && !hasNamesake(pass, sibling) && !strings.EqualFold(sibling.Name, pass.Def.Name)
}

// hasNamesake reports whether a sibling's name also stands for a different skill, to which a reader might go.
func hasNamesake(pass *rule.Pass, sibling *registry.Definition) bool {
	index := rule.Overlap(pass.Run)
	return slices.ContainsFunc(pass.Registry.Named(sibling.Name), func(d *registry.Definition) bool {
		return d.Kind == skill.KindSkill && !d.SafetyOnly && d.Description != sibling.Description && index.Original(d) != index.Original(sibling)
	})
}
