package prose

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var allMoods = []Mood{Prohibition, BadExample, Quotation, OthersAct, Illustration, Denial}

// LeadIns returns the sentences that introduce a block, the nearest first: the last one before a block of code, a
// table or a quotation, and the last one before each list around it.
func (p *Page) LeadIns(block int) []*Sentence {
	var all []*Sentence
	add := func(index int, needsColon bool) {
		if index < 0 || p.Doc.Blocks[index].Kind != markdown.Paragraph {
			return
		}
		if s := p.Sentences(index); len(s) > 0 && (!needsColon || s[len(s)-1].EndsInColon()) {
			all = append(all, s[len(s)-1])
		}
	}
	switch b := &p.Doc.Blocks[block]; {
	case b.Kind == markdown.TableRow:
		add(p.headerOf(block)-1, true)
	case b.Kind == markdown.Code || b.Kind == markdown.HTML:
		add(block-1, false)
	case b.Kind == markdown.Paragraph && b.Item == nil:
		add(block-1, true)
	}
	const deepest = 4
	if b := &p.Doc.Blocks[block]; b.Kind == markdown.Code && b.Item == nil && len(all) > 0 && all[0].EndsInColon() {
		block-- // It belongs to the item that introduces it, though it is not indented.
	}
	for item, depth := p.Doc.Blocks[block].Item, 0; item != nil && depth < deepest; item, depth = item.Parent, depth+1 {
		if item.Parent != nil || item.ListStart > 0 && p.Doc.Blocks[item.ListStart-1].Item == nil { // The item of another list introduces nothing.
			add(item.ListStart-1, false)
		}
	}
	return all
}

// Points reports whether a sentence speaks of what follows it: it ends in a colon, or is a short label.
func (s *Sentence) Points() bool {
	const longestLabel = 6
	text := strings.TrimRight(s.Text(), "*_ ")
	return s.EndsInColon() || len(s.Words()) <= longestLabel && !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "。")
}

func (p *Page) context(block int) *passage {
	known := p.passage(block)
	known.once.Do(func() { known.introduced, known.labelled = p.introduced(block), p.labelled(block) })
	return known
}

func (p *Page) introduced(block int) (all []Reading) {
	accepted := ^Order
	for _, lead := range p.LeadIns(block) {
		wanted := accepted
		if !lead.Points() {
			wanted &= OthersAct
		}
		for _, mood := range allMoods {
			if r := lead.moodOfWord(len(lead.Own()), mood&wanted, ByLeadIn); r.Mood != Order && (mood != Prohibition || !lead.setsCondition()) {
				all = append(all, r)
			}
		}
		if mood := labelMood(lead) & wanted; mood != Order {
			all = append(all, Reading{mood, ByLeadIn, lead.Span})
		}
		if lexicon.Recommends.In(lead.Own()) {
			accepted &^= NotToDo | Denial
		}
	}
	if p.templates()[block] {
		all = append(all, Reading{Quotation, ByTemplate, p.Doc.Blocks[block].Span})
	}
	return all
}

// followsList reports whether an offset is in an order that stands unindented below a list. With no blank line between,
// Markdown takes it for more of the last item.
func (p *Page) followsList(block, offset int) bool {
	b, file := &p.Doc.Blocks[block], p.Doc.File
	if b.Item == nil || b.Kind != markdown.Paragraph {
		return false
	}
	line := file.LineAt(offset)
	return line.Start > b.Span.Start && line.Start < offset && source.IsUpper(file.Text[line.Start]) && lexicon.Imperative.Opens(OwnWords(file.Text[line.Start:offset]))
}

// handover returns a sentence shortly before a block, in its section or at the head of the one around that, which
// leaves the steps that follow to a person.
func (p *Page) handover(block int) *Sentence {
	const furthest = 16
	blocks, section := p.Doc.Blocks, p.Doc.Blocks[block].Section
	for i := block - 1; i >= max(block-furthest, 0); i-- {
		b := &blocks[i]
		if b.Kind != markdown.Paragraph || b.Item != nil || b.Section != section && (section == markdown.None || b.Section != blocks[section].Section) {
			continue
		}
		if !lexicon.HandsOver.Keywords().Any(p.Doc.File.Slice(b.Span), 1) {
			continue
		}
		for _, s := range p.Sentences(i) {
			if lexicon.HandsOver.In(s.Own()) && !s.setsCondition() && !lexicon.Condition.In(s.Own()) {
				return s
			}
		}
	}
	return nil
}

