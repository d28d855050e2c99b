package summary

import (
	"cmp"
	"io/fs"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
)

// longest bounds one piece of repository text, in code points, so that no single entry is over a budget.
const longest = 1000

var notShown = message.New("{0} more {0|is|are} not shown, to keep this page within GitHub's limit.", "为不超出 GitHub 的页面大小限制，另有 {0} 项未显示。")

type page struct {
	Options
	result *finding.Result
	out    strings.Builder
}

// block adds Markdown that ends with an empty line. Empty text adds nothing.
func (p *page) block(markdown string) {
	if markdown != "" {
		p.out.WriteString(strings.TrimRight(markdown, "\n") + "\n\n")
	}
}

func (p *page) heading(text message.Text) { p.block("### " + p.say(text)) }

// share returns the budget of the next part, in bytes: a percentage of what the page has left, so that no part can
// crowd out those after it.
func (p *page) share(percent int) int {
	const fixedText = 12 << 10 // Headings, the heads of tables, a diagram and the last line.
	return (p.Limit - fixedText - p.out.Len()) * percent / 100
}

// list renders the first entries that fit a budget, and says how many did not.
func list[T any](p *page, budget int, entries []T, render func(T) string) string {
	var out strings.Builder
	for i, entry := range entries {
		text := render(entry)
		if out.Len()+len(text) > budget {
			return out.String() + "\n" + p.say(notShown.Of(message.Int(len(entries)-i))) + "\n"
		}
		out.WriteString(text)
	}
	return out.String()
}

// fold hides Markdown behind a label, which must be triggerlint's own words.
func (p *page) fold(label message.Text, markdown string) string {
	return "<details><summary>" + label.In(p.Lang) + "</summary>\n\n" + strings.TrimRight(markdown, "\n") + "\n\n</details>\n"
}

func (p *page) header(columns ...message.Text) string {
	return mdtext.Header(jsonreport.Map(columns, p.cell)...)
}

func (p *page) say(text message.Text) string {
	return mdtext.Prose(source.Clip(text.In(p.Lang), longest))
}

func (p *page) cell(text message.Text) string {
	return mdtext.Cell(source.Clip(text.In(p.Lang), longest))
}

func code(text string) string { return mdtext.Code(source.Clip(text, longest)) }

func cellCode(text string) string { return mdtext.CellCode(source.Clip(text, longest)) }

func fence(language, text string) string { return mdtext.Fence(language, source.Clip(text, 4*longest)) }

func spot(loc finding.Location) report.Spot { return report.Spot{Path: loc.Path, Line: loc.Start.Line} }

func (p *page) place(loc finding.Location) string { return p.link(spot(loc), code) }

// link shows a spot in some style, as a link if the repository has an address.
func (p *page) link(at report.Spot, style func(string) string) string {
	if !p.canLink(at) {
		return style(at.String())
	}
	address, there := p.Links.Head(report.Spot{Path: cmp.Or(p.result.RealPaths[at.Path], at.Path), Line: at.Line})
	at.Line = there.Line
	return "[" + style(at.String()) + "](" + address + ")"
}

// baseLink is link for what the change removes.
func (p *page) baseLink(at report.Spot, style func(string) string) string {
	if !p.canLink(at) {
		return style(at.String())
	}
	return "[" + style(at.String()) + "](" + p.Links.Base(at) + ")"
}

func (p *page) canLink(at report.Spot) bool {
	return p.Links != nil && fs.ValidPath(at.Path) && len(at.Path) <= longest
}
