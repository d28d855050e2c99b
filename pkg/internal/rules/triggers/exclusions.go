package triggers

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const exclusionsTooFewID = "exclusions-too-few"

var (
	leastExclusions = count("min", 3, message.Fixed("The fewest distinct exclusions that a skill may have.", "一个技能至少应有的互不相同的排除项数量。"))

	optionalForArchitects = map[config.Profile]finding.Severity{config.Architect: finding.Off}

	whyExclusions = message.Fixed("A model picks the closest description, even when nothing fits. A skill that never says where it stops fires on its neighbours' requests.",
		"即使没有合适的技能，模型也会选择最接近的描述。从不说明边界的技能会被本属于相邻技能的请求触发。")
)

var exclusionsMissing = &rule.Rule{
	ID: "exclusions-missing", Family: rule.Triggers, Severity: finding.Blocker, Traits: rule.Boundary | rule.Fixable, Needs: wholeSkill,
	Summary: message.Fixed("The skill never says when not to use it", "技能从未说明何时不应使用"),
	Why:     whyExclusions, InProfile: optionalForArchitects,
	Details: message.Fixed("Exclusions are read from the description, the front matter and the body, in any common wording: \"Not for a, b or c\", "+
		"\"For X, use Y instead\", a section such as When Not to Use or Out of Scope, work handed to another skill, or what the skill cannot do. "+
		"A retired skill, a step or template of another, a command's alias, an internal helper, an unfilled scaffold and a skill for Codex alone whose agents/openai.yaml makes it manual-only need none. The finding offers three: the triggers of near skills, or else templates with a <blank> to fill in. "+
		"The unsafe fix adds them, but only when none has a blank.",
		"排除项可写在描述、front matter 或正文中，任何常见写法均可：“不适用于 a、b 或 c”、“如需 X，请改用 Y”，或“何时不使用”“不适用场景”之类的小节，以及交给其他技能的工作和技能做不到的事。已废弃的技能、其他技能的步骤或模板、命令的别名、内部辅助技能、尚未填写的脚手架，以及只面向 Codex 且由 agents/openai.yaml 设为仅限手动调用的技能无需排除项。"+
			"该问题会给出三条排除项：相近技能的触发条件，不足时则为带有<空白>的模板。只有当各条都没有空白时，非安全修复才会添加它们。"),
	Bad:   example(draws+"Use when plotting sales figures.", ""),
	Good:  example(draws+"Use when plotting sales figures. Not for maps, slide decks or forecasts.", ""),
	Check: checkExclusionsMissing,
}

var exclusionsTooFew = &rule.Rule{
	ID: exclusionsTooFewID, Family: rule.Triggers, Severity: finding.Blocker, Traits: rule.Boundary | rule.Fixable, Needs: wholeSkill,
	Options: []config.Option{leastExclusions},
	Summary: message.Fixed("The skill has fewer than three distinct exclusions", "技能互不相同的排除项少于三条"),
	Why:     whyExclusions, InProfile: optionalForArchitects,
	Details: message.Fixed("Each list item counts once, and so does each clause of a sentence: \"Not for a, b or c\" is three. Placeholders, lines with an unfilled <blank>, "+
		"phrases that would fit any skill (\"a quick factual question\") and rewordings of one item do not count, nor does a hint such as \"the skill does not retry\". A skill with not even a hint gets exclusions-missing instead.",
		"每个列表项计一次，句子中并列的每一项也各计一次：“不适用于 a、b 或 c”算三条。占位符、含有未填<空白>的条目、适用于任何技能的空话（“简单的事实性问题”）和同一项的不同说法不计入，“本技能不能重试”之类的暗示也不计入。"+
			"连暗示都没有的技能改由 exclusions-missing 报告。"),
	Bad:   example(draws+"Not for editing maps, modifying a map, or anything else.", ""),
	Good:  example(draws+"Not for editing maps, building slides, or forecasting.", ""),
	Check: checkExclusionsTooFew,
}

