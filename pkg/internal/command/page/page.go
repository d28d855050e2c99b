// Package page lays out a long-form report once, and writes it as Markdown or as plain text.
// Everything that it is given is text: only [Page.Markup] and [Page.MarkupTable] take Markdown.
package page

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
)

// Cell is one cell of a table.
type Cell struct {
	text message.Text
	code bool
	// opens says that the text starts a sentence.
	opens bool
}

// Text returns a cell of prose.
func Text(text message.Text) Cell { return Cell{text: text} }

var fullStop = message.New("{0}.", "{0}。")

// Sentences returns a cell of the texts that are not empty, each closed with a full stop if it has none.
func Sentences(texts ...message.Text) Cell {
	closed := make([]message.Text, len(texts))
	for i, text := range texts {
		last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text.String(), `"`))
		if closed[i] = text; !text.IsZero() && !strings.ContainsRune(".:?!。", last) {
			closed[i] = fullStop.Of(text)
		}
	}
	return Cell{text: message.Sentences(closed...), opens: true}
}

// Raw returns a cell of prose that is not translated.
func Raw(text string) Cell { return Text(message.Raw(text)) }

// Int returns a cell with a number.
func Int(n int) Cell { return Text(message.Int(n)) }

// Code returns a cell with a path, a command or a quotation.
func Code(text string) Cell { return Cell{text: message.Raw(text), code: true} }

var (
	// None stands in for an empty list.
	None = message.Fixed("None.", "无。")
	// Answers are the words for true and false.
	Answers = map[bool]message.Text{true: message.Fixed("yes", "是"), false: message.Fixed("no", "否")}
)

// YesNo returns a cell that says yes or no.
func YesNo(truth bool) Cell { return Text(Answers[truth]) }

// IsZero reports whether the cell is empty.
func (c Cell) IsZero() bool { return c.text.IsZero() }

// Fact is a label and its value.
type Fact struct {
	Label message.Text
	Value Cell
}

// Page is a report that is being laid out.
type Page struct {
	Lang     message.Lang
	markdown bool
	out      strings.Builder
}

// New returns an empty page, in Markdown or else in plain text.
func New(lang message.Lang, markdown bool) *Page { return &Page{Lang: lang, markdown: markdown} }

// Print writes the page.
func (p *Page) Print(w io.Writer) error {
	_, err := io.WriteString(w, p.out.String())
	return err
}

// Markup adds lines as they are, after a blank one. The caller has escaped whatever they quote.
func (p *Page) Markup(lines ...string) {
	if len(lines) == 0 {
		return
	}
	if p.out.Len() > 0 {
		p.out.WriteByte('\n')
	}
	for _, line := range lines {
		p.out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

// openers are the words that findings start with, and that are no names, so that they may take a capital.
var openers = strings.Fields("a add an by description it no nothing step the there this your")

func (p *Page) inline(c Cell, inTable bool) string {
	text := c.text.In(p.Lang)
	if first, _, _ := strings.Cut(text, " "); c.opens && slices.Contains(openers, first) {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	switch {
	case !p.markdown:
		return source.Printable(text)
	case c.code && inTable:
		return mdtext.CellCode(text)
	case c.code:
		return mdtext.Code(text)
	case inTable:
		return mdtext.Cell(text)
	default:
		return mdtext.Prose(text)
	}
}

// Heading adds a heading. The title is level 1.
func (p *Page) Heading(level int, text message.Text) {
	said := p.inline(Text(text), false)
	switch {
	case p.markdown:
		p.Markup(strings.Repeat("#", level) + " " + said)
	case level < 3:
		p.Markup(said, strings.Repeat("=-"[level-1:level], columns(said)))
	default:
		p.Markup(said)
	}
}

// Say adds a paragraph of the sentences that are not empty.
func (p *Page) Say(sentences ...message.Text) {
	if c := Sentences(sentences...); !c.IsZero() {
		p.Markup(p.inline(c, false))
	}
}

// List adds a list with bullets.
func (p *Page) List(items []message.Text) { p.list(items, func(int) string { return "- " }) }

// Steps adds a numbered list.
func (p *Page) Steps(items []message.Text) {
	p.list(items, func(i int) string { return strconv.Itoa(i+1) + ". " })
}

func (p *Page) list(items []message.Text, marker func(int) string) {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = marker(i) + p.inline(Text(item), false)
	}
	p.Markup(lines...)
}

// Facts adds labelled values, leaving out empty ones.
func (p *Page) Facts(facts ...Fact) {
	var lines []string
	for _, f := range facts {
		if !f.Value.IsZero() {
			lines = append(lines, "- "+message.Labelled.With(p.inline(Text(f.Label), false), p.inline(f.Value, false)).In(p.Lang))
		}
	}
	p.Markup(lines...)
}

// Fence adds text to be copied exactly.
func (p *Page) Fence(language, text string) {
	if p.markdown {
		p.Markup(strings.TrimSuffix(mdtext.Fence(language, text), "\n"))
		return
	}
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = "    " + source.Printable(line)
	}
	p.Markup(lines...)
}

// Table adds a table, unless it has no rows. Each row has a cell for each header.
func (p *Page) Table(header []message.Text, rows [][]Cell) {
	if len(rows) == 0 {
		return
	}
	grid := jsonreport.Map(append([][]Cell{jsonreport.Map(header, Text)}, rows...), func(row []Cell) []string {
		return jsonreport.Map(row, func(c Cell) string { return p.inline(c, true) })
	})
	if p.markdown {
		p.MarkupTable(jsonreport.Map(grid[0], message.Raw), grid[1:])
	} else {
		p.Markup(aligned(grid)...)
	}
}

// MarkupTable adds a table whose header and cells are Markdown.
func (p *Page) MarkupTable(header []message.Text, rows [][]string) {
	lines := jsonreport.Map(rows, func(cells []string) string { return mdtext.Row(cells...) })
	p.Markup(strings.TrimSuffix(mdtext.Header(jsonreport.Texts(header, p.Lang)...)+strings.Join(lines, ""), "\n"))
}

// aligned pads cells into columns, and wraps those that are too wide for one.
func aligned(grid [][]string) (lines []string) {
	widest := max(96/max(len(grid[0])-1, 1), 48)
	widths := make([]int, len(grid[0]))
	for _, row := range grid {
		for i, cell := range row {
			row[i] = secret.Mask(cell) // Wrapping could part a password from the words that announce it.
			widths[i] = min(max(widths[i], columns(cell)), widest)
		}
	}
	for _, row := range grid {
		for more := true; more; {
			var line strings.Builder
			more = false
			for i := range row {
				var part string
				part, row[i] = cut(row[i], widths[i])
				line.WriteString(part + strings.Repeat(" ", widths[i]-columns(part)+2))
				more = more || row[i] != ""
			}
			lines = append(lines, source.Defuse(line.String()))
		}
	}
	return lines
}

// cut returns as much of a text as fits in some columns, ending at a space where there is one, and the rest.
func cut(text string, limit int) (fits, rest string) {
	space := 0
	for i, r := range text {
		if r == ' ' {
			space = i
		}
		if limit -= runeColumns(r); limit < 0 {
			if space > 0 {
				return text[:space], text[space+1:]
			}
			return text[:i], text[i:]
		}
	}
	return text, ""
}

func columns(text string) (count int) {
	for _, r := range text {
		count += runeColumns(r)
	}
	return count
}

func runeColumns(r rune) int {
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}
