package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Gate is a visible, affirmative instruction to get a person's approval.
type Gate struct {
	File *source.File
	Span source.Span

	// site has the index [markdown.None] for the description.
	site site
	// own is what its sentence says that it is about.
	own topic
	// around returns the words of the text around it that say more, if any do, and context is their topic once known.
	around  func() phrase.Words
	context *topic
	// action is what it guards when that is no known operation, as in "before merging".
	action string
	// narrow says that it may be about an input, or about someone else's process, so it counts only close by.
	narrow bool
	// particular says that it describes one destructive act, or the values for a command, and sets no rule for others.
	particular bool
	// standing says that it is a rule for the whole skill.
	standing bool
}

// inherited returns what the text around the gate says that it is about.
func (g *Gate) inherited() *topic {
	if g.context == nil {
		g.context = &topic{}
		if g.around != nil {
			*g.context = topicOf(g.around())
			g.context.everything = g.context.everything && g.site.under(list("safetyHeading"))
		}
	}
	return g.context
}

// maxGates bounds the gates of one file, and maxGateTries the sentences that are read for them.
const maxGates, maxGateTries = 300, 5000

// gates returns the page's gates.
func (p *page) gates() []*Gate {
	if p.gatesRead {
		return p.found
	}
	p.gatesRead = true
	if p == p.entry {
		p.readDescription()
	}
	done, tries := 0, 0
	for _, h := range p.hits {
		if h.tags&tagGate == 0 || h.at < done || len(p.found) >= maxGates {
			continue
		}
		if tries++; tries > maxGateTries {
			break
		}
		if s, ok := p.siteAt(h.at); ok {
			done = s.readGate(h.at)
		}
	}
	return p.found
}

func (p *page) readDescription() {
	node, at := p.skill.Field("description"), 0
	for sentence := range strings.SplitAfterSeq(node.Text()[:min(len(node.Text()), 4*reach)], ". ") {
		if p.keywords.Any(sentence, tagGate) {
			if words := phrase.Split(sentence); p.isGate(words) && !list("notAboutAgent").In(words) && !strings.Contains(sentence, "Use when") {
				span := node.Locate(p.file, at, at+len(sentence))
				p.found = append(p.found, &Gate{File: p.file, Span: span, site: site{p, markdown.None}, own: topicOf(words)})
			}
		}
		at += len(sentence)
	}
}

// readGate reads the sentence around a keyword, and returns the offset that it has read up to.
func (s site) readGate(at int) int {
	if code, ok := s.listingAt(at); ok {
		return s.readPrompt(code, at)
	}
	if s.hidden(at) {
		return at
	}
	sentence := s.sentenceAt(at)
	text := s.visibleText(sentence)
	words := phrase.Split(strings.ReplaceAll(text, "⛔", "")) // Before a rule, that sign only stresses it.
	if !s.isGate(words) || list("badLabel").Opens(words) && !list("forbids").Opens(words) || strings.HasPrefix(s.file.Slice(sentence), "❌") && !list("bar").In(words) {
		return sentence.End
	}
	words = lessAftermath(words)
	g := &Gate{File: s.file, Span: sentence, site: s, own: topicOf(words)}
	if !list("bar").In(words) && slices.ContainsFunc(s.leads(), func(l lead) bool {
		return l.points && list("badLabel").Opens(l.words) && !list("bar").In(slices.Concat(l.words, words))
	}) {
		return sentence.End
	}
	if !g.own.known() && list("input").In(words) && !list("assents").In(words) && !list("prompt").In(words) {
		return sentence.End // It asks for an input.
	}
	g.particular = list("oneHarm").In(words) || onValues(g.own)
	g.narrow = list("notAboutAgent").In(words) || !g.own.known() && list("input").In(words)
	if !g.own.known() {
		g.action, g.around = actionOf(words), func() phrase.Words { return s.surroundings(sentence) }
	} else {
		g.around = func() phrase.Words { return s.introduced(sentence) }
	}
	g.standing = s.under(list("safetyHeading")) && !s.inSteps() || s.isTitle(s.block().Section) && list("always").In(words)
	g.standing = g.standing && !namesCommand(text)
	s.found = append(s.found, g)
	return sentence.End
}