var (
	noExclusions  = message.New("the skill does not list {0} or more requests that it should leave alone", "技能没有列出至少 {0} 条它不应处理的请求")
	emptySection  = message.Fixed("this section lists no exclusion, and there is none elsewhere", "此小节没有列出任何排除项，其他位置也没有")
	fewExclusions = message.New("the skill has {0} distinct {0|exclusion|exclusions}, and needs {1}", "技能有 {0} 条互不相同的排除项，但需要 {1} 条")
	onlyHinted    = message.New("the skill touches on its limits, but lists fewer than {0} {0|request|requests} that it should leave alone", "技能提到了自身的限制，但列出的不应处理的请求少于 {0} 条")
	isHint        = message.Fixed("if this rules a request out, write it as \"Not for ...\", and it will count", "如果这里排除了某类请求，请写成“不适用于……”，即可计入")
	counts        = message.Fixed("this one counts", "这一条计入")
	saysNothing   = message.New("\"{0}\" does not count: it names no request", "“{0}”不计入：它没有指明任何请求")
	hasBlank      = message.New("\"{0}\" does not count: its blank is not filled in", "“{0}”不计入：其中的空白尚未填写")
	fitsAny       = message.New("\"{0}\" does not count: it would fit any skill", "“{0}”不计入：它适用于任何技能")
	saysAgain     = message.New("\"{0}\" does not count: it rewords another", "“{0}”不计入：它只是另一条的不同说法")
)

func checkExclusionsMissing(pass *rule.Pass) {
	if t := exclusionsOf(pass); len(t.all) > 0 || isOnlyHinted(pass, t) && isOn(pass, exclusionsTooFew) || !isChosen(pass) {
		return
	}
	least := max(setting(pass, exclusionsTooFewID, leastExclusions), 1)
	f := onDescription(pass, noExclusions.Of(message.Int(least)))
	if section, ok := firstSection(pass, trigger.Exclusion); ok {
		f = onceAt(pass, section.Heading, emptySection)
	}
	pass.Report(offerExclusions(pass, f, least))
}

func checkExclusionsTooFew(pass *rule.Pass) {
	t, least := exclusionsOf(pass), pass.Option(leastExclusions).Int
	if len(t.counted) >= least || len(t.all) == 0 && !isOnlyHinted(pass, t) || !isChosen(pass) {
		return
	}
	var f finding.Finding
	if len(t.all) > 0 {
		f = shortfall(pass, t, fewExclusions.Of(message.Int(len(t.counted)), message.Int(least)))
	} else {
		f = onDescription(pass, onlyHinted.Of(message.Int(least)))
	}
	f.Lacks = len(t.counted) == 0
	if t.hint.Len() > 0 {
		f.Related = append(f.Related, related(pass, t.hint, isHint))
	}
	pass.Report(offerExclusions(pass, f, least-len(t.counted)))
}

// isOnlyHinted reports whether a skill without exclusions says something of its limits, other than in an empty section.
func isOnlyHinted(pass *rule.Pass, t *tally) bool {
	_, hasSection := firstSection(pass, trigger.Exclusion)
	return t.hint.Len() > 0 && !hasSection
}

// shortfall returns a finding on the first phrase that shows how every other one was counted.
func shortfall(pass *rule.Pass, t *tally, what message.Text) finding.Finding {
	f := onceAt(pass, t.all[0].Span, what)
	for i := range t.all[:min(len(t.all), maxRelated)] {
		switch r := &t.all[i]; {
		case trigger.HasBlank(r.Text):
			f.Related = append(f.Related, related(pass, r.Span, hasBlank.With(short(r.Phrase))))
		case slices.Contains(t.empty, r) && r.Size > 1:
			f.Related = append(f.Related, related(pass, r.Span, fitsAny.With(short(r.Phrase))))
		case slices.Contains(t.empty, r):
			f.Related = append(f.Related, related(pass, r.Span, saysNothing.With(short(r.Phrase))))
		case slices.Contains(t.repeats, r):
			f.Related = append(f.Related, related(pass, r.Span, saysAgain.With(short(r.Phrase))))
		case i > 0:
			f.Related = append(f.Related, related(pass, r.Span, counts))
		}
	}
	return f
}

func firstSection(pass *rule.Pass, kind trigger.Kind) (trigger.Section, bool) {
	for _, section := range trigger.Of(pass.Def).Sections {
		if section.Kind == kind {
			return section, true
		}
	}
	return trigger.Section{}, false
}
