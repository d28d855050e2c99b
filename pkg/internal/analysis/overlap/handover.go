package overlap

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// division is how two names divide a topic: both has mail, mine read and theirs send, for mail-read beside mail-send.
// The terms in both and mine are this side's, and those in theirs the other's.
type division struct {
	view
	both, mine, theirs []*term
	// likeness is the share of their wording that the two have in common.
	likeness float64
	// uses counts the words of this side's body.
	uses func() map[termID]int
}

func (v view) division() division {
	d := division{view: v, likeness: float64(likeness(v.profile, v.other)) / (unit * unit)}
	for _, t := range v.name {
		if own := v.term(t.id); v.other.namedFor(t.id) && !t.is(filler|number) {
			d.both = append(d.both, own)
		} else if !t.is(filler | number | whole) {
			d.mine = append(d.mine, own)
		}
	}
	for _, t := range v.other.name {
		if !v.namedFor(t.id) && !t.is(filler|number|whole) {
			d.theirs = append(d.theirs, v.other.term(t.id))
		}
	}
	return d
}

// NamedForOneTopic reports whether two names share a telling word.
func (x *Index) NamedForOneTopic(a, b *registry.Definition) bool {
	other := x.profile(b)
	return slices.ContainsFunc(x.profile(a).name, func(t token) bool { return !t.is(filler|number) && other.namedFor(t.id) })
}

// Handovers returns the requests of B's that A can tell a model to take to B, the nearest to A's own first. There are
// some only if the two divide a topic between them, and nothing shows that A does that part of it too.
func (p Pair) Handovers() (requests []trigger.Request) {
	d := p.m.va.division()
	if len(d.mine) == 0 || len(d.theirs) == 0 || p.A.Description == "" || p.m.vb.internal || !p.areNeighbours(d) || p.mayBeRivals(d) {
		return nil
	}
	var found []handover
	d.uses = sync.OnceValue(d.countBody)
	for _, r := range trigger.LeftTo(p.A, p.B) {
		if h := p.readHandover(r); p.isNearMiss(d, h) {
			found = append(found, h)
		}
	}
	slices.SortStableFunc(found, func(a, b handover) int { return d.distance(a) - d.distance(b) })
	for _, h := range found {
		requests = append(requests, h.Request)
	}
	return requests
}

// handover is a request of B's beside A's claim.
type handover struct {
	trigger.Request
	tokens []token
	// shared counts its words that A has too, and foreign its subjects that A lacks.
	shared, foreign int
}

func (p Pair) readHandover(r trigger.Request) handover {
	text := &profile{text: r.Text}
	text.scan(source.Span{End: len(r.Text)}, inClaim)
	shared, foreign := r.Compare(p.A)
	return handover{r, text.tokens, shared, foreign}
}

func (h handover) has(t *term) bool {
	return slices.ContainsFunc(h.tokens, func(said token) bool { return said.id == t.id })
}

// distance puts last a request that lacks the topic, and before those a quotation, which is only a sample.
func (d division) distance(h handover) int {
	const far = 100
	switch {
	case !slices.ContainsFunc(d.both, h.has):
		return 2*far + h.foreign
	case h.Form == trigger.Quotation:
		return far + h.foreign
	}
	return h.foreign
}

// Likenesses of wording. The less a shared word of two names says, the more likeness it takes to show one topic.
const forProduct, forSubject, forAnyWord = 0.2, 0.25, 0.33

// smallFamily is the most skills that can speak of one product, and all be neighbours however they are worded.
const smallFamily = 6

// areNeighbours accepts two that collide, and two that are worded alike and whose names start or end alike. Names that
// cross, as terraform-azure and azure-sql do, cut a topic in two ways, so each has a share in the other's part.
func (p Pair) areNeighbours(d division) bool {
	if p.collides(d) {
		return true
	}
	telling := func(name []token) []token {
		return slices.DeleteFunc(slices.Clone(name), func(t token) bool { return t.is(filler | number) })
	}
	a, b := telling(d.name), telling(d.other.name)
	if len(b) == 0 || a[0].id != b[0].id && a[len(a)-1].id != b[len(b)-1].id {
		return false
	}
	least := forAnyWord
	for _, t := range d.both {
		switch isWeak := t.is(verb|activity|common) || len(d.both) == 1 && !d.shipsWith(d.other); {
		case t.isProduct() && !isWeak && t.users <= smallFamily:
			return true
		case t.isProduct() && !isWeak, d.swapsAction() && !isWeak:
			least = forProduct
		case !isWeak, d.swapsProduct():
			least = min(least, forSubject)
		}
	}
	hasOneSense := len(d.both) > 1 || d.swapsAction() || p.sharesWordsBeyondNames()
	return hasOneSense && d.likeness >= least
}

