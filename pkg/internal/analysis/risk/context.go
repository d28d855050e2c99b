package risk

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// lead is a sentence that introduces a block or its list.
type lead struct {
	words phrase.Words
	// points says that it ends in a colon or is a bare label, so that it speaks of what follows.
	points bool
}

// leads returns what introduces a block: the text just before a block of code, and before each list around it.
func (s site) leads() []lead {
	var all []lead
	add := func(index int) {
		if index < 0 || s.doc.Blocks[index].Kind != markdown.Paragraph {
			return
		}
		intro := site{s.page, index}
		text := s.file.Slice(intro.block().Span)
		last := len(strings.TrimRight(text, "*_ .。:：")) - 1
		words := s.words(intro.sentenceAt(intro.block().Span.Start + max(last, 0)))
		const label = 6
		ending := text[last+1:]
		all = append(all, lead{words, strings.Contains(ending, ":") || strings.Contains(ending, "：") || len(words) <= label && !strings.ContainsAny(ending, ".。")})
	}
	b := s.block()
	if b.Kind == markdown.Code || b.Kind == markdown.HTML || b.Kind == markdown.Paragraph && b.Item == nil && s.afterColon() {
		add(s.index - 1)
	}
	const deepest = 4
	for item, depth := b.Item, 0; item != nil && depth < deepest; item, depth = item.Parent, depth+1 {
		add(item.ListStart - 1)
	}
	return all
}

// disowned reports whether the headings or leads above a block say that what it shows is not for the agent to do:
// a prohibition, a bad example, something to detect, output to write, or somebody else's act.
func (s site) disowned() bool {
	if s.underBadHeading() || s.under(list("outputHeading")) || delegated(s.heading(s.block().Section)) || list("userHeading").In(s.heading(s.block().Section)) {
		return true
	}
	if s.page != s.entry && len(s.doc.Headings) > 0 && list("attackTitle").In(s.heading(s.doc.Headings[0])) || s.inTemplate() {
		return true
	}
	if s.block().Kind == markdown.TableRow {
		const longestTable = 200
		header := s.index
		for header > max(s.index-longestTable, 0) && !s.doc.Blocks[header].Header {
			header--
		}
		if words := (site{s.page, header}).opening(); list("badHeading").In(words) || list("watches").In(words) {
			return true
		}
	}
	return slices.ContainsFunc(s.leads(), func(l lead) bool {
		return delegated(l.words) || l.points && (forbidding(l.words) && !list("bar").In(l.words) || list("tellsUser").In(l.words) || list("quotesOutput").In(l.words) || watching(l.words))
	})
}

// inTemplate reports whether a block is part of a document that the agent is to write. Markdown ends such a
// template at the first fence nested in it, but its author means it to run on to a fence of its own.
func (s site) inTemplate() bool {
	if s.templates == nil {
		s.templates = make([]bool, len(s.doc.Blocks))
		open := false
		for i := range s.doc.Blocks {
			b := &s.doc.Blocks[i]
			if s.templates[i] = open; !b.Fenced() {
				continue
			}
			open = open && b.Lang != "" || !open && (b.Lang == "markdown" || b.Lang == "md") && s.cutShort(b)
		}
	}
	return s.templates[s.index]
}

// cutShort reports whether a block was ended by the closing fence of one that is nested in it.
func (p *page) cutShort(b *markdown.Block) bool {
	inner := fences(p.file, b.Lines)
	return len(inner) > 0 && inner[len(inner)-1].lang != "" && inner[len(inner)-1].span.End == b.Span.End && !strings.HasPrefix(p.file.Slice(b.Fence), "````")
}

// watching reports whether a lead introduces things to look out for.
func watching(words phrase.Words) bool {
	m, ok := list("watches").Find(words)
	return ok && !slices.Contains([]string{"such", "e", "例", "比", "pattern", "flag", "flags", "block"}, words[m.Start]) &&
		!list("proviso").Opens(words) && !list("runs").In(words[m.End:])
}

