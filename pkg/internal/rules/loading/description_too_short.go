package loading

import (
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var descriptionTooShort = &rule.Rule{
	ID: "description-too-short", Codes: []string{"FM-06"}, Family: rule.Loading, Severity: finding.Major,
	InProfile: map[config.Profile]finding.Severity{config.Reviewer: finding.Blocker},
	Traits:    rule.SkillsOnly, Needs: rule.Description,
	Summary: message.Fixed("The description is under 40 characters", "描述不足 40 个字符"),
	Why:     message.Fixed("A few words cannot say both what a skill does and when to use it, so a model picks it by luck.", "寥寥数词无法同时说明技能做什么、何时使用，模型只能碰运气选中它。"),
	Details: message.Fixed("when_to_use counts too. A Chinese character counts as three, and a kana or Hangul syllable as two. For a skill that a model cannot invoke it is an advisory.",
		"when_to_use 也计算在内。一个汉字按三个字符计，一个假名或韩文音节按两个计。对模型无法调用的技能只给出建议。"),
	Bad:   described(samplePath, "CSV helper"),
	Good:  described(samplePath, "Lists CSV columns. Use when asked what an export holds."),
	Check: checkBrevity,
}

var (
	msgShort     = message.New("the description has only {0} {0|character|characters}, too few to say what the skill does and when to use it", "描述只有 {0} 个字符，不足以说明该技能做什么、何时使用")
	nextLengthen = message.Fixed("Say what the skill does, then add \"Use when\" and the requests that it is for.", "说明该技能做什么，再加上“适用于”及其对应的请求。")
)

func checkBrevity(pass *rule.Pass) {
	const shortest = 40
	s := pass.Skill
	weight, count := 0, 0
	for _, r := range s.Description() + s.Field("when_to_use").Text() {
		switch count++; {
		case r <= unicode.MaxLatin1:
			weight++
		case unicode.Is(unicode.Han, r):
			weight += 3
		case unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
			weight += 2
		default:
			weight++
		}
		if weight >= shortest {
			return
		}
	}
	if _, cut := cutText(s.Document, "description"); cut {
		return // yaml-comment-truncates names the cause.
	}
	pair, _ := s.Front.Fields.Pair("description")
	f := atEntry(pass, pair, msgShort.Of(message.Int(count))).Advise(nextLengthen, "")
	if !s.ModelInvocable() && pass.Settings.Profile != config.Reviewer {
		f = f.As(finding.Advisory)
	}
	pass.Report(f)
}
