package text

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

var (
	labelWhy  = message.Fixed("why", "原因")
	labelHelp = message.Fixed("help", "建议")
	labelNote = message.Fixed("note", "说明")
	wasThere  = message.Fixed("it was there before this change", "此变更之前已存在")
	labelSee  = message.Fixed("see", "另见")
)

// width is the same in every locale, so that output is too.
var width = (&runewidth.Condition{StrictEmojiNeutral: true}).StringWidth

func (p *Printer) label(severity finding.Severity, rule string) string {
	return p.Paint(severityStyles[severity], report.Label(severity, rule, p.Lang))
}

// elsewhere names the further places of a cause.
func (p *Printer) elsewhere(group report.Group) message.Text {
	if p.Verbose {
		return group.Elsewhere(len(group))
	}
	return group.Elsewhere(report.SomePlaces)
}

var withRemarks = message.New("{0}; {1}. {2}", "{0}；{1}。{2}")

// concise prints a cause on one line, in the form that editors read.
func (p *Printer) concise(group report.Group) {
	f := group.Lead()
	what := f.Message
	if len(group) > 1 {
		what = withRemarks.Of(what, p.elsewhere(group), f.Suggestion)
	}
	if brought, _ := report.ByAge(p.result, group); len(brought) == 0 {
		what = message.Bracketed.Of(what, wasThere)
	}
	p.Line(fmt.Sprintf("%s:%d:%d: %s: %s", source.Printable(f.Path), f.Start.Line, f.Start.Column, p.label(f.Severity, f.Rule), p.Say(what)))
}

// finding prints a cause as a compiler would. A rule's reason is given the first time only.
func (p *Printer) finding(group report.Group) {
	f := group.Lead()
	style, number := severityStyles[f.Severity], strconv.Itoa(f.Start.Line)
	gutter := strings.Repeat(" ", len(number))
	p.Line(p.label(f.Severity, f.Rule) + p.Paint(Bold, ": "+p.Say(f.Message)))
	p.Line(fmt.Sprintf("%s%s %s:%d:%d", gutter, p.Paint(Blue, "-->"), source.Printable(f.Path), f.Start.Line, f.Start.Column))
	if strings.TrimSpace(f.Excerpt) != "" {
		before, marked, after := split(f.Location)
		p.Line(p.Paint(Blue, gutter+" |"))
		p.Line(p.Paint(Blue, number+" | ") + before + marked + after)
		p.Line(p.Paint(Blue, gutter+" | ") + strings.Repeat(" ", width(before)) + p.Paint(style, strings.Repeat("^", max(width(marked), 1))))
	}
	remark := func(label message.Text, text string) {
		if text != "" {
			p.Line(p.Paint(Blue, gutter+" = ") + p.Paint(Bold, p.Say(label)+":") + " " + text)
		}
	}
	remark(labelNote, p.Say(p.elsewhere(group)))
	if brought, _ := report.ByAge(p.result, group); len(brought) == 0 {
		remark(labelNote, p.Say(wasThere))
	}
	for _, r := range f.Related {
		remark(labelSee, fmt.Sprintf("%s:%d: %s", source.Printable(r.Path), r.Start.Line, p.Say(r.Message)))
	}
	if !p.explained[f.Rule] {
		p.explained[f.Rule] = true
		remark(labelWhy, p.Say(p.result.Rules[f.Rule].Why))
	}
	remark(labelHelp, p.Say(f.Suggestion))
	for line := range strings.Lines(f.Replacement) {
		p.Line(strings.TrimRight(gutter+"     "+p.Paint(Green, source.Printable(strings.TrimSuffix(line, "\n"))), " "))
	}
	p.Line("")
}

// split cuts an excerpt around the marked part, keeping the whole within about one screen's width.
func split(loc finding.Location) (before, marked, after string) {
	const lead, screen = 40, 110
	runes, start, end := loc.Split()
	from := 0
	if len(runes) > screen && start > lead {
		from = start - lead
	}
	if from > 0 || loc.Skipped > 0 {
		before = "…"
	}
	to := min(len(runes), from+screen)
	if end = min(end, to); to < len(runes) {
		after = "…"
	}
	return before + source.Printable(string(runes[from:start])), source.Printable(string(runes[start:end])), source.Printable(string(runes[end:to])) + after
}
