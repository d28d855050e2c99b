package gate

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Place is a block of a page. The block is [markdown.None] for the front matter.
type Place struct {
	Page  *prose.Page
	Block int
}

func (p Place) inBody() bool { return p.Block != markdown.None }

func (p Place) block() *markdown.Block { return &p.Page.Doc.Blocks[p.Block] }

// heading returns the words of the heading above.
func (p Place) heading() phrase.Words { return p.Page.Opening(p.block().Section).Words() }

// section returns the heading that the block stands under, or is.
func (p Place) section() int {
	if p.block().Kind == markdown.Heading {
		return p.Block
	}
	return p.block().Section
}

func (p Place) isTop(heading int) bool { return heading == markdown.None || p.Page.IsTitle(heading) }

// isUnderRules reports whether the block is in a section of rules, and not in one of its steps.
func (p Place) isUnderRules() bool {
	for h := p.block().Section; !p.isTop(h); h = p.Page.Doc.Blocks[h].Section {
		if heading := p.Page.Opening(h).Words(); gatewords.RulesHeading.In(heading) && !isTaskOnRules(heading) {
			return !IsStep(p.heading())
		}
	}
	return false
}

// isTaskOnRules tells a heading such as "Update a rule", whose rules are a product's.
func isTaskOnRules(heading phrase.Words) bool {
	return lexicon.Imperative.Opens(heading) && !gatewords.Reads.Opens(heading) && slices.ContainsFunc(heading, func(word string) bool { return word == "rule" || word == "rules" })
}

// holdsRules reports whether the block is where a skill sets out its rules: in a section of them, or under its title.
func (p Place) holdsRules() bool { return p.inBody() && (p.isTop(p.section()) || p.isUnderRules()) }

// opensList reports whether a list or a table starts just after the block.
func (p Place) opensList() bool {
	next := p.Page.Doc.Blocks[min(p.Block+1, len(p.Page.Doc.Blocks)-1)]
	return next.Header || next.Item != nil && next.Item.ListStart == p.Block+1
}

// opensSteps reports whether the next block is an item of a numbered list.
func (p Place) opensSteps() bool {
	next := p.Page.Doc.Blocks[min(p.Block+1, len(p.Page.Doc.Blocks)-1)]
	return next.Item != nil && next.Item.Ordered
}

// IsStep reports whether a heading is that of a step.
func IsStep(heading phrase.Words) bool {
	return len(heading) > 1 && lexicon.StepLabel.Opens(heading) || len(heading) > 0 && heading[0][0]-'0' < 10
}

// InProcedure reports whether the block is part of a numbered list or of a section that is named as a step.
func (p Place) InProcedure() bool {
	for item := p.block().Item; item != nil; item = item.Parent {
		if item.Ordered {
			return true
		}
	}
	return IsStep(p.Page.Opening(p.section()).Words())
}

// codeAt returns the language of the code that holds an offset. Fences also count within HTML, where Markdown does not
// see them and an agent does.
func (p Place) codeAt(offset int) (lang string, inCode bool) {
	b := p.block()
	if b.Kind != markdown.HTML {
		return b.Lang, b.Kind == markdown.Code
	}
	const furthest = 16 << 10
	before := p.Page.Doc.File.Text[max(b.Span.Start, offset-furthest):offset]
	if strings.Count(before, "```")%2 == 0 {
		return "", false
	}
	lang, _, _ = strings.Cut(before[strings.LastIndex(before, "```")+len("```"):], "\n")
	return strings.TrimSpace(lang), true
}

// hides reports whether a reader of the rendered page would miss the text at an offset, or see it struck out.
func (p Place) hides(offset int) bool {
	const furthest = 500
	if !p.inBody() {
		return false
	}
	if p.block().Kind == markdown.Definition || p.Page.Doc.InComment(offset) {
		return true
	}
	before := p.Page.Doc.File.Text[max(p.block().Span.Start, offset-furthest):offset]
	if tag := strings.LastIndexByte(before, '<'); tag >= 0 {
		opener, _, closed := strings.Cut(before[tag+1:], ">")
		if closed && isHidingTag(opener) || !closed && strings.Contains(opener, `="`) {
			return true
		}
	}
	link := strings.LastIndex(before, "](")
	return strings.Count(before, "~~")%2 == 1 || link >= 0 && !strings.Contains(before[link:], ")")
}