// sharesWordsBeyondNames reports whether both claims use a telling word that is not in both names.
func (p Pair) sharesWordsBeyondNames() bool {
	for i, theirs := range p.m.va.theirs {
		mine := &p.m.va.terms[i]
		if theirs != nil && min(mine.count, theirs.count) > 0 && !mine.is(filler|number) && mine.marks&theirs.marks&inName == 0 {
			return true
		}
	}
	return false
}

// mayBeRivals reports whether A may count B's part as its own, or the names may be two ways to say one thing.
func (p Pair) mayBeRivals(d division) bool {
	switch {
	case slices.ContainsFunc(d.theirs, func(t *term) bool { return d.says(t.id) }), p.Level() == High:
		return true
	case d.swapsProduct():
		return false
	}
	collides := p.collides(d)
	isForProduct := slices.ContainsFunc(d.theirs, func(t *term) bool { return t.is(product) })
	isOwn := func(t *term) bool {
		if isForProduct && t.is(common) && !t.is(verb) { // app-tuning takes in python-tuning.
			return false
		}
		theirs := d.other.term(t.id)
		return (d.says(t.id) || trigger.HasHan(d.claim)) && (!d.other.says(t.id) || !collides && !theirs.in(inOpening))
	}
	return !slices.ContainsFunc(d.mine, isOwn) || d.namesOneStep() || collides && (p.m.tied() || d.shareAnAct() || d.other.buildsOn(d.profile))
}

// shareAnAct reports whether both open a request with one telling verb, as in "shoeing a pony" and "shoe a horse".
func (d division) shareAnAct() bool {
	for i, theirs := range d.view.theirs {
		mine := &d.terms[i]
		if theirs == nil || mine.marks&theirs.marks&(first|inClaim|inName) != first|inClaim || mine.is(filler|common) {
			continue
		}
		if a, b := d.spelling(mine), d.other.spelling(theirs); strings.HasSuffix(a, "ing") != strings.HasSuffix(b, "ing") {
			return true
		}
	}
	return false
}

// collides reports whether it is the wording, and no topic in their names, that brings the two together.
func (p Pair) collides(d division) bool { return p.Level() >= Med || len(d.both) == 0 }

// namesOneStep accepts kiln-design and kiln-architecture.
func (d division) namesOneStep() bool {
	steps := func(terms []*term) (all uint8) {
		for _, t := range terms {
			all |= lists().steps[t.id]
		}
		return all
	}
	return steps(d.mine)&steps(d.theirs) != 0
}

// isProduct accepts a word of a name that is a well-known product, or is always written with a capital.
func (t *term) isProduct() bool { return t.subject == 1 }

// says reports whether the description or a trigger has a word.
func (p *profile) says(id termID) bool {
	t := p.term(id)
	return t != nil && t.in(inClaim|inList|inRepeated)
}

// swapsProduct accepts perl-testing and rust-testing.
func (d division) swapsProduct() bool {
	isProduct := func(t *term) bool { return t.is(product | ambiguous) }
	return slices.ContainsFunc(d.mine, isProduct) && slices.ContainsFunc(d.theirs, isProduct)
}

// swapsAction accepts mail-read and mail-send. Checking, configuring and the like may be a step of any other work.
func (d division) swapsAction() bool {
	if len(d.both) == 0 || len(d.mine) != 1 || len(d.theirs) != 1 {
		return false
	}
	mine, theirs := d.mine[0], d.theirs[0]
	return lists().opposites[[2]termID{mine.id, theirs.id}] || d.isAction(d.profile, mine) && d.isAction(d.other, theirs) && !theirs.is(activity)
}

