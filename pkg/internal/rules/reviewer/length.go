package reviewer

import (
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

func characters(name string, usual int, doc message.Text) config.Option {
	return config.Option{Name: name, Type: config.IntOption, Default: config.Value{Int: usual}, Doc: doc}
}

var (
	limitOption = characters("limit", 20_000, message.Fixed("The body must have fewer characters than this.", "正文的字符数必须少于此值。"))
	floorOption = characters("min", 1_500, message.Fixed("The fewest characters that a body may have.", "正文至少应有的字符数。"))
	fromOption  = characters("min", 4_000, message.Fixed("The lower end of the target, in characters.", "目标范围的下限（字符数）。"))
	toOption    = characters("max", 9_000, message.Fixed("The upper end of the target, in characters.", "目标范围的上限（字符数）。"))

	howCounted = message.Fixed("Characters are code points, from the first of the body to the last that is not white space. A line ending is one.",
		"字符按码点计数，从正文第一个非空白字符到最后一个非空白字符。每个换行算一个字符。")
	overLimit = message.New("the body has {0} characters, and must have fewer than {1}", "正文有 {0} 个字符，必须少于 {1} 个")
	offTarget = message.New("the body has {0} characters, and the target is {1} to {2}", "正文有 {0} 个字符，目标范围是 {1} 到 {2} 个")
	tooShort  = message.New("the body has {0} characters, and needs at least {1}", "正文有 {0} 个字符，至少需要 {1} 个")
	shorten   = message.Fixed("Move tables, templates and long examples into references/.", "请将表格、模板和较长的示例移入 references/。")
	lengthen  = message.Fixed("Spell out the inputs, each step, the shape of the output and the edge cases.", "请写清输入、每个步骤、输出的形式以及边界情况。")
)

func bodyLength(p *rule.Pass) int {
	return utf8.RuneCountInString(p.Skill.File.Slice(p.Skill.File.Trim(p.Skill.Body)))
}

var bodyOverLimit = &rule.Rule{
	ID: "body-over-limit", Codes: []string{"LN-01"}, Family: rule.Reviewer, Severity: finding.Blocker, Traits: rule.SkillsOnly, Needs: rule.Body,
	Options: []config.Option{limitOption},
	Summary: message.Fixed("The body has 20,000 characters or more", "正文达到或超过 20,000 个字符"),
	Why:     message.Fixed("The whole body enters the conversation each time, and leaves less room for the user's material.", "正文每次都会完整进入对话，挤占用户材料的空间。"),
	Details: howCounted,
	Bad:     saying("Write up the meeting, and list every action.", ".triggerlint.yml", "rules:\n  body-over-limit: {limit: 40}"),
	Good:    saying("Write up the meeting.", ".triggerlint.yml", "rules:\n  body-over-limit: {limit: 40}"),
	Check: func(p *rule.Pass) {
		if length, limit := bodyLength(p), p.Option(limitOption).Int; length >= limit {
			p.Report(once(p, place(p), overLimit.Of(message.Int(length), message.Int(limit))).Advise(shorten, ""))
		}
	},
}

var bodyOffTarget = &rule.Rule{
	ID: "body-off-target", Codes: []string{"LN-02"}, Family: rule.Reviewer, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Body,
	Options: []config.Option{fromOption, toOption},
	Summary: message.Fixed("The body is outside 4,000 to 9,000 characters", "正文不在 4,000 到 9,000 个字符之间"),
	Why:     message.Fixed("That is enough to fill eight sections, and little enough to read in one sitting.", "这个篇幅足以写满八节，又能一次读完。"),
	Details: message.Fixed("It is silent where body-over-limit or body-too-short reports the same length.", "如果 body-over-limit 或 body-too-short 已报告同一长度问题，则不再报告。"),
	Bad:     saying("Write up the meeting, and list every action.", ".triggerlint.yml", "rules:\n  body-too-short: off\n  body-off-target: {min: 10, max: 40}"),
	Good:    saying("Write up the meeting.", ".triggerlint.yml", "rules:\n  body-too-short: off\n  body-off-target: {min: 10, max: 40}"),
	Check: func(p *rule.Pass) {
		length, from, to := bodyLength(p), p.Option(fromOption).Int, p.Option(toOption).Int
		limit, limited := boundOf(p, bodyOverLimit, limitOption)
		floor, floored := boundOf(p, bodyTooShort, floorOption)
		reportedElsewhere := limited && length >= limit || floored && length < floor
		if length >= from && length <= to || reportedElsewhere {
			return
		}
		next := shorten
		if length < from {
			next = lengthen
		}
		p.Report(once(p, place(p), offTarget.Of(message.Int(length), message.Int(from), message.Int(to))).Advise(next, ""))
	},
}

// boundOf returns another rule's bound, and whether that rule is on.
func boundOf(p *rule.Pass, r *rule.Rule, option config.Option) (bound int, on bool) {
	value, set := p.Settings.Option(r.ID, option.Name)
	if !set {
		value = option.Default
	}
	return value.Int, r.Under(p.Settings) != finding.Off
}

var bodyTooShort = &rule.Rule{
	ID: "body-too-short", Codes: []string{"LN-03"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body,
	Options: []config.Option{floorOption},
	Summary: message.Fixed("The body has fewer than 1,500 characters", "正文少于 1,500 个字符"),
	Why:     message.Fixed("So short a body leaves the steps, the output and the edge cases to the agent's guess.", "正文这么短，步骤、输出和边界情况就只能靠智能体猜测。"),
	Details: howCounted,
	Bad:     saying("Write up the meeting.", ".triggerlint.yml", "rules:\n  body-too-short: {min: 40}"),
	Good:    saying("Write up the meeting, and list every action.", ".triggerlint.yml", "rules:\n  body-too-short: {min: 40}"),
	Check: func(p *rule.Pass) {
		if length, floor := bodyLength(p), p.Option(floorOption).Int; length < floor {
			p.Report(once(p, place(p), tooShort.Of(message.Int(length), message.Int(floor))).Advise(lengthen, ""))
		}
	},
}
