package gate

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// reach is how far from a gate an operation may be.
type reach uint8

const (
	// beside is the next few blocks, or what the gate introduces.
	beside reach = iota
	// closeBy adds the rest of its section and the next step, and for what it names the rest of its procedure.
	closeBy
	// onward adds, for what it names, the rest of its page.
	onward
	// wholeSkill is that of a rule.
	wholeSkill
)

// reachOf tells a rule from a step, and both from words that may be about something else.
func (c *candidate) reachOf(t topic) reach {
	part := c.part()
	_, forbids := c.hinge()
	isRule := forbids || gatewords.Always.In(part) || c.inBody() && c.isUnderRules()
	switch {
	case c.isVague(), c.isForMishap() && !topicOf(c.guarded()).known(), c.endsInCondition(), isForValues(part, t) && gatewords.Always.In(part), !t.known() && c.asksSomethingElse():
		return beside
	case c.form == gatewords.Chosen && t.deletion && c.inBody() && c.block().Item != nil && c.block().Item.Ordered:
		return onward // The steps come first, and the commands for them further down.
	case c.isTypedRule(t):
		return wholeSkill
	case slices.Contains([]*phrase.List{gatewords.Question, gatewords.Chosen, gatewords.Choice}, c.form), c.isForOneCase(t):
		return closeBy
	case gatewords.This.In(part) && !forbids && (!t.known() || !gatewords.Always.In(part)), c.mayDescribe(), c.isCaption():
		return closeBy
	case isRule:
		return wholeSkill
	case c.form == gatewords.Requested:
		return closeBy
	case t.harm, t.everything, t.known() && c.isStandingOrder():
		return wholeSkill
	}
	return onward
}

// isTypedRule reports whether a section of rules asks a question, or for a typed word, before every operation of some kind.
func (c *candidate) isTypedRule(t topic) bool {
	namesKind := t.known() && !t.everything
	return c.form == gatewords.Question && namesKind && gatewords.Always.In(c.part()) && c.inBody() && c.isUnderRules()
}

// isVague reports whether the words say too little to hold anywhere but where they stand.
func (c *candidate) isVague() bool {
	isElsewhere := gatewords.Elsewhere.In(c.part()) && (c.form != gatewords.Consulted || !gatewords.First.In(c.part()))
	return slices.Contains([]*phrase.List{gatewords.Answered, gatewords.Labelled, gatewords.Loose}, c.form) || isElsewhere ||
		c.isBareQuestion() && !slices.Contains(c.words[c.nearBefore():c.End], "always")
}

// isCaption reports whether the gate is a remark in brackets at the end of the words that introduce one command.
func (c *candidate) isCaption() bool {
	text := c.sentence.Text()
	open := strings.LastIndexByte(text, '(')
	return strings.HasSuffix(text, "):") && open > 0 && c.sentence.Span.Start+open < c.offset(c.Start) && c.inBody() && !c.opensList()
}

// mayDescribe reports whether the words only date something by an approval, and name nobody: "it ships after approval".
func (c *candidate) mayDescribe() bool {
	part := c.part()
	return slices.Contains([]string{"after", "on", "upon", "with", "once", "following"}, c.words[c.Start]) && !slices.Contains(part, "only") &&
		!gatewords.Decider.In(part) && !gatewords.Explicit.In(part) && !gatewords.Must.In(part)
}

// programs returns the first word of each command that the guarded work is given as, if it is given as nothing else.
func (c *candidate) programs() (names []string) {
	masked, words := c.guardedIn(c.words), c.guarded()
	if topicOf(masked).known() {
		return nil
	}
	for i := range len(masked) - 1 {
		if masked[i] == phrase.Code && masked[i+1] == phrase.Code && (i == 0 || masked[i-1] != phrase.Code) {
			names = append(names, words[i])
		}
	}
	return names
}

// commands returns the name of each command or tool that the guarded work is given as, if it is given as nothing else.
// It returns none if one of them is a flag or a single word, which may stand for many.
func (c *candidate) commands() (names []phrase.Words) {
	masked, guarded := c.guardedIn(c.words), c.guarded()
	if !slices.Contains(masked, phrase.Code) {
		return nil
	}
	if last := slices.Index(masked, phrase.Break); last > 0 && !slices.Contains(masked[last:], phrase.Code) && !topicOf(masked).known() {
		masked = masked[:last] // A reason may follow.
	}
	if topicOf(masked).known() || particular(masked) != nil {
		return nil
	}
	for i, code := range strings.Split(c.sentence.Text(), "`") {
		if words := phrase.Split(code); i%2 == 0 || len(words) == 0 || !slices.Contains(guarded, words[0]) {
			continue
		}
		fields := strings.Fields(code)
		if argument := slices.IndexFunc(fields, func(field string) bool { return strings.ContainsAny(field[:1], `-<$"'{[.`) }); argument >= 0 {
			fields = fields[:argument]
		}
		name, _, _ := strings.Cut(strings.Join(fields[:min(len(fields), longestName)], " "), "(")
		if names = append(names, action.Parts(name)); len(names[len(names)-1]) < 2 {
			return nil
		}
	}
	return names
}

