package gate

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Operation is what a gate may cover.
type Operation struct {
	action.Match
	File *source.File
	// InWords says that it is a sentence and not a command.
	InWords bool
	// Step is where the agent is told to do it: its own block, or one call of its script. Pointers are the
	// blocks that lead to that page.
	Step     Place
	Pointers []Pointer
}

// Pointer is a mention of another page.
type Pointer struct {
	Place
	// Offset is that of the page's name, and Ordered says that the words around it say to follow the page.
	Offset  int
	Ordered bool
}

// operation adds the words by which gates are compared with it.
type operation struct {
	Operation
	deletes bool
	// verbs are the stems of the telling words in its name, and context those of all the words that describe it.
	verbs, context []string
	// words are those of which context has the stems.
	words phrase.Words
}

// implied is what any operation with an effect may be said to act on.
var implied = map[action.Effect]string{action.Files: "files folders directories", action.History: "changes work commits", action.Database: "tables rows records databases"}

// services has what is kept in some services whose commands never say so.
var services = map[string]string{"s3": "bucket", "gs": "bucket", "ec2": "instance", "vm": "instance", "db": "database", "repo": "repository", "ns": "namespace", "users": "account", "restic": "backup", "borg": "backup"}

func newOperation(op Operation) *operation {
	const longest = 500
	o := &operation{Operation: op, deletes: deletes(op.Match)}
	name, text := phrase.Split(o.Name), o.File.Slice(o.Span)
	for verb := range gatewords.OperationVerb.All(name) {
		o.verbs = append(o.verbs, stemsOf(name[verb.Start:verb.End])...)
	}
	context := append(phrase.Split(text[:min(len(text), longest)]+" "+implied[o.Effect]), action.Parts(o.Name)...)
	for _, word := range context {
		context = append(context, services[word])
	}
	context = append(context, o.Object...)
	if o.Step.inBody() {
		context = append(context, o.Step.heading()...)
		for _, lead := range o.Step.Page.LeadIns(o.Step.Block) {
			if !gatewords.Decision.In(lead.Words()) && !gatewords.Consults.In(lead.Words()) { // A gate is no witness for itself.
				context = append(context, lead.Words()...)
			}
		}
	}
	o.words = slices.DeleteFunc(context, func(word string) bool { return word == "" })
	o.context = stemsOf(o.words)
	return o
}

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

