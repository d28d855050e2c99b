package trigger

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

const (
	maxLabel = 100
	// maxBytesRead bounds the work on one body. Real skills stay far below it, since most lines are never read closely.
	maxBytesRead = 256 << 10
	// maxPreamble is how far the text under the title is taken to be about the skill as a whole.
	maxPreamble = 1200
)

// scanner walks a body's lines, and hands the reader the few blocks that can hold a trigger or an exclusion.
type scanner struct {
	*reader
	// at is the start of the next line.
	at int
	// keyword is where one that makes a line worth reading comes next.
	keyword int

	// zone is the part that is being read closely, and level that of the latest heading.
	zone  zone
	level int
	// preamble is where the text under the title stops being read closely.
	preamble int
	// open is the kind of the list that is open or announced, and indent that of its items, or -1 before the first.
	open   Kind
	indent int
	// columns are the kinds of an open table's columns.
	columns []Kind
	// fenced says that a fence was closed.
	fenced bool
}

// zone is a section that is read closely.
type zone struct {
	title
	// level is that of its heading, and section its number in the set's sections, from 1.
	level, section int
	// divided says that a subheading was met, and bulleted that its last item had a bullet.
	divided, bulleted bool
}

// skillWords make any line worth reading.
var skillWords = sync.OnceValue(func() *phrase.Keywords { return phrase.NewKeywords(triggerwords.Skill, triggerwords.Instead) })

func (r *reader) body(span source.Span) {
	r.passage = passage{text: r.file.Text[:span.End], origin: Body}
	s := scanner{reader: r, at: span.Start, preamble: span.Start + maxPreamble}
	for s.at < len(s.text) && r.bytesRead < maxBytesRead {
		start, indent, line := s.line()
		switch {
		case line == "":
			s.columns = nil
		case line[0] == '#' && indent < 4 && headingLevel(line) > 0:
			s.heading(start, line)
		case isFence(line):
			s.skipFence(line)
		case line[0] == '<' && strings.HasPrefix(line, "<!--"):
			s.skipPast(start, "-->")
		case s.skims && s.zone.kind != Trigger:
			if s.zone.role == 0 && slices.ContainsFunc(s.set.Sections, func(c Section) bool { return c.Kind == Trigger }) {
				return
			}
		case s.zone.role != 0 || s.open != 0 || start < s.preamble || s.worthReading(start, line):
			s.block(start, indent, line)
		}
	}
	s.closeSection(len(s.text))
}

// line moves past the next line, and returns it without its indentation and quotation markers.
func (s *scanner) line() (start, indent int, line string) {
	start, end := s.at, len(s.text)
	if next := strings.IndexByte(s.text[start:], '\n'); next >= 0 {
		end = start + next
	}
	for start < end && (s.text[start] == ' ' || s.text[start] == '>' || s.text[start] == '\t') {
		start++
	}
	indent, s.at = start-s.at, end+1
	return start, indent, s.text[start:end]
}

func headingLevel(line string) int {
	level := len(line) - len(strings.TrimLeft(line, "#"))
	if level > 6 || level < len(line) && line[level] != ' ' && line[level] != '\t' && line[level] < 0x80 {
		return 0
	}
	return level
}

func isFence(line string) bool {
	if len(line) < 3 || line[0] != '`' && line[0] != '~' || line[1] != line[0] || line[2] != line[0] {
		return false
	}
	return line[0] == '~' || !strings.Contains(strings.TrimLeft(line, "`"), "`")
}

// skipFence jumps to the line that closes a fence, without visiting those between. A bare one that nothing closes is
// the end of a fence that had another inside it, and the reader goes on after it as a model would.
func (s *scanner) skipFence(open string) {
	fence, after := open[:len(open)-len(strings.TrimLeft(open, open[:1]))], s.at
	for s.at < len(s.text) {
		found := strings.Index(s.text[s.at:], fence)
		if found < 0 {
			break
		}
		s.at += strings.LastIndexByte(s.text[s.at:s.at+found], '\n') + 1
		if _, _, line := s.line(); strings.HasPrefix(line, fence) && strings.TrimRight(strings.TrimLeft(line, open[:1]), " \t") == "" {
			s.fenced = true
			return
		}
	}
	if s.at = len(s.text); open == fence && s.fenced {
		s.at = after
	}
}

