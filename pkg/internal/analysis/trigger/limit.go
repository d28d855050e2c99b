package trigger

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// Limits is what a skill leaves alone without a cue that announces an exclusion: work that it hands to another skill,
// cannot do, or calls out of scope. They are too loosely worded to route by, so only a count of exclusions needs them.
type Limits struct {
	// Exclusions are the stated ones, and then the limits.
	Exclusions []Phrase
	// Hint is the first text that may set a request apart, but not for certain, such as "it does not retry".
	Hint source.Span
}

// LimitsOf reads the limits of a definition whose entry file is at hand. Its siblings are those of a registry.
func LimitsOf(d *registry.Definition, doc *skill.Document, siblings *registry.Registry) Limits {
	l := limits{scanner: scanner{reader: newReader(doc)}, stated: OfOpened(d, doc).Exclusions, siblings: siblings, place: inSummary}
	l.name = strings.ToLower(d.Name)
	if l.load(doc.Field("description"), Description) {
		l.read(between(0, len(l.text)))
	}
	l.passage = passage{text: doc.File.Text[:doc.Body.End], origin: Body}
	l.walk(doc.Body.Start)
	return Limits{slices.Concat(l.stated, l.set.Exclusions), l.hint}
}

// place says how far a part of a skill is about where the skill stops.
type place uint8

const (
	// inWork is the instructions, where a limit has to name a skill or its scope.
	inWork place = iota
	// inSummary is the description, the text under the title, an overview or a list of related skills.
	inSummary
	// inBoundary is a section such as Scope, Limitations or When to Use.
	inBoundary
	// inRefusals is a section in which every item is left alone.
	inRefusals
)

// limits is the state of one search for limits.
type limits struct {
	scanner
	siblings *registry.Registry
	stated   []Phrase
	hint     source.Span

	// signs are those of the sentence that is being read.
	signs uint8

	// place is that of the open section, which the next heading of its level ends.
	place      place
	placeLevel int
	// amongSkills says that the section's heading speaks of skills, and choosing that it says when to use this one.
	amongSkills, choosing bool
	// scoping says that the latest heading is no more than a name for the skill's scope, such as Boundaries.
	scoping bool
	// routes says that the section, or a label in it, shares requests out among skills.
	routes bool
	// ownListed says that the section has listed the skill's own occasions, and otherLabel that a label named something else.
	ownListed, otherLabel bool
	// refusing says that a label announced the list that is open, whose items have listIndent.
	refusing   bool
	listIndent int
	// ownSide has the words by which the section calls the skill's subject, if it weighs that against others, and
	// otherSide those of the others that its heading names. The next heading of sideLevel ends it.
	ownSide, otherSide []string
	sideLevel          int
	// inItem says that a list item is being read.
	inItem bool
	// numbered says that the item has a number, and inSteps that a heading of stepLevel made the section a procedure.
	numbered, inSteps bool
	stepLevel         int
	// inTable says that a table's header was read. requestColumn is the place, from 1, of its requests.
	inTable       bool
	requestColumn int
	// allLeft says that every request in that column is left alone.
	allLeft bool
	// divides says that the open table gives a row to "this skill", and so shares work out among it and others.
	divides bool
}

// The signs that a text may hold a limit of some form. Most sentences have none, and are never split into words.
const (
	signOutside = 1 << iota
	signUnable
	signDenial
	signHandsOver
	signPicks
	signYields
	signSkill
	signElsewhere
)

// signWords has a list for each sign, in their order.
var signWords = keywordsOf([]*phrase.List{
	triggerwords.Unoffered, triggerwords.Unable, triggerwords.Denial, triggerwords.HandsOver,
	triggerwords.Picks, triggerwords.Pairs, triggerwords.Skill, triggerwords.Elsewhere,
})

