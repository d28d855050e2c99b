package audit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/auditwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// question is one that no program can decide. It applies to a skill only when some fact points at a possible fault.
type question struct {
	id          string
	title, text message.Text
	facts       func(*subject) []Fact
}

var questions = []question{
	{"invocation-fit", message.Fixed("Invocation fit", "调用方式"),
		message.Fixed("Should the model pick this skill by itself, or should only a person start it?", "该技能应由模型自行选用，还是只应由人来启动？"), (*subject).invocation},
	{"trigger-branches", message.Fixed("Trigger branches", "触发分支"),
		message.Fixed("Is each trigger a different kind of request, and does the body handle each one?", "每个触发条件是否代表不同类型的请求？正文是否逐一处理？"), (*subject).branches},
	{"description-coverage", message.Fixed("Coverage and limits", "覆盖范围与边界"),
		message.Fixed("Does the description cover every capability, and do the exclusions match the real limits?", "描述是否涵盖全部能力？排除项是否与实际限制相符？"), (*subject).coverage},
	{"information-hierarchy", message.Fixed("Information hierarchy", "信息层次"),
		message.Fixed("Is what every request needs in SKILL.md, and what only some need one link away?", "每个请求都需要的内容是否在 SKILL.md 中？仅部分请求需要的内容是否只隔一个链接？"), (*subject).hierarchy},
	{"completion-criteria", message.Fixed("Completion criteria", "完成标准"),
		message.Fixed("Can the agent tell when each step is done, or could it declare success too early?", "智能体能否判断每一步何时完成？它是否可能过早宣告成功？"), (*subject).completion},
	{"pruning", message.Fixed("Pruning", "精简"),
		message.Fixed("Would the agent act differently if these lines were cut?", "如果删去这些行，智能体的行为会有不同吗？"), (*subject).pruning},
	{"vendor-details", message.Fixed("Vendor details in the portable core", "可移植核心中的厂商细节"),
		message.Fixed("Does the skill need these details of one host, or could it work on any?", "该技能是否需要这些特定宿主的细节？还是本可以在任何宿主上运行？"), (*subject).vendorDetails},
	{"order-and-branches", message.Fixed("Order and branches", "顺序与分支"),
		message.Fixed("Do the documented order and branches match what the code does?", "文档所述的顺序和分支是否与代码的行为一致？"), (*subject).order},
	{"data-flow", message.Fixed("Data flow", "数据流"),
		message.Fixed("Does each step's output fit the next one's input, and is every named metric computed somewhere?", "每一步的输出是否适合作为下一步的输入？提到的每个指标是否都有地方计算？"), (*subject).dataFlow},
	{"bad-input", message.Fixed("Bad input and errors", "错误输入与报错"),
		message.Fixed("What happens on missing or malformed input, and does each error say what to do next?", "输入缺失或格式错误时会怎样？每条错误是否说明了下一步该怎么做？"), (*subject).badInput},
}

func (s *subject) questions() []Topic {
	var topics []Topic
	for _, q := range questions {
		if facts := q.facts(s); len(facts) > 0 {
			topics = append(topics, Topic{q.id, q.title, q.text, facts})
		}
	}
	return topics
}

var (
	factModelPicks = message.New("The model may pick it, so its description ({0} characters) is in the context of every session.", "模型可以自行选用，因此其描述（{0} 个字符）会出现在每次会话的上下文中。")
	factArguments  = message.Fixed("It expects arguments, as a command that is typed does.", "它需要参数，就像手动输入的命令一样。")
	factRisky      = message.Fixed("It has a risky operation", "含有高风险操作")
	factTrigger    = message.New("Trigger number {0}", "第 {0} 个触发条件")
	factNoTrigger  = message.Fixed("No trigger could be read.", "未能读出任何触发条件。")
	factLimit      = message.Fixed("The body states a limit, and no exclusion could be read", "正文说明了一项限制，但没有读到任何排除项")
	factBodySize   = message.New("The body has {0} lines and {1} words.", "正文有 {0} 行、{1} 个词。")
	factGuides     = message.New("{0} more Markdown {0|file holds|files hold} {1} words.", "另有 {0} 个 Markdown 文件，共 {1} 个词。")
	factLargest    = message.New("The largest section has {0}% of the words", "最大的章节占全部词数的 {0}%")
	factIndirect   = message.Fixed("SKILL.md leads to this file only through another", "SKILL.md 只能经由其他文件引向此文件")
	factChecked    = message.New("{0} of {1} steps {0|speaks|speak} of a check or an expected result.", "{1} 个步骤中有 {0} 个提到了检查或预期结果。")
	factLastStep   = message.Fixed("The last step has no check", "最后一步没有检查")
	factCall       = message.New("Call of {0}", "调用 {0}")
	factHandOver   = message.New("{0} is named in {1} steps", "{0} 出现在 {1} 个步骤中")
	factErrorPaths = message.New("Places that end with an error: {0}; that discard one: {1}; that parse input: {2}", "以错误结束的位置：{0}；丢弃错误的位置：{1}；解析输入的位置：{2}")
)

