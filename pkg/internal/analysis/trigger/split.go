package trigger

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// split adds each of the alternatives that a cue governs.
func (r *reader) split(from, to int, kind Kind, implied bool) {
	like := Phrase{Implied: implied}
	for from < to {
		end := from
		for end < to && !r.is(end, semicolon) {
			end = r.next(end)
		}
		end = min(end, to)
		if !like.Continues || !r.is(from, sends|aside|instead) && !r.redirects(from, end) {
			remark := r.remark(from, end)
			like.Continues = r.alternatives(from, remark, kind, like)
			// After a dash a trigger often goes on to its cases: "Use for any change - new pages, styles or fixes".
			if kind == Trigger && remark < end && r.is(remark, dash) && !r.is(remark+1, sends|aside) && !r.lastOfList(remark, end) {
				r.alternatives(remark+1, end, kind, Phrase{Continues: true, Implied: true})
			}
		}
		from = end + 1
	}
}

// alternatives splits at commas, at "or" and between quotations, and reports whether the sentence has a clause by now.
func (r *reader) alternatives(from, to int, kind Kind, like Phrase) bool {
	start, inList := from, false
	emit := func(end, resume int) {
		like.Continues = r.add(start, end, kind, like) || like.Continues
		start = resume
	}
	for i := from; i < to; i = r.next(i) {
		switch t := &r.tokens[i]; {
		case t.known.is(comma):
			if r.is(i+1, aside|instead) && !r.is(i+1, glue) && i+1 < to && !r.resumes(i+1, to) {
				emit(i, to)
				return like.Continues
			}
			if !r.is(i-2, abbreviation) || !r.is(i-1, stop) || strings.EqualFold(r.word(i-2), "etc") {
				emit(i, i+1)
				inList = true
			}
		case t.class == quoted && i > start && r.tokens[i-1].class == quoted:
			emit(i, i)
		case i == start || i+1 == to:
		case t.class == mark && r.text[t.start] == '/' && (r.tokens[i-1].class == quoted && r.tokens[i+1].class == quoted || r.apart(i) && r.isSlashList(from, to)):
			emit(i, i+1)
		case t.known.is(either) && !r.is(i+1, bound) && (kind == Exclusion || inList && r.lastOfList(i, to) || r.standsAlone(start, i, to)),
			t.known.is(also) && inList && r.lastOfList(i, to) && !r.is(start, either|also):
			emit(i, i+1)
		}
	}
	emit(to, to)
	return like.Continues
}

// isSlashList reports whether slashes part the items of a list, and not just two words for one thing.
func (r *reader) isSlashList(from, to int) bool {
	const longest = 400
	text := r.text[r.tokens[from].start:r.tokens[to-1].end]
	return strings.Count(text[:min(len(text), longest)], " /") > 2
}

// resumes reports whether a list goes on after a remark, as it does with ", or".
func (r *reader) resumes(from, to int) bool {
	for i := from; i < to; i = r.next(i) {
		if r.is(i, comma) && r.is(i+1, either) {
			return true
		}
	}
	return false
}

func (r *reader) lastOfList(from, to int) bool {
	for i := from; i < to; i = r.next(i) {
		if r.is(i, comma) {
			return false
		}
	}
	return true
}

// standsAlone reports whether an "or" joins two triggers, and not two words of one as in "create or edit a chart".
func (r *reader) standsAlone(start, at, to int) bool {
	if r.is(at+1, glue) || r.tokens[at+1].class == quoted {
		return true
	}
	_, lead := match(r.tokens[start:at], subject)
	return at-start-lead >= 2 && to-at > 2 && !r.is(at+2, comma|stop)
}

