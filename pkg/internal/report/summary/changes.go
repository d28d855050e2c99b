package summary

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

var (
	titleChange    = message.Fixed("What this change does", "此变更的影响")
	titleDismissed = message.New("{0} {0|operation|operations} added or removed that no gate is needed for, and why", "新增或移除的 {0} 个无需确认关卡的操作及其原因")

	// These join pieces of Markdown.
	atPlace = message.New("{0} at {1}", "{0}，位于 {1}")
	gatedBy = message.New("Gate at {0}: {1}", "确认关卡位于 {0}：{1}")
	quoted  = message.New("“{0}”", "“{0}”")
)

// changes says what will be different, skill by skill.
func (p *page) changes() {
	notable, plain := report.SplitChanges(p.result)
	tests := report.TestDifferences(p.result)
	if len(notable)+len(plain)+len(tests)+len(p.result.Loosened) == 0 {
		return
	}
	p.heading(titleChange)
	p.block(list(p, p.share(10), p.result.Loosened, func(edit message.Text) string {
		return "- " + message.Labelled.With("**"+p.say(report.Loosens)+"**", p.say(edit)).In(p.Lang) + "\n"
	}))
	budget := p.share(55)
	p.block(list(p, budget, notable, func(c *finding.Change) string { return p.change(c, budget/min(len(notable), 4)*9/10) }))
	if len(plain) > 0 {
		names := list(p, p.share(10), plain, func(c *finding.Change) string { return p.skillName(c) + ", " })
		p.block(message.Labelled.With(p.say(report.PlainEdits), strings.TrimSuffix(names, ", ")).In(p.Lang))
	}
	p.block(list(p, p.share(10), tests, p.difference))
}

func (p *page) skillName(c *finding.Change) string {
	name := func(string) string { return code(cmp.Or(c.Name, c.Skill)) }
	if c.Status == finding.Removed {
		return p.baseLink(report.Spot{Path: c.Skill}, name)
	}
	return p.link(report.Spot{Path: c.Skill}, name)
}

// change lists one skill's differences. Dismissed operations fold away when they would bury the rest.
func (p *page) change(c *finding.Change, budget int) string {
	const mostDismissedInView = 3
	inView := report.Differences(c)
	folded := slices.DeleteFunc(slices.Clone(inView), func(d report.Difference) bool { return d.Weight != report.Dismissed })
	if len(folded) <= mostDismissedInView {
		folded = nil
	} else {
		inView = slices.DeleteFunc(inView, func(d report.Difference) bool { return d.Weight == report.Dismissed })
	}
	own := &page{}
	own.block(message.Labelled.With("**"+p.skillName(c)+"** ("+code(strings.TrimSuffix(c.Skill, "/SKILL.md"))+")", p.say(report.Status(c))).In(p.Lang))
	own.block(list(p, budget-own.out.Len(), inView, p.difference))
	if len(folded) > 0 {
		own.block(p.fold(titleDismissed.Of(message.Int(len(folded))), list(p, budget-own.out.Len(), folded, p.difference)))
	}
	return own.out.String()
}

func (p *page) difference(d report.Difference) string {
	var parts []string
	for _, text := range d.Quotes {
		parts = append(parts, p.quote(text))
	}
	for _, text := range d.Code {
		parts = append(parts, code(text))
	}
	line := p.say(d.Label)
	if d.Weight == report.Risk {
		line = "**" + line + "**"
	}
	if len(parts) > 0 {
		line = message.Labelled.With(line, strings.Join(parts, ", ")).In(p.Lang)
	}
	if link := p.link; d.At.Path != "" {
		if d.Sign == "-" {
			link = p.baseLink
		}
		line = atPlace.With(line, link(d.At, code)).In(p.Lang)
	}
	if d.Gate != nil {
		line += "\n  - " + gatedBy.With(p.link(report.Spot{Path: d.Gate.Path, Line: d.Gate.Line}, code), p.quote(d.Gate.Text)).In(p.Lang)
	} else if !d.Remark.IsZero() {
		line += "\n  - " + p.say(sentence(d.Remark, p.Lang))
	}
	return "- " + line + "\n"
}

func (p *page) quote(text string) string {
	return quoted.With(p.say(message.Raw(report.Quotable(text)))).In(p.Lang)
}
