package summary

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report"
)

var (
	labelNext = message.Fixed("Next:", "下一步：")

	nextGate     = message.New("Add a gate before the operation at {0}, or have a trusted signer release it.", "请在 {0} 处的操作之前添加确认关卡，或请受信任的签名者放行。")
	nextUnhold   = message.New("Remove what is held at {0}, or have a trusted signer release it.", "请移除 {0} 处被挂起的内容，或请受信任的签名者放行。")
	nextFix      = message.New("Fix the {1} finding at {0}: {2}", "请修复 {0} 处的{1}问题：{2}")
	nextConsider = message.New("Nothing blocks this, but look at the {1} finding at {0}: {2}", "没有阻断项，但请查看 {0} 处的{1}问题：{2}")
	notThisOne   = message.Fixed("All that fails was there before this change.", "导致失败的问题在此变更之前均已存在。")
	nextLoosened = message.Fixed("Decide whether the checks should be loosened as this change asks.", "请确认是否应按此变更放宽检查。")
	nextRead     = message.New("This change adds {0} risky {0|operation|operations}. Read {0|it|them} below.", "请阅读此变更新增的 {0} 个高风险操作，见下文。")
	nextNoneNew  = message.Fixed("Nothing: this change brings no finding.", "无需操作：此变更没有带来新的发现。")
	nextNothing  = message.Fixed("Nothing: there is no finding to act on.", "无需操作：没有需要处理的发现。")
)

// nextStep returns the one thing to do, as Markdown: what fails the run, or else what most deserves a reviewer's look.
func (p *page) nextStep(brought, older []*finding.Finding) string {
	fails := func(findings []*finding.Finding) bool {
		return p.result.Failed && len(findings) > 0 && findings[0].Severity >= p.result.FailOn
	}
	added := 0
	for i := range p.result.Changes {
		added += report.AddedOperations(&p.result.Changes[i])
	}
	switch {
	case fails(brought):
		return p.about(nextFix, brought)
	case fails(older):
		return p.about(nextFix, older) + "\n\n" + p.say(notThisOne)
	case len(p.result.Loosened) > 0:
		return p.say(nextLoosened)
	case added > 0:
		return p.say(nextRead.Of(message.Int(added)))
	case len(brought) > 0:
		return p.about(nextConsider, brought)
	case len(older) > 0:
		return p.say(nextNoneNew)
	}
	return p.say(nextNothing)
}

// about words the step for the worst of some findings. The arguments are Markdown, and the template is plain words.
func (p *page) about(step *message.Template, findings []*finding.Finding) string {
	f := report.ByCause(findings)[0].Lead()
	if f.Severity == finding.Hold {
		if step = nextGate; f.Replacement == "" {
			step = nextUnhold
		}
	}
	return step.With(p.place(f.Location), p.say(f.Severity.Label()), p.say(f.Message)).In(p.Lang)
}
