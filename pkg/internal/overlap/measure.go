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

func measure(a, b *profile) measures {
	m := outline(a, b)
	m.refine(a, b)
	return m
}

// refine adds the facts that are dear to find. Each can only lower the score, so most pairs never need them.
func (m *measures) refine(a, b *profile) {
	a.prepared.Do(a.prepare)
	b.prepared.Do(b.prepare)
	m.verbatim, m.a.fenced, m.b.fenced = verbatim(a.shingles, b.shingles), fenced(a, b), fenced(b, a)
	m.divided = m.divided || a.withdrawn || b.withdrawn
}

func outline(a, b *profile) measures {
	var bufferA, bufferB [128]mark
	va, vb := view{a, cleared(bufferA[:], len(a.terms))}, view{b, cleared(bufferB[:], len(b.terms))}
	var dot, onSubjects float64
	for i, j := 0, 0; i < len(a.terms) && j < len(b.terms); {
		switch ta, tb := &a.terms[i], &b.terms[j]; {
		case ta.id < tb.id:
			i++
		case tb.id < ta.id:
			j++
		default:
			va.theirs[i], vb.theirs[j], dot = tb.seen(), ta.seen(), dot+float64(ta.weight*tb.weight)
			if ta.subject > 0 || tb.subject > 0 {
				onSubjects += float64(ta.weight * tb.weight)
			}
			i, j = i+1, j+1
		}
	}
	m := measures{
		a: va.measure(), b: vb.measure(),
		boilerplate: float64(a.boilerplate+b.boilerplate) / 2,
		quotes:      len(sharedPhrases(a.quotes, b.quotes)),
		slash:       sharedSlash(a, b) != "",
		sameName:    a.def.Name != "" && strings.EqualFold(a.def.Name, b.def.Name),
		prefix:      extends(a, b) || extends(b, a),
		twins:       a.claimed > 1 && a.claim == b.claim && strings.EqualFold(a.text[:a.claim], b.text[:b.claim]),
		commands:    a.def.Kind == skill.KindCommand && b.def.Kind == skill.KindCommand,
		divided:     a.def.Kind != b.def.Kind && a.def.PluginDir != "" && a.def.PluginDir == b.def.PluginDir && a.def.Origin == b.def.Origin,
		mute:        a.claimed == 0 || b.claimed == 0,
		manual:      !a.def.ModelInvocable || !b.def.ModelInvocable,
	}
	m.trigger = va.sharesTrigger(b)
	m.fewestQuotes = min(len(a.quotes), len(b.quotes))
	m.completed = completes(a, b) || completes(b, a)
	m.prefix = m.prefix || m.completed
	if m.quotes == 0 && m.a.joint > 0 {
		m.opposite = reverses(a, b) || !m.trigger && opposite(a, b)
	}
	m.parted = m.opposite || m.quotes == 0 && !m.trigger && min(m.a.joint, m.b.joint) >= 0.4 && m.a.acts && m.b.acts ||
		m.commands && !m.sameName && !m.prefix && va.ownVerb() && vb.ownVerb()
	if dot > 0 {
		m.cosine, m.likeness = dot/float64(a.norm*b.norm), (dot-onSubjects)/float64(a.norm*b.norm)
	}
	if m.a.subject != nil && m.b.subject != nil {
		m.findSwap(va.slots(), vb.slots())
	}
	return m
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
		switch {
		case a[i] < b[j]:
			i++
		case b[j] < a[i]:
			j++
		default:
			shared, i, j = shared+1, i+1, j+1
		}
	}
	return math.Sqrt(float64(shared) / float64(1+min(len(a), len(b))))
}
