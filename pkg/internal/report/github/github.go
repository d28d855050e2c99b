// Package github writes a result as annotations for GitHub's runner.
package github

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

var (
	held      = message.New("{0} is held ({1}).", "{0} 已被挂起（{1}）。")
	digest    = message.New("Digest: {0}", "摘要：{0}")
	more      = message.New("and {0} more", "另有 {0} 项")
	release   = message.Fixed("A trusted signer can release it:", "受信任的签名者可以放行：")
	seeAlso   = message.New("See {0}: {1}", "另见 {0}：{1}")
	why       = message.New("Why: {0}", "原因：{0}")
	verdict   = message.New("{0}: {1}. {2}", "{0}：{1}。{2}")
	overLimit = message.New("{0} {0|finding has|findings have} no annotation, as GitHub shows {1} of each level.",
		"GitHub 每个级别只显示 {1} 条注解，因此有 {0} 项发现没有注解。")
)

type annotator struct {
	result *finding.Result
	lang   message.Lang
	used   map[runner.Level]int
	// ticketed holds the skills whose ticket is printed.
	ticketed map[string]bool
	out      strings.Builder
}

// Write prints as many annotations as GitHub shows, and then the verdict if the run failed or some did not fit.
// New findings come before older ones, and otherwise the worst first. A cause has one annotation, and a held skill's
// ticket takes the place of its first operation.
func Write(w io.Writer, result *finding.Result, lang message.Lang) error {
	a := &annotator{result: result, lang: lang, used: map[runner.Level]int{}, ticketed: map[string]bool{}}
	closing := runner.Annotation{Level: runner.Notice, Title: "triggerlint"}
	if result.Failed {
		closing.Level = runner.Error
	}
	a.used[closing.Level]++
	brought, older := report.ByAge(result, report.Shown(result))
	left := a.annotate(brought) + a.annotate(older)
	if result.Failed || left > 0 {
		closing.Lines = a.verdict(left)
		a.print(closing)
	}
	_, err := io.WriteString(w, a.out.String())
	return err
}

// annotate prints the tickets among some findings and then the rest, and returns how many findings did not fit.
func (a *annotator) annotate(findings []*finding.Finding) (left int) {
	tickets := report.OpenTickets(a.result)
	var rest []*finding.Finding
	for _, f := range findings {
		i := -1
		if f.Severity == finding.Hold && !a.ticketed[f.Skill] {
			i = slices.IndexFunc(tickets, func(t finding.Ticket) bool { return t.Skill == f.Skill })
		}
		if i >= 0 && a.take(runner.Error) {
			a.print(a.ticket(tickets[i], f))
			a.ticketed[f.Skill] = true
		} else {
			rest = append(rest, f)
		}
	}
	for _, group := range report.ByCause(rest) {
		if a.take(level(group[0].Severity)) {
			a.print(a.finding(group))
		} else {
			left += len(group)
		}
	}
	return left
}

func level(severity finding.Severity) runner.Level {
	switch {
	case severity >= finding.Blocker:
		return runner.Error
	case severity == finding.Major:
		return runner.Warning
	}
	return runner.Notice
}

func (a *annotator) take(level runner.Level) bool {
	a.used[level]++
	return a.used[level] <= runner.MaxAnnotations
}

func (a *annotator) print(annotation runner.Annotation) {
	annotation.File = cmp.Or(a.result.RealPaths[annotation.File], annotation.File)
	a.out.WriteString(annotation.String() + "\n")
}

// say returns a line for each text that is not empty.
func (a *annotator) say(texts ...message.Text) (lines []string) {
	for _, text := range texts {
		if !text.IsZero() {
			lines = append(lines, text.In(a.lang))
		}
	}
	return lines
}

func (a *annotator) finding(group report.Group) runner.Annotation {
	f := group.Lead()
	lines := a.say(f.Message, group.Elsewhere(report.SomePlaces))
	for _, r := range f.Related {
		lines = append(lines, a.say(seeAlso.Of(message.Raw(report.Place(r.Location)), r.Message))...)
	}
	if reason := a.result.Rules[f.Rule].Why; !reason.IsZero() {
		lines = append(lines, a.say(why.Of(reason))...)
	}
	return runner.Annotation{
		Level: level(f.Severity), Title: report.Label(f.Severity, f.Rule, a.lang),
		Lines: append(lines, a.advice(f)...), File: f.Path, Start: f.Start, End: f.End,
	}
}

func (a *annotator) advice(f *finding.Finding) []string {
	lines := a.say(f.Suggestion)
	for line := range strings.Lines(f.Replacement) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines
}

// ticket lists few enough operations that the command at its end survives GitHub's cut.
func (a *annotator) ticket(t finding.Ticket, first *finding.Finding) runner.Annotation {
	const listed, longest = 8, 120
	t.Operations = t.Held()
	lines := a.say(held.Of(message.Raw(t.Skill), message.Names(t.Kinds)), first.Message)
	for _, f := range t.Operations[:min(len(t.Operations), listed)] {
		lines = append(lines, "  "+report.Place(f.Location)+": "+source.Clip(f.Evidence, longest))
	}
	if rest := len(t.Operations) - listed; rest > 0 {
		lines = append(lines, "  "+more.Of(message.Int(rest)).In(a.lang))
	}
	return runner.Annotation{
		Level: runner.Error, Title: finding.HoldCode + " [" + first.Rule + "]", File: first.Path, Start: first.Start, End: first.End,
		Lines: slices.Concat(lines, a.advice(first), a.say(t.Refusal, digest.With(t.Digest), release, message.Raw(t.Command))),
	}
}

func (a *annotator) verdict(left int) []string {
	lines := a.say(verdict.Of(message.Raw(string(a.result.Verdict)), report.Counts(a.result), report.Checked(a.result)))
	if left > 0 {
		lines = append(lines, a.say(overLimit.Of(message.Int(left), message.Int(runner.MaxAnnotations)))...)
	}
	return slices.Concat(lines, a.say(a.result.Notes...), a.say(report.Adoption(a.result)))
}
