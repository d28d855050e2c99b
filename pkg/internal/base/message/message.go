// Package message is the catalogue of everything that triggerlint says, in each language that it speaks.
//
// A package declares its sentences with [New], beside the code that uses them, and passes [Text] values
// around. Only a report turns a Text into a string, so one run can be printed in any language.
package message

import (
	"slices"
	"strconv"
	"strings"
)

// Template is one catalogue entry. "{0}" stands for the first argument, and "{0|file|files}" picks the
// first word when that argument is 1 and the second otherwise.
type Template struct{ en, zh string }

var catalogue []*Template

// New adds a sentence to the catalogue. Call it only while packages initialise.
func New(english, chinese string) *Template {
	t := &Template{en: english, zh: chinese}
	catalogue = append(catalogue, t)
	return t
}

// Fixed adds a sentence that takes no arguments.
func Fixed(english, chinese string) Text { return New(english, chinese).Of() }

// Catalogue lists every declared sentence.
func Catalogue() []*Template { return slices.Clone(catalogue) }

// Pattern returns the template's own wording, with its placeholders.
func (t *Template) Pattern(lang Lang) string {
	if lang == Chinese {
		return t.zh
	}
	return t.en
}

// With fills the template with strings that are the same in every language.
func (t *Template) With(args ...string) Text {
	texts := make([]Text, len(args))
	for i, arg := range args {
		texts[i] = Raw(arg)
	}
	return t.Of(texts...)
}

// Of fills the template with other texts.
func (t *Template) Of(args ...Text) Text { return Text{template: t, args: args} }

// Text is a sentence that has not been given a language yet. The zero value is empty.
type Text struct {
	template *Template
	raw      string
	args     []Text
}

// Raw wraps text that is never translated, such as a path or a quotation. It copies s, so that a short
// quotation does not keep a whole file in memory.
func Raw(s string) Text { return Text{raw: strings.Clone(s)} }

// Int wraps a number.
func Int(n int) Text { return Text{raw: strconv.Itoa(n)} }

// IsZero reports whether the text is empty.
func (t Text) IsZero() bool { return t.template == nil && t.raw == "" }

// String returns the English wording.
func (t Text) String() string { return t.In(English) }

// In returns the wording in one language. Arguments are never read as templates.
func (t Text) In(lang Lang) string {
	switch {
	case t.template == nil:
		return t.raw
	case len(t.args) == 0:
		return t.template.Pattern(lang)
	}
	return string(t.appendTo(make([]byte, 0, 512), lang))
}

func (t Text) appendTo(out []byte, lang Lang) []byte {
	if t.template == nil {
		return append(out, t.raw...)
	}
	for rest := t.template.Pattern(lang); ; {
		before, after, opened := strings.Cut(rest, "{")
		if out = append(out, before...); !opened {
			return out
		}
		inner, tail, closed := strings.Cut(after, "}")
		number, forms, plural := strings.Cut(inner, "|")
		index, err := strconv.Atoi(number)
		if !closed || err != nil || index < 0 || index >= len(t.args) {
			out, rest = append(out, '{'), after
			continue
		}
		start := len(out)
		if out, rest = t.args[index].appendTo(out, lang), tail; plural {
			form, many, _ := strings.Cut(forms, "|")
			if string(out[start:]) != "1" {
				form = many
			}
			out = append(out[:start], form...)
		}
	}
}