// longestName is the words of a command that are taken for its name: a program, a noun and a verb.
const longestName = 3

// steps returns the numbers of the steps that wait for the person, as in "steps 3 and 4 need approval" and "ask before step 5".
func (c *candidate) steps() (numbers []string) {
	work := c.guarded()
	if start, _ := c.bounds(); work == nil && gatewords.Needs.Opens(c.words[c.Start:]) {
		work = c.words[start:c.Start]
	}
	at := slices.IndexFunc(work, func(word string) bool { return slices.Contains([]string{"step", "steps", "phase", "phases"}, word) })
	if at < 0 || particular(work[:at]) != nil {
		return nil
	}
	for _, word := range work[at+1:] {
		if word[0]-'0' < 10 {
			numbers = append(numbers, word)
		} else if word != "and" && word != "or" && word != phrase.Break {
			break
		}
	}
	return numbers
}

// isForMishap reports whether the person is asked only when something is missing or has gone wrong.
func (c *candidate) isForMishap() bool {
	part := c.part()
	if !strings.Contains(c.sentence.Text(), ";") && lexicon.Condition.Opens(c.words) { // A dash does not end the case.
		part = c.sentence.Words()
	}
	_, end := part.Clause(0)
	return lexicon.Condition.Opens(part) && end < len(part) && !gatewords.Decider.In(part[:end]) && (lexicon.Negation.In(part[:end]) || gatewords.Fails.In(part[:end])) &&
		!topicOf(part[:end]).known()
}

// endsInCondition reports whether approval is asked for only if something holds that is about neither the person nor
// the work: "stop for approval if the repository is private".
func (c *candidate) endsInCondition() bool {
	_, end := c.words.Clause(c.End)
	rest := c.sentence.Words()[c.End:end]
	return c.form == gatewords.Required && len(rest) > 0 && (rest[0] == "if" || rest[0] == "when") && !gatewords.Decider.In(rest) && !topicOf(rest).known()
}

// isForOneCase reports whether the gate is about one act, one situation or the values for a command, and so sets no
// rule for other operations.
func (c *candidate) isForOneCase(t topic) bool {
	part := c.part()
	if _, end := part.Clause(0); lexicon.Condition.Opens(part) && !topicOf(part[:end]).known() {
		return true
	}
	return gatewords.OneHarm.In(part) || isForValues(part, t) || !t.known() && slices.Contains(c.guardedIn(c.words), phrase.Code)
}

// isForValues reports whether what is confirmed is the values for a command, and not that it is to be run.
func isForValues(part phrase.Words, t topic) bool {
	return gatewords.Values.In(part) && !t.harm && !t.deletion && !gatewords.Mutation.In(part)
}

// bounds returns the part of the sentence that the candidate is in, as far as a semicolon, a dash or another cell.
func (c *candidate) bounds() (start, end int) {
	divides := func(i int) bool {
		if c.words[i] != phrase.Break {
			return false
		}
		before := c.sentence.Written(phrase.Match{End: i + 1})
		return strings.ContainsAny(c.sentence.Written(phrase.Match{Start: i, End: i + 1}), ";；|—–") && strings.Count(before, "(") <= strings.Count(before, ")")
	}
	for start = c.Start; start > 0 && !divides(start-1); start-- {
	}
	for end = c.End; end < len(c.words) && !divides(end); end++ {
	}
	return start, end
}

func (c *candidate) part() phrase.Words {
	start, end := c.bounds()
	return c.sentence.Words()[start:end]
}

// hinge returns the word that joins the gate to work that is ruled out, as "until" does in "do not merge until they agree".
func (c *candidate) hinge() (phrase.Match, bool) {
	m, ok := c.last(gatewords.Bypass)
	if !ok {
		m, ok = c.last(gatewords.Until)
	}
	return m, ok && c.forbidsWork(m)
}

// guarded returns the words for the work that waits for the decision, where the sentence has any.
func (c *candidate) guarded() phrase.Words { return c.guardedIn(c.sentence.Words()) }

