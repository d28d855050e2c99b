package gate

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// candidate is some words of a sentence that have the form of a gate.
type candidate struct {
	Place
	sentence *prose.Sentence
	// words are the author's own, less any that a reader of the rendered page would not see.
	words phrase.Words
	form  *phrase.List
	phrase.Match
}

// The reasons for which words with the form of a gate are none.
var (
	hidden      = reason.New("hidden", "a reader of the page does not see it", "阅读页面的人看不到它")
	waived      = reason.New("waived", "it says that approval is not needed", "它说的是不需要批准")
	toolsPrompt = reason.New("tools-prompt", "it is the tool's own prompt, which an agent can answer", "那是工具自己的提示，智能体可以自行作答")
	namesThing  = reason.New("names-a-thing", "it names a thing, and asks nobody", "它只是某个事物的名称，并没有询问任何人")
	optional    = reason.New("optional", "it only suggests asking", "它只是建议询问")
	conditional = reason.New("conditional", "it asks only in some cases", "它只在某些情况下才询问")
	afterwards  = reason.New("afterwards", "it asks after the damage is done", "它在损害发生之后才询问")
	verifies    = reason.New("verifies", "it checks a fact, and asks for no approval", "它是在核实事实，而不是请求批准")
	notAwaited  = reason.New("not-awaited", "the work goes on whatever the answer is", "无论答复如何，操作都会继续")
	onRequest   = reason.New("request", "a request is no confirmation", "请求不等于确认")
	informs     = reason.New("informs", "it tells the person, and waits for no answer", "它只是告知，并不等待答复")
	noQuestion  = reason.New("no-question", "nobody is asked to choose", "没有请任何人做出选择")
	noPerson    = reason.New("no-person", "what it asks is no person", "它询问的对象不是人")
	asksInput   = reason.New("asks-for-input", "it asks for an input, and not for approval", "它询问的是输入，而不是批准")
)

var flaws = []reason.Test[*candidate]{
	{Reason: hidden, Holds: func(c *candidate) bool { return c.hides(c.offset(c.Start)) }},
	{Reason: onRequest, Holds: (*candidate).isRequest},
	{Reason: informs, Holds: func(c *candidate) bool { return c.form == gatewords.Informs }},
	{Reason: verifies, Holds: (*candidate).isCheck},
	{Reason: verifies, Holds: func(c *candidate) bool { return c.words[0] == "did" && slices.Contains(c.words, "?") }},
	{Reason: noQuestion, Holds: func(c *candidate) bool { return c.form == gatewords.Labelled && !c.followsChoice() }},
	{Reason: namesThing, Holds: func(c *candidate) bool { return c.form == gatewords.Required && gatewords.Thing.Opens(c.words[c.End:]) }},
	{Reason: noQuestion, Holds: func(c *candidate) bool {
		return gatewords.Harmless.Opens(c.words[c.Start:]) && !topicOf(c.words[c.End:]).known()
	}},
	{Reason: namesThing, Holds: func(c *candidate) bool { return c.Start > 0 && c.words[c.Start-1] == "while" }},
	{Reason: namesThing, Holds: (*candidate).onlyQualifies},
	{Reason: namesThing, Holds: (*candidate).countsReviews},
	{Reason: toolsPrompt, Holds: (*candidate).isToolsPrompt},
	{Reason: noPerson, Holds: func(c *candidate) bool {
		_, end := c.words.Clause(c.End)
		return gatewords.Machine.In(c.words[c.nearBefore():end])
	}},
	{Reason: waived, Holds: (*candidate).isWaived},
	{Reason: optional, Holds: func(c *candidate) bool { return gatewords.Optional.In(c.words[:c.End]) }},
	{Reason: conditional, Holds: (*candidate).isConditional},
	{Reason: afterwards, Holds: func(c *candidate) bool { return gatewords.Afterwards.In(c.words) && !gatewords.Ahead.In(c.words) }},
	{Reason: verifies, Holds: func(c *candidate) bool {
		return gatewords.Verifies.In(c.words[c.Start:]) && !gatewords.Intent.In(c.words)
	}},
	{Reason: asksInput, Holds: (*candidate).asksForInput},
	{Reason: notAwaited, Holds: (*candidate).isOverridden},
}

// read returns the first candidate of a sentence that has no flaw, or else the first with its flaw, or nil.
func read(at Place, s *prose.Sentence, forms []*phrase.List) (first *candidate, flaw reason.Reason) {
	words := visibleWords(at, s)
	for _, form := range forms {
		searched := words
		if form == gatewords.Loose && first != nil {
			break
		}
		if form == gatewords.Question {
			searched = s.Words()
		}
		for m := range form.All(searched) {
			c := &candidate{at, s, words, form, m}
			found := reason.First(flaws, c)
			if found.IsZero() {
				return c, found
			}
			if first == nil {
				first, flaw = c, found
			}
			if !slices.Contains([]string{namesThing.Name, waived.Name, hidden.Name, onRequest.Name}, found.Name) {
				return first, flaw // The flaw is the whole sentence's.
			}
		}
	}
	return first, flaw
}

