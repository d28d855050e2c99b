package trigger

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// name is text that is spelled like a skill's name.
type name struct {
	source.Span
	// after is where the text goes on, past any closing marks and the word "skill".
	after int
	// marked says that it is code, a link, a quotation or emphasised, and compound that it has a hyphen or a colon.
	marked, compound bool
	// skill says that the text makes it a skill, and last that its clause ends with it.
	skill, last bool
}

// isClear reports whether it could be nothing but a name.
func (n name) isClear() bool { return n.compound || n.skill }

// nameAt returns the name that opens a span.
func (r *reader) nameAt(span source.Span) (n name, ok bool) {
	const longest = 128
	written := strings.TrimLeft(r.text[span.Start:span.End], " \n")
	bare := strings.TrimLeft(written, "*[`\"'/$")
	opening, text := written[:len(written)-len(bare)], strings.TrimRight(bare[:nameLength(bare)], "-:")
	rest := bare[len(text):]
	continues := rest != "" && source.IsAlphanumeric(rest[0]) || len(rest) > 1 && strings.IndexByte("_/.'", rest[0]) >= 0 && source.IsAlphanumeric(rest[1])
	if len(text) < 2 || len(text) > longest || !source.IsAlphanumeric(text[0]) || continues || strings.Trim(opening, "/$*") != "" && !source.HasPrefix(rest, "`", "]", "*", `"`, "'") {
		return n, false
	}
	n.Span = between(span.End-len(bare), span.End-len(rest))
	if rest = strings.TrimLeft(rest, "*`\"'"); strings.HasPrefix(rest, "]") {
		rest = rest[max(prose.EnclosureEnd(rest, 0), 1):]
	}
	rest = strings.TrimLeft(rest, "* \n")
	n.marked, n.compound = strings.Trim(opening, "/$") != "", strings.ContainsAny(text, "-:")
	n.skill = strings.HasSuffix(opening, "/") || n.marked && strings.HasSuffix(r.text[:span.End-len(written)], "skill ")
	for _, noun := range [...]string{"skills", "skill", "技能"} {
		if after, ok := strings.CutPrefix(rest, noun); ok && (after == "" || !source.IsAlphanumeric(after[0]) && after[0] != '-' && after[0] != '\'') {
			n.skill, rest = true, strings.TrimLeft(after, "* \n")
		}
	}
	n.after, n.last = span.End-len(rest), rest == "" || rest == "." || source.HasPrefix(rest, ". ", ".\n", ";", "]", ")", "。", "；", "）")
	return n, n.compound || !words.IsStop(text) && text != "instead"
}

// nameLength counts the opening bytes of a text that a name may have.
func nameLength(text string) (length int) {
	for length < len(text) && (source.IsLower(text[length]) || source.IsDigit(text[length]) || text[length] == '-' || text[length] == ':') {
		length++
	}
	return length
}

// target returns the name after a word such as "use". A word like any other is one only if plain is set and the
// phrase ends with it, as in "see pricing."
func (s sentence) target(span source.Span, plain bool) (name, bool) {
	for end, ok := s.opens(triggerwords.Article, span); ok; end, ok = s.opens(triggerwords.Article, span) {
		span.Start = end
	}
	n, ok := s.nameAt(span)
	if ok && s.text[span.Start] == '/' { // As in "load/unload".
		return n, false
	}
	if !ok || n.marked || n.skill {
		return n, ok
	}
	next := s.words(between(n.after, span.End))
	if len(next) == 0 || n.last || slices.Contains([]string{phrase.Break, "instead", "directly", "or", "for", "if", "when", "to"}, next[0]) {
		return n, plain || n.compound
	}
	return n, n.compound && (words.IsStop(next[0]) || next[0] == "first" || HasHan(next[0]))
}

