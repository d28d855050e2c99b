package risk

import (
	"math"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

// The reasons for which an operation is held.
var (
	noGate     = reason.New("no-gate", "nobody is asked first", "事先不询问任何人")
	byHost     = reason.New("run-by-host", "the host runs it before any gate can act", "宿主在任何确认关卡生效之前就会运行它")
	ungateable = reason.New("takes-no-gate", "no gate clears it", "确认关卡无法解除它")
	undeclared = reason.New("governance-undeclared", "the arifos profile counts no gate without its declaration", "缺少声明时，arifos 配置档不承认任何确认关卡")
)

var byMarker = reason.New("marker", "the skill has a gate marker", "技能带有确认关卡标记")

// The reasons for which an operation is a recipe.
var (
	routine  = reason.New("often-routine", "it is often routine", "它通常属于例行操作")
	loneRow  = reason.New("cheat-sheet-row", "it is a lone row of a list of commands", "它只是命令列表中单独的一行")
	notOrder = reason.New("only-offered", "it is shown, with no order to run it", "它只是被列出，并没有要求运行")
)

// settle gives a state to each operation of a file that is not yet dismissed, and adds them all to the report.
func (a *analysis) settle(r *skill.Resource, operations []Operation) {
	rows := countRows(operations)
	recipes := []reason.Test[*Operation]{
		{Reason: routine, Holds: func(o *Operation) bool { return o.Weight == action.Slight }},
		{Reason: notOrder, Holds: func(o *Operation) bool { return o.wording == offered }},
		{Reason: loneRow, Holds: func(o *Operation) bool {
			return o.Weight < action.Grave && o.Effect != action.Install && !o.echoesCredential() && (rows.isLone(o) || a.isCalledInLoneRows(o))
		}},
	}
	usual, notFollowed := a.routeTo(r, nil), a.whyUnfollowed(r)
	var standing []*Operation
	for i := range operations {
		o, to := &operations[i], usual
		if o.calledBy != nil && len(o.calledBy) < len(r.Invocations()) {
			to = a.routeTo(r, o.calledBy)
		}
		o.Context, o.steps, o.pointers = o.File.All(), slices.Concat(o.steps, to.calls), to.pointers
		if p := a.pages[r]; p != nil && o.Origin != Unsearched {
			o.Context = p.sectionAround(o.Span.Start)
		}
		if o.Origin == Script && to.automatic != "" {
			o.Origin = to.automatic
		}
		if o.State != "" {
			continue
		}
		why := notFollowed
		if why.IsZero() {
			why = a.whyAside(r, o)
		}
		if why.IsZero() {
			why = a.whyHarmless(o)
		}
		if why.Name == notOrder.Name { // A recipe may still be gated.
			o.wording, why = offered, reason.Reason{}
		}
		if o.Gateable() && !why.IsZero() {
			o.State, o.Reason = Dismissed, why
		} else {
			standing = append(standing, o)
		}
	}
	a.gateOrHold(standing)
	for _, o := range standing {
		if why := reason.First(recipes, o); o.State == Held && !why.IsZero() {
			o.State, o.Reason, o.Rejected = Dismissed, why, gate.Verdict{}
		}
	}
	a.Operations = append(a.Operations, operations...)
}

// whyHarmless returns why the rest of the skill shows that an operation loses nothing, or the zero value.
func (a *analysis) whyHarmless(o *Operation) reason.Reason {
	if a.reachesEmulator(o) {
		return action.TestMode
	}
	return reason.First(ownWork, o)
}

// gateOrHold settles some operations of one file.
func (a *analysis) gateOrHold(operations []*Operation) {
	if len(operations) == 0 {
		return
	}
	marker, verdicts := a.declared(), a.judge(operations)
	for i, o := range operations {
		switch o.State = Held; {
		case o.Origin == Injected || o.Origin == Hook:
			o.Reason = byHost
		case !o.Gateable():
			o.Reason = ungateable
		case a.Undeclared:
			o.Reason = undeclared
		case marker != nil:
			o.State, o.Reason, o.Gate = Gated, byMarker, marker
		case verdicts[i].Covers:
			o.State, o.Reason, o.Gate = Gated, verdicts[i].Reason, verdicts[i].Gate
		default:
			o.Reason, o.Rejected = noGate, verdicts[i]
		}
	}
}

// judge returns a verdict for each operation. A script is covered when each of its calls is; otherwise its steps
// are cut down to the calls that lack a gate.
func (a *analysis) judge(operations []*Operation) []gate.Verdict {
	var asked []gate.Operation
	for _, o := range operations {
		for _, step := range o.steps {
			asked = append(asked, o.at(step))
		}
		if len(o.steps) == 0 {
			asked = append(asked, o.at(gate.Place{Block: markdown.None}))
		}
	}
	all, verdicts := gate.Judge(a.gatesFor(asked), asked), make([]gate.Verdict, len(operations))
	for i, o := range operations {
		var ungated []gate.Place
		verdicts[i] = all[0]
		for j, step := range slices.Backward(o.steps) {
			if !all[j].Covers {
				verdicts[i], ungated = all[j], slices.Insert(ungated, 0, step)
			}
		}
		if all = all[max(len(o.steps), 1):]; ungated != nil {
			o.steps = ungated
		}
	}
	return verdicts
}

// gatesFor returns the gates that the agent reads on its way to some operations of one file: those of their own pages,
// of the entry file and of required reading, and of any other page only up to where it says to follow theirs.
func (a *analysis) gatesFor(operations []gate.Operation) []*Gate {
	gates := slices.Clone(a.described())
	readUpTo := map[*prose.Page]int{a.entry.prose: math.MaxInt}
	for _, o := range operations {
		for _, pointer := range o.Pointers {
			if pointer.Ordered {
				readUpTo[pointer.Page] = max(readUpTo[pointer.Page], pointer.Offset)
			}
		}
		readUpTo[o.Step.Page] = math.MaxInt
	}
	for _, r := range a.skill.Invoked() {
		if p := a.pages[r]; p != nil && readUpTo[p.prose] > 0 {
			gates = append(gates, slices.DeleteFunc(p.gates().For(operations), func(g *Gate) bool { return g.Span.Start > readUpTo[p.prose] })...)
		}
	}
	for _, p := range a.required() {
		if readUpTo[p.prose] < math.MaxInt {
			gates = append(gates, p.gates().RulesFor(operations)...)
		}
	}
	return gates
}

const governance = "arifos-governance"

// declared returns a gate that covers every operation, if the entry file has one. It notes whether that lacks
// the declaration without which no gate counts.
func (a *analysis) declared() *Gate {
	var description source.Span
	if node := a.skill.Field("description"); node != nil {
		description = node.Span
	}
	marker := func(spellings ...string) *Gate { return gate.Marker(a.entry.prose, description, spellings...) }
	if a.policy.RequireGovernance {
		declaration := marker("888_HOLD", "888 HOLD", "888-HOLD")
		if declaration == nil || marker(governance) == nil && !dependsOnGovernance(a.skill.Front.Fields) {
			a.Undeclared = true
			return nil
		}
		if a.policy.AcceptGovernance {
			return declaration
		}
	}
	return marker(a.policy.GateMarkers...)
}

func dependsOnGovernance(fields *yamltree.Node) bool {
	var names func(*yamltree.Node) bool
	names = func(n *yamltree.Node) bool {
		return n != nil && (strings.Contains(n.Text(), governance) || slices.ContainsFunc(n.Items, names) ||
			slices.ContainsFunc(n.Pairs, func(p yamltree.Pair) bool { return names(p.Key) || names(p.Value) }))
	}
	return names(fields.Get("dependencies")) || names(fields.Get("metadata").Get("dependencies"))
}
