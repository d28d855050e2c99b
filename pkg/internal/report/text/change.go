package text

import (
	"cmp"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

var (
	titleChange = message.Fixed("What this change does:", "此变更的影响：")
	gatedBy     = message.New("gate at {0}:{1}: \"{2}\"", "确认关卡位于 {0}:{1}：“{2}”")
	alsoChanged = message.New("{0}; {1} {1|difference|differences} in when it fires", "{0}；触发方式有 {1} 处不同")
	dismissed   = message.New("{0} dismissed {0|operation|operations} changed; --verbose lists {0|it|them}", "有 {0} 个不予挂起的操作发生变化；使用 --verbose 可列出")

	signStyles = map[string]Style{"+": Green, "-": Red, "~": Yellow}
)

// longestQuote bounds one quotation in a change report, in code points.
const longestQuote = 300

// changes prints what will be different. The hook's short form lists only what bears on damage, and counts the rest.
func (p *Printer) changes() {
	notable, plain := report.SplitChanges(p.result)
	tests := report.TestDifferences(p.result)
	if len(notable)+len(plain)+len(tests)+len(p.result.Loosened) == 0 {
		return
	}
	p.Line(p.Paint(Bold, p.Say(titleChange)))
	for _, loosened := range p.result.Loosened {
		p.Line("  " + p.Paint(Yellow, "!") + " " + p.Say(message.Labelled.Of(report.Loosens, loosened)))
	}
	for _, c := range notable {
		p.change(c)
	}
	if len(plain) > 0 {
		var names []string
		for _, c := range plain {
			names = append(names, cmp.Or(c.Name, c.Skill))
		}
		p.Indented(message.Labelled.Of(report.PlainEdits, message.Names(names)))
	}
	for _, d := range tests {
		p.difference("  ", d)
	}
	p.Line("")
}

func (p *Printer) change(c *finding.Change) {
	var listed []report.Difference
	counted := map[report.Weight]int{}
	for _, d := range report.Differences(c) {
		if p.Hook && !p.Verbose && d.Weight != report.Risk {
			counted[d.Weight]++
		} else {
			listed = append(listed, d)
		}
	}
	status := report.Status(c)
	if n := counted[report.Wording]; n > 0 && c.Status != finding.Added && c.Status != finding.Removed {
		status = alsoChanged.Of(status, message.Int(n))
	}
	p.Indented(message.Labelled.Of(message.Raw(c.Skill), status))
	for _, d := range listed {
		p.difference("    ", d)
	}
	if n := counted[report.Dismissed]; n > 0 {
		p.Line("    " + p.Paint(Dim, p.Say(dismissed.Of(message.Int(n)))))
	}
}

func (p *Printer) difference(indent string, d report.Difference) {
	var quoted []string
	for _, quote := range d.Quotes {
		quoted = append(quoted, `"`+source.Clip(report.Quotable(quote), longestQuote)+`"`)
	}
	what := d.Label
	if quoted = append(quoted, d.Code...); len(quoted) > 0 {
		what = message.Labelled.Of(what, message.Raw(strings.Join(quoted, ", ")))
	}
	if d.At.Path != "" {
		what = message.Bracketed.Of(what, message.Raw(d.At.String()))
	}
	p.Line(indent + p.Paint(signStyles[d.Sign], d.Sign) + " " + p.Say(what))
	remark := d.Remark
	if d.Gate != nil {
		remark = gatedBy.Of(message.Raw(d.Gate.Path), message.Int(d.Gate.Line), message.Raw(source.Clip(report.Quotable(d.Gate.Text), longestQuote)))
	}
	if !remark.IsZero() && (!p.Hook || p.Verbose) {
		p.Line(indent + "  " + p.Paint(Dim, p.Say(remark)))
	}
}
