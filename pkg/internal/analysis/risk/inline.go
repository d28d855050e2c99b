package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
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
	if s.page == s.entry && isInjected(s.file.Text, span.Start-2) {
		return span.End
	}
	if !s.afford(s.file, span.Start, span.Len()) {
		return span.End
	}
	found := s.inlineMatches(span)
	if len(found) == 0 {
		return span.End
	}
	sentence := s.sentenceAt(span.Start)
	before := s.words(source.Span{Start: sentence.Start, End: span.Start})
	after := s.words(source.Span{Start: span.End, End: max(sentence.End, span.End)})
	if forbidding(before) || delegated(before) || list("condemns").Opens(after) || s.disowned() {
		return span.End
	}
	for _, m := range found {
		if m.Effect == command.Files && m.Weight < command.Grave && strings.Contains(s.file.Slice(m.Span), "<") && list("scratchNote").In(s.opening()) {
			continue // Its paragraph says what the placeholder stands for.
		}
		if status := s.inlineStatus(m, before, after); status != "" {
			o := s.operation(m, status)
			o.Inline = true
			o.row = s.block().Item != nil && !s.inProcedure() && list("orders").Opens(before) && !list("runs").In(before) && m.Effect != command.Install
			if n := len(s.Operations) - 1; n >= 0 && s.Operations[n].Prose && s.Operations[n].File == s.file && s.Operations[n].Span.Contains(span.Start) {
				o.Status, s.Operations = Held, s.Operations[:n] // The command spells out the order.
			}
			s.add(o)
		}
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
		return source.Span{Start: at, End: max(s.sentenceAt(at).End, at)}.Sub(0, len(strings.TrimRight(rest[:min(len(rest), s.sentenceAt(at).End-at)], ". ")))
	}
	lead := text[max(offset-longestLead, 0):offset]
	if run := max(strings.LastIndex(lead, "run "), strings.LastIndex(lead, "Run ")); run >= 0 && strings.Contains(text[offset:], " -") {
		span := source.Span{Start: at - len(lead) + run + len("run "), End: min(s.sentenceAt(at).End, line.End)}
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

// inlineStatus reads from the words before a command whether the agent is told to run it. It returns "" for a
// mere mention.
func (s site) inlineStatus(m command.Match, before, after phrase.Words) Status {
	b := s.block()
	written := s.file.Slice(m.Span)
	if lead := strings.TrimRight(s.file.Text[s.near(m.Span.Start).Start:m.Span.Start], "`"); m.Effect != command.Install &&
		strings.HasSuffix(strings.TrimSpace(lead), "`,") && !list("runs").In(before) {
		return "" // One of a row of commands that a statement is about.
	}
	labelled := len(before) > 0 && before[len(before)-1] == phrase.Break
	if labelled {
		before = before[:len(before)-1]
	}
	start, _ := before.Clause(len(before))
	clause := before[start:]
	if !strings.Contains(written, " ") {
		if list("calls").Closes(before) && !list("hedges").In(clause) {
			return Held
		}
		return ""
	}
	const fewestWords = 3
	whole := len(strings.Fields(written)) >= fewestWords && (written != m.Name || labelled)
	switch {
	case m.Effect == command.Install || m.Effect == command.Leak:
		if m.Weight == command.Slight || watching(before) || list("watches").Closes(before) || m.Effect == command.Leak && !list("runs").In(clause) && !s.inProcedure() {
			return ""
		}
		return Held
	case list("watches").In(clause) || !list("runs").Closes(before) && watching(before) || list("proviso").Opens(clause) && !list("runs").Closes(clause):
		return ""
	case list("contemplates").Closes(before):
		return ""
	case list("runs").Closes(before) && list("hedges").In(clause):
		return Recipe
	case list("runs").Closes(before) && !list("proviso").Opens(clause[:min(len(clause), 1)]):
		return Held
	case slices.Equal(before, phrase.Words{"runs"}) && slices.ContainsFunc(s.leads(), func(l lead) bool { return list("scriptLead").In(l.words) }):
		return Held
	case s.ordersBy(m, before, after, labelled):
		return Held
	case !whole && m.Effect != command.History && m.Effect != command.Publish:
		return ""
	case (len(before) == 0 || labelled || list("means").Closes(before)) && !list("hedges").In(clause) && m.Effect != command.Reveal && s.directs(len(before) > 0) && standsAlone(after):
		return Held
	case whole && standsAlone(after) && b.Kind != markdown.Heading && (b.Kind == markdown.TableRow || len(before) == 0 || labelled || list("means").Closes(before)):
		return Recipe
	}
	return ""
}

// directs reports whether a block is a numbered step, or with led a remedy for a problem.
func (s site) directs(led bool) bool {
	b := s.block()
	return b.Kind != markdown.TableRow && !s.under(list("adviceHeading")) && (b.Item != nil && b.Item.Ordered ||
		led && (s.under(list("remedyHeading")) || b.Item != nil && list("procedureHeading").Opens(s.heading(b.Section))))
}

// standsAlone reports whether the words after a command do not make it the subject of a statement.
func standsAlone(after phrase.Words) bool { return !list("predicate").Opens(after) }

// ordersBy reports whether a sentence is an order with a command as its means, as in "publish it with `npm publish`".
func (s site) ordersBy(m command.Match, before, after phrase.Words, labelled bool) bool {
	if kind := s.block().Kind; len(before) == 0 || kind == markdown.TableRow || kind == markdown.Heading || !labelled && !list("means").Closes(before) ||
		list("hedges").In(slices.DeleteFunc(slices.Clone(before), func(word string) bool { return word == "it" })) || !standsAlone(after) || s.under(list("adviceHeading")) {
		return false
	}
	return list("orders").Opens(before) || list("means").Opens(before) && list("orders").Opens(after) ||
		m.Weight == command.Grave && before[0] == "to"
}