// announcement returns a sentence that leaves "the following" to a person, if a block is in the first list or code after
// it and only remarks lie between.
func (p *Page) announcement(block int) *Sentence {
	const furthest = 3
	blocks := p.Doc.Blocks
	if item := blocks[block].Item; item != nil {
		block = item.Outermost().ListStart
	} else if blocks[block].Kind != markdown.Code {
		return nil
	}
	for i := block - 1; i >= max(block-furthest, 0) && blocks[i].Kind == markdown.Paragraph && blocks[i].Item == nil; i-- {
		for _, s := range slices.Backward(p.Sentences(i)) {
			if ahead, ok := lexicon.StepsAhead.Find(s.Own()); ok && s.moodOfWord(ahead.Start, OthersAct, ByLeadIn).Mood != Order && !lexicon.Negation.In(s.Own()[:ahead.Start]) {
				return s
			}
			if s.OrdersAt(s.Span.End) || s.EndsInColon() {
				return nil
			}
		}
	}
	return nil
}

// setsCondition reports whether a prohibition only says when what follows may be done: "do not run this until ...:".
func (s *Sentence) setsCondition() bool { return lexicon.Exception.In(s.Own()) }

// labelled returns what the headings above a block say of it. Only a heading that is a label as a whole says
// anything: "Anti-patterns" does, and "Roll back a bad deploy" does not.
func (p *Page) labelled(block int) (all []Reading) {
	accepted := ^Order
	for h := p.Doc.Blocks[block].Section; h != markdown.None && !p.IsTitle(h); h = p.Doc.Blocks[h].Section {
		heading := p.Opening(h)
		mood := labelMood(heading)
		if mood == Order && p.completesHeading(block) && h == p.Doc.Blocks[block].Section {
			mood = heading.moodOfWord(len(heading.Own()), Prohibition|OthersAct, ByHeading).Mood
		}
		if mood&accepted != 0 {
			all = append(all, Reading{mood, ByHeading, heading.Span})
		}
		if words := unnumbered(heading.Own()); lexicon.Recommends.Opens(words) || lexicon.StepLabel.Opens(heading.Own()) {
			accepted &^= NotToDo
		}
	}
	return all
}

// labelMood returns the mood of a heading or lead-in that is a label as a whole.
func labelMood(s *Sentence) Mood { return moodOfLabel(s.Own()) }

func moodOfLabel(words phrase.Words) Mood {
	isStatus := len(words) > 0 && len(words[0]) == len("403") && (words[0][0] == '4' || words[0][0] == '5')
	switch words = unnumbered(words); {
	case isStatus: // "403 Forbidden" forbids nothing.
	case lexicon.BadLabel.Opens(words) || lexicon.BadSection.Opens(words):
		return BadExample
	case lexicon.OutputSection.Opens(words):
		return Quotation
	case lexicon.UserSection.Opens(words):
		return OthersAct
	case lexicon.ExampleSection.Opens(words):
		return Illustration
	}
	return Order
}

// unnumbered drops the number, and any symbol but that of a bad example, from the start of a label.
func unnumbered(words phrase.Words) phrase.Words {
	for len(words) > 0 && !lexicon.BadLabel.Opens(words[:1]) {
		first, _ := utf8.DecodeRuneInString(words[0])
		isSymbol := first >= 0x2190 && first < 0x2E80 || first >= 0x1F000 // Arrows, dingbats and emoji.
		if isNumber := source.IsDigit(words[0][0]); !isNumber && !isSymbol && words[0] != phrase.Break {
			break
		}
		words = words[1:]
	}
	return words
}

// completesHeading reports whether a block, or its list, directly follows its heading and so finishes the heading's
// sentence, as "Run X" does under "Never". Only a heading such as "What not to do" is finished by more than bullets.
func (p *Page) completesHeading(block int) bool {
	b, first := &p.Doc.Blocks[block], block
	if b.Item != nil {
		first = b.Item.ListStart
	}
	if b.Kind != markdown.Paragraph || b.Section == markdown.None || first != b.Section+1 {
		return false
	}
	heading := unnumbered(p.Opening(b.Section).Own())
	return b.Item != nil && !b.Item.Ordered || lexicon.Forbids.Is(heading) || rulesOut(heading) && (b.Item == nil || lexicon.AnyAct.In(heading))
}

