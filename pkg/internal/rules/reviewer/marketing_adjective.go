package reviewer

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var marketingAdjective = &rule.Rule{
	ID: "marketing-adjective", Codes: []string{"ST-05"}, Family: rule.Reviewer, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The text has a marketing adjective", "文本中有营销式形容词"),
	Why:     message.Fixed("Praise tells the agent nothing that it can act on, and it seeps into the drafts.", "溢美之词对智能体毫无指导作用，还会渗入草稿。"),
	Details: message.Fixed("It knows words such as powerful, seamless and world-class, and reports once a skill.", "识别“强大的”“无缝”“世界级”等词，每个技能只报告一次。"),
	Bad:     saying("Produce powerful, world-class minutes."), Good: saying("Avoid words like \"powerful\" in the minutes."),
	Check: func(p *rule.Pass) { reportAll(p, said(p, stylewords.Praise, nil), isPraise, dropPraise, "") },
}

var (
	isPraise   = message.New("\"{0}\" is praise and no instruction", "“{0}”是溢美之词，而不是指令")
	dropPraise = message.Fixed("Remove it, or say what can be measured.", "请删除它，或改为可以衡量的说法。")
)
