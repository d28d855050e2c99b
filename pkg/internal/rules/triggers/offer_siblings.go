package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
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
	for _, sibling := range nearSkills(pass) {
		if trigger.Touches(pass.Def, sibling) && !opensAlike(pass, sibling) {
			continue
		}
		sibling = inLocale(pass, sibling)
		handle := overlap.Handle(sibling, pass.Def)
		if !overlap.IsPlainName(handle) || strings.Contains(handle, " ") || slices.Contains(named, sibling.Name) || !canBeOffered(pass, sibling) {
			continue
		}
		for _, request := range nearMisses(pass, sibling) {
			if !isOneWordAway(pass, sibling, request) || !isConfusable(pass, sibling, request) || !isTypical(pass, sibling, request) {
				continue
			}
			text := capitalised(request.Object())
			r := &reading{Phrase: trigger.Phrase{Text: text, Origin: trigger.Body}, Meaning: request.Meaning}
			if !slices.ContainsFunc(taken, r.rewords) && !trigger.IsFiller(text, pass.Def.Name) && isClearlyTheirs(pass, sibling, request) {
				items, taken, named = append(items, siblingExclusion.With(text, handle).In(language(pass))), append(taken, r), append(named, sibling.Name)
				break
			}
		}
		if len(items) == wanted {
			break
		}
	}
	return items
}

// nearSkills returns the skills that are described like this one, the nearest first, and then its family. Among many
// other skills the first word of a name proves nothing, so there the family has to be described alike too.
func nearSkills(pass *rule.Pass) (all []*registry.Definition) {
	for sibling := range rule.Overlap(pass.Run).Close(pass.Def) {
		if isNeighbour(pass, sibling) {
			all = append(all, sibling)
		}
	}
	for _, sibling := range namedFor(pass.Run)[ownWords(pass).family] {
		if sibling == pass.Def || sibling.SafetyOnly || !isOfFamily(pass, sibling) || slices.Contains(all, sibling) {
			continue
		}
		if isInMainFamily(pass) || isNeighbour(pass, sibling) {
			all = append(all, sibling)
		}
	}
	return all
}

// isInMainFamily reports whether half of the registry, or more, is named for this skill's subject.
func isInMainFamily(pass *rule.Pass) bool {
	return 2*len(namedFor(pass.Run)[ownWords(pass).family]) >= len(pass.Registry.Definitions)
}

// isOfFamily accepts pdf-split beside pdf-merge: in one plugin, both names open with this skill's subject.
func isOfFamily(pass *rule.Pass, sibling *registry.Definition) bool {
	return sibling.Plugin == pass.Def.Plugin && firstConcept(sibling.Name) == ownWords(pass).family
}

func firstConcept(name string) string {
	first, _, _ := strings.Cut(name, "-")
	return words.Concept(first)
}

// isNeighbour reports whether a sibling is on this skill's subject. A slighter likeness is often one word in two
// senses, unless the two are named alike.
func isNeighbour(pass *rule.Pass, sibling *registry.Definition) bool {
	const clear, slight = 0.3, 0.23
	likeness := rule.Overlap(pass.Run).Likeness(pass.Def, sibling)
	return likeness >= clear || likeness >= slight && namesShareSeveralWords(pass.Def, sibling)
}

func namesShareSeveralWords(a, b *registry.Definition) bool {
	return trigger.Shared(words.Concepts(a.Name), words.Concepts(b.Name)) > 1
}

// nearMisses returns the sibling's requests that are this skill's with a thing or two swapped, the nearest first. A little
// more may differ between two that are named or described alike. Chinese words are counted in pairs of characters, so
// there no count is too high.
func nearMisses(pass *rule.Pass, sibling *registry.Definition) []trigger.Request {
	const few, some, most = 2, 3, 4
	requests := slices.DeleteFunc(trigger.LeftTo(pass.Def, sibling), func(r trigger.Request) bool {
		switch shared, foreign := r.Compare(pass.Def); {
		case r.Form == trigger.ChineseForm, foreign <= min(few, shared):
			return false
		case foreign <= few && trigger.Shared(ownWords(pass).name, r.Subjects) > 0:
			return false
		case foreign <= some && slices.Contains(r.Subjects, ownWords(pass).family) && isOfFamily(pass, sibling):
			return false
		case foreign <= some && shared >= few && areNamedAlike(pass.Def, sibling):
			return false
		default:
			return foreign > most || !opensAlike(pass, sibling)
		}
	})
	distance := func(r trigger.Request) int {
		_, foreign := r.Compare(pass.Def)
		return foreign
	}
	slices.SortStableFunc(requests, func(a, b trigger.Request) int { return distance(a) - distance(b) })
	return requests
}

// areNamedAlike accepts mail-hive-check and mail-spark-check: several words, and half of each name, are the same.
func areNamedAlike(a, b *registry.Definition) bool {
	nameA, nameB := words.Concepts(a.Name), words.Concepts(b.Name)
	shared := trigger.Shared(nameA, nameB)
	return shared > 1 && 2*shared >= max(len(nameA), len(nameB))
}

// opensAlike reports whether the skill has most words of a sibling's first sentence. A long one is often boilerplate.
func opensAlike(pass *rule.Pass, sibling *registry.Definition) bool {
	const shortest, longest = 3, 8
	lead, _, _ := strings.Cut(trigger.Of(sibling).Claim, ". ")
	concepts := words.Concepts(lead)
	return len(concepts) >= shortest && len(concepts) <= longest && 3*trigger.Shared(concepts, ownWords(pass).claim) >= 2*len(concepts)
}

