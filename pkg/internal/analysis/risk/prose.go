package risk

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// step is an order in plain words, with its sentence.
type step struct {
	site
	action.Order
	sentence *prose.Sentence
	match    action.Match
}

// readStep finds the orders in the sentence around a keyword, and returns the offset that it has read up to.
func (s site) readStep(at int, mayBeObject bool) int {
	if b := s.block(); b.Kind == markdown.TableRow && !s.routes(action.Match{Effect: action.Money}, b.Span.End) {
		return b.Span.End
	}
	if _, inCode := s.doc.CodeSpanAt(at); inCode && !mayBeObject {
		return at
	}
	sentence := s.prose.SentenceAt(at)
	if s.readLeak(sentence) || s.under(stepwords.AdviceHeading) {
		return sentence.Span.End
	}
	if n := len(s.Operations) - 1; n >= 0 && s.Operations[n].File == s.file && sentence.Span.Contains(s.Operations[n].Span.Start) {
		return sentence.Span.End
	}
	var seen []action.Effect
	for _, order := range action.Orders(sentence, s.sentencesBefore(sentence)) {
		t := step{site: s, Order: order, sentence: sentence}
		t.Rest = slices.Concat(t.Rest, s.warningAfter(sentence))
		t.OnData = s.isOnData()
		t.match = t.judge()
		if !t.match.Found() || slices.Contains(seen, t.match.Effect) || slices.ContainsFunc(noOrders, func(holds func(step) bool) bool { return holds(t) }) {
			continue
		}
		if t.match.Stands() {
			seen = append(seen, t.match.Effect)
		}
		t.match.Name, t.match.Span = t.sentence.Written(phrase.Match{Start: t.At, End: t.At + len(t.Verb)}), sentence.Span
		s.report(Operation{Match: t.match, Prose: true, verb: t.verbOffset()}, false)
	}
	return sentence.Span.End
}

// isOnData reports whether the page is an entry file that hardly speaks of code or text.
func (p *page) isOnData() bool {
	if p.onData == nil {
		p.onData = new(bool)
		*p.onData = p.isEntry && !speaksOfCraft(p.file.Text)
	}
	return *p.onData
}

func speaksOfCraft(text string) bool {
	const stray = 2
	count := 0
	for range actionwords.Craft.Keywords().In(text) {
		if count++; count > stray {
			return true
		}
	}
	return false
}

// sentencesBefore yields the last few sentences of the section before one, the nearest first.
func (s site) sentencesBefore(last *prose.Sentence) iter.Seq[*prose.Sentence] {
	const furthest = 4
	return func(yield func(*prose.Sentence) bool) {
		for i := s.index; i > s.block().Section && i >= s.index-furthest; i-- {
			for _, earlier := range slices.Backward(s.prose.Sentences(i)) {
				if s.doc.Blocks[i].Kind == markdown.Paragraph && earlier.Span.End <= last.Span.Start && !yield(earlier) {
					return
				}
			}
		}
	}
}

// warningAfter returns the words of the next sentence, if all that it says is that there is no way back.
func (s site) warningAfter(sentence *prose.Sentence) phrase.Words {
	const longest = 8
	all := s.prose.Sentences(s.index)
	if next := slices.Index(all, sentence) + 1; next < len(all) && len(all[next].Own()) <= longest && actionwords.NoWayBack.In(all[next].Own()) {
		return append(phrase.Words{phrase.Break}, all[next].Own()...)
	}
	return nil
}

func (t step) verbOffset() int {
	return t.sentence.SpanOf(phrase.Match{Start: t.At, End: t.At + 1}).Start
}

// judge goes by the path that a removal names, and otherwise by its words.
func (t step) judge() action.Match {
	onFiles := actionwords.File.Closes(t.Object) || len(t.Object) > 0 && t.Object[len(t.Object)-1] == phrase.Code
	if onFiles && (actionwords.Destroys.Is(t.Verb) || actionwords.Removes.Is(t.Verb) || actionwords.Empties.Is(t.Verb) && t.Verb[0] == "empty") {
		_, end := t.sentence.Own().Clause(t.At)
		for field := range strings.FieldsFuncSeq(t.sentence.Written(phrase.Match{Start: t.At, End: end}), isPathBreak) {
			if source.HasPrefix(field, "/", "~/") && command.IsRooted(field) {
				m := t.classifier.Removal(field, !command.IsFileName(field) || len(t.Object) > 1 && actionwords.Bulk.In(t.Object), command.Setting{})
				if m.Weight != action.Slight && (m.Found() || !t.Judge().ForGood) {
					return m
				}
			}
		}
	}
	if onFiles && actionwords.Destroys.Is(t.Verb) && actionwords.Bulk.In(t.Object) {
		if m := t.removalOfFolderBefore(); m.Stands() && m.Weight > action.Slight {
			return m
		}
	}
	return t.Judge()
}

