package trigger

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// block reads the table row, list item or paragraph that starts with a line.
func (s *scanner) block(start, indent int, line string) {
	if line[0] == '|' {
		s.row(start, line)
		return
	}
	if strings.Trim(line, "-*_= ") == "" {
		return
	}
	marker, ticked := markerLength(line), line[0] != '*' && tickOf(line) != 0
	span := between(start+marker, start+len(line))
	if marker > 0 || ticked || !isLabel(line) {
		span.End = s.blockEnd(span.End)
	}
	if !s.skims {
		s.tally.add(s.text[span.Start:span.End])
	}
	how := strict
	if s.zone.role != 0 || start < s.preamble || s.level <= 2 && marker == 0 && s.opensWithExclusionLabel(line) {
		how = ordinary
	}
	switch text := s.text[span.Start:span.End]; {
	case how == strict && s.open == 0 && !speaksOfSkill(text) && (marker > 0 || !s.announcesList(text)):
	case marker > 0, ticked && s.titleOf(line).kind == 0:
		s.listItem(span, indent, source.IsDigit(line[0]), how)
	case s.open != 0 && s.indent >= 0 && indent > s.indent: // A further paragraph of a list item.
		s.mentions(span, s.open == Exclusion)
	default:
		s.prose(span, how)
	}
}

func (s *scanner) announcesList(text string) bool { return isLabel(text) && s.titleOf(text).kind != 0 }

func (s *scanner) opensWithExclusionLabel(line string) bool {
	label, _, found := strings.Cut(line, ":")
	return found && triggerwords.Excluding.MayOpen(strings.TrimLeftFunc(label, isNumbering)) && s.titleOf(label).kind == Exclusion
}

// blockEnd moves past the lines that continue a paragraph or list item, and returns where the last of them ends.
func (s *scanner) blockEnd(end int) int {
	for s.at < len(s.text) {
		resume := s.at
		start, _, line := s.line()
		if line == "" || opensBlock(line) {
			s.at = resume
			break
		}
		end = start + len(line)
	}
	return end
}

// opensBlock reports whether a line starts something new, even with no blank line before it.
func opensBlock(line string) bool {
	isItem := markerLength(line) > 0 || tickOf(line) != 0
	hasBoldLabel := strings.HasPrefix(line, "**") && strings.Contains(line, ":")
	return isItem || hasBoldLabel || isFence(line) || strings.IndexByte("#|<", line[0]) >= 0 || strings.HasPrefix(line, "---")
}

func (s *scanner) markListed() {
	if s.zone.section > 0 {
		s.set.Sections[s.zone.section-1].Listed = true
	}
}

func (s *scanner) listItem(span source.Span, indent int, numbered bool, how mode) {
	s.markListed()
	if source.HasPrefix(s.text[span.Start:span.End], "[ ] ", "[x] ") {
		span.Start += len("[ ] ")
	}
	text := s.text[span.Start:span.End]
	switch {
	case s.open != 0 && s.indent >= 0 && indent > s.indent+1: // A detail of the item above.
		s.mentions(span, s.open == Exclusion)
	case s.open != 0 && endsInColon(text): // The items under it are the phrases.
		if kind := s.titleOf(text).kind; kind != 0 {
			s.open = kind
		}
		s.indent = -1
	case s.open == Trigger && numbered && s.zone.bulleted && s.indent < 0: // Steps, after the triggers were listed.
		s.mentions(span, false)
	case s.open != 0:
		s.indent, s.zone.bulleted = indent, !numbered && s.zone.role == listing
		s.item(span, s.open)
	case s.zone.role == relating && (s.relatedEntry(span) || indent > 1): // The entry is about that other skill.
		s.mentions(span, false)
	default:
		s.paragraph(span, 0, how)
		s.open, s.indent = s.announced, -1
	}
}

func endsInColon(text string) bool {
	text = strings.TrimRight(text, "*_ ")
	return source.HasSuffix(text, ":", "：")
}