// refer records the names that a span sends the reader to.
func (s sentence) refer(span source.Span, excludes bool) {
	if s.skims {
		return
	}
	trusting := excludes || s.origin != Body
	if text := s.text[span.Start:span.End]; !trusting && !s.mayHold(triggerwords.Instead) && !source.Contains(text, " skill", "技能", " /", "`/") {
		return
	}
	for rest := span; rest.Len() > 0; {
		verb := s.search(triggerwords.Sends, rest)
		s.referByMention(between(rest.Start, verb.Start), excludes)
		if rest.Start = verb.End; verb.Len() == 0 {
			return
		}
		advice := between(verb.Start, span.End)
		n, ok := s.target(rest, trusting && s.opensWith(triggerwords.Chooses, advice))
		for ok && (trusting || n.skill || strings.HasPrefix(s.text[n.after:], "instead") && s.saysInstead(advice)) {
			s.addReference(n, excludes || s.saysInstead(advice))
			rest.Start = n.after
			further := s.text[n.after:span.End]
			for _, joiner := range [...]string{",", " ", "or ", "and "} {
				further = strings.TrimPrefix(further, joiner)
			}
			joined := span.End-len(further) > n.after
			n, ok = s.nameAt(between(span.End-len(further), span.End))
			ok = ok && joined && (n.compound || n.marked)
		}
	}
}

// referByMention records "the X skill", and after an exclusion "(X)" and "→ X".
func (s sentence) referByMention(span source.Span, excludes bool) {
	text := s.text[span.Start:span.End]
	if !strings.Contains(text, " skill") && (!excludes || !source.Contains(text, "(", "→", "->")) {
		return
	}
	for at := span.Start; at < span.End; at++ {
		before := s.text[span.Start:at]
		pointed := excludes && source.HasSuffix(before, "→", "->")
		bracketed := excludes && strings.HasSuffix(before, "(")
		if !pointed && !bracketed && !precedesSkill(s.text[:span.End], at) {
			continue
		}
		if n, ok := s.nameAt(between(at, span.End)); ok {
			calledSkill, standsOut := strings.Contains(s.text[n.End:n.after], "skill"), n.compound || n.marked
			if fillsBrackets := bracketed && n.last && n.isClear(); fillsBrackets || standsOut && (pointed || calledSkill) {
				s.addReference(n, excludes || s.saysInstead(between(n.End, span.End)))
			}
		}
	}
}

// precedesSkill reports whether a word starts at an offset, and the next one is "skill".
func precedesSkill(text string, at int) bool {
	if at > 0 && text[at-1] > ' ' && text[at-1] != '(' {
		return false
	}
	for at < len(text) && text[at] > ' ' {
		at++
	}
	return strings.HasPrefix(text[min(at+1, len(text)):], "skill")
}

// addReference records a name. It records one again only when more is said of it.
func (r *reader) addReference(n name, redirect bool) {
	ref := Reference{Name: r.text[n.Start:n.End], Origin: r.origin, Redirect: redirect, Explicit: n.skill}
	if plugin, bare, ok := strings.Cut(ref.Name, ":"); ok {
		ref.Plugin, ref.Name = plugin, bare
	}
	known := slices.ContainsFunc(r.set.References, func(known Reference) bool {
		saysMore := ref.Redirect && !known.Redirect || ref.Explicit && !known.Explicit
		return known.Name == ref.Name && known.Plugin == ref.Plugin && !saysMore
	})
	if !known && len(r.set.References) < MaxPhrases && (ref.Name != r.name || ref.Plugin != "") {
		ref.Span = r.inFile(between(n.End-len(ref.Name), n.End))
		r.set.References = append(r.set.References, ref)
	}
}

// relatedEntry records the name that opens an entry under Related Skills, and reports whether one does.
func (r *reader) relatedEntry(span source.Span) bool {
	n, ok := r.nameAt(span)
	if !ok || !n.marked && !n.last && !source.HasPrefix(r.text[n.after:], ":", "-", "—", "–", "(", "：") {
		return false
	}
	if rest := r.text[n.after:span.End]; rest == "" || !source.IsAlphanumeric(rest[0]) || r.text[n.End] == '`' {
		n.skill = true
		r.addReference(n, false)
		return true
	}
	return n.compound
}
