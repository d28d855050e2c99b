package structure

import (
	"iter"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pathwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var stepReferenceDangling = &rule.Rule{
	ID: "step-reference-dangling", Family: rule.Structure, Severity: finding.Minor, Needs: rule.Body,
	Summary: message.Fixed("The text refers to a step that is not there", "正文引用了不存在的步骤"),
	Why:     message.Fixed("The steps were renumbered and the reference was not, so the agent has to guess where to go.", "步骤重新编号后引用没有随之更新，智能体只能猜测该去哪一步。"),
	Details: message.Fixed("It fires on a reference such as \"see step 9\" whose number is higher than any step of SKILL.md or of the skill's other Markdown files. "+
		"Code, quotations, examples and sentences about another document are let through.",
		"当“见步骤 9”这类引用的编号大于 SKILL.md 及技能其他 Markdown 文件中的所有步骤编号时触发。代码、引文、示例以及谈论其他文档的句子不会触发。"),
	Bad:   example("1. Divide the servings.\n2. Multiply each amount. For eggs, go to step 5.\n3. Round.\n"),
	Good:  example("1. Divide the servings.\n2. Multiply each amount. For eggs, go to step 3.\n3. Round.\n"),
	Check: checkStepReferences,
}

var (
	msgNoSuchStep = message.New("there is no step {0}: the steps end at {1}", "不存在第 {0} 步：步骤只到第 {1} 步")
	msgNameStep   = message.Fixed("Give the right number, or refer to the step by its name, which survives renumbering.", "请写上正确的编号，或改用步骤名称来引用，这样重新编号后也不会失效。")
)

var stepAndNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:[Ss]tep |步骤) ?(\d+)|第 ?(\d+) ?步)`)
})

// stepReferences yields the span and number of each "step N" in a text.
func stepReferences(text string) iter.Seq2[source.Span, int] {
	return func(yield func(source.Span, int) bool) {
		const longest = 32
		for at := range pathwords.StepWord.Keywords().In(text) {
			m := stepAndNumber().FindStringSubmatch(text[at:min(at+longest, len(text))])
			if m == nil {
				continue
			}
			number, err := strconv.Atoi(m[1] + m[2])
			if err == nil && !yield(source.Span{Start: at, End: at + len(strings.TrimRight(m[0], " 步"))}, number) {
				return
			}
		}
	}
}

func checkStepReferences(pass *rule.Pass) {
	s := pass.Skill
	last := 0
	for _, step := range stepsOf(pass) {
		last = max(last, step.Last)
	}
	if last < 2 {
		return
	}
	seen := map[int]bool{}
	for span, number := range stepReferences(s.File.Text) {
		if number <= last || number >= 100 || seen[number] || !isStepReference(s.Entry, span) {
			continue
		}
		if seen[number] = true; !definedElsewhere(pass, number) {
			pass.Report(finding.New(s.File, span, msgNoSuchStep.Of(message.Int(number), message.Int(last))).Advise(msgNameStep, ""))
		}
	}
}

// isStepReference reports whether "step N" points at one of this document's steps.
func isStepReference(entry *skill.Resource, span source.Span) bool {
	page := entry.Prose()
	if !inProse(page.Doc, span.Start) || page.Doc.InLink(span.Start) {
		return false
	}
	around := contextOf(entry, span)
	_, intro := above(page, around.sentence.Block)
	elsewhere := pathwords.OtherDocument.In(around.sentence.Words()) || strings.Contains(around.sentence.Text(), "](") ||
		source.HasPrefix(page.Doc.File.Text[span.End:], " of", " in ", "'s") || pathwords.OtherDocument.Closes(intro[:max(len(intro)-1, 0)])
	pointed := pathwords.ToStep.Closes(around.before) || strings.HasSuffix(strings.TrimRight(page.Doc.File.Text[:span.Start], " *_"), "→")
	return pointed && !elsewhere && !page.Doc.Blocks[around.sentence.Block].Quoted && around.mood.Mood&(prose.Quotation|prose.Illustration) == 0
}

// definedElsewhere reports whether a step of that number is set out where it is not read as one: in a table or code, or in another file.
func definedElsewhere(pass *rule.Pass, number int) bool {
	digits := strconv.Itoa(number)
	for _, guide := range pass.Skill.Guides() {
		file, err := guide.Text()
		if err != nil {
			return true
		}
		for _, line := range file.Lines(file.All()) {
			if strings.HasPrefix(line, "#") && guide == pass.Skill.Entry && source.Contains(strings.ToLower(line), "step "+digits, "steps "+digits) {
				return true
			}
			line = strings.TrimLeft(line, " \t#*|-[]/>│")
			if len(line) > 5 && strings.EqualFold(line[:5], "step ") {
				line = line[5:]
			} else if guide != pass.Skill.Entry {
				continue
			}
			if rest, ok := strings.CutPrefix(line, digits); ok && (rest == "" || !source.IsDigit(rest[0])) {
				return true
			}
		}
	}
	return false
}
