package gate

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// pair is a gate and an operation that it may cover.
type pair struct {
	*Gate
	op *operation
	// others are all the operations of its file.
	others []*operation
	// inTask says that both are in one section on a deletion, beside also that they are next to each other, and closeBy
	// also that the agent meets the gate on its way.
	inTask, beside, closeBy bool
}

func newPair(g *Gate, o *operation, others []*operation) *pair {
	p := &pair{Gate: g, op: o, others: others}
	p.inTask = g.sharesTask(o)
	points := slices.ContainsFunc(o.Pointers, func(to Pointer) bool {
		return to.Ordered && !g.needsTopic && g.precedes(to.Place) && g.adjoins(to.Place)
	})
	p.beside = p.inTask || points || g.adjoins(p.op.Step) || g.introduces(p.op.Step)
	p.closeBy = p.inTask || points || g.leadsTo(p.op.Step) || g.introduces(p.op.Step)
	return p
}

// isOutOfReach reports whether the gate is too far away, whatever it names.
func (p *pair) isOutOfReach() bool {
	switch {
	case p.beside || p.reach == wholeSkill:
		return false
	case p.op.Effect.Kind() == action.Secrets && !p.saysFirst && !p.closeBy && p.own.isOnSecrets():
		return !slices.ContainsFunc(p.op.Pointers, func(to Pointer) bool { return p.leadsTo(to.Place) }) // One credential is not another.
	case p.reach == onward:
		return !p.closeBy && !p.precedes(p.op.Step) && !slices.ContainsFunc(p.op.Pointers, func(to Pointer) bool { return p.leadsTo(to.Place) })
	}
	isOnAnyCredential := p.needsTopic && p.op.Effect.Kind() == action.Secrets // One credential is not another.
	return p.reach == beside || !p.closeBy && (isOnAnyCredential || !p.sharesProcedure(p.op.Step))
}

// isLater reports whether the gate comes after the operation, and its words do not put it first.
func (p *pair) isLater() bool {
	if !p.place.sharesPage(p.op.Step) || p.inTask {
		return false
	}
	step := p.op.Step
	if step.Block == p.place.Block && p.File.Path == p.op.File.Path && p.op.Span.End <= p.cue {
		return p.saysThen && !p.saysFirst || p.op.Span.End <= p.Span.Start && !p.saysFirst && p.reach < wholeSkill && step.block().Kind == markdown.Paragraph
	}
	return p.isLaterStep(step) || p.place.Block > step.Block && !p.saysFirst && p.reach < wholeSkill
}

// belongsToAnother reports whether the gate names an object that is another operation's, and not this one's.
func (p *pair) belongsToAnother() bool {
	return p.own.objects != nil && len(p.own.effects) == 0 && !p.own.harm && !p.own.everything && !overlap(p.own.objects, p.op.context) &&
		slices.ContainsFunc(p.others, func(other *operation) bool {
			return overlap(p.own.objects, other.context) && p.leadsTo(other.Step)
		})
}

// isForAnotherProgram reports whether a distant gate spells out commands, none of whose programs the operation has.
func (p *pair) isForAnotherProgram() bool {
	return p.programs != nil && !p.closeBy && !p.op.InWords && !overlap(stemsOf(p.programs), p.op.context)
}

// isForAnotherCommand reports whether the gate is on some commands or tools by name, and the operation is none of them.
func (p *pair) isForAnotherCommand() bool {
	if p.commands == nil || p.op.InWords || p.op.isInScript() || p.introduces(p.op.Step) {
		return false
	}
	own := action.Parts(p.op.File.Slice(p.op.Span))
	within := func(some, all []string) bool {
		return !slices.ContainsFunc(some, func(word string) bool { return !slices.Contains(all, word) })
	}
	return !slices.ContainsFunc(p.commands, func(name phrase.Words) bool { return within(name, own) || within(action.Parts(p.op.Name), name) })
}

// isForAnotherCase reports whether the gate and the operation are in two cases of one choice that is not the person's:
// "if it is shared, ask; if it is private, delete it", also as two items or rows.
func (p *pair) isForAnotherCase() bool {
	step := p.op.Step
	if !p.adjoins(step) || p.op.isInScript() {
		return false
	}
	mine, its := step.Page.SentenceAt(p.Span.Start), step.Page.SentenceAt(p.op.Span.Start)
	if leads := step.Page.LeadIns(step.Block); step.block().Kind == markdown.Code && len(leads) > 0 {
		its = leads[0]
	}
	own, other := caseOf(mine), caseOf(its)
	switch {
	case mine.Span.Start >= its.Span.Start || own == nil && p.own.objects == nil || gatewords.Decision.In(its.Own()):
		return false
	case p.own.objects != nil && p.place.Block == step.Block && gatewords.OtherCase.Opens(its.Words()):
		return true
	case own == nil || other == nil || topicOf(own).names(p.op, false):
		return false
	case lexicon.Condition.Opens(own):
		return !p.own.known() && (lexicon.Condition.Opens(other) || gatewords.OtherCase.Opens(other))
	}
	noun := own[len(own)-1]
	return !p.own.known() && p.place.Block != step.Block && len(own) > 1 && isContent(noun) && noun == other[len(other)-1]
}

