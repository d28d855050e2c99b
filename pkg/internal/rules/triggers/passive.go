package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/source"
	"github.com/triggerlint/triggerlint/pkg/internal/words"
)

var triggerPassive = &rule.Rule{
	ID: "trigger-passive", Family: rule.Triggers, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Wording,
	Summary: message.Fixed("A trigger is in the passive", "触发条件使用了被动语态"),
	Why:     message.Fixed("\"When a report is needed\" leaves a model to guess who needs it and what they would say.", "“当报告被需要时”这类写法让模型只能猜测是谁需要、他们会怎么说。"),
	Details: message.Fixed("Reports once a skill, on English triggers that end in a passive which hides a request: \"is needed\", \"is requested\", \"needs to be converted\". "+
		"Another closing passive, such as \"a file is uploaded\", may describe an event, and is an advisory. Quotations are let through.",
		"每个技能只报告一次，针对以掩盖了请求的被动式结尾的英文触发条件，如“is needed”“is requested”“needs to be converted”。"+
			"其他位于结尾的被动式（如“a file is uploaded”）可能是在描述事件，只作为建议。引文不会被报告。"),
	Bad:   example(draws+"Use when a chart is requested.", ""),
	Good:  example(draws+"Use when the user requests a chart, or says \"this axis is mislabelled\".", ""),
	Check: checkPassive,
}

var (
	isPassive = message.New("the trigger \"{0}\" is passive, so it does not say who asks for what", "触发条件“{0}”是被动语态，没有说明是谁请求什么")
	beActive  = message.Fixed("Say what the user does: \"the user asks for ...\", or lead with the action, as in \"converting a file\".", "请写出用户的行为：“用户要求……”，或以动作开头，如“转换文件”。")

	requestParticiples = strings.Fields("needed required requested wanted desired asked sought")
	oddParticiples     = strings.Fields("made done built written sent run given taken chosen shown drawn sought")
	// states are participles that describe how things stand.
	states = strings.Fields("blocked broken connected complicated confused interested involved limited outdated related unrelated installed configured " +
		"enabled disabled finished completed failed expired supported unsupported expected unexpected denied locked degraded corrupted established")
)

func checkPassive(pass *rule.Pass) {
	var event *finding.Finding
	for _, r := range triggersOf(pass).counted {
		if r.isQuoted() || r.isIncidental() || !containsBe(r.Text) || strings.ContainsAny(r.Text, "\"“`") {
			continue
		}
		start, hidesRequest := closingPassive(pass.Skill.File.Slice(r.Span))
		if start < 0 {
			continue
		}
		f := onceAt(pass, source.Span{Start: r.Span.Start + start, End: r.Span.End}, isPassive.With(short(r.Clause))).Advise(beActive, "")
		if hidesRequest {
			pass.Report(f)
			return
		}
		if event == nil {
			event = &f
		}
	}
	if event != nil {
		pass.Report(event.As(finding.Advisory))
	}
}

func containsBe(text string) bool {
	return strings.Contains(text, " is ") || strings.Contains(text, " are ") || strings.Contains(text, " be ")
}

// closingPassive returns where the passive starts that is a short clause's main verb, or -1.
func closingPassive(text string) (start int, hidesRequest bool) {
	const longestSubject = 6
	var list []string
	var starts []int
	for from, to := range words.Spans(text) {
		list, starts = append(list, strings.ToLower(text[from:to])), append(starts, from)
	}
	if by := slices.Index(list, "by"); by > 0 {
		list = list[:by]
	}
	last := len(list) - 1
	if last < 2 || isGerund(text) || !isParticiple(list[last]) {
		return -1, false
	}
	be := last - 1
	if list[be] == "being" {
		be--
	}
	if be < 1 || be > longestSubject+2 || slices.ContainsFunc(list[:be], opensClause) {
		return -1, false
	}
	switch list[be] {
	case "is", "are":
		return starts[be], slices.Contains(requestParticiples, list[last])
	case "be":
		return starts[be], slices.Contains([]string{"to", "should"}, list[be-1])
	}
	return -1, false
}

func isParticiple(word string) bool {
	return slices.Contains(oddParticiples, word) || len(word) > 4 && strings.HasSuffix(word, "ed") && word != "speed" && !slices.Contains(states, word)
}

// opensClause accepts the words after which a passive belongs to a lesser clause, or says that something is absent.
func opensClause(word string) bool {
	return slices.Contains([]string{"that", "which", "where", "when", "whether", "if", "how", "what", "why", "and", "but", "no", "user", "you", "someone", "wants", "after", "before"}, word)
}
