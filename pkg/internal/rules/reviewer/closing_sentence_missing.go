package reviewer

import (
	"cmp"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var closingOption = config.Option{
	Name: "sentence", Type: config.TextOption,
	Doc: message.Fixed("The sentence that ends every description, in place of the house one.", "每条描述的结尾句，用来代替默认的句子。"),
}

var closingSentenceMissing = &rule.Rule{
	ID: "closing-sentence-missing", Codes: []string{"TR-04"}, Family: rule.Reviewer, Severity: finding.Major,
	Traits: rule.SkillsOnly, Needs: rule.Description | rule.Wording, Options: []config.Option{closingOption},
	Summary: message.Fixed("The description does not end with the draft-only sentence", "描述没有以“仅起草”声明结尾"),
	Why: message.Fixed("People see the description before anything else, so that is where they must learn that the skill only drafts.",
		"人们最先看到的是描述，因此必须在这里说明该技能只负责起草。"),
	Details: message.Fixed("The sentence is \"Drafts for human review; never approves, authorises or signs off.\" Case, line wrapping and the spelling \"authorizes\" do not count.",
		"该句为“仅起草供人工审阅；绝不批准、授权或签署。”或其英文原句。大小写、换行和 authorizes 的拼法不影响判断。"),
	Bad: described(exampleDescription), Good: described(exampleDescription + " Drafts for human review; never approves, authorises or signs off."),
	Check: checkClosing,
}

var (
	noClosing      = message.Fixed("the description does not end with the draft-only sentence", "描述没有以“仅起草”声明结尾")
	closingNotLast = message.Fixed("the draft-only sentence is in the description, but not at its end", "描述中有“仅起草”声明，但不在结尾")
	endWith        = message.Fixed("End the description with this sentence.", "请以这句话结束描述。")
)

// ClosingSentence returns the sentence that must end a description under some settings.
func ClosingSentence(settings config.Settings, lang message.Lang) string {
	own, _ := settings.Option("closing-sentence-missing", closingOption.Name)
	return cmp.Or(own.Text, house.Closing.In(lang))
}

func checkClosing(p *rule.Pass) {
	plain := func(text string) string {
		return strings.ReplaceAll(strings.Join(strings.Fields(strings.ToLower(text)), ""), "authoriz", "authoris")
	}
	text, what := plain(p.Skill.Description()), noClosing
	for _, lang := range []message.Lang{message.English, message.Chinese} {
		if sentence := plain(ClosingSentence(p.Settings, lang)); strings.HasSuffix(text, sentence) {
			return
		} else if strings.Contains(text, sentence) {
			what = closingNotLast
		}
	}
	sentences := descriptionSentences(p)
	p.Report(once(p, sentences[len(sentences)-1].Span, what).Advise(endWith, ClosingSentence(p.Settings, langOf(p))))
}
