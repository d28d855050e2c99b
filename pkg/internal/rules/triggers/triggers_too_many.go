package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const triggersTooManyID = "triggers-too-many"

var mostTriggers = count("max", 7, message.Fixed("The most triggers that one part of a skill may list.", "技能的单个部分最多可列出的触发条件数量。"))

const eightTriggers = "- Plotting sales\n- Comparing regions\n- Relabelling an axis\n- Picking colours\n- Adding a legend\n- Stacking bars\n- Smoothing a line\n"

var triggersTooMany = &rule.Rule{
	ID: triggersTooManyID, Family: rule.Triggers, Severity: finding.Minor, Traits: rule.Boundary, Needs: rule.Wording,
	Options: []config.Option{mostTriggers},
	Summary: message.Fixed("The skill lists more than seven triggers", "技能列出的触发条件超过七条"),
	Why:     message.Fixed("A long list claims requests that belong to other skills, and often means that one skill does several jobs.", "过长的列表会抢占属于其他技能的请求，也往往说明一个技能承担了多项职责。"),
	Details: message.Fixed("The description, the other front matter and the body are counted apart, since one often repeats another. "+
		"Rewordings do not count, and neither does a lone word split from a sentence. "+
		"Unless max is set, it is an advisory, except for one unsorted list of over twice the limit in the body.",
		"描述、其余 front matter 和正文分别计数，因为它们常常互相重复。同一项的不同说法以及从句子中拆出的单个词都不计入。未设置 max 时只作为建议，除非正文中有一个未分组且超过上限两倍的列表。"),
	Bad:   example(draws, "## When to Use\n\n"+eightTriggers+"- Exporting a poster\n"),
	Good:  example(draws, "## When to Use\n\n"+eightTriggers),
	Check: checkTriggersTooMany,
}

var (
	manyTriggers = message.New("{0} lists {1} triggers, which is over {2}", "{0}列出了 {1} 条触发条件，超过了 {2} 条")
	cutTriggers  = message.New("Keep the {0} that best tell it from other skills and merge the rest, or split the skill.", "请保留最能将它与其他技能区分开的 {0} 条并合并其余各条，或者拆分该技能。")
	origins      = [...]message.Text{
		trigger.Description:    message.Fixed("the description", "描述"),
		trigger.FrontMatterKey: message.Fixed("the front matter", "其余 front matter "),
		trigger.Body:           message.Fixed("the body", "正文"),
	}
)

func checkTriggersTooMany(pass *rule.Pass) {
	most := max(pass.Option(mostTriggers).Int, 0)
	if len(trigger.Of(pass.Def).Triggers) <= most {
		return
	}
	var listed [len(origins)][]*reading
	all := triggersOf(pass).all
	for i := range all {
		if r := &all[i]; !r.isVacuous() && r.isWhole() && !r.Implied && !slices.ContainsFunc(listed[r.Origin], r.rewords) {
			listed[r.Origin] = append(listed[r.Origin], r)
		}
	}
	longest := slices.MaxFunc(listed[:], func(a, b []*reading) int { return len(a) - len(b) })
	if len(longest) <= most {
		return
	}
	what := manyTriggers.Of(origins[longest[0].Origin], message.Int(len(longest)), message.Int(most))
	f := onceAt(pass, longest[most].Span, what).Advise(cutTriggers.Of(message.Int(most)), "")
	if _, configured := pass.Settings.Option(triggersTooManyID, mostTriggers.Name); !configured && !isSprawling(pass, longest, 2*most) {
		f = f.As(finding.Advisory)
	}
	pass.Report(f)
}

// isSprawling reports whether the body has more than some number of requests in one list, unsorted and not in a user's words.
func isSprawling(pass *rule.Pass, list []*reading, most int) bool {
	text := pass.Skill.File.Text[list[0].Span.Start:max(list[0].Span.Start, list[len(list)-1].Span.End)]
	requests := slices.DeleteFunc(slices.Clone(list), func(r *reading) bool { return r.Quoted() || !r.Listed })
	return list[0].Origin == trigger.Body && len(requests) > most && !source.Contains(text, "\n#", "\n|", "\n**", ":\n")
}

// followsKeywordCue reports whether the last words before a trigger, in its sentence, are such as "mentions".
func followsKeywordCue(pass *rule.Pass, r *reading) bool {
	const longest = 24
	cue := pass.Skill.File.Text[max(r.Span.Start-longest, 0):r.Span.Start]
	return triggerwords.Keywords.In(phrase.Split(cue[strings.LastIndex(cue, ". ")+1:]))
}
