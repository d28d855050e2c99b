// Package collisions prints ranked pairs of skills as text, JSON or a Mermaid chart.
package collisions

import (
	"fmt"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap/shortlist"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

var (
	pairLine     = message.New("{0} and {1}", "{0} 与 {1}")
	fixLine      = message.New("fix: {0}", "修复：{0}")
	declaredLine = message.Fixed("declared: one of them names the other", "已声明：其中一方点名了另一方")
	acceptedLine = message.New("accepted in the config: {0}", "配置中已接受：{0}")
	noteLine     = message.New("note: {0}", "注意：{0}")
	noPairs      = message.New("No pair scores {1} or more among {0} {0|skill or command|skills and commands}.", "在 {0} 个技能和命令中，没有一对的得分达到 {1}。")
	totals       = message.New("{1} HIGH, {2} MED and {3} LOW among {0} skills and commands.", "在 {0} 个技能和命令中，HIGH {1} 对，MED {2} 对，LOW {3} 对。")
	estimate     = message.Fixed("Scores compare wording; they are not a model's choice.", "得分只比较措辞，并不代表模型的实际选择。")
	omitted      = message.New("{0} more {0|pair is|pairs are} not shown; --limit 0 lists all.", "另有 {0} 对未显示；使用 --limit 0 可全部列出。")
	settled      = message.New("{0} declared or accepted {0|pair is|pairs are} left out; --declared lists {0|it|them}.",
		"已略去 {0} 对已声明或已接受的技能；使用 --declared 可列出。")

	styles = map[overlap.Level]text.Style{overlap.High: text.Red, overlap.Med: text.Yellow, overlap.Low: text.Dim}
)

// printPairs prints a list for people at a terminal, the highest score first.
func printPairs(p *text.Printer, list *shortlist.List) {
	for _, e := range list.Entries {
		p.Line(p.Paint(styles[e.Level()], fmt.Sprintf("%-4s %3d", e.Level(), e.Score)) + "  " + p.Paint(text.Bold, p.Say(pairLine.With(label(e.A, e.B), label(e.B, e.A)))))
		for _, d := range [...]*registry.Definition{e.A, e.B} {
			p.Line("  " + p.Paint(text.Dim, source.Printable(d.Display())))
		}
		for _, signal := range e.Signals {
			p.Line("  - " + p.Say(signal.Detail))
		}
		p.Line("  " + p.Paint(text.Green, p.Say(outcome(e))) + "\n")
	}
	for _, closing := range closingLines(list) {
		p.Line(p.Say(closing))
	}
}

// label is a definition's name, with its plugin's if the other has the same.
func label(d, other *registry.Definition) string {
	if handle := overlap.Handle(d, other); !strings.HasPrefix(d.Display(), handle) || d.Name == "" {
		return handle
	}
	return d.Name
}

func outcome(e shortlist.Entry) message.Text {
	switch {
	case e.Accepted != "":
		return acceptedLine.With(e.Accepted)
	case e.Declared:
		return declaredLine
	}
	return fixLine.Of(e.Fix)
}

func closingLines(list *shortlist.List) (lines []message.Text) {
	for _, note := range list.Notes {
		lines = append(lines, noteLine.Of(note))
	}
	if len(list.Entries) == 0 {
		lines = append(lines, noPairs.Of(message.Int(list.Scanned), message.Int(list.MinScore)))
	} else {
		count := func(level overlap.Level) message.Text { return message.Int(list.Counts[level]) }
		lines = append(lines, message.Sentences(totals.Of(message.Int(list.Scanned), count(overlap.High), count(overlap.Med), count(overlap.Low)), estimate))
	}
	if list.Omitted > 0 {
		lines = append(lines, omitted.Of(message.Int(list.Omitted)))
	}
	if list.Settled > 0 {
		lines = append(lines, settled.Of(message.Int(list.Settled)))
	}
	return lines
}
