package triggers

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var descriptionNoTrigger = &rule.Rule{
	ID: "description-no-trigger", Family: rule.Triggers, Severity: finding.Major, Traits: rule.Boundary | rule.Packaging, Needs: rule.Description | rule.Wording,
	Summary: message.Fixed("The description says what the skill does, but never when to use it", "描述只说明技能做什么，却没有说明何时使用"),
	Why: message.Fixed("A model chooses from names and descriptions. It reads a When to Use section only after it has chosen.",
		"模型根据名称和描述做出选择。它只有在选定之后才会读到“何时使用”小节。"),
	Details: message.Fixed("Any wording will do: \"Use when\", \"Use for\", \"Triggers on\", \"Ideal for\", a bare \"when\", quoted requests, or a when_to_use or triggers key. "+
		"A description too short to say anything is left to description-too-short, and one that opens with \"DEPRECATED:\" or \"TODO:\" is let through. For a skill that waits to be named or gives its own slash command, or that an agent, a pipeline or a schedule runs, it is an advisory.",
		"任何写法均可：“适用于”、“当……时使用”、“触发词”、引用的请求，或 when_to_use、triggers 键。短到无法表达内容的描述由 description-too-short 报告；以“已废弃”或“TODO:”开头的描述不会触发。对于须点名调用、写明了自身斜杠命令或由智能体、流水线、定时任务运行的技能，只作为建议。"),
	Source: "https://agentskills.io/specification",
	Bad:    example("Draws bar and line charts from a table of figures.", ""),
	Good:   example("Draws bar and line charts whenever a table of figures needs a picture.", ""),
	Check:  checkNoTrigger,
}

// Outside these lengths description-too-short and description-too-long report.
const (
	shortestDescription = 40
	hostLimit           = 1024
)

var (
	neverWhen = message.Fixed("the description never says when to use the skill", "描述从未说明何时使用该技能")
	sayWhen   = message.Fixed("End it with the requests that should reach the skill, in a user's words: \"Use when ...\".", "请在描述末尾用用户的措辞写出应命中该技能的请求：“适用于……”。")
	liftWhen  = message.Fixed("The body has triggers, but a model does not see it when it chooses. End the description with them:", "正文中有触发条件，但模型在选择时看不到正文。请把它们加到描述末尾：")
	// useWhen and its parts are text for the skill.
	useWhen  = message.New("Use when {0}.", "适用于{0}。")
	thenNext = message.New("{0}, {1}", "{0}、{1}")
	orLast   = message.New("{0}, or {1}", "{0}或{1}")
)

// inFront returns the triggers that a host can show to a model.
func inFront(pass *rule.Pass) []reading {
	all := triggersOf(pass).all
	if end := slices.IndexFunc(all, func(r reading) bool { return r.Origin == trigger.Body }); end >= 0 {
		return all[:end]
	}
	return all
}

func lacksTrigger(pass *rule.Pass) bool {
	return len(pass.Def.Description) >= shortestDescription && !slices.ContainsFunc(inFront(pass), func(r reading) bool { return !r.Implied || !r.isEmpty() })
}

func checkNoTrigger(pass *rule.Pass) {
	text := pass.Def.Description
	if !lacksTrigger(pass) || !isChosen(pass) || trigger.IsUnwritten(text) || quotations(text) > 1 || listsUtterances(text) || isCutShort(pass) {
		return
	}
	f := onDescription(pass, neverWhen).Advise(sayWhen, "")
	if sentence := liftedTriggers(pass); sentence != "" {
		f = f.Advise(liftWhen, sentence)
	}
	if isCalled(pass) || namesOwnCommand(pass) {
		f = f.As(finding.Advisory)
	}
	pass.Report(f)
}

// namesOwnCommand reports whether a description gives the slash command that starts the skill.
func namesOwnCommand(pass *rule.Pass) bool {
	return source.Contains(pass.Def.Description, " /"+pass.Def.Name, "`/"+pass.Def.Name, "(/"+pass.Def.Name)
}

// quotations counts those of a description, which say when in a user's own words.
func quotations(description string) (count int) {
	for at := 0; at < len(description); at = max(at+1, prose.EnclosureEnd(description, at)) {
		if end := prose.EnclosureEnd(description, at); end > 0 && source.HasPrefix(description[at:], `"`, "'", "“", "‘", "「") && strings.ContainsFunc(description[at:end], unicode.IsLetter) {
			count++
		}
	}
	return count
}

// listsUtterances reports whether a description opens with a run of requests in a user's words, although it quotes none.
func listsUtterances(description string) bool {
	const fewest = 4
	first, _, _ := strings.Cut(description, ". ")
	items := strings.Split(first, ", ")
	return len(items) >= fewest && slices.ContainsFunc(items, func(item string) bool { return triggerwords.Utterance.Opens(phrase.Split(item)) })
}

var labelEnds = strings.NewReplacer("]", ",", "】", ",", ". ", ", ")

// isRetired reports whether a description opens by saying that the skill should no longer be chosen.
func isRetired(description string) bool {
	return triggerwords.Retired.Opens(phrase.Split(labelEnds.Replace(source.Clip(description, shortestDescription))))
}

// liftedTriggers words a sentence from the body's first short triggers.
func liftedTriggers(pass *rule.Pass) string {
	const most, longest = 3, 90
	var items []message.Text
	for _, r := range triggersOf(pass).counted {
		first, _, _ := strings.Cut(r.Text, " ")
		text, fits := r.Text, trigger.IsGerund(r.Text) || language(pass) == message.Chinese
		switch first {
		case "User", "Users":
			text, fits = "the u"+text[1:], true
		case "The", "A", "An", "You":
			fits = true
		}
		if fits && r.Listed && len(items) < most && len(text) <= longest && !strings.ContainsAny(text, ":#*<>\"'") {
			if source.IsUpper(text[0]) && language(pass) == message.English {
				text = strings.ToLower(text[:1]) + text[1:]
			}
			items = append(items, message.Raw(text))
		}
	}
	if len(items) == 0 {
		return ""
	}
	list := items[0]
	for i, item := range items[1:] {
		if i+2 == len(items) {
			list = orLast.Of(list, item)
		} else {
			list = thenNext.Of(list, item)
		}
	}
	return useWhen.Of(list).In(language(pass))
}