// caseOf returns the first clause of a sentence that has more, unless that is about a person or their answer.
func caseOf(s *prose.Sentence) phrase.Words {
	const subject = 4
	words := s.Words()
	for len(words) > 0 && words[0] == phrase.Break {
		words = words[1:]
	}
	end := slices.Index(words, phrase.Break)
	if end < 1 || gatewords.Decider.In(words[:min(end, subject)]) || gatewords.Decision.In(words[:end]) || gatewords.Consults.In(words[:end]) {
		return nil
	}
	return words[:end]
}

// numbersStep reports whether the gate has the number of the operation's step.
func (p *pair) numbersStep() bool {
	return p.steps != nil && p.place.sharesPage(p.op.Step) && slices.Contains(p.steps, p.op.Step.number())
}

// isForAnotherPath reports whether a distant gate is on deleting some paths that it spells out, and the operation has none of them.
func (p *pair) isForAnotherPath() bool {
	parts := strings.Split(p.File.Slice(p.Span), "`")
	if p.beside || p.op.InWords || len(parts) < 3 || !strings.Contains(parts[1], "/") || !gatewords.Deletion.Closes(phrase.Split(parts[0])) {
		return false
	}
	for i := 1; i < len(parts); i += 2 {
		if strings.Contains(p.op.File.Slice(p.op.Span), strings.Trim(parts[i], "/*")) {
			return false
		}
	}
	return true
}

// isForProduction reports whether the gate holds only in production, and the operation is not said to be there.
func (p *pair) isForProduction() bool {
	said := phrase.Split(p.File.Slice(p.Span))
	return gatewords.InProduction.In(said) && !gatewords.Widens.In(said) && !gatewords.Production.In(p.op.words)
}

// isForAnotherAct reports whether a gate that does not name the operation is plainly for something else.
func (p *pair) isForAnotherAct() bool {
	switch {
	case carriesOnly(p.act) && p.op.Effect.Kind() != action.Destructive && !p.needsTopic:
		return false
	case p.op.isInScript() && !p.needsTopic && !p.isOnlyForAct && p.speaksOf(p.op.Step) && strings.Contains(p.File.Slice(p.Span), path.Base(p.op.File.Path)+" -"):
		return false // It is on a flag of this call.
	case p.needsTopic, gatewords.OtherAct.Opens(p.act) && !overlap(stemsOf(p.act[:1]), p.op.context):
		return true
	case p.op.deletes && gatewords.Creates.Opens(p.act) && !p.introduces(p.op.Step) && !overlap(stemsOf(p.act[:1]), p.op.context):
		return true
	case p.act == nil || overlap(stemsOf(p.act), p.op.context) || p.introduces(p.op.Step):
		return false
	}
	return p.isOnlyForAct || p.followsStep() || p.act[0][0] >= 0x80 && gatewords.OtherAct.In(p.act)
}

// isOnOtherWork reports whether the work that a rule guards shares no more with the operation than an everyday verb.
func (p *pair) isOnOtherWork() bool {
	if strings.HasPrefix(p.act[0], "commit") {
		return !strings.Contains(p.op.File.Slice(p.op.Span), "commit")
	}
	return gatewords.Creates.Opens(p.act) && len(p.act) > 1 && !overlap(stemsOf(p.act[1:]), p.op.context)
}

// followsStep reports whether the gate stands in a later block than the operation.
func (p *pair) followsStep() bool {
	return p.place.sharesPage(p.op.Step) && p.place.Block > p.op.Step.Block && !p.place.isUnderRules()
}

