package registry

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const (
	bookkeeping = "Keeps the books of a small firm (invoices, payroll and tax returns). Use when reconciling a bank statement, closing the quarter or chasing late invoices."
	payroll     = "Runs payroll for a small firm. Use when paying weekly wages, or when payslips are due."
)

var siblingUnnamed = &rule.Rule{
	ID: "sibling-unnamed", Codes: []string{"TR-03"}, Family: rule.Registry, Severity: finding.Advisory,
	Traits: rule.Fixable, Needs: rule.Siblings | rule.Wording,
	Summary: message.Fixed("A broad skill covers a narrower one without naming it", "宽泛的技能涵盖了较窄的技能，却没有点名"),
	Why:     message.Fixed("The broad skill can take requests that the narrow one was written for.", "宽泛的技能可能抢走本应由较窄技能处理的请求。"),
	Details: message.Fixed("Fires when one description lists what another skill is named for, but is mostly about other things, and neither names the other. "+
		"A pair that scores MED or HIGH is left to trigger-collision, and one under `collisions.accept` is let through.",
		"当一个描述列出了另一技能名称所指的工作，但主要讲的是别的事，且双方都未点名对方时触发。"+
			"得分为 MED 或 HIGH 的一对由 trigger-collision 报告；列在 `collisions.accept` 中的不报告。"),
	Bad: rule.Example{
		"skills/bookkeeping/SKILL.md": described("bookkeeping", bookkeeping),
		"skills/payroll/SKILL.md":     described("payroll", payroll),
	},
	Good: rule.Example{
		"skills/bookkeeping/SKILL.md": described("bookkeeping", bookkeeping+" For wages, see payroll."),
		"skills/payroll/SKILL.md":     described("payroll", payroll),
	},
	Check: checkSiblings,
}

var coversUnnamed = message.New("{0} covers {1}, which {2} is for, and does not name it", "{0} 涵盖了{1}，而这正是 {2} 的用途，却没有点名它")

func checkSiblings(p *rule.Pass) {
	covers := func(broad overlap.Pair) message.Text {
		return coversUnnamed.Of(message.Raw(overlap.Handle(broad.A, broad.B)), overlap.Quoted(broad.Claimed()), message.Raw(overlap.Handle(broad.B, broad.A)))
	}
	for _, pair := range openPairs(p) {
		switch flipped := pair.Flip(); {
		case pair.Level() >= overlap.Med:
		case pair.Umbrella():
			p.Report(withAdvice(p, about(p, pair, pair.Claimed(), nil, covers(pair)), pair, pair.UmbrellaAdvice()))
		case flipped.Umbrella():
			p.Report(withAdvice(p, about(p, pair, nil, flipped.Claimed(), covers(flipped)), pair, flipped.UmbrellaAdvice()))
		}
	}
}
