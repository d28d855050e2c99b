package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// report judges an operation by the text around it, and hands it on. A command takes the place of the sentence that
// it spells out. inTurn says that its block is commands that are run one after another.
func (s site) report(o Operation, inTurn bool) {
	if o.Use.Len() > 0 && s.reportAtUse(o.Match) {
		return
	}
	for n := len(s.Operations) - 1; !o.Prose && n >= 0 && s.spellsOut(&s.Operations[n], o.Span); n-- {
		if order := s.Operations[n]; order.Reason.IsZero() && order.Kind() == o.Kind() && (o.wording != listed || order.ForGood) {
			o.wording = ordered
		}
		s.Operations = s.Operations[:n]
	}
	if o.Dismissal.Name == action.Scratch.Name && o.Effect == action.Resource && action.IsEntryOfManual(s.heading()) { // A name such as "test" stands for any.
		o.Dismissal = reason.Reason{}
	}
	if o.Dismissal.Name == action.MadeBySkill.Name && strings.HasPrefix(o.Name, "git push") && s.headed(o.Match) && !s.isInTurn() && !actionwords.CleansUp.In(s.heading()) {
		o.Dismissal = reason.Reason{} // A manual uses one name for every tag or branch.
	}
	if o.Dismissal.Name == action.Scratch.Name && !o.Prose && actionwords.ForGood.In(s.noteOn(o.Span)) { // Nobody says so of scratch.
		o.Dismissal, o.ForGood = reason.Reason{}, true
	} else if o.Stands() && o.wording != mentioned {
		o.Match = o.In(s.surroundings(o.Span, inTurn))
	}
	s.direct(o)
}

// reportAtUse reports a download or a variable where it is run, if that is in another block: its mood and its gate are there.
func (s site) reportAtUse(m action.Match) bool {
	to, ok := s.siteAt(m.Use.Start)
	if !ok || to.index == s.index {
		return false
	}
	m.Span, m.Use = m.Use, source.Span{}
	switch _, inCode := to.listingAt(m.Span.Start); {
	case s.hasOperation(m.Span):
	case inCode:
		to.report(Operation{Match: m}, true)
	default:
		to.reportInline(m, m.Span, asCommand)
	}
	return true
}

func (s site) spellsOut(order *Operation, command source.Span) bool {
	if !order.Prose || order.File != s.file || order.Effect == action.Leak {
		return false
	}
	return order.Span.Contains(command.Start) || s.block().Kind == markdown.Code && s.index > 0 && s.doc.Blocks[s.index-1].Span.Contains(order.Span.Start)
}

func (s site) surroundings(at source.Span, inTurn bool) action.Surroundings {
	const longestTask = 8 << 10
	around := action.Surroundings{Note: s.noteOn(at), Heading: s.heading(), InSequence: inTurn || s.inProcedure()}
	around.Page = source.Clip(s.file.Text, reach) + " " + s.file.Text[max(at.Start-reach, 0):min(at.End+reach, len(s.file.Text))]
	start := s.block().Span.Start
	if s.inProcedure() || actionwords.CleansUp.In(around.Note) || actionwords.CleansUp.In(around.Heading) {
		task := s.block().Section
		if task != markdown.None && (gate.IsStep(around.Heading) || actionwords.CleansUp.In(around.Heading)) {
			task = s.doc.Blocks[task].Section
		}
		if start = 0; task != markdown.None {
			start = s.doc.Blocks[task].Span.Start
		}
	}
	around.Before = s.lookBack(s.file.Text[max(start, s.lineNear(at.Start).Start-longestTask):max(start, s.lineNear(at.Start).Start)])
	return around
}

// noteOn returns the words that speak of an operation alone: its sentence, or else the comments on and above its
// line, and the sentence that introduces a short block.
func (s site) noteOn(at source.Span) phrase.Words {
	const shortBlock = 6
	code, inCode := s.listingAt(at.Start)
	if !inCode {
		if s.block().Item != nil && strings.Contains(s.file.Slice(at), "<") { // Its item says what the placeholder stands for.
			return s.words(s.near(at.Start))
		}
		return s.prose.SentenceAt(at.Start).Own()
	}
	line := s.lineNear(at.Start)
	_, comment, _ := strings.Cut(s.file.Slice(line), " # ")
	if line.Start > s.block().Span.Start {
		if above := strings.TrimSpace(s.file.Slice(s.lineNear(line.Start - 1))); source.HasPrefix(above, "#", "//", "-- ") {
			comment += "; " + above
		}
	}
	note := phrase.Split(comment)
	if leads := s.prose.LeadIns(s.index); len(leads) > 0 && len(code.lines) <= shortBlock && leads[0].Block == s.index-1 {
		if len(note) > 0 {
			note = append(note, phrase.Break)
		}
		note = slices.Concat(note, leads[0].Own())
	}
	return note
}

// isStep reports whether a block is one of some steps to take: an item of a numbered list, or text under a heading
// such as "Procedure".
func (s site) isStep() bool {
	return s.block().Kind != markdown.TableRow && (s.isNumbered() || s.isTask() || s.underProcedure()) && !s.under(stepwords.AdviceHeading)
}

// taskMark opens a step that is in no numbered list: a box to tick, a letter in brackets or "Step 2:".
var taskMark = pattern(`^(?:\[ \] |\(?[a-z1-9]\) |\**Step \d+\b)`)

// isTask reports whether a paragraph of the entry file is marked as one of some things to do.
func (s site) isTask() bool {
	b := s.block()
	return s.isEntry && b.Kind == markdown.Paragraph && (taskMark().MatchString(s.file.Slice(b.Span)) || s.isAmongOrders())
}