// isAction accepts a well-known verb, and a word of one side's name that its description opens with as a verb, with the
// topic for its object: "Glazes tiles" for tile-glaze.
func (d division) isAction(p *profile, t *term) bool {
	if t.is(verb) {
		return true
	}
	if p.claimed < 2 || p.tokens[0].id != t.id {
		return false
	}
	first := strings.ToLower(p.text[:p.tokens[0].end])
	isInflected := strings.HasSuffix(first, "s") && !strings.Contains(strings.ToLower(p.def.Name), first)
	return isInflected && slices.ContainsFunc(d.both, func(topic *term) bool { return topic.id == p.tokens[1].id })
}

// isNearMiss accepts a request that is on the topic, and has most of what sets B's name apart and nothing of A's.
// Between two that collide, that has to be another action or product, or else wholly new to A: two nouns on one topic
// often mean one thing, and a broad verb such as "generate" sets nothing apart.
// Chinese seldom repeats the words of a name, other than products, so there some wording in common must do.
func (p Pair) isNearMiss(d division, h handover) bool {
	const few, mostForeign = 2, 3
	if trigger.HasHan(h.Text) {
		return (h.shared >= few || len(d.both) == 0 && h.shared > 0) && (d.swapsProduct() || !listsClaimedVerb(h.Text, p.A.Description)) &&
			!slices.ContainsFunc(d.theirs, func(t *term) bool { return t.isProduct() && !h.has(t) })
	}
	apart := slices.DeleteFunc(slices.Clone(d.theirs), func(t *term) bool { return !d.other.says(t.id) })
	named := slices.DeleteFunc(slices.Clone(apart), func(t *term) bool { return !h.has(t) })
	if 2*len(named) <= len(apart) || h.foreign-len(named) > mostForeign || slices.ContainsFunc(d.mine, h.has) || d.other.isBoilerplate(h.Text) {
		return false
	}
	collides, swaps := p.collides(d), d.swapsProduct() || d.swapsAction()
	isPlain := func(t *term) bool {
		return t.isProduct() || t.id == h.tokens[0].id || len(d.both) == 0 && d.uses()[t.id] == 0
	}
	isRare := func(t *term) bool { return d.uses()[t.id] < often }
	isImplied := (collides || d.likeness >= forAnyWord && h.Form != trigger.Quotation) &&
		(h.shared >= few || d.swapsAction() || h.shared > 0 && (collides || swaps || len(d.both) >= few))
	isOnTopic := isImplied || slices.ContainsFunc(d.both, h.has)
	return isOnTopic && (!collides || h.foreign > 0 && slices.ContainsFunc(named, isPlain)) && (swaps || slices.ContainsFunc(named, isRare) && !d.dwellsOn(h, named))
}

// dwellsOn reports whether the body makes much of the word before one that B is named for: a skill that keeps speaking
// of glazes may well write "glaze recipes". A product sets a request apart whatever stands before it.
func (d division) dwellsOn(h handover, named []*term) bool {
	for i := 1; i < len(h.tokens); i++ {
		t, isNamed := h.tokens[i-1], slices.ContainsFunc(named, func(n *term) bool { return n.id == h.tokens[i].id })
		if isNamed && !t.in(first) && !t.is(filler|common|number) && d.term(t.id) == nil && d.uses()[t.id] >= often {
			return !slices.ContainsFunc(named, func(n *term) bool { return n.is(product) })
		}
	}
	return false
}

// listsClaimedVerb reports whether Chinese text has alternatives, of which one opens with a word of a description.
func listsClaimedVerb(text, description string) bool {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == '、' || r == '或' })
	return len(parts) > 1 && slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(description, clip(part, len("整理"))) })
}

// isBoilerplate reports whether a part of the profile's text is context, or is text that the repository repeats.
func (p *profile) isBoilerplate(text string) bool {
	start := strings.Index(strings.ToLower(p.text), strings.ToLower(text))
	return start >= 0 && slices.ContainsFunc(p.tokens, func(t token) bool {
		return t.in(inRepeated|inContext) && !p.namedFor(t.id) && int(t.start) >= start && int(t.end) <= start+len(text)
	})
}

// often is how many uses in a body make a word part of its subject.
const often = 3

// countBody counts each word in this side's body, other than on lines that name the other side.
func (v view) countBody() map[termID]int {
	uses, name := map[termID]int{}, strings.ToLower(v.other.def.Name)
	for line := range strings.Lines(v.body()) {
		if !strings.Contains(name, "-") || !strings.Contains(line, name) {
			for word := range words.Scan(line) {
				uses[idOf(word.Concept)]++
			}
		}
	}
	return uses
}