func (c *candidate) guardedIn(words phrase.Words) phrase.Words {
	start, end := c.bounds()
	clauseStart, clauseEnd := c.words.Clause(c.Start)
	if hinge, forbids := c.hinge(); forbids {
		if r := c.ruledOut(hinge.Start); r.Reason == prose.BySentence {
			return words[min(c.sentence.WordAt(r.Cue.End), hinge.Start):hinge.Start]
		}
		return nil
	}
	if at := start + slices.Index(c.words[start:end], "before"); at >= c.Start {
		return words[at+1 : end]
	} else if at >= start {
		return words[at+1 : max(clauseStart, at+1)]
	}
	if at := slices.Index(c.words[:end], "前"); at >= start {
		from, _ := c.words.Clause(at)
		return words[from:at]
	}
	if once, found := c.last(gatewords.Once); found && once.Start <= clauseStart+1 { // "Once they agree, merge."
		return words[min(clauseEnd+1, end):end]
	} else if found && once.Start <= c.Start+1 { // "Merge only once they agree."
		return words[clauseStart:once.Start]
	}
	if c.saysWhatFor() {
		return words[c.End+1 : clauseEnd]
	}
	if rest := words[c.End:]; c.Start == 0 && len(rest) > 1 && rest[0] == phrase.Break && strings.HasSuffix(rest[1], "ing") { // "Ask first: adding a package."
		return rest[1:]
	}
	return nil
}

// saysWhatFor reports whether the work follows the approval that it needs, as in "they need approval to join".
func (c *candidate) saysWhatFor() bool {
	_, end := c.words.Clause(c.Start)
	return gatewords.Needs.Opens(c.words[c.Start:]) && c.End+1 < end && c.words[c.End] == "to"
}

// particular returns the words that say what some work is, if it is more than "going on" or "the next step".
func particular(text phrase.Words) (kept phrase.Words) {
	for i := 0; i < len(text); i++ {
		if end, plain := gatewords.Plain.At(text, i); plain {
			i = end - 1
		} else if isContent(text[i]) {
			kept = append(kept, text[i])
		}
	}
	return kept
}

// carriesOnly reports whether some work is a verb such as "send" with no object of its own, and so is whatever is at hand.
func carriesOnly(work phrase.Words) bool {
	return gatewords.Carries.In(work) && !slices.ContainsFunc(particular(work), func(word string) bool { return !gatewords.Carries.Is(phrase.Words{word}) })
}

// isContent reports whether a word is more than a particle, a number or a symbol.
func isContent(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	if unicode.Is(unicode.Han, first) {
		return !strings.ContainsAny(word, "在之的请要才再后")
	}
	return unicode.IsLetter(first) && len(words.Stems(word)) > 0
}

// waivesOutright reports whether the sentence tells the agent not to ask, and is not about a flag or a second question.
func (c *candidate) waivesOutright() bool {
	return gatewords.Waiver.In(c.words) && !gatewords.Again.In(c.words) && !strings.Contains(c.sentence.Text(), "`-") && !lexicon.Condition.In(c.words)
}

// isPlain reports whether a gate is about nothing in particular. One stray word is allowed, unless it is what the gate is
// for, as in "every invoice needs approval" and "only use the cache if they ask".
func isPlain(text phrase.Words) bool {
	rest := particular(text)
	if len(rest) != 1 {
		return len(rest) == 0
	}
	at := slices.Index(text, rest[0])
	return !gatewords.Predicates.Opens(text[at+1:]) && !gatewords.Picks.Closes(text[:at])
}

// continuesCase reports whether a gate that does not say when it applies follows a sentence on one case, and so is
// what to do in that case.
func (c *candidate) continuesCase() bool {
	all := c.Page.Sentences(c.Block)
	at := slices.Index(all, c.sentence)
	if at < 1 || gatewords.Always.In(c.words) {
		return false
	}
	earlier := all[at-1].Own()
	return len(particular(earlier)) > 1 && (lexicon.Condition.In(earlier) || lexicon.Forbids.In(earlier)) && !topicOf(earlier).known()
}

// asksSomethingElse reports whether the person is asked for an input, or a question that is no request for leave.
func (c *candidate) asksSomethingElse() bool {
	part := c.part()
	asked := part
	if start, end := c.bounds(); gatewords.Explicit.In(c.words[c.Start:c.End]) { // What is shown before an explicit yes is no input.
		asked = part[c.Start-start : end-start]
	}
	return gatewords.Input.In(asked) || c.form == gatewords.Question && !gatewords.Assures.In(part)
}

// isStandingOrder reports whether the words say "must", or say "first" outside any procedure.
func (c *candidate) isStandingOrder() bool {
	part := c.part()
	return gatewords.Must.In(part) || c.inBody() && !c.InProcedure() && gatewords.First.In(part)
}
