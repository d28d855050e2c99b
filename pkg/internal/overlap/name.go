package overlap

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/words"
)

// readName marks the terms that the name uses. Words run together, as in linkedinpost, are split where the
// definition's own text shows the parts.
func (p *profile) readName(v vocabulary) {
	name := clip(p.def.Name, longestName)
	for start, end := range words.Spans(name) {
		text := strings.ToLower(name[start:end])
		if text == "go" && p.term(idOf("golang")) != nil {
			text = "golang"
		}
		if e := v.entry(text); e.word.Stem == "skill" {
			p.addToName(&entry{id: e.id, worth: plainWorth})
		} else if p.term(e.id) != nil || !p.addParts(text, v) {
			p.addToName(e)
		}
	}
}

// addParts adds the words of the text that a longer word starts or ends with, and reports whether there were any.
func (p *profile) addParts(whole string, v vocabulary) (found bool) {
	const shortest = 4
	for _, t := range p.tokens {
		size := int(t.end - t.start)
		if size < shortest || size+2 > len(whole) {
			continue
		}
		part, rest := p.text[t.start:t.end], ""
		switch {
		case strings.EqualFold(whole[:size], part):
			rest = whole[size:]
		case strings.EqualFold(whole[len(whole)-size:], part):
			rest = whole[:len(whole)-size]
		default:
			continue
		}
		p.addToName(v.entry(part))
		p.addToName(v.entry(rest))
		return true
	}
	return false
}

func (p *profile) addToName(e *entry) {
	if e.worth == 0 || slices.Contains(p.name, e.id) {
		return
	}
	at, found := p.search(e.id)
	if !found {
		p.terms = slices.Insert(p.terms, at, term{id: e.id, worth: e.worth, first: -1})
	}
	if p.terms[at].marks |= inName; e.fame != unknown {
		p.terms[at].marks |= listed
	}
	p.name = append(p.name, e.id)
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
	for _, id := range short.name {
		if !slices.Contains(long.name, id) {
			return false
		}
	}
	return strings.HasPrefix(bare(long.def.Name), bare(short.def.Name))
}
