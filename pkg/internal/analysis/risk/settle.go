package risk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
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

// IsRecipe reports whether the operation has no gate, and was dismissed only because it is unclear that the agent is
// told to run it.
func (o *Operation) IsRecipe() bool {
	return slices.Contains([]string{routine.Name, loneRow.Name, notOrder.Name}, o.Reason.Name)
}

// settle gives a state to each operation that is not yet dismissed, and sorts them all.
func (a *analysis) settle() {
	orders := map[*source.File]int{}
	for _, o := range a.Operations {
		if o.State == "" && o.wording <= listed && o.Weight > command.Slight {
			orders[o.File]++
		}
	}
	recipes := []reason.Test[*Operation]{
		{Reason: routine, Holds: func(o *Operation) bool { return o.Weight == command.Slight }},
		{Reason: notOrder, Holds: func(o *Operation) bool { return o.wording == offered }},
		{Reason: loneRow, Holds: func(o *Operation) bool { return o.wording == listed && o.Weight < command.Grave && orders[o.File] == 1 }},
	}
	var marker *Gate
	if len(a.Operations) > 0 {
		marker, a.Undeclared = a.declared()
	}
	for i := range a.Operations {
		o := &a.Operations[i]
		o.Context = o.File.All()
		if at := slices.IndexFunc(a.pages, func(p *page) bool { return p.file == o.File }); at >= 0 && o.Origin != Unsearched {
			o.Context = a.pages[at].sectionAround(o.Span.Start)
		}
		if o.State != "" {
			continue
		}
		a.gateOrHold(o, marker)
		if why := reason.First(recipes, o); o.State == Held && !why.IsZero() {
			o.State, o.Reason = Dismissed, why
		}
	}
	order := func(o Operation) string {
		if o.File == a.entry.file {
			return ""
		}
		return o.File.Path
	}
	slices.SortStableFunc(a.Operations, func(x, y Operation) int {
		return cmp.Or(cmp.Compare(order(x), order(y)), cmp.Compare(x.Span.Start, y.Span.Start))
	})
}

func (a *analysis) gateOrHold(o *Operation, marker *Gate) {
	switch o.State = Held; {
	case o.Origin == Injected || o.Origin == Hook:
		o.Reason = byHost
	case !o.Gateable():
		o.Reason = ungateable
	case a.Undeclared:
		o.Reason = undeclared
	case marker != nil:
		o.State, o.Reason, o.Gate = Gated, byMarker, marker
	default:
		o.Reason = noGate
		if verdict := a.cover(o); verdict.Covers {
			o.State, o.Reason, o.Gate = Gated, verdict.Reason, verdict.Gate
		}
	}
}

// cover looks for a gate in the pages that tell of an operation, and in the entry file.
func (a *analysis) cover(o *Operation) gate.Verdict {
	var pages []*page
	var gates []*Gate
	var steps []gate.Place
	for _, s := range append(slices.Clone(o.sites), site{page: a.entry}) {
		if !slices.Contains(pages, s.page) {
			pages, gates = append(pages, s.page), append(gates, s.gates()...)
		}
	}
	for _, s := range o.sites {
		steps = append(steps, s.place())
	}
	return gate.Cover(gates, o.Match, o.File.Slice(o.Span), steps)
}

// gates returns the page's gates, and the sentences that only look like gates.
func (p *page) gates() []*Gate {
	if p.found == nil {
		p.found = new(p.gateReader.InPage(p.prose))
		if p == p.entry {
			*p.found = append(p.gateReader.InDescription(p.prose, p.skill.Field("description")), *p.found...)
		}
	}
	return *p.found
}

const governance = "arifos-governance"

// declared returns a gate that covers every operation, if the entry file has one, and whether it lacks
// the declaration without which no gate counts.
func (a *analysis) declared() (everything *Gate, missing bool) {
	var description source.Span
	if node := a.skill.Field("description"); node != nil {
		description = node.Span
	}
	marker := func(spellings ...string) *Gate { return gate.Marker(a.entry.prose, description, spellings...) }
	if a.policy.RequireGovernance {
		declaration := marker("888_HOLD", "888 HOLD", "888-HOLD")
		if declaration == nil || marker(governance) == nil && !dependsOnGovernance(a.skill.Front.Fields) {
			return nil, true
		}
		if a.policy.AcceptGovernance {
			return declaration, false
		}
	}
	return marker(a.policy.GateMarkers...), false
}

func dependsOnGovernance(fields *yamltree.Node) bool {
	var names func(*yamltree.Node) bool
	names = func(n *yamltree.Node) bool {
		return n != nil && (strings.Contains(n.Text(), governance) || slices.ContainsFunc(n.Items, names) ||
			slices.ContainsFunc(n.Pairs, func(p yamltree.Pair) bool { return names(p.Key) || names(p.Value) }))
	}
	return names(fields.Get("dependencies")) || names(fields.Get("metadata").Get("dependencies"))
}
