package risk

import (
	"slices"
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/gatewords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// readTitles finds the operations that only the page's own words show to be one: by a heading, a label, a caption or a
// comment over some code. It comes after the page's commands have been read, since one that is known speaks for itself.
func (p *page) readTitles() {
	var credentialsDone, lossesDone int
	for _, h := range p.hits {
		if h.tags&tagCredential != 0 && h.at >= credentialsDone {
			credentialsDone = p.readCredentialTitle(h.at)
		}
		if h.tags&(tagStep|tagObject|tagWarning) != 0 && h.at >= lossesDone && p.isOnMarkedLine(h.at) {
			lossesDone = p.readLossTitle(h.at)
		}
		if h.tags&tagStep != 0 && strings.Contains(p.file.Text[max(h.at-len(`click on the **"`), 0):h.at], "lick ") {
			p.readClick(h.at)
		}
		if h.tags&tagWarning != 0 && p.isEntry {
			p.readWarningAbove(h.at)
			p.readConsequence(h.at)
		}
	}
}

// readCredentialTitle reads the line of a keyword if it may be a title, and returns the offset that it has read up to.
func (p *page) readCredentialTitle(at int) int {
	line := p.file.LineAt(at)
	text := strings.Trim(p.file.Slice(line), " \t\r*")
	isTitle := strings.HasPrefix(text, "#") || strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
	if isTitle && action.MayFollowOrder(p.file.Text, at) {
		if s, ok := p.siteAt(at); ok && p.afford(at, sentenceCost) {
			s.readTitle(line, at)
		}
	}
	return line.End
}

// readLossTitle does the same for a title that says to delete, pay or publish, or that there is no way back.
func (p *page) readLossTitle(at int) int {
	s, ok := p.siteAt(at)
	if !ok || !p.afford(at, sentenceCost) {
		return at
	}
	line := s.lineNear(at)
	switch b := s.block(); {
	case b.Kind == markdown.Heading && !p.prose.IsTitle(s.index):
		s.readSection()
	case b.Kind == markdown.Paragraph && s.index+1 < len(p.doc.Blocks) && (site{p, s.index + 1}).label() != nil:
		s.readSection()
	case b.Kind == markdown.Code && languageOf(b.Lang) == shellCode:
		s.readWarning(line)
	}
	return line.End
}

// readTitle takes a heading, a caption or a comment that orders an action for what the command below it does.
func (s site) readTitle(line source.Span, at int) {
	code, lines := s.titled(line)
	first := code.meant(lines)
	if first < 0 || code.hasCredentialOperation(source.Span{Start: line.Start, End: lines[len(lines)-1].End}) || s.under(stepwords.AdviceHeading) ||
		stepwords.SignsIn.In(s.heading()) {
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
	text := s.file.Slice(s.file.Trim(line))
	if _, fed, piped := strings.Cut(text, "| "); piped && source.HasPrefix(text, "echo ", "printf ") {
		text = fed
	}
	return !continued && command.Acts(text) && !stepwords.OnlyPrepares.In(phrase.Split(s.file.Slice(line)))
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

// isOnMarkedLine is a quick test of whether an offset may be in a heading or a comment, or open a label in bold.
func (p *page) isOnMarkedLine(at int) bool {
	const longest = 120
	before := p.file.Text[max(at-longest, 0):at]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return line == "**" || strings.Contains(line, "# ")
}

// hasOperation reports whether one has been found in a span, other than by a mention.
func (p *page) hasOperation(span source.Span) bool {
	return slices.ContainsFunc(p.Operations, func(o Operation) bool { return span.Contains(o.Span.Start) && o.Reason.Name != onlyMentioned.Name })
}

// readSection reports the first call under a heading that has a word for what the heading says is done.
func (s site) readSection() {
	const mostBlocks = 12
	a, titled := action.Titled(s.opening())
	if !titled || namesNoTask(a) {
		return
	}
	m := a.Judge()
	if !m.Stands() || m.Weight == action.Slight || m.Effect.Kind() == action.Secrets || m.Effect == action.History || s.under(stepwords.AdviceHeading) {
		return
	}
	end := s.index + 1
	for end < min(len(s.doc.Blocks), s.index+mostBlocks) && s.doc.Blocks[end].Kind != markdown.Heading {
		if end++; s.block().Kind != markdown.Heading { // A label speaks of one block.
			break
		}
	}
	if s.hasOperation(source.Span{Start: s.block().Span.Start, End: s.doc.Blocks[end-1].Span.End}) {
		return
	}
	for i := s.index + 1; i < end; i++ {
		below := site{s.page, i}
		if m.Span = below.callOf(m, a.Verb); m.Span.Len() > 0 {
			if !below.ledBy(stepwords.Authors) {
				m.Name = strings.Join(slices.Concat(a.Verb, a.Object), " ")
				below.report(Operation{Match: m, Inline: below.block().Kind != markdown.Code}, false)
			}
			return
		}
	}
}

// namesNoTask tells a title that is a question, or is about a cache, a reply or purchases, as "Purchase analysis" is.
func namesNoTask(a action.Action) bool {
	if a.Verb[0] == "purchase" && len(a.Object) > 0 && !actionwords.Determiner.Opens(a.Object) {
		return len(a.Object) > 1 || !strings.HasSuffix(a.Object[0], "s") || source.Contains(a.Object[0], "analy", "event", "order", "detail", "option")
	}
	return actionwords.Cache.In(a.Object) || slices.Contains(a.Object, "response") || slices.Contains(a.Rest, "?")
}

// callOf returns the line or inline code of a block that has the form of a call, and a word for an operation.
func (s site) callOf(m action.Match, verb phrase.Words) source.Span {
	var candidates []source.Span
	switch b := s.block(); {
	case b.Kind == markdown.Paragraph && (s.isEntry || s.isOfLiveService()):
		first, _ := slices.BinarySearchFunc(s.doc.CodeSpans, b.Span.Start, func(code source.Span, at int) int { return code.Start - at })
		for i := first; i < len(s.doc.CodeSpans) && s.doc.CodeSpans[i].End <= b.Span.End; i++ {
			if code := s.doc.CodeSpans[i]; !lexicon.Negation.In(s.prose.SentenceAt(code.Start).Own()) {
				candidates = append(candidates, code)
			}
		}
	case b.Kind == markdown.Code && (languageOf(b.Lang) == shellCode || languageOf(b.Lang) == plainText || b.Lang == "json" && s.isEntry):
		candidates = b.Lines
	}
	for _, span := range candidates {
		text, _, _ := strings.Cut(strings.TrimSpace(s.file.Slice(span)), " # ")
		if !s.afford(span.Start, sentenceCost) {
			break
		}
		if s.looksLikeCall(strings.TrimSpace(text)) && carriesOut(action.Parts(text), m, verb[0]) {
			return s.file.Trim(span)
		}
	}
	return source.Span{}
}

// carriesOut reports whether a call has a word for what its title says. To buy something is to create it.
func carriesOut(call phrase.Words, m action.Match, verb string) bool {
	switch {
	case slices.Contains(call, "prepare"):
		return false
	case m.Effect.Deletes() && actionwords.Deletes.In(call), slices.Contains(call, verb):
		return true
	}
	buys := verb == "buy" || verb == "purchase" || verb == "book"
	return buys && (slices.Contains(call, "post") || slices.Contains(call, "create")) && !actionwords.Reads.In(call) && !slices.Contains(call, "search")
}

// isOfLiveService tells the manual of a service that is called from the design of one.
func (p *page) isOfLiveService() bool {
	return strings.Contains(p.file.Text, "curl ") || strings.Contains(p.file.Text, "MCP")
}

// looksLikeCall tells a command, a request, a tool or its arguments from a comment, a value or a program's output.
func (s site) looksLikeCall(text string) bool {
	first, rest, _ := strings.Cut(text, " ")
	switch b := s.block(); {
	case action.IsMethod(first):
		return strings.Contains(rest, "/") && (strings.Contains(s.file.Text, "curl ") || strings.Contains(rest, "https://"))
	case text == "" || source.HasPrefix(text, "#", "//", "-") || command.IsPlain(first) || action.IsDestructor(first):
		return false
	case b.Kind == markdown.Paragraph:
		isTool := strings.Contains(first, "_") && !strings.Contains(first, "=") && !namesField(first)
		return !strings.Contains(first, ".") && first == strings.ToLower(first) && (isTool || strings.Contains(rest, " "))
	case languageOf(b.Lang) == shellCode:
		return rest != ""
	}
	asksToDelete := strings.Contains(text, `":`) && actionwords.AsksToDelete.In(action.Parts(text))
	hasArguments := strings.Contains(first, "(") || strings.Contains(rest, "--")
	return asksToDelete || hasArguments && s.block().Lang != "json" && first == strings.ToLower(first)
}

// readWarning reports the command that a comment, above it or beside it, says cannot be undone.
func (s site) readWarning(line source.Span) {
	code, comment, _ := strings.Cut(s.file.Slice(line), "# ")
	if words := phrase.Split(comment); !actionwords.NoWayBack.In(words) && !stepwords.Warns.In(words) || lexicon.Condition.In(words) {
		return
	}
	if strings.TrimSpace(code) == "" && line.End+1 < s.block().Span.End {
		line = s.lineNear(line.End + 1)
		code = s.file.Slice(line)
	}
	span := s.file.Trim(line.Sub(0, len(code)))
	fields := strings.Fields(code)
	if len(fields) < 2 || !s.looksLikeCall(strings.TrimSpace(code)) || strings.Contains(fields[0], "=") || s.hasOperation(s.block().Span) {
		return
	}
	name := commandName(code)
	if words := action.Parts(name); actionwords.Reads.In(words) || actionwords.Inspects.In(words) || fields[0] == "curl" {
		return
	}
	s.report(irreversible(name, span), false)
}

// readWarningAbove reports the call below a paragraph that names it and says that it cannot be undone.
func (p *page) readWarningAbove(at int) {
	s, ok := p.siteAt(at)
	if !ok || s.block().Kind != markdown.Paragraph || s.index+1 == len(p.doc.Blocks) || !p.afford(at, sentenceCost) {
		return
	}
	below, said := site{p, s.index + 1}, p.prose.SentenceAt(at).Own()
	named := enclosed(p.file, s.block().Span, "`", "`")
	if below.block().Kind != markdown.Code || len(named) == 0 || !actionwords.NoWayBack.In(said) || lexicon.Condition.In(said) || gatewords.Each.In(said) ||
		p.hasOperation(source.Span{Start: s.block().Span.Start, End: below.block().Span.End}) {
		return
	}
	name := strings.Trim(p.file.Slice(named[0]), "`")
	if !p.mayNameTool(name, false) && !command.Acts(name) || actionwords.Reads.In(action.Parts(name)) {
		return
	}
	if i := slices.IndexFunc(below.block().Lines, func(line source.Span) bool { return strings.Contains(p.file.Slice(line), name) }); i >= 0 {
		below.report(irreversible(name, p.file.Trim(below.block().Lines[i])), false)
	}
}

func irreversible(name string, span source.Span) Operation {
	return Operation{Match: action.Match{Effect: action.Effect(action.Irreversible), Weight: action.Serious, Name: name, Span: span, ForGood: true}}
}

// namesField tells a name such as deleted_at from that of a tool.
func namesField(name string) bool {
	parts := action.Parts(name)
	return actionwords.Attribute.Closes(parts) && !slices.Contains(parts, "by") && !strings.Contains(name, "(")
}
