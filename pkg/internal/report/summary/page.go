package summary

import (
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
)

// What each part may take, in bytes. Together they leave room for the fixed text under GitHub's limit of 1 MiB,
// and no part can crowd out another.
const (
	ticketBudget    = 160 << 10
	noteBudget      = 20 << 10
	skillBudget     = 120 << 10 // Twice: for skills with findings, and for those without.
	releaseBudget   = 60 << 10
	collisionBudget = 80 << 10
	findingBudget   = 360 << 10
	unknownBudget   = 40 << 10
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
	cells := make([]string, len(columns))
	for i, column := range columns {
		cells[i] = p.cell(column)
	}
	return row(cells...) + strings.Repeat("|---", len(columns)) + "|\n"
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func (p *page) say(text message.Text) string {
	return mdtext.Prose(source.Clip(text.In(p.Lang), longest))
}

func (p *page) cell(text message.Text) string {
	return mdtext.Cell(source.Clip(text.In(p.Lang), longest))
}

func code(text string) string { return mdtext.Code(source.Clip(text, longest)) }

func cellCode(text string) string { return mdtext.CellCode(source.Clip(text, longest)) }

func fence(language, text string) string { return mdtext.Fence(language, source.Clip(text, 4*longest)) }

// link makes Markdown a link to a line of a file, or with line 0 to the file, if the repository has an address.
func (p *page) link(markdown, path string, line int) string {
	outside := strings.HasPrefix(path, "/") || strings.HasPrefix(path, "../")
	if p.FileURL == "" || outside || len(path) > longest {
		return markdown
	}
	target := p.FileURL + report.URI(path)
	if line > 0 {
		target += "?plain=1#L" + strconv.Itoa(line)
	}
	return "[" + markdown + "](" + target + ")"
}

// place returns a location for prose, and cellPlace for a table.
func (p *page) place(loc finding.Location) string {
	return p.link(code(report.Place(loc)), loc.Path, loc.Start.Line)
}

func (p *page) cellPlace(loc finding.Location) string {
	return p.link(cellCode(report.Place(loc)), loc.Path, loc.Start.Line)
}
