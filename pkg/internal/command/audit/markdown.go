package audit

import (
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mermaid"
)

// Limits that keep a page readable. The JSON has everything.
const (
	maxFileRows = 150
	maxNames    = 8
	maxEdges    = 30
	maxEvidence = 100
)

// page is a Markdown report being written.
type page struct {
	out  strings.Builder
	lang message.Lang
	// dir is the folder that paths are shown from.
	dir string
}

// Markdown prints an audit for people to read.
func Markdown(w io.Writer, r *Report, lang message.Lang) error {
	p := &page{lang: lang, dir: "."}
	if len(r.Skills) > 1 {
		p.summary(r)
	}
	for i := range r.Skills {
		p.skill(&r.Skills[i], r.Profile)
	}
	if p.dir = "."; len(r.Other)+len(r.Unverified) > 0 {
		p.heading(1, titleOther)
		if len(r.Other) > 0 {
			p.findings(r.Other)
		}
		if len(r.Unverified) > 0 {
			p.gaps(r.Unverified)
		}
	}
	for _, note := range append(r.Notes[:len(r.Notes):len(r.Notes)], report.Hidden(&finding.Result{Hidden: r.Hidden})) {
		if !note.IsZero() {
			p.paragraph(p.prose(note))
		}
	}
	_, err := io.WriteString(w, strings.TrimRight(p.out.String(), "\n")+"\n")
	return err
}

// say returns one of this package's own sentences, and prose escapes any other, which may quote the repository.
func (p *page) say(text message.Text) string   { return text.In(p.lang) }
func (p *page) prose(text message.Text) string { return mdtext.Prose(text.In(p.lang)) }

func (p *page) write(text string) { p.out.WriteString(text) }

func (p *page) paragraph(text string) { p.write(text + "\n\n") }

func (p *page) heading(level int, title message.Text) {
	p.paragraph(strings.Repeat("#", level) + " " + p.say(title))
}

func (p *page) row(cells ...string) { p.write("| " + strings.Join(cells, " | ") + " |\n") }

func (p *page) header(columns []message.Text) {
	cells := make([]string, len(columns))
	for i, column := range columns {
		cells[i] = p.say(column)
	}
	p.row(cells...)
	p.write(strings.Repeat("|---", len(columns)) + "|\n")
}

// place returns a path, from the skill's folder if it lies there, with its line.
func (p *page) place(name string, line int) string {
	if name == p.dir {
		return name
	}
	if snapshot.Within(name, p.dir) {
		name = snapshot.Relative(name, p.dir)
	}
	if line > 0 {
		name += ":" + strconv.Itoa(line)
	}
	return name
}

func (p *page) names(names []string, code func(string) string) string {
	shown := make([]string, min(len(names), maxNames))
	for i := range shown {
		shown[i] = code(names[i])
	}
	if len(names) > maxNames {
		return p.say(andMore.With(strings.Join(shown, ", "), strconv.Itoa(len(names)-maxNames)))
	}
	return strings.Join(shown, ", ")
}

// tally counts the open findings of each priority, highest first.
func tally(findings []Finding) []string {
	counts := map[Priority]int{}
	for _, f := range findings {
		if f.Open() {
			counts[f.Priority]++
		}
	}
	return []string{strconv.Itoa(counts[High]), strconv.Itoa(counts[Medium]), strconv.Itoa(counts[Low])}
}

func (p *page) summary(r *Report) {
	p.heading(1, titleSummary.Of(message.Int(len(r.Skills))))
	p.header(summaryColumns)
	for _, s := range r.Skills {
		p.row(append([]string{mdtext.Cell(s.Name), mdtext.CellCode(s.Path), string(s.Verdict)}, tally(s.Findings)...)...)
	}
	p.write("\n")
}

func (p *page) skill(s *Skill, profile string) {
	if p.dir = s.Path; len(s.Files) > 0 && s.Files[0].Role == Entry {
		p.dir = path.Dir(s.Path)
	}
	p.heading(1, titleSkill.With(mdtext.Prose(s.Name)))
	p.paragraph(p.say(opening.With(append([]string{mdtext.Code(s.Path), string(s.Verdict), profile}, tally(s.Findings)...)...)))
	p.intent(s)
	p.files(s.Files)
	p.findings(s.Findings)
	p.gaps(s.Unverified)
	p.heading(2, titleOpen)
	if len(s.Questions) == 0 {
		p.paragraph(p.say(noQuestions))
	} else {
		p.paragraph(p.say(openNote))
	}
	p.topics(s.Questions)
	p.heading(2, titleTriage)
	p.paragraph(p.say(triageNote(*s)))
	p.topics(s.Triage)
}

func (p *page) intent(s *Skill) {
	p.heading(2, titleIntent)
	if !s.NotUnderstood.IsZero() {
		p.paragraph(p.say(notUnderstood.With(p.prose(s.NotUnderstood))))
		return
	}
	p.paragraph("> " + mdtext.Prose(s.Intent))
	if len(s.Steps) == 0 {
		p.paragraph(p.say(noStructure))
		return
	}
	if s.Outline {
		p.paragraph(p.say(noProcedure))
	}
	for i, step := range s.Steps {
		marker := "- "
		if step.Listed {
			marker = strconv.Itoa(i+1) + ". "
		}
		line := stepAt.With(mdtext.Prose(step.Title), strconv.Itoa(step.Line))
		if len(step.Uses) > 0 {
			line = withDetail.Of(line, message.Raw(p.names(step.Uses, mdtext.Code)))
		}
		p.write(marker + p.say(line) + "\n")
	}
	p.write("\n")
}

