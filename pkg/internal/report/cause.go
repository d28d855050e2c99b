package report

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Group is the findings that one mistake explains, worst first. Most groups have one.
type Group []*finding.Finding

// ByCause gathers findings by their cause. Each group stands where its first finding stood.
func ByCause(findings []*finding.Finding) (groups []Group) {
	type cause struct{ rule, key string }
	index := map[cause]int{}
	for _, f := range findings {
		if f.Cause != nil {
			if i, seen := index[cause{f.Rule, f.Cause.Key}]; seen {
				groups[i] = append(groups[i], f)
				continue
			}
			index[cause{f.Rule, f.Cause.Key}] = len(groups)
		}
		groups = append(groups, Group{f})
	}
	return groups
}

var (
	withCount  = message.New("{0} ({1} findings)", "{0}（{1} 项发现）")
	withSkills = message.New("{0} ({1} findings in {2} skills)", "{0}（{2} 个技能中的 {1} 项发现）")
	andMore    = message.New("{0} more", "另外 {0} 处")
	alsoAt     = message.New("also at {0}", "另见于 {0}")
)

// Lead returns the finding to show for the whole group: its first, with the words for the cause and the count.
func (g Group) Lead() *finding.Finding {
	if len(g) == 1 {
		return g[0]
	}
	lead, skills := *g[0], map[string]bool{}
	for _, f := range g {
		skills[f.Skill] = true
	}
	if lead.Message = withCount.Of(lead.Cause.Message, message.Int(len(g))); len(skills) > 1 {
		lead.Message = withSkills.Of(lead.Cause.Message, message.Int(len(g)), message.Int(len(skills)))
	}
	lead.Suggestion, lead.Replacement, lead.Related = lead.Cause.Suggestion, "", nil
	return &lead
}

// SomePlaces is how many further places of a cause a report names.
const SomePlaces = 3

// Elsewhere names up to some number of the places after the first, and counts the rest. It is empty if there are none.
func (g Group) Elsewhere(most int) message.Text {
	if len(g) == 1 {
		return message.Text{}
	}
	var places []message.Text
	for _, f := range g[1 : 1+min(len(g)-1, most)] {
		places = append(places, message.Raw(Place(f.Location)))
	}
	if rest := len(g) - 1 - len(places); rest > 0 {
		places = append(places, andMore.Of(message.Int(rest)))
	}
	return alsoAt.Of(message.List(places...))
}
