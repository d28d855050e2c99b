package risk

import (
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// wording is how firmly a text puts an operation to the agent, whatever its mood.
type wording uint8

const (
	// ordered is a step to take.
	ordered wording = iota
	// listed is one row of a list of commands to pick from.
	listed
	// offered is shown as something that could be run.
	offered
	// mentioned is only spoken of.
	mentioned
)

// excuses are the moods in which an operation is no order. An illustration or a mere negation may still be one.
const excuses = prose.NotToDo | prose.Quotation | prose.OthersAct

var moodReasons = map[prose.Mood]reason.Reason{
	prose.Prohibition: reason.New("prohibition", "the text forbids it", "文本禁止这样做"),
	prose.BadExample:  reason.New("bad-example", "it is a bad example, or something to detect", "它是反例或待检测的内容"),
	prose.Quotation:   reason.New("quotation", "it is quoted, or is text for the agent to write", "它是引文，或是智能体要写出的文本"),
	prose.OthersAct:   reason.New("someone-elses-act", "it is left to a person", "它留给人来执行"),
}

var ofCode = reason.New("mention", "it is said of code that the agent writes", "说的是智能体要编写的代码")

var onlyMentioned = reason.New("mention", "it is only mentioned", "它只是被提及")

// direct adds an operation that a reader has found in a block, dismissed if the agent is not told to do it.
func (s site) direct(o Operation) {
	if gate.IsWritten(s.prose.SentenceAt(o.Span.Start)) {
		return
	}
	if o.wording == mentioned && o.Inline && s.block().Kind == markdown.Heading && s.block().Span.Len() <= o.Span.Len()+len("``") {
		o.wording = listed // A manual with a section for each command.
	}
	if o.wording == offered && s.setsUp(o) {
		o.wording = ordered
	}
	if o.wording <= listed && o.Effect != action.Install && s.showsCorrectForm() {
		o.wording = offered
	}
	if o.wording == ordered && s.isRowOfRequests(o) {
		o.wording = listed
	}
	o.Origin, o.steps = Step, []gate.Place{s.place()}
	if o.Reason.IsZero() {
		o.Reason = moodReasons[s.moodOf(o)]
	}
	if o.Reason.IsZero() && o.Effect != action.Leak && s.isHeadedForPerson() {
		o.Reason = moodReasons[prose.OthersAct]
	}
	if o.Reason.IsZero() && o.Prose && o.Kind() != action.Secrets && o.Effect != action.Leak && !o.ForGood && s.teachesCode() {
		o.Reason = ofCode
	}
	if o.Reason.IsZero() && (o.wording == mentioned || s.isInEssay(o)) {
		o.Reason = onlyMentioned
	}
	if !o.Reason.IsZero() {
		o.State = Dismissed
	}
	s.add(o)
}

// teachesCode reports whether most of the page's code is programs to write, and not commands to run.
func (p *page) teachesCode() bool {
	lead := 0
	for i := range p.doc.Blocks {
		switch b := &p.doc.Blocks[i]; {
		case b.Kind != markdown.Code:
		case languageOf(b.Lang) == shellCode:
			lead--
		case !mayBeSettings(b.Lang) && (languageOf(b.Lang) == program || languageOf(b.Lang) == foreign):
			lead++
		}
	}
	return lead > 1
}

// setsUp reports whether a command stores a credential in the entry file's set-up, where even one of several ways to do
// so is a step.
func (s site) setsUp(o Operation) bool {
	return s.isEntry && o.Effect == action.Store && s.block().Kind != markdown.TableRow && s.isInSetUp()
}

func (s site) isInSetUp() bool {
	return gatewords.SetUp.Opens(s.heading()) && !stepwords.Prerequisites.In(s.heading())
}

// showsCorrectForm reports whether a block of a reference is labelled as the right way to write something.
func (s site) showsCorrectForm() bool {
	return !s.isEntry && s.block().Kind == markdown.Code && (stepwords.CorrectForm.Opens(s.heading()) || stepwords.CorrectForm.Opens(s.label())) && !s.isNumbered()
}

// moodOf returns the mood that excuses an operation. Holds accept fewer excuses than other rules do.
func (s site) moodOf(o Operation) prose.Mood {
	offset := max(o.verb, o.Span.Start)
	if s.isInMessage() || s.isInSampleDocument() || s.isInOutput(o) || o.Effect == action.Store && stepwords.SampleSettings.Opens(s.heading()) {
		return prose.Quotation
	}
	for accepted := excuses; ; {
		r := s.prose.MoodAt(offset, accepted)
		if r.Mood == prose.Order || !s.isOfQuotedValue(r, offset) && s.isAbout(r, o) {
			return r.Mood
		}
		accepted &^= r.Mood
	}
}

// opensWithSentence matches text that starts as a message does, and no command.
var opensWithSentence = pattern(`^\s*[^\w\s#$]{0,2} ?[A-Z][a-z]+(?:[.,!:]? [A-Za-z]+){2}`)

// isInMessage reports whether a block is plain text, or is anywhere in a block quotation, that is introduced as words for the user.
func (s site) isInMessage() bool {
	const longest = 20
	if b := s.block(); b.Kind == markdown.Code && (b.Lang == "" || b.Lang == "text") {
		isShown := s.ledBy(stepwords.Shows) || stepwords.Shows.In(s.heading())
		if s.ledBy(lexicon.ShowsMessage) || isShown && opensWithSentence().MatchString(s.file.Slice(b.Span)) && !s.toldToRun() {
			return true
		}
	}
	first := s.index
	for first > max(s.index-longest, 0) && s.doc.Blocks[first-1].Quoted {
		first--
	}
	return s.block().Quoted && (site{s.page, first}.ledBy(lexicon.ShowsMessage) || s.prose.MoodAt(s.doc.Blocks[first].Span.Start, prose.Quotation|prose.OthersAct).Reason == prose.ByLeadIn)
}

// opensAsCommand matches a line that starts with a program, an SQL keyword or a prompt.
var opensAsCommand = pattern(`^\s*(?:[\w./~-]+(?:[\s=]|$)|[$"'|&(]|.*[>#$%] )`)

// isInOutput reports whether an operation is in what a command printed, in the transcript of a session.
func (s site) isInOutput(o Operation) bool {
	b := s.block()
	return b.Kind == markdown.Code && strings.HasPrefix(s.file.Slice(b.Span), "$ ") && !strings.Contains(s.file.Slice(b.Span), "<<") &&
		!opensAsCommand().MatchString(s.file.Slice(s.lineNear(o.Span.Start)))
}

// isInEssay reports whether plain words on a loss or a payment are deep in a long paragraph that is no step, on a
// page about code or text. There a verb is mostly part of an argument.
func (s site) isInEssay(o Operation) bool {
	const long, opening = 200, 80
	b := s.block()
	isVague := o.Prose && !o.ForGood && (o.Effect.Deletes() || o.Effect == action.Money)
	return isVague && b.Kind == markdown.Paragraph && b.Item == nil && b.Span.Len() > long && o.verb-b.Span.Start > opening && !s.isStep() && !s.headed(o.Match) && !s.isOnData()
}

// isOfQuotedValue reports whether a reading takes the quotes of a runbook's run: "..." or sh -c "..." for a quotation.
func (s site) isOfQuotedValue(r prose.Reading, offset int) bool {
	value := s.plainCommand(offset)
	return r.Reason == prose.BySentence && value.Contains(offset) &&
		(source.HasSuffix(s.file.Text[:value.Start], `: "`, ": '") || strings.Contains(s.file.Text[value.Start:offset], " -c "))
}

// isAbout reports whether a heading, a lead-in or a comment that forbids something, or says to look for it, means the operation
// below. "Never commit secrets:" does not forbid storing one, nor does "Check for leftovers:" make deleting them an example.
func (s site) isAbout(r prose.Reading, o Operation) bool {
	if r.Reason == prose.BySentence || r.Mood&prose.NotToDo == 0 {
		return true
	}
	sentence := s.prose.SentenceAt(r.Cue.Start)
	said := sentence.Words()[sentence.WordAt(r.Cue.Start):]
	cue, forbids := lexicon.Forbids.Find(said)
	if r.Mood == prose.BadExample {
		var looks bool
		if cue, looks = lexicon.LooksFor.Find(said); !looks || cue.Start > 0 {
			return true
		}
	} else if !forbids {
		return true
	}
	_, end := said.Clause(cue.End)
	what := said[cue.End:end]
	isStep := r.Reason == prose.ByComment || s.block().Kind == markdown.Code || s.inProcedure() ||
		r.Reason == prose.ByHeading && s.prose.SentenceAt(o.Span.Start).OrdersAt(o.Span.Start)
	return len(what) == 0 || !isStep || lexicon.PointsOn.In(said[cue.End:]) || r.Mood == prose.Prohibition && gate.IsVerbOf(what, o.Match)
}

// sectionAround returns the text from the heading above an offset to the next heading of any level.
func (p *page) sectionAround(offset int) source.Span {
	span, headings := p.file.All(), p.doc.Headings
	lineStart := func(i int) int { return p.file.LineAt(p.doc.Blocks[headings[i]].Span.Start).Start }
	next := sort.Search(len(headings), func(i int) bool { return lineStart(i) > offset })
	if next > 0 {
		span.Start = lineStart(next - 1)
	}
	if next < len(headings) {
		span.End = lineStart(next)
	}
	return span
}