func (s *subject) invocation() []Fact {
	facts := []Fact{{Text: factModelPicks.Of(message.Int(len([]rune(s.Description()))))}}
	if s.Field("argument-hint") != nil || strings.Contains(s.File.Text, "$ARGUMENTS") {
		facts = append(facts, Fact{Text: factArguments})
	}
	var risky []Fact
	for _, o := range risk.Analyse(s.Skill, s.workspace.Safety(s.Path)).Operations {
		if o.State != risk.Dismissed {
			risky = append(risky, factAt(o.File, o.Span, factRisky))
		}
	}
	if facts = append(facts, some(risky)...); !s.isPicked() || len(facts) == 1 {
		return nil
	}
	return facts
}

// isPicked reports whether a model chooses the definition by its description.
func (s *subject) isPicked() bool { return s.ModelInvocable() && s.Kind == skill.KindSkill }

func (s *subject) branches() []Fact {
	const many = 8
	triggers := trigger.Of(s.def).Triggers
	if s.isPicked() && len(triggers) == 0 {
		return []Fact{{Text: factNoTrigger}}
	}
	var facts []Fact
	for i := many - 1; s.isPicked() && i < len(triggers); i++ {
		facts = append(facts, Fact{Text: factTrigger.Of(message.Int(i + 1)), Path: s.Path, Line: s.line(triggers[i].Span.Start), Quote: oneLine(triggers[i].Text, longestQuote)})
	}
	return some(facts)
}

func (s *subject) coverage() []Fact {
	if !s.isPicked() || len(trigger.Of(s.def).Exclusions) > 0 {
		return nil
	}
	return s.sentencesWith(auditwords.Limit, factLimit)
}

func (s *subject) hierarchy() []Fact {
	size := markdown.Measure(s.File.Slice(s.Body))
	facts := []Fact{{Text: factBodySize.Of(message.Int(size.Lines), message.Int(size.Words))}}
	if len(s.sections) > 1 && size.Words > 0 {
		largest, most := s.sections[0], 0
		for _, heading := range s.sections {
			if count := markdown.Measure(s.File.Slice(s.doc.SectionSpan(heading))).Words; count > most {
				largest, most = heading, count
			}
		}
		facts = append(facts, s.at(s.doc.Blocks[largest].Span, factLargest.Of(message.Int(100*most/size.Words))))
	}
	guides, direct, total := s.Guides()[1:], s.Uses(s.Entry), 0
	var indirect []Fact
	for _, guide := range guides {
		if file, err := guide.Text(); err == nil {
			total += markdown.Measure(file.Text).Words
		}
		if _, named := slices.BinarySearchFunc(direct, guide.Path, func(r *skill.Resource, name string) int { return cmp.Compare(r.Path, name) }); !named && s.Reached(guide) {
			indirect = append(indirect, Fact{Text: factIndirect, Path: guide.Path})
		}
	}
	if len(guides) > 0 {
		facts = append(facts, Fact{Text: factGuides.Of(message.Int(len(guides)), message.Int(total))})
	}
	if len(indirect) == 0 && !size.Exceeds(skill.BodyLimit) {
		return nil
	}
	return append(facts, some(indirect)...)
}

func (s *subject) completion() []Fact {
	checked, lastChecks := 0, false
	for i := range s.procedure {
		if lastChecks = prose.Holds(s.File.Slice(s.stepSpan(i)), pathwords.Verifies); lastChecks {
			checked++
		}
	}
	if lastChecks || len(s.procedure) == 0 {
		return nil
	}
	return []Fact{
		{Text: factChecked.Of(message.Int(checked), message.Int(len(s.procedure)))},
		s.at(s.doc.Blocks[s.procedure[len(s.procedure)-1].Block].Span, factLastStep),
	}
}

func (s *subject) order() []Fact {
	var facts []Fact
	called := map[*script.Script]bool{}
	for _, call := range script.Open(s.Skill).Calls() {
		if !call.Bare || len(call.Args) > 0 {
			facts = append(facts, factAt(call.Doc.File, call.Span, factCall.With(call.Script.Name)))
			called[call.Script] = true
		}
	}
	if len(called) < 2 { // One script has no order to get wrong.
		return nil
	}
	return some(facts)
}

func (s *subject) dataFlow() []Fact {
	if len(s.procedure) < 2 && s.code.Calls == 0 {
		return nil
	}
	steps, first := map[string]int{}, []string{}
	for i := range s.procedure {
		for _, name := range dataFileNames(s.File.Slice(s.stepSpan(i))) {
			if steps[name]++; steps[name] == 2 {
				first = append(first, name)
			}
		}
	}
	var facts []Fact
	for _, name := range first {
		facts = append(facts, Fact{Text: factHandOver.Of(message.Raw(name), message.Int(steps[name]))})
	}
	if s.code.Calls == 0 {
		return some(facts)
	}
	return append(some(facts), s.sentencesWith(auditwords.Metric, factMetric)...)
}

func (s *subject) badInput() []Fact {
	var facts []Fact
	for _, p := range s.tools() {
		if len(p.Swallows) > 0 || len(p.Parses) > 0 && len(p.FailsClosed) == 0 {
			facts = append(facts, Fact{Path: p.Path, Text: factErrorPaths.Of(count(p.FailsClosed), count(p.Swallows), count(p.Parses))})
		}
	}
	return some(facts)
}

// count tells the length of a list that the survey may have cut short.
func count(facts []script.Fact) message.Text {
	if len(facts) >= script.MaxFacts {
		return message.Raw(message.Int(len(facts)).String() + "+")
	}
	return message.Int(len(facts))
}