// rulesOut tells "What not to do" from "What not to forget".
func rulesOut(heading phrase.Words) bool {
	return lexicon.BadSection.Opens(heading) && lexicon.Negation.In(heading) && !lexicon.Urges.In(heading)
}

// ordersAt reports whether the text at an offset is worded as an order, or is code that an order introduces.
func (p *Page) ordersAt(s *Sentence, offset int) bool {
	if kind := p.Doc.Blocks[s.Block].Kind; kind == markdown.TableRow || kind != markdown.Code && s.OrdersAt(offset) {
		return kind != markdown.TableRow
	}
	return slices.ContainsFunc(p.LeadIns(s.Block), func(lead *Sentence) bool { return lead.OrdersAt(lead.Span.End) })
}

// recommended reports whether the text at an offset is offered in place of something that is ruled out.
func (p *Page) recommended(s *Sentence, offset int) bool {
	if p.Doc.Blocks[s.Block].Kind == markdown.Code {
		return slices.ContainsFunc(p.comments(s), func(c *Sentence) bool { return lexicon.Recommends.In(c.Own()) })
	}
	own, word := s.Own(), s.WordAt(offset)
	_, end := own.Clause(word)
	if leads := p.LeadIns(s.Block); len(leads) > 0 && lexicon.Recommends.In(leads[0].Own()) && !lexicon.BadLabel.Opens(leads[0].Own()) {
		return true
	}
	return lexicon.Recommends.In(own[:end])
}

func (p *Page) headerOf(row int) int {
	const longestTable = 400
	header := row
	for header > max(row-longestTable, 0) && !p.Doc.Blocks[header].Header {
		header--
	}
	return header
}

// columnLabel reads the header of the column that holds an offset.
func (p *Page) columnLabel(row *Sentence, offset int) []Reading {
	header := p.Opening(p.headerOf(row.Block))
	cells := func(text string) []string {
		return strings.Split(strings.ReplaceAll(strings.TrimPrefix(text, "|"), `\|`, "  "), "|")
	}
	column := len(cells(row.text[row.Span.Start:min(max(offset, row.Span.Start), row.Span.End)])) - 1
	if labels := cells(header.Text()); header != row && column < len(labels) {
		return []Reading{{moodOfLabel(OwnWords(labels[column])), ByTableHeader, header.Span}}
	}
	return nil
}

// findTemplates marks the blocks of each document that the agent is to write. Markdown ends such a template at the
// first fence nested in it, but its author means it to run on to a fence of its own.
func (p *Page) findTemplates() []bool {
	inside, opener, passed := make([]bool, len(p.Doc.Blocks)), markdown.None, false
	mark := func(last int) {
		for ; opener < last; opener++ {
			inside[opener+1] = true
		}
	}
	for i := range p.Doc.Blocks {
		switch b := &p.Doc.Blocks[i]; {
		case !b.Fenced():
		case opener != markdown.None && b.Lang == "": // One that is never closed is no template.
			text := p.Doc.File.Slice(b.Span)
			ends := len(b.Lines) == 0 || p.Doc.File.Trim(b.Lines[0]).Len() == 0 || source.Contains(text, "```", "\n## ")
			if ends || !passed { // One that holds no prose may be nested, and then the template goes on.
				mark(i)
			}
			if passed = !ends; ends && !source.Contains(text, "```markdown", "```md") {
				opener = markdown.None
			}
		case (opener == markdown.None || passed) && (b.Lang == "markdown" || b.Lang == "md") && p.cutShort(b):
			opener, passed = i, false
		}
	}
	return inside
}

// cutShort reports whether a block was ended by the closing fence of one that is nested in it.
func (p *Page) cutShort(b *markdown.Block) bool {
	nested := false
	for _, line := range b.Lines {
		if text := strings.TrimSpace(p.Doc.File.Slice(line)); strings.HasPrefix(text, "```") {
			nested = len(text) > len("```")
		}
	}
	return nested && !strings.HasPrefix(p.Doc.File.Slice(b.Fence), "````")
}
