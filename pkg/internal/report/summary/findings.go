package summary

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

var (
	titleFindings = message.Fixed("Findings", "发现")
	howToFix      = message.Fixed("How to fix it", "修复方法")
	why           = message.New("Why it matters: {0}", "原因：{0}")
	fixCommand    = message.Fixed("This command applies the fix:", "以下命令可应用此修复：")
	advisories    = message.New("{0} {0|advisory is|advisories are} left out. This command shows {0|it|them}:", "已略去 {0} 项建议。以下命令可显示：")
)

func (p *page) findings(shown []*finding.Finding) {
	if len(shown) > 0 {
		p.heading(titleFindings)
		p.block(list(p, findingBudget, shown, p.finding))
	}
	if n := p.result.Count(finding.Advisory); n > 0 {
		p.block(p.say(advisories.Of(message.Int(n))) + " " + code("triggerlint --verbose"))
	}
}

// finding is one paragraph, with the evidence and the fix folded below it.
func (p *page) finding(f *finding.Finding) string {
	const relatedBudget = 8 << 10
	detail := &page{}
	if f.Evidence != "" {
		detail.block(fence("text", f.Evidence))
	}
	detail.block(list(p, relatedBudget, f.Related, func(r finding.Related) string {
		return "- " + p.place(r.Location) + ": " + p.say(r.Message) + "\n"
	}))
	if reason := p.result.Rules[f.Rule].Why; !reason.IsZero() {
		detail.block(p.say(why.Of(reason)))
	}
	detail.block(p.say(f.Suggestion))
	if f.Replacement != "" {
		detail.block(fence("", f.Replacement))
	}
	if f.Fix != nil && f.Fix.Safe {
		detail.block(p.say(fixCommand) + " " + code("triggerlint fix --write"))
	}
	headline := "**" + p.say(f.Severity.Label()) + "** " + code(f.Rule) + " " + p.place(f.Location) + ": " + p.say(f.Message)
	return headline + "\n\n" + p.fold(howToFix, detail.out.String()) + "\n"
}
