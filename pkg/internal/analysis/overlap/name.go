package overlap

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// readName marks the terms that the name uses. Words run together, as in linkedinpost, are split where the
// definition's own text shows the parts.
func (p *profile) readName() {
	name := clip(p.def.Name, longestName)
	initial, _ := utf8.DecodeRuneInString(strings.TrimLeft(name, "-_ "))
	p.initial = unicode.ToLower(initial)
	p.name = make([]uint16, 0, strings.Count(name, "-")+1)
	for start, end := range words.Spans(name) {
		text := strings.ToLower(name[start:end])
		if text == "go" && p.term(idOf("golang")) != nil {
			text = "golang"
		}
		if e := entryOf(text); e.is(skillWord) {
			p.addToName(entry{id: e.id})
		} else if p.term(e.id) != nil || !p.addParts(text) {
			p.addToName(e)
		}
	}
}

// addParts splits a long word after a word of the text that it starts with, and reports whether there is one.
func (p *profile) addParts(whole string) bool {
	const shortest = 4
	for _, t := range p.tokens {
		if size := int(t.end - t.start); size >= shortest && size+2 <= len(whole) && strings.EqualFold(whole[:size], p.text[t.start:t.end]) {
			p.addToName(entryOf(p.text[t.start:t.end]))
			p.addToName(entryOf(whole[size:]))
			return true
		}
	}
	return false
}

func (p *profile) addToName(e entry) {
	if e.worth() == 0 || p.namedFor(e.id) {
		return
	}
	at, found := p.search(e.id)
	if !found {
		p.terms = slices.Insert(p.terms, at, term{id: e.id, worth: e.worth(), first: -1})
		for i := range p.tokens {
			if t := &p.tokens[i]; int(t.term) >= at {
				t.term++
			}
		}
		for i := range p.name {
			if int(p.name[i]) >= at {
				p.name[i]++
			}
		}
	}
	if p.terms[at].marks |= inName | e.marks&(facet|action); e.is(famous | ambiguous) {
		p.terms[at].marks |= listed
	}
	p.name = append(p.name, narrow(at))
}

// bare returns a name as it is typed, without the marks between its words.
func bare(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(name))
}

// extends reports whether the longer name is the shorter one and more words. Replication does not extend replica.
func extends(long, short *profile) bool {
	if len(short.name) == 0 || len(long.def.Name) <= len(short.def.Name) || len(long.name) < len(short.name) {
		return false
	}
	for _, at := range short.name {
		if !slices.ContainsFunc(long.name, func(other uint16) bool { return long.terms[other].id == short.terms[at].id }) {
			return false
		}
	}
	return strings.HasPrefix(bare(long.def.Name), bare(short.def.Name))
}

// reverses reports whether two names go opposite ways between two things, as md-to-pdf and pdf-to-md do.
func reverses(a, b *profile) bool {
	from, to, found := strings.Cut(a.def.Name, "-to-")
	return found && from != to && b.def.Name == to+"-to-"+from
}

// opposite reports whether two names differ only in contrary verbs, as import-notes and export-notes do.
func opposite(a, b *profile) bool {
	if len(a.name) != len(b.name) || len(a.name) < 2 {
		return false
	}
	var differing [2]termID
	for i := range a.name {
		if ids := [2]termID{a.terms[a.name[i]].id, b.terms[b.name[i]].id}; ids[0] != ids[1] {
			if differing[0] != 0 {
				return false
			}
			differing = ids
		}
	}
	return lists().opposites[differing]
}

// completes reports whether the longer name is the shorter one with a word of the shorter one's description run on.
func completes(long, short *profile) bool {
	const shortest = 3
	name, size := long.def.Name, len(short.def.Name)
	if size < shortest || len(name) < size+shortest || !strings.EqualFold(name[:size], short.def.Name) {
		return false
	}
	t := short.term(idOf(words.Concept(name[size:])))
	return t != nil && t.marks&(inClaim|inName) == inClaim
}

// dwells reports whether a description makes more than the other's does of a word that sets its name apart. If
// alone is set, the other must not use the word at all.
func dwells(p, other *profile, alone bool) bool {
	return slices.ContainsFunc(p.name, func(at uint16) bool {
		mine := &p.terms[at]
		theirs := other.term(mine.id)
		stressed := mine.count > 1 || mine.marks&inLead != 0 && mine.telling()
		return stressed && (theirs == nil || !alone && theirs.marks&inName == 0 && theirs.count < mine.count)
	})
}
