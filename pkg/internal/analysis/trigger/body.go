package trigger

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

const (
	maxLabel = 100
	// maxTokens bounds the work on one body. Real skills stay far below it, since most lines are never read closely.
	maxTokens = 50_000
	// sampleSize is how many words of the body are enough to tell its language.
	sampleSize = 30
	// maxPreamble is how far the text under the title is taken to be about the skill as a whole.
	maxPreamble = 1200
)

// scanner walks a body's lines, and hands the reader the few blocks that can hold a clause.
type scanner struct {
	*reader
	whole string
	// at is the start of the next line.
	at int
	// keywords are where each word that makes a line worth reading comes next.
	keywords [len(keywords)]int
	sampled  int

	// zone is the part that is being read closely, and level that of the latest heading.
	zone  zone
	level int
	// preamble is where the text under the title stops being read closely.
	preamble int
	// list is the kind of the list that is open or announced, and indent that of its items, or -1 before the first.
	list   Kind
	indent int
	// columns are the kinds of an open table's columns.
	columns []Kind
}

// zone is a section that lists clauses or may hold them.
type zone struct {
	use  use
	kind Kind
	// level is that of its heading, and section its number in the set's sections, from 1.
	level, section int
	// divided says that a subheading was met.
	divided bool
}

var keywords = [...]string{"kill", "nstead", "技能"}

func (r *reader) body(span source.Span) {
	s := scanner{reader: r, whole: r.file.Text[:span.End], at: span.Start, preamble: span.Start + maxPreamble, sampled: r.tally.size() + sampleSize}
	for s.at < len(s.whole) && r.lexed < maxTokens {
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
		case s.zone.use != 0 || s.list != 0 || start < s.preamble || s.worthReading(start, line):
			s.block(start, indent, line)
		}
	}
	s.closeSection(len(s.whole))
}

