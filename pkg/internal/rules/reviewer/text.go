package reviewer

import (
	"regexp"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// excuses are the moods in which a skill may hold words that the house style rules out.
const excuses = prose.NotToDo | prose.Denial

// passage is words at a place in a sentence.
type passage struct {
	sentence *prose.Sentence
	span     source.Span
}

func passageOf(m prose.Match) passage { return passage{m.Sentence, m.Span()} }

func (m passage) inDescription() bool { return m.sentence.Block == markdown.None }

// descriptionSpan returns the description without its quotes or block header.
func descriptionSpan(p *rule.Pass) source.Span {
	node := p.Skill.Field("description")
	if node == nil {
		return source.Span{}
	}
	span := node.Span
	switch node.Style {
	case yamltree.SingleQuoted, yamltree.DoubleQuoted:
		span = span.Sub(min(1, span.Len()), max(span.Len()-1, min(1, span.Len())))
	case yamltree.Literal, yamltree.Folded:
		span.Start = min(p.Skill.File.LineAt(span.Start).End, span.End)
	case yamltree.Plain, yamltree.Flow:
	}
	return p.Skill.File.Trim(span)
}

var descriptionSentences = rule.Fact(func(p *rule.Pass) []*prose.Sentence {
	if all := prose.SplitIn(p.Skill.File.Text, descriptionSpan(p)); len(all) > 0 || p.Skill.Description() == "" {
		return all
	}
	return prose.SplitIn(p.Skill.File.Text, p.Skill.Field("description").Span) // An alias, whose text stands elsewhere.
})

// sentencesIn returns the sentences of the blocks from first up to end, less code and comments.
func sentencesIn(p *rule.Pass, first, end int) (all []*prose.Sentence) {
	page := p.Skill.Entry.Prose()
	for block := first; block < end; block++ {
		if b := &page.Doc.Blocks[block]; b.Kind != markdown.Code && b.Kind != markdown.Definition && !page.Doc.InComment(b.Span.Start) {
			all = append(all, page.Sentences(block)...)
		}
	}
	return all
}

var allSentences = rule.Fact(func(p *rule.Pass) []*prose.Sentence {
	return slices.Concat(descriptionSentences(p), sentencesIn(p, 0, len(p.Skill.Markdown().Blocks)))
})

// anyHas reports whether one of some sentences matches a list, quoted or negated as it may be.
func anyHas(sentences []*prose.Sentence, list *phrase.List) bool {
	return slices.ContainsFunc(sentences, func(s *prose.Sentence) bool { return list.In(s.Words()) })
}

// blocksWith returns the blocks of the body that match all of some lists.
func blocksWith(p *rule.Pass, lists ...*phrase.List) (blocks []int) {
	for block := range p.Skill.Markdown().Blocks {
		sentences := sentencesIn(p, block, block+1)
		if !slices.ContainsFunc(lists, func(list *phrase.List) bool { return !anyHas(sentences, list) }) {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// unquoted reports whether a passage is in the author's own words.
func unquoted(p *rule.Pass, m passage) bool {
	doc, own, word := p.Skill.Markdown(), m.sentence.Own(), m.sentence.WordAt(m.span.Start)
	masked := word < len(own) && (own[word] == phrase.Quoted || own[word] == phrase.Code && !doc.InLink(m.span.Start))
	return !masked && !doc.InCode(m.span.Start) && !doc.InComment(m.span.Start) && (m.inDescription() || !doc.Blocks[m.sentence.Block].Quoted)
}

// inMood reports whether a passage has one of some moods.
func inMood(p *rule.Pass, m passage, moods prose.Mood) bool {
	if m.inDescription() {
		return m.sentence.MoodAt(m.span.Start, moods).Mood != prose.Order
	}
	return p.Skill.Entry.Prose().Excuses(m.span.Start, moods)
}

// says reports whether a passage is neither quoted nor denied.
func says(p *rule.Pass, m passage) bool {
	_, after := m.sentence.Around(m.span)
	_, end := after.Clause(0)
	for _, opener := range []*phrase.List{lexicon.Condition, stylewords.OpensClause} {
		if next, ok := opener.Find(after[:end]); ok {
			end = next.Start
		}
	}
	return unquoted(p, m) && !inMood(p, m, excuses) && !stylewords.Dismissed.In(after[:end])
}

// said returns the matches of a list in the description and the body that the skill says, and that pass a test.
func said(p *rule.Pass, list *phrase.List, wanted func(prose.Match) bool) (found []passage) {
	for _, s := range allSentences(p) {
		for words := range list.All(s.Own()) {
			if m := (prose.Match{Sentence: s, Match: words}); (wanted == nil || wanted(m)) && says(p, passageOf(m)) {
				found = append(found, passageOf(m))
			}
		}
	}
	return found
}

// isOrder reports whether a match stands where an imperative can: first in its clause, or second of a pair.
func isOrder(m prose.Match) bool {
	before := m.Before()
	return len(before) == 0 || stylewords.BeforeOrder.Closes(before) || len(before) <= 3 && before[len(before)-1] == "and"
}

// written returns the places in the description and the body where an expression for marks or paths matches.
func written(p *rule.Pass, expression *regexp.Regexp) (found []passage) {
	for _, s := range allSentences(p) {
		for _, at := range expression.FindAllStringIndex(s.Text(), -1) {
			found = append(found, passage{s, s.Span.Sub(at[0], at[1])})
		}
	}
	return found
}

func inOrder(lists ...[]passage) []passage {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b passage) int { return a.span.Start - b.span.Start })
	return all
}

// ofTheAgent drops the passages that are a person's part, a question, or a request that the skill is used for.
func ofTheAgent(p *rule.Pass, all []passage) []passage {
	page, whenToUse := p.Skill.Entry.Prose(), outlineOf(p)[house.WhenToUse]
	return slices.DeleteFunc(all, func(m passage) bool {
		if m.inDescription() {
			return false
		}
		b := &page.Doc.Blocks[m.sentence.Block]
		_, after := m.sentence.Around(m.span)
		persons := slices.ContainsFunc(page.LeadIns(m.sentence.Block), func(lead *prose.Sentence) bool {
			return lead.Points() && stylewords.Responsible.In(lead.Own())
		})
		isRequest := whenToUse != markdown.None && b.Section == whenToUse
		isNegated := lexicon.Negation.Opens(after) && after[0] != "without"
		return persons || isRequest || isNegated || b.Kind == markdown.Heading || slices.Contains(after, "?")
	})
}
