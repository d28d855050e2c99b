package gate

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// operation is one as gates are compared with it.
type operation struct {
	command.Match
	// steps are where the agent is told of it: its own block, or the mentions of its file.
	steps   []Place
	deletes bool
	// verbs are the stems of the telling words in its name, and context those of all the words that describe it.
	verbs, context []string
}

// nouns are what any operation with an effect may be said to act on.
var nouns = map[command.Effect]string{command.Files: "files folders directories", command.History: "changes work commits", command.Database: "tables records databases"}

func newOperation(m command.Match, text string, steps []Place) *operation {
	const longest = 500
	o := &operation{Match: m, steps: steps, deletes: deletes(m)}
	name := phrase.Split(m.Name)
	for verb := range gatewords.OperationVerb.All(name) {
		o.verbs = append(o.verbs, stemsOf(name[verb.Start:verb.End])...)
	}
	context := append(phrase.Split(text[:min(len(text), longest)]+" "+nouns[m.Effect]), command.Parts(m.Name)...)
	for _, step := range steps {
		context = append(context, step.heading()...)
		for _, lead := range step.Page.LeadIns(step.Block) {
			context = append(context, lead.Words()...)
		}
	}
	o.context = stemsOf(slices.DeleteFunc(context, func(word string) bool { return word == "" }))
	return o
}

// pair is a gate and an operation that it may cover.
type pair struct {
	*Gate
	op *operation
	// beside says that the gate is next to the operation or in its task, and closeBy also that the agent meets it on the way.
	beside, closeBy bool
}

func (p *pair) atAnyStep(test func(Place) bool) bool { return slices.ContainsFunc(p.op.steps, test) }

// The reasons for which a gate covers an operation.
var (
	introduces = reason.New("introduces", "a gate introduces it", "有确认关卡引出它")
	namesIt    = reason.New("names-operation", "a gate names operations like it", "有确认关卡写明了这类操作")
	namesStep  = reason.New("names-step", "a gate names its step", "有确认关卡写明了它所在的步骤")
	comesFirst = reason.New("comes-first", "a gate comes just before it", "紧挨着它之前有确认关卡")
	skillWide  = reason.New("skill-wide", "a gate is a rule for the whole skill", "有确认关卡是整个技能的规则")
)

// The reasons for which it does not.
var (
	tooFar     = reason.New("too-far", "it names no operation, and is not just before this one", "它没有写明任何操作，也不紧挨在此操作之前")
	comesLater = reason.New("comes-later", "it is a later step", "它是之后的步骤")
	onAnother  = reason.New("other-operation", "it is about another operation", "它针对的是另一项操作")
	notOnSetup = reason.New("not-about-installer", "it does not name the installer, and is not beside it", "它没有写明安装脚本，也不在其旁边")
)

// coverage is the tests of whether a gate covers an operation. The first that holds decides.
var coverage = []struct {
	reason.Reason
	covers bool
	holds  func(*pair) bool
}{
	{tooFar, false, func(p *pair) bool { return p.narrow && !p.beside || p.local && !p.closeBy && !p.beside }},
	{comesLater, false, func(p *pair) bool { return len(p.op.steps) == 1 && p.isLaterStep(p.op.steps[0]) }},
	{introduces, true, func(p *pair) bool { return p.atAnyStep(p.introduces) }},
	{tooFar, false, func(p *pair) bool { return p.particular && !p.closeBy && !p.own.deletion }},
	{namesIt, true, func(p *pair) bool { return p.own.names(p.op, p.closeBy) }},
	{namesIt, true, func(p *pair) bool { return p.act == nil && p.around().names(p.op, false) }},
	{onAnother, false, func(p *pair) bool { return p.own.known() || gatewords.OtherAct.Opens(p.act) }},
	{comesFirst, true, func(p *pair) bool { return p.op.Effect == command.Install && p.atAnyStep(p.adjoins) }},
	{skillWide, true, func(p *pair) bool { return p.op.Effect == command.Install && p.isRuleForAll() }},
	{notOnSetup, false, func(p *pair) bool { return p.op.Effect == command.Install }},
	{namesStep, true, func(p *pair) bool { return (p.closeBy || p.standing) && overlap(stemsOf(p.act), p.op.context) }},
	{onAnother, false, func(p *pair) bool { return p.act != nil }},
	{comesFirst, true, func(p *pair) bool { return p.closeBy }},
	{onAnother, false, func(p *pair) bool { return p.around().known() }},
	{skillWide, true, func(p *pair) bool { return p.standing }},
}

func (g *Gate) isRuleForAll() bool {
	return g.standing && g.act == nil && gatewords.Always.In(g.own.words)
}

func (g *Gate) judge(o *operation) Verdict {
	if !g.Flaw.IsZero() {
		return Verdict{g, false, g.Flaw}
	}
	p := &pair{Gate: g, op: o}
	oneTask := p.atAnyStep(func(step Place) bool { return g.sharesTask(step, o.deletes) })
	p.beside, p.closeBy = oneTask || p.atAnyStep(g.adjoins), oneTask || p.atAnyStep(g.leadsTo)
	for _, test := range coverage {
		if test.holds(p) {
			return Verdict{g, test.covers, test.Reason}
		}
	}
	return Verdict{g, false, tooFar}
}

// Verdict is whether a gate covers an operation, and the test that decided.
type Verdict struct {
	Gate   *Gate
	Covers bool
	Reason reason.Reason
}

// Cover returns the first of some gates that covers an operation, which has some text and is told of at some steps.
func Cover(all []*Gate, m command.Match, text string, steps []Place) Verdict {
	if len(all) == 0 {
		return Verdict{}
	}
	o := newOperation(m, text, steps)
	for _, g := range all {
		if verdict := g.judge(o); verdict.Covers {
			return verdict
		}
	}
	return Verdict{}
}
