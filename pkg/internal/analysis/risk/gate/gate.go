// Package gate finds the instructions to get a person's approval, and decides whether one covers an operation.
//
// A gate is read by its structure: a person, their decision, and that it comes first. The words for each are in
// package gatewords. Whatever this package returns is immutable.
package gate

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// Gate is a visible, affirmative instruction to get a person's approval, or a sentence that looks like one.
type Gate struct {
	File *source.File
	Span source.Span
	// Flaw is why a sentence that looks like a gate is none. It is zero for a gate.
	Flaw reason.Reason

	place Place
	// cue is the offset of the words that ask.
	cue   int
	reach reach
	// own is what its own words say that it is about, and around what the text around them says.
	own    topic
	around func() topic
	// act is the work that it guards, where it says so and that is no known operation, as in "before merging".
	act phrase.Words
	// isOnlyForAct says that the act has a verb and an object of its own, and is all that waits: "before closing the ticket".
	isOnlyForAct bool
	// isOnRunning says that the guarded work is to run something that is set as code.
	isOnRunning bool
	// programs are those of the commands that it is for, when it spells them out.
	programs []string
	// commands are the names of the commands or tools that are all of the guarded work, as in "before calling `lock_user`".
	commands []phrase.Words
	// steps are the numbers of the steps that it is for.
	steps []string
	// halts says that all further work waits.
	halts bool
	// flags are the [committingFlags] that it says must wait for the person.
	flags []string
	// matter is what the person is asked about, where that is more than the work: "confirm the account".
	matter phrase.Words
	// listed are the stems of the list of operations that it introduces.
	listed []string
	// isPlain says that it is about nothing in particular, and needsTopic that it is a gate only for what it names.
	isPlain, needsTopic bool
	// saysFirst says that its words put it ahead of the work, wherever it stands, and saysThen that they put it after
	// whatever its sentence has said.
	saysFirst, saysThen bool
	// isExclusive says that its sentence lets other work go unasked, so that it covers no more than it names.
	isExclusive bool
	// waives says that it tells the agent outright not to ask.
	waives bool
	// quotes are the only operations that it covers, when it is a sentence that [Sentence] wrote.
	quotes []string
}

// committingFlags skip a tool's own prompt, or end its dry run.
var committingFlags = []string{"-y", "--yes", "--force", "--confirm", "--auto-approve", "-auto-approve", "--apply", "--execute"}

// Line returns the number of the gate's first line.
func (g *Gate) Line() int { return g.File.Position(g.Span.Start).Line }

// InDescription returns the gates of a description, where a skill says of itself that it asks first.
func (r *Reader) InDescription(page *prose.Page, node *yamltree.Node) []*Gate {
	const longest = 2000
	var found []*Gate
	for _, s := range prose.SplitIn(node.Text(), source.Span{End: min(len(node.Text()), longest)}) {
		if !r.keywords().Any(s.Text(), tagFirm) {
			continue
		}
		place := Place{page, markdown.None}
		if c, flaw := read(place, s, r.formsWith(tagFirm)); c != nil && flaw.IsZero() && c.reachOf(topicOf(c.part())) > closeBy && !strings.HasPrefix(s.Text(), "Use ") {
			g := &Gate{File: page.Doc.File, Span: node.Locate(page.Doc.File, s.Span.Start, s.Span.End), place: place}
			g.reach, g.own, g.around = wholeSkill, topicOf(s.Words()), noTopic
			if start, end := c.words.Clause(c.Start); !gatewords.AboutInstall.In(slices.Concat(s.Words()[start:end], c.guarded())) {
				g.own.effects = slices.DeleteFunc(g.own.effects, func(e action.Effect) bool { return e == action.Install })
			}
			found = append(found, g)
		}
	}
	return found
}

