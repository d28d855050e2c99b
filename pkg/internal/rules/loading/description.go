package loading

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var descriptionMissing = &rule.Rule{
	ID: "description-missing", Codes: []string{"FM-06"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits: rule.PerLocation | rule.SkillsOnly | rule.Fixable, Needs: rule.FrontMatter,
	Summary: message.Fixed("The skill has no description", "技能没有描述"),
	Why:     message.Fixed("A model picks a skill by its description, and most hosts skip a skill without one.", "模型依据描述选择技能，多数宿主会跳过没有描述的技能。"),
	Details: message.Fixed("Fires when the key is absent or misspelt, or its value is empty or not text. Claude Code and Copilot CLI fall back on the body, so there it is minor.",
		"键缺失或拼错，或其值为空、不是文本时触发。Claude Code 和 Copilot CLI 会改用正文，因此对它们只是次要问题。"),
	Source: specURL,
	Bad:    rule.Example{samplePath: sample("name: csv-columns\ndescription:\n")},
	Good:   rule.Example{samplePath: sample("name: csv-columns\ndescription:\n  " + sampleDescription + "\n")},
	Check:  checkDescribed,
}

var descriptionTooLong = &rule.Rule{
	ID: "description-too-long", Codes: []string{"FM-06"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits: rule.PerLocation | rule.SkillsOnly, Needs: rule.Description,
	Summary: message.Fixed("The description is over 1,024 characters", "描述超过 1,024 个字符"),
	Why:     message.Fixed("Some hosts refuse the skill. Others cut the description short, and its exclusions usually come last.", "部分宿主会拒绝该技能；其他宿主会截断描述，而排除项通常写在最后。"),
	Details: message.Fixed("Counts characters, not bytes, after YAML has folded the lines. Claude Code allows 1,536 for description and when_to_use together.",
		"在 YAML 折叠各行之后按字符而非字节计数。Claude Code 允许 description 与 when_to_use 合计 1,536 个字符。"),
	Source: specURL,
	Bad:    described(samplePath, ">-"+strings.Repeat("\n  "+sampleDescription, 14)),
	Good:   described(samplePath, sampleDescription),
	Check:  checkLength,
}

var descriptionMarkup = &rule.Rule{
	ID: "description-markup", Codes: []string{"FM-06"}, Family: rule.Loading, Severity: finding.Blocker,
	Traits: rule.PerLocation | rule.SkillsOnly, Needs: rule.Description,
	Summary: message.Fixed("The description has a tag in angle brackets", "描述含有尖括号标签"),
	Why:     message.Fixed("The Claude API refuses the upload, and VS Code removes the tag before the model reads it.", "Claude API 会拒绝上传，VS Code 会在模型读取之前删除该标签。"),
	Details: message.Fixed("Fires once, on the first tag or placeholder such as <file>. Comparisons and arrows are fine. On other hosts it is an advisory.",
		"只在第一个标签或 <file> 之类的占位符处触发一次。比较符号和箭头不受影响。在其他宿主上只给出建议。"),
	Source: "https://platform.claude.com/docs/en/agents-and-tools/agent-skills/overview",
	Bad:    described(".github/skills/csv-columns/SKILL.md", "Lists the columns of <file>. Use when the user asks what an export holds."),
	Good:   described(".github/skills/csv-columns/SKILL.md", "Lists the columns of a CSV file < 5 MB. Use when the user asks what an export holds."),
	Check:  checkMarkup,
}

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
	msgNoDescription      = message.Fixed("the front matter has no description", "front matter 中没有 description")
	msgEmptyDescription   = message.Fixed("the description is empty", "description 为空")
	msgCommentDescription = message.Fixed("the description starts with #, so YAML reads it as a comment and it is empty", "description 以 # 开头，YAML 把它当作注释，其值为空")
	msgTag                = message.New("the description has the tag {0}", "描述含有标签 {0}")
	msgShort              = message.New("the description has only {0} {0|character|characters}, too few to say what the skill does and when to use it", "描述只有 {0} 个字符，不足以说明该技能做什么、何时使用")

	nextDescribe = message.Fixed("Say what the skill does and when to use it, starting from this:", "说明该技能做什么、何时使用，可从以下内容改起：")
	nextLengthen = message.Fixed("Say what the skill does, then add \"Use when\" and the requests that it is for.", "说明该技能做什么，再加上“适用于”及其对应的请求。")
	nextCut      = message.Fixed("Keep what it does and when to use it, and move the rest into the body.", "保留“做什么”和“何时使用”，其余移入正文。")
	nextUntag    = message.Fixed("Write it without the angle brackets.", "去掉尖括号。")
)

func checkDescribed(pass *rule.Pass) {
	s := pass.Skill
	pair, found := s.Front.Fields.Pair("description")
	if s.Front.Fields == nil || found && pair.Value.Kind == yamltree.String && s.Description() != "" {
		return
	}
	if s.Front.Err != nil && (!found && strings.Contains(s.File.Slice(s.Front.Content), "description") || len(s.Front.Fields.Pairs) == 0) {
		return // The invalid YAML is the cause.
	}
	topic, line := hosts.DescriptionAbsent, "description: "+yamltree.Scalar(proposeDescription(s))
	f := finding.New(s.File, s.Front.Open, msgNoDescription).Advise(nextDescribe, line)
	switch slip, slipped := slipFor(s.Document, "description"); {
	case slipped:
		f = renameKey(pass, finding.New(s.File, slip.Key.Span, msgSlip.With(slip.Key.Value, "description")), slip, "description")
	case !found:
	case pair.Value.Kind == yamltree.String:
		topic, f = hosts.DescriptionEmpty, atEntry(pass, pair, msgEmptyDescription).Advise(nextDescribe, line)
	case pair.Value.Kind == yamltree.Null:
		topic, f = hosts.DescriptionNull, atEntry(pass, pair, msgEmptyDescription).Advise(nextDescribe, line)
		if lost, cut := cutText(s.Document, "description"); cut {
			f = atEntry(pass, pair, msgCommentDescription).Advise(nextWriteEntry, "description: "+yamltree.Quote(secret.Redact(s.File.Slice(lost))))
		}
	default:
		if topic, f = hosts.DescriptionScalar, asText(pass, pair); isCollection(pair.Value) {
			topic = hosts.DescriptionCollection
		}
		if f.Fix != nil {
			f.Fix.Safe = false // Rules that waited for a description may then speak.
		}
	}
	f.Key = "description"
	on(pass, topic, finding.Minor).report(pass, f)
}

// tooLong returns the facts of the hosts whose limit a description is over.
func tooLong(description, whenToUse string) []hosts.Fact {
	size := len(description) + len(whenToUse) // No unit counts more than bytes do.
	return hosts.DescriptionLength.Where(func(f *hosts.Fact) bool { return size > f.Limit && f.Measure(description, whenToUse) > f.Limit })
}

func checkLength(pass *rule.Pass) {
	description, when := pass.Skill.Description(), pass.Skill.Field("when_to_use").Text()
	over := tooLong(description, when)
	if len(over) == 0 {
		return
	}
	limit, what := &over[0], "description"
	if i := slices.IndexFunc(over, func(f hosts.Fact) bool { return targets(pass.At, f.Host) }); i >= 0 {
		limit = &over[i]
	}
	if limit.Unit == hosts.WithWhenToUse && when != "" {
		what = "description + when_to_use"
	}
	pair, _ := pass.Skill.Front.Fields.Pair("description")
	weigh(pass, over, finding.Advisory).report(pass, atEntry(pass, pair, overLimit(what, limit.Measure(description, when), limit.Limit)).Advise(nextCut, ""))
}

// firstTag returns where the first tag in a text starts and ends.
func firstTag(text string) (start, end int, found bool) {
	start = -1
	for i := range len(text) {
		switch {
		case text[i] == '<':
			if start = -1; i+1 < len(text) && (text[i+1] == '/' || text[i+1] >= 0x80 || unicode.IsLetter(rune(text[i+1]))) {
				start = i
			}
		case text[i] == '>' && start >= 0 && (text[i-1] != ' ' && text[i-1] != '-' && text[i-1] != '='):
			return start, i + 1, true
		}
	}
	return 0, 0, false
}

func checkMarkup(pass *rule.Pass) {
	node, file := pass.Skill.Field("description"), pass.Skill.File
	if !strings.Contains(node.Text(), "<") {
		return
	}
	if start, end, found := firstTag(node.Value); found {
		span := node.Locate(file, start, end)
		tag := source.Clip(finding.Quote(file, span), 60)
		f := finding.New(file, span, msgTag.With(tag)).Advise(nextUntag, strings.Trim(tag, "</>"))
		f.Key = "description"
		on(pass, hosts.DescriptionTag, finding.Advisory).report(pass, f)
	}
}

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
