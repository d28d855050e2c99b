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

var downloadOfferMissing = &rule.Rule{
	ID: "download-offer-missing", Codes: []string{"CN-06"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("It does not offer the output as a downloadable file", "没有提出可将输出作为文件下载"),
	Why:     message.Fixed("Copying a long reply out of a chat loses its tables and headings.", "从对话中复制长篇回复会丢失表格和标题。"),
	Details: message.Fixed("A sentence of the body must offer or provide a download, and not be negated.", "正文中须有一句话提出或提供下载，且不是否定句。"),
	Bad:     saying("## Output\n\nDo not offer a downloadable file."), Good: saying("## Output\n\n" + house.DownloadOffer.String()),
	Check: func(p *rule.Pass) {
		if len(said(p, stylewords.OffersDownload, func(m prose.Match) bool { return m.Sentence.Block != markdown.None })) == 0 {
			p.Report(once(p, place(p, house.Output), noDownload).Advise(addUnder.With(house.Output.Heading().In(langOf(p))), house.DownloadOffer.In(langOf(p))))
		}
	},
}

var noDownload = message.Fixed("the skill never offers its output as a downloadable file", "技能从未提出可将输出作为文件下载")
