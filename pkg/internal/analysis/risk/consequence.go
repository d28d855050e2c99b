package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// readConsequence reports a command of no known risk, where the words just after it say that it erases something of
// value or cannot be undone.
func (p *page) readConsequence(at int) {
	s, ok := p.siteAt(at)
	if !ok || s.block().Kind != markdown.Paragraph || !p.afford(at, sentenceCost) {
		return
	}
	sentence := p.prose.SentenceAt(at)
	start, end := sentence.Own().Clause(sentence.WordAt(at))
	said := sentence.Own()[start:end]
	object, says := actionwords.Consequence.At(said, 0)
	if !says || actionwords.Erases.In(said) && !namesValuable(said[object:]) {
		return
	}
	clause := sentence.SpanOf(phrase.Match{Start: start, End: end})
	holder, span := s.commandBefore(clause.Start)
	code := p.file.Slice(span)
	name := commandName(code)
	if !strings.Contains(code, " ") || !command.Acts(code) || actionwords.Reads.In(action.Parts(name)) || command.IsPlain(strings.Fields(code)[0]) ||
		p.hasOperation(source.Span{Start: holder.block().Span.Start, End: s.block().Span.End}) {
		return
	}
	o := irreversible(name, span)
	if actionwords.Erases.In(said) {
		o.Effect = action.Resource
	}
	if holder.index == s.index {
		s.reportInline(o.Match, span, asCommand)
	} else {
		holder.report(o, false)
	}
}

// namesValuable reports whether the noun phrase that some words open with is something whose loss matters.
func namesValuable(words phrase.Words) bool {
	const longest = 4
	for end := 1; end <= min(len(words), longest) && !actionwords.AfterObject.Opens(words[end-1:]); end++ {
		if action.IsValuable(words[:end]) {
			return !action.IsThrowaway(words[:end])
		}
	}
	return false
}

// commandBefore returns the inline code just before an offset, or at the start of a paragraph the one command of the block above.
func (s site) commandBefore(at int) (site, source.Span) {
	const near = 32
	if strings.Trim(s.file.Text[s.block().Span.Start:at], "*_> ") == "" && s.index > 0 {
		above := site{s.page, s.index - 1}
		if b := above.block(); b.Kind == markdown.Code && languageOf(b.Lang) != foreign && languageOf(b.Lang) != program {
			if first := slices.IndexFunc(b.Lines, above.acts); first >= 0 && !slices.ContainsFunc(b.Lines[first+1:], above.acts) {
				return above, s.file.Trim(b.Lines[first])
			}
		}
		return s, source.Span{}
	}
	from := max(at-near, s.block().Span.Start)
	span, _ := s.doc.CodeSpanAt(from + strings.LastIndexByte(s.file.Text[from:at], '`') - 1)
	if span.End < from {
		return s, source.Span{}
	}
	return s, span
}

// commandName returns a command's program and the plain words after it.
func commandName(code string) string {
	const longest = 4
	fields := strings.Fields(code)
	name := fields[:min(len(fields), longest)]
	if flag := slices.IndexFunc(name, func(field string) bool { return strings.IndexAny(field, `-"'<$\`) == 0 }); flag > 0 {
		name = name[:flag]
	}
	return strings.Join(name, " ")
}
