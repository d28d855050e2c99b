package text

import (
	"fmt"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

var (
	ticketHeld     = message.New(": {0} is held ({1})", "：{0} 已被挂起（{1}）")
	ticketRelease  = message.Fixed("Add a gate, or have a trusted signer run:", "请添加确认关卡，或请受信任的签名者运行：")
	ticketReleased = message.New("{0}: the hold ({1}) was released by {2}: {3}", "{0}：挂起（{1}）已由 {2} 放行：{3}")
	ticketUntil    = message.New("{0} (until {1})", "{0}（有效期至 {1}）")
	ticketReach    = message.Fixed("To get a held skill to its signer, commit it to a review branch:", "如需把被挂起的技能交给签名者，请将其提交到评审分支：")
)

// Until adds the last day, if there is one, to a text about a release.
func Until(text message.Text, lastDay string) message.Text {
	if lastDay == "" {
		return text
	}
	return ticketUntil.Of(text, message.Raw(lastDay))
}

// Tickets prints held and released skills.
func (p *Printer) Tickets(tickets []finding.Ticket) {
	held := false
	for _, t := range tickets {
		if t.Released {
			p.Note(Until(ticketReleased.Of(message.Raw(t.Skill), message.Names(t.Kinds), message.Raw(t.Signer), message.Raw(t.Reason)), t.Expires))
			continue
		}
		held = true
		p.Line(p.Paint(Magenta, finding.HoldCode) + p.Say(ticketHeld.Of(message.Raw(t.Skill), message.Names(t.Kinds))))
		p.Operations(t.Held())
		p.Indented(message.Raw(t.Digest), t.Refusal, ticketRelease)
		p.Line("    " + source.Printable(t.Command))
		p.Line("")
	}
	if held && p.Hook {
		p.Line(p.Say(ticketReach))
		p.Line("    git switch -c review-hold && SKIP=triggerlint git commit")
		p.Line("")
	}
}

// Operations lists held operations.
func (p *Printer) Operations(operations []*finding.Finding) {
	for _, f := range operations {
		p.Line("  " + source.Printable(fmt.Sprintf("%s:%d: %s", f.Path, f.Start.Line, f.Evidence)))
	}
}

// Indented prints each text that is not empty on an indented line.
func (p *Printer) Indented(texts ...message.Text) {
	for _, text := range texts {
		if !text.IsZero() {
			p.Line("  " + p.Say(text))
		}
	}
}

// Diff prints a unified diff. Tabs are kept, so that it can still be applied.
func (p *Printer) Diff(unified string) {
	for line := range strings.Lines(unified) {
		shown := source.PrintableWithTabs(strings.TrimRight(line, "\r\n"))
		if style, ok := map[byte]Style{'+': Green, '-': Red, '@': Cyan}[line[0]]; ok {
			shown = p.Paint(style, shown)
		}
		p.Line(shown)
	}
}
