package reviewer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var terminalPresumed = &rule.Rule{
	ID: "terminal-presumed", Codes: []string{"CN-08"}, Family: rule.Reviewer, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("A step presumes a terminal", "有步骤假定存在终端"),
	Why:     message.Fixed("A chat host has no terminal, and the agent may make up the command's result.", "聊天类宿主没有终端，智能体可能会编造命令的结果。"),
	Details: message.Fixed("It fires on a shell code block, on \"run\" before a command, and on opening a terminal. A step that starts with \"if\" and names the terminal presumes nothing, and the Output section may show commands.",
		"出现 shell 代码块、“运行”某条命令或打开终端时触发。以“如果”开头并提到终端的步骤不算假定；“输出”一节可以展示命令。"),
	Bad: saying("Run `wc -w notes.txt` to count the words."), Good: saying("If you have a terminal, run `wc -w notes.txt`. Otherwise count the words yourself."),
	Check: checkTerminal,
}

var (
	shells        = []string{"bash", "sh", "shell", "zsh", "fish", "console", "powershell", "pwsh", "cmd", "bat"}
	needsTerminal = message.Fixed("this step needs a terminal", "这一步需要终端")
	doWithout     = message.Fixed("Say how to do it from the text in the chat, or make it conditional on having a terminal.", "请说明如何仅凭对话中的文本完成，或写成“有终端时才执行”。")
)

func checkTerminal(p *rule.Pass) {
	doc, page := p.Skill.Markdown(), p.Skill.Entry.Prose()
	var output source.Span
	if heading := outlineOf(p)[house.Output]; heading != markdown.None {
		output = doc.SectionSpan(heading)
	}
	var steps []source.Span
	isStep := func(m prose.Match) bool {
		return m.Sentence.Block != markdown.None && !stylewords.IfTerminal.In(m.Before())
	}
	runsCommand := func(m prose.Match) bool {
		span, _ := doc.CodeSpanAt(m.Span().End - 1)
		code := doc.File.Slice(span)
		return isStep(m) && (skill.IsScriptName(code) || strings.Contains(code, " ") && (code[0] == '.' || unicode.IsLower(rune(code[0]))))
	}
	for _, m := range inOrder(said(p, stylewords.UsesTerminal, isStep), said(p, stylewords.RunsCode, runsCommand)) {
		steps = append(steps, source.Span{Start: m.span.Start, End: m.sentence.Span.End})
	}
	for i := range doc.Blocks {
		b := &doc.Blocks[i]
		isShell := slices.Contains(shells, b.Lang) && len(b.Lines) > 0 && !b.Quoted
		if isShell && !page.Excuses(b.Span.Start, excuses) && !anyHas(sentencesIn(p, max(i-1, 0), i), stylewords.IfTerminal) {
			command := slices.IndexFunc(b.Lines, func(line source.Span) bool {
				said := strings.TrimSpace(doc.File.Slice(line))
				return said != "" && said[0] != '#'
			})
			steps = append(steps, b.Lines[max(command, 0)])
		}
	}
	steps = slices.DeleteFunc(steps, func(step source.Span) bool { return output.Contains(step.Start) })
	slices.SortFunc(steps, func(a, b source.Span) int { return a.Start - b.Start })
	if len(steps) > 0 {
		f := once(p, steps[0], needsTerminal).Advise(doWithout, "")
		p.Report(withOthers(f, len(steps)-1, func(i int) finding.Location { return finding.At(doc.File, steps[i+1]) }))
	}
}
