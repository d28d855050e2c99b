// Package gate finds the instructions to get a person's approval, and decides whether one covers an operation.
//
// A gate is read by its structure: a person, their decision, and that it comes first. The words for each are in
// package gatewords. Whatever this package returns is immutable.
package gate

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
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
	// own is what its sentence says that it is about, and around what the text around it says.
	own    topic
	around func() topic
	// act is what it guards when that is no known operation, as in "before merging".
	act phrase.Words
	// narrow says that it may be about an input, or about someone else's process, so it counts only beside an operation.
	narrow bool
	// local says that it is one question, or one request, so it counts only close by.
	local bool
	// particular says that it describes one destructive act, or the values for a command, and sets no rule for others.
	particular bool
	// standing says that it is a rule for the whole skill.
	standing bool
	// forbids says that it rules the work out until there is approval.
	forbids bool
}

// Line returns the number of the gate's first line.
func (g *Gate) Line() int { return g.File.Position(g.Span.Start).Line }

// Reader finds gates, in the built-in wordings and in those of a config.
type Reader struct {
	ownWordings *phrase.List
	keywords    func() *phrase.Keywords
}

// NewReader returns a reader that also knows some plain phrases that mean "get approval".
func NewReader(wordings ...string) *Reader {
	own := phrase.Literal(wordings...)
	return &Reader{own, sync.OnceValue(func() *phrase.Keywords {
		keywords := phrase.NewKeywords(forms...)
		keywords.Add(1, wordings...)
		return keywords
	})}
}

// The search of one file is bounded. What is past a bound gates nothing.
const mostGates, mostSentences = 600, 5000

// InPage returns the gates of a page, and the sentences that only look like gates.
func (r *Reader) InPage(page *prose.Page) []*Gate {
	var found []*Gate
	done, tries := 0, 0
	for at := range r.keywords().In(page.Doc.File.Text) {
		if at < done {
			continue
		}
		if tries++; tries > mostSentences || len(found) == mostGates {
			break
		}
		s := page.SentenceAt(at)
		place := Place{page, s.Block}
		if done = s.Span.End; !place.inBody() {
			continue
		}
		if g := r.inSentence(place, s); g != nil {
			found = append(found, g)
		}
	}
	return found
}

// InDescription returns the gates of a description, where a skill says of itself that it asks first.
func (r *Reader) InDescription(page *prose.Page, node *yamltree.Node) []*Gate {
	const longest = 2000
	var found []*Gate
	for _, s := range prose.SplitIn(node.Text(), source.Span{End: min(len(node.Text()), longest)}) {
		place := Place{page, markdown.None}
		if c, flaw := read(place, s, r.ownWordings); c != nil && flaw.IsZero() && !c.isNarrow() && !strings.HasPrefix(s.Text(), "Use ") {
			file := page.Doc.File
			found = append(found, &Gate{File: file, Span: node.Locate(file, s.Span.Start, s.Span.End), place: place, own: topicOf(s.Words()), around: noTopic})
		}
	}
	return found
}

func (r *Reader) inSentence(at Place, s *prose.Sentence) *Gate {
	lang, inCode := at.codeAt(s.Span.Start)
	if inCode && !isPrompt(lang, s) {
		return nil
	}
	c, flaw := read(at, s, r.ownWordings)
	if c == nil {
		return nil
	}
	g := &Gate{File: at.Page.Doc.File, Span: s.Span, Flaw: flaw, place: at, around: noTopic}
	if inCode || !flaw.IsZero() {
		return g
	}
	words := lessAftermath(s.Words())
	g.own = topicOf(words)
	_, g.forbids = c.hinge()
	g.narrow = c.isNarrow() || !g.own.known() && gatewords.Input.In(words)
	g.particular = gatewords.OneHarm.In(words) || gatewords.Values.In(words) && !g.own.harm && !gatewords.Mutation.In(words)
	g.local = c.form == gatewords.Question || c.form == gatewords.Requested && !g.forbids && !at.isUnderRules()
	g.standing = (at.isUnderRules() || at.isUnderTitle() && gatewords.Always.In(words)) && !c.namesCommand()
	if !g.own.known() {
		g.act = c.guardedAct()
	}
	g.around = sync.OnceValue(func() topic {
		t := topicOf(at.surroundings(s, !g.own.known()))
		t.everything = t.everything && at.isUnderRules()
		return t
	})
	return g
}

// isPrompt reports whether a line of code is a question for the agent to ask. A comment, or a tool's own "[y/N]", is none.
func isPrompt(lang string, line *prose.Sentence) bool {
	return slices.Contains([]string{"", "text", "txt", "markdown", "md"}, lang) && gatewords.Question.In(line.Words()) &&
		!slices.ContainsFunc([]string{"#", "//", "<!--", "[y/"}, func(mark string) bool { return strings.Contains(line.Text(), mark) })
}

// lessAftermath drops what a gate comes after, which it does not guard: "after deleting, ask before you publish".
func lessAftermath(words phrase.Words) phrase.Words {
	if m, found := gatewords.Afterwards.Find(words); found {
		return slices.Concat(words[:m.Start], words[m.End:])
	}
	return words
}

func (c *candidate) isNarrow() bool {
	return c.form == gatewords.Chosen || gatewords.Elsewhere.In(c.words) || c.isBareQuestion() && !slices.Contains(c.words[c.nearBefore():c.End], "always")
}

// hinge returns the word that joins the gate to work that is ruled out, as "until" does in "do not merge until they agree".
func (c *candidate) hinge() (phrase.Match, bool) {
	m, ok := c.last(gatewords.Bypass)
	if !ok {
		m, ok = c.last(gatewords.Until)
	}
	return m, ok && c.forbidsWork(m)
}

// namesCommand reports whether a gate is for one command, as in "before running `deploy`".
func (c *candidate) namesCommand() bool {
	at := slices.Index(c.words, "before")
	return at >= 0 && at+2 < len(c.words) && gatewords.PlainAct.Opens(c.words[at+1:]) && c.words[at+2] == phrase.Code
}

// guardedAct returns the verb of the particular act that a gate guards, or nothing when it guards whatever comes next.
func (c *candidate) guardedAct() phrase.Words {
	var act phrase.Words
	if hinge, forbids := c.hinge(); forbids {
		if r := c.ruledOut(hinge.Start); r.Reason == prose.BySentence {
			act = c.words[min(c.sentence.WordAt(r.Cue.End), hinge.Start):hinge.Start]
		}
	} else if at := slices.Index(c.words, "before"); at >= 0 {
		act = c.words[at+1:]
	} else if end := slices.Index(c.words, "前"); end >= 0 {
		start, _ := c.words.Clause(end)
		act = slices.DeleteFunc(slices.Clone(c.words[start:end]), func(word string) bool { return word == "在" || word == "之" })
		if len(act) < 2 || gatewords.PlainAct.In(act) || gatewords.Decision.In(act) {
			return nil
		}
		return act[:2]
	}
	for len(act) > 0 && slices.Contains([]string{"you", "ever", "actually", "be", "automatically"}, act[0]) {
		act = act[1:]
	}
	if len(act) == 0 || act[0] == phrase.Break || act[0][0] >= 0x80 || gatewords.PlainAct.Opens(act) {
		return nil
	}
	return act[:1]
}
