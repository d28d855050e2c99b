package summary

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

var (
	heldFor         = message.New("Held for: {0}. Digest:", "挂起类型：{0}。摘要：")
	columnWhere     = message.Fixed("Where", "位置")
	columnRule      = message.Fixed("Rule", "规则")
	columnOperation = message.Fixed("Operation", "操作")
	howToClear      = message.Fixed("Fix it as the findings below say, or have a trusted signer run:", "请按下方发现中的说明修正，或请受信任的签名者运行：")
	moreTickets     = message.New("{0} more held {0|skill|skills}", "另有 {0} 个被挂起的技能")

	titleReleased = message.Fixed("Released holds", "已放行的挂起")
	columnKinds   = message.Fixed("Kinds", "类型")
	columnSigner  = message.Fixed("Signer", "签名者")
	columnExpires = message.Fixed("Expires", "到期")
)

// tickets opens the page. Only a few are in view, so that the verdict is not far below.
func (p *page) tickets() {
	const mostInView = 3
	open := report.OpenTickets(p.result)
	inView := min(len(open), mostInView)
	p.block(list(p, ticketBudget/2, open[:inView], p.ticket))
	if rest := open[inView:]; len(rest) > 0 {
		p.block(p.fold(moreTickets.Of(message.Int(len(rest))), list(p, ticketBudget/2, rest, p.ticket)))
	}
}

func (p *page) ticket(t finding.Ticket) string {
	const operationBudget = 8 << 10
	own := &page{}
	own.block("## " + finding.HoldCode + ": " + code(t.Skill))
	own.block(p.say(heldFor.Of(message.Names(t.Kinds))) + " " + code(t.Digest))
	own.block(p.header(columnWhere, columnRule, columnOperation) + list(p, operationBudget, t.Operations, func(f *finding.Finding) string {
		return row(p.cellPlace(f.Location), cellCode(f.Rule), cellCode(f.Evidence))
	}))
	own.block(p.say(t.Refusal))
	own.block(p.say(howToClear))
	own.block(fence("sh", t.Command))
	return own.out.String()
}

func (p *page) releases() {
	released := slices.DeleteFunc(slices.Clone(p.result.Holds), func(t finding.Ticket) bool { return !t.Released })
	if len(released) == 0 {
		return
	}
	p.heading(titleReleased)
	p.block(p.header(columnSkill, columnKinds, columnSigner, columnReason, columnExpires) + list(p, releaseBudget, released, func(t finding.Ticket) string {
		return row(p.link(cellCode(t.Skill), t.Skill, 0), p.cell(message.Names(t.Kinds)), cellCode(t.Signer), p.cell(message.Raw(t.Reason)), p.cell(message.Raw(t.Expires)))
	}))
}
