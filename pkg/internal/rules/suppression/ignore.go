// Package suppression holds the rules on inline ignores. They read what the other rules found, so they run last.
package suppression

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/suppress"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Rules lists the package's rules.
var Rules = []*rule.Rule{ignoreInvalid, ignoreUnused}

func example(comment, link string) rule.Example {
	return rule.Example{"skills/notes/SKILL.md": "---\nname: notes\ndescription: Tidies meeting notes. Use when the user pastes raw notes.\n---\n\n" +
		comment + "\nFollow [the house style](" + link + ").\n"}
}

const goodComment = "<!-- triggerlint-ignore link-broken: the build generates this file -->"

var (
	noRule     = message.Fixed("the ignore names no rule", "该忽略注释没有指明规则")
	noReason   = message.Fixed("the ignore gives no reason, so it does nothing", "该忽略注释没有给出理由，因此不起作用")
	notAllowed = message.New("{0} cannot be ignored", "{0} 不能被忽略")
	writeAs    = message.Fixed("Name a rule and say why the finding does not apply:", "请指明规则，并说明该问题为何不适用：")
	takeItOut  = message.Fixed("Remove the comment. A hold is cleared by a gate or a signed release, and an unreadable file by repairing it.",
		"请删除该注释。挂起只能通过确认关卡或签名放行解除，无法读取的文件则需要修复。")
	nothingLeft = message.New("there is no {0} finding here for this comment to ignore", "此处没有可供该注释忽略的 {0} 问题")
	moveIt      = message.Fixed("Remove the comment, or put it directly above the text that it is about.", "请删除该注释，或将其紧贴放在相关文本的上方。")
)

var ignoreInvalid = &rule.Rule{
	ID: "ignore-invalid", Family: rule.Suppression, Severity: finding.Minor,
	Summary: message.Fixed("An inline ignore lacks a known rule or a reason", "行内忽略缺少已知规则或理由"),
	Why:     message.Fixed("Such a comment does nothing, while its author believes that the finding is dealt with.", "这样的注释不起作用，作者却以为问题已经处理。"),
	Details: message.Fixed("It also fires on a comment that names a hold or file-unreadable, which no comment can clear.",
		"注释中指明挂起规则或 file-unreadable 时也会触发，因为任何注释都无法解除它们。"),
	Bad:  example("<!-- triggerlint-ignore link-broken -->", "style.md"),
	Good: example(goodComment, "style.md"),
	Check: func(pass *rule.Pass) {
		for _, d := range rule.Ignores(pass) {
			mandatory := slices.IndexFunc(d.Rules, func(id string) bool { return pass.Lookup(id).Is(rule.Mandatory) })
			report := func(what message.Text) {
				pass.Report(finding.New(d.File, d.Span, what).Advise(writeAs, "triggerlint-ignore RULE: REASON"))
			}
			switch {
			case d.Err != nil:
				report(message.FromError(d.Err))
			case len(d.Rules) == 0:
				report(noRule)
			case mandatory >= 0:
				pass.Report(finding.New(d.File, d.Span, notAllowed.With(d.Rules[mandatory])).Advise(takeItOut, ""))
			case d.Reason == "":
				report(noReason)
			}
		}
	},
}

var ignoreUnused = &rule.Rule{
	ID: "ignore-unused", Family: rule.Suppression, Severity: finding.Minor,
	Summary: message.Fixed("An inline ignore has nothing to ignore", "行内忽略没有可忽略的问题"),
	Why:     message.Fixed("A comment that has outlived its finding would silently hide the next one.", "问题消失后仍保留的注释会悄悄掩盖下一个问题。"),
	Details: message.Fixed("It does not fire when the rule is off or UNKNOWN, for rules about pairs of skills, or in a file that lies outside the skill's folder.",
		"规则已关闭或结果为 UNKNOWN、规则涉及成对技能、或文件位于技能文件夹之外时不会触发。"),
	Bad:  example(goodComment, "https://example.com/style"),
	Good: example(goodComment, "style.md"),
	Check: func(pass *rule.Pass) {
		for _, d := range rule.Ignores(pass) {
			if d.Usable() && !d.Shared && decided(pass, &d) && !slices.ContainsFunc(pass.Findings, d.Covers) {
				pass.Report(finding.New(d.File, d.Span, nothingLeft.Of(message.Names(d.Rules))).Advise(moveIt, ""))
			}
		}
	},
}

// decided reports whether every rule of a directive has had its say about this skill, whatever the scope.
func decided(pass *rule.Pass, d *suppress.Directive) bool {
	return !slices.ContainsFunc(d.Rules, func(id string) bool {
		r := pass.Lookup(id)
		unknown := slices.ContainsFunc(pass.Unknowns, func(u finding.Unknown) bool { return u.Rule == id })
		return unknown || r.Is(rule.Mandatory|rule.Compares) || r.Family == rule.Registry || r.Under(pass.Settings) == finding.Off
	})
}
