package runbook

import (
	"regexp"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

const (
	quoted  = `"(?:[^"\\\n]|\\.)*"|'[^'\n]*'`
	program = `["']?[a-z./][\w./-]*["']?`
	// arguments is the key that may stand between a program and its other words.
	arguments = `\]?,?\s+["']?args["']? *[:=]\s*`
	inFlow    = `(?:` + quoted + `|[^\s,\[\]"'{}]+)`
	inBlock   = `\s*- +(?:` + quoted + `|[^\s"']*[^\s"':]) *(?:\n|$)`
)

var (
	// wordList is a program and its arguments as a list, in brackets or with a dash for each.
	wordList = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:\[\s*` + program + `\s*,|(?:\[|[:=] *)` + program + arguments + `\[)\s*(?:` + inFlow + `\s*,?\s*)+\]|` +
			`(?:- +` + program + ` *\n|(?:\[|: *|- +)` + program + arguments + `)(?:` + inBlock + `)+`)
	})
	word = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`["']?args["']? *[:=]|- |^[:=]|(` + inFlow + `)`) })
	// folded is a value of YAML whose lines are one line.
	folded = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`: +>[-+]?\n( +)`) })
)

// joinWords puts each command that a text gives as a list of words on one line of its view.
func joinWords(text string, view []byte) {
	for _, list := range wordList().FindAllStringIndex(text, -1) {
		var words []source.Span
		for _, found := range word().FindAllStringSubmatchIndex(text[list[0]:list[1]], -1) {
			if found[2] >= 0 {
				words = append(words, source.Span{Start: list[0] + found[2], End: list[0] + found[3]})
			}
		}
		if len(words) < 2 || strings.Contains(text[words[1].Start:words[1].End], " ") { // It is a list of commands.
			continue
		}
		if text[list[1]-1] == ']' && view[list[1]-1] == ']' {
			view[list[1]-1] = ' '
		}
		if open := words[0].Start - 1; view[open] == '[' {
			view[open] = ' '
		}
		copy(view[words[0].Start:], strings.Repeat(" ", words[len(words)-1].End-words[0].Start))
		for _, span := range words {
			written := text[span.Start:span.End]
			if written[0] == written[len(written)-1] && strings.ContainsAny(written[:1], `"'`) && !strings.Contains(written, " ") {
				span.Start, written = span.Start+1, written[1:len(written)-1]
			}
			copy(view[span.Start:], written)
		}
	}
}

// YAML returns a view in which each command is on one line, though it is folded or is a list of words.
func YAML(file *source.File) *source.File {
	text := source.PlainSpaces(file.Text, nil)
	view := []byte(text)
	joinWords(text, view)
	for _, found := range folded().FindAllStringSubmatchIndex(text, -1) {
		next := "\n" + text[found[2]:found[3]]
		for at := source.NextAny(text, found[1], "\n"); strings.HasPrefix(text[at:], next) && view[at] == '\n'; at = source.NextAny(text, at+1, "\n") {
			view[at] = ' '
		}
	}
	return file.View(string(view))
}