func (l *limits) walk(from int) {
	for l.at = from; l.at < len(l.text) && l.bytesRead < maxBytesRead; {
		start, indent, line := l.line()
		if l.placeLevel == 0 && start > from+maxPreamble {
			l.place = inWork
		}
		switch l.inTable = l.inTable && strings.HasPrefix(line, "|"); {
		case line == "":
		case line[0] == '#' && indent < 4 && headingLevel(line) > 0:
			l.enter(start, line, headingLevel(line))
		case isTag(line):
			l.enter(start, line, 2)
		case isFence(line):
			l.skipFence(line)
			l.refusing = false
		case strings.HasPrefix(line, "<!--"):
			l.skipPast(start, "-->")
		case line[0] == '|':
			l.tableRow(between(start, start+len(line)))
		default:
			marker := markerLength(line)
			l.numbered = marker > 0 && source.IsDigit(line[0]) || l.numbered && indent > 1
			l.textBlock(between(start+marker, l.blockEnd(start+len(line))), indent, marker > 0)
		}
	}
}

// isTag reports whether a line is one tag, such as <out_of_scope> or its end, which some authors write for a heading.
func isTag(line string) bool {
	return line[0] == '<' && strings.IndexAny(line, " >") == len(line)-1 && !source.HasPrefix(line, "<br", "<details", "</details")
}

// enter reads a heading.
func (l *limits) enter(start int, line string, level int) {
	found, title := inWork, strings.TrimLeftFunc(line, isNumbering)
	if strings.HasPrefix(line, "</") {
		line, title = "", ""
	}
	l.refusing, l.listIndent = false, -1
	var said phrase.Words
	if triggerwords.TellingHeading.Keywords().Any(line, 1) {
		said = phrase.Split(title)
		found = placeUnder(said, level)
	}
	if !l.inSteps || level <= l.stepLevel {
		l.inSteps, l.stepLevel = level > 1 && triggerwords.Procedure.In(said), level
	}
	l.scoping = found == inBoundary && (len(said) <= 2 || HasHan(title) && len(title) <= len("能力边界")) && !triggerwords.TriggerTitle.Opens(said)
	if level <= l.sideLevel {
		l.ownSide, l.otherSide, l.sideLevel = nil, nil, 0
	}
	isRefusal := l.leavesSubject(title, level) || l.refuses(title, level <= 2 || l.place >= inBoundary)
	isRefusal = isRefusal || triggerwords.Instead.In(said) && l.namesSibling(between(start, start+len(line)))
	if l.level = level; isRefusal {
		found = inRefusals
	}
	if l.hint.Len() == 0 && (found == inRefusals || triggerwords.WhenNot.In(said)) {
		l.hint = between(start, start+len(line))
	}
	switch {
	case level == 1 && l.placeLevel == 0 && (found < inBoundary || strings.Contains(l.name, strings.Join(said, "-"))): // The title.
	case level > l.placeLevel && l.placeLevel > 1 && found == inWork && l.place >= inBoundary: // A part of the open section.
		l.place = inBoundary
	default:
		l.place, l.placeLevel, l.ownListed, l.otherLabel = found, level, false, false
		l.amongSkills, l.choosing = triggerwords.Skill.In(said), triggerwords.TriggerTitle.Is(said)
		l.routes = found != inWork && triggerwords.RoutingHeading.In(said)
	}
}

func placeUnder(heading phrase.Words, level int) place {
	switch {
	case lexicon.StepLabel.Opens(heading), triggerwords.ConductHeading.In(heading):
		return inWork
	case triggerwords.RefusalHeading.In(heading) && !lexicon.Condition.Opens(heading):
		return inRefusals
	case triggerwords.BoundaryHeading.In(heading) && (level <= 2 || triggerwords.Title.Is(heading)):
		return inBoundary
	case triggerwords.SummaryHeading.In(heading), triggerwords.BoundaryHeading.Closes(heading):
		return inSummary
	}
	return inWork
}