// remark returns where a clause gives way to a reason or to advice, such as "— use X instead".
func (r *reader) remark(from, to int) int {
	for i := from; i < to; i = r.next(i) {
		switch {
		case i == from:
		case r.is(i, dash) && r.apart(i) && (i-from > 2 || r.is(i+1, sends)):
			return i
		case r.is(i, comma|semicolon|colon) && i+1 < to && r.is(i+1, sends) && (r.is(i+1, chooses) && r.saysInstead(i, to) || r.sendsAway(i+1, to)):
			return i
		}
	}
	return to
}

// sendsAway reports whether a verb points to another skill, unlike the one in "deploy services, run one-off jobs or ...".
func (r *reader) sendsAway(at, to int) bool {
	name := r.target(at, to, true)
	return name >= 0 && (r.is(at, chooses) || r.tokens[name].class != word || r.calledSkill(name) || r.saysInstead(name, to) || name+1 == to || r.is(name+1, stop|semicolon))
}

// apart reports whether a dash parts two phrases, unlike the one in a range of numbers.
func (r *reader) apart(i int) bool {
	t := r.tokens[i]
	return isBlank(r.text[t.start-1]) || r.text[t.start:t.end] == "—"
}

// add records one clause, without the small words and marks around it, and reports whether anything was left of it.
func (r *reader) add(from, to int, kind Kind, clause Phrase) bool {
	for from < to && (r.is(from, glue) && !r.beginsWord(from) || r.is(from, colon|comma|dash|stop|tick|cross)) {
		from++
	}
	if _, lead := match(r.tokens[from:max(from, to)], subject); from+lead < to && !clause.Listed {
		for from += lead; from < to && r.is(from, colon); {
			from++
		}
	}
	for from < to {
		last := to - 1
		if opened := r.advice(from, last); opened > from {
			to = opened
		} else if r.is(last, stop|comma|semicolon|colon|dash|either|also|instead|opener|abbreviation) {
			to--
		} else {
			break
		}
	}
	list := &r.set.Triggers
	if kind == Exclusion {
		list = &r.set.Exclusions
	}
	if from >= to || len(*list) == MaxPhrases {
		return false
	}
	start, end := r.withEmphasis(r.tokens[from].start, r.tokens[to-1].end)
	clause.Text, clause.Span, clause.Origin = oneLine(r.text[start:end]), r.where.span(start, end), r.origin
	clause.Infinitive = from > 1 && r.word(from-1) == "to" && !clause.Listed
	if n := len(*list); clause.Continues && n > 0 && (*list)[n-1].Span.End <= clause.Span.Start {
		clause.Joiner = oneLine(r.file.Text[(*list)[n-1].Span.End:clause.Span.Start])
	}
	*list = append(*list, clause)
	return true
}

// beginsWord reports whether a Chinese character that is usually a particle starts a longer word here.
func (r *reader) beginsWord(i int) bool {
	rest := r.text[r.tokens[i].start:]
	return strings.HasPrefix(rest, "以") && !strings.HasPrefix(rest, "以及") || strings.HasPrefix(rest, "在线") || strings.HasPrefix(rest, "当前")
}

// advice returns the index of the bracket that opens a closing "(use X instead)", or -1.
func (r *reader) advice(from, last int) int {
	if r.is(last, closer) {
		for i := from; i < last; i = r.next(i) {
			if r.tokens[i].closer == last && (r.is(i+1, sends) || r.saysInstead(i, last) || r.nameOnly(i)) {
				return i
			}
		}
	}
	return -1
}

// withEmphasis widens a range so that it cuts no pair of asterisks in two.
func (r *reader) withEmphasis(start, end int) (int, int) {
	if strings.Count(r.text[start:end], "**")%2 == 1 {
		if strings.HasSuffix(r.text[:start], "**") {
			return start - 2, end
		} else if strings.HasPrefix(r.text[end:], "**") {
			return start, end + 2
		}
	}
	return start, end
}

func oneLine(text string) string {
	if strings.IndexByte(text, '\n') >= 0 {
		text = strings.Join(strings.Fields(text), " ")
	}
	if len(text) > maxText {
		return source.Clip(text, maxText)
	}
	return text
}
