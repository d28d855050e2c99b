package reviewer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// neighbours are the pairs that the skill is in, the highest first. It has a near sibling if the first scores MED.
var neighbours = rule.Fact(func(p *rule.Pass) []overlap.Pair {
	if pairs := rule.Overlap(p.Run).Pairs(p.Def, nil); len(pairs) > 0 && pairs[0].Level() >= overlap.Med {
		return pairs
	}
	return nil
})

var (
	siblingWhy     = message.Fixed("A model that is torn between two skills needs to be told which request goes where.", "模型在两个技能之间难以取舍时，需要有人告诉它哪类请求该交给谁。")
	siblingDetails = message.Fixed("A sibling is near from a collision score of 30. One sentence or list must both say \"Do not use\" and name one of the skills that overlap with this one.",
		"冲突得分达到 30 即为相近技能。须有一句话或一个列表既写明“不要用于”，又点名某个与本技能重叠的技能。")
	unnamedInDescription = message.New("the description has no \"Do not use\" clause that names the near sibling {0}", "描述中没有点名相近技能 {0} 的“不要用于”分句")
	unnamedInSection     = message.New("\"When to use\" has no \"Do not use\" clause that names the near sibling {0}", "“何时使用”一节中没有点名相近技能 {0} 的“不要用于”分句")
	addBoundary          = message.Fixed("Add a clause like this one.", "请加上类似这样的分句。")
	theSibling           = message.Fixed("the near sibling", "相近的技能")
)

func withSibling(own rule.Example) rule.Example {
	own["skills/meeting-minutes/SKILL.md"] = "---\nname: meeting-minutes\ndescription: Drafts board meeting minutes from a transcript.\n---\n"
	return own
}

var descriptionSiblingMissing = &rule.Rule{
	ID: "description-sibling-missing", Codes: []string{"TR-03"}, Family: rule.Reviewer, Severity: finding.Minor,
	Traits: rule.SkillsOnly, Needs: rule.Description | rule.Siblings | rule.Wording,
	Summary: message.Fixed("The description does not name its near sibling in a \"Do not use\" clause", "描述没有在“不要用于”分句中点名相近的技能"),
	Why:     siblingWhy, Details: siblingDetails,
	Bad: withSibling(described(exampleDescription)),
	Good: rule.Example{
		exampleFile:                       described(exampleDescription + " Do not use for board meetings; use meeting-minutes.")[exampleFile],
		"skills/meeting-minutes/SKILL.md": "---\nname: meeting-minutes\ndescription: Drafts board meeting minutes from a transcript. Do not use for team meetings; use `minutes`.\n---\n",
	},
	Check: func(p *rule.Pass) {
		if pairs := neighbours(p); pairs != nil && !namesSibling(p, pairs, descriptionSentences(p)) {
			f := once(p, descriptionSentences(p)[0].Span, unnamedInDescription.With(pairs[0].B.Name))
			p.Report(aboutSibling(f, pairs[0]))
		}
	},
}

var sectionSiblingMissing = &rule.Rule{
	ID: "section-sibling-missing", Codes: []string{"SK-04"}, Family: rule.Reviewer, Severity: finding.Minor,
	Traits: rule.SkillsOnly, Needs: rule.Description | rule.Body | rule.Siblings | rule.Wording,
	Summary: message.Fixed("\"When to use\" does not name the near sibling in a \"Do not use\" clause", "“何时使用”一节没有在“不要用于”分句中点名相近的技能"),
	Why:     siblingWhy, Details: siblingDetails,
	Bad:  withSibling(saying("## When to use\n\nUse it after a meeting.")),
	Good: withSibling(saying("## When to use\n\nUse it after a meeting. Do not use it for board meetings; use meeting-minutes.")),
	Check: func(p *rule.Pass) {
		pairs := neighbours(p)
		if pairs == nil {
			return
		}
		if heading, end, ok := section(p, house.WhenToUse); ok && !namesSibling(p, pairs, sentencesIn(p, heading, end)) {
			p.Report(aboutSibling(once(p, lineOf(p, heading), unnamedInSection.With(pairs[0].B.Name)), pairs[0]))
		}
	},
}

func aboutSibling(f finding.Finding, pair overlap.Pair) finding.Finding {
	f.Related = []finding.Related{{Location: finding.AtPath(pair.B.Display()), Message: theSibling}}
	return f.Advise(addBoundary, pair.Boundary())
}

// namesSibling reports whether some sentences name a sibling in a "Do not use" sentence, the next one, or a list under one.
func namesSibling(p *rule.Pass, pairs []overlap.Pair, sentences []*prose.Sentence) bool {
	for i, s := range sentences {
		names := strings.FieldsFunc(strings.ToLower(s.Text()), func(r rune) bool {
			return r != '-' && r != '_' && (r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r))
		})
		named := slices.ContainsFunc(pairs, func(pair overlap.Pair) bool {
			name := strings.ToLower(pair.B.Name)
			return slices.Contains(names, name) || (source.HasWide(name) || strings.ContainsAny(name, " .")) && strings.Contains(strings.ToLower(s.Text()), name)
		})
		if named && (anyHas(sentences[max(i-1, 0):i+1], stylewords.DoNotUse) || inMood(p, passage{s, s.Span}, prose.NotToDo)) {
			return true
		}
	}
	return false
}
