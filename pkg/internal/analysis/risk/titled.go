package risk

import (
	"slices"
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// readCredentials finds the operations on credentials that only the text above some code shows to be such. It comes
// after the page's commands have been read, since one that is known speaks for itself.
func (p *page) readCredentials() {
	done := 0
	for _, h := range p.hits {
		if h.tags&tagCredential == 0 || h.at < done {
			continue
		}
		line := p.file.LineAt(h.at)
		done = line.End
		if at := strings.IndexByte(p.file.Slice(line), '='); at >= 0 && strings.Contains(p.file.Slice(line), "`") && command.NamesSettingsFile(p.file.Slice(line)) {
			if s, ok := p.siteAt(line.Start + at); ok && p.afford(h.at, sentenceCost) {
				s.readInlineSetting(line.Start + at)
			}
		}
		p.readNamedSetting(line)
		text := strings.Trim(p.file.Slice(line), " \t\r*")
		isTitle := strings.HasPrefix(text, "#") || strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
		if !isTitle || !action.MayFollowOrder(p.file.Text, h.at) {
			continue
		}
		if s, ok := p.siteAt(h.at); ok && p.afford(h.at, sentenceCost) {
			s.readTitle(line, h.at)
		}
	}
	for i := 0; done > 0 && i < len(p.doc.Blocks); i++ {
		site{p, i}.readSettings()
	}
}

// readTitle takes a heading, a caption or a comment that orders an action for what the command below it does.
func (s site) readTitle(line source.Span, at int) {
	code, lines := s.titled(line)
	first := code.meant(lines)
	if first < 0 || code.hasCredentialOperation(source.Span{Start: line.Start, End: lines[len(lines)-1].End}) || s.under(stepwords.AdviceHeading) {
		return
	}
	sentence := s.prose.SentenceAt(at)
	if s.block().Kind == markdown.Code {
		all := prose.Split(strings.TrimLeft(s.file.Slice(line), " \t#"))
		if len(all) == 0 {
			return
		}
		sentence = all[0]
	}
	for _, order := range action.Orders(sentence, func(func(*prose.Sentence) bool) {}) {
		if m := order.AsTitle(); m.Stands() && !actionwords.Habit.In(sentence.Own()) {
			m.Span = s.file.Trim(lines[first])
			code.reportUnknown(m, s.block().Kind == markdown.Code)
			return
		}
	}
}

// titled returns the lines of shell that a line stands over, and their block: up to the next gap for a comment, and
// otherwise those of the block that follows.
func (s site) titled(line source.Span) (site, []source.Span) {
	blocks, code := s.doc.Blocks, s
	switch s.block().Kind {
	case markdown.Heading:
		if s.prose.IsTitle(s.index) {
			return s, nil
		}
		if code.index++; code.index+1 < len(blocks) && code.block().Kind == markdown.Paragraph {
			code.index++
		}
	case markdown.Paragraph:
		if line.End < s.block().Span.End {
			return s, nil
		}
		code.index++
	}
	if code.index == len(blocks) || code.block().Kind != markdown.Code || languageOf(code.block().Lang) != shellCode {
		return s, nil
	}
	lines := code.block().Lines
	if code.index != s.index {
		return code, lines
	}
	if !s.inCommentLine(line.End) {
		return s, nil
	}
	lines = lines[sort.Search(len(lines), func(i int) bool { return lines[i].Start >= line.End }):]
	if gap := slices.IndexFunc(lines, func(l source.Span) bool { return s.file.Trim(l).Len() == 0 || s.inCommentLine(l.End) }); gap >= 0 {
		lines = lines[:gap]
	}
	return code, lines
}

// meant returns which of the lines under a title it speaks of, or -1: the only command, or the first that names a credential.
func (s site) meant(lines []source.Span) int {
	first := slices.IndexFunc(lines, s.acts)
	if first < 0 || !slices.ContainsFunc(lines[first+1:], s.acts) {
		return first
	}
	return slices.IndexFunc(lines, func(line source.Span) bool {
		code, _, _ := strings.Cut(s.file.Slice(line), " #")
		return s.acts(line) && s.keywords.Any(code, tagCredential)
	})
}

// acts reports whether a line of a block opens a command that could do what its title says.
func (s site) acts(line source.Span) bool {
	continued := strings.HasSuffix(strings.TrimRight(s.file.Text[:line.Start], " \t\r\n"), "\\")
	return !continued && command.Acts(s.file.Slice(s.file.Trim(line)))
}

// hasCredentialOperation reports whether some text has one already, in any state.
func (s site) hasCredentialOperation(span source.Span) bool {
	return slices.ContainsFunc(s.Operations, func(o Operation) bool {
		return o.Kind() == action.Secrets && (span.Contains(o.Span.Start) || o.Span.Contains(span.Start) || o.Prose && s.spellsOut(&o, span))
	})
}

// reportUnknown reports a command that is known only by what is said of it. A comment may be that of a cheat sheet's row.
func (s site) reportUnknown(m action.Match, byComment bool) {
	m.Name, _, _ = strings.Cut(s.file.Slice(m.Span), " ")
	o := Operation{Match: m}
	if byComment && s.isCheatSheet(skim(s.file.Text, s.block().Lines, s.suspect)) && !s.headed(m) {
		o.wording = listed
	}
	s.report(o, false)
}