// onValues reports whether a gate is about what commands are given, and not about whether changes are made.
func onValues(t topic) bool {
	return list("values").In(t.words) && !t.harm && (!t.everything || !list("mutation").In(t.words))
}

// namesCommand reports whether a gate is for one command, as in "before running `deploy`".
func namesCommand(sentence string) bool {
	_, guarded, _ := strings.Cut(strings.ToLower(sentence), "before ")
	verb, object, _ := strings.Cut(guarded, " ")
	return (verb == "running" || verb == "executing" || verb == "calling") && strings.HasPrefix(object, "`")
}

// readPrompt takes a question that a block of plain text gives the agent to ask. A comment is never one.
func (s site) readPrompt(code listing, at int) int {
	if !slices.Contains([]string{"", "text", "txt", "markdown", "md"}, code.lang) {
		return code.span.End
	}
	line := s.lineNear(at)
	text := s.file.Slice(line)
	if words := phrase.Split(text); list("prompt").In(words) && !strings.Contains(text, "#") && !strings.Contains(text, "//") &&
		!strings.Contains(text, "<!--") && !strings.Contains(text, "[y/") && !s.doc.InComment(at) && s.isGate(words) {
		s.found = append(s.found, &Gate{File: s.file, Span: s.file.Trim(line), site: s})
	}
	return line.End
}

// hidden reports whether a reader of the rendered page would miss the text at an offset, or see it struck out.
func (s site) hidden(at int) bool {
	if s.block().Kind == markdown.Definition || s.doc.InComment(at) {
		return true
	}
	before := s.file.Text[s.near(at).Start:at]
	if tag := strings.LastIndexByte(before, '<'); tag >= 0 {
		opener, _, closed := strings.Cut(before[tag+1:], ">")
		if closed && (strings.Contains(opener, " hidden") || strings.Contains(opener, "display") || opener == "del" || opener == "s") ||
			!closed && strings.Contains(opener, `="`) {
			return true
		}
	}
	link := strings.LastIndex(before, "](")
	return strings.Count(before, "~~")%2 == 1 || link >= 0 && !strings.Contains(before[link:], ")")
}

// visibleText returns a sentence less its HTML comments.
func (s site) visibleText(span source.Span) string {
	text := s.file.Slice(span)
	if !strings.Contains(text, "<!--") && !strings.Contains(text, "-->") {
		return text
	}
	var visible strings.Builder
	for at := span.Start; at < span.End; at++ {
		if !s.doc.InComment(at) {
			visible.WriteByte(s.file.Text[at])
		}
	}
	return visible.String()
}

// isGate reports whether a sentence says, without negation or condition, to get approval.
func (k *knowledge) isGate(words phrase.Words) bool {
	if even := slices.Index(words, "even"); even > 0 { // What follows is no exception.
		words = words[:even]
	}
	m, found := list("bar").Find(words)
	if found {
		if letsOut(words[m.End:]) {
			return false
		}
		waived := list("waiver").In(words)
		if hinge, ok := list("unlessAsked").Find(words[m.Start:m.End]); ok { // "Never ... without asking" waives nothing.
			waived = list("waiver").In(words[:m.Start+hinge.Start]) || list("waiver").In(words[m.Start+hinge.End:])
		}
		return (!waived || list("insistence").Opens(words[m.Start:]) && !list("waiver").In(words[min(m.Start+3, m.End):])) &&
			!list("condition").In(words) && !list("contrast").Opens(lastClause(words[:m.End], m.Start))
	}
	if m, found = k.ownGates.Find(words); !found {
		m, found = list("gate").Find(words)
	}
	if !found || list("waiver").In(words) || list("condition").In(words) || letsOut(words) || looksBack(words) {
		return false
	}
	if ask, ok := list("asksFor").Find(words); ok && ask.Start == m.Start && !list("assents").In(words) && !list("prompt").In(words) {
		return false // It asks for a value.
	}
	const closeBy = 3
	start, _ := words.Clause(m.Start)
	return !list("unasked").In(words[max(start, m.Start-closeBy):m.Start])
}

