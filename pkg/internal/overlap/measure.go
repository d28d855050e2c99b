package overlap

import (
	"math"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/skill"
)

// measures are the facts about a pair. Nothing in them depends on which side comes first.
type measures struct {
	a, b side
	// cosine is the likeness of the wording, and likeness the same without the products that both name.
	cosine, likeness float64
	// verbatim is how much of the shorter description the other has word for word, and boilerplate how much of the
	// two is text that other definitions have as well.
	verbatim, boilerplate float64
	// swapped is how clearly the two put different names in one place, as in "on Acme 6" and "on Acme Cloud".
	swapped float64
	// quotes counts the requests that both quote, and fewestQuotes all those of the side with fewer.
	quotes, fewestQuotes int
	slash                bool
	sameName, prefix     bool
	// trigger says that both state one request, though perhaps not in quotation marks.
	trigger bool
	// completed says that the longer name is the shorter one and a word of its description.
	completed bool
	twins     bool
	// commands says that both are slash commands, and manual that a model cannot invoke one of them.
	commands, manual bool
	// divided says that they divide one job on purpose: a plugin's command beside its skill, or a step of a
	// pipeline.
	divided bool
	// parted says that they do different things to one object, and opposite that these are contrary.
	parted, opposite bool
	// mute says that one of them has no description, so that only its name is known.
	mute bool
}

// A pair is measured in three steps: sketch, outline and refine. Each is dearer than the last and can only lower
// the score, so most pairs are dropped after the first.
func measure(a, b *profile) (m measures) {
	va, vb := view{a, make([]mark, len(a.terms))}, view{b, make([]mark, len(b.terms))}
	m.sketch(&va, &vb)
	m.outline(&va, &vb)
	m.refine(a, b)
	return m
}

// sketch fills in the views, and finds what can speak for a collision without reading B's text. Where that text
// would tell, it assumes the most.
func (m *measures) sketch(va, vb *view) {
	a, b := va.profile, vb.profile
	m.align(va, vb)
	va.compareName(&m.a)
	vb.compareName(&m.b)
	va.findTaken(&m.a)
	m.b.taken, m.b.echoed, m.b.takenBody, m.trigger = 1, 1, 1, true
	m.boilerplate = float64(a.boilerplate+b.boilerplate) / 2
	m.quotes, m.fewestQuotes = len(sharedPhrases(a.quotes, b.quotes)), min(len(a.quotes), len(b.quotes))
	m.slash = sharedSlash(a, b) != ""
	m.sameName = a.def.Name != "" && strings.EqualFold(a.def.Name, b.def.Name)
	m.completed = completes(a, b) || completes(b, a)
	m.prefix = m.completed || extends(a, b) || extends(b, a)
	m.twins = a.claimed > 1 && a.claim == b.claim && strings.EqualFold(a.text[:a.claim], b.text[:b.claim])
	m.commands = a.def.Kind == skill.KindCommand && b.def.Kind == skill.KindCommand
	m.divided = a.def.Kind != b.def.Kind && a.def.PluginDir != "" && a.def.PluginDir == b.def.PluginDir && a.def.Origin == b.def.Origin
	m.mute = a.claimed == 0 || b.claimed == 0
	m.manual = !a.def.ModelInvocable || !b.def.ModelInvocable
}

// align finds the terms that both have.
func (m *measures) align(va, vb *view) {
	var dot, onSubjects float64
	var room [32]uint64
	inA, a, i := sieve(room[:]), va.terms, 0
	for at := range a {
		inA.add(a[at].id)
	}
	for j := range vb.terms {
		tb := &vb.terms[j]
		if !inA.has(tb.id) {
			continue
		}
		for i < len(a)-1 && a[i].id < tb.id {
			i++
		}
		if ta := &a[i]; ta.id == tb.id {
			m.a.headline += va.share(i, tb)
			m.b.headline += vb.share(j, ta)
			if dot += float64(ta.weight * tb.weight); ta.subject > 0 || tb.subject > 0 {
				onSubjects += float64(ta.weight * tb.weight)
			}
		}
	}
	m.a.headline /= va.headline + doubt
	m.b.headline /= vb.headline + doubt
	if norms := float64(va.norm * vb.norm); dot > 0 {
		m.cosine, m.likeness = dot/norms, (dot-onSubjects)/norms
	}
}

// outline reads B's text, and adds what sets the two apart.
func (m *measures) outline(va, vb *view) {
	a, b := va.profile, vb.profile
	vb.findTaken(&m.b)
	va.findOwn(&m.a)
	vb.findOwn(&m.b)
	m.trigger = va.sharesTrigger(b)
	if m.quotes == 0 && m.a.joint > 0 {
		m.opposite = reverses(a, b) || !m.trigger && opposite(a, b)
	}
	m.parted = m.opposite || m.quotes == 0 && !m.trigger && min(m.a.joint, m.b.joint) >= 0.4 && m.a.acts && m.b.acts ||
		m.commands && !m.sameName && !m.prefix && va.ownVerb() && vb.ownVerb()
	if m.a.subject != nil && m.b.subject != nil {
		m.findSwap(va.slots(), vb.slots())
	}
}

// refine adds the facts for which both texts have to be read again.
func (m *measures) refine(a, b *profile) {
	a.prepared.Do(a.prepare)
	b.prepared.Do(b.prepare)
	m.verbatim, m.a.fenced, m.b.fenced = verbatim(a.shingles, b.shingles), fenced(a, b), fenced(b, a)
	m.divided = m.divided || a.withdrawn || b.withdrawn
}

func cleared(buffer []mark, size int) []mark {
	if size > len(buffer) {
		return make([]mark, size)
	}
	return buffer[:size]
}

func (m *measures) findSwap(ofA, ofB []slot) {
	for _, a := range ofA {
		for _, b := range ofB {
			if a.after == b.after {
				m.swapped = max(m.swapped, min(a.strength, b.strength))
			}
		}
	}
}

// rivalry is how clearly each side is for a product, language or version that the other is not for.
func (m *measures) rivalry() float64 { return max(m.swapped, min(m.a.strength(), m.b.strength())) }

func verbatim(a, b []termID) float64 {
	shared := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		stepA, stepB := atMost(a[i], b[j]), atMost(b[j], a[i])
		shared, i, j = shared+stepA&stepB, i+stepA, j+stepB
	}
	return math.Sqrt(float64(shared) / float64(1+min(len(a), len(b))))
}
