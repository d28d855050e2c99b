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
		"Unless min is set, it is an advisory for a step of a workflow, a skill that is asked for by name or claims all of a subject, a list that is long enough but for items of common words, and triggers that spell their one occasion out in detail.",
		"合并统计描述、when_to_use、triggers 列表和正文中的列表项及句中并列项。占位符、空话和同一项的不同说法不计入。"+
			"如果一条也没有，则改由 description-no-trigger、description-too-short 或 trigger-generic 报告。未设置 min 时，对工作流中的步骤、被点名调用或涵盖整个主题的技能、算上仅含常用词的条目即已足够的列表，以及详细写明了单一场合的触发条件，只作为建议。"),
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
	if max(len(t.counted), quotations(pass.Def.Description)) >= least || explained && !inBody || !isChosen(pass) {
		return
	}
	what := fewTriggers.Of(message.Int(len(t.counted)), message.Int(least))
	f := onDescription(pass, what)
	if len(t.all) > 0 {
		f = shortfall(pass, t, what)
	}
	if _, configured := pass.Settings.Option(triggersTooFewID, leastTriggers.Name); !configured && (hasOnePurpose(pass, t.counted) || len(t.counted)+plainlyWorded(t) >= least) {
		f = f.As(finding.Advisory)
	}
	pass.Report(f.Advise(addTriggers.Of(message.Int(least-len(t.counted))), ""))
}

// plainlyWorded counts the items of a sentence that hold only common words, and so name no subject by themselves,
// although they go on from one that does: "sorting rows or listing users".
func plainlyWorded(t *tally) (count int) {
	for i := range t.all {
		r := &t.all[i]
		sharesObject := i+1 < len(t.all) && t.all[i+1].Continues && strings.Contains(t.all[i+1].Text, " ")
		isPlain := slices.Contains(t.empty, r) && !r.Listed && !trigger.HasBlank(r.Text)
		if len(t.counted) > 0 && isPlain && (strings.Contains(r.Text, " ") || sharesObject) {
			count++
		}
	}
	return count
}

// namesCommand reports whether a trigger ends with a slash command.
func namesCommand(text string) bool {
	last := strings.Trim(text[strings.LastIndexByte(text, ' ')+1:], "`\"'")
	return strings.LastIndexByte(last, '/') == 0 && len(last) > 1
}

// hasOnePurpose reports whether further triggers would add little: a workflow starts the skill, it has to be asked for by
// name, it claims all of a subject whose parts it lists, or its few triggers already hold as many words to match as three short ones would.
func hasOnePurpose(pass *rule.Pass, triggers []*reading) bool {
	if triggerwords.ByNameOnly.In(prose.OwnWords(pass.Def.Description)) || isStage(pass) {
		return true
	}
	enough := 6
	if language(pass) == message.Chinese {
		enough *= 2 // There is a pair of characters for nearly every character.
	}
	var subjects []string
	for _, r := range triggers {
		claimsAll := len(r.Subjects) > 0 && triggerwords.Everything.Opens(prose.OwnWords(r.Text)) && strings.Count(pass.Def.Description, ",") >= enough
		if claimsAll || r.Origin == trigger.Description && namesCommand(r.Text) {
			return true
		}
		subjects = append(subjects, r.Subjects...)
		if line := pass.Skill.File.LineAt(r.Span.Start); triggerwords.Step.In(prose.OwnWords(pass.Skill.File.Text[max(line.Start, r.Span.Start-len("invoked by the ")):r.Span.End])) {
			return true
		}
	}
	slices.Sort(subjects)
	return len(slices.Compact(subjects)) >= enough
}