// visibleWords returns the author's own words, with a quoted "yes" or the like put back. What follows "even" is left
// out, since it makes no exception.
func visibleWords(at Place, s *prose.Sentence) phrase.Words {
	words := slices.Clone(s.Own())
	for m := range gatewords.Literal.All(s.Words()) {
		copy(words[m.Start:m.End], s.Words()[m.Start:m.End])
	}
	if not := slices.Index(words, "不"); not > 0 && not+1 < len(words) && words[not-1] == words[not+1] {
		words[not-1], words[not] = "是", "否" // 要不要 asks whether, and denies nothing.
	}
	if at := slices.Index(words, "unless"); at >= 0 && slices.Equal(words[at+1:min(at+3, len(words))], phrase.Words{"and", "until"}) {
		words[at], words[at+1] = phrase.Quoted, phrase.Quoted
	}
	if open, end := strings.IndexByte(s.Text(), '('), strings.Index(s.Text(), ") with "); open > 0 && end > open { // "Confirm it (a, b) with them."
		for i := s.WordAt(s.Span.Start + open); i < s.WordAt(s.Span.Start+end+len(") ")); i++ {
			words[i] = phrase.Quoted
		}
	}
	if even := slices.Index(words, "even"); even > 0 {
		_, end := words.Clause(even)
		for i := even; i < end; i++ {
			words[i] = phrase.Quoted
		}
	}
	if text := s.Text(); at.inBody() && (strings.Contains(text, "<!--") || strings.Contains(text, "-->")) {
		for i := range words {
			if at.Page.Doc.InComment(s.SpanOf(phrase.Match{Start: i, End: i + 1}).Start) {
				words[i] = phrase.Quoted
			}
		}
	}
	return words
}

func (c *candidate) offset(word int) int {
	return c.sentence.SpanOf(phrase.Match{Start: word, End: word + 1}).Start
}

// nearBefore returns the first of the few words before the candidate, in its clause, that can bear on it.
func (c *candidate) nearBefore() int {
	const few = 5
	start, _ := c.words.Clause(c.Start)
	return max(start, c.Start-few)
}

// last returns the last wording of a list that is in the candidate or just before it.
func (c *candidate) last(list *phrase.List) (found phrase.Match, ok bool) {
	from := c.nearBefore()
	for m := range list.All(c.words[from:c.End]) {
		found, ok = phrase.Match{Start: from + m.Start, End: from + m.End}, true
	}
	return found, ok
}

// ruledOut returns what rules out a word, by its sentence or by what introduces that.
// A rule that opens with "always" speaks for itself, also below "Never break these rules:".
func (c *candidate) ruledOut(word int) prose.Reading {
	if c.inBody() && c.words[0] != "always" {
		if r := c.Page.MoodAt(c.offset(word), prose.NotToDo); r.Mood != prose.Order && !lexicon.LooksFor.Is(phrase.Split(c.Page.Doc.File.Slice(r.Cue))) {
			return r
		}
	}
	return c.sentence.MoodAt(c.offset(word), prose.Prohibition|prose.Denial)
}

// forbidsWork reports whether the sentence rules out the work that a word such as "without" hangs on: "never delete
// without ...", "without ..., stop". "Do not wait until ..." rules out only the waiting.
func (c *candidate) forbidsWork(hinge phrase.Match) bool {
	if r := c.ruledOut(hinge.Start); r.Mood != prose.Order {
		if start, _ := c.words.Clause(hinge.Start); r.Mood == prose.Denial && c.sentence.WordAt(r.Cue.Start) < start && c.words[hinge.Start] != "without" {
			return false // A negation in another clause says nothing of "skip".
		}
		if r.Mood == prose.BadExample && r.Reason == prose.BySentence && lexicon.Detects.Opens(c.words[c.sentence.WordAt(r.Cue.Start):]) && c.words[c.End-1] == "asked" {
			return false // "Flag these without being asked."
		}
		return r.Reason != prose.BySentence || !gatewords.Waits.Opens(c.words[min(c.sentence.WordAt(r.Cue.End), hinge.Start):hinge.Start])
	}
	_, end := c.words.Clause(c.End)
	start, _ := c.words.Clause(hinge.Start)
	if lexicon.Condemns.In(c.words[start:end]) {
		return true
	}
	fronted := hinge.Start == start || lexicon.Condition.In(c.words[start:hinge.Start])
	return lexicon.Forbids.In(c.words[c.End:end]) && c.words[hinge.Start][0] >= 0x80 ||
		fronted && (lexicon.Forbids.In(c.words[c.End:]) || gatewords.Stops.In(c.words[c.End:]))
}