// textBlock reads a paragraph or a list item.
func (l *limits) textBlock(span source.Span, indent int, listed bool) {
	text := l.text[span.Start:span.End]
	if source.HasPrefix(text, "[ ] ", "[x] ") { // A check of the work.
		return
	}
	if listed && (l.refusing || l.place == inRefusals && !l.otherLabel) && !endsInColon(text) {
		if l.listIndent < 0 {
			l.listIndent = indent
		}
		if indent == l.listIndent {
			l.addItem(span)
		}
		if indent >= l.listIndent {
			return
		}
	}
	l.refusing, l.listIndent, l.inItem = false, -1, listed
	l.ownListed = l.ownListed || listed && !l.otherLabel
	if !listed && l.place != inWork && endsInColon(text) {
		said := phrase.Split(text)
		l.routes = l.routes || (l.amongSkills || l.place >= inBoundary) && triggerwords.HandsOver.In(said) && !triggerwords.Cooperation.In(said)
		l.otherLabel = l.otherLabel || triggerwords.Reversal.Opens(said)
	}
	count := len(l.set.Exclusions)
	if !listed && indent == 0 && isLabel(text) && (l.leavesSubject(strings.TrimLeftFunc(text, isNumbering), l.level+1) || l.refuses(text, l.place >= inBoundary)) && !l.isStated(span) {
		l.refusing, l.otherLabel = true, l.place != inRefusals
	} else if l.place != inWork || l.holds(triggerwords.TellingStep.Keywords, span) || !l.numbered && mayPoint(text, listed) {
		l.read(span)
	}
	switch {
	case !listed || l.place == inWork || len(l.set.Exclusions) > count:
	case l.scoping && isLack(text):
		l.addItem(span)
	case l.routes || source.Contains(text, " instead for ", " instead when ", " instead if "):
		l.routedItem(span)
	}
}

// isLack reports whether an item in a statement of scope is crossed out, or opens with "Not" or "No".
func isLack(text string) bool {
	said := phrase.Split(text)
	isRule := len(said) > 0 && said[0] == "no" && source.Contains(text, ". ", ".** ") // "No guessing. Ask first."
	return tickOf(text) == Exclusion || triggerwords.Lacks.Opens(said) && !isRule && !triggerwords.FalseCue.Opens(said)
}

// routedItem records what a list item says beside the sibling that it opens with, whatever joins the two.
func (l *limits) routedItem(span source.Span) {
	to, named := l.otherSkill(span)
	request := undecorated(l.text, between(to.after, span.End))
	if named && to.Start-span.Start <= len("Use the **`/") && strings.Count(l.text[request.Start:request.End], " ") > 1 && !triggerwords.Cooperation.In(phrase.Split(l.text[span.Start:span.End])) {
		l.addItem(request)
	}
}

// mayPoint is a quick test for "Maps: use `geo-maps`" and the like, whose words are too common to look for.
func mayPoint(text string, listed bool) bool {
	return source.HasPrefix(text, "For ", "If ", "Use `") || listed && (source.HasSuffix(text, "`", "`.", "`**") || strings.Contains(text, "→"))
}

// addItem records a list item or a table cell, all of which is left alone.
func (l *limits) addItem(span source.Span) {
	if all := l.sentences(undecorated(l.text, span), ordinary); len(all) > 0 && !l.isStated(span) && (l.refusing || tickOf(l.text[span.Start:span.End]) != Trigger) {
		all[0].add(between(all[0].Span.Start, all[0].adviceStart(all[0].Span, comma|semicolon|colon|dash)), Exclusion, Phrase{Listed: true})
	}
}

// isStated reports whether some text holds an exclusion that was read already.
func (l *limits) isStated(span source.Span) bool {
	if len(l.stated) == 0 {
		return false
	}
	span = l.inFile(span)
	return slices.ContainsFunc(l.stated, func(p Phrase) bool { return p.Span.Start < span.End && span.Start < p.Span.End })
}

