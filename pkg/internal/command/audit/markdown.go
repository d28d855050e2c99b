package audit

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/command/page"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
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

// sheet is the audit on a page of Markdown.
type sheet struct {
	*page.Page
	// dir is the folder that paths are shown from.
	dir string
}

// layOut sets the audit out for people to read.
func (r *Report) layOut(on *page.Page) {
	p := &sheet{on, "."}
	if len(r.Skills) > 1 {
		p.Heading(1, titleSummary.Of(message.Int(len(r.Skills))))
		p.MarkupTable(summaryColumns, jsonreport.Map(r.Skills, func(s Skill) []string {
			return append([]string{mdtext.Cell(s.Name), mdtext.CellCode(s.Path), string(s.Verdict)}, tally(s.Findings)...)
		}))
	}
	for i := range r.Skills {
		p.skill(&r.Skills[i], r.Profile)
	}
	if p.dir = "."; len(r.Other)+len(r.Unverified) > 0 {
		p.Heading(1, titleOther)
		if len(r.Other) > 0 {
			p.findings(r.Other)
		}
		if len(r.Unverified) > 0 {
			p.gaps(r.Unverified)
		}
	}
	for _, note := range append(slices.Clip(r.Notes), report.Hidden(&finding.Result{Hidden: r.Hidden})) {
		if !note.IsZero() {
			p.Markup(p.prose(note))
		}
	}
}

// say returns one of this package's own sentences, and prose escapes any other, which may quote the repository.
func (p *sheet) say(text message.Text) string   { return text.In(p.Lang) }
func (p *sheet) prose(text message.Text) string { return mdtext.Prose(text.In(p.Lang)) }

func (p *sheet) paragraph(own message.Text) { p.Markup(p.say(own)) }

