package loading

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var invocationConflict = &rule.Rule{
	ID: "invocation-conflict", Family: rule.Loading, Severity: finding.Major, Traits: rule.PerLocation,
	Summary: message.Fixed("Nobody can invoke the skill, or a host ignores its manual-only switch", "没有人能调用该技能，或宿主会忽略其仅限手动调用的开关"),
	Why:     message.Fixed("A skill that is meant to wait for a person then runs whenever a model picks it, or never runs at all.", "本应等待人工调用的技能会被模型随时选用，或者永远无法运行。"),
	Details: message.Fixed("Fires on disable-model-invocation: true with user-invocable: false, and on the first alone for a targeted host that ignores it. "+
		"Codex has its own switch in agents/openai.yaml, which counts only when that file parses. That switch without the front-matter one is minor where another targeted host needs it. Also fires where the model is told to call a manual-only skill.",
		"disable-model-invocation: true 与 user-invocable: false 同时出现时触发；目标宿主忽略前者时也会触发。Codex 的开关位于 agents/openai.yaml，且仅在该文件可解析时有效。"+
			"只设置了该开关而其他目标宿主需要 front matter 开关时，为次要问题。要求模型调用仅限手动调用的技能时也会触发。"),
	Source: claudeURL,
	Bad:    rule.Example{sampleCodexPath: sample(sampleFields + "disable-model-invocation: true\n")},
	Good: rule.Example{
		sampleCodexPath: sample(sampleFields + "disable-model-invocation: true\n"),
		".codex/skills/csv-columns/agents/openai.yaml": codexPolicy + "\n",
	},
	Check: checkInvocation,
}

const (
	codexPolicy = "policy:\n  allow_implicit_invocation: false"
	manualKey   = "disable-model-invocation"
)

var (
	msgNobody       = message.Fixed("the model may not invoke this and neither may the user, so it can never run", "模型和用户都不能调用它，因此它永远无法运行")
	msgSwitchIgnore = message.New("{0} silently {1|ignores|ignore} disable-model-invocation, so the model can still pick the skill by itself", "{0} 会静默忽略 disable-model-invocation{1||}，因此模型仍可自行选用该技能")
	msgPolicyLost   = message.New("Codex silently ignores this whole file, and its manual-only policy with it, because it does not parse: {0}", "此文件无法解析，Codex 会静默忽略整个文件及其中仅限手动调用的策略：{0}")
	msgPolicyOnly   = message.New("only Codex reads this switch, so in {0} the model can still pick the skill by itself", "只有 Codex 读取此开关，因此在 {0} 中模型仍可自行选用该技能")
	msgOtherSwitch  = message.Fixed("the other switch", "另一个开关")
	lacksPolicy     = message.Fixed("agents/openai.yaml could not be read", "无法读取 agents/openai.yaml")

	nextOneSwitch  = message.Fixed("Remove one of the two switches.", "删除两个开关中的一个。")
	nextPolicy     = message.Fixed("Put this in agents/openai.yaml in the skill's folder:", "把以下内容写入技能文件夹中的 agents/openai.yaml：")
	nextPolicies   = message.Fixed("Give each an agents/openai.yaml that sets policy.allow_implicit_invocation to false.", "为每个技能添加 agents/openai.yaml，并把 policy.allow_implicit_invocation 设为 false。")
	nextManualKeys = message.Fixed("Add disable-model-invocation: true to the front matter of each.", "在每个技能的 front matter 中添加 disable-model-invocation: true。")
	nextSayManual  = message.Fixed("That host has no such switch: say in the description to use the skill only when it is asked for by name.", "该宿主没有这类开关：请在描述中说明只有被点名时才使用该技能。")
)

func userInvocable(doc *skill.Document) bool {
	value, ok := doc.Field("user-invocable").Truth()
	return value || !ok
}

var codexFile = rule.Fact(func(pass *rule.Pass) skill.Sidecar {
	if pass.At.Kind != skill.KindSkill || pass.At.Detached || !targets(pass.At, hosts.Codex) {
		return skill.Sidecar{Unread: pass.At.Detached}
	}
	return skill.ReadSidecar(pass.Head, pass.At.Dir())
})

func checkInvocation(pass *rule.Pass) {
	if checkCalls(pass); !hasFields(pass) || pass.At.Kind == skill.KindAgent {
		return
	}
	s, codex := pass.Skill, codexFile(pass)
	pair, _ := s.Front.Fields.Pair(manualKey)
	policy, switchedOff := codex.ManualOnly()
	switch {
	case !s.ModelInvocable() && !userInvocable(s.Document):
		other, _ := s.Front.Fields.Pair("user-invocable")
		if other.Key.Span.Start > pair.Key.Span.Start {
			pair, other = other, pair
		}
		f := finding.New(s.File, pair.Span(), msgNobody).Advise(nextOneSwitch, "")
		f.Related, f.Key = []finding.Related{{Location: finding.At(s.File, other.Span()), Message: msgOtherSwitch}}, "nobody"
		if pass.Registry.IsNestedStep(pass.At) { // Its parent reads it as a page.
			f = f.As(finding.Advisory)
		}
		pass.Report(sharedMistake(f, f.Key))
	case codex.Err != nil && !codex.Unread && strings.Contains(codex.File.Text, "allow_implicit_invocation: false"):
		f := hazardFinding(&skill.Document{File: codex.File}, yamltree.Diagnose(codex.File, codex.File.All(), codex.Err)[0])
		f.Message, f.Fix, f.Key = msgPolicyLost.Of(f.Message), nil, "policy"
		pass.Report(f)
	case s.Kind != skill.KindSkill:
	case !s.ModelInvocable():
		checkSwitchIsRead(pass, pair, switchedOff)
	case switchedOff:
		if others := hosts.Keys.Where(func(f *hosts.Fact) bool { return targets(pass.At, f.Host) && f.Has(manualKey) }); len(others) > 0 {
			f := finding.New(codex.File, policy.Span(), msgPolicyOnly.Of(others[0].Host.Name())).Advise(nextAddLine, manualKey+": true")
			pass.Report(f.CausedBy(f.Message.String(), f.Message, nextManualKeys).As(finding.Minor))
		}
	}
}

func checkSwitchIsRead(pass *rule.Pass, pair yamltree.Pair, codexIsOff bool) {
	ignoring := hosts.ManualOnlyIgnored.Among(pass.At.Hosts)
	if unread := codexFile(pass).Unread; (codexIsOff || unread) && slices.Contains(ignoring, hosts.Codex) {
		if ignoring = slices.DeleteFunc(ignoring, func(host hosts.ID) bool { return host == hosts.Codex }); unread {
			pass.Unknown(lacksPolicy)
		}
	}
	if len(ignoring) == 0 {
		return
	}
	f := finding.New(pass.Skill.File, pair.Span(), msgSwitchIgnore.Of(hosts.Names(ignoring), message.Int(len(ignoring)))).Advise(nextSayManual, "")
	next := nextSayManual
	if slices.Contains(ignoring, hosts.Codex) {
		f, next = f.Advise(nextPolicy, codexPolicy), nextPolicies
	}
	pass.Report(f.CausedBy(f.Message.String(), f.Message, next))
}
