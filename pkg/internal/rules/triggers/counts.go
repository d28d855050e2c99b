package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const (
	triggersTooFewID  = "triggers-too-few"
	triggersTooManyID = "triggers-too-many"
)

var (
	leastTriggers = count("min", 3, message.Fixed("The fewest concrete triggers that a skill may have.", "一个技能至少应有的具体触发条件数量。"))
	mostTriggers  = count("max", 7, message.Fixed("The most triggers that one part of a skill may list.", "技能的单个部分最多可列出的触发条件数量。"))
)

var triggersTooFew = &rule.Rule{
	ID: triggersTooFewID, Family: rule.Triggers, Severity: finding.Major, Traits: rule.Boundary, Needs: wholeSkill,
	Options: []config.Option{leastTriggers},
	Summary: message.Fixed("The skill has fewer than three concrete triggers", "技能的具体触发条件少于三条"),
	Why:     message.Fixed("People ask for one thing in many ways. With one or two occasions named, a skill misses the rest.", "同一件事可以有多种问法。只写出一两种场合，技能就会错过其余的请求。"),
	Details: message.Fixed("Counts list items and the clauses of sentences, in the description, when_to_use, a triggers list and the body together. "+
		"Placeholders, empty phrases and rewordings do not count. With none at all, description-no-trigger, description-too-short or trigger-generic reports instead.",
		"合并统计描述、when_to_use、triggers 列表和正文中的列表项及句中并列项。占位符、空话和同一项的不同说法不计入。"+
			"如果一条也没有，则改由 description-no-trigger、description-too-short 或 trigger-generic 报告。"),
	Bad:   example(draws+"Use when plotting sales figures.", ""),
	Good:  example(draws+"Use when plotting sales figures, comparing regions or relabelling an axis.", ""),
	Check: checkTriggersTooFew,
}

const eightTriggers = "- Plotting sales\n- Comparing regions\n- Relabelling an axis\n- Picking colours\n- Adding a legend\n- Stacking bars\n- Smoothing a line\n"

var triggersTooMany = &rule.Rule{
	ID: triggersTooManyID, Family: rule.Triggers, Severity: finding.Minor, Traits: rule.Boundary, Needs: rule.Wording,
	Options: []config.Option{mostTriggers},
	Summary: message.Fixed("The skill lists more than seven triggers", "技能列出的触发条件超过七条"),
	Why:     message.Fixed("A long list claims requests that belong to other skills, and often means that one skill does several jobs.", "过长的列表会抢占属于其他技能的请求，也往往说明一个技能承担了多项职责。"),
	Details: message.Fixed("The description, the other front matter and the body are counted apart, since one often repeats another. "+
		"Rewordings do not count, and neither does a lone word split from a sentence. "+
		"It is an advisory when only keywords, sample phrases or the objects of one verb take the count over the limit.",
		"描述、其余 front matter 和正文分别计数，因为它们常常互相重复。同一项的不同说法以及从句子中拆出的单个词都不计入。如果只是因为关键词、示例短语或同一动词的多个宾语才超出上限，则只作为建议。"),
	Bad:   example(draws, "## When to Use\n\n"+eightTriggers+"- Exporting a poster\n"),
	Good:  example(draws, "## When to Use\n\n"+eightTriggers),
	Check: checkTriggersTooMany,
}

var (
	fewTriggers = message.New("the skill has {0} concrete {0|trigger|triggers}, and needs {1}", "技能有 {0} 条具体的触发条件，但需要 {1} 条")
	addTriggers = message.New("Name {0} more {0|request|requests} that should reach it, in the words that a user would type: after \"Use when\" in the description, or as bullets under When to Use.",
		"请再写出 {0} 条应当命中它的请求，使用用户会输入的措辞：写在描述的“适用于”之后，或作为“何时使用”下的列表项。")
	manyTriggers = message.New("{0} lists {1} triggers, which is over {2}", "{0}列出了 {1} 条触发条件，超过了 {2} 条")
	cutTriggers  = message.New("Keep the {0} that best tell it from other skills and merge the rest, or split the skill.", "请保留最能将它与其他技能区分开的 {0} 条并合并其余各条，或者拆分该技能。")
	origins      = [...]message.Text{
		trigger.Description:    message.Fixed("the description", "描述"),
		trigger.FrontMatterKey: message.Fixed("the front matter", "其余 front matter "),
		trigger.Body:           message.Fixed("the body", "正文"),
	}
)

