package triggers

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var descriptionNoTrigger = &rule.Rule{
	ID: "description-no-trigger", Family: rule.Triggers, Severity: finding.Major, Traits: rule.Boundary | rule.Packaging, Needs: rule.Description | rule.Wording,
	Summary: message.Fixed("The description says what the skill does, but never when to use it", "描述只说明技能做什么，却没有说明何时使用"),
	Why: message.Fixed("A model chooses from names and descriptions. It reads a When to Use section only after it has chosen.",
		"模型根据名称和描述做出选择。它只有在选定之后才会读到“何时使用”小节。"),
	Details: message.Fixed("Any wording will do: \"Use when\", \"Use for\", \"Triggers on\", \"Ideal for\", a bare \"when\", or a when_to_use or triggers key. "+
		"A description too short to say anything is left to description-too-short, and one that opens with \"DEPRECATED:\" or \"TODO:\" is let through.",
		"任何写法均可：“适用于”、“当……时使用”、“触发词”，或 when_to_use、triggers 键。短到无法表达内容的描述由 description-too-short 报告；以“已废弃”或“TODO:”开头的描述不会触发。"),
	Source: "https://agentskills.io/specification",
	Bad:    example("Draws bar and line charts from a table of figures.", ""),
	Good:   example("Draws bar and line charts whenever a table of figures needs a picture.", ""),
	Check:  checkNoTrigger,
}

var triggerGeneric = &rule.Rule{
	ID: "trigger-generic", Family: rule.Triggers, Severity: finding.Major, Traits: rule.Packaging | rule.SkillsOnly, Needs: rule.Description | rule.Wording,
	Summary: message.Fixed("The description's trigger holds nothing specific", "描述中的触发条件没有任何具体内容"),
	Why:     message.Fixed("A trigger that fits every request tells a model nothing, so the skill fires at random or never.", "适用于所有请求的触发条件对模型毫无帮助，技能要么随机触发，要么从不触发。"),
	Details: message.Fixed("Fires when the front matter has one or two triggers and neither names a subject: only words such as create, write, help, code, file, task or needed. "+
		"A quoted phrase is specific. Skills that no model may invoke are let through.",
		"当 front matter 中只有一两条触发条件且都没有指明主题（只有创建、编写、帮助、代码、文件、任务、需要之类的词）时触发。加引号的短语视为具体内容。模型不能调用的技能不受此规则约束。"),
	Bad:   example(draws+"Use when creating things.", ""),
	Good:  example(draws+"Use when creating charts.", ""),
	Check: checkGeneric,
}

// Outside these lengths description-too-short and description-too-long report.
const (
	shortestDescription = 40
	hostLimit           = 1024
)

var longestDescription = count("max", 800, message.Fixed("The most characters that a description may have.", "描述最多可包含的字符数。"))

var descriptionWordy = &rule.Rule{
	ID: "description-wordy", Family: rule.Triggers, Severity: finding.Advisory, Needs: rule.Description | rule.Wording,
	Options: []config.Option{longestDescription},
	Summary: message.Fixed("The description has filler, or is long", "描述含有赘语或篇幅过长"),
	Why:     message.Fixed("Every description is sent with every request, and hosts cut the listing short when it grows too large.", "每条描述都会随每个请求一起发送，列表过大时宿主会将其截断。"),
	Details: message.Fixed("Filler is a phrase such as \"this skill is designed to\", \"in order to\" or \"a wide range of\", outside quotation marks. "+
		"A description over 1,024 characters is left to description-too-long.",
		"赘语指引号之外的“本技能旨在”“各种各样的”之类的短语。超过 1,024 个字符的描述由 description-too-long 报告。"),
	Bad:   example("This skill is designed to draw a wide range of charts. Use when plotting sales.", ""),
	Good:  example(draws+"Use when plotting a wide table.", ""),
	Check: checkWordy,
}

var (
	neverWhen = message.Fixed("the description never says when to use the skill", "描述从未说明何时使用该技能")
	sayWhen   = message.Fixed("End it with the requests that should reach the skill, in a user's words: \"Use when ...\".", "请在描述末尾用用户的措辞写出应命中该技能的请求：“适用于……”。")
	liftWhen  = message.Fixed("The body has triggers, but a model does not see it when it chooses. End the description with them:", "正文中有触发条件，但模型在选择时看不到正文。请把它们加到描述末尾：")
	// useWhen and its parts are text for the skill.
	useWhen  = message.New("Use when {0}.", "适用于{0}。")
	thenNext = message.New("{0}, {1}", "{0}、{1}")
	orLast   = message.New("{0}, or {1}", "{0}或{1}")

	isGeneric  = message.New("the trigger \"{0}\" names nothing specific", "触发条件“{0}”没有指明任何具体内容")
	beSpecific = message.Fixed("Name what the request is about: a product, a file type, an error, or words that a user would type.", "请写明请求的对象：某个产品、文件类型、错误，或用户会输入的措辞。")

	hasFiller  = message.New("\"{0}\" adds nothing to the description", "“{0}”对描述没有任何帮助")
	dropFiller = message.Fixed("Delete it, and lead with the verb and its object.", "请删掉它，并以动词及其宾语开头。")
	isLong     = message.New("the description has {0} characters, which is over {1}", "描述有 {0} 个字符，超过了 {1} 个")
	shorten    = message.Fixed("Keep what it does, when to use it and when not to. Move how it works to the body.", "只保留它做什么、何时使用和何时不使用，把工作原理移到正文。")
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
	if !lacksTrigger(pass) || isRetired(pass.Def.Description) || strings.HasPrefix(strings.TrimPrefix(pass.Def.Description, "["), "TODO:") {
		return
	}
	f := onDescription(pass, neverWhen).Advise(sayWhen, "")
	if sentence := liftedTriggers(pass); sentence != "" {
		f = f.Advise(liftWhen, sentence)
	}
	pass.Report(f)
}

