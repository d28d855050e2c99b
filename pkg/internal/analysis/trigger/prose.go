package trigger

import (
	"cmp"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// passage is the scalar, paragraph, list item or heading being read.
type passage struct {
	text   string
	tokens []token
	origin Origin
	where  locator
	// cuts are the parts of the text that exclude.
	cuts []source.Span
	// announced is the kind of the list that the text leads into, if it ends with a cue or a colon after one.
	announced Kind
	// latest is the kind of the last words that were read.
	latest Kind
}

func (r *reader) load(text string, origin Origin, where locator) {
	end := min(len(text), maxPassage)
	for end < len(text) && text[end]&0xC0 == 0x80 {
		end--
	}
	r.passage = passage{text: text, origin: origin, where: where, cuts: r.cuts[:0], tokens: lex(r.tokens[:0], text[:end], vocabulary())}
	r.tally.add(text, r.tokens)
	r.lexed += len(r.tokens)
}

// mode says how readily a sentence is taken for a trigger or an exclusion.
type mode uint8

const (
	// strict wants a cue that names the skill. It is for the depths of a body, where "do not use" is about other things.
	strict mode = iota
	// ordinary takes any clear cue.
	ordinary
	// eager is for descriptions, where a bare "when" is a cue too.
	eager
)

func (p *passage) is(i int, roles role) bool {
	return i >= 0 && i < len(p.tokens) && p.tokens[i].known.is(roles)
}

// next returns the index after a token, or after the group that it opens.
func (p *passage) next(i int) int { return max(i, p.tokens[i].closer) + 1 }

// prose reads the passage a sentence at a time. A sentence with no cue is of the given kind.
func (r *reader) prose(kind Kind, how mode) {
	list := kind
	for at := 0; at < len(r.tokens); {
		if r.tokens[at].class == bullet {
			end := r.itemEnd(at + 1)
			r.listed(at+1, end, list)
			if list == Exclusion {
				r.cut(at, end)
			}
			at = end
			continue
		}
		end := r.sentenceEnd(at)
		r.announced = 0
		r.sentence(at, end, kind, how)
		if at == 0 && r.origin == Body && r.isLabelled() && how != strict {
			kind = Exclusion // The label speaks for the whole paragraph.
		}
		if at, list = end, kind; r.announced != 0 {
			list = r.announced
			r.markInlineList(at)
		}
	}
}

// isLabelled reports whether the passage opens with a label such as "When not to use:".
func (r *reader) isLabelled() bool {
	kind, start := r.cue(0, len(r.tokens))
	return kind == Exclusion && r.is(start, colon)
}

// item reads the passage as one list item.
func (r *reader) item(kind Kind) { r.listed(0, len(r.tokens), kind) }

// markInlineList finds the bullets of a list that YAML folded onto one line.
func (r *reader) markInlineList(from int) {
	for i := from; i < len(r.tokens) && (i == from || r.tokens[from].class == bullet); i = r.next(i) {
		if t := &r.tokens[i]; r.text[t.start:t.end] == "-" && t.class == mark {
			t.class = bullet
		} else if t.breaks > 0 {
			return
		}
	}
}

// itemEnd returns where a list item within a scalar ends: at the next item, paragraph or capitalised cue.
func (r *reader) itemEnd(from int) int {
	for i := from; i < len(r.tokens); i = r.next(i) {
		t := &r.tokens[i]
		if t.class == bullet || t.breaks > 1 || i > from && r.capital(i) && (t.breaks > 0 && r.text[t.start-1] == '\n' || r.cued(i, anywhere)) {
			return i
		}
	}
	return len(r.tokens)
}

func (p *passage) capital(i int) bool {
	c := p.text[p.tokens[i].start]
	return c >= 'A' && c <= 'Z'
}

func (p *passage) cued(i int, uses use) bool {
	_, length := match(p.tokens[i:], uses)
	return length > 0
}

func (r *reader) sentenceEnd(from int) int {
	for i := from; i < len(r.tokens); i = r.next(i) {
		t := &r.tokens[i]
		switch {
		case i == from:
		case t.class == bullet, t.breaks > 1:
			return i
		case t.known.is(stop) && (!r.isAbbreviation(i-1) || i+1 < len(r.tokens) && r.capital(i+1) && r.cued(i+1, anywhere|opening)):
			return i + 1
		case r.tokens[i-1].class == quoted && r.capital(i) && endsSentence(r.word(i-1)):
			return i
		case r.is(i-1, colon) && r.text[t.start:t.end] == "-":
			return i
		case (t.breaks > 0 || r.tokens[i-1].class == quoted) && r.capital(i) && r.cued(i, anywhere|opening|title):
			return i
		}
	}
	return len(r.tokens)
}

// isAbbreviation accepts "e.g" and the like, and initials such as "U.S".
func (p *passage) isAbbreviation(i int) bool {
	text := p.word(i)
	return p.is(i, abbreviation) || len(text) == len("U.S") && text[1] == '.' && p.capital(i) && text[2] >= 'A' && text[2] <= 'Z'
}

// endsSentence reports whether a quotation holds its sentence's full stop, as American style has it.
func endsSentence(quotation string) bool {
	inner := strings.TrimRight(quotation, `"'”’`)
	return inner != "" && strings.IndexByte(".?!", inner[len(inner)-1]) >= 0
}

// cue returns the kind of the cue that opens a sentence, and where what it governs starts.
func (r *reader) cue(from, to int) (Kind, int) {
	kind, length := match(r.tokens[from:to], anywhere|opening)
	if label, n := match(r.tokens[from:to], title); n >= length && n > 0 && from+n < to {
		end := from + n
		if r.is(end, opener) {
			end = r.next(end)
		}
		if end < to && r.is(end, colon) {
			return label, end
		}
	}
	return kind, from + length
}

// sentence reads the tokens of one sentence, which may turn from triggers to exclusions and back.
func (r *reader) sentence(from, to int, kind Kind, how mode) {
	for from < to && r.tokens[from].class == mark && r.tokens[from].closer == 0 {
		from++
	}
	if from == to || (how != strict || r.namesSelf(from, to) && r.saysInsteadAnywhere(from, to)) && r.redirects(from, to) {
		return
	}
	found, start := r.cue(from, to)
	if found == 0 && how == eager && kind == 0 && r.word(from) == "For" && !r.isFurtherReading(from, to) {
		found, start = Trigger, from+1
	}
	if found == 0 && how == eager && r.latest != 0 && from+2 < to && r.word(from) == "This" && r.word(from+1) == "includes" {
		r.segment(from, from+2, to, r.latest, true)
		return
	}
	if r.closedSentence(from, start, to, how) {
		return
	}
	if r.isFalseOpening(from, start, found, kind, how) {
		found, start = 0, from
	}
	head := from
	for i := start; i < to; i = r.next(i) {
		if end := r.tokens[i].closer; end > 0 && end < to && how != strict {
			if inner, n := match(r.tokens[i+1:end], anywhere); inner == Exclusion && found != Exclusion {
				r.segment(i, i+1+n, end, inner, false)
			}
		}
		if how == eager && found != Exclusion && i > start && r.is(i-1, dash|semicolon) && r.is(i, condition) && r.isRedirect(i, to) {
			r.segment(head, start, i-1, cmp.Or(found, kind), found == 0)
			r.redirects(i, to)
			return
		}
		turn, length := r.turn(i, to, found, how)
		if length == 0 {
			continue
		}
		r.segment(head, start, i, found, false)
		head, start, found = i, i+length, turn
		i = start - 1
	}
	if found == 0 && kind != 0 && !r.is(from, sends) {
		r.segment(head, start, to, kind, true)
	} else {
		r.segment(head, start, to, found, false)
	}
}

// isFalseOpening reports whether what looks like a sentence's cue, from one token up to another, is none.
func (r *reader) isFalseOpening(from, to int, found, usual Kind, how mode) bool {
	if found == Trigger && how != eager && to == from+1 && usual == 0 {
		return true // A body's sentence that merely opens with "when" is an instruction.
	}
	// A line in lower case may carry on a sentence whose start was not read.
	c := r.word(from)[0]
	return how == strict && (!r.namesSelf(from, to) || from == 0 && c >= 'a' && c <= 'z' && !r.cued(from, anywhere))
}

// turn returns the kind and length of a cue within a sentence, given the kind that is being read.
func (r *reader) turn(at, to int, current Kind, how mode) (Kind, int) {
	if len(r.tokens[at].known.opens) == 0 {
		return 0, 0
	}
	uses := anywhere
	if how == eager && current == 0 {
		uses |= weak
	}
	afterBreak := r.is(at-1, semicolon|dash)
	kind, length := match(r.tokens[at:to], uses)
	if length == 0 && afterBreak && !r.is(at, glue) {
		kind, length = match(r.tokens[at:to], opening)
	}
	if how == strict && !r.namesSelf(at, at+length) || current == Exclusion && kind == Trigger && !afterBreak && !r.is(at-1, comma) {
		return 0, 0
	}
	return kind, length
}

// closedSentence reads a sentence whose cue comes last, and reports whether it was one. Its clauses begin at start.
func (r *reader) closedSentence(from, start, to int, how mode) bool {
	kind, at := r.closingCue(from, to)
	if kind == 0 || how == strict && !r.namesSelf(at, to) {
		return false
	}
	r.segment(from, min(start, at), at, kind, false)
	if r.is(to-1, colon) {
		r.announced = kind
	}
	if kind == Exclusion {
		r.point(at, to, true)
		r.cut(from, to)
	}
	return true
}

// closingCue finds a cue that follows what it governs, as Chinese ones and "is out of scope" do.
func (r *reader) closingCue(from, to int) (Kind, int) {
	if text := r.text[r.tokens[from].start:r.tokens[to-1].end]; r.tally.han == 0 && !source.Contains(text, "scope", "t apply") {
		return 0, 0
	}
	for i := from + 1; i < to; i = r.next(i) {
		if kind, length := match(r.tokens[i:to], closing); length > 0 && (i+length == to || r.is(i+length, stop|comma|colon|semicolon|dash)) {
			return kind, i
		}
	}
	return 0, 0
}

func (r *reader) namesSelf(from, to int) bool {
	for i := from; i < to; i++ {
		if t := r.tokens[i]; t.known.is(skillNoun) || r.text[t.start:t.end] == "技" {
			return true
		}
	}
	return false
}

// segment reads what one cue governs: the cue is at head, and its clauses run from start to end.
func (r *reader) segment(head, start, end int, kind Kind, implied bool) {
	r.point(start, end, kind == Exclusion)
	if r.latest = kind; kind == 0 {
		return
	}
	if kind == Exclusion {
		r.cut(head, end)
	}
	if start >= end || r.is(end-1, colon) {
		r.announced = kind
		return
	}
	r.split(start, end, kind, implied || head > 0 && r.cued(head, weak) && !r.is(head-1, stop))
}

func (r *reader) cut(from, to int) {
	if from < to {
		r.cuts = append(r.cuts, source.Span{Start: r.tokens[from].start, End: r.tokens[to-1].end})
	}
}

// listed reads a list item, which is one clause unless a cue of the other kind opens it.
func (r *reader) listed(from, to int, kind Kind) {
	for ; from < to && r.tokens[from].class == mark && r.tokens[from].closer == 0; from++ {
		if r.is(from, cross) {
			kind = Exclusion
		} else if r.is(from, tick) && kind != 0 {
			kind = Trigger
		}
	}
	if from == to {
		return
	}
	found, start := r.cue(from, to)
	if kind == Exclusion && found == Trigger && start == from+1 {
		found = kind // "When ..." under When Not to Use.
	}
	end := min(r.sentenceEnd(from), to)
	if kind == 0 || found != 0 && (found != kind || r.is(start, colon) || r.is(start-1, colon)) {
		r.sentence(from, end, 0, ordinary)
	} else if kind == Exclusion || !r.redirects(from, end) {
		r.point(start, end, kind == Exclusion)
		r.add(start, r.remark(start, end), kind, Phrase{Listed: true})
	}
	for from = end; from < to; from = end {
		end = min(r.sentenceEnd(from), to)
		if kind == Exclusion {
			r.point(from, end, true)
		} else {
			r.sentence(from, end, 0, ordinary)
		}
	}
}