// place returns a path, from the skill's folder if it lies there, with its line.
func (p *sheet) place(name string, line int) string {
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

func (p *sheet) names(names []string, code func(string) string) string {
	shown := strings.Join(jsonreport.Map(names[:min(len(names), maxNames)], code), ", ")
	if len(names) > maxNames {
		return p.say(andMore.With(shown, strconv.Itoa(len(names)-maxNames)))
	}
	return shown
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

func (p *sheet) skill(s *Skill, profile string) {
	if p.dir = s.Path; len(s.Files) > 0 && s.Files[0].Role == Entry {
		p.dir = path.Dir(s.Path)
	}
	p.Markup("# " + p.say(titleSkill.With(mdtext.Prose(s.Name))))
	p.paragraph(opening.With(append([]string{mdtext.Code(s.Path), string(s.Verdict), profile}, tally(s.Findings)...)...))
	p.intent(s)
	p.files(s.Files)
	p.findings(s.Findings)
	p.gaps(s.Unverified)
	p.Heading(2, titleOpen)
	if len(s.Questions) == 0 {
		p.paragraph(noQuestions)
	} else {
		p.paragraph(openNote)
	}
	p.topics(s.Questions)
	p.Heading(2, titleTriage)
	p.paragraph(triageNote(*s))
	p.topics(s.Triage)
}

func (p *sheet) intent(s *Skill) {
	p.Heading(2, titleIntent)
	if !s.NotUnderstood.IsZero() {
		p.paragraph(notUnderstood.With(p.prose(s.NotUnderstood)))
		return
	}
	p.Markup("> " + mdtext.Prose(s.Intent))
	if len(s.Steps) == 0 {
		p.paragraph(noStructure)
		return
	}
	if s.Outline {
		p.paragraph(noProcedure)
	}
	var lines []string
	for i, step := range s.Steps {
		marker := "- "
		if step.Listed {
			marker = strconv.Itoa(i+1) + ". "
		}
		line := stepAt.With(mdtext.Prose(step.Title), strconv.Itoa(step.Line))
		if len(step.Uses) > 0 {
			line = message.Labelled.Of(line, message.Raw(p.names(step.Uses, mdtext.Code)))
		}
		lines = append(lines, marker+p.say(line))
	}
	p.Markup(lines...)
}

func (p *sheet) files(files []File) {
	var unread []string
	var edges []mermaid.Edge
	for _, f := range files {
		if !f.Unread.IsZero() {
			unread = append(unread, "- "+p.say(message.Labelled.With(mdtext.Code(f.Name), p.prose(f.Unread))))
		}
		for _, used := range f.Uses {
			edges = append(edges, mermaid.Edge{From: mermaid.Node{Label: f.Name}, To: mermaid.Node{Label: used}, Line: mermaid.Arrow})
		}
	}
	p.Heading(2, titleFiles)
	p.paragraph(filesRead.Of(message.Int(len(files)-len(unread)), message.Int(len(files))))
	if len(unread) > 0 {
		p.paragraph(filesUnread)
		p.Markup(unread...)
	}
	p.MarkupTable(fileColumns, jsonreport.Map(files[:min(len(files), maxFileRows)], func(f File) []string {
		size := sizeLines.Of(message.Int(f.Lines))
		if f.Lines == 0 {
			size = sizeBytes.Of(message.Int(f.Bytes))
		}
		if !f.Unread.IsZero() && f.Bytes == 0 {
			size = message.Text{}
		}
		return []string{mdtext.CellCode(f.Name), p.say(roles[f.Role]), p.say(size), p.say(page.Answers[f.Reached]), p.names(f.Uses, mdtext.CellCode)}
	}))
	if len(files) > maxFileRows {
		p.paragraph(filesCut.Of(message.Int(len(files) - maxFileRows)))
	}
	if len(edges) > 0 && len(edges) <= maxEdges {
		p.Fence("mermaid", mermaid.Draw(edges))
	}
}

func (p *sheet) findings(findings []Finding) {
	p.Heading(2, titleFound)
	if len(findings) == 0 {
		p.paragraph(noFindings)
		return
	}
	p.MarkupTable(findingColumns, jsonreport.Map(findings, func(f Finding) []string {
		severity := p.say(f.Severity.Label())
		if f.Released {
			severity += ", " + p.say(released)
		}
		return []string{strconv.Itoa(f.Number), fmt.Sprintf("%d %s", f.Dimension, p.say(f.Dimension.Name())), mdtext.CellCode(f.Rule) + " " + mdtext.Cell(f.Message.In(p.Lang)),
			mdtext.CellCode(p.place(f.Path, f.Start.Line)), p.say(message.Bracketed.With(string(f.Priority), severity)), p.say(statuses[f.Certainty])}
	}))
	p.paragraph(nextSteps)
	for _, f := range findings {
		p.advice(f)
	}
}

func (p *sheet) advice(f Finding) {
	parts := []string{"**" + strconv.Itoa(f.Number) + ".**"}
	if f.Evidence != "" {
		parts = append(parts, mdtext.Code(source.Clip(f.Evidence, maxEvidence))+" →")
	}
	if f.Released {
		p.Markup(strings.Join(append(parts, p.say(wasReleased)), " "))
		return
	}
	p.Markup(strings.Join(append(parts, p.prose(f.Suggestion)), " "))
	if f.Replacement != "" {
		p.Fence("", f.Replacement)
	}
	if f.Fix != nil && f.Fix.Safe {
		p.paragraph(safeFix.Of(message.Int(f.Number)))
	} else if f.Fix != nil && !f.Fix.Gate {
		p.paragraph(unsafeFix.Of(message.Int(f.Number)))
	}
}

func (p *sheet) gaps(gaps []Gap) {
	p.Heading(2, titleGaps)
	if len(gaps) == 0 {
		p.paragraph(noGaps)
		return
	}
	p.Markup(jsonreport.Map(gaps, func(g Gap) string {
		what := mdtext.Code(p.place(g.Path, g.Line))
		if g.Command != "" {
			what += " " + mdtext.Code(g.Command)
		}
		line := cannotVerify.With(what, p.prose(g.Reason))
		if len(g.Rules) > 0 {
			line = message.Bracketed.Of(line, message.Raw(p.names(g.Rules, mdtext.Code)))
		}
		return "- " + p.say(line)
	})...)
}

func (p *sheet) topics(topics []Topic) {
	for _, t := range topics {
		p.paragraph(topicLine.With(p.prose(t.Title), p.prose(t.Text)))
		p.Markup(jsonreport.Map(t.Facts, func(f Fact) string {
			line := message.Raw(p.prose(f.Text))
			if f.Path != "" {
				line = message.Bracketed.Of(line, message.Raw(mdtext.Code(p.place(f.Path, f.Line))))
			}
			if f.Quote != "" {
				line = message.Labelled.Of(line, message.Raw(mdtext.Code(f.Quote)))
			}
			return "- " + p.say(line)
		})...)
	}
}
