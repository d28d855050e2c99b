package summary

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

var (
	titleFindings = message.Fixed("Findings", "发现")
	titleNew      = message.Fixed("New findings", "新的发现")
	titleOlder    = message.New("{0} {0|finding that was|findings that were} there before", "此前已存在的 {0} 项发现")
	howToFix      = message.Fixed("How to fix it", "修复方法")
	fixCommand    = message.Fixed("This command applies the fix:", "以下命令可应用此修复：")
	unsafeCommand = message.Fixed("This command shows a fix, which changes what an agent reads:", "以下命令可显示一项会改变智能体所读内容的修复：")
	why           = message.New("Why it matters: {0}", "原因：{0}")
	foundText     = message.Fixed("What was found:", "发现的内容：")
	alsoAt        = message.Fixed("Also at:", "另见于：")
	morePlaces    = message.New("and {0} more", "另有 {0} 处")
)

// findings shows what the change brings.
func (p *page) findings(brought []*finding.Finding) {
	if title := titleFindings; len(brought) > 0 {
		if p.result.Compared {
			title = titleNew
		}
		p.heading(title)
		p.block(list(p, p.share(60), report.ByCause(brought), p.finding))
		p.block(p.diagram(brought))
	}
}

// olderFindings folds away what was there before, and names the ways to stop it from failing the run.
func (p *page) olderFindings(older []*finding.Finding) {
	if !p.result.Compared || slices.ContainsFunc(older, func(f *finding.Finding) bool { return f.Severity == finding.Blocker }) {
		p.block(report.Adoption(p.result).In(p.Lang)) // Our own words, with their own code spans.
	}
	if len(older) > 0 {
		p.block(p.fold(titleOlder.Of(message.Int(len(older))), list(p, p.share(40), report.ByCause(older), p.finding)))
	}
}

// finding is one paragraph for a cause, with the fix folded below it.
func (p *page) finding(group report.Group) string {
	const relatedBudget = 4 << 10
	f, detail := group.Lead(), &page{}
	detail.block(p.say(f.Suggestion))
	if f.Replacement != "" {
		detail.block(fence("", f.Replacement))
	}
	switch {
	case f.Fix == nil:
	case f.Fix.Safe:
		detail.block(p.say(fixCommand) + " " + code(p.Hints.Fix("--write")))
	case f.Fix.Gate:
		detail.block(p.say(unsafeCommand) + " " + code(p.Hints.Fix("--gates")))
	default:
		detail.block(p.say(unsafeCommand) + " " + code(p.Hints.Fix("--unsafe")))
	}
	if reason := p.result.Rules[f.Rule].Why; !reason.IsZero() {
		detail.block(p.say(why.Of(reason)))
	}
	if f.Evidence != "" {
		detail.block(p.say(foundText) + " " + code(f.Evidence))
	}
	detail.block(list(p, relatedBudget, f.Related, func(r finding.Related) string {
		return "- " + message.Labelled.With(p.place(r.Location), p.say(r.Message)).In(p.Lang) + "\n"
	}))
	headline := "**" + f.Severity.Level() + " " + p.say(f.Severity.Label()) + "** " + code(f.Rule) + " " + p.place(f.Location)
	return message.Labelled.With(headline, p.say(f.Message)).In(p.Lang) + p.elsewhere(group) + "\n\n" + p.fold(howToFix, detail.out.String()) + "\n"
}

// elsewhere links some further places of a cause, on a line of their own.
func (p *page) elsewhere(group report.Group) string {
	if len(group) == 1 {
		return ""
	}
	var places []string
	for _, f := range group[1:min(len(group), 1+report.SomePlaces)] {
		places = append(places, p.place(f.Location))
	}
	if rest := len(group) - 1 - len(places); rest > 0 {
		places = append(places, p.say(morePlaces.Of(message.Int(rest))))
	}
	return "\n\n" + p.say(alsoAt) + " " + strings.Join(places, ", ")
}
