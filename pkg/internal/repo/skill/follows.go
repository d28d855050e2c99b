package skill

import (
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/pointerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// force is how strongly a page points at a file.
type force uint8

const (
	// named is a file that is only spoken of, or that the agent is to write or leave alone.
	named force = iota
	// listed is a link, or a path in a list or a table, with no word on what to do with it.
	listed
	// referred is "see X", or a step that holds X.
	referred
	toRead
	toFollow
)

const (
	// nearWords is how far a verb may stand from the file that it speaks of.
	nearWords = 10
	// longestLabel is the most words before a link that are no sentence, as in "Naming rules:".
	longestLabel = 4
)

// pointing is what the words around a mention say.
type pointing struct {
	force force
	// aside says that the file is offered as further reading.
	aside bool
}

// useInPage decides what a page means by mentioning a file that is no script.
func (w *walk) useInPage(from *Resource, m mention) How {
	switch r := m.file; {
	case !r.External && r.isRepositorysPage() && !w.follows(from, m):
		return 0
	case !r.External && r.IsMarkdown():
		return Followed
	case !r.External && r.IsTest():
		return 0
	case !r.External && isPageName(r.Path) && (m.Link || from.pointerAt(m.Span).force >= referred):
		return Followed
	case r.External && !w.follows(from, m):
		return 0
	case r.External && isPageName(r.Path), r.mayHoldSteps() && from.pointerAt(m.Span).force == toFollow:
		return Followed
	}
	return data
}

// mayHoldSteps reports whether a file that is not named as a page could still be written as a runbook.
func (r *Resource) mayHoldSteps() bool {
	isData := r.holdsStrings() || r.isTable() || slices.Contains([]string{"", ".yaml", ".yml", ".xml"}, r.Ext())
	return isData && runnerOf(r.Path) == nil || r.IsHTML() || r.IsNotebook()
}

// isScriptTemplate reports whether a page is named like reset.sh.tmpl.
func (r *Resource) isScriptTemplate() bool {
	return isPageName(r.Path) && IsScriptName(strings.TrimSuffix(r.Path, path.Ext(r.Path)))
}

// follows reports whether a page points firmly enough at a file outside the skill's folder to make it the skill's.
// The further a file is from being the skill's own, the plainer the words must be.
func (w *walk) follows(from *Resource, m mention) bool {
	mayBeTheUsers := !from.spellsOut(m.Reference) && (!from.External || m.file.isGeneralPage())
	mayBeRunbook := isPageName(m.file.Path) || m.file.mayHoldSteps() && (m.file.Ext() == "" || w.isProjects())
	if mayBeTheUsers && !mayBeRunbook || m.file.IsDefinition() && from != w.Entry {
		return false
	}
	said := from.pointerAt(m.Span)
	if from.ordersInAnotherLanguage(m) {
		said.force = toFollow
	}
	switch {
	case mayBeTheUsers:
		return said.force == toFollow && !m.file.isGeneralPage() && !m.file.IsDefinition()
	case said.force == toFollow:
		return true
	case said.aside:
		return false
	case m.file.isGeneralPage() || from.isGeneralPage() || from.isRepositorysPage() || w.isAnothers(m.file) || m.file.IsDefinition():
		return said.force >= toRead
	case m.Link && from.text()[m.Span.Start] == '/': // A link from the repository's root is mostly for people on GitHub.
		return said.force >= toRead
	case from.External:
		return said.force >= referred
	default:
		return said.force >= listed || m.Anchored || from.text()[m.Span.Start] == '@'
	}
}

// ordersInAnotherLanguage reports whether the entry file, in neither English nor Chinese, says to follow an outside file.
func (r *Resource) ordersInAnotherLanguage(m mention) bool {
	return r == r.owner.Entry && m.file.External && r.Prose().SentenceAt(m.Span.Start).IsForeignOrder()
}

type pointerKey int

// pointerAt reads the words around a mention in a page.
func (r *Resource) pointerAt(span source.Span) pointing {
	return Once(r, pointerKey(span.Start), func() pointing { return readPointer(r.Prose(), span) })
}

func readPointer(page *prose.Page, span source.Span) pointing {
	doc, sentence := page.Doc, page.SentenceAt(span.Start)
	if sentence.Block == markdown.None || doc.InComment(span.Start) || page.Excuses(span.Start, prose.NotToDo) {
		return pointing{aside: true}
	}
	block, link := &doc.Blocks[sentence.Block], linkAround(doc, span)
	if block.Kind == markdown.Definition {
		if said := readUses(page, span); said.force > referred {
			return said
		}
	}
	before, after := sentence.Around(link)
	around := []phrase.Words{before}
	for _, lead := range page.LeadIns(sentence.Block) {
		if lead.Points() {
			around = append(around, lead.Own())
		}
	}
	heading := page.Opening(block.Section).Own()
	said := pointing{aside: pointerwords.Aside.In(after) || pointerwords.Aside.In(heading) || slices.ContainsFunc(around, pointerwords.Aside.In)}
	if pointerwords.FollowsIt.In(after[:min(len(after), nearWords)]) || isIncluded(doc.File, span) ||
		pointerwords.AsDescribed.Closes(before) && sentence.OrdersAt(sentence.Span.Start) && !said.aside {
		return pointing{force: toFollow}
	}
	for _, words := range around {
		if cue, found := lastCue(words); found {
			if cue == toRead && (pointerwords.ForDetail.In(before) || pointerwords.ForDetail.In(after)) {
				cue = referred
			}
			said.force, said.aside = cue, said.aside || cue == named
			return said
		}
	}
	switch {
	case pointerwords.Reads.Opens(heading):
		said.force = toRead
	case block.Item != nil && block.Item.Ordered || block.Kind == markdown.Definition:
		said.force = referred
	case block.Kind == markdown.Code:
	case block.Item != nil || block.Kind == markdown.TableRow:
		said.force = listed
	case link != span && (len(before) <= longestLabel || sentence.OrdersAt(link.Start) || pointerwords.Steps.In(sentence.Own())):
		said.force = listed // In any other sentence a link is part of a statement.
	}
	return said
}

// readUses returns the firmest of what is said around the links that take their destination from a definition.
func readUses(page *prose.Page, destination source.Span) (firmest pointing) {
	doc := page.Doc
	for _, link := range doc.Links {
		if link.Target.Len() == 0 && link.Destination == doc.File.Slice(destination) && doc.Blocks[link.Block].Kind != markdown.Definition {
			if said := readPointer(page, link.Span); said.force > firmest.force {
				firmest = said
			}
		}
	}
	return firmest
}

// isIncluded reports whether a page takes in the text of the one at a span. A page named in capitals, as a README is, is
// injected to be looked at.
func isIncluded(file *source.File, span source.Span) bool {
	lead, name := file.Text[:span.Start], path.Base(file.Slice(span))
	return source.HasSuffix(lead, ".. include:: ", "\ninclude::", `{% include "`) ||
		source.HasSuffix(lead, "!`cat ", "!`cat \"") && IsMarkdownName(name) && name == strings.ToLower(name)
}

// lastCue returns the force of the words that stand nearest to what they point at, at the end of a text. A verb that
// is far from there, or in an earlier clause, may be about something else.
func lastCue(words phrase.Words) (force, bool) {
	if pointerwords.Concerns.Closes(words) {
		return named, true
	}
	if len(words) > 0 && words[len(words)-1] == phrase.Break {
		words = words[:len(words)-1]
	}
	start, _ := words.Clause(len(words))
	clause, cue := words[max(start, len(words)-nearWords):], named
	switch {
	case pointerwords.Follows.In(clause) && !sees(clause):
		cue = toFollow
	case pointerwords.Reads.In(clause) && !sees(clause):
		cue = toRead
	}
	if cue == named && slices.ContainsFunc([]*phrase.List{pointerwords.Follows, pointerwords.Reads, pointerwords.Refers, pointerwords.Steps}, func(l *phrase.List) bool { return l.In(words) }) {
		cue = referred
	}
	return cue, cue != named
}

// sees reports whether a clause ends in "see" or the like, which then outweighs any verb before it.
func sees(clause phrase.Words) bool { return pointerwords.Sees.In(clause[max(len(clause)-3, 0):]) }

// linkAround returns the span of the whole link that a span is part of, or else the span itself.
func linkAround(doc *markdown.Document, span source.Span) source.Span {
	i := sort.Search(len(doc.Links), func(i int) bool { return doc.Links[i].Span.Start > span.Start })
	if i > 0 && doc.Links[i-1].Span.Contains(span.Start) {
		return doc.Links[i-1].Span
	}
	return span
}