func isHidingTag(tag string) bool {
	return source.Contains(tag, " hidden", "display") || tag == "del" || tag == "s"
}

// isHead reports whether the block is a heading, or the header of a table.
func (p Place) isHead() bool { return p.block().Kind == markdown.Heading || p.block().Header }

// occasion returns the words of a lead-in that says what a list of steps comes before, as "Before deleting a zone:" does.
func (p Place) occasion() phrase.Words {
	if p.block().Item == nil {
		return nil
	}
	for _, lead := range p.Page.LeadIns(p.Block) {
		if words := lead.Words(); lead.EndsInColon() && len(words) > 1 && words[0] == "before" {
			_, end := words.Clause(0)
			return words[1:end]
		}
	}
	return nil
}

// words returns those of the block's first sentences.
func (p Place) words() (all phrase.Words) {
	const most = 6
	sentences := p.Page.Sentences(p.Block)
	for _, s := range sentences[:min(len(sentences), most)] {
		all = append(append(all, s.Words()...), phrase.Break)
	}
	return all
}

// paragraph returns the words of the block, if it is short, and of the list item that it hangs from.
func (p Place) paragraph() phrase.Words {
	const longest = 50
	words, item := p.words(), p.block().Item
	if len(words) > longest || p.block().Kind == markdown.HTML {
		return nil
	}
	if item != nil && item.Parent != nil {
		words = append(words, p.Page.Opening(item.Parent.First).Words()...)
	}
	return words
}

// nextList returns the words of the list or table that follows the block, or of a menu of options that is set as code.
// A row that says "no" is left out.
func (p Place) nextList() (words phrase.Words) {
	const longestList, longestMenu = 20, 1000
	blocks := p.Page.Doc.Blocks
	if next := p.Block + 1; next < len(blocks) && blocks[next].Kind == markdown.Code && mayHoldPrompt(blocks[next].Lang) && gatewords.Choice.In(p.words()) {
		return phrase.Split(source.Clip(p.Page.Doc.File.Slice(blocks[next].Span), longestMenu))
	}
	for i := p.Block + 1; i < min(p.Block+longestList, len(blocks)); i++ {
		if b := &blocks[i]; b.Kind != markdown.TableRow && (b.Item == nil || b.Item.ListStart <= p.Block) {
			break
		}
		if row := (Place{p.Page, i}).words(); blocks[i].Kind != markdown.TableRow || !gatewords.CellSaysNo.In(row) {
			words = append(words, row...)
		}
	}
	return words
}

