// Package routes prints where prompts would go, and the outcomes of trigger tests.
package routes

import (
	"fmt"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
)

const maxPrompt = 110

var (
	noMatch  = message.Fixed("no skill's name, description or triggers share a word with it", "没有任何技能的名称、描述或触发条件与它有相同的词")
	typed    = message.Fixed("called by name", "按名称直接调用")
	excludes = message.New("score halved, since it excludes \"{0}\"", "得分减半，因为它排除了“{0}”")
	inField  = [...]*message.Template{
		route.Name:        message.New("name: {0}", "名称：{0}"),
		route.Description: message.New("description: {0}", "描述：{0}"),
		route.Triggers:    message.New("triggers: {0}", "触发条件：{0}"),
		route.Body:        message.New("body: {0}", "正文：{0}"),
	}
	labels = map[route.Status]message.Text{
		route.Passed: message.Fixed("pass", "通过"), route.Failed: message.Fixed("FAIL", "失败"), route.Skipped: message.Fixed("skip", "跳过"),
	}
	styles    = map[route.Status]text.Style{route.Passed: text.Green, route.Failed: text.Red, route.Skipped: text.Dim}
	decidedBy = message.New("decided by {0}", "决定因素：{0}")
	totals    = message.New("{0} {0|test|tests}: {1} passed, {2} failed, {3} skipped.", "共 {0} 个测试：{1} 个通过，{2} 个失败，{3} 个跳过。")
)

func quote(prompt string) string {
	return `"` + source.Printable(source.Clip(source.OneLine(prompt), maxPrompt)) + `"`
}

// printRoutes prints each prompt's best matches, with the words that decided them.
func printRoutes(p *text.Printer, routes []route.Route) {
	for _, r := range routes {
		p.Line(p.Paint(text.Bold, quote(r.Prompt)))
		if len(r.Matches) == 0 {
			p.Line("  " + p.Say(noMatch))
		}
		for i, m := range r.Matches {
			name := source.Printable(m.Name)
			if i == 0 {
				name = p.Paint(text.Green, name)
			}
			p.Line(fmt.Sprintf("%3d. %5s  %s  %s", i+1, route.FormatScore(m.Score), name, p.Paint(text.Dim, source.Printable(m.Display()))))
			p.Line(fmt.Sprintf("%12s%s", "", reasonsFor(p, &m)))
		}
		p.Line("")
	}
	p.Line(p.Paint(text.Dim, p.Say(route.Caveat)))
}

func reasonsFor(p *text.Printer, m *route.Match) string {
	if m.Typed {
		return p.Say(typed)
	}
	var byField [len(inField)][]string
	for _, word := range m.Words {
		byField[word.Field] = append(byField[word.Field], word.Text)
	}
	var reasons []string
	for field, words := range byField {
		if len(words) > 0 {
			reasons = append(reasons, p.Say(inField[field].With(strings.Join(words, ", "))))
		}
	}
	if m.Excluded != "" {
		reasons = append(reasons, p.Say(excludes.With(m.Excluded)))
	}
	return strings.Join(reasons, "; ")
}

// printTests prints the failed tests, or with verbose all of them, and the totals.
func printTests(p *text.Printer, outcomes []route.Outcome, verbose bool) {
	for _, o := range outcomes {
		if o.Status != route.Failed && !verbose {
			continue
		}
		p.Line(fmt.Sprintf("%s %s:%d", p.Paint(styles[o.Status], p.Say(labels[o.Status])), source.Printable(o.File.Path), o.Line()))
		p.Line(fmt.Sprintf("  %s\n  %s", quote(o.Prompt), p.Say(o.Explain())))
		if o.Status == route.Failed && o.Reached != nil {
			p.Line(fmt.Sprintf("  %s", p.Paint(text.Dim, p.Say(decidedBy.With(reasonsFor(p, o.Reached))))))
		}
		p.Line("")
	}
	tally, style := route.Count(outcomes), text.Green
	if tally.Failed > 0 {
		style = text.Red
	}
	p.Line(p.Paint(style, p.Say(totals.Of(message.Int(len(outcomes)), message.Int(tally.Passed), message.Int(tally.Failed), message.Int(tally.Skipped)))))
	p.Line(p.Paint(text.Dim, p.Say(route.Caveat)))
}
