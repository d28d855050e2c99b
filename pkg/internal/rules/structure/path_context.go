package structure

import (
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// excuses are the moods in which a path need not lead anywhere.
const excuses = prose.NotToDo | prose.Quotation | prose.Illustration

// context is the sentence around a path.
type context struct {
	sentence      *prose.Sentence
	span          source.Span
	before, after phrase.Words
	// mood is how the path is excused, if it is.
	mood prose.Reading
}

// contextOf reads the sentence of a page, or the line of any other file, that holds a span.
func contextOf(from *skill.Resource, span source.Span) context {
	c := context{span: span}
	if from.IsMarkdown() && from.Prose().Doc.BlockAt(span.Start) != markdown.None {
		c.sentence, c.mood = from.Prose().SentenceAt(span.Start), from.Prose().MoodAt(span.Start, excuses)
	} else {
		file, _ := from.Text() // It was read to find the span.
		all := prose.SplitIn(file.Text, file.LineAt(span.Start))
		c.sentence = all[sort.Search(len(all)-1, func(i int) bool { return all[i].Span.End > span.Start })]
		c.mood = c.sentence.MoodAt(span.Start, excuses)
	}
	c.before, c.after = c.sentence.Around(span)
	return c
}

func (c context) has(list *phrase.List) bool { return list.In(c.before) || list.In(c.after) }

// justAfter reports whether a wording is among the last few words before the path.
func (c context) justAfter(list *phrase.List) bool {
	const few = 6
	before := c.before
	for len(before) > 0 && before[len(before)-1] == phrase.Code {
		before = before[:len(before)-1]
	}
	return list.In(before[max(len(before)-few, 0):])
}

// isCopiedTo reports whether the path is where a file is to be copied.
func (c context) isCopiedTo() bool {
	before := slices.DeleteFunc(slices.Clone(c.before), func(word string) bool { return word == phrase.Code })
	return slices.Contains(before, "copy") && (before[len(before)-1] == "to" || before[len(before)-1] == "into")
}

// runs reports whether the path is run: after such a verb, or after an interpreter in its code.
func (c context) runs() bool { return pathwords.Runs.In(c.sentence.Words()[:len(c.before)]) }

// excused reports whether the path is ruled out, quoted or given as an example. A heading such as "Examples" excuses
// none, since the files under it are usually the examples themselves, and nor does a sentence that sends the agent to
// an example, as "a layout such as the one in X" does.
func (c context) excused() bool {
	switch {
	case c.mood.Mood == prose.Order:
		return pathwords.GoodExample.In(c.before)
	case c.mood.Reason == prose.ByHeading:
		return false
	case c.mood.Mood == prose.Illustration && c.mood.Reason == prose.BySentence:
		between := c.before[min(c.sentence.WordAt(c.mood.Cue.End), len(c.before)):]
		labelled := strings.Contains(c.sentence.Text()[:min(c.mood.Cue.End-c.sentence.Span.Start+4, c.sentence.Span.Len())], ":")
		return labelled || slices.Contains(between, phrase.Quoted) || !pathwords.Reads.In(between) && !pathwords.Place.Closes(between)
	}
	return true
}

// above returns the words of the heading over a block, and of the sentence that introduces it with a colon.
func above(page *prose.Page, block int) (heading, intro phrase.Words) {
	if leads := page.LeadIns(block); len(leads) > 0 && leads[0].EndsInColon() {
		intro = leads[0].Own()
	}
	return page.Opening(page.Doc.Blocks[block].Section).Own(), intro
}

// amongSlots reports whether the text around a block has slots such as [Description] or {{name}}, as an output template does.
func amongSlots(doc *markdown.Document, block int) bool {
	const nearby, enough, longest = 12, 2, 640
	slots := 0
	for i := max(block-nearby, 0); i < min(block+nearby, len(doc.Blocks)); i++ {
		b := &doc.Blocks[i]
		text := doc.File.Slice(b.Span)
		for at := 0; b.Kind != markdown.Code && at < min(len(text), longest)-2; at++ {
			opens := text[at] == '[' && source.IsLetter(text[at+1]) && text[at+2] != ']' || text[at] == '{' && text[at+1] == '{'
			if opens && !doc.InLink(b.Span.Start+at) && !doc.InCode(b.Span.Start+at) {
				slots++
			}
		}
	}
	return slots >= enough
}

// isRecord reports whether a file tells of the past or of plans, so that the paths in it need not exist today.
// Its name says so or opens with a date, or it lies among plans.
func isRecord(r *skill.Resource) bool {
	name := strings.ToLower(path.Base(r.Path))
	isDated := len(name) > len("2024-01-31") && strings.HasPrefix(name, "20") && name[4] == '-' && name[7] == '-'
	return r.IsMarkdown() && (isDated || strings.Contains(r.Name(), "docs/plans/") ||
		source.HasPrefix(name, "changelog", "change-log", "evolution-log", "revision-log", "history", "changes.", "todo", "roadmap", "release-notes"))
}
