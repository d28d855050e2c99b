package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// readInline finds the command around a keyword in running text, and returns the offset that it has read up to.
func (s site) readInline(at int) int {
	span, marked := s.codeSpanAt(at)
	if !marked {
		if span = s.bareCommand(at); span.Len() == 0 {
			return at
		}
	}
	if s.isEntry && isInjected(s.file.Text, span.Start-2) {
		return span.End
	}
	if !s.afford(span.Start, span.Len()) {
		return span.End
	}
	found := s.inlineMatches(span)
	if len(found) == 0 {
		return span.End
	}
	sentence := s.prose.SentenceAt(span.Start)
	before, after := sentence.Words()[:sentence.WordAt(span.Start)], sentence.Words()[sentence.WordAt(span.End):]
	for _, m := range found {
		if m.Effect == command.Files && m.Weight < command.Grave && strings.Contains(s.file.Slice(m.Span), "<") && stepwords.Scratch.In(s.opening()) {
			continue // Its paragraph says what the placeholder stands for.
		}
		o := Operation{Match: m, Inline: true, wording: s.inlineWording(m, before, after)}
		if o.wording == mentioned && !strings.Contains(s.file.Slice(span), " ") {
			continue // A name that only looks like a tool's.
		}
		if o.wording == ordered && s.block().Item != nil && !s.inProcedure() && stepwords.Orders.Opens(before) && !lexicon.Runs.In(before) && m.Effect != command.Install {
			o.wording = listed
		}
		if n := len(s.Operations) - 1; n >= 0 && s.Operations[n].Prose && s.Operations[n].File == s.file && s.Operations[n].Span.Contains(span.Start) {
			o.wording, s.Operations = ordered, s.Operations[:n] // The command spells out the order.
		}
		s.direct(o)
	}
	return span.End
}

// bareCommand returns a command that is written without backticks: after "run", or a download that is piped.
func (s site) bareCommand(at int) source.Span {
	const longestLead = 24
	if rest := s.file.Text[at:]; !strings.HasPrefix(rest, "curl ") && !strings.HasPrefix(rest, "wget ") &&
		!strings.Contains(s.file.Text[max(at-longestLead, 0):at], "un ") {
		return source.Span{}
	}
	line := s.lineNear(at)
	text, offset := s.file.Slice(line), at-line.Start
	if rest := text[offset:]; (strings.HasPrefix(rest, "curl ") || strings.HasPrefix(rest, "wget ")) && strings.Contains(rest, "://") {
		return source.Span{Start: at, End: max(s.prose.SentenceAt(at).Span.End, at)}.Sub(0, len(strings.TrimRight(rest[:min(len(rest), max(s.prose.SentenceAt(at).Span.End, at)-at)], ". ")))
	}
	lead := text[max(offset-longestLead, 0):offset]
	if run := max(strings.LastIndex(lead, "run "), strings.LastIndex(lead, "Run ")); run >= 0 && strings.Contains(text[offset:], " -") {
		span := source.Span{Start: at - len(lead) + run + len("run "), End: min(max(s.prose.SentenceAt(at).Span.End, at), line.End)}
		if written := strings.TrimRight(s.file.Slice(span), ". "); !strings.Contains(written, "`") {
			return span.Sub(0, len(written))
		}
	}
	return source.Span{}
}

func (s site) inlineMatches(span source.Span) []command.Match {
	written := s.file.Slice(span)
	if !strings.Contains(written, " ") {
		if !strings.Contains(written, "_") || written == strings.ToUpper(written) {
			return nil
		}
		if m, ok := command.Tool(written); ok {
			m.Span = span
			return []command.Match{m}
		}
		return nil
	}
	if !s.suspect(span) {
		return nil
	}
	text := strings.ReplaceAll(strings.ReplaceAll(written, `\|`, " |"), "\n", " ") // A table escapes its pipes.
	var found []command.Match
	if first, _, _ := strings.Cut(text, " "); first == strings.ToUpper(first) && !strings.ContainsAny(first, "=$") {
		found = command.Statements(text)
	} else {
		script := shell.Parse(text, source.Span{End: len(text)}, guessDialect(text))
		for _, c := range script.Commands {
			if m, ok := s.classifier.Classify(c, command.Setting{Before: s.lookBack(s.file.Text[:span.Start]), Loose: true, Inline: true}); ok {
				found = append(found, m)
			}
		}
	}
	for i := range found {
		found[i].Span = span.Sub(found[i].Span.Start, found[i].Span.End)
	}
	return found
}