// line moves past the next line, and returns it without its indentation and quotation markers.
func (s *scanner) line() (start, indent int, line string) {
	start, end := s.at, len(s.whole)
	if next := strings.IndexByte(s.whole[start:], '\n'); next >= 0 {
		end = start + next
	}
	for start < end && (s.whole[start] == ' ' || s.whole[start] == '>' || s.whole[start] == '\t') {
		start++
	}
	indent, s.at = start-s.at, end+1
	return start, indent, s.whole[start:end]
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

// skipFence jumps to the line that closes a fence, without visiting those between.
func (s *scanner) skipFence(open string) {
	fence := open[:len(open)-len(strings.TrimLeft(open, open[:1]))]
	for s.at < len(s.whole) {
		found := strings.Index(s.whole[s.at:], fence)
		if found < 0 {
			s.at = len(s.whole)
			return
		}
		s.at += strings.LastIndexByte(s.whole[s.at:s.at+found], '\n') + 1
		if _, _, line := s.line(); strings.HasPrefix(line, fence) && strings.TrimRight(strings.TrimLeft(line, open[:1]), " \t") == "" {
			return
		}
	}
}

func (s *scanner) skipPast(from int, closing string) {
	if found := strings.Index(s.whole[from:], closing); found < 0 {
		s.at = len(s.whole)
	} else if from+found >= s.at {
		s.at = from + found
		s.line()
	}
}

// worthReading reports whether a line outside every zone speaks of a skill, or could be a label.
func (s *scanner) worthReading(start int, line string) bool {
	for i, keyword := range keywords {
		if s.keywords[i] < start {
			s.keywords[i] = len(s.whole)
			if found := strings.Index(s.whole[start:], keyword); found >= 0 {
				s.keywords[i] = start + found
			}
		}
		if at := s.keywords[i]; at < start+len(line) && !strings.HasPrefix(s.whole[at:], "nstead of") {
			return true
		}
	}
	return s.tally.size() < s.sampled || s.level <= 2 && (isLabel(line) || strings.HasPrefix(line, "**")) && mayBeCue(line)
}

func isLabel(line string) bool {
	line = strings.TrimRight(line, " ")
	return len(line) < maxLabel && (strings.HasSuffix(line, ":") || strings.HasSuffix(line, "**") || strings.HasSuffix(line, "："))
}

// mayBeCue looks only at a line's first word, which rules out most headings and labels.
func mayBeCue(line string) bool {
	for at := 0; at < len(line); {
		class, end := scan(line, at)
		if class == word && (line[at] < '0' || line[at] > '9') {
			return len(vocabulary().find(line[at:end]).opens) > 0
		}
		at = end
	}
	return false
}

func (s *scanner) loadBody(start, end int) {
	s.load(s.whole[start:end], Body, locator{base: start})
}

func (s *scanner) heading(start int, line string) {
	s.level = headingLevel(line)
	var found zone
	if len(line) < 2*maxLabel && mayBeCue(line) {
		counted := s.tally // Translations often keep their headings in English.
		s.loadBody(start+s.level, start+len(line))
		s.tally, found = counted, s.classify()
	}
	found.level = max(s.level, 2)
	s.indent, s.columns = -1, nil
	if s.level > 1 {
		s.preamble = 0
	}
	nested := s.zone.use != 0 && s.level > s.zone.level
	switch {
	case nested && found.kind == 0:
		if s.zone.kind == Trigger && !s.zone.divided && s.zone.section > 0 && s.set.Sections[s.zone.section-1].Listed {
			s.closeSection(start) // The triggers were listed, so this is about something else.
			s.zone = zone{use: context, level: s.zone.level}
		}
		s.list, s.zone.divided = s.zone.kind, true
		return
	case found.kind == Trigger && s.level > 2 && !nested && len(s.set.Sections) > 0, found.use == context && s.level > 2:
		found = zone{} // It is about one technique among several.
	case nested && found.kind == s.zone.kind:
		s.list = found.kind
		return
	}
	s.closeSection(start)
	if s.zone, s.list = found, found.kind; found.kind != 0 && len(s.set.Sections) < maxSections {
		heading := s.file.Trim(source.Span{Start: start, End: start + len(line)})
		s.set.Sections = append(s.set.Sections, Section{Kind: found.kind, Heading: heading, Content: source.Span{Start: min(s.at, len(s.whole))}})
		s.zone.section = len(s.set.Sections)
	}
}

// classify tells what the loaded heading, label or table cell announces.
func (s *scanner) classify() zone {
	from := 0
	for from < len(s.tokens) && (s.tokens[from].class != word || s.word(from)[0] >= '0' && s.word(from)[0] <= '9') {
		from++
	}
	if kind := s.classifyByName(from); kind != 0 {
		return zone{use: title, kind: kind}
	}
	for _, u := range [...]use{title | anywhere | opening, related, context} {
		kind, length := match(s.tokens[from:], u)
		if u&title != 0 && length == 1 && !s.cued(from, title) {
			continue // A bare "When".
		}
		if length > 0 && s.onlyNamesSkill(from+length) {
			return zone{use: u, kind: kind}
		}
	}
	return zone{}
}

// classifyByName reads a heading with the skill's name in the middle, such as "What Charts Does Not Do".
func (s *scanner) classifyByName(from int) Kind {
	const longest = 12
	var buffer [longest]token
	words, named := buffer[:0], false
	for i := from; i < len(s.tokens) && s.tokens[i].class != mark; i++ {
		switch t := s.tokens[i]; {
		case len(words) == longest:
			return 0
		case len(words) == 0 || t.known != blank || !s.isInName(i):
			words = append(words, t)
		case !named:
			words, named = append(words, token{known: vocabulary().find("this")}), true
		}
	}
	if kind, length := match(words, title|anywhere); named && length == len(words) {
		return kind
	}
	return 0
}

func (s *scanner) isInName(i int) bool {
	written := strings.ToLower(strings.Trim(s.word(i), "`/"))
	return strings.Contains(s.name, written) || strings.Contains(s.joinedName, written)
}

// onlyNamesSkill reports whether the rest of a heading adds nothing but the skill's name or a remark,
// unlike that of "When to Use Which".
func (s *scanner) onlyNamesSkill(from int) bool {
	if s.is(from-1, colon) {
		return true
	}
	for i := from; i < len(s.tokens) && s.tokens[i].class != mark; i++ {
		if s.is(i, also) || strings.EqualFold(s.word(i), "vs") {
			break
		}
		if !s.is(i, skillNoun|article) && !s.isInName(i) && !strings.EqualFold(s.word(i), "this") {
			return false
		}
	}
	return true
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