func (p *page) files(files []File) {
	var unread []string
	var edges []mermaid.Edge
	for _, f := range files {
		if !f.Unread.IsZero() {
			unread = append(unread, "- "+p.say(withDetail.With(mdtext.Code(f.Name), p.prose(f.Unread))))
		}
		for _, used := range f.Uses {
			edges = append(edges, mermaid.Edge{From: mermaid.Node{Label: f.Name}, To: mermaid.Node{Label: used}})
		}
	}
	p.heading(2, titleFiles)
	p.paragraph(p.say(filesRead.Of(message.Int(len(files)-len(unread)), message.Int(len(files)))))
	if len(unread) > 0 {
		p.paragraph(p.say(filesUnread))
		p.paragraph(strings.Join(unread, "\n"))
	}
	p.header(fileColumns)
	for _, f := range files[:min(len(files), maxFileRows)] {
		size, reached := sizeLines.Of(message.Int(f.Lines)), no
		if f.Lines == 0 {
			size = sizeBytes.Of(message.Int(f.Bytes))
		}
		if !f.Unread.IsZero() && f.Bytes == 0 {
			size = message.Text{}
		}
		if f.Reached {
			reached = yes
		}
		p.row(mdtext.CellCode(f.Name), p.say(roles[f.Role]), p.say(size), p.say(reached), p.names(f.Uses, mdtext.CellCode))
	}
	if p.write("\n"); len(files) > maxFileRows {
		p.paragraph(p.say(filesCut.Of(message.Int(len(files) - maxFileRows))))
	}
	if len(edges) > 0 && len(edges) <= maxEdges {
		p.write(mdtext.Fence("mermaid", mermaid.DrawArrows(edges)) + "\n")
	}
}

func (p *page) findings(findings []Finding) {
	p.heading(2, titleFound)
	if len(findings) == 0 {
		p.paragraph(p.say(noFindings))
		return
	}
	p.header(findingColumns)
	for _, f := range findings {
		severity := p.say(f.Severity.Label())
		if f.Released {
			severity += ", " + p.say(released)
		}
		p.row(strconv.Itoa(f.Number), fmt.Sprintf("%d %s", f.Dimension, p.say(f.Dimension.Name())), mdtext.CellCode(f.Rule)+" "+mdtext.Cell(f.Message.In(p.lang)),
			mdtext.CellCode(p.place(f.Path, f.Start.Line)), p.say(withNote.With(string(f.Priority), severity)), p.say(statuses[f.Certainty]))
	}
	p.write("\n")
	p.paragraph(p.say(nextSteps))
	for _, f := range findings {
		p.advice(f)
	}
}

func (p *page) advice(f Finding) {
	parts := []string{"**" + strconv.Itoa(f.Number) + ".**"}
	if f.Evidence != "" {
		parts = append(parts, mdtext.Code(source.Clip(f.Evidence, maxEvidence))+" →")
	}
	if f.Released {
		p.paragraph(strings.Join(append(parts, p.say(wasReleased)), " "))
		return
	}
	p.paragraph(strings.Join(append(parts, p.prose(f.Suggestion)), " "))
	if f.Replacement != "" {
		p.write(mdtext.Fence("", f.Replacement) + "\n")
	}
	if f.Fix != nil && f.Fix.Safe {
		p.paragraph(p.say(safeFix.Of(message.Int(f.Number))))
	} else if f.Fix != nil && !f.Fix.Gate {
		p.paragraph(p.say(unsafeFix.Of(message.Int(f.Number))))
	}
}

func (p *page) gaps(gaps []Gap) {
	p.heading(2, titleGaps)
	if len(gaps) == 0 {
		p.paragraph(p.say(noGaps))
		return
	}
	for _, g := range gaps {
		what := mdtext.Code(p.place(g.Path, g.Line))
		if g.Command != "" {
			what += " " + mdtext.Code(g.Command)
		}
		line := cannotVerify.With(what, p.prose(g.Reason))
		if len(g.Rules) > 0 {
			line = withNote.Of(line, message.Raw(p.names(g.Rules, mdtext.Code)))
		}
		p.write("- " + p.say(line) + "\n")
	}
	p.write("\n")
}

func (p *page) topics(topics []Topic) {
	for _, t := range topics {
		p.paragraph(p.say(topicLine.With(p.prose(t.Title), p.prose(t.Text))))
		for _, f := range t.Facts {
			line := message.Raw(p.prose(f.Text))
			if f.Path != "" {
				line = withNote.Of(line, message.Raw(mdtext.Code(p.place(f.Path, f.Line))))
			}
			if f.Quote != "" {
				line = withDetail.Of(line, message.Raw(mdtext.Code(f.Quote)))
			}
			p.write("- " + p.say(line) + "\n")
		}
		if len(t.Facts) > 0 {
			p.write("\n")
		}
	}
}