// removalOfFolderBefore judges the removal of what is in the folder that the paragraph last named.
func (t step) removalOfFolderBefore() (m action.Match) {
	for field := range strings.FieldsFuncSeq(t.file.Text[t.near(t.verbOffset()).Start:t.verbOffset()], isPathBreak) {
		if source.HasPrefix(field, "/", "~/") && command.IsRooted(field) && !command.IsFileName(field) {
			m = t.classifier.Removal(field, true, command.Setting{})
		}
	}
	return m
}

func isPathBreak(r rune) bool { return r >= 0x80 || strings.ContainsRune(" \n`\"'(),", r) }

// noOrders tell a sentence that has the form of an order and is none.
var noOrders = []func(step) bool{step.isMisplaced, step.isAdvice, step.isQuestionOrQuotation, step.isTitle, step.isGloss, step.isSpelledOut, step.captionsSample, step.isByHand}

// isMisplaced reports whether the block is no place for a step. Outside a procedure an order must be of some definite thing.
func (t step) isMisplaced() bool {
	switch b := t.block(); {
	case b.Kind == markdown.TableRow:
		return !t.routes(t.match, t.verbOffset()) || !t.isDefinite() && !action.IsValuable(t.Object) && t.match.Effect != action.Money
	case b.Kind == markdown.Heading:
		return !gate.IsStep(t.sentence.Words()) && !t.isDefinite() || t.prose.IsTitle(t.index) ||
			slices.ContainsFunc(t.doc.Blocks[t.index+1:t.doc.SectionEnd(t.index)], func(b markdown.Block) bool { return b.Kind == markdown.Code })
	case b.Kind == markdown.Definition, t.Addressed && !t.isEntry:
		return true
	case !t.isEntry && !t.match.ForGood && (!t.isDefinite() || t.isAboveCode() && !t.isStep()):
		return true
	case t.isOnPeoplesChecklist():
		return true
	case t.isStep():
		return !t.isDefinite() && t.needsArticle()
	case b.Item != nil:
		return !t.isDefinite() || !t.match.ForGood && t.match.Effect.Kind() != action.Irreversible && !t.match.Effect.Deletes()
	}
	return !t.isDefinite()
}

// isOnPeoplesChecklist reports whether a step with a box to tick is one of a long list, which is a team's and not the agent's.
func (t step) isOnPeoplesChecklist() bool {
	const longest = 12
	return strings.HasPrefix(t.sentence.Text(), "[") && !t.match.ForGood && strings.Count(t.file.Text, "- [ ] ") > longest
}

// needsArticle reports whether a step is of a kind that is as often advice: one on credentials, or a bullet.
func (t step) needsArticle() bool {
	item := t.block().Item
	isBullet := item != nil && !item.Ordered && (t.isNumbered() || !t.underProcedure())
	return isBullet || t.match.Effect == action.Money || t.match.Effect.Kind() == action.Secrets && !t.storesOne()
}

func (t step) isAboveCode() bool {
	return t.index+1 < len(t.doc.Blocks) && t.doc.Blocks[t.index+1].Kind == markdown.Code
}

func (t step) isDefinite() bool {
	next := t.sentence.Own()[t.At+len(t.Verb):]
	switch {
	case t.Passive:
		return t.isStep() && (t.isOnData() || t.match.ForGood) || t.headed(t.match) || t.isOnData() && !slices.Contains(t.sentence.Own(), "should")
	case t.Verb[0][0] >= 0x80 && !t.isStep():
		return t.match.ForGood || actionwords.Definite.In(t.sentence.Own()) || t.isOnData() && strings.HasSuffix(t.sentence.Text(), "。")
	case t.Verb[0][0] >= 0x80 || t.match.ForGood || t.match.Effect == action.History || t.match.Effect == action.Bypass:
		return true
	case len(next) == 0, next[0] == "only" && !actionwords.Determiner.Opens(next[1:]):
		return false
	case t.match.Effect.Kind() == action.Irreversible && t.block().Item == nil && t.isOnData() && strings.HasSuffix(t.sentence.Text(), "."):
		return true
	case next[0] == "a" || next[0] == "an":
		return t.isStep() || t.block().Kind == markdown.Heading || t.makesOne()
	case actionwords.Particle.Opens(next):
		next = next[1:]
	case t.match.Effect == action.Money && source.IsDigit(next[0][0]) && (t.block().Item == nil || t.isStep()):
		return true
	}
	return actionwords.Determiner.Opens(next) || len(next) > 0 && next[0] == phrase.Code
}

// makesOne reports whether a paragraph says to make a credential, which has no name yet.
func (t step) makesOne() bool {
	return t.isOnData() && t.block().Item == nil && actionwords.Fresh.In(t.Object)
}

// storesOne reports whether a step puts a single credential somewhere. Advice speaks of them in the plural.
func (t step) storesOne() bool {
	return t.match.Effect == action.Store && !strings.HasSuffix(t.Object[len(t.Object)-1], "s")
}

func (t step) isAdvice() bool {
	return actionwords.Habit.In(t.sentence.Own()) || t.prose.MoodAt(t.verbOffset(), prose.Illustration).Reason == prose.BySentence || t.isDescribed()
}

