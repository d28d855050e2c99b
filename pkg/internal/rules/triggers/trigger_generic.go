package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var triggerGeneric = &rule.Rule{
	ID: "trigger-generic", Family: rule.Triggers, Severity: finding.Major, Traits: rule.Packaging | rule.SkillsOnly, Needs: rule.Description | rule.Wording,
	Summary: message.Fixed("The description's trigger holds nothing specific", "描述中的触发条件没有任何具体内容"),
	Why:     message.Fixed("A trigger that fits every request tells a model nothing, so the skill fires at random or never.", "适用于所有请求的触发条件对模型毫无帮助，技能要么随机触发，要么从不触发。"),
	Details: message.Fixed("Fires when the front matter has one or two triggers and neither names a subject: only words such as create, write, help, code, file, task or needed. "+
		"A quoted phrase is specific. It also fires when half of the triggers, and at least three, are bare everyday words such as deploy or storage. Skills that no model may invoke are let through.",
		"当 front matter 中只有一两条触发条件且都没有指明主题（只有创建、编写、帮助、代码、文件、任务、需要之类的词）时触发。加引号的短语视为具体内容。如果至少三条且半数以上的触发条件只是 deploy、storage 之类的常用词，也会触发。模型不能调用的技能不受此规则约束。"),
	Bad:   example(draws+"Use when creating things.", ""),
	Good:  example(draws+"Use when creating charts.", ""),
	Check: checkGeneric,
}

var (
	isGeneric    = message.New("the trigger \"{0}\" names nothing specific", "触发条件“{0}”没有指明任何具体内容")
	claimsWords  = message.New("the skill claims every request that has one of these everyday words: {0}", "只要请求中出现以下任一常用词，技能就会认领：{0}")
	qualifyWords = message.Fixed("Tie each to the product or the subject, so that requests about anything else do not match.", "请把每个词与具体的产品或主题连在一起，以免命中其他主题的请求。")
	beSpecific   = message.Fixed("Name what the request is about: a product, a file type, an error, or words that a user would type.", "请写明请求的对象：某个产品、文件类型、错误，或用户会输入的措辞。")
)

// genericTrigger returns the first trigger of a front matter whose few triggers name no subject.
func genericTrigger(pass *rule.Pass) *reading {
	front := inFront(pass)
	stated := slices.IndexFunc(front, func(r reading) bool { return !r.Implied })
	if stated < 0 || len(front) > 2 || slices.ContainsFunc(front, func(r reading) bool { return !r.isGeneric() }) {
		return nil
	}
	return &front[stated]
}

func checkGeneric(pass *rule.Pass) {
	if !pass.Def.ModelInvocable || trigger.IsUnwritten(pass.Def.Description) {
		return
	}
	if r := genericTrigger(pass); r != nil {
		pass.Report(onceAt(pass, r.Span, isGeneric.With(short(r.Phrase))).Advise(beSpecific, ""))
	} else if bare := everydayWords(pass); len(bare) > 0 {
		texts := make([]string, len(bare))
		for i, r := range bare {
			texts[i] = short(r.Phrase)
		}
		pass.Report(onceAt(pass, bare[0].Span, claimsWords.With(strings.Join(texts, ", "))).Advise(qualifyWords, ""))
	}
}

var isEveryday = words.Dictionary(triggerwords.Everyday)

// everydayWords returns the front matter's triggers that are one everyday word each, if they are several and make up
// half of them. The skill's own name is none, and neither is a word in a list that a longer phrase opens.
func everydayWords(pass *rule.Pass) (bare []reading) {
	const several = 3
	front, qualified := inFront(pass), false
	for _, r := range front {
		word := strings.ToLower(strings.Trim(r.Text, "\"'“”,."))
		if !r.Continues {
			qualified = strings.Contains(word, " ") && !r.Quoted() && !followsKeywordCue(pass, &r)
		}
		isVerb := r.sharesObject && r.Infinitive
		qualified = qualified || isVerb
		everyday := isEveryday(word) || isEveryday(strings.TrimSuffix(word, "s"))
		if everyday && !qualified && !r.Implied && !strings.Contains(pass.Def.Name, word) {
			bare = append(bare, r)
		}
	}
	if len(bare) < several || 2*len(bare) < len(front) {
		return nil
	}
	return bare
}