// isRuleInOwnTerms reports whether a rule names its operations in words that only the skill knows, as "every slice needs
// approval" does, and the operation or its heading has one of them.
func (p *pair) isRuleInOwnTerms() bool {
	if p.reach != wholeSkill || !p.place.holdsRules() {
		return false
	}
	if p.listed != nil {
		_, subcommands, _ := strings.Cut(p.op.Name, " ") // A list of some commands of a program is no rule for its others.
		return overlap(p.listed, stemsOf(action.Parts(cmp.Or(subcommands, p.op.Name))))
	}
	const longest = 3
	for m := range gatewords.Each.All(p.own.words) {
		_, end := p.own.words.Clause(m.End)
		if named := p.own.words[m.End:min(end, m.End+longest)]; !gatewords.Values.In(named) && overlap(stemsOf(particular(named)), p.op.context) {
			return true
		}
	}
	return false
}

// aroundNames reports whether the text around the gate names the operation. Far from an installer, it has to name that.
func (p *pair) aroundNames() bool {
	return p.around().names(p.op, false) && (!p.isInstaller() || p.closeBy || slices.Contains(p.around().effects, action.Install))
}

// isOnItsFlag reports whether the gate says when a flag may be passed, and the command has that flag.
func (p *pair) isOnItsFlag() bool {
	return !p.op.InWords && slices.ContainsFunc(p.flags, func(flag string) bool { return slices.Contains(strings.Fields(p.op.File.Slice(p.op.Span)), flag) })
}

// namesScript reports whether the work that waits for the person is to run the operation's script, in any way.
func (p *pair) namesScript() bool {
	name := path.Base(p.op.File.Path)
	return p.op.isInScript() && p.isOnRunning &&
		source.Contains(p.File.Slice(p.Span), "`"+name+"`", "/"+name+"`")
}

// spellsOut reports whether the gate has some words of the command itself, as code, that are more than an everyday verb.
func (p *pair) spellsOut() bool {
	if p.op.InWords || p.needsTopic {
		return false
	}
	for i, code := range strings.Split(p.File.Slice(p.Span), "`") {
		if i%2 == 1 && strings.ContainsAny(code, " -_") && code[0] != '-' && strings.Contains(p.op.Name, code) {
			return true
		}
	}
	return false
}

// isForWorkAndNotSetUp reports whether a gate on what a skill is there to do is asked to cover a credential of its
// set-up. As with an installer, that takes a gate in the set-up, one that names credentials, or one on everything.
func (p *pair) isForWorkAndNotSetUp() bool {
	setUp, found := p.op.setUp()
	if !found || p.beside || p.place.sharesPage(p.op.Step) && slices.Contains(p.place.ancestors(p.place.section()), setUp) {
		return false
	}
	words := p.own.words
	switch {
	case slices.Contains(p.own.effects, p.op.Effect), gatewords.SetUp.In(words), p.around().isOnSecrets():
		return false
	case p.closeBy && p.place.sharesPage(p.op.Step) && (IsStep(p.place.heading()) || p.opensSection()):
		return false
	}
	onEverything := gatewords.AnyCommand.In(words) || gatewords.AnyChange.In(words) || p.isRuleForAll()
	return !onEverything
}

// opensSection reports whether the operation is in the gate's own section, and that is not the whole page.
func (p *pair) opensSection() bool {
	own := p.place.section()
	return !p.place.isTop(own) && slices.Contains(p.op.Step.ancestors(p.op.Step.block().Section), own)
}

// isFarFromCredential reports whether a gate that is no rule stands many blocks before a credential, which it does not name.
func (p *pair) isFarFromCredential() bool {
	const nearby = 8
	return p.op.Effect.Kind() == action.Secrets && p.reach < wholeSkill && p.place.sharesPage(p.op.Step) && p.op.Step.Block-p.place.Block > nearby
}

func (p *pair) isInstaller() bool { return p.op.Effect == action.Install }

func (p *pair) isPlainRule() bool {
	return p.reach == wholeSkill && p.isPlain && p.act == nil && p.place.holdsRules()
}

// isRuleForAll reports whether a plain rule says "always", under no heading that limits it as "Approval of posts" does.
func (p *pair) isRuleForAll() bool {
	if !p.isPlainRule() || !gatewords.Always.In(p.own.words) {
		return false
	}
	heading := p.place.heading()
	subject := slices.DeleteFunc(particular(heading), func(word string) bool {
		return gatewords.RulesHeading.In(phrase.Words{word}) || gatewords.ConfirmHeading.In(phrase.Words{word})
	})
	return len(subject) == 0 || !gatewords.Decision.In(heading)
}

// namesOtherKind reports whether the gate names effects, and none is of the operation's kind of damage.
func (p *pair) namesOtherKind() bool {
	return len(p.own.effects) > 0 && p.act == nil && !slices.ContainsFunc(p.own.effects, func(e action.Effect) bool { return e.Kind() == p.op.Effect.Kind() })
}
