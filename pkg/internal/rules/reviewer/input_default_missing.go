package reviewer

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var inputDefaultMissing = &rule.Rule{
	ID: "input-default-missing", Codes: []string{"SK-07"}, Family: rule.Reviewer, Severity: finding.Minor,
	Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("An input has no default", "输入没有默认值"),
	Why:     message.Fixed("Without a default the agent guesses, and guesses differently each time.", "没有默认值，智能体只能猜测，而且每次猜得都不一样。"),
	Details: message.Fixed("It fires on an optional input that has no default, and on an Inputs section that neither gives a default nor calls anything required.",
		"可选输入没有默认值时触发；“输入”一节既没有给出默认值、也没有标明必填项时同样触发。"),
	Bad:   saying("## Inputs\n\n- The transcript (required).\n- The date (optional)."),
	Good:  saying("## Inputs\n\n- The transcript (required).\n- The date (optional). Default: today."),
	Check: checkDefaults,
}

var (
	noDefault    = message.Fixed("this optional input has no default", "这个可选输入没有默认值")
	noDefaults   = message.Fixed("the Inputs section gives no defaults", "“输入”一节没有给出默认值")
	giveDefaults = message.Fixed("Say of each input that it is required, or what applies when it is left out.", "请为每个输入注明它是必填项，或说明未提供时采用什么值。")
)

func checkDefaults(p *rule.Pass) {
	heading, end, ok := section(p, house.Inputs)
	if !ok {
		return
	}
	doc := p.Skill.Markdown()
	if all := sentencesIn(p, heading, end); !anyHas(all, stylewords.Default) && !anyHas(all, stylewords.SaysIfNeeded) {
		p.Report(once(p, lineOf(p, heading), noDefaults).Advise(giveDefaults, ""))
		return
	}
	for block := heading + 1; block < end; block++ {
		b, text := &doc.Blocks[block], sentencesIn(p, block, block+1)
		if b.Header && anyHas(text, stylewords.Default) {
			return // The table has a column for them.
		}
		if (b.Item != nil || b.Kind == markdown.TableRow && !b.Header) && anyHas(text, stylewords.Optional) && !anyHas(text, stylewords.Default) {
			p.Report(finding.New(doc.File, b.Span, noDefault).Advise(giveDefaults, ""))
		}
	}
}
