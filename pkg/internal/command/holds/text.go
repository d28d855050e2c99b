package holds

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var (
	noHolds         = message.Fixed("No holds.", "没有挂起。")
	noReleases      = message.Fixed("No releases.", "没有放行文件。")
	signedBy        = message.New("signed by {0} on {1}: {2}", "由 {0} 于 {1} 签署：{2}")
	draftTitle      = message.New("Releasing {0} ({1})", "即将放行 {0}（{1}）")
	draftFiles      = message.New("{0} {0|file|files}, {1}", "{0} 个文件，{1}")
	draftOperations = message.Fixed("Covers only these, each with the section or script that it stands in", "仅覆盖这些操作，以及各自所在的章节或脚本")
	draftReason     = message.New("Reason: {0}", "理由：{0}")
	draftSame       = message.New("Nothing that it covers has changed since it was signed on {0}.", "自 {0} 签署以来，其覆盖的内容没有变化。")
	draftChanged    = message.New("Changed since it was signed on {0}: {1}", "自 {0} 签署以来有变化：{1}")
)

// print lists held and released skills.
func (all tickets) print(p *text.Printer) {
	if p.Tickets(all); len(all) == 0 {
		p.Line(p.Say(noHolds))
	}
}

// print says what each release is worth.
func (all releases) print(p *text.Printer) {
	for _, j := range all {
		style := text.Red
		if j.State == hold.Valid {
			style = text.Green
		}
		p.Line(p.Paint(style, p.Say(j.State.Label())) + ": " + source.Printable(strings.TrimSpace(j.Skill+" ("+j.File+")")))
		if p.Indented(j.Why); j.Signer != "" {
			p.Indented(text.Until(signedBy.With(j.Signer, j.Statement.Signed, j.Statement.Reason), j.Statement.Expires))
		}
	}
	if len(all) == 0 {
		p.Line(p.Say(noReleases))
	}
}

// printDraft shows a signer what a release would cover.
func printDraft(p *text.Printer, draft *hold.Draft) {
	statement := draft.Statement
	p.Line(p.Paint(text.Bold, p.Say(draftTitle.Of(message.Names(statement.Skill), message.Names(statement.Kinds)))))
	p.Operations(draft.Ticket.Operations)
	covers := draftOperations
	if statement.Covers == hold.Files {
		covers = draftFiles.Of(message.Int(len(statement.Files)), message.Raw(statement.Digest))
	}
	p.Indented(covers, text.Until(draftReason.With(statement.Reason), statement.Expires))
	if previous := draft.Previous; previous != nil && len(draft.Changed) == 0 {
		p.Indented(draftSame.With(previous.Signed))
	} else if previous != nil {
		p.Indented(draftChanged.Of(message.Raw(previous.Signed), message.Names(draft.Changed)))
		p.Diff(draft.Diff)
	}
}