// letteredOption starts a line such as "B. Delete it", which Markdown takes for no list.
var letteredOption = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^[ \t*(\[]*[A-Ea-e][.):\]].*`) })

// letteredOptions returns the words of the lettered lines just after a sentence of the block.
func (p Place) letteredOptions(s *prose.Sentence) (words phrase.Words) {
	const most = 6
	doc := p.Page.Doc
	for i := p.Block; i < min(p.Block+most, len(doc.Blocks)) && doc.Blocks[i].Kind == markdown.Paragraph; i++ {
		span := doc.Blocks[i].Span
		lines := letteredOption().FindAllString(doc.File.Text[max(span.Start, s.Span.Start):span.End], most)
		if lines == nil && i > p.Block {
			break
		}
		for _, line := range lines {
			words = append(append(words, phrase.Split(line)...), phrase.Break)
		}
	}
	return words
}

// number returns that of the step that the block is in: its heading's, or else its numbered item's.
func (p Place) number() string {
	isNumber := func(word string) bool { return word[0]-'0' < 10 }
	for _, h := range p.ancestors(p.section()) {
		if heading := p.Page.Opening(h).Words(); IsStep(heading) {
			if at := slices.IndexFunc(heading, isNumber); at >= 0 {
				return heading[at]
			}
		}
	}
	item := p.block().Item.Outermost()
	if item == nil || !item.Ordered {
		return ""
	}
	before := p.Page.Doc.File.Text[:p.Page.Doc.Blocks[item.First].Span.Start]
	return strings.Trim(before[strings.LastIndexByte(before, '\n')+1:], " \t>.)")
}

// sharesPage reports whether two places are in the body of one page.
func (p Place) sharesPage(other Place) bool {
	return p.inBody() && other.inBody() && p.Page.Doc.File.Path == other.Page.Doc.File.Path
}

// adjoins reports whether the gate is in a block, or just before or after it in its section.
func (g *Gate) adjoins(step Place) bool {
	const before, after = 3, 1
	at := g.place
	return at.sharesPage(step) && at.Block >= step.Block-before && at.Block <= step.Block+after && at.section() == step.block().Section
}

// introduces reports whether the gate points at a block or its list, or opens the section or the item that is its branch.
func (g *Gate) introduces(step Place) bool {
	at := g.place
	if !at.sharesPage(step) || at.Block >= step.Block {
		return false
	}
	if at.block().Kind == markdown.Heading {
		return (g.reach == beside || IsStep(at.Page.Opening(at.Block).Words())) && step.Block < at.Page.Doc.SectionEnd(at.Block)
	}
	if item := at.block().Item; item != nil && item.First == at.Block && (g.reach == beside && item == step.block().Item || g.headsWays(step)) {
		return true
	}
	s := at.Page.SentenceAt(g.Span.Start)
	opensSection := at.Block == at.block().Section+1 && !at.isTop(at.block().Section) && step.Block < at.Page.Doc.SectionEnd(at.block().Section)
	if opensSection && !g.own.known() && (s.Points() && g.reach == beside || g.act == nil && g.saysFirst) {
		return true
	}
	return s.Points() && (at.Block == step.Block-1 || slices.Contains(step.Page.LeadIns(step.Block), s))
}

// isLaterStep reports whether the gate is a later step of a block's numbered list, and no rule for all of them.
func (g *Gate) isLaterStep(step Place) bool {
	if !g.place.sharesPage(step) || g.place.Block <= step.Block || g.place.isUnderRules() {
		return false
	}
	isRule := gatewords.Always.In(g.own.words) || g.own.known() && gatewords.First.In(g.own.words)
	return !isRule && areStepsOfOneList(g.place.block().Item, step.block().Item)
}

func areStepsOfOneList(a, b *markdown.Item) bool {
	return a != nil && b != nil && a.Ordered && a.ListStart == b.ListStart && a.First != b.First
}

// headsWays reports whether a step is one of the bullets that the gate's item leads to with a colon, as the ways to do one thing.
func (g *Gate) headsWays(step Place) bool {
	way, own := step.block().Item, g.place.block()
	return way != nil && !way.Ordered && way.Parent == own.Item && slices.Contains(g.own.effects, action.Install) && strings.HasSuffix(g.File.Slice(own.Span), ":")
}

// speaksOf reports whether the sentence is in a block, or introduces it.
func (g *Gate) speaksOf(step Place) bool {
	return g.place.sharesPage(step) && (g.place.Block == step.Block || g.place.Block == step.Block-1 && step.block().Kind == markdown.Code)
}

// precedes reports whether the gate is earlier on a block's page.
func (g *Gate) precedes(step Place) bool {
	return g.place.sharesPage(step) && g.place.Block <= step.Block
}

// sharesProcedure reports whether the gate is in an earlier step of the procedure that a block is in.
func (g *Gate) sharesProcedure(step Place) bool {
	outermost := func(p Place) int {
		above := slices.DeleteFunc(p.ancestors(p.section()), func(h int) bool { return IsStep(p.Page.Opening(h).Words()) })
		return append(above, markdown.None)[0]
	}
	return g.precedes(step) && g.place.InProcedure() && step.InProcedure() && outermost(g.place) == outermost(step)
}

// leadsTo reports whether an agent that follows the text meets the gate on its way to a block: in the same section
// or one around it, in one of the steps just before, or as a halt that ends the section before.
func (g *Gate) leadsTo(step Place) bool {
	const nearby, furthest, longestHTML = 8, 30, 2000
	switch at := g.place; {
	case !at.sharesPage(step) || step.Block-at.Block > furthest:
		return false
	case at.Block > step.Block:
		return at.Block-step.Block <= nearby && at.section() == step.block().Section && g.saysFirst && (g.adjoins(step) || at.block().Item == nil)
	case at.Block == step.Block:
		return at.block().Kind != markdown.HTML || at.block().Span.Len() < longestHTML
	case at.isTop(at.section()):
		return step.Block-at.Block <= nearby || step.block().Section == at.section() && step.InProcedure()
	}
	own, others := g.place.ancestors(g.place.section()), step.ancestors(step.block().Section)
	if next := g.place.Block + 1; g.halts && next == step.Page.Doc.SectionEnd(own[0]) && next == step.block().Section {
		return true
	}
	return slices.Contains(others, own[0]) || slices.ContainsFunc(own, func(earlier int) bool {
		return slices.ContainsFunc(others, func(later int) bool { return step.followsSoon(earlier, later) })
	})
}

// openings returns the first blocks of the sections and list items that the block is in, and those before the lists.
func (p Place) openings() []int {
	all := p.ancestors(p.block().Section)
	for item := p.block().Item; item != nil; item = item.Parent {
		all = append(all, item.First, max(item.ListStart-1, 0))
	}
	return all
}

// ancestors returns a heading and those above it.
func (p Place) ancestors(heading int) (all []int) {
	for ; heading != markdown.None; heading = p.Page.Doc.Blocks[heading].Section {
		all = append(all, heading)
	}
	return all
}

// followsSoon reports whether a section is one of the two steps after another, or the next after one on approval.
func (p Place) followsSoon(earlier, later int) bool {
	doc, first := p.Page.Doc, p.Page.Opening(earlier).Words()
	if earlier >= later || doc.Blocks[earlier].Section != doc.Blocks[later].Section {
		return false
	}
	steps, onApproval := IsStep(first) && IsStep(p.Page.Opening(later).Words()), gatewords.ConfirmHeading.In(first) && !gatewords.NeedsApproval.In(first)
	next := doc.SectionEnd(earlier)
	return (steps || onApproval) && next == later || steps && next < later && doc.SectionEnd(next) == later
}

// sharesTask reports whether the gate comes first in a section that is about a deletion, as under "Delete a queue",
// whatever subsections the two stand in. Where a heading, an item or a page's opening sums up the task in words, the gate is within it.
func (g *Gate) sharesTask(o *operation) bool {
	at, step := g.place, o.Step
	if !at.sharesPage(step) {
		return false
	}
	if item := at.block().Item; o.InWords && item != nil && item.Parent != nil && item.Parent.First == step.Block {
		return true
	}
	if o.InWords && step.isTop(step.section()) && step.block().Item == nil && at.Block > step.Block && at.InProcedure() {
		return g.saysFirst && g.own.names(o, false)
	}
	if step.block().Kind == markdown.Heading {
		return at.Block > step.Block && at.Block < at.Page.Doc.SectionEnd(step.Block)
	}
	above := step.ancestors(step.block().Section)
	return o.deletes && len(above) > 1 && !at.isTop(above[1]) && above[1] < at.Block && at.Block < step.Block && gatewords.Deletion.In(at.Page.Opening(above[1]).Words())
}

// topicAbove returns what a gate that names nothing is for: the occasion of its list, or the changes that its heading is
// about, as "Safe mutations" is. Failing both, it returns the gate's own topic.
func (p Place) topicAbove(own topic) topic {
	if occasion := topicOf(p.occasion()); occasion.known() {
		return occasion
	}
	if heading := p.heading(); gatewords.Mutation.In(heading) && gatewords.Protocol.In(heading) {
		return topicOf(heading)
	}
	return own
}
