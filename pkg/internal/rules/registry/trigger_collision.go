package registry

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const (
	releaseNotes = "Drafts release notes from merged pull requests. Use when the user asks to write release notes or update the changelog."
	changelog    = "Keeps a changelog of merged pull requests. Use when asked to update the changelog or draft release notes."
)

var triggerCollision = &rule.Rule{
	ID: "trigger-collision", Codes: []string{"TR-05"}, Family: rule.Registry, Severity: finding.Major,
	Traits: rule.Fixable, Needs: rule.Siblings | rule.Wording,
	Summary: message.Fixed("Two skills claim the same requests, and neither says how to choose", "两个技能声称处理相同的请求，且都未说明如何取舍"),
	Why: message.Fixed("A model chooses by description alone. When two fit, it picks either, and nothing tells the user that the wrong one ran.",
		"模型只依据描述做选择。两者都符合时它会任选其一，而用户不会得知运行了错误的那个。"),
	Details: message.Fixed("Major for a pair that `triggerlint collisions` scores HIGH. MED is minor when both claim one trigger, command or name, and otherwise an advisory. "+
		"A pair is reported once, on the changed skill. It is let through when either names the other, or when `collisions.accept` in the config lists it with a reason. "+
		"Copies, a command and the skill that it starts, a router and its targets, and the stages of a workflow are not rivals. "+
		"What a model cannot invoke competes only as a typed command.",
		"`triggerlint collisions` 评为 HIGH 的一对记为主要问题。MED 在两者声称同一触发条件、命令或名称时记为次要问题，否则记为建议。"+
			"每一对只在变更的技能上报告一次。若其中一方点名了另一方，或配置的 `collisions.accept` 列出该对并写明理由，则不报告。"+
			"副本、命令与它启动的技能、路由技能与其目标、工作流的各个阶段都不算对手。模型无法调用的技能只在手动输入命令时竞争。"),
	Bad: rule.Example{
		"skills/changelog/SKILL.md":     described("changelog", changelog),
		"skills/release-notes/SKILL.md": described("release-notes", releaseNotes),
	},
	Good: rule.Example{
		"skills/changelog/SKILL.md":     described("changelog", changelog+" Do not use for announcements to customers, use release-notes instead."),
		"skills/release-notes/SKILL.md": described("release-notes", releaseNotes),
	},
	Prepare: func(run *rule.Run) { rule.Overlap(run) },
	Check:   checkCollisions,
}

var (
	collides       = message.New("{0} and {1} compete for the same requests ({2} {3}): {4}", "{0} 与 {1} 争抢相同的请求（{2} {3}）：{4}")
	oneDescription = message.Fixed("several skills have the same description", "多个技能的描述完全相同")
	shortcuts      = message.Fixed("commands repeat skills that they ship with, and a model is offered both", "一些命令与一同发布的技能重复，而模型会同时看到两者")
	typeOnly       = message.Fixed("Set disable-model-invocation: true in each command. It can still be typed.", "请在每个命令中设置 disable-model-invocation: true，它们仍可手动输入。")
	rewordEach     = message.Fixed("Merge them, or reword each for what only it does.", "请合并它们，或逐一改写，说明只有它才做的事。")
)

// severityOf shows a MED pair only when there is something to point at, since neighbours score MED too.
func severityOf(pair overlap.Pair) finding.Severity {
	switch {
	case pair.Level() == overlap.High:
		return finding.Major
	case pair.Concrete():
		return finding.Minor
	}
	return finding.Advisory
}

func checkCollisions(p *rule.Pass) {
	// Each of a thousand skills with one description is reported, but not against all of the others.
	const mostTwins = 8
	twins := 0
	for _, pair := range openPairs(p) {
		if pair.SameDescription() {
			twins++
		}
		if pair.Level() < overlap.Med || pair.SameDescription() && twins > mostTwins {
			continue
		}
		shared := pair.Shared()
		what := collides.Of(message.Raw(overlap.Handle(pair.A, pair.B)), message.Raw(overlap.Handle(pair.B, pair.A)),
			message.Raw(pair.Level().String()), message.Int(pair.Score), pair.Reason(shared))
		f := about(p, pair, shared, shared, what)
		if severity := severityOf(pair); severity != finding.Major {
			f = f.As(severity)
		}
		if pair.IsShortcut() {
			f = f.CausedBy("shortcuts", shortcuts, typeOnly)
		} else if pair.SameDescription() {
			f = f.CausedBy(p.Def.Description, oneDescription, rewordEach)
		}
		p.Report(withAdvice(p, f, pair, pair.Advice()))
	}
}