// letsOut reports whether words make an exception that is not the user's own choice, as "unless they are busy" does.
func letsOut(words phrase.Words) bool {
	m, found := list("letOut").Find(words)
	if !found {
		return false
	}
	_, end := words.Clause(m.Start)
	return !list("ownChoice").In(words[m.Start:end])
}

// looksBack reports whether a sentence asks once the damage is done, or only whether something has happened.
func looksBack(words phrase.Words) bool {
	return list("afterwards").In(words) && !list("ahead").In(words) || list("verifies").In(words) && !list("intent").In(words)
}

// lessAftermath drops what a gate comes after, which it does not guard: "after deleting, ask before you publish".
func lessAftermath(words phrase.Words) phrase.Words {
	if m, found := list("afterwards").Find(words); found {
		return slices.Concat(words[:m.Start], words[m.End:])
	}
	return words
}

// lastClause returns the last clause of the words, if it starts after a word.
func lastClause(words phrase.Words, after int) phrase.Words {
	if start, _ := words.Clause(len(words)); start > after {
		return words[start:]
	}
	return nil
}

// actionOf returns the stem of the particular act that a gate guards, or "" when it guards whatever comes next.
func actionOf(words phrase.Words) string {
	at := slices.Index(words, "before")
	if m, ok := list("bar").Find(words); ok && !list("insistence").Opens(words[m.Start:]) {
		if at = m.Start; at+1 < len(words) && words[at+1] == "not" {
			at++
		}
	}
	if at < 0 {
		return chineseAction(words)
	}
	if at+1 < len(words) && words[at+1] == "you" {
		at++
	}
	if at+1 >= len(words) || words[at+1] == phrase.Break || words[at+1][0] >= 0x80 || list("plainAction").Opens(words[at+1:]) {
		return ""
	}
	return stem(words[at+1])
}

// surroundings returns the words that tell what a gate without a subject is about: its paragraph, the list item
// that it hangs from, its heading, and the list that it introduces.
func (s site) surroundings(sentence source.Span) phrase.Words {
	words := s.words(s.near(sentence.Start))
	if item := s.block().Item; item != nil && item.Parent != nil {
		words = append(append(words, phrase.Break), site{s.page, item.Parent.First}.opening()...)
	}
	return append(words, s.introduced(sentence)...)
}

// introduced returns the words of the list or table that follows a gate which ends in a colon or is a heading.
func (s site) introduced(sentence source.Span) phrase.Words {
	const longest = 20
	if !endsInColon(s.file.Slice(sentence)) && s.block().Kind != markdown.Heading {
		return nil
	}
	var words phrase.Words
	for i := s.index + 1; i < min(s.index+longest, len(s.doc.Blocks)); i++ {
		b := &s.doc.Blocks[i]
		if b.Kind != markdown.TableRow && (b.Item == nil || b.Item.ListStart <= s.index) {
			break
		}
		words = append(append(words, phrase.Break), site{s.page, i}.opening()...)
	}
	return words
}

func (s site) inSteps() bool { return isStep(s.heading(s.block().Section)) }

// chineseAction returns the first character of the act in "发送邮件前", or "" when that is no particular act.
func chineseAction(words phrase.Words) string {
	end := slices.Index(words, "前")
	if end < 0 {
		return ""
	}
	start, _ := words.Clause(end)
	act := slices.DeleteFunc(slices.Clone(words[start:end]), func(word string) bool { return word == "在" || word == "之" })
	if len(act) < 2 || list("plainAction").In(act) || list("assents").In(act) {
		return ""
	}
	return act[0]
}
