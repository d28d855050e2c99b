package cli

import (
	"slices"
	"strconv"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

var (
	errEmptyFlag = message.Fixed("the value is empty", "取值为空")
	errChoice    = message.New("unknown value \"{0}\"", "未知的取值“{0}”")
)

// flagValue adapts a parsing function to a flag.
type flagValue struct {
	set   func(string) error
	shown *string
}

func (v flagValue) Set(text string) error { return v.set(text) }

func (flagValue) Type() string { return "string" }

func (v flagValue) String() string {
	if v.shown == nil {
		return ""
	}
	return *v.shown
}

// parsed returns a flag that hands its text to a function.
func parsed(set func(string) error) flagValue { return flagValue{set: set} }

// choice returns a flag that takes one of some words. The target's present value is the default.
func choice(target *string, known ...string) flagValue {
	return flagValue{shown: target, set: func(word string) error {
		if *target = word; !slices.Contains(known, word) {
			return words.Suggest(errChoice.With(word), word, known).Err()
		}
		return nil
	}}
}

// nonEmpty returns a flag that refuses "", which in a script is most often a variable that was never set.
func nonEmpty(target *string) flagValue {
	return parsed(func(text string) error {
		if *target = text; text == "" {
			return errEmptyFlag.Err()
		}
		return nil
	})
}

// wholeNumber returns a flag that takes a number in a range.
func wholeNumber(target *int, least, most int, complaint message.Text) flagValue {
	return parsed(func(text string) (err error) {
		if *target, err = strconv.Atoi(text); err != nil || *target < least || *target > most {
			return complaint.Err()
		}
		return nil
	})
}
