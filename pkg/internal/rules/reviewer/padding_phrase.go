package reviewer

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var paddingPhrase = &rule.Rule{
	ID: "padding-phrase", Codes: []string{"ST-06"}, Family: rule.Reviewer, Severity: finding.Advisory, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The text has a phrase that says nothing", "文本中有空洞的套话"),
	Why:     message.Fixed("Every word of the body is read on every use.", "正文的每个字在每次使用时都会被读取。"),
	Details: message.Fixed("It knows phrases such as \"it is important to note that\", and reports once a skill.", "识别“值得注意的是”等套话，每个技能只报告一次。"),
	Bad:     saying("It is important to note that actions need an owner."), Good: saying("Note the owner of each action."),
	Check: func(p *rule.Pass) { reportAll(p, said(p, stylewords.Padding, nil), isPadding, dropPadding, "") },
}

var (
	isPadding   = message.New("\"{0}\" adds nothing", "“{0}”没有增加任何信息")
	dropPadding = message.Fixed("Cut it, and keep the instruction.", "请删去它，只保留指令。")
)