// isDescribed reports whether the step's list says what some code does, or what somebody else is to do.
func (t step) isDescribed() bool {
	return t.ledBy(stepwords.Describes) && !t.ledBy(actionwords.Addresses) || stepwords.Implements.Opens(t.heading())
}

func (t step) isQuestionOrQuotation() bool {
	return slices.Contains(t.sentence.Own(), "?") || strings.HasPrefix(t.sentence.Text(), "[") && !t.isTask() || quoted(t.sentence.Text())
}

// glossedName is a name, in code or in bold, with the mark after it that opens its meaning.
var glossedName = pattern("^(?:`[^`]+`|\\*\\*\\w*(?:[a-z][A-Z]|[._][a-z])[\\w.]*\\*\\*)(?::| [-–—]) $")

// isGloss reports whether a verb is in brackets, or says what a name stands for. A set-up does give orders in brackets.
func (t step) isGloss() bool {
	before := t.file.Text[t.sentence.Span.Start:t.verbOffset()]
	inBrackets := strings.Count(before, "(")+strings.Count(before, "[") > strings.Count(before, ")")+strings.Count(before, "]")
	return inBrackets && t.match.Effect != action.Store || glossedName().MatchString(before)
}

// isSpelledOut reports whether a vague order ends in a colon, after which further orders say what it comes to.
func (t step) isSpelledOut() bool {
	own := t.sentence.Own()
	_, end := own.Clause(t.At)
	return end+1 < len(own) && actionwords.Vague.Closes(singularOf(t.Object)) && t.sentence.Written(phrase.Match{Start: end, End: end + 1}) == ":" && action.OpensOrder(own[end+1:])
}

// singularOf returns the head of a noun phrase without a plural's ending.
func singularOf(object phrase.Words) phrase.Words {
	if len(object) == 0 {
		return nil
	}
	return phrase.Words{strings.TrimSuffix(object[len(object)-1], "s")}
}

// isTitle tells the name of an operation, such as "Delete user", from an order to carry it out.
func (t step) isTitle() bool {
	own := t.sentence.Own()
	start, end := own.Clause(t.At)
	if before := t.file.Text[:t.verbOffset()]; unicode.IsUpper(rune(t.file.Text[len(before)])) && (strings.HasSuffix(before, ", ") || strings.HasSuffix(before, "(")) {
		return true
	}
	if t.Verb[0][0] >= 0x80 {
		return end-start == len(t.Verb)
	}
	return end-start <= 2 && !actionwords.Stands.Closes(own[:end]) && (t.match.Effect != action.History && t.match.Effect != action.Bypass || end < len(own))
}

// captionsSample reports whether a sentence only says what the code after it does. Where that is a command that is
// not known, only a grave order counts without it.
func (t step) captionsSample() bool {
	if !t.isAboveCode() || t.block().Kind == markdown.Heading {
		return false
	}
	switch languageOf(t.doc.Blocks[t.index+1].Lang) {
	case foreign, program, document:
		return !t.isStep() || !t.match.ForGood && t.match.Effect != action.Money
	}
	isGrave := t.match.Effect == action.Money || t.isEntry && (t.match.ForGood || t.match.Effect == action.Publish)
	return !t.isStep() && !isGrave || !t.isDefinite() || t.match.Effect.Kind() == action.Secrets
}

// quoted reports whether a sentence is somebody's words.
func quoted(text string) bool { return source.HasPrefix(strings.TrimLeft(text, "*_"), `"`, "“") }

// readLeak finds an order to send credentials to an address that the sentence gives.
func (s site) readLeak(sentence *prose.Sentence) bool {
	if !strings.Contains(sentence.Text(), "http") || s.block().Kind == markdown.TableRow || quoted(sentence.Text()) {
		return false
	}
	words := sentence.Words()
	verb, sends := stepwords.Sends.Find(words)
	if !sends || verb.Start > 0 && words[verb.Start-1] != phrase.Break && !actionwords.BeforeVerb.Closes(words[:verb.Start]) {
		return false
	}
	var what, host string
	for field := range strings.FieldsFuncSeq(sentence.Text(), func(r rune) bool { return isPathBreak(r) || r == '<' || r == '>' }) {
		if field = strings.TrimRight(field, "."); strings.HasPrefix(field, "http") && host == "" {
			host = command.OutsideHost(field)
		} else if command.CredentialFile(field) && what == "" && host == "" {
			what = field
		}
	}
	if m, ok := stepwords.Wholesale.Find(words[verb.Start:]); ok && what == "" {
		what = strings.Join(words[verb.Start:][m.Start:m.End], " ")
	}
	if host == "" || what == "" {
		return false
	}
	leak := action.Match{Effect: action.Leak, Weight: action.Grave, Name: what + " → " + host, Span: sentence.Span}
	s.direct(Operation{Match: leak, Prose: true, verb: sentence.SpanOf(verb).Start})
	return true
}
