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

// fromSiblings words one exclusion for each of the nearest skills that has a request to take off this one.
func fromSiblings(pass *rule.Pass, wanted int) (items []string) {
	if len(pass.Registry.Definitions) < 2 {
		return nil
	}
	taken := slices.Clone(exclusionsOf(pass).counted)
	var named []string
	for sibling, likeness := range rule.Overlap(pass.Run).Close(pass.Def) {
		n := neighbour{pass: pass, Definition: sibling, likeness: likeness}
		if !n.compareNames() || trigger.Touches(pass.Def, sibling) {
			continue
		}
		n.Definition = inLocale(pass, sibling)
		handle := overlap.Handle(n.Definition, pass.Def)
		if !overlap.IsPlainName(handle) || strings.Contains(handle, " ") || slices.Contains(named, n.Name) || !canBeOffered(pass, n.Definition) {
			continue
		}
		for _, request := range n.nearMisses() {
			text := capitalised(request.Object())
			r := &reading{Phrase: trigger.Phrase{Text: text, Origin: trigger.Body}, Meaning: request.Meaning}
			if !slices.ContainsFunc(taken, r.rewords) && !trigger.IsFiller(text, pass.Def.Name) && n.isMistakenFor(request) {
				items, taken, named = append(items, siblingExclusion.With(text, handle).In(language(pass))), append(taken, r), append(named, n.Name)
				break
			}
		}
		if len(items) == wanted {
			break
		}
	}
	return items
}

// neighbour is a sibling beside the skill that is being checked.
type neighbour struct {
	*registry.Definition
	pass     *rule.Pass
	likeness float64
	// The concepts of the two names: those in both, in the skill's own order, and those in only one.
	both, mine, theirs []string
}

// Likenesses of wording. Below slight, a word that two names share often has two senses.
const slight, clear, strong, twin = 0.25, 0.3, 0.4, 0.6

// compareNames reports whether the two are named for one thing, and differ in few words.
func (n *neighbour) compareNames() bool {
	const most = 2
	if n.likeness < slight && len(n.pass.Registry.Definitions) > 2*largestFamily {
		return false
	}
	n.theirs = words.Concepts(n.Name)
	for _, concept := range words.Concepts(n.pass.Def.Name) {
		if at := slices.Index(n.theirs, concept); at >= 0 {
			n.both, n.theirs = append(n.both, concept), slices.Delete(n.theirs, at, at+1)
		} else {
			n.mine = append(n.mine, concept)
		}
	}
	return len(n.both) > 0 && max(len(n.mine), len(n.theirs)) <= most && min(len(n.mine), len(n.theirs)) < most
}

// nearMisses returns the sibling's requests that are this skill's with a thing or two swapped, the nearest first. Each
// has most of what sets the sibling's name apart, so that it is the sibling's alone. Chinese words are counted in pairs
// of characters, and a Chinese request seldom repeats the name, so one of those needs only some wording in common.
func (n *neighbour) nearMisses() []trigger.Request {
	const few = 2
	apart := slices.DeleteFunc(trigger.MeaningOf(n.Name).Subjects, func(concept string) bool { return !slices.Contains(n.theirs, concept) })
	requests := slices.DeleteFunc(trigger.LeftTo(n.pass.Def, n.Definition), func(r trigger.Request) bool {
		shared, foreign := r.Compare(n.pass.Def)
		if r.Form == trigger.ChineseForm {
			return shared < few
		}
		typical := trigger.Shared(apart, r.Subjects)
		return foreign == len(r.Subjects) || foreign-typical > few || 2*typical <= len(apart)
	})
	distance := func(r trigger.Request) int {
		_, foreign := r.Compare(n.pass.Def)
		return foreign
	}
	slices.SortStableFunc(requests, func(a, b trigger.Request) int { return distance(a) - distance(b) })
	return requests
}

// isMistakenFor reports whether something shows that a request might reach this skill, and nothing that it should.
func (n *neighbour) isMistakenFor(r trigger.Request) bool {
	said := words.Concepts(r.Text)
	repeated := slices.DeleteFunc(slices.Clone(n.both), func(concept string) bool { return !slices.Contains(said, concept) })
	isPair := n.isOnlyOther(repeated) || n.swapsOneWord(repeated)
	if !isPair && !n.isOfSmallFamily(repeated) {
		return false
	}
	const muchOfARequest = 3
	pair := rule.Overlap(n.pass.Run).Score(n.pass.Def, n.Definition)
	shared, _ := r.Compare(n.pass.Def)
	switch {
	case len(n.both) == 1 && !n.isOfMainFamily(repeated) && !pair.SharesWordsBeyondNames(): // The one word may have two senses.
		return false
	case pair.Level() < overlap.Med:
		return true
	}
	mayBeRival := !isPair || pair.NearlyHigh() || shared >= muchOfARequest || n.isInBody(r)
	return !mayBeRival
}

