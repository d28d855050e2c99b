package structure

import (
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var stepNumbering = &rule.Rule{
	ID: "step-numbering", Family: rule.Structure, Severity: finding.Minor, Traits: rule.Fixable, Needs: rule.Body,
	Summary: message.Fixed("The steps skip or repeat a number", "步骤编号有跳号或重复"),
	Why: message.Fixed("An agent reads the numbers as written. A gap sends it looking for a lost step, and a repeat makes \"step 3\" mean two things.",
		"智能体按字面读取编号。跳号会让它去寻找丢失的步骤，重复则让“第 3 步”有两种含义。"),
	Details: message.Fixed("It follows numbered headings, paragraphs that open with \"Step N\", and numbered lists, and reports each run once. "+
		"A start at 0, half steps such as 2b or 2.5, ranges, alternatives, restarts and a list of all 1s are fine. "+
		"The safe fix renumbers the run, when nothing in the skill refers to a step whose number would change.",
		"跟踪带编号的标题、以“步骤 N”开头的段落以及有序列表，每组编号报告一次。从 0 开始、2b 或 2.5 这类子步骤、范围、备选步骤、重新编号以及全部写作 1 的列表都没有问题。"+
			"当技能中没有任何内容引用编号会改变的步骤时，安全修复会重新编号。"),
	Bad:   example("## Step 1: Divide\n\n## Step 2: Multiply\n\n## Step 4: Round\n"),
	Good:  example("## Step 0: Read\n\n## Step 1: Divide\n\n## Step 1b: Multiply\n\n## Step 2: Round\n"),
	Check: checkNumbering,
}

var (
	msgGap       = message.New("the numbering jumps from {0} to {1}", "编号从 {0} 跳到了 {1}")
	msgRepeat    = message.New("the number {0} is used twice in a row", "编号 {0} 连续使用了两次")
	msgBackwards = message.New("the numbering goes back from {0} to {1}", "编号从 {0} 退回到了 {1}")
	msgPrevious  = message.Fixed("the step before it", "它的上一步")
	msgRenumber  = message.Fixed("Renumber from here, and update whatever refers to these steps. If a step was lost, restore it.",
		"请从此处起重新编号，并更新引用这些步骤的内容。如果有步骤丢失，请将其恢复。")
	msgRenumberFix = message.Fixed("Renumber the steps", "重新为步骤编号")
)

var stepsOf = rule.Fact(func(pass *rule.Pass) []markdown.Step { return pass.Skill.Markdown().Steps() })

// runKey tells which steps count on from one another.
type runKey struct {
	form  markdown.StepForm
	label string
	// within is the parent heading or the list's first block, and level a heading's level or a list's depth.
	within, level int
}

func keyOf(doc *markdown.Document, step markdown.Step) runKey {
	b := &doc.Blocks[step.Block]
	if step.Form != markdown.StepItem {
		return runKey{step.Form, step.Label, b.Section, b.Level}
	}
	key := runKey{form: step.Form, within: step.Item.ListStart}
	for item := step.Item; item != nil; item = item.Parent {
		key.level++
	}
	return key
}

func checkNumbering(pass *rule.Pass) {
	doc, steps := pass.Skill.Markdown(), stepsOf(pass)
	last, reported := map[runKey]int{}, map[runKey]bool{}
	for i, step := range steps {
		if step.Form == markdown.StepLead && doc.Blocks[step.Block].Item != nil { // Bullets are notes on some of the steps.
			continue
		}
		key := keyOf(doc, step)
		previous, continues := last[key]
		if last[key] = i; !continues || reported[key] {
			continue
		}
		what := misnumbered(doc, steps[previous:i+1])
		if what.IsZero() {
			continue
		}
		reported[key] = true
		f := finding.New(doc.File, doc.File.Trim(doc.File.LineAt(step.Digits.Start)), what).Advise(msgRenumber, "")
		f.Related = []finding.Related{{Location: finding.At(doc.File, steps[previous].Digits), Message: msgPrevious}}
		if edits := renumber(pass, key, steps[previous:]); len(edits) > 0 {
			f = f.WithSafeFix(msgRenumberFix, edits...)
		}
		pass.Report(f)
	}
}

// misnumbered compares the last of some steps with the first, which comes before it in its run. It returns nothing if they agree.
func misnumbered(doc *markdown.Document, steps []markdown.Step) message.Text {
	before, step := steps[0], steps[len(steps)-1]
	from, to := message.Int(before.Last), message.Int(step.Number)
	switch {
	case step.Number == before.Last+1, step.Number <= 1, doc.Blocks[step.Block].Quoted:
	case step.Number > before.Last:
		const mostLost = 3 // A wider gap is some other numbering: years, codes, or a choice from a longer list.
		filled := slices.ContainsFunc(steps[1:len(steps)-1], func(s markdown.Step) bool {
			return s.Last == step.Number-1 && (s.Form != markdown.StepItem || step.Form == markdown.StepItem)
		})
		if !filled && !step.Part && step.Number-before.Last-1 <= mostLost && !mentionsNumber(doc, before, step) && !isExcerpt(doc, step) {
			return msgGap.Of(from, to)
		}
	case step.Part || before.Part || step.Variant || before.Variant || before.Last > before.Number:
	case step.Number == before.Last:
		if markAfter(doc, step) == markAfter(doc, before) { // Otherwise it is a note on the step, such as "Step 2 output".
			return msgRepeat.Of(to)
		}
	case step.Form == markdown.StepItem:
		return msgBackwards.Of(from, to)
	}
	return message.Text{}
}

// isExcerpt reports whether a labelled step stands in a worked example, which shows only the steps of interest.
func isExcerpt(doc *markdown.Document, step markdown.Step) bool {
	for heading := doc.Blocks[step.Block].Section; step.Label != "" && heading != markdown.None; heading = doc.Blocks[heading].Section {
		if source.HasPrefix(strings.ToLower(doc.Title(heading)), "example", "worked example", "示例") {
			return true
		}
	}
	return false
}

// markAfter returns the byte that follows a step's number.
func markAfter(doc *markdown.Document, step markdown.Step) string {
	return doc.File.Text[step.Digits.End:min(step.Digits.End+1, len(doc.File.Text))]
}

// mentionsNumber reports whether the skipped number is there between two steps, in a form that is not read as a step.
func mentionsNumber(doc *markdown.Document, before, step markdown.Step) bool {
	between, skipped := doc.File.Text[before.Digits.End:step.Digits.Start], strconv.Itoa(step.Number-1)
	if step.Label != "" {
		return strings.Contains(strings.ToLower(between), step.Label+" "+skipped)
	}
	return source.Contains(between, "# "+skipped+".", "# "+skipped+" ", "\n"+skipped+".", " "+skipped+". ", "**"+skipped+". ", `"`+skipped+". ")
}

// renumber returns the edits that count on from the first of some steps, to the end of its run.
// It returns none when that could change what a reference to a step means.
func renumber(pass *rule.Pass, key runKey, steps []markdown.Step) []finding.Edit {
	doc := pass.Skill.Markdown()
	var edits []finding.Edit
	next, lowest := steps[0].Last+1, steps[0].Last+1
	for _, step := range steps[1:] {
		if keyOf(doc, step) != key {
			continue
		}
		if step.Number <= 1 {
			break
		}
		digits := strconv.Itoa(next)
		if step.Part || step.Variant || step.Last != step.Number || step.Form == markdown.StepItem && len(digits) != step.Digits.Len() {
			return nil
		}
		if step.Number != next {
			lowest, edits = min(lowest, step.Number), append(edits, finding.Replace(doc.File, step.Digits, digits))
		}
		next++
	}
	if refersToSteps(pass, key, lowest) {
		return nil
	}
	return edits
}

// refersToSteps reports whether anything in the skill may refer to a step of a run from some number up.
func refersToSteps(pass *rule.Pass, key runKey, lowest int) bool {
	s := pass.Skill
	doc, own := s.Markdown(), map[int]bool{}
	for _, step := range stepsOf(pass) {
		if keyOf(doc, step) == key {
			own[step.Digits.Start] = true
		} else if step.Number >= lowest && (step.Part || step.Form == key.form && step.Number > 1 && startsRun(doc, step)) {
			return true // A part of a step, or a run that carries this one on.
		}
	}
	for _, r := range s.Files() {
		if !r.IsMarkdown() && !r.IsScript() {
			continue
		}
		file, err := r.Text()
		if err != nil {
			return true
		}
		for mention := range numberMentions(file.Text) {
			if mention.highest >= lowest && (r != s.Entry || !own[mention.digits]) {
				return true
			}
		}
	}
	return false
}

func startsRun(doc *markdown.Document, step markdown.Step) bool {
	if step.Item != nil {
		return step.Item.First == step.Item.ListStart
	}
	section := doc.Blocks[step.Block].Section
	return section == markdown.None && step.Block == 0 || section == step.Block-1
}
