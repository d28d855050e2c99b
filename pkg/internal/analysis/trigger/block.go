package trigger

import "strings"

// block reads the table row, list item or paragraph that starts with a line.
func (s *scanner) block(start, indent int, line string) {
	if line[0] == '|' {
		s.row(start, line)
		return
	}
	if strings.Trim(line, "-*_= ") == "" {
		return
	}
	marker := markerLength(line)
	if marker == 0 && isTicked(line) {
		marker = -1
	}
	end := start + len(line)
	if marker != 0 || !isLabel(line) {
		end = s.blockEnd(end)
	}
	s.loadBody(start+max(marker, 0), end)
	how := strict
	if s.zone.use != 0 || start < s.preamble || s.level <= 2 && marker == 0 && s.isLabelled() {
		how = ordinary
	}
	switch {
	case len(s.tokens) == 0:
	case marker > 0, marker < 0 && s.classify().kind == 0:
		s.listItem(indent, how)
	case s.list != 0 && s.indent >= 0 && indent > s.indent: // A further paragraph of a list item.
		s.point(0, len(s.tokens), s.list == Exclusion)
	default:
		s.paragraph(line, how)
	}
}

func isTicked(line string) bool {
	if line[0] < 0x80 {
		return false
	}
	_, end := scan(line, 0)
	return vocabulary().find(line[:end]).is(tick | cross)
}

// blockEnd moves past the lines that continue a paragraph or list item, and returns where the last of them ends.
func (s *scanner) blockEnd(end int) int {
	for s.at < len(s.whole) {
		resume := s.at
		start, _, line := s.line()
		if line == "" || strings.IndexByte("#|<", line[0]) >= 0 || markerLength(line) > 0 || isFence(line) || isTicked(line) ||
			strings.HasPrefix(line, "---") || strings.HasPrefix(line, "**") && strings.Contains(line, ":") {
			s.at = resume
			break
		}
		end = start + len(line)
	}
	return end
}

func (s *scanner) markListed() {
	if s.zone.section > 0 {
		s.set.Sections[s.zone.section-1].Listed = true
	}
}

func (s *scanner) listItem(indent int, how mode) {
	s.markListed()
	if strings.HasPrefix(s.text, "[ ] ") || strings.HasPrefix(s.text, "[x] ") {
		s.loadBody(s.where.base+len("[ ] "), s.where.base+len(s.text))
	}
	switch last := len(s.tokens) - 1; {
	case s.list != 0 && s.indent >= 0 && indent > s.indent+1: // A detail of the item above.
		s.point(0, len(s.tokens), s.list == Exclusion)
	case s.list != 0 && s.is(last, colon): // The items under it are the clauses.
		if kind := s.classify().kind; kind != 0 {
			s.list = kind
		}
		s.indent = -1
	case s.list != 0:
		s.indent = indent
		s.item(s.list)
	default:
		if s.zone.use == related && indent > 1 && !s.relatedEntry() { // A detail of another skill's entry.
			s.point(0, len(s.tokens), false)
			return
		}
		if s.zone.use == related && s.relatedEntry() { // The rest of the entry is about that other skill.
			s.point(1, len(s.tokens), false)
			return
		}
		s.prose(0, how)
		s.list, s.indent = s.announced, -1
	}
}

func (s *scanner) paragraph(line string, how mode) {
	before := s.list
	s.list, s.indent = s.zone.kind, -1
	if isLabel(line) {
		if kind := s.label(how); kind != 0 {
			s.list = kind
			return
		}
		if last := len(s.tokens) - 1; s.list == Trigger && last <= 3 && (s.is(last, praise) || s.is(last, colon) && s.is(last-1, praise)) {
			s.list = 0
			return
		}
	}
	if strings.HasPrefix(line, "**") && s.zone.kind != 0 && !s.is(len(s.tokens)-1, colon) && s.isDefinition() {
		s.markListed()
		s.item(max(before, s.zone.kind))
		s.list = max(before, s.zone.kind)
		return
	}
	if s.prose(s.zone.kind, how); s.announced != 0 {
		s.list = s.announced
	}
}

// label returns the kind of the list that the loaded line announces, if it is nothing but an announcement.
func (s *scanner) label(how mode) Kind {
	if how == strict && s.level > 2 && !s.namesSelf(0, len(s.tokens)) {
		return 0
	}
	if kind := s.classify().kind; kind == Exclusion || kind == Trigger && (how != strict || len(s.set.Sections) == 0) {
		if s.is(len(s.tokens)-1, colon) || !strings.Contains(s.text, ":") {
			return kind
		}
	}
	if s.zone.kind == Trigger {
		switch first := strings.ToLower(s.word(0)); {
		case first == "exceptions", first == "skip", first == "avoid":
			return Exclusion
		case s.is(0, sends): // "Use the X skill when you need:"
			if name := s.target(0, len(s.tokens), false); name >= 0 && s.nameAt(name) != s.name && (s.calledSkill(name) || s.saysInstead(name, len(s.tokens))) {
				s.point(0, len(s.tokens), true)
				return Exclusion
			}
		}
	}
	return 0
}

// isDefinition reports whether the loaded paragraph is a list item in all but its marker: "**Shared state:** agents would ...".
func (s *scanner) isDefinition() bool {
	if kind, _ := s.cue(0, len(s.tokens)); kind != 0 {
		return false
	}
	term, rest, _ := strings.Cut(s.text[2:], "**")
	return s.zone.kind == Exclusion && rest != "" && (strings.HasSuffix(term, ":") || strings.HasPrefix(rest, ":"))
}

// row reads one line of a table. The header says which columns hold clauses; failing that, the first one does.
func (s *scanner) row(start int, line string) {
	if strings.Trim(line, "|-: ") == "" {
		return
	}
	header := s.columns == nil
	if header {
		s.columns = []Kind{}
	}
	column, announced := 0, false
	for cell := range strings.SplitSeq(line[1:], "|") {
		s.loadBody(start+1, start+1+len(cell))
		start += 1 + len(cell)
		switch {
		case header && (s.zone.use != 0 || s.list != 0):
			kind := s.classify().kind
			s.columns, announced = append(s.columns, kind), announced || kind == Exclusion
		case column < len(s.columns) && s.columns[column] != 0:
			s.markListed()
			s.item(s.columns[column])
		case s.zone.use == related && column == 0, s.list == Exclusion && len(s.tokens) == 1 && s.compound(0):
			s.relatedEntry()
		default:
			s.point(0, len(s.tokens), s.list == Exclusion)
		}
		column++
	}
	if header && !announced && len(s.columns) > 0 {
		clear(s.columns)
		s.columns[0] = s.list
	}
}
