package gate

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// RequiresReading reports whether the mention of another page at an offset says to read it whatever the task is, or
// before anything risky. A page for one case or one subject sets no rules for the others.
func RequiresReading(page *prose.Page, offset int) bool {
	s := page.SentenceAt(offset)
	at := Place{page, s.Block}
	if !at.inBody() || at.block().Kind == markdown.TableRow {
		return false
	}
	heading := at.heading()
	isGeneral := at.holdsRules() || len(particular(heading)) <= 1 || gatewords.ConfirmHeading.In(heading) || gatewords.RequiredReading.In(heading)
	if !isGeneral && !gatewords.Always.In(s.Own()) && !gatewords.Deletion.In(heading) {
		return false
	}
	said := append(page.LeadIns(s.Block), s, page.Opening(at.block().Section))
	return slices.ContainsFunc(said, saysToRead) && !slices.ContainsFunc(said[:len(said)-1], isForOneSubject)
}

func saysToRead(s *prose.Sentence) bool {
	for m := range gatewords.RequiredReading.All(s.Own()) {
		if !gatewords.ReadAccess.Opens(s.Own()[m.Start:]) {
			return true
		}
	}
	return false
}

func isForOneSubject(s *prose.Sentence) bool {
	words := s.Words()
	for m := range gatewords.Occasion.All(s.Own()) {
		_, end := words.Clause(m.End)
		occasion := words[m.End:end]
		if read, found := gatewords.Reads.Find(occasion); found {
			occasion = occasion[:read.Start]
		}
		if t := topicOf(occasion); len(particular(occasion)) > 0 && !t.harm && !t.deletion && len(t.effects) == 0 && !gatewords.Mutation.In(occasion) &&
			!gatewords.AnyWork.Is(particular(occasion)) {
			return true
		}
	}
	return false
}
