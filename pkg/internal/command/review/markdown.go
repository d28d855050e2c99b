package review

import (
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/page"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// LayOut sets out each review and, for several, a summary table after them.
func (all *Report) LayOut(p *page.Page) {
	for _, r := range all.Reviews {
		s := sheet{p, r, all.Rules}
		p.Heading(1, message.Raw(r.Title()))
		p.Say(notice)
		for _, section := range []func(){s.fileRead, s.findings, s.coverage, s.replacements, s.overlap, s.unknowns, s.embedded, s.verdict} {
			section()
		}
	}
	if len(all.Reviews) > 1 {
		p.Heading(1, summaryTitle.Of(message.Int(len(all.Reviews))))
		p.Table(summaryHeader, jsonreport.Map(all.Reviews, summaryRow))
	}
	if len(all.Elsewhere) > 0 {
		p.Heading(2, elsewhereTitle)
		p.Table([]message.Text{severityLabel, ruleLabel, locationLabel, problemLabel}, jsonreport.Map(all.Elsewhere, func(f *finding.Finding) []page.Cell {
			return []page.Cell{page.Text(f.Severity.Label()), page.Raw(f.Rule), page.Code(report.Place(f.Location)), page.Sentences(f.Message, f.Suggestion)}
		}))
	}
	p.Say(all.Notes...)
}

func summaryRow(r *Review) []page.Cell {
	row := []page.Cell{page.Raw(r.Name), page.Code(r.Path), page.Raw(string(r.Verdict))}
	for severity := finding.Hold; severity >= finding.Advisory; severity-- {
		row = append(row, page.Int(len(r.IDs(severity))))
	}
	total := r.Total()
	return append(row, page.Int(len(total.Pass)), page.Int(len(total.Fail)), page.Int(len(total.Unknown)))
}

// sheet is one review on a page.
type sheet struct {
	*page.Page
	r     *Review
	rules map[string]finding.RuleInfo
}

// joined lists texts that may hold commas, or says that there are none.
func joined(items []message.Text) message.Text {
	const most = 40
	if len(items) == 0 {
		return nothing
	}
	text := items[0]
	for _, item := range items[1:min(len(items), most)] {
		text = message.Semicolon.Of(text, item)
	}
	if len(items) > most {
		return andMore.Of(text, message.Int(len(items)-most))
	}
	return text
}

func (s sheet) fileRead() {
	read := s.r.Read
	counted := func(count *int) page.Cell {
		if count == nil {
			return page.Text(unknown)
		}
		return page.Text(characters.Of(message.Int(*count)))
	}
	folder := page.Text(unknown)
	if read.Folder != "" {
		folder = page.Code(read.Folder)
	}
	headings := joined(jsonreport.Map(read.Headings, func(h Heading) message.Text { return message.Raw(h.Text) }))
	references := referencesOf(read)
	if read.Body == nil && len(read.Headings) == 0 {
		headings = unknown
	}
	if read.Body == nil && len(read.References) == 0 {
		references = unknown
	}
	on := 0
	for _, a := range s.r.Coverage {
		if a.ID != Own {
			on += a.Checked()
		}
	}
	s.Heading(2, readTitle)
	s.Facts(
		page.Fact{Label: fileLabel, Value: page.Code(s.r.Path)}, page.Fact{Label: folderLabel, Value: folder},
		page.Fact{Label: partLabel, Value: page.Text(partNames[read.Part])},
		page.Fact{Label: frontLabel, Value: counted(read.FrontMatter)}, page.Fact{Label: bodyLabel, Value: counted(read.Body)},
		page.Fact{Label: descriptionLabel, Value: counted(read.Description)},
		page.Fact{Label: headingsLabel, Value: page.Text(headings)}, page.Fact{Label: referencesLabel, Value: page.Text(references)},
		page.Fact{Label: ruleSetLabel, Value: page.Text(ruleSet.Of(message.Raw(string(read.Profile)), message.Int(on), message.Int(len(Codes()))))},
		page.Fact{Label: deviationsLabel, Value: page.Text(joined(read.Deviations))},
		page.Fact{Label: Own.Name(), Value: page.Text(message.Names(read.Patterns))},
	)
}

func referencesOf(read Read) message.Text {
	if len(read.References) == 0 {
		return nothing
	}
	verified := 0
	names := jsonreport.Map(read.References, func(ref Reference) message.Text {
		switch {
		case ref.Exists == nil:
			return referenceUnseen.With(ref.Path)
		case !*ref.Exists:
			return referenceMissing.With(ref.Path)
		}
		verified++
		return message.Raw(ref.Path)
	})
	return referenceCount.Of(message.Int(len(names)), message.Int(verified), joined(names))
}

// where gives a finding's lines in the reviewed file, or else its file, from the skill's folder if it is in there.
func (s sheet) where(f *finding.Finding) message.Text {
	if f.Path != s.r.Path {
		if folder := s.r.Read.Folder; folder != "" && snapshot.Within(f.Path, folder) {
			return message.Raw(snapshot.Relative(report.Place(f.Location), folder))
		}
		return message.Raw(report.Place(f.Location))
	}
	lines := []string{strconv.Itoa(f.Start.Line)}
	for _, other := range f.Related {
		if line := strconv.Itoa(other.Start.Line); other.Path == f.Path && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if len(lines) == 1 {
		return oneLine.With(lines[0])
	}
	return someLines.With(strings.Join(lines, ", "))
}

func ruleID(codes []string, id string) page.Cell {
	return page.Raw(strings.Join(append(slices.Clone(codes), id), " "))
}

func (s sheet) findings() {
	s.Heading(2, findingsTitle)
	if len(s.r.Findings) == 0 {
		s.Say(page.None)
	}
	s.Table(findingsHeader, jsonreport.Map(s.r.Findings, func(f Finding) []page.Cell {
		id, below := message.Raw(f.ID), message.Text{}
		if state, marked := stateNames[f.State]; marked {
			id = message.Bracketed.Of(id, state)
		}
		if f.Replacement != "" {
			below = seeReplacement.With(f.ID)
		}
		return []page.Cell{
			page.Text(id), page.Text(f.Severity.Label()), page.Text(f.Area.Name()), ruleID(f.Codes, f.Rule), page.Text(s.where(f.Finding)),
			page.Code(f.Evidence), page.Sentences(f.Message, s.rules[f.Rule].Why), page.Sentences(f.Suggestion, below),
		}
	}))
	if len(s.r.Gone) > 0 {
		s.Say(goneIntro)
	}
	s.Table(goneHeader, jsonreport.Map(s.r.Gone, func(e Earlier) []page.Cell {
		return []page.Cell{page.Raw(e.ID), page.Text(stateNames[e.State]), ruleID(e.Codes, e.Rule), page.Raw(e.Message)}
	}))
}

func (s sheet) coverage() {
	row := func(name message.Text, a Area, failed []string) []page.Cell {
		return []page.Cell{page.Text(name), page.Int(a.Checked()), page.Int(len(a.Pass)), page.Int(len(a.Fail)), page.Int(len(a.Unknown)), page.Raw(strings.Join(failed, ", "))}
	}
	total := s.r.Total()
	rows := jsonreport.Map(s.r.Coverage, func(a Area) []page.Cell { return row(a.ID.Name(), a, a.Fail) })
	s.Heading(2, coverageTitle)
	s.Table(coverageHeader, append(rows, row(totalLabel, total, nil)))
	if len(total.Off) > 0 {
		s.Say(notChecked.Of(message.Names(total.Off)))
	}
}

func (s sheet) replacements() {
	s.Heading(2, replacementTitle)
	if !slices.ContainsFunc(s.r.Findings, func(f Finding) bool { return f.Replacement != "" }) {
		s.Say(page.None)
	}
	for _, f := range s.r.Findings {
		if f.Replacement != "" {
			s.Say(replacementFor.Of(message.Raw(f.ID), s.where(f.Finding), f.Suggestion))
			s.Fence("text", f.Replacement)
		}
	}
}

func (s sheet) overlap() {
	s.Heading(2, overlapTitle)
	if !s.r.NoSiblings.IsZero() {
		s.Say(because.Of(s.r.NoSiblings))
	} else if len(s.r.Siblings) == 0 {
		s.Say(noOverlap)
	}
	s.Table(overlapHeader, jsonreport.Map(s.r.Siblings, func(other Sibling) []page.Cell {
		boundary := page.Code(other.Boundary)
		if other.Declared {
			boundary = page.Text(alreadyNamed)
		}
		return []page.Cell{
			page.Text(message.Bracketed.With(other.Name, other.Path)), page.Raw(strconv.Itoa(other.Score) + " " + other.Severity),
			page.Text(joined(jsonreport.Map(other.Shared, message.Raw))), boundary,
		}
	}))
}

func (s sheet) unknowns() {
	s.Heading(2, unknownTitle)
	if len(s.r.Gaps) == 0 {
		s.Say(page.None)
	}
	s.Table(unknownHeader, jsonreport.Map(s.r.Gaps, func(gap Gap) []page.Cell {
		return []page.Cell{page.Text(gap.Input), page.Raw(strings.Join(gap.Codes, ", ")), page.Raw(strings.Join(gap.Rules, ", "))}
	}))
}

func (s sheet) embedded() {
	s.Heading(2, embeddedTitle)
	switch found := s.r.Embedded(); {
	case len(found) > 0:
		s.Table([]message.Text{idLabel, locationLabel, evidenceLabel}, jsonreport.Map(found, func(f Finding) []page.Cell {
			return []page.Cell{page.Raw(f.ID), page.Text(s.where(f.Finding)), page.Code(f.Evidence)}
		}))
		s.Say(embeddedNote)
	case !s.r.NoEmbedded.IsZero():
		s.Say(because.Of(s.r.NoEmbedded))
	default:
		s.Say(page.None)
	}
}

func (s sheet) verdict() {
	counts := []message.Text{message.Raw(string(s.r.Verdict))}
	for severity := finding.Hold; severity >= finding.Advisory; severity-- {
		counts = append(counts, message.Int(len(s.r.IDs(severity))))
	}
	total := s.r.Total()
	sentences := []message.Text{
		verdictLine.Of(counts...),
		coverageLine.Of(message.Int(total.Checked()), message.Int(len(total.Pass)), message.Int(len(total.Fail)), message.Int(len(total.Unknown))),
		ruleState,
	}
	if s.r.Read.Part != "" {
		sentences = append(sentences, partOnly)
	}
	s.Heading(2, verdictTitle)
	s.Say(sentences...)
	s.Say(nextTitle)
	s.Steps(nextActions(s.r))
}