// tableRow reads a line of a table. A routing table has a column of requests, and names a skill in a later one.
func (l *limits) tableRow(line source.Span) {
	text := l.text[line.Start:line.End]
	if !l.inTable {
		l.inTable, l.divides = true, l.dividesWork(line)
		l.requestColumn, l.allLeft = l.columnOfRequests(text)
		return
	}
	if l.divides && l.requestColumn <= 0 {
		l.sharedRow(line)
	}
	if l.requestColumn <= 0 || strings.Trim(text, "|-: ") == "" {
		return
	}
	var request source.Span
	start, goesElsewhere := line.Start, l.allLeft
	for i, cell := range strings.Split(text, "|") {
		span := l.file.Trim(between(start, start+len(cell)))
		if start += len(cell) + 1; i == l.requestColumn {
			request = span
		} else if i > l.requestColumn && (source.HasPrefix(strings.TrimLeft(cell, "* "), "Yes", "This skill") || tickOf(cell) == Trigger) {
			break
		} else if to, ok := l.otherSkill(span); ok && i > l.requestColumn && to.Start-span.Start < len("No - use the **`") && !strings.Contains(l.text[to.Start:to.End], "/") {
			goesElsewhere = true
		} else if i == l.requestColumn+1 && (l.isOtherSide(cell) || triggerwords.Outside.Opens(phrase.Split(cell)) || l.choosing && (source.HasPrefix(strings.Trim(cell, "* ")+",", "No,", "No -", "No —", "No*") || tickOf(cell) == Exclusion)) {
			goesElsewhere = true
		}
	}
	if goesElsewhere {
		l.addItem(request)
	}
}

// columnOfRequests finds it in a table's header, and reports whether all of them are left alone.
func (l *limits) columnOfRequests(header string) (column int, allLeft bool) {
	at, mayRoute := strings.Index(header, "nstead"), l.place != inWork || l.otherSide != nil || triggerwords.Skill.Keywords().Any(header, 1)
	if l.refusing || l.place == inRefusals {
		return 1, true
	} else if at < 0 && !mayRoute && !l.amongSkills {
		return 0, false
	}
	cells := strings.Split(header, "|")
	column = slices.IndexFunc(cells, func(cell string) bool { return triggerwords.RequestColumn.In(phrase.Split(cell)) })
	switch isPair := strings.Count(header, "|") == 3; {
	case strings.Count(header[:max(at, 0)], "|") > 1: // "Need | Use instead".
		return 1, isPair && column == 1 && !strings.Contains(strings.TrimSpace(cells[1]), " ") && triggerwords.Sends.Opens(phrase.Split(cells[2]))
	case isPair && (l.amongSkills || l.place >= inBoundary) && l.opposes(cells[1], cells[2]):
		return 2, true
	case !mayRoute:
		return 0, false
	}
	return column, false
}

// dividesWork reports whether the table under a header routes requests or has a cell for "this skill", and is no sequence of stages.
func (l *limits) dividesWork(header source.Span) bool {
	divides := l.routes
	for end := header.End; !divides && strings.HasPrefix(l.text[end:], "\n|"); {
		row, _, _ := strings.Cut(l.text[end+1:], "\n")
		end += 1 + len(row)
		divides = strings.Contains(row, "his skill") && source.Contains(strings.ToLower(strings.ReplaceAll(row, "*", "")), "| this skill |", "(this skill)")
	}
	return divides && !triggerwords.Sequence.In(phrase.Split(l.text[header.Start:header.End]))
}

// sharedRow records the work in a row that belongs to another skill: the longest cell beside the one that names it.
func (l *limits) sharedRow(line source.Span) {
	var work source.Span
	text, start, owned := l.text[line.Start:line.End], line.Start, false
	for cell := range strings.SplitSeq(text, "|") {
		span := l.file.Trim(between(start, start+len(cell)))
		start += len(cell) + 1
		if n, ok := l.nameAt(span); ok && l.isOtherSkill(n) {
			owned = true
		} else if span.Len() > work.Len() {
			work = span
		}
	}
	if owned && work.Len() > 0 && !triggerwords.ThisSkill.InText(text) {
		l.addItem(work)
	}
}
