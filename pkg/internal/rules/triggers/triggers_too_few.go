package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

const triggersTooFewID = "triggers-too-few"

var leastTriggers = count("min", 3, message.Fixed("The fewest concrete triggers that a skill may have.", "一个技能至少应有的具体触发条件数量。"))

var triggersTooFew = &rule.Rule{
	ID: triggersTooFewID, Family: rule.Triggers, Severity: finding.Major, Traits: rule.Boundary, Needs: wholeSkill,
	Options: []config.Option{leastTriggers},
	Summary: message.Fixed("The skill has fewer than three concrete triggers", "技能的具体触发条件少于三条"),
	Why:     message.Fixed("People ask for one thing in many ways. With one or two occasions named, a skill misses the rest.", "同一件事可以有多种问法。只写出一两种场合，技能就会错过其余的请求。"),
	Details: message.Fixed("Counts list items and the clauses of sentences, in the description, when_to_use, a triggers list and the body together. "+
		"Placeholders, empty phrases and rewordings do not count. With none at all, description-no-trigger, description-too-short or trigger-generic reports instead. "+
		"Unless min is set, it is an advisory for a skill that no user's words start, one that is due at a fixed moment or for all of a subject, a count that is in doubt, and triggers or a description that spell their one occasion out in detail.",
		"合并统计描述、when_to_use、triggers 列表和正文中的列表项及句中并列项。占位符、空话和同一项的不同说法不计入。"+
			"如果一条也没有，则改由 description-no-trigger、description-too-short 或 trigger-generic 报告。未设置 min 时，对不由用户的措辞启动的技能、在固定时机或针对整个主题使用的技能、计数存疑的情况，以及详细写明了单一场合的触发条件或描述，只作为建议。"),
	Bad:   example(draws+"Use when plotting sales figures.", ""),
	Good:  example(draws+"Use when plotting sales figures, comparing regions or relabelling an axis.", ""),
	Check: checkTriggersTooFew,
}

var (
	fewTriggers = message.New("the skill has {0} concrete {0|trigger|triggers}, and needs {1}", "技能有 {0} 条具体的触发条件，但需要 {1} 条")
	addTriggers = message.New("Name {0} more {0|request|requests} that should reach it, in the words that a user would type: after \"Use when\" in the description, or as bullets under When to Use.",
		"请再写出 {0} 条应当命中它的请求，使用用户会输入的措辞：写在描述的“适用于”之后，或作为“何时使用”下的列表项。")
)

func checkTriggersTooFew(pass *rule.Pass) {
	t, least := triggersOf(pass), pass.Option(leastTriggers).Int
	if len(t.all) == 0 && len(pass.Def.Description) < shortestDescription {
		return // description-too-short reports the cause.
	}
	inBody := slices.ContainsFunc(t.counted, func(r *reading) bool { return r.Origin == trigger.Body && r.Listed })
	explained := lacksTrigger(pass) && isOn(pass, descriptionNoTrigger) || genericTrigger(pass) != nil && isOn(pass, triggerGeneric)
	if max(len(t.counted), quotations(pass.Def.Description)) >= least || explained && !inBody || !isChosen(pass) || isCutShort(pass) {
		return
	}
	what := fewTriggers.Of(message.Int(len(t.counted)), message.Int(least))
	f := onDescription(pass, what)
	if len(t.all) > 0 {
		f = shortfall(pass, t, what)
	}
	if _, configured := pass.Settings.Option(triggersTooFewID, leastTriggers.Name); !configured && (hasOnePurpose(pass, t.counted) || mayBeMiscounted(pass, t, least)) {
		f = f.As(finding.Advisory)
	}
	pass.Report(f.Advise(addTriggers.Of(message.Int(least-len(t.counted))), ""))
}

// mayBeMiscounted reports whether the front matter was only salvaged, no cue announces any trigger, or a sentence has enough
// items but for those of common words, which name no subject by themselves: "sorting rows or listing users".
func mayBeMiscounted(pass *rule.Pass, t *tally, least int) bool {
	plain := slices.DeleteFunc(slices.Clone(t.empty), func(r *reading) bool { return r.Listed || !strings.Contains(r.Text, " ") || trigger.HasBlank(r.Text) })
	isUncued := len(t.counted) > 0 && !slices.ContainsFunc(t.counted, func(r *reading) bool { return !r.isIncidental() })
	return pass.Skill.Front.Err != nil || isUncued || len(t.counted) > 0 && len(t.counted)+len(plain) >= least
}

// namesCommand reports whether a trigger ends with a slash command.
func namesCommand(text string) bool {
	last := strings.Trim(text[strings.LastIndexByte(text, ' ')+1:], "`\"'")
	return strings.LastIndexByte(last, '/') == 0 && len(last) > 1
}

// hasOnePurpose reports whether further triggers would add little: no user's words start the skill, it is due at a fixed
// moment or for all of a subject, or its few triggers, or else its whole description, already hold enough words to match.
func hasOnePurpose(pass *rule.Pass, triggers []*reading) bool {
	if isInMenu, isSet := pass.Skill.Field("user-invocable").Truth(); isSet && !isInMenu || isCalled(pass) || namesOwnCommand(pass) {
		return true
	}
	enough := 6
	if language(pass) == message.Chinese {
		enough *= 2 // There is a pair of characters for nearly every character.
	}
	var subjects []string
	for _, r := range triggers {
		file := pass.Skill.File
		withCue := file.Text[max(file.LineAt(r.Span.Start).Start, r.Span.Start-len("always use this skill when ")):r.Span.End]
		if triggerwords.Due.In(prose.OwnWords(withCue[strings.LastIndex(withCue, ". ")+1:])) || r.Origin == trigger.Description && namesCommand(r.Text) {
			return true
		}
		subjects = append(subjects, r.Subjects...)
	}
	slices.Sort(subjects)
	return len(slices.Compact(subjects)) >= enough || len(triggers) > 0 && len(trigger.MeaningOf(trigger.Of(pass.Def).Claim).Subjects) >= enough*3/2
}
