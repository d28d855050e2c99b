package markdown

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// StepForm is the way in which a step is set apart.
type StepForm uint8

// The forms.
const (
	// StepHeading is a heading such as "Step 2: Mix" or "2. Mix".
	StepHeading StepForm = iota
	// StepLead is a paragraph or bullet that opens with "Step 2".
	StepLead
	// StepItem is an item of a numbered list.
	StepItem
)

// Step is a numbered part of a document.
type Step struct {
	Form  StepForm
	Block int
	// Label is "step", "phase" or "stage", in any language, or "" for a bare number.
	Label string
	// Number is the step's number, and Last the end of a range such as "Steps 3-5", or else Number again.
	Number, Last int
	// Digits is where the number is written.
	Digits source.Span
	// Part marks a step such as 2b or 2.5, and Variant one such as "Step 2 (alternative)".
	Part, Variant bool
	// Item is the list item, for a StepItem.
	Item *Item
}

// Steps returns the numbered headings, leads and list items, in the order of the text.
func (d *Document) Steps() []Step {
	steps := make([]Step, 0, 32)
	for i := range d.Blocks {
		b := &d.Blocks[i]
		if item := b.Item; item != nil && item.Ordered && item.First == i {
			digits := source.Span{Start: item.Marker.Start, End: item.Marker.End - 1}
			steps = append(steps, Step{Form: StepItem, Block: i, Number: item.Number, Last: item.Number, Digits: digits, Item: item})
			continue
		}
		if b.Kind != Heading && b.Kind != Paragraph || b.Quoted {
			continue
		}
		for _, line := range b.Lines {
			if step, ok := readStep(d.File, line, b.Kind == Heading); ok {
				step.Block = i
				steps = append(steps, step)
			}
		}
	}
	return append([]Step(nil), steps...) // A copy of the right size leaves the array above on the stack.
}

var stepLabels = [][2]string{{"steps", "step"}, {"step", "step"}, {"phases", "phase"}, {"phase", "phase"}, {"stage", "stage"}, {"步骤", "step"}, {"阶段", "phase"}, {"第", ""}}

func readStep(file *source.File, line source.Span, heading bool) (Step, bool) {
	text := file.Slice(line)
	rest := text
	for rest != "" && (rest[0] == '*' || rest[0] == '_' || rest[0] == ' ' || heading && opensWithSymbol(rest)) {
		rest = rest[runeLength(rest):]
	}
	if rest == "" || rest[0]|0x20 != 's' && rest[0]|0x20 != 'p' && rest[0] < 0x80 && (!heading || rest[0] > '9') {
		return Step{}, false
	}
	step, bold, counted := Step{Form: StepLead}, strings.HasPrefix(text, "**"), false
	if heading {
		step.Form = StepHeading
	}
	for _, label := range stepLabels {
		if source.ContinuesFold(rest, label[0]) {
			step.Label, counted, rest = label[1], label[1] == "", strings.TrimLeft(rest[len(label[0]):], " ")
			break
		}
	}
	start := line.End - len(rest)
	number, rest, ok := cutNumber(rest)
	if !ok {
		return Step{}, false
	}
	step.Number, step.Last, step.Digits = number, number, source.Span{Start: start, End: line.End - len(rest)}
	if counted {
		if rest, ok = step.readCounter(rest); !ok {
			return Step{}, false
		}
	}
	rest = step.readSuffix(rest)
	if step.Label == "" {
		return step, heading && (step.Part || source.HasPrefix(rest, ". ", ") ", "、"))
	}
	rest = strings.TrimLeft(rest, " *")
	return step, heading || bold && !isProse(rest) || source.HasPrefix(rest, ":", "：")
}

// isProse tells "**Step 2** comes next" from "**Step 2** Mix".
func isProse(rest string) bool { return rest != "" && source.IsLower(rest[0]) }

// readCounter reads the word that follows the number in Chinese.
func (s *Step) readCounter(rest string) (string, bool) {
	rest = strings.TrimLeft(rest, " ")
	for _, counter := range [][2]string{{"步", "step"}, {"阶段", "phase"}} {
		if after, ok := strings.CutPrefix(rest, counter[0]); ok {
			s.Label = counter[1]
			return after, true
		}
	}
	return rest, false
}

// readSuffix reads what makes a number a part, a range or a variant.
func (s *Step) readSuffix(rest string) string {
	for _, joint := range []string{"-", "–", " & ", " and ", "+", " + ", "/", ", ", " to "} {
		if after, ok := strings.CutPrefix(rest, joint); ok {
			if last, after, ok := cutNumber(after); ok {
				s.Last, s.Part = max(last, s.Number), last <= s.Number
				return after
			}
		}
	}
	suffixAfter := func(mark string) bool {
		return len(rest) > len(mark) && strings.HasPrefix(rest, mark) && source.IsAlphanumeric(rest[len(mark)])
	}
	s.Part = suffixAfter("") || suffixAfter(".") || suffixAfter("-") || source.HasPrefix(rest, "'", "+", "½")
	isQualified := suffixAfter(" ") && s.Label != "" && !isTitle(rest[1:])
	s.Variant = isQualified || source.HasPrefix(rest, " (", "（") ||
		source.Contains(strings.ToLower(rest), "alternat", "option ", "continued", "cont.", "variant", "path ")
	return rest
}

// isTitle tells "Step 2 Mix the dough" from "Step 2 notes" and "Step 2 Output".
func isTitle(text string) bool {
	return !isProse(text) && strings.Contains(text, " ") && !strings.Contains(text, ":")
}

func cutNumber(text string) (number int, rest string, ok bool) {
	const mostDigits = 2
	length := countDigits(text)
	if length == 0 || length > mostDigits {
		return 0, text, false
	}
	number, _ = strconv.Atoi(text[:length]) // It is one or two digits.
	return number, text[length:], true
}

// opensWithSymbol reports whether a text opens with an emoji or another symbol.
func opensWithSymbol(text string) bool { return text[0] == 0xE2 || text[0] >= 0xEF }

func runeLength(text string) int {
	_, size := utf8.DecodeRuneInString(text)
	return size
}

// Procedure picks the main sequence out of a document's steps: the outermost that are labelled as steps or phases,
// or else the first numbered run under a heading such as "Workflow". It returns none if there is no such sequence.
func (d *Document) Procedure(steps []Step) []Step {
	rank := func(s Step) int { return int(s.Form)*10 + d.Blocks[s.Block].Level }
	var main []Step
	for _, s := range steps {
		switch {
		case s.Label == "":
		case len(main) == 0 || rank(s) < rank(main[0]):
			main = append(main[:0], s)
		case rank(s) == rank(main[0]):
			main = append(main, s)
		}
	}
	if len(main) > 1 {
		return main
	}
	main = nil
	for _, s := range steps {
		section := d.Blocks[s.Block].Section
		switch {
		case s.Item != nil && s.Item.Parent != nil:
		case len(main) > 0:
			if rank(s) == rank(main[0]) && section == d.Blocks[main[0].Block].Section && (s.Number > 1 || main[len(main)-1].Number <= 1) {
				main = append(main, s)
			}
		case s.Number <= 1 && section != None && d.Blocks[section].Level <= 2 && namesProcedure(d.File.Slice(d.Blocks[section].Span)):
			main = append(main, s)
		}
	}
	return main
}

func namesProcedure(title string) bool {
	const longest = 80
	return source.Contains(strings.ToLower(title[:min(len(title), longest)]), "step", "workflow", "procedure", "process", "instructions", "how to", "步骤", "流程")
}
