package text

import (
	"fmt"
	"io"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
)

var (
	ticketHeld     = message.New(": {0} is held ({1})", "：{0} 已被挂起（{1}）")
	ticketRelease  = message.Fixed("Add a gate, or have a trusted signer run:", "请添加确认关卡，或请受信任的签名者运行：")
	ticketReleased = message.New("{0}: the hold ({1}) was released by {2}: {3}", "{0}：挂起（{1}）已由 {2} 放行：{3}")
	ticketUntil    = message.New("{0} (until {1})", "{0}（有效期至 {1}）")
	ticketReach    = message.Fixed("To get a held skill to its signer, commit it to a review branch:", "如需把被挂起的技能交给签名者，请将其提交到评审分支：")
	noHolds        = message.Fixed("No holds.", "没有挂起。")
	noReleases     = message.Fixed("No releases.", "没有放行文件。")
	signedBy       = message.New("signed by {0} on {1}: {2}", "由 {0} 于 {1} 签署：{2}")

	draftTitle   = message.New("Releasing {0} ({1})", "即将放行 {0}（{1}）")
	draftFiles   = message.New("{0} {0|file|files}, {1}", "{0} 个文件，{1}")
	draftReason  = message.New("Reason: {0}", "理由：{0}")
	draftSame    = message.New("Nothing has changed since it was signed on {0}.", "自 {0} 签署以来没有变化。")
	draftChanged = message.New("Changed since it was signed on {0}: {1}", "自 {0} 签署以来有变化：{1}")
)

func until(text message.Text, lastDay string) message.Text {
	if lastDay == "" {
		return text
	}
	return ticketUntil.Of(text, message.Raw(lastDay))
}

func (p *printer) tickets(tickets []finding.Ticket) {
	held := false
	for _, t := range tickets {
		if t.Released {
			p.note(until(ticketReleased.Of(message.Raw(t.Skill), message.Names(t.Kinds), message.Raw(t.Signer), message.Raw(t.Reason)), t.Expires))
			continue
		}
		held = true
		p.line(p.Paint(Magenta, finding.HoldCode) + p.say(ticketHeld.Of(message.Raw(t.Skill), message.Names(t.Kinds))))
		p.operations(t.Operations)
		p.indented(message.Raw(t.Digest), t.Refusal, ticketRelease)
		p.line("    " + source.Printable(t.Command))
		p.line("")
	}
	if held && p.Hook {
		p.line(p.say(ticketReach))
		p.line("    git switch -c review-hold && SKIP=triggerlint git commit")
		p.line("")
	}
}

func (p *printer) operations(operations []*finding.Finding) {
	for _, f := range operations {
		p.line("  " + source.Printable(fmt.Sprintf("%s:%d: %s", f.Path, f.Start.Line, f.Evidence)))
	}
}

func (p *printer) indented(texts ...message.Text) {
	for _, text := range texts {
		if !text.IsZero() {
			p.line("  " + p.say(text))
		}
	}
}

// WriteTickets prints held and released skills.
func WriteTickets(w io.Writer, tickets []finding.Ticket, options Options) error {
	p := newPrinter(w, options)
	if p.tickets(tickets); len(tickets) == 0 {
		p.line(p.say(noHolds))
	}
	return p.out.Flush()
}

// WriteJudgments prints what each release is worth.
func WriteJudgments(w io.Writer, judgments []hold.Judgment, options Options) error {
	p := newPrinter(w, options)
	for _, j := range judgments {
		style := Red
		if j.State == hold.Valid {
			style = Green
		}
		p.line(p.Paint(style, p.say(j.State.Label())) + ": " + source.Printable(strings.TrimSpace(j.Skill+" ("+j.File+")")))
		if p.indented(j.Why); j.Signer != "" {
			p.indented(until(signedBy.With(j.Signer, j.Statement.Signed, j.Statement.Reason), j.Statement.Expires))
		}
	}
	if len(judgments) == 0 {
		p.line(p.say(noReleases))
	}
	return p.out.Flush()
}

// WriteDraft shows a signer what a release would cover.
func WriteDraft(w io.Writer, draft *hold.Draft, options Options) error {
	p, statement := newPrinter(w, options), draft.Statement
	p.line(p.Paint(Bold, p.say(draftTitle.Of(message.Names(statement.Skill), message.Names(statement.Kinds)))))
	p.operations(draft.Ticket.Operations)
	p.indented(draftFiles.Of(message.Int(len(statement.Files)), message.Raw(statement.Digest)), until(draftReason.With(statement.Reason), statement.Expires))
	if previous := draft.Previous; previous != nil && len(draft.Changed) == 0 {
		p.indented(draftSame.With(previous.Signed))
	} else if previous != nil {
		p.indented(draftChanged.Of(message.Raw(previous.Signed), message.Names(draft.Changed)))
		p.diff(draft.Diff)
	}
	return p.out.Flush()
}

// diff prints a unified diff. Tabs are kept, so that it can still be applied.
func (p *printer) diff(unified string) {
	for line := range strings.Lines(unified) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		for i, cell := range cells {
			cells[i] = source.Printable(cell)
		}
		shown := strings.Join(cells, "\t")
		if style, ok := map[byte]Style{'+': Green, '-': Red, '@': Cyan}[line[0]]; ok {
			shown = p.Paint(style, shown)
		}
		p.line(shown)
	}
}
