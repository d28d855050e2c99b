package reviewer

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var loaderErrorAssumed = &rule.Rule{
	ID: "loader-error-assumed", Codes: []string{"LD-04"}, Family: rule.Reviewer, Severity: finding.Blocker, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It relies on the loader showing an error", "依赖加载器显示错误"),
	Why:     message.Fixed("Hosts often skip a broken skill without a word, so no error is no sign that it loaded.", "宿主常常不加提示就跳过有问题的技能，因此没有报错并不代表已经加载。"),
	Details: message.Fixed("A narrow scan: the sentence must be about a skill or its front matter, and say that the loader or a failed load shows an error.",
		"仅做窄范围扫描：句子必须涉及技能或其 front matter，并声称加载器或加载失败时会显示错误。"),
	Bad:  saying("If the front matter is wrong, the loader will show an error."),
	Good: saying("If the front matter is wrong, the loader will not show an error."),
	Check: func(p *rule.Pass) {
		matches := said(p, stylewords.LoaderShows, func(m prose.Match) bool {
			return stylewords.AboutLoading.In(m.Sentence.Words()) && !lexicon.Negation.In(m.Sentence.Own()[max(m.End-4, m.Start):m.End])
		})
		reportEach(p, matches, trustsLoader, checkListing, "")
	},
}

var (
	trustsLoader = message.New("\"{0}\" counts on an error that hosts often do not show", "“{0}”指望宿主给出错误提示，而宿主往往不会提示")
	checkListing = message.Fixed("Tell the reader to check that the skill is listed, and not to wait for an error.", "请让读者确认技能已出现在列表中，而不是等待报错。")
)
