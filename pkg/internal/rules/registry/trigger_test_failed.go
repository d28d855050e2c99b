package registry

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var triggerTestFailed = &rule.Rule{
	ID: "trigger-test-failed", Family: rule.Registry, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Folder,
	Summary: message.Fixed("A trigger test that the skill ships fails", "技能自带的触发测试未通过"),
	Why: message.Fixed("A host picks a skill from its description. When another skill's words fit a test prompt better, real requests probably go there too.",
		"宿主根据描述来选择技能。如果另一个技能的用词更贴合测试提示，真实请求很可能也会流向那里。"),
	Details: message.Fixed("Runs the skill's tests against the whole registry and reports once a skill. The route is a lexical estimate, not a model's choice, "+
		"so the finding is an advisory unless a failure is clear: another skill lists half of the prompt's words and scores three times as much, "+
		"or the skill lists three quarters of a prompt that it should not get. Prompts written to test output, as in evals.json, "+
		"count only when at least half of them fail clearly. A file that does not parse is UNKNOWN.",
		"针对整个注册表运行技能的测试，每个技能只报告一次。路由是基于词汇的估计，并非模型的选择，因此除非失败很明显，否则只作为建议："+
			"另一个技能列出了提示中一半的词且得分达到三倍，或者本技能列出了不应命中的提示中四分之三的词。"+
			"用于测试输出的提示（如 evals.json 中的）只有在至少一半明显失败时才计入。无法解析的文件记为 UNKNOWN。"),
	Bad:   rule.Example{chartsPath: chartsSkill, mapsPath: mapsSkill, chartsTests: `[{"query": "Shade each country on a map", "should_trigger": true}]` + "\n"},
	Good:  rule.Example{chartsPath: chartsSkill, mapsPath: mapsSkill, chartsTests: `[{"query": "Shade each country on a map", "should_trigger": false}]` + "\n"},
	Check: checkTests,
}

var (
	testsFail = message.New("by a lexical estimate, {0} of {1} test {1|prompt|prompts} {0|goes|go} wrong: this one {2}",
		"根据词汇估计，{1} 条测试提示中有 {0} 条结果不符：这一条{2}")
	alsoFails = message.New("this prompt {0}", "这条提示{0}")
	addWords  = message.Fixed("Put the words that people use for this request in the description, or correct the test. `triggerlint test` lists every failure.",
		"请把人们提出此类请求时的用词写入描述，或更正该测试。`triggerlint test` 会列出所有失败项。")
	addExclusion = message.Fixed("Exclude this kind of request in the description, or correct the test. `triggerlint test` lists every failure.",
		"请在描述中排除此类请求，或更正该测试。`triggerlint test` 会列出所有失败项。")
	nameSkill = message.Fixed("Correct the name in the test, or add the skill's repository with --registry.", "请更正测试中的名称，或用 --registry 加入该技能所在的仓库。")
)

func checkTests(pass *rule.Pass) {
	if rule.Suites(pass.Run).Empty() {
		return
	}
	outcomes, err := rule.Router(pass.Run).RunSkill(rule.Suites(pass.Run), pass.Def)
	if err != nil {
		pass.Unknown(message.FromError(err))
	}
	failed := slices.DeleteFunc(slices.Clone(outcomes), func(o route.Outcome) bool { return o.Status != route.Failed || isReportedStolen(pass, o) })
	if len(failed) == 0 {
		return
	}
	for i := range failed {
		failed[i].Clear = failed[i].Clear && !speaksOfSkill(failed[i], pass.Def.Name)
	}
	slices.SortStableFunc(failed, func(a, b route.Outcome) int { return certainty(b) - certainty(a) })
	worst, next := failed[0], addWords
	if !worst.ShouldTrigger() {
		next = addExclusion
	} else if worst.Target == nil {
		next = nameSkill
	}
	f := finding.New(worst.File, worst.Span, testsFail.Of(message.Int(len(failed)), message.Int(len(outcomes)), worst.Explain())).Advise(next, "")
	f.Key = "tests"
	for _, o := range failed[1:min(len(failed), maxRelated+1)] {
		f.Related = append(f.Related, finding.Related{Location: finding.At(o.File, o.Span), Message: alsoFails.Of(o.Explain())})
	}
	if !worst.Clear || worst.Scenario && !failed[min(len(failed)-1, (len(outcomes)-1)/2)].Clear || worst.Scenario && 2*len(failed) < len(outcomes) {
		f = f.As(finding.Advisory)
	}
	pass.Report(f)
}

// certainty ranks a failure by how much it tells of the skill.
func certainty(o route.Outcome) int {
	switch {
	case o.Clear && !o.Scenario:
		return 2
	case o.Clear:
		return 1
	}
	return 0
}

// speaksOfSkill reports whether a prompt is about the skill itself, as in "why is this not for charts?". Its words
// then say nothing of where a model would send it.
func speaksOfSkill(o route.Outcome, name string) bool {
	prompt := strings.ToLower(o.Prompt)
	return source.Contains(prompt, "this skill", "which skill") || !o.ShouldTrigger() && strings.Contains(name, "-") && strings.Contains(prompt, strings.ToLower(name))
}
