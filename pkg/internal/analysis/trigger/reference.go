package trigger

import "strings"

const maxName = 64

// point records the names that some tokens send the reader to. A name is recorded again only when more is said of it.
func (r *reader) point(from, to int, excludes bool) {
	trusting := excludes || r.origin != Body
	for i := from; i < to; i++ {
		name := -1
		switch {
		case r.is(i, sends) || excludes && r.is(i, dash) && strings.ContainsAny(r.word(i), ">→"):
			name = r.target(i, to, trusting)
			if name >= 0 && !trusting && !r.calledSkill(name) && !r.saysInstead(name, min(to, name+4)) {
				name = -1
			}
		case excludes && r.nameOnly(i):
			name = i + 1
		case r.is(i+1, skillNoun) && r.nameAt(i) != "" && (r.compound(i) || r.tokens[i].class == code || r.tokens[i].stressed):
			name = i
		}
		for name >= 0 {
			r.addPointer(name, excludes || r.saysInstead(name, to), r.calledSkill(name))
			i, name = name, -1
			if r.is(i+1, either|comma|also) && i+2 < to && r.nameAt(i+2) != "" && (r.compound(i+2) || r.tokens[i+2].class == code) {
				name = i + 2
			}
		}
	}
}

func (r *reader) addPointer(at int, redirect, explicit bool) {
	written := r.nameAt(at)
	plugin, name, qualified := strings.Cut(written, ":")
	if !qualified {
		plugin, name = "", written
	}
	if len(r.set.References) == MaxPhrases || name == r.name && plugin == "" {
		return
	}
	end := r.tokens[at].end
	if r.tokens[at].class != word {
		end--
	}
	for _, known := range r.set.References {
		if known.Name == name && known.Plugin == plugin && (known.Redirect || !redirect) && (known.Explicit || !explicit) {
			return
		}
	}
	span := r.where.span(end-len(name), end)
	r.set.References = append(r.set.References, Reference{Name: name, Plugin: plugin, Span: span, Origin: r.origin, Redirect: redirect, Explicit: explicit})
}

func (p *passage) word(i int) string { return p.text[p.tokens[i].start:p.tokens[i].end] }

// target returns the index of the name after a word such as "use", or -1. A plain word is a name only if plain is set
// and the phrase ends with it, as in "see pricing."
func (p *passage) target(at, to int, plain bool) int {
	plain = plain && p.is(at, chooses)
	at++
	for at < to && (p.is(at, article) || p.word(at) == "[") {
		at++
	}
	if at >= to || p.nameAt(at) == "" {
		return -1
	}
	ends := at+1 == to || p.is(at+1, stop|semicolon|closer|instead|comma|either|skillNoun|condition|opener) || p.word(at+1) == "directly"
	if p.tokens[at].class == code || p.tokens[at].stressed || p.calledSkill(at) || ends && (plain || p.compound(at)) {
		return at
	}
	if p.compound(at) && (p.tokens[at+1].class != word || p.is(at+1, english) || p.text[p.tokens[at+1].start] > 0x7F || p.word(at+1) == "first") {
		return at
	}
	return -1
}

// nameAt returns a token's text, without backticks or a leading slash, if it is spelled like a skill's name.
func (p *passage) nameAt(i int) string {
	name := p.word(i)
	switch t := &p.tokens[i]; {
	case t.class == code, t.class == quoted && (name[0] == '"' || name[0] == '\''):
		name = name[1 : len(name)-1]
	case t.class != word, t.known.is(common | skillNoun | instead):
		return ""
	}
	if name != "" && (name[0] == '/' || name[0] == '$') {
		name = name[1:]
	}
	if len(name) < 2 || len(name) > 2*maxName || !wordByte[name[0]] || !wordByte[name[len(name)-1]] {
		return ""
	}
	for i := range len(name) {
		if c := name[i]; (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-' && c != ':' {
			return ""
		}
	}
	return name
}

func (p *passage) compound(i int) bool { return strings.ContainsAny(p.word(i), "-:") }

func (p *passage) calledSkill(i int) bool {
	after := strings.TrimLeft(p.text[p.tokens[i].end:], " *")
	return p.is(i+1, skillNoun) || p.is(i-1, skillNoun) && p.tokens[i].class == code ||
		strings.HasPrefix(strings.TrimPrefix(p.word(i), "`"), "/") || strings.HasPrefix(after, "技能")
}

// nameOnly reports whether a bracket holds only a name, as in "Not for tuning (model-tuning)".
func (p *passage) nameOnly(at int) bool {
	size := p.tokens[at].closer - at - 1
	return size >= 1 && p.nameAt(at+1) != "" && (size == 1 && p.compound(at+1) || size == 2 && p.is(at+2, skillNoun))
}

// saysInstead reports whether the next few tokens hold an "instead" that is not "instead of".
func (p *passage) saysInstead(from, to int) bool {
	if strings.HasSuffix(p.text[:p.tokens[from].start], "改") {
		return true
	}
	for i := from; i < min(to, from+12); i++ {
		if p.is(i, instead) {
			return i+1 == len(p.tokens) || p.word(i+1) != "of"
		}
	}
	return false
}

// relatedEntry records the name that opens an entry under Related Skills, and reports whether one does.
func (r *reader) relatedEntry() bool {
	for i := range min(len(r.tokens), 2) {
		if r.tokens[i].class == mark {
			continue
		}
		alone := i+1 == len(r.tokens) || r.is(i+1, colon|dash|closer|opener)
		if r.nameAt(i) != "" && (alone || r.tokens[i].class == code) {
			r.addPointer(i, false, true)
			return true
		}
		return r.tokens[i].stressed && r.compound(i)
	}
	return false
}
