// Package routes prints where prompts would go, and the outcomes of trigger tests.
package routes

import (
	"fmt"
	"io"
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

type printer struct {
	out strings.Builder
	text.Options
}

func (p *printer) line(line string) { p.out.WriteString(line + "\n") }

func (p *printer) say(t message.Text) string { return source.Printable(t.In(p.Lang)) }

func (p *printer) flush(w io.Writer) error {
	p.line(p.Paint(text.Dim, p.say(route.Caveat)))
	_, err := io.WriteString(w, p.out.String())
	return err
}

func quote(prompt string) string {
	return `"` + source.Printable(source.Clip(source.OneLine(prompt), maxPrompt)) + `"`
}

// WriteRoutes prints each prompt's best matches, with the words that decided them.
func WriteRoutes(w io.Writer, routes []route.Route, limit int, options text.Options) error {
	p := &printer{Options: options}
	for _, r := range routes {
		p.line(p.Paint(text.Bold, quote(r.Prompt)))
		if len(r.Matches) == 0 {
			p.line("  " + p.say(noMatch))
		}
		for i, m := range r.Matches[:min(len(r.Matches), limit)] {
			name := source.Printable(m.Name)
			if i == 0 {
				name = p.Paint(text.Green, name)
			}
			p.line(fmt.Sprintf("%3d. %5s  %s  %s", i+1, route.FormatScore(m.Score), name, p.Paint(text.Dim, source.Printable(m.Display()))))
			p.line(fmt.Sprintf("%12s%s", "", p.reasons(&m)))
		}
		p.line("")
	}
	return p.flush(w)
}

func (p *printer) reasons(m *route.Match) string {
	if m.Typed {
		return p.say(typed)
	}
	var byField [len(inField)][]string
	for _, word := range m.Words {
		byField[word.Field] = append(byField[word.Field], word.Text)
	}
	var reasons []string
	for field, words := range byField {
		if len(words) > 0 {
			reasons = append(reasons, p.say(inField[field].With(strings.Join(words, ", "))))
		}
	}
	if m.Excluded != "" {
		reasons = append(reasons, p.say(excludes.With(m.Excluded)))
	}
	return strings.Join(reasons, "; ")
}

// WriteTests prints the failed tests, or with verbose all of them, and the totals.
func WriteTests(w io.Writer, outcomes []route.Outcome, verbose bool, options text.Options) error {
	p := &printer{Options: options}
	for _, o := range outcomes {
		if o.Status != route.Failed && !verbose {
			continue
		}
		p.line(fmt.Sprintf("%s %s:%d", p.Paint(styles[o.Status], p.say(labels[o.Status])), source.Printable(o.File.Path), o.Line()))
		p.line(fmt.Sprintf("  %s\n  %s", quote(o.Prompt), p.say(o.Explain())))
		if o.Status == route.Failed && o.Reached != nil {
			p.line(fmt.Sprintf("  %s", p.Paint(text.Dim, p.say(decidedBy.With(p.reasons(o.Reached))))))
		}
		p.line("")
	}
	tally, style := route.Count(outcomes), text.Green
	if tally.Failed > 0 {
		style = text.Red
	}
	p.line(p.Paint(style, p.say(totals.Of(message.Int(len(outcomes)), message.Int(tally.Passed), message.Int(tally.Failed), message.Int(tally.Skipped)))))
	return p.flush(w)
}
