package overlap

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
)

// Bounds on what is read of one definition. Hosts show a model less than this.
const (
	longestClaim    = 2000
	longestTriggers = 600
	longestName     = 128
)

// narrow takes an offset into a profile's text, or a count of its words.
func narrow(n int) uint16 { return uint16(n) } //nolint:gosec // The bounds above keep it small.

// lowerHalf unpacks the second of two numbers that were packed to be sorted as one.
func lowerHalf[N ~uint64](packed N) uint32 { return uint32(packed) }

// mark says where and how a word is written.
type mark uint16

const (
	// inClaim is the description or when_to_use, and inBody a trigger from anywhere else.
	inClaim mark = 1 << iota
	inBody
	inName
	// inLead is the first sentence, up to its first list or aside.
	inLead
	inTrigger
	// proper is written as a name, and lower as an ordinary word.
	proper
	lower
	version
	// listed is in the list of well-known products.
	listed
	acronym
	// facet is a kind of work, such as testing.
	facet
	// copied stands in text that several definitions have word for word.
	copied
	// first opens a segment: a stretch between commas and conjunctions, which holds about one request.
	first
	// action is a verb that opens requests, such as export.
	action
	// introducing leads up to a request without being part of it, as "covers" does.
	introducing
	// repeated is used more than once in the claim.
	repeated
)

// token is one content word of a profile's text.
type token struct {
	id         termID
	worth      float32
	start, end uint16
	// term is its place among the profile's terms.
	term  uint16
	marks mark
}

// term is one concept of a definition.
type term struct {
	id termID
	// worth is what the word says in this registry, and weight what it says of this definition.
	worth, weight float32
	// subject is how sure it is, from 0 to 1, that the definition is only for the product that this word names.
	subject float32
	// first is the token that first uses it, or -1 for a word of the name alone.
	first int16
	marks mark
	count uint8
}

// phrase is a quotation or a slash token in a profile's text.
type phrase struct {
	id         termID
	start, end uint16
}

// profile is what one definition claims. What every comparison reads of it comes first, and together.
type profile struct {
	def *registry.Definition
	// terms are sorted by id. name has the places of those of the name, in its order.
	terms           []term
	name            []uint16
	quotes, slashes []phrase
	// claim is the length of the first part of the text, and claimed how many tokens that has.
	claim, claimed int
	// norm is the length of the vector of weights, and boilerplate the share of the claim that is copied.
	norm, boilerplate float32
	// headline is the weight of the name and the opening words.
	headline float64
	// initial is the first letter of the name, in lower case, and manual says that a model cannot invoke it.
	initial           rune
	manual, isCommand bool

	// text is the claim, then the other triggers.
	text   string
	tokens []token

	// place is its number in the index, or -1.
	place int
	// original is what it is a translation or mirror of. Only the original is indexed.
	original *profile
	keys     []key

	// nearest are the candidates that it proposes, down to the cutoff, and then zeros. alike are all that may be scored, if they are few.
	alike   []candidate
	ranked  sync.Once
	cutoff  uint64
	nearest [MostNearest]candidate

	masking sync.Once
	masked  string

	prepared sync.Once
	// excluded holds the words of each exclusion, and withdrawn says that the description rules itself out.
	excluded  [][]termID
	withdrawn bool
	// shingles stand for each run of five words in the claim, stop words included.
	shingles []termID
	// pointers is the description and when_to_use in lower case, where other definitions' names are looked for.
	pointers string
}

// reader makes profiles on one goroutine. Its slices are reused from one to the next.
type reader struct {
	text   []byte
	tokens []token
	terms  []term
}

// read fills in a profile, given its definition.
func (r *reader) read(p *profile) {
	d := p.def
	claim := trigger.Of(d).Claim
	p.manual, p.isCommand = !d.ModelInvocable, d.Kind == skill.KindCommand
	if claim == "" && d.Description == "" && d.Readable && p.isCommand {
		claim = opening(d)
	}
	p.text, p.place = clip(claim, longestClaim), -1
	p.claim = len(p.text)
	r.text = append(r.text[:0], p.text...)
	for _, t := range trigger.Of(d).Triggers {
		if t.Origin != trigger.Description && len(r.text)-p.claim+len(t.Text) < longestTriggers && !strings.Contains(d.WhenToUse, t.Text) {
			r.text = append(append(r.text, ".\n"...), t.Text...)
		}
	}
	if len(r.text) > p.claim {
		p.text = string(r.text)
	}
	r.scan(p)
	p.terms = r.terms[:0]
	p.gather()
	p.readName()
	p.terms, r.terms = slices.Clone(p.terms), p.terms
}

// opening returns the first lines of a command, which hosts list in place of a description.
func opening(d *registry.Definition) string {
	const longest = 300
	doc := d.Open().Document
	var lines []string
	for line := range strings.Lines(clip(doc.File.Slice(doc.Body), 4*longest)) {
		text := strings.Trim(line, "#>*- \t\r\n")
		if strings.HasPrefix(text, "```") || text == "" && len(lines) > 1 {
			break
		}
		if text != "" {
			lines = append(lines, text)
		}
	}
	return strings.Clone(clip(strings.Join(lines, ". "), longest))
}

func clip(text string, size int) string {
	if len(text) <= size {
		return text
	}
	for size > 0 && !utf8.RuneStart(text[size]) {
		size--
	}
	return text[:size]
}

// gather folds the tokens into terms.
func (p *profile) gather() {
	var buffer [256]uint64
	order := buffer[:0]
	for i, t := range p.tokens {
		order = append(order, uint64(t.id)<<32|uint64(i))
	}
	slices.Sort(order)
	for _, entry := range order {
		t := &p.tokens[lowerHalf(entry)]
		if n := len(p.terms); n == 0 || p.terms[n-1].id != t.id {
			p.terms = append(p.terms, term{id: t.id, worth: t.worth, first: int16(entry)}) //nolint:gosec // The lower half is a token's place.
		}
		last := &p.terms[len(p.terms)-1]
		if t.term = narrow(len(p.terms) - 1); t.marks&inClaim != 0 {
			last.marks |= t.marks
			last.count = min(last.count+1, 9)
		} else {
			last.marks |= inBody
		}
	}
}

// search returns the place that a concept has among the terms, or would have.
func (p *profile) search(id termID) (int, bool) {
	return slices.BinarySearchFunc(p.terms, id, func(t term, id termID) int { return cmp.Compare(t.id, id) })
}

// term returns the profile's term for a concept, or nil.
func (p *profile) term(id termID) *term {
	if at, found := p.search(id); found {
		return &p.terms[at]
	}
	return nil
}

func (p *profile) namedFor(id termID) bool {
	t := p.term(id)
	return t != nil && t.marks&inName != 0
}

// spelling returns a term as the definition writes it.
func (p *profile) spelling(t *term) string {
	if t.first < 0 {
		return p.def.Name
	}
	return p.quotable()[p.tokens[t.first].start:p.tokens[t.first].end]
}

// quotable is the text with credentials masked, at the same offsets. Whatever is shown is cut from it, since a
// part of a credential is no longer recognised as one.
func (p *profile) quotable() string {
	p.masking.Do(func() { p.masked = secret.Redact(p.text) })
	return p.masked
}