// isInScript reports whether the operation's step is the call of its script.
func (o *operation) isInScript() bool {
	return o.Step.inBody() && o.Step.Page.Doc.File.Path != o.File.Path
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

// setUp returns the outermost heading of the set-up in which the operation handles a credential.
func (o *operation) setUp() (heading int, found bool) {
	if o.Effect.Kind() != action.Secrets || o.Effect == action.Revoke || !o.Step.inBody() {
		return 0, false
	}
	for _, h := range o.Step.ancestors(o.Step.block().Section) {
		if gatewords.SetUp.In(o.Step.Page.Opening(h).Words()) {
			heading, found = h, true
		}
	}
	return heading, found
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

// The reasons for which a gate covers an operation.
var (
	introduces = reason.New("introduces", "a gate introduces it", "有确认关卡引出它")
	namesIt    = reason.New("names-operation", "a gate names operations like it", "有确认关卡写明了这类操作")
	namesStep  = reason.New("names-step", "a gate names its step", "有确认关卡写明了它所在的步骤")
	comesFirst = reason.New("comes-first", "a gate comes just before it", "紧挨着它之前有确认关卡")
	quotesIt   = reason.New("quotes-operation", "a gate just before it quotes it", "紧挨着它之前的确认关卡引用了它")
	skillWide  = reason.New("skill-wide", "a gate is a rule for the whole skill", "有确认关卡是整个技能的规则")
)

// The reasons for which it does not.
var (
	tooFar     = reason.New("too-far", "it is not just before this operation, and is no rule for such operations", "它不紧挨在此操作之前，也不是针对这类操作的规则")
	comesLater = reason.New("comes-later", "it comes after the operation", "它位于该操作之后")
	onAnother  = reason.New("other-operation", "it is about another operation", "它针对的是另一项操作")
	notOnSetup = reason.New("not-about-installer", "it does not name this step of the set-up, and is not beside it", "它没有提到这个安装配置步骤，也不在其旁边")
)

// coverage is the tests of whether a gate covers an operation. The first that holds decides.
var coverage = []struct {
	reason.Reason
	covers bool
	holds  func(*pair) bool
}{
	{namesIt, true, (*pair).isOnItsFlag},
	{namesIt, true, (*pair).namesScript},
	{namesStep, true, (*pair).numbersStep},
	{comesLater, false, (*pair).isLater},
	{tooFar, false, (*pair).isOutOfReach},
	{namesIt, true, (*pair).spellsOut},
	{onAnother, false, (*pair).belongsToAnother},
	{onAnother, false, (*pair).isForAnotherProgram},
	{onAnother, false, (*pair).isForAnotherCommand},
	{onAnother, false, (*pair).isForAnotherCase},
	{onAnother, false, (*pair).isForAnotherPath},
	{onAnother, false, (*pair).isForProduction},
	{notOnSetup, false, (*pair).isForWorkAndNotSetUp},
	{namesIt, true, func(p *pair) bool { return p.own.names(p.op, p.closeBy && !p.isExclusive) }},
	{onAnother, false, func(p *pair) bool { return p.isExclusive }},
	{namesIt, true, func(p *pair) bool { return (p.act == nil || p.closeBy) && p.aroundNames() }},
	{onAnother, false, (*pair).isForAnotherAct},
	{introduces, true, func(p *pair) bool { return p.introduces(p.op.Step) && !p.namesOtherKind() }},
	{onAnother, false, func(p *pair) bool { return p.own.known() }},
	{comesFirst, true, func(p *pair) bool { return p.beside && p.closeBy }},
	{tooFar, false, (*pair).isFarFromCredential},
	{skillWide, true, func(p *pair) bool { return p.isInstaller() && p.isRuleForAll() }},
	{notOnSetup, false, (*pair).isInstaller},
	{namesStep, true, func(p *pair) bool {
		return (p.closeBy || p.reach == wholeSkill && p.place.holdsRules()) && p.act != nil && overlap(stemsOf(p.act[:1]), p.op.context)
	}},
	{namesStep, true, (*pair).isRuleInOwnTerms},
	{comesFirst, true, func(p *pair) bool {
		return p.closeBy && (p.act == nil && p.matter == nil || overlap(stemsOf(slices.Concat(p.act, p.matter)), p.op.context))
	}},
	{onAnother, false, func(p *pair) bool { return p.act != nil || p.around().known() }},
	{skillWide, true, (*pair).isPlainRule},
}

// namesOtherKind reports whether the gate names effects, and none is of the operation's kind of damage.
func (p *pair) namesOtherKind() bool {
	return len(p.own.effects) > 0 && p.act == nil && !slices.ContainsFunc(p.own.effects, func(e action.Effect) bool { return e.Kind() == p.op.Effect.Kind() })
}

func (p *pair) judge() Verdict {
	for _, test := range coverage {
		if test.holds(p) {
			return Verdict{p.Gate, test.covers, test.Reason}
		}
	}
	return Verdict{p.Gate, false, tooFar}
}

// Verdict is the gate that covers an operation. If none does, it is the nearest sentence that looks like one, if any is near.
type Verdict struct {
	Gate   *Gate
	Covers bool
	// Reason is the test that decided.
	Reason reason.Reason
}

// Judge returns a verdict for each of one file's operations.
func Judge(gates []*Gate, operations []Operation) []Verdict {
	verdicts := make([]Verdict, len(operations))
	if len(gates) == 0 {
		return verdicts
	}
	all := make([]*operation, len(operations))
	for i, o := range operations {
		all[i] = newOperation(o)
	}
	quoted := quotedBy(gates, all)
	for i, o := range all {
		if g := quoted[o]; g != nil {
			verdicts[i] = Verdict{g, true, quotesIt}
		} else {
			verdicts[i] = o.judge(gates, all)
		}
	}
	return verdicts
}

func (o *operation) judge(gates []*Gate, others []*operation) (best Verdict) {
	waiver := slices.IndexFunc(gates, func(g *Gate) bool { return g.waives && (g.speaksOf(o.Step) || g.exempts(o)) })
	if waiver >= 0 {
		best = Verdict{gates[waiver], false, waived}
	}
	for _, g := range gates {
		p, verdict := newPair(g, o, others), Verdict{g, false, g.Flaw}
		switch {
		case g.quotes != nil, waiver >= 0 && !p.beside, g.Flaw.Name == noQuestion.Name, g.Flaw.Name == namesThing.Name:
			continue
		case g.Flaw.IsZero():
			verdict = p.judge()
		}
		isNear := p.beside || g.Flaw.IsZero() && p.closeBy
		if (verdict.Covers || isNear && !g.needsTopic) && (best.Gate == nil || o.rank(verdict) < o.rank(best)) {
			best = verdict
		}
	}
	return best
}

// exempts reports whether a waiver on an operation's page lets some payments go unasked.
func (g *Gate) exempts(o *operation) bool {
	return g.place.sharesPage(o.Step) && o.Effect == action.Money && slices.Contains(g.own.effects, action.Money) && !actionwords.TestMode.In(g.own.words) &&
		!gatewords.Lists.In(g.own.words)
}

// rank orders verdicts: gates that cover first, and then by how many blocks away they are.
func (o *operation) rank(v Verdict) int {
	const otherPage, later, miss = 1 << 20, 1 << 10, 1 << 30
	rank := otherPage
	if distance := o.Step.Block - v.Gate.place.Block; v.Gate.place.sharesPage(o.Step) {
		rank = max(distance, -distance*later)
	}
	if !v.Covers {
		rank += miss
	}
	return rank
}
