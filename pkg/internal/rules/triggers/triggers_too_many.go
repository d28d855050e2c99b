package triggers

import (
	"slices"
	"strings"
	"unicode/utf8"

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
		"It is an advisory when only keywords, sample phrases or the objects of one verb take the count over the limit. "+
		"Unless max is set, it is one too for a body that sorts them into groups, and for up to twice the limit.",
		"描述、其余 front matter 和正文分别计数，因为它们常常互相重复。同一项的不同说法以及从句子中拆出的单个词都不计入。如果只是因为关键词、示例短语或同一动词的多个宾语才超出上限，则只作为建议。未设置 max 时，如果正文已将其分组，或数量不超过上限的两倍，也只作为建议。"),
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
	// listed has all that count, and requests only those that are more than another way to put one.
	var listed, requests [len(origins)][]*reading
	phrases, all := trigger.Of(pass.Def).Triggers, triggersOf(pass).all
	var head *reading
	for i, groupEnd := 0, 0; i < len(all); i++ {
		r, opensGroup := &all[i], i >= groupEnd
		if !r.Continues || head == nil {
			head = r
		}
		if opensGroup && (r.Form() == trigger.Activity || r.Form() != 0 && r.sharesObject) {
			_, size, _ := trigger.Group(phrases[i:])
			groupEnd = i + size
		}
		if r.isVacuous() || !r.isWhole() || r.Implied || slices.ContainsFunc(listed[r.Origin], r.rewords) {
			continue
		}
		if listed[r.Origin] = append(listed[r.Origin], r); opensGroup && isRequest(pass, r, head) {
			requests[r.Origin] = append(requests[r.Origin], r)
		}
	}
	byLength := func(a, b []*reading) int { return len(a) - len(b) }
	longest := slices.MaxFunc(requests[:], byLength)
	_, configured := pass.Settings.Option(triggersTooManyID, mostTriggers.Name)
	severe := len(longest) > most && (configured || len(longest) > 2*most && isOneList(pass, longest))
	if len(longest) <= most {
		longest = slices.MaxFunc(listed[:], byLength)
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

// isOneList reports whether some triggers stand together, and are not sorted into groups or a table.
func isOneList(pass *rule.Pass, list []*reading) bool {
	text := pass.Skill.File.Text[list[0].Span.Start:max(list[0].Span.Start, list[len(list)-1].Span.End)]
	return list[0].Origin != trigger.Body || !source.Contains(text, "\n#", "\n|", "\n**", ":\n")
}

// isRequest tells a request of its own from a keyword, a sample phrase or a further object. head opens its sentence.
func isRequest(pass *rule.Pass, r, head *reading) bool {
	switch {
	case r.Quoted(), isTerm(r):
		return false
	case r.Listed, trigger.IsGerund(r.Text):
		return true
	case trigger.IsGerund(head.Text), head.Quoted(), language(pass) == message.English && trigger.HasHan(r.Text):
		return false
	}
	return !followsKeywordCue(pass, head)
}

// isTerm reports whether a trigger is a term to match: a short entry of a front-matter list, or one Chinese word.
func isTerm(r *reading) bool {
	const longestWord = 4
	if trigger.HasHan(r.Text) && r.Origin != trigger.Body {
		return utf8.RuneCountInString(r.Text) <= longestWord || r.Origin == trigger.FrontMatterKey
	}
	return r.Origin == trigger.FrontMatterKey && strings.Count(r.Text, " ") < 3
}

// followsKeywordCue reports whether the last words before a trigger, in its sentence, are such as "mentions".
func followsKeywordCue(pass *rule.Pass, r *reading) bool {
	const longest = 24
	cue := pass.Skill.File.Text[max(r.Span.Start-longest, 0):r.Span.Start]
	return triggerwords.Keywords.In(phrase.Split(cue[strings.LastIndex(cue, ". ")+1:]))
}
