package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var triggerPassive = &rule.Rule{
	ID: "trigger-passive", Family: rule.Triggers, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Wording,
	Summary: message.Fixed("A trigger is in the passive", "触发条件使用了被动语态"),
	Why:     message.Fixed("\"When a report is needed\" leaves a model to guess who needs it and what they would say.", "“当报告被需要时”这类写法让模型只能猜测是谁需要、他们会怎么说。"),
	Details: message.Fixed("Reports once a skill, on short English triggers that end in a passive: \"is needed\", \"is uploaded\", \"needs to be converted\". "+
		"One that stands beside two other triggers, or only states a possibility, as \"can be deleted\" does, is an advisory, as is an event (\"has been resolved\", or within a sentence \"a URL is provided\"). Quotations and states such as \"is broken\" are let through.",
		"每个技能只报告一次，针对以被动式结尾的简短英文触发条件，如“is needed”“is uploaded”“needs to be converted”。"+
			"另有两条触发条件时的被动式、仅表示可能性的被动式（如“can be deleted”）以及表示事件的被动式（如“has been resolved”，或句中的“a URL is provided”）只作为建议。引文以及“is broken”之类的状态不会被报告。"),
	Bad:   example(draws+"Use when a chart is requested.", ""),
	Good:  example(draws+"Use when the user requests a chart, or says \"this axis is mislabelled\".", ""),
	Check: checkPassive,
}

var (
	isPassive = message.New("the trigger \"{0}\" is passive, so it does not say who asks for what", "触发条件“{0}”是被动语态，没有说明是谁请求什么")
	beActive  = message.Fixed("Say what the user does: \"the user asks for ...\", or lead with the action, as in \"converting a file\".", "请写出用户的行为：“用户要求……”，或以动作开头，如“转换文件”。")

	isIrregular = words.Dictionary(triggerwords.IrregularParticiples)
	isEvent     = words.Dictionary(triggerwords.EventParticiples)
	isState     = words.Dictionary(triggerwords.StateParticiples)
)

func checkPassive(pass *rule.Pass) {
	const enough = 3 // Beside two other triggers, a passive one loses no request.
	var possibility *finding.Finding
	for _, r := range triggersOf(pass).counted {
		if r.Quoted() || r.Implied || !source.Contains(r.Text, " is ", " are ", " be ", " been ") || strings.ContainsAny(r.Text, "\"“`") {
			continue
		}
		start, plain := closingPassive(pass.Skill.File.Slice(r.Span))
		if start < 0 {
			continue
		}
		f := onceAt(pass, source.Span{Start: r.Span.Start + start, End: r.Span.End}, isPassive.With(short(r.Phrase))).Advise(beActive, "")
		if plain && len(triggersOf(pass).counted) < enough && (r.Listed || !isEvent(r.Text[strings.LastIndexByte(r.Text, ' ')+1:])) {
			pass.Report(f)
			return
		}
		if possibility == nil {
			possibility = &f
		}
	}
	if possibility != nil {
		pass.Report(possibility.As(finding.Advisory))
	}
}

// closingPassive returns where the passive starts that is a short clause's main verb, or -1, and whether it says more than what may be or has happened.
func closingPassive(text string) (start int, plain bool) {
	const longestSubject = 6
	list, spans := phrase.SplitSpans(text)
	if by := slices.Index(list, "by"); by > 0 {
		list = list[:by]
	}
	if be := slices.Index(list, "be"); be > 1 && be+2 < len(list) && len(list) <= be+5 && list[be-1] == "to" && strings.HasPrefix(list[be-2], "need") {
		list = list[:be+2] // What follows "needs to be converted" does not say who asks either.
	}
	last := len(list) - 1
	if last < 2 || trigger.IsGerund(text) || !isParticiple(list[last]) {
		return -1, false
	}
	be := last - 1
	if list[be] == "being" {
		be--
	}
	if be < 1 || be > longestSubject+2 || triggerwords.LesserClause.In(list[:be]) {
		return -1, false
	}
	switch list[be] {
	case "is", "are":
		return spans[be].Start, true
	case "been":
		return spans[be].Start, false
	case "be":
		return spans[be].Start, slices.Contains([]string{"to", "should", "must"}, list[be-1])
	}
	return -1, false
}

func isParticiple(word string) bool {
	return isIrregular(word) || len(word) > 4 && strings.HasSuffix(word, "ed") && !isState(word)
}