func (s *scanner) skipPast(from int, closing string) {
	if found := strings.Index(s.text[from:], closing); found < 0 {
		s.at = len(s.text)
	} else if from+found >= s.at {
		s.at = from + found
		s.line()
	}
}

// worthReading reports whether a line outside every zone speaks of a skill, or could be a label.
func (s *scanner) worthReading(start int, line string) bool {
	return s.holds(skillWords, between(start, start+len(line))) || !s.tally.settled() ||
		s.level <= 2 && (isLabel(line) || source.HasPrefix(line, "**", "Not ")) && triggerwords.Title.MayOpen(strings.TrimLeft(line, "*"))
}

// holds reports whether a span has a keyword. Spans come in order, so one search serves all that lie before its find.
func (s *scanner) holds(keywords func() *phrase.Keywords, span source.Span) bool {
	if s.keyword < span.Start {
		s.keyword = span.Start + keywords().Index(s.text[span.Start:])
	}
	return s.keyword < span.End
}

func isLabel(line string) bool {
	line = strings.TrimRight(line, " ")
	return len(line) < maxLabel && source.HasSuffix(line, ":", "**", "：")
}

func (s *scanner) heading(start int, line string) {
	s.level = headingLevel(line)
	var found zone
	if text := strings.TrimLeftFunc(line, isNumbering); !s.skims || s.zone.role != 0 || triggerwords.TriggerTitle.MayOpen(text) || strings.HasPrefix(text, "Use ") {
		found.title = s.titleOf(text)
	}
	if s.level == 1 && found.role != 0 && strings.Contains(s.name, strings.Join(phrase.Split(line), "-")) {
		found = zone{} // It is the skill's own title.
	}
	found.level = max(s.level, 2)
	s.indent, s.columns = -1, nil
	if s.level > 1 {
		s.preamble = 0
	}
	nested := s.zone.role != 0 && s.level > s.zone.level
	switch {
	case nested && found.kind == 0:
		followsList := !s.zone.divided && s.zone.section > 0 && s.set.Sections[s.zone.section-1].Listed
		if s.zone.kind == Trigger && (followsList || triggerwords.OtherList.In(phrase.Split(line))) {
			s.closeSection(start) // The triggers were listed, so this is about something else.
			s.zone = zone{title: title{role: describing}, level: s.zone.level}
		}
		s.open, s.zone.divided, s.zone.bulleted = s.zone.kind, true, false
		return
	case found.kind == Trigger && s.level > 2 && !nested && len(s.set.Sections) > 0, found.role == describing && s.level > 2:
		found = zone{} // It is about one technique among several.
	case nested && found.kind == s.zone.kind:
		s.open = found.kind
		return
	}
	s.closeSection(start)
	if s.zone, s.open = found, found.kind; found.kind != 0 && len(s.set.Sections) < maxSections {
		heading := s.file.Trim(source.Span{Start: start, End: start + len(line)})
		s.set.Sections = append(s.set.Sections, Section{Kind: found.kind, Heading: heading, Content: source.Span{Start: min(s.at, len(s.text))}})
		s.zone.section = len(s.set.Sections)
	}
}

// closeSection ends the open section. Where it has a list, its other sentences only explain that list.
func (s *scanner) closeSection(end int) {
	if s.zone.section == 0 {
		return
	}
	section := &s.set.Sections[s.zone.section-1]
	section.Content.End = max(end, section.Content.Start)
	if section.Listed {
		explains := func(c Phrase) bool { return c.Implied && section.Content.Contains(c.Span.Start) }
		s.set.Triggers, s.set.Exclusions = slices.DeleteFunc(s.set.Triggers, explains), slices.DeleteFunc(s.set.Exclusions, explains)
	}
}