// isClearlyTheirs reports whether a sibling is near enough to be mistaken for this skill, yet not so near that the
// request may be this skill's as well. It scores the pair, so it is asked last.
func isClearlyTheirs(pass *rule.Pass, sibling *registry.Definition, r trigger.Request) bool {
	const muchOfARequest = 3
	pair := rule.Overlap(pass.Run).Score(pass.Def, sibling)
	shared, _ := r.Compare(pass.Def)
	switch {
	case pair.Level() == overlap.High, pair.Unproven():
		return false
	case pair.Level() == overlap.Med && shared >= muchOfARequest && r.Form != trigger.ChineseForm:
		return false
	case namesShareSeveralWords(pass.Def, sibling), isInMainFamily(pass) && isOfFamily(pass, sibling):
		return true
	default:
		return pair.WordsBeyondNames() > 1
	}
}

// namedFor has the skills that are named for each concept, up to one more than a family can have.
var namedFor = rule.Shared(func(run *rule.Run) map[string][]*registry.Definition {
	named, seen := map[string][]*registry.Definition{}, map[string]bool{}
	for _, d := range run.Registry.Definitions {
		for _, concept := range words.Concepts(d.Name) {
			if !seen[d.Name] && len(named[concept]) <= largestFamily {
				named[concept] = append(named[concept], d)
			}
		}
		seen[d.Name] = true
	}
	return named
})

const largestFamily = 7

// telling leaves out the concepts that many skills are named for, such as a vendor's name. They make no two skills neighbours.
func telling(pass *rule.Pass, concepts []string) []string {
	return slices.DeleteFunc(slices.Clone(concepts), func(concept string) bool { return len(namedFor(pass.Run)[concept]) > largestFamily })
}

// vocabulary has the concepts of a skill's name, and of its name and claim together.
type vocabulary struct {
	name, claim []string
	// nameTells says that the claim uses some word of the name.
	nameTells bool
	// family is the noun that the name opens with, if that is telling and a third of the triggers repeat it.
	family string
}

var ownWords = rule.Fact(func(pass *rule.Pass) vocabulary {
	name, claim := words.Concepts(pass.Def.Name), words.Concepts(trigger.Of(pass.Def).Claim)
	own := vocabulary{name: trigger.MeaningOf(pass.Def.Name).Subjects, claim: slices.Concat(name, claim), nameTells: trigger.Shared(name, claim) > 0}
	first, repeats := firstConcept(pass.Def.Name), 0
	if len(namedFor(pass.Run)[first]) > largestFamily || opensWithVerb(pass.Def.Name) {
		return own
	}
	for _, r := range triggersOf(pass).counted {
		repeats += trigger.Shared([]string{first}, r.Subjects)
	}
	if repeats > 0 && 3*repeats >= len(triggersOf(pass).counted) {
		own.family = first
	}
	return own
})

func opensWithVerb(name string) bool {
	said := phrase.Split(name)
	return len(said) > 0 && (strings.HasSuffix(said[0], "ing") || lexicon.Imperative.Opens(said))
}

// isOneWordAway reports whether a sibling's name and request have, between them, some of this skill's name and all but
// one of its subjects. A request that leaves out more is for plainly another skill, however alike the two are worded.
func isOneWordAway(pass *rule.Pass, sibling *registry.Definition, r trigger.Request) bool {
	own := ownWords(pass)
	if !own.nameTells {
		return true
	}
	theirs := words.Concepts(sibling.Name + " " + r.Text)
	return trigger.Shared(words.Concepts(pass.Def.Name), theirs) > 0 && len(own.name)-trigger.Shared(own.name, theirs) <= 1
}

// isConfusable reports whether a sibling's request might reach this skill. No other is worth excluding.
func isConfusable(pass *rule.Pass, sibling *registry.Definition, r trigger.Request) bool {
	own := ownWords(pass)
	name, claim, theirName := telling(pass, own.name), own.claim, telling(pass, trigger.MeaningOf(sibling.Name).Subjects)
	subjects := telling(pass, r.Subjects)
	switch shared := trigger.Shared(subjects, claim); {
	case r.Form == trigger.ChineseForm, sibling.Plugin != pass.Def.Plugin: // In another plugin, one word often has another sense.
		return shared > 1
	case trigger.Shared(name, subjects) > 0:
		return true
	case trigger.Shared(theirName, claim) > 0:
		return shared > 0
	default:
		return shared > 1 && 2*shared >= len(subjects)
	}
}

// isTypical reports whether a request has most of the words that set the sibling's name apart, so that it is
// the sibling's alone. A Chinese request seldom repeats the name, so the description's first sentence stands in.
func isTypical(pass *rule.Pass, sibling *registry.Definition, r trigger.Request) bool {
	isOwn := func(concept string) bool { return slices.Contains(ownWords(pass).claim, concept) }
	if r.Form == trigger.ChineseForm {
		const severalPairs = 3
		lead, _, _ := strings.Cut(trigger.Of(sibling).Claim, "。")
		return trigger.Shared(slices.DeleteFunc(trigger.MeaningOf(lead).Subjects, isOwn), r.Subjects) >= severalPairs
	}
	apart := slices.DeleteFunc(telling(pass, trigger.MeaningOf(sibling.Name).Subjects), isOwn)
	return len(apart) == 0 || 2*trigger.Shared(apart, r.Subjects) > len(apart)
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
