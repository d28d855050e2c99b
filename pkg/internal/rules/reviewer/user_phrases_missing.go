package reviewer

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var userPhrasesMissing = &rule.Rule{
	ID: "user-phrases-missing", Codes: []string{"TR-02"}, Family: rule.Reviewer, Severity: finding.Major,
	Traits: rule.SkillsOnly, Needs: rule.Description | rule.Wording,
	Summary: message.Fixed("The description gives no phrases after \"Use when the user asks to\"", "描述没有用“当用户要求……时使用”给出用户的说法"),
	Why: message.Fixed("Only the description is read when a skill is chosen, and it is matched against the user's own words.",
		"选择技能时只会读取描述，并将它与用户的原话比对。"),
	Details: message.Fixed("The words must be exactly these, in any case, and a phrase must follow them. In Chinese they are 当用户要求 or 当用户请求.",
		"英文必须恰好是 Use when the user asks to（不区分大小写），中文是“当用户要求”或“当用户请求”，且后面必须跟有具体说法。"),
	Bad:   described(exampleDescription + " Useful after meetings."),
	Good:  described(exampleDescription + " Use when the user asks to write up a meeting or list its actions."),
	Check: checkUserPhrases,
}

var (
	noPhrases  = message.Fixed("the description does not give the user's phrases after \"Use when the user asks to\"", "描述没有用“当用户要求……时使用”给出用户的说法")
	addPhrases = message.Fixed("Add a sentence that starts with those words and lists what a user would type.", "请按这一句式加上一句话，列出用户会输入的说法。")
)

func checkUserPhrases(p *rule.Pass) {
	sentences := descriptionSentences(p)
	for _, s := range sentences {
		if m, ok := stylewords.AsksTo.Find(s.Words()); ok && slices.ContainsFunc(s.Words()[m.End:], isRequestWord) {
			return
		}
	}
	at := slices.IndexFunc(sentences, func(s *prose.Sentence) bool { return stylewords.When.In(s.Words()) })
	p.Report(once(p, sentences[max(at, 0)].Span, noPhrases).Advise(addPhrases, ""))
}

// isRequestWord turns down punctuation, and the words that close the Chinese form of "use when".
func isRequestWord(word string) bool {
	return !slices.Contains([]string{phrase.Break, "时", "使", "用"}, word)
}
