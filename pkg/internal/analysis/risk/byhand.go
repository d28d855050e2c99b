package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// This file tells the steps that a person takes, mostly in a web page, from those of the agent.

// byHandTests each show that an order in plain words is for a person.
var byHandTests = []func(step) bool{step.followsMenus, step.isInConsole, step.isInWalkthrough, step.getsOwnCredential}

// isByHand reports whether a step is one that a person takes. What is printed, paid or published is never left to them.
func (t step) isByHand() bool {
	if t.match.Effect == action.Reveal || t.match.Effect.Kind() == action.Irreversible {
		return false
	}
	return slices.ContainsFunc(byHandTests, func(holds func(step) bool) bool { return holds(t) })
}

// menuPath is a way through the menus of a page, as in "Settings > Access".
var menuPath = pattern(`\b(?:at|in|under|to|from|via) (?:the )?[*_]*[A-Z][\w &]*[*_]* (?:>|→|›) [*_]*[A-Z]`)

func (t step) followsMenus() bool {
	return menuPath().MatchString(t.sentence.Text()) && !namesRealFile(t.sentence.Text()) && !t.drivesBrowser()
}

func (t step) isInConsole() bool {
	return stepwords.InConsole.In(t.Rest) && !stepwords.ByProgram.In(t.sentence.Own()) && !t.isOnData() && !t.drivesBrowser()
}

// drivesBrowser reports whether the page has the agent work in web pages itself.
func (p *page) drivesBrowser() bool {
	for range p.prose.Find(stepwords.DrivesBrowser) {
		return true
	}
	return false
}

// isInWalkthrough reports whether a step on a credential stands among steps in a web page, or is their heading.
// Any other step must come just after a click.
func (t step) isInWalkthrough() bool {
	const around = 4
	onCredential := t.match.Effect.Kind() == action.Secrets
	isHeading := t.block().Kind == markdown.Heading
	from, to := max(t.index-around, 0), min(t.index+around, len(t.doc.Blocks))
	if isHeading {
		from, to = t.index, min(t.index+2*around, t.doc.SectionEnd(t.index))
	}
	for i := from; i < to; i++ {
		other := site{t.page, i}
		isRelated := isHeading || other.block().Item != nil && other.block().Section == t.block().Section
		switch {
		case !isRelated:
		case onCredential && stepwords.Walkthrough.Opens(other.opening()):
			return lexicon.Person.In(other.opening()) || !t.writesFile()
		case !isHeading && i == t.index-1 && (stepwords.Clicks.Opens(other.opening()) || menuPath().MatchString(t.file.Slice(other.block().Span))):
			return !t.drivesBrowser()
		}
	}
	return false
}

// writesFile reports whether a step among those in a web page is one in a file, on a page that gives no other work on files.
func (t step) writesFile() bool {
	return t.isOnData() && t.match.Effect == action.Store && namesRealFile(t.sentence.Text())
}

// getsOwnCredential reports whether a credential is made or changed in the reader's own account.
func (t step) getsOwnCredential() bool {
	if t.match.Effect == action.Issue {
		return stepwords.ByHand.In(t.sentence.Words()) || t.under(stepwords.SetupHeading)
	}
	return t.match.Effect.Kind() == action.Secrets && stepwords.OnPage.In(t.sentence.Own()) && !namesRealFile(t.sentence.Text())
}

// isHeadedForPerson reports whether a heading above the block leaves its section to a person.
func (s site) isHeadedForPerson() bool { return s.under(stepwords.PersonsHeading) || s.isHandedOver() }

// isHandedOver reports whether a sentence of the page sends the user to a section around the block, by its heading.
func (s site) isHandedOver() bool {
	if s.handedOver == nil {
		s.handedOver = []phrase.Words{}
		for m := range s.prose.Find(stepwords.HandsSection) {
			own := m.Sentence.Own()
			if cue, ok := stepwords.HandsSection.Find(own); ok && !lexicon.Forbids.In(own[:cue.Start]) {
				s.handedOver = append(s.handedOver, own[cue.End:])
			}
		}
	}
	for h := s.block().Section; len(s.handedOver) > 0 && h != markdown.None && !s.prose.IsTitle(h); h = s.doc.Blocks[h].Section {
		heading := s.prose.Opening(h).Own()
		if slices.ContainsFunc(s.handedOver, func(named phrase.Words) bool {
			return len(named) > len(heading) && slices.Equal(named[:len(heading)], heading) && slices.Contains([]string{"section", "above", "below"}, named[len(heading)])
		}) {
			return true
		}
	}
	return false
}

// readClick takes a button at its word, on a page that has the agent work in a browser.
func (p *page) readClick(at int) {
	s, ok := p.siteAt(at)
	if !ok || s.block().Kind != markdown.Paragraph || !p.afford(at, sentenceCost) {
		return
	}
	sentence := p.prose.SentenceAt(at)
	verb := sentence.WordAt(at)
	a, titled := action.Titled(slices.DeleteFunc(slices.Clone(sentence.Words()[verb:]), func(word string) bool { return word == "button" }))
	if !titled || !stepwords.Presses.Closes(sentence.Words()[:verb]) || p.hasOperation(sentence.Span) || s.under(stepwords.AdviceHeading) {
		return
	}
	if m := a.Judge(); m.Stands() && m.Weight > action.Slight && p.drivesBrowser() {
		m.Name, m.Span = strings.Join(slices.Concat(a.Verb, a.Object), " "), sentence.Span
		s.report(Operation{Match: m, Prose: true, verb: sentence.SpanOf(phrase.Match{Start: verb - 1, End: verb}).Start}, false)
	}
}
