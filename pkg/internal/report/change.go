package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Difference is one line of a change report: one way in which a skill will be different.
type Difference struct {
	// Sign is "+" for something added, "-" for something removed, and "~" for something altered.
	Sign  string
	Label message.Text
	// Quotes are the skill's own words, and Code is a command or a list of tools.
	Quotes, Code []string
	// At is where it stands, if anywhere. Something removed has its place in the base.
	At     Spot
	Remark message.Text
	// Gate is the sentence that covers an operation.
	Gate   *finding.Gate
	Weight Weight
}

// Spot is a line of a file, or with line 0 the whole file.
type Spot struct {
	Path string
	Line int
}

// String returns the spot as "path:line", or the path alone.
func (s Spot) String() string {
	if s.Line == 0 {
		return s.Path
	}
	return s.Path + ":" + strconv.Itoa(s.Line)
}

// Weight says how much a difference bears on what a skill may do.
type Weight int

// The weights.
const (
	// Wording is a change to when the skill fires.
	Wording Weight = iota
	// Dismissed is an operation that was recognised and is not held, with the reason.
	Dismissed
	// Risk is a change to its operations, gates or pre-approved tools, or to who may invoke it.
	Risk
)

// pair holds the labels for what was added and for what was removed.
type pair struct{ added, removed message.Text }

var (
	triggers   = pair{message.Fixed("Triggers added", "新增触发条件"), message.Fixed("Triggers removed", "移除触发条件")}
	exclusions = pair{message.Fixed("Exclusions added", "新增排除项"), message.Fixed("Exclusions removed", "移除排除项")}
	tools      = pair{message.Fixed("Pre-approved tools added", "新增预先批准的工具"), message.Fixed("Pre-approved tools removed", "移除预先批准的工具")}
	toolLimits = pair{message.Fixed("Tools added", "新增工具"), message.Fixed("Tools removed", "移除工具")}

	operationAdded   = message.New("Operation added ({0}), {1}", "新增操作（{0}），{1}")
	operationRemoved = message.New("Operation removed ({0}), was {1}", "移除操作（{0}），原为{1}")
	operationAltered = message.New("Operation ({0}) was {1}, is now {2}", "操作（{0}）原为{1}，现为{2}")
	states           = map[string]message.Text{
		"held": message.Fixed("held", "挂起"), "released": message.Fixed("released", "已放行"),
		"gated": message.Fixed("gated", "有确认关卡"), "dismissed": message.Fixed("dismissed", "不予挂起"),
	}
	gateRemoved     = message.Fixed("Gate removed", "移除确认关卡")
	collisionGained = message.New("Now collides with {0} ({1}, score {2})", "新增与 {0} 的冲突（{1}，得分 {2}）")
	collisionLost   = message.New("No longer collides with {0}", "不再与 {0} 冲突")
	nameWas         = message.Fixed("Name was", "原名称")
	descriptionNew  = message.Fixed("Description", "描述")
	descriptionWas  = message.Fixed("Description was", "原描述")
	descriptionIs   = message.Fixed("Description is now", "现描述")
	testPasses      = message.Fixed("Trigger test now passes", "触发测试现已通过")
	testFails       = message.Fixed("Trigger test now fails", "触发测试现已失败")

	statuses = map[finding.ChangeStatus]message.Text{
		finding.Added: message.Fixed("added", "新增"), finding.Edited: message.Fixed("edited", "已修改"), finding.Removed: message.Fixed("removed", "已删除"),
	}
	invocable = map[bool]message.Text{
		true: message.Fixed("A model may now invoke it by itself", "模型现在可以自行调用它"), false: message.Fixed("Only a person can invoke it now", "现在只能由人调用"),
	}
	movedFrom = message.New("moved from {0}", "从 {0} 移动而来")

	// PlainEdits opens the one line for the skills whose edits alter nothing that a change report lists.
	PlainEdits = message.Fixed("Edited, with the same description, triggers, exclusions, tools and operations", "已修改，但描述、触发条件、排除项、工具和操作均未变")
	// Loosens labels an edit to the config or the baseline that lets more through.
	Loosens = message.Fixed("Loosens the checks", "放宽了检查")
)

// Status says what a change does to a skill as a whole.
func Status(c *finding.Change) message.Text {
	if c.Status == finding.Renamed {
		return movedFrom.With(c.OldPath)
	}
	return statuses[c.Status]
}

// SplitChanges returns the changes that have something to report, those that add an operation first, and the rest.
func SplitChanges(result *finding.Result) (notable, plain []*finding.Change) {
	for i := range result.Changes {
		if c := &result.Changes[i]; c.IsPlain() {
			plain = append(plain, c)
		} else {
			notable = append(notable, c)
		}
	}
	slices.SortStableFunc(notable, func(a, b *finding.Change) int { return min(AddedOperations(b), 1) - min(AddedOperations(a), 1) })
	return notable, plain
}

// AddedOperations counts the operations that a change adds to a skill and that the agent would carry out.
func AddedOperations(c *finding.Change) (count int) {
	for _, d := range operations(c.Operations) {
		if d.Sign == "+" && d.Weight == Risk {
			count++
		}
	}
	return count
}

