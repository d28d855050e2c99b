package loading

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var descriptionTooLong = &rule.Rule{
	ID: "description-too-long", Codes: []string{"FM-06"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits: rule.PerLocation | rule.SkillsOnly, Needs: rule.Description,
	Summary: message.Fixed("The description is over 1,024 characters", "描述超过 1,024 个字符"),
	Why:     message.Fixed("Some hosts refuse the skill. Others cut the description short, and its exclusions usually come last.", "部分宿主会拒绝该技能；其他宿主会截断描述，而排除项通常写在最后。"),
	Details: message.Fixed("Counts characters, not bytes, after YAML has folded the lines. Claude Code allows 1,536 for description and when_to_use together.",
		"在 YAML 折叠各行之后按字符而非字节计数。Claude Code 允许 description 与 when_to_use 合计 1,536 个字符。"),
	Source: specURL,
	Bad:    described(samplePath, ">-"+strings.Repeat("\n  "+sampleDescription, 14)),
	Good:   described(samplePath, sampleDescription),
	Check:  checkLength,
}

var nextCut = message.Fixed("Keep what it does and when to use it, and move the rest into the body.", "保留“做什么”和“何时使用”，其余移入正文。")

// tooLong returns the facts of the hosts whose limit a description is over.
func tooLong(description, whenToUse string) []hosts.Fact {
	size := len(description) + len(whenToUse) // No unit counts more than bytes do.
	return hosts.DescriptionLength.Where(func(f *hosts.Fact) bool { return size > f.Limit && f.Measure(description, whenToUse) > f.Limit })
}

func checkLength(pass *rule.Pass) {
	description, when := pass.Skill.Description(), pass.Skill.Field("when_to_use").Text()
	over := tooLong(description, when)
	if len(over) == 0 {
		return
	}
	limit, what := &over[0], "description"
	if i := slices.IndexFunc(over, func(f hosts.Fact) bool { return targets(pass.At, f.Host) }); i >= 0 {
		limit = &over[i]
	}
	if limit.Unit == hosts.WithWhenToUse && when != "" {
		what = "description + when_to_use"
	}
	pair, _ := pass.Skill.Front.Fields.Pair("description")
	weigh(pass, over, finding.Advisory).report(pass, atEntry(pass, pair, overLimit(what, limit.Measure(description, when), limit.Limit)).Advise(nextCut, ""))
}
