package reviewer

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var pasteFallbackMissing = &rule.Rule{
	ID: "paste-fallback-missing", Codes: []string{"CN-07"}, Family: rule.Reviewer, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It reads mail, a calendar or files, with no fallback to pasted text", "读取邮件、日历或文件，却没有改用粘贴内容的回退方案"),
	Why:     message.Fixed("On a host without that access the skill stops at its first step.", "在没有相应访问能力的宿主上，技能第一步就会卡住。"),
	Details: message.Fixed("Any mention of pasting in the body is a fallback. The skill's own reference files need none.", "正文中只要提到粘贴就算有回退方案。技能自带的参考文件不需要。"),
	Bad:     saying("Read the user's calendar."), Good: saying("Read the user's calendar. If you cannot, ask them to paste the entries."),
	Check: func(p *rule.Pass) {
		if anyHas(sentencesIn(p, 0, len(p.Skill.Markdown().Blocks)), stylewords.Pasting) {
			return
		}
		matches := said(p, stylewords.ReadsSource, func(m prose.Match) bool {
			return m.Sentence.Block != markdown.None && !stylewords.OwnMaterial.In(m.Sentence.Words())
		})
		reportAll(p, matches[:min(len(matches), 1)], noFallback, addFallback, house.PasteFallback.In(langOf(p)))
	},
}

var (
	noFallback  = message.New("\"{0}\" needs access, and the skill never says to ask for pasted text without it", "“{0}”需要访问能力，而技能没有说明无法访问时应请用户粘贴内容")
	addFallback = message.Fixed("Add this under \"Fallbacks and edge cases\".", "请将这句话加到“回退与边界情况”一节。")
)
