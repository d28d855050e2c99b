package structure

import (
	"iter"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// numberMention is a number that may stand for a step: "step 3", "rules 2-4", "#3", "(3)" or "第 3 步".
type numberMention struct {
	// digits is the offset of the first number, and highest the greatest in a range or list.
	digits, highest int
}

var numberedThings = words.SetOf("step phase stage item point rule section check gate principle option question pattern task part number no to from at after before see")

// numberMentions errs towards finding too many, since each one only holds a fix back.
func numberMentions(text string) iter.Seq[numberMention] {
	return func(yield func(numberMention) bool) {
		for at := 0; at < len(text); at++ {
			if !source.IsDigit(text[at]) {
				continue
			}
			start := at
			highest, length := numberList(text[at:])
			at += length
			before := strings.TrimRight(text[max(start-24, 0):start], " -*_.")
			word := before[len(strings.TrimRightFunc(before, func(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' })):]
			marked := word == "" && (strings.HasSuffix(before, "#") && text[start-1] == '#' || source.HasSuffix(before, "(", "§", "第", "步骤", "阶段"))
			if (marked || numberedThings[strings.TrimSuffix(strings.ToLower(word), "s")] && !strings.HasSuffix(text[:start], "\n")) && highest < 100 && !yield(numberMention{start, highest}) {
				return
			}
		}
	}
}

// numberList reads a number, range or list such as "2, 3 and 5", and returns its greatest number and its length.
func numberList(text string) (highest, length int) {
	for rest := text; ; {
		digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
		if digits == 0 {
			return highest, length
		}
		number, _ := strconv.Atoi(rest[:digits]) // Too many digits give the greatest int.
		highest, rest = max(highest, number), rest[digits:]
		length = len(text) - len(rest)
		for _, joint := range []string{", and ", ", ", " and ", " or ", " to ", " through ", "-", "–", "/", "、"} {
			if after, ok := strings.CutPrefix(rest, joint); ok {
				rest = after
				break
			}
		}
	}
}
