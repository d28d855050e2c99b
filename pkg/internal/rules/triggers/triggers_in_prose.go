package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var triggersInProse = &rule.Rule{
	ID: "triggers-in-prose", Family: rule.Triggers, Severity: finding.Minor, Traits: rule.Boundary | rule.Fixable, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The trigger section has no list", "触发条件小节没有列表"),
	Why:     message.Fixed("One trigger a line is quicker to check against a request, and a change to one shows as one line of a diff.", "每行一条触发条件更便于与请求对照，改动其中一条在差异中也只显示为一行。"),
	Details: message.Fixed("Fires when a section such as When to Use gives several occasions but has no list, table or subheading, and the body lists none elsewhere. Where there is no fix, it is an advisory for two occasions, and for sentences that only describe the skill. "+
		"The fix makes one bullet a clause or a sentence, with the same words. It is offered only where each can stand alone.",
		"当“何时使用”之类的小节给出多种情形却没有列表、表格或子标题，且正文其他位置也没有列出时触发。没有修复可用时，如果只有两种情形，或句子只是在介绍技能，则只作为建议。修复会把每个并列项或句子改为一个列表项，用词不变；只有每一项都能独立成立时才提供修复。"),
	Bad:   example(draws, "## When to Use\n\nUse this skill when plotting sales, comparing regions or relabelling an axis.\n"),
	Good:  example(draws, "## When to Use\n\nUse this skill when:\n\n- plotting sales\n- comparing regions\n- relabelling an axis\n"),
	Check: checkTriggersInProse,
}

var (
	inProse         = message.Fixed("this section gives its triggers as prose, not as a list", "此小节以段落而非列表的形式给出触发条件")
	makeBullets     = message.Fixed("Give each trigger a bullet of its own.", "请把每条触发条件单独写成一个列表项。")
	sectionsInProse = message.Fixed("trigger sections are written as prose, not as lists", "触发条件小节写成了段落，而非列表")
	fixBullets      = message.Fixed("Give each trigger a bullet of its own. \"triggerlint fix\" does so where each can stand alone.", "请把每条触发条件单独写成一个列表项。每一项都能独立成立时，“triggerlint fix”会自动完成。")
	bulletsFix      = message.Fixed("Make one bullet of each trigger", "把每条触发条件改为一个列表项")
)

func checkTriggersInProse(pass *rule.Pass) {
	set := trigger.Of(pass.Def)
	if slices.ContainsFunc(set.Triggers, func(p trigger.Phrase) bool { return p.Origin == trigger.Body && p.Listed }) {
		return
	}
	for _, section := range set.Sections {
		triggers := within(section.Content, set.Triggers)
		// Subheadings do a list's work.
		if section.Kind != trigger.Trigger || section.Listed || len(triggers) < 2 || strings.Contains(pass.Skill.File.Slice(section.Content), "\n##") {
			continue
		}
		f := onceAt(pass, section.Heading, inProse).Advise(makeBullets, "").CausedBy(once, sectionsInProse, fixBullets)
		span, list := asList(pass, triggers)
		switch occasions := countOccasions(triggers); {
		case occasions < 2:
			continue
		case list != "" && keepsMeaning(pass, span, list):
			f = f.Advise(makeBullets, list).WithSafeFix(bulletsFix, finding.Replace(pass.Skill.File, span, list))
		case occasions == 2, triggers[0].Implied && !slices.ContainsFunc(triggers, isStated):
			f = f.As(finding.Advisory)
		}
		pass.Report(f)
		return
	}
}

func isStated(p trigger.Phrase) bool { return !p.Implied }

// countOccasions counts the bullets that some prose would make. Where a cue announces triggers, the other sentences only explain them.
func countOccasions(triggers []trigger.Phrase) (count int) {
	if slices.ContainsFunc(triggers, isStated) {
		triggers = slices.DeleteFunc(slices.Clone(triggers), func(p trigger.Phrase) bool { return p.Implied })
	}
	for len(triggers) > 0 {
		size := 1
		for size < len(triggers) && triggers[size].Continues {
			size++
		}
		count, triggers = count+countAlternatives(triggers[:size]), triggers[size:]
	}
	return count
}

// countAlternatives counts those of one sentence. Parts that only commas or "and" join tell of one situation, and
// "draw, resize or relabel a chart" is one too.
func countAlternatives(sentence []trigger.Phrase) (count int) {
	offersChoice := slices.ContainsFunc(sentence[1:], func(p trigger.Phrase) bool {
		return source.Contains(p.Joiner, " or ", ";", "或", "、", " when ") || p.Quoted() || trigger.IsGerund(p.Text) && trigger.IsGerund(sentence[0].Text)
	})
	switch {
	case !offersChoice:
		return 1
	case sentence[0].Form() == 0 && strings.Count(sentence[0].Text, " ") < 4:
		return len(sentence)
	}
	for ; len(sentence) > 0; count++ {
		_, size, _ := trigger.Group(sentence)
		sentence = sentence[size:]
	}
	return count
}