func (r *Reader) inSentence(at Place, s *prose.Sentence, tags uint8) *Gate {
	lang, inCode := at.codeAt(s.Span.Start)
	if inCode && !isPrompt(lang, s) {
		return nil
	}
	if quotes := quotesOf(s); quotes != nil && !inCode && !at.hides(s.Span.Start+strings.IndexByte(s.Text(), '`')) {
		return &Gate{File: at.Page.Doc.File, Span: s.Span, place: at, quotes: quotes}
	}
	c, flaw := read(at, s, r.formsWith(tags))
	if c == nil {
		return nil
	}
	g := &Gate{File: at.Page.Doc.File, Span: s.Span, Flaw: flaw, place: at, cue: c.offset(c.Start), reach: closeBy, around: noTopic}
	g.waives = flaw.Name == waived.Name && c.waivesOutright()
	if g.waives {
		g.own = topicOf(c.part())
	}
	if inCode || !flaw.IsZero() {
		return g
	}
	part, guarded := c.part(), c.guarded()
	if g.own = topicOf(guarded); !g.own.known() {
		g.own, g.act = topicOf(lessAftermath(part)), particular(guarded)
	}
	if !g.own.known() && gatewords.EditsOwn.Opens(guarded) {
		g.act = guarded
	}
	if !g.own.known() && g.act == nil {
		g.own = at.topicAbove(g.own)
	}
	_, end := c.words.Clause(c.End)
	g.matter, g.programs = particular(s.Words()[c.End:end]), c.programs()
	g.commands, g.steps, g.halts = c.commands(), c.steps(), g.act == nil && gatewords.Onward.In(guarded)
	_, forbids := c.hinge()
	isRule := forbids || slices.Contains(part, "only") || gatewords.Always.In(part) || at.isUnderRules()
	g.isOnRunning = isRule && gatewords.RunsCode.In(c.guardedIn(c.words)) && !lexicon.Condition.Opens(c.words)
	if forbids || slices.Contains(part, "only") {
		g.flags = slices.DeleteFunc(slices.Clone(committingFlags), func(flag string) bool { return !action.HasWord(s.Text(), flag) })
	}
	g.isOnlyForAct = len(g.act) > 1 && g.act[0][0] < 0x80 && g.act[0] == lessSubject(guarded)[0] && (forbids || slices.Contains(part, "before") || c.saysWhatFor())
	g.reach, g.isPlain, g.needsTopic = c.reachOf(g.own), isPlain(s.Words()) && !c.continuesCase(), c.form == gatewords.Choice
	g.saysFirst, g.saysThen = forbids || gatewords.Ahead.In(part) || gatewords.Must.In(part) || gatewords.OnlyThis.In(part), slices.Contains(c.words[c.nearBefore():c.Start+1], "then")
	g.isExclusive = g.own.objects != nil && gatewords.Waiver.In(s.Own())
	g.limitToList(s)
	g.around = sync.OnceValue(func() topic { return g.topicAround(s, part) })
	return g
}

// limitToList ties a gate that heads a list or a table of operations to those.
func (g *Gate) limitToList(s *prose.Sentence) {
	at := g.place
	g.needsTopic = g.needsTopic || at.block().Header && !g.own.known()
	if !at.opensList() || at.opensSteps() {
		return
	}
	isHeading := at.block().Kind == markdown.Heading
	if (s.EndsInColon() || isHeading) && gatewords.Enumerates.In(s.Own()) {
		g.isPlain, g.listed = false, stemsOf(particular(at.nextList()))
	}
	if isHeading && gatewords.AskFirst.Is(s.Words()) {
		g.isPlain, g.reach = false, wholeSkill
	}
}

// topicAround returns what the paragraph of a gate, and any list that it introduces, say that it is about.
func (g *Gate) topicAround(s *prose.Sentence, part phrase.Words) topic {
	at := g.place
	var text phrase.Words
	if !g.own.known() && g.act == nil && !g.needsTopic {
		text = at.paragraph()
	}
	namesItAll := slices.Contains(part, "before") && len(g.own.effects) > 0 && !g.own.harm && !g.own.everything && !g.own.deletion
	offersOptions := g.needsTopic && !gatewords.Setting.In(part) && !at.opensSteps()
	if offersOptions {
		text = append(text, at.letteredOptions(s)...)
	}
	if offersOptions || s.EndsInColon() && !namesItAll || at.isHead() {
		text = append(text, at.nextList()...)
	}
	t := topicOf(text)
	t.everything = t.everything && at.isUnderRules()
	return t
}

func mayHoldPrompt(lang string) bool {
	return slices.Contains([]string{"", "text", "txt", "markdown", "md"}, lang)
}

// isPrompt reports whether a line of code is a question for the agent to ask. A comment, or a tool's own "[y/N]", is none.
func isPrompt(lang string, line *prose.Sentence) bool {
	return mayHoldPrompt(lang) && gatewords.Question.In(line.Words()) &&
		!slices.ContainsFunc([]string{"#", "//", "<!--", "[y/"}, func(mark string) bool { return strings.Contains(line.Text(), mark) })
}

// lessSubject drops the "you" of "before you close the ticket".
func lessSubject(work phrase.Words) phrase.Words {
	if len(work) > 1 && work[0] == "you" {
		return work[1:]
	}
	return work
}

// lessAftermath drops what a gate comes after, which it does not guard: "after deleting, ask before you publish".
func lessAftermath(words phrase.Words) phrase.Words {
	if m, found := gatewords.Afterwards.Find(words); found {
		return slices.Concat(words[:m.Start], words[m.End:])
	}
	return words
}