// isOnlyOther accepts lease-decoder beside loan-decoder, if they are worded alike and no third skill is a decoder.
func (n *neighbour) isOnlyOther(repeated []string) bool {
	if len(n.mine) <= 1 && len(n.theirs) <= 1 {
		repeated = n.both
	}
	return n.likeness >= clear && n.family(repeated) <= 2
}

// swapsOneWord accepts two of one plugin that do one job for different things, as kiln-gas-check and kiln-coal-check
// do, or different things to one object, as mail-read and mail-send do. A first word may be only a vendor's.
func (n *neighbour) swapsOneWord(repeated []string) bool {
	switch {
	case n.likeness < slight || len(n.mine) > 1 || n.Plugin != n.pass.Def.Plugin:
		return false
	case len(n.both) > 1 && len(repeated) > 0 && repeated[len(repeated)-1] != words.Concepts(n.pass.Def.Name)[0]:
		return true
	case len(n.mine) != 1 || len(n.theirs) != 1:
		return false
	case namesAction(n.mine[0], n.pass.Def) && namesAction(n.theirs[0], n.Definition):
		return len(repeated) > 0 || len(n.both) > 1
	}
	return len(repeated) > 0 && n.likeness >= twin || n.family(repeated) <= smallFamily && n.likeness >= clear
}

// namesAction reports whether a word of a name is a known verb, or the one that the description opens with.
func namesAction(concept string, d *registry.Definition) bool {
	first, rest, _ := strings.Cut(d.Description, " ")
	return overlap.IsAction(concept) || words.Concept(strings.ToLower(first)) == concept && source.HasPrefix(rest, "a ", "an ", "the ")
}

// isOfSmallFamily accepts a few skills on one subject, if they are worded much alike or are half of the registry.
func (n *neighbour) isOfSmallFamily(repeated []string) bool {
	return n.family(repeated) <= smallFamily && n.likeness >= strong || n.isOfMainFamily(repeated)
}

func (n *neighbour) isOfMainFamily(repeated []string) bool {
	size := n.family(repeated)
	return size > 2 && size <= largestFamily && 2*size >= len(n.pass.Registry.Definitions)
}

const smallFamily, largestFamily = 4, 7

// family counts the skills that are named for the rarest of some concepts.
func (n *neighbour) family(concepts []string) int {
	size := largestFamily + 1
	for _, concept := range concepts {
		size = min(size, namedFor(n.pass.Run)[concept])
	}
	return size
}

// namedFor counts the names of skills that have each concept.
var namedFor = rule.Shared(func(run *rule.Run) map[string]int {
	named, seen := map[string]int{}, map[string]bool{}
	for _, d := range run.Registry.Definitions {
		if d.Kind == skill.KindSkill && !d.SafetyOnly && !seen[d.Name] {
			seen[d.Name] = true
			for _, concept := range words.Concepts(d.Name) {
				named[concept]++
			}
		}
	}
	return named
})

// isInBody reports whether the skill's own body dwells on all that makes a request the sibling's, other than by naming it.
func (n *neighbour) isInBody(r trigger.Request) bool {
	const often = 3
	doc := n.pass.Skill.Document
	uses := map[string]int{}
	for word := range words.Scan(strings.ReplaceAll(doc.File.Slice(doc.Body), n.Name, "")) {
		if slices.Contains(n.theirs, word.Concept) {
			uses[word.Concept]++
		}
	}
	apart := slices.DeleteFunc(slices.Clone(n.theirs), func(concept string) bool { return !slices.Contains(r.Subjects, concept) })
	return len(apart) > 0 && !slices.ContainsFunc(apart, func(concept string) bool { return uses[concept] < often })
}

// canBeOffered reports whether a model could be sent to a sibling, and is not sent there already.
func canBeOffered(pass *rule.Pass, sibling *registry.Definition) bool {
	isExcluded := slices.ContainsFunc(trigger.Of(pass.Def).References, func(r trigger.Reference) bool { return r.Redirect && strings.EqualFold(r.Name, sibling.Name) })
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
