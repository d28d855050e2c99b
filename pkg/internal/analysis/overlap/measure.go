package overlap

import (
	"math"
	"slices"
	"strings"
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
	// suite says that both are commands of one plugin, and branches that their names share a stem, and each dwells on the rest of its own.
	suite, branches bool
	// divided says that they divide one job on purpose: a plugin's command beside its skill, or a step of a
	// pipeline.
	divided bool
	// parted says that they do different things to one object, and opposite that these are contrary.
	parted, opposite bool
	// mute says that one of them has no description, so that only its name is known.
	mute bool
}

// comparison is one definition beside another. Its memory serves for each of A's pairs in turn.
type comparison struct {
	a, b view
}

func newComparison(a *profile) *comparison {
	return &comparison{a: view{profile: a}}
}

// A pair is measured in three steps: sketch, outline and refine. Each is dearer than the last and can only lower
// the score, so most pairs are dropped after the first.
func measure(a, b *profile) (m measures) {
	c := newComparison(a)
	m.sketch(c, b)
	m.outline(c)
	m.refine(c)
	return m
}

// sketch sets B beside A, and finds what it can without reading B's text. Where that would tell, it assumes the most.
func (m *measures) sketch(c *comparison, b *profile) {
	a := c.a.profile
	c.a.reset(a)
	c.b.reset(b)
	m.align(c)
	c.a.compareTerms(&m.a)
	c.b.compareTerms(&m.b)
	c.a.findTaken(&m.a)
	m.b.taken, m.b.echoed, m.b.takenBody, m.trigger = 1, 1, 1, c.a.sharesTrigger(func([]token) bool { return true })
	m.boilerplate = float64(a.boilerplate+b.boilerplate) / 2
	m.quotes, m.fewestQuotes = len(sharedPhrases(a.quotes, b.quotes)), min(len(a.quotes), len(b.quotes))
	m.slash = sharedSlash(a, b) != ""
	m.twins = a.claimed > 1 && a.claim == b.claim && strings.EqualFold(a.text[:a.claim], b.text[:b.claim])
	m.mute = a.claimed == 0 || b.claimed == 0
	m.manual = a.manual || b.manual
	m.commands = a.isCommand && b.isCommand
	if (a.isCommand || b.isCommand) && a.def.PluginDir != "" && a.def.PluginDir == b.def.PluginDir && a.def.Origin == b.def.Origin {
		m.suite, m.divided = m.commands, !m.commands
	}
	if a.initial == b.initial {
		m.sameName = a.def.Name != "" && strings.EqualFold(a.def.Name, b.def.Name)
		m.completed = completes(a, b) || completes(b, a)
		m.prefix = m.completed || extends(a, b) || extends(b, a)
	}
}

// align finds the terms that both have.
func (m *measures) align(c *comparison) {
	var dot, onSubjects float64
	va, vb := &c.a, &c.b
	a, i := va.terms, 0
	for j := range vb.terms {
		tb := &vb.terms[j]
		for i < len(a)-1 && a[i].id < tb.id {
			i++
		}
		if i < len(a) && a[i].id == tb.id {
			ta := &a[i]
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

// outline reads B's text.
func (m *measures) outline(c *comparison) {
	a, b := c.a.profile, c.b.profile
	c.b.findTaken(&m.b)
	m.trigger = m.trigger && c.a.sharesTrigger(b.states)
	if m.quotes == 0 && m.a.joint > 0 {
		m.opposite = reverses(a, b) || !m.trigger && opposite(a, b)
	}
	m.parted = m.opposite || m.quotes == 0 && !m.trigger && min(m.a.joint, m.b.joint) >= 0.4 && m.a.acts && m.b.acts ||
		m.commands && !m.sameName && !m.prefix && c.a.ownVerb() && c.b.ownVerb()
	m.branches = min(m.a.joint, m.b.joint) >= 0.3 && dwells(a, b, m.trigger) && dwells(b, a, m.trigger)
}

// refine adds the facts for which both texts have to be read again.
func (m *measures) refine(c *comparison) {
	a, b := c.a.profile, c.b.profile
	a.prepared.Do(a.prepare)
	b.prepared.Do(b.prepare)
	m.verbatim, m.a.fenced, m.b.fenced = verbatim(a.shingles, b.shingles), fenced(a, b), fenced(b, a)
	m.divided = m.divided || a.withdrawn || b.withdrawn
	if m.a.subject != nil && m.b.subject != nil {
		m.findSwap(c.a.slots(), c.b.slots())
	}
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
	for _, id := range a {
		if _, found := slices.BinarySearch(b, id); found {
			shared++
		}
	}
	return math.Sqrt(float64(shared) / float64(1+min(len(a), len(b))))
}