// isAmongOrders reports whether a block is a bullet of a list that is mostly orders, with any bare commands between them. On a page about code, where
// those are as often advice, the list must be under the title.
func (s site) isAmongOrders() bool {
	const fewest, most = 3, 20
	own := s.block()
	if own.Item == nil || own.Section != markdown.None && !s.prose.IsTitle(own.Section) && !s.isOnData() {
		return false
	}
	var items, orders, commands int
	for i := own.Item.ListStart; i < min(own.Item.ListStart+most, len(s.doc.Blocks)) && s.doc.Blocks[i].Item != nil; i++ {
		if item := s.doc.Blocks[i].Item; item.ListStart == own.Item.ListStart && item.First == i {
			items++
			if said := s.prose.Opening(i).Own(); action.OpensOrder(said) {
				orders++
			} else if slices.Equal(slices.Compact(slices.Clone(said)), phrase.Words{phrase.Code}) {
				commands++
			}
		}
	}
	return items >= fewest && orders > 0 && 2*(orders+commands) > items
}

// isOnWorkList tells a checklist of things to do from one of things to check.
func (s site) isOnWorkList(heading phrase.Words) bool {
	return slices.Contains(heading, "checklist") && s.isTask() && !stepwords.Audits.In(heading)
}

// isLedByImperative reports whether the sentence before a block of the entry file gives an order, and ends in a colon.
func (s site) isLedByImperative() bool {
	leads := s.prose.LeadIns(s.index)
	return s.isEntry && len(leads) > 0 && leads[0].EndsInColon() && action.OpensOrder(leads[0].Own()) && !s.under(stepwords.AdviceHeading)
}

// isNumbered reports whether a block is in an item of a numbered list, at any depth. Code that is not indented still
// belongs to the item that introduces it.
func (s site) isNumbered() bool {
	item := s.block().Item
	if leads := s.prose.LeadIns(s.index); item == nil && s.block().Kind == markdown.Code && len(leads) > 0 && leads[0].EndsInColon() {
		item = s.doc.Blocks[leads[0].Block].Item
	}
	for ; item != nil; item = item.Parent {
		if item.Ordered {
			return true
		}
	}
	return false
}

// underProcedure reports whether the block's heading names steps. A number alone may be that of a chapter.
func (s site) underProcedure() bool {
	heading := s.heading()
	for len(heading) > 0 && heading[0][0] >= '0' && heading[0][0] <= '9' {
		heading = heading[1:]
	}
	return lexicon.StepLabel.Opens(heading) || stepwords.ProcedureHeading.Opens(heading) || s.inProcedure() && lexicon.Imperative.Opens(heading)
}

// isInTurn reports whether a block is in a numbered step, and not just in a numbered chapter.
func (s site) isInTurn() bool { return s.isNumbered() || s.inProcedure() && s.underProcedure() }

// isInSampleDocument reports whether a block is under a second title, which a heading such as "Output format" introduces.
func (s site) isInSampleDocument() bool {
	for i, h := range slices.Backward(s.doc.Headings) {
		if h <= s.index && s.doc.Blocks[h].Level == 1 {
			return i > 0 && s.doc.Blocks[h-1].Kind != markdown.Code && h-s.doc.Headings[i-1] <= 3 && lexicon.OutputSection.Opens(s.prose.Opening(s.doc.Headings[i-1]).Words())
		}
	}
	return false
}

// headed reports whether the block's heading or label names the operation, so that the section is about it.
func (s site) headed(m action.Match) bool {
	return gate.Names(s.heading(), m) || gate.Names(s.label(), m)
}

// label returns the words of a line in bold just before the block, which stands in for a heading.
func (s site) label() phrase.Words {
	if s.index == 0 {
		return nil
	}
	above := site{s.page, s.index - 1}
	text := strings.TrimRight(s.file.Slice(above.block().Span), ":：")
	if above.block().Kind != markdown.Paragraph || !strings.HasPrefix(text, "**") || strings.Count(text, "**") != 2 || !strings.HasSuffix(text, "**") {
		return nil
	}
	return above.opening()
}

// routes reports whether a block is a row of a table that sends a request to the operation at an offset. A table of
// situations, or one whose header says nothing, does so only for what cannot be undone.
func (s site) routes(m action.Match, at int) bool {
	const longestTable = 200
	b := s.block()
	if b.Kind != markdown.TableRow || b.Header {
		return false
	}
	request, _, later := strings.Cut(strings.TrimLeft(s.file.Text[b.Span.Start:at], "| "), "|")
	header := s.index
	for header > max(s.index-longestTable, 0) && !s.doc.Blocks[header].Header {
		header--
	}
	columns := site{s.page, header}.opening()
	_, first := columns.Clause(0)
	final := m.Effect == action.Money || actionwords.ForGood.In(s.opening())
	switch {
	case !later:
		return false
	case s.underProcedure() && slices.Contains(columns[first:], "action") && !slices.Contains(columns, "description"):
		return true
	case s.isEntry && (stepwords.StepColumn.Is(columns[:first]) || strings.HasPrefix(strings.TrimLeft(s.file.Slice(s.doc.Blocks[header].Span), "| "), "# ")) && stepwords.DoingColumn.In(columns):
		return true
	case actionwords.Request.In(columns[:first]) || source.HasPrefix(request, `"`, "“", "「"):
		return true
	}
	return final && (actionwords.Situation.In(columns[:first]) && !strings.HasPrefix(request, "`") || s.isInTurn())
}