// isRetired reports whether a description opens by saying that the skill should no longer be chosen.
func isRetired(description string) bool {
	opening := asciiLower(strings.TrimLeft(description[:min(len(description), shortestDescription)], "[(【* "))
	for _, mark := range [...]string{"deprecated", "已废弃", "已弃用"} {
		if rest, ok := strings.CutPrefix(opening, mark); ok {
			rest = strings.TrimLeft(rest, " ")
			return rest == "" || rest[0] < 'a' || rest[0] > 'z' // Unlike "Deprecated API finder".
		}
	}
	return false
}

// liftedTriggers words a sentence from the body's first short triggers.
func liftedTriggers(pass *rule.Pass) string {
	const most, longest = 3, 90
	var items []message.Text
	for _, r := range triggersOf(pass).counted {
		first, _, _ := strings.Cut(r.Text, " ")
		text, fits := r.Text, isGerund(r.Text) || language(pass) == message.Chinese
		switch first {
		case "User", "Users":
			text, fits = "the u"+text[1:], true
		case "The", "A", "An", "You":
			fits = true
		}
		if fits && r.Listed && len(items) < most && len(text) <= longest && !strings.ContainsAny(text, ":#*<>\"'") {
			if text[0] >= 'A' && text[0] <= 'Z' && language(pass) == message.English {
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

// genericTrigger returns the first trigger of a front matter whose few triggers name no subject.
func genericTrigger(pass *rule.Pass) *reading {
	front := inFront(pass)
	stated := slices.IndexFunc(front, func(r reading) bool { return !r.Implied })
	if stated < 0 || len(front) > 2 || slices.ContainsFunc(front, func(r reading) bool { return !r.isGeneric() }) {
		return nil
	}
	return &front[stated]
}

func checkGeneric(pass *rule.Pass) {
	if r := genericTrigger(pass); r != nil && pass.Def.ModelInvocable {
		pass.Report(onceAt(pass, r.Span, isGeneric.With(short(r.Phrase))).Advise(beSpecific, ""))
	}
}

var fillers = source.NewParts(
	"this skill is designed to", "this skill is used to", "this skill can be used to", "this skill allows you to", "this skill enables you to",
	"this skill provides", "this is a skill", "the purpose of this skill is", "a skill that", "in order to", "a wide range of", "a wide variety of",
	"a variety of", "it is important to note", "please note", "and much more", "including but not limited to", "basically", "seamlessly",
	"state-of-the-art", "cutting-edge", "best-in-class", "world-class", "本技能旨在", "此技能旨在", "各种各样的", "包括但不限于", "功能强大的",
)

func checkWordy(pass *rule.Pass) {
	node := pass.Skill.Field("description")
	if filler, found := findFiller(node.Text()); found {
		span := node.Locate(pass.Skill.File, filler.Start, filler.End)
		pass.Report(onceAt(pass, span, hasFiller.With(node.Text()[filler.Start:filler.End])).Advise(dropFiller, ""))
		return
	}
	if length, most := utf8.RuneCountInString(pass.Def.Description), pass.Option(longestDescription).Int; length > most && length <= hostLimit {
		pass.Report(onDescription(pass, isLong.Of(message.Int(length), message.Int(most))).Advise(shorten, ""))
	}
}

// findFiller returns the first filler that starts a word outside quotation marks.
func findFiller(text string) (source.Span, bool) {
	for span := range fillers.All(text[:min(len(text), 4*hostLimit)]) {
		if at := span.Start; (at == 0 || text[at-1] <= ' ' || text[at] >= utf8.RuneSelf) && !isQuotedAt(text, at) {
			return span, true
		}
	}
	return source.Span{}, false
}

// asciiLower keeps every offset as it was, which strings.ToLower does not.
func asciiLower(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if c >= 'A' && c <= 'Z' {
			lower[i] = c | 0x20
		}
	}
	return string(lower)
}

// isQuotedAt reports whether an offset lies within double quotation marks or backticks that open on its line.
func isQuotedAt(text string, at int) bool {
	before := text[strings.LastIndexByte(text[:at], '\n')+1 : at]
	return strings.Count(before, `"`)%2 == 1 || strings.Count(before, "`")%2 == 1 || strings.Count(before, "“") > strings.Count(before, "”")
}
