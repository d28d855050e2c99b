package overlap

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
)

// detail is what is worked out only for a definition that has a candidate.
type detail struct {
	role
	// terms are sorted by id.
	terms    []term
	requests []request
	// stated has a bit for each request of several words that is given as a trigger.
	stated uint64
	// quoted are the rare requests that it quotes, and typed the commands that it answers to.
	quoted, typed []mention
	// shingles stand for the runs of words in the claim.
	shingles []termID
	// excluded holds the words of each exclusion in the front matter.
	excluded [][]termID

	// listing and body are in lower case.
	listing, body func() string
}

func (x *Index) addDetail(p *profile) {
	p.detailing.Do(func() {
		p.terms = slices.Clone(x.weigh(p, make([]term, 0, usualTokens)))
		p.readShingles()
		p.listing = sync.OnceValue(func() string { return listing(p.def) })
		p.body = sync.OnceValue(func() string { return strings.ToLower(bodyOf(p.def)) })
		p.readRole()
		p.alias, p.target = x.isAlias(p), x.targetOf(p)
		p.readRequests()
		x.readMentions(p)
		for _, e := range trigger.Of(p.def).Exclusions {
			if e.Origin != trigger.Body {
				var ids []termID
				for t := range words.Scan(e.Text) {
					ids = append(ids, idOf(t.Concept))
				}
				p.excluded = append(p.excluded, ids)
			}
		}
	})
}

func (x *Index) readMentions(p *profile) {
	for _, q := range p.quotations {
		if x.isRequest(p, q) && !slices.ContainsFunc(p.quoted, q.same) {
			p.quoted = append(p.quoted, q)
		}
	}
	for _, s := range p.slashes {
		name := strings.ToLower(p.text[s.start:s.end])
		if x.names[name[strings.LastIndexByte(name, ':')+1:]] != nil && isTyped(p.claim, source.Span{Start: int(s.start), End: int(s.end)}) {
			p.typed = append(p.typed, s)
		}
	}
}

// isRequest reports whether a quotation is something that a user would ask of this definition in particular: several
// words that are no stock error, or a term of art that hardly any other uses.
func (x *Index) isRequest(p *profile, q mention) bool {
	text := p.text[q.start:q.end]
	if strings.ContainsAny(text, " -") || utf8.RuneCountInString(text) < len(text) {
		return !p.isStockError(q)
	}
	w := describe(text)
	return w.is(innerCapital) && !w.is(product) && x.words.users(w.id) < several
}

func (m mention) same(other mention) bool { return m.id == other.id }

// readShingles keeps an id for each run of five words in the claim, sorted. Stop words count, since they are the frame of
// a template, but not a run of nothing else, such as "use when the user asks".
func (p *profile) readShingles() {
	var recent [5]termID
	tokens, count, sinceToken := p.tokens[:p.claimed], 0, len(recent)
	p.shingles = make([]termID, 0, len(p.claim)/6)
	for start, end := range words.Spans(p.claim) {
		if sinceToken++; len(tokens) > 0 && int(tokens[0].end) <= end {
			tokens, sinceToken = tokens[1:], 0
		}
		copy(recent[:], recent[1:])
		if recent[len(recent)-1], count = idOf(p.claim[start:end]), count+1; count >= len(recent) && sinceToken < len(recent) {
			var run termID
			for _, id := range recent {
				run = run.then(id)
			}
			p.shingles = append(p.shingles, run)
		}
	}
	slices.Sort(p.shingles)
	p.shingles = slices.Compact(p.shingles)
}