// Differences lists what a change does to a skill, the weightiest first.
func Differences(c *finding.Change) []Difference {
	all := operations(c.Operations)
	for _, gate := range c.GatesRemoved {
		all = append(all, Difference{Sign: "-", Label: gateRemoved, Quotes: []string{gate.Text}, At: Spot{gate.Path, gate.Line}, Weight: Risk})
	}
	for _, d := range map[bool]pair{false: tools, true: toolLimits}[c.ToolsLimit].of(c.Tools) {
		all = append(all, Difference{Sign: d.Sign, Label: d.Label, Code: d.Quotes, Weight: Risk})
	}
	if c.ModelInvocable != nil {
		all = append(all, Difference{Sign: "~", Label: invocable[*c.ModelInvocable], Weight: Risk})
	}
	if c.OldName != "" {
		all = append(all, Difference{Sign: "~", Label: nameWas, Code: []string{c.OldName}})
	}
	all = slices.Concat(all, rewording(c.Description), triggers.of(c.Triggers), exclusions.of(c.Exclusions))
	for _, r := range c.Collisions.Added {
		all = append(all, Difference{Sign: "+", Label: collisionGained.Of(message.Raw(r.Name), message.Raw(r.Level), message.Int(r.Score)), At: Spot{Path: r.Path}})
	}
	for _, r := range c.Collisions.Removed {
		all = append(all, Difference{Sign: "-", Label: collisionLost.With(r.Name), At: Spot{Path: r.Path}})
	}
	return all
}

// TestDifferences lists the trigger tests whose result a change turns.
func TestDifferences(result *finding.Result) (all []Difference) {
	for _, test := range result.TestChanges {
		d := Difference{Sign: "~", Label: testFails, Quotes: []string{test.Prompt}, At: Spot{test.Path, test.Line}, Weight: Risk}
		if test.Passes {
			d.Label = testPasses
		}
		all = append(all, d)
	}
	return all
}

func (p pair) of(delta finding.Delta[string]) (all []Difference) {
	if len(delta.Added) > 0 {
		all = append(all, Difference{Sign: "+", Label: p.added, Quotes: delta.Added})
	}
	if len(delta.Removed) > 0 {
		all = append(all, Difference{Sign: "-", Label: p.removed, Quotes: delta.Removed})
	}
	return all
}

// operations gives one line to an operation that is in both lists, since only its state changed.
func operations(delta finding.Delta[finding.Operation]) (all []Difference) {
	weight := func(ops ...finding.Operation) Weight {
		if slices.ContainsFunc(ops, func(op finding.Operation) bool { return op.State != "dismissed" }) {
			return Risk
		}
		return Dismissed
	}
	removed := slices.Clone(delta.Removed)
	for _, op := range delta.Added {
		kind := message.Raw(op.Kind)
		d := Difference{Sign: "+", Label: operationAdded.Of(kind, states[op.State]), Code: []string{op.Evidence}, At: Spot{op.Path, op.Line}, Gate: op.Gate, Weight: weight(op)}
		if op.State == "dismissed" || op.State == "released" {
			d.Remark = op.Because
		}
		if i := slices.IndexFunc(removed, func(old finding.Operation) bool {
			return old.Kind == op.Kind && old.Evidence == op.Evidence && old.State != op.State
		}); i >= 0 {
			d.Sign, d.Label, d.Weight = "~", operationAltered.Of(kind, states[removed[i].State], states[op.State]), weight(op, removed[i])
			removed = slices.Delete(removed, i, i+1)
		}
		all = append(all, d)
	}
	for _, op := range removed {
		label := operationRemoved.Of(message.Raw(op.Kind), states[op.State])
		all = append(all, Difference{Sign: "-", Label: label, Code: []string{op.Evidence}, At: Spot{op.Path, op.Line}, Weight: weight(op)})
	}
	slices.SortStableFunc(all, func(a, b Difference) int { return cmp.Compare(b.Weight, a.Weight) })
	return all
}

// rewording shows both descriptions, without the long stretches at their ends that are the same.
func rewording(r *finding.Rewording) []Difference {
	switch {
	case r == nil:
		return nil
	case r.Before == "":
		return []Difference{{Sign: "+", Label: descriptionNew, Quotes: []string{r.After}}}
	case r.After == "":
		return []Difference{{Sign: "-", Label: descriptionWas, Quotes: []string{r.Before}}}
	}
	const context = 5 // Words.
	before, after := strings.Fields(r.Before), strings.Fields(r.After)
	head, tail := source.CommonEnds(before, after)
	shorten := func(words []string) []string {
		if head > 2*context {
			words = append([]string{"…"}, words[head-context:]...)
		}
		if tail > 2*context {
			words = append(words[:len(words)-tail+context], "…")
		}
		return []string{strings.Join(words, " ")}
	}
	return []Difference{{Sign: "-", Label: descriptionWas, Quotes: shorten(before)}, {Sign: "+", Label: descriptionIs, Quotes: shorten(after)}}
}

// Quotable returns a skill's words on one line, without their emphasis or their own quotation marks.
func Quotable(text string) string {
	text = source.OneLine(strings.NewReplacer(" **", " ", "** ", " ", "**:", ":").Replace(" " + text + " "))
	for _, marks := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}} {
		if inner, opens := strings.CutPrefix(text, marks[0]); opens && strings.HasSuffix(inner, marks[1]) && !strings.Contains(inner, " "+marks[0]) {
			return strings.TrimSuffix(inner, marks[1])
		}
	}
	return text
}

// ByAge splits findings into those that a change brings and those that the base had. Without a base all are new.
func ByAge(result *finding.Result, findings []*finding.Finding) (brought, older []*finding.Finding) {
	for _, f := range findings {
		if f.New || !result.Compared {
			brought = append(brought, f)
		} else {
			older = append(older, f)
		}
	}
	return brought, older
}
