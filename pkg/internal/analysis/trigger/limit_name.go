package trigger

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// opensName has the marks that may stand before a name.
var opensName = [256]bool{'*': true, '[': true, '`': true, '"': true, '\'': true, '/': true, '$': true}

// otherSkill returns the first name in a span that is another skill's, or else the word or link with the path of one.
func (l *limits) otherSkill(span source.Span) (name, bool) {
	text := l.text[:span.End]
	for at := span.Start; at < len(text); at++ {
		start := at
		for at < len(text) && opensName[text[at]] {
			at++
		}
		size, letters := nameLength(text[at:]), at
		for letters < at+size && text[letters] >= 'a' {
			letters++
		}
		if size > 1 && (at > start || letters < at+size || source.HasPrefix(text[letters:], " skill", "技能", " 技能")) { // Most words are plain.
			if n, ok := l.nameAt(between(start, span.End)); ok && l.isOtherSkill(n) {
				return n, true
			}
		}
		for at < len(text) && text[at] > ' ' && text[at] != '(' {
			at++
		}
	}
	before, after, found := strings.Cut(text[span.Start:], "/"+skill.FileName)
	if !found || !l.exists(before[strings.LastIndexAny(before, "/(` ")+1:]) {
		return name{}, false
	}
	start := strings.LastIndexByte(before, ' ') + 1
	if strings.Contains(before[start:], "](") {
		start = strings.LastIndexByte(before, '[') + 1
	}
	end := span.End - len(strings.TrimLeft(after, "`)"))
	return name{Span: between(span.Start+start, end), after: end, marked: true, skill: true}, true
}

func (l *limits) namesSibling(span source.Span) bool {
	_, named := l.otherSkill(span)
	return named
}

// isOtherSkill accepts a name that stands out, if the text calls it a skill or the registry has it.
func (l *limits) isOtherSkill(n name) bool {
	written := l.text[n.Start:n.End]
	return (n.marked || n.compound || n.skill) && l.exists(written) || n.skill && n.marked && n.compound && written[strings.IndexByte(written, ':')+1:] != l.name
}

// exists reports whether a name, with or without its plugin, is a sibling's.
func (l *limits) exists(written string) bool {
	written = written[strings.IndexByte(written, ':')+1:]
	return written != l.name && len(l.siblings.Named(written)) > 0
}
