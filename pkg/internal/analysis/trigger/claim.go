package trigger

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Requests returns those of a definition's triggers that are whole and grammatical. The slice is shared.
func Requests(d *registry.Definition) []Request {
	k := storedOf(d)
	k.requestsOnce.Do(func() { k.requests = Of(d).requests() })
	return k.requests
}

// claimed returns the concepts of a definition's name, of its description less the exclusions, and of its triggers.
func claimed(d *registry.Definition) []string {
	k := storedOf(d)
	k.claimedOnce.Do(func() {
		set := Of(d)
		texts := append(make([]string, 0, 16), d.Name, set.Claim)
		for _, t := range set.Triggers {
			if t.Origin != Description {
				texts = append(texts, t.Text)
			}
		}
		k.claimed = words.Concepts(strings.Join(texts, "\n"))
	})
	return k.claimed
}

// Compare counts the words of a request that a definition has too, and the subjects that it lacks.
func (r Request) Compare(d *registry.Definition) (shared, foreign int) {
	said := words.Concepts(r.Text)
	slices.Sort(said)
	return Shared(slices.Compact(said), claimed(d)), len(r.Subjects) - Shared(r.Subjects, claimed(d))
}

// coversAnyPart accepts a request of which one alternative is claimed: "drawing maps, bar charts or slides".
func coversAnyPart(concepts, apart []string, r Request) bool {
	for rest := between(0, len(r.Text)); rest.Len() > 0; {
		_, at := find(r.Text, rest, comma|or)
		part := MeaningOf(r.Text[rest.Start:at.Start])
		if len(part.Subjects) > 1 && Shared(apart, part.Gist) == 0 && 4*Shared(part.Subjects, concepts) >= 3*len(part.Subjects) {
			return true
		}
		rest.Start = at.End
	}
	return false
}

// LeftTo returns the requests that a definition can leave to a sibling, the most telling first. It does not claim
// them, and each has a word that the sibling is named for and that the definition never uses.
func LeftTo(d, sibling *registry.Definition) []Request {
	if Of(d).Language != Of(sibling).Language {
		return nil
	}
	mine, name := claimed(d), MeaningOf(sibling.Name).Gist
	if Of(d).Language == Chinese { // Names are English, so the description's first words stand in.
		lead, _, _ := strings.Cut(Of(sibling).Claim, "。")
		name = append(name, MeaningOf(lead).Subjects...)
	}
	apart := slices.DeleteFunc(slices.Clone(name), func(concept string) bool { return slices.Contains(mine, concept) })
	if len(apart) == 0 {
		return nil
	}
	left := slices.DeleteFunc(slices.Clone(Requests(sibling)), func(r Request) bool {
		return Shared(apart, words.Concepts(r.Text)) == 0 || coversAnyPart(mine, apart, r) || HasHan(r.Text) != (Of(d).Language == Chinese)
	})
	slices.SortStableFunc(left, func(a, b Request) int { return Shared(name, b.Subjects) - Shared(name, a.Subjects) })
	return left
}