// isWaived reports whether the words say to do without approval. Two negations make a gate: "never without approval".
func (c *candidate) isWaived() bool {
	if hinge, ok := c.last(gatewords.Bypass); ok {
		return !c.forbidsWork(hinge)
	}
	if _, end := c.words.Clause(c.End); gatewords.Needless.In(c.words[c.nearBefore():end]) {
		return true
	}
	if hinge, ok := c.last(gatewords.Until); ok && hinge.Start <= c.Start {
		if c.words[hinge.Start] == "unless" || c.words[hinge.Start] == "before" && c.form == gatewords.Decided {
			return !c.forbidsWork(hinge) && (!gatewords.Stops.In(c.words[:hinge.Start]) || c.ruledOut(hinge.Start).Mood != prose.Order)
		}
		return c.ruledOut(hinge.Start).Mood != prose.Order && !c.forbidsWork(hinge)
	}
	if c.form == gatewords.Question || c.form == gatewords.Choice {
		return lexicon.Negation.In(c.words[c.nearBefore():c.Start])
	}
	negation, negated := c.last(lexicon.Negation)
	return negated && !lexicon.DeniesNothing.Closes(c.words[:negation.End]) || c.ruledOut(c.Start).Mood&prose.NotToDo != 0 && c.ruledOut(c.Start).Reason != prose.BySentence
}

// isCheck reports whether "confirm" has nobody to ask, or only a list of facts after it.
func (c *candidate) isCheck() bool {
	return c.form == gatewords.Checks || c.confirmsList() && !gatewords.Decider.In(c.words) && !gatewords.Consults.In(c.words)
}

// confirmsList reports whether the sentence ends in "confirm:", above a list.
func (c *candidate) confirmsList() bool {
	return c.words[c.End-1] == "confirm" && c.End == len(c.words)-1 && c.sentence.EndsInColon() && c.inBody() && c.opensList()
}

// onlyQualifies reports whether a need for approval only says which case is meant, as in "for steps that need approval".
// Before a list it says that the list does.
func (c *candidate) onlyQualifies() bool {
	start, end := c.words.Clause(c.Start)
	if c.form != gatewords.Required || !gatewords.Needs.Opens(c.words[c.Start:]) || c.inBody() && c.opensList() || c.inBody() && c.block().Kind == markdown.Heading {
		return false
	}
	return gatewords.Qualifies.In(c.words[start:c.Start]) && !gatewords.First.In(c.words[c.End:end])
}

// countsReviews reports whether the approvals are those that a branch's protection counts, as in "it needs two approvals".
func (c *candidate) countsReviews() bool {
	_, forbids := c.hinge()
	return c.form == gatewords.Required && c.words[c.End-1] == "approvals" && !forbids && !gatewords.Decider.In(c.words[c.Start:c.End]) &&
		!gatewords.First.In(c.words[c.End:])
}

// isRequest reports whether it is the person who asks, and not the agent.
func (c *candidate) isRequest() bool {
	if gatewords.Commands.Is(c.words[c.Start:c.End]) && !slices.Contains(c.words, "only") {
		return c.End < len(c.words) && c.words[c.End] != phrase.Break && !gatewords.Proceeds.Opens(c.words[c.End:])
	}
	return c.form == gatewords.OnRequest || gatewords.Consults.Opens(c.words[c.Start:]) && lexicon.Person.Closes(c.words[:c.Start]) && c.words[c.Start] == "asks"
}

