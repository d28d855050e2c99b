package fix

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var (
	findingsLeft = message.New("Left {0} {0|finding|findings}{0|:|; for each,} {1}.", "有 {0} 项未处理：{1}。")
	nothingToFix = message.Fixed("Nothing to fix automatically.", "没有可自动修复的内容。")
	wouldFix     = message.New("{0} {0|fix|fixes} in {1} {1|file|files}. Nothing was changed: add --write to apply {0|it|them}.",
		"共 {0} 项修复，涉及 {1} 个文件。尚未改动任何内容：加上 --write 即可应用。")
	didFix        = message.New("Applied {0} {0|fix|fixes} to {1} {1|file|files}.", "已对 {1} 个文件应用 {0} 项修复。")
	fixesHidden   = message.Fixed("Findings in the baseline were left alone; --no-ignores fixes those too.", "基线中的问题未作处理；使用 --no-ignores 可一并修复。")
	afterTheFixes = message.Fixed("With the fixes: ", "修复之后：")
)

// printFixes prints the fixes by number, their diff unless they are applied, how many were left and why, and the verdict with them.
func printFixes(p *text.Printer, outcome *fix.Outcome, applied bool) {
	left := map[string][]fix.Step{}
	for _, step := range outcome.Steps {
		if step.Left.IsZero() {
			printStep(p, step)
		} else {
			left[step.Left.String()] = append(left[step.Left.String()], step)
		}
	}
	if outcome.Applied() > 0 {
		p.Line("")
	}
	for i := 0; !applied && i < len(outcome.Files); i++ {
		p.Diff(outcome.Files[i].Diff())
		p.Line("")
	}
	for _, reason := range slices.Sorted(maps.Keys(left)) {
		p.Note(findingsLeft.Of(message.Int(len(left[reason])), left[reason][0].Left))
	}
	if outcome.Before.Hidden.Baseline > 0 {
		p.Note(fixesHidden)
	}
	lead, counts := p.Say(afterTheFixes), []message.Text{message.Int(outcome.Applied()), message.Int(len(outcome.Files))}
	switch {
	case len(outcome.Files) == 0:
		lead = ""
		p.Line(p.Say(nothingToFix))
	case applied:
		p.Line(p.Say(didFix.Of(counts...)))
	default:
		p.Line(p.Say(wouldFix.Of(counts...)))
	}
	p.Line(lead + p.Verdict(outcome.After))
}

func printStep(p *text.Printer, step fix.Step) {
	f, number := step.Finding, "+"
	if step.Number > 0 {
		number = strconv.Itoa(step.Number) + "."
	}
	p.Line(fmt.Sprintf("%4s %s:%d %s %s", number, source.Printable(f.Path), f.Start.Line, p.Paint(text.SeverityStyle(f.Severity), "["+f.Rule+"]"), p.Say(f.Fix.Title)))
}