func (s *scanner) prose(span source.Span, how mode) {
	text, before := s.text[span.Start:span.End], s.open
	s.open, s.indent = s.zone.kind, -1
	if isLabel(text) {
		if kind := s.labelKind(span, how); kind != 0 {
			s.open, s.zone.bulleted = kind, false
			return
		}
	}
	if s.open == Trigger && (isLabel(text) || endsInColon(text)) && triggerwords.OtherList.In(phrase.Split(text[max(strings.LastIndex(text, ". "), 0):])) {
		if s.open = 0; isLabel(text) {
			return
		}
	}
	if s.zone.kind == Exclusion && s.isDefinition(text) {
		s.markListed()
		s.item(span, max(before, s.zone.kind))
		return
	}
	if s.paragraph(span, s.zone.kind, how); s.announced != 0 {
		s.open = s.announced
	}
}

// labelKind returns the kind of the list that a line announces, if it is nothing but an announcement.
func (s *scanner) labelKind(span source.Span, how mode) Kind {
	text := s.text[span.Start:span.End]
	// Deep in a body a label may be about a technique, but only a skill is invoked.
	if how == strict && s.level > 2 && !triggerwords.Skill.In(phrase.Split(text)) && !strings.Contains(text, "invoke this") {
		return 0
	}
	kind := s.titleOf(text).kind
	accepted := kind == Exclusion || kind == Trigger && (how != strict || len(s.set.Sections) == 0)
	if standsAlone := endsInColon(text) || !strings.ContainsAny(text, ":："); accepted && standsAlone {
		return kind
	}
	if s.zone.kind != Trigger {
		return s.reversal(text)
	}
	for _, label := range s.sentences(span, ordinary)[:1] {
		if label.opensWith(triggerwords.ExceptionLabel, label.Span) || label.EndsInColon() && triggerwords.RefusalHeading.Opens(label.Own()) {
			return Exclusion
		}
		if end, ok := label.opens(triggerwords.Sends, label.Span); ok { // "Use the X skill when you need:"
			if n, ok := label.target(between(end, label.Span.End), false); ok && s.text[n.Start:n.End] != s.name && (n.skill || label.saysInstead(label.Span)) {
				s.addReference(n, true)
				return Exclusion
			}
		}
	}
	return 0
}

// reversal returns Trigger for a label such as "But do use it for:" among exclusions.
func (s *scanner) reversal(label string) Kind {
	if s.zone.kind != Exclusion || !endsInColon(label) {
		return 0
	}
	if said := phrase.Split(label); triggerwords.Reversal.Opens(said) && !slices.Contains(said, "instead") {
		return Trigger
	}
	return 0
}

// isDefinition reports whether a paragraph is a list item in all but its marker: "**Shared state:** agents would ...".
func (s *scanner) isDefinition(text string) bool {
	text, bold := strings.CutPrefix(text, "**")
	term, rest, _ := strings.Cut(text, "**")
	definesTerm := bold && rest != "" && (strings.HasSuffix(term, ":") || strings.HasPrefix(rest, ":"))
	return definesTerm && !endsInColon(text) && s.titleOf(term).kind == 0
}

// row reads one line of a table. The header says which columns hold phrases; failing that, the first one does.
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
		span := s.file.Trim(between(start+1, start+1+len(cell)))
		start += 1 + len(cell)
		switch {
		case header && (s.zone.role != 0 || s.open != 0):
			s.addColumn(cell)
			announced = slices.Contains(s.columns, Exclusion)
		case column < len(s.columns) && s.columns[column] != 0:
			s.markListed()
			s.item(span, s.columns[column])
		case s.zone.role == relating && column == 0, s.open == Exclusion && isOneName(strings.TrimSpace(cell)):
			s.relatedEntry(span)
		default:
			s.mentions(span, s.open == Exclusion)
		}
		column++
	}
	if header && !announced && len(s.columns) > 0 {
		clear(s.columns)
		s.columns[0] = s.open
	}
}

// addColumn reads a cell of a table's header.
func (s *scanner) addColumn(cell string) {
	kind, said := s.titleOf(cell).kind, phrase.Split(cell)
	switch {
	case len(s.columns) == 0:
	case s.columns[0] == Trigger && (triggerwords.Sends.Opens(said) && triggerwords.Case.In(said) || kind == 0 && triggerwords.Case.Closes(said)): // "Use this when | Use X when".
		kind = Exclusion
	case s.columns[0] != Trigger && triggerwords.Instead.In(said): // "Request | Use instead".
		s.columns[0], kind = Exclusion, 0
	}
	s.columns = append(s.columns, kind)
}

func isOneName(text string) bool {
	return strings.ContainsAny(text, "-:") && !strings.Contains(text, " ")
}