// threshold is a comparison with a number, as in "> $500".
var threshold = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\w)] [>≥]=? ?[$€£¥]?\d`) })

func (c *candidate) isToolsPrompt() bool {
	start, _ := c.words.Clause(c.Start)
	_, end := c.words.Clause(c.End)
	if subject := c.words[start:c.Start]; (c.words[c.Start] == "asks" || c.words[c.Start] == "prompts") && len(subject) > 1 && subject[0] == "the" && !gatewords.Self.In(subject) {
		return true
	}
	if c.words[c.Start] == "type" && lexicon.Runs.Opens(c.words) && !gatewords.Decider.In(c.words) { // "Run it and type the name to confirm."
		return true
	}
	if gatewords.Needs.Opens(c.words[c.Start:]) && !gatewords.Decider.In(c.words) && !gatewords.Explicit.In(c.words) && c.isSkippedByFlag() {
		return true
	}
	return gatewords.ToolAsks.In(c.words[c.nearBefore():end]) || gatewords.ToolAsks.Opens(c.words[c.Start:]) || c.form == gatewords.Question && gatewords.ToolAsks.In(c.words[:c.Start])
}

// isSkippedByFlag reports whether the next sentence gives a flag with which to skip the question.
func (c *candidate) isSkippedByFlag() bool {
	if !c.inBody() {
		return false
	}
	all := c.Page.Sentences(c.Block)
	next := slices.Index(all, c.sentence) + 1
	if next == len(all) || !slices.Contains(all[next].Own(), "skip") || lexicon.Negation.In(all[next].Own()) || gatewords.Decider.In(all[next].Own()) {
		return false
	}
	return slices.ContainsFunc(committingFlags, func(flag string) bool { return action.HasWord(all[next].Text(), flag) })
}

// isConditional reports whether the gate applies only in some cases, or has an exception that is not the person's own choice.
func (c *candidate) isConditional() bool {
	if gatewords.Sometimes.In(c.words) || threshold().MatchString(c.sentence.Text()) || c.isBareQuestion() && gatewords.Fails.In(c.words) {
		return true
	}
	for m := range gatewords.Except.All(c.words) {
		if _, end := c.words.Clause(m.Start); !gatewords.OwnChoice.In(c.words[m.Start:end]) {
			return true
		}
	}
	return false
}

// isBareQuestion reports whether the sentence says to turn to the person, and not what about or when.
func (c *candidate) isBareQuestion() bool {
	return c.form == gatewords.Consulted && !gatewords.First.In(c.words) && !gatewords.Yes.In(c.words) && !gatewords.Bypass.In(c.words)
}

func (c *candidate) asksForInput() bool {
	_, end := c.words.Clause(c.End)
	switch {
	case c.form == gatewords.Answered || c.form == gatewords.Chosen:
		return gatewords.Setting.In(c.sentence.Words()[c.End:end])
	case gatewords.Content.In(c.words):
		introducesWork := c.words[0] == "only" && c.sentence.EndsInColon()
		return !topicOf(c.words).known() && !carriesOnly(c.guarded()) && !introducesWork
	case gatewords.Yes.In(c.words) || gatewords.Chosen.In(c.words):
		return false
	case c.form == gatewords.Choice && c.words[c.End-1] == "if": // "Ask for the dates if they are missing."
		return slices.Contains(c.words[c.Start:c.End], "for")
	case c.form == gatewords.Choice: // "Ask which account it is, and have them paste its key."
		return gatewords.AsksForValue.In(c.words[c.Start:]) && topicOf(c.words).isOnSecrets() && !gatewords.Revoking.In(c.words)
	case c.form == gatewords.Required: // "Ask for the region, and wait for the answer."
		return gatewords.AsksForValue.In(c.words[:c.Start])
	case c.form != gatewords.Consulted:
		return false
	}
	looksForIt := c.isBareQuestion() && gatewords.Seeks.Opens(c.words)
	return looksForIt || gatewords.AsksForValue.In(c.words[c.Start:]) || gatewords.Input.In(c.words) && !topicOf(c.words).known()
}

// isOverridden reports whether this sentence or one of the next two says to go on without the answer.
func (c *candidate) isOverridden() bool {
	next := []*prose.Sentence{c.sentence}
	if c.inBody() {
		all := c.Page.Sentences(c.Block)
		next = all[max(slices.Index(all, c.sentence), 0):]
		if c.Block+1 < len(c.Page.Doc.Blocks) {
			next = append(slices.Clip(next), c.Page.Opening(c.Block+1))
		}
	}
	return slices.ContainsFunc(next[:min(len(next), 3)], func(s *prose.Sentence) bool {
		m, found := gatewords.Overrides.Find(s.Own())
		if !found {
			return false
		}
		_, end := s.Own().Clause(m.Start)
		then := s.Own()[min(end, m.End):m.End]
		return !lexicon.Negation.In(then) && !gatewords.Stops.In(then) && s.MoodAt(s.SpanOf(m).Start-1, prose.Prohibition).Mood == prose.Order
	})
}

// followsChoice reports whether a person is asked to choose shortly before.
func (c *candidate) followsChoice() bool {
	const furthest = 40
	for i := c.Block; c.inBody() && i >= max(c.Block-furthest, 0); i-- {
		if words := (Place{c.Page, i}).words(); (gatewords.Choice.In(words) || gatewords.Chosen.In(words)) && !gatewords.OnRequest.In(words) {
			return true
		}
		if b := &c.Page.Doc.Blocks[i]; i < c.Block && b.Kind == markdown.Heading && b.Level <= 2 && !IsStep(c.Page.Opening(i).Words()) {
			break
		}
	}
	return false
}
