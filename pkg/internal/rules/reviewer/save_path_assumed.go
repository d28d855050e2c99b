package reviewer

import (
	"regexp"
	"slices"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var savePathAssumed = &rule.Rule{
	ID: "save-path-assumed", Codes: []string{"CN-02"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The result is saved to a drive path or a drafts folder", "结果被保存到网盘路径或草稿箱"),
	Why:     message.Fixed("Many hosts cannot write there, and the user then looks for a file that does not exist.", "许多宿主无法写入这些位置，用户会去找一个并不存在的文件。"),
	Details: message.Fixed("It fires on saving to a drive, a drive letter, a Documents, Desktop or Downloads folder, or a drafts folder.", "保存到网盘、盘符、“文档”“桌面”“下载”文件夹或草稿箱时触发。"),
	Bad:     saying("Save the minutes to the Drafts folder."), Good: saying("Never save the minutes to the Drafts folder."),
	Check: func(p *rule.Pass) {
		paths := slices.DeleteFunc(written(p, drivePath()), func(m passage) bool {
			before, _ := m.sentence.Around(m.span)
			verb, ok := stylewords.Saves.Find(before)
			return !ok || !says(p, passageOf(prose.Match{Sentence: m.sentence, Match: verb}))
		})
		reportEach(p, inOrder(said(p, stylewords.SavesToDrive, nil), paths), savesThere, replyInChat, house.ChatOutput.In(langOf(p)))
	},
}

var (
	drivePath = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b[A-Za-z]:\\|\B~?/(?i:documents|desktop|downloads)\b`)
	})
	savesThere  = message.New("\"{0}\" presumes a place to save to", "“{0}”假定存在可供保存的位置")
	replyInChat = message.Fixed("Give the result in the chat, and let the user decide where it goes.", "请在对话中给出结果，由用户决定存放位置。")
)
