package collision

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
	Details: message.Fixed("Major for a pair that `triggerlint collisions` scores HIGH, and minor for MED, when there is something to point at: "+
		"a trigger or a command that both claim, nearly one description, or names that clash on one topic. "+
		"Without that, HIGH is major from 80 up, or from 70 if one is named for what the other is about, and otherwise minor; MED is an advisory. "+
		"A pair is reported once, on the changed skill. It is let through when either names the other, or when `collisions.accept` in the config lists it with a reason. "+
		"Translations and per-host mirrors are not rivals, and what a model cannot invoke competes only as a typed command.",
		"`triggerlint collisions` 评为 HIGH 的一对记为主要问题，MED 记为次要问题，"+
			"前提是有确凿依据：两者声称同一触发条件或命令、描述几乎相同，或名称在同一主题上冲突。"+
			"没有这类依据时，HIGH 从 80 分起记为主要问题；若一方的名称正是另一方的主题，则从 70 分起；其余 HIGH 记为次要问题，MED 记为建议。"+
			"每一对只在变更的技能上报告一次。若其中一方点名了另一方，或配置的 `collisions.accept` 列出该对并写明理由，则不报告。"+
			"译本和各宿主的镜像不算对手；模型无法调用的技能只在手动输入命令时竞争。"),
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
	collides = message.New("{0} and {1} compete for the same requests ({2} {3}): {4}", "{0} 与 {1} 争抢相同的请求（{2} {3}）：{4}")
	sayHow   = message.Fixed("Say how to choose by adding this to the description, or merge the two, or list the pair under collisions.accept in the config.",
		"请在描述中加入下面这句话以说明如何取舍，或合并两者，或在配置的 collisions.accept 中列出这一对。")
)

// severityOf gives a level its full severity only on some evidence or a very high score, since neighbours score HIGH and MED too.
func severityOf(pair overlap.Pair) finding.Severity {
	const beyondDoubt = 80
	switch high, evidence := pair.Level() == overlap.High, pair.Evidence(); {
	case high && (evidence != overlap.Circumstantial || pair.Score >= beyondDoubt):
		return finding.Major
	case high, evidence == overlap.Concrete:
		return finding.Minor
	}
	return finding.Advisory
}

func checkCollisions(p *rule.Pass) {
	for _, pair := range openPairs(p) {
		if pair.Level() < overlap.Med {
			continue
		}
		shared := pair.Shared()
		what := collides.Of(message.Raw(overlap.Handle(pair.A, pair.B)), message.Raw(overlap.Handle(pair.B, pair.A)),
			message.Raw(pair.Level().String()), message.Int(pair.Score), pair.Reason(shared))
		f := about(p, pair, shared, shared, what)
		if severity := severityOf(pair); severity != finding.Major {
			f = f.As(severity)
		}
		p.Report(withBoundary(f, p.Skill.Document, pair, sayHow))
	}
}
