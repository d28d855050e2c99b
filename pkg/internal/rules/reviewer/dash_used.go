package reviewer

import (
	"regexp"
	"slices"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var dashUsed = &rule.Rule{
	ID: "dash-used", Codes: []string{"ST-01"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body,
	Summary: message.Fixed("The text has an em or en dash", "文本中有破折号或连接号"),
	Why:     message.Fixed("An agent copies the skill's punctuation into its drafts, and this house style has no dashes.", "智能体会把技能的标点习惯带进草稿，而这种风格不使用破折号。"),
	Details: message.Fixed("It reads the description and the body, less quotations, code and sentences about dashes. It reports once a skill.",
		"检查描述和正文，但不含引文、代码以及谈论破折号本身的句子。每个技能只报告一次。"),
	Bad: saying("List the actions — one a line."), Good: saying("List the follow-up actions, one a line."),
	Check: func(p *rule.Pass) {
		matches := slices.DeleteFunc(written(p, dashes()), func(m passage) bool { return !unquoted(p, m) || stylewords.Dash.In(m.sentence.Words()) })
		reportAll(p, matches, hasDash, dropDash, "")
	},
}

var (
	dashes   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`—+|–`) })
	hasDash  = message.New("the text has the dash \"{0}\"", "文本中有“{0}”")
	dropDash = message.Fixed("Use a comma, a colon or a full stop, and \"to\" in a range.", "请改用逗号、冒号或句号；表示范围时用“到”。")
)
