package summary

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
)

var (
	heldFor         = message.New("Held for: {0}. Digest:", "挂起类型：{0}。摘要：")
	columnWhere     = message.Fixed("Where", "位置")
	columnRule      = message.Fixed("Rule", "规则")
	columnOperation = message.Fixed("Operation", "操作")
	howToClear      = message.Fixed("A trusted signer releases it with:", "受信任的签名者可用以下命令放行：")
	titleTickets    = message.New("{0} held {0|skill|skills}: tickets and release commands", "{0} 个被挂起的技能：工单和放行命令")

	titleReleased = message.New("{0} {0|skill has|skills have} a signed release", "{0} 个技能有已签名的放行")
	columnKinds   = message.Fixed("Kinds", "类型")
	columnSigner  = message.Fixed("Signer", "签名者")
	columnExpires = message.Fixed("Expires", "到期")
)

func (p *page) tickets() {
	if open := report.OpenTickets(p.result); len(open) > 0 {
		p.block(p.fold(titleTickets.Of(message.Int(len(open))), list(p, p.share(60), open, p.ticket)))
	}
}

func (p *page) ticket(t finding.Ticket) string {
	const operationBudget = 4 << 10
	own := &page{}
	own.block("**" + finding.HoldCode + "**: " + code(t.Skill))
	own.block(p.say(heldFor.Of(message.Names(t.Kinds))) + " " + code(t.Digest))
	own.block(p.header(columnWhere, columnRule, columnOperation) + list(p, operationBudget, t.Held(), func(f *finding.Finding) string {
		return mdtext.Row(p.link(spot(f.Location), cellCode), cellCode(f.Rule), cellCode(f.Evidence))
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
	rows := list(p, p.share(40), released, func(t finding.Ticket) string {
		return mdtext.Row(p.link(report.Spot{Path: t.Skill}, cellCode), p.cell(message.Names(t.Kinds)), cellCode(t.Signer), p.cell(message.Raw(t.Reason)), p.cell(message.Raw(t.Expires)))
	})
	p.block(p.fold(titleReleased.Of(message.Int(len(released))), p.header(columnSkill, columnKinds, columnSigner, columnReason, columnExpires)+rows))
}
