package text

import (
	"github.com/triggerlint/triggerlint/pkg/internal/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/message"
	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

var (
	ticketHeld     = message.New(": {0} is held ({1})", "：{0} 已被挂起（{1}）")
	ticketRelease  = message.Fixed("Add a gate, or have a trusted signer run:", "请添加确认关卡，或请受信任的签名者运行：")
	ticketReleased = message.New("{0}: the hold was released by {1}: {2}", "{0}：挂起已由 {1} 放行：{2}")
)

func (p *printer) ticket(t finding.Ticket) {
	if t.Released {
		p.note(ticketReleased.With(t.Skill, t.Signer, t.Reason))
		return
	}
	p.line(p.Paint(Magenta, finding.HoldCode) + p.say(ticketHeld.Of(message.Raw(t.Skill), message.Names(t.Kinds))))
	p.line("  " + p.say(ticketRelease))
	p.line("    " + source.Printable(t.Command))
	p.line("")
}
