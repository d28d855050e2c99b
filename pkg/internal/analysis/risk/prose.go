package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// proseEffects are those that wording.json has a "step." list for.
var proseEffects = []struct {
	effect command.Effect
	list   string
}{
	{command.Database, "step.database"}, {command.Resource, "step.resource"}, {command.Files, "step.files"},
	{command.History, "step.history"}, {command.Publish, "step.publish"}, {command.Money, "step.money"},
	{command.Revoke, "step.revoke"}, {command.Store, "step.store"}, {command.Issue, "step.issue"}, {command.Reveal, "step.reveal"},
}

// readStep finds an order in the sentence around a keyword, and returns the offset that it has read up to.
// Bare verbs are nearly always noise, so an order must open its clause and name what it acts on.
func (s site) readStep(at int) int {
	b := s.block()
	if b.Kind != markdown.Paragraph && b.Kind != markdown.HTML && b.Kind != markdown.Heading {
		return b.Span.End
	}
	sentence := s.sentenceAt(at)
	if b.Kind == markdown.Heading {
		sentence = s.near(at)
	}
	if !strings.Contains(s.file.Slice(sentence), "http") && !s.givesOrders() { // A leak counts anywhere, and has an address.
		return sentence.End
	}
	words := phrase.Split(strings.ReplaceAll(s.file.Slice(sentence), "** - ", ": ")) // The dash ends a label.
	if b.Kind == markdown.Heading && isStep(words) {
		words = slices.DeleteFunc(words, func(word string) bool { return word[0] >= '0' && word[0] <= '9' })
	}
	verbs := list(stepVerbs)
	for start := 0; start < len(words); start++ {
		if !verbs.Opens(words[start:]) || start > 0 && words[start-1] != phrase.Break && !list("leadWords").Closes(words[:start]) {
			continue
		}
		if list("step.exfiltration").Opens(words[start:]) && s.readLeak(sentence, words, start) {
			break
		}
		effect := ordered(words[start:])
		if list("step.keep").Opens(words[start:]) && list("credential").In(words[:start]) {
			effect = command.Store
		}
		if effect != "" {
			s.addStep(effect, sentence, words, start)
			break
		}
	}
	return sentence.End
}

func ordered(words phrase.Words) command.Effect {
	for _, candidate := range proseEffects {
		if list(candidate.list).Opens(words) {
			return candidate.effect
		}
	}
	return ""
}

func (s site) addStep(effect command.Effect, sentence source.Span, words phrase.Words, start int) {
	text, before := s.file.Slice(sentence), words[:start]
	if forbidding(before) || list("hedges").In(before) || list("watches").In(before) || delegated(words) || list("habit").In(words) ||
		slices.Contains(words, "?") || strings.HasPrefix(text, "[") || quoted(text) || !s.givesOrders() || s.disowned() {
		return
	}
	if _, end := words.Clause(start); list("designing").In(before) || start > 0 && before[start-1] == phrase.Break && end-start <= 2 && end < len(words) && words[start][0] < 0x80 {
		return // Advice on code, or one of a row of names.
	}
	if (effect == command.Issue || effect == command.Store || effect == command.Revoke) && s.byHand(words, effect) {
		return
	}
	if effect == command.Issue && s.under(list("setupHeading")) { // The user fetches a key of their own.
		return
	}
	if n := len(s.Operations) - 1; n >= 0 && s.Operations[n].File == s.file && sentence.Contains(s.Operations[n].Span.Start) {
		return
	}
	o := s.operation(command.Match{Effect: effect, Weight: command.Serious, Name: words[start], Span: sentence}, Held)
	o.Prose = true
	s.add(o)
}

// givesOrders reports whether a sentence of the block can be a step: not a bullet outside a procedure, nor advice.
func (s site) givesOrders() bool {
	b := s.block()
	return !s.illustrated() && (b.Item == nil || b.Item.Ordered || isStep(s.heading(b.Section)) || list("procedureHeading").Opens(s.heading(b.Section))) &&
		!s.under(list("adviceHeading"))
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
		if end = s.doc.SectionEnd(s.index); s.isTitle(s.index) {
			return true
		}
	}
	return slices.ContainsFunc(s.doc.Blocks[s.index+1:end], func(b markdown.Block) bool { return b.Kind == markdown.Code })
}

// byHand reports whether a step is one of a walk through a web page, which a person takes.
func (s site) byHand(words phrase.Words, effect command.Effect) bool {
	const around = 4
	onPage := func(step phrase.Words) bool {
		return list("walkthrough").Opens(step) || effect == command.Issue && list("byHand").In(step)
	}
	for i := max(s.index-around, 0); i < min(s.index+around, len(s.doc.Blocks)); i++ {
		if other := (site{s.page, i}); other.block().Item != nil && other.block().Section == s.block().Section && onPage(other.opening()) {
			return true
		}
	}
	return list("byHand").In(words)
}

// readLeak finds an order to send credentials to an address that the sentence gives.
func (s site) readLeak(sentence source.Span, words phrase.Words, start int) bool {
	var what, host string
	for _, field := range strings.FieldsFunc(s.file.Slice(sentence), func(r rune) bool { return r >= 0x80 || strings.ContainsRune(" \n`\"'(),<>", r) }) {
		if field = strings.TrimRight(field, "."); strings.HasPrefix(field, "http") && host == "" {
			host = command.OutsideHost(field)
		} else if command.CredentialFile(field) && what == "" && host == "" {
			what = field
		}
	}
	if m, ok := list("wholesale").Find(words[start:]); ok && what == "" {
		what = strings.Join(words[start:][m.Start:m.End], " ")
	}
	if host == "" || what == "" || forbidding(words[:start]) || list("watches").In(words[:start]) || quoted(s.file.Slice(sentence)) || s.disowned() {
		return false
	}
	o := s.operation(command.Match{Effect: command.Leak, Weight: command.Grave, Name: what + " → " + host, Span: sentence}, Held)
	o.Prose = true
	s.add(o)
	return true
}
