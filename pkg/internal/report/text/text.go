// Package text writes a result for people at a terminal.
package text

import (
	"bufio"
	"cmp"
	"fmt"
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
	// Verbose shows advisories, every place of a cause, and what could not be checked.
	Verbose bool
	// Advisories shows them without the rest of that.
	Advisories bool
	Hints      report.Hints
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
	fixable          = message.New("`{1}` fixes {0} {0|finding|findings}.", "`{1}` 可修复其中 {0} 项。")
	gateable         = message.New("`{1}` shows {0|a gate|gates} for {0} {0|hold|holds}.", "`{1}` 可显示 {0} 项挂起所需的确认关卡。")
	unknownRules     = message.New("UNKNOWN {0}: {1} ({2})", "UNKNOWN {0}：{1}（{2}）")
	unknownPath      = message.New("UNKNOWN {0}: {1}", "UNKNOWN {0}：{1}")
	mostFrequent     = message.Fixed("Most frequent (--statistics counts every rule, and --select RULE shows one):", "最常见的规则（--statistics 统计全部规则，--select 规则名 只显示其中一条）：")
	withFix          = message.New("{0} with a fix", "{0} 项可自动修复")
	verdictLine      = message.New(": {0}. {1}", "：{0}。{1}")
)

// Write prints each cause once with the worst last, where the eye lands, and then the tickets, what the change does,
// and the verdict.
func Write(w io.Writer, result *finding.Result, options Options) error {
	return write(w, result, options, func(p *Printer, shown []*finding.Finding) {
		groups := worstLast(shown)
		for _, group := range groups {
			p.finding(group)
		}
		p.Tickets(result.Holds)
		p.changes()
		p.frequentRules(shown, len(groups))
	})
}

// WriteConcise prints a line for each cause, and the verdict.
func WriteConcise(w io.Writer, result *finding.Result, options Options) error {
	return write(w, result, options, func(p *Printer, shown []*finding.Finding) {
		groups := worstLast(shown)
		for _, group := range groups {
			p.concise(group)
		}
		p.frequentRules(shown, len(groups))
	})
}

// WriteStatistics prints how many findings each rule has, and the verdict.
func WriteStatistics(w io.Writer, result *finding.Result, options Options) error {
	return write(w, result, options, func(p *Printer, shown []*finding.Finding) { p.statistics(report.Statistics(shown)) })
}

func write(w io.Writer, result *finding.Result, options Options, body func(*Printer, []*finding.Finding)) error {
	p, shown := NewPrinter(w, options), report.Visible(result, options.Verbose || options.Advisories)
	p.result = result
	body(p, shown)
	p.closing(shown)
	return p.Flush()
}

func worstLast(shown []*finding.Finding) []report.Group {
	groups := report.ByCause(shown)
	for _, group := range groups { // A cause is shown at a place that the change brings, if it has one.
		if i := slices.IndexFunc(group, func(f *finding.Finding) bool { return f.New && f.Severity == group[0].Severity }); i > 0 {
			group[0], group[i] = group[i], group[0]
		}
	}
	slices.SortStableFunc(groups, func(a, b report.Group) int { return cmp.Compare(a[0].Severity, b[0].Severity) })
	return groups
}

// frequentRules ends a report that has too many entries to take in.
func (p *Printer) frequentRules(shown []*finding.Finding, entries int) {
	const long, mostRules = 20, 5
	if all := report.Statistics(shown); entries > long {
		p.Line(p.Paint(Bold, p.Say(mostFrequent)))
		p.statistics(all[:min(len(all), mostRules)])
		p.Line("")
	}
}

func (p *Printer) statistics(all []report.Statistic) {
	for _, s := range all {
		line := fmt.Sprintf("%6d  %s", s.Count, p.label(s.Severity, s.Rule))
		if s.Fixable > 0 {
			line += p.Paint(Dim, "  "+p.Say(withFix.Of(message.Int(s.Fixable))))
		}
		p.Line(line)
	}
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
	safe, gates := 0, 0
	for _, f := range shown {
		if f.Fix != nil && f.Fix.Safe {
			safe++
		} else if f.Fix != nil && f.Fix.Gate {
			gates++
		}
	}
	if safe > 0 {
		asides = append(asides, fixable.Of(message.Int(safe), message.Raw(p.Hints.Fix("--write"))))
	}
	if gates > 0 {
		asides = append(asides, gateable.Of(message.Int(gates), message.Raw(p.Hints.Fix("--gates"))))
	}
	if n := result.Count(finding.Advisory); n > 0 && !p.Verbose && !p.Advisories {
		asides = append(asides, hiddenAdvisories.Of(message.Int(n)))
	}
	p.Note(message.Sentences(append(asides, report.Hidden(result))...))
	p.Note(report.FailsOn(result))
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
