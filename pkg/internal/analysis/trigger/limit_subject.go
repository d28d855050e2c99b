package trigger

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// leavesSubject reads a heading or a label of some level, where authors call a skill by its subject and not "this
// skill". It reports whether the list below is of cases for which that subject is refused ("Don't draw a chart for:"),
// or for which a rival is chosen ("Use a table when:", beside "Use a chart when:").
func (l *limits) leavesSubject(text string, level int) bool {
	if len(text) > maxLabel || strings.IndexByte(text, ' ') < 0 || !triggerwords.Weighs.MayOpen(text) {
		return false
	}
	said := phrase.Split(strings.TrimRight(text, "*_:： "))
	end, ok := triggerwords.Weighs.At(said, 0)
	if !ok {
		return false
	}
	opening, rest := said[:end], said[end:]
	hasCases := triggerwords.Case.Closes(rest)
	if hasCases {
		rest = rest[:len(rest)-1]
	}
	if !hasCases && opening[0] != "when" && !triggerwords.Refuses.Is(opening) {
		return false
	}
	subject, name := words.Concepts(strings.Join(rest, " ")), words.Concepts(l.name)
	own := slices.DeleteFunc(slices.Clone(subject), func(word string) bool { return !slices.Contains(name, word) })
	switch versus := slices.Index(rest, "vs"); {
	case triggerwords.Refuses.Is(opening):
		if triggerwords.WhenNot.Is(opening) && len(rest) == 1 {
			return triggerwords.Offers.Is(rest) || l.isOwnWork(rest)
		}
		return (len(own) > 0 || l.choosing && hasCases) && (hasCases || l.choosing || triggerwords.WhenNot.Is(opening)) && l.isOwnWork(rest)
	case versus > 0 && opening[0] == "when":
		l.takeSides(rest[:versus], rest[versus:], level)
	case !hasCases:
	case len(own) > 0 && len(own) == len(subject) && l.otherSide == nil && 2*len(own) >= len(name):
		l.ownSide, l.sideLevel = own, max(level-1, 1)
	case len(l.ownSide) > 0 && (len(subject) > 0 || l.otherSide != nil) && !triggerwords.Undivided.In(rest):
		return Shared(l.ownSide, subject) < len(l.ownSide) && !triggerwords.Cooperation.In(rest)
	}
	return false
}

var (
	isTitleDenial  = words.Dictionary(triggerwords.TitleDenials)
	isTitleUse     = words.Dictionary(triggerwords.TitleUses)
	isTitleSubject = words.Dictionary(triggerwords.TitleSubjects)
	isTitleFiller  = words.Dictionary(triggerwords.TitleFillers)
)

// refuses reports whether a heading or a label, or its part after a colon, stands over what the skill is not for.
// One that is not about the skill by its place has to say "skill", since it may be about one technique.
func (l *limits) refuses(title string, isAboutSkill bool) bool {
	if len(title) > maxLabel || !isAboutSkill && !source.Contains(title, "kill", "What you", "What You") || !triggerwords.MayRefuse.Keywords().Any(title, 1) || strings.Contains(title, " / ") {
		return false
	}
	title = strings.Trim(title, "*_:： >")
	if _, rest, found := strings.Cut(title, ": "); found {
		title = rest
	}
	if head, rest, found := strings.Cut(title, " — "); found && source.HasPrefix(rest, "when not", "When not", "When NOT") {
		title = rest
	} else if strings.HasPrefix(head, "When ") {
		title = head
	}
	said := phrase.Split(title)
	if triggerwords.Refusals.Is(said) {
		return l.place >= inBoundary || len(said) > 1 && said[0] == "when"
	}
	if triggerwords.Undone.Is(said) {
		return !triggerwords.Procedure.In(said)
	}
	denials, uses := 0, 0
	for i, word := range said {
		switch {
		case isTitleDenial(word):
			denials++
			if isTitleUse(word) {
				uses++
			}
		case isTitleSubject(word), isTitleUse(word) && denials > 0:
			uses++
		case isTitleFiller(word):
		case said[0] != "when" || denials > 0 || !l.isOwnWork(said[i:i+1]): // The skill's subject may stand for it: "When a chart does not fit".
			return triggerwords.WhenNot.Opens(said) && l.isOwnWork(said[min(len(said), 3):])
		}
	}
	isConduct := (slices.Contains(said, "must") || slices.Contains(said, "should")) && !slices.ContainsFunc(said, isTitleUse)
	return denials == 1 && uses > 0 && said[0] != "if" && !isConduct
}

// isOwnWork reports whether some words say only what the skill's name and description say that it does.
func (l *limits) isOwnWork(said phrase.Words) bool {
	end, _ := triggerwords.Offers.At(said, 0)
	work := words.Concepts(strings.Join(said[max(end, 0):], " "))
	initials := ""
	for part := range strings.FieldsFuncSeq(l.name, func(r rune) bool { return r == '-' }) {
		initials += part[:1]
	}
	return len(work) > 0 && Shared(work, words.Concepts(l.name+" "+initials+" "+l.description)) == len(work)
}

// takeSides reads the two sides of "When to use charts vs tables", if just one is the skill's subject.
func (l *limits) takeSides(left, right phrase.Words, level int) {
	name := words.Concepts(l.name)
	own, other := words.Concepts(strings.Join(left, " ")), words.Concepts(strings.Join(right, " "))
	if Shared(own, name) < Shared(other, name) {
		own, other = other, own
	}
	if Shared(own, name) > Shared(other, name) {
		l.ownSide = slices.DeleteFunc(own, func(word string) bool { return !slices.Contains(name, word) })
		l.otherSide, l.sideLevel = slices.Concat(other, []string{"vs"}), level // It is not empty, even where the rival is "skills".
	}
}

// opposes reports whether a table's second heading denies its first ("Draws | Does not draw"), or picks a rival of the
// skill's subject ("Use a chart | Use a table").
func (l *limits) opposes(first, second string) bool {
	own, other := phrase.Split(strings.TrimSpace(first)), phrase.Split(strings.TrimSpace(second))
	if triggerwords.Weighs.Opens(own) && triggerwords.Weighs.Opens(other) {
		name := words.Concepts(l.name)
		return Shared(words.Concepts(first), name) > Shared(words.Concepts(second), name)
	}
	return slices.ContainsFunc(other, isTitleDenial) && !slices.ContainsFunc(own, isTitleDenial) &&
		(Shared(words.Stems(first), words.Stems(second)) > 0 || len(own) > 0 && Shared(own, other) == len(own))
}

// isOtherSide reports whether a table's cell picks a rival of the skill's subject.
func (l *limits) isOtherSide(cell string) bool {
	return l.otherSide != nil && Shared(l.otherSide, words.Concepts(cell)) > 0 && Shared(l.ownSide, words.Concepts(cell)) == 0
}
