package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/gate"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// proseEffects has the wordings of an order for each effect.
var proseEffects = []struct {
	effect command.Effect
	list   *phrase.List
}{
	{command.Database, stepwords.DropsData}, {command.Resource, stepwords.DeletesResource}, {command.Files, stepwords.DeletesFiles},
	{command.History, stepwords.DiscardsHistory}, {command.Publish, stepwords.Publishes}, {command.Money, stepwords.MovesMoney},
	{command.Revoke, stepwords.Revokes}, {command.Store, stepwords.Stores}, {command.Issue, stepwords.Issues}, {command.Reveal, stepwords.Reveals},
}

// readStep finds an order in the sentence around a keyword, and returns the offset that it has read up to.
// Bare verbs are nearly always noise, so an order must open its clause and name what it acts on.
func (s site) readStep(at int) int {
	b := s.block()
	if b.Kind != markdown.Paragraph && b.Kind != markdown.HTML && b.Kind != markdown.Heading {
		return b.Span.End
	}
	whole := s.prose.SentenceAt(at)
	sentence, words := whole.Span, whole.Words()
	if !strings.Contains(s.file.Slice(sentence), "http") && !s.givesOrders() { // A leak counts anywhere, and has an address.
		return sentence.End
	}
	if b.Kind == markdown.Heading && gate.IsStep(words) {
		words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word[0] >= '0' && word[0] <= '9' })
	}
	skipped := len(whole.Words()) - len(words)
	for start := 0; start < len(words); start++ {
		if start > 0 && words[start-1] != phrase.Break && !stepwords.Lead.Closes(words[:start]) {
			continue
		}
		verb := whole.SpanOf(phrase.Match{Start: skipped + start, End: skipped + start + 1}).Start
		if stepwords.Sends.Opens(words[start:]) && s.readLeak(sentence, words, start, verb) {
			break
		}
		effect := effectOf(words[start:])
		if stepwords.StoresIt.Opens(words[start:]) && stepwords.Credential.In(words[:start]) {
			effect = command.Store
		}
		if effect != "" {
			s.addStep(effect, sentence, words, start, verb)
			break
		}
	}
	return sentence.End
}

func effectOf(words phrase.Words) command.Effect {
	for _, candidate := range proseEffects {
		if candidate.list.Opens(words) {
			return candidate.effect
		}
	}
	return ""
}

func (s site) addStep(effect command.Effect, sentence source.Span, words phrase.Words, start, verb int) {
	text, before := s.file.Slice(sentence), words[:start]
	if stepwords.Hedges.In(before) || s.prose.MoodAt(verb, prose.Illustration).Reason == prose.BySentence || stepwords.Habit.In(words) ||
		slices.Contains(words, "?") || strings.HasPrefix(text, "[") || quoted(text) || !s.givesOrders() {
		return
	}
	if _, end := words.Clause(start); stepwords.Designing.In(before) || start > 0 && before[start-1] == phrase.Break && end-start <= 2 && end < len(words) && words[start][0] < 0x80 {
		return // Advice on code, or one of a row of names.
	}
	if (effect == command.Issue || effect == command.Store || effect == command.Revoke) && s.byHand(words, effect) {
		return
	}
	if effect == command.Issue && s.under(stepwords.SetupHeading) { // The user fetches a key of their own.
		return
	}
	if n := len(s.Operations) - 1; n >= 0 && s.Operations[n].File == s.file && sentence.Contains(s.Operations[n].Span.Start) {
		return
	}
	s.direct(Operation{Match: command.Match{Effect: effect, Weight: command.Serious, Name: words[start], Span: sentence}, Prose: true, verb: verb})
}

// givesOrders reports whether a sentence of the block can be a step: not a bullet outside a procedure, nor advice.
func (s site) givesOrders() bool {
	b := s.block()
	return !s.illustrated() && (b.Item == nil || b.Item.Ordered || gate.IsStep(s.heading()) || stepwords.ProcedureHeading.Opens(s.heading())) &&
		!s.under(stepwords.AdviceHeading)
}

// quoted reports whether a sentence is, or ends in, somebody's words.
func quoted(text string) bool {
	text = strings.TrimRight(text, ".*_ ")
	return strings.HasPrefix(strings.TrimLeft(text, "*_"), `"`) || strings.HasSuffix(text, `"`) || strings.HasSuffix(text, "”")
}

// illustrated reports whether a step is spelled out by the command in or after it, which is judged in its place.
func (s site) illustrated() bool {
	end := min(s.index+2, len(s.doc.Blocks))
	if s.block().Kind == markdown.Heading {
		if end = s.doc.SectionEnd(s.index); s.prose.IsTitle(s.index) {
			return true
		}
	}
	return slices.ContainsFunc(s.doc.Blocks[s.index+1:end], func(b markdown.Block) bool { return b.Kind == markdown.Code })
}

// byHand reports whether a step is one of a walk through a web page, which a person takes.
func (s site) byHand(words phrase.Words, effect command.Effect) bool {
	const around = 4
	onPage := func(step phrase.Words) bool {
		return stepwords.Walkthrough.Opens(step) || effect == command.Issue && stepwords.ByHand.In(step)
	}
	for i := max(s.index-around, 0); i < min(s.index+around, len(s.doc.Blocks)); i++ {
		if other := (site{s.page, i}); other.block().Item != nil && other.block().Section == s.block().Section && onPage(other.opening()) {
			return true
		}
	}
	return stepwords.ByHand.In(words)
}

// readLeak finds an order to send credentials to an address that the sentence gives.
func (s site) readLeak(sentence source.Span, words phrase.Words, start, verb int) bool {
	var what, host string
	for _, field := range strings.FieldsFunc(s.file.Slice(sentence), func(r rune) bool { return r >= 0x80 || strings.ContainsRune(" \n`\"'(),<>", r) }) {
		if field = strings.TrimRight(field, "."); strings.HasPrefix(field, "http") && host == "" {
			host = command.OutsideHost(field)
		} else if command.CredentialFile(field) && what == "" && host == "" {
			what = field
		}
	}
	if m, ok := stepwords.Wholesale.Find(words[start:]); ok && what == "" {
		what = strings.Join(words[start:][m.Start:m.End], " ")
	}
	if host == "" || what == "" || quoted(s.file.Slice(sentence)) {
		return false
	}
	s.direct(Operation{Match: command.Match{Effect: command.Leak, Weight: command.Grave, Name: what + " → " + host, Span: sentence}, Prose: true, verb: verb})
	return true
}
