package registry

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const stolenTest = `[{"query": "Plot monthly revenue by sales region", "should_trigger": true}]` + "\n"

var promptStolen = &rule.Rule{
	ID: "prompt-stolen", Family: rule.Registry, Severity: finding.Major, Traits: rule.Compares,
	Summary: message.Fixed("The change moves a test prompt from its skill to another", "此次变更使一条测试提示从所属技能转向了另一个技能"),
	Why: message.Fixed("A new or wider description can take requests from a skill that nobody touched, and nothing in the diff shows it.",
		"新增或放宽的描述可能抢走某个未被改动的技能的请求，而差异中看不出这一点。"),
	Details: message.Fixed("Needs a base. Every test prompt in the repository is routed before and after the change, by a lexical estimate and not a model's choice. "+
		"The finding is on the changed skill: the one that takes the prompt, or else the one that loses it. It is an advisory when only "+
		"the body changed, which a host does not read when it chooses. Translations and mirrors take nothing from each other.",
		"需要基准版本。仓库中的每条测试提示都会在变更前后各路由一次，依据的是词汇估计而非模型的选择。问题报告在发生变更的技能上："+
			"抢走提示的技能，否则是失去提示的技能。如果只改动了正文（宿主在选择时不读正文），则只作为建议。译本和镜像之间不算抢夺。"),
	Before: rule.Example{chartsPath: chartsSkill, chartsTests: stolenTest},
	Bad: rule.Example{
		chartsPath: chartsSkill, chartsTests: stolenTest,
		mapsPath: "---\nname: maps\ndescription: Shades a map. Use when plotting monthly revenue by sales region.\n---\n",
	},
	Good:  rule.Example{chartsPath: chartsSkill, chartsTests: stolenTest, mapsPath: mapsSkill},
	Check: checkStolen,
}

var (
	takes = message.New("by a lexical estimate, this change takes {0} test {0|prompt|prompts} from {1}: \"{2}\" now reaches {3}",
		"根据词汇估计，此次变更从 {1} 抢走了 {0} 条测试提示：“{2}”现在会命中 {3}")
	loses = message.New("by a lexical estimate, this change makes {1} lose {0} test {0|prompt|prompts}: \"{2}\" now reaches {3}",
		"根据词汇估计，此次变更使 {1} 失去了 {0} 条测试提示：“{2}”现在会命中 {3}")
	narrow = message.New("Narrow the description, which wins on {0}, or send such requests to {1} in an exclusion. If the move is meant, move the test too.",
		"请收窄描述（它凭 {0} 胜出），或用排除项把此类请求交给 {1}。如果这是有意的，请一并迁移该测试。")
	restore = message.New("Restore the words that this request needs, or move the test to {0} if the move is meant.",
		"请恢复此类请求所需的用词；如果这是有意的，请把该测试迁移到 {0}。")
	movedPrompt = message.New("this prompt now {0}", "这条提示现在{0}")
	itsName     = message.Fixed("its name", "它的名称")
)

// thefts are by the changed skill that caused them.
var thefts = rule.Shared(func(run *rule.Run) map[*registry.Definition][]route.Theft {
	if run.Scope.Change == nil || rule.Suites(run).Empty() {
		return nil
	}
	byCause := map[*registry.Definition][]route.Theft{}
	for _, t := range rule.Router(run).Thefts(rule.Suites(run), run.Scope, run.BaseRegistry) {
		byCause[t.Cause] = append(byCause[t.Cause], t)
	}
	return byCause
})

// isReportedStolen keeps one prompt from being reported under both rules.
func isReportedStolen(pass *rule.Pass, o route.Outcome) bool {
	if o.Reached == nil || promptStolen.Under(pass.Settings) == finding.Off {
		return false
	}
	all := thefts(pass.Run)
	return slices.ContainsFunc(slices.Concat(all[o.Target], all[o.Reached.Definition]), func(t route.Theft) bool {
		return t.Listed && t.File.Path == o.File.Path && t.Span == o.Span
	})
}

// checkStolen reports once for each other skill that prompts moved from or to.
func checkStolen(pass *rule.Pass) {
	var others []*registry.Definition
	byOther := map[*registry.Definition][]route.Theft{}
	for _, t := range thefts(pass.Run)[pass.Def] {
		other := t.Target
		if other == pass.Def {
			other = t.Reached.Definition
		}
		if byOther[other] = append(byOther[other], t); len(byOther[other]) == 1 {
			others = append(others, other)
		}
	}
	for _, other := range others {
		pass.Report(stolenFinding(pass, other, byOther[other]))
	}
}

func stolenFinding(pass *rule.Pass, other *registry.Definition, moved []route.Theft) finding.Finding {
	first := moved[0]
	what, next := loses, restore.With(other.Name)
	if first.Target == other {
		words := message.Names(first.Reached.Listed(4))
		if words.IsZero() {
			words = itsName
		}
		what, next = takes, narrow.Of(words, message.Raw(other.Name))
	}
	span := source.Span{End: pass.Skill.File.LineAt(0).End}
	if node := pass.Skill.Field("description"); node != nil {
		span = node.Span
	}
	f := finding.New(pass.Skill.File, span,
		what.Of(message.Int(len(moved)), message.Raw(first.Target.Name), message.Raw(shortened(first.Prompt)), message.Raw(first.Reached.Name))).Advise(next, "")
	f.Key = other.Name + " " + other.Display()
	for _, t := range moved[:min(len(moved), maxRelated)] {
		f.Related = append(f.Related, finding.Related{Location: finding.At(t.File, t.Span), Message: movedPrompt.Of(t.Explain())})
	}
	if !slices.ContainsFunc(moved, func(t route.Theft) bool { return t.Listed }) {
		return f.As(finding.Advisory)
	}
	return f
}
