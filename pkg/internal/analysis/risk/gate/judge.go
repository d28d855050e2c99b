package gate

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
)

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
		return p.act != nil && overlap(stemsOf(p.act[:1]), p.op.context) && (p.closeBy || p.reach == wholeSkill && p.place.holdsRules() && !p.isOnOtherWork())
	}},
	{namesStep, true, (*pair).isRuleInOwnTerms},
	{comesFirst, true, func(p *pair) bool {
		return p.closeBy && (p.act == nil && p.matter == nil || overlap(stemsOf(slices.Concat(p.act, p.matter)), p.op.context))
	}},
	{onAnother, false, func(p *pair) bool { return p.act != nil || p.around().known() }},
	{skillWide, true, (*pair).isPlainRule},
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