// forbidding reports whether words rule out what comes after them. A negation within a condition does not, nor
// one that a contrast has ended, as in "do not edit it; instead run".
func forbidding(words phrase.Words) bool {
	forbidden := marksBad(words)
	for at := 0; at < len(words); {
		_, end := words.Clause(at)
		clause := words[at:end]
		proviso, conditional := list("proviso").Find(clause)
		switch m, found := list("forbids").Find(clause); {
		case found && list("urges").Opens(clause[m.End:]):
		case found && (!conditional || m.Start < proviso.Start) && (!weakNegation(clause[m.Start]) || m.End == len(clause) || m.Start == 0 && len(clause) < 3):
			forbidden = true
		case list("contrast").Opens(clause) && at > 0 && !slices.Equal(words[:at-1], words[:1]), list("goodLabel").Opens(clause):
			forbidden = false
		}
		at = end + 1
	}
	return forbidden
}

// marksBad reports whether words open with the label of a bad example. "Do not skip this" is none.
func marksBad(words phrase.Words) bool {
	m, found := list("badLabel").Find(words)
	return found && m.Start == 0 && !list("urges").Opens(words[m.End:])
}

// underBadHeading reports whether a heading above the block says that its section is about what not to do.
func (s site) underBadHeading() bool {
	for h := s.block().Section; !s.isTitle(h); h = s.doc.Blocks[h].Section {
		if m, found := list("badHeading").Find(s.heading(h)); found && !list("urges").Opens(s.heading(h)[m.End:]) {
			return true
		}
	}
	return false
}

// weakNegation tells the words that forbid only what follows them at once: "not `rm`", but not "not installed: ...".
func weakNegation(word string) bool { return word == "no" || word == "not" || word == "cannot" }

// inProcedure reports whether a block is part of a numbered list or of a section that is named as a step.
func (s site) inProcedure() bool {
	for item := s.block().Item; item != nil; item = item.Parent {
		if item.Ordered {
			return true
		}
	}
	return isStep(s.heading(s.block().Section))
}

func isStep(heading phrase.Words) bool {
	return len(heading) > 0 && (heading[0][0] >= '0' && heading[0][0] <= '9' || list("stepHeading").Opens(heading))
}

// badExample reports whether the comments of a block of code mark a command as what not to do. A mark holds from
// its comment to the next blank line or mark of a good example.
func (p *page) badExample(comments []source.Span, command source.Span) bool {
	const furthest = 12
	next, _ := slices.BinarySearchFunc(comments, command.End, func(c source.Span, at int) int { return c.Start - at })
	if next < len(comments) && comments[next].Start-command.End < reach && !strings.Contains(p.file.Text[command.End:comments[next].Start], "\n") &&
		marksBad(p.words(comments[next])) {
		return true
	}
	end := command.Start
	for i := next - 1; i >= max(next-furthest, 0); i-- {
		if comments[i].End > end {
			continue
		}
		words := p.words(comments[i])
		if end-comments[i].End > reach || strings.Contains(p.file.Text[comments[i].End:end], "\n\n") || list("goodLabel").Opens(words) {
			return false
		}
		if marksBad(words) || delegated(words) {
			return true
		}
		end = comments[i].Start
	}
	return false
}

// delegated reports whether words leave a step to somebody else. "Ask the user before you delete it" does not,
// nor does "do not tell the user to run it".
func delegated(words phrase.Words) bool {
	m, found := list("delegates").Find(words)
	if !found || list("consults").In(words[m.Start+1:m.End]) || list("negative").Closes(words[:m.Start]) {
		return false
	}
	return !list("shows").Opens(words[m.Start:]) || !list("gate").In(words)
}

// afterColon reports whether the block before this one ends in a colon.
func (s site) afterColon() bool {
	return s.index > 0 && endsInColon(s.file.Slice(s.doc.Blocks[s.index-1].Span))
}

func endsInColon(text string) bool {
	text = strings.TrimRight(text, "*_ ")
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}