func checkTriggersTooFew(pass *rule.Pass) {
	t, least := triggersOf(pass), pass.Option(leastTriggers).Int
	if len(t.all) == 0 && len(pass.Def.Description) < shortestDescription {
		return // description-too-short reports the cause.
	}
	inBody := slices.ContainsFunc(t.counted, func(r *reading) bool { return r.Origin == trigger.Body })
	explained := lacksTrigger(pass) && isOn(pass, descriptionNoTrigger) || genericTrigger(pass) != nil && isOn(pass, triggerGeneric)
	if len(t.counted) >= least || explained && !inBody {
		return
	}
	what := fewTriggers.Of(message.Int(len(t.counted)), message.Int(least))
	f := onDescription(pass, what)
	if len(t.all) > 0 {
		f = shortfall(pass, t, what)
	}
	pass.Report(f.Advise(addTriggers.Of(message.Int(least-len(t.counted))), ""))
}

func checkTriggersTooMany(pass *rule.Pass) {
	most := max(pass.Option(mostTriggers).Int, 0)
	if len(trigger.Of(pass.Def).Triggers) <= most {
		return
	}
	// listed has all that count, and requests only those that are more than another way to put one.
	var listed, requests [len(origins)][]*reading
	all := triggersOf(pass).all
	var head *reading
	for i := range all {
		r := &all[i]
		if !r.Continues || head == nil {
			head = r
		}
		if r.isVacuous() || !r.isWhole() || r.Implied || slices.ContainsFunc(listed[r.Origin], r.rewords) {
			continue
		}
		if listed[r.Origin] = append(listed[r.Origin], r); isRequest(pass, r, head) {
			requests[r.Origin] = append(requests[r.Origin], r)
		}
	}
	if len(requests[trigger.Body]) == 0 { // Sample phrases are then the section's triggers.
		requests[trigger.Body] = listed[trigger.Body]
	}
	byLength := func(a, b []*reading) int { return len(a) - len(b) }
	longest, severe := slices.MaxFunc(requests[:], byLength), true
	if len(longest) <= most {
		longest, severe = slices.MaxFunc(listed[:], byLength), false
	}
	if len(longest) <= most {
		return
	}
	what := manyTriggers.Of(origins[longest[0].Origin], message.Int(len(longest)), message.Int(most))
	f := onceAt(pass, longest[most].Span, what).Advise(cutTriggers.Of(message.Int(most)), "")
	if !severe {
		f = f.As(finding.Advisory)
	}
	pass.Report(f)
}

// isRequest tells a request of its own from a keyword, a sample phrase or a further object. head opens its sentence.
func isRequest(pass *rule.Pass, r, head *reading) bool {
	switch {
	case r.isQuoted():
		return false
	case r.Listed, isGerund(r.Text):
		return true
	case isGerund(head.Text), head.isQuoted(), language(pass) == message.English && strings.ContainsFunc(r.Text, isHan):
		return false
	}
	cue := cueBefore(pass, head)
	return !slices.ContainsFunc(keywordCues, func(word string) bool { return strings.Contains(cue, word) })
}

// cueBefore returns the last few words of its sentence before a clause, in lower case.
func cueBefore(pass *rule.Pass, r *reading) string {
	const longest = 24
	cue := asciiLower(pass.Skill.File.Text[max(r.Span.Start-longest, 0):r.Span.Start])
	return cue[strings.LastIndex(cue, ". ")+1:]
}

var keywordCues = []string{"keyword", "trigger", "mention", "about", "phrase", "关键词", "触发词"}
