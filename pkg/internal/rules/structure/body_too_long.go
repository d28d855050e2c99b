package structure

import (
	"cmp"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var (
	optionMaxWords = config.Option{
		Name: "max-words", Type: config.IntOption, Default: config.Value{Int: skill.BodyLimit.Words},
		Doc: message.Fixed("the most words that the body may have", "正文允许的最大词数"),
	}
	optionMaxLines = config.Option{
		Name: "max-lines", Type: config.IntOption, Default: config.Value{Int: skill.BodyLimit.Lines},
		Doc: message.Fixed("the most lines that the body may have", "正文允许的最大行数"),
	}
)

var bodyTooLong = &rule.Rule{
	ID: "body-too-long", Family: rule.Structure, Severity: finding.Minor,
	Traits: rule.Packaging | rule.SkillsOnly | rule.Fixable, Needs: rule.Body, Options: []config.Option{optionMaxWords, optionMaxLines},
	Summary: message.Fixed("The body is too long to load whole", "正文过长，不宜整体加载"),
	Why: message.Fixed("The whole body enters the context each time the skill is used. Detail that only some requests need crowds out the user's own work.",
		"每次使用技能时，整个正文都会进入上下文。只有部分请求才需要的细节会挤占用户自己的内容。"),
	Details: message.Fixed("It fires over 3,500 words or the specification's 500 lines, and names the largest sections. Up to 2% over is an advisory, unless the config or the architect profile sets the rule. Two Chinese, Japanese or Korean characters count as a word. "+
		"The unsafe fix moves sections into references/ behind a pointer, when that is enough to meet both limits. It leaves alone any section that holds "+
		"steps, rules, triggers, exclusions, a gate, a risky operation or a host's substitutions.",
		"正文超过 3,500 词或规范所限的 500 行时触发，并指出最大的章节。超出不足 2% 时只作为建议，除非配置或 architect 配置档设置了该规则。两个中日韩字符计为一个词。"+
			"当移出章节足以满足两项上限时，非安全修复会把章节移入 references/ 并留下指引。含有步骤、规则、触发条件、排除项、确认关卡、高风险操作或宿主替换变量的章节不会被移动。"),
	Source: specification,
	Bad: example("Multiply each amount.\n\n## Units\n\n- Flour: 120 g\n- Sugar: 200 g\n- Rice: 185 g\n- Oats: 90 g\n",
		"/.triggerlint.yml", "version: 1\nrules:\n  body-too-long:\n    max-lines: 6\n"),
	Good: example("Multiply each amount.\n\n## Units\n\nRead [the table](references/units.md).\n",
		"references/units.md", "- Flour: 120 g\n- Sugar: 200 g\n- Rice: 185 g\n- Oats: 90 g\n",
		"/.triggerlint.yml", "version: 1\nrules:\n  body-too-long:\n    max-lines: 6\n"),
	Check: checkLength,
}

var (
	msgTooManyWords = message.New("the body has {0} words, over the limit of {1}", "正文有 {0} 个词，超过 {1} 的上限")
	msgTooManyLines = message.New("the body has {0} lines, over the limit of {1}", "正文有 {0} 行，超过 {1} 的上限")
	msgSectionSize  = message.New("\"{0}\" ({1} lines, {2} words)", "“{0}”（{1} 行，{2} 词）")
	msgMoveSections = message.New("Move detail into references/, and say when to read it. Start with {0}.", "请将细节移入 references/，并说明何时读取。可从 {0} 开始。")
	msgSplitBody    = message.Fixed("Keep the steps here, and move detail into references/ with a line that says when to read it.",
		"请在此保留步骤，将细节移入 references/，并用一句话说明何时读取。")
)

// section is one of the parts that the body divides into below its title.
type section struct {
	heading int
	// content is all below the heading.
	content source.Span
	size    markdown.Size
}

func checkLength(pass *rule.Pass) {
	s := pass.Skill
	limit := markdown.Size{Words: pass.Option(optionMaxWords).Int, Lines: pass.Option(optionMaxLines).Int}
	body := s.File.Slice(s.Body)
	if !markdown.MayExceed(body, limit) {
		return
	}
	size := markdown.Measure(body)
	if !size.Exceeds(limit) {
		return
	}
	what, weight := msgTooManyLines.Of(message.Int(size.Lines), message.Int(limit.Lines)), func(p section) int { return p.size.Lines }
	if size.Lines <= limit.Lines {
		what, weight = msgTooManyWords.Of(message.Int(size.Words), message.Int(limit.Words)), func(p section) int { return p.size.Words }
	}
	doc := s.Markdown()
	parts := sections(doc)
	slices.SortStableFunc(parts, func(a, b section) int { return cmp.Compare(weight(b), weight(a)) })
	moves := planMoves(pass, parts, size, limit)
	if len(moves) > 0 {
		parts = parts[:0:0]
		for _, m := range moves {
			parts = append(parts, m.section)
		}
	}
	at, next := s.File.LineAt(s.File.Trim(s.Body).Start), msgSplitBody
	if len(parts) > 1 || len(moves) > 0 {
		at, next = doc.Blocks[parts[0].heading].Span, msgMoveSections.Of(nameSections(doc, parts))
	}
	f := finding.New(s.File, at, what).Advise(next, "")
	if f.Key = "body"; len(moves) > 0 {
		f = f.WithUnsafeFix(msgMoveFix, moveEdits(s, moves)...)
	}
	const slack = 50 // A fiftieth of a limit that is only a guideline.
	barely := !size.Exceeds(markdown.Size{Words: limit.Words + limit.Words/slack, Lines: limit.Lines + limit.Lines/slack})
	if barely && pass.Settings.Profile != config.Architect && !pass.Settings.Mentions(pass.Rule.ID) {
		f = f.As(finding.Advisory)
	}
	pass.Report(f)
}

func nameSections(doc *markdown.Document, parts []section) message.Text {
	const most, longest = 3, 60
	var names []message.Text
	for _, p := range parts[:min(len(parts), most)] {
		names = append(names, msgSectionSize.Of(message.Raw(source.Clip(doc.Title(p.heading), longest)), message.Int(p.size.Lines), message.Int(p.size.Words)))
	}
	return message.List(names...)
}

func sections(doc *markdown.Document) []section {
	var parts []section
	for _, h := range doc.Divisions() {
		content := doc.SectionSpan(h)
		content.Start = min(doc.File.LineAt(doc.Blocks[h].Span.End).End+1, content.End)
		parts = append(parts, section{h, content, markdown.Measure(doc.File.Slice(content))})
	}
	return parts
}
