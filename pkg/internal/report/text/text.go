// Package text writes a result for people at a terminal.
package text

import (
	"bufio"
	"cmp"
	"io"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

// Options change how text is printed.
type Options struct {
	Lang  message.Lang
	Color bool
	// Verbose shows advisories, and what could not be checked.
	Verbose bool
	// Hook says that the run stands between the user and a commit.
	Hook bool
}

// Printer writes lines for a terminal.
type Printer struct {
	Options
	out       *bufio.Writer
	result    *finding.Result
	explained map[string]bool
}

// NewPrinter returns a printer, which the caller flushes.
func NewPrinter(w io.Writer, options Options) *Printer {
	return &Printer{Options: options, out: bufio.NewWriter(w), explained: map[string]bool{}}
}

var (
	hiddenAdvisories = message.New("{0} {0|advisory is|advisories are} hidden; --verbose shows {0|it|them}.", "已隐藏 {0} 项建议；使用 --verbose 可显示。")
	unknownCount     = message.New("{0} {0|path has|paths have} checks that are UNKNOWN; --verbose says why.", "{0} 个路径存在结果为 UNKNOWN 的检查；使用 --verbose 可查看原因。")
	fixable          = message.New("`triggerlint fix` can fix {0} {0|finding|findings}.", "`triggerlint fix` 可修复其中 {0} 项。")
	unknownRules     = message.New("UNKNOWN {0}: {1} ({2})", "UNKNOWN {0}：{1}（{2}）")
	unknownPath      = message.New("UNKNOWN {0}: {1}", "UNKNOWN {0}：{1}")
	verdictLine      = message.New(": {0}. {1}", "：{0}。{1}")
	failsOn          = message.New("The run fails because it is set to fail on {0} findings.", "由于失败阈值设为{0}，本次运行失败。")
)

// Write prints the findings with the worst last, where the eye lands, and then the tickets and the verdict.
func Write(w io.Writer, result *finding.Result, options Options) error {
	p := NewPrinter(w, options)
	p.result = result
	shown := slices.DeleteFunc(slices.Clone(result.Findings), func(f *finding.Finding) bool {
		return !f.Open() || f.Severity == finding.Advisory && !p.Verbose
	})
	slices.SortStableFunc(shown, func(a, b *finding.Finding) int { return cmp.Compare(a.Severity, b.Severity) })
	for _, f := range shown {
		p.finding(f)
	}
	p.Tickets(result.Holds)
	p.closing(shown)
	return p.Flush()
}

// Flush writes what is buffered, and returns the first error.
func (p *Printer) Flush() error { return p.out.Flush() }

// Say puts a text into words that are safe to print.
func (p *Printer) Say(text message.Text) string { return source.Printable(text.In(p.Lang)) }

// Line prints one line. The writer keeps any error for Flush.
func (p *Printer) Line(text string) {
	_, _ = p.out.WriteString(source.Defuse(text) + "\n")
}

// Note prints a text that is not empty as a note.
func (p *Printer) Note(text message.Text) {
	if !text.IsZero() {
		p.Line(p.Paint(Bold, p.Say(labelNote)+":") + " " + p.Say(text))
	}
}

func (p *Printer) closing(shown []*finding.Finding) {
	result := p.result
	p.unknowns()
	for _, note := range result.Notes {
		p.Note(note)
	}
	p.Note(report.Adoption(result))
	var asides []message.Text
	if n := len(slices.DeleteFunc(shown, func(f *finding.Finding) bool { return f.Fix == nil || !f.Fix.Safe })); n > 0 {
		asides = append(asides, fixable.Of(message.Int(n)))
	}
	if n := result.Count(finding.Advisory); n > 0 && !p.Verbose {
		asides = append(asides, hiddenAdvisories.Of(message.Int(n)))
	}
	p.Note(message.Sentences(append(asides, report.Hidden(result))...))
	if result.Failed && result.Verdict != finding.Blocked {
		p.Note(failsOn.Of(result.FailOn.Label()))
	}
	p.Line(p.Verdict(result))
}

// Verdict returns the line that sums a result up.
func (p *Printer) Verdict(result *finding.Result) string {
	return p.Paint(verdictStyles[result.Verdict], string(result.Verdict)) + p.Say(verdictLine.Of(report.Counts(result), report.Checked(result)))
}

func (p *Printer) unknowns() {
	groups := report.GroupUnknowns(p.result.Unknowns)
	if !p.Verbose {
		paths := map[string]bool{}
		for _, group := range groups {
			paths[group.Path] = true
		}
		if len(paths) > 0 {
			p.Note(unknownCount.Of(message.Int(len(paths))))
		}
		return
	}
	for _, group := range groups {
		if len(group.Rules) == 0 {
			p.Line(p.Say(unknownPath.Of(message.Raw(group.Path), group.Reason)))
		} else {
			p.Line(p.Say(unknownRules.Of(message.Raw(group.Path), group.Reason, message.Names(group.Rules))))
		}
	}
}