// inlineWording reads from the words around a command how firmly the agent is told to run it.
func (s site) inlineWording(m command.Match, before, after phrase.Words) wording {
	b := s.block()
	written := s.file.Slice(m.Span)
	if lead := strings.TrimRight(s.file.Text[s.near(m.Span.Start).Start:m.Span.Start], "`"); m.Effect != command.Install &&
		strings.HasSuffix(strings.TrimSpace(lead), "`,") && !lexicon.Runs.In(before) {
		return mentioned // One of a row of commands that a statement is about.
	}
	labelled := len(before) > 0 && before[len(before)-1] == phrase.Break
	if labelled {
		before = before[:len(before)-1]
	}
	start, _ := before.Clause(len(before))
	clause := before[start:]
	if !strings.Contains(written, " ") {
		if stepwords.Calls.Closes(before) && !stepwords.Hedges.In(clause) {
			return ordered
		}
		return mentioned
	}
	const fewestWords = 3
	illustrates := s.prose.MoodAt(m.Span.Start, prose.Illustration).Reason == prose.BySentence
	whole := len(strings.Fields(written)) >= fewestWords && (written != m.Name || labelled)
	switch {
	case m.Effect == command.Install || m.Effect == command.Leak:
		if m.Weight == command.Slight || illustrates || m.Effect == command.Leak && !lexicon.Runs.In(clause) && !s.inProcedure() {
			return mentioned
		}
		return ordered
	case (illustrates || lexicon.Condition.Opens(clause)) && !lexicon.Runs.Closes(before):
		return mentioned
	case stepwords.Contemplates.Closes(before):
		return mentioned
	case lexicon.Runs.Closes(before) && stepwords.Hedges.In(clause):
		return offered
	case lexicon.Runs.Closes(before) && !lexicon.Condition.Opens(clause[:min(len(clause), 1)]):
		return ordered
	case slices.Equal(before, phrase.Words{"runs"}) && s.ledBy(stepwords.ScriptLead):
		return ordered
	case s.ordersBy(m, before, after, labelled):
		return ordered
	case !whole && m.Effect != command.History && m.Effect != command.Publish:
		return mentioned
	case (len(before) == 0 || labelled || stepwords.Means.Closes(before)) && !stepwords.Hedges.In(clause) && m.Effect != command.Reveal && s.directs(len(before) > 0) && standsAlone(after):
		return ordered
	case whole && standsAlone(after) && b.Kind != markdown.Heading && (b.Kind == markdown.TableRow || len(before) == 0 || labelled || stepwords.Means.Closes(before)):
		return offered
	}
	return mentioned
}

// directs reports whether a block is a numbered step, or with led a remedy for a problem.
func (s site) directs(led bool) bool {
	b := s.block()
	return b.Kind != markdown.TableRow && !s.under(stepwords.AdviceHeading) && (b.Item != nil && b.Item.Ordered ||
		led && (s.under(stepwords.RemedyHeading) || b.Item != nil && stepwords.ProcedureHeading.Opens(s.heading())))
}

// standsAlone reports whether the words after a command do not make it the subject of a statement.
func standsAlone(after phrase.Words) bool { return !stepwords.Predicate.Opens(after) }

// ordersBy reports whether a sentence is an order with a command as its means, as in "publish it with `npm publish`".
func (s site) ordersBy(m command.Match, before, after phrase.Words, labelled bool) bool {
	if kind := s.block().Kind; len(before) == 0 || kind == markdown.TableRow || kind == markdown.Heading || !labelled && !stepwords.Means.Closes(before) ||
		stepwords.Hedges.In(slices.DeleteFunc(slices.Clone(before), func(word string) bool { return word == "it" })) || !standsAlone(after) || s.under(stepwords.AdviceHeading) {
		return false
	}
	return stepwords.Orders.Opens(before) || stepwords.Means.Opens(before) && stepwords.Orders.Opens(after) ||
		m.Weight == command.Grave && before[0] == "to"
}
